//! One level: first the lab, and then the battle.

use alloc::{string::ToString, sync::Arc, vec::Vec};

use tickreel_core::{ConfigError, Random, Seat, Sink, Wire, wire_variants};

use crate::{
    Command, Config, Event, Traits,
    battle::{Battle, ENDING},
    genome::Genome,
    lab::{Nursery, Refusal},
    lawn::{Lawn, Packet, Setting},
    trial::Trial,
};

pub const RATE: u32 = 30;
/// The only seat. Any other's commands do nothing.
pub const GARDENER: Seat = Seat(0);

#[derive(Clone, Debug)]
pub(crate) enum Phase {
    Lab,
    Range { trial: Trial },
    Battle { battle: Battle },
}

wire_variants!(Phase { 0 => Lab {}, 1 => Range { trial }, 2 => Battle { battle } });

/// One level at one tick: the lab, and then the battle.
#[derive(Clone, Debug)]
pub struct Garden {
    pub(crate) config: Arc<Config>,
    pub(crate) random: Random,
    pub(crate) nursery: Nursery,
    /// Counts the commands that the lab has obeyed, and the result: all that may change the nursery.
    pub(crate) dealings: u32,
    pub(crate) phase: Phase,
    /// Those of the tray, or the one on trial. They follow from the rest.
    pub(crate) packets: Arc<[Packet]>,
}

impl Garden {
    pub(crate) fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        let mut nursery = config.nursery.clone();
        nursery.enter(&config.stage, &config.level);
        let (config, random) = (Arc::new(config.clone()), Random::new(seed, 0));
        let mut garden =
            Self { config, random, nursery, dealings: 0, phase: Phase::Lab, packets: [].into() };
        garden.fill_packets();
        Ok(garden)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn nursery(&self) -> &Nursery {
        &self.nursery
    }

    /// `None` until the battle is decided.
    pub fn is_won(&self) -> Option<bool> {
        self.battle()?.is_won
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        if let Phase::Battle { battle } = &self.phase { Some(battle) } else { None }
    }

    pub(crate) fn lawn(&self) -> Option<&Lawn> {
        match &self.phase {
            Phase::Lab => None,
            Phase::Range { trial } => Some(&trial.lawn),
            Phase::Battle { battle } => Some(&battle.lawn),
        }
    }

    pub(crate) fn setting(&self) -> Setting<'_> {
        Setting { config: &self.config, packets: &self.packets }
    }

    pub(crate) fn packet(&self, genome: &Genome) -> Packet {
        Packet { genome: genome.clone(), traits: Traits::of(genome, &self.config) }
    }

    fn fill_packets(&mut self) {
        let tray = self.nursery.tray.iter().filter_map(|&id| self.nursery.genome(id).ok());
        self.packets = match &self.phase {
            Phase::Range { trial } => [self.packet(&trial.genome)].into(),
            _ => tray.map(|genome| self.packet(genome)).collect(),
        };
    }

    pub(crate) fn advance(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        let own = || commands.iter().filter(|(seat, _)| *seat == GARDENER).map(|(_, it)| it);
        for command in own() {
            if self.is_won().is_none() {
                let refused = |why: Refusal| Some(Event::Refused { why: why.to_string() });
                events.extend(self.obey(command).unwrap_or_else(refused));
            }
        }
        if own().all(|command| *command != Command::Hold) {
            self.pass_time(events);
        }
    }

    fn obey(&mut self, command: &Command) -> Result<Option<Event>, Refusal> {
        let setting = Setting { config: &self.config, packets: &self.packets };
        match (command, &mut self.phase) {
            (Command::Hold, _) => Ok(None),
            (&Command::Plant { packet, tile }, Phase::Battle { battle }) => {
                battle.plant(packet, tile, setting).map(Some)
            }
            (&Command::Dig { tile }, Phase::Battle { battle }) => battle.dig(tile).map(Some),
            (_, Phase::Battle { .. }) => Err(Refusal::InBattle),
            _ => self.work(command),
        }
    }

    /// In the lab. Whatever goes through ends a trial.
    fn work(&mut self, command: &Command) -> Result<Option<Event>, Refusal> {
        let (nursery, config, mut phase) = (&mut self.nursery, &*self.config, Phase::Lab);
        let event = match command {
            Command::Breed { using } => {
                Some(Event::Deed(nursery.breed(using, config, &mut self.random)?))
            }
            Command::Buy { ware } => Some(Event::Deed(nursery.buy(*ware, config)?)),
            Command::Adopt { genome } => Some(Event::Deed(nursery.adopt(genome, config)?)),
            &Command::Compost { plant } => {
                let genome = nursery.genome(plant)?.clone();
                nursery.compost(plant)?;
                Some(Event::Composted { plant, genome })
            }
            Command::Pack { tray } => nursery.pack(tray).map(|()| Some(Event::Packed))?,
            Command::Try { genome, zombie } => {
                let setting = Setting { config, packets: &[self.packet(genome)] };
                phase = Phase::Range { trial: Trial::new(genome.clone(), *zombie, setting) };
                Some(Event::Tried { genome: genome.clone(), zombie: *zombie })
            }
            Command::EndTrial | Command::Hold => None,
            Command::Begin => {
                phase = Phase::Battle { battle: Battle::new(&config.level, nursery.tray.len()) };
                Some(Event::Begun)
            }
            Command::Plant { .. } | Command::Dig { .. } => return Err(Refusal::InLab),
        };
        (self.phase, self.dealings) = (phase, self.dealings.saturating_add(1));
        self.fill_packets();
        Ok(event)
    }

    fn pass_time(&mut self, events: &mut Vec<Event>) {
        let setting = Setting { config: &self.config, packets: &self.packets };
        match &mut self.phase {
            Phase::Range { trial } if trial.is_running() => trial.advance(setting, events),
            Phase::Battle { battle } if battle.is_won.is_some() => battle.ending += 1,
            Phase::Battle { battle } => {
                battle.advance(setting, &mut self.random, events);
                if let Some(is_won) = battle.is_won {
                    self.nursery.settle(&self.config.stage, &self.config.level, is_won);
                    self.dealings = self.dealings.saturating_add(1);
                    events.push(Event::Decided { is_won });
                }
            }
            _ => {}
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.battle().is_some_and(|battle| battle.ending == ENDING)
    }

    pub(crate) fn write_state(&self, out: &mut Sink) {
        self.random.write(out);
        self.dealings.write(out);
        self.phase.write(out);
        self.nursery.write(out);
    }

    pub(crate) fn read_state(&self, mut saved: &[u8]) -> Option<Self> {
        let input = &mut saved;
        let mut garden = Self {
            config: self.config.clone(),
            random: Random::read(input)?,
            dealings: u32::read(input)?,
            phase: Phase::read(input)?,
            nursery: Nursery::read(input).filter(|nursery| nursery.check().is_ok())?,
            packets: [].into(),
        };
        garden.fill_packets();
        let is_sound = match &garden.phase {
            Phase::Lab => true,
            Phase::Range { trial } => trial.lawn.is_sound(garden.setting()),
            Phase::Battle { battle } => battle.is_sound(garden.setting()),
        };
        (saved.is_empty() && is_sound).then_some(garden)
    }
}

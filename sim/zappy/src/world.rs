//! The state of a match.

use alloc::{sync::Arc, vec, vec::Vec};

use tickreel_core::{Random, Seat, Tick};

use crate::{
    Client, Command, Config,
    Resource::Food,
    config::TOP_LEVEL,
    eggs::Eggs,
    ground::Ground,
    place::Torus,
    race::Race,
    trantorian::{Ritual, Trantorian},
};

/// With less food than this, a player shows its hunger.
const HUNGRY: u16 = 2;

/// At one time.
pub(crate) const MAX_PLAYERS: usize = 2000;

/// A match at one tick.
#[derive(Clone)]
pub struct Zappy {
    pub(crate) config: Arc<Config>,
    pub(crate) torus: Torus,
    pub(crate) tick: Tick,
    pub(crate) random: Random,
    pub(crate) next_seat: Seat,
    pub(crate) is_over: bool,
    pub(crate) winner: Option<u8>,
    /// By seat.
    pub(crate) players: Vec<Trantorian>,
    /// How many of them are on each tile.
    pub(crate) heads: Vec<u16>,
    /// Oldest first.
    pub(crate) rituals: Vec<Ritual>,
    pub(crate) ground: Ground,
    pub(crate) eggs: Eggs,
    pub(crate) race: Race,
}

impl Zappy {
    /// The config must have been checked.
    pub(crate) fn new(config: Arc<Config>, seed: u64) -> Self {
        let (torus, mut random) = (config.torus(), Random::new(seed, 0));
        let (mut ground, mut eggs) = (Ground::bare(torus), Eggs::none(torus));
        ground.top_up(&config, &mut random);
        for team in 0..config.teams.len() as u8 {
            for _ in 0..config.eggs.starting {
                eggs.lay(team, torus.anywhere(&mut random), None);
            }
        }
        Self {
            race: Race::new(config.teams.len()),
            config,
            torus,
            tick: Tick(0),
            random,
            next_seat: Seat(0),
            is_over: false,
            winner: None,
            players: Vec::new(),
            heads: vec![0; torus.area() as usize],
            rituals: Vec::new(),
            ground,
            eggs,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Adds a join to the next step's commands, if it will succeed after those that are there.
    /// Gives the newcomer's seat, and how many slots its team then has.
    pub fn admit_client(
        &self,
        team: u8,
        client: Client,
        commands: &mut Vec<(Seat, Command)>,
    ) -> Option<(Seat, u32)> {
        let (mut joins, mut own) = (0, 0);
        for (_, command) in commands.iter() {
            if let Command::Join { team: theirs, .. } = command {
                (joins, own) = (joins + 1, own + u32::from(*theirs == team));
            }
        }
        let slots = self.slots(team).checked_sub(own + 1)?;
        let seat = Seat(self.next_seat.0.checked_add(joins).filter(|&seat| seat < u32::MAX)?);
        (self.players.len() + (joins as usize) < MAX_PLAYERS).then_some(())?;
        commands.push((seat, Command::Join { team, client }));
        Some((seat, slots))
    }

    pub fn population(&self) -> usize {
        self.players.len()
    }

    /// How many more clients a team has eggs for.
    pub(crate) fn slots(&self, team: u8) -> u32 {
        self.eggs.of_team(team)
    }

    /// How many more lines a player's queue will take.
    pub fn room(&self, seat: Seat) -> u32 {
        self.config.queue.commands - self.player(seat).map_or(0, |it| it.queue.len() as u32)
    }

    pub(crate) fn is_hungry(&self, player: &Trantorian) -> bool {
        self.config.food.ticks > 0 && player.inventory[Food] < HUNGRY
    }

    /// The sum of the levels of as many of a team's best players as victory needs.
    pub(crate) fn progress(&self, team: u8) -> u32 {
        let mut wanted = self.config.victory.players;
        let by_level = (1..=u32::from(TOP_LEVEL)).rev().zip(self.levels(team).into_iter().rev());
        let counted = by_level.map(|(level, players)| {
            let counted = players.min(wanted);
            wanted -= counted;
            counted * level.min(self.config.victory.level)
        });
        counted.sum()
    }

    /// The progress that wins.
    pub(crate) fn goal(&self) -> u32 {
        self.config.victory.players * self.config.victory.level
    }

    /// How many players a team has of each level, from 1.
    pub(crate) fn levels(&self, team: u8) -> [u32; TOP_LEVEL as usize] {
        let mut counts = [0; TOP_LEVEL as usize];
        for player in self.players.iter().filter(|player| player.team == team) {
            counts[usize::from(player.level) - 1] += 1;
        }
        counts
    }

    pub(crate) fn teams(&self) -> impl Iterator<Item = u8> + use<> {
        0..self.config.teams.len() as u8
    }

    pub(crate) fn team_name(&self, team: u8) -> &str {
        &self.config.teams[usize::from(team)]
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Trantorian> {
        self.index_of(seat).map(|index| &self.players[index])
    }

    pub(crate) fn index_of(&self, seat: Seat) -> Option<usize> {
        self.players.binary_search_by_key(&seat, |player| player.seat).ok()
    }
}

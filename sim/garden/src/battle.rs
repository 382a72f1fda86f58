//! A level's battle: the sun, the packets, the waves and the barrows around a lawn.

use alloc::{vec, vec::Vec};

use tickreel_core::{PX, Random, wire_struct};

use crate::{
    Event, RATE,
    lab::Refusal,
    lawn::{Foe, GATE, LANES, LUMP, Lawn, RIPE, Setting, Tile},
    level::Level,
};

pub(crate) const MOST_SUN: i32 = 9999;
/// Where a barrow waits, how far it rolls in a tick, and where a zombie is in the house.
pub(crate) const PARKED: i32 = -42 * PX;
pub(crate) const ROLL: i32 = 14 * PX;
const DOORSTEP: i32 = -70 * PX;
const BARROW_REACH: i32 = 34 * PX;
/// Once the lawn is clear, the next wave waits no longer than this.
const LULL: u32 = 6 * RATE;
/// A wave's zombies come on over no longer than this, and no further apart than that.
const SPREAD: u32 = 18 * RATE;
const GAP: u32 = 3 * RATE / 2;
/// How long the match lasts once it is decided.
pub(crate) const ENDING: u8 = 90;

/// A zombie that has yet to come on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    foe: Foe,
    wait: u32,
}

wire_struct!(Arrival { foe, wait });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub(crate) lawn: Lawn,
    pub(crate) sun: i32,
    /// Of the sky's next lump.
    ripeness: i32,
    /// Ticks until each packet is ready.
    pub(crate) recharges: Vec<u32>,
    /// Where each lane's is, until it has gone.
    pub(crate) barrows: [Option<i32>; LANES as usize],
    /// How many waves have been called, and the ticks until the next.
    pub(crate) waves: u32,
    pub(crate) wait: u32,
    arrivals: Vec<Arrival>,
    /// How many zombies each lane has had.
    sent: [u32; LANES as usize],
    pub(crate) is_won: Option<bool>,
    /// Ticks since that was decided.
    pub(crate) ending: u8,
}

wire_struct!(Battle {
    lawn,
    sun,
    ripeness,
    recharges,
    barrows,
    waves,
    wait,
    arrivals,
    sent,
    is_won,
    ending
});

impl Battle {
    pub(crate) fn new(level: &Level, packets: usize) -> Self {
        Self {
            lawn: Lawn::new(packets),
            sun: level.sun.cast_signed(),
            ripeness: RIPE / 2,
            recharges: vec![0; packets],
            barrows: core::array::from_fn(|lane| {
                level.lanes().contains(&(lane as u8)).then_some(PARKED)
            }),
            waves: 0,
            wait: level.waves[0].wait * RATE,
            arrivals: Vec::new(),
            sent: [0; LANES as usize],
            is_won: None,
            ending: 0,
        }
    }

    /// Why a packet cannot be planted anywhere now, if it cannot.
    pub(crate) fn check_packet(&self, packet: u8, setting: Setting) -> Result<(), Refusal> {
        let &recharge = self.recharges.get(usize::from(packet)).ok_or(Refusal::NoPacket)?;
        match setting.traits(packet).cost - self.sun {
            _ if recharge > 0 => Err(Refusal::Recharging),
            short @ 1.. => Err(Refusal::Sun(short)),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_tile(&self, tile: Tile, level: &Level) -> Result<(), Refusal> {
        match self.lawn.plant_at(tile) {
            _ if !level.is_fertile(tile) => Err(Refusal::Barren),
            Some(_) => Err(Refusal::Taken),
            None => Ok(()),
        }
    }

    pub(crate) fn plant(
        &mut self,
        packet: u8,
        tile: Tile,
        setting: Setting,
    ) -> Result<Event, Refusal> {
        self.check_tile(tile, &setting.config.level)?;
        self.check_packet(packet, setting)?;
        self.sun -= setting.traits(packet).cost;
        self.recharges[usize::from(packet)] = setting.traits(packet).recharge;
        self.lawn.sow(packet, tile, setting);
        Ok(Event::Planted { tile, packet })
    }

    pub(crate) fn dig(&mut self, tile: Tile) -> Result<Event, Refusal> {
        let packet = self.lawn.plant_at(tile).ok_or(Refusal::Bare)?.packet;
        self.lawn.plants.retain(|plant| plant.tile != tile);
        Ok(Event::Dug { tile, packet })
    }

    pub(crate) fn advance(
        &mut self,
        setting: Setting,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let level = &setting.config.level;
        self.recharges.iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));
        self.call_wave(level, random, events);
        self.let_in(setting, random);
        let made = self.shine(setting, events) + self.lawn.advance(setting, events);
        self.sun = (self.sun + made).min(MOST_SUN);
        self.roll_barrows(events);

        if self.lawn.zombies.iter().any(|zombie| zombie.x < DOORSTEP) {
            self.is_won = Some(false);
        } else if self.is_clear() && self.waves as usize == level.waves.len() {
            self.is_won = Some(true);
        }
    }

    fn is_clear(&self) -> bool {
        self.lawn.zombies.is_empty() && self.arrivals.is_empty()
    }

    fn call_wave(&mut self, level: &Level, random: &mut Random, events: &mut Vec<Event>) {
        let Some(wave) = level.waves.get(self.waves as usize) else { return };
        if self.waves > 0 && self.is_clear() {
            self.wait = self.wait.min(LULL);
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return;
        }
        let mut foes: Vec<_> = wave.members().collect();
        let (count, mut wait) = (foes.len() as u32, 0);
        while !foes.is_empty() {
            let foe = foes.swap_remove(random.below(foes.len() as u32) as usize);
            self.arrivals.push(Arrival { foe, wait });
            wait += (SPREAD / count).min(GAP);
        }
        self.waves += 1;
        self.wait = level.waves.get(self.waves as usize).map_or(0, |next| next.wait * RATE);
        events.push(Event::Wave { number: self.waves, zombies: count, is_huge: wave.is_huge });
    }

    /// Every lane gets a zombie before any gets a second. From then on, a zombie takes any lane
    /// that has had at most one more than the quietest.
    fn let_in(&mut self, setting: Setting, random: &mut Random) {
        let lanes = setting.config.level.lanes();
        for Arrival { foe, .. } in self.arrivals.extract_if(.., |it| it.wait == 0) {
            let sent = |lane: u8| self.sent[usize::from(lane)];
            let least = lanes.clone().map(sent).min().unwrap_or(0);
            let quiet: Vec<_> =
                lanes.clone().filter(|&lane| sent(lane) - least <= least.min(1)).collect();
            let lane = random.pick(&quiet).copied().unwrap_or(lanes.start);
            self.sent[usize::from(lane)] += 1;
            self.lawn.admit(foe, lane, GATE, setting.config);
        }
        self.arrivals.iter_mut().for_each(|arrival| arrival.wait -= 1);
    }

    fn shine(&mut self, setting: Setting, events: &mut Vec<Event>) -> i32 {
        self.ripeness += setting.config.sun.sky[setting.sky() as usize];
        if self.ripeness < RIPE {
            return 0;
        }
        self.ripeness -= RIPE;
        events.push(Event::Sun { from: None });
        LUMP
    }

    fn roll_barrows(&mut self, events: &mut Vec<Event>) {
        for (lane, barrow) in (0..).zip(&mut self.barrows) {
            let Some(x) = *barrow else { continue };
            let mut is_rolling = x > PARKED;
            for zombie in self.lawn.zombies.iter_mut().filter(|it| it.lane == lane && !it.is_under)
            {
                if zombie.x < x + BARROW_REACH && (x == PARKED || zombie.x > x - 2 * BARROW_REACH) {
                    (zombie.health, is_rolling) = (0, true);
                }
            }
            events.extend((is_rolling && x == PARKED).then_some(Event::Barrow { lane }));
            if is_rolling {
                *barrow = Some(x + ROLL).filter(|&x| x < GATE + BARROW_REACH);
            }
        }
        self.lawn.clear(events);
    }

    /// How many barrows still wait.
    pub(crate) fn barrows_left(&self) -> u32 {
        self.barrows.iter().filter(|&&barrow| barrow == Some(PARKED)).count() as u32
    }

    pub(crate) fn is_sound(&self, setting: Setting) -> bool {
        self.lawn.is_sound(setting)
            && (0..=MOST_SUN).contains(&self.sun)
            && (0..RIPE).contains(&self.ripeness)
            && self.recharges.len() == setting.packets.len()
            && self.barrows.iter().flatten().all(|x| (PARKED..2 * GATE).contains(x))
            && self.waves as usize <= setting.config.level.waves.len()
            && self.sent.iter().all(|&sent| sent <= u32::MAX / 2)
            && self.ending <= ENDING
    }
}

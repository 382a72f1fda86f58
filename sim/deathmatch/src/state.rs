//! Everything that changes during a match. Its encoding is what each tick's hash covers.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Brads, PX, Random, Rect, Tick, Vec2, wire_struct};

use crate::{
    Buttons, Config,
    alias::{SEATS, TEAM_SIZE},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) tick: Tick,
    pub(crate) random: Random,
    /// For each of the map's med kits, the tick from which it is there.
    pub(crate) medkits_from: Vec<Tick>,
    pub(crate) cogs: [Cog; SEATS],
}

wire_struct!(State { tick, random, medkits_from, cogs });

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Cog {
    /// The middle of its body, in 1/256 px. A dead cog keeps the place where it fell.
    pub pos: Vec2,
    pub(crate) velocity: Vec2,
    pub aim: Brads,
    pub buttons: Buttons,
    /// 0 while it is dead.
    pub(crate) hp: u32,
    /// Ticks until the shot that was pulled goes off.
    pub windup: u32,
    pub(crate) cooldown: u32,
    /// When it returns, if it is dead.
    pub(crate) respawn_at: Tick,
    pub tally: Tally,
    /// What it knows of each enemy, from alpha to delta.
    pub(crate) sightings: [Option<Sighting>; TEAM_SIZE],
    pub(crate) shout: Option<Shout>,
}

wire_struct!(Cog {
    pos,
    velocity,
    aim,
    buttons,
    hp,
    windup,
    cooldown,
    respawn_at,
    tally,
    sightings,
    shout,
});

impl Cog {
    pub const fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub(crate) const fn is_ready_to_fire(&self) -> bool {
        self.is_alive() && self.windup == 0 && self.cooldown == 0
    }
}

/// A cog's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Enemies killed.
    pub frags: u32,
    /// Teammates killed.
    pub team_frags: u32,
    /// Times killed, by anyone.
    pub deaths: u32,
    /// In hit points.
    pub damage_dealt: u32,
    /// In hit points.
    pub damage_taken: u32,
    /// Shots that left the gun.
    pub shots_fired: u32,
    /// Shots that struck a cog.
    pub shots_hit: u32,
    /// Med kits taken.
    pub medkits: u32,
    /// Frags since its last death.
    pub(crate) streak: u32,
    /// The most frags between two deaths.
    pub longest_streak: u32,
}

wire_struct!(Tally {
    frags,
    team_frags,
    deaths,
    damage_dealt,
    damage_taken,
    shots_fired,
    shots_hit,
    medkits,
    streak,
    longest_streak,
});

impl Tally {
    pub(crate) const fn net(&self) -> i32 {
        self.frags as i32 - self.team_frags as i32 - self.deaths as i32
    }

    /// No counter grows by more than this in a tick: one hit from each other cog.
    const MOST_PER_TICK: u32 = SEATS as u32;

    fn is_possible_by(&self, now: Tick) -> bool {
        let fights = [self.frags, self.team_frags, self.deaths, self.streak, self.longest_streak];
        let shots = [self.damage_dealt, self.damage_taken, self.shots_fired, self.shots_hit];
        let mut counters = fights.into_iter().chain(shots).chain([self.medkits]);
        counters.all(|count| count <= now.0 * Self::MOST_PER_TICK)
    }
}

/// Where and when an enemy was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) at: Vec2,
    pub(crate) tick: Tick,
}

wire_struct!(Sighting { at, tick });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shout {
    pub(crate) text: String,
    pub(crate) at: Vec2,
    pub(crate) tick: Tick,
    /// One bit for each seat that has been within earshot.
    pub(crate) heard_by: u8,
}

wire_struct!(Shout { text, at, tick, heard_by });

impl Shout {
    /// All that a listener learns of where it came from, in pixels.
    pub(crate) fn rough_place(&self, Config { map, talk, .. }: &Config) -> [i32; 2] {
        let blur = talk.shout_blur;
        let blurred = |value: i32, side: i32| (value / blur * blur + blur / 2).min(side - 1);
        let [x, y] = self.at.pixel();
        [blurred(x, map.width), blurred(y, map.height)]
    }
}

impl State {
    /// Whether the rules can step from here without overflow or an index out of range.
    pub(crate) fn is_sound(&self, config: &Config) -> bool {
        let board = Rect::px([0, 0, config.map.width, config.map.height]);
        let speeds = Rect::default().grown(config.body.top_speed);
        let has_happened = |at: Vec2, tick: Tick| board.contains(at) && tick <= self.tick;
        let is_sound = |cog: &Cog| {
            board.grown(-config.body.size * PX / 2).contains(cog.pos)
                && speeds.contains(cog.velocity)
                && cog.hp <= config.health.hits
                && cog.windup <= config.gun.windup_ticks
                && cog.cooldown <= config.gun.cooldown_ticks
                && cog.tally.is_possible_by(self.tick)
                && cog.sightings.iter().flatten().all(|seen| has_happened(seen.at, seen.tick))
                && cog.shout.iter().all(|shout| {
                    has_happened(shout.at, shout.tick)
                        && shout.text.chars().count() <= config.talk.say_chars as usize
                })
        };
        self.tick.0 <= config.clock.ticks
            && self.medkits_from.len() == config.map.medkits.len()
            && self.cogs.iter().all(is_sound)
    }
}

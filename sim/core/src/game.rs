//! What a game must provide to be recorded and verified.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Sink, Wire, replay::MAX_NAME_CHARS};

/// A deterministic game: the same setup and commands give the same states on every machine.
///
/// Bots and people are not part of it. They look at the state and send commands, which are
/// recorded, so changing a bot never breaks a replay.
pub trait Game: Clone {
    /// The name in replays and on the command line.
    const NAME: &'static str;
    /// The newest rules version. Every version from 1 up to this one must stay playable.
    const RULES: u32;

    /// Every tunable number, with the map or starting world.
    type Config: Serialize + DeserializeOwned;
    /// One thing that a seat does.
    type Command: Wire;
    /// Something that happened during a step. Events are derived, never stored.
    type Event: Serialize;

    /// The state at tick 0. The setup may come from any file, so this validates all of it.
    fn start(setup: &Setup<Self::Config>) -> Result<Self, ConfigError>;

    /// Advances one tick. Any command is safe to apply: an illegal one does nothing.
    fn step(&mut self, commands: &[(Seat, Self::Command)], events: &mut Vec<Self::Event>);

    /// Whether the rules have ended the match. Never true in an endless mode.
    fn is_over(&self) -> bool;

    /// The pace of real-time play; at least 1.
    fn ticks_per_second(&self) -> u32;

    /// Appends everything that `step` can change, the random generator included.
    fn save(&self, out: &mut Sink);

    /// Returns to a saved state of the same match. The bytes may come from any file: for ones
    /// that the rules could not safely step from, this returns `false` and changes nothing.
    #[must_use]
    fn restore(&mut self, saved: &[u8]) -> bool;

    /// Appends what each tick's hash covers. A large world overrides this with a quick digest.
    fn digest(&self, out: &mut Sink) {
        self.save(out);
    }

    /// How many ticks apart a replay stores whole states, if seeking needs them.
    fn keyframe_interval(&self) -> Option<u32> {
        None
    }

    /// The state, for people and scripts to read.
    fn describe(&self) -> impl Serialize;

    /// The scoreboard as it stands: a JSON object. `reason` is given once the match has ended.
    fn standings(&self, players: &[Player], reason: Option<Reason>) -> impl Serialize;
}

/// Everything that is fixed before the first tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup<C> {
    /// The version of the rules that the match is played under.
    pub rules: u32,
    /// All of the match's randomness comes from this.
    pub seed: u64,
    /// Who sits where, by seat. A game whose players come and go may start with none.
    pub players: Vec<Player>,
    /// The game's own settings.
    pub config: C,
}

impl<C> Setup<C> {
    /// A setup for `G`'s newest rules.
    pub fn new<G: Game<Config = C>>(seed: u64, players: Vec<Player>, config: C) -> Self {
        Self { rules: G::RULES, seed, players, config }
    }
}

/// Who holds a seat. This is for spectators: no rule depends on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What spectators see.
    pub name: String,
    /// What played the seat, such as the name of a built-in policy.
    pub policy: String,
}

impl Player {
    /// A name that is too long for a replay is cut short.
    pub fn new(name: &str, policy: &str) -> Self {
        Self { name: name.chars().take(MAX_NAME_CHARS).collect(), policy: policy.into() }
    }
}

/// A moment in a match: tick 0 is the start, and tick N the state after N steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    /// The tick after this one.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Ticks from `earlier` to this one; 0 if it is not earlier.
    pub const fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The number of whoever sends a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u32);

/// Why a recording ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reason {
    /// The rules ended the match.
    Complete,
    /// The wall-clock budget ran out.
    Deadline,
    /// The program that ran the match failed.
    Fault,
    /// Someone stopped a match that could have gone on.
    Stopped,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Complete => "complete",
            Self::Deadline => "deadline",
            Self::Fault => "fault",
            Self::Stopped => "stopped",
        })
    }
}

/// What is wrong with a setup, in words that name the setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub String);

impl ConfigError {
    /// Refuses a setting that lies outside `range`.
    pub fn check(key: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Result<(), Self> {
        let value = value.into();
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self(format!("{key} is {value}, but must be from {least} to {most}")))
    }
}

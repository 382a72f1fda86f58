//! Who plays what. Zappy deals its seats as players join, so a header cannot list them by seat:
//! it has one entry for the person, and one for the built-in rivals.

use alloc::{format, vec, vec::Vec};

use tickreel_core::{Player, Seat, Tick};

const HATCHING: &str = "human from tick ";
const SEATED: &str = "human in seat ";
const RIVALS: &str = "builtin on a beat of ";

#[derive(Clone, Copy, Debug)]
pub(super) struct Cast {
    pub(super) entry: Entry,
    /// A rival sends a line only at every so many ticks, so any over 7 slows it.
    pub(super) beat: u32,
}

/// How the person comes into the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// With the first team, which joins after this tick. The others join after tick 0.
    Hatching(Tick),
    Seated(Seat),
}

impl Cast {
    /// Anyone may have written the header.
    pub(super) fn read(players: &[Player]) -> Self {
        let number = |prefix| {
            players.iter().find_map(|player| player.policy.strip_prefix(prefix)?.parse().ok())
        };
        let entry = match number(SEATED) {
            Some(seat) => Entry::Seated(Seat(seat)),
            None => Entry::Hatching(Tick(number(HATCHING).unwrap_or(0))),
        };
        Self { entry, beat: number(RIVALS).unwrap_or(1).max(1) }
    }

    pub(super) fn write(self, name: &str) -> Vec<Player> {
        let policy = match self.entry {
            Entry::Hatching(tick) => format!("{HATCHING}{tick}"),
            Entry::Seated(Seat(seat)) => format!("{SEATED}{seat}"),
        };
        vec![Player::new(name, &policy), Player::new("Rivals", &format!("{RIVALS}{}", self.beat))]
    }

    /// `None` until the person has hatched.
    pub(super) fn seat(self) -> Option<Seat> {
        match self.entry {
            Entry::Hatching(_) => None,
            Entry::Seated(seat) => Some(seat),
        }
    }

    /// Each rival has its own place in the beat, or they would all move as one.
    pub(super) fn is_due(self, rival: Seat, tick: Tick) -> bool {
        tick.0 % self.beat == rival.0 % self.beat
    }
}

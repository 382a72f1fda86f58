//! The teams, and the names of their cogs.

use core::fmt;

use tickreel_core::Seat;

/// How many seats a match has.
pub const SEATS: usize = 8;
pub(crate) const TEAM_SIZE: usize = SEATS / 2;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// It starts on the left.
    Red,
    /// It starts on the right.
    Blue,
}

impl Team {
    /// RED, then BLUE.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    #[must_use]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// From alpha to delta.
    pub const fn members(self) -> [Alias; TEAM_SIZE] {
        let first = self as u8;
        [Alias(first), Alias(first + 2), Alias(first + 4), Alias(first + 6)]
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Red => "RED",
            Self::Blue => "BLUE",
        })
    }
}

/// One of the eight cogs, such as `RED-alpha`. Even seats are RED and odd seats BLUE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alias(u8);

impl Alias {
    /// In seat order.
    pub const ALL: [Self; SEATS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The cog in a seat; `None` if there is no such seat.
    pub fn of(seat: Seat) -> Option<Self> {
        Self::ALL.get(seat.0 as usize).copied()
    }

    /// The seat that plays it.
    pub const fn seat(self) -> Seat {
        Seat(self.0 as u32)
    }

    /// The seat's number, for indexing.
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but lets the compiler drop bounds checks.
        self.0 as usize % SEATS
    }

    /// The side that it is on.
    pub const fn team(self) -> Team {
        Team::BOTH[self.index() % 2]
    }

    /// The place in its team: 0 for alpha to 3 for delta.
    #[doc(hidden)]
    pub const fn rank(self) -> usize {
        self.index() / 2
    }

    /// The alias without its team.
    pub(crate) const fn call_sign(self) -> &'static str {
        ["alpha", "beta", "gamma", "delta"][self.rank()]
    }

    /// The call sign for where there is little room.
    pub(crate) const fn letter(self) -> &'static str {
        ["α", "β", "γ", "δ"][self.rank()]
    }

    pub(crate) fn teammates(self) -> impl Iterator<Item = Self> {
        self.team().members().into_iter().filter(move |&other| other != self)
    }

    #[doc(hidden)]
    pub const fn enemies(self) -> [Self; TEAM_SIZE] {
        self.team().other().members()
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.team(), self.call_sign())
    }
}

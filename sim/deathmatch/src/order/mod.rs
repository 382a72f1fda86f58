//! The order that a seat gives once a turn. It is repaired, never refused.

mod loose;
pub(crate) mod note;
mod repair;
mod reply;

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use self::repair::repair;
use crate::{Alias, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Intent {
    Hunt,
    Hold,
    MoveTo,
    Flank,
    Retreat,
    Regroup,
}

/// Something that an order can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Target {
    Zone(Zone),
    Cog(Alias),
    /// A place in the map's list, from 0. It is shown from 1: `medkit-1`.
    Medkit(usize),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Zone(zone) => zone.fmt(f),
            Self::Cog(alias) => alias.fmt(f),
            Self::Medkit(kit) => write!(f, "medkit-{}", kit + 1),
        }
    }
}

/// The part of an order that the driver carries out, and that stays in force until replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct Task {
    pub(crate) intent: Intent,
    pub(crate) at: Option<Target>,
    pub(crate) to: Option<[i32; 2]>,
    pub(crate) face: Option<[i32; 2]>,
}

/// A valid order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Order {
    #[serde(flatten)]
    pub(crate) task: Task,
    pub(crate) say: Option<String>,
    pub(crate) radio: Option<String>,
    pub(crate) notes: Option<String>,
    /// What had to be mended to get it.
    #[doc(hidden)]
    pub repairs: Vec<Repair>,
}

/// An order as a policy gave it, before any check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    pub(crate) intent: Option<String>,
    pub(crate) at: Option<Place>,
    #[doc(hidden)]
    pub to: Option<Place>,
    #[doc(hidden)]
    pub face: Option<Place>,
    #[doc(hidden)]
    pub say: Option<String>,
    #[doc(hidden)]
    pub radio: Option<String>,
    #[doc(hidden)]
    pub notes: Option<String>,
    /// What was mended while reading it from text.
    repairs: Vec<Repair>,
}

/// A place as a policy gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Place {
    Name(String),
    Point([i64; 2]),
}

impl Draft {
    /// A draft with just an intent.
    #[doc(hidden)]
    pub fn new(intent: &str) -> Self {
        Self { intent: Some(intent.into()), ..Self::default() }
    }

    fn names_an_order(&self) -> bool {
        self.intent.is_some() || self.at.is_some() || self.to.is_some()
    }
}

/// One way in which a reply fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Repair {
    /// The order was dug out of prose, a code fence or a wrapper object.
    Extracted,
    /// It was not strict JSON: single quotes, a trailing comma, a missing end.
    LooseJson,
    /// There was no order, so the last one stays.
    NoOrder,
    /// The intent was missing or unknown, and became `hunt`.
    UnknownIntent,
    /// A name was neither a zone nor a contact.
    UnknownTarget,
    /// A point was off the board.
    PointClamped,
    /// A field of the wrong type was dropped.
    WrongType,
    /// A text was over its limit.
    TextCut,
}

impl Repair {
    /// Each kind is listed once.
    fn note_in(self, repairs: &mut Vec<Self>) {
        if !repairs.contains(&self) {
            repairs.push(self);
        }
    }
}

/// The letters and digits of a word in lower case, so that `Move To` and `move_to` are the same.
fn squeeze(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

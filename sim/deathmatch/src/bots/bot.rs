//! A scripted seat, and its name in a replay.

use core::fmt;

use super::{Policy, Reflexes};

/// A policy, and the reflexes of the driver that carries out its orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    #[doc(hidden)]
    pub policy: Policy,
    #[doc(hidden)]
    pub reflexes: Reflexes,
}

impl Bot {
    /// Reads a name such as `squad` or `rusher-novice`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        Policy::ALL.iter().find_map(|&policy| {
            let reflexes = Reflexes::with_suffix(name.strip_prefix(policy.name())?)?;
            Some(Self { policy, reflexes })
        })
    }
}

impl From<Policy> for Bot {
    fn from(policy: Policy) -> Self {
        Self { policy, reflexes: Reflexes::Perfect }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.policy.name(), self.reflexes.suffix())
    }
}

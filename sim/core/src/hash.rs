//! The two hashes: of a state, and of a whole match.

use core::fmt;

use serde::{Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::{Game, Sink};

/// The name of [`StateHash`]'s method in a replay's header.
pub(crate) const HASH_SCHEME: &str = "sha256-4";

/// The first four bytes of the SHA-256 of a game's digest. Shown as 8 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(pub [u8; 4]);

impl StateHash {
    /// The hash of a state, as a replay records it.
    pub fn of<G: Game>(game: &G) -> Self {
        Self::reusing(game, &mut Sink::default())
    }

    /// Saves an allocation at every tick.
    pub(crate) fn reusing<G: Game>(game: &G, scratch: &mut Sink) -> Self {
        scratch.clear();
        game.digest(scratch);
        let sum = Sha256::digest(scratch.bytes());
        Self([sum[0], sum[1], sum[2], sum[3]])
    }
}

/// The SHA-256 of a replay's header and inputs. Shown as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplayId(pub [u8; 32]);

macro_rules! shown_in_hex {
    ($($name:ident),+) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

shown_in_hex!(StateHash, ReplayId);

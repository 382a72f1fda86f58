//! What a replay says of the one that it was taken over from.

use alloc::{boxed::Box, string::String};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Seat, Tick};

/// Like the names of the seats, this is a claim: only the parent's own file can bear it out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Parent {
    /// Its id, as 64 hex digits.
    pub id: String,
    /// The two replays have the same inputs up to this tick.
    pub tick: Tick,
    /// The seat that a person played from then on.
    pub seat: Seat,
    /// How the parent ended, as JSON for a viewer. There is none if it did not verify that far.
    pub outcome: Option<Box<RawValue>>,
}

impl Parent {
    /// No rule depends on it, so one that cannot be read counts as none.
    pub(super) fn in_header(json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Header {
            parent: Parent,
        }

        let Header { parent } = serde_json::from_slice(json).ok()?;
        let is_id = parent.id.len() == 64 && parent.id.bytes().all(|c| c.is_ascii_hexdigit());
        is_id.then_some(parent)
    }
}

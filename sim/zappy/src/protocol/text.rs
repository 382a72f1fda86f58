//! A client's own words.

use alloc::{string::String, sync::Arc};
use core::{fmt, ops::Deref};

use serde::{Serialize, Serializer};
use tickreel_core::{Sink, Wire};

use super::MAX_LINE;
use crate::fingerprint;

/// A part of one line. It is shared, since a broadcast goes to everyone, and fingerprinted once,
/// since it is hashed at each tick that it spends in a queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    text: Arc<str>,
    pub(super) fingerprint: u64,
}

impl Text {
    /// Keeps as much as one line can hold.
    pub fn new(text: &str) -> Self {
        let text = text.split(['\n', '\0']).next().unwrap_or_default();
        let text = &text[..text.floor_char_boundary(MAX_LINE)];
        Self { text: text.into(), fingerprint: fingerprint::of_bytes(text.as_bytes()) }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl Wire for Text {
    fn write(&self, out: &mut Sink) {
        (self.len() as u32).write(out);
        out.put(self.as_bytes());
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let written = String::read(input)?;
        Some(Self::new(&written)).filter(|text| text.len() == written.len())
    }
}

//! A nursery as a file, which is also what the Arcade stores. `docs/garden-files.md` has the format.

use alloc::{
    format,
    string::{String, ToString},
};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Sink, Wire};

use crate::lab::Nursery;

pub const MAX_SAVE_BYTES: usize = 256 << 10;
const FORMAT: &str = "tickreel garden save";
const VERSION: u32 = 1;

/// Which match wrote a save, and how far that had come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Writer {
    /// A digest of its seed, its level and the nursery that it began from.
    pub game: u32,
    pub dealings: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    format: String,
    version: u32,
    /// Of the nursery's bytes, so that white space and the order of keys do not matter.
    checksum: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub writer: Option<Writer>,
    pub nursery: Nursery,
}

pub(crate) fn checksum(value: &impl Wire) -> u32 {
    let mut sink = Sink::default();
    value.write(&mut sink);
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(sink.bytes())
}

impl Save {
    pub(crate) fn new(nursery: Nursery, writer: Option<Writer>) -> Self {
        let checksum = format!("{:08x}", checksum(&nursery));
        Self { format: FORMAT.into(), version: VERSION, checksum, writer, nursery }
    }

    pub(crate) fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a save has only text for keys") + "\n"
    }

    /// An error stands alone, and does not name the file.
    pub(crate) fn read(text: &str) -> Result<Self, ConfigError> {
        #[derive(Deserialize)]
        struct Heading {
            #[serde(default)]
            format: String,
            version: Option<u32>,
        }

        let refuse = |why: &str| Err(ConfigError(why.into()));
        let damaged = |why: &str| ConfigError(format!("this save is damaged: {why}"));
        let text = text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
        if text.len() > MAX_SAVE_BYTES {
            return refuse("this is over the limit of 256 KiB for a save");
        } else if text.trim().is_empty() {
            return refuse("this is empty");
        } else if text.starts_with("TICKREEL") {
            return refuse("this is a replay, not a save");
        } else if !text.trim_start().starts_with('{') {
            return refuse("this is not a save of Garden's");
        }
        let unreadable = |error: serde_json::Error| {
            damaged(&if error.is_eof() { "it is cut off".into() } else { error.to_string() })
        };
        let Heading { format, version } = serde_json::from_str(&text).map_err(unreadable)?;
        match version {
            _ if format != FORMAT => return refuse("this is not a save of Garden's"),
            Some(VERSION) => {}
            Some(0) | None => return Err(damaged("it has no version")),
            Some(newer) => {
                return refuse(&format!(
                    "this save is of version {newer}, from a newer Tickreel: this one reads up to {VERSION}"
                ));
            }
        }
        let save: Self = serde_json::from_str(&text).map_err(unreadable)?;
        save.nursery.check().map_err(|fault| damaged(&format!("it {fault}")))?;
        if u32::from_str_radix(&save.checksum, 16) != Ok(checksum(&save.nursery)) {
            return Err(damaged("it does not match its checksum"));
        }
        Ok(save)
    }
}

impl Nursery {
    pub fn to_save(&self) -> String {
        Save::new(self.clone(), None).text()
    }

    /// An error stands alone, and does not name the file.
    pub fn from_save(text: &str) -> Result<Self, ConfigError> {
        Save::read(text).map(|save| save.nursery)
    }
}

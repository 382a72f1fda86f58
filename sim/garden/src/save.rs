//! A nursery as a file, which is also what the Arcade stores. `docs/garden-files.md` has the format.

use alloc::{
    format,
    string::{String, ToString},
};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Sink, Wire, internal::refuse};

use crate::lab::Nursery;

pub const MAX_SAVE_BYTES: usize = 256 << 10;
pub(crate) const FORMAT: &str = "tickreel garden save";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u32,
    /// Of the nursery's bytes, so that white space and the order of keys do not matter.
    checksum: String,
    nursery: Nursery,
}

impl Nursery {
    pub fn to_save(&self) -> String {
        let checksum = format!("{:08x}", self.checksum());
        let save =
            Save { format: FORMAT.into(), version: VERSION, checksum, nursery: self.clone() };
        serde_json::to_string_pretty(&save).expect("a save has only text for keys") + "\n"
    }

    /// An error stands alone, and does not name the file.
    pub fn from_save(text: &str) -> Result<Self, ConfigError> {
        #[derive(Deserialize)]
        struct Heading {
            #[serde(default)]
            format: String,
            version: Option<u32>,
        }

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
                return refuse(format!(
                    "this save is of version {newer}, from a newer Tickreel: this one reads up to {VERSION}"
                ));
            }
        }
        let save: Save = serde_json::from_str(&text).map_err(unreadable)?;
        save.nursery.check().map_err(|fault| damaged(&format!("it {fault}")))?;
        if u32::from_str_radix(&save.checksum, 16) != Ok(save.nursery.checksum()) {
            return Err(damaged("it does not match its checksum"));
        }
        Ok(save.nursery)
    }

    pub(crate) fn checksum(&self) -> u32 {
        let mut sink = Sink::default();
        self.write(&mut sink);
        Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(sink.bytes())
    }
}

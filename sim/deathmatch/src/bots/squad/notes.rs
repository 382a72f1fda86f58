//! What a cog remembers from turn to turn.

use alloc::vec::Vec;
use core::fmt;

use super::radio::pair;

/// These keep the text within 160 characters on the largest board.
pub(super) const MOST_SIGHTINGS: usize = 6;
pub(super) const MOST_KITS: usize = 4;
/// The count of quiet turns stays below this.
pub(super) const QUIET_TURNS: i32 = 9;
/// About how many turns a taken med kit stays away.
pub(super) const KIT_TURNS: i32 = 6;

/// Such as `frags 2; quiet 0; post 412,90; kits 1,5; seen 640,210 702,95;`
#[derive(Default)]
pub(super) struct Notes {
    /// The cog's frags so far, to tell whether there are new ones.
    pub(super) frags: u32,
    /// For how many turns it has met no enemy.
    pub(super) quiet: i32,
    /// Where its last order sent it.
    pub(super) post: Option<[i32; 2]>,
    /// Med kits that are gone: each one's place in the map's list, and the turns until it is back.
    pub(super) kits: Vec<[i32; 2]>,
    /// Where the team has seen enemies, newest first.
    pub(super) seen: Vec<[i32; 2]>,
}

impl Notes {
    /// Whatever cannot be read is as if it had not been written.
    pub(super) fn parse(text: &str) -> Self {
        let mut notes = Self::default();
        for part in text.split_inclusive(';').filter_map(|part| part.trim().strip_suffix(';')) {
            let Some((key, value)) = part.split_once(' ') else { continue };
            let pairs = |most| value.split(' ').filter_map(pair).take(most).collect();
            match key {
                "frags" => notes.frags = value.parse().unwrap_or(0),
                "quiet" => notes.quiet = value.parse().unwrap_or(0).clamp(0, QUIET_TURNS - 1),
                "post" => notes.post = pair(value),
                "kits" => notes.kits = pairs(MOST_KITS),
                "seen" => notes.seen = pairs(MOST_SIGHTINGS),
                _ => {}
            }
        }
        notes
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "frags {}; quiet {};", self.frags, self.quiet)?;
        let lists = [("post", self.post.as_slice()), ("kits", &self.kits), ("seen", &self.seen)];
        for (key, pairs) in lists.into_iter().filter(|(_, pairs)| !pairs.is_empty()) {
            write!(f, " {key}")?;
            pairs.iter().try_for_each(|[a, b]| write!(f, " {a},{b}"))?;
            f.write_str(";")?;
        }
        Ok(())
    }
}

//! Which missions a person has completed, as JSON. A match's gains are its mission's name.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{internal::progress::is_newer, live::Stage};

use crate::{Gospers, Mission, Mode};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    version: u32,
    /// Names that this version does not know are kept.
    #[serde(default)]
    completed: Vec<String>,
}

/// What cannot be read counts as no progress.
fn read(text: &str) -> Progress {
    serde_json::from_slice(text.as_bytes()).unwrap_or_default()
}

/// Every mission is open from the start.
pub(super) fn stages(progress: &str) -> Vec<Stage> {
    let completed = read(progress).completed;
    let is_done = |name| completed.iter().any(|done| done == name);
    let stage = |value| Stage::new(value, "Missions", is_done(value), true);
    Mission::names().map(stage).collect()
}

pub(super) fn advanced(before: &str, mission: &str) -> String {
    let mut completed = read(before).completed;
    if is_newer(before, VERSION) || completed.iter().any(|done| done == mission) {
        return before.into();
    }
    completed.push(mission.into());
    serde_json::to_string(&Progress { version: VERSION, completed }).unwrap_or_default()
}

pub(super) fn gains(game: &Gospers) -> Option<String> {
    let scenario =
        game.config().scenario.as_ref().filter(|_| game.config().mode == Mode::Mission)?;
    game.contest.as_ref()?.ending?.winner?;
    Some(scenario.name.clone()).filter(|name| !name.is_empty())
}

//! The result of a match, which `match` and `inspect` give in the same form.

use anyhow::Result;
use serde_json::{Value, json};
use tickreel_core::{Player, Reason, ReplayId, Tick};

use crate::{games::Hosted, terminal};

pub(super) struct Summary<'a, G> {
    /// The state at the last tick.
    pub(super) game: &'a G,
    pub(super) players: &'a [Player],
    pub(super) seed: u64,
    pub(super) ticks: Tick,
    pub(super) id: ReplayId,
    pub(super) reason: Option<Reason>,
}

impl<G: Hosted> Summary<'_, G> {
    /// Prints one object: the common keys, then `extra`'s, then the game's standings.
    pub(super) fn print_json(&self, extra: Value) -> Result<()> {
        let Self { seed, ticks, id, reason, .. } = self;
        let common =
            json!({ "game": G::NAME, "seed": seed, "ticks": ticks, "id": id, "reason": reason });
        let standings = serde_json::to_value(self.game.standings(self.players, self.reason))?;
        terminal::print_json(&joined([common, extra, standings]))
    }

    pub(super) fn print(&self) -> Result<()> {
        let seconds = self.ticks.0 / self.game.ticks_per_second();
        let ending = self.reason.map_or("cut off".to_owned(), |reason| reason.to_string());
        terminal::print(&format!(
            "{}, seed {}, {} ({}:{:02}), {ending}",
            G::TITLE,
            self.seed,
            terminal::ticks(self.ticks.0),
            seconds / 60,
            seconds % 60,
        ))?;
        let lines = self.game.scoreboard_lines(self.players, self.reason);
        lines.iter().try_for_each(|line| terminal::print(line))
    }
}

/// One object with the keys of all of these.
pub(super) fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let entries = objects.into_iter().flat_map(|object| match object {
        Value::Object(entries) => entries,
        other => [("value".to_owned(), other)].into_iter().collect(),
    });
    Value::Object(entries.collect())
}

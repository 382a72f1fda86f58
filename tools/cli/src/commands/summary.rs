//! The result of a match, which `match` and `inspect` give in the same form.

use anyhow::Result;
use indicatif::HumanCount;
use serde_json::{Value, json};
use tickreel_core::{Player, Reason, ReplayId, Tick};

use crate::{
    conduct::{Conduct, listed},
    games::Hosted,
    json::joined,
    runner::Outcome,
    terminal,
};

pub(crate) struct Summary<'a, G> {
    /// The state at the last tick.
    pub(crate) game: &'a G,
    pub(crate) players: &'a [Player],
    pub(crate) seed: u64,
    pub(crate) ticks: Tick,
    pub(crate) id: ReplayId,
    pub(crate) reason: Option<Reason>,
    /// By seat.
    pub(crate) conduct: &'a [Conduct],
}

impl<'a, G: Hosted> Summary<'a, G> {
    /// Of a match that has just been played.
    pub(super) fn of(
        outcome: &'a Outcome<G>,
        players: &'a [Player],
        seed: u64,
        conduct: &'a [Conduct],
    ) -> Self {
        let Outcome { ref game, ticks, id, reason, .. } = *outcome;
        Self { game, players, seed, ticks, id, reason: Some(reason), conduct }
    }

    pub(super) fn print_json(&self, extra: Value) -> Result<()> {
        terminal::print_json(&self.json(extra)?)
    }

    pub(super) fn print(&self) -> Result<()> {
        self.lines().iter().try_for_each(|line| terminal::print(line))
    }

    /// One object: the common keys, then `extra`'s, then the game's standings, with each
    /// seat's conduct added to it.
    pub(crate) fn json(&self, extra: Value) -> Result<Value> {
        let Self { seed, ticks, id, reason, .. } = self;
        let common =
            json!({ "game": G::NAME, "seed": seed, "ticks": ticks, "id": id, "reason": reason });
        let mut standings = serde_json::to_value(self.game.standings(self.players, self.reason))?;
        let seats = standings.get_mut("seats").and_then(Value::as_array_mut).into_iter().flatten();
        for (seat, conduct) in seats.zip(self.conduct) {
            *seat = joined([seat.take(), serde_json::to_value(conduct)?]);
        }
        Ok(joined([common, extra, standings]))
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let seconds = self.ticks.0 / self.game.ticks_per_second();
        let ending = self.reason.map_or("cut off".to_owned(), |reason| reason.to_string());
        let heading = format!(
            "{}, seed {}, {} ({}:{:02}), {ending}",
            G::TITLE,
            self.seed,
            terminal::ticks(self.ticks.0),
            seconds / 60,
            seconds % 60,
        );
        let lines = self.game.scoreboard_lines(self.players, self.reason);
        [vec![heading], lines, self.conduct_lines()].concat()
    }

    /// A few lines for each player that was asked for its orders, or had any mended.
    fn conduct_lines(&self) -> Vec<String> {
        let mut players: Vec<(&Player, Conduct)> = Vec::new();
        for (player, seat) in self.players.iter().zip(self.conduct) {
            match players.iter_mut().find(|(known, _)| *known == player) {
                Some((_, total)) => total.add(seat),
                None => players.push((player, seat.clone())),
            }
        }
        let mut lines = Vec::new();
        for (Player { name, policy, .. }, all) in &players {
            let latency = all.mean_latency_ms();
            if latency.is_none() && all.repairs + all.fallbacks == 0 {
                continue;
            }
            let Conduct { orders, repaired, fallbacks, .. } = all;
            let orders = terminal::counted(*orders, "order", "orders");
            lines.push(format!(
                "{name} ({policy}): {orders}, {repaired} repaired, {fallbacks} fell back"
            ));
            let [input, output] = [all.input_tokens, all.output_tokens].map(HumanCount);
            let calls =
                format!("{}, with {input} tokens in and {output} out", HumanCount(all.calls));
            let details = [
                ("Repairs", listed(&all.repair_kinds)),
                ("Fallbacks", listed(&all.fallback_causes)),
                ("Calls", if all.calls > 0 { calls } else { String::new() }),
                (
                    "A reply",
                    latency
                        .map(|ms| format!("{} ms on average", HumanCount(ms)))
                        .unwrap_or_default(),
                ),
            ];
            let details = details.into_iter().filter(|(_, text)| !text.is_empty());
            lines.extend(details.map(|(label, text)| format!("  {label:<10} {text}")));
            lines.push(String::new());
        }
        lines
    }
}

//! Each observation with the order that answered it, for training a model.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::{Map, Value, json};
use tickreel_core::{Replay, Seat};

use crate::{agents::CALL, games::Hosted};

/// The fields of an order's note that are not the order.
const ABOUT: [&str; 6] = ["kind", "tick", "turn", "seat", "source", "repairs"];

/// Calls `each` for every order that a policy gave at the start of a turn. A fallback's is not the
/// policy's, and a reply that had no order in it is no example of one.
pub(crate) fn each<G: Hosted>(
    replay: &Replay,
    mut each: impl FnMut(Seat, Value) -> Result<()>,
) -> Result<()> {
    let (mut orders, mut calls) = (HashMap::new(), HashMap::new());
    for note in replay.notes().filter_map(|note| serde_json::from_slice::<Value>(note).ok()) {
        let place = (note["tick"].as_u64(), note["seat"].as_u64());
        match note["kind"].as_str() {
            Some("order") => orders.insert(place, note),
            Some(CALL) => calls.insert(place, note),
            _ => None,
        };
    }
    G::observations(replay, &mut |tick, seat, observation| {
        let place = (Some(tick.0.into()), Some(seat.0.into()));
        let Some(note) = orders.remove(&place).filter(is_an_example) else { return Ok(()) };
        let fields = note.as_object().into_iter().flatten();
        let order =
            fields.filter(|(key, value)| !value.is_null() && !ABOUT.contains(&key.as_str()));
        let order: Map<_, _> = order.map(|(key, value)| (key.clone(), value.clone())).collect();
        // What was recorded as shown holds even if the drivers have been tuned since.
        let shown = calls.remove(&place).map(|mut call| call["shown"].take());
        let pair = json!({
            "name": replay.players()[seat.0 as usize].name,
            "turn": note["turn"],
            "seat": seat,
            "source": note["source"],
            "repairs": note["repairs"],
            "observation": shown.unwrap_or(observation),
            "order": order,
        });
        each(seat, pair)
    })
}

fn is_an_example(note: &Value) -> bool {
    let had_no_order =
        note["repairs"].as_array().is_some_and(|all| all.contains(&"no_order".into()));
    note["source"] != "fallback" && !note["intent"].is_null() && !had_no_order
}

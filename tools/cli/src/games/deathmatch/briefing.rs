//! What a model is told: the rules, with this match's numbers in them, and the built-in strategies.

use tickreel_deathmatch::{Bot, Config};

use crate::{
    agents::{Briefing, Roster},
    template::fill,
};

pub(super) const ROSTER: Roster = Roster {
    script: |name| Bot::named(name).map(|bot| bot.to_string()),
    scripts: "rusher, sentry and squad, each of which may end in -casual or -novice",
    champions: &[
        ("anvil", include_str!("prompts/anvil.md")),
        ("wolfpack", include_str!("prompts/wolfpack.md")),
    ],
};

pub(super) fn of(config: &Config) -> Briefing {
    let Config { clock, body, sight, gun, health, talk, map, .. } = config;
    let seconds =
        |ticks: u32| (f64::from(ticks * 10) / f64::from(clock.ticks_per_second)).round() / 10.0;
    let stride = i64::from(body.top_speed) * i64::from(clock.turn_ticks) / 256;
    let values: [(_, &dyn ToString); 14] = [
        ("turns", &clock.turns()),
        ("turn_seconds", &seconds(clock.turn_ticks)),
        ("width", &map.width),
        ("height", &map.height),
        ("stride", &((stride + 5) / 10 * 10)),
        ("half_angle", &sight.half_angle),
        ("bubble", &sight.bubble),
        ("range", &gun.range),
        ("hits", &health.hits),
        ("respawn_seconds", &seconds(health.respawn_ticks)),
        ("radio_chars", &talk.radio_chars),
        ("notes_chars", &talk.notes_chars),
        ("say_chars", &talk.say_chars),
        ("shout_range", &talk.shout_range),
    ];
    let values = values.map(|(key, value)| (key, value.to_string()));
    Briefing {
        rules: fill(include_str!("prompts/briefing.md"), &values),
        cue: r#"Your order, as one JSON object with an "intent":"#.into(),
    }
}

//! A Zappy match in one picture: the level race over the planet's tiles, with the leaders at its end.

use std::{cmp::Reverse, fmt::Write};

use serde::{Deserialize, de::DeserializeOwned};
use tickreel_core::{Game, Replay, ReplayError, Spectacle, Timeline};
use tickreel_zappy::Zappy;

use crate::games::{Preview, svg::card};

/// A card has room for so many teams.
const SHOWN: usize = 4;
/// Where the race starts and ends, and the heights of no progress and of victory.
const LEFT: u64 = 18;
const RIGHT: u64 = 316;
const BOTTOM: u64 = 196;
const TOP: u64 = 42;

#[derive(Default, Deserialize)]
struct Catalogue {
    resources: Vec<Icon>,
    teams: Vec<Icon>,
}

#[derive(Deserialize)]
struct Icon {
    art: String,
    #[serde(default)]
    tone: String,
}

#[derive(Deserialize)]
struct Lap {
    tick: u64,
    team: usize,
    progress: u32,
}

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let mut timeline = Timeline::<Zappy>::new(replay.clone(), 0)?;
    timeline.seek(replay.ticks(), u32::MAX);
    let game = timeline.game();
    let (teams, world) = (&game.config().teams, &game.config().world);
    let who = match teams.len() {
        ..=SHOWN => teams.join(" v "),
        count => format!("{count} teams"),
    };
    Ok(Preview {
        picture: card("", &picture(game)),
        billing: format!("{who} · {} × {}", world.width, world.height),
        seconds: replay.ticks().0 / game.ticks_per_second(),
    })
}

fn ask<T: DeserializeOwned + Default>(game: &Zappy, question: &str) -> T {
    serde_json::from_str(&game.answer(question)).unwrap_or_default()
}

fn picture(game: &Zappy) -> String {
    let (catalogue, laps): (Catalogue, Vec<Lap>) = (ask(game, "catalogue"), ask(game, "laps"));
    let standings = game.scoreboard();
    let (goal, ticks) = (u64::from(standings.goal), u64::from(game.tick().0).max(1));
    let height = |progress: u32| BOTTOM - (BOTTOM - TOP) * u64::from(progress).min(goal) / goal;
    let mut leaders: Vec<_> = standings.teams.iter().map(|it| it.progress).enumerate().collect();
    leaders.sort_by_key(|&(_, progress)| Reverse(progress));
    leaders.truncate(SHOWN);

    // Each dash of these two wide strokes is a seam between tiles.
    let mut parts = String::from(
        r##"<path fill="#221e3d" d="M0 0h360v244H0"/><path stroke="#17142c" stroke-width="720" stroke-dasharray="2 38" d="M-1 122H360M180 3V244"/>"##,
    );
    let mut figures = String::new();
    for (rank, &(team, progress)) in leaders.iter().enumerate().rev() {
        let Icon { art, tone } = &catalogue.teams[team];
        let color = Zappy::PALETTE.iter().find(|it| it.name == tone).map_or(0, |it| it.dark.0 >> 8);
        let lift = 3 * rank as u64;
        let mut path = format!("M{LEFT} {}", BOTTOM + lift);
        for lap in laps.iter().filter(|lap| lap.team == team) {
            let x = LEFT + (RIGHT - LEFT) * lap.tick / ticks;
            write!(path, "H{x}V{}", height(lap.progress) + lift).expect("a string takes any text");
        }
        parts += &format!(
            r##"<path fill="none" stroke="#{color:06x}" stroke-width="3" stroke-linejoin="round" d="{path}H{RIGHT}"/>"##
        );
        let (x, y) = (RIGHT - 56 * rank as u64, height(progress) + lift);
        figures += &format!(r#"<g transform="translate({x} {y})rotate(90)scale(.32)">{art}</g>"#);
    }
    for (place, Icon { art, .. }) in catalogue.resources.iter().enumerate() {
        let x = 60 + 40 * place;
        parts += &format!(r#"<g transform="translate({x} 224)scale(.13)">{art}</g>"#);
    }
    parts + &figures
}

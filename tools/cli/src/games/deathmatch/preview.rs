//! A whole Deathmatch in one picture: the map, where cogs fell, and who led when.

use tickreel_core::{Game, Playback, Player, Replay, ReplayError};
use tickreel_deathmatch::{Area, Deathmatch, Event, Map, Team};

use crate::games::{Preview, svg::card};

/// Limits that keep the picture of a long match small.
const MOST_MARKS: usize = 120;
const COLUMNS: u32 = 108;

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let mut playback = Playback::<Deathmatch>::new(replay)?;
    let (mut events, mut deaths) = (Vec::new(), Vec::new());
    let mut margins = [0; COLUMNS as usize];
    while playback.step(replay, &mut events) {
        deaths.extend(events.drain(..).filter_map(|event| match event {
            Event::Kill { victim, at, .. } => Some((victim.team(), at)),
            _ => None,
        }));
        let column = (playback.tick().0 - 1) * COLUMNS / replay.ticks().0;
        margins[column as usize..].fill(playback.game().margin());
    }

    let (game, players) = (playback.game(), replay.players());
    let map = &game.config().map;
    let [red, blue] = Team::BOTH.map(|team| roster(players, team));
    let parts = board(map, &deaths) + &graph(&margins);
    Ok(Preview {
        picture: card("", &parts),
        billing: format!("{red} against {blue} · {} map", map.name),
        seconds: replay.ticks().0 / game.ticks_per_second(),
    })
}

/// A team's names, each once.
fn roster(players: &[Player], team: Team) -> String {
    let mut names = Vec::new();
    for name in team.members().map(|alias| players[alias.index()].name.as_str()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(" + ")
}

fn board(map: &Map, deaths: &[(Team, [i32; 2])]) -> String {
    let areas = |class, areas: &[Area]| {
        path(class, areas.iter().map(|[x, y, w, h]| format!("M{x} {y}h{w}v{h}H{x}z")))
    };
    // The teams differ in shape as well as colour: a diamond, and a ring.
    let marks = |class, team, shape: String| {
        let shown = deaths.iter().step_by(deaths.len().div_ceil(MOST_MARKS).max(1));
        let own = shown.filter(|(victim, _)| *victim == team);
        path(class, own.map(|(_, [x, y])| format!("M{x} {y}{shape}")))
    };
    let Map { width, height, .. } = *map;
    // Marks keep their size on the card, whatever the map's.
    let r = (width / 100).max(height / 54);
    let d = r * 5 / 4;
    let layers = [
        areas("floor", &[[0, 0, width, height]]),
        areas("red spawn", &[map.red_spawn]),
        areas("blue spawn", &[map.blue_spawn]),
        areas("wall", &map.walls),
        areas("cover", &map.cover),
        areas("glass", &map.glass),
        marks("red mark", Team::Red, format!("m0-{d} {d} {d}-{d} {d}-{d}-{d}z")),
        marks("blue mark", Team::Blue, format!("m-{r} 0a1 1 0 0 0 {0} 0 1 1 0 0 0-{0} 0", 2 * r)),
    ];
    format!(
        r#"<svg width="360" height="192" viewBox="0 0 {width} {height}">{}</svg>"#,
        layers.concat()
    )
}

/// RED's lead is above the middle, and BLUE's below.
fn graph(margins: &[i32]) -> String {
    let reach = margins.iter().map(|margin| margin.abs()).fold(4, i32::max);
    let bars = |class, sign| {
        let led = margins.iter().enumerate().filter(|(_, margin)| margin.signum() == sign);
        path(class, led.map(|(x, margin)| format!("M{x} 0v{}h1V0z", -margin)))
    };
    format!(
        r#"<svg y="198" width="360" height="40" viewBox="0 -{reach} {COLUMNS} {}" preserveAspectRatio="none">{}{}<path class="axis" d="M0 0H{COLUMNS}"/></svg>"#,
        2 * reach,
        bars("red", 1),
        bars("blue", -1),
    )
}

fn path(class: &str, outlines: impl Iterator<Item = String>) -> String {
    format!(r#"<path class="{class}" d="{}"/>"#, outlines.collect::<String>())
}

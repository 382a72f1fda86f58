//! How the person has done, for their list of games, best scores and statistics.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{Seat, live::Record};

use crate::{
    Gospers, Mode, RATE, Report,
    commentary::{clock, counted},
    contest::tidings,
};

/// The names are stored, so they must not change.
const NAMES: [&str; 4] = ["gospers born", "food eaten", "kills", "children"];

/// One for each of the names.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([u64; NAMES.len()]);

impl Counts {
    pub(super) fn of(game: &Gospers) -> Self {
        let own = game.hero().map_or([0; 3], |hero| [hero.eaten, hero.kills, hero.children]);
        let [eaten, kills, children] = own.map(u64::from);
        Self([game.births, eaten, kills, children])
    }
}

/// Creative has no score: it never ends, so its 0 is never ranked.
pub(super) fn of(game: &Gospers, seat: Seat, start: Counts) -> Record {
    let gains =
        Counts::of(game).0.into_iter().zip(start.0).map(|(now, then)| now.saturating_sub(then));
    let counts: Vec<_> =
        NAMES.into_iter().zip(gains.map(|gain| gain.min(u32::MAX.into()) as u32)).collect();
    if let Some(report) = game.report() {
        let mut summary = format!("{}", tidings::headline(game, &report));
        if !report.is_over {
            summary = format!("{}: {summary}", report.title);
        }
        // The result of a lost Battle leaves out the person's share.
        let own = report.seats.get(seat.0 as usize).filter(|_| report.winner != Some(seat));
        if let Some((own, share)) = own.and_then(|own| Some((own, own.share?)))
            && report.is_over
        {
            summary += &format!("; {} has {}%", own.side, share / 10);
        }
        let score = score(&report, seat).min(i32::MAX.cast_unsigned()).cast_signed();
        return Record::new(score, summary, vec![counts[0]]);
    }
    let Some(hero) = game.hero() else {
        let summary = format!("A world of {}", counted(game.population(), "gosper"));
        return Record::new(0, summary, vec![counts[0]]);
    };

    let time = clock(hero.ticks);
    let feat = match game.config().mode {
        Mode::Rogue => format!("Survived {time}"),
        _ => format!("{} in {time}", counted(hero.score, "point")),
    };
    let kills = counted(hero.kills, "kill");
    let children = counted(hero.children, "child");
    let end = hero.cause.map_or(String::new(), |cause| format!(", and then {cause}"));
    let summary = format!("{feat}, with {kills} and {children}{end}");
    Record::new(hero.score.cast_signed(), summary, counts)
}

/// In Battle only a win scores: by its speed, and then by its share.
fn score(report: &Report, seat: Seat) -> u32 {
    let Some(share) = report.seats.get(seat.0 as usize).and_then(|it| it.share) else {
        return report.score;
    };
    if report.winner == Some(seat) { 1000 * (1 + report.left() / RATE) + share } else { 0 }
}

//! The result of a Deathmatch, for a terminal.

use tickreel_core::Reason;
use tickreel_deathmatch::{SeatStanding, Standings, Team};

use crate::terminal;

const HEADINGS: [&str; 11] = [
    "seat",
    "cog",
    "name",
    "net",
    "frags",
    "deaths",
    "team frags",
    "hits/shots",
    "dealt/taken",
    "kits",
    "best run",
];

pub(super) fn lines(standings: &Standings, reason: Option<Reason>) -> Vec<String> {
    let mut rows = vec![HEADINGS.map(String::from).into()];
    for team in Team::BOTH {
        rows.extend(standings.seats.iter().filter(|seat| seat.team == team).map(row));
        rows.push(Vec::new());
    }
    let mut lines = vec![headline(standings, reason), String::new()];
    lines.extend(terminal::table(&rows, 3));
    lines
}

fn headline(standings: &Standings, reason: Option<Reason>) -> String {
    let Standings { map, margin, red, blue, seats, .. } = standings;
    let (leader, by) = (if *margin > 0 { Team::Red } else { Team::Blue }, margin.abs());
    let result = match (reason, by) {
        (Some(Reason::Fault), _) => "No result".to_owned(),
        (Some(Reason::Complete | Reason::Deadline), 0) => "A draw".to_owned(),
        (Some(Reason::Complete | Reason::Deadline), _) => format!("{leader} wins by {by}"),
        (_, 0) => "Level so far".to_owned(),
        _ => format!("{leader} leads by {by}"),
    };
    let [ours, theirs] = [0, 1].map(|seat| seats[seat].score.0 as f64 / 1000.0);
    let [red, blue] = [*red, *blue].map(signed);
    format!("{result} on {map}: net RED {red}, BLUE {blue}; score {ours:.3} to {theirs:.3}")
}

fn row(seat: &SeatStanding) -> Vec<String> {
    let tally = seat.tally;
    vec![
        seat.seat.0.to_string(),
        seat.alias.to_string(),
        seat.name.clone(),
        signed(seat.net),
        tally.frags.to_string(),
        tally.deaths.to_string(),
        tally.team_frags.to_string(),
        format!("{}/{}", tally.shots_hit, tally.shots_fired),
        format!("{}/{}", tally.damage_dealt, tally.damage_taken),
        tally.medkits.to_string(),
        tally.longest_streak.to_string(),
    ]
}

fn signed(net: i32) -> String {
    if net == 0 { "0".into() } else { format!("{net:+}") }
}

//! How the race stands, for a terminal.

use tickreel_zappy::internal::{Standings, TeamStanding};

use crate::terminal;

pub(super) fn lines(standings: &Standings) -> Vec<String> {
    let Standings { width, height, winner, goal, teams, .. } = standings;
    let heads = ["Team", "Levels", "Progress", "Alive", "Joined", "Starved", "Eggs"];
    let mut rows = vec![heads.map(String::from).to_vec()];
    for team in teams {
        let counts = [team.players, team.joined, team.starved, team.eggs].map(|n| n.to_string());
        let texts = [team.name.to_owned(), levels(team), format!("{}/{goal}", team.progress)];
        rows.push(texts.into_iter().chain(counts).collect());
    }
    let result = winner.map_or("No team has won".into(), |team| format!("{team} wins"));
    let mut lines = vec![String::new()];
    lines.extend(terminal::table(&rows, 2));
    lines.extend([String::new(), format!("{result} on {width} x {height}"), String::new()]);
    lines
}

/// As in "5 at 8, 1 at 2".
fn levels(team: &TeamStanding) -> String {
    let held = team.levels.iter().enumerate().rev().filter(|(_, players)| **players > 0);
    let held: Vec<_> = held.map(|(below, players)| format!("{players} at {}", below + 1)).collect();
    if held.is_empty() { "-".into() } else { held.join(", ") }
}

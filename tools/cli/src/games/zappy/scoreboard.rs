//! How the race stands, for a terminal.

use tickreel_zappy::internal::{Standings, TeamStanding};

use crate::games::scoreboard::table_and_result;

pub(super) fn lines(standings: &Standings) -> Vec<String> {
    let Standings { width, height, winner, goal, teams, .. } = standings;
    let heads = ["Team", "Levels", "Progress", "Alive", "Joined", "Starved", "Eggs"];
    let rows = teams.iter().map(|team| {
        let counts = [team.players, team.joined, team.starved, team.eggs].map(|n| n.to_string());
        let texts = [team.name.to_owned(), levels(team), format!("{}/{goal}", team.progress)];
        texts.into_iter().chain(counts).collect()
    });
    let result = winner.map_or("No team has won".into(), |team| format!("{team} wins"));
    table_and_result(&heads, rows, 2, format!("{result} on {width} x {height}"))
}

/// As in "5 at 8, 1 at 2".
fn levels(team: &TeamStanding) -> String {
    let held = team.levels.iter().enumerate().rev().filter(|(_, players)| **players > 0);
    let held: Vec<_> = held.map(|(below, players)| format!("{players} at {}", below + 1)).collect();
    if held.is_empty() { "-".into() } else { held.join(", ") }
}

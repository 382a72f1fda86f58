//! What the panels around a live match show. `www/src/games/deathmatch/arcade` reads it.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Seat, Vec2, live::Host};

use super::{Table, bench::Told};
use crate::{
    Alias, Deathmatch, Team, Zone,
    bots::in_zones,
    map::MAX_SIDE,
    observation::Observation,
    order::{Repair, Task},
};

#[derive(Serialize)]
pub(super) struct Panels {
    team: Team,
    /// None for a commander.
    you: Option<Seat>,
    turn: u32,
    turns: u32,
    ticks_left: u32,
    red: i32,
    blue: i32,
    max_hp: u32,
    /// Where the person's own shot would stop, as a place for an order.
    aimed_at: Option<[i32; 2]>,
    cogs: [Member; 4],
    /// What a model would be told, while a commander's orders are due.
    reports: Vec<Observation>,
}

#[derive(Serialize)]
struct Member {
    seat: Seat,
    alias: Alias,
    hp: u32,
    back_in_ticks: u32,
    zone: Zone,
    frags: u32,
    deaths: u32,
    /// The order that is about to be given, or else the one in force.
    task: Option<Task>,
    /// The zone of its point.
    bound_for: Option<Zone>,
    is_new: bool,
    /// What had to be mended in an order that is new.
    repairs: Vec<Repair>,
    /// Whether that is the person's order, and not the bot's own.
    obeys: bool,
    radio: Option<String>,
}

pub(super) fn gather(table: &Table, game: &Deathmatch) -> Panels {
    let (clock, team, bench) = (game.config.clock, table.us.team, &table.bench);
    let zone =
        |point: [i32; 2]| game.board.zone(Vec2::pixel_centre(point.map(|n| n.min(MAX_SIDE))));
    let member = |alias: Alias| {
        let cog = game.cog(alias);
        Member {
            seat: alias.seat(),
            alias,
            hp: cog.hp,
            back_in_ticks: cog.respawn_at.since(game.tick()),
            zone: game.board.zone(cog.pos),
            frags: cog.tally.frags,
            deaths: cog.tally.deaths,
            task: bench.task(alias),
            bound_for: bench.task(alias).and_then(|task| task.to).map(zone),
            is_new: bench.pending[alias.index()].is_some(),
            repairs: match &bench.pending[alias.index()] {
                Some(Told::Order(order)) => order.repairs.clone(),
                _ => Vec::new(),
            },
            obeys: bench.obeys(alias),
            radio: bench
                .crew
                .standing(alias)
                .and_then(|order| Some(in_zones(order.radio.as_ref()?, zone))),
        }
    };
    let reporting = team.members().into_iter().filter(|_| table.is_waiting(game));
    Panels {
        team,
        you: table.us.cog.map(Alias::seat),
        turn: clock.turn(game.tick()),
        turns: clock.turns(),
        ticks_left: clock.ticks - game.tick().0,
        red: game.net(Team::Red),
        blue: game.net(Team::Blue),
        max_hp: game.config.health.hits,
        aimed_at: table.us.cog.map(|alias| {
            let cog = game.cog(alias);
            game.end_of_line(cog.pos, cog.aim.angle()).pixel()
        }),
        cogs: team.members().map(member),
        reports: reporting.map(|alias| bench.crew.observe(game, alias)).collect(),
    }
}

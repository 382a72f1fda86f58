//! The whole state as a spectator may read it.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{Brads, Seat, Tick};

use crate::{Alias, Deathmatch, Tally, Team, Zone};

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    turn: u32,
    margin: i32,
    cogs: [CogReport<'a>; 8],
    medkits: Vec<MedkitReport>,
}

#[derive(Serialize)]
struct CogReport<'a> {
    seat: Seat,
    alias: Alias,
    team: Team,
    pos: [i32; 2],
    zone: Zone,
    /// In 1/256 px per tick.
    velocity: [i32; 2],
    aim: Brads,
    buttons: u8,
    hp: u32,
    alive: bool,
    respawn_in_ticks: u32,
    windup: u32,
    cooldown: u32,
    shout: Option<&'a str>,
    knows: Vec<Known>,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Known {
    id: Alias,
    at: [i32; 2],
    ticks_ago: u32,
}

#[derive(Serialize)]
struct MedkitReport {
    at: [i32; 2],
    back_in_ticks: u32,
}

pub(crate) fn describe(game: &Deathmatch) -> Report<'_> {
    let now = game.tick();
    let cog = |alias: Alias| {
        let cog = game.cog(alias);
        let knows = game.senses(alias).known_enemies().map(|(id, seen)| Known {
            id,
            at: seen.at.pixel(),
            ticks_ago: now.since(seen.tick),
        });
        CogReport {
            seat: alias.seat(),
            alias,
            team: alias.team(),
            pos: cog.pos.pixel(),
            zone: game.board.zone(cog.pos),
            velocity: [cog.velocity.x, cog.velocity.y],
            aim: cog.aim,
            buttons: cog.buttons.0,
            hp: cog.hp,
            alive: cog.is_alive(),
            respawn_in_ticks: cog.respawn_at.since(now),
            windup: cog.windup,
            cooldown: cog.cooldown,
            shout: cog.shout.as_ref().map(|shout| shout.text.as_str()),
            knows: knows.collect(),
            tally: cog.tally,
        }
    };
    let medkit =
        |(&at, from): (&[i32; 2], &Tick)| MedkitReport { at, back_in_ticks: from.since(now) };
    Report {
        turn: game.config.clock.turn(now),
        margin: game.margin(),
        cogs: Alias::ALL.map(cog),
        medkits: game.config.map.medkits.iter().zip(&game.state.medkits_from).map(medkit).collect(),
    }
}

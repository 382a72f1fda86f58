//! What a map must be like before a new match is played on it.
//!
//! This leans on path-finding, which may be improved, so it is never asked of a replay's map.

use alloc::format;

use tickreel_core::{ConfigError, PX, Rect, Vec2, internal::refuse};

use super::Board;
use crate::{Config, Team, Zone, bots::Nav};

/// Checks the config, then that RED spawns in column A and BLUE in column E, that neither spawn
/// can see the other, and that a cog can walk from one to the other and to every med kit.
pub fn check_playable(config: &Config) -> Result<(), ConfigError> {
    config.check()?;
    let board = Board::new(config)?;
    let [red, blue] = Team::BOTH.map(|team| board.pocket(team));

    let columns = [red, blue].map(|pocket| board.zone(pocket.centre()).column());
    if columns != [0, Zone::COLUMNS - 1] {
        return refuse("RED's spawn must be in column A, and BLUE's in column E");
    }
    let half_body = config.body.size * PX / 2;
    for from in outline(red.grown(-half_body)) {
        if let Some(to) =
            outline(blue.grown(-half_body)).find(|&to| board.opaque.is_clear(from, to))
        {
            let (from, to) = (from.pixel(), to.pixel());
            return refuse(format!(
                "the spawns can see each other, from {from:?} to {to:?}: put a wall between them"
            ));
        }
    }

    let nav = Nav::new(&board);
    let connects = |to: Vec2| nav.route(&board, red.centre(), to, 0).is_some();
    if !connects(blue.centre()) {
        return refuse("no cog can walk from one spawn to the other: open a way");
    }
    let is_in_reach = |kit: Vec2| {
        let beside = nav.walkable(&board, kit, red.centre());
        (beside - kit).within(config.health.medkit_reach * PX) && connects(beside)
    };
    match board.medkits.iter().find(|&&kit| !is_in_reach(kit)) {
        Some(kit) => refuse(format!("no cog can walk to the med kit at {:?}", kit.pixel())),
        None => Ok(()),
    }
}

/// Points around a rectangle, at most 2 px apart. Any line out of it passes between two of them.
fn outline(rect: Rect) -> impl Iterator<Item = Vec2> {
    let corners = rect.corners();
    (0..4).flat_map(move |side| {
        let (from, along) = (corners[side], corners[(side + 1) % 4] - corners[side]);
        let count = along.extent() / (2 * PX) + 1;
        (0..count).map(move |n| from + along.scaled(n, count))
    })
}

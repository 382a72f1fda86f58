//! The picture of a match, from above.

mod backdrop;
mod cog;
mod cone;
mod effects;
mod palette;

use tickreel_core::{
    PX, Rect, Vec2,
    scene::{Scene, View},
};

pub(crate) use self::backdrop::draw_backdrop;
#[cfg(test)]
pub(crate) use self::cone::outlines;
use crate::{Alias, Deathmatch, Event};

/// The board, and the wall that is drawn around it.
pub(crate) fn bounds(game: &Deathmatch) -> Rect {
    Rect { min: Vec2::ZERO, max: game.board.size }.grown(10 * PX)
}

pub(crate) fn draw(game: &Deathmatch, view: &View<Event>, scene: &mut Scene) {
    for (alias, cog) in game.living() {
        cone::draw(game, alias.team(), cog, scene);
    }
    effects::draw_medkits(game, scene);
    for alias in Alias::ALL.into_iter().filter(|&alias| !game.cog(alias).is_alive()) {
        cog::draw_wreck(game, alias, scene);
    }
    for (tick, event) in view.recent {
        effects::draw_event(event, game.tick().since(*tick) as i32, scene);
    }
    // Bodies all come before labels, so that a crowd never hides a name.
    for draw in [cog::draw_body, cog::draw_label, cog::draw_shout] {
        for (alias, _) in game.living() {
            draw(game, alias, scene);
        }
    }
}

/// Tenths of a pixel, for fine strokes.
const fn tenths(count: i32) -> i32 {
    count * PX / 10
}

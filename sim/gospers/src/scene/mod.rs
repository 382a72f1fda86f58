//! The picture. Its cost follows the area that shows, not the size of the map.

mod effects;
mod frame;
mod ground;
mod hero;
mod life;
mod marks;
mod modes;
mod outline;
mod overlays;
mod palette;
mod sky;
#[cfg(test)]
mod tests;
mod window;

use tickreel_core::{Look, Vec2, View, scene::Scene};

use self::{
    frame::{Detail, Frame},
    marks::Mark,
};
pub(crate) use self::{overlays::OVERLAYS, palette::PALETTE};
use crate::Gospers;

/// The longest that an effect lasts.
pub(crate) const AFTERGLOW: u32 = 18;

/// What later pictures need to know of a tick.
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    clock: u32,
    hero: Option<Vec2>,
}

pub(crate) fn trace(world: &Gospers) -> Trace {
    Trace { clock: world.clock, hero: world.helm() }
}

/// Where the hero or the ship is in the picture.
pub(crate) fn locate_hero(world: &Gospers, view: &View<Gospers>) -> Option<Vec2> {
    let now = trace(world).hero?;
    let before = previous(view).and_then(|trace| trace.hero).unwrap_or(now);
    Some(now + (before - now).scaled(view.look.lag.into(), 256))
}

fn previous(view: &View<Gospers>) -> Option<Trace> {
    view.traces.iter().rev().nth(1).copied()
}

pub(crate) fn draw_backdrop(world: &Gospers, look: &Look, scene: &mut Scene) {
    if let Some(frame) = Frame::new(world, look) {
        ground::draw(&frame, scene);
        modes::walls::draw(&frame, scene);
        overlays::draw_levels(&frame, scene);
    }
}

pub(crate) fn draw(world: &Gospers, view: &View<Gospers>, scene: &mut Scene) {
    let Some(mut frame) = Frame::new(world, view.look) else { return };
    // Nothing moves in a tick that was held, so there is nothing to lag behind.
    let is_held = previous(view).is_some_and(|trace| trace.clock == world.clock);
    frame.time -= if is_held { 0 } else { i64::from(view.look.lag) };
    frame.hero_at = locate_hero(world, view);
    frame.veil = modes::veil(world, view.look);
    let picked = match frame.mark {
        Some(Mark::Gosper(id)) => world.beings.find(id).filter(|&slot| frame.is_shown(slot)),
        _ => None,
    };
    let watched = picked.filter(|&slot| world.beings[slot].is_alive());

    // Night would change the colours that stand for levels.
    if overlays::shown_levels(&frame).is_empty() {
        sky::draw(&frame, scene);
    }
    modes::draw_under(&frame, scene);
    watched.inspect(|&slot| marks::draw_senses(&frame, slot, scene));
    life::draw(&frame, scene);
    watched.inspect(|&slot| marks::draw_mind(&frame, slot, scene));
    hero::draw(&frame, view, scene);
    modes::draw_over(&frame, view, scene);
    // A paused world takes a tick only for each power, which would leave its effect hanging.
    if !is_held {
        effects::draw(&frame, view, scene);
    }
    marks::draw_pick(&frame, picked, scene);
    overlays::draw_keys(&frame, scene);
}

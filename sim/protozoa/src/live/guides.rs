//! A glimmer at the edge of the screen, toward a goal that is off it.

use tickreel_core::{Look, Vec2, scene::Scene};

use crate::{
    Protozoa,
    cell::Cell,
    scene::{Frame, shown_at},
};

pub(super) fn draw(game: &Protozoa, cell: &Cell, look: &Look, scene: &mut Scene) {
    let frame = Frame::new(game, look);
    let (from, goal) =
        (shown_at(cell, look), game.pond.goal_at(frame.time, game.config.goal.speed));
    if frame.shows(goal, 0) || !frame.shows(from, 0) {
        return;
    }
    // The line to the goal leaves the screen at whichever side it comes to first.
    let (offset, edge) = (goal - from, look.area.nearest(goal) - from);
    let share =
        |edge: i32, whole: i32| Vec2::new(1000, 0).scaled(edge.abs().max(1), whole.abs().max(1)).x;
    let at = from + offset.scaled(share(edge.x, offset.x).min(share(edge.y, offset.y)), 1000);
    scene.glow(at, 44 * look.pixel, frame.light().alpha(50));
}

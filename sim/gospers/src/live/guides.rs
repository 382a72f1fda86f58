//! What only the person who plays is shown: the brush, and what a strike would reach.

use alloc::{vec, vec::Vec};

use serde::Deserialize;
use tickreel_core::{
    Brads, Look, PX, Spectacle, UNIT, Vec2, View,
    scene::{Color, Scene, Shape},
};

use crate::{Action, Gospers, MAX_RADIUS, Steering, grid::SIDE};

/// These are over a dark edge, so they show on any ground and in either theme.
const PLAIN: Color = Color::rgb(0xff_ffff);
const PREY: Color = Color::rgb(0xff_6a55);
const MEAL: Color = Color::rgb(0xff_e066);
const EDGE: Color = Color::rgb(0).alpha(140);

/// In tiles.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Brush {
    x: i16,
    y: i16,
    radius: u8,
}

/// The very tiles that a power would reach, as one outline.
pub(super) fn draw_brush(Brush { x, y, radius }: Brush, look: &Look, scene: &mut Scene) {
    let (middle, radius) = (Vec2::new(x.into(), y.into()), i32::from(radius.min(MAX_RADIUS)));
    let corner = |right, down| (middle + Vec2::new(right, down)).scaled(SIDE, 1);
    let (mut right, mut left) = (Vec::new(), Vec::new());
    for row in -radius..=radius {
        let half = (radius * (radius + 1) - row * row).isqrt();
        right.extend([corner(half + 1, row), corner(half + 1, row + 1)]);
        left.extend([corner(-half, row), corner(-half, row + 1)]);
    }
    right.extend(left.into_iter().rev());
    scene.fill(Shape::Polygon(right.clone()), PLAIN.alpha(36));
    outline(Shape::Polygon(right), PLAIN, look, scene);
}

/// An arrowhead ahead of the hero, and brackets round what a strike would reach.
pub(super) fn draw_aim(game: &Gospers, view: &View<Gospers>, aim: Brads, scene: &mut Scene) {
    let is_alive = game.hero().is_some_and(|hero| hero.is_alive);
    let Some(at) = game.locate(view, 0).filter(|_| is_alive) else { return };
    let spot = |turn, length| at + aim.turned(turn).unit().scaled(length * PX, UNIT);
    outline(Shape::Line(vec![spot(9, 14), spot(0, 17), spot(-9, 14)]), PLAIN, view.look, scene);

    let Ok((deed, place)) = game.aimed_toward(aim, Steering::STRIKE) else { return };
    let (centre, color) = (game.grid.centre(place), if deed == Action::Eat { MEAL } else { PREY });
    for (right, down) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
        let point = |x, y| centre + Vec2::px(right * x, down * y);
        outline(Shape::Line(vec![point(5, 9), point(9, 9), point(9, 5)]), color, view.look, scene);
    }
}

fn outline(shape: Shape, color: Color, look: &Look, scene: &mut Scene) {
    scene.stroke(shape.clone(), EDGE, 4 * look.pixel);
    scene.stroke(shape, color, 2 * look.pixel);
}

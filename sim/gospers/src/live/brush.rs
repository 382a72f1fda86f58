//! The outline of a creator's brush, or of the power in a seat's hand.

use alloc::vec::Vec;

use serde::Deserialize;
use tickreel_core::{
    Look, Seat, Vec2,
    scene::{Color, Scene, Shape},
};

use crate::{Cast, Gospers, MAX_RADIUS, contest::side_of_seat, grid::SIDE};

/// A light line over a dark one shows on any ground.
const LINE: Color = Color::rgb(0xff_ffff);
const FORBIDDEN: Color = Color::rgb(0xff_5a5a);
const EDGE: Color = Color::rgb(0).alpha(140);

/// In tiles.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Brush {
    x: i16,
    y: i16,
    radius: u8,
}

impl Brush {
    pub(super) fn draw(self, look: &Look, scene: &mut Scene) {
        self.draw_in(LINE, LINE.alpha(36), look, scene);
    }

    /// Goes round the very tiles that a power would reach.
    fn draw_in(self, line: Color, wash: Color, look: &Look, scene: &mut Scene) {
        let middle = Vec2::new(self.x.into(), self.y.into());
        let radius = i32::from(self.radius.min(MAX_RADIUS));
        let corner = |right, down| (middle + Vec2::new(right, down)).scaled(SIDE, 1);
        let (mut right, mut left) = (Vec::new(), Vec::new());
        for row in -radius..=radius {
            let half = (radius * (radius + 1) - row * row).isqrt();
            right.extend([corner(half + 1, row), corner(half + 1, row + 1)]);
            left.extend([corner(-half, row), corner(-half, row + 1)]);
        }
        right.extend(left.into_iter().rev());
        let outline = Shape::Polygon(right);
        scene.fill(outline.clone(), wash);
        scene.stroke(outline.clone(), EDGE, 4 * look.pixel);
        scene.stroke(outline, line, 2 * look.pixel);
    }
}

/// It is crossed out where the power does not work, and faint until it can be paid for.
pub(super) fn draw_aim(game: &Gospers, seat: Seat, aim: Cast, look: &Look, scene: &mut Scene) {
    let Some(spell) = game.spell(aim.power) else { return };
    let is_shared = game.config().seats() > 1;
    let own =
        if is_shared { game.color_of(side_of_seat(seat)).opaque().mixed(LINE, 35) } else { LINE };
    let is_paid = game.mana(seat) >= spell.cost;
    let (line, wash) =
        if is_paid { (own, own.alpha(60)) } else { (own.alpha(110), EDGE.alpha(50)) };
    Brush { x: aim.x, y: aim.y, radius: spell.act.radius }.draw_in(line, wash, look, scene);

    if game.reaches(seat, spell, aim.tile()).is_err() {
        let middle = Vec2::new(2 * i32::from(aim.x) + 1, 2 * i32::from(aim.y) + 1) * (SIDE / 2);
        let arm = (SIDE * 2 / 5).max(6 * look.pixel);
        for (color, width) in [(EDGE, 5), (FORBIDDEN, 3)] {
            for end in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
                scene.line(middle - end, middle + end, color, width * look.pixel);
            }
        }
    }
}

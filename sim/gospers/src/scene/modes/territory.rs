//! Battle's land, washed in the colours of the sides that claim it.

use tickreel_core::scene::Scene;

use crate::{
    Rgb,
    contest::claims,
    scenario::Scenario,
    scene::{Frame, outline::Outline},
};

pub(super) fn draw(frame: &Frame, scenario: &Scenario, scene: &mut Scene) {
    let (grid, claims) = (&frame.world.grid, claims(frame.world, scenario.battle.claim));
    let inner = frame.window.grown(Outline::REACH).within(grid);
    // An outline needs a rim that is nobody's.
    let window = inner.grown(1);
    let clip = frame.window.grown(1).rect();
    for (number, side) in (1..).zip(&scenario.sides) {
        let is_claimed = |[x, y]: [i32; 2]| {
            inner.contains([x, y]) && claims[(y * grid.width + x) as usize] == number
        };
        let field = window.field(|at| u8::from(is_claimed(at)));
        let (shape, color) =
            (Outline::around(window, &field, 1).shape(0, clip), Rgb(side.color).opaque());
        scene.fill(shape, color.alpha(105));
    }
}

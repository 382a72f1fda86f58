//! Battle's land, washed in the colours of the sides that claim it.

use tickreel_core::scene::Scene;

use crate::{
    Rgb,
    contest::claims,
    scenario::Scenario,
    scene::{
        Frame,
        outline::Outline,
        palette::{INK, WHITE},
        window::part,
    },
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
        scene.fill(shape.clone(), color.alpha(72));
        scene.stroke(shape, color.alpha(200), 2 * frame.pixel);
    }
    // Raiders would be lost among the settlers.
    let world = frame.world;
    for slot in world.living().filter(|&slot| world.is_armed(slot)) {
        let (at, radius) = (frame.position(slot), part(62).max(5 * frame.pixel));
        scene.disc(at, radius + frame.pixel * 3 / 2, WHITE);
        scene.disc(at, radius, INK);
    }
}

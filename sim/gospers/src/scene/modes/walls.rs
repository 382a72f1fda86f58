//! Walls that were built, which would otherwise pass for the map's own rock.

use alloc::vec::Vec;

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, LIFT, Scene, Shape},
};

use crate::{
    grid::centre,
    scene::{Frame, window::part},
};

const MORTAR: Color = Color::rgb(0x3a_3238);
const BRICK: Color = Color::rgb(0xc4_b5a0);
/// The middle and the half size of each brick of a tile, in hundredths of it.
const BRICKS: [[i32; 4]; 5] =
    [[-24, -32, 21, 13], [24, -32, 21, 13], [0, 0, 45, 13], [-24, 32, 21, 13], [24, 32, 21, 13]];

pub(in crate::scene) fn draw(frame: &Frame, scene: &mut Scene) {
    let (world, mut mortar, mut bricks) = (frame.world, Vec::new(), Vec::new());
    let block = |at, [x, y, across, down]: [i32; 4]| {
        let rect = Rect::around(
            centre(at) + Vec2::new(part(x), part(y)),
            Vec2::new(part(across), part(down)),
        );
        rect.corners().into_iter().chain([LIFT])
    };
    frame.window.each(|at| {
        if world.contest.is_some() && world.grid.place(at).is_some_and(|it| world.is_built(it)) {
            mortar.extend(block(at, [0, 0, 53, 53]));
            bricks.extend(BRICKS.into_iter().flat_map(|brick| block(at, brick)));
        }
    });
    if !mortar.is_empty() {
        scene.fill(Shape::Line(mortar), MORTAR);
        scene.fill(Shape::Line(bricks), BRICK);
    }
}

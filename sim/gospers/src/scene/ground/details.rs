//! Trees, tufts and stones. None is round, so none is taken for a gosper.

use alloc::vec::Vec;

use tickreel_core::{
    Vec2,
    internal::noise::scatter,
    scene::{Color, LIFT, Scene, Shape},
};

use crate::{
    grid::centre,
    map::{Ground, Tile},
    scene::{Frame, window::part},
};

/// With more tiles than these on the screen, trees are left out, and the smaller things.
const MOST_WOODED: usize = 24_000;
const MOST_TUFTED: usize = 3_600;

/// Everything of one ink is one shape, and they are painted in this order.
#[derive(Clone, Copy)]
enum Ink {
    Dark,
    Pale,
    Petal,
    Bough,
    LitBough,
}

const INKS: [u32; 5] = [0x0c18_1c38, 0xffff_f030, 0xf4ec_c8b0, 0x2546_36ff, 0x4670_4cff];

/// Polygons in hundredths of a tile, about a point on the ground.
type Motif = &'static [(Ink, &'static [[i8; 2]])];

const PINE: Motif = &[
    (
        Ink::Bough,
        &[[0, -58], [22, -20], [13, -20], [34, 18], [6, 18], [6, 28], [-6, 28], [-6, 18], [-9, 0]],
    ),
    (Ink::LitBough, &[[0, -58], [2, 18], [-34, 18], [-13, -20], [-22, -20]]),
];
const FAR_PINE: Motif = &[(Ink::Bough, &[[0, -58], [38, 26], [-38, 26]])];
const TUFT: Motif =
    &[(Ink::Dark, &[[-9, 6], [-15, -10], [-4, 0], [0, -17], [4, 0], [15, -10], [9, 6]])];
const REEDS: Motif = &[
    (Ink::Pale, &[[-22, 12], [0, 8], [22, 12], [0, 16]]),
    (Ink::Dark, &[[-10, 11], [-14, -20], [-3, 6], [2, -32], [4, 6], [15, -16], [10, 11]]),
];
const STONE: Motif = &[
    (Ink::Dark, &[[3, -9], [13, -1], [15, 8], [-13, 8], [1, 3]]),
    (Ink::Pale, &[[-13, 8], [-8, -6], [3, -9], [1, 3]]),
];
const RIDGE: Motif = &[
    (Ink::Dark, &[[0, -34], [40, 22], [6, 24], [8, -4]]),
    (Ink::Pale, &[[0, -34], [8, -4], [6, 24], [-38, 20]]),
];
const RIPPLE: [[i8; 2]; 6] = [[-26, 3], [-11, -5], [8, 0], [26, -4], [10, 5], [-10, 0]];
const WAVE: Motif = &[(Ink::Pale, &RIPPLE)];
const DRIFT: Motif = &[(Ink::Dark, &RIPPLE)];
const FLOWER: Motif =
    &[(Ink::Petal, &[[0, -7], [2, -2], [7, 0], [2, 2], [0, 7], [-2, 2], [-7, 0], [-2, -2]])];

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let shown = frame.window.count();
    if shown > MOST_WOODED || frame.zoom() < 4 {
        return;
    }
    let mut paths: [Vec<Vec2>; INKS.len()] = Default::default();
    let clip = frame.window.rect();
    frame.window.grown(1).within(&frame.world.grid).each(|at| {
        let [chance, choice, right, down] = scatter(at[0], at[1], 3).to_le_bytes();
        let motif = match motif(frame.tile(at), chance % 64, choice) {
            (motif, true) if shown <= MOST_TUFTED => motif,
            (_, true) if frame.tile(at).ground == Ground::Forest => FAR_PINE,
            _ => return,
        };
        let stray = |luck: u8| part(i32::from(luck) / 6 - 21);
        let (foot, unit) =
            (centre(at) + Vec2::new(stray(right), stray(down)), 34 + i32::from(choice % 14));
        for &(ink, points) in motif {
            let place =
                |&[x, y]: &[i8; 2]| clip.nearest(foot + Vec2::new(x.into(), y.into()) * unit);
            paths[ink as usize].extend(points.iter().map(place).chain([LIFT]));
        }
    });
    for (path, ink) in paths.into_iter().zip(INKS) {
        scene.fill(Shape::Line(path), Color(ink));
    }
}

/// What would stand on a tile, and whether it does. The harder the going, the more tiles have one.
fn motif(tile: Tile, chance: u8, choice: u8) -> (Motif, bool) {
    let is_rough = chance < 2 + 4 * tile.difficulty;
    match tile.ground {
        Ground::Void | Ground::Lava => (&[], false),
        Ground::Sea => (WAVE, chance < 3),
        Ground::Rock => (RIDGE, chance < 12),
        Ground::Shallows => (WAVE, chance < 2 * tile.difficulty),
        Ground::Forest => (PINE, chance < 14 + 5 * tile.difficulty),
        Ground::Marsh => (REEDS, is_rough),
        Ground::Grass if !is_rough => (FLOWER, chance + 4 * tile.light > 88),
        Ground::Grass => (TUFT, true),
        Ground::Hills if choice < 100 => (TUFT, is_rough),
        Ground::Sand | Ground::Snow => (DRIFT, is_rough),
        Ground::Ice => (WAVE, is_rough),
        Ground::Hills | Ground::Ash | Ground::Cave | Ground::Clay => (STONE, is_rough),
    }
}

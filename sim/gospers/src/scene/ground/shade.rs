//! A wash over the land that shows its light, and shows its advantage as slopes.

use alloc::vec::Vec;

use tickreel_core::{internal::noise::scatter, scene::Color};

use crate::{
    map::Ground,
    scene::{Frame, window::Window},
};

const SUN: Color = Color::rgb(0xfff0b4);
const GLOOM: Color = Color::rgb(0x0a1428);

pub(super) struct Shade {
    window: Window,
    /// Each tile's height, and how much brighter it is than its ground's usual light.
    field: Vec<[i8; 2]>,
    /// From afar the land is darker, so that gospers stand out when they are only dots.
    dusk: i32,
}

impl Shade {
    pub(super) fn new(frame: &Frame, window: Window) -> Self {
        let window = window.grown(2);
        let field = window.field(|at| {
            let tile = frame.tile(at);
            let height = match tile.ground {
                Ground::Rock => 10,
                // A wood hides a defender without being a hill.
                Ground::Forest => tile.advantage / 2,
                _ => tile.advantage,
            };
            [
                height.cast_signed(),
                tile.light.cast_signed() - tile.ground.tile().light.cast_signed(),
            ]
        });
        Self { window, field, dusk: 36 - frame.zoom().min(18) * 2 }
    }

    #[inline]
    pub(super) fn at(&self, at: [i32; 2]) -> Color {
        let (index, row) = (self.window.index(at), self.window.width as usize);
        let height = |index: usize| i32::from(self.field[index][0]);
        let rise = |step: usize| height(index + step) - height(index - step);
        let slope = rise(1) + rise(row) + rise(2 * row + 2) / 2;
        let grain = (scatter(at[0], at[1], 2) % 8) as i32 - 4;
        let glow = 14 * i32::from(self.field[index][1]) + 2 * slope + grain - self.dusk;
        if glow > 0 {
            SUN.alpha(glow.min(120) as u8)
        } else {
            GLOOM.alpha((-glow * 3 / 2).min(170) as u8)
        }
    }
}

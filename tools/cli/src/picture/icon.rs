//! The site's icon as pixels, which installing it as an app needs. `www/site/icon.svg` is the same.

use anyhow::{Context, Result};
use tickreel_core::{
    PX, Rect, Vec2,
    scene::{Color, Scene},
};
use tiny_skia::Pixmap;

use super::painter::Painter;

/// The ground fills the square and the ticks keep to its middle, since each system cuts its own shape.
pub(crate) fn icon_png(side: u32) -> Result<Vec<u8>> {
    const UNITS: i32 = 40;
    let mut scene = Scene::default();
    scene.block(Rect::px([0, 0, UNITS, UNITS]), 0, Color::rgb(0x161c28));
    for (x, length, rgb) in [(13, 16, 0xff5a4f), (20, 10, 0xe8edf7), (27, 3, 0x45a3ff)] {
        let (middle, half) = (Vec2::px(x, UNITS / 2), Vec2::px(0, length) / 2);
        scene.line(middle - half, middle + half, Color::rgb(rgb), 7 * PX / 2);
    }
    let mut pixmap = Pixmap::new(side, side).context("an icon has a size")?;
    Painter { origin: Vec2::ZERO, scale: side as f32 / (UNITS * PX) as f32 }
        .paint(&scene, &mut pixmap);
    Ok(pixmap.encode_png()?)
}

//! Night, twilight and the shadows of clouds. They fall on the land but not on the living, who
//! must stay easy to tell apart.

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Item, Paint, Scene, Shape},
};

use super::{Frame, ground, window::Window};
use crate::{map::Ground, sky::NOON};

const NIGHT: Color = Color::rgb(0x080e30);
const TWILIGHT: Color = Color::rgb(0x7a2c30);
/// Clouds are soft enough to be drawn from this many samples, however many tiles show.
const MOST_SAMPLES: usize = 2_500;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let world = frame.world;
    let dark = NOON - world.daylight;
    if dark == 0 && world.sky.clouds == 0 {
        return;
    }
    let hue = TWILIGHT.mixed(NIGHT, dark * 100 / NOON + 15);
    let night = dark * 140 / NOON;
    if world.sky.clouds == 0 {
        scene.block(frame.window.rect(), 0, hue.alpha(night as u8));
    } else {
        draw_clouds(frame, scene, |cloud| {
            let shadow = (255 - night) * cloud * 2 / (5 * NOON);
            let hue = hue.mixed(NIGHT, 100 * shadow / (night + shadow).max(1));
            hue.alpha((night + shadow) as u8)
        });
    }
    ground::cut_out(frame, Ground::Void, scene);
    // Lava is its own light.
    ground::cut_out(frame, Ground::Lava, scene);
}

fn draw_clouds(frame: &Frame, scene: &mut Scene, color: impl Fn(i32) -> Color) {
    let (grid, stride) =
        (&frame.world.grid, (frame.window.count() / MOST_SAMPLES).isqrt() as i32 + 1);
    // The samples keep to one lattice, or the clouds would shimmer as the camera moves.
    let shown = frame.window.grown(stride).within(grid);
    let (left, top) = (shown.left / stride, shown.top / stride);
    let width = (shown.left + shown.width - 1) / stride + 1 - left;
    let samples =
        Window { left, top, width, height: (shown.top + shown.height - 1) / stride + 1 - top };
    let pixels =
        samples.field(|at| color(frame.world.cloud(at.map(|it| it * stride + stride / 2))));
    let rect = Rect { min: samples.rect().min * stride, max: samples.rect().max * stride };
    scene.items.push(Item::Image { rect, width: width as u32, pixels, smooth: true });

    // The last samples may hang over the map's edges.
    let (end, far) = (shown.rect().max, rect.grown(frame.pixel));
    for min in [Vec2::new(end.x, far.min.y), Vec2::new(far.min.x, end.y)] {
        scene.paint(Shape::Rect { rect: Rect { min, max: far.max }, radius: 0 }, Paint::Erase);
    }
}

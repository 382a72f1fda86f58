//! Overlays: the tiles' levels as heat maps, and gospers coloured by diet or by disease.

use alloc::{string::ToString, vec::Vec};

use tickreel_core::{
    Overlay, Rect, Vec2,
    scene::{Color, Scene},
};

use super::{
    Frame,
    palette::{INK, PLAGUE, WHITE},
    window::part,
};
use crate::{
    being::{Being, Diet},
    grid::centre,
    map::MAX_LEVEL,
};

/// The first three are in the order of a tile's levels.
pub(crate) const OVERLAYS: &[Overlay] = &[
    Overlay::new("light", "Light", false),
    Overlay::new("difficulty", "Difficulty", false),
    Overlay::new("advantage", "Advantage", false),
    Overlay::new("diet", "Diet", false),
    Overlay::new("disease", "Disease", false),
];
const DIET: u32 = 3;
const DISEASE: u32 = 4;

/// For each level, the colours of 0, of the middle and of 9. Each ramp grows steadily lighter.
const RAMPS: [[u32; 3]; 3] = [
    [0x141230, 0x8a5a48, 0xffe98a],
    [0x16202c, 0x96385c, 0xffb48c],
    [0x161a34, 0x2c7896, 0xb4f8e4],
];
/// By [`Diet`].
const DIETS: [(&str, u32); 4] =
    [("Plant", 0x66e070), ("Meat", 0xff6a50), ("Parasite", 0xc98cff), ("Mixed", 0x62b3f5)];
const HEALTHY: Color = Color::rgb(0x8c949c);
/// With more tiles than this on the screen, their levels are not written on them.
const MOST_NUMBERED: usize = 1_100;

pub(super) fn shown_levels(frame: &Frame) -> Vec<usize> {
    (0..RAMPS.len()).filter(|&which| frame.look.shows(which as u32)).collect()
}

fn ramp(which: usize, level: u8) -> Color {
    let ([low, middle, high], along) =
        (RAMPS[which].map(Color::rgb), 200 * i32::from(level) / i32::from(MAX_LEVEL));
    low.mixed(middle, along).mixed(high, along - 100)
}

/// Where several are on, their colours are blended, and their digits follow one another.
pub(super) fn draw_levels(frame: &Frame, scene: &mut Scene) {
    let shown = shown_levels(frame);
    if shown.is_empty() {
        return;
    }
    let ramps =
        [0, 1, 2].map(|which| -> [Color; 10] { core::array::from_fn(|it| ramp(which, it as u8)) });
    scene.items.push(frame.window.image(false, |at| {
        let tile = frame.tile(at);
        let colors = shown.iter().map(|&which| ramps[which][usize::from(tile.levels()[which])]);
        let blend = (1..).zip(colors).fold(INK, |blend, (nth, it)| blend.mixed(it, 100 / nth));
        blend.alpha(if tile.ground.is_open() { 225 } else { 0 })
    }));
    if frame.window.count() <= MOST_NUMBERED && frame.pixel <= part(5) {
        frame.window.each(|at| {
            let tile = frame.tile(at);
            if tile.ground.is_open() {
                let levels = shown.iter().map(|&which| tile.levels()[which]);
                let is_pale = levels.clone().map(usize::from).sum::<usize>() > 5 * shown.len();
                let digits = levels.map(|level| level.to_string()).collect::<Vec<_>>().join(" ");
                scene.text(
                    centre(at),
                    part(36),
                    &digits,
                    if is_pale { INK } else { WHITE }.alpha(170),
                );
            }
        });
    }
}

/// The colour that an overlay gives a gosper in place of its own.
#[inline]
pub(super) fn recolor(frame: &Frame, being: &Being) -> Option<Color> {
    let diet = |diet: Diet| Color::rgb(DIETS[diet as usize].1);
    match (frame.look.shows(DISEASE), being.sickness) {
        (true, Some(sickness)) => {
            Some(PLAGUE.mixed(WHITE, (100 - i32::from(sickness.strain.severity)) / 3))
        }
        _ if frame.look.shows(DIET) => Some(diet(being.intake.diet())),
        (is_on, _) => is_on.then_some(HEALTHY),
    }
}

/// A key to each overlay that is on, stacked up from the bottom of the picture's middle.
pub(super) fn draw_keys(frame: &Frame, scene: &mut Scene) {
    let (area, pixel) = (frame.area, frame.pixel);
    let mut middle = Vec2::new(area.centre().x, area.max.y - 20 * pixel);
    let mut row = |chips: &[(&str, Color, i32)]| {
        let width: i32 = chips.iter().map(|chip| chip.2).sum();
        scene.block(Rect::around(middle, Vec2::new(width / 2 + 3, 12) * pixel), 5 * pixel, INK);
        let mut left = middle.x - width / 2 * pixel;
        for &(text, color, width) in chips {
            let at = Vec2::new(left + width * pixel / 2, middle.y);
            scene.block(Rect::around(at, Vec2::new(width * pixel / 2, 9 * pixel)), 0, color);
            let is_pale =
                color.0.to_be_bytes()[..3].iter().map(|&it| u32::from(it)).sum::<u32>() > 390;
            scene.text(
                at + Vec2::new(0, pixel),
                12 * pixel,
                text,
                if is_pale { INK } else { WHITE },
            );
            left += width * pixel;
        }
        middle.y -= 27 * pixel;
    };
    if frame.look.shows(DISEASE) {
        row(&[("Healthy", HEALTHY, 68), ("Sick", PLAGUE, 68)]
            [usize::from(frame.look.shows(DIET))..]);
    }
    if frame.look.shows(DIET) {
        row(&DIETS.map(|(name, rgb)| (name, Color::rgb(rgb), 66)));
    }
    for which in shown_levels(frame).into_iter().rev() {
        let steps =
            (0..=MAX_LEVEL).map(|it| (&"0123456789"[it.into()..][..1], ramp(which, it), 18));
        row(&[(OVERLAYS[which].title, INK, 84)].into_iter().chain(steps).collect::<Vec<_>>());
    }
}

//! The backdrop: the water, the night sky, and the rock with what grows on it.

use tickreel_core::{
    Angle, Look, PX, Rect, Vec2,
    internal::{
        noise::{Noise, scatter},
        plane::{clipped, square_of},
    },
    scene::{Color, Item, Paint, Scene, Shape},
};

use super::{
    Frame,
    contour::contour,
    frame::{Strokes, polar},
    palette::Ink,
};
use crate::{
    Protozoa,
    pond::{TILE, Tile, centre_of, tile_of, tiles_in},
};

/// The most of the board that is worked out in detail, whatever a page asks for.
const BEYOND: i32 = 60 * TILE;

pub(crate) fn draw_backdrop(world: &Protozoa, look: &Look, scene: &mut Scene) {
    let frame = Frame::new(world, look);
    let most = world.pond.bounds().grown(BEYOND);
    let area = clipped(look.area, most);
    draw_water(&frame, scene);
    draw_sky(&frame, area, scene);
    draw_far_rock(&frame, area, scene);
    draw_brine(&frame, area, scene);
    draw_rock(&frame, area, scene);
}

/// Noise over the board, with bumps about `span` pixels apart and `height` pixels high.
fn bumps(key: u32, span: i32, layers: u32, height: i32) -> impl Fn(Vec2) -> i32 {
    move |at| Noise { key, span, layers }.at(at.x / PX, at.y / PX) * height * PX / 700
}

/// How far apart to read a field: `pixels` of the board, or more if those would not show.
fn step(frame: &Frame, pixels: i32) -> i32 {
    (pixels * PX).max((2 * frame.look.pixel).cast_unsigned().next_power_of_two().cast_signed())
}

/// One small image, stretched. That is softer than shapes with gradients, and quicker to paint.
fn draw_water(frame: &Frame, scene: &mut Scene) {
    let (pond, abyss, area) = (&frame.world.pond, frame.ink(Ink::Abyss), frame.look.area);
    // A thumbnail must show the shape of the caves at a glance.
    let water =
        frame.ink(Ink::Water).mixed(frame.tint(), if frame.is_thumbnail() { 34 } else { 11 });
    let (top, glow) = (pond.surface.unwrap_or(0), frame.tint().mixed(frame.light(), 60));
    let color = |at: Vec2| {
        let depth =
            ((at.y - top) / PX * 100 / ((pond.bounds().max.y - top) / PX).max(1)).clamp(0, 100);
        let shaft =
            Noise { key: 7, span: 120, layers: 2 }.at((at.x - at.y / 4) / PX, at.y / PX / 24);
        let moonlight = shaft.max(0) * (85 - depth).max(0) / 4200;
        water.mixed(abyss, depth * 35 / 100).mixed(glow, moonlight)
    };
    let step = 4 * step(frame, 4);
    let [first, last] = [area.min, area.max].map(|at| square_of(at, step));
    let (first, last) = (first - Vec2::new(1, 1), last + Vec2::new(2, 2));
    let all =
        (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| Vec2::new(x, y) * step));
    scene.items.push(Item::Image {
        rect: Rect { min: first * step, max: last * step },
        width: (last.x - first.x).cast_unsigned(),
        pixels: all.map(color).collect(),
        smooth: true,
    });
}

fn draw_sky(frame: &Frame, area: Rect, scene: &mut Scene) {
    let (pond, abyss) = (&frame.world.pond, frame.ink(Ink::Abyss));
    let Some(surface) = pond.surface.filter(|&surface| area.min.y < surface) else { return };
    let sky = Rect { min: frame.look.area.min, max: Vec2::new(frame.look.area.max.x, surface) };
    let dusk = abyss.mixed(frame.hue(23_000), 16);
    let (from, to) = (Vec2::new(0, surface - 8 * TILE), Vec2::new(0, surface));
    let night = Paint::Fade { from, to, start: abyss, end: dusk };
    scene.paint(Shape::Rect { rect: sky, radius: 0 }, night);
    let mut stars = [Strokes::default(), Strokes::default()];
    for tile in tiles_in(Rect { min: area.min, max: Vec2::new(area.max.x, surface - TILE) }) {
        let luck = scatter(tile.x, tile.y, 3);
        if luck.is_multiple_of(4) {
            stars[usize::from(luck.is_multiple_of(5))].dot(centre_of(tile) + jitter(luck, 18));
        }
    }
    stars[0].draw(&[(frame.light().alpha(80), frame.width(13))], scene);
    stars[1].draw(&[(frame.light().alpha(170), frame.width(20))], scene);
    let moon = Vec2::new(pond.start.x + 5 * TILE, (surface - 3 * TILE).max(surface / 2));
    scene.glow(moon, 110 * PX, frame.light().alpha(34));
    scene.disc(moon, 15 * PX, frame.light().mixed(dusk, 22));
}

/// An offset of up to so many pixels each way.
pub(super) fn jitter(luck: u32, most: i32) -> Vec2 {
    let part = |shift: u32| (i32::from((luck >> shift) as u8) - 128) * most * PX / 128;
    Vec2::new(part(8), part(16))
}

/// Hazy walls behind the real ones, for depth.
fn draw_far_rock(frame: &Frame, area: Rect, scene: &mut Scene) {
    let rock = &frame.world.pond.rock;
    for (key, reach, span) in [(1, 58, 170), (2, 26, 110)] {
        let bumps = bumps(key, span, 2, reach * 3 / 4);
        let field = |at| match rock.clearance(at) {
            inside @ ..0 => inside - PX,
            // It must fade out before the field stops telling distances apart.
            room => room - ((reach * PX + bumps(at)).clamp(0, 86 * PX)),
        };
        scene.fill(
            Shape::Line(contour(area, step(frame, 10), field)),
            frame.ink(Ink::Abyss).alpha(42),
        );
    }
}

fn draw_brine(frame: &Frame, area: Rect, scene: &mut Scene) {
    let tiles = &frame.world.pond.tiles;
    if !tiles_in(area.grown(TILE)).any(|tile| tiles.get(tile) == Tile::Brine) {
        return;
    }
    let (salt, bumps) = (frame.ink(Ink::Shell).mixed(frame.hue(25_600), 30), bumps(4, 70, 1, 9));
    // The distance to the nearest middle of brine, of those around a place.
    let distance = |at: Vec2| {
        let near = tiles_in(Rect::around(at, Vec2::new(TILE, TILE)));
        let brine = near.filter(|&tile| tiles.get(tile) == Tile::Brine);
        let gap =
            |tile| at - Rect::around(centre_of(tile), Vec2::new(TILE / 2, TILE / 2)).nearest(at);
        brine.map(|tile| gap(tile).length_squared()).min().map(|square| square.isqrt() as i32)
    };
    for reach in [8 * PX, 16 * PX, 24 * PX] {
        let field = |at| {
            distance(at).map_or(TILE, |it| it - (reach + bumps(at) * reach / (16 * PX)).max(PX))
        };
        scene.fill(Shape::Line(contour(area, step(frame, 10), field)), salt.alpha(15));
    }
}

fn draw_rock(frame: &Frame, area: Rect, scene: &mut Scene) {
    let (pond, abyss, tint) = (&frame.world.pond, frame.ink(Ink::Abyss), frame.tint());
    let stone = abyss.mixed(frame.ink(Ink::Water), 14).mixed(tint, 2);
    let rough = bumps(5, 46, 2, 4);
    let field = |at| match pond.rock.clearance(at) {
        far @ (..-3072 | 6144..) => far,
        near => near + rough(at),
    };
    let edge = contour(area, step(frame, 5), field);
    draw_weeds(frame, area, scene);
    // A wide stroke is slow to paint, so the sheen is a fill, of a coarser outline.
    for (alpha, reach) in [(7, 11 * PX), (12, 6 * PX)] {
        let sheen = contour(area, step(frame, 10), |at| field(at) - reach);
        scene.fill(Shape::Line(sheen), tint.alpha(alpha));
    }
    scene.fill(Shape::Line(edge.clone()), stone);
    scene.stroke(Shape::Line(edge), stone.mixed(tint, 34), frame.width(16));

    let is_rock = |tile| pond.rock.clearance(centre_of(tile)) < 0;
    let is_deep =
        |tile: Vec2| tiles_in(Rect::around(centre_of(tile), Vec2::new(TILE, TILE))).all(is_rock);
    let (mut pebbles, mut glints) = ([(); 3].map(|()| Strokes::default()), Strokes::default());
    for tile in tiles_in(area.grown(TILE)).filter(|_| frame.is_at_least(TILE, 8)) {
        let luck = scatter(tile.x, tile.y, 6);
        let at = centre_of(tile) + jitter(luck, 19);
        if pond.rock.clearance(at) > -11 * PX || (is_deep(tile_of(at)) && !luck.is_multiple_of(3)) {
            continue;
        } else if luck % 11 == 1 {
            glints.dot(at);
        } else {
            pebbles[(luck >> 24) as usize % 3]
                .add([at, at + polar(Angle((luck >> 13) as u16), 4 * PX)]);
        }
    }
    for (pebbles, width) in pebbles.iter().zip([3, 6, 10]) {
        pebbles.draw(&[(stone.mixed(tint, 5), width * PX)], scene);
    }
    glints.draw(&[(tint.alpha(16), 10 * PX), (tint.alpha(110), 2 * PX)], scene);
}

/// Tufts on the floors, and threads from the roofs. They are too fine to be taken for a wall.
fn draw_weeds(frame: &Frame, area: Rect, scene: &mut Scene) {
    let pond = &frame.world.pond;
    let (mut stems, mut buds) = (Strokes::default(), Strokes::default());
    for tile in tiles_in(area.grown(2 * TILE)).filter(|_| frame.is_at_least(TILE, 8)) {
        let luck = scatter(tile.x, tile.y, 8);
        let spot = centre_of(tile) + jitter(luck, 14);
        let room = pond.rock.clearance(spot);
        if !(0..26 * PX).contains(&room)
            || !luck.is_multiple_of(2)
            || pond.is_dry(spot - Vec2::new(0, TILE))
        {
            continue;
        }
        let out = pond.rock.away(spot, 100);
        let (root, is_hanging) = (spot - out.scaled(room + 4 * PX, 100), out.y > 0);
        for blade in 0..if out.y.abs() < 60 { 0 } else { 2 + (luck >> 28) % 3 } {
            let luck = scatter(blade.cast_signed(), luck.cast_signed(), 9);
            let (lean, length) = (jitter(luck, 3), (3 + luck % 7).cast_signed() * PX);
            let rise = if is_hanging { length * 2 / 3 } else { -length };
            let point = |n: i32| {
                let sway = polar(Angle((n * 9000) as u16) + Angle(luck as u16), n * PX * 2 / 3).x;
                root + Vec2::new(lean.y * 2 + lean.x * n / 2 + sway, rise * n)
            };
            stems.add((0..=7).map(point));
            if luck >> 29 < 3 {
                buds.dot(point(7));
            }
        }
    }
    let green: Color = frame.tint().mixed(frame.hue(12_500), 45);
    stems.draw(&[(green.alpha(44), frame.width(17))], scene);
    buds.draw(&[(green.alpha(18), 10 * PX), (green.alpha(120), 3 * PX)], scene);
}

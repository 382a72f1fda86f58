//! The floor and everything that is fixed to it.

use alloc::string::ToString;

use tickreel_core::{
    PX, Rect, Vec2,
    scene::{Paint, Scene, Shape},
};

use super::{bounds, palette, tenths};
use crate::{Deathmatch, Team, Zone};

pub(crate) fn draw_backdrop(game: &Deathmatch, scene: &mut Scene) {
    let map = &game.config.map;
    draw_floor(game, scene);
    for team in Team::BOTH {
        let pocket = Shape::Rect { rect: game.board.pocket(team).grown(-PX), radius: 8 * PX };
        scene.fill(pocket.clone(), palette::team(team).alpha(22));
        scene.stroke(pocket, palette::team(team).alpha(90), tenths(15));
    }

    for rect in map.glass.iter().copied().map(Rect::px) {
        scene.fill(block(rect), palette::GLASS.alpha(60));
        scene.stroke(block(rect.grown(-tenths(6))), palette::GLASS.alpha(190), tenths(12));
    }
    for rect in map.opaque() {
        let cast = rect.moved(Vec2::px(3, 4));
        let shadow = Rect { min: cast.min, max: bounds(game).nearest(cast.max) };
        scene.fill(block(shadow), palette::INK.alpha(110));
    }
    // All rims and then all tops, so that walls which join look like one.
    let walls = map.walls.iter().copied().map(Rect::px);
    walls.clone().for_each(|rect| scene.fill(block(rect.grown(PX)), palette::WALL_EDGE));
    walls.for_each(|rect| scene.fill(block(rect.grown(-tenths(3))), palette::WALL));
    for joint in joints(game) {
        scene.fill(block(joint), palette::WALL);
    }
    for rect in map.cover.iter().copied().map(Rect::px) {
        draw_crate(rect, scene);
    }
}

fn block(rect: Rect) -> Shape {
    Shape::Rect { rect, radius: 0 }
}

fn draw_floor(game: &Deathmatch, scene: &mut Scene) {
    let (size, centre) = (game.board.size, game.board.centre());
    let floor = block(Rect { min: Vec2::ZERO, max: size });
    let (inner, outer) = (palette::FLOOR_LIT, palette::FLOOR);
    scene.fill(block(bounds(game)), palette::FRAME);
    scene.paint(floor, Paint::Glow { centre, radius: centre.length(), inner, outer });

    // Each zone is five tiles by four, and its own edges are drawn stronger.
    let strength = |line: i32, per_zone: i32| if line % per_zone == 0 { 30 } else { 9 };
    for line in 1..Zone::COLUMNS * 5 {
        let (x, color) = (size.x * line / 25, palette::MARKING.alpha(strength(line, 5)));
        scene.line(Vec2::new(x, 0), Vec2::new(x, size.y), color, PX);
    }
    for line in 1..Zone::ROWS * 4 {
        let (y, color) = (size.y * line / 12, palette::MARKING.alpha(strength(line, 4)));
        scene.line(Vec2::new(0, y), Vec2::new(size.x, y), color, PX);
    }
    for zone in Zone::all() {
        let label =
            Shape::Text { centre: label_spot(game, zone), size: 16 * PX, text: zone.to_string() };
        scene.fill(label, palette::MARKING.alpha(95));
    }
}

/// Along the top of the zone from its left corner: the first place that no block covers.
fn label_spot(game: &Deathmatch, zone: Zone) -> Vec2 {
    let area = zone.area(game.board.size);
    let first = area.min + Vec2::px(18, 15);
    let spots =
        (0..4).flat_map(|down| (0..8).map(move |across| first + Vec2::px(across, down) * 24));
    let is_bare = |&at: &Vec2| !game.board.solid.touches(Rect::around(at, Vec2::px(14, 11)));
    spots.filter(|&at| area.contains(at)).find(is_bare).unwrap_or(first)
}

/// Patches over the rims where two walls meet.
fn joints(game: &Deathmatch) -> impl Iterator<Item = Rect> {
    let walls = &game.config.map.walls;
    let pairs = (0..walls.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    pairs.map(|pair| pair.map(|n| Rect::px(walls[n]))).filter(|[a, b]| a.touches(*b)).map(
        |[a, b]| {
            let shared = Rect { min: a.nearest(b.min), max: a.nearest(b.max) };
            let spread = |side: i32| if side == 0 { 2 * PX } else { -tenths(3) };
            let size = shared.size();
            Rect::around(shared.centre(), size / 2 + Vec2::new(spread(size.x), spread(size.y)))
        },
    )
}

fn draw_crate(rect: Rect, scene: &mut Scene) {
    scene.fill(Shape::Rect { rect, radius: 2 * PX }, palette::CRATE);
    scene.stroke(Shape::Rect { rect: rect.grown(-PX), radius: PX }, palette::CRATE_EDGE, 2 * PX);
    if rect.size().x.min(rect.size().y) > 8 * PX {
        let [a, b, c, d] = rect.grown(-3 * PX).corners();
        scene.line(a, c, palette::CRATE_EDGE.alpha(170), tenths(16));
        scene.line(b, d, palette::CRATE_EDGE.alpha(170), tenths(16));
    }
}

//! The floor and everything that is fixed to it.

use alloc::string::ToString;

use tickreel_core::{
    PX, Rect, Spectacle, Vec2,
    scene::{Color, Paint, Scene, Shape},
};

use super::{
    art,
    frame::Frame,
    labels::haloed,
    overlays::ZONES,
    palette::{INK, WHITE},
    tenths,
};
use crate::{Team, Zone, map::Area};

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (game, colors, map) = (frame.game, &frame.colors, &frame.game.config.map);
    draw_floor(frame, scene);
    for team in Team::BOTH {
        let (rect, color) = (game.board.pocket(team).grown(-PX), colors.team(team));
        scene.block(rect, 8 * PX, color.alpha(22));
        scene.stroke(Shape::Rect { rect, radius: 8 * PX }, color.alpha(90), tenths(15));
        scene.fill(
            art::sign(team, rect.centre(), rect.size().x.min(rect.size().y) / 5),
            color.alpha(40),
        );
    }
    for &area in &map.glass {
        let rect = Rect::px(area);
        scene.block(rect, 0, colors.glass.alpha(70));
        scene.stroke(Shape::Rect { rect, radius: 0 }, colors.glass.alpha(200), frame.dots(1));
    }
    for rect in map.opaque() {
        let cast = rect.moved(Vec2::px(3, 4));
        scene.block(
            Rect { min: cast.min, max: game.bounds().nearest(cast.max) },
            0,
            colors.fog.alpha(70),
        );
    }
    // All rims and then all tops, so that walls which join look like one.
    for (margin, color) in
        [(tenths(14), colors.wall.mixed(colors.text, 28)), (tenths(2), colors.wall)]
    {
        for &area in &map.walls {
            scene.block(Rect::px(area).grown(margin), 0, color);
        }
    }
    draw_joints(&map.walls, colors.wall, scene);
    for &area in &map.cover {
        draw_crate(frame, Rect::px(area), scene);
    }
    if frame.look.shows(ZONES) && !frame.is_tiny() {
        name_zones(frame, scene);
    }
}

fn draw_floor(frame: &Frame, scene: &mut Scene) {
    let (colors, size, centre) = (&frame.colors, frame.game.board.size, frame.game.board.centre());
    let floor = Shape::Rect { rect: Rect { min: Vec2::ZERO, max: size }, radius: 0 };
    let (inner, outer) = (colors.floor.mixed(WHITE, 4), colors.floor.mixed(INK, 3));
    scene.block(frame.game.bounds(), 0, colors.wall.mixed(colors.floor, 45));
    scene.paint(floor, Paint::Glow { centre, radius: centre.length(), inner, outer });

    // Each zone is five tiles by four, and its own edges can be drawn stronger.
    for (tiles, per_zone, step, across) in [
        (Zone::COLUMNS * 5, 5, Vec2::new(size.x, 0), Vec2::new(0, size.y)),
        (Zone::ROWS * 4, 4, Vec2::new(0, size.y), Vec2::new(size.x, 0)),
    ] {
        for line in 1..tiles {
            let is_edge = line % per_zone == 0 && frame.look.shows(ZONES);
            let (from, alpha) = (step.scaled(line, tiles), if is_edge { 48 } else { 9 });
            scene.line(from, from + across, colors.text.alpha(alpha), frame.dots(1).min(2 * PX));
        }
    }
}

/// Each name goes along the top of its zone from the left, in the first place that is bare.
fn name_zones(frame: &Frame, scene: &mut Scene) {
    let (board, size) = (&frame.game.board, frame.dots(7) + 7 * PX);
    let (half, color) =
        (Vec2::new(size * 3 / 4, size / 2), frame.colors.floor.mixed(frame.colors.text, 52));
    for zone in Zone::all() {
        let area = zone.area(board.size);
        let first = area.min + half + Vec2::px(6, 7);
        let mut spots = (0..32).map(|n| first + Vec2::px(n % 8, n / 8) * 24);
        let is_bare =
            |&at: &Vec2| area.contains(at + half) && !board.solid.touches(Rect::around(at, half));
        haloed(frame, spots.find(is_bare).unwrap_or(first), size, &zone.to_string(), color, scene);
    }
}

/// Patches over the hairline that a painter leaves where two walls meet.
fn draw_joints(walls: &[Area], color: Color, scene: &mut Scene) {
    for (n, &a) in walls.iter().enumerate() {
        for &b in &walls[..n] {
            let (a, b) = (Rect::px(a), Rect::px(b));
            if a.touches(b) {
                let shared = Rect { min: a.nearest(b.min), max: a.nearest(b.max) };
                let half = |side: i32| if side == 0 { 3 * PX } else { side / 2 };
                let size = shared.size();
                scene.block(
                    Rect::around(shared.centre(), Vec2::new(half(size.x), half(size.y))),
                    0,
                    color,
                );
            }
        }
    }
}

fn draw_crate(frame: &Frame, rect: Rect, scene: &mut Scene) {
    let edge = frame.colors.cover.mixed(frame.colors.text, 30);
    scene.block(rect, 2 * PX, frame.colors.cover);
    scene.stroke(Shape::Rect { rect: rect.grown(-PX), radius: PX }, edge, 2 * PX);
    if rect.size().x.min(rect.size().y) > 8 * PX {
        let [a, b, c, d] = rect.grown(-3 * PX).corners();
        scene.line(a, c, edge, tenths(16));
        scene.line(b, d, edge, tenths(16));
    }
}

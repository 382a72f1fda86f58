//! A cog, with its name, health and shout. It is drawn larger than its body, to stay legible.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, PX, Rect, Vec2,
    scene::{Scene, Shape},
};

use super::{palette, tenths};
use crate::{Alias, Deathmatch, Team, state::Shout};

fn radius(game: &Deathmatch) -> i32 {
    game.config.body.size * PX * 9 / 10
}

/// A toothed wheel that turns with the aim. RED's teeth are pointed and BLUE's square, so the
/// teams differ in more than colour.
fn wheel(team: Team, centre: Vec2, aim: Angle, radius: i32) -> Shape {
    let tooth: &[(i32, i32)] = match team {
        Team::Red => &[(0, 112), (22, 74)],
        Team::Blue => &[(-12, 76), (-9, 102), (9, 102), (12, 76)],
    };
    let point = |n: i32, (degrees, percent): (i32, i32)| {
        centre + (aim + Angle::degrees(45 * n + degrees)).times(radius * percent / 100)
    };
    Shape::Polygon((0..8).flat_map(|n| tooth.iter().map(move |&at| point(n, at))).collect())
}

pub(super) fn draw_body(game: &Deathmatch, alias: Alias, scene: &mut Scene) {
    let (cog, radius) = (game.cog(alias), radius(game));
    let (pos, aim) = (cog.pos, cog.aim.angle());
    let muzzle = pos + aim.times(radius * 17 / 10);
    let wheel = wheel(alias.team(), pos, aim, radius);

    scene.stroke(wheel.clone(), palette::INK, 3 * PX);
    scene.fill(wheel, palette::team(alias.team()));
    scene.line(pos, muzzle, palette::INK, tenths(58));
    scene.line(pos, muzzle, palette::WHITE, tenths(30));
    scene.fill(Shape::Circle { centre: pos, radius: radius * 46 / 100 }, palette::INK);
    let hub = Shape::Circle { centre: pos, radius: radius * 28 / 100 };
    scene.fill(hub, palette::team_light(alias.team()));

    if cog.windup > 0 {
        let windup = game.config.gun.windup_ticks;
        let charge = tenths(15 + (30 * (windup - cog.windup) / windup) as i32);
        scene.fill(Shape::Circle { centre: muzzle, radius: charge }, palette::FLASH);
    }
}

pub(super) fn draw_wreck(game: &Deathmatch, alias: Alias, scene: &mut Scene) {
    let (cog, radius) = (game.cog(alias), radius(game));
    let color = palette::team(alias.team());
    let wheel = wheel(alias.team(), cog.pos, cog.aim.angle(), radius);
    scene.fill(wheel.clone(), palette::INK.alpha(150));
    scene.stroke(wheel, color.alpha(110), PX);
    let [a, b, c, d] = Rect::around(cog.pos, Vec2::new(radius, radius) * 35 / 100).corners();
    scene.line(a, c, color.alpha(200), 2 * PX);
    scene.line(b, d, color.alpha(200), 2 * PX);
}

pub(super) fn draw_label(game: &Deathmatch, alias: Alias, scene: &mut Scene) {
    let (cog, radius, hits) = (game.cog(alias), radius(game), game.config.health.hits as i32);
    let centre = on_board(game, cog.pos - Vec2::new(0, radius + 12 * PX), Vec2::px(14, 0));
    let name = Shape::Text { centre, size: 13 * PX, text: alias.call_sign().into() };
    scene.stroke(name.clone(), palette::INK.alpha(200), 3 * PX);
    scene.fill(name, palette::team_light(alias.team()));

    let pips: Vec<Rect> = (0..hits)
        .map(|n| cog.pos + Vec2::new((2 * n + 1 - hits) * 4 * PX, radius + 6 * PX))
        .map(|at| Rect::around(at, Vec2::new(3 * PX, tenths(17))))
        .collect();
    for (n, &rect) in (1..).zip(&pips) {
        let color = if n <= cog.hp { palette::HEALTH } else { palette::MARKING.alpha(70) };
        scene.fill(Shape::Rect { rect: rect.grown(PX), radius: PX }, palette::INK.alpha(200));
        scene.fill(Shape::Rect { rect, radius: PX }, color);
    }
}

pub(super) fn draw_shout(game: &Deathmatch, alias: Alias, scene: &mut Scene) {
    let cog = game.cog(alias);
    // The bubble goes before a cog that died since could be back, and seem to shout from its spawn.
    let is_fresh =
        |shout: &&Shout| game.tick().since(shout.tick) < game.config.health.respawn_ticks;
    let Some(shout) = cog.shout.as_ref().filter(is_fresh) else { return };
    // The scene cannot measure text, so this allows for wide letters outside ASCII.
    let width: i32 = shout.text.chars().map(|c| if c.is_ascii() { 8 } else { 13 }).sum();
    let half = Vec2::px(width / 2 + 5, 10);
    let centre = on_board(game, cog.pos - Vec2::new(0, radius(game) + 33 * PX), half);
    let bubble = Shape::Rect { rect: Rect::around(centre, half), radius: 8 * PX };
    scene.fill(bubble, palette::team_light(alias.team()).alpha(235));
    scene.fill(Shape::Text { centre, size: 13 * PX, text: shout.text.clone() }, palette::INK);
}

/// The nearest centre that keeps something of this half size on the board.
fn on_board(game: &Deathmatch, centre: Vec2, half: Vec2) -> Vec2 {
    Rect { min: half, max: game.board.size - half }.nearest(centre)
}

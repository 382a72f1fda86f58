//! Names, health and shouts. They keep their size on the screen, and keep off each other.

use alloc::vec::Vec;

use tickreel_core::{
    PX, Rect, Vec2,
    scene::{Color, Scene, Shape},
};

use super::{art, cog::ghost, frame::Frame, palette::INK, palette::WHITE};
use crate::Alias;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    if frame.is_tiny() {
        return;
    }
    let (radius, mut named) = (frame.radius(), Vec::new());
    let mut space = Space { frame, taken: Vec::new() };
    for alias in Alias::ALL {
        if frame.game.cog(alias).is_alive() && frame.shows(alias) {
            let pos = frame.pose(alias).pos;
            draw_health(frame, alias, pos + Vec2::new(0, radius * 5 / 4 + frame.dots(4)), scene);
            space.taken.push(Rect::around(pos, Vec2::new(radius, radius)));
            named.push((alias, pos, 255));
        } else if let Some((at, alpha)) = ghost(frame, alias) {
            named.push((alias, at, alpha));
        }
    }
    for (alias, pos, alpha) in named {
        // On a phone a whole call sign would be as wide as a room.
        let is_short = frame.look.pixel > 2 * PX + PX / 2;
        let name = if is_short { alias.letter() } else { alias.call_sign() };
        let size = frame.dots(if frame.look.pixel > PX * 4 / 3 { 11 } else { 13 });
        let centre = space.claim(pos, half_size(name, size)).centre();
        let color = frame.colors.strong(frame.colors.team(alias.team()));
        haloed(frame, centre, size, name, color.alpha(alpha), scene);
    }
    for alias in Alias::ALL {
        draw_shout(alias, &mut space, scene);
    }
}

/// Text that stays legible over cones and walls.
pub(super) fn haloed(
    frame: &Frame,
    centre: Vec2,
    size: i32,
    text: &str,
    color: Color,
    scene: &mut Scene,
) {
    let shape = Shape::Text { centre, size, text: text.into() };
    scene.stroke(shape.clone(), frame.colors.floor.alpha(color.0 as u8 / 8 * 7), size / 4);
    scene.fill(shape, color);
}

fn draw_health(frame: &Frame, alias: Alias, centre: Vec2, scene: &mut Scene) {
    let (hits, colors) = (frame.game.config.health.hits as i32, &frame.colors);
    let half = frame.radius() * 23 / 100;
    for n in 0..hits {
        let pip =
            art::sign(alias.team(), centre + Vec2::new((2 * n + 1 - hits) * half * 4 / 3, 0), half);
        let has_it = n < frame.game.cog(alias).hp as i32;
        scene.stroke(pip.clone(), colors.floor, half);
        scene.fill(pip, if has_it { colors.health } else { colors.text.alpha(50) });
    }
}

fn draw_shout(alias: Alias, space: &mut Space, scene: &mut Scene) {
    let (frame, game) = (space.frame, space.frame.game);
    let Some(shout) = &game.cog(alias).shout else { return };
    if frame.followed.is_some_and(|followed| !followed.heard(game, alias)) {
        return;
    }
    let color = frame.colors.team(alias.team());
    let at = if frame.is_friend(alias) {
        // The bubble goes before a cog that died since could be back, and seem to shout from there.
        if game.tick().since(shout.tick) >= game.config.health.respawn_ticks {
            return;
        }
        frame.pose(alias).pos
    } else {
        // An enemy's voice gives only a rough place, and no name.
        let at = Vec2::pixel_centre(shout.rough_place(&game.config));
        for third in 1..=3 {
            let radius = game.config.talk.shout_blur * PX * third / 4;
            scene.ring(at, radius, color.alpha(230 - 55 * third as u8), frame.dots(1));
        }
        at
    };
    let size = frame.dots(12);
    let rect = space.claim(at, half_size(&shout.text, size) + Vec2::new(size / 2, size / 4));
    let bubble = Shape::Rect { rect, radius: size * 2 / 3 };
    art::outlined(bubble, color.mixed(WHITE, 72), frame.dots(1), scene);
    scene.text(rect.centre(), size, &shout.text, INK);
}

/// The scene cannot measure text, so this allows for wide letters.
fn half_size(text: &str, size: i32) -> Vec2 {
    let half_width = |c| match c {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{400}'.. => 55,
        'A'..='Z' => 39,
        _ => 32,
    };
    let width: i32 = text.chars().map(half_width).sum();
    Vec2::new(size * width / 100, size * 55 / 100)
}

/// What is already covered by a body or a label.
struct Space<'a> {
    frame: &'a Frame<'a>,
    taken: Vec<Rect>,
}

impl Space<'_> {
    /// The first free place beside a cog, or else the one above it.
    fn claim(&mut self, pos: Vec2, half: Vec2) -> Rect {
        let (radius, dot) = (self.frame.radius() * 5 / 4, self.frame.dots(1));
        let (aside, above) = (radius + half.x + 2 * dot, radius + half.y + dot);
        let offsets =
            [(0, -above), (0, -above - 15 * dot), (aside, 0), (-aside, 0), (0, above + 9 * dot)];
        let inside = Rect { min: half, max: self.frame.game.board.size - half };
        let place = |(x, y)| Rect::around(inside.nearest(pos + Vec2::new(x, y)), half);
        let is_free = |rect: &Rect| !self.taken.iter().any(|other| other.touches(*rect));
        let rect = offsets.into_iter().map(place).find(is_free).unwrap_or(place(offsets[0]));
        self.taken.push(rect);
        rect
    }
}

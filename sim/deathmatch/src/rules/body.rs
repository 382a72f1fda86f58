//! Walking, sliding along walls and bumping into other cogs.

use tickreel_core::{PX, Rect, Vec2};

use crate::{Cog, Deathmatch, SEATS, config::Body, map::Blocks};

/// The two axes as unit vectors. Each is resolved on its own, which is what makes a body slide.
const AXES: [Vec2; 2] = [Vec2::new(1, 0), Vec2::new(0, 1)];

impl Deathmatch {
    pub(crate) fn move_cogs(&mut self) {
        let (body, obstacles) = (self.config.body, &self.board.obstacles);
        let cogs = &mut self.state.cogs;
        let mut steps = [Vec2::ZERO; SEATS];
        for (cog, step) in cogs.iter_mut().zip(&mut steps).filter(|(cog, _)| cog.is_alive()) {
            let slip = corner_slip(cog, body, obstacles);
            let (x, y) = cog.buttons.push();
            cog.velocity =
                Vec2::new(speed(cog.velocity.x, x, body), speed(cog.velocity.y, y, body));
            *step = cog.velocity + slip;
        }

        let crowded = crowded(cogs, body);
        for (seat, cog) in cogs.iter_mut().enumerate() {
            // Most steps are nowhere near anything.
            let swept = Rect::spanning(cog.pos, cog.pos + steps[seat]);
            if crowded & 1 << seat == 0 && !obstacles.touches(swept) {
                cog.pos += core::mem::take(&mut steps[seat]);
            }
        }
        if steps != [Vec2::ZERO; SEATS] {
            for axis in AXES {
                move_along(axis, &steps, cogs, body, obstacles);
            }
        }
    }
}

fn speed(speed: i32, push: i32, body: Body) -> i32 {
    if push == 0 {
        speed * body.friction / 256
    } else {
        (speed + push * body.acceleration).clamp(-body.top_speed, body.top_speed)
    }
}

/// A bit for each cog that could reach another during this tick.
fn crowded(cogs: &[Cog; SEATS], body: Body) -> u8 {
    let reach = body.size * PX + 2 * (body.top_speed + PX);
    let mut crowded = 0;
    for a in 1..SEATS {
        for b in 0..a {
            if (cogs[a].pos - cogs[b].pos).extent() < reach {
                crowded |= 1 << a | 1 << b;
            }
        }
    }
    crowded
}

/// Moves every cog at once: each is checked against both where the others are and where they are
/// going, so the result does not depend on the order of the seats.
fn move_along(
    axis: Vec2,
    steps: &[Vec2; SEATS],
    cogs: &mut [Cog; SEATS],
    body: Body,
    obstacles: &Blocks,
) {
    let along = |v: Vec2| Vec2::new(v.x * axis.x, v.y * axis.y);
    let from = cogs.each_ref().map(|cog| cog.pos);
    let alive = cogs.each_ref().map(Cog::is_alive);
    let to: [Vec2; SEATS] = core::array::from_fn(|seat| match along(steps[seat]) {
        Vec2::ZERO => from[seat],
        step => obstacles.slide(from[seat], step),
    });

    for (seat, cog) in cogs.iter_mut().enumerate() {
        let step = along(steps[seat]);
        if step == Vec2::ZERO {
            continue;
        }
        let overlaps = |other: Vec2| (to[seat] - other).extent() < body.size * PX;
        let bumps = (0..SEATS).any(|other| {
            alive[other]
                && (overlaps(from[other]) || overlaps(to[other]))
                && step.dot(from[other] - from[seat]) > 0
        });
        if !bumps {
            cog.pos = to[seat];
        }
        if cog.pos != from[seat] + step {
            cog.velocity = cog.velocity - along(cog.velocity);
        }
    }
}

/// A sideways nudge for a cog that has walked straight into the last few pixels of a block.
fn corner_slip(cog: &Cog, body: Body, obstacles: &Blocks) -> Vec2 {
    let (x, y) = cog.buttons.push();
    let ahead = Vec2::new(x, y);
    if ahead.length_squared() != 1 || cog.velocity.dot(ahead) != 0 {
        return Vec2::ZERO;
    }
    let probe = cog.pos + ahead;
    let Some(block) = obstacles.at(probe) else { return Vec2::ZERO };
    let ways_round = if y == 0 {
        [block.min.y - 1, block.max.y + 1].map(|y| Vec2::new(0, y - probe.y))
    } else {
        [block.min.x - 1, block.max.x + 1].map(|x| Vec2::new(x - probe.x, 0))
    };
    let is_open =
        |way: &Vec2| way.extent() <= body.corner_slide * PX && obstacles.at(probe + *way).is_none();
    let way = ways_round.into_iter().find(is_open).unwrap_or_default();
    Rect::default().grown(PX).nearest(way)
}

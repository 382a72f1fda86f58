//! What the spectator has picked: a gosper with its senses and its intent, or a tile.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Brads, Rect, Vec2,
    scene::{Color, LIFT, Scene, Shape},
};

use super::{
    Frame,
    palette::{INK, Tone, WHITE},
    window::part,
};
use crate::{
    being::Action,
    grid::{SIDE, centre},
    mind::Onlooker,
    senses::{FARTHEST, Sense},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Gosper(u32),
    Tile([i32; 2]),
    Lineage(u32),
    /// Where the hero is about to face. In Rogue, a person can turn while time stands still.
    Aim(Brads),
}

impl Mark {
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.split(' ').take(4).collect::<Vec<_>>()[..] {
            ["gosper", id] => id.parse().ok().map(Self::Gosper),
            ["tile", x, y] => Some(Self::Tile([x.parse().ok()?, y.parse().ok()?])),
            ["lineage", id] => id.parse().ok().map(Self::Lineage),
            ["aim", brads] => brads.parse().ok().map(Brads).map(Self::Aim),
            _ => None,
        }
    }
}

/// The tiles that each sense covers. These go under the gospers.
pub(super) fn draw_senses(frame: &Frame, slot: usize, scene: &mut Scene) {
    let (world, pixel) = (frame.world, frame.pixel);
    let (home, senses) = (world.grid.xy(world.beings[slot].place), world.senses(slot));
    // Fields often share a border, so each is drawn a little inside the last.
    let fields = [
        (Sense::Hearing, 0, 22),
        (Sense::Smell, 2, 26),
        (Sense::Sight, 4, 64),
        (Sense::Touch, 0, 30),
    ];
    for (sense, inset, wash) in fields {
        let covers = |offset: Vec2| {
            let is_near = offset.extent() <= 1;
            match sense {
                Sense::Touch => is_near,
                // Without the tiles that are touch's, a circle would have a hole.
                Sense::Hearing | Sense::Smell if is_near => true,
                _ => senses.covers(sense, [offset.x, offset.y]),
            }
        };
        let (mut area, mut border) = (Vec::new(), Vec::new());
        let span = || -FARTHEST..=FARTHEST;
        for offset in
            span().flat_map(|y| span().map(move |x| Vec2::new(x, y))).filter(|&it| covers(it))
        {
            let middle = centre(home) + offset * SIDE;
            area.extend(
                Rect::around(middle, Vec2::new(SIDE, SIDE) / 2).corners().into_iter().chain([LIFT]),
            );
            for out in [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|[x, y]| Vec2::new(x, y)) {
                if !covers(offset + out) {
                    let inset = (inset * pixel).min(part(inset * 3));
                    let side = middle + out * (SIDE / 2 - inset);
                    let end = |along: Vec2| match (
                        sense,
                        covers(offset + along),
                        covers(offset + along + out),
                    ) {
                        (Sense::Smell, ..) => side + along * part(22),
                        (_, false, _) => side + along * (SIDE / 2 - inset),
                        (_, true, false) => side + along * (SIDE / 2),
                        (_, true, true) => side + along * (SIDE / 2 + inset),
                    };
                    border.extend([end(out.left()), end(-out.left()), LIFT]);
                }
            }
        }
        let color = frame.tone(tone(sense));
        scene.fill(Shape::Line(area), color.alpha(wash));
        outlined(Shape::Line(border), color, frame.ink() + pixel / 2, pixel, scene);
    }
}

/// A badge on each thing that it perceives, and an arrow for what it is doing.
pub(super) fn draw_mind(frame: &Frame, slot: usize, scene: &mut Scene) {
    struct Percepts(Vec<(Sense, [i32; 2])>);
    impl Onlooker for Percepts {
        fn percept(&mut self, sense: Sense, offset: [i32; 2], _appeal: i32) {
            self.0.push((sense, offset));
        }
    }

    let (world, pixel, being) = (frame.world, frame.pixel, &frame.world.beings[slot]);
    let mut percepts = Percepts(Vec::new());
    world.decide(slot, &mut percepts);
    for (sense, offset) in percepts.0 {
        if let Some(other) = world.grid.cell(world.grid.offset(being.place, offset)).occupant() {
            // It is a diamond, since a disc would be taken for a bud.
            let middle = frame.position(other) + Vec2::new(part(32), -part(32));
            for (size, color) in
                [(part(17) + 2 * frame.ink(), INK), (part(17) + pixel / 2, frame.tone(tone(sense)))]
            {
                let corners = [[1, 0], [0, 1], [-1, 0], [0, -1]]
                    .map(|[x, y]| middle + Vec2::new(x, y) * size);
                scene.fill(Shape::Polygon(corners.into()), color);
            }
        }
    }
    if being.task.action != Action::Rest {
        let [right, down] = being.facing.step();
        let way = Vec2::new(right, down) * if being.facing.is_diagonal() { 71 } else { 100 };
        let (from, unit) = (frame.position(slot), SIDE.max(14 * pixel));
        let along = |percent: i32, aside: i32| {
            from + (way * percent + way.left() * aside) / 100 * unit / 100
        };
        let arrow =
            vec![along(78, 0), along(145, 0), LIFT, along(118, 24), along(145, 0), along(118, -24)];
        outlined(
            Shape::Line(arrow),
            frame.tone(Tone::Intent),
            2 * frame.ink() + pixel / 2,
            pixel,
            scene,
        );
    }
}

/// Corners around what is picked, large enough to find from any distance.
pub(super) fn draw_brackets(
    frame: &Frame,
    middle: Vec2,
    half: i32,
    color: Color,
    scene: &mut Scene,
) {
    let (pixel, half) = (frame.pixel, half.max(8 * frame.pixel));
    let corner = |[x, y]: [i32; 2]| {
        let [beside, corner, below] =
            [[1, 2], [2, 2], [2, 1]].map(|[a, b]| middle + Vec2::new(a * x, b * y) * half / 2);
        [beside, corner, below, LIFT]
    };
    let path = [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(corner).concat();
    outlined(Shape::Line(path), color, 2 * pixel, pixel, scene);
}

pub(super) fn draw_pick(frame: &Frame, slot: Option<usize>, scene: &mut Scene) {
    match (frame.mark, slot) {
        (_, Some(slot)) => draw_brackets(frame, frame.position(slot), part(58), WHITE, scene),
        (Some(Mark::Tile(at)), _) if frame.world.grid.place(at).is_some() => {
            draw_brackets(frame, centre(at), SIDE / 2, WHITE, scene);
        }
        _ => {}
    }
}

/// A stroke with a dark edge, so that it shows on snow as well as in a cave.
pub(super) fn outlined(shape: Shape, color: Color, width: i32, pixel: i32, scene: &mut Scene) {
    scene.stroke(shape.clone(), INK.alpha((color.0 & 255) as u8 / 2), width + 2 * pixel);
    scene.stroke(shape, color, width);
}

pub(super) fn tone(sense: Sense) -> Tone {
    match sense {
        Sense::Sight => Tone::Sight,
        Sense::Hearing => Tone::Hearing,
        Sense::Smell => Tone::Smell,
        Sense::Touch => Tone::Touch,
    }
}

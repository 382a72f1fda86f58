//! A genome as a graph of labelled genes. The lab's buttons are laid out by this too.

use alloc::{vec, vec::Vec};

use tickreel_core::scene::Color;

use super::pen::{INK, Pen};
use crate::{
    Named,
    genome::{Genome, Label, Place, Slot},
};

/// A gene's chip, or the seed's. `x` is in half chips from the left, and `y` in rows from the top.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) place: Place,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// The size of a column and of a row, in pixels.
const CELL: (i32, i32) = (31, 34);

/// The same in every theme, under dark text.
const fn label_color(label: Label) -> Color {
    Color::rgb([0xa9dc86, 0xdcb98c, 0xffe07a, 0xff9f8f, 0xb9c6d6, 0xd9b3f5][label as usize])
}

/// The seed comes first. Whatever grows in front of a gene is to its right.
pub(crate) fn layout(genome: &Genome) -> Vec<Node> {
    let mut nodes = branch(genome, Place::SEED);
    let under = Place::SEED.child(Slot::Under).filter(|&place| genome.at(place).is_some());
    nodes.extend(
        under.into_iter().flat_map(|place| branch(genome, place)).map(|it| Node { y: -it.y, ..it }),
    );
    let corner = nodes.iter().fold((0, 0), |(x, y), node| (x.min(node.x), y.min(node.y)));
    nodes.into_iter().map(|it| Node { x: it.x - corner.0, y: it.y - corner.1, ..it }).collect()
}

/// With its first gene at `x` 0. Each side branch comes as near as it can without touching.
fn branch(genome: &Genome, place: Place) -> Vec<Node> {
    let mut nodes = vec![Node { place, x: 0, y: -(place.depth() as i32) }];
    for (slot, side) in [(Slot::Top, 0), (Slot::Front, 1), (Slot::Back, -1)] {
        let Some(child) = place.child(slot).filter(|&child| genome.at(child).is_some()) else {
            continue;
        };
        let limb = branch(genome, child);
        let clashes = limb.iter().flat_map(|new| {
            nodes.iter().filter(|old| old.y == new.y).map(|old| side * (old.x - new.x) + 2)
        });
        let shift = side * clashes.fold(2, i32::max);
        nodes.extend(limb.into_iter().map(|it| Node { x: it.x + shift, ..it }));
    }
    nodes
}

/// Fitted into a box about the pen's origin. A gene that `before` lacks is ringed.
pub(super) fn draw(
    pen: Pen,
    genome: &Genome,
    room: (i32, i32),
    before: Option<&Genome>,
    line: Color,
) {
    let nodes = layout(genome);
    let (columns, rows) = nodes.iter().fold((0, 0), |(x, y), node| (node.x.max(x), node.y.max(y)));
    let size = (CELL.0 * (columns + 2), CELL.1 * (rows + 1));
    let pen = pen.scaled((100 * room.0 / size.0).min(100 * room.1 / size.1).min(125));
    let point =
        |node: &Node| (CELL.0 * (2 * node.x - columns) / 2, CELL.1 * (2 * node.y - rows) / 2);
    let edge = |node: &Node| {
        Some([point(nodes.iter().find(|it| it.place == node.place.parent())?), point(node)])
    };
    pen.lines(&nodes[1..].iter().filter_map(edge).collect::<Vec<_>>(), 2, line);
    for node in &nodes {
        let (chip, kind) = (pen.at(point(node).0, point(node).1), genome.at(node.place));
        if before.is_some_and(|before| before.at(node.place) != kind) {
            chip.block([-32, -14, 64, 28], 14, INK);
        }
        chip.block(
            [-29, -11, 58, 22],
            11,
            kind.map_or(Color::rgb(0xe8dcc0), |kind| label_color(kind.label())),
        );
        chip.text(0, 0, 12, kind.map_or("seed", Named::name), INK);
    }
}

//! The lab as a spectator sees it: the tray and the zombies to come, or else the latest breeding.

use alloc::format;

use tickreel_core::scene::Color;

use super::{
    LANE, LEFT, SIZE, TOP,
    figure::{Figure, Pose},
    graph,
    pen::{INK, Pen, WHITE, swing},
    zombie::{self, Gait},
};
use crate::{
    Garden, Traits,
    commentary::{counted, offspring},
    genome::Genome,
    lab::{Deed, Specimen},
    name_of,
};

const PAPER: Color = Color::rgb(0xfbf5e4);
const PENCIL: Color = Color::rgb(0x6f6a58);

/// The tray on the left of the lawn, and one of each kind of zombie on the right.
pub(super) fn draw_muster(pen: Pen, garden: &Garden, figures: &[Figure], phase: i32) {
    let label = |pen: Pen, words: &str| {
        let half = 12 + 9 * words.len() as i32 / 2;
        pen.block([-half, 14, 2 * half, 24], 12, INK.alpha(175));
        pen.text(0, 26, 15, words, WHITE);
    };
    let spot = |place: usize, count: usize, columns: usize, left: i32, pitch: i32| {
        let rows = count.div_ceil(columns) as i32;
        let (column, row) = ((place % columns) as i32, (place / columns) as i32);
        pen.at(left + pitch * column, TOP + 5 * LANE * (2 * row + 1) / (2 * rows) + 36)
    };
    for (place, (figure, packet)) in figures.iter().zip(garden.packets.iter()).enumerate() {
        let pen =
            spot(place, figures.len(), if figures.len() > 3 { 2 } else { 1 }, LEFT + 110, 220);
        figure.draw(
            pen.scaled(115),
            Pose { sway: swing(phase + 60 * place as i32, 9), ..Pose::default() },
        );
        label(pen.at(0, 8), &name_of(&packet.genome));
    }
    let census = garden.config.level.census();
    let columns = census.len().div_ceil(3).min(3);
    for (place, &(foe, count)) in census.iter().enumerate() {
        let pen = spot(place, census.len(), columns, LEFT + 1000 - 150 * columns as i32, 150);
        zombie::draw(
            pen.scaled(if census.len() > 9 { 76 } else { 100 }).flipped(true),
            foe,
            Gait::STANDING,
        );
        label(pen, &counted(count, foe));
    }
}

/// `age` is in ticks.
pub(super) fn draw_deed(pen: Pen, garden: &Garden, deed: &Deed, age: i32) {
    let pen = pen.at(SIZE.0 / 2, SIZE.1 / 2);
    // With one row of plants, the sheet is shorter.
    let half = if deed.inputs.len() > 1 { 300 } else { 186 };
    pen.block([-536, -half - 6, 1072, 2 * half + 12], 26, INK.alpha(120));
    pen.block([-530, -half, 1060, 2 * half], 22, PAPER);
    let title = match deed.tool {
        Some(tool) if !deed.outputs.is_empty() => tool.title(),
        _ => deed.outputs.first().map_or("From the shop".into(), |plant| plant.origin.title()),
    };
    pen.text(0, 38 - half, 32, &format!("{title} for {}", deed.cost), INK);
    pen.text(0, 70 - half, 17, &format!("{} left", garden.nursery.purse()), PENCIL);
    if let (Some(tool), []) = (deed.tool, &deed.outputs[..]) {
        pen.text(0, 0, 54, &tool.title(), INK);
        return pen.text(0, 60, 20, tool.about(), PENCIL);
    }

    let row = |place: usize, count: usize| if count == 1 { 40 } else { 246 * place as i32 - 86 };
    for (place, parent) in deed.inputs.iter().enumerate() {
        draw_card(pen.at(-280, row(place, deed.inputs.len())), garden, parent, None);
    }
    if !deed.inputs.is_empty() {
        pen.at(0, 30)
            .patch(&[(-26, -9), (4, -9), (4, -24), (30, 0), (4, 24), (4, 9), (-26, 9)], PENCIL);
    }
    let count = offspring(deed).count();
    for (place, child) in offspring(deed).enumerate() {
        let pen = pen.at(if deed.inputs.is_empty() { 0 } else { 280 }, row(place, count));
        let before = deed.inputs.get(place).map(|parent| &parent.genome);
        draw_card(pen.scaled((70 + 6 * age).min(100)), garden, child, before);
    }
}

fn draw_card(pen: Pen, garden: &Garden, specimen: &Specimen, before: Option<&Genome>) {
    let genome = &specimen.genome;
    pen.block([-232, -118, 464, 236], 16, Color::rgb(0xe4efc8));
    Figure::new(genome).draw(pen.at(-146, 52).scaled(136), Pose::default());
    graph::draw(pen.at(78, -14), genome, (286, 186), before, PENCIL);
    pen.text(
        0,
        99,
        19,
        &format!("{specimen} · {} sun", Traits::of(genome, &garden.config).cost),
        INK,
    );
}

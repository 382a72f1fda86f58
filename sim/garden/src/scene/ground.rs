//! What never moves: the sky, the fence, the house, the lawn and the street.

use alloc::vec::Vec;

use tickreel_core::{PX, Rect, internal::noise::scatter, scene::Color};

use super::{
    LANE, LEFT, SIZE, TOP,
    pen::{Pen, WHITE, shade},
};
use crate::{
    Level, Tile,
    lawn::{COLUMNS, LANES},
    level::Sky,
};

const WIDTH: i32 = 100 * COLUMNS as i32;
const DEPTH: i32 = LANE * LANES as i32;

/// All of `area` is filled, even where it reaches past the board.
pub(super) fn draw(pen: Pen, level: &Level, area: Rect) {
    let [x, y, width, height] = area.grown(2 * PX).pixels();
    let (left, right) = (x.clamp(-4000, 0), (x + width).clamp(SIZE.0, 5000));
    let (top, bottom) = (y.clamp(-4000, 0), (y + height).clamp(SIZE.1, 5000));
    sky(pen, level.sky, [left, top, right]);
    let pen = match level.sky {
        Sky::Day => pen,
        Sky::Dusk => pen.tinted(Color::rgb(0xa8603c), 24),
        Sky::Night => pen.tinted(Color::rgb(0x1c2c66), 52),
    };
    let across = right - left;
    pen.block([left, TOP - 14, across, bottom - TOP + 14], 0, Color::rgb(0x7fae55));
    fence(pen, left, right);
    street(pen, right, bottom);
    Tile::all().for_each(|tile| turf(pen, level, tile));
    house(pen, left, bottom, level.sky);
    for x in (LEFT..LEFT + WIDTH + 20).step_by(44) {
        let luck = scatter(x, 0, 7) as i32 & 0xffff;
        pen.at(x, TOP + DEPTH + 22 + luck % 6).star(7, [33, 25], true, Color::rgb(0x4c8f43));
        pen.dot(
            x - 9 + luck % 17,
            TOP + DEPTH + 10,
            3,
            Color::rgb([0xffffff, 0xffd9e6, 0xffe680][luck as usize % 3]),
        );
    }
}

fn sky(pen: Pen, sky: Sky, [left, top, right]: [i32; 3]) {
    let colors = [[0x7cc4f0, 0xd9f1fb], [0x5d5aa0, 0xffb27a], [0x0d1330, 0x2b3670]][sky as usize]
        .map(Color::rgb);
    pen.block([left, top, right - left, 1 - top], 0, colors[0]);
    pen.gradient([left, 0, right - left, TOP], colors);
    for x in (left.div_euclid(30)..right / 30).map(|step| step * 30) {
        let luck = scatter(x, 0, 3) as i32 & 0xffff;
        if sky == Sky::Night {
            pen.at(x + luck % 29, 4 + luck / 32 % 44).scaled(70 + luck % 70).dot(0, 0, 1, WHITE);
        } else if luck % 9 == 0 {
            let cloud = pen.at(x, 16 + luck / 16 % 22);
            cloud.lines(
                &[[(-26, 5), (26, 5)], [(-8, -3), (8, -3)]],
                16,
                WHITE.mixed(colors[1], 35),
            );
        }
    }
    if sky == Sky::Night {
        pen.at(330, 26).glow(50, Color::rgb(0xfdf6c8).alpha(90));
        pen.dot(330, 26, 15, Color::rgb(0xfdf6c8));
    }
}

fn fence(pen: Pen, left: i32, right: i32) {
    let wood = Color::rgb(0xf1e6cf);
    pen.lines(
        &[[(left, TOP - 34), (right, TOP - 34)], [(left, TOP - 14), (right, TOP - 14)]],
        6,
        shade(wood, 22),
    );
    for x in (left.div_euclid(26)..=right / 26).map(|step| step * 26) {
        let tip = TOP - 50 - (scatter(x, 0, 1) % 4) as i32;
        pen.shard(
            &[(x - 8, TOP - 3), (x - 8, tip + 8), (x, tip), (x + 8, tip + 8), (x + 8, TOP - 3)],
            wood,
        );
    }
}

fn street(pen: Pen, right: i32, bottom: i32) {
    let (kerb, stone) = (LEFT + WIDTH + 12, Color::rgb(0xc9c6bd));
    pen.block([kerb, TOP, 62, bottom - TOP], 0, stone);
    let joints: Vec<_> = (TOP..bottom).step_by(54).map(|y| [(kerb, y), (kerb + 62, y)]).collect();
    pen.lines(&joints, 1, shade(stone, 25));
    pen.block([kerb + 62, TOP, right - kerb - 62, bottom - TOP], 0, Color::rgb(0x6d707a));
    pen.line(&[(kerb + 62, TOP + 2), (kerb + 62, bottom)], 4, shade(stone, 18));
}

fn turf(pen: Pen, level: &Level, tile: Tile) {
    let (column, lane) = (i32::from(tile.column), i32::from(tile.lane));
    let pen = pen.at(LEFT + 100 * column, TOP + LANE * lane);
    let is_lawn = level.lanes().contains(&tile.lane);
    let shades = if is_lawn { [0xb4dc7c, 0xa5d26e, 0xbde287, 0xadd876] } else { [0x9b7850; 4] };
    let color = Color::rgb(shades[(column % 2 + lane % 2 * 2) as usize ^ (lane % 2) as usize]);
    pen.block([0, 0, 101, LANE + 1], 0, color);
    let tufts = [0, 1, 2].map(|key| {
        let luck = scatter(column, lane, key) as i32 & 0xffff;
        let (x, y) = (10 + luck % 80, 14 + luck / 128 % 84);
        if is_lawn {
            [(x - 3, y - 5), (x, y), (x + 3, y - 6)]
        } else {
            [(x - 8, y), (x, y - 1), (x + 8, y)]
        }
    });
    pen.lines(&tufts, 2, shade(color, 13));
    if is_lawn && !level.is_fertile(tile) {
        let stone = Color::rgb(0xb4b2ac);
        pen.blob(&[(12, 96), (16, 62), (44, 44), (82, 56), (92, 96)], stone);
        pen.line(&[(30, 66), (44, 57), (60, 58)], 4, stone.mixed(WHITE, 45));
    }
}

fn house(pen: Pen, left: i32, bottom: i32, sky: Sky) {
    let (paving, brick) = (Color::rgb(0xe3d2b0), Color::rgb(0xc06a4e));
    pen.block([left, TOP, LEFT - left - 4, bottom - TOP], 0, paving);
    let joints: Vec<_> = (TOP..bottom).step_by(36).map(|y| [(26, y), (LEFT - 5, y)]).collect();
    pen.lines(&joints, 1, shade(paving, 15));
    pen.block([left, 36, 26 - left, bottom - 36], 0, brick);
    let courses: Vec<_> = (50..bottom).step_by(18).map(|y| [(left, y), (25, y)]).collect();
    pen.lines(&courses, 1, shade(brick, 28));
    pen.shard(&[(left - 9, 52), (left - 9, -30), (-20, -30), (46, 52)], Color::rgb(0x6b5a70));
    let glass = Color::rgb(if sky == Sky::Day { 0xbfe6f5 } else { 0xffe9a0 });
    for y in [TOP + 50, TOP + DEPTH - 130] {
        pen.block([-18, y - 4, 40, 78], 3, WHITE);
        pen.untinted().block([-14, y, 32, 70], 2, glass);
    }
    pen.block([-20, TOP + DEPTH / 2 - 52, 44, 104], 4, Color::rgb(0x2f6f8f));
    pen.dot(15, TOP + DEPTH / 2, 3, Color::rgb(0xffd033));
}

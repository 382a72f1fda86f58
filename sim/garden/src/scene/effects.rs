//! What recent events leave behind, and the gauges at the top of the board.

use alloc::format;

use tickreel_core::{Angle, PX, Vec2, scene::Color};

use super::{
    SIZE, foot, ground_at,
    organ::{GOLD, RIND, charged},
    pen::{INK, Pen, WHITE},
    zombie::{self, Gait},
};
use crate::{Event, Foe, Level, RATE, battle::Battle, genome::Kind, level::Sky};

const EARTH: Color = Color::rgb(0x7d5733);
/// Where the sun is counted.
const PURSE: (i32, i32) = (690, 26);

/// `age` is in 256ths of a tick. What lies on the ground is drawn before the living.
pub(super) fn draw_low(pen: Pen, event: &Event, age: i32) {
    if let &Event::Felled { zombie: foe, lane, x, is_turned } = event
        && let Some(done) = progress(age, 26)
    {
        let pen = pen.at_fine(ground_at(x * PX, lane)).flipped(!is_turned);
        // With its balloon gone, it is like any other.
        let (foe, drop) = if foe == Foe::Balloonist {
            (Foe::Shambler, zombie::ALOFT * (50 - done).max(0) / 50)
        } else {
            (foe, 0)
        };
        let pen = pen.at(0, -drop).faded(250 - 5 * done / 2).turned((done * done / 28).min(86));
        zombie::draw(pen, foe, Gait { health: 0, has_door: false, ..Gait::STANDING });
    }
}

pub(super) fn draw_high(pen: Pen, event: &Event, age: i32, level: &Level) {
    match *event {
        Event::Hit { zombie: foe, lane, x, gene, elements, is_blocked, .. } => {
            let up = if foe == Foe::Balloonist { 72 } else { 48 * zombie::size(foe) / 100 };
            let pen =
                pen.at_fine(ground_at(x * PX, lane)).at(if is_blocked { -40 } else { -12 }, -up);
            match gene {
                Kind::Gourd => {
                    burst(pen, progress(age, 9), 46, charged(Color::rgb(RIND), elements));
                }
                Kind::Pod => {
                    burst(pen, progress(age, 5), 18, charged(Color::rgb(0x58b028), elements));
                }
                Kind::Jaw => burst(pen, progress(age, 6), 30, WHITE),
                _ => {}
            }
        }
        Event::Planted { tile, .. } | Event::Dug { tile, .. } => {
            burst(pen.at_fine(foot(tile)), progress(age, 10), 44, EARTH);
        }
        Event::Surfaced { lane, x, .. } => {
            burst(pen.at_fine(ground_at(x * PX, lane)).at(0, -20), progress(age, 14), 60, EARTH);
        }
        Event::Eaten { tile, .. } => {
            burst(pen.at_fine(foot(tile)).at(0, -36), progress(age, 16), 56, Color::rgb(0x3f9a30));
        }
        Event::Sun { from } => {
            let Some(done) = progress(age, 36) else { return };
            let start =
                from.map_or(Vec2::px(PURSE.0 - 160, -10), |tile| foot(tile) - Vec2::px(0, 76));
            // It rises and waits a moment, and then hurries to the purse.
            let start =
                start + Vec2::px(0, if from.is_some() { -done.min(30) } else { 2 * done.min(30) });
            let gone = (done - 40).max(0).pow(2);
            let at = start + (Vec2::px(PURSE.0 - 44, PURSE.1) - start).scaled(gone, 3600);
            sun(pen.at_fine(at).scaled((40 + 4 * done).min(100)).turned(2 * done), level.sky);
        }
        Event::Wave { number, is_huge: true, .. } => {
            let Some(done) = progress(age, 70) else { return };
            let words = if number as usize == level.waves.len() {
                "The last wave!"
            } else {
                "A huge wave!"
            };
            banner(pen.faded(10 * done.min(100 - done)), words, Color::rgb(0xff8a70));
        }
        _ => {}
    }
}

/// In percent, while it lasts.
fn progress(age: i32, ticks: i32) -> Option<i32> {
    Some(100 * age / (256 * ticks)).filter(|&done| done < 100)
}

fn burst(pen: Pen, done: Option<i32>, reach: i32, color: Color) {
    let Some(done) = done else { return };
    let drops = [20, 85, 150, 215, 290].map(|degrees| {
        let at = Angle::degrees(degrees).times(reach * (30 + done) / 130);
        [(at.x, at.y + done * done / 900); 2]
    });
    pen.lines(&drops, 2 + reach * (100 - done) / 400, color);
}

fn sun(pen: Pen, sky: Sky) {
    pen.star(8, [19, 12], false, if sky == Sky::Night { GOLD.mixed(WHITE, 35) } else { GOLD });
    pen.dot(0, 0, 9, Color::rgb(0xfff3a8));
}

fn banner(pen: Pen, words: &str, color: Color) {
    let pen = pen.at(SIZE.0 / 2, SIZE.1 / 2);
    pen.block([-270, -46, 540, 92], 22, INK.alpha(205));
    pen.text(0, 2, 48, words, color);
}

pub(super) fn draw_gauges(pen: Pen, battle: &Battle, level: &Level) {
    let purse = pen.at(PURSE.0, PURSE.1);
    purse.block([-66, -20, 132, 40], 20, INK.alpha(185));
    sun(purse.at(-44, 0).scaled(85), level.sky);
    purse.text(16, 1, 25, &format!("{}", battle.sun), WHITE);

    // Each wave has an equal share of the bar, and is at its right end.
    let (bar, count) = (pen.at(800, PURSE.1), level.waves.len() as i32);
    let next = level.waves.get(battle.waves as usize).map_or(1, |wave| wave.wait * RATE);
    let part = if battle.waves as i32 == count {
        0
    } else {
        280 * next.saturating_sub(battle.wait) / next
    };
    bar.block([-14, -12, 308, 24], 12, INK.alpha(185));
    bar.block(
        [-6, -5, 12 + (280 * battle.waves as i32 + part as i32) / count, 10],
        5,
        Color::rgb(0x9be05a),
    );
    for (number, wave) in (1..).zip(&level.waves) {
        let mark = bar.at(280 * number / count, 0);
        if wave.is_huge {
            mark.patch(&[(-1, 8), (-1, -22), (16, -15), (2, -9), (2, 8)], Color::rgb(0xff5a4a));
        } else if count <= 30 {
            mark.dot(0, 0, 2, WHITE);
        }
    }
    match battle.is_won {
        Some(true) => banner(
            pen.faded(8 * i32::from(battle.ending)),
            "The garden holds!",
            Color::rgb(0xbef08a),
        ),
        Some(false) => banner(
            pen.faded(8 * i32::from(battle.ending)),
            "The zombies got in",
            Color::rgb(0xff8a70),
        ),
        None => {}
    }
}

//! Turning onto an enemy, and the trigger rule.

use tickreel_core::{Angle, Brads, PX, UNIT, Vec2};

use crate::{
    Alias, Buttons,
    senses::{Figure, Senses},
};

/// Where `other` will be, from the shooter, when a shot that is pulled now goes off.
pub(crate) fn lead(senses: Senses, other: Figure) -> Vec2 {
    let windup = senses.config.gun.windup_ticks as i32;
    other.pos - senses.me.pos + (other.velocity - senses.me.velocity) * windup
}

/// The enemy to turn onto: one that can be shot before one behind glass, then the nearest. The
/// `current` one counts as nearer than it is, or the aim would flit between two.
pub(super) fn pick_target(senses: Senses, current: Option<Alias>) -> Option<Figure> {
    let mut enemies = senses.enemies_in_sight();
    if senses.enemies_in_sight().nth(1).is_none() {
        return enemies.next();
    }
    enemies.min_by_key(|enemy| {
        let distance = (enemy.pos - senses.me.pos).length_squared();
        let loyalty = if Some(enemy.alias) == current { 1 } else { 3 };
        (!has_line(senses, *enemy), distance * loyalty)
    })
}

/// An enemy in sight has no wall before it, which leaves only glass.
pub(crate) fn has_line(senses: Senses, enemy: Figure) -> bool {
    senses.board.glass.is_clear(senses.me.pos, enemy.pos)
}

/// The buttons that bring the aim to `facing`: `exactly`, or else as near as whole turns get it.
pub(crate) fn turn(senses: Senses, facing: Angle, exactly: bool) -> Buttons {
    let rates = senses.config.aim;
    let error = (facing - senses.me.aim.angle()).signed_brads();
    let way = if error > 0 { Buttons::TURN_LEFT } else { Buttons::TURN_RIGHT };
    if !exactly {
        if 2 * error.abs() > rates.turn + 1 { way } else { Buttons::NONE }
    } else if 2 * error.abs() > rates.turn + rates.fine_turn {
        way
    } else if 2 * error.abs() > rates.fine_turn {
        way | Buttons::FINE
    } else {
        Buttons::NONE
    }
}

/// The trigger rule: the gun is ready, and some enemy is in sight, in range and under the aim,
/// with a clear line to it and no teammate in the corridor before it.
pub(crate) fn should_fire(senses: Senses) -> bool {
    senses.me.is_ready_to_fire() && senses.enemies_in_sight().any(|enemy| is_a_shot(senses, enemy))
}

fn is_a_shot(senses: Senses, enemy: Figure) -> bool {
    let (config, aim) = (senses.config, senses.me.aim);
    let half_body = config.body.size * PX / 2;
    let along = |offset: Vec2| aim.unit().dot(offset) / i64::from(UNIT);
    let in_corridor = |offset: Vec2| {
        let aside = aim.unit().cross(offset).abs() / i64::from(UNIT);
        along(offset) > 0 && aside <= i64::from(config.gun.corridor * PX + half_body)
    };

    let target = lead(senses, enemy);
    let is_in_the_way =
        |offset: Vec2| in_corridor(offset) && along(offset) <= along(target) + i64::from(half_body);
    (enemy.pos - senses.me.pos).within(config.gun.range * PX)
        && (in_corridor(target) || is_within_half_a_brad(aim, target))
        && has_line(senses, enemy)
        && !senses.living_teammates().any(|mate| {
            is_in_the_way(mate.pos - senses.me.pos) || is_in_the_way(lead(senses, mate))
        })
}

/// Whether no other aim is nearer to `offset`.
fn is_within_half_a_brad(aim: Brads, offset: Vec2) -> bool {
    let along = |turn: i32| aim.turned(turn).unit().dot(offset);
    let aside = |turn: i32| aim.turned(turn).unit().cross(offset).abs();
    along(0) > 0 && aside(0) <= aside(-1).min(aside(1))
}

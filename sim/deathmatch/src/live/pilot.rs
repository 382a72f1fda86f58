//! Turns a person's hands into the buttons that any seat has, so every device obeys the same rules.

use tickreel_core::{
    Angle, PX, UNIT, Vec2,
    live::{Aim, Hands},
};

use crate::{
    Buttons,
    bots::gunner,
    senses::{Figure, Senses},
};

/// The first of the game's buttons, in [`Hands::buttons`].
const FIRE: u32 = 1;
/// A pull of the trigger this many ticks before the gun is ready still counts.
const EARLY_PULL: u32 = 6;
/// A flick of the mouse is followed for no more than a quarter turn after it has stopped.
const MOST_BACKLOG: i32 = 64 << 8;
/// A coarse device is helped onto an enemy in sight that it points this near to: 11 degrees.
const ASSIST: i32 = 8 << 8;
/// How far a walk may stray from its line before the excess is forgotten, as along a wall.
const MOST_DRIFT: i32 = 4 * PX;

#[derive(Default)]
pub(super) struct Pilot {
    /// Where the person wants to aim, while the cog is still turning there.
    pub(super) wish: Option<Angle>,
    /// Ticks for which the last pull of the trigger still counts.
    pull: u32,
    was_pulling: bool,
    /// How far to the left of its line the walk has strayed.
    drift: i32,
}

impl Pilot {
    pub(super) fn press(&mut self, senses: Senses, hands: Hands) -> Buttons {
        if !senses.me.is_alive() {
            *self = Self::default();
            return Buttons::NONE;
        }
        let is_pulling = hands.buttons & FIRE != 0;
        self.pull = match (is_pulling, self.was_pulling) {
            (true, false) => EARLY_PULL,
            (true, true) => self.pull.saturating_sub(1).max(1),
            (false, _) => self.pull.saturating_sub(1),
        };
        self.was_pulling = is_pulling;

        let wish = self.wished(senses, hands.aim);
        // With keys or in first person, a pull toward every enemy would fight the person's turning.
        let is_helped = hands.assisted && (self.pull > 0 || matches!(hands.aim, Aim::Toward(_)));
        let helped = is_helped.then(|| onto_enemy(senses, wish)).flatten();
        let turn = gunner::turn(senses, helped.unwrap_or(wish), true);
        let is_lasting = turn != Buttons::NONE && !matches!(hands.aim, Aim::Spin(_));
        // Less than a brad of a mouse's travel is kept too, or a slow hand would never turn the cog.
        self.wish = (is_lasting || hands.first_person && !hands.assisted).then_some(wish);

        // The pull locks the aim, so a stick that both aims and fires waits until it has arrived.
        let is_aiming = turn != Buttons::NONE
            && (helped.is_some() || hands.assisted && matches!(hands.aim, Aim::Toward(_)))
            && !gunner::should_fire(senses);
        let fires = self.pull > 0 && senses.me.is_ready_to_fire() && !is_aiming;
        if fires {
            self.pull = 0;
        }
        self.walk(senses, hands) | turn | if fires { Buttons::FIRE } else { Buttons::NONE }
    }

    fn wished(&self, Senses { me, config, .. }: Senses, aim: Aim) -> Angle {
        let (now, held) = (me.aim.angle(), self.wish.unwrap_or(me.aim.angle()));
        match aim {
            Aim::At(point) if !(point - me.pos).within(2 * PX) => Angle::of(point - me.pos),
            Aim::Toward(direction) if direction != Vec2::ZERO => Angle::of(direction),
            Aim::By(turn) => {
                let backlog = (held - now).signed().saturating_add(turn);
                now + Angle(backlog.clamp(-MOST_BACKLOG, MOST_BACKLOG) as u16)
            }
            Aim::Spin(rate) => {
                let turn = rate.clamp(-256, 256) * config.aim.turn;
                now + Angle((turn.signum() * turn.abs().max(256 * config.aim.fine_turn)) as u16)
            }
            _ => held,
        }
    }

    /// Buttons give eight directions. One between two of them is walked by changing between those.
    fn walk(&mut self, Senses { me, .. }: Senses, hands: Hands) -> Buttons {
        let push = Vec2::new(hands.walk.x.clamp(-256, 256), hands.walk.y.clamp(-256, 256));
        if push == Vec2::ZERO {
            self.drift = 0;
            return Buttons::NONE;
        }
        let quarter = Angle::degrees(90);
        let turn = if hands.first_person { me.aim.angle() - quarter } else { Angle(0) };
        let way = (Angle::of(push) + turn).unit();
        let aside = |step: Vec2| (way.cross(step) / i64::from(UNIT)) as i32;
        self.drift = (self.drift + aside(me.velocity)).clamp(-MOST_DRIFT, MOST_DRIFT);

        let Vec2 { x, y } = way;
        let lesser = if x.abs() < y.abs() { Vec2::new(x, 0) } else { Vec2::new(0, y) };
        let share = lesser.extent() * 16 / way.extent();
        let is_behind = (self.drift + 2 * aside(me.velocity)).signum() != aside(lesser).signum();
        let Vec2 { x, y } = if share >= 15 || share > 0 && is_behind { way } else { way - lesser };
        Buttons::toward(x, y)
    }
}

/// The aim that would hit the enemy in sight that is nearest to `wish`, if one is near.
fn onto_enemy(senses: Senses, wish: Angle) -> Option<Angle> {
    let open = senses.enemies_in_sight().filter(|&enemy| gunner::has_line(senses, enemy));
    let aims = open.map(|enemy: Figure| Angle::of(gunner::lead(senses, enemy)));
    let gap = |&aim: &Angle| (aim - wish).signed().abs();
    aims.filter(|aim| gap(aim) <= ASSIST).min_by_key(gap)
}

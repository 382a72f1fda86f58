//! What the panels show. It is what the board does, with the person's own pockets and what their
//! teammates have broadcast.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use super::{
    PACE,
    pilot::Pilot,
    situation::Situation,
    task::{Kind, Task},
};
use crate::{Place, Resource, Stock, scene::Livery};

/// Ticks a second while the person can only wait: for their team, and for a ritual to end.
const WAITING_PACE: u32 = 3 * PACE;
const RITUAL_PACE: u32 = 5 * PACE;

#[derive(Serialize)]
pub(super) struct Panels {
    seat: u32,
    at: Place,
    level: u8,
    score: u32,
    /// How many ticks the page should play in a second, and whether that is more than usual.
    pace: u32,
    is_hurried: bool,
    task: Task,
    /// Why the last press or ritual came to nothing, if that was just now.
    refusal: Option<&'static str>,
    food: u16,
    /// What is left of the meal that is being lived on, in percent.
    meal: u32,
    /// What the team expects each to bring.
    food_wanted: u16,
    is_hungry: bool,
    /// The level that the stones are for, and whether they are counted on the tile or in the team.
    goal: u8,
    is_laying: bool,
    stones: Vec<Stone>,
    /// The person's team comes first.
    race: Vec<Runner>,
}

#[derive(Serialize)]
struct Stone {
    name: Resource,
    carried: u16,
    has: u16,
    needs: u16,
}

#[derive(Serialize)]
struct Runner {
    name: String,
    tone: &'static str,
    /// Toward victory, in percent.
    progress: u32,
    is_in_ritual: bool,
}

impl Panels {
    pub(super) fn new(
        now: &Situation,
        pilot: &Pilot,
        score: u32,
        refusal: Option<&'static str>,
    ) -> Self {
        let Situation { game, me, outlook, .. } = *now;
        let task = Task::of(now, pilot);
        let pace = match task.kind {
            Kind::Rise => RITUAL_PACE,
            Kind::Wait => WAITING_PACE,
            Kind::Roam if pilot.is_resting() => WAITING_PACE,
            _ => PACE,
        };
        let altar = now.altar();
        let (goal, needs, lacks) = match &altar {
            Some(it) if me.level == 1 => (2, it.needs, it.lacks.beyond(me.inventory)),
            Some(it) => (it.level + 1, it.needs, it.lacks),
            None => (outlook.goal, outlook.needs, now.sought()),
        };
        let has: Stock = needs.beyond(lacks);
        let stone = |&name: &Resource| Stone {
            name,
            carried: me.inventory[name],
            has: has[name],
            needs: needs[name],
        };
        let liveries = Livery::of_all(&game.config.teams);
        let runner = |team| Runner {
            name: game.team_name(team).into(),
            tone: liveries[usize::from(team)].tone(),
            progress: game.progress(team) * 100 / game.goal(),
            is_in_ritual: game.rituals.iter().any(|it| it.team == team && it.level > 1),
        };
        // Of many rivals, the three that are furthest on.
        let mut rivals: Vec<u8> = game.teams().filter(|&team| team != me.team).collect();
        while rivals.len() > 3 {
            let last = rivals.iter().copied().min_by_key(|&team| game.progress(team));
            rivals.retain(|&team| Some(team) != last);
        }
        Self {
            seat: me.seat.0,
            at: me.at,
            level: me.level,
            score,
            pace,
            is_hurried: pace > PACE,
            task,
            refusal,
            food: now.food(),
            meal: me.fed_for.saturating_mul(100).checked_div(game.config.food.ticks).unwrap_or(100),
            food_wanted: outlook.food,
            is_hungry: now.is_hungry(),
            goal,
            is_laying: altar.is_some() && me.level > 1,
            stones: Resource::ALL[1..].iter().map(stone).collect(),
            race: [me.team].into_iter().chain(rivals).map(runner).collect(),
        }
    }
}

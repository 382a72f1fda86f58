//! All about one gosper, egg or corpse, with what it is weighing.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::Vec2;

use crate::{
    Action, Cause, Diet, Effect, Gospers, Rgb,
    being::{Phase, units},
    grid::{Direction, SIDE},
    mind::{Onlooker, Terms},
    senses::{Ranges, Sense},
    stat::Stats,
    weights::FULL,
};

/// Of an option's reasons, the weightiest are given.
const MOST_REASONS: usize = 4;

#[derive(Serialize)]
pub(super) struct Vitals {
    id: u32,
    phase: Phase,
    tile: [i32; 2],
    color: Rgb,
    lineage: Option<Named>,
    generation: u32,
    diet: Diet,
    energy: i32,
    stomach: i32,
    age: u32,
    children: u16,
    action: Action,
    stats: Stats,
    disease: Option<Disease>,
    cause: Option<Cause>,
}

#[derive(Serialize)]
struct Named {
    id: u32,
    name: String,
}

#[derive(Serialize)]
struct Disease {
    name: String,
    effect: Effect,
    severity: u8,
    prefers: Rgb,
}

#[derive(Serialize)]
struct Dossier {
    #[serde(flatten)]
    vitals: Vitals,
    at: [i32; 2],
    is_hero: bool,
    cap: i32,
    stomach_cap: i32,
    /// These two are null for the hero.
    lifespan: Option<u32>,
    fertile: Option<[u32; 2]>,
    progress: u32,
    spent: u32,
    ranges: Ranges,
    #[serde(flatten)]
    thoughts: Thoughts,
}

#[derive(Default, Serialize)]
struct Thoughts {
    percepts: Percepts,
    /// The best way to do each action, best first.
    options: Vec<Choice>,
}

#[derive(Default, Serialize)]
struct Percepts {
    sight: u32,
    hearing: u32,
    smell: u32,
    touch: u32,
}

#[derive(Serialize)]
struct Choice {
    action: Action,
    toward: Option<Direction>,
    score: i32,
    reasons: Vec<Reason>,
    #[serde(skip)]
    exact: i32,
}

#[derive(Serialize)]
struct Reason {
    factor: &'static str,
    score: i32,
}

impl Onlooker for Thoughts {
    fn percept(&mut self, sense: Sense, _offset: [i32; 2], _appeal: i32) {
        let Percepts { sight, hearing, smell, touch } = &mut self.percepts;
        *[sight, hearing, smell, touch][sense as usize] += 1;
    }

    fn option(&mut self, action: Action, toward: Direction, exact: i32, terms: &[Terms]) {
        if self.options.iter().any(|known| known.action == action && known.exact >= exact) {
            return;
        }
        let mut reasons: Vec<Reason> = Vec::new();
        for Terms { names, weights, factors } in terms {
            for ((factor, &weight), &level) in names.iter().zip(*weights).zip(*factors) {
                let score = i32::from(weight) * i32::from(level) / FULL;
                let at = reasons.partition_point(|known| known.score.abs() >= score.abs());
                reasons.insert(at, Reason { factor, score });
            }
        }
        reasons.truncate(MOST_REASONS);
        reasons.retain(|reason| reason.score != 0);
        self.options.retain(|known| known.action != action);
        let toward = (action != Action::Rest).then_some(toward);
        let at = self.options.partition_point(|known| known.exact >= exact);
        self.options.insert(at, Choice { action, toward, score: exact / FULL, reasons, exact });
    }
}

impl Gospers {
    pub(super) fn vitals(&self, slot: usize) -> Vitals {
        let (being, genome, annals) = (self.settled(slot), self.beings.genome(slot), &self.annals);
        let lineage = annals.named(being.lineage);
        Vitals {
            id: being.id,
            phase: being.phase,
            tile: self.grid.xy(being.place),
            color: genome.color,
            lineage: lineage.map(|it| Named { id: it.id, name: annals.lineage_name(it.id) }),
            generation: being.generation,
            diet: being.intake.diet(),
            energy: units(being.energy),
            stomach: units(being.stomach),
            age: being.age(self.clock),
            children: being.children,
            action: being.task.action,
            stats: genome.stats,
            disease: being.sickness.map(|sickness| sickness.strain).map(|strain| Disease {
                name: annals.plague_name(strain.plague),
                effect: strain.effect,
                severity: strain.severity,
                prefers: strain.prefers,
            }),
            cause: being.cause,
        }
    }

    /// Its options are what it would weigh if it were to decide at this very tick.
    pub(super) fn dossier(&self, slot: usize) -> impl Serialize {
        let (being, body, mut thoughts) =
            (&self.beings[slot], self.body(slot), Thoughts::default());
        if being.is_alive() {
            self.decide(slot, &mut thoughts);
        }
        if self.is_hero(slot) {
            thoughts.options.clear();
        }
        Dossier {
            vitals: self.vitals(slot),
            at: self.whereabouts(slot).pixel(),
            is_hero: self.is_hero(slot),
            cap: units(body.energy_cap()),
            stomach_cap: units(body.stomach_cap()),
            lifespan: body.lifespan(),
            fertile: body.lifespan().map(|_| body.fertile_ages()),
            progress: self.progress(slot, 100).cast_unsigned(),
            spent: self.beings.genome(slot).stats.spent(),
            ranges: self.senses(slot).ranges,
            thoughts,
        }
    }

    /// Where on the board it seems to be: on its way to its tile, if it is moving.
    pub(crate) fn whereabouts(&self, slot: usize) -> Vec2 {
        let being = &self.beings[slot];
        let (centre, [right, down]) = (self.grid.centre(being.place), being.facing.step());
        match &self.hero {
            Some(hero) if self.is_hero(slot) => hero.at,
            _ if being.task.action != Action::Move => centre,
            _ => centre - Vec2::new(right, down).scaled(SIDE - self.progress(slot, SIDE), 1),
        }
    }

    /// How much of its task is done, in parts of `whole`.
    fn progress(&self, slot: usize, whole: i32) -> i32 {
        let task = self.beings[slot].task;
        let length = (task.ends - task.began).max(1);
        (i64::from((self.clock - task.began).min(length)) * i64::from(whole) / i64::from(length))
            as i32
    }
}

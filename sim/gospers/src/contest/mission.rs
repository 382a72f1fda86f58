//! Mission: meet every goal in time, and break no must.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{ConfigError, wire_struct};

use super::{Ending, GoalStatus, Report, Rules, Turn};
use crate::{
    Event, Gospers, RATE,
    being::Phase,
    commentary::{clock, countdown},
    scenario::{Condition, Measure, Scenario},
};

/// Goals and musts are judged this often.
const JUDGING_TICKS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Errand {
    /// For each goal, for how many ticks on end its bounds have held.
    held: Vec<u32>,
    /// A bit for each goal that has ever been met.
    reached: u32,
}

wire_struct!(Errand { held, reached });

impl Errand {
    pub(super) fn open(turn: &mut Turn) -> Result<Self, ConfigError> {
        if let Some(must) = broken(turn.world, turn.scenario, 0) {
            return Err(ConfigError(format!("a must is broken from the start: {}", must.text)));
        }
        // A goal that is met before anything is done is no news.
        let goals = &turn.scenario.goals;
        let is_given = |goal: &Condition| {
            goal.hold + goal.after == 0 && goal.admits(measure(turn.world, turn.scenario, goal))
        };
        let reached = goals.iter().rfold(0, |bits, goal| bits << 1 | u32::from(is_given(goal)));
        Ok(Self { held: vec![0; goals.len()], reached })
    }

    pub(crate) fn is_met(&self, place: usize, goal: &Condition, ticks: u32) -> bool {
        self.held[place] > goal.hold * RATE && ticks >= goal.after * RATE
    }
}

impl Rules for Errand {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        let (goals, ticks) = (&turn.scenario.goals, turn.ticks);
        if !ticks.is_multiple_of(JUDGING_TICKS) {
            return None;
        }
        if broken(turn.world, turn.scenario, ticks).is_some() {
            return Some(Ending::LOST);
        }
        for (held, goal) in self.held.iter_mut().zip(goals) {
            let holds = goal.admits(measure(turn.world, turn.scenario, goal));
            *held = if holds { held.saturating_add(JUDGING_TICKS) } else { 0 };
        }
        let met: Vec<usize> =
            (0..goals.len()).filter(|&it| self.is_met(it, &goals[it], ticks)).collect();
        if met.len() == goals.len() {
            return Some(Ending::WON);
        }
        for goal in met {
            turn.events.extend((self.reached >> goal & 1 == 0).then_some(Event::Goal { goal }));
            self.reached |= 1 << goal;
        }
        turn.is_time_up().then_some(Ending::LOST)
    }

    fn is_sound(&self, _: &Gospers, scenario: &Scenario) -> bool {
        self.held.len() == scenario.goals.len()
    }

    fn report(&self, world: &Gospers, scenario: &Scenario, report: &mut Report) {
        let (title, ticks) = (world.config.map.name(), report.ticks);
        report.title = title.into();
        report.figure("left", countdown(report.left()));
        for (place, goal) in scenario.goals.iter().enumerate() {
            let mut progress = progress(goal, measure(world, scenario, goal));
            // How long it must still stay as it is.
            let holding = (goal.hold * RATE + JUDGING_TICKS).saturating_sub(self.held[place]);
            let wait = holding.max((goal.after * RATE).saturating_sub(ticks));
            if self.held[place] > 0 && wait > 0 {
                progress += &format!(", hold for {}", countdown(wait));
            }
            let (text, is_met) = (goal.text.clone(), self.is_met(place, goal, ticks));
            report.goals.push(GoalStatus { text, progress, is_met, is_must: false });
        }
        for must in &scenario.musts {
            let value = measure(world, scenario, must);
            let is_met = must.admits(value) || ticks < must.after * RATE;
            let (text, progress) = (must.text.clone(), format!("{value} now"));
            report.goals.push(GoalStatus { text, progress, is_met, is_must: true });
        }

        let time = clock(ticks);
        report.result = Some(if report.winner.is_some() {
            // Where the goal is to last, every win takes as long, and thrift tells them apart.
            let thrift = 99 - (report.seats[0].spent / 20).min(99);
            report.score = (report.left() / RATE + 1) * 100 + thrift;
            format!("{title} completed in {time}, with {} mana", report.seats[0].spent)
        } else if let Some(must) = broken(world, scenario, ticks) {
            format!("{title} failed at {time}. Broken: {}", must.text)
        } else {
            format!("{title} failed: time ran out")
        });
    }
}

fn broken<'a>(world: &Gospers, scenario: &'a Scenario, ticks: u32) -> Option<&'a Condition> {
    let mut musts = scenario.musts.iter().filter(|must| ticks >= must.after * RATE);
    musts.find(|must| !must.admits(measure(world, scenario, must)))
}

fn measure(world: &Gospers, scenario: &Scenario, condition: &Condition) -> u32 {
    let side = condition.side.as_deref().and_then(|name| scenario.side(name));
    let (mut count, mut sick, mut points) = (0, 0, 0);
    for (slot, being) in world.beings.iter().filter(|(_, being)| being.phase != Phase::Corpse) {
        let ([x, y], genome) = (world.grid.xy(being.place), world.beings.genome(slot));
        let is_inside = condition.zone.is_none_or(|[left, top, width, height]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        });
        if is_inside && side.is_none_or(|side| side == genome.side) {
            count += 1;
            sick += u32::from(being.sickness.is_some());
            points += condition.stat.map_or(0, |stat| u32::from(genome.stats[stat]));
        }
    }
    match condition.measure {
        Measure::Gospers => count,
        Measure::Sick => sick,
        Measure::Mean => points / count.max(1),
    }
}

fn progress(condition: &Condition, value: u32) -> String {
    match (condition.least, condition.most) {
        (Some(least), None) if value < least => format!("{value} of {least}"),
        (None | Some(0), Some(0)) => format!("{value} left"),
        _ => format!("{value} now"),
    }
}

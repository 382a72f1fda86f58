//! The go-between for policies and cogs: observations out, orders in, buttons pressed.

use alloc::string::String;

use serde::Serialize;
use tickreel_core::{Input, Random, Seat};

use super::{Nav, Policy, driver::Driver};
use crate::{
    Alias, Command, Deathmatch, SEATS,
    observation::{Atlas, LastOrder, Observation, Outcome, Papers, observe},
    order::{Draft, Order, Repair, repair},
};

/// Where an order came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    Scripted,
    Llm,
    Program,
    Fallback,
}

/// The drivers of all eight cogs, and what each seat carries from one turn to the next.
pub struct Crew {
    nav: Nav,
    atlases: [Atlas; 2],
    desks: [Desk; SEATS],
}

struct Desk {
    driver: Driver,
    order: Option<Order>,
    notes: Option<String>,
    /// A shout that has not been made yet.
    to_say: Option<String>,
}

/// An order as the replay notes it.
#[derive(Serialize)]
struct OrderNote<'a> {
    turn: u32,
    seat: Seat,
    source: Source,
    #[serde(flatten)]
    order: &'a Order,
}

impl Crew {
    /// The seed only breaks ties, such as which way to step around another cog.
    pub fn new(game: &Deathmatch, seed: u64) -> Self {
        let desk = |alias: Alias| Desk {
            driver: Driver::new(game.senses(alias), Random::new(seed, 1 + alias.seat().0)),
            order: None,
            notes: None,
            to_say: None,
        };
        Self {
            nav: Nav::new(&game.board),
            atlases: Atlas::both(&game.config, &game.board),
            desks: Alias::ALL.map(desk),
        }
    }

    /// Whether orders are due. Take every seat's observation before giving any order.
    pub fn is_turn_start(game: &Deathmatch) -> bool {
        game.tick().0.is_multiple_of(game.config.clock.turn_ticks)
    }

    pub fn observe(&self, game: &Deathmatch, alias: Alias) -> Observation {
        let (senses, desk) = (game.senses(alias), &self.desks[alias.index()]);
        let last_order = desk.order.as_ref().map(|order| {
            let lost = order.repairs.contains(&Repair::UnknownTarget) && order.task.at.is_none();
            let result = if lost { Outcome::UnknownTarget } else { desk.driver.outcome(senses) };
            LastOrder { intent: order.task.intent, at: order.task.at, result }
        });
        let radio = |mate: Alias| self.desks[mate.index()].order.as_ref()?.radio.clone();
        let papers = Papers {
            atlas: self.atlases[alias.team() as usize].clone(),
            last_order,
            notes: desk.notes.clone(),
            radio: alias.team().members().map(radio),
        };
        observe(senses, papers)
    }

    /// Repairs a seat's answer to `seen`, puts it in force and notes it in the replay.
    pub fn order(
        &mut self,
        game: &Deathmatch,
        seen: &Observation,
        draft: Draft,
        source: Source,
        input: &mut Input<Command>,
    ) -> &Order {
        let (desk, talk) = (&mut self.desks[seen.you.index()], game.config.talk);
        let rusher = || repair(Policy::Rusher.decide(seen), seen, talk, || Driver::IDLE).task;
        let order =
            repair(draft, seen, talk, || desk.order.as_ref().map_or_else(rusher, |o| o.task));

        let note = OrderNote { turn: seen.turn, seat: seen.you.seat(), source, order: &order };
        input.note("order", game.tick(), &note);
        desk.driver.assign(order.task, game.senses(seen.you));
        desk.to_say.clone_from(&order.say);
        if order.notes.is_some() {
            desk.notes.clone_from(&order.notes);
        }
        desk.order.insert(order)
    }

    /// Supplies the commands for the next step. A press is sent only when the buttons change.
    pub fn drive(&mut self, game: &Deathmatch, input: &mut Input<Command>) {
        // A shout fades in less than a turn. Made at the start of one, it would be in nobody's
        // next observation, so it waits until it will last that long.
        let turn_ticks = game.config.clock.turn_ticks;
        let may_shout = turn_ticks - game.tick().0 % turn_ticks <= game.config.talk.shout_ticks;

        for (alias, desk) in Alias::ALL.into_iter().zip(&mut self.desks) {
            let senses = game.senses(alias);
            let buttons = desk.driver.drive(senses, &self.nav);
            if buttons != senses.me.buttons {
                input.commands.push((alias.seat(), Command::Press(buttons)));
            }
            if let Some(text) = desk.to_say.take_if(|_| may_shout && senses.me.is_alive()) {
                input.commands.push((alias.seat(), Command::Shout(text)));
            }
        }
    }
}

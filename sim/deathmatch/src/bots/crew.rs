//! The go-between for policies and cogs: observations out, orders in, buttons pressed.

use alloc::string::String;

use tickreel_core::{Input, Random};

use super::{Nav, Policy, Reflexes, Source, driver::Driver};
use crate::{
    Alias, Command, Deathmatch, SEATS,
    observation::{Atlas, LastOrder, Observation, Outcome, Papers, observe},
    order::{Draft, Order, Repair, note, repair},
};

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

impl Crew {
    /// The seed only breaks ties, such as which way to step around another cog.
    pub fn new(game: &Deathmatch, seed: u64) -> Self {
        Self::with_reflexes(game, seed, [Reflexes::Perfect; SEATS])
    }

    #[doc(hidden)]
    pub fn with_reflexes(game: &Deathmatch, seed: u64, reflexes: [Reflexes; SEATS]) -> Self {
        let desk = |alias: Alias| Desk {
            driver: Driver::new(
                game.senses(alias),
                reflexes[alias.index()],
                Random::new(seed, 1 + alias.seat().0),
            ),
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

    /// What a seat is told at the start of a turn.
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
        let order = self.mend(game, seen, draft);
        self.give(game, seen.you, Some(order), source, input);
        self.standing(seen.you).expect("it has just been given")
    }

    /// Gives a seat whose policy has failed the order that rusher would, and notes the cause.
    pub fn fall_back(
        &mut self,
        game: &Deathmatch,
        seen: &Observation,
        cause: &str,
        input: &mut Input<Command>,
    ) {
        let order = self.mend(game, seen, Policy::Rusher.decide(seen));
        note::write(game, seen.you, (Source::Fallback, Some(cause)), Some(&order), input);
        self.enforce(game, seen.you, Some(order));
    }

    /// Puts in force the order in a replay's note, if it has one. With [`Self::drive`] at every
    /// tick, that brings back what each seat was told.
    #[doc(hidden)]
    pub fn recall(&mut self, game: &Deathmatch, note: &[u8]) {
        if let Some(noted) = note::read(note, &game.config) {
            self.enforce(game, noted.alias, noted.order);
        }
    }

    /// The order that a draft would come to.
    pub(crate) fn mend(&self, game: &Deathmatch, seen: &Observation, draft: Draft) -> Order {
        let talk = game.config.talk;
        let rusher = || repair(Policy::Rusher.decide(seen), seen, talk, || Driver::IDLE).task;
        repair(draft, seen, talk, || {
            self.standing(seen.you).map_or_else(rusher, |order| order.task)
        })
    }

    /// Puts an order in force and notes it. None is for a seat that presses its own buttons.
    pub(crate) fn give(
        &mut self,
        game: &Deathmatch,
        alias: Alias,
        order: Option<Order>,
        source: Source,
        input: &mut Input<Command>,
    ) {
        note::write(game, alias, (source, None), order.as_ref(), input);
        self.enforce(game, alias, order);
    }

    pub(crate) fn enforce(&mut self, game: &Deathmatch, alias: Alias, order: Option<Order>) {
        let desk = &mut self.desks[alias.index()];
        let task = order.as_ref().map_or(Driver::IDLE, |order| order.task);
        desk.driver.assign(task, game.senses(alias));
        desk.to_say = order.as_ref().and_then(|order| order.say.clone());
        if let Some(notes) = order.as_ref().and_then(|order| order.notes.clone()) {
            desk.notes = Some(notes);
        }
        desk.order = order;
    }

    /// The order that is in force.
    pub(crate) fn standing(&self, alias: Alias) -> Option<&Order> {
        self.desks[alias.index()].order.as_ref()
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

//! Plays a Deathmatch's eight seats, whether scripts, models or programs give their orders.

use tickreel_core::Input;
use tickreel_deathmatch::{
    Alias, Bot, Command, Crew, Deathmatch, Draft, SEATS, Source, internal::Reflexes,
};

use super::{Plan, briefing};
use crate::{
    agents::{Agents, Mind, Panel},
    runner::Budget,
};

pub(super) struct Seats {
    crew: Crew,
    panel: Panel,
    givers: [Giver; SEATS],
}

#[derive(Clone, Copy)]
enum Giver {
    Bot(Bot),
    Agent(Source),
}

impl Seats {
    pub(super) fn new(plan: &Plan, game: &Deathmatch, seed: u64, agents: &Agents) -> Self {
        let givers = plan.seats.each_ref().map(|(_, policy)| match &policy.mind {
            Mind::Script(name) => Giver::Bot(Bot::named(name).expect("the roster has checked it")),
            Mind::Prompt { .. } => Giver::Agent(Source::Llm),
            Mind::Program { .. } => Giver::Agent(Source::Program),
        });
        let reflexes = givers.map(|giver| match giver {
            Giver::Bot(bot) => bot.reflexes,
            Giver::Agent(_) => Reflexes::Perfect,
        });
        let seats = Alias::ALL.iter().zip(&plan.seats);
        let seats = seats.map(|(alias, (name, policy))| (alias.seat(), name.as_str(), &**policy));
        let panel = Panel::new(agents, seats, || briefing::of(game.config()));
        Self { crew: Crew::with_reflexes(game, seed, reflexes), panel, givers }
    }

    pub(super) fn play(
        &mut self,
        game: &Deathmatch,
        input: &mut Input<Command>,
        budget: &mut Budget,
    ) {
        if Crew::is_turn_start(game) {
            // All look before any speaks, or a later seat would hear this turn's radio.
            let seen = Alias::ALL.map(|alias| self.crew.observe(game, alias));
            let replies = self.panel.ask(&seen, (game.tick(), seen[0].turn), input, budget);
            for ((seen, giver), reply) in seen.iter().zip(self.givers).zip(replies) {
                match (giver, reply) {
                    (Giver::Bot(bot), _) => {
                        self.crew.order(
                            game,
                            seen,
                            bot.policy.decide(seen),
                            Source::Scripted,
                            input,
                        );
                    }
                    (Giver::Agent(source), Some(Ok(reply))) => {
                        let mut draft = Draft::from_reply(&reply, seen.you);
                        for text in [&mut draft.say, &mut draft.radio, &mut draft.notes] {
                            *text = text.take().map(|text| self.panel.veil(seen.you.seat(), text));
                        }
                        self.crew.order(game, seen, draft, source, input);
                    }
                    (_, Some(Err(cause))) => self.crew.fall_back(game, seen, &cause, input),
                    // The match has run out of time.
                    (_, None) => return,
                }
            }
        }
        self.crew.drive(game, input);
    }
}

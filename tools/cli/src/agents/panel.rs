//! The agents of one match, who are all asked at once.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use tickreel_core::{Input, Seat, Tick};
use tokio::runtime::Runtime;

use super::{
    Agents, Answer, Briefing, Mind, Policy,
    model::Caller,
    program::Program,
    secrets,
    transcript::{self, Call},
};
use crate::runner::Budget;

pub(crate) struct Panel {
    agents: Vec<(Seat, Agent)>,
    runtime: Option<Arc<Runtime>>,
    /// Kept until the replay has noted it.
    briefing: Option<Briefing>,
}

enum Agent {
    Model(Box<Caller>),
    Program(Box<Program>),
}

impl Panel {
    /// `seats` gives each seat's policy, and its name for messages. Scripted seats are passed over.
    pub(crate) fn new<'a>(
        shared: &Agents,
        seats: impl IntoIterator<Item = (Seat, &'a str, &'a Policy)>,
        write_briefing: impl Fn() -> Briefing,
    ) -> Self {
        let (mut agents, mut briefing) = (Vec::new(), None);
        for (seat, name, policy) in seats {
            let agent = match &policy.mind {
                Mind::Script(_) => continue,
                Mind::Prompt { strategy, model } => {
                    let briefing = briefing.get_or_insert_with(&write_briefing);
                    Agent::Model(Caller::new(shared, model, briefing, strategy).into())
                }
                Mind::Program { command, folder } => {
                    Agent::Program(Program::new(shared, command, folder, name, seat).into())
                }
            };
            agents.push((seat, agent));
        }
        Self { agents, runtime: shared.runtime.clone(), briefing }
    }

    /// Shows each agent its observation in `seen`, which is by seat, and notes what passed. Each
    /// seat gets a reply or the cause of its failure, or nothing if it has no agent.
    pub(crate) fn ask<C, const SEATS: usize>(
        &mut self,
        seen: &[impl Serialize; SEATS],
        (tick, turn): (Tick, u32),
        input: &mut Input<C>,
        budget: &mut Budget,
    ) -> [Option<Result<String, String>>; SEATS] {
        let mut replies = [const { None }; SEATS];
        let Some(runtime) = &self.runtime else { return replies };
        let show = |seat: &Seat| to_raw_value(&seen[seat.0 as usize]).expect("it is plain data");
        let shown: Vec<Box<RawValue>> = self.agents.iter().map(|(seat, _)| show(seat)).collect();
        let left = budget.left();
        let asked = self.agents.iter_mut().zip(&shown);
        let answers =
            runtime.block_on(join_all(asked.map(|((_, agent), shown)| agent.ask(shown, left))));
        budget.refund(answers.iter().map(|answer| answer.queued).max().unwrap_or_default());
        // Whoever was cut short by the end of the match has not failed.
        if budget.has_run_out() {
            return replies;
        }

        for (((seat, agent), shown), answer) in self.agents.iter().zip(&shown).zip(answers) {
            if answer.attempts > 0 {
                let model = if let Agent::Model(caller) = agent { Some(caller) } else { None };
                if let Some(briefing) = self.briefing.take_if(|_| model.is_some()) {
                    transcript::note_briefing(&briefing, tick, input);
                }
                let model = model.map(|caller| (caller.model_name(), caller.strategy()));
                let call = Call { turn, seat: *seat, model, shown, answer: &answer };
                transcript::note_call(call, tick, input);
            }
            replies[seat.0 as usize] = Some(answer.reply);
        }
        replies
    }

    /// Takes a seat's strategy out of a text that its order will put in the replay.
    pub(crate) fn veil(&self, seat: Seat, text: String) -> String {
        match self.agents.iter().find(|(own, _)| *own == seat) {
            Some((_, Agent::Model(caller))) => secrets::veil(&text, caller.strategy()),
            _ => text,
        }
    }
}

impl Agent {
    async fn ask(&mut self, shown: &RawValue, match_left: Option<Duration>) -> Answer {
        match self {
            Self::Model(caller) => caller.ask(shown.get(), match_left).await,
            Self::Program(program) => program.ask(shown.get(), match_left).await,
        }
    }
}

impl Drop for Panel {
    fn drop(&mut self) {
        let programs = self.agents.iter_mut().filter_map(|(_, agent)| match agent {
            Agent::Program(program) => Some(program.dismiss()),
            Agent::Model(_) => None,
        });
        if let Some(runtime) = &self.runtime {
            runtime.block_on(join_all(programs));
        }
    }
}

//! A seat that a model plays: its requests for one order, within the deadlines.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::time::sleep;

use super::{
    Completion, Model,
    line::{Failure, Line, Next},
    switchboard::Meter,
};
use crate::{
    agents::{
        Agents, Answer, Briefing, Limits, explain,
        limits::{sooner, timed_out, within},
        secrets::{Secrets, veil},
        transcript::shortened,
    },
    terminal,
};

/// The pause before the second request. It doubles for each after that.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Even a server that keeps saying when to come back gets no more requests than this for an order.
const MOST_ATTEMPTS: u32 = 10;
/// A hold that is no longer than this is worth sitting out, at the cost of a few turns.
const SHORT_HOLD: Duration = Duration::from_secs(90);
const CAUSE_BYTES: usize = 300;

pub(crate) struct Caller {
    model: Model,
    /// In its place, once the model cannot be called: the cause of every further fallback.
    line: Result<Arc<Line>, String>,
    system: String,
    cue: String,
    strategy: String,
    limits: Limits,
    meter: Arc<Meter>,
    secrets: Arc<Secrets>,
}

/// The requests for one order so far.
struct Effort {
    started: Instant,
    queued: Duration,
    attempts: u32,
}

impl Effort {
    fn spent(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.queued)
    }

    fn left(&self, limit: Option<Duration>) -> Option<Duration> {
        limit.map(|limit| limit.saturating_sub(self.spent()))
    }
}

impl Caller {
    pub(crate) fn new(shared: &Agents, model: &Model, briefing: &Briefing, strategy: &str) -> Self {
        let line = shared.switchboard.line(model).clone();
        Self {
            model: model.clone(),
            line: line.map_err(|missing| format!("no credentials: {missing}")),
            system: format!("{}\n{strategy}", briefing.rules),
            cue: briefing.cue.clone(),
            strategy: strategy.into(),
            limits: shared.limits,
            meter: shared.switchboard.meter.clone(),
            secrets: shared.secrets.clone(),
        }
    }

    pub(crate) fn model_name(&self) -> String {
        self.model.name.to_string()
    }

    pub(crate) fn strategy(&self) -> &str {
        &self.strategy
    }

    pub(crate) async fn ask(&mut self, shown: &str, match_left: Option<Duration>) -> Answer {
        let line = match &self.line {
            Ok(line) => line.clone(),
            Err(cause) => return Answer::new(Err(cause.clone())),
        };
        let shown = &format!("{shown}\n\n{}", self.cue);
        let mut effort = Effort { started: Instant::now(), queued: Duration::ZERO, attempts: 0 };
        let answer = match self.persist(&line, shown, match_left, &mut effort).await {
            Ok(completion) => self.read(completion),
            // The match is over, and this answer will not be looked at.
            Err(_) if effort.left(match_left) == Some(Duration::ZERO) => {
                Answer::new(Err(timed_out(effort.spent())))
            }
            Err(failure) => Answer::new(Err(self.complain(&failure))),
        };
        Answer {
            attempts: effort.attempts,
            latency: effort.spent(),
            queued: effort.queued,
            ..answer
        }
    }

    /// The first request has the turn's deadline. Later ones have what is left of that, and the
    /// retry's.
    async fn persist(
        &self,
        line: &Line,
        shown: &str,
        match_left: Option<Duration>,
        effort: &mut Effort,
    ) -> Result<Completion, Failure> {
        let Limits { turn, retry, .. } = self.limits;
        let whole = sooner(turn.zip(retry).map(|(turn, retry)| turn + retry), match_left);
        let mut last = None;
        loop {
            if !self.wait_for(line, whole, effort).await {
                return Err(last.unwrap_or_else(held));
            }
            let is_first = effort.attempts == 0 && effort.left(turn) != Some(Duration::ZERO);
            let limit = effort.left(if is_first { sooner(turn, whole) } else { whole });
            effort.attempts += 1;
            let failure = match within(limit, line.send(&self.model, &self.system, shown)).await {
                Some(Ok(completion)) => return Ok(completion),
                Some(Err(failure)) => failure,
                None => slow(effort.spent()),
            };
            let pause = match failure.next {
                Next::Resend if effort.attempts < MOST_ATTEMPTS => Duration::ZERO,
                Next::BackOff(most) if effort.attempts < most => pause_after(effort.attempts),
                _ => return Err(failure),
            };
            let has_time = effort.left(whole).is_none_or(|left| left > pause.max(line.hold()));
            if !has_time || !self.meter.reserve(1) {
                return Err(failure);
            }
            sleep(pause).await;
            last = Some(failure);
        }
    }

    /// Waits until both the server and the run's own rate allow a request; `false` if that is too
    /// late.
    async fn wait_for(&self, line: &Line, limit: Option<Duration>, effort: &mut Effort) -> bool {
        loop {
            let hold = line.hold();
            if let Some(left) = effort.left(limit).filter(|left| *left <= hold && !hold.is_zero()) {
                // Otherwise all the remaining turns would fall back in the next few milliseconds.
                if hold <= SHORT_HOLD {
                    sleep(left).await;
                }
                return false;
            }
            if !hold.is_zero() {
                sleep(hold).await;
            }
            effort.queued += self.meter.queue.wait().await;
            if line.hold().is_zero() {
                return true;
            }
        }
    }

    fn read(&mut self, completion: Completion) -> Answer {
        let Completion { text, reasoning, stop, is_cut_short, is_refusal, tokens } = completion;
        let most = self.model.max_tokens;
        let advice = "If it needs more room, raise --max-tokens, or max_tokens in a league.";
        let reply = if text.trim().is_empty() {
            let (kind, detail, advice) = match (is_refusal, is_cut_short) {
                (true, _) => ("refusal", "the model declined to answer".into(), ""),
                (_, true) => ("out of tokens", format!("all {most} went on reasoning"), advice),
                _ => ("empty reply", "the model sent no text".into(), ""),
            };
            let (kind, advice) = (kind.into(), advice.into());
            Err(self.complain(&Failure { kind, detail, advice, next: Next::SkipTurn }))
        } else {
            if is_cut_short {
                let name = &self.model.name;
                let message = format!(
                    "{name}: a reply was cut short, at the limit of {most} tokens or the end of \
                     the server's context. Its order may be lost.\n{advice}"
                );
                terminal::warn_once(format!("{name} cut short"), &message);
            }
            Ok(self.secrets.hide(&text))
        };
        let (reasoning, stop) =
            (self.secrets.hide(&reasoning), stop.map(|s| self.secrets.hide(&s)));
        Answer { reasoning, stop, tokens, ..Answer::new(reply) }
    }

    /// Gives the cause to record, with nothing secret in it.
    fn complain(&mut self, failure: &Failure) -> String {
        let Failure { kind, detail, advice, next } = failure;
        let detail = shortened(&veil(&self.secrets.hide(detail), &self.strategy), CAUSE_BYTES);
        let detail = detail.split_whitespace().collect::<Vec<_>>().join(" ");
        let cause = explain(&self.model.name, kind, &detail, advice);
        if *next == Next::GiveUp {
            self.line = Err(cause.clone());
        }
        cause
    }
}

/// Seats that failed together should not all come back together.
fn pause_after(attempts: u32) -> Duration {
    let share = 75 + (RandomState::new().hash_one(()) % 26) as u32;
    FIRST_PAUSE * (1 << (attempts - 1)) * share / 100
}

fn slow(spent: Duration) -> Failure {
    let advice = "For a slow model, raise --turn-deadline and --deadline, or set them to off.";
    Failure {
        kind: "timeout".into(),
        detail: timed_out(spent),
        advice: advice.into(),
        next: Next::Resend,
    }
}

fn held() -> Failure {
    Failure {
        kind: "rate limited".into(),
        detail: "the server asked for a wait that outlasts the turn".into(),
        advice: "A lower --rate may help.".into(),
        next: Next::SkipTurn,
    }
}

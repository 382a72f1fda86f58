//! What agents were shown and replied, as a replay notes it. `docs/replay-format.md` has the
//! fields.

use serde::Serialize;
use serde_json::value::RawValue;
use tickreel_core::{Input, Seat, Tick};

use super::{Answer, Briefing, secrets::veil};

/// The kinds of note.
pub(crate) const BRIEFING: &str = "briefing";
pub(crate) const CALL: &str = "call";

/// Eight replies and their reasoning must fit in what one tick may note.
const KEPT_BYTES: usize = 8000;

pub(super) struct Call<'a> {
    pub(super) turn: u32,
    pub(super) seat: Seat,
    /// The model's name and the strategy that it was given; `None` for a program.
    pub(super) model: Option<(String, &'a str)>,
    pub(super) shown: &'a RawValue,
    pub(super) answer: &'a Answer,
}

pub(super) fn note_briefing<C>(briefing: &Briefing, tick: Tick, input: &mut Input<C>) {
    input.note(BRIEFING, tick, briefing);
}

pub(super) fn note_call<C>(call: Call, tick: Tick, input: &mut Input<C>) {
    #[derive(Serialize)]
    struct Written<'a> {
        turn: u32,
        seat: Seat,
        model: Option<String>,
        latency_ms: u128,
        attempts: u32,
        input_tokens: Option<u64>,
        output_tokens: Option<u64>,
        stop: Option<String>,
        reply: Option<String>,
        reasoning: Option<String>,
        shown: &'a RawValue,
    }

    let Call { turn, seat, model, shown, answer } = call;
    let (model, strategy) = model.unzip();
    let kept = |text: &str| veil(&shortened(text, KEPT_BYTES), strategy.unwrap_or_default());
    let [input_tokens, output_tokens] = answer.tokens;
    let written = Written {
        turn,
        seat,
        model,
        latency_ms: answer.latency.as_millis(),
        attempts: answer.attempts,
        input_tokens,
        output_tokens,
        stop: answer.stop.as_deref().map(|stop| shortened(stop, 64)),
        reply: answer.reply.as_deref().ok().map(kept),
        reasoning: Some(kept(&answer.reasoning)).filter(|text| !text.is_empty()),
        shown,
    };
    input.note(CALL, tick, &written);
}

/// The start and the end of a long text, since the order tends to come last. Control characters
/// would swell sixfold in JSON.
pub(super) fn shortened(text: &str, bytes: usize) -> String {
    let plain = |text: &str| text.replace(|c: char| c.is_control() && !c.is_whitespace(), "?");
    if text.len() <= bytes {
        return plain(text);
    }
    let start = &text[..text.floor_char_boundary(bytes / 2)];
    let end = &text[text.ceil_char_boundary(text.len() - bytes / 2)..];
    format!("{} […] {}", plain(start), plain(end))
}

//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Completion, Model, joined};

/// A version fixes the parameters and the replies. This one refuses `temperature`, `top_p` and
/// `top_k`.
pub(super) const VERSION: &str = "2026-10-21";

pub(super) fn request(model: &Model, system: &str, shown: &str) -> Value {
    json!({
        "model": model.name.id,
        "max_tokens": model.max_tokens,
        "system": system,
        "messages": [{ "role": "user", "content": shown }],
    })
}

/// `None` if the body is no message.
pub(super) fn completion(body: &Value) -> Option<Completion> {
    let stop = body["stop_reason"].as_str();
    let blocks = match &body["content"] {
        Value::Array(blocks) => blocks.as_slice(),
        Value::Null if stop.is_some() => &[],
        _ => return None,
    };
    let usage = &body["usage"];
    // What was read from the cache or written to it is not counted as input.
    let input = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
    let input = input.into_iter().filter_map(|key| usage[key].as_u64()).reduce(u64::saturating_add);
    Some(Completion {
        text: joined(blocks, "text", "text"),
        reasoning: joined(blocks, "thinking", "thinking"),
        stop: stop.map(String::from),
        is_cut_short: matches!(stop, Some("max_tokens" | "model_context_window_exceeded")),
        is_refusal: stop == Some("refusal"),
        tokens: [input, usage["output_tokens"].as_u64()],
    })
}

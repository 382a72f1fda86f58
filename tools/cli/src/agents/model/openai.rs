//! OpenAI's chat completions, as it and the servers that copy it speak them.

use serde_json::{Value, json};

use super::{Completion, Model, joined};

/// OpenAI's reasoning models insist on this name for the limit. Some other servers would ignore it.
pub(super) const NEWER_LIMIT: &str = "max_completion_tokens";

pub(super) fn request(model: &Model, system: &str, shown: &str, is_newer: bool) -> Value {
    let is_newer = is_newer || model.params.contains_key(NEWER_LIMIT);
    json!({
        "model": model.name.id,
        (if is_newer { NEWER_LIMIT } else { "max_tokens" }): model.max_tokens,
        "messages": [{ "role": "system", "content": system }, { "role": "user", "content": shown }],
    })
}

/// `None` if the body is no chat completion.
pub(super) fn completion(body: &Value) -> Option<Completion> {
    let (choice, usage) = (&body["choices"][0], &body["usage"]);
    let message = Some(&choice["message"]).filter(|message| message.is_object())?;
    let said = |key: &str| message[key].as_str().filter(|text| !text.is_empty());
    let stop = choice["finish_reason"].as_str();
    Some(Completion {
        text: match &message["content"] {
            Value::Array(parts) => joined(parts, "text", "text"),
            _ => said("content").unwrap_or_default().into(),
        },
        reasoning: said("reasoning_content").or(said("reasoning")).unwrap_or_default().into(),
        stop: stop.map(String::from),
        is_cut_short: stop == Some("length"),
        is_refusal: said("refusal").is_some() || stop == Some("content_filter"),
        tokens: ["prompt_tokens", "completion_tokens"].map(|key| usage[key].as_u64()),
    })
}

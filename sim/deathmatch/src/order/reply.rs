//! Finds the order in whatever text a policy replied with.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Draft, Place, Repair,
    loose::{Object, Parser, Value, number},
    squeeze,
};
use crate::Alias;

/// Tags that models put around their reasoning.
const TAGS: [&str; 8] = [
    "think",
    "thinking",
    "thought",
    "reasoning",
    "reflection",
    "scratchpad",
    "analysis",
    "seed:think",
];
/// What others put before and after it.
const MARKS: [[&str; 2]; 6] = [
    ["[THINK]", "[/THINK]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|START_THINKING|>", "<|END_THINKING|>"],
    ["<|channel|>analysis", "<|channel|>final"],
    ["<|channel>thought", "<channel|>"],
];
const MARK_STARTS: [char; 4] = ['<', '[', '◁', '`'];
/// Keys, as [`squeeze`] leaves them, under which an order may be wrapped.
const WRAPPERS: [&str; 6] = ["cogs", "order", "orders", "action", "response", "arguments"];
/// Keys that show an object with no intent to be a piece of the observation.
const OBSERVED: [&str; 8] =
    ["youat", "contacts", "teamnet", "yourlastorder", "zone", "alive", "ticksago", "rays"];

impl Draft {
    /// Reads the reply that seat `you` got from its policy. The last order in it counts; reasoning
    /// and echoes of the observation never do. The time taken grows only linearly with its length.
    pub fn from_reply(reply: &str, you: Alias) -> Self {
        let reply = reply.trim_start_matches('\u{feff}').trim();
        if reply.trim_start_matches('"').starts_with("{\\\"") {
            // It was encoded twice. What is left has no such start, so this happens only once.
            let inner = reply.trim_matches('"').replacen("{\\", "{ ", 1).replace("\\\"", "\"");
            let mut draft = Self::from_reply(&inner, you);
            Repair::LooseJson.note_in(&mut draft.repairs);
            return draft;
        }
        let mut best = Self::default();
        // Reasoning before an order is no slip: another server would have sent it apart.
        let (mut rest, mut answer) = (reply, reply);
        while let Some(start) = rest.find(|c| c == '{' || MARK_STARTS.contains(&c)) {
            rest = &rest[start..];
            if !rest.starts_with('{') {
                rest = match skip_reasoning(rest, &mut best) {
                    Some(after) => {
                        answer = after.trim_start();
                        answer
                    }
                    None => rest.strip_prefix(MARK_STARTS).unwrap_or_default(),
                };
                continue;
            }
            let (is_first, mut parser) = (rest.len() == answer.len(), Parser::new(rest));
            let object = parser.object();
            rest = parser.rest;
            let Some(mut draft) = object.and_then(|object| from_object(&object, you)) else {
                continue;
            };
            if !is_first || !rest.is_empty() {
                Repair::Extracted.note_in(&mut draft.repairs);
            }
            if parser.was_loose {
                Repair::LooseJson.note_in(&mut draft.repairs);
            }
            if draft.names_an_order() || !best.names_an_order() {
                best = draft;
            }
        }
        best
    }
}

/// What follows the reasoning, if some begins or ends here.
fn skip_reasoning<'a>(text: &'a str, best: &mut Draft) -> Option<&'a str> {
    if let Some(after) = after_closing(text) {
        // Some chat templates open the tag themselves, so all that came before was reasoning.
        *best = Draft::default();
        return Some(after);
    }
    if let Some(fenced) = text.strip_prefix("```think") {
        return Some(fenced.split_once("```").unwrap_or_default().1);
    }
    let marked = || MARKS.into_iter().find_map(|[opening, _]| text.strip_prefix(opening));
    let inside = after_tag(text, "<").or_else(marked)?;
    let mut marks = inside.match_indices(MARK_STARTS).map(|(at, _)| &inside[at..]);
    Some(marks.find_map(after_closing).unwrap_or_default())
}

fn after_closing(text: &str) -> Option<&str> {
    let marked = || MARKS.into_iter().find_map(|[_, closing]| text.strip_prefix(closing));
    after_tag(text, "</").or_else(marked)
}

fn after_tag<'a>(text: &'a str, bracket: &str) -> Option<&'a str> {
    let text = text.strip_prefix(bracket)?;
    TAGS.into_iter().find_map(|tag| {
        let (name, rest) = text.split_at_checked(tag.len())?;
        name.eq_ignore_ascii_case(tag).then(|| rest.trim_start().strip_prefix('>'))?
    })
}

/// `None` if the object has nothing of an order in it.
fn from_object(object: &Object, you: Alias) -> Option<Draft> {
    let has = |key: &str| field(object, key).is_some();
    if has("result") || (!has("intent") && OBSERVED.into_iter().any(has)) {
        // An echo may still have an order wrapped inside it, but is never one itself.
        return unwrapped(object, you);
    }

    // A form such as "<intent>" or "hunt|hold" shows what an order looks like, and is not one.
    if field(object, "intent").and_then(text).is_some_and(|word| word.contains(['<', '|'])) {
        return None;
    }

    let mut reader = Fields { object, repairs: Vec::new() };
    let own = Draft {
        intent: reader.read("intent", text),
        at: reader.read("at", place),
        to: reader.read("to", place),
        face: reader.read("face", place),
        say: reader.read("say", text),
        radio: reader.read("radio", text),
        notes: reader.read("notes", text),
        repairs: reader.repairs,
    };
    match unwrapped(object, you).filter(|_| !own.names_an_order()) {
        Some(inner) => Some(Draft {
            say: inner.say.or(own.say),
            radio: inner.radio.or(own.radio),
            notes: inner.notes.or(own.notes),
            ..inner
        }),
        None => Some(own).filter(|own| *own != Draft::default()),
    }
}

fn unwrapped(object: &Object, you: Alias) -> Option<Draft> {
    let alias = squeeze(&you.to_string());
    let is_yours = |item: &&Value| {
        let Value::Object(item) = item else { return false };
        field(item, "id").and_then(text).is_some_and(|id| squeeze(&id) == alias)
    };
    WRAPPERS.into_iter().chain([alias.as_str()]).find_map(|key| {
        let inner = match field(object, key)? {
            Value::List(items) if items.len() == 1 => &items[0],
            Value::List(items) => items.iter().find(is_yours)?,
            other => other,
        };
        let mut draft = match inner {
            Value::Object(inner) => from_object(inner, you)?,
            // A tool call's arguments are JSON inside a text.
            Value::Text(inner) if key == "arguments" && inner.starts_with('{') => {
                let mut fields = Parser::new(inner).object()?;
                fields.retain(|(name, _)| !WRAPPERS.contains(&name.as_str()) && *name != alias);
                from_object(&fields, you)?
            }
            _ => return None,
        };
        // `cogs` is a documented form of the order, not a slip.
        if key != "cogs" {
            Repair::Extracted.note_in(&mut draft.repairs);
        }
        Some(draft)
    })
}

fn field<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value)
}

struct Fields<'a> {
    object: &'a Object,
    repairs: Vec<Repair>,
}

impl Fields<'_> {
    /// A null or an empty text is the same as leaving the field out.
    fn read<T>(&mut self, key: &str, convert: fn(&Value) -> Option<T>) -> Option<T> {
        let value = match field(self.object, key)? {
            Value::Null => return None,
            Value::Text(text) if text.trim().is_empty() => return None,
            value => convert(value),
        };
        if value.is_none() {
            Repair::WrongType.note_in(&mut self.repairs);
        }
        value
    }
}

fn text(value: &Value) -> Option<String> {
    if let Value::Text(text) = value { Some(text.clone()) } else { None }
}

fn place(value: &Value) -> Option<Place> {
    let coordinate = |value: &Value| number(&text(value)?);
    let point = |x, y| Some(Place::Point([coordinate(x)?, coordinate(y)?]));
    match value {
        Value::List(items) => match items.as_slice() {
            [Value::Text(name)] if number(name).is_none() => Some(place_in_text(name)),
            [x, y, ..] => point(x, y),
            _ => None,
        },
        Value::Object(object) => point(field(object, "x")?, field(object, "y")?),
        Value::Text(text) => Some(place_in_text(text)),
        Value::Null => None,
    }
}

/// `"(300, 200)"` is a point; anything else is a name.
fn place_in_text(text: &str) -> Place {
    let pair = text.trim_matches(['(', ')', '[', ']', ' ']).split_once(',');
    let point = pair.and_then(|(x, y)| Some([number(x)?, number(y)?]));
    point.map_or_else(|| Place::Name(text.into()), Place::Point)
}

//! From JSON to a config's types, with errors in the words of a mission's file.

use alloc::{
    format,
    string::{String, ToString},
};

use serde::de::DeserializeOwned;
use serde_json::Value;
use tickreel_core::ConfigError;

/// Serde's words, and those of someone who writes TOML.
const WORDS: [(&str, &str); 9] = [
    ("`act`", "`does`, `radius`, `amount`, `kind`, `side`, `ground`, `over`"),
    ("string \"a float\"", "a decimal"),
    ("unknown field", "unknown key"),
    ("unknown variant", "unknown word"),
    ("missing field", "missing key"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected i8", "expected a whole number from -127 to 127"),
    ("expected u32", "expected a whole number from 0 up"),
    ("expected i32", "expected a whole number"),
];

/// By way of text, since the code that reads a config from text is in every build already.
pub(super) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, ConfigError> {
    let text = value.to_string();
    serde_json::from_slice(text.as_bytes()).map_err(|error| {
        let message = error.to_string();
        let why = message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why);
        let plain = WORDS.iter().fold(String::from(why), |why, (old, new)| why.replace(old, new));
        // The text is one line, and a bad value comes just after its key.
        let before = text.get(..error.column()).filter(|_| !why.contains(" field `"));
        let key = before.and_then(|it| it.rsplit_once("\":")?.0.rsplit_once('"'));
        let is_of_a_value = why.starts_with("invalid") || why.starts_with("unknown");
        ConfigError(
            key.filter(|_| is_of_a_value)
                .map_or(plain.clone(), |(_, key)| format!("{key}: {plain}")),
        )
    })
}

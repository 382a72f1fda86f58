//! Putting JSON results together.

use serde_json::Value;

/// One object with the keys of all of these.
pub(crate) fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let entries = objects.into_iter().flat_map(|object| match object {
        Value::Object(entries) => entries,
        other => [("value".to_owned(), other)].into_iter().collect(),
    });
    Value::Object(entries.collect())
}

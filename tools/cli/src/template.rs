//! Fills the `{{name}}` placeholders of a page or a text.

/// It takes one pass, so a value that looks like a placeholder stays as it is.
pub(crate) fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once("}}").and_then(|(name, rest)| {
            values.iter().find(|(key, _)| *key == name).map(|(_, value)| [value.as_str(), rest])
        });
        filled.extend(known.unwrap_or(["{{", piece]));
    }
    filled
}

/// Text as markup, for an element's content or an attribute in double quotes.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

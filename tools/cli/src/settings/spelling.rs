//! Which names are the same, and which a mistyped one was meant for.

/// The right key may be in another section, so all are candidates; one in the same wins a tie.
pub(super) fn nearest_key<'a>(prefix: &str, written: &str, known: &'a [String]) -> &'a str {
    let score = |key: &str| likeness(written, key) + if split(key).0 == prefix { 0.1 } else { 0.0 };
    known.iter().max_by(|a, b| score(a).total_cmp(&score(b))).map_or("", String::as_str)
}

/// Whichever of the names is most like what was written.
pub(crate) fn nearest<'a>(written: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    names.max_by(|a, b| likeness(written, a).total_cmp(&likeness(written, b))).unwrap_or_default()
}

/// Offers the nearest name. A distant one is more likely to mislead, so all are listed with it.
pub(crate) fn hint(written: &str, nearest: &str, all: &str) -> String {
    if likeness(written, nearest) >= 0.75 {
        format!("did you mean \"{nearest}\"?")
    } else {
        format!("the nearest is \"{nearest}\", and the choices here are {all}")
    }
}

/// From 0 to 1. A key may have been written with its section or without.
fn likeness(written: &str, key: &str) -> f64 {
    let a = squeeze(written);
    let to = |b: String| {
        (strsim::jaro_winkler(&a, &b) + strsim::normalized_damerau_levenshtein(&a, &b)) / 2.0
    };
    to(squeeze(key)).max(to(squeeze(split(key).1)))
}

/// A key's section with its dot, and its own name.
fn split(key: &str) -> (&str, &str) {
    key.split_at(key.rfind('.').map_or(0, |dot| dot + 1))
}

/// `top_speed`, `Top Speed` and `topSpeed` are one name.
pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    squeeze(a) == squeeze(b)
}

fn squeeze(name: &str) -> String {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}

//! Keeps keys and strategies out of what is printed and recorded. Servers and models repeat both.

use std::collections::HashSet;

use crate::settings::variable;

/// A shorter key is a stand-in for a local server, such as "none", and may well be a word of a
/// reply.
const SHORTEST_KEY: usize = 8;
/// So many letters and digits in a row make a quotation. A shorter strategy counts as a whole.
const QUOTATION: usize = 48;
/// A strategy below this cannot be told from an order that follows it.
const SHORTEST_STRATEGY: usize = 16;

pub(super) struct Secrets {
    keys: Vec<String>,
}

impl Secrets {
    /// A program inherits the environment, so those keys count even where no model is called.
    pub(super) fn new<'a>(keys: impl Iterator<Item = &'a str>) -> Self {
        let inherited = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"].into_iter().filter_map(variable);
        let keys = keys.map(String::from).chain(inherited);
        Self { keys: keys.filter(|key| key.len() >= SHORTEST_KEY).collect() }
    }

    pub(super) fn hide(&self, text: &str) -> String {
        self.keys.iter().fold(text.to_owned(), |text, key| text.replace(key, "[key]"))
    }
}

/// The text with each quotation of the strategy replaced, whatever its spacing and letter case.
pub(super) fn veil(text: &str, strategy: &str) -> String {
    let (_, secret) = letters(strategy);
    if secret.len() < SHORTEST_STRATEGY {
        return text.into();
    }
    let width = secret.len().min(QUOTATION);
    let pieces: HashSet<&[char]> = secret.windows(width).collect();
    let (places, said) = letters(text);
    let (mut veiled, mut copied, mut veiled_letters) = (String::new(), 0, None);
    for (first, _) in said.windows(width).enumerate().filter(|(_, run)| pieces.contains(run)) {
        if veiled_letters.is_none_or(|end| first > end) {
            veiled.extend([&text[copied..places[first]], "[strategy]"]);
        }
        let last = first + width - 1;
        (copied, veiled_letters) = (places[last] + said[last].len_utf8(), Some(last + 1));
    }
    veiled + &text[copied..]
}

/// Where each letter or digit is, and what it is in lower case.
fn letters(text: &str) -> (Vec<usize>, Vec<char>) {
    let letters = text.char_indices().filter(|(_, c)| c.is_alphanumeric());
    letters.map(|(at, c)| (at, c.to_ascii_lowercase())).unzip()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRATEGY: &str = "Hold the centre with two cogs, and send the other two round the north \
                            side.\nNever chase a hurt enemy into его spawn, where it has friends.";

    #[test]
    fn a_quotation_is_veiled_however_it_is_laid_out() {
        let reply = format!("I was told: \"{}\" So: {{}}", STRATEGY.replace(' ', "\n  "));
        assert_eq!(veil(&reply, STRATEGY), "I was told: \"[strategy].\" So: {}");
        let twice = "é HOLD THE CENTRE with two cogs and send the other two round the north? Or: \
                     never chase a hurt enemy into его spawn, where it has friends";
        assert_eq!(veil(twice, STRATEGY), "é [strategy]? Or: [strategy]");
    }

    #[test]
    fn a_few_words_in_common_are_left() {
        let reply = r#"{"intent": "hold", "radio": "hold the centre with two cogs"}"#;
        assert_eq!(veil(reply, STRATEGY), reply);
        assert_eq!(veil(reply, "Hold."), reply);
    }
}

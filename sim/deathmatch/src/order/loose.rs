//! JSON as language models write it: with any quotes or none, comments, stray commas, or no end.
//!
//! JSON5 readers take only some of that, and none reads a value out of the middle of prose.

use alloc::{string::String, vec::Vec};

use super::squeeze;

const MAX_DEPTH: u32 = 16;

/// Numbers and booleans are kept as their text, since a model may or may not quote them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Null,
    Text(String),
    List(Vec<Value>),
    Object(Object),
}

/// Its keys have been through [`squeeze`].
pub(super) type Object = Vec<(String, Value)>;

pub(super) struct Parser<'a> {
    /// What has not been read. It only ever shrinks, even when parsing fails.
    pub(super) rest: &'a str,
    /// Whether anything was read that strict JSON forbids.
    pub(super) was_loose: bool,
    depth: u32,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, was_loose: false, depth: 0 }
    }

    /// Reads the object that starts here. If the text ends inside it, its whole fields are kept.
    pub(super) fn object(&mut self) -> Option<Object> {
        self.sequence('}', |parser| {
            let key = parser.quoted().or_else(|| parser.bare_key())?;
            parser.skip_blanks();
            (parser.eat(':') || parser.eat_wide('：')).then_some(())?;
            Some((squeeze(&key), parser.value()?))
        })
    }

    /// Reads from an opening bracket to `close`.
    fn sequence<T>(&mut self, close: char, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.next();
        self.depth += 1;
        let (mut items, mut commas) = (Vec::new(), 0);
        while self.depth <= MAX_DEPTH {
            self.skip_blanks();
            if self.eat(',') || self.eat_wide('，') {
                commas += 1;
            } else if self.eat(close) {
                self.depth -= 1;
                self.was_loose |= commas != items.len().saturating_sub(1);
                return Some(items);
            } else if let Some(item) = item(self) {
                items.push(item);
            } else {
                // A list that is cut short may have lost half of a point, so it is not kept.
                self.was_loose = true;
                return (self.rest.is_empty() && close == '}').then_some(items);
            }
        }
        None
    }

    fn value(&mut self) -> Option<Value> {
        self.skip_blanks();
        match self.rest.chars().next()? {
            '{' => self.object().map(Value::Object),
            '[' => self.sequence(']', Self::value).map(Value::List),
            '(' => {
                self.was_loose = true;
                self.sequence(')', Self::value).map(Value::List)
            }
            _ => self.quoted().map(Value::Text).or_else(|| self.bare_value()),
        }
    }

    fn quoted(&mut self) -> Option<String> {
        let close = match self.rest.chars().next()? {
            '"' => '"',
            '\'' => '\'',
            '“' | '”' => '”',
            '‘' => '’',
            _ => return None,
        };
        self.next();
        self.was_loose |= close != '"';
        let (mut text, mut is_quoting) = (String::new(), false);
        loop {
            match self.next()? {
                '\\' => text.push(self.escape()?),
                // An apostrophe inside a word does not end a text in single quotes.
                c if c == close && c != '"' && self.rest.starts_with(char::is_alphabetic) => {
                    text.push(c);
                }
                // Nor does a quotation in it that was not escaped.
                '"' if close == '"'
                    && (is_quoting
                        || text.ends_with(' ') && self.rest.starts_with(char::is_alphanumeric)) =>
                {
                    (is_quoting, self.was_loose) = (!is_quoting, true);
                    text.push('"');
                }
                c if c == close => return Some(text),
                c => text.push(c),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.next()? {
            'n' | 'r' | 't' | 'b' | 'f' => ' ',
            'u' => {
                let mut units = [self.hex_unit().unwrap_or(0xfffd), 0];
                if (0xd800..0xdc00).contains(&units[0])
                    && let Some(rest) = self.rest.strip_prefix("\\u")
                {
                    self.rest = rest;
                    units[1] = self.hex_unit().unwrap_or(0);
                }
                char::decode_utf16(units).next()?.unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            other => other,
        })
    }

    fn hex_unit(&mut self) -> Option<u16> {
        let (digits, rest) = self.rest.split_at_checked(4)?;
        let unit = u16::from_str_radix(digits, 16).ok()?;
        self.rest = rest;
        Some(unit)
    }

    fn bare_key(&mut self) -> Option<String> {
        let key = self.take_until(|c| !c.is_alphanumeric() && c != '_');
        self.was_loose = true;
        (!key.is_empty()).then(|| key.into())
    }

    fn bare_value(&mut self) -> Option<Value> {
        let word = self.take_until(|c| ",{}[]()\"/#\n".contains(c)).trim();
        self.was_loose |= number(word).is_none() && !["null", "true", "false"].contains(&word);
        match word {
            // A word that runs into the end of the text may have been cut short.
            _ if word.is_empty() || self.rest.is_empty() => None,
            "null" | "None" | "undefined" => Some(Value::Null),
            _ => Some(Value::Text(word.into())),
        }
    }

    fn skip_blanks(&mut self) {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.as_bytes() {
                [b'/', b'/', ..] | [b'#', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => return,
            };
            self.was_loose = true;
            self.rest = self.rest.split_once(end).map_or("", |(_, rest)| rest);
        }
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(stop).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    /// Models that write Chinese or Japanese slip into those scripts' punctuation.
    fn eat_wide(&mut self, expected: char) -> bool {
        let is_there = self.eat(expected);
        self.was_loose |= is_there;
        is_there
    }

    fn eat(&mut self, expected: char) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }
}

/// A decimal number, with or without a fraction and an exponent, to the nearest whole one.
pub(super) fn number(text: &str) -> Option<i64> {
    let text = text.trim();
    let (sign, text) = match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.trim_start_matches('+')),
    };
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut digits = whole.bytes().chain(fraction.bytes());
    if digits.clone().next().is_none() || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return None;
    }

    let places = whole.len() as i64 + i64::from(exponent.parse::<i32>().ok()?.min(20));
    let mut next = || digits.next().map_or(0, |digit| i64::from(digit - b'0'));
    let value = (0..places).fold(0i64, |value, _| value.saturating_mul(10).saturating_add(next()));
    Some(sign * value.saturating_add(i64::from(places >= 0 && next() >= 5)))
}

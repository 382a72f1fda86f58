//! Lines of commentary.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::Serialize;

use crate::Vec2;

/// One event in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FeedLine {
    /// The game's own word for this sort of moment, such as `kill`.
    pub kind: &'static str,
    pub spans: Vec<Span>,
    /// Where it happened, for a picture that maps the past.
    #[serde(skip)]
    pub place: Option<Vec2>,
}

/// A run of a line's text. It is only ever text, never markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    pub text: String,
    /// The name of its colour in the game's palette, such as a team's.
    pub tone: Option<&'static str>,
}

impl FeedLine {
    pub fn new(kind: &'static str) -> Self {
        Self { kind, spans: Vec::new(), place: None }
    }

    #[must_use]
    pub fn at(self, place: Vec2) -> Self {
        Self { place: Some(place), ..self }
    }

    #[must_use]
    pub fn plain(mut self, text: impl Into<String>) -> Self {
        self.spans.push(Span { text: text.into(), tone: None });
        self
    }

    #[must_use]
    pub fn toned(mut self, tone: &'static str, text: impl Into<String>) -> Self {
        self.spans.push(Span { text: text.into(), tone: Some(tone) });
        self
    }
}

impl fmt::Display for FeedLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

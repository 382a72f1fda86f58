//! Lines of commentary, and what each viewpoint may know of them.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::Serialize;

use crate::Vec2;

/// One event in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FeedLine {
    /// The game's own word for this sort of moment, such as `kill`.
    pub kind: &'static str,
    /// Its text, in order.
    pub spans: Vec<Span>,
    /// Who never learns of it.
    pub unaware: Unaware,
    /// Where it happened, for a picture that maps the past, and who does not know where.
    #[serde(skip)]
    pub place: Option<(Vec2, Unaware)>,
}

/// A run of a line's text. It is only ever text, never markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Span {
    /// What most readers see.
    pub text: String,
    /// The name of its colour in the game's palette, such as a team's.
    pub tone: Option<&'static str>,
    /// Who reads `instead` in place of the text.
    pub unaware: Unaware,
    /// What those who are unaware see.
    pub instead: &'static str,
}

/// The viewpoints that do not know something, as a bit for each of the first 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Unaware(pub u32);

impl Unaware {
    /// A spectator who follows nobody knows everything.
    pub fn includes(self, viewpoint: Option<usize>) -> bool {
        viewpoint.is_some_and(|place| place < 32 && self.0 >> place & 1 != 0)
    }
}

impl FeedLine {
    /// A line with no text yet.
    pub fn new(kind: &'static str) -> Self {
        Self { kind, spans: Vec::new(), unaware: Unaware::default(), place: None }
    }

    /// The same words, as another sort of moment.
    #[must_use]
    pub fn of_kind(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    /// The same, but some viewpoints never learn of it.
    #[must_use]
    pub fn hidden_from(self, unaware: Unaware) -> Self {
        Self { unaware, ..self }
    }

    /// The same, with a place and who does not know it.
    #[must_use]
    pub fn at(self, place: Vec2, unaware: Unaware) -> Self {
        Self { place: Some((place, unaware)), ..self }
    }

    /// Adds text in the usual colour.
    #[must_use]
    pub fn plain(self, text: impl Into<String>) -> Self {
        self.with(text.into(), None)
    }

    /// Adds text in one of the palette's colours.
    #[must_use]
    pub fn toned(self, tone: &'static str, text: impl Into<String>) -> Self {
        self.with(text.into(), Some(tone))
    }

    /// Gives some viewpoints other words for the last span.
    #[must_use]
    pub fn or_else(mut self, instead: &'static str, unaware: Unaware) -> Self {
        if let Some(span) = self.spans.last_mut() {
            (span.instead, span.unaware) = (instead, unaware);
        }
        self
    }

    /// The line as a viewpoint knows it, if it does.
    pub fn as_known_to(&self, viewpoint: Option<usize>) -> Option<Self> {
        let mut line = (!self.unaware.includes(viewpoint)).then(|| self.clone())?;
        for span in line.spans.iter_mut().filter(|span| span.unaware.includes(viewpoint)) {
            span.text = span.instead.into();
        }
        line.place = line.place.filter(|(_, unaware)| !unaware.includes(viewpoint));
        Some(line)
    }

    fn with(mut self, text: String, tone: Option<&'static str>) -> Self {
        self.spans.push(Span { text, tone, unaware: Unaware::default(), instead: "" });
        self
    }
}

impl fmt::Display for FeedLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

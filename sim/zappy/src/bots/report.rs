//! The one message that teammates send, as in `red:3:17:come:L2:F24:102000`.
//!
//! It has no spaces, which the reference server would refuse.

use alloc::{format, string::String};

use crate::{Resource::Food, Stock, config::TOP_LEVEL, protocol::Text};

/// What a player is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Roam,
    /// It stands where the rituals up to this level will be.
    Call(u8),
    Come,
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) id: u32,
    /// It rises with each, so that an enemy's echo of an old one is known for what it is.
    pub(crate) number: u32,
    pub(crate) errand: Errand,
    pub(crate) level: u8,
    /// Up to nine of each stone.
    pub(crate) stock: Stock,
}

impl Report {
    /// What marks a team's messages.
    pub(super) fn tag(team: &str) -> String {
        team.replace([' ', ':', ','], "-")
    }

    pub(super) fn write(&self, tag: &str) -> Text {
        let Self { id, number, level, stock, .. } = self;
        let errand = match self.errand {
            Errand::Roam => "roam".into(),
            Errand::Call(goal) => format!("call{goal}"),
            Errand::Come => "come".into(),
            Errand::Here => "here".into(),
        };
        let stones: String = stock.0[1..].iter().map(|&n| char::from(b'0' + n as u8)).collect();
        Text::new(&format!("{tag}:{id}:{number}:{errand}:L{level}:F{}:{stones}", stock[Food]))
    }

    /// Anyone may have written the text.
    pub(crate) fn read(text: &str, tag: &str) -> Option<Self> {
        let mut fields = text.strip_prefix(tag)?.strip_prefix(':')?.split(':');
        let mut field = || fields.next();
        let level = |text: &str| text.parse().ok().filter(|it| (1..=TOP_LEVEL).contains(it));
        let (id, number) = (field()?.parse().ok()?, field()?.parse().ok()?);
        let errand = match field()? {
            "roam" => Errand::Roam,
            "come" => Errand::Come,
            "here" => Errand::Here,
            other => Errand::Call(level(other.strip_prefix("call")?)?),
        };
        let (level, mut stock) = (level(field()?.strip_prefix('L')?)?, Stock::default());
        stock[Food] = field()?.strip_prefix('F')?.parse().ok()?;
        for (count, digit) in stock.0[1..].iter_mut().zip(field()?.chars()) {
            *count = digit.to_digit(10)? as u16;
        }
        Some(Self { id, number, errand, level, stock })
    }
}

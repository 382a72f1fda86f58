//! What a player is told, in the reference server's bytes.

use alloc::vec::Vec;
use core::fmt;

use serde::{Serialize, Serializer};

use super::Text;
use crate::{Resource, Stock};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Ko,
    /// The viewer's own tile comes first.
    Sight(Vec<Glimpse>),
    Inventory(Stock),
    Slots(u32),
    Underway,
    Level(u8),
    /// With the bearing of the sender.
    Message(u8, Text),
    /// With the bearing of the tile that it was on.
    Ejected(u8),
    Dead,
}

/// One tile, as `Look` shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glimpse {
    pub(crate) players: u16,
    pub(crate) eggs: u16,
    pub(crate) stock: Stock,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ok => f.write_str("ok"),
            Self::Ko => f.write_str("ko"),
            Self::Sight(tiles) => {
                for (place, tile) in tiles.iter().enumerate() {
                    f.write_str(if place == 0 { "[" } else { "," })?;
                    let things = tile.stock.counts().map(|(it, count)| (it.name(), count));
                    for (word, count) in
                        [("player", tile.players), ("egg", tile.eggs)].into_iter().chain(things)
                    {
                        (0..count).try_for_each(|_| f.write_str(" ").and(f.write_str(word)))?;
                    }
                }
                f.write_str(" ]")
            }
            Self::Inventory(stock) => {
                for (resource, count) in stock.counts() {
                    let before = if resource == Resource::Food { "[" } else { "," };
                    write!(f, "{before} {} {count}", resource.name())?;
                }
                f.write_str(" ]")
            }
            Self::Slots(slots) => write!(f, "{slots}"),
            Self::Underway => f.write_str("Elevation underway"),
            Self::Level(level) => write!(f, "Current level: {level}"),
            Self::Message(bearing, text) => write!(f, "message {bearing}, {text}"),
            Self::Ejected(bearing) => write!(f, "eject: {bearing}"),
            Self::Dead => f.write_str("dead"),
        }
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Reply {
    /// Reads a line from any server, whatever its habits with spaces.
    pub fn parse(line: &str) -> Option<Self> {
        if let Some((bearing, text)) =
            line.strip_prefix("message").and_then(|it| it.split_once(','))
        {
            let text = text.strip_prefix(' ').unwrap_or(text);
            return Some(Self::Message(number(bearing)?, Text::new(text)));
        }
        let line = line.trim();
        if let Some(list) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            let is_counted = list.contains(|c: char| c.is_ascii_digit());
            return if is_counted { inventory(list) } else { Some(sight(list)) };
        }
        match line.split_once(':').map(|(name, value)| (name.trim(), value)) {
            Some(("Current level", level)) => number(level).map(Self::Level),
            Some(("eject", bearing)) => number(bearing).map(Self::Ejected),
            _ => [Self::Ok, Self::Ko, Self::Underway, Self::Dead]
                .into_iter()
                .find(|reply| alloc::format!("{reply}") == line)
                .or_else(|| number(line).map(Self::Slots)),
        }
    }
}

fn number<T: core::str::FromStr>(text: &str) -> Option<T> {
    text.trim().parse().ok()
}

fn inventory(list: &str) -> Option<Reply> {
    let mut stock = Stock::default();
    for item in list.split(',') {
        let (name, count) = item.trim().split_once(' ')?;
        stock[Resource::named(name)?] = number::<u32>(count)?.try_into().unwrap_or(u16::MAX);
    }
    Some(Reply::Inventory(stock))
}

fn sight(list: &str) -> Reply {
    let glimpse = |words: &str| {
        let count = |name| words.split(' ').filter(|&word| word == name).count() as u16;
        let stock = Stock::from_fn(|resource| count(resource.name()));
        Glimpse { players: count("player"), eggs: count("egg"), stock }
    };
    Reply::Sight(list.split(',').map(glimpse).collect())
}

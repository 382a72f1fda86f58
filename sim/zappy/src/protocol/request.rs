//! What a player sends.

use alloc::string::String;
use core::fmt;

use serde::{Serialize, Serializer};
use tickreel_core::{Sink, Wire};

use super::{MAX_LINE, Text};
use crate::{Resource, config::Times};

/// How much of a bad line is kept for whoever debugs its sender, in bytes.
const EXCERPT: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Forward,
    Right,
    Left,
    Look,
    Inventory,
    ConnectNbr,
    Fork,
    Eject,
    Incantation,
    Take(Resource),
    Set(Resource),
    Broadcast(Text),
    /// The start of any other line. It gets `ko`, after the time of the command that it begins as.
    Bad(Text),
}

use Request::{
    Bad, Broadcast, ConnectNbr, Eject, Fork, Forward, Incantation, Inventory, Left, Look, Right,
    Set, Take,
};

/// Each is recorded as its place here.
const BARE: [Request; 9] =
    [Forward, Right, Left, Look, Inventory, ConnectNbr, Fork, Eject, Incantation];
const TAKE: u8 = 9;
const SET: u8 = 10;
const BROADCAST: u8 = 11;
const BAD: u8 = 12;
const WORDS: [&str; 12] = [
    "Forward",
    "Right",
    "Left",
    "Look",
    "Inventory",
    "Connect_nbr",
    "Fork",
    "Eject",
    "Incantation",
    "Take",
    "Set",
    "Broadcast",
];

impl Request {
    /// Reads a line without its ending.
    pub fn parse(line: &[u8]) -> Self {
        // Bytes that are not text would be relayed to clients that cannot decode them.
        let text =
            str::from_utf8(line).ok().filter(|it| it.len() <= MAX_LINE && !it.contains('\0'));
        text.and_then(Self::well_formed).unwrap_or_else(|| {
            let excerpt = String::from_utf8_lossy(&line[..line.len().min(EXCERPT)]);
            let more = if line.len() > EXCERPT { "…" } else { "" };
            Bad(Text::new(&(excerpt.replace('\0', "\u{fffd}") + more)))
        })
    }

    fn well_formed(line: &str) -> Option<Self> {
        let (code, rest) = first_word(line)?;
        let argument = rest.trim_matches(' ');
        match code {
            TAKE => Resource::named(argument).map(Take),
            SET => Resource::named(argument).map(Set),
            BROADCAST => (!argument.is_empty()).then(|| Broadcast(Text::new(rest))),
            _ => argument.is_empty().then(|| BARE[usize::from(code)].clone()),
        }
    }

    pub(crate) fn ticks(&self, times: &Times) -> u32 {
        let Times { forward, turn, look, inventory, fork, eject, incantation, .. } = *times;
        let by_code = [
            forward,
            turn,
            turn,
            look,
            inventory,
            0,
            fork,
            eject,
            incantation,
            times.take,
            times.set,
            times.broadcast,
        ];
        let code = match self {
            Bad(line) => first_word(line).map(|(code, _)| code),
            _ => Some(self.code()),
        };
        code.map_or(0, |code| by_code[usize::from(code)])
    }

    fn code(&self) -> u8 {
        match self {
            Forward => 0,
            Right => 1,
            Left => 2,
            Look => 3,
            Inventory => 4,
            ConnectNbr => 5,
            Fork => 6,
            Eject => 7,
            Incantation => 8,
            Take(_) => TAKE,
            Set(_) => SET,
            Broadcast(_) => BROADCAST,
            Bad(_) => BAD,
        }
    }

    /// Like [`Wire::write`], with a fingerprint in place of any text.
    pub(crate) fn digest(&self, out: &mut Sink) {
        if let Broadcast(text) | Bad(text) = self {
            self.code().write(out);
            text.fingerprint.write(out);
        } else {
            self.write(out);
        }
    }
}

/// The code of the command that a line begins as, and what follows the space after it.
fn first_word(line: &str) -> Option<(u8, &str)> {
    let line = line.trim_start_matches(' ');
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some((WORDS.iter().position(|&known| known == word)? as u8, rest))
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = WORDS.get(usize::from(self.code())).unwrap_or(&"");
        match self {
            Take(resource) | Set(resource) => write!(f, "{word} {}", resource.name()),
            Broadcast(text) => write!(f, "{word} {text}"),
            Bad(line) => f.write_str(line),
            _ => f.write_str(word),
        }
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Wire for Request {
    fn write(&self, out: &mut Sink) {
        self.code().write(out);
        match self {
            Take(resource) | Set(resource) => resource.write(out),
            Broadcast(text) | Bad(text) => text.write(out),
            _ => {}
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            TAKE => Wire::read(input).map(Take),
            SET => Wire::read(input).map(Set),
            BROADCAST => Wire::read(input).map(Broadcast),
            BAD => Wire::read(input).map(Bad),
            code => BARE.get(usize::from(code)).cloned(),
        }
    }
}

//! An order as a replay notes it.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};
use tickreel_core::{Input, Seat};

use super::{Intent, Order, Repair, Target, Task};
use crate::{Alias, Command, Config, Deathmatch, Zone};

const KIND: &str = "order";

/// Where an order came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// A built-in policy.
    Scripted,
    /// A language model.
    Llm,
    /// Any other program.
    Program,
    /// Rusher, in place of a policy that failed.
    Fallback,
    /// A person.
    Human,
}

/// With no order, it says that the seat presses its own buttons. Only a fallback has a cause.
pub(crate) fn write(
    game: &Deathmatch,
    alias: Alias,
    (source, cause): (Source, Option<&str>),
    order: Option<&Order>,
    input: &mut Input<Command>,
) {
    #[derive(Serialize)]
    struct Written<'a> {
        turn: u32,
        seat: Seat,
        source: Source,
        intent: Option<Intent>,
        at: Option<Target>,
        to: Option<[i32; 2]>,
        face: Option<[i32; 2]>,
        say: Option<&'a String>,
        radio: Option<&'a String>,
        notes: Option<&'a String>,
        repairs: &'a [Repair],
        #[serde(skip_serializing_if = "Option::is_none")]
        cause: Option<&'a str>,
    }

    let task = order.map(|order| order.task);
    let note = Written {
        turn: game.config.clock.turn(game.tick()),
        seat: alias.seat(),
        source,
        intent: task.map(|task| task.intent),
        at: task.and_then(|task| task.at),
        to: task.and_then(|task| task.to),
        face: task.and_then(|task| task.face),
        say: order.and_then(|order| order.say.as_ref()),
        radio: order.and_then(|order| order.radio.as_ref()),
        notes: order.and_then(|order| order.notes.as_ref()),
        repairs: order.map_or(&[], |order| &order.repairs),
        cause,
    };
    input.note(KIND, game.tick(), &note);
}

pub(crate) struct Noted {
    pub(crate) alias: Alias,
    pub(crate) is_human: bool,
    pub(crate) order: Option<Order>,
}

/// No hash covers a note, so what it says is held to the config's limits; `None` if it is no order.
pub(crate) fn read(json: &[u8], config: &Config) -> Option<Noted> {
    #[derive(Deserialize)]
    struct Read {
        kind: String,
        seat: Seat,
        source: String,
        intent: Option<Intent>,
        at: Option<String>,
        to: Option<[i32; 2]>,
        face: Option<[i32; 2]>,
        say: Option<String>,
        radio: Option<String>,
        notes: Option<String>,
    }

    let note = serde_json::from_slice(json).ok().filter(|note: &Read| note.kind == KIND)?;
    let (map, talk) = (&config.map, config.talk);
    let on_board = |[x, y]: [i32; 2]| [x.clamp(0, map.width - 1), y.clamp(0, map.height - 1)];
    let cut = |text: Option<String>, most: u32| Some(text?.chars().take(most as usize).collect());
    let named = |name: String| {
        let kits = (0..map.medkits.len()).map(Target::Medkit);
        let mut others = Alias::ALL.map(Target::Cog).into_iter().chain(kits);
        Zone::parse(&name).map(Target::Zone).or_else(|| others.find(|one| one.to_string() == name))
    };
    let (at, to, face) = (note.at.and_then(named), note.to.map(on_board), note.face.map(on_board));
    let order = note.intent.map(|intent| Order {
        task: Task { intent, at, to, face },
        say: cut(note.say, talk.say_chars),
        radio: cut(note.radio, talk.radio_chars),
        notes: cut(note.notes, talk.notes_chars),
        repairs: Vec::new(),
    });
    Some(Noted { alias: Alias::of(note.seat)?, is_human: note.source == "human", order })
}

//! What the panels show.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{PX, Seat, Vec2};

use super::Pool;
use crate::{
    Fate, Protozoa,
    cell::{Cell, units},
    commentary::{seat_name, stranger},
    hue,
    pond::{Bar, TILE},
    world::Stage,
};

/// How near a cell or a veil must be to be marked on the slider.
const MARK_REACH: i32 = 7 * TILE;
const MOST_MARKS: usize = 6;

#[derive(Serialize)]
pub(super) struct Panels<'a> {
    level: &'a str,
    about: &'a str,
    /// Whether it is built in, and so leads to another.
    is_staged: bool,
    sign: Option<&'a str>,
    /// How far apart colours are still similar.
    similar: i32,
    /// Whom the keys steer.
    keyed: Seat,
    /// How far apart the people are, across and down.
    span: Vec2,
    people: Vec<Person>,
}

#[derive(Serialize)]
struct Person {
    seat: Seat,
    name: String,
    fate: Fate,
    has_reached: bool,
    wish: u8,
    cell: Option<Own>,
}

#[derive(Serialize)]
struct Own {
    id: u32,
    size: u32,
    health: u32,
    color: u8,
    color_name: &'static str,
    members: i32,
    offer: Option<Offer>,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
struct Offer {
    /// As in "a red friend" or "P2".
    from: String,
    size: u32,
    is_answered: bool,
}

/// A colour nearby, which the slider points out.
#[derive(Serialize)]
struct Mark {
    color: u8,
    is_veil: bool,
}

impl<'a> Panels<'a> {
    pub(super) fn new(pool: &Pool, game: &'a Protozoa) -> Self {
        let config = &game.config;
        let places: Vec<Vec2> = pool.cells(game).map(|cell| cell.at).collect();
        let person = |seat: Seat| {
            let swimmer = game.swimmer(seat)?;
            Some(Person {
                seat,
                name: seat_name(seat),
                fate: swimmer.fate,
                has_reached: swimmer.has_reached,
                wish: swimmer.wish,
                cell: game.cell_of(seat).map(|cell| own(game, seat, cell)),
            })
        };
        Self {
            level: &config.level.name,
            about: &config.level.about,
            is_staged: !config.stage.is_empty(),
            sign: pool.signs.words(game, pool.cells(game)),
            similar: config.color.similar,
            keyed: pool.keyed(game),
            span: if let [a, b] = places[..] { (a - b).abs() } else { Vec2::ZERO },
            people: pool.people().filter_map(person).collect(),
        }
    }
}

fn own(game: &Protozoa, seat: Seat, cell: &Cell) -> Own {
    let offer = game.offer_to(cell).map(|(meeting, other)| Offer {
        from: other.seats.iter().next().map_or_else(|| stranger(&other.who()), seat_name),
        size: units(other.size),
        is_answered: meeting.stage == Stage::Agreed || meeting.ayes.has(seat),
    });
    let veils = game.pond.barriers.iter().filter_map(|barrier| match barrier.kind {
        Bar::Veil(color) => Some((barrier.nearest(cell.at), Mark { color, is_veil: true })),
        _ => None,
    });
    let others = game.cells.iter().filter(|other| other.id != cell.id);
    let others =
        others.map(|other| (other.at, Mark { color: hue::coarse(other.hue), is_veil: false }));
    let mut marks: Vec<_> = veils
        .chain(others)
        .filter(|(at, _)| (*at - cell.at).within(MARK_REACH + cell.radius))
        .collect();
    marks.sort_by_key(|(at, mark)| (!mark.is_veil, (*at - cell.at).length() / PX));
    let color = hue::coarse(cell.hue);
    Own {
        id: cell.id,
        size: units(cell.size),
        // A cell that lives never reads as 0.
        health: units(cell.health).max(1),
        color,
        color_name: hue::name(color),
        members: cell.members(),
        offer,
        marks: marks.into_iter().take(MOST_MARKS).map(|(_, mark)| mark).collect(),
    }
}

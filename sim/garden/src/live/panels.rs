//! What the Arcade's panels show at every tick. The lab asks for the rest when it changes.

use alloc::{format, string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::internal::words::capital;

use crate::{
    Event, Foe, Garden, RATE,
    commentary::{self, offspring},
    genome::Genome,
    lab::Id,
    lawn::{COLUMNS, Packet},
    name_of,
    names::sentence,
    scene::{LANE, LEFT, TOP},
    world::Phase,
};

/// What came of the person's latest command.
#[derive(Clone, Default, Serialize)]
pub(super) struct News {
    /// It counts up, so that the same words twice are news twice.
    number: u32,
    refusal: Option<String>,
    /// The plants that went in, and those that came of them.
    parents: Vec<Id>,
    offspring: Vec<Id>,
}

impl News {
    pub(super) fn hear(&mut self, events: &[Event]) {
        for event in events {
            let blank = Self { number: self.number + 1, ..Self::default() };
            *self = match event {
                Event::Refused { why } => Self { refusal: Some(sentence(why)), ..blank },
                Event::Deed(deed) => Self {
                    parents: deed.inputs.iter().map(|it| it.id).collect(),
                    offspring: offspring(deed).map(|it| it.id).collect(),
                    ..blank
                },
                Event::Planted { .. } | Event::Dug { .. } => blank,
                _ => continue,
            };
        }
    }
}

#[derive(Serialize)]
pub(super) struct Panels<'a> {
    level: &'a str,
    about: &'a str,
    /// Whether the match counts toward the campaign.
    is_staged: bool,
    phase: &'static str,
    state: String,
    /// Changes whenever anything in the lab has.
    dealings: u32,
    news: News,
    sun: i32,
    won: Option<bool>,
    /// In pixels: the lawn's corner, and the size of a tile.
    grid: [i32; 4],
    /// The first and the last lane, and the last column.
    limits: [u8; 3],
    packets: Vec<Card<'a>>,
    trial: Option<Measure<'a>>,
}

#[derive(Serialize)]
struct Card<'a> {
    name: String,
    genome: &'a Genome,
    cost: i32,
    /// In percent.
    recharged: u32,
    is_ready: bool,
}

#[derive(Serialize)]
struct Measure<'a> {
    genome: &'a Genome,
    zombie: Foe,
    seconds: u32,
    is_running: bool,
    damage: u32,
    sun: u32,
    felled: u32,
    passed: u32,
    eaten: u32,
}

impl<'a> Panels<'a> {
    pub(super) fn new(game: &'a Garden, news: News, is_staged: bool) -> Self {
        let (level, battle) = (&game.config.level, game.battle());
        let card = |(place, Packet { genome, traits }): (u8, &'a Packet)| Card {
            name: match battle {
                Some(_) => format!("{} {}", name_of(genome), game.nursery.tray[usize::from(place)]),
                None => name_of(genome),
            },
            genome,
            cost: traits.cost,
            recharged: battle.map_or(100, |it| {
                let left = it.recharges[usize::from(place)].saturating_mul(100);
                100u32.saturating_sub(left.div_ceil(traits.recharge.max(1)))
            }),
            is_ready: battle
                .is_some_and(|battle| battle.check_packet(place, game.setting()).is_ok()),
        };
        let trial = if let Phase::Range { trial } = &game.phase { Some(trial) } else { None };
        Self {
            level: &level.name,
            about: &level.about,
            is_staged,
            phase: game.phase.name(),
            state: capital(&commentary::state(game)),
            dealings: game.dealings,
            news,
            sun: battle.map_or(level.sun.cast_signed(), |battle| battle.sun),
            won: game.is_won(),
            grid: [LEFT, TOP, 100, LANE],
            limits: [level.lanes().start, level.lanes().end - 1, COLUMNS - 1],
            packets: (0..).zip(game.packets.iter()).map(card).collect(),
            trial: trial.map(|trial| Measure {
                genome: &trial.genome,
                zombie: trial.foe,
                seconds: trial.lawn.ticks / RATE,
                is_running: trial.is_running(),
                damage: trial.lawn.tallies[0].damage,
                sun: trial.lawn.tallies[0].sun,
                felled: trial.lawn.felled,
                passed: trial.passed,
                eaten: trial.lawn.tallies[0].planted.saturating_sub(trial.lawn.plants.len() as u32),
            }),
        }
    }
}

//! One seat of a Battle or a Realm that a server plays.

use alloc::vec;

use tickreel_core::{Player, Seat, Setup, internal::Visitor};

use super::{Counts, Keeper, Table};
use crate::{Config, Gospers, bots::HUMAN};

impl Visitor for Keeper {
    /// A world is costly to step, and a power is not aimed to the tick.
    const FORESEES: bool = false;

    fn visit(game: &Gospers, _: &Setup<Config>, seat: Seat) -> Self {
        let mut table = Table::new(&vec![Player::new("", HUMAN); game.config().seats()]);
        table.people.retain(|person| person.seat == seat);
        Self { start: Counts::of(game), table, ..Self::default() }
    }
}

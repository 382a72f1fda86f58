//! How the person has done, for their list of games and their statistics.

use alloc::{format, vec};

use tickreel_core::{Seat, live::Record};

use crate::{Event, Fate, Protozoa};

#[derive(Clone, Copy, Default)]
pub(super) struct Feats {
    meals: u32,
    mergers: u32,
    absorbed: u32,
}

impl Feats {
    pub(super) fn count(&mut self, event: &Event, me: Seat) {
        match event {
            Event::Meal { cell } => self.meals += u32::from(cell.seats.has(me)),
            Event::Merger { whole, .. } => self.mergers += u32::from(whole.seats.has(me)),
            Event::Death { by: Some(by), .. } => self.absorbed += u32::from(by.seats.has(me)),
            _ => {}
        }
    }

    /// The score is a size, and owes nothing to time.
    pub(super) fn record(&self, game: &Protozoa, me: Seat, is_reached: bool) -> Record {
        let (fate, went_with) =
            game.swimmer(me).map_or((Fate::Absent, 0), |it| (it.fate, it.went_with));
        let size = game.cell_of(me).map_or(went_with, |cell| cell.who().size);
        let summary = match (fate, is_reached) {
            (Fate::Died, true) => "Reached the light, and later dissolved".into(),
            (Fate::Died, false) => "Dissolved on the way".into(),
            (_, true) => format!("Reached the light, at size {size}"),
            (_, false) => format!("Drifting, at size {size}"),
        };
        // The names are stored, so they must not change.
        let counts = vec![
            ("lights reached", is_reached.into()),
            ("meals", self.meals),
            ("mergers", self.mergers),
            ("cells absorbed", self.absorbed),
        ];
        let score = if is_reached { size.cast_signed() } else { 0 };
        Record::new(score, summary, counts)
    }
}

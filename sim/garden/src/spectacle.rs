//! Garden as a viewer sees it.

use alloc::string::String;

use tickreel_core::{FeedLine, Look, Overlay, Player, Rect, Spectacle, Swatch, View, scene::Scene};

use crate::{Event, Garden, answers, commentary, scene};

impl Spectacle for Garden {
    const AFTERGLOW: u32 = scene::AFTERGLOW;
    const PALETTE: &'static [Swatch] = scene::PALETTE;
    const OVERLAYS: &'static [Overlay] = scene::OVERLAYS;

    /// The lawn's own clock, which stands still in a tick that is held.
    type Trace = u32;

    fn trace(&self) -> u32 {
        self.lawn().map_or(0, |lawn| lawn.ticks)
    }

    fn opening(&self) -> FeedLine {
        commentary::opening(self)
    }

    fn narrate(&self, event: &Event) -> Option<FeedLine> {
        commentary::narrate(self, event)
    }

    fn headline(&self, _players: &[Player]) -> FeedLine {
        commentary::headline(self)
    }

    fn momentum(&self) -> i32 {
        self.battle().map_or(0, |battle| battle.lawn.zombies.len() as i32)
    }

    fn answer(&self, question: &str) -> String {
        answers::answer(self, question)
    }

    fn sketch(&self, subject: &str, _look: &Look, scene: &mut Scene) {
        scene::sketch(subject, scene);
    }

    fn bounds(&self) -> Rect {
        scene::BOUNDS
    }

    fn draw_backdrop(&self, look: &Look, scene: &mut Scene) {
        scene::draw_backdrop(self, look, scene);
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        scene::draw(self, view, scene);
    }
}

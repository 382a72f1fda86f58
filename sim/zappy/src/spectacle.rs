//! Zappy as a viewer sees it.

use alloc::{string::String, vec::Vec};

use tickreel_core::{
    FeedLine, Look, Overlay, Player, Rect, Seat, Spectacle, Swatch, View, scene::Scene,
};

use crate::{Event, Zappy, commentary, scene, transcript};

impl Spectacle for Zappy {
    const AFTERGLOW: u32 = scene::AFTERGLOW;
    const PALETTE: &'static [Swatch] = scene::PALETTE;
    const OVERLAYS: &'static [Overlay] = scene::OVERLAYS;

    const RECOUNTS: bool = true;

    type Trace = ();

    fn trace(&self) {}

    fn opening(&self) -> FeedLine {
        commentary::opening(self)
    }

    fn narrate(&self, event: &Event) -> Option<FeedLine> {
        commentary::narrate(self, event)
    }

    fn recount(event: &Event, seat: Seat, lines: &mut Vec<FeedLine>) {
        transcript::recount(event, seat, lines);
    }

    fn headline(&self, _players: &[Player]) -> FeedLine {
        commentary::headline(self)
    }

    fn momentum(&self) -> i32 {
        self.teams().map(|team| self.progress(team)).max().unwrap_or(0).cast_signed()
    }

    fn answer(&self, question: &str) -> String {
        self.answer_to(question).unwrap_or_else(|| "null".into())
    }

    fn bounds(&self) -> Rect {
        scene::bounds(self)
    }

    fn draw_backdrop(&self, look: &Look, scene: &mut Scene) {
        scene::draw_backdrop(self, look, scene);
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        scene::draw(self, view, scene);
    }
}

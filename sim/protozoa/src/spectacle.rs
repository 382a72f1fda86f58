//! Protozoa as a viewer sees it.

use alloc::vec::Vec;

use tickreel_core::{
    FeedLine, Look, Overlay, Player, Rect, Seat, Spectacle, Swatch, Vec2, View, Viewpoint,
    scene::Scene,
};

use crate::{Event, Protozoa, cell::units, commentary, scene};

impl Spectacle for Protozoa {
    const AFTERGLOW: u32 = scene::AFTERGLOW;
    const PALETTE: &'static [Swatch] = scene::PALETTE;
    const OVERLAYS: &'static [Overlay] = scene::OVERLAYS;
    const CLOSE_UP: Option<[i32; 2]> = Some([960, 540]);

    type Trace = ();

    fn trace(&self) {}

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
        let steered = self.cells.iter().filter(|cell| !cell.is_wild());
        steered.map(|cell| units(cell.health).cast_signed()).sum()
    }

    /// Those who come later are followed by the panels.
    fn viewpoints(&self) -> Vec<Viewpoint> {
        let seats = (0..self.config.starters.len() as u32).map(Seat);
        let viewpoint =
            |seat| Viewpoint::new(commentary::seat_name(seat), commentary::TONE, Some(seat));
        seats.map(viewpoint).collect()
    }

    fn locate(&self, view: &View<Self>, viewpoint: usize) -> Option<Vec2> {
        self.cell_of(Seat(viewpoint as u32)).map(|cell| scene::shown_at(cell, view.look))
    }

    fn bounds(&self) -> Rect {
        self.pond.bounds()
    }

    fn draw_backdrop(&self, look: &Look, scene: &mut Scene) {
        scene::draw_backdrop(self, look, scene);
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        scene::draw(self, view, scene);
    }
}

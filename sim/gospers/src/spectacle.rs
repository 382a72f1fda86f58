//! Gospers as a viewer sees it.

use alloc::{string::String, vec::Vec};

use tickreel_core::{
    FeedLine, Look, Overlay, Player, Rect, Seat, Spectacle, Swatch, Vec2, View, Viewpoint,
    scene::Scene,
};

use crate::{
    Event, Gospers, Mode, TILE, commentary,
    contest::{side_of_seat, tidings},
    scene,
};

impl Spectacle for Gospers {
    const AFTERGLOW: u32 = scene::AFTERGLOW;
    const PALETTE: &'static [Swatch] = scene::PALETTE;
    const OVERLAYS: &'static [Overlay] = scene::OVERLAYS;
    const CLOSE_UP: Option<[i32; 2]> = Some([24 * TILE, 27 * TILE / 2]);

    type Trace = scene::Trace;

    fn trace(&self) -> Self::Trace {
        scene::trace(self)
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
        self.contest
            .as_ref()
            .map_or(self.population().cast_signed(), |contest| contest.momentum(self))
    }

    fn viewpoints(&self) -> Vec<Viewpoint> {
        let side_name =
            |seat: Seat| self.config.side(side_of_seat(seat)).map_or("", |side| &side.name);
        let name = |seat: Seat| match self.config.mode {
            Mode::Creative => "Creator",
            Mode::Arcade | Mode::Rogue => "Hero",
            Mode::Mission => "Player",
            Mode::Zombie => "Defender",
            Mode::Hunt => "Hunter",
            Mode::Voyage => "Ship",
            Mode::Battle => side_name(seat),
            Mode::Realm => self.colony_name(seat).unwrap_or(side_name(seat)),
        };
        let viewpoint =
            |seat| Viewpoint::new(name(seat).into(), tidings::tone(self, seat), Some(seat));
        (0..self.config.seats() as u32).map(Seat).map(viewpoint).collect()
    }

    fn answer(&self, question: &str) -> String {
        self.answer_to(question).unwrap_or_else(|| "null".into())
    }

    fn locate(&self, view: &View<Self>, _viewpoint: usize) -> Option<Vec2> {
        scene::locate_hero(self, view)
    }

    fn bounds(&self) -> Rect {
        Rect::px([0, 0, self.grid.width * TILE, self.grid.height * TILE])
    }

    fn draw_backdrop(&self, look: &Look, scene: &mut Scene) {
        scene::draw_backdrop(self, look, scene);
    }

    fn backdrop_key(&self) -> u32 {
        self.tiles_sum as u32
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        scene::draw(self, view, scene);
    }
}

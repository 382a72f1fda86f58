//! Zappy as a viewer sees it.

use tickreel_core::{FeedLine, Look, Overlay, Player, Rect, Spectacle, Swatch, View, scene::Scene};

use crate::{Event, Zappy, commentary, scene};

impl Spectacle for Zappy {
    const AFTERGLOW: u32 = scene::AFTERGLOW;
    const PALETTE: &'static [Swatch] = scene::PALETTE;
    const OVERLAYS: &'static [Overlay] = scene::OVERLAYS;

    type Trace = ();

    fn trace(&self) {}

    fn opening(&self) -> FeedLine {
        FeedLine::new("gamestart").plain("The eggs are laid")
    }

    fn narrate(&self, event: &Event) -> Option<FeedLine> {
        commentary::narrate(self, event)
    }

    fn headline(&self, _players: &[Player]) -> FeedLine {
        FeedLine::new("headline")
    }

    fn momentum(&self) -> i32 {
        self.teams().map(|team| self.progress(team)).max().unwrap_or(0).cast_signed()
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

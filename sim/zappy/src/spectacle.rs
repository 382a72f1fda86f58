//! Zappy as a viewer sees it.

use tickreel_core::{FeedLine, Player, Rect, Spectacle, Swatch, View, scene::Scene};

use crate::{Event, Zappy, commentary, scene};

impl Spectacle for Zappy {
    const AFTERGLOW: u32 = 64;
    const PALETTE: &'static [Swatch] = &[];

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
        Rect::px([0, 0, self.torus.width * scene::TILE, self.torus.height * scene::TILE])
    }

    fn draw(&self, _view: &View<Self>, _scene: &mut Scene) {}
}

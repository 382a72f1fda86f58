//! Deathmatch as a spectator sees it.

mod art;
mod backdrop;
mod cog;
mod cone;
mod effects;
mod eye;
mod frame;
pub(crate) mod guides;
mod labels;
mod overlays;
mod palette;
mod words;

use alloc::{string::ToString, vec::Vec};

use tickreel_core::{
    FeedLine, Look, Overlay, PX, Player, Rect, Spectacle, Swatch, Vec2, View, Viewpoint,
    scene::Scene,
};

#[cfg(test)]
pub(crate) use self::cone::outlines;
pub(crate) use self::frame::Followed;
use self::frame::Frame;
use self::frame::Trace;
use crate::{Alias, Deathmatch, Event, Team};

impl Spectacle for Deathmatch {
    const AFTERGLOW: u32 = 120;
    const PALETTE: &'static [Swatch] = &palette::SWATCHES;
    const OVERLAYS: &'static [Overlay] = &overlays::ALL;

    type Trace = Trace;

    fn trace(&self) -> Trace {
        Trace::of(self)
    }

    fn opening(&self) -> FeedLine {
        words::opening()
    }

    fn narrate(&self, event: &Event) -> Option<FeedLine> {
        words::narrate(self, event)
    }

    fn headline(&self, players: &[Player]) -> FeedLine {
        words::headline(self, players)
    }

    fn momentum(&self) -> i32 {
        self.margin()
    }

    fn viewpoints(&self) -> Vec<Viewpoint> {
        let mut all = Vec::new();
        while let Some(Followed { team, cog }) = Followed::at(all.len()) {
            let name = cog.map_or_else(|| team.to_string(), |cog| cog.to_string());
            all.push(Viewpoint::new(name, palette::tone(team), cog.map(Alias::seat)));
        }
        all
    }

    fn briefing(&self, viewpoint: usize) -> Vec<FeedLine> {
        Followed::at(viewpoint).map_or(Vec::new(), |followed| words::briefing(self, followed))
    }

    fn locate(&self, view: &View<Self>, viewpoint: usize) -> Option<Vec2> {
        let (frame, alias) = (Frame::new(self, view), Followed::at(viewpoint)?.cog?);
        frame.shows(alias).then(|| frame.pose(alias).pos)
    }

    /// The board, and the wall that is drawn around it.
    fn bounds(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.board.size }.grown(10 * PX)
    }

    fn draw_backdrop(&self, look: &Look, scene: &mut Scene) {
        backdrop::draw(&Frame::new(self, &View::new(look)), scene);
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        let frame = &Frame::new(self, view);
        cone::draw(frame, scene);
        overlays::draw(frame, scene);
        effects::draw_medkits(frame, scene);
        cog::draw_absent(frame, scene);
        effects::draw_events(frame, scene);
        // Bodies all come before labels, so that a crowd never hides a name.
        cog::draw_living(frame, scene);
        labels::draw(frame, scene);
    }

    fn draw_eye(&self, view: &View<Self>, viewpoint: usize, scene: &mut Scene) {
        if let Some(Followed { cog: Some(alias), .. }) = Followed::at(viewpoint) {
            eye::draw(&Frame::new(self, view), alias, scene);
        }
    }
}

impl Followed {
    /// Viewpoints are in the order of a menu: each team, and then its cogs.
    fn at(viewpoint: usize) -> Option<Self> {
        let team = *Team::BOTH.get(viewpoint / 5)?;
        Some(Self { team, cog: (viewpoint % 5).checked_sub(1).map(|rank| team.members()[rank]) })
    }

    pub(crate) fn viewpoint(self) -> usize {
        5 * self.team as usize + self.cog.map_or(0, |cog| cog.rank() + 1)
    }
}

/// Tenths of a pixel, for fine strokes.
const fn tenths(count: i32) -> i32 {
    count * PX / 10
}

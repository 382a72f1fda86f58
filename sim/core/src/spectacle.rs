//! What a game must provide to be watched. None of it can change a match.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use crate::{
    FeedLine, Game, PX, Player, Rect, Seat, Tick, Vec2,
    scene::{Color, Scene},
};

/// A game's picture, commentary and graph.
pub trait Spectacle: Game {
    /// How many ticks [`View::recent`] and [`View::traces`] reach back; at least 2.
    const AFTERGLOW: u32;
    /// The colours that a page may change. A [`Span`](crate::Span)'s tone is one of these names.
    const PALETTE: &'static [Swatch];
    /// At most 32.
    const OVERLAYS: &'static [Overlay] = &[];

    /// For a board too large to make out one body on: how many of its pixels, across and down, an
    /// exported picture shows around a viewpoint that it follows.
    const CLOSE_UP: Option<[i32; 2]> = None;

    /// Whether seats have transcripts. Any other game's player is built without the code for them.
    const RECOUNTS: bool = false;

    /// What later pictures need to know of a tick, for trails and for motion between ticks.
    type Trace;

    /// The present tick's.
    fn trace(&self) -> Self::Trace;

    /// The commentary's line for tick 0.
    fn opening(&self) -> FeedLine;

    /// The event in plain words, if a spectator should read about it, given the state that its
    /// tick ended in. The line that gives the result has the kind `gameover`.
    fn narrate(&self, event: &Self::Event) -> Option<FeedLine>;

    /// Adds what the event put in a seat's transcript. It is asked only if [`Self::RECOUNTS`].
    fn recount(_event: &Self::Event, _seat: Seat, _lines: &mut Vec<FeedLine>) {}

    /// How the match stands, in one short line.
    fn headline(&self, players: &[Player]) -> FeedLine;

    /// The figure that the timeline's graph plots.
    fn momentum(&self) -> i32;

    /// Whom a spectator can follow. The list is the same at every tick.
    fn viewpoints(&self) -> Vec<Viewpoint> {
        Vec::new()
    }

    /// What a viewpoint knows now, in words.
    fn briefing(&self, _viewpoint: usize) -> Vec<FeedLine> {
        Vec::new()
    }

    /// Answers a question from the game's own panels, such as one about a single creature, with
    /// JSON. Anyone may have written the question.
    fn answer(&self, _question: &str) -> String {
        "null".into()
    }

    /// Draws something for the game's own panels, such as a portrait. Anyone may have written the
    /// subject.
    fn sketch(&self, _subject: &str, _look: &Look, _scene: &mut Scene) {}

    /// Where a viewpoint is in the picture, if it shows there.
    fn locate(&self, _view: &View<Self>, _viewpoint: usize) -> Option<Vec2> {
        None
    }

    /// The area that the scene covers.
    fn bounds(&self) -> Rect;

    /// Draws what seldom changes, so that a painter can keep it as a picture.
    fn draw_backdrop(&self, _look: &Look, _scene: &mut Scene) {}

    /// Differs between two ticks if their backdrops do, as when a map is edited.
    fn backdrop_key(&self) -> u32 {
        0
    }

    /// Draws the present state on a clear layer, which goes over the backdrop.
    fn draw(&self, view: &View<Self>, scene: &mut Scene);

    /// Fills the look's area with what a viewpoint that has a seat sees from where it stands.
    fn draw_eye(&self, _view: &View<Self>, _viewpoint: usize, _scene: &mut Scene) {}
}

/// A colour that depends on the theme.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Swatch {
    /// What a [`Span`](crate::Span)'s tone and a page's style call it.
    pub name: &'static str,
    /// On a light page.
    pub light: Color,
    /// On a dark page.
    pub dark: Color,
}

impl Swatch {
    /// A name, with its colour in each theme.
    pub const fn new(name: &'static str, light: Color, dark: Color) -> Self {
        Self { name, light, dark }
    }
}

/// The kind of page that a picture is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// Something that a spectator can have drawn over the board.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Overlay {
    /// Its name in an address and on the command line.
    pub name: &'static str,
    /// What a menu calls it.
    pub title: &'static str,
    /// Whether it shows until someone says otherwise.
    pub usual: bool,
}

impl Overlay {
    /// `usual` says whether it shows at first.
    pub const fn new(name: &'static str, title: &'static str, usual: bool) -> Self {
        Self { name, title, usual }
    }
}

/// A seat or a side whose knowledge the picture can be limited to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Viewpoint {
    /// What a menu calls it.
    pub name: String,
    /// The name of its colour in the palette.
    pub tone: &'static str,
    /// Given if it is one seat, which then has a first-person view if the game draws one.
    pub seat: Option<Seat>,
}

impl Viewpoint {
    /// A side has no seat.
    pub const fn new(name: String, tone: &'static str, seat: Option<Seat>) -> Self {
        Self { name, tone, seat }
    }
}

/// How a spectator wants to see the match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Look {
    /// What is on the screen. A game with a large world may leave out the rest.
    pub area: Rect,
    /// The length on the board of one of the screen's (CSS) pixels, to keep small things legible.
    pub pixel: i32,
    /// A colour for each of [`Spectacle::PALETTE`].
    pub palette: Vec<Color>,
    /// A bit for each of [`Spectacle::OVERLAYS`], from the lowest.
    pub overlays: u32,
    /// The place in [`Spectacle::viewpoints`] of the one that is followed.
    pub pov: Option<usize>,
    /// A place to point out, in the game's own words, such as the target of an order.
    pub mark: String,
    /// How far the picture is behind the present tick, in 256ths of a tick.
    pub lag: u8,
    /// Asks for no flashes, and no motion that is only for show.
    pub calm: bool,
}

impl Look {
    /// The whole board at its own size, as anyone first sees it.
    pub fn of<G: Spectacle>(game: &G, theme: Theme) -> Self {
        let shade = |swatch: &Swatch| if theme == Theme::Dark { swatch.dark } else { swatch.light };
        Self {
            area: game.bounds(),
            pixel: PX,
            palette: G::PALETTE.iter().map(shade).collect(),
            overlays: G::OVERLAYS.iter().rfold(0, |bits, one| bits << 1 | u32::from(one.usual)),
            pov: None,
            mark: String::new(),
            lag: 0,
            calm: false,
        }
    }

    /// Whether the overlay at this place in [`Spectacle::OVERLAYS`] is on.
    pub fn shows(&self, overlay: u32) -> bool {
        self.overlays >> overlay & 1 != 0
    }
}

/// A look, with the part of the past that pictures draw on. That past is derived, so effects
/// such as tracers need no place in the hashed state.
#[non_exhaustive]
pub struct View<'a, G: Spectacle> {
    /// How the spectator wants to see it.
    pub look: &'a Look,
    /// The tick that the ages of recent events are counted from.
    pub tick: Tick,
    /// The events of the last [`Spectacle::AFTERGLOW`] ticks, oldest first.
    pub recent: &'a [(Tick, G::Event)],
    /// One for each of those ticks. The last is the present's.
    pub traces: &'a [G::Trace],
    /// The commentary up to the present.
    pub feed: &'a [(Tick, FeedLine)],
}

impl<'a, G: Spectacle> View<'a, G> {
    /// A view with no past.
    pub fn new(look: &'a Look) -> Self {
        Self { look, tick: Tick(0), recent: &[], traces: &[], feed: &[] }
    }
}

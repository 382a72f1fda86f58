//! One open replay, as JavaScript sees it. `www/src/reel.js` has the types of its JSON.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use js_sys::Int32Array;
use serde::Serialize;
use tickreel_core::{
    Game, Look, Overlay, Reason, Rect, Replay, Spectacle, Swatch, Theme, Tick, Timeline, Vec2,
    Verdict, Viewpoint,
    scene::{Color, Scene},
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{Chosen, draw_list};

/// The memory that one player may spend on snapshots.
const SNAPSHOT_BYTES: usize = 8 << 20;

#[wasm_bindgen]
pub struct Session {
    timeline: Timeline<Chosen>,
    look: Look,
}

#[derive(Serialize)]
struct Info<'a> {
    game: &'a str,
    /// As text, since JavaScript's numbers do not hold every seed.
    seed: String,
    ticks: Tick,
    rate: u32,
    reason: Option<Reason>,
    /// `[x, y, width, height]` in pixels.
    bounds: [i32; 4],
    palette: &'a [Swatch],
    overlays: &'a [Overlay],
    viewpoints: &'a [Viewpoint],
}

#[derive(Serialize)]
struct Status {
    state: &'static str,
    /// How far the replay matches; for a flaw, the first tick that does not.
    tick: Tick,
    flaw: Option<String>,
}

#[wasm_bindgen]
impl Session {
    /// Throws an error whose message reads on from the name of the file.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        let timeline = Replay::open(bytes).and_then(|replay| Timeline::new(replay, SNAPSHOT_BYTES));
        let timeline = timeline.map_err(|error| JsError::new(&error.to_string()))?;
        Ok(Self { look: Look::of::<Chosen>(timeline.game(), Theme::Dark), timeline })
    }

    /// JSON: what does not change during the match.
    pub fn info(&self) -> String {
        let (replay, game) = (self.timeline.replay(), self.timeline.game());
        json(&Info {
            game: replay.game(),
            seed: replay.seed().to_string(),
            ticks: replay.ticks(),
            rate: game.ticks_per_second(),
            reason: replay.reason(),
            bounds: game.bounds().pixels(),
            palette: Chosen::PALETTE,
            overlays: Chosen::OVERLAYS,
            viewpoints: &game.viewpoints(),
        })
    }

    /// Checks up to `steps` more ticks; true once all are checked.
    pub fn verify(&mut self, steps: u32) -> bool {
        self.timeline.verify(steps)
    }

    /// JSON: how the check stands.
    pub fn status(&self) -> String {
        let end = self.timeline.replay().ticks();
        let (state, tick, flaw) = match self.timeline.verdict() {
            Verdict::Checking(tick) => ("checking", tick, None),
            Verdict::Verified => ("verified", end, None),
            Verdict::CutOff => ("cut-off", end, None),
            Verdict::Flawed(flaw) => ("diverged", flaw.tick(), Some(flaw.to_string())),
        };
        json(&Status { state, tick, flaw })
    }

    /// Takes up to `steps` steps toward a tick; true once it is there.
    pub fn seek(&mut self, tick: u32, steps: u32) -> bool {
        self.timeline.seek(Tick(tick), steps)
    }

    pub fn tick(&self) -> u32 {
        self.timeline.tick().0
    }

    /// The hash that was computed for the current tick.
    pub fn hash(&mut self) -> String {
        self.timeline.hash().to_string()
    }

    /// JSON: the game's scoreboard at the current tick.
    pub fn standings(&self) -> String {
        let replay = self.timeline.replay();
        let reason = replay.reason().filter(|_| self.timeline.tick() == replay.ticks());
        json(&self.timeline.game().standings(replay.players(), reason))
    }

    /// JSON: `[tick, line]` for the commentary that is known so far, after its first `skip` lines.
    pub fn feed(&self, skip: usize) -> String {
        json(&self.timeline.feed().get(skip..))
    }

    /// A tick and the momentum from then on, for each change that is known so far.
    pub fn graph(&self) -> Int32Array {
        let mut words = Vec::new();
        for &(tick, momentum) in self.timeline.graph() {
            words.extend([tick.0.cast_signed(), momentum]);
        }
        Int32Array::from(words.as_slice())
    }

    /// The replay's notes, each followed by a newline.
    pub fn notes(&self) -> Vec<u8> {
        let mut lines = Vec::new();
        for note in self.timeline.replay().notes() {
            lines.extend_from_slice(note);
            lines.push(b'\n');
        }
        lines
    }

    /// JSON: one line on how the match stands.
    pub fn headline(&self) -> String {
        json(&self.timeline.game().headline(self.timeline.replay().players()))
    }

    /// JSON: lines on what a viewpoint knows.
    pub fn briefing(&self, viewpoint: usize) -> String {
        json(&self.timeline.game().briefing(viewpoint).as_slice())
    }

    /// Sets the parts of the look that the spectator chose.
    pub fn choose(
        &mut self,
        palette: &[u32],
        overlays: u32,
        pov: Option<usize>,
        mark: String,
        calm: bool,
    ) {
        let look = &mut self.look;
        look.palette = palette.iter().copied().map(Color).collect();
        (look.overlays, look.pov, look.mark, look.calm) = (overlays, pov, mark, calm);
    }

    /// Sets the rest of the look, for the next picture. Lengths are in 1/256 px.
    pub fn frame(&mut self, x: i32, y: i32, width: i32, height: i32, pixel: i32, lag: u8) {
        let min = Vec2::new(x, y);
        self.look.area = Rect { min, max: min + Vec2::new(width, height) };
        (self.look.pixel, self.look.lag) = (pixel, lag);
    }

    /// Where a viewpoint is in the picture, in 1/256 px; empty if it does not show.
    pub fn locate(&self, viewpoint: usize) -> Int32Array {
        match self.timeline.game().locate(&self.timeline.view(&self.look), viewpoint) {
            Some(Vec2 { x, y }) => Int32Array::from([x, y].as_slice()),
            None => Int32Array::from([].as_slice()),
        }
    }

    /// A draw list of what is the same at every tick.
    pub fn backdrop(&self) -> Int32Array {
        drawn(|scene| self.timeline.game().draw_backdrop(&self.look, scene))
    }

    /// A draw list of the current tick.
    pub fn scene(&self) -> Int32Array {
        drawn(|scene| self.timeline.game().draw(&self.timeline.view(&self.look), scene))
    }

    /// A draw list of a viewpoint's first-person view.
    pub fn eye(&self, viewpoint: usize) -> Int32Array {
        let view = self.timeline.view(&self.look);
        drawn(|scene| self.timeline.game().draw_eye(&view, viewpoint, scene))
    }
}

fn drawn(draw: impl FnOnce(&mut Scene)) -> Int32Array {
    let mut scene = Scene::default();
    draw(&mut scene);
    Int32Array::from(draw_list::flatten(&scene).as_slice())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only text for keys")
}

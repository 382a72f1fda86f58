//! One open replay, as JavaScript sees it. `www/src/reel.js` has the types of its JSON.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use js_sys::Int32Array;
use serde::Serialize;
use tickreel_core::{
    Game, Look, Replay, Seat, Spectacle, Theme, Tick, Timeline, Vec2, Verdict, View, scene::Scene,
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{Chosen, info::Info, json, pictures::export_pictures};

/// The memory that one player may spend on saved states.
const SNAPSHOT_BYTES: usize = 8 << 20;
/// The same, for a world so large that its replay has keyframes.
const LARGE_SNAPSHOT_BYTES: usize = 48 << 20;

#[wasm_bindgen]
pub struct Session {
    timeline: Timeline<Chosen>,
    look: Look,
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
        let timeline = Replay::open(bytes).and_then(|replay| {
            let budget = if replay.has_keyframes() { LARGE_SNAPSHOT_BYTES } else { SNAPSHOT_BYTES };
            Timeline::new(replay, budget)
        });
        let timeline = timeline.map_err(|error| JsError::new(&error.to_string()))?;
        Ok(Self { look: Look::of::<Chosen>(timeline.game(), Theme::Dark), timeline })
    }

    /// Reads the next bytes of a replay that is still being written. It throws as `new` does.
    pub fn extend(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.timeline.extend(bytes).map_err(|error| JsError::new(&error.to_string()))
    }

    /// JSON: what does not change during the match, and how far the replay goes.
    pub fn info(&self) -> String {
        let (replay, game) = (self.timeline.replay(), self.timeline.game());
        let mut info = Info::new(game, replay.seed());
        (info.ticks, info.reason) = (replay.ticks(), replay.reason());
        json(&info)
    }

    /// The header's JSON. The page reads its parent, which takes less code there than here.
    pub fn header(&self) -> Vec<u8> {
        self.timeline.replay().header().into()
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

    /// JSON: `[tick, line]` for the commentary that has become known since the last call.
    pub fn news(&mut self) -> String {
        json(&self.timeline.news().collect::<Vec<_>>().as_slice())
    }

    /// A tick and the momentum from then on, for each change that is known so far.
    pub fn graph(&self) -> Int32Array {
        let mut words = Vec::new();
        for &(tick, momentum) in self.timeline.graph() {
            words.extend([tick.0.cast_signed(), momentum]);
        }
        Int32Array::from(words.as_slice())
    }

    /// The lines of the replay's notes, less the first `skip` bytes.
    pub fn notes(&self, skip: usize) -> Vec<u8> {
        self.timeline.replay().notes_after(skip).into()
    }

    /// JSON: `[reached, lines]`, with `[tick, line]` for a seat's transcript after the tick `after`
    /// and up to `reached`. That is `up_to`, or the last tick, if `steps` steps were enough.
    pub fn recount(&mut self, seat: u32, after: u32, up_to: u32, steps: u32) -> String {
        if !Chosen::RECOUNTS {
            return String::new();
        }
        let (window, mut lines) = ([Tick(after), Tick(up_to)], Vec::new());
        json(&(self.timeline.recount(Seat(seat), window, steps, &mut lines), lines))
    }

    /// JSON: one line on how the match stands.
    pub fn headline(&self) -> String {
        json(&self.timeline.game().headline(self.timeline.replay().players()))
    }

    /// JSON: lines on what a viewpoint knows.
    pub fn briefing(&self, viewpoint: usize) -> String {
        json(&self.timeline.game().briefing(viewpoint).as_slice())
    }
}

impl Session {
    fn game(&self) -> &Chosen {
        self.timeline.game()
    }

    fn view(&self) -> View<'_, Chosen> {
        self.timeline.view(&self.look)
    }

    fn find(&self, viewpoint: usize) -> Option<Vec2> {
        self.game().locate(&self.view(), viewpoint)
    }

    /// A spectator gets the picture as it is.
    fn decorate(&self, _eye: bool, _scene: &mut Scene) {}
}

export_pictures!(Session);

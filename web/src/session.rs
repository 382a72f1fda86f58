//! One open replay, as JavaScript sees it. `www/src/reel.js` has the types of its JSON.

use js_sys::Int32Array;
use serde::Serialize;
use tickreel_core::{FeedLine, Game, Reason, Replay, Tick, Timeline, Verdict, scene::Scene};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{Chosen, draw_list};

/// The memory that one player may spend on snapshots.
const SNAPSHOT_BYTES: usize = 8 << 20;

#[wasm_bindgen]
pub struct Session {
    timeline: Timeline<Chosen>,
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
}

#[derive(Serialize)]
struct Status {
    state: &'static str,
    /// How far the replay matches; for a flaw, the first tick that does not.
    tick: Tick,
    flaw: Option<String>,
}

#[derive(Serialize)]
struct Entry<'a> {
    tick: Tick,
    line: &'a FeedLine,
}

#[wasm_bindgen]
impl Session {
    /// Throws an error whose message reads on from the name of the file.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        let timeline = Replay::open(bytes).and_then(|replay| Timeline::new(replay, SNAPSHOT_BYTES));
        Ok(Self { timeline: timeline.map_err(|error| JsError::new(&error.to_string()))? })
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

    /// JSON: the last `count` lines of commentary up to the current tick, oldest first.
    pub fn feed(&self, count: usize) -> String {
        let feed = self.timeline.feed();
        let told = &feed[..feed.partition_point(|(tick, _)| *tick <= self.timeline.tick())];
        let recent = told[told.len().saturating_sub(count)..].iter();
        json(&recent.map(|(tick, line)| Entry { tick: *tick, line }).collect::<Vec<_>>())
    }

    /// A draw list of what never changes.
    pub fn backdrop(&self) -> Int32Array {
        drawn(|scene| self.timeline.game().draw_backdrop(scene))
    }

    /// A draw list of the current tick.
    pub fn scene(&self) -> Int32Array {
        drawn(|scene| self.timeline.draw(scene))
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

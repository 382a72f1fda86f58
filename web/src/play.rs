//! A live match, as JavaScript sees it. `www/src/arcade/match.js` has the types of its JSON.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use tickreel_core::{
    Game, Look, Replay, Seat, Theme, Tick,
    live::{Guest, Hands, Host, Live, Rehearsal},
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{ChosenHost, json, seat::export_seat};

/// JSON: what there is to choose before a match.
#[wasm_bindgen]
pub fn menu() -> String {
    json(&ChosenHost::menu())
}

/// JSON: the levels of a game that has a campaign, as they stand for someone's stored progress.
#[wasm_bindgen]
pub fn stages(progress: &str) -> String {
    json(&ChosenHost::stages(progress))
}

/// The progress, with a match's gains added.
#[wasm_bindgen]
pub fn advanced(progress: &str, gains: &str) -> String {
    ChosenHost::advanced(progress, gains)
}

/// The progress that a file holds.
#[wasm_bindgen]
pub fn imported(text: &str) -> Result<String, JsError> {
    ChosenHost::imported(text).map_err(thrown)
}

#[wasm_bindgen]
pub struct Play {
    live: Live<ChosenHost>,
    look: Look,
    hands: Hands,
}

#[wasm_bindgen]
impl Play {
    /// `answers` is JSON: a list of `[question, value]`, and perhaps `["progress", text]`. `file` is
    /// the text of one to start from.
    #[wasm_bindgen(constructor)]
    pub fn new(
        answers: &str,
        seed: u64,
        name: &str,
        file: Option<String>,
    ) -> Result<Self, JsError> {
        let answers: Vec<(String, String)> = serde_json::from_str(answers).map_err(thrown)?;
        Live::start_from(file.as_deref(), &answers, seed, name).map(Self::of).map_err(thrown)
    }

    /// JSON: the names of the questions whose answers made a difference.
    pub fn asked(&self) -> String {
        json(&self.live.asked())
    }

    /// JSON: the replay that it was taken over from, or null.
    pub fn parent(&self) -> String {
        json(&self.live.parent())
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    pub fn is_waiting(&self) -> bool {
        self.live.is_waiting()
    }

    pub fn proceed(&mut self) {
        self.live.proceed();
    }

    pub fn tell(&mut self, seat: u32, text: &str) {
        self.live.tell(Seat(seat), text);
    }

    /// Plays one tick, and gives its sounds as JSON. An error reads on from "the replay".
    pub fn step(&mut self, x: i32, y: i32, buttons: u32, eye: bool) -> Result<String, JsError> {
        let hands = self.hands(x, y, buttons, eye);
        let mut cues = Vec::new();
        self.live.step(hands, &mut cues).map_err(thrown)?;
        Ok(json(&cues))
    }

    /// The same for a tick that takes none of the game's own time, if there is need of one.
    pub fn interject(&mut self) -> Result<String, JsError> {
        let mut cues = Vec::new();
        self.live.interject(&mut cues).map_err(thrown)?;
        Ok(json(&cues))
    }

    /// JSON: `[tick, line]` for the commentary, after its first `skip` lines.
    pub fn feed(&self, skip: usize) -> String {
        json(&self.live.feed().get(skip..))
    }

    /// JSON: how the person has done.
    pub fn record(&self) -> String {
        json(&self.live.host().record(self.game()))
    }

    /// What the match has added to the person's progress so far, if anything.
    pub fn gains(&self) -> Option<String> {
        self.live.host().gains(self.game())
    }

    pub fn settled_bytes(&self) -> usize {
        self.live.settled_bytes()
    }

    /// A whole replay of the match so far, less its first `skip` bytes, which must be settled.
    pub fn replay(&mut self, skip: usize) -> Vec<u8> {
        self.live.replay(skip)
    }
}

impl Play {
    fn of(live: Live<ChosenHost>) -> Self {
        Self { look: Look::of(live.game(), Theme::Dark), live, hands: Hands::default() }
    }
}

export_seat!(Play);

/// A live match on its way up to a tick of a replay. Errors read on from the name of the file.
#[wasm_bindgen]
pub struct Approach(Rehearsal<ChosenHost>);

#[wasm_bindgen]
impl Approach {
    pub fn resume(bytes: &[u8]) -> Result<Self, JsError> {
        Rehearsal::resume(Replay::open(bytes).map_err(thrown)?).map(Self).map_err(thrown)
    }

    pub fn take_over(
        bytes: &[u8],
        tick: u32,
        seat: u32,
        name: &str,
        gentle: bool,
    ) -> Result<Self, JsError> {
        let (replay, guest) =
            (Replay::open(bytes).map_err(thrown)?, Guest::new(Seat(seat), name, gentle));
        Rehearsal::take_over(replay, Tick(tick), &guest).map(Self).map_err(thrown)
    }

    /// Gives the match once it is there.
    pub fn advance(&mut self, steps: u32) -> Result<Option<Play>, JsError> {
        Ok(self.0.advance(steps).map_err(thrown)?.map(Play::of))
    }
}

pub(crate) fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}

//! A seat in a server's match, as JavaScript sees it. `www/src/online/match.js` drives it.

use alloc::{
    collections::VecDeque,
    string::{String, ToString},
    vec::Vec,
};

use tickreel_core::{
    Game, Look, Seat, Theme,
    internal::{Mirror, Visitor},
    live::{Hands, Host},
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{ChosenHost, json, play::thrown, seat::export_seat};

/// It has what the panels need of `Play`, under the same names.
#[wasm_bindgen]
pub struct Remote {
    live: Mirror<ChosenHost>,
    look: Look,
    hands: Hands,
    seat: u32,
    /// What the person has told other seats, which only the server can pass on.
    advice: VecDeque<(u32, String)>,
}

#[wasm_bindgen]
impl Remote {
    /// An error of this or the next reads on from "the stream".
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8], seat: u32) -> Result<Self, JsError> {
        let live = Mirror::<ChosenHost>::new(snapshot, Seat(seat)).map_err(thrown)?;
        let (look, hands) = (Look::of(live.game(), Theme::Dark), Hands::default());
        Ok(Self { live, look, hands, seat, advice: VecDeque::new() })
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.live.receive(bytes).map_err(thrown)
    }

    /// Lets a tick pass, and gives its sounds as JSON.
    pub fn step(&mut self, x: i32, y: i32, buttons: u32, eye: bool) -> String {
        let mut cues = Vec::new();
        self.live.step(self.hands(x, y, buttons, eye), &mut cues);
        json(&cues)
    }

    pub fn catch_up(&mut self) {
        self.live.catch_up();
    }

    /// The next message for the server, if there is one.
    pub fn dispatch(&mut self) -> Option<Vec<u8>> {
        self.live.take_dispatch()
    }

    pub fn foresees(&self) -> bool {
        ChosenHost::FORESEES
    }

    /// By how many ticks the picture is beyond the latest step that has come.
    pub fn lead(&self) -> i32 {
        self.live.lead()
    }

    /// JSON: the latest tick of the server's file that was played here, and the hash that it gave.
    pub fn checked(&self) -> String {
        json(&self.live.checked())
    }

    /// How this copy differs from the server's, if it does. It reads on from "the stream".
    pub fn flaw(&self) -> Option<String> {
        self.live.flaw().map(|flaw| flaw.to_string())
    }

    /// Never true of a guess.
    pub fn is_over(&self) -> bool {
        self.live.known().is_over()
    }

    pub fn is_waiting(&self) -> bool {
        false
    }

    pub fn tell(&mut self, seat: u32, text: &str) {
        if seat == self.seat {
            self.live.tell(text);
        } else {
            self.advice.push_back((seat, text.into()));
        }
    }

    /// JSON: `[seat, text]` for the next thing that was told to another seat, if there is one.
    pub fn advice(&mut self) -> Option<String> {
        self.advice.pop_front().map(|advice| json(&advice))
    }

    /// It is no take-over.
    pub fn parent(&self) -> String {
        "null".into()
    }

    /// How many lines of commentary there have been.
    pub fn lines(&self) -> usize {
        self.live.lines()
    }

    /// JSON: `[tick, line]` for those after the first `skip`, unless they are long past.
    pub fn feed(&self, skip: usize) -> String {
        json(&self.live.feed(skip))
    }

    /// JSON: how the person has done.
    pub fn record(&self) -> String {
        json(&self.live.host().record(self.live.known()))
    }

    pub fn gains(&self) -> Option<String> {
        self.live.host().gains(self.live.known())
    }
}

export_seat!(Remote);

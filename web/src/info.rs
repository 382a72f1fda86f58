//! What does not change during a match. `www/src/reel.js` has the types of its JSON.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;
use tickreel_core::{Game, Overlay, Reason, Spectacle, Swatch, Tick, Viewpoint};

use crate::Chosen;

#[derive(Serialize)]
pub(crate) struct Info {
    game: &'static str,
    /// As text, since JavaScript's numbers do not hold every seed.
    seed: String,
    pub(crate) ticks: Tick,
    rate: u32,
    pub(crate) reason: Option<Reason>,
    /// `[x, y, width, height]` in pixels.
    bounds: [i32; 4],
    palette: &'static [Swatch],
    overlays: &'static [Overlay],
    viewpoints: Vec<Viewpoint>,
}

impl Info {
    /// With no ticks and no end.
    pub(crate) fn new(game: &Chosen, seed: u64) -> Self {
        Self {
            game: Chosen::NAME,
            seed: seed.to_string(),
            ticks: Tick(0),
            rate: game.ticks_per_second(),
            reason: None,
            bounds: game.bounds().pixels(),
            palette: Chosen::PALETTE,
            overlays: Chosen::OVERLAYS,
            viewpoints: game.viewpoints(),
        }
    }
}

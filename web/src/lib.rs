//! The boundary between the engine and the page, written once over `Spectacle` and `Host`.

#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

mod draw_list;
mod info;
mod pictures;
#[cfg(feature = "arcade")]
mod play;
#[cfg(all(feature = "arcade", feature = "online"))]
mod remote;
#[cfg(target_arch = "wasm32")]
mod runtime;
#[cfg(feature = "arcade")]
mod seat;
mod session;

#[cfg(feature = "arcade")]
pub use crate::play::{Approach, Play, advanced, imported, menu, stages};
#[cfg(all(feature = "arcade", feature = "online"))]
pub use crate::remote::Remote;
pub use crate::session::Session;

#[cfg(feature = "deathmatch")]
type Chosen = tickreel_deathmatch::Deathmatch;
#[cfg(all(feature = "deathmatch", feature = "arcade"))]
type ChosenHost = tickreel_deathmatch::Table;
#[cfg(feature = "garden")]
type Chosen = tickreel_garden::Garden;
#[cfg(all(feature = "garden", feature = "arcade"))]
type ChosenHost = tickreel_garden::Allotment;
#[cfg(feature = "gospers")]
type Chosen = tickreel_gospers::Gospers;
#[cfg(all(feature = "gospers", feature = "arcade"))]
type ChosenHost = tickreel_gospers::Keeper;
#[cfg(feature = "protozoa")]
type Chosen = tickreel_protozoa::Protozoa;
#[cfg(all(feature = "protozoa", feature = "arcade"))]
type ChosenHost = tickreel_protozoa::Pool;
#[cfg(feature = "zappy")]
type Chosen = tickreel_zappy::Zappy;
#[cfg(all(feature = "zappy", feature = "arcade"))]
type ChosenHost = tickreel_zappy::Camp;

fn json(value: &impl serde::Serialize) -> alloc::string::String {
    serde_json::to_string(value).expect("these types have only text for keys")
}

//! The boundary between the engine and the page, written once over `Spectacle`.

#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

mod draw_list;
#[cfg(target_arch = "wasm32")]
mod runtime;
mod session;

pub use crate::session::Session;

#[cfg(feature = "deathmatch")]
type Chosen = tickreel_deathmatch::Deathmatch;

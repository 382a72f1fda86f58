//! The boundary between the engine and the page, written once over `Game`.

mod draw_list;
mod session;

use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::session::Session;

#[cfg(feature = "deathmatch")]
type Chosen = tickreel_deathmatch::Deathmatch;

/// Without this, a bug in the engine would show only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

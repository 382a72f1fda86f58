//! A whole Gospers match in one picture.

use tickreel_core::{Replay, ReplayError};
use tickreel_gospers::{Gospers, RATE};

use crate::games::Preview;

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let config = replay.setup::<Gospers>()?.config;
    Ok(Preview {
        picture: r#"<svg viewBox="0 0 360 244" aria-hidden="true"></svg>"#.into(),
        billing: format!("{} · {}", config.mode.name(), config.map.name()),
        seconds: replay.ticks().0 / RATE,
    })
}

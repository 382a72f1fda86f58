//! A Zappy match in one picture.

use tickreel_core::{Game, Replay, ReplayError};
use tickreel_zappy::Zappy;

use crate::games::Preview;

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let game = replay.start::<Zappy>()?;
    Ok(Preview {
        picture: r#"<svg viewBox="0 0 360 244" aria-hidden="true"></svg>"#.into(),
        billing: game.config().teams.join(" v "),
        seconds: replay.ticks().0 / game.ticks_per_second(),
    })
}

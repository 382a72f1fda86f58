//! What each seat of a recorded Deathmatch was told. Only agents' observations are stored, so the
//! drivers go through the match again.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, to_value};
use tickreel_core::{Input, Playback, Replay, Seat, Tick};
use tickreel_deathmatch::{Alias, Bot, Crew, Deathmatch, internal::Reflexes};

pub(super) fn observations(
    replay: &Replay,
    each: &mut dyn FnMut(Tick, Seat, Value) -> Result<()>,
) -> Result<()> {
    #[derive(Deserialize)]
    struct Dated {
        tick: Tick,
    }

    let mut playback = Playback::<Deathmatch>::new(replay)?;
    let reflexes = Alias::ALL.map(|alias| {
        Bot::named(&replay.players()[alias.index()].policy)
            .map_or(Reflexes::Perfect, |b| b.reflexes)
    });
    let mut crew = Crew::with_reflexes(playback.game(), replay.seed(), reflexes);
    let dated = |note| Some((serde_json::from_slice::<Dated>(note).ok()?.tick, note));
    let mut notes = replay.notes().filter_map(dated).peekable();
    while playback.tick() < replay.ticks() {
        let (game, now) = (playback.game(), playback.tick());
        for alias in Alias::ALL.into_iter().filter(|_| Crew::is_turn_start(game)) {
            each(now, alias.seat(), to_value(crew.observe(game, alias))?)?;
        }
        while let Some((_, note)) = notes.next_if(|(tick, _)| *tick <= now) {
            crew.recall(game, note);
        }
        crew.drive(game, &mut Input::default());
        playback.step(replay, &mut Vec::new());
    }
    Ok(())
}

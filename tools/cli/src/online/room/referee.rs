//! What a game must provide to be played in a room.

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use tickreel_core::{ConfigError, Game, Input, Seat, Setup};

pub(super) type Command<R> = <<R as Referee>::Game as Game>::Command;
type Config<R> = <<R as Referee>::Game as Game>::Config;

/// Knows one kind of room: its matches, what people may do in them, and the bots.
pub(crate) trait Referee: Send + 'static {
    type Game: Game<Command: Send> + Send;

    const ENTRY: Entry;

    fn title(&self) -> String;

    /// By seat.
    fn places(&self) -> Vec<Place>;

    /// `people` has the name of whoever is in each seat.
    fn setup(&self, seed: u64, people: &[Option<&str>])
    -> Result<Setup<Config<Self>>, ConfigError>;

    /// Takes up a match, at any tick.
    fn begin(&mut self, _game: &Self::Game, _seed: u64) {}

    /// Whether a person may send it for their own seat.
    fn admits(command: &Command<Self>) -> bool;

    /// Takes what a person says to another seat, which only a bot on their side may heed.
    fn advise(&mut self, _game: &Self::Game, _by: Seat, _to: Seat, _text: &str) {}

    /// Supplies all of the next step but the people's own commands, which come after.
    fn play(
        &mut self,
        game: &Self::Game,
        seats: &[Option<Sitter>],
        input: &mut Input<Command<Self>>,
    );

    /// The seat for a newcomer. `vacant` lists those that no member of the room is in.
    fn seat_for(&self, _game: Option<&Self::Game>, _account: u32, vacant: &[Seat]) -> Option<Seat> {
        vacant.first().copied()
    }

    /// Whether the person in a seat has nothing left to play.
    fn is_out(&self, _game: &Self::Game, _seat: Seat) -> bool {
        false
    }

    /// Whether to stop a match that the rules have not ended.
    fn is_spent(&self, _game: &Self::Game) -> bool {
        false
    }

    /// How many ticks it has been played for, over all of its segments.
    fn age(game: &Self::Game) -> u32;

    /// What the list of rooms says of the match, as an object. It is asked for once a second.
    fn news(&self, _game: &Self::Game) -> Value {
        Value::Null
    }
}

/// How people come to play.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Entry {
    /// They gather, and one of them starts the match.
    Lobby,
    /// They come and go, and there is a match while anyone is there.
    Open,
    /// There is always a match, and a seat belongs to an account.
    Realm,
}

/// A seat, as the room shows it.
pub(crate) struct Place {
    pub(crate) name: String,
    /// Empty if it has none.
    pub(crate) team: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Sitter<'a> {
    pub(crate) name: &'a str,
    /// 0 for a guest.
    pub(crate) account: u32,
    /// Whether this is their first step in the seat.
    pub(crate) is_new: bool,
    /// For how long their connection has been lost.
    pub(crate) away: Option<Duration>,
}

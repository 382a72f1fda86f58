//! What a game must provide to be played by a person.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use super::{Answers, Question, Stage};
use crate::{ConfigError, Game, Input, Player, Seat, Setup, Spectacle, Vec2, View, scene::Scene};

type Config<H> = <<H as Host>::Game as Game>::Config;
type Command<H> = <<H as Host>::Game as Game>::Command;
type Event<H> = <<H as Host>::Game as Game>::Event;

/// Supplies a live match's commands: a person's for some seats, and bots' for the rest.
///
/// Who plays what must follow from the setup's players alone, and all that the bots remember from
/// the states, events and notes. A replay is then all that it takes to go on with a match.
pub trait Host: Sized {
    /// The game that it hosts.
    type Game: Spectacle;

    /// Whether it learns anything by [`rehearse`](Self::rehearse). If not, it is brought to a tick
    /// by way of the nearest keyframe.
    const REMEMBERS: bool = true;

    /// What there is to choose before a match.
    fn menu() -> Vec<Question>;

    /// For a game with a campaign: how each choice of its question `level` stands. `progress` is
    /// what [`advanced`](Self::advanced) last gave, or empty, and anyone may have changed it since.
    fn stages(_progress: &str) -> Vec<Stage> {
        Vec::new()
    }

    /// The progress with a match's [`gains`](Self::gains) added. Adding them again changes nothing.
    fn advanced(progress: &str, _gains: &str) -> String {
        progress.into()
    }

    /// The progress that a file holds, for a game whose progress can be exported. An error stands
    /// alone, and does not name the file.
    fn imported(_text: &str) -> Result<String, ConfigError> {
        Err(ConfigError("this game has no saves".into()))
    }

    /// A new match, for a person of this name.
    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config<Self>>, ConfigError>;

    /// Who plays on when a person takes a seat; `None` if it cannot be taken.
    fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>>;

    /// At tick 0.
    fn new(game: &Self::Game, setup: &Setup<Config<Self>>) -> Self;

    /// Learns what it would have by playing the next step, which is on record with these notes.
    /// Anyone may have written them.
    fn rehearse(&mut self, _game: &Self::Game, _notes: &[&[u8]]) {}

    /// Takes in that step once it has been played.
    fn overhear(&mut self, _game: &Self::Game, _events: &[Event<Self>]) {}

    /// Whether anyone is in the person's seat now, in a game whose players come and go.
    fn is_seated(&self, _game: &Self::Game) -> bool {
        true
    }

    /// Marks the tick at which the person took over. Nothing before it was their doing.
    fn hand_over(&mut self, _game: &Self::Game) {}

    /// The place in [`Spectacle::viewpoints`] of what the person may know.
    fn viewpoint(&self) -> usize {
        0
    }

    /// Where the person is in the picture, for the camera.
    fn locate(&self, game: &Self::Game, view: &View<Self::Game>) -> Option<Vec2> {
        game.locate(view, self.viewpoint())
    }

    /// Takes an instruction for a seat, in the game's own words.
    fn tell(&mut self, _game: &Self::Game, _seat: Seat, _text: &str) {}

    /// Whether time stands still until the person says to [`proceed`](Self::proceed).
    fn is_waiting(&self, _game: &Self::Game) -> bool {
        false
    }

    /// Ends a [wait](Self::is_waiting).
    fn proceed(&mut self, _game: &Self::Game) {}

    /// Whether time stands still for as long as the hands do no more than this.
    fn idles(&mut self, _game: &Self::Game, _hands: Hands) -> bool {
        false
    }

    /// Supplies a step that takes none of the game's own time, if what it has been told calls for
    /// one. That lets a person act at once on a game that they have stopped or slowed.
    fn interject(&mut self, _game: &Self::Game, _input: &mut Input<Command<Self>>) {}

    /// Supplies the next step.
    fn play(&mut self, game: &Self::Game, hands: Hands, input: &mut Input<Command<Self>>);

    /// Takes in the step that has just been played, and adds what the person hears of it.
    fn hear(&mut self, _game: &Self::Game, _events: &[Event<Self>], _cues: &mut Vec<Cue>) {}

    /// What the game's panels show, which must hold nothing that the person may not know.
    fn panels(&self, _game: &Self::Game) -> impl Serialize {}

    /// Draws the person's own guides over the scene, or over their first-person view.
    fn draw_guides(
        &self,
        _game: &Self::Game,
        _view: &View<Self::Game>,
        _eye: bool,
        _scene: &mut Scene,
    ) {
    }

    /// How the person has done so far.
    fn record(&self, game: &Self::Game) -> Record;

    /// What the match has added to the person's progress so far, in the game's own words.
    fn gains(&self, _game: &Self::Game) -> Option<String> {
        None
    }
}

/// A person who takes over a seat.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Guest<'a> {
    /// The seat to take.
    pub seat: Seat,
    /// What the new replay calls them.
    pub name: &'a str,
    /// Asks for opponents that are no quicker than a person.
    pub gentle: bool,
}

impl<'a> Guest<'a> {
    /// The person of this name, in this seat.
    pub const fn new(seat: Seat, name: &'a str, gentle: bool) -> Self {
        Self { seat, name, gentle }
    }
}

/// What a person's hands are doing, whatever the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hands {
    /// To the right and down, each from -256 to 256.
    pub walk: Vec2,
    /// Where they wish to face.
    pub aim: Aim,
    /// A bit for each of the game's buttons that is held, or was pressed since the last tick.
    pub buttons: u32,
    /// Whether up means ahead, and not the top of the board.
    pub first_person: bool,
    /// Whether the device is too coarse to aim with unaided.
    pub assisted: bool,
}

impl Hands {
    /// Hands on a mouse and keys, seen from above.
    pub const fn new(walk: Vec2, aim: Aim, buttons: u32) -> Self {
        Self { walk, aim, buttons, first_person: false, assisted: false }
    }

    /// The same, in first person or not.
    #[must_use]
    pub const fn with_first_person(self, first_person: bool) -> Self {
        Self { first_person, ..self }
    }

    /// The same, with help in aiming or not.
    #[must_use]
    pub const fn with_assistance(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }
}

/// A wish to face some way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// No new wish.
    #[default]
    Rest,
    /// At a point of the board, as with a pointer.
    At(Vec2),
    /// In a direction on the board, as with a stick.
    Toward(Vec2),
    /// Further to the left by so many 65,536ths of a turn, as with a captured mouse.
    By(i32),
    /// To the left, at so many 256ths of the quickest rate, as with a key.
    Spin(i32),
}

/// A sound. The game's script says how each name is synthesised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cue {
    /// The game's own word for the sound.
    pub name: &'static str,
    /// In percent.
    pub volume: i32,
    /// From -100 at the left to 100 at the right.
    pub pan: i32,
}

impl Cue {
    /// One that comes from no place.
    pub const fn new(name: &'static str) -> Self {
        Self::placed(name, 100, 0)
    }

    /// One that is as loud, and as far to the right, as its place makes it.
    pub const fn placed(name: &'static str, volume: i32, pan: i32) -> Self {
        Self { name, volume, pan }
    }
}

/// A person's result, for their best scores and statistics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// Higher is better.
    pub score: i32,
    /// The result in a few words.
    pub summary: String,
    /// Named counts, which are summed over matches. The names are stored, so they must not change.
    pub counts: Vec<(&'static str, u32)>,
}

impl Record {
    /// A score, with what the statistics add up.
    pub const fn new(score: i32, summary: String, counts: Vec<(&'static str, u32)>) -> Self {
        Self { score, summary, counts }
    }
}

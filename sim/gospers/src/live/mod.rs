//! Gospers with a person in it: as its creator, or as one gosper.

mod brush;
mod menu;
mod pilot;
mod record;
mod sounds;

use alloc::{collections::VecDeque, vec, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{
    Brads, ConfigError, Input, Player, Seat, Setup, Vec2, View,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record},
    scene::Scene,
};

use self::{brush::Brush, pilot::Pilot, record::Counts};
use crate::{
    Command, Config, Event, Gospers, HeroStatus, MAX_COMMANDS, Mode, Power,
    Stat::{Attack, Photosynthesis, Stomach},
};

const SEAT: Seat = Seat(0);
/// Far more powers than any stroke has. Beyond these, further ones are dropped.
const MOST_WAITING: usize = 64 * MAX_COMMANDS;
const REFUSAL_TICKS: u32 = 30;

/// The person of one live game. The gospers need no bots: their minds are rules.
#[derive(Default)]
pub struct Keeper {
    /// Powers that have yet to be used, oldest first.
    powers: VecDeque<Power>,
    brush: Option<Brush>,
    pilot: Pilot,
    /// Why the last deed did nothing, and until when by the world's clock that is shown.
    refusal: Option<(&'static str, u32)>,
    /// As they stood when the play became the person's.
    start: Counts,
}

/// What the game's panels tell the host, as JSON.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Power(Power),
    /// Where to draw the brush's outline, if anywhere.
    Brush(Option<Brush>),
}

#[derive(Serialize)]
struct Panels {
    mode: Mode,
    is_starving: bool,
    refusal: Option<&'static str>,
    /// How many are on the hero's scent, which carries beyond the edge of a small screen.
    stalkers: usize,
    tip: Option<&'static str>,
    aim: Brads,
    hero: Option<HeroStatus>,
}

impl Keeper {
    /// Whatever does not fit in this tick waits for the next.
    fn use_powers(&mut self, input: &mut Input<Command>) {
        let count = self.powers.len().min(MAX_COMMANDS - input.commands.len());
        input.commands.extend(self.powers.drain(..count).map(|it| (SEAT, Command::Power(it))));
    }
}

impl Host for Keeper {
    type Game = Gospers;

    const REMEMBERS: bool = false;

    fn menu() -> Vec<Question> {
        menu::questions()
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        Ok(Setup::new::<Gospers>(seed, person(name), menu::config(answers, seed)?))
    }

    fn recast(_players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        (guest.seat == SEAT).then(|| person(guest.name))
    }

    fn new(game: &Gospers, _setup: &Setup<Config>) -> Self {
        Self { start: Counts::of(game), ..Self::default() }
    }

    fn hand_over(&mut self, game: &Gospers) {
        self.start = Counts::of(game);
    }

    fn viewpoint(&self) -> usize {
        0
    }

    /// The text is `{"power": POWER}`, or `{"brush": {"x", "y", "radius"}}` with null for none.
    fn tell(&mut self, game: &Gospers, seat: Seat, text: &str) {
        if seat != SEAT || game.config().mode != Mode::Creative {
            return;
        }
        match serde_json::from_slice(text.as_bytes()) {
            Ok(Message::Power(power)) if self.powers.len() < MOST_WAITING => {
                self.powers.push_back(power);
            }
            Ok(Message::Brush(brush)) => self.brush = brush,
            _ => {}
        }
    }

    fn idles(&mut self, game: &Gospers, hands: Hands) -> bool {
        if game.config().mode != Mode::Rogue {
            return false;
        }
        self.pilot.face(game, hands);
        // The rules must see a button let go, or they would not know its next press for a new one.
        let buttons = hands.buttons | u32::from(game.steering().buttons);
        hands.walk == Vec2::ZERO && buttons == 0 && !game.is_hero_busy()
    }

    fn interject(&mut self, _game: &Gospers, input: &mut Input<Command>) {
        if !self.powers.is_empty() {
            input.commands.push((SEAT, Command::Hold));
            self.use_powers(input);
        }
    }

    fn play(&mut self, game: &Gospers, hands: Hands, input: &mut Input<Command>) {
        if game.config().mode == Mode::Creative {
            return self.use_powers(input);
        }
        let steering = self.pilot.steer(game, hands);
        if steering != game.steering() {
            input.commands.push((SEAT, Command::Steer(steering)));
        }
    }

    fn hear(&mut self, game: &Gospers, events: &[Event], cues: &mut Vec<Cue>) {
        for event in events {
            match *event {
                Event::Refused { why } => self.refusal = Some((why, game.clock() + REFUSAL_TICKS)),
                Event::Deed { .. } => self.refusal = None,
                _ => {}
            }
        }
        sounds::hear(game, events, cues);
    }

    fn panels(&self, game: &Gospers) -> impl Serialize {
        let hero = game.hero();
        let is_starving = hero.as_ref().is_some_and(is_starving);
        let refusal = self.refusal.filter(|&(_, until)| game.clock() < until).map(|(why, _)| why);
        Panels {
            mode: game.config().mode,
            is_starving,
            refusal,
            stalkers: game.stalkers().len(),
            tip: tip(game),
            aim: self.pilot.aim(game),
            hero,
        }
    }

    fn draw_guides(&self, _game: &Gospers, view: &View<Gospers>, _eye: bool, scene: &mut Scene) {
        if let Some(brush) = self.brush {
            brush.draw(view.look, scene);
        }
    }

    fn record(&self, game: &Gospers) -> Record {
        record::of(game, self.start)
    }
}

fn person(name: &str) -> Vec<Player> {
    vec![Player::new(name, "human")]
}

/// How the hero is built to feed.
fn tip(game: &Gospers) -> Option<&'static str> {
    let stats = game.beings.genome(game.hero_slot?).stats;
    Some(if stats[Photosynthesis] > stats[Stomach] {
        "You live on light: stand still where it is bright and uncrowded, and run from stalkers."
    } else if u32::from(stats[Attack]) >= game.config().play.stalker_attack {
        "You are armed: strike to kill, and go on striking to eat."
    } else {
        "You are too weak to kill: eat corpses and eggs, leech the living, and run from stalkers."
    })
}

/// Whether the person should be warned.
fn is_starving(hero: &HeroStatus) -> bool {
    hero.is_alive && hero.energy * 5 < hero.cap
}

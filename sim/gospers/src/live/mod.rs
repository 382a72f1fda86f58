//! Gospers with a person in it: as its creator, as one gosper, or at a seat of a mode with a goal.

mod brush;
mod menu;
mod pilot;
mod progress;
mod record;
mod sounds;
mod table;
mod visit;

use alloc::{collections::VecDeque, string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{
    Brads, ConfigError, Input, Player, Seat, Setup, Vec2, View,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record, Stage},
    scene::Scene,
};

use self::{brush::Brush, pilot::Pilot, record::Counts, table::Table};
use crate::{
    Cast, Command, Config, Event, Gospers, HeroStatus, MAX_COMMANDS, Mode, Power, Report, Skill,
    Stat::{Attack, Photosynthesis, Stomach},
    bots::HUMAN,
};

const SEAT: Seat = Seat(0);
/// Far more powers than any stroke has. Beyond these, further ones are dropped.
const MOST_WAITING: usize = 64 * MAX_COMMANDS;
const REFUSAL_TICKS: u32 = 30;

/// The people of one live game, and the bots of its other seats. The gospers need no bots: their
/// minds are rules.
#[derive(Default)]
pub struct Keeper {
    /// Powers that have yet to be used, oldest first.
    powers: VecDeque<Power>,
    brush: Option<Brush>,
    pilot: Pilot,
    table: Table,
    /// Why the last deed did nothing, and until when by the world's clock that is shown.
    refusal: Option<(&'static str, u32)>,
    /// As they stood when the play became the person's.
    start: Counts,
    /// A mission that another began does not count as completed.
    is_taken_over: bool,
}

/// What the game's panels tell the host, as JSON.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Power(Power),
    /// Where to draw the brush's outline, if anywhere.
    Brush(Option<Brush>),
    Cast(Cast),
    /// Where to draw the outline of the power in hand, if anywhere.
    Aim(Option<Cast>),
    Dye(u16),
}

#[derive(Serialize)]
struct Panels<'a> {
    mode: Mode,
    is_starving: bool,
    refusal: Option<&'static str>,
    /// How many are on the hero's scent, which carries beyond the edge of a small screen.
    stalkers: usize,
    tip: Option<&'static str>,
    aim: Brads,
    hero: Option<HeroStatus>,
    contest: Option<Report>,
    people: Vec<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    seat: Seat,
    /// Why their last power did nothing, if that was just now.
    denial: Option<&'a str>,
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

    fn stages(progress: &str) -> Vec<Stage> {
        progress::stages(progress)
    }

    fn advanced(progress: &str, gains: &str) -> String {
        progress::advanced(progress, gains)
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        let config = menu::config(answers, seed)?;
        Ok(Setup::new::<Gospers>(seed, menu::players(answers, &config, name), config))
    }

    /// Bots stand in for any other people.
    fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        let mut players = players.to_vec();
        for player in &mut players {
            let is_too_quick = guest.gentle && player.policy == Skill::Hard.name();
            if player.policy == HUMAN || is_too_quick {
                player.policy = Skill::Normal.name().into();
            }
        }
        *players.get_mut(guest.seat.0 as usize)? = Player::new(guest.name, HUMAN);
        Some(players)
    }

    fn new(game: &Gospers, setup: &Setup<Config>) -> Self {
        Self { start: Counts::of(game), table: Table::new(&setup.players), ..Self::default() }
    }

    fn hand_over(&mut self, game: &Gospers) {
        (self.start, self.is_taken_over) = (Counts::of(game), true);
    }

    fn viewpoint(&self) -> usize {
        self.table.seat().0 as usize
    }

    /// In Creative the text is `{"power": POWER}` or `{"brush": {"x", "y", "radius"}}`. With mana it
    /// is `{"cast": CAST}` or `{"aim": CAST}`. A brush or an aim may be null. A realm also takes
    /// `{"dye": HUE}`.
    fn tell(&mut self, game: &Gospers, seat: Seat, text: &str) {
        let Ok(message) = serde_json::from_slice(text.as_bytes()) else { return };
        let is_god = seat == SEAT && game.config().mode == Mode::Creative;
        match (message, self.table.person(seat).filter(|_| game.contest.is_some())) {
            (Message::Power(power), _) if is_god && self.powers.len() < MOST_WAITING => {
                self.powers.push_back(power);
            }
            (Message::Brush(brush), _) if is_god => self.brush = brush,
            (Message::Cast(cast), Some(person)) => person.queue(Command::Cast(cast)),
            (Message::Dye(hue), Some(person)) if game.realm().is_some() => {
                person.queue(Command::Dye(hue));
            }
            (Message::Aim(aim), Some(person)) => person.aim = aim,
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

    fn interject(&mut self, game: &Gospers, input: &mut Input<Command>) {
        let is_wanted = !self.powers.is_empty() || self.table.is_anyone_waiting();
        if is_wanted && game.config().mode.can_hold() {
            input.commands.push((SEAT, Command::Hold));
            self.use_powers(input);
            self.table.send_people(input);
        }
    }

    fn play(&mut self, game: &Gospers, hands: Hands, input: &mut Input<Command>) {
        if game.helm().is_none() {
            self.use_powers(input);
            self.table.send_entries(game, input);
            self.table.send_people(input);
            return self.table.send_bots(game, input);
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
                _ => self.table.hear(game, event),
            }
        }
        sounds::hear(game, &self.table, events, cues);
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
            contest: game.report(),
            people: self
                .table
                .people
                .iter()
                .map(|it| Place { seat: it.seat, denial: it.denial(game) })
                .collect(),
        }
    }

    fn draw_guides(&self, game: &Gospers, view: &View<Gospers>, _eye: bool, scene: &mut Scene) {
        if let Some(brush) = self.brush {
            brush.draw(view.look, scene);
        }
        for person in &self.table.people {
            person.aim.inspect(|&aim| brush::draw_aim(game, person.seat, aim, view.look, scene));
        }
    }

    fn record(&self, game: &Gospers) -> Record {
        record::of(game, self.table.seat(), self.start)
    }

    fn gains(&self, game: &Gospers) -> Option<String> {
        progress::gains(game).filter(|_| !self.is_taken_over)
    }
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

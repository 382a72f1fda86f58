//! The GRAPHIC protocol, in the reference server's order of lines.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use tickreel_core::Seat;

use crate::{
    Egg, Event, Facing, Outcome, Place, Stock, Zappy, config::FREQUENCIES, trantorian::Trantorian,
};

/// Writes lines for a graphical client, each with its newline.
pub struct Gui<'a> {
    pub game: &'a Zappy,
    /// Whether ids are written with a `#`.
    pub marks_ids: bool,
    pub out: &'a mut String,
}

/// Adds one line. Writing to a string cannot fail.
macro_rules! line {
    ($gui:expr, $($format:tt)+) => {{ let _ = writeln!($gui.out, $($format)+); }};
}

impl Gui<'_> {
    /// All that a client needs to know when it joins.
    pub fn greet(&mut self, frequency: u32) {
        self.size();
        self.frequency(frequency);
        self.map();
        self.team_names();
        for &Trantorian { seat, team, at, facing, level, inventory, .. } in &self.game.players {
            self.newcomer(seat, team, at, facing, level);
            self.inventory(seat, at, inventory);
            self.level(seat, level);
        }
        self.game.eggs.all().iter().for_each(|egg| self.egg(egg));
        if self.game.is_over {
            self.tell(&Event::Over { winner: self.game.winner });
        }
    }

    /// Answers a request. For a good `sst` it writes nothing, and gives the frequency.
    pub fn answer(&mut self, request: &str, frequency: u32) -> Option<u32> {
        let words: Vec<&str> = request.split_ascii_whitespace().collect();
        let player =
            |id: &str| self.game.player(Seat(id.strip_prefix('#').unwrap_or(id).parse().ok()?));
        let place = |x: &str, y: &str| {
            Some(Place { x: x.parse().ok()?, y: y.parse().ok()? })
                .filter(|&it| self.game.torus.holds(it))
        };
        match words[..] {
            ["msz"] => self.size(),
            ["mct"] => self.map(),
            ["tna"] => self.team_names(),
            ["sgt"] => self.frequency(frequency),
            ["bct", x, y] if let Some(at) = place(x, y) => self.tile(at, self.game.ground.at(at)),
            ["ppo", id] if let Some(it) = player(id) => self.position(it.seat, it.at, it.facing),
            ["plv", id] if let Some(it) = player(id) => self.level(it.seat, it.level),
            ["pin", id] if let Some(it) = player(id) => {
                self.inventory(it.seat, it.at, it.inventory);
            }
            ["sst", new]
                if let Ok(new) = new.parse::<u32>()
                    && FREQUENCIES.contains(&new.into()) =>
            {
                return Some(new);
            }
            ["msz" | "mct" | "tna" | "sgt" | "bct" | "ppo" | "plv" | "pin" | "sst", ..] => {
                line!(self, "sbp");
            }
            _ => line!(self, "suc"),
        }
        None
    }

    pub fn frequency(&mut self, frequency: u32) {
        line!(self, "sgt {frequency}");
    }

    pub fn notice(&mut self, text: &str) {
        line!(self, "smg {text}");
    }

    pub fn tell(&mut self, event: &Event) {
        let mark = self.mark();
        match *event {
            Event::Joined { seat, egg, facing, inventory, .. } => {
                self.newcomer(seat, egg.team, egg.at, facing, 1);
                self.inventory(seat, egg.at, inventory);
                line!(self, "ebo {mark}{}", egg.id);
            }
            Event::Gone { seat, .. } => line!(self, "pdi {mark}{}", seat.0),
            Event::Moved { seat, at, facing, .. } => self.position(seat, at, facing),
            Event::Took { seat, resource, at, inventory, tile }
            | Event::Set { seat, resource, at, inventory, tile } => {
                let word = if matches!(event, Event::Took { .. }) { "pgt" } else { "pdr" };
                line!(self, "{word} {mark}{} {}", seat.0, resource as u8);
                self.inventory(seat, at, inventory);
                self.tile(at, tile);
            }
            Event::Ate { seat, at, inventory } => self.inventory(seat, at, inventory),
            Event::Broadcast { seat, ref text, .. } => line!(self, "pbc {mark}{} {text}", seat.0),
            Event::Ejected { seat, ref eggs, .. } => {
                eggs.iter().for_each(|egg| line!(self, "edi {mark}{}", egg.id));
                line!(self, "pex {mark}{}", seat.0);
            }
            Event::Laying { seat } => line!(self, "pfk {mark}{}", seat.0),
            Event::Laid { ref egg } => self.egg(egg),
            Event::Ritual { at, level, ref members, .. } => {
                let ids: String =
                    members.iter().map(|it| alloc::format!(" {mark}{}", it.0)).collect();
                line!(self, "pic {at} {level}{ids}");
            }
            Event::RitualEnded { at, level, ref members, outcome, tile, .. } => match outcome {
                Outcome::Risen => {
                    members.iter().for_each(|&seat| self.level(seat, level + 1));
                    line!(self, "pie {at} 1");
                    self.tile(at, tile);
                }
                Outcome::TooFew | Outcome::StonesGone => line!(self, "pie {at} 0"),
                // The reference server says nothing here.
                Outcome::Ejected => {}
            },
            Event::Respawned { ref tiles } => tiles.iter().for_each(|&(at, it)| self.tile(at, it)),
            Event::Over { winner: Some(team) } => line!(self, "seg {}", self.game.team_name(team)),
            Event::Sent { .. }
            | Event::Dropped { .. }
            | Event::Told { .. }
            | Event::Looked { .. }
            | Event::Milestone { .. }
            | Event::Over { winner: None } => {}
        }
    }

    fn mark(&self) -> &'static str {
        if self.marks_ids { "#" } else { "" }
    }

    fn size(&mut self) {
        line!(self, "msz {} {}", self.game.torus.width, self.game.torus.height);
    }

    fn map(&mut self) {
        self.game.torus.places().for_each(|at| self.tile(at, self.game.ground.at(at)));
    }

    fn tile(&mut self, at: Place, stock: Stock) {
        line!(self, "bct {at} {}", Counts(stock));
    }

    fn team_names(&mut self) {
        self.game.config.teams.iter().for_each(|name| line!(self, "tna {name}"));
    }

    fn newcomer(&mut self, seat: Seat, team: u8, at: Place, facing: Facing, level: u8) {
        let (mark, team) = (self.mark(), self.game.team_name(team));
        line!(self, "pnw {mark}{} {at} {} {level} {team}", seat.0, facing as u8 + 1);
    }

    fn position(&mut self, seat: Seat, at: Place, facing: Facing) {
        line!(self, "ppo {}{} {at} {}", self.mark(), seat.0, facing as u8 + 1);
    }

    fn level(&mut self, seat: Seat, level: u8) {
        line!(self, "plv {}{} {level}", self.mark(), seat.0);
    }

    fn inventory(&mut self, seat: Seat, at: Place, inventory: Stock) {
        line!(self, "pin {}{} {at} {}", self.mark(), seat.0, Counts(inventory));
    }

    fn egg(&mut self, egg: &Egg) {
        let (mark, parent) = (self.mark(), egg.parent.map_or(-1, |seat| i64::from(seat.0)));
        line!(self, "enw {mark}{} {mark}{parent} {}", egg.id, egg.at);
    }
}

struct Counts(Stock);

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [food, linemate, deraumere, sibur, mendiane, phiras, thystame] = self.0.0;
        write!(f, "{food} {linemate} {deraumere} {sibur} {mendiane} {phiras} {thystame}")
    }
}

/// As the protocol writes it.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

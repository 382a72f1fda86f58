//! The realms: worlds that go on for as long as the server does.

use serde_json::{Value, json};
use tickreel_core::{ConfigError, Input, Player, Seat, Setup};
use tickreel_gospers::{
    Gospers,
    internal::{Bot, Command, Config, HUMAN, RATE, REALM_SEATS, Skill, Theme},
};

use crate::online::{
    Roll,
    room::{Entry, Place, Referee, Sitter},
};

/// The computer's colonies, in the first seats. No account's name has a space.
const NATIVES: [&str; 3] = ["Old Moss", "The Swarm", "Night Bloom"];
/// A newcomer to a full realm may take the seat of a colony that has been left for this long, or
/// for the lesser time if it has died out.
const FORSAKEN: [u32; 2] = [7 * 24 * 3600 * RATE, 600 * RATE];

pub(crate) struct Realm {
    /// It names the realm's files, so it must not change.
    pub(crate) name: &'static str,
    title: &'static str,
    terrain: &'static str,
}

impl Realm {
    pub(crate) const ALL: &[Self] = &[
        Self { name: "verdance", title: "Verdance", terrain: "meadows" },
        Self { name: "shoals", title: "Shoals", terrain: "archipelago" },
        Self { name: "frost", title: "Frost", terrain: "tundra" },
        Self { name: "cinders", title: "Cinders", terrain: "volcanic" },
    ];

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|realm| realm.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn referee(&'static self, roll: &Roll) -> Warden {
        Warden { realm: self, roll: roll.clone() }
    }

    fn config(&self, seed: u64) -> Result<Config, ConfigError> {
        Config::realm(Theme::named(self.terrain).unwrap_or_default(), seed)
    }
}

pub(crate) struct Warden {
    realm: &'static Realm,
    roll: Roll,
}

impl Referee for Warden {
    type Game = Gospers;

    const ENTRY: Entry = Entry::Realm;

    fn title(&self) -> String {
        self.realm.title.into()
    }

    fn places(&self) -> Vec<Place> {
        (0..REALM_SEATS).map(|_| Place { name: String::new(), team: String::new() }).collect()
    }

    /// A colony's name is in the world, since its seat changes hands.
    fn setup(&self, seed: u64, people: &[Option<&str>]) -> Result<Setup<Config>, ConfigError> {
        let players = vec![Player::new("", HUMAN); people.len()];
        Ok(Setup::new::<Gospers>(seed, players, self.realm.config(seed)?))
    }

    fn admits(command: &Command) -> bool {
        matches!(command, Command::Cast(_) | Command::Dye(_))
    }

    fn play(&mut self, game: &Gospers, seats: &[Option<Sitter>], input: &mut Input<Command>) {
        for (seat, sitter) in (0..).map(Seat).zip(seats) {
            let (owner, native) = (game.owner(seat), NATIVES.get(seat.0 as usize));
            let present = sitter.map(|it| (it.account, it.name)).filter(|it| self.roll.has(it.0));
            let claimant = native.map(|&name| (0, name)).or(present);
            let newcomer = claimant.filter(|&(account, _)| Some(account) != owner);
            if owner.is_some_and(|owner| newcomer.is_some() || owner != 0 && !self.roll.has(owner))
            {
                input.commands.push((seat, Command::Quit));
            }
            if let Some((owner, name)) = newcomer {
                input.commands.push((seat, Command::Enter { owner, name: name.into() }));
            } else if native.is_some() {
                input.commands.extend(Bot::new(seat, Skill::Normal).command(game));
            }
        }
    }

    fn seat_for(&self, game: Option<&Gospers>, account: u32, vacant: &[Seat]) -> Option<Seat> {
        claim(game?, account, vacant)
    }

    fn is_spent(&self, game: &Gospers) -> bool {
        game.is_worn_out()
    }

    fn age(game: &Gospers) -> u32 {
        game.clock()
    }

    fn news(&self, game: &Gospers) -> Value {
        let described = game.colonies().into_iter().map(|it| {
            let (name, is_bot, color, share, gospers) = (it.name, it.owner == 0, it.color, it.share, it.gospers);
            json!({ "name": name, "is_bot": is_bot, "color": color, "share": share, "gospers": gospers })
        });
        json!({ "terrain": self.realm.terrain, "leaderboard": described.collect::<Value>() })
    }
}

/// The account's own seat, or else one with no colony, or else the most forsaken.
fn claim(game: &Gospers, account: u32, vacant: &[Seat]) -> Option<Seat> {
    let mut colonies = game.colonies();
    if let Some(own) = colonies.iter().find(|colony| colony.owner == account) {
        return Some(own.seat).filter(|seat| vacant.contains(seat));
    }
    let is_free = |seat: &Seat| seat.0 as usize >= NATIVES.len() && vacant.contains(seat);
    colonies
        .retain(|it| is_free(&it.seat) && it.idle_ticks > FORSAKEN[usize::from(it.gospers == 0)]);
    let forsaken = colonies.iter().max_by_key(|it| (it.gospers == 0, it.idle_ticks));
    let unowned = vacant.iter().copied().find(|seat| is_free(seat) && game.owner(*seat).is_none());
    unowned.or(forsaken.map(|colony| colony.seat))
}

#[cfg(test)]
mod tests {
    use tickreel_core::Game;

    use super::*;

    #[test]
    fn a_full_realm_gives_up_only_an_absent_persons_colony_that_is_long_dead() {
        let config = Realm::ALL[0].config(1).unwrap();
        let seats: Vec<_> = (0..config.seats() as u32).map(Seat).collect();
        let players = vec![Player::new("", HUMAN); seats.len()];
        let mut game = Gospers::start(&Setup::new::<Gospers>(1, players, config)).unwrap();
        assert_eq!(claim(&game, 99, &seats), Some(Seat(3)));

        let enter = |&seat: &Seat| (seat, Command::Enter { owner: seat.0, name: "A".into() });
        game.step(&seats.iter().map(enter).collect::<Vec<_>>(), &mut Vec::new());
        assert_eq!([7, 99].map(|account| claim(&game, account, &seats)), [Some(Seat(7)), None]);

        (0..=FORSAKEN[1]).for_each(|_| game.step(&[], &mut Vec::new()));
        game.step(&[(Seat(5), Command::Dye(1))], &mut Vec::new());
        assert_eq!(claim(&game, 99, &[0, 4, 5].map(Seat)), Some(Seat(4)));
        assert_eq!(claim(&game, 99, &[0, 5].map(Seat)), None);
    }
}

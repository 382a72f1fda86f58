//! A person plays a cog in a server's match, over a line with a delay.

use std::collections::VecDeque;

use tickreel_core::{
    Flaw, Game, Input, Seat, Setup, StateHash, Tick, Vec2, Wire,
    internal::{Broadcast, Dispatch, Mirror},
    live::{Aim, Hands},
};
use tickreel_deathmatch::{
    Alias, Bot, Buttons, Command, Config, Deathmatch, Policy, Table, internal::Umpire,
};

const ME: Alias = Alias::ALL[3];
/// Each way. There and back, it is 167 ms.
const DELAY: usize = 2;

struct Session {
    server: Broadcast<Deathmatch>,
    umpire: Umpire,
    mirror: Mirror<Table>,
    down: VecDeque<Vec<u8>>,
    /// Each with the server's tick at which it arrives.
    up: VecDeque<(Tick, Dispatch<Command>)>,
    is_here: bool,
}

impl Session {
    /// The person joins at a tick, and their clock then gets ahead by so many.
    fn new(joins: u32, lead: usize) -> Self {
        let bot = Bot::from(Policy::Sentry);
        let setup =
            Setup::new::<Deathmatch>(5, vec![Umpire::player(None, bot); 8], Config::default());
        let (mut server, _) = Broadcast::start(&setup).unwrap();
        let (mut umpire, mut input) = (Umpire::new(server.game(), 5, bot), Input::default());
        for _ in 0..joins {
            umpire.play(server.game(), [false; 8], &mut input);
            server.step(&mut input, &mut Vec::new());
        }
        let mut mirror = Mirror::new(&server.snapshot(), ME.seat()).unwrap();
        (0..lead).for_each(|_| mirror.step(Hands::default(), &mut Vec::new()));
        Self { server, umpire, mirror, down: VecDeque::new(), up: VecDeque::new(), is_here: true }
    }

    fn pass(&mut self, hands: Hands) {
        self.mirror.step(hands, &mut Vec::new());
        let next = self.server.tick().next();
        while let Some(bytes) = self.mirror.take_dispatch() {
            self.up.push_back((Tick(next.0 + DELAY as u32), Dispatch::read_all(&bytes).unwrap()));
        }
        let mut input = Input::default();
        let people = Alias::ALL.map(|alias| alias == ME && self.is_here);
        self.umpire.play(self.server.game(), people, &mut input);
        while let Some((_, sent)) = self.up.pop_front_if(|(at, sent)| sent.tick.max(*at) <= next) {
            input.commands.extend(sent.commands.into_iter().map(|command| (ME.seat(), command)));
        }
        self.down.push_back(self.server.step(&mut input, &mut Vec::new()));
        if self.down.len() > DELAY {
            self.mirror.receive(&self.down.pop_front().unwrap()).unwrap();
        }
    }

    fn agree(&mut self) {
        self.down.drain(..).for_each(|step| self.mirror.receive(&step).unwrap());
        self.mirror.catch_up();
        assert_eq!(self.mirror.flaw(), None);
        assert_eq!(self.mirror.checked(), (self.server.tick(), StateHash::of(self.server.game())));
    }
}

fn wandering(tick: u32) -> Hands {
    let way = [Vec2::new(0, 256), Vec2::new(0, -256), Vec2::new(256, 0)][tick as usize / 9 % 3];
    Hands::new(way, Aim::Toward(way), 0)
}

#[test]
fn ones_own_cog_is_shown_at_once_where_the_server_will_have_it() {
    let (mut session, mut guesses) = (Session::new(0, 2 * DELAY), VecDeque::new());
    let place = |game: &Deathmatch| (game.tick(), game.cog(ME).pos, game.cog(ME).aim);
    let start = place(session.server.game());
    for tick in 0..60 {
        session.pass(wandering(tick));
        guesses.push_back(place(session.mirror.game()));
        if let Some(guess) = guesses.pop_front_if(|guess| guess.0 == session.server.tick()) {
            assert_eq!(guess, place(session.server.game()));
        }
        assert!(tick > 0 || guesses[0].1 != start.1);
    }
    assert_eq!(guesses.len(), 2 * DELAY);
    session.agree();
}

#[test]
fn someone_who_joins_late_with_commands_that_come_late_ends_on_the_servers_hash() {
    let mut session = Session::new(1000, 0);
    while !session.server.game().is_over() {
        session.pass({
            let mut hands = wandering(session.server.tick().0);
            hands.buttons = 1;
            hands
        });
    }
    session.agree();
    assert!(session.mirror.known().is_over() && session.mirror.lines() > 0);
}

#[test]
fn a_copy_that_diverges_stops_and_says_where_until_a_snapshot_mends_it() {
    let (mut session, mut other) = (Session::new(50, 0), Session::new(50, 0));
    let mut input = Input::default();
    input.commands.push((Seat(0), Command::Press(Buttons::DOWN | Buttons::TURN_LEFT)));
    // Each step of the one match is sound, but does not follow from the other's.
    session.mirror.receive(&other.server.step(&mut input, &mut Vec::new())).unwrap();
    session.server.step(&mut Input::default(), &mut Vec::new());
    (0..10).for_each(|tick| session.pass(wandering(tick)));
    assert!(matches!(session.mirror.flaw(), Some(Flaw::Diverged { tick: Tick(52), .. })));
    assert_eq!(session.mirror.tick(), Tick(52));

    session.down.clear();
    session.mirror.receive(&session.server.snapshot()).unwrap();
    (0..10).for_each(|tick| session.pass(wandering(tick)));
    session.agree();
}

#[test]
fn a_missing_step_is_an_error_and_a_silent_server_is_not_guessed_at_for_ever() {
    let mut session = Session::new(0, 100);
    assert_eq!(session.mirror.lead(), 16);
    session.server.step(&mut Input::default(), &mut Vec::new());
    let second = session.server.step(&mut Input::default(), &mut Vec::new());
    assert!(session.mirror.receive(&second).is_err());
}

#[test]
fn a_bot_plays_a_cog_only_while_its_person_is_away() {
    let mut session = Session::new(0, 0);
    let start = session.server.game().cog(ME).pos;
    (0..30).for_each(|_| session.pass(Hands::default()));
    assert_eq!(session.server.game().cog(ME).pos, start);
    // It has an order at once, and not at the next turn.
    session.is_here = false;
    (0..30).for_each(|_| session.pass(Hands::default()));
    assert_ne!(session.server.game().cog(ME).pos, start);
}

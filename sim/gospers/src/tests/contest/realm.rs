use alloc::format;

use tickreel_core::{Sink, Spectacle, Wire};

use super::*;
use crate::{Bot, Colony, Power, RATE, Rgb, Skill, world::LAST_CLOCK};

fn enter(name: &str) -> Command {
    Command::Enter { owner: 7, name: name.into() }
}

fn saved(world: &Gospers) -> Vec<u8> {
    let mut out = Sink::default();
    world.save(&mut out);
    out.bytes().to_vec()
}

impl Pen {
    /// With a colony of each hue, named A, B and so on.
    fn with_colonies(hues: &[u16], change: impl FnOnce(&mut Scenario)) -> Self {
        let mut pen = Self::playing(Mode::Realm, change);
        for (seat, (&hue, name)) in (0..).zip(hues.iter().zip('A'..)) {
            pen.send(seat, enter(&format!("{name}")));
            pen.send(seat, Command::Dye(hue));
        }
        pen
    }

    fn colony(&self, seat: u32) -> Colony {
        self.world.colonies().into_iter().find(|colony| colony.seat == Seat(seat)).unwrap()
    }

    fn regain(&self) -> u32 {
        self.report().realm.unwrap().regain
    }
}

fn charter(scenario: &mut Scenario) -> &mut crate::scenario::Charter {
    scenario.realm.as_mut().unwrap()
}

#[test]
fn a_vacant_seat_is_entered_once_with_a_name_and_the_farthest_colour() {
    let mut pen = Pen::playing(Mode::Realm, |_| {});
    assert_eq!(pen.cast("Settlers", [9, 9]).unwrap(), "this seat has no colony");
    assert_eq!(pen.send(0, Command::Dye(5)).unwrap(), "this seat has no colony");
    for name in ["", "a\nb", &"x".repeat(25)] {
        pen.send(31, enter(name));
    }
    assert_eq!(pen.world.owner(Seat(31)), None);

    for (seat, name) in [(31, "Ann"), (31, "Other"), (4, &"é".repeat(24)), (5, "Cy"), (32, "No")] {
        pen.send(seat, enter(name));
    }
    let hues: Vec<_> = pen.world.colonies().iter().map(|it| (it.seat.0, it.hue)).collect();
    assert_eq!(hues, [(4, 30), (5, 300), (31, 210)]);
    let ann = pen.colony(31);
    assert_eq!((ann.name.as_str(), ann.mana, ann.idle_ticks), ("Ann", 120, 5));
    assert_eq!(pen.world.owner(Seat(31)), Some(7));
}

#[test]
fn quitting_leaves_nothing_and_the_seat_can_be_entered_in_the_same_tick() {
    let mut pen = Pen::with_colonies(&[0], |_| {});
    pen.send(1, enter("Wiped"));
    pen.send(1, pen.casting("Settlers", [20, 20]));
    pen.run(20 * RATE);
    assert!(pen.colony(1).share > 0);
    pen.world.step(&[(Seat(1), Command::Quit), (Seat(1), enter("New"))], &mut pen.events);
    let new = pen.colony(1);
    assert_eq!((new.name.as_str(), new.best_share, new.mana, new.dye_cost), ("New", 0, 120, 0));
    assert_eq!(pen.world.stored_energy(), 0);
    assert!(!saved(&pen.world).windows(5).any(|bytes| bytes == b"Wiped"));
    assert!(pen.feed().contains(&"exit: Wiped leaves the realm".into()));
    assert_eq!(pen.send(1, pen.casting("Settlers", [20, 20])), None);
}

#[test]
fn dye_is_free_until_the_first_cast_and_then_costs_mana_and_recolours_the_living() {
    let mut pen = Pen::with_colonies(&[0, 130], |it| it.mana.per_minute = 0);
    assert_eq!(pen.colony(0).mana, 120);
    pen.cast("Settlers", [20, 20]);
    assert_eq!(pen.send(0, Command::Dye(360)).unwrap(), "a hue is from 0 to 359");
    assert_eq!(pen.send(0, Command::Dye(0)).unwrap(), "that is your colour already");
    assert_eq!(pen.send(0, Command::Dye(120)), None);
    assert_eq!(pen.feed().last().unwrap(), "alliance: A changes colour and joins B");
    let why = pen.send(0, Command::Dye(240)).unwrap();
    assert_eq!(why, "you need 60 mana to change colour, and have 30");
    pen.run(20 * RATE);
    let world = &pen.world;
    assert!(world.births > 0);
    assert!(world.living().all(|slot| world.beings.genome(slot).color == Rgb([64, 255, 64])));
}

#[test]
fn raiders_spare_kin_but_not_the_kin_of_kin() {
    let mut pen = Pen::with_colonies(&[350, 10, 30], |it| {
        it.sides.iter_mut().for_each(|side| side.breeds = false);
    });
    let kin = [0, 1, 2].map(|seat| pen.colony(seat).kin);
    assert_eq!(kin, [vec![Seat(1)], vec![Seat(0), Seat(2)], vec![Seat(1)]]);
    let [kin, foe] = [(2, 19), (3, 26)].map(|(side, x)| pen.enlist("settler", side, [x, 20]));
    pen.enlist("raider", 1, [20, 20]);
    assert!(pen.run_until(|pen| !pen.is_alive(foe)) < 10 * RATE);
    pen.run(5 * RATE);
    assert!(pen.is_alive(kin));
}

#[test]
fn a_call_draws_a_colonys_own_raiders_and_not_its_kins() {
    let mut pen = Pen::with_colonies(&[0, 5], |_| {});
    let [own, kin] = [(1, 5), (2, 9)].map(|(side, y)| pen.enlist("raider", side, [4, y]));
    assert_eq!(pen.cast("Call", [30, 15]), None);
    pen.run(9 * RATE);
    assert!(pen.xy(own)[0] > 25 && pen.xy(kin)[0] < 12, "{:?}", [pen.xy(own), pen.xy(kin)]);
}

#[test]
fn mana_comes_back_more_slowly_while_others_use_it_and_recovers_afterwards() {
    let gain = |spenders: u32| {
        let mut pen = Pen::with_colonies(&[0; 17], |it| (it.mana.start, it.mana.most) = (0, 1000));
        for tick in 0..120 * RATE {
            let at = [(tick % 40) as i32, (tick / 40 % 40) as i32];
            let casts = (1..=spenders).map(|seat| (Seat(seat), pen.casting("Settlers", at)));
            pen.world.step(&casts.collect::<Vec<_>>(), &mut Vec::new());
        }
        (pen.colony(0).mana, pen)
    };
    let [(alone, _), (few, _), (many, mut pen)] = [0, 2, 16].map(gain);
    assert!(alone >= 480 && few < alone * 9 / 10 && many < few * 3 / 4, "{alone} {few} {many}");
    assert!(pen.regain() < 130);
    (0..480 * RATE).for_each(|_| pen.world.step(&[], &mut Vec::new()));
    assert_eq!(pen.regain(), 240);
}

#[test]
fn a_colony_fills_its_room_which_settlers_add_to_and_time_takes_back() {
    let mut pen = Pen::with_colonies(&[0], |it| {
        (charter(it).fade_seconds, charter(it).most_added_room) = (6, 25);
    });
    for room in [60, 65] {
        pen.cast("Settlers", [20, 20]);
        assert_eq!(pen.colony(0).room, room);
    }
    pen.run(240 * RATE);
    let colony = pen.colony(0);
    assert!(colony.room == 40 && (34..=40).contains(&colony.gospers), "{colony:?}");
}

#[test]
fn colonies_that_are_left_alone_live_on() {
    let mut pen = Pen::of(Config::realm(crate::map::Theme::Meadows, 1).unwrap());
    for seat in 0..8 {
        pen.send(seat, enter("Away"));
        let mut sites = (0..40).map(|step| [10 + 14 * seat as i32, 20 + step]);
        assert!(sites.any(|at| pen.send(seat, pen.casting("Settlers", at)).is_none()));
    }
    (0..3600 * RATE).for_each(|_| pen.world.step(&[], &mut Vec::new()));
    let colonies = pen.world.colonies();
    assert!(colonies.iter().all(|it| it.gospers >= 40), "{colonies:?}");
}

#[test]
fn a_newcomer_gets_a_foothold_on_a_map_that_is_full_of_foes_and_walls() {
    let mut pen = Pen::with_colonies(&[0, 180], |it| charter(it).least_room = 10_000);
    for at in [[10, 10], [30, 10], [10, 30], [30, 30]] {
        pen.cast("Settlers", at);
    }
    pen.run_until(|pen| pen.colony(0).share > 990);
    assert!((18..23).filter(|&x| pen.cast("Wall", [x, 20]).is_none()).count() > 0);

    assert_eq!(pen.send(1, pen.casting("Settlers", [20, 20])), None);
    assert!(pen.count(2) > 12, "{}", pen.count(2));
    assert!(!pen.world.grid.places().any(|place| pen.world.is_built(place)));
    pen.send(1, pen.casting("Settlers", [20, 27]));
    let why = pen.send(1, pen.casting("Settlers", [5, 5])).unwrap();
    assert_eq!(why, "you can use Settlers only more than 5 tiles from any foe");
    pen.run(120 * RATE);
    assert!(pen.colony(1).share > 10, "{:?}", pen.colony(1));
}

#[test]
fn a_landing_takes_nothing_from_another_small_colony() {
    let mut pen = Pen::with_colonies(&[0, 180], |_| {});
    for seat in 0..2 {
        assert_eq!(pen.send(seat, pen.casting("Settlers", [20, 20])), None);
    }
    assert_eq!([pen.count(1), pen.count(2)], [3, 3]);
}

#[test]
fn walls_crumble() {
    let mut pen = Pen::with_colonies(&[0], |it| charter(it).wall_seconds = 10);
    pen.enlist("settler", 1, [20, 20]);
    assert_eq!(pen.cast("Wall", [22, 20]), None);
    let wall = pen.world.grid.place([22, 20]).unwrap();
    assert!(pen.run_until(|pen| !pen.world.is_built(wall)) > RATE);
}

#[test]
fn holds_and_free_powers_do_nothing_in_a_realm_nor_its_commands_elsewhere() {
    let create = Power::Create { x: 5, y: 5, radius: 0, kind: "settler".into() };
    let cases = [
        (Mode::Realm, vec![Command::Hold, Command::Power(create)]),
        (Mode::Battle, vec![enter("A"), Command::Dye(5), Command::Quit]),
    ];
    for (mode, commands) in cases {
        let [mut sent, mut unsent] = [(); 2].map(|()| Pen::playing(mode, |_| {}));
        for command in &commands {
            let mut bytes = Sink::default();
            command.write(&mut bytes);
            assert_eq!(Command::read_all(bytes.bytes()).as_ref(), Some(command));
        }
        sent.step(commands);
        unsent.step([]);
        assert!(sent.events.is_empty() && saved(&sent.world) == saved(&unsent.world));
    }
}

/// Bots play eight seats, which also come, go and change colour.
fn bustle(world: &Gospers) -> Vec<(Seat, Command)> {
    let mut random = world.random(Purpose::Bots, 99);
    let bots = (0..8).filter_map(|seat| Bot::new(Seat(seat), Skill::Hard).command(world));
    let [x, y] = [(); 2].map(|()| random.between(0, 39) as i16);
    let command = match random.below(200) {
        0 => Command::Quit,
        1..10 => Command::Dye(random.below(370) as u16),
        10..60 => enter("Someone"),
        _ => Command::Cast(Cast { power: random.below(8) as u8, x, y }),
    };
    bots.chain([(Seat(random.below(8)), command)]).collect()
}

/// Steps the world beside a twin that is started anew and restored at every tick.
fn check_restores(pen: &mut Pen, ticks: u32) {
    let fresh = pen.world.clone();
    for _ in 0..ticks {
        let (mut twin, commands) = (fresh.clone(), bustle(&pen.world));
        assert!(twin.restore(&saved(&pen.world)), "refused at {}", pen.world.clock);
        assert_eq!(bustle(&twin), commands);
        let [own, twins] = [&mut pen.world, &mut twin].map(|world| {
            let (mut events, mut digest) = (Vec::new(), Sink::default());
            world.step(&commands, &mut events);
            world.digest(&mut digest);
            events.iter().for_each(|event| _ = world.narrate(event));
            (events, digest.bytes().to_vec())
        });
        assert_eq!(own, twins);
    }
}

#[test]
fn a_realm_that_is_restored_at_every_tick_goes_the_same_way() {
    let mut pen = Pen::playing(Mode::Realm, |it| it.mana.per_minute = 2000);
    check_restores(&mut pen, 2000);
    assert!(pen.world.births > 100 && pen.world.next_plague > 1);
}

#[test]
fn a_realm_goes_on_as_its_ids_come_round_and_is_worn_out_well_before_its_clock_stops() {
    let mut pen = Pen::playing(Mode::Realm, |it| it.mana.per_minute = 2000);
    pen.world.clock = 5 * 365 * 86_400 * RATE;
    assert!(!pen.world.is_worn_out());
    pen.world.clock = LAST_CLOCK - 30 * 86_400 * RATE;
    assert!(pen.world.is_worn_out());

    let world = &mut pen.world;
    (world.clock, world.next_id, world.next_plague) = (LAST_CLOCK - 900, u32::MAX - 50, u32::MAX);
    (world.births, world.deaths) = (1 << 40, 1 << 40);
    (world.ledger.sunlight, world.ledger.burned) = (1 << 56, 1 << 56);
    check_restores(&mut pen, 1000);
    assert!(pen.world.next_id < 10_000 && pen.world.population() > 20 && !pen.world.is_over());
    assert_eq!(pen.report().figures[1].text, "1,929 days");
    assert!(serde_json::to_string(&pen.world.describe()).is_ok());
}

#[test]
fn the_annals_stay_small_however_often_colours_change() {
    let mut pen = Pen::with_colonies(&[0], rich);
    pen.cast("Settlers", [20, 20]);
    (0..2000).for_each(|tick| _ = pen.send(0, Command::Dye(tick % 360)));
    assert!(pen.world.annals.lineages.len() < 120, "{}", pen.world.annals.lineages.len());
}

#[test]
fn bots_keep_to_a_part_of_the_land_and_a_keen_settler_overtakes_them() {
    let mut pen = Pen::of(Config::realm(crate::map::Theme::Meadows, 1).unwrap());
    (0..4).for_each(|seat| _ = pen.send(seat, enter("Someone")));
    let play = |pen: &mut Pen, minutes: u32, is_keen: bool| {
        for _ in 0..minutes * 60 * RATE {
            let bots = (1..4).map(|seat| Bot::new(Seat(seat), Skill::Hard));
            let mut commands: Vec<_> = bots.filter_map(|bot| bot.command(&pen.world)).collect();
            let mut random = pen.world.random(Purpose::Bots, 99);
            let at = [random.between(0, 127), random.between(0, 79)];
            commands.extend(is_keen.then(|| (Seat(0), pen.casting("Settlers", at))));
            pen.world.step(&commands, &mut Vec::new());
        }
    };
    play(&mut pen, 10, false);
    let shares: Vec<u32> = (1..4).map(|seat| pen.colony(seat).share).collect();
    assert!(shares.iter().all(|share| (40..200).contains(share)), "{shares:?}");
    play(&mut pen, 4, true);
    assert_eq!(pen.world.colonies()[0].seat, Seat(0));
}

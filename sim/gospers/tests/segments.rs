//! A realm that a server keeps in segments.

use tickreel_core::{
    Input, Player, Reason, Replay, Seat, Setup, StateHash, Tick, Verdict,
    internal::{Broadcast, Mirror},
    live::{Guest, Hands, Rehearsal},
    verify,
};
use tickreel_gospers::{
    Gospers, Keeper,
    internal::{Bot, Command, Config, Skill, Theme},
};

const NATIVE: Seat = Seat(0);

fn realm() -> Broadcast<Gospers> {
    let config = Config::realm(Theme::default(), 1).unwrap();
    let players = vec![Player::new("", "human"); config.seats()];
    let (mut realm, _) = Broadcast::start(&Setup::new::<Gospers>(1, players, config)).unwrap();
    let mut input = Input::default();
    input.commands.push((NATIVE, Command::Enter { owner: 0, name: "Native".into() }));
    realm.step(&mut input, &mut Vec::new());
    realm
}

fn step(realm: &mut Broadcast<Gospers>) -> Vec<u8> {
    let mut input = Input::default();
    input.commands.extend(Bot::new(NATIVE, Skill::Hard).command(realm.game()));
    realm.step(&mut input, &mut Vec::new())
}

#[test]
fn a_visitors_time_runs_on_from_one_segment_to_the_next() {
    let mut realm = realm();
    let mut mirror = Mirror::<Keeper>::new(&realm.snapshot(), Seat(7)).unwrap();
    for segment in 1..=3 {
        for _ in 0..50 {
            mirror.receive(&step(&mut realm)).unwrap();
            mirror.step(Hands::default(), &mut Vec::new());
        }
        // One step is still waiting when the cut comes.
        mirror.receive(&step(&mut realm)).unwrap();
        mirror.receive(&realm.cut()).unwrap();
        assert_eq!((mirror.tick(), mirror.flaw()), (Tick(1 + 51 * segment), None));
        assert_eq!(mirror.checked(), (Tick(0), StateHash::of(realm.game())));
    }
}

#[test]
fn a_take_over_of_a_segment_starts_from_the_same_old_world() {
    let mut realm = realm();
    (0..200).for_each(|_| drop(step(&mut realm)));
    let mut file = realm.cut();
    (0..40).for_each(|_| file.extend(step(&mut realm)));
    file.extend(realm.ending(Reason::Stopped));

    let (segment, guest) = (Replay::open(&file).unwrap(), Guest::new(NATIVE, "Ada", false));
    let mut rehearsal = Rehearsal::<Keeper>::take_over(segment.clone(), Tick(20), &guest).unwrap();
    let mut live = rehearsal.advance(1000).unwrap().unwrap();
    (0..10).for_each(|_| live.step(Hands::default(), &mut Vec::new()).unwrap());
    assert_eq!(live.game().clock(), 231);
    let child = Replay::open(&live.replay(0)).unwrap();
    assert_eq!(verify::<Gospers>(&child), Ok(Verdict::Verified));
    assert_eq!(child.hash(Tick(20)), segment.hash(Tick(20)));
}

//! The Arcade's difficulties, measured with a bot standing in for the person.

use tickreel_core::{Game, Input, live::Live};
use tickreel_deathmatch::{Bot, Bots, Table};

const GAMES: u64 = 100;

/// Half the games are on the arena, and half on the pool.
fn wins(mode: &str, level: &str, stand_in: &str) -> u64 {
    let won = |seed: &u64| {
        let map = ["arena", "pool"][(seed * 2 / GAMES) as usize];
        let answers = [("mode", mode), ("difficulty", level), ("map", map)];
        let answers = answers.map(|(name, value)| (name.into(), value.into()));
        let live = Live::<Table>::start(&answers, *seed, "").unwrap();
        let seats = std::array::from_fn(|seat| {
            let policy = &live.players()[seat].policy;
            Bot::named(&policy.replace("human", stand_in).replace("commander", stand_in)).unwrap()
        });
        let (mut game, mut bots) = (live.game().clone(), Bots::new(live.game(), *seed, seats));
        while !game.is_over() {
            let mut input = Input::default();
            bots.play(&game, &mut input);
            game.step(&input.commands, &mut Vec::new());
        }
        game.margin() > 0
    };
    (0..GAMES).filter(won).count() as u64
}

#[test]
fn each_level_is_clearly_harder_than_the_last_in_both_modes() {
    for (mode, stand_in) in [("cog", "rusher-casual"), ("commander", "rusher")] {
        let [easy, normal, hard] =
            ["easy", "normal", "hard"].map(|level| wins(mode, level, stand_in));
        println!(
            "{mode}, with {stand_in} standing in: wins {easy}, {normal} and {hard} of {GAMES}"
        );
        assert!(easy >= 70 && easy >= normal + 15 && normal >= hard + 15);
    }
}

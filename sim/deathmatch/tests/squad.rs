//! The `squad` policy must win, be lively and fair, and cope with whatever it is told.

mod common;

use common::{play, setup};
use proptest::prelude::*;
use tickreel_core::{Angle, Brads, Game, Input, Setup, Vec2};
use tickreel_deathmatch::{
    Alias, Config, Crew, Deathmatch, Draft, Map, Observation, Order, Policy,
    Policy::Rusher,
    Policy::Sentry,
    Policy::Squad,
    Source, Team,
    internal::{Label, Layout, Place, Symmetry, Target, Terrain},
};

fn check_200_seeds_from_both_sides(opponent: Policy, place: &str, map: fn(u64) -> Map) {
    let mut margins = Vec::new();
    for seed in 1..=200 {
        let setup = setup(seed, map(seed));
        margins.push(play(&setup, [Squad, opponent], |_, _| {}).margin());
        margins.push(-play(&setup, [opponent, Squad], |_, _| {}).margin());
    }
    let [wins, draws, losses] =
        [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
    let name = opponent.name();
    println!("Against {name} on the {place}: {wins} wins, {draws} draws, {losses} losses");
    assert!(100 * wins >= 70 * margins.len(), "only {wins} wins in {}", margins.len());
}

#[test]
fn it_beats_rushers_on_the_arena() {
    check_200_seeds_from_both_sides(Rusher, "arena", |_| Map::arena());
}

#[test]
fn it_beats_rushers_on_the_pool() {
    check_200_seeds_from_both_sides(Rusher, "pool", Map::pool);
}

#[test]
fn it_beats_sentries_on_the_arena() {
    check_200_seeds_from_both_sides(Sentry, "arena", |_| Map::arena());
}

#[test]
fn it_beats_sentries_on_the_pool() {
    check_200_seeds_from_both_sides(Sentry, "pool", Map::pool);
}

fn kills(game: &Deathmatch) -> u32 {
    Alias::ALL.iter().map(|&alias| game.cog(alias).tally.deaths).sum()
}

#[test]
fn squads_are_lively_on_every_map_and_fair() {
    let (mut red, mut decided, mut fewest) = (0, 0, u32::MAX);
    let (mut alive, mut walking, mut at_home, mut in_their_spawn) = (0, 0, 0, 0);
    for name in Map::names() {
        let mut lively = 0;
        for seed in 1..=20 {
            let game = play(&setup(seed, Map::named(name).unwrap()), [Squad; 2], |game, _| {
                for alias in Alias::ALL.into_iter().filter(|&alias| game.cog(alias).is_alive()) {
                    let cog = game.cog(alias);
                    let column = cog.pos.pixel()[0] * 5 / game.config().map.width;
                    let advance = if alias.team() == Team::Red { column } else { 4 - column };
                    alive += 1;
                    walking += u64::from(cog.buttons.0 & 0b1111 != 0);
                    at_home += u64::from(advance == 0);
                    in_their_spawn += u64::from(advance == 4);
                }
            });
            lively += u32::from(kills(&game) >= 10);
            fewest = fewest.min(kills(&game));
            red += u32::from(game.margin() > 0);
            decided += u32::from(game.margin() != 0);
        }
        assert!(lively >= 19, "only {lively} of 20 matches on {name} had 10 kills");
    }
    let [walking, at_home, in_their_spawn] =
        [walking, at_home, in_their_spawn].map(|ticks| 100 * ticks / alive);
    println!("RED won {red} of {decided} decided games, and the fewest kills were {fewest}");
    println!("Walking {walking}%, in its own column {at_home}%, in theirs {in_their_spawn}%");
    assert!((42 * decided..=58 * decided).contains(&(100 * red)));
    assert!(walking >= 50 && at_home <= 40 && in_their_spawn <= 5);
}

#[test]
fn squads_find_each_other_around_a_wall_across_the_centre() {
    let mut layout = Layout::default();
    layout.walls = vec![[600, 100, 20, 460]];
    for seed in 0..10 {
        let game = play(&setup(seed, layout.unfold().unwrap()), [Squad; 2], |_, _| {});
        assert!(kills(&game) >= 10, "{} kills with seed {seed}", kills(&game));
    }
}

/// Plays a match in which every seat answers with `decide` once in `every` ticks.
fn play_by(
    setup: &Setup<Config>,
    every: u32,
    mut decide: impl FnMut(&Observation) -> Draft,
    mut check: impl FnMut(Alias, &Order),
) -> Deathmatch {
    let mut game = Deathmatch::start(setup).unwrap();
    let mut crew = Crew::new(&game, setup.seed);
    while !game.is_over() {
        let mut input = Input::default();
        if game.tick().0.is_multiple_of(every) {
            for seen in Alias::ALL.map(|alias| crew.observe(&game, alias)) {
                let draft = decide(&seen);
                check(seen.you, crew.order(&game, &seen, draft, Source::Scripted, &mut input));
            }
        }
        crew.drive(&game, &mut input);
        game.step(&input.commands, &mut Vec::new());
    }
    game
}

fn needs_no_repair(alias: Alias, order: &Order) {
    assert!(order.repairs.is_empty(), "{alias}: {order:?}");
}

#[test]
fn its_orders_need_no_repairs_in_mixed_teams_or_in_the_middle_of_a_turn() {
    for (seed, every) in (0..20).zip([108, 31].repeat(10)) {
        let decide = |seen: &Observation| {
            // Two seats pass from policy to policy, and leave their notes and radio behind.
            let changes = seen.you.rank() == 0;
            Policy::ALL[if changes { seen.turn as usize % 3 } else { 2 }].decide(seen)
        };
        play_by(&setup(seed, Map::pool(seed)), every, decide, needs_no_repair);
    }
}

#[test]
fn it_goes_looking_for_an_enemy_that_stays_at_home() {
    let decide = |seen: &Observation| match seen.team {
        Team::Red => Squad.decide(seen),
        Team::Blue => Draft::new("hold"),
    };
    let game = play_by(&setup(1, Map::arena()), 108, decide, needs_no_repair);
    assert!(kills(&game) >= 10, "{} kills", kills(&game));
}

#[test]
fn it_plays_on_the_smallest_and_largest_boards_and_with_odd_settings() {
    let settings: [fn(&mut Config); 7] = [
        |_| {},
        |config| config.health.hits = 1,
        |config| config.health.hits = 10,
        |config| (config.talk.radio_chars, config.talk.notes_chars) = (0, 0),
        |config| (config.talk.radio_chars, config.talk.notes_chars) = (17, 29),
        |config| (config.sight.half_angle, config.sight.range) = (180, 4096),
        |config| (config.sight.half_angle, config.sight.range) = (1, 1),
    ];
    for (width, height, kits) in [(400, 240, 0), (2048, 2048, 16), (401, 2048, 1), (2048, 241, 0)] {
        let mut layout = Layout::default();
        (layout.width, layout.height, layout.symmetry) = (width, height, Symmetry::Mirror);
        layout.walls = vec![[120, 30, 18, height - 60]];
        layout.medkits = (0..kits).map(|n| [width / 2 - 30, height / 2 + 20 * n]).collect();
        for (seed, change) in (0..).zip(settings) {
            let mut setup = setup(seed, layout.unfold().unwrap());
            change(&mut setup.config);
            let check = if setup.config.talk == Config::default().talk {
                needs_no_repair
            } else {
                |_: Alias, _: &Order| {}
            };
            play_by(&setup, 108, |seen| Squad.decide(seen), check);
        }
    }
}

/// What RED-alpha sees at `pos` on open ground, facing east, with its team at home.
fn standing_at(pos: [i32; 2]) -> Observation {
    let game = Deathmatch::start(&setup(1, Map::arena())).unwrap();
    let mut seen = Crew::new(&game, 1).observe(&game, Alias::ALL[0]);
    (seen.you_at.pos, seen.you_at.aim) = (pos, Brads(0));
    seen.rays = seen.rays.map(|[bearing, ..]| [bearing, -1, -1]);
    seen.map.zones.iter_mut().for_each(|zone| zone.t = Terrain::Open);
    seen.team_net.iter_mut().for_each(|mate| mate.pos = [50, 329]);
    seen
}

/// Puts an enemy in sight, straight ahead.
fn add_enemy(seen: &mut Observation, dist: i32) {
    let mut enemy = seen.contacts[0];
    (enemy.label, enemy.id) = (Label::Enemy, Target::Cog(seen.you.enemies()[0]));
    (enemy.bearing, enemy.dist, enemy.hp, enemy.ticks_ago) = (0, dist, Some(3), 0);
    seen.contacts.push(enemy);
}

fn point(place: Option<Place>) -> Vec2 {
    let Some(Place::Point([x, y])) = place else { panic!("{place:?} is not a point") };
    Vec2::new(x as i32, y as i32)
}

fn goal(seen: &Observation) -> Vec2 {
    point(Squad.decide(seen).to)
}

fn radio(seen: &Observation) -> String {
    Squad.decide(seen).radio.unwrap()
}

#[test]
fn an_outgunned_cog_takes_cover_behind_a_wall_that_its_rays_show() {
    let mut seen = standing_at([500, 200]);
    add_enemy(&mut seen, 350);
    seen.you_at.hp = 1;
    seen.map.medkits.clear();
    assert!(radio(&seen).contains("I hold"));

    // A wall about 70 px ahead, and to the left of the line to the enemy.
    seen.rays[..5].iter_mut().for_each(|ray| ray[1] = 80);
    let behind = goal(&seen);
    assert!((520..570).contains(&behind.x) && (150..185).contains(&behind.y), "{behind:?}");
    assert!(radio(&seen).contains("I take cover in C1"));

    seen.you_at.hp = 3;
    assert_ne!(goal(&seen), behind);
}

#[test]
fn it_prefers_a_zone_with_cover_to_an_open_one() {
    let mut seen = standing_at([450, 200]);
    let in_the_open = goal(&seen);
    let in_zone =
        |c: [i32; 2]| (in_the_open.x - c[0]).abs() < 124 && (in_the_open.y - c[1]).abs() < 110;
    for zone in &mut seen.map.zones {
        zone.t = if in_zone(zone.c) { Terrain::Corridor } else { Terrain::Cover };
    }
    assert_ne!(goal(&seen), in_the_open);
}

#[test]
fn it_takes_another_angle_on_an_enemy_than_its_teammates_have() {
    let enemy = Vec2::new(800, 329);
    let [first, second] = [[450, 329], [760, 30]].map(|mates| {
        let mut seen = standing_at([560, 329]);
        add_enemy(&mut seen, 240);
        seen.team_net.iter_mut().for_each(|mate| mate.pos = mates);
        let [own, theirs] =
            [goal(&seen), Vec2::new(mates[0], mates[1])].map(|at| Angle::of(at - enemy));
        let apart = (own - theirs).signed_degrees().abs();
        assert!(apart >= 45, "{apart} degrees from teammates at {mates:?}");
        goal(&seen)
    });
    assert_ne!(first, second);
}

#[test]
fn it_leaves_a_post_to_the_teammate_that_has_called_it() {
    let mut seen = standing_at([450, 200]);
    let post = goal(&seen);
    seen.team_net[0].radio = Some(radio(&seen));
    assert!(!(goal(&seen) - post).within(60));
}

#[test]
fn it_calls_an_enemy_and_a_teammate_turns_toward_it() {
    let mut spotter = standing_at([400, 600]);
    add_enemy(&mut spotter, 300);
    let call = radio(&spotter);
    assert!(call.starts_with("Enemy at 700,600. I "), "{call}");

    let mut seen = standing_at([450, 200]);
    let before = point(Squad.decide(&seen).face);
    seen.team_net[0].radio = Some("Enemy at 700,600.".into());
    assert!(point(Squad.decide(&seen).face).y > before.y + 30);

    seen.your_notes = Some("quiet 4;".into());
    assert_eq!(radio(&seen), "I search C3 at 700,600.");
}

#[test]
fn a_call_that_was_cut_short_is_not_believed() {
    let mut seen = standing_at([450, 200]);
    let order = Squad.decide(&seen);
    seen.team_net[0].radio = Some("Enemy at 700,6".into());
    assert_eq!(Squad.decide(&seen), order);
}

#[test]
fn it_leaves_a_med_kit_to_the_teammate_that_has_called_it() {
    let mut seen = standing_at([500, 100]);
    seen.you_at.hp = 1;
    assert_eq!(radio(&seen), "I heal in C1 at 617,26.");
    seen.team_net[0].radio = Some(radio(&seen));
    assert_ne!(goal(&seen), Vec2::new(617, 26));
}

#[test]
fn blue_plays_the_mirror_image_of_red() {
    let mut red = standing_at([500, 200]);
    add_enemy(&mut red, 350);
    red.rays[..5].iter_mut().for_each(|ray| ray[1] = 80);
    let mirror = |[x, y]: [i32; 2]| [1234 - x, y];
    for hp in 1..=3 {
        red.you_at.hp = hp;
        let mut blue = red.clone();
        (blue.you, blue.team) = (Alias::ALL[1], Team::Blue);
        (blue.you_at.pos, blue.you_at.aim) = (mirror(red.you_at.pos), Brads(128));
        (blue.map.your_spawn, blue.map.their_spawn) = (red.map.their_spawn, red.map.your_spawn);
        blue.team_net.iter_mut().for_each(|mate| mate.pos = mirror(mate.pos));
        blue.rays = red.rays.map(|[bearing, wall, glass]| [-bearing, wall, glass]);
        blue.rays.reverse();

        let [red, blue] = [&red, &blue].map(|seen| Squad.decide(seen));
        for (red, blue) in [(red.to, blue.to), (red.face, blue.face)] {
            let (red, blue) = (point(red), point(blue));
            assert_eq!(mirror([red.x, red.y]), [blue.x, blue.y]);
        }
    }
}

const NUMBER: &str = "(-?[0-9]{1,22}|[0-9]|[0-9]{3,5}|65535|4294967295|2147483647|-2147483648)";

/// Text in the form of its notes, with any numbers, among any other text.
fn hostile_notes() -> impl Strategy<Value = String> {
    let part = format!("(frags|quiet) {NUMBER};|(post|kits|seen)( {NUMBER},{NUMBER}){{1,12}};");
    prop::string::string_regex(&format!(r"({part}|\PC{{0,9}};?){{0,8}}")).unwrap()
}

fn hostile_radio() -> impl Strategy<Value = String> {
    let opening = "(Enemy|Enemies|I (hold|heal in|take cover in|search) [A-F][0-3])";
    let sentence = format!(r"{opening} at {NUMBER},{NUMBER}( and {NUMBER},{NUMBER}){{0,5}}\.");
    prop::string::string_regex(&format!(r"({sentence}|\PC{{0,9}}\.?){{0,4}}")).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(512))]

    #[test]
    fn no_notes_or_radio_make_it_give_an_order_that_needs_repair(
        notes in hostile_notes(),
        calls in prop::collection::vec(hostile_radio(), 3),
        pos in [0..1235, 0..659],
        (hp, frags, dist) in (0..=3u32, any::<u32>(), 0..1400),
    ) {
        let mut seen = standing_at(pos);
        add_enemy(&mut seen, dist);
        (seen.you_at.hp, seen.you_at.alive, seen.you_at.frags) = (hp, hp > 0, frags);
        seen.your_notes = Some(notes);
        for (mate, call) in seen.team_net.iter_mut().zip(calls) {
            mate.radio = Some(call);
        }
        let game = Deathmatch::start(&setup(1, Map::arena())).unwrap();
        let (mut crew, draft) = (Crew::new(&game, 1), Squad.decide(&seen));
        let order = crew.order(&game, &seen, draft, Source::Scripted, &mut Input::default());
        prop_assert!(order.repairs.is_empty(), "{order:?}");
    }
}

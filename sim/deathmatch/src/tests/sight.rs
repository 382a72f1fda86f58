use proptest::prelude::*;
use tickreel_core::{PX, Rect};

use super::*;
use crate::{map::Blocks, scene::outlines};

/// Whether a cog at (100, 300) that aims east sees one at `target`.
fn sees(mut stage: Stage, target: [i32; 2]) -> bool {
    stage.place(RED, [100, 300], EAST);
    stage.place(BLUE, target, EAST);
    stage.run(1);
    stage.game.senses(RED).enemies_in_sight().next().is_some()
}

fn knows(stage: &Stage) -> Option<[i32; 2]> {
    stage.game.senses(RED).known_enemies().next().map(|(_, seen)| seen.at.pixel())
}

#[test]
fn the_cone_is_45_degrees_to_either_side() {
    for (y, expected) in [(100, true), (500, true), (99, false), (501, false)] {
        assert_eq!(sees(Stage::empty(), [300, y]), expected, "at y = {y}");
    }
}

#[test]
fn the_cone_reaches_1575_px() {
    let wide = || {
        let mut config = board(&[], &[]);
        config.map.width = 2000;
        Stage::of(config, 1)
    };
    assert!(sees(wide(), [1675, 300]));
    assert!(!sees(wide(), [1676, 300]));
}

#[test]
fn the_bubble_is_90_px_all_round() {
    assert!(sees(Stage::empty(), [10, 300]));
    assert!(!sees(Stage::empty(), [9, 300]));
}

#[test]
fn walls_block_the_cone_and_the_bubble() {
    assert!(!sees(Stage::with(&[[200, 290, 4, 20]], &[]), [300, 300]));
    assert!(!sees(Stage::with(&[[98, 270, 40, 4]], &[]), [100, 250]));
}

#[test]
fn nothing_is_seen_through_the_seam_of_two_walls() {
    assert!(!sees(Stage::with(&[[200, 200, 10, 100], [200, 300, 10, 100]], &[]), [300, 300]));
}

#[test]
fn an_enemy_is_remembered_where_it_was_for_72_ticks() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST);
    stage.place(BLUE, [400, 300], EAST);
    stage.run(1);
    stage.place(BLUE, [100, 600], EAST);
    stage.run(72);
    assert_eq!(knows(&stage), Some([400, 300]));
    stage.run(1);
    assert_eq!(knows(&stage), None);
}

#[test]
fn only_a_death_that_was_seen_ends_the_memory_early() {
    for (aim, remembered) in [(EAST, None), (WEST, Some([400, 300]))] {
        let mut stage = Stage::empty();
        stage.place(RED, [100, 300], EAST);
        stage.place(BLUE, [400, 300], EAST).hp = 1;
        stage.place(RED_2, [400, 500], NORTH);
        stage.run(1);
        stage.game.cog_mut(RED).aim = Brads(aim);
        stage.fire(&[RED_2]);
        assert_eq!((stage.cog(BLUE).hp, knows(&stage)), (0, remembered));
    }
}

#[test]
fn a_shout_reaches_both_teams_within_247_px_for_72_ticks() {
    let mut stage = Stage::with(&[[400, 100, 10, 400]], &[]);
    stage.place(RED, [300, 300], EAST);
    stage.place(RED_2, [300, 100], EAST);
    stage.place(BLUE, [547, 300], EAST);
    stage.place(BLUE_2, [300, 548], EAST);
    stage.step(&[(RED, Command::Shout("mid!".into()))]);
    stage.run(71);
    let heard =
        |stage: &Stage| [RED, RED_2, BLUE, BLUE_2].map(|cog| stage.observe(cog).heard.len());
    assert_eq!(heard(&stage), [0, 1, 1, 0]);
    stage.run(1);
    assert_eq!(heard(&stage), [0; 4]);
}

#[test]
fn a_shout_is_part_of_the_state_unless_it_is_illegal() {
    let after = |by, text: &str| {
        let mut stage = Stage::empty();
        stage.place(RED, [300, 300], EAST);
        stage.step(&[(by, Command::Shout(text.into()))]);
        tickreel_core::StateHash::of(&stage.game)
    };
    let silence = after(RED, "");
    assert_ne!(after(RED, "десять бук"), silence);
    assert_ne!(after(RED, "a"), after(RED, "b"));
    assert_eq!(after(RED, "eleven long"), silence);
    assert_eq!(after(BLUE, "I am dead"), silence);
}

/// By the even-odd rule.
fn is_inside(point: Vec2, outline: &[Vec2]) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossings = edges.filter(|&(&a, &b)| {
        (a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0) == (b.y > a.y)
    });
    crossings.count() % 2 == 1
}

#[test]
fn the_drawn_cone_and_bubble_are_what_the_rules_see() {
    let mut stage = Stage::of(Config::default(), 1);
    let (mut seen, mut wrong) = (0, 0);
    for (at, aim) in [([560, 270], 10), ([160, 140], 250), ([700, 520], 100), ([334, 329], 128)] {
        let cog = stage.place(RED, at, aim).clone();
        let drawn = outlines(&stage.game, cog.pos, cog.aim.angle());
        for point in (0..247 * 131).map(|n| Vec2::pixel_centre([n % 247 * 5, n / 247 * 5])) {
            let by_rules = stage.game.sees(&cog, point);
            seen += u32::from(by_rules);
            wrong += u32::from(by_rules != drawn.iter().any(|outline| is_inside(point, outline)));
        }
    }
    // Points that lie on an edge may fall either way.
    assert!(seen > 5000 && wrong * 500 < seen, "{wrong} wrong of {seen}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(256))]

    #[test]
    fn the_index_of_blocks_agrees_with_walking_along_the_line(
        areas in prop::collection::vec([0..1200, 0..600, 1..40, 1..40], 0..150),
        [x0, y0, x1, y1] in [0..1235, 0..659, 0..1235, 0..659],
    ) {
        let rects: Vec<Rect> = areas.into_iter().map(Rect::px).collect();
        let (from, to) = (Vec2::pixel_centre([x0, y0]), Vec2::pixel_centre([x1, y1]));
        let walk_meets = |margin| (0..=2800).any(|n| {
            let point = from + (to - from).scaled(n, 2800);
            rects.iter().any(|rect| rect.grown(margin).contains(point))
        });
        let blocks = Blocks::new(rects.iter().copied());
        let is_clear = blocks.is_clear(from, to);
        prop_assert_eq!(is_clear, blocks.is_clear(to, from));
        let agrees = if is_clear { !walk_meets(-2) } else { walk_meets(PX / 2) };
        prop_assert!(agrees);
    }
}

//! What the pictures show, and what they keep back.

use alloc::string::ToString;

use tickreel_core::{
    Look, PX, Spectacle, Theme, View,
    scene::{Color, Item, Paint, Scene, Shape},
};

use super::*;

/// Places in the list of viewpoints.
const RED_TEAM: usize = 0;
const RED_ALPHA: usize = 1;
const BLUE_ALPHA: usize = 6;

fn look(stage: &Stage, pov: Option<usize>) -> Look {
    let mut look = Look::of(&stage.game, Theme::Dark);
    (look.pov, look.overlays) = (pov, u32::MAX);
    look
}

/// The board, or else a viewpoint's first-person view.
fn picture(stage: &Stage, look: &Look, eye: Option<usize>) -> Scene {
    let recent: Vec<_> =
        stage.events.iter().map(|(tick, event)| (Tick(*tick), event.clone())).collect();
    let (mut view, mut scene) = (View::new(look), Scene::default());
    let traces = [stage.game.trace(); 2];
    (view.recent, view.traces) = (&recent, &traces);
    match eye {
        Some(viewpoint) => stage.game.draw_eye(&view, viewpoint, &mut scene),
        None => stage.game.draw(&view, &mut scene),
    }
    scene
}

fn board_of(stage: &Stage, pov: usize) -> Scene {
    picture(stage, &look(stage, Some(pov)), None)
}

fn eye_of_red(stage: &Stage) -> Scene {
    picture(stage, &look(stage, None), Some(RED_ALPHA))
}

fn swatch(name: &str) -> Color {
    Deathmatch::PALETTE.iter().find(|swatch| swatch.name == name).unwrap().dark
}

/// The middles of the polygons that are filled with a colour, in the order drawn.
fn filled(scene: &Scene, color: Color) -> Vec<Vec2> {
    let middle = |item: &Item| match item {
        Item::Shape(Shape::Polygon(points), Paint::Fill(fill)) if *fill == color => {
            let count = points.len() as i32;
            Some(points.iter().fold(Vec2::ZERO, |sum, &point| sum + point / count))
        }
        _ => None,
    };
    scene.items.iter().filter_map(middle).collect()
}

fn text_at(scene: &Scene, wanted: &str) -> Option<Vec2> {
    scene.items.iter().find_map(|item| match item {
        Item::Shape(Shape::Text { centre, text, .. }, _) if text == wanted => Some(*centre),
        _ => None,
    })
}

#[test]
fn nothing_that_an_unseen_enemy_does_changes_a_followed_picture() {
    let pictures = [([900, 100], NORTH), ([700, 500], EAST)].map(|(at, aim)| {
        let mut stage = Stage::with(&[[400, 0, 20, 659]], &[]);
        stage.place(RED, [200, 300], EAST);
        stage.place(BLUE, at, aim);
        stage.place(BLUE_2, [at[0] + 60, at[1]], WEST);
        stage.step(&[(BLUE, Command::Shout("psst".into()))]);
        stage.fire(&[BLUE_2]);
        let mut marked = look(&stage, Some(RED_ALPHA));
        marked.mark = "BLUE-alpha".into();
        let everything = picture(&stage, &look(&stage, None), None);
        (everything, [board_of(&stage, RED_TEAM), picture(&stage, &marked, None)])
    });
    assert_ne!(pictures[0].0, pictures[1].0);
    assert_eq!(pictures[0].1, pictures[1].1);
}

#[test]
fn a_team_sees_what_any_of_its_cogs_sees() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], WEST);
    stage.place(RED_2, [200, 400], EAST);
    stage.place(BLUE, [700, 400], EAST);
    stage.run(1);
    let blues = |pov| filled(&board_of(&stage, pov), swatch("blue")).len();
    assert_eq!((blues(RED_ALPHA), blues(RED_TEAM)), (0, 1));
}

#[test]
fn a_remembered_enemy_is_a_ghost_where_it_was_seen_until_it_is_forgotten() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    stage.place(BLUE, [700, 300], EAST);
    stage.run(1);
    assert_eq!(stage.game.briefing(RED_ALPHA)[0].to_string(), "BLUE-alpha in C2");
    stage.place(RED, [200, 300], WEST);
    stage.place(BLUE, [900, 100], EAST);
    stage.run(72);
    assert_eq!(text_at(&board_of(&stage, RED_ALPHA), "?"), Some(Vec2::px(700, 300)));
    assert_eq!(stage.game.briefing(RED_ALPHA)[0].to_string(), "BLUE-alpha in C2, 3 s ago");
    stage.run(1);
    assert_eq!(text_at(&board_of(&stage, RED_ALPHA), "?"), None);
}

#[test]
fn a_kill_is_told_to_each_viewpoint_only_as_far_as_it_knew() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    stage.place(RED_2, [200, 500], WEST);
    stage.place(BLUE, [500, 300], EAST);
    stage.place(BLUE_2, [700, 500], WEST);
    stage.game.state.cogs[BLUE.index()].hp = 1;
    stage.fire(&[RED]);
    let mut lines = stage.events.iter().filter_map(|(_, event)| stage.game.narrate(event));
    let line = lines.find(|line| line.kind == "kill").unwrap();
    let whole = "RED-alpha killed BLUE-alpha in C2";
    for (viewpoint, text, has_place) in [
        (None, whole, true),
        (Some(RED_TEAM), whole, true),
        (Some(RED_ALPHA), whole, true),
        (Some(RED_ALPHA + 1), "RED-alpha killed an enemy", false),
        (Some(BLUE_ALPHA), "An enemy killed BLUE-alpha in C2", true),
        (Some(BLUE_ALPHA + 1), whole, true),
    ] {
        let known = line.as_known_to(viewpoint).unwrap();
        assert_eq!((known.to_string().as_str(), known.place.is_some()), (text, has_place));

        let (look, feed) = (look(&stage, viewpoint), [(Tick(0), line.clone())]);
        let [before, after] = [&[][..], &feed].map(|feed| {
            let (mut view, mut scene) = (View::new(&look), Scene::default());
            view.feed = feed;
            stage.game.draw(&view, &mut scene);
            scene
        });
        assert_eq!(before != after, has_place, "the heat map of {viewpoint:?}");
    }
    let streak = stage.game.narrate(&Event::Streak { by: RED, frags: 3 }).unwrap();
    assert!(streak.as_known_to(Some(RED_ALPHA + 1)).is_some());
    assert!(streak.as_known_to(Some(BLUE_ALPHA)).is_none());
}

#[test]
fn a_cog_that_touches_the_viewer_does_not_blot_out_its_view() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    stage.place(BLUE, [213, 300], WEST);
    let [wheel] = filled(&eye_of_red(&stage), swatch("blue"))[..] else { panic!("not one") };
    assert!(wheel.y < stage.game.bounds().max.y, "its middle is below the picture: {wheel:?}");
}

#[test]
fn an_enemy_shout_shows_only_at_its_rough_place() {
    let pictures = [[451, 301], [499, 349]].map(|at| {
        let mut stage = Stage::with(&[[400, 0, 20, 659]], &[]);
        stage.place(RED, [350, 300], EAST);
        stage.place(BLUE, at, EAST);
        stage.step(&[(BLUE, Command::Shout("here".into()))]);
        assert_eq!(stage.game.briefing(RED_ALPHA)[0].to_string(), "BLUE near B2: here");
        board_of(&stage, RED_ALPHA)
    });
    assert!(text_at(&pictures[0], "here").is_some());
    assert_eq!(pictures[0], pictures[1]);
}

#[test]
fn a_first_person_view_has_an_enemy_through_glass_but_not_through_a_wall() {
    let pane = [[400, 200, 8, 200]];
    for (walls, glass, enemies, has_glass) in
        [(&pane[..], &[][..], 0, false), (&[], &pane, 1, true)]
    {
        let mut stage = Stage::with(walls, glass);
        stage.place(RED, [200, 300], EAST);
        stage.place(BLUE, [600, 300], WEST);
        let scene = eye_of_red(&stage);
        assert_eq!(filled(&scene, swatch("blue")).len(), enemies);
        assert_eq!(!filled(&scene, swatch("glass").alpha(50)).is_empty(), has_glass);
    }
}

#[test]
fn what_is_to_the_left_is_drawn_on_the_left_and_nearer_things_last() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    stage.place(BLUE, [400, 200], WEST);
    stage.place(BLUE_2, [600, 400], WEST);
    let [far, near] = filled(&eye_of_red(&stage), swatch("blue"))[..] else { panic!("not two") };
    // The picture is 1,255 px wide from -10, and its edges are 45 degrees to each side.
    assert!((near.x / PX - 304).abs() <= 2 && (far.x / PX - 774).abs() <= 2, "{near:?} {far:?}");
}

#[test]
fn a_first_person_view_has_a_med_kit_until_it_is_taken() {
    let mut stage = Stage::empty();
    stage.place(RED, [400, 600], EAST);
    let there = eye_of_red(&stage);
    stage.game.state.medkits_from[0] = Tick(500);
    assert!(there.items.len() > eye_of_red(&stage).items.len());
}

#[test]
fn between_ticks_a_cog_is_between_its_places_unless_it_has_just_come_back() {
    let mut stage = Stage::empty();
    let dead = stage.game.trace();
    stage.place(RED, [200, 300], EAST);
    let before = stage.game.trace();
    stage.place(RED, [202, 300], EAST);
    let mut look = look(&stage, None);
    look.lag = 64;
    for (earlier, x) in [(before, 201 * PX + PX / 2), (dead, 202 * PX)] {
        let (mut view, traces) = (View::new(&look), [earlier, stage.game.trace()]);
        view.traces = &traces;
        assert_eq!(stage.game.locate(&view, RED_ALPHA), Some(Vec2::new(x, 300 * PX)));
    }
}

#[test]
fn a_shot_has_a_muzzle_flash_and_a_hit_mark_and_calm_leaves_out_the_flash() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    stage.place(BLUE, [500, 300], EAST);
    stage.fire(&[RED]);
    let mut look = look(&stage, None);
    for (calm, flashes) in [(false, 1), (true, 0)] {
        look.calm = calm;
        for eye in [None, Some(RED_ALPHA)] {
            let scene = picture(&stage, &look, eye);
            let is_mark = |item: &&Item| matches!(item, Item::Shape(Shape::Line(_), Paint::Stroke { color, .. }) if *color == swatch("flash"));
            assert_eq!(filled(&scene, swatch("flash")).len(), flashes);
            assert_eq!(scene.items.iter().filter(is_mark).count(), 4);
        }
    }
}

#[test]
fn the_teams_differ_even_in_one_colour() {
    let pictures = [RED, BLUE].map(|alias| {
        let mut stage = Stage::empty();
        stage.place(alias, [600, 300], EAST);
        let mut look = look(&stage, None);
        look.palette.fill(Color::rgb(0x808080));
        picture(&stage, &look, None)
    });
    assert_ne!(pictures[0], pictures[1]);
}

#[test]
fn the_names_of_cogs_that_stand_together_keep_off_each_other() {
    let mut stage = Stage::empty();
    stage.place(RED, [600, 300], EAST);
    stage.place(RED_2, [613, 300], EAST);
    let scene = picture(&stage, &look(&stage, None), None);
    let gap = (text_at(&scene, "alpha").unwrap() - text_at(&scene, "beta").unwrap()).abs();
    assert!(gap.y >= 13 * PX || gap.x >= 40 * PX, "{gap:?}");
}

use tickreel_core::{PX, Random, Seat};

use super::*;

#[test]
fn a_cog_gains_76_a_tick_up_to_704() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST).buttons = Buttons::RIGHT | Buttons::UP;
    stage.run(2);
    assert_eq!(stage.cog(RED).velocity, Vec2::new(152, -152));
    assert_eq!(stage.cog(RED).pos, Vec2::px(300, 300) + Vec2::new(228, -228));
    stage.run(20);
    assert_eq!(stage.cog(RED).velocity, Vec2::new(704, -704));
}

#[test]
fn friction_acts_only_on_an_axis_with_no_button() {
    let mut stage = Stage::empty();
    let cog = stage.place(RED, [300, 300], EAST);
    (cog.velocity, cog.buttons) = (Vec2::new(704, -704), Buttons::RIGHT);
    stage.run(1);
    assert_eq!(stage.cog(RED).velocity, Vec2::new(704, -396));
    stage.run(15);
    assert_eq!(stage.cog(RED).velocity, Vec2::new(704, 0));
}

#[test]
fn opposite_buttons_cancel() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST).buttons = Buttons(0b11_1111);
    stage.run(5);
    assert_eq!((stage.at(RED), stage.cog(RED).aim), ([300, 300], Brads(EAST)));
}

#[test]
fn a_body_slides_along_a_wall_and_along_glass() {
    let block = [[320, 100, 20, 400]];
    for mut stage in [Stage::with(&block, &[]), Stage::with(&[], &block)] {
        stage.place(RED, [300, 200], EAST).buttons = Buttons::RIGHT | Buttons::DOWN;
        stage.run(40);
        assert_eq!(stage.cog(RED).pos.x, 314 * PX);
        assert_eq!(stage.cog(RED).velocity, Vec2::new(0, 704));
    }
}

#[test]
fn the_edge_of_the_board_is_a_wall() {
    let mut stage = Stage::empty();
    stage.place(RED, [30, 30], EAST).buttons = Buttons::LEFT | Buttons::UP;
    stage.place(BLUE, [1200, 630], EAST).buttons = Buttons::RIGHT | Buttons::DOWN;
    stage.run(40);
    assert_eq!([stage.at(RED), stage.at(BLUE)], [[6, 6], [1229, 653]]);
}

#[test]
fn a_body_slips_around_a_corner_that_it_barely_catches() {
    for (y, passes) in [(197, true), (199, false)] {
        let mut stage = Stage::with(&[[320, 200, 20, 100]], &[]);
        stage.place(RED, [300, y], EAST).buttons = Buttons::RIGHT;
        stage.run(40);
        assert_eq!(stage.at(RED)[0] > 340, passes, "from y = {y}");
    }
}

#[test]
fn bodies_that_meet_head_on_stop_alike() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST).buttons = Buttons::RIGHT;
    stage.place(BLUE, [400, 300], WEST).buttons = Buttons::LEFT;
    stage.run(60);
    let (red, blue) = (stage.cog(RED).pos.x, stage.cog(BLUE).pos.x);
    assert_eq!(red + blue, 700 * PX);
    assert!((12 * PX..13 * PX).contains(&(blue - red)));
}

#[test]
fn a_dead_cog_neither_moves_nor_blocks() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST).buttons = Buttons::RIGHT;
    let dead = stage.place(BLUE, [330, 300], WEST);
    (dead.hp, dead.respawn_at, dead.buttons) = (0, Tick(999), Buttons::UP | Buttons::FIRE);
    stage.run(30);
    assert!(stage.at(RED)[0] > 360);
    assert_eq!((stage.at(BLUE), stage.shot_ticks()), ([330, 300], vec![]));
}

#[test]
fn a_jostling_crowd_never_overlaps_itself_or_a_wall() {
    let pen = [[290, 290, 90, 10], [290, 370, 90, 10], [290, 300, 10, 70], [370, 300, 10, 70]];
    let mut stage = Stage::with(&pen, &[[332, 332, 6, 6]]);
    for (n, alias) in (0..).zip(Alias::ALL) {
        stage.place(alias, [308 + 18 * (n % 4), 310 + 50 * (n / 4)], EAST);
    }
    let mut random = Random::new(7, 0);
    for _ in 0..2500 {
        stage.hold(*random.pick(&Alias::ALL).unwrap(), Buttons(random.below(16) as u8));
        stage.run(1);
        for (a, cog) in stage.game.living() {
            assert_eq!(stage.game.board.obstacles.at(cog.pos), None);
            for (_, other) in stage.game.living().filter(|&(b, _)| b != a) {
                assert!((cog.pos - other.pos).extent() >= 12 * PX);
            }
        }
    }
}

#[test]
fn aim_turns_five_brads_or_one_whatever_the_walk() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST).buttons = Buttons::TURN_LEFT | Buttons::DOWN;
    stage.place(BLUE, [600, 300], EAST).buttons = Buttons::TURN_RIGHT | Buttons::FINE;
    stage.run(3);
    assert_eq!([stage.cog(RED).aim, stage.cog(BLUE).aim], [Brads(15), Brads(253)]);
}

#[test]
fn a_command_from_no_seat_does_nothing() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST);
    let mut untouched = stage.game.clone();
    stage.game.step(&[(Seat(8), Command::Press(Buttons::UP))], &mut Vec::new());
    untouched.step(&[], &mut Vec::new());
    assert_eq!(stage.game.state, untouched.state);
}

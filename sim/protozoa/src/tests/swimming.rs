use super::*;

/// How far right a cell has gone after three seconds of these pushes.
fn distance(mut world: Protozoa, pushes: &[(Seat, i16)]) -> i32 {
    world.wait(2);
    let from = world.own(A).at.x;
    let commands: Vec<_> = pushes.iter().map(|&(by, x)| (by, Command::Push(Push(x, 0)))).collect();
    world.send(&commands);
    world.wait(3);
    (world.own(A).at.x - from) / PX
}

#[test]
fn a_cell_sinks_gently_and_comes_to_rest_on_the_floor() {
    let mut world = start(Config::new(tank(&[], "").level));
    world.wait(10);
    let sunk = (world.own(A).at - world.pond.start) / PX;
    assert!(sunk.x == 0 && (60..90).contains(&sunk.y), "{sunk:?}");
    world.wait(60);
    assert_eq!((world.own(A).at.y + world.own(A).radius + PX / 2) / PX, 20 * 40);
}

#[test]
fn a_stronger_push_goes_further_and_none_is_stronger_than_full() {
    let [weak, half, full, over] = [20, 50, 100, 30_000].map(|x| distance(empty(), &[(A, x)]));
    assert!(0 < weak && weak < half && half < full, "{weak} {half} {full}");
    assert_eq!(over, full);
}

#[test]
fn holding_or_repeating_a_push_adds_nothing() {
    let (mut once, mut hammered) = (empty(), empty());
    once.push(A, 60, -20);
    once.run(59);
    for _ in 0..60 {
        hammered.send(&[(A, Command::Push(Push(60, -20))); 5]);
    }
    assert_ne!(once.own(A).at, once.pond.start);
    assert_eq!(hammered.own(A), once.own(A));
}

#[test]
fn a_cell_glides_to_a_stop_once_its_push_is_taken_away() {
    let mut world = empty();
    world.push(A, 100, 0);
    world.wait(2);
    world.push(A, 0, 0);
    assert!(world.own(A).speed.x > 3 * PX);
    world.wait(3);
    assert_eq!(world.own(A).speed, Vec2::ZERO);
}

#[test]
fn teammates_pushes_are_summed() {
    let gone = |pushes: &[(Seat, i16)]| distance(team(&[100, 100]), pushes);
    assert_eq!(gone(&[(A, 40), (B, 30)]), gone(&[(A, 70)]));
    assert_eq!(gone(&[(A, 80), (B, -80)]), 0);
    assert!(gone(&[(A, 100), (B, 100)]) > gone(&[(A, 100)]) * 19 / 10);
}

#[test]
fn a_colour_drifts_toward_the_slider_and_stops_there() {
    let mut world = empty();
    world.send(&[(A, Command::Color(0))]);
    world.run(RATE - 1);
    assert_eq!(world.own(A).who().color, 40);
    world.wait(3);
    assert_eq!(world.own(A).hue, 0);
    world.send(&[(A, Command::Color(101))]);
    assert_eq!(world.swimmers[0].wish, 0);
}

#[test]
fn a_teams_colour_is_the_average_of_its_sliders() {
    let mut world = team(&[100, 300, 100]);
    world.send(&[(A, Command::Color(0)), (B, Command::Color(20)), (C, Command::Color(100))]);
    world.wait(2);
    assert_eq!(world.own(A).hue, hue::fine(40));
}

#[test]
fn size_on_screen_grows_with_size_up_to_a_limit() {
    let radius = |size| {
        let mut world = people(&[size]);
        world.wait(3);
        world.own(A).radius / PX
    };
    assert_eq!([100, 400, 900, 1000].map(radius), [16, 32, 48, 48]);
}

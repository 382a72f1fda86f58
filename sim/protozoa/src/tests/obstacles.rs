use super::*;
use crate::Cause;

/// The column that a full push to the right brings it to.
fn reaches(world: &mut Protozoa) -> i32 {
    world.push(A, 100, 0);
    world.wait(6);
    world.own(A).at.x / TILE
}

fn sized(size: u32, config: Config) -> Protozoa {
    start(Config { starters: vec![size], ..config })
}

/// Rock from column 14 to 16, but for these rows.
fn gap(rows: &[i32]) -> Config {
    let rock = (14..=16).flat_map(|x| wall(x, '#')).filter(|(_, y, _)| !rows.contains(y));
    tank(&rock.collect::<Vec<_>>(), "")
}

#[test]
fn a_cliff_stops_a_cell_which_slides_along_it_unharmed() {
    let mut world = start(gap(&[0]));
    world.push(A, 80, 30);
    world.wait(5);
    let cell = world.own(A);
    assert_eq!((cell.at.x + cell.radius + PX / 2) / PX, 14 * 40);
    assert!(cell.at.y > tile(0, 13).y && cell.health == cell.size);
}

#[test]
fn a_gap_lets_only_a_small_enough_cell_through_however_long_it_is_pushed() {
    let passes = |size, rows: &[i32]| {
        let mut world = sized(size, gap(rows));
        (0..10).any(|_| reaches(&mut world) > 16)
    };
    assert_eq!([100, 156, 200].map(|size| passes(size, &[10])), [true, true, false]);
    assert_eq!([620, 720].map(|size| passes(size, &[10, 11])), [true, false]);
}

#[test]
fn a_cell_that_grows_in_a_gap_can_still_leave_it() {
    let mut world = start(gap(&[10]));
    let cell = world.own_mut(A);
    (cell.at, cell.size, cell.health) = (tile(15, 10), 900 * WHOLE, 900 * WHOLE);
    world.wait(3);
    assert!(world.own(A).radius < 21 * PX);
    assert!(reaches(&mut world) > 17 && world.own(A).radius == 48 * PX);
}

#[test]
fn a_cell_can_leap_out_of_the_water_but_not_swim_through_air() {
    let mut world = start(tank(&[(0, 5, '~')], ""));
    world.push(A, 0, -100);
    let (mut highest, mut splashes) = (i32::MAX, 0);
    for _ in 0..10 * RATE {
        splashes += world.send(&[]).iter().filter(|it| matches!(it, Event::Splash { .. })).count();
        highest = highest.min(world.own(A).at.y);
    }
    let height = (6 * TILE - highest) / PX;
    assert!((15..40).contains(&height) && splashes >= 2, "{height} px, {splashes} splashes");
    assert!((world.own(A).at.y - 6 * TILE).abs() < 4 * PX, "it ends up afloat");
}

#[test]
fn waves_come_in_pulses_and_only_within_their_beam() {
    let mut world =
        start(tank(&[(9, 10, 'W')], "W = { kind = 'waves', toward = 'right', length = 30 }"));
    let mut aside = world.clone();
    let held = |_| {
        world.own_mut(A).at = tile(10, 10);
        world.send(&[]);
        world.own(A).speed.x
    };
    let speeds: Vec<i32> = (0..10 * RATE).map(held).collect();
    let (least, most) = (speeds[150..].iter().min().unwrap(), speeds.iter().max().unwrap());
    assert!(*least < PX / 2 && *most > 3 * PX, "from {least} to {most}");
    aside.own_mut(A).at = tile(10, 12);
    aside.wait(10);
    assert_eq!(aside.own(A).at, tile(10, 12));
}

#[test]
fn a_strong_current_yields_only_to_a_teams_pushes() {
    let key = "W = { kind = 'waves', toward = 'left', length = 8, width = 20, strength = 140, period = 0 }";
    let config = Config { starters: vec![100; 2], ..tank(&[(20, 10, 'W')], key) };
    let mut world = start(config);
    world.unite();
    assert!((0..3).all(|_| reaches(&mut world) < 14));
    world.push(B, 100, 0);
    reaches(&mut world);
    assert!(reaches(&mut world) > 20);
}

#[test]
fn spikes_hurt_and_throw_a_cell_off_and_can_kill() {
    let mut world = start(tank(&[(12, 10, 'x')], ""));
    world.push(A, 100, 0);
    world.wait(2);
    assert!(world.own(A).at.x < tile(12, 10).x && world.own(A).health < 80 * WHOLE);
    let events = world.wait(10);
    assert!(matches!(events[0], Event::Death { cause: Cause::Spikes, .. }));
}

#[test]
fn a_touch_lights_a_bomb_whose_blast_hurts_less_further_off_and_not_beyond_its_ring() {
    let health_at = |pixels: i32| {
        let mut world = start(tank(&[(20, 10, 'b')], ""));
        assert!(world.wait(5).is_empty());
        world.own_mut(A).at = tile(20, 10);
        assert!(matches!(world.send(&[])[..], [Event::Lit { .. }]));
        world.own_mut(A).at = tile(20, 10) + Vec2::px(pixels, 0);
        assert!(world.run(104).is_empty());
        assert!(matches!(world.send(&[])[..], [Event::Blast { .. }]));
        world.own(A).health / WHOLE
    };
    assert_eq!([35, 105, 141].map(health_at), [40, 80, 100]);
}

#[test]
fn a_blast_breaks_brittle_rock_and_lights_other_bombs_which_form_again() {
    let mut marks = wall(14, '%');
    marks.extend([(12, 3, 'b'), (10, 3, 'b')]);
    let mut world = start(tank(&marks, ""));
    assert_eq!(reaches(&mut world), 13);
    world.fuses[1].burning = 1;
    let events = world.wait(4);
    let blasts = events.iter().filter(|event| matches!(event, Event::Blast { .. }));
    assert!(blasts.count() == 2 && world.own(A).at.x > 20 * TILE);
    world.wait(15);
    assert_eq!(world.fuses, [crate::world::Fuse::default(); 2]);
}

#[test]
fn rock_shelters_a_cell_from_a_blast() {
    let mut world = start(tank(&[(11, 9, '#'), (11, 10, '#'), (11, 11, '#'), (12, 10, 'b')], ""));
    world.fuses[0].burning = 1;
    assert!(matches!(world.send(&[])[..], [Event::Blast { .. }]));
    assert_eq!(world.own(A).health, 100 * WHOLE);
}

#[test]
fn a_veil_lets_only_similar_colours_through() {
    let passes = |color| {
        let mut world = start(tank(&wall(14, 'V'), "V = { kind = 'veil', colour = 30 }"));
        world.dye(A, color);
        reaches(&mut world) > 14
    };
    assert_eq!([19, 20, 40, 41].map(passes), [false, true, true, false]);
}

#[test]
fn the_smallest_cell_at_the_highest_speed_does_not_slip_through_a_veil() {
    let key = "V = { kind = 'veil', colour = 0 }\n\
               W = { kind = 'waves', toward = 'right', length = 30, strength = 500, period = 0 }";
    for offset in 0..9 {
        let mut marks = wall(20, 'V');
        marks.push((8, 10, 'W'));
        let mut world = start(tank(&marks, key));
        let cell = world.own_mut(A);
        (cell.size, cell.health, cell.at) = (WHOLE, WHOLE, cell.at + Vec2::px(offset, 0));
        assert_eq!(reaches(&mut world), 20);
        assert!(world.own(A).at.x < tile(20, 10).x);
    }
}

fn door(plates: &[(i32, i32, char)], stays: bool) -> Config {
    let key = format!(
        "D = {{ kind = 'door' }}\nP = {{ kind = 'plate', opens = 'D', size = 150, stays = {stays} }}\n\
         s = {{ kind = 'cell', colour = 60, size = 200, temper = 'sleeper' }}"
    );
    tank(&[&wall(20, 'D'), plates].concat(), &key)
}

#[test]
fn a_plate_opens_its_door_for_good_for_a_cell_that_is_large_enough() {
    let passes = |size| {
        let mut world = sized(size, door(&[(12, 10, 'P')], true));
        reaches(&mut world) > 20
    };
    assert_eq!([149, 150].map(passes), [false, true]);
}

#[test]
fn a_plate_that_does_not_stay_needs_a_cell_left_on_it() {
    assert_eq!(reaches(&mut sized(200, door(&[(12, 10, 'P')], false))), 19);
    let mut world = start(door(&[(10, 11, 'P'), (30, 2, 's')], false));
    world.unite();
    world.wait(2);
    world.send(&[(A, Command::Split)]);
    world.wait(1);
    assert!(reaches(&mut world) > 20);
}

#[test]
fn a_door_with_two_plates_needs_both() {
    let mut world = sized(200, door(&[(12, 10, 'P'), (19, 3, 'P')], true));
    assert_eq!(reaches(&mut world), 19);
    world.own_mut(A).at = tile(19, 3);
    assert!(reaches(&mut world) > 20);
}

#[test]
fn brine_shrinks_a_cell_to_the_base_size_and_no_further() {
    let mut world = sized(300, tank(&[(5, 5, ':')], ""));
    world.own_mut(A).at = tile(5, 5);
    world.wait(2);
    assert_eq!(world.vitals(A), (250_020, 250_020));
    world.wait(20);
    assert_eq!(world.vitals(A), (100 * WHOLE, 100 * WHOLE));
}

use alloc::{string::String, vec::Vec};

use tickreel_core::{Game, Seat};

use super::config;
use crate::{Command, Event, GARDENER, Garden, RATE, Tile, lab::Id};

fn begun(level: &str) -> Garden {
    let mut garden = Garden::new(&config(level), 1).unwrap();
    garden.step(&[(GARDENER, Command::Begin)], &mut Vec::new());
    garden
}

/// Why it was refused; empty if it was not.
fn refusal(garden: &mut Garden, command: Command) -> String {
    let mut events = Vec::new();
    garden.step(&[(GARDENER, command), (GARDENER, Command::Hold)], &mut events);
    events
        .into_iter()
        .filter_map(|it| if let Event::Refused { why } = it { Some(why) } else { None })
        .collect()
}

/// The events of so many seconds, each with its second.
fn wait(garden: &mut Garden, seconds: u32) -> Vec<(u32, Event)> {
    let step = |tick| {
        let mut events = Vec::new();
        garden.step(&[], &mut events);
        events.into_iter().map(move |event| ((tick + 2) / RATE, event))
    };
    (0..seconds * RATE).flat_map(step).collect()
}

#[test]
fn sowing_takes_sun_a_free_tile_and_a_ready_packet() {
    let mut garden = begun("sun = 140\nground = 'o........'\nwaves = ['600s: imp']");
    let tile = |lane, column| Tile { lane, column };
    let cases = [
        (0, tile(2, 0), "nothing grows there"),
        (0, tile(1, 1), "nothing grows there"),
        (3, tile(2, 1), "there is no such packet in the tray"),
        (0, tile(2, 1), ""),
        (2, tile(2, 1), "a plant grows there already"),
        (0, tile(2, 2), "that packet is not ready yet"),
        (1, tile(2, 2), "that plant needs 10 more sun"),
    ];
    for (packet, tile, why) in cases {
        assert_eq!(refusal(&mut garden, Command::Plant { packet, tile }), why);
    }
    assert_eq!(
        refusal(&mut garden, Command::Compost { plant: Id(1) }),
        "the lab is shut once the battle has begun"
    );
    assert_eq!(
        [(); 2].map(|()| refusal(&mut garden, Command::Dig { tile: tile(2, 1) })),
        ["", "there is no plant there to dig up"]
    );
    garden.step(&[(Seat(1), Command::Plant { packet: 2, tile: tile(2, 3) })], &mut Vec::new());
    assert_eq!(garden.battle().unwrap().sun, 50);
}

#[test]
fn the_sky_gives_less_sun_as_it_darkens() {
    let sun = ["day", "dusk", "night"].map(|sky| {
        let mut garden = begun(&alloc::format!("sun = 0\nsky = '{sky}'\nwaves = ['600s: imp']"));
        wait(&mut garden, 60);
        garden.battle().unwrap().sun
    });
    assert_eq!(sun, [300, 200, 100]);
}

#[test]
fn a_barrow_saves_a_lane_once_and_a_clear_lawn_hurries_the_next_wave() {
    let mut garden = begun("ground = '.........'\nwaves = ['2s: sprinter', '600s: sprinter']");
    let mut events = wait(&mut garden, 60);
    events.retain(|(_, it)| {
        matches!(it, Event::Wave { .. } | Event::Barrow { .. } | Event::Decided { .. })
    });
    assert!(
        matches!(
            events[..],
            [
                (2, Event::Wave { .. }),
                (20, Event::Barrow { .. }),
                (26, Event::Wave { .. }),
                (45, Event::Decided { is_won: false })
            ]
        ),
        "{events:?}"
    );
    assert!(garden.is_over());
}

#[test]
fn a_wave_is_shared_among_the_lanes_and_the_last_zombie_ends_it() {
    let mut garden = begun("waves = ['1s: 5 sprinters']");
    let events = wait(&mut garden, 40);
    assert_eq!(events.iter().filter(|(_, it)| matches!(it, Event::Barrow { .. })).count(), 5);
    assert_eq!(garden.is_won(), Some(true));
}

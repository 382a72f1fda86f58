//! People at one machine: their hands, their progress, and taking over.

use serde_json::{Value, json};
use tickreel_core::{
    Game, Replay, Seat, Tick, Vec2, Verdict,
    live::{Aim, CannotPlay, Guest, Hands, Host, Live, Rehearsal},
    verify,
};
use tickreel_protozoa::{
    Pool, Protozoa,
    internal::{Command, RATE, solve},
};

const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);
const TRAINED: &str =
    r#"{"version":1,"completed":["first-light","tints","company","thorns"],"size":null}"#;

fn begin(answers: &[(&str, &str)]) -> Live<Pool> {
    let answers: Vec<_> =
        answers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Live::start(&answers, 1, "Ada").unwrap()
}

fn hold(live: &mut Live<Pool>, hands: Hands, ticks: u32) -> Vec<&'static str> {
    let mut cues = Vec::new();
    (0..ticks).for_each(|_| live.step(hands, &mut cues).unwrap());
    cues.into_iter().map(|cue| cue.name).collect()
}

fn wait(live: &mut Live<Pool>, ticks: u32) -> Vec<&'static str> {
    hold(live, Hands::default(), ticks)
}

fn state(live: &Live<Pool>) -> Value {
    serde_json::to_value(live.game().describe()).unwrap()
}

fn cell(live: &Live<Pool>, seat: Seat) -> Value {
    let is_own = |cell: &&Value| cell["seats"].as_array().unwrap().contains(&json!(seat.0));
    state(live)["cells"].as_array().unwrap().iter().find(is_own).unwrap().clone()
}

/// Clicks so many pixels from the middle of the first person's cell.
fn click(live: &mut Live<Pool>, right: i64, down: i64) {
    let at = &cell(live, FIRST)["at"];
    let [x, y] = [at[0].as_i64().unwrap() + right, at[1].as_i64().unwrap() + down];
    live.tell(FIRST, &format!("push {x} {y}"));
}

/// Does as the bot would, but only by clicks, the slider and buttons.
fn play_until(live: &mut Live<Pool>, is_done: impl Fn(&Live<Pool>) -> bool) {
    while !is_done(live) {
        assert!(live.tick().0 < 300 * RATE && !live.game().is_over());
        let mut commands = Vec::new();
        solve(live.game(), FIRST, &mut commands);
        for (_, command) in commands {
            match command {
                Command::Push(push) => {
                    let (x, y) = (f64::from(push.0), f64::from(push.1));
                    let scale =
                        1.5 + cell(live, FIRST)["radius"].as_f64().unwrap() / x.hypot(y).max(1.0);
                    click(live, (x * scale) as i64, (y * scale) as i64);
                }
                Command::Color(wish) => live.tell(FIRST, &format!("color {wish}")),
                Command::Answer(is_yes) => live.tell(FIRST, if is_yes { "yes" } else { "no" }),
                Command::Split => live.tell(FIRST, "split"),
                _ => live.tell(FIRST, "travel"),
            }
        }
        wait(live, 1);
    }
}

fn advanced(progress: &str, live: &Live<Pool>) -> String {
    live.host().gains(live.game()).map_or(progress.into(), |gains| Pool::advanced(progress, &gains))
}

fn open(progress: &str) -> usize {
    Pool::stages(progress).iter().filter(|stage| stage.is_open).count()
}

fn arrive(mut rehearsal: Rehearsal<Pool>) -> Result<Live<Pool>, CannotPlay> {
    loop {
        if let Some(live) = rehearsal.advance(1000)? {
            return Ok(live);
        }
    }
}

#[test]
fn a_click_pushes_harder_the_further_off_it_is_and_one_on_the_cell_rests() {
    let mut live = begin(&[]);
    let pushes = [46, 91, 166, 900, 10].map(|right| {
        click(&mut live, right, 0);
        wait(&mut live, 1);
        state(&live)["seats"][0]["push"][0].as_i64().unwrap()
    });
    assert!(
        pushes.iter().zip([20, 50, 100, 100, 0]).all(|(a, b)| (a - b).abs() <= 1),
        "{pushes:?}"
    );
}

#[test]
fn keys_push_and_move_the_slider_only_while_they_are_held() {
    let mut live = begin(&[]);
    hold(&mut live, Hands::new(Vec2::new(0, -256), Aim::Rest, 2), 10);
    let seat = |live: &Live<Pool>| {
        [&state(live)["seats"][0]["push"], &state(live)["seats"][0]["wish"]].map(Value::clone)
    };
    assert_eq!(seat(&live), [json!([0, -100]), json!(50)]);
    wait(&mut live, 10);
    assert_eq!(seat(&live), [json!([0, 0]), json!(50)]);
}

#[test]
fn clicks_alone_play_the_whole_campaign_which_opens_as_it_goes() {
    let (mut progress, mut opened, mut sizes) = (String::new(), Vec::new(), Vec::new());
    for stage in Pool::stages("") {
        opened.push(open(&progress));
        let mut live = begin(&[("level", stage.value), ("progress", &progress)]);
        sizes.push(cell(&live, FIRST)["size"].as_f64().unwrap());
        play_until(&mut live, |live| live.game().is_over());
        progress = advanced(&progress, &live);
        assert_eq!(advanced(&progress, &live), progress, "gains count once");
        assert_eq!(
            verify::<Protozoa>(&Replay::open(&live.replay(0)).unwrap()),
            Ok(Verdict::Verified)
        );
    }
    assert_eq!(opened[..6], [1, 2, 3, 4, 12, 12]);
    assert!(Pool::stages(&progress).iter().all(|stage| stage.is_done));
    assert!(sizes[0] == 100.0 && sizes[1] > 100.0 && sizes[2] > sizes[1], "{sizes:?}");
}

#[test]
fn a_level_counts_once_its_goal_is_reached_and_death_resets_only_the_size() {
    let before = r#"{"version":1,"completed":["first-light","tints","company"],"size":140}"#;
    let mut live = begin(&[("level", "thorns"), ("progress", before)]);
    assert_eq!(advanced(before, &live), before);
    let mut dying = begin(&[("level", "thorns"), ("progress", before)]);
    play_until(&mut live, |live| live.game().scoreboard(&[]).reached);
    assert_eq!(advanced(before, &live), TRAINED.replace("null", "140"));

    // It keeps making for the first spikes.
    while dying.game().seats().next().is_some() {
        assert!(dying.tick().0 < 60 * RATE);
        dying.tell(FIRST, "push 680 540");
        wait(&mut dying, 1);
    }
    assert_eq!(advanced(before, &dying), before.replace("140", "100"));
}

#[test]
fn size_that_a_level_has_no_room_for_is_kept() {
    let before = TRAINED.replace("null", "600");
    let mut live = begin(&[("level", "company"), ("progress", &before)]);
    assert_eq!(cell(&live, FIRST)["size"], 150.0);
    play_until(&mut live, |live| live.game().is_over());
    assert_eq!(advanced(&before, &live), before);
}

#[test]
fn progress_that_is_damaged_counts_as_none_and_newer_progress_is_left_alone() {
    let gains = r#"{"version":1,"completed":["tints"],"size":null}"#;
    assert_eq!((open("{"), Pool::advanced("[1", gains)), (1, gains.into()));
    assert_eq!(
        cell(&begin(&[("progress", &TRAINED.replace("null", "99999"))]), FIRST)["size"],
        100.0
    );
    for newer in
        [TRAINED.replace(":1,", ":2,\"more\":1,"), r#"{"version":2,"completed":{}}"#.into()]
    {
        assert_eq!(Pool::advanced(&newer, gains), newer);
    }
    assert!(Pool::advanced(&TRAINED.replace("thorns", "unknown"), gains).contains("unknown"));
}

#[test]
fn a_level_of_ones_own_changes_no_progress() {
    let answers = [("progress".into(), TRAINED.replace("null", "300"))];
    let text = "name = 'First light'\nmap = '''\n.....\n.@.*.\n.....'''";
    let mut live = Live::<Pool>::start_from(Some(text), &answers, 1, "Ada").unwrap();
    assert_eq!((live.asked(), &cell(&live, FIRST)["size"]), (&["team"][..], &json!(100.0)));
    play_until(&mut live, |live| live.game().is_over());
    assert_eq!(live.host().gains(live.game()), None);
}

#[test]
fn a_second_person_joins_takes_the_keys_merges_and_leaves() {
    let mut live = begin(&[("level", "lullaby")]);
    live.tell(SECOND, "join");
    wait(&mut live, 1);
    click(&mut live, -40, 0);
    hold(&mut live, Hands::new(Vec2::new(256, 0), Aim::Rest, 0), 2);
    assert_eq!(state(&live)["seats"][1]["push"], json!([100, 0]));
    assert!(state(&live)["seats"][0]["push"][0].as_i64() < Some(0));
    while state(&live)["offers"] == json!([]) {
        let at = cell(&live, SECOND)["at"].clone();
        live.tell(FIRST, &format!("push {} {}", at[0], at[1]));
        wait(&mut live, 1);
    }
    [FIRST, SECOND].into_iter().for_each(|seat| live.tell(seat, "yes"));
    assert!(wait(&mut live, 30).contains(&"merger"));
    assert_eq!(cell(&live, FIRST)["seats"], json!([0, 1]));
    live.tell(SECOND, "leave");
    hold(&mut live, Hands::new(Vec2::new(0, 256), Aim::Rest, 0), 2);
    assert_eq!(state(&live)["seats"][0]["push"], json!([0, 100]), "the keys go back to the first");
}

#[test]
fn two_people_travel_on_together_whichever_found_the_goal() {
    let mut live = begin(&[("level", "masquerade"), ("team", "two")]);
    play_until(&mut live, |live| live.game().is_over());
    let seats = serde_json::to_value(live.game().scoreboard(&[]).seats).unwrap();
    assert_eq!([&seats[0]["fate"], &seats[1]["fate"]], ["travelled", "left"]);
}

#[test]
fn a_partner_from_the_menu_offers_to_join_but_training_is_solo() {
    let mut live = begin(&[("level", "salt"), ("team", "partner")]);
    assert!(wait(&mut live, 5 * RATE).contains(&"offer"));
    live.tell(FIRST, "yes");
    wait(&mut live, RATE);
    assert_eq!(cell(&live, FIRST)["voices"], 1);

    let mut solo = begin(&[("team", "two")]);
    solo.tell(SECOND, "join");
    wait(&mut solo, 1);
    assert_eq!((solo.asked(), solo.game().seats().count()), (&["level"][..], 1));
}

fn sign(live: &Live<Pool>) -> Value {
    serde_json::to_value(live.host().panels(live.game())).unwrap()["sign"].take()
}

#[test]
fn a_sign_stays_long_enough_to_read_after_it_is_passed() {
    let row = format!(".@A{}", ".".repeat(60));
    let text = format!(
        "map = '''\n{row}\n{0}*\n.{0}'''\nkey.A = {{ kind = 'sign', text = 'Hush' }}",
        ".".repeat(62)
    );
    let mut live = Live::<Pool>::start_from(Some(&text), &[], 1, "Ada").unwrap();
    click(&mut live, 400, 0);
    wait(&mut live, 8 * RATE);
    assert!(cell(&live, FIRST)["at"][0].as_i64() > Some(800) && sign(&live) == "Hush");
    wait(&mut live, RATE);
    assert_eq!(sign(&live), Value::Null);
}

#[test]
fn a_team_that_cannot_match_a_veil_is_told_that_it_could_split() {
    let mut live = begin(&[("level", "lullaby"), ("team", "partner")]);
    wait(&mut live, 5 * RATE);
    live.tell(FIRST, "yes");
    for _ in 0..8 {
        live.tell(FIRST, "push 420 800");
        wait(&mut live, RATE);
    }
    assert!(sign(&live).as_str().unwrap().ends_with("You could split."));
    live.tell(FIRST, "split");
    wait(&mut live, 1);
    assert_eq!(sign(&live), Value::Null);
}

#[test]
fn the_music_keeps_one_slow_pace() {
    let mut live = begin(&[("level", "company")]);
    for _ in 0..5 {
        let cues = wait(&mut live, 64 * RATE);
        assert_eq!(cues.iter().filter(|name| name.starts_with("chord")).count(), 8);
        assert!((16..45).contains(&cues.len()), "{}", cues.len());
    }
}

#[test]
fn a_resumed_game_is_the_same_file_and_still_counts() {
    let mut live = begin(&[]);
    play_until(&mut live, |live| live.tick().0 == 200);
    let mut resumed =
        arrive(Rehearsal::resume(Replay::open(&live.replay(0)).unwrap()).unwrap()).unwrap();
    for live in [&mut live, &mut resumed] {
        play_until(live, |live| live.game().is_over());
    }
    assert_eq!(resumed.replay(0), live.replay(0));
    assert_eq!(open(&advanced("", &resumed)), 2);
}

#[test]
fn a_take_over_plays_on_with_a_bot_in_the_other_seat_and_changes_no_progress() {
    let mut live = begin(&[("level", "masquerade"), ("team", "two")]);
    wait(&mut live, 60);
    let replay = Replay::open(&live.replay(0)).unwrap();
    let guest = |seat| Guest::new(seat, "Bo", false);
    let take = |seat| arrive(Rehearsal::take_over(replay.clone(), Tick(30), &guest(seat))?);
    assert_eq!(take(Seat(2)).err(), Some(CannotPlay::Vacant(Seat(2), Tick(30))));
    assert_eq!(take(Seat(99)).err(), Some(CannotPlay::NoSuchSeat(Seat(99))));

    let mut taken = take(FIRST).unwrap();
    assert!(wait(&mut taken, 5 * RATE).contains(&"offer"), "the bot comes over");
    taken.tell(FIRST, "yes");
    wait(&mut taken, RATE);
    assert_eq!(cell(&taken, FIRST)["seats"], json!([0, 1]));
    play_until(&mut taken, |live| live.game().is_over());
    assert_eq!(taken.host().gains(taken.game()), None);
    assert_eq!(verify::<Protozoa>(&Replay::open(&taken.replay(0)).unwrap()), Ok(Verdict::Verified));
}

//! A person's level: their commands, what the lab tells them, their progress, and taking over.

use serde_json::{Value, json};
use tickreel_core::{
    Game, Replay, Spectacle, Tick, Verdict,
    live::{Guest, Hands, Host, Live, Rehearsal},
    verify,
};
use tickreel_garden::{
    Allotment, Garden,
    internal::{Command, GARDENER, Gardener, Mc, Nursery, Tool},
};

type Match = Live<Allotment>;

fn begin(level: &str, progress: &str, seed: u64) -> Match {
    Live::start(
        &[("level".into(), level.into()), ("progress".into(), progress.into())],
        seed,
        "Ada",
    )
    .unwrap()
}

fn wait(live: &mut Match, ticks: u32) {
    (0..ticks).for_each(|_| live.step(Hands::default(), &mut Vec::new()).unwrap());
}

fn tell(live: &mut Match, command: Value) {
    live.tell(GARDENER, &command.to_string());
    wait(live, 1);
}

fn combine(live: &mut Match) {
    tell(live, json!({"breed": {"using": {"combine": {"donor": 1, "recipient": 3}}}}));
}

/// Plants as the bot would, or not at all.
fn fight(live: &mut Match, plants: bool) {
    tell(live, json!("begin"));
    let mut bot = Gardener::idle_in_the_lab(1);
    while !live.game().is_over() {
        match bot.play(live.game()).filter(|_| plants) {
            Some(Command::Plant { packet, tile }) => {
                tell(live, json!({"plant": {"packet": packet, "tile": tile}}));
            }
            _ => wait(live, 1),
        }
    }
}

fn stored(progress: &str, live: &Match) -> String {
    let gains = live.host().gains(live.game()).unwrap();
    let after = Allotment::advanced(progress, &gains);
    assert_eq!(Allotment::advanced(&after, &gains), after, "gains count once");
    after
}

fn ask(live: &Match, question: &str) -> Value {
    live.game().answer(question).parse().unwrap()
}

fn open_levels(progress: &str) -> usize {
    Allotment::stages(progress).iter().filter(|stage| stage.is_open).count()
}

#[test]
fn time_passes_in_the_lab_only_to_show_a_result_and_the_replay_has_the_breeding() {
    let mut live = begin("first-shoots", "", 1);
    live.tell(GARDENER, "no command");
    wait(&mut live, 500);
    assert_eq!(live.tick(), Tick(0));
    combine(&mut live);
    wait(&mut live, 500);
    assert_eq!(live.tick(), Tick(71));
    assert!(live.feed()[0].1.to_string().starts_with("Combine on Stump #3 and Pipper #1 makes "));
    fight(&mut live, true);
    assert_eq!(live.host().record(live.game()).summary, "Won, with 3 of 3 barrows unused");
    assert_eq!(verify::<Garden>(&Replay::open(&live.replay(0)).unwrap()), Ok(Verdict::Verified));
}

#[test]
fn an_illegal_use_explains_itself_before_and_after_and_costs_nothing() {
    let mut live = begin("first-shoots", "", 1);
    let using = json!({"allelic_crossover": {"plants": [1, 1]}});
    assert_eq!(ask(&live, &format!("plan {using}"))["refusal"], "Pick two different plants.");
    tell(&mut live, json!({"breed": {"using": using}}));
    let panels = serde_json::to_value(live.host().panels(live.game())).unwrap();
    assert_eq!(
        (&panels["news"]["refusal"], live.game().nursery().purse()),
        (&json!("Pick two different plants."), Mc::whole(4))
    );
}

#[test]
fn a_plan_shows_what_is_certain_and_nothing_that_is_up_to_chance() {
    let live = begin("balloon-fair", "", 1);
    let add = json!({"add": {"donor": 2, "genes": ["t"], "onto": {"plant": 1, "place": "f"}}});
    let plan = ask(&live, &format!("plan {add}"));
    assert_eq!(
        (&plan["plants"][0]["genome"], &plan["cost"]),
        (&json!("t=stalk tt=pod f=stalk b=leaf"), &json!("2 MC"))
    );
    assert_eq!(
        ask(&live, r#"plan {"combine": {"donor": 1, "recipient": 2}}"#),
        json!({"plants": [], "cost": "1 MC", "refusal": null})
    );
    for nonsense in ["", "plan {", "pedigree 99", "pedigree é", "plant t=", "plant"] {
        assert_eq!(ask(&live, nonsense), Value::Null);
    }
}

#[test]
fn sowing_while_time_is_stopped_moves_nothing() {
    let mut live = begin("first-shoots", "", 1);
    tell(&mut live, json!("begin"));
    wait(&mut live, 700);
    let state = |live: &Match| serde_json::to_value(live.game().describe()).unwrap();
    let before = state(&live);
    live.tell(GARDENER, r#"{"plant": {"packet": 0, "tile": {"lane": 2, "column": 0}}}"#);
    (0..3).for_each(|_| live.interject(&mut Vec::new()).unwrap());
    assert_eq!((live.tick(), &state(&live)["zombies"]), (Tick(702), &before["zombies"]));
    assert_eq!(
        (
            state(&live)["plants"].as_array().unwrap().len(),
            before["zombies"].as_array().unwrap().len()
        ),
        (1, 1)
    );
}

#[test]
fn a_win_opens_the_next_level_and_a_loss_pays_half() {
    let mut lost = begin("first-shoots", "", 1);
    combine(&mut lost);
    let in_the_lab = stored("", &lost);
    fight(&mut lost, false);
    let progress = stored(&in_the_lab, &lost);
    assert_eq!(
        (open_levels(&progress), Nursery::from_save(&progress).unwrap().purse()),
        (1, Mc::whole(4 - 1 + 2))
    );

    let mut won = begin("first-shoots", &progress, 2);
    fight(&mut won, true);
    let progress = stored(&progress, &won);
    let next = begin("flowerpots", &progress, 3);
    assert_eq!((open_levels(&progress), next.game().nursery().purse()), (2, Mc::whole(5 + 4)));
    assert_eq!(next.game().nursery().plants().count(), 4);
}

#[test]
fn an_older_match_adds_its_win_and_its_plants_and_takes_nothing_back() {
    let (mut old, mut new) = (begin("first-shoots", "", 1), begin("first-shoots", "", 2));
    tell(&mut new, json!({"buy": {"ware": {"template": "snapper"}}}));
    let progress = stored("", &new);
    combine(&mut old);
    fight(&mut old, true);
    let progress = stored(&progress, &old);
    let merged = Nursery::from_save(&progress).unwrap();
    assert_eq!((merged.plants().count(), merged.purse(), open_levels(&progress)), (5, Mc(7), 2));
    assert_eq!(merged.plants().last().unwrap().origin.parents().len(), 2);

    // The match that the save had come from must not undo the other's win.
    combine(&mut new);
    let progress = stored(&progress, &new);
    assert_eq!(open_levels(&progress), 2);
}

#[test]
fn one_match_in_two_tabs_loses_nothing_and_an_erased_campaign_stays_erased() {
    let mut first = begin("first-shoots", "", 1);
    combine(&mut first);
    let replay = Replay::open(&first.replay(0)).unwrap();
    let mut second =
        Rehearsal::<Allotment>::resume(replay).unwrap().advance(1000).unwrap().unwrap();
    let progress = stored("", &first);
    tell(&mut second, json!({"buy": {"ware": {"template": "snapper"}}}));
    let progress = stored(&progress, &second);
    (0..3).for_each(|_| tell(&mut first, json!({"pack": {"tray": [1, 2]}})));
    tell(&mut first, json!({"buy": {"ware": {"tool": "random_mutation"}}}));
    let both = Nursery::from_save(&stored(&progress, &first)).unwrap();
    assert!(both.plants().count() == 5 && both.has(Tool::RandomMutation));

    fight(&mut second, true);
    let later = begin("flowerpots", &stored(&progress, &second), 2);
    let afresh = stored("", &later);
    assert_eq!(
        (open_levels(&afresh), Nursery::from_save(&afresh).unwrap().plants().count()),
        (1, 3)
    );
}

#[test]
fn a_stored_save_that_cannot_be_read_is_never_written_over() {
    let mut live = begin("first-shoots", "", 1);
    combine(&mut live);
    let good = stored("", &live);
    for bad in [good.replace("\"version\": 1", "\"version\": 2"), good.replace("pod", "jaw")] {
        assert!(Allotment::imported(&bad).is_err());
        assert_eq!(stored(&bad, &begin("first-shoots", &bad, 1)), bad);
    }
}

#[test]
fn a_locked_level_a_file_and_a_take_over_gain_nothing_but_a_resumed_match_does() {
    let own = Match::start_from(Some("mc = 50\nwaves = ['5s: imp']"), &[], 1, "Ada").unwrap();
    let mut live = begin("first-shoots", "", 1);
    combine(&mut live);
    let replay = Replay::open(&live.replay(0)).unwrap();
    let ready = |rehearsal: Result<Rehearsal<Allotment>, _>| {
        rehearsal.unwrap().advance(1000).unwrap().unwrap()
    };
    let guest = Guest::new(GARDENER, "Bo", false);
    let taken = ready(Rehearsal::take_over(replay.clone(), Tick(1), &guest));
    assert!(
        [own, begin("harvest", "", 1), taken].iter().all(|it| it.host().gains(it.game()).is_none())
    );
    assert_eq!(stored("", &ready(Rehearsal::resume(replay))), stored("", &live));
}

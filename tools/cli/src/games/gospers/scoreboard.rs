//! How a world stands, for a terminal.

use indicatif::HumanCount;
use tickreel_core::internal::words::minutes;
use tickreel_gospers::internal::{Colony, HeroStatus, Mode, RealmStatus, Report, Status};

pub(super) fn lines(status: &Status, rate: u32) -> Vec<String> {
    let Status { map, width, height, diets, .. } = status;
    let count = |number: u32| HumanCount(number.into());
    let [plant, meat, parasite, mixed] =
        [diets.plant, diets.meat, diets.parasite, diets.mixed].map(count);
    let [gospers, eggs, sick] = [status.gospers, status.eggs, status.sick].map(count);
    let [births, deaths] = [status.births, status.deaths].map(HumanCount);
    let largest = status.dominant.as_ref().map_or(String::new(), |lineage| {
        format!(", the largest {} with {}", lineage.name, count(lineage.members))
    });
    let mut rows = vec![
        ("World", format!("{map}, {width} x {height}, {}", status.mode.name())),
        ("Gospers", format!("{gospers}, of which {sick} sick; eggs {eggs}")),
        (
            "Diets",
            format!(
                "plant {plant}, meat {meat}, parasite {parasite}, mixed {mixed}, at the last census"
            ),
        ),
        ("Generation", format!("{:.1}", status.generation.0 as f64 / 1000.0)),
        ("Births", format!("{births}, and deaths {deaths}")),
        ("Lineages", format!("{}{largest}", status.lineages)),
    ];
    rows.extend(status.hero.as_ref().map(|hero| ("Hero", fate(hero, status.mode, rate))));
    if let Some(report) = &status.contest {
        rows.truncate(2);
        rows.extend(standing(report));
    }
    let rows = rows.into_iter().map(|(label, text)| format!("{label:<11} {text}"));
    [String::new()].into_iter().chain(rows).chain([String::new()]).collect()
}

fn fate(hero: &HeroStatus, mode: Mode, rate: u32) -> String {
    let HeroStatus { score, eaten, kills, children, .. } = hero;
    let (time, fate) = (minutes(hero.ticks / rate), hero.cause.unwrap_or("is still alive"));
    let score = if mode == Mode::Arcade { format!("score {score}, ") } else { String::new() };
    format!("{fate} after {time}: {score}food {eaten}, kills {kills}, children {children}")
}

fn standing(report: &Report) -> Vec<(&'static str, String)> {
    let figures: Vec<_> =
        report.figures.iter().map(|it| format!("{} {}", it.text, it.name)).collect();
    let mut rows = vec![("Figures", figures.join(", "))];
    for goal in &report.goals {
        let state = if goal.is_met { "met" } else { "not met" };
        let label = if goal.is_must { "Must" } else { "Goal" };
        rows.push((label, format!("{}: {}, {state}", goal.text, goal.progress)));
    }
    for colony in report.realm.iter().flat_map(|realm| &realm.colonies) {
        let Colony { name, gospers, hue, .. } = colony;
        let percent = f64::from(colony.share) / 10.0;
        let line =
            format!("{name} has {percent:.1}% of the land, with {gospers} gospers of hue {hue}");
        rows.push(("Colony", line));
    }
    rows.extend(report.realm.as_ref().map(|RealmStatus { regain, full_regain, usage, .. }| {
        ("Mana", format!("{regain} a minute of {full_regain}, with {usage} a minute in use"))
    }));
    for seat in report.seats.iter().filter(|_| report.realm.is_none()) {
        let line = |share| {
            format!(
                "{} has {:.1}% of the land, with {} gospers",
                seat.side,
                f64::from(share) / 10.0,
                seat.gospers
            )
        };
        rows.extend(seat.share.map(|share| ("Side", line(share))));
    }
    rows.extend(report.ship.as_ref().map(|ship| ("Gunners", format!("fire {}", ship.pattern))));
    rows.extend(report.result.clone().map(|result| ("Result", result)));
    rows
}

//! The report's page. Its text and its styles are in `www/site/league`; this fills in the figures.

use std::collections::BTreeSet;

use anyhow::Result;
use indicatif::HumanCount;

use super::{
    markup::{cell, count, name, nothing, record, share, table},
    pairings, plot,
};
use crate::{
    bundle,
    conduct::{Counts, listed},
    games::Contested,
    league::{
        results::{Results, ratio},
        standings::{Standing, percent, signed, verdicts},
    },
    template::{escape, fill},
    terminal,
};

/// The page, and the numbers of the matches that it links to.
pub(super) fn render<G: Contested>(
    results: &Results<G>,
    standings: &[Standing],
) -> Result<(String, BTreeSet<usize>)> {
    let (league, played) = (&results.schedule.league, results.played().count());
    let maps: Vec<_> = league.venues.iter().map(|(map, _)| name(map)).collect();
    let summary = format!(
        "{} policies, {} of {} on {}. Each pairing plays {} from both sides.",
        standings.len(),
        terminal::matches(played),
        G::TITLE,
        maps.join(" and "),
        terminal::counted(league.seeds.len() as u64, "seed", "seeds"),
    );
    let (cards, linked) = pairings::render(results, standings);
    let values = [
        ("title", escape(&league.title)),
        ("summary", summary),
        ("warnings", warnings(standings, played, results.schedule.len())),
        ("plot", plot::render(standings)),
        ("verdicts", verdicts(standings, name).map(|said| format!("<li>{said}</li>\n")).collect()),
        ("head_to_head", head_to_head(standings)),
        ("places", by_place(results, standings)),
        ("counters", counters(standings)),
        ("intents", intents(standings)),
        ("conduct", conduct(standings)),
        ("cost", cost(standings)),
        ("cards", cards),
    ];
    Ok((fill(&bundle::text("league-index.html")?, &values), linked))
}

fn warnings(standings: &[Standing], played: usize, all: usize) -> String {
    let mut warnings = Vec::new();
    if played < all {
        let (played, all) = (HumanCount(played as u64), terminal::matches(all));
        warnings.push(format!("This league is not finished: it has {played} of its {all}."));
    }
    for own in standings {
        let about = |warning: &String| format!("<b>{}</b> {}", name(&own.name), escape(warning));
        warnings.extend(own.warnings().iter().map(about));
    }
    warnings.iter().map(|warning| format!("<p class=\"warning\">{warning}</p>\n")).collect()
}

fn rows(
    standings: &[Standing],
    cells: impl Fn(&Standing) -> Vec<String>,
) -> impl Iterator<Item = (&str, Vec<String>)> {
    standings.iter().map(move |own| (own.name.as_str(), cells(own)))
}

fn head_to_head(standings: &[Standing]) -> String {
    let place = |entrant| standings.iter().position(|own| own.entrant == entrant).unwrap_or(0);
    let cells = |own: &Standing| {
        let against = own.versus.iter().map(|other| {
            let anchor = pairings::anchor(place(own.entrant), place(other.entrant));
            let level = if other.is_level() { "≈ " } else { "" };
            share(other.tally, |content| format!("<a href=\"#{anchor}\">{level}{content}</a>"))
        });
        let mut cells: Vec<_> = against.collect();
        cells.insert(place(own.entrant), nothing());
        cells
    };
    table("Head to head", standings.iter().map(|own| name(&own.name)), rows(standings, cells))
}

fn by_place<G: Contested>(results: &Results<G>, standings: &[Standing]) -> String {
    let venues = &results.schedule.league.venues;
    let (by_map, by_side) =
        (results.tallies(venues.len(), |f, _| f.venue), results.tallies(2, |_, side| side));
    let maps = venues.iter().map(|(map, _)| name(map));
    let headings = maps.chain(G::SIDES.map(|side| format!("As {side}")));
    let cells = |own: &Standing| {
        let tallies = by_map[own.entrant].iter().chain(&by_side[own.entrant]);
        tallies.map(|&tally| share(tally, |content| content)).collect()
    };
    table("By map and side", headings, rows(standings, cells))
}

/// Each name that any policy has a count for.
fn names_in(standings: &[Standing], counts: fn(&Standing) -> &Counts) -> BTreeSet<&String> {
    standings.iter().flat_map(|own| counts(own).keys()).collect()
}

fn heading(key: &str) -> String {
    let mut words = key.replace('_', " ");
    words.get_mut(..1).map(str::make_ascii_uppercase);
    escape(&words)
}

fn counters(standings: &[Standing]) -> String {
    let keys = names_in(standings, |own| &own.counters);
    let cells = |own: &Standing| {
        let mean = |key: &&String| ratio(*own.counters.get(*key)?, own.tally.matches);
        let means =
            keys.iter().map(mean).map(|mean| mean.map_or(nothing(), |m| cell(format!("{m:.1}"))));
        let margin = own.mean_margin.map_or(nothing(), |margin| cell(signed(margin, 1)));
        [cell(record(own.tally)), margin].into_iter().chain(means).collect()
    };
    let headings = ["Won–drew–lost", "Margin"].map(String::from);
    let headings = headings.into_iter().chain(keys.iter().map(|key| heading(key)));
    table("Means for a match", headings, rows(standings, cells))
}

fn intents(standings: &[Standing]) -> String {
    let keys = names_in(standings, |own| &own.conduct.intents);
    let cells = |own: &Standing| {
        let intents = &own.conduct.intents;
        let share = |key: &&String| ratio(*intents.get(*key)?, intents.values().sum());
        let shaded = |share: f64| {
            format!("<td class=\"shaded\" style=\"--depth: {share:.2}\">{}</td>", percent(share))
        };
        keys.iter().map(|key| share(key).map_or(nothing(), shaded)).collect()
    };
    table("Orders by intent", keys.iter().map(|key| heading(key)), rows(standings, cells))
}

fn conduct(standings: &[Standing]) -> String {
    let cells = |own: &Standing| {
        let rate = |rate: f64, kinds: &Counts| {
            let (share, kinds) = (percent(rate), escape(&listed(kinds)));
            format!(
                "<td class=\"shaded behind wordy\" style=\"--depth: {rate:.2}\">\
                 <b>{share}</b> <small>{kinds}</small></td>"
            )
        };
        vec![
            rate(own.fallback_rate, &own.conduct.fallback_causes),
            rate(own.repair_rate, &own.conduct.repair_kinds),
            count(own.conduct.orders),
            format!("<td class=\"wordy\"><code>{}</code></td>", name(&own.policy)),
        ]
    };
    table(
        "Repairs and fallbacks",
        ["Fell back", "Repaired", "Orders", "Played by"],
        rows(standings, cells),
    )
}

/// Empty if all the policies are scripted.
fn cost(standings: &[Standing]) -> String {
    // A program makes no calls that are counted.
    let skipped = if standings.iter().any(|own| own.conduct.calls > 0) { 0 } else { 3 };
    let cells = |own: &Standing| {
        let conduct = &own.conduct;
        let latency = conduct.mean_latency_ms().map(|ms| cell(format!("{} ms", HumanCount(ms))));
        let counts = [conduct.calls, conduct.input_tokens, conduct.output_tokens].map(count);
        counts.into_iter().skip(skipped).chain([latency.unwrap_or_else(nothing)]).collect()
    };
    let asked = standings
        .iter()
        .filter(|own| own.conduct.calls > 0 || own.conduct.mean_latency_ms().is_some());
    let rows: Vec<_> = asked.map(|own| (own.name.as_str(), cells(own))).collect();
    if rows.is_empty() {
        return String::new();
    }
    let headings = ["Calls", "Tokens in", "Tokens out", "Mean time to reply"];
    table("Calls", &headings[skipped..], rows.into_iter())
}

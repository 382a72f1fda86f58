//! A card for each two policies that have met, with the way into their replays.

use std::collections::BTreeSet;

use super::markup::{name, record};
use crate::{
    games::Contested,
    league::{
        Folder,
        results::{Played, Results},
        standings::{Standing, Versus, signed},
    },
    template::escape,
    terminal,
};

/// Each linked replay is stored twice, so a large league links only its first seeds.
const MOST_LINKS: usize = 1200;
/// The histogram has this many bars to each side of the draws.
const BARS: i32 = 10;

/// Where a pairing's card is on the page, from its two places in the standings.
pub(super) fn anchor(a: usize, b: usize) -> String {
    format!("pair-{}-{}", a.min(b) + 1, a.max(b) + 1)
}

/// The cards, and the numbers of the matches that they link to.
pub(super) fn render<G: Contested>(
    results: &Results<G>,
    standings: &[Standing],
) -> (String, BTreeSet<usize>) {
    let count = standings.len();
    let mut meetings = vec![Vec::new(); count * count];
    for played in results.played() {
        let [a, b] = played.fixture.sides;
        meetings[a.min(b) * count + a.max(b)].push(played.number as u32);
    }
    let widest = results.played().map(|played| played.margin.saturating_abs()).max().unwrap_or(0);
    let mut cards = Cards {
        results,
        links_each: MOST_LINKS / (count * (count - 1) / 2),
        bar_width: (widest - 1).max(0) / BARS + 1,
        linked: BTreeSet::new(),
    };
    let mut html = String::new();
    for (place, own) in standings.iter().enumerate() {
        for (below, other) in (place + 1..).zip(&own.versus[place..]) {
            let (a, b) = (own.entrant, other.entrant);
            let numbers = &mut meetings[a.min(b) * count + a.max(b)];
            if !numbers.is_empty() {
                html += &cards.card(&anchor(place, below), own, other, numbers);
            }
        }
    }
    (html, cards.linked)
}

struct Cards<'a, G: Contested> {
    results: &'a Results<'a, G>,
    links_each: usize,
    /// All histograms have the same scale.
    bar_width: i32,
    linked: BTreeSet<usize>,
}

impl<G: Contested> Cards<'_, G> {
    fn card(
        &mut self,
        anchor: &str,
        own: &Standing,
        other: &Versus,
        numbers: &mut [u32],
    ) -> String {
        let (results, [first, second]) = (self.results, [&own.name, &other.name].map(|n| name(n)));
        let played = |number: &u32| results.get(*number as usize).expect("it has been played");
        let lead = |number: &u32| played(number).lead_of(own.entrant);
        let listed: Vec<_> = numbers.iter().take(self.links_each).map(played).collect();
        let list = self.list(&listed, numbers.len(), own);
        let histogram = self.histogram(numbers.iter().map(lead), &first, &second);

        numbers.sort_by_key(lead);
        let [worst, middle, best] =
            [0, numbers.len() / 2, numbers.len() - 1].map(|at| &numbers[at]);
        let picks = [("Best", best), ("Typical", middle), ("Worst", worst)];
        let picks = picks.map(|(label, number)| {
            let link = self.link(played(number), own);
            format!("<li><span>{label}</span> {link}</li>")
        });
        let mean = signed(other.tally.mean_margin().unwrap_or(0.0), 1);
        format!(
            "<article id=\"{anchor}\"><h3>{first} against {second}</h3>\n\
             <p>Won, drew and lost {}, with a mean margin of {mean}.</p>\n\
             <p class=\"quiet\">Over the whole league, {}</p>\n\
             {histogram}\n<ul class=\"picks\">{}</ul>\n{list}</article>\n",
            record(other.tally),
            own.verdict(other, name).unwrap_or_default(),
            picks.concat(),
        )
    }

    fn histogram(&self, leads: impl Iterator<Item = i32>, first: &str, second: &str) -> String {
        let mut counts = [0; 2 * BARS as usize + 1];
        for lead in leads {
            let bar = lead.unsigned_abs().div_ceil(self.bar_width.unsigned_abs()).cast_signed();
            counts[(BARS - lead.signum() * bar.min(BARS)) as usize] += 1;
        }
        let tallest = counts.into_iter().max().unwrap_or(1);
        let bar = |(place, count): (i32, usize)| {
            let (class, height) = (outcome(BARS - place), count as f64 / tallest as f64);
            let title = terminal::matches(count);
            format!("<i class=\"{class}\" style=\"--height: {height:.3}\" title=\"{title}\"></i>")
        };
        let (bars, end): (String, _) =
            ((0..).zip(counts).map(bar).collect(), i64::from(self.bar_width) * i64::from(BARS));
        format!(
            "<div class=\"spread\" aria-hidden=\"true\"><div>{bars}</div>\
             <p><span>{first} by {end}</span><span>draw</span>\
             <span>{second} by {end}</span></p></div>"
        )
    }

    fn list(&mut self, listed: &[Played], all: usize, own: &Standing) -> String {
        let mut rows = String::new();
        for (venue, (map, _)) in self.results.schedule.league.venues.iter().enumerate() {
            let here = listed.iter().filter(|played| played.fixture.venue == venue);
            let links: Vec<_> = here.map(|&played| self.link(played, own)).collect();
            if !links.is_empty() {
                rows += &format!(
                    "<h4>{}</h4><p class=\"matches\">{}</p>\n",
                    name(map),
                    links.join("\n")
                );
            }
        }
        let summary = match listed.len() {
            0 => return String::new(),
            shown if shown == all => format!("All {}", terminal::matches(all)),
            shown => format!("The first {shown} of {}", terminal::matches(all)),
        };
        format!("<details><summary>{summary}</summary>\n{rows}</details>")
    }

    /// It shows the lead of the card's first policy.
    fn link(&mut self, played: Played, own: &Standing) -> String {
        self.linked.insert(played.number);
        let (schedule, lead) = (self.results.schedule, played.lead_of(own.entrant));
        let (league, fixture) = (&schedule.league, played.fixture);
        let side = G::SIDES[usize::from(fixture.sides[0] != own.entrant)];
        let (map, seed) = (&league.venues[fixture.venue].0, league.seeds[fixture.seed]);
        let (marred, remark) =
            if played.had_fallback { (" marred", ", with fallbacks") } else { ("", "") };
        let title = escape(&format!("{map}, seed {seed}, {} as {side}{remark}", own.name));
        format!(
            "<a class=\"match {}{marred}\" title=\"{title}\" href=\"replay.html?src={}\">{}</a>",
            outcome(lead),
            Folder::address(&schedule.name(played.number)),
            signed(lead.into(), 0),
        )
    }
}

fn outcome(lead: i32) -> &'static str {
    ["behind", "level", "ahead"][(lead.signum() + 1) as usize]
}

//! The league table, and what it does and does not show. `standings.json` is a list of
//! [`Standing`].

use serde::Serialize;

use super::{
    rating::{Estimate, Game, Ratings},
    results::{Results, Tally, ratio},
};
use crate::{
    conduct::{Conduct, Counts, listed},
    games::Contested,
    terminal,
};

#[derive(Serialize)]
pub(crate) struct Standing {
    /// Its place in the league's list.
    #[serde(skip)]
    pub(super) entrant: usize,
    pub(super) name: String,
    /// `None` until it has played a match.
    pub(super) rating: Option<f64>,
    pub(super) low: Option<f64>,
    pub(super) high: Option<f64>,
    #[serde(flatten)]
    pub(super) tally: Tally,
    pub(super) share: Option<f64>,
    pub(super) mean_margin: Option<f64>,
    pub(super) policy: String,
    #[serde(skip)]
    pub(super) has_model: bool,
    /// Those that it cannot be told apart from.
    pub(super) level_with: Vec<String>,
    /// It has won or lost every match, so one end of its interval rests on the made-up draw alone.
    pub(super) won_all: bool,
    pub(super) lost_all: bool,
    pub(super) mostly_fell_back: bool,
    pub(super) fallback_rate: f64,
    /// Of the orders that it gave itself.
    pub(super) repair_rate: f64,
    pub(super) ended_early: u64,
    #[serde(flatten)]
    pub(super) conduct: Conduct,
    pub(super) counters: Counts,
    /// In the order of the standings.
    pub(super) versus: Vec<Versus>,
}

#[derive(Serialize)]
pub(super) struct Versus {
    #[serde(skip)]
    pub(super) entrant: usize,
    pub(super) name: String,
    #[serde(skip)]
    mostly_fell_back: bool,
    #[serde(flatten)]
    pub(super) tally: Tally,
    /// In points of rating.
    pub(super) lead: Option<Estimate>,
}

/// Best first.
pub(super) fn of<G: Contested>(results: &Results<G>) -> Vec<Standing> {
    let entrants = &results.schedule.league.entrants;
    let overall = results.tallies(1, |_, _| 0);
    let against = results.tallies(entrants.len(), |fixture, side| fixture.sides[1 - side]);
    let rated: Vec<_> = (0..entrants.len()).filter(|&own| overall[own][0].matches > 0).collect();
    let place = |entrant| rated.binary_search(&entrant).ok();
    let games = results.played().filter_map(|played| {
        let ([a, b], points) = (played.fixture.sides, f64::from(played.margin.signum() + 1) / 2.0);
        Some(Game { sides: [place(a)?, place(b)?], points, seed: played.fixture.seed })
    });
    let ratings = Ratings::fit(rated.len().max(2), games);
    let rating = |entrant| place(entrant).map(|place| ratings.rating(place));
    let lead = |a, b| Some(ratings.lead(place(a)?, place(b)?));
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    let merit = |entrant| rating(entrant).map_or(f64::NEG_INFINITY, |rating| rating.value);
    order.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));

    let standing = |&entrant: &usize| {
        let ((name, policy), totals) = (&entrants[entrant], results.totals[entrant].clone());
        let (rating, tally) = (rating(entrant), overall[entrant][0]);
        let versus = |&other: &usize| Versus {
            entrant: other,
            name: entrants[other].0.clone(),
            mostly_fell_back: results.totals[other].conduct.mostly_fell_back(),
            tally: against[entrant][other],
            lead: lead(entrant, other),
        };
        let versus: Vec<_> = order.iter().filter(|&&other| other != entrant).map(versus).collect();
        let level = versus.iter().filter(|other| other.is_level());
        let Conduct { orders, fallbacks, repaired, .. } = totals.conduct;
        let rounded = |value: Option<f64>| value.map(|value| (value * 1e4).round() / 1e4 + 0.0);
        Standing {
            entrant,
            name: name.clone(),
            rating: rating.map(|rating| rating.value),
            low: rating.map(|rating| rating.low),
            high: rating.map(|rating| rating.high),
            tally,
            share: rounded(tally.share()),
            mean_margin: rounded(tally.mean_margin()),
            policy: policy.label.clone(),
            has_model: policy.model().is_some(),
            level_with: level.map(|other| other.name.clone()).collect(),
            won_all: tally.share() == Some(1.0),
            lost_all: tally.share() == Some(0.0),
            mostly_fell_back: totals.conduct.mostly_fell_back(),
            fallback_rate: rounded(ratio(fallbacks, orders)).unwrap_or(0.0),
            repair_rate: rounded(ratio(repaired, orders - fallbacks)).unwrap_or(0.0),
            ended_early: totals.ended_early,
            conduct: totals.conduct,
            counters: totals.counters,
            versus,
        }
    };
    order.iter().map(standing).collect()
}

/// Sentences are put together from parts, so that a page can mark the names as names.
pub(super) type Naming = fn(&str) -> String;

impl Standing {
    /// Results set no limit on how good a policy is that has won every match.
    pub(super) fn interval(&self) -> String {
        let Some((low, high)) = self.low.zip(self.high) else { return String::new() };
        match (self.won_all, self.lost_all) {
            (true, _) => format!("{low:.0} or more"),
            (_, true) => format!("{high:.0} or less"),
            _ => format!("{low:.0} to {high:.0}"),
        }
    }

    /// Whether its rating is mostly not its own doing.
    pub(super) fn is_doubtful(&self) -> bool {
        let Conduct { orders, fallbacks, .. } = self.conduct;
        2 * (fallbacks + self.conduct.without_order()) > orders
    }

    /// What a reader must know before trusting its rating. Each reads on from its name.
    pub(super) fn warnings(&self) -> Vec<String> {
        let Conduct { orders, fallbacks, fallback_causes, .. } = &self.conduct;
        let (share, causes) = (percent(self.fallback_rate), listed(fallback_causes));
        let without_order = self.conduct.without_order();
        let mut warnings = Vec::new();
        if self.tally.matches == 0 {
            warnings.push("has played no match yet, so it has no rating.".into());
        } else if self.mostly_fell_back {
            warnings.push(format!(
                "mostly fell back, in {share} of its orders, so its rating is largely the \
                 fallback's. Causes: {causes}."
            ));
        } else if 10 * fallbacks > *orders {
            warnings.push(format!("fell back in {share} of its orders. Causes: {causes}."));
        }
        if 2 * without_order > *orders {
            let share = percent(without_order as f64 / *orders as f64);
            warnings
                .push(format!("named no order in {share} of its turns, so the last one stayed."));
        }
        if self.ended_early > 0 {
            let matches = terminal::matches(self.ended_early as usize);
            warnings.push(format!("ran out of real time in {matches}, scored as things stood."));
        }
        warnings
    }

    /// Whether it is better than an opponent that it is rated no lower than.
    pub(super) fn verdict(&self, other: &Versus, naming: Naming) -> Option<String> {
        let called =
            |name, fell_back| naming(name) + if fell_back { " (mostly the fallback)" } else { "" };
        let name = called(&self.name, self.mostly_fell_back);
        let other_name = called(&other.name, other.mostly_fell_back);
        let Estimate { value, low, high } = other.lead?;
        let [value, low, high] = [value, low, high].map(|points| signed(points, 0));
        let claim = match other.is_level() {
            true => format!("{name} and {other_name} cannot be told apart"),
            false => format!("{name} is better than {other_name}"),
        };
        Some(format!("{claim}: {value} points ({low} to {high})."))
    }
}

impl Versus {
    pub(super) fn is_level(&self) -> bool {
        self.lead.is_some_and(Estimate::may_be_zero)
    }
}

/// The verdict on each policy and the next one down.
pub(super) fn verdicts(standings: &[Standing], naming: Naming) -> impl Iterator<Item = String> {
    // Its own row is left out of `versus`, so the next one down has its place there.
    let verdict =
        move |(place, own): (usize, &Standing)| own.verdict(own.versus.get(place)?, naming);
    standings.iter().enumerate().filter_map(verdict)
}

/// It never rounds a little to none, or nearly all to all.
pub(super) fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.5 => "under 1%".into(),
        percent if (99.5..100.0).contains(&percent) => "over 99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

pub(super) fn signed(value: f64, decimals: usize) -> String {
    let text = format!("{value:+.decimals$}");
    if text.contains(|c| ('1'..='9').contains(&c)) { text } else { text[1..].into() }
}

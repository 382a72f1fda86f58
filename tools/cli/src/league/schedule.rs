//! Every match of a league, by number and by name. None is held in memory.

use std::str::FromStr;

use anyhow::Result;
use rayon::prelude::*;

use super::{
    League,
    digest::{self, Digest},
};
use crate::{
    files,
    games::{Contested, Entrant},
};

/// Three of these, a seed and a digest keep a path well within any system's limit.
const LONGEST_WORD: usize = 24;

/// Matches are numbered seed by seed, with the two sides of a pairing next to each other, so a
/// league that is stopped early is still even.
pub(crate) struct Schedule<G: Contested> {
    pub(crate) league: League<G>,
    pairings: Vec<[usize; 2]>,
    entrant_digests: Vec<Digest>,
    /// By seed, and then by venue.
    setting_digests: Vec<Digest>,
}

/// One match, as places in the league's lists.
#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    pub(crate) sides: [usize; 2],
    pub(crate) venue: usize,
    pub(crate) seed: usize,
}

/// Part I of N, from 1.
#[derive(Clone, Copy)]
pub(crate) struct Shard(usize, usize);

impl<G: Contested> Schedule<G> {
    pub(crate) fn new(league: League<G>) -> Result<Self> {
        let count = league.entrants.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        let pairings = pairs.flat_map(|(a, b)| [[a, b], [b, a]]).collect();
        let entrant_digests =
            league.entrants.iter().map(digest::of_entrant).collect::<Result<_>>()?;

        let (venues, seeds) = (&league.venues, &league.seeds);
        let defaults = serde_json::to_value(G::Config::default())?;
        let setting = |place: usize| {
            let (venue, seed) = (&venues[place % venues.len()].1, seeds[place / venues.len()]);
            digest::of_setting::<G>(venue, seed, &defaults)
        };
        let settings = (0..seeds.len() * venues.len()).into_par_iter().map(setting);
        let setting_digests = settings.collect::<Result<_>>()?;
        Ok(Self { league, pairings, entrant_digests, setting_digests })
    }

    pub(crate) fn len(&self) -> usize {
        self.setting_digests.len() * self.pairings.len()
    }

    pub(crate) fn fixture(&self, number: usize) -> Fixture {
        let (setting, venues) = (number / self.pairings.len(), self.league.venues.len());
        let sides = self.pairings[number % self.pairings.len()];
        Fixture { sides, venue: setting % venues, seed: setting / venues }
    }

    /// Matches are dealt round like cards. Each seed's are cut at another place first, or one shard
    /// could get every match of the slowest policy.
    pub(crate) fn is_in(&self, number: usize, Shard(part, parts): Shard) -> bool {
        let each = self.pairings.len() * self.league.venues.len();
        let (seed, place) = (number / each, number % each);
        (seed * each + (place + seed) % each) % parts == part - 1
    }

    pub(crate) fn sides(&self, number: usize) -> [&Entrant; 2] {
        self.fixture(number).sides.map(|side| &self.league.entrants[side])
    }

    /// The words are for people. The digest at the end covers all that decides the match.
    pub(crate) fn name(&self, number: usize) -> String {
        let Fixture { sides, venue, seed } = self.fixture(number);
        let [first, second] = sides.map(|side| &self.entrant_digests[side]);
        let setting = &self.setting_digests[number / self.pairings.len()];
        let digest = digest::of_match([setting, first, second]);
        let word = |text: &str| files::slug(text, LONGEST_WORD).unwrap_or("x".into());
        let [first, second] = self.sides(number).map(|(name, _)| word(name));
        let (venue, seed) = (word(&self.league.venues[venue].0), self.league.seeds[seed]);
        format!("{first}-vs-{second}-{venue}-{seed}-{digest}")
    }

    /// How many times each side calls a model, retries aside.
    pub(crate) fn calls(&self, number: usize) -> [u64; 2] {
        let orders = G::orders_for_a_side(&self.league.venues[self.fixture(number).venue].1);
        self.sides(number).map(|(_, policy)| policy.model().map_or(0, |_| orders))
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (part, parts) = text.split_once('/')?;
            let (part, parts) = (part.trim().parse().ok()?, parts.trim().parse().ok()?);
            (1..=parts).contains(&part).then_some(Self(part, parts))
        };
        read().ok_or("give I/N, with I from 1 to N, as in 1/4")
    }
}

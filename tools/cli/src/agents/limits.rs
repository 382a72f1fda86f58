//! How long agents may take, and how often models may be called.

use std::{str::FromStr, time::Duration};

use clap::Args;

/// A deadline beyond a year is as good as none, and sums of such could overflow.
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

/// A deadline of `None` is switched off.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) whole_match: Option<Duration>,
    pub(crate) turn: Option<Duration>,
    pub(crate) retry: Option<Duration>,
    /// Requests a minute, over the whole run.
    pub(crate) rate: Option<f64>,
    /// Requests in the whole run.
    pub(crate) max_calls: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        let [whole_match, turn, retry] = [660, 8, 3].map(Duration::from_secs).map(Some);
        Self { whole_match, turn, retry, rate: None, max_calls: None }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Deadlines and rate")]
pub(crate) struct LimitOptions {
    /// End a match as it stands after this much real time, or "off" [default: 660]
    #[arg(long, global = true, value_name = "SECONDS")]
    pub(crate) deadline: Option<Seconds>,

    /// How long a model or a program has for each order, or "off" [default: 8]
    #[arg(long, global = true, value_name = "SECONDS")]
    pub(crate) turn_deadline: Option<Seconds>,

    /// How much longer a model has when its first request fails, or "off" [default: 3]
    #[arg(long, global = true, value_name = "SECONDS")]
    pub(crate) retry_deadline: Option<Seconds>,

    /// The most requests a minute to models, over all seats and matches [default: off]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) rate: Option<Rate>,
}

impl LimitOptions {
    /// `limits`, with those that were given in their place.
    pub(crate) fn over(&self, limits: Limits) -> Limits {
        Limits {
            whole_match: self.deadline.map_or(limits.whole_match, |given| given.0),
            turn: self.turn_deadline.map_or(limits.turn, |given| given.0),
            retry: self.retry_deadline.map_or(limits.retry, |given| given.0),
            rate: self.rate.map_or(limits.rate, |given| given.0),
            ..limits
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Seconds(Option<Duration>);

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "give a number of seconds, or \"off\"";
        let seconds = number_or_off(text.trim().trim_end_matches('s')).ok_or(USAGE)?;
        let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(|_| USAGE)?;
        Ok(Self(time.filter(|time| *time <= LONGEST)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rate(Option<f64>);

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_sound = |rate: &Option<f64>| rate.is_none_or(|rate| (0.01..=1e9).contains(&rate));
        let rate = number_or_off(text).filter(is_sound);
        rate.map(Self).ok_or("give a number of requests a minute from 0.01 up, or \"off\"")
    }
}

fn number_or_off(text: &str) -> Option<Option<f64>> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("off") { Some(None) } else { text.parse().ok().map(Some) }
}

/// The sooner of two limits.
pub(super) fn sooner(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.into_iter().chain(b).min()
}

/// What `work` gives, unless it takes longer than `limit`.
pub(super) async fn within<T>(limit: Option<Duration>, work: impl Future<Output = T>) -> Option<T> {
    match limit {
        Some(limit) => tokio::time::timeout(limit, work).await.ok(),
        None => Some(work.await),
    }
}

/// The detail of a timeout.
pub(super) fn timed_out(after: Duration) -> String {
    format!("no answer in {:.1} s", after.as_secs_f64())
}

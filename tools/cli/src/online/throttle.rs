//! Counts what someone does, against a rate.

use std::{
    collections::HashMap,
    fmt,
    hash::Hash,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::refusal::Refusal;

/// With more keys than this that are still counted, new ones wait.
const MOST_KEYS: usize = 100_000;

#[derive(Clone, Copy)]
pub(super) struct Rate {
    most: u32,
    period: Duration,
}

impl Rate {
    pub(super) const fn new(most: u32, period: Duration) -> Self {
        Self { most, period }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.most, in_words(self.period))
    }
}

pub(super) fn in_words(time: Duration) -> String {
    match time.as_secs() {
        0 | 1 => "a second".into(),
        seconds @ ..=90 => format!("{seconds} seconds"),
        seconds => format!("{} minutes", seconds.div_ceil(60)),
    }
}

/// One doer's count, since its period began.
pub(super) struct Tally {
    since: Instant,
    count: u32,
}

impl Tally {
    pub(super) fn new() -> Self {
        Self { since: Instant::now(), count: 0 }
    }

    /// If the rate has no room for so many, it gives the wait until it has.
    pub(super) fn add(&mut self, count: u32, rate: Rate, now: Instant) -> Result<(), Duration> {
        if now >= self.since + rate.period {
            *self = Self { since: now, count: 0 };
        }
        if self.count + count > rate.most {
            return Err(self.since + rate.period - now);
        }
        self.count += count;
        Ok(())
    }
}

pub(super) struct Throttle<K> {
    /// What is counted, in the plural.
    things: &'static str,
    rate: Rate,
    /// With when those that had lapsed were last swept away.
    tallies: Mutex<(HashMap<K, Tally>, Instant)>,
}

impl<K: Hash + Eq> Throttle<K> {
    pub(super) fn new(things: &'static str, rate: Rate) -> Self {
        Self { things, rate, tallies: Mutex::new((HashMap::new(), Instant::now())) }
    }

    pub(super) fn count(&self, key: K) -> Result<(), Refusal> {
        self.count_at(key, Instant::now()).map_err(|wait| {
            let Self { things, rate, .. } = self;
            let wait_for = in_words(wait);
            let why = format!("Too many {things}: the limit is {rate}. Try again in {wait_for}.");
            Refusal::too_soon(why, wait)
        })
    }

    /// Takes back one that turned out not to count.
    pub(super) fn forgive(&self, key: &K) {
        if let Some(tally) = self.tallies.lock().expect("nothing panics with it").0.get_mut(key) {
            tally.count = tally.count.saturating_sub(1);
        }
    }

    fn count_at(&self, key: K, now: Instant) -> Result<(), Duration> {
        let (tallies, swept) = &mut *self.tallies.lock().expect("nothing panics with it");
        if now >= *swept + self.rate.period {
            tallies.retain(|_, tally| now < tally.since + self.rate.period);
            *swept = now;
        }
        if tallies.len() >= MOST_KEYS && !tallies.contains_key(&key) {
            return Err(self.rate.period);
        }
        tallies.entry(key).or_insert(Tally { since: now, count: 0 }).add(1, self.rate, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_count_until_its_period_ends() {
        let (throttle, start) = (Throttle::new("", Rate::new(2, seconds(60))), Instant::now());
        let count = |key, at| throttle.count_at(key, start + seconds(at));
        assert_eq!([count('a', 0), count('a', 10), count('b', 20)], [Ok(()); 3]);
        assert_eq!(count('a', 45), Err(seconds(15)));
        throttle.forgive(&'a');
        assert_eq!([count('a', 46), count('a', 47)], [Ok(()), Err(seconds(13))]);
        assert_eq!(count('a', 200), Ok(()));
        assert_eq!(throttle.tallies.lock().unwrap().0.len(), 1);
    }

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }
}

//! From real time to ticks.

use std::{
    thread,
    time::{Duration, Instant},
};

use tokio::{task::spawn_blocking, time::sleep_until};

/// Sockets are served between two bursts. This many ticks leave a full queue of moves half done.
const BURST: u64 = 32;
/// Any further behind, and the time is written off: clients could not have played those ticks.
const BACKLOG: Duration = Duration::from_millis(100);
/// Waking costs as much as several ticks, so a fast clock takes a few at a time.
const SHORTEST_WAIT: Duration = Duration::from_micros(200);
/// Tokio's timers are up to two milliseconds late, which is too much of a shorter wait.
const COARSE_WAIT: Duration = Duration::from_millis(8);

/// Ticks are counted from a fixed moment, so that late wakings do not add up.
pub(super) struct Pace {
    frequency: u32,
    origin: Instant,
    taken: u64,
}

impl Pace {
    /// The first tick is due at once.
    pub(super) fn start(frequency: u32) -> Self {
        Self { frequency, origin: Instant::now(), taken: 0 }
    }

    pub(super) fn change(&mut self, frequency: u32) {
        if frequency != self.frequency {
            *self = Self { taken: 1, ..Self::start(frequency) };
        }
    }

    /// How many ticks to play now.
    pub(super) fn take_due(&mut self) -> u32 {
        self.take_due_at(Instant::now())
    }

    fn take_due_at(&mut self, now: Instant) -> u32 {
        self.origin += now.saturating_duration_since(self.next()).saturating_sub(BACKLOG);
        let passed = (now - self.origin).as_nanos() * u128::from(self.frequency) / 1_000_000_000;
        let due = (passed as u64 + 1).saturating_sub(self.taken).min(BURST);
        self.taken += due;
        due as u32
    }

    fn next(&self) -> Instant {
        let nanos = (u128::from(self.taken) * 1_000_000_000).div_ceil(self.frequency.into());
        self.origin + Duration::from_nanos(nanos as u64)
    }

    /// Until the next tick is due. A long wait also ends when `alarm` does.
    pub(super) async fn wait(&self, alarm: impl Future) {
        let next = self.next();
        let left = next.saturating_duration_since(Instant::now());
        if left < COARSE_WAIT {
            let _ = spawn_blocking(move || thread::sleep(left.max(SHORTEST_WAIT))).await;
            return;
        }
        tokio::select! {
            () = sleep_until(next.into()) => {}
            _ = alarm => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks that are taken by waking at each of these times.
    fn ticks(frequency: u32, micros: impl Iterator<Item = u64>) -> Vec<u32> {
        let mut pace = Pace::start(frequency);
        let origin = pace.origin;
        micros.map(|time| pace.take_due_at(origin + Duration::from_micros(time))).collect()
    }

    #[test]
    fn uneven_wakings_lose_no_ticks() {
        let wakings = (0..1000).map(|step| step * 1000 + step * 7919 % 900).chain([1_000_000]);
        assert_eq!(ticks(10_000, wakings).iter().sum::<u32>(), 10_001);
        assert_eq!(ticks(3, [0, 333_333, 333_334, 666_667].into_iter()), [1, 0, 1, 1]);
    }

    #[test]
    fn a_stall_is_made_up_in_bursts_and_a_long_one_only_in_part() {
        let after = |stall| ticks(1000, [0].into_iter().chain([stall; 5]));
        assert_eq!(after(70_000), [1, 32, 32, 6, 0, 0]);
        assert_eq!(after(60_000_000), [1, 32, 32, 32, 5, 0]);
    }
}

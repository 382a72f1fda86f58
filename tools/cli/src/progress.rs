//! How far some long work has come, and how much time is left, on standard error.

use std::{
    sync::{LazyLock, Mutex},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, HumanDuration, MultiProgress, ProgressBar, ProgressStyle};

use crate::terminal;

/// A log has no bar. It gets a line this often.
const LOG_EVERY: Duration = Duration::from_secs(30);

static SCREEN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub(crate) struct Progress {
    bar: ProgressBar,
    things: &'static str,
    logged: Mutex<Instant>,
}

impl Progress {
    /// `things` names what is counted, in the plural.
    pub(crate) fn start(total: u64, things: &'static str) -> Self {
        let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {things}{{msg}}");
        let style = ProgressStyle::with_template(&template).expect("the template is fixed");
        let bar = SCREEN.add(ProgressBar::new(total).with_style(style));
        bar.tick();
        Self { bar, things, logged: Mutex::new(Instant::now()) }
    }

    pub(crate) fn advance(&self) {
        self.advance_by(1);
    }

    pub(crate) fn advance_by(&self, count: u64) {
        let Self { bar, things, logged } = self;
        bar.inc(count);
        let (done, total) = (bar.position(), bar.length().unwrap_or_default());
        // Matches end in bursts, so only the mean pace is any guide.
        let left = bar.elapsed().mul_f64(total.saturating_sub(done) as f64 / done as f64);
        let left = format!(", about {} left", HumanDuration(left));
        if !bar.is_hidden() {
            bar.set_message(left);
        } else if let Ok(mut logged) = logged.lock()
            && logged.elapsed() >= LOG_EVERY
        {
            *logged = Instant::now();
            let [done, total] = [done, total].map(HumanCount);
            terminal::report("progress", &format!("{done} of {total} {things}{left}"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Writes to the terminal with the bar out of the way.
pub(crate) fn aside<T>(write: impl FnOnce() -> T) -> T {
    SCREEN.suspend(write)
}

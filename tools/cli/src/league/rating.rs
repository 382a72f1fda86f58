//! Bradley-Terry ratings with 95% intervals. `docs/leagues.md` explains the choices.

use nalgebra::{DMatrix, DVector};
use serde::Serialize;

const MEAN: f64 = 1500.0;
/// A lead of 400 points is odds of ten to one, as on Elo's scale.
const POINTS_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const Z_95: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) sides: [usize; 2],
    /// The first side's: 1, a half or 0.
    pub(super) points: f64,
    /// Games on one seed share their map and their luck, so they are not independent.
    pub(super) seed: usize,
}

/// A value with its interval, each to a tenth of a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Estimate {
    pub(super) value: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

pub(super) struct Ratings {
    /// In logits. They sum to 0.
    strengths: DVector<f64>,
    /// One takes all games as independent, and the other only the seeds.
    covariances: [DMatrix<f64>; 2],
}

impl Ratings {
    /// `games` must give each seed's games together.
    pub(super) fn fit(policies: usize, games: impl Iterator<Item = Game> + Clone) -> Self {
        // Each policy gets one made-up draw, shared among its opponents. Without it an unbeaten
        // one would have no finite rating, and one that has not played would have none at all.
        let made_up = 0.5 / (policies - 1) as f64;
        let mut points =
            DMatrix::from_fn(policies, policies, |a, b| if a == b { 0.0 } else { made_up });
        for Game { sides: [a, b], points: won, .. } in games.clone() {
            points[(a, b)] += won;
            points[(b, a)] += 1.0 - won;
        }

        // Newton's method. A step is kept short while it is far off, where it could overshoot.
        let mut strengths = DVector::zeros(policies);
        let plain = loop {
            let (slope, covariance) = slope_and_covariance(&points, &strengths);
            let step = &covariance * slope;
            if step.amax() < 1e-7 {
                break covariance;
            }
            strengths += &step / (2.0 * step.amax()).max(1.0);
        };
        let by_seed = &plain * scatter_of_seeds(&strengths, games) * &plain;
        Self { strengths, covariances: [plain, by_seed] }
    }

    pub(super) fn rating(&self, policy: usize) -> Estimate {
        self.estimate(MEAN + POINTS_PER_LOGIT * self.strengths[policy], |c| c[(policy, policy)])
    }

    /// How far `a` is ahead of `b`. Two ratings err together, so this interval is not theirs
    /// joined.
    pub(super) fn lead(&self, a: usize, b: usize) -> Estimate {
        let lead = POINTS_PER_LOGIT * (self.strengths[a] - self.strengths[b]);
        self.estimate(lead, |c| c[(a, a)] + c[(b, b)] - 2.0 * c[(a, b)])
    }

    /// The wider interval is taken: with few seeds, or with no loss, the seeds' own scatter is too
    /// small.
    fn estimate(&self, value: f64, variance: impl Fn(&DMatrix<f64>) -> f64) -> Estimate {
        let variance = self.covariances.iter().map(variance).fold(0.0, f64::max);
        let reach = Z_95 * POINTS_PER_LOGIT * variance.sqrt();
        // Adding 0 turns a negative zero into a plain one.
        let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
        Estimate { value: tenths(value), low: tenths(value - reach), high: tenths(value + reach) }
    }
}

impl Estimate {
    pub(super) fn may_be_zero(self) -> bool {
        self.low <= 0.0 && 0.0 <= self.high
    }
}

fn chance(strengths: &DVector<f64>, a: usize, b: usize) -> f64 {
    1.0 / (1.0 + (strengths[b] - strengths[a]).exp())
}

/// The gradient of the log-likelihood, and the inverse of its curvature among strengths that sum to
/// 0.
fn slope_and_covariance(
    points: &DMatrix<f64>,
    strengths: &DVector<f64>,
) -> (DVector<f64>, DMatrix<f64>) {
    let count = strengths.len();
    let (mut slope, mut curvature) = (DVector::zeros(count), DMatrix::zeros(count, count));
    for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
        let (games, chance) = (points[(a, b)] + points[(b, a)], chance(strengths, a, b));
        slope[a] += points[(a, b)] - games * chance;
        curvature[(a, a)] += games * chance * (1.0 - chance);
        curvature[(a, b)] -= games * chance * (1.0 - chance);
    }
    // Raising all strengths alike changes nothing. That direction is filled in, and taken out
    // again.
    let flat = 1.0 / count as f64;
    let inverse =
        curvature.add_scalar(flat).try_inverse().expect("the made-up draws link all policies");
    (slope, inverse.add_scalar(-flat))
}

/// The filling of the sandwich estimator: how much whole seeds stray from what the ratings expect.
fn scatter_of_seeds(strengths: &DVector<f64>, games: impl Iterator<Item = Game>) -> DMatrix<f64> {
    let count = strengths.len();
    let (mut sum, mut squares, mut seeds) =
        (DVector::zeros(count), DMatrix::zeros(count, count), 0.0);
    let mut games = games.peekable();
    while let Some(&Game { seed, .. }) = games.peek() {
        let mut surprise = DVector::<f64>::zeros(count);
        while let Some(Game { sides: [a, b], points, .. }) = games.next_if(|game| game.seed == seed)
        {
            surprise[a] += points - chance(strengths, a, b);
            surprise[b] -= points - chance(strengths, a, b);
        }
        squares += &surprise * surprise.transpose();
        sum += surprise;
        seeds += 1.0;
    }
    if seeds < 2.0 {
        return DMatrix::zeros(count, count);
    }
    (squares - &sum * sum.transpose() / seeds) * (seeds / (seeds - 1.0))
}

#[cfg(test)]
mod tests;

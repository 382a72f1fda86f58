use tickreel_core::Random;

use super::*;

/// Eight seeds of a league of four. Each letter is a result for the first side, in the order
/// 0 against 1, 0 against 2, 0 against 3, 1 against 0, and so on.
const SEEDS: [&str; 8] = [
    "WWWWWWLLWDWL",
    "WWWWWLDLLDLW",
    "LWWWWWLLWLLL",
    "DLWDDWLWWLLL",
    "WDWWWWWLWLLL",
    "DWWLLLLWLLLL",
    "DLLWLWDWWDLD",
    "LWWLWWLWLLWL",
];

fn pairings(count: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..count).flat_map(move |a| (0..count).filter(move |&b| b != a).map(move |b| [a, b]))
}

fn games() -> Vec<Game> {
    let seed = |(seed, results): (usize, &'static str)| {
        let points = results.chars().map(|result| "LDW".find(result).unwrap() as f64 / 2.0);
        pairings(4).zip(points).map(move |(sides, points)| Game { sides, points, seed })
    };
    SEEDS.into_iter().enumerate().flat_map(seed).collect()
}

/// The four ratings, and the leads of 0 over 1 and of 1 over 2.
fn figures(games: &[Game]) -> Vec<[f64; 3]> {
    let ratings = Ratings::fit(4, games.iter().copied());
    let all =
        (0..4).map(|policy| ratings.rating(policy)).chain([ratings.lead(0, 1), ratings.lead(1, 2)]);
    all.map(|Estimate { value, low, high }| [value, low, high]).collect()
}

// In the next two tests, the ratings are those of choix 0.4.1 and of a binomial GLM in statsmodels
// 0.15, which agree. The intervals are from that GLM's covariance and its scores summed by seed.

#[test]
fn ratings_and_intervals_agree_with_an_independent_fit() {
    let expected = [
        [1595.1, 1513.1, 1677.1],
        [1577.1, 1483.4, 1670.8],
        [1484.4, 1386.3, 1582.5],
        [1343.3, 1238.2, 1448.5],
        [18.0, -120.3, 156.2],
        [92.7, -51.4, 236.8],
    ];
    assert_eq!(figures(&games()), expected);
}

#[test]
fn so_do_they_with_an_unbeaten_policy() {
    let mut games = games();
    for game in games.iter_mut().filter(|game| game.sides.contains(&0)) {
        game.points = f64::from(game.sides[0] == 0);
    }
    let expected = [
        [2109.3, 1745.5, 2473.1],
        [1380.2, 1234.9, 1525.6],
        [1327.6, 1181.4, 1473.7],
        [1182.9, 1029.1, 1336.8],
        [729.1, 240.1, 1218.0],
        [52.7, -102.3, 207.6],
    ];
    assert_eq!(figures(&games), expected);
}

/// In how many of 1,000 made-up leagues of 30 seeds the interval has the true lead in it.
fn coverage(chances: [u32; 2], shares_luck: bool) -> usize {
    let mut random = Random::new(1, 0);
    let lead = POINTS_PER_LOGIT * (f64::from(chances[0]) / f64::from(chances[1])).ln();
    let covers = |_: &u32| {
        let mut games = Vec::new();
        for seed in 0..30 {
            let mut draw = || f64::from(random.below(chances[0] + chances[1]) < chances[0]);
            let first = draw();
            let second = if shares_luck { first } else { draw() };
            games.push(Game { sides: [0, 1], points: first, seed });
            games.push(Game { sides: [1, 0], points: 1.0 - second, seed });
        }
        let Estimate { low, high, .. } = Ratings::fit(2, games.into_iter()).lead(0, 1);
        (low..=high).contains(&lead)
    };
    (0..1000).filter(covers).count()
}

#[test]
fn about_nineteen_intervals_in_twenty_hold_the_truth_even_when_a_seed_decides_both_games() {
    for (chances, shares_luck) in [([1, 1], false), ([3, 1], false), ([1, 1], true), ([3, 1], true)]
    {
        let covered = coverage(chances, shares_luck);
        assert!((935..=985).contains(&covered), "{covered} for {chances:?}, {shares_luck}");
    }
}

#[test]
fn nothing_but_draws_leaves_all_level_and_unsure() {
    let ratings = Ratings::fit(3, pairings(3).map(|sides| Game { sides, points: 0.5, seed: 0 }));
    let lead = ratings.lead(0, 2);
    assert!(ratings.rating(1).value == MEAN && lead.value == 0.0 && lead.high > 200.0);
}

#[test]
fn a_long_chain_of_sure_wins_still_has_finite_ratings_in_order() {
    let seed = |seed| {
        pairings(24).map(move |sides| Game { sides, points: f64::from(sides[0] < sides[1]), seed })
    };
    let ratings = Ratings::fit(24, (0..200).flat_map(seed));
    assert!(
        (1..24)
            .map(|next| ratings.lead(next - 1, next))
            .all(|lead| lead.value > 0.0 && lead.high.is_finite())
    );
}

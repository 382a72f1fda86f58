//! Pieces of the pictures on the site's cards.

use std::fmt::Write;

use tickreel_core::{Vec2, scene::LIFT};

/// The whole picture. `style` is any further attributes, each after a space.
pub(super) fn card(style: &str, parts: &str) -> String {
    format!(r#"<svg viewBox="0 0 360 244" aria-hidden="true"{style}>{parts}</svg>"#)
}

/// A path through the runs of a scene's line, by every `step`th point of each.
pub(super) fn outline(runs: &[Vec2], step: usize, place: impl Fn(Vec2) -> Vec2) -> String {
    let runs = runs.split(|&point| point == LIFT);
    runs.map(|run| walk(run.iter().step_by(step).copied().map(&place), "l", "")).collect()
}

/// A path through some points, which does `then` at each and reaches the next by the command `by`.
pub(super) fn walk(points: impl Iterator<Item = Vec2>, by: &str, then: &str) -> String {
    let (mut path, mut last) = (String::new(), None);
    for point in points {
        let (command, Vec2 { x, y }) =
            last.replace(point).map_or(("M", point), |it| (by, point - it));
        write!(path, "{command}{x} {y}{then}").expect("a string takes any text");
    }
    path
}

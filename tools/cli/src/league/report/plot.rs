//! The ratings and their intervals, drawn with plain elements so that text keeps its size at any
//! width.

use super::markup::name;
use crate::league::standings::Standing;

/// A phone has room for about this many labels on the axis.
const MOST_STEPS: f64 = 7.0;

pub(super) fn render(standings: &[Standing]) -> String {
    let least = standings.iter().filter_map(|own| own.low).reduce(f64::min);
    let most = standings.iter().filter_map(|own| own.high).reduce(f64::max);
    let Some((least, most)) = least.zip(most) else { return String::new() };
    let steps = |step: f64| (most / step).ceil() - (least / step).floor();
    let mut round = [10.0, 100.0, 1000.0].into_iter().flat_map(|n| [n, 2.0 * n, 2.5 * n, 5.0 * n]);
    let step = round.find(|&step| steps(step) <= MOST_STEPS).unwrap_or(10_000.0);
    let (start, steps) = ((least / step).floor() * step, steps(step).max(1.0));
    let at = |rating: f64| format!("{:.2}%", (rating - start) / (step * steps) * 100.0);

    let row = |own: &Standing| {
        let flags = [
            (own.won_all, " won-all"),
            (own.lost_all, " lost-all"),
            (own.is_doubtful(), " doubtful"),
        ];
        let class: String = flags.iter().filter(|(is, _)| *is).map(|(_, class)| *class).collect();
        let badge = if own.mostly_fell_back { " <mark>mostly fell back</mark>" } else { "" };
        Some(format!(
            "<li class=\"rated{class}\" style=\"--low: {}; --at: {}; --high: {}\">\
             <span class=\"who\">{}{badge}</span> \
             <span class=\"figure\"><b>{:.0}</b> <small>{}</small></span>\
             <span class=\"track\"><i></i></span></li>\n",
            at(own.low?),
            at(own.rating?),
            at(own.high?),
            name(&own.name),
            own.rating?,
            own.interval(),
        ))
    };
    let label = |mark: u32| format!("<span>{:.0}</span>", start + f64::from(mark) * step);
    format!(
        "<figure class=\"plot\" style=\"--steps: {steps}\"><ol>\n{}</ol>\
         <p class=\"axis\" aria-hidden=\"true\">{}</p></figure>",
        standings.iter().filter_map(row).collect::<String>(),
        (0..=steps as u32).map(label).collect::<String>(),
    )
}

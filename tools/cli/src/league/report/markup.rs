//! Small pieces of the report's HTML.

use indicatif::HumanCount;

use crate::{
    league::{results::Tally, standings::percent},
    template::escape,
};

/// A name may be in any script, and must not turn the text around it.
pub(super) fn name(name: &str) -> String {
    format!("<bdi>{}</bdi>", escape(name))
}

pub(super) fn cell(content: impl AsRef<str>) -> String {
    format!("<td>{}</td>", content.as_ref())
}

pub(super) fn count(count: u64) -> String {
    cell(HumanCount(count).to_string())
}

pub(super) fn nothing() -> String {
    "<td class=\"none\">–</td>".into()
}

pub(super) fn record(Tally { wins, draws, losses, .. }: Tally) -> String {
    format!("{wins}–{draws}–{losses}")
}

/// A share of the points, shaded by how far it is from a half. `wrap` is given the cell's content.
pub(super) fn share(tally: Tally, wrap: impl FnOnce(String) -> String) -> String {
    let Some(share) = tally.share() else { return nothing() };
    let (class, depth) = (if share < 0.5 { "behind" } else { "ahead" }, (2.0 * share - 1.0).abs());
    let content = wrap(format!("<b>{}</b> <small>{}</small>", percent(share), record(tally)));
    format!("<td class=\"shaded {class}\" style=\"--depth: {depth:.2}\">{content}</td>")
}

/// A table with a row for each policy. Headings and cells are markup already.
pub(super) fn table<'a>(
    label: &str,
    headings: impl IntoIterator<Item = impl AsRef<str>>,
    rows: impl Iterator<Item = (&'a str, Vec<String>)>,
) -> String {
    let heading = |text: &str| format!("<th scope=\"col\">{text}</th>");
    let headings: String = headings.into_iter().map(|text| heading(text.as_ref())).collect();
    let row = |(policy, cells): (&str, Vec<String>)| {
        format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", name(policy), cells.concat())
    };
    let (corner, rows) = (heading("Policy"), rows.map(row).collect::<String>());
    format!(
        "<div class=\"sheet\" role=\"group\" aria-label=\"{label}\" tabindex=\"0\"><table>\n\
         <thead><tr>{corner}{headings}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>"
    )
}

//! The standings and the matches as CSV.

use std::{borrow::Cow, fs::File, io::Seek, path::Path};

use anyhow::{Context, Result};
use csv::Writer;

use crate::{
    files,
    games::Contested,
    league::{Folder, Schedule, folder::Record, standings::Standing},
};

/// A spreadsheet would take some texts for formulas. After an apostrophe they stay text.
fn text(cell: &str) -> Cow<'_, str> {
    let is_formula = cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}").into() } else { cell.into() }
}

/// Every text is in quotes, since some spreadsheets part cells at semicolons and tabs as well.
fn writer<W: std::io::Write>(out: W) -> Writer<W> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out)
}

pub(super) fn standings(standings: &[Standing]) -> Result<Vec<u8>> {
    let mut sheet = writer(Vec::new());
    for (place, own) in standings.iter().enumerate() {
        let Standing { tally, conduct, .. } = own;
        let optional =
            |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
        let cells: [(_, &dyn ToString); 22] = [
            ("name", &text(&own.name)),
            ("rating", &optional(own.rating)),
            ("low", &optional(own.low)),
            ("high", &optional(own.high)),
            ("matches", &tally.matches),
            ("wins", &tally.wins),
            ("draws", &tally.draws),
            ("losses", &tally.losses),
            ("share", &optional(own.share)),
            ("mean_margin", &optional(own.mean_margin)),
            ("policy", &text(&own.policy)),
            ("level_with", &text(&own.level_with.join(" | ")).into_owned()),
            ("mostly_fell_back", &own.mostly_fell_back),
            ("fallback_rate", &own.fallback_rate),
            ("repair_rate", &own.repair_rate),
            ("ended_early", &own.ended_early),
            ("orders", &conduct.orders),
            ("repairs", &conduct.repairs),
            ("fallbacks", &conduct.fallbacks),
            ("calls", &conduct.calls),
            ("input_tokens", &conduct.input_tokens),
            ("output_tokens", &conduct.output_tokens),
        ];
        if place == 0 {
            sheet.write_record(cells.iter().map(|(heading, _)| heading))?;
        }
        sheet.write_record(cells.iter().map(|(_, cell)| cell.to_string()))?;
    }
    Ok(sheet.into_inner()?)
}

/// There may be a million rows, so they are gathered in a file with no name.
pub(super) struct Matches(Writer<File>);

impl Matches {
    pub(super) fn start<G: Contested>(folder: &Path) -> Result<Self> {
        let mut sheet =
            writer(tempfile::tempfile_in(folder).with_context(|| files::cannot_write(folder))?);
        let [a, b] = G::SIDES.map(str::to_lowercase);
        let headings = format!(
            "{a},{b},map,seed,margin,reason,{a}_repairs,{b}_repairs,\
             {a}_fallbacks,{b}_fallbacks,replay,id"
        );
        sheet.write_record(headings.split(','))?;
        Ok(Self(sheet))
    }

    pub(super) fn add<G: Contested>(
        &mut self,
        schedule: &Schedule<G>,
        number: usize,
        record: &Record,
    ) -> Result<()> {
        let [first, second] = schedule.sides(number).map(|(name, _)| text(name));
        let seed = schedule.league.seeds[schedule.fixture(number).seed];
        let Record { id, reason, score, conduct: [a, b] } = record;
        let cells: [&dyn ToString; 12] = [
            &first,
            &second,
            &text(&score.map),
            &seed,
            &score.margin,
            reason,
            &a.repairs,
            &b.repairs,
            &a.fallbacks,
            &b.fallbacks,
            &Folder::address(&schedule.name(number)),
            id,
        ];
        Ok(self.0.write_record(cells.map(|cell| cell.to_string()))?)
    }

    pub(super) fn finish(self, path: &Path) -> Result<()> {
        let mut rows = self.0.into_inner()?;
        rows.rewind()?;
        files::replace_from(path, rows)
    }
}

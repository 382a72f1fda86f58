//! What is written from a league's replays: the standings, the tables and the page.

mod markup;
mod page;
mod pairings;
mod plot;
mod sheets;

use std::{
    fs,
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::{Result, bail};
use rayon::prelude::*;
use serde_json::json;

use super::{
    Folder, Schedule,
    results::Results,
    standings::{self, Standing, percent, signed, verdicts},
};
use crate::{
    bundle,
    files::{self, ReplayFile},
    games::Contested,
    json::joined,
    pairs, terminal,
};

pub(crate) const INDEX: &str = "index.html";
/// Only a league's own page has this in it.
const SIGNATURE: &str = "content=\"tickreel league\"";
const SHEETS: [&str; 3] = ["standings.json", "standings.csv", "matches.csv"];

pub(crate) struct Report {
    pub(crate) standings: Vec<Standing>,
    pub(crate) played: usize,
}

/// Refuses a folder where the report would replace somebody else's files.
pub(crate) fn check_room<G: Contested>(folder: &Folder) -> Result<()> {
    let is_a_leagues = match fs::read(folder.root.join(INDEX)) {
        Ok(page) => String::from_utf8_lossy(&page).contains(SIGNATURE),
        Err(_) => folder.root.join("replays").is_dir(),
    };
    if is_a_leagues {
        return Ok(());
    }
    let assets = assets::<G>().map(|(_, name)| name);
    let names = [INDEX].into_iter().chain(SHEETS).chain(assets.iter().map(String::as_str));
    match names.map(|name| folder.root.join(name)).find(|path| path.exists()) {
        Some(path) => bail!(
            "the report would overwrite {}, which no league wrote: choose another --out",
            path.display()
        ),
        None => Ok(()),
    }
}

/// Writes the report on all of the league's matches that are in the folder, whoever played them.
pub(crate) fn write<G: Contested>(schedule: &Schedule<G>, folder: &Folder) -> Result<Report> {
    let _lock = folder.lock()?;
    let mut match_sheet = sheets::Matches::start::<G>(&folder.root)?;
    let results = Results::gather(schedule, folder, |number, record| {
        match_sheet.add(schedule, number, record)
    })?;
    let standings = standings::of(&results);
    let (html, linked) = page::render(&results, &standings)?;

    let [json, standings_csv, matches_csv] = SHEETS.map(|name| folder.root.join(name));
    files::replace(&folder.root.join(INDEX), html.as_bytes())?;
    files::replace(&json, (serde_json::to_string_pretty(&standings)? + "\n").as_bytes())?;
    files::replace(&standings_csv, &sheets::standings(&standings)?)?;
    match_sheet.finish(&matches_csv)?;
    for (source, name) in assets::<G>() {
        refresh(&folder.root.join(name), &bundle::bytes(&source)?)?;
    }
    // A page that is opened from disk can load a replay only as a script.
    linked.par_iter().try_for_each(|&number| {
        let path = folder.path(&schedule.name(number));
        let replay = files::read(&path)?;
        refresh(&path.with_extension("js"), crate::page::wrapper(&replay).as_bytes())
    })?;
    Ok(Report { played: results.played().count(), standings })
}

/// Each file's name in the bundle, and in the folder.
fn assets<G: Contested>() -> [(String, String); 8] {
    let renamed = |source: &str, name: &str| (source.into(), name.into());
    let script = |ending: &str| (format!("tickreel{ending}.js"), format!("tickreel{ending}.js"));
    [
        renamed("league-replay.html", "replay.html"),
        renamed("league-style.css", "league.css"),
        renamed("site-icon.svg", "icon.svg"),
        renamed("site-embed.js", "embed.js"),
        script(""),
        script("-arcade"),
        script(&format!("-{}", G::NAME)),
        script(&format!("-{}-arcade", G::NAME)),
    ]
}

fn refresh(path: &Path, content: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == content) {
        Ok(())
    } else {
        files::replace(path, content)
    }
}

/// Writes every observation and order in the league as JSON Lines, and tells how many there were.
pub(crate) fn write_pairs<G: Contested>(
    schedule: &Schedule<G>,
    folder: &Folder,
    path: &Path,
) -> Result<u64> {
    let mut count = 0;
    files::replace_with(path, |file| {
        let mut out = BufWriter::new(file);
        Results::gather(schedule, folder, |number, record| {
            let name = schedule.name(number);
            let path = folder.path(&name);
            pairs::each::<G>(&ReplayFile::open(&path)?.replay, |seat, pair| {
                let lead = i64::from(record.score.margin) * [1, -1][G::side(seat)];
                count += 1;
                Ok(writeln!(out, "{}", joined([json!({ "match": name, "margin": lead }), pair]))?)
            })
        })?;
        Ok(out.flush()?)
    })?;
    Ok(count)
}

impl Report {
    /// The table and the verdicts, for a terminal.
    pub(crate) fn lines(&self) -> Vec<String> {
        let headings = [
            "",
            "policy",
            "rating",
            "95% interval",
            "won-drew-lost",
            "margin",
            "repaired",
            "fell back",
        ];
        let mut rows = vec![headings.map(String::from).into()];
        for (place, own) in (1..).zip(&self.standings) {
            rows.push(vec![
                format!("{place}"),
                own.name.clone(),
                own.rating.map(|rating| format!("{rating:.0}")).unwrap_or_default(),
                own.interval(),
                format!("{}-{}-{}", own.tally.wins, own.tally.draws, own.tally.losses),
                own.mean_margin.map(|margin| signed(margin, 1)).unwrap_or_default(),
                percent(own.repair_rate),
                percent(own.fallback_rate),
            ]);
        }
        let verdicts = verdicts(&self.standings, str::to_owned);
        terminal::table(&rows, 2).into_iter().chain([String::new()]).chain(verdicts).collect()
    }

    /// Whether any two policies cannot be told apart.
    pub(crate) fn has_ties(&self) -> bool {
        self.standings.iter().any(|own| !own.level_with.is_empty())
    }

    pub(crate) fn warn(&self) {
        for own in &self.standings {
            if own.has_model && own.conduct.never_played() {
                terminal::report("warning", &format!("no model played for {}", own.name));
            }
            for warning in own.warnings() {
                terminal::report("warning", &format!("{} {warning}", own.name));
            }
        }
        if self.standings.iter().any(|own| own.conduct.fallbacks + own.ended_early > 0) {
            let advice = "--redo-fallbacks plays again the matches with a fallback or an early end";
            terminal::report("note", advice);
        }
    }
}

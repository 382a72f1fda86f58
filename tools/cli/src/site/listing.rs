//! A replay as the site lists it.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use tickreel_core::Replay;

use crate::{
    bundle,
    files::{self, ReplayFile},
    games::{Hosted, Preview, for_replay},
};

const LONGEST_NAME: usize = 60;

pub(crate) struct Listing {
    /// Its file's path in the site, less the extension.
    pub(super) stem: String,
    pub(super) short_id: String,
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) game: &'static str,
    pub(super) preview: Preview,
    pub(super) bytes: Vec<u8>,
}

impl Listing {
    /// It takes its title and its address from the file's name.
    pub(crate) fn new(file: &ReplayFile, caption: &str) -> Result<Self> {
        Self::in_folder("replays", file, caption)
    }

    fn in_folder(folder: &str, file: &ReplayFile, caption: &str) -> Result<Self> {
        let (game, preview) = for_replay!(file, preview())?;
        let file_name = file.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = [".gz", ".replay"].into_iter().fold(&*file_name, without_ending);
        let title = if stem.trim().is_empty() { game } else { stem };
        let short_id = format!("{:.8}", file.replay.id().to_string());
        let name = files::slug(stem, LONGEST_NAME).unwrap_or_else(|| format!("match-{short_id}"));
        Ok(Self {
            stem: format!("{folder}/{name}"),
            short_id,
            title: title.to_owned(),
            caption: caption.to_owned(),
            game,
            preview,
            bytes: file.bytes.clone(),
        })
    }

    pub(crate) fn path(&self) -> String {
        format!("{}.replay", self.stem)
    }
}

fn without_ending<'a>(name: &'a str, ending: &str) -> &'a str {
    let parts = name.split_at_checked(name.len().saturating_sub(ending.len()));
    parts.filter(|(_, end)| end.eq_ignore_ascii_case(ending)).map_or(name, |(stem, _)| stem)
}

fn preview<G: Hosted>(file: &ReplayFile) -> Result<(&'static str, Preview)> {
    Ok((G::TITLE, G::preview(&file.replay).map_err(|error| file.error(error))?))
}

/// An entry of `replays/gallery/gallery.json`.
#[derive(Deserialize)]
struct Entry {
    file: String,
    title: String,
    caption: String,
}

/// The replays that come with the program.
pub(super) fn gallery() -> Result<Vec<Listing>> {
    let entries: Vec<Entry> = serde_json::from_str(&bundle::text("gallery.json")?)
        .context("the web bundle's gallery.json is not a list of replays")?;
    entries.into_iter().map(shipped).collect()
}

fn shipped(entry: Entry) -> Result<Listing> {
    let bytes = bundle::bytes(&format!("gallery-{}", entry.file))?;
    let replay = Replay::open(&bytes).with_context(|| format!("the gallery's {}", entry.file))?;
    let file = &ReplayFile { path: Path::new(&entry.file), bytes, replay };
    // In a folder of its own, a match that is added later can never take a user's address.
    let listing = Listing::in_folder("gallery", file, &entry.caption)?;
    Ok(Listing { title: entry.title, ..listing })
}

//! A league's replays on disk. Each is one file with its own result in it, so it is there whole or
//! not at all.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use tickreel_core::{Reason, Replay, ReplayError, ReplayId, Seat, replay::MAX_FILE_BYTES};

use crate::{
    conduct::Conduct,
    files,
    games::{Contested, Score},
    terminal,
};

/// The kind of a replay's last note, which saves simulating every match again for each report.
pub(super) const RESULT: &str = "result";

pub(crate) struct Folder {
    pub(crate) root: PathBuf,
}

/// What the standings need of a match.
pub(super) struct Record {
    pub(super) id: ReplayId,
    pub(super) reason: Reason,
    pub(super) score: Score,
    /// By side.
    pub(super) conduct: [Conduct; 2],
}

impl Folder {
    pub(crate) fn new(root: &Path) -> Result<Self> {
        if root.exists() && !root.is_dir() {
            bail!("{} is a file, not a folder", root.display());
        }
        Ok(Self { root: root.into() })
    }

    /// A replay's address from the report.
    pub(super) fn address(name: &str) -> String {
        format!("replays/{name}.replay")
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root.join(Self::address(name))
    }

    /// Fails now, and not after a match has been paid for, if nothing can be written here.
    pub(crate) fn prepare(&self) -> Result<()> {
        let replays = self.root.join("replays");
        let tried = fs::create_dir_all(&replays).and_then(|()| tempfile::tempfile_in(&replays));
        tried.map(drop).with_context(|| files::cannot_write(&replays))
    }

    /// Keeps shards that share the folder from writing the report at the same time.
    pub(super) fn lock(&self) -> Result<File> {
        let lock = files::create(&self.root.join(".lock"))?;
        // Some network file systems have no locks. The report is then only as safe as its renames.
        let _ = lock.lock();
        Ok(lock)
    }

    /// `None` if the match is missing, or if its file is damaged.
    pub(super) fn read<G: Contested>(&self, name: &str) -> Result<Option<Record>> {
        let path = self.path(name);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = files::read_limited(&path, MAX_FILE_BYTES)?.ok_or(ReplayError::TooLarge);
        let flaw = match bytes.and_then(|bytes| Replay::open(&bytes)) {
            Ok(replay) => match Record::of::<G>(&replay) {
                Some(record) => return Ok(Some(record)),
                None => "has no result in it".into(),
            },
            // These may be sound, and must not be written over.
            Err(error @ (ReplayError::NewerFormat(_) | ReplayError::UnknownFeature(_))) => {
                return Err(files::about(&path, error));
            }
            Err(error) => error.to_string(),
        };
        let message = format!("{} {flaw}\nIt counts as missing.", path.display());
        terminal::warn_once(path.display().to_string(), &message);
        Ok(None)
    }
}

impl Record {
    pub(super) fn of<G: Contested>(replay: &Replay) -> Option<Self> {
        #[derive(Deserialize)]
        struct Note {
            kind: String,
            #[serde(flatten)]
            score: Score,
        }

        let last = serde_json::from_slice(replay.notes().last()?).ok();
        let Note { score, .. } = last.filter(|note: &Note| note.kind == RESULT)?;
        let mut conduct: [Conduct; 2] = Default::default();
        for (seat, own) in (0..).map(Seat).zip(Conduct::of(replay)) {
            conduct[G::side(seat)].add(&own);
        }
        Some(Self { id: replay.id(), reason: replay.reason()?, score, conduct })
    }

    /// How many orders the policies gave themselves.
    pub(super) fn own_orders(&self) -> u64 {
        self.conduct.iter().map(|side| side.orders - side.fallbacks).sum()
    }
}

//! The server's replays: those that are being written, and those that are kept.
//!
//! Each is `SHELF/ROOM-TIME.live` while it grows, and then `SHELF/ROOM-TIME.replay`.

use std::{
    collections::HashMap,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result};
use tickreel_core::{Reason, Replay};

use super::limits::RECORDINGS;
use crate::{
    files::{DRAFT, Readers, cannot_write, replace_durably},
    stream::Stream,
    terminal,
};

const GROWING: &str = "live";
const KEPT: &str = "replay";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shelf {
    Rooms,
    Realms,
    Hosted,
}

impl Shelf {
    const ALL: [Self; 3] = [Self::Rooms, Self::Realms, Self::Hosted];

    fn name(self) -> &'static str {
        ["rooms", "realms", "hosted"][self as usize]
    }
}

/// One file's name.
#[derive(Clone)]
pub(super) struct Label {
    pub(super) shelf: Shelf,
    pub(super) room: String,
    /// When it was begun, in milliseconds since 1970.
    pub(super) time: u64,
}

impl Label {
    /// It sorts after `earlier`, even if the clock has been put back.
    pub(super) fn new(shelf: Shelf, room: &str, earlier: u64) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self { shelf, room: room.into(), time: (earlier + 1).max(now.as_millis() as u64) }
    }

    /// Nothing that this accepts leads out of a shelf.
    pub(super) fn of_kept(shelf: &str, file: &str) -> Option<Self> {
        Self::parse(Shelf::ALL.into_iter().find(|it| it.name() == shelf)?, file, KEPT)
    }

    /// Where it is served once it is kept, from the site's root.
    pub(super) fn address(&self) -> String {
        format!("recordings/{}", self.file(KEPT))
    }

    /// The label of the file that follows it.
    pub(super) fn next(&self) -> Self {
        Self::new(self.shelf, &self.room, self.time)
    }

    fn parse(shelf: Shelf, file: &str, extension: &str) -> Option<Self> {
        let (room, time) = file.strip_suffix(extension)?.strip_suffix('.')?.rsplit_once('-')?;
        let is_plain = room.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(Self { shelf, room: room.into(), time: time.parse().ok().filter(|_| is_plain)? })
    }

    fn file(&self, extension: &str) -> String {
        format!("{}/{}-{}.{extension}", self.shelf.name(), self.room, self.time)
    }
}

#[derive(Clone)]
pub(super) struct Archive {
    root: Arc<Path>,
    history: usize,
    /// Each room's latest.
    streams: Arc<Mutex<HashMap<String, Stream>>>,
    /// Segments that wait for one thread to pack them. Rooms that began together end their
    /// segments together, and a thread for each would leave the allocator holding all that they used.
    unpacked: mpsc::Sender<(Self, Label)>,
}

impl Archive {
    pub(super) fn open(root: &Path, history: usize) -> Result<Self> {
        for folder in Shelf::ALL.map(|shelf| root.join(shelf.name())) {
            fs::create_dir_all(&folder).with_context(|| cannot_write(&folder))?;
            for entry in fs::read_dir(&folder)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(DRAFT) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        }
        let (unpacked, queue) = mpsc::channel::<(Self, Label)>();
        thread::Builder::new().spawn(|| {
            for (archive, label) in queue {
                archive.keep_or_warn(&label, Reason::Stopped);
            }
        })?;
        Ok(Self { root: root.into(), history, streams: Arc::default(), unpacked })
    }

    pub(super) fn stream(&self, room: &str) -> Option<Stream> {
        self.streams.lock().expect("nothing panics with it").get(room).cloned()
    }

    /// The watchers of the one before are let go.
    pub(super) fn set_stream(&self, room: &str, stream: Option<Stream>) {
        let mut streams = self.streams.lock().expect("nothing panics with it");
        streams.remove(room).inspect(Stream::close);
        streams.extend(stream.map(|stream| (room.into(), stream)));
    }

    pub(super) fn growing_path(&self, label: &Label) -> PathBuf {
        self.root.join(label.file(GROWING))
    }

    pub(super) fn results_path(&self, label: &Label) -> PathBuf {
        self.root.join(label.file("json"))
    }

    /// A file that could not be packed yet is a replay all the same.
    pub(super) fn open_file(&self, label: &Label) -> io::Result<File> {
        let kept = || File::open(self.root.join(label.file(KEPT)));
        kept().or_else(|_| File::open(self.growing_path(label))).or_else(|_| kept())
    }

    /// Oldest first.
    pub(super) fn growing(&self, shelf: Shelf) -> Vec<Label> {
        self.list(shelf, GROWING).into_iter().map(|(label, _)| label).collect()
    }

    /// Oldest first, with their sizes.
    pub(super) fn kept(&self, shelf: Shelf) -> Vec<(Label, u64)> {
        self.list(shelf, KEPT)
    }

    /// Packs a file that has stopped growing, and makes room for it. With no `reason` of its own
    /// or here, it stays cut off.
    pub(super) fn keep(&self, label: &Label, reason: Option<Reason>) -> io::Result<()> {
        let (from, to) = (self.growing_path(label), self.root.join(label.file(KEPT)));
        let replay = Replay::salvage(&fs::read(&from)?).ok();
        match replay.and_then(|(it, _)| Some(it.repacked(it.reason().or(reason)?))) {
            Some(bytes) => {
                replace_durably(&to, &bytes, Readers::Usual)?;
                fs::remove_file(from)?;
            }
            None => fs::rename(from, to)?,
        }
        self.prune(label);
        Ok(())
    }

    /// If it fails, the file stays as it is, and is still served.
    pub(super) fn keep_or_warn(&self, label: &Label, reason: Reason) {
        if let Err(error) = self.keep(label, Some(reason)) {
            let path = self.growing_path(label);
            terminal::report("warning", &format!("cannot pack {}: {error}", path.display()));
        }
    }

    /// Does not wait. What is not packed when the program ends is packed at its next start.
    pub(super) fn keep_segment(&self, label: Label) {
        let _ = self.unpacked.send((self.clone(), label));
    }

    fn prune(&self, newest: &Label) {
        let mut kept = self.kept(newest.shelf);
        let (files, bytes) = match newest.shelf {
            Shelf::Rooms => RECORDINGS,
            Shelf::Realms => (self.history, u64::MAX),
            Shelf::Hosted => return,
        };
        kept.retain(|(label, _)| newest.shelf == Shelf::Rooms || label.room == newest.room);
        let mut total = 0;
        for (place, (label, size)) in kept.iter().rev().enumerate() {
            total += size;
            if place >= files || total > bytes {
                // Another room may have been quicker.
                let _ = fs::remove_file(self.root.join(label.file(KEPT)));
            }
        }
    }

    fn list(&self, shelf: Shelf, extension: &str) -> Vec<(Label, u64)> {
        let entries = fs::read_dir(self.root.join(shelf.name())).into_iter().flatten().flatten();
        let described = |entry: fs::DirEntry| {
            let label = Label::parse(shelf, entry.file_name().to_str()?, extension)?;
            Some((label, entry.metadata().ok()?.len()))
        };
        let mut files: Vec<_> = entries.filter_map(described).collect();
        files.sort_by_key(|(label, _)| label.time);
        files
    }
}

//! A replay as it is written. Nobody is sent a byte that is not in its file, so whatever anyone has
//! seen outlives the program.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    mem,
};

use anyhow::{Context, Result};
use tickreel_core::{Reason, Replay};

use super::archive::{Archive, Label};
use crate::{
    files::{self, Readers, cannot_write},
    stream::Stream,
    terminal,
};

pub(super) struct Tape {
    pub(super) label: Label,
    archive: Archive,
    file: File,
    len: u64,
    stream: Stream,
}

impl Tape {
    pub(super) fn create(archive: &Archive, label: Label, opening: &[u8]) -> io::Result<Self> {
        let file = begin(archive, &label, opening)?;
        Ok(Self::on(file, archive, label, opening))
    }

    /// Goes on in the next file, and has this one kept. After an error, the same can be tried again.
    pub(super) fn cut(&mut self, ending: &[u8], opening: &[u8]) -> io::Result<()> {
        // The new file comes first, so that there is always one to go on from.
        let label = self.label.next();
        let file = begin(&self.archive, &label, opening)?;
        // Watchers are let go as the next stream takes this one's place, and must have its end by then.
        self.stream.push(ending);
        let next = Self::on(file, &self.archive, label, opening);
        let ended = mem::replace(self, next).label;
        self.archive.keep_segment(ended);
        Ok(())
    }

    /// Takes up a file that a killed server left, less any part of a tick at its end.
    pub(super) fn recover(archive: &Archive, label: Label) -> Result<(Self, Replay)> {
        let path = archive.growing_path(&label);
        let bytes = files::read(&path)?;
        let (replay, whole) =
            Replay::salvage(&bytes).map_err(|error| files::about(&path, error))?;
        // A kill only cuts a file off, and what it leaves of the last tick can be read.
        if whole < bytes.len() && replay.clone().extend(&bytes[whole..]).is_err() {
            let copy = path.with_extension("damaged");
            fs::copy(&path, &copy).with_context(|| cannot_write(&copy))?;
            let (copy, tick) = (copy.display(), replay.ticks());
            terminal::report(
                "warning",
                &format!("{copy} is damaged: play goes on from tick {tick}"),
            );
        }
        let file = File::options().write(true).open(&path);
        let file = file.and_then(|file| file.set_len(whole as u64).map(|()| file));
        let file = file.with_context(|| cannot_write(&path))?;
        Ok((Self::on(file, archive, label, &bytes[..whole]), replay))
    }

    fn on(file: File, archive: &Archive, label: Label, bytes: &[u8]) -> Self {
        let stream = Stream::new();
        stream.push(bytes);
        archive.set_stream(&label.room, Some(stream.clone()));
        Self { label, archive: archive.clone(), file, len: bytes.len() as u64, stream }
    }

    pub(super) fn len(&self) -> u64 {
        self.len
    }

    /// After an error, the same bytes can be tried again.
    pub(super) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.len))?;
        self.file.write_all(bytes)?;
        self.len += bytes.len() as u64;
        self.stream.push(bytes);
        Ok(())
    }

    /// Tells the watchers that it ends. The file is given its ending as it is kept.
    pub(super) fn close(&self, ending: &[u8]) {
        self.stream.push(ending);
        self.stream.close();
    }

    /// This waits for the disk.
    pub(super) fn keep(self, reason: Reason) {
        let Self { archive, label, file, .. } = self;
        drop(file);
        archive.keep_or_warn(&label, reason);
    }
}

fn begin(archive: &Archive, label: &Label, opening: &[u8]) -> io::Result<File> {
    files::replace_durably(&archive.growing_path(label), opening, Readers::Usual)
}

//! Reading and writing files without ever losing one.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use tickreel_core::{Replay, ReplayError, Tick, replay::MAX_FILE_BYTES};

/// A file's bytes, or `None` if it has more than `limit`.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    let read = || -> io::Result<_> {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit as u64 {
            return Ok(None);
        }
        // A pipe or a device has no length to ask for.
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes).filter(|bytes| bytes.len() <= limit))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A replay, with what is needed to name it in a message.
pub(crate) struct ReplayFile<'a> {
    pub(crate) path: &'a Path,
    pub(crate) bytes: Vec<u8>,
    pub(crate) replay: Replay,
}

impl<'a> ReplayFile<'a> {
    pub(crate) fn open(path: &'a Path) -> Result<Self> {
        let refuse = |error| about(path, error);
        let bytes =
            read_limited(path, MAX_FILE_BYTES)?.ok_or(ReplayError::TooLarge).map_err(refuse)?;
        let replay = Replay::open(&bytes).map_err(refuse)?;
        Ok(Self { path, bytes, replay })
    }

    pub(crate) fn error(&self, message: impl Display) -> anyhow::Error {
        about(self.path, message)
    }

    /// Refuses a tick that the replay does not reach.
    pub(crate) fn check_tick(&self, tick: Tick) -> Result<()> {
        let last = self.replay.ticks();
        if tick > last {
            let ends = if self.replay.reason().is_some() { "ends" } else { "is cut off" };
            return Err(self.error(format!("has no tick {tick}: it {ends} at tick {last}")));
        }
        Ok(())
    }
}

/// Puts a file's name before a message that reads on from it.
fn about(path: &Path, message: impl Display) -> anyhow::Error {
    anyhow!("{} {message}", path.display())
}

/// Creates `wanted`, or `NAME-2.EXT` and so on if that is taken. This is for every name that the
/// user did not choose.
pub(crate) fn create_beside(wanted: &Path) -> Result<(File, PathBuf)> {
    let mut path = wanted.to_owned();
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return Ok((created.with_context(|| cannot_write(&path))?, path)),
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(wanted.extension().unwrap_or_default());
        path.set_file_name(name);
    }
    bail!("no name is free beside {}", wanted.display())
}

/// Creates or empties a file that the user named, and its folder.
pub(crate) fn create(path: &Path) -> Result<File> {
    make_folder(path).and_then(|_| File::create(path)).with_context(|| cannot_write(path))
}

/// Writes a file that the user named. What was there stays until the new content is whole.
pub(crate) fn replace(path: &Path, content: &[u8]) -> Result<()> {
    replace_from(path, content)
}

pub(crate) fn replace_from(path: &Path, mut content: impl Read) -> Result<()> {
    let mut write = || -> io::Result<()> {
        // `create_new` gives the permissions of any new file; a temporary one would be private.
        let mut draft =
            tempfile::Builder::new().make_in(make_folder(path)?, |p| File::create_new(p))?;
        io::copy(&mut content, &mut draft)?;
        draft.persist(path).map(drop).map_err(|error| error.error)
    };
    write().with_context(|| cannot_write(path))
}

/// Like [`replace`], for content that is slow to make. It is gathered in a file with no name, so
/// an interrupted run leaves nothing behind. Returns the number of bytes.
pub(crate) fn replace_with(path: &Path, make: impl FnOnce(&File) -> Result<()>) -> Result<u64> {
    let gather = || -> Result<_> {
        let mut spool = tempfile::tempfile_in(make_folder(path)?)?;
        make(&spool)?;
        let size = spool.stream_position()?;
        spool.rewind()?;
        Ok((spool, size))
    };
    let (spool, size) = gather().with_context(|| cannot_write(path))?;
    replace_from(path, spool).map(|()| size)
}

/// Refuses to write over a file that the command is reading.
pub(crate) fn check_distinct(output: &Path, input: &Path) -> Result<()> {
    if fs::canonicalize(output).is_ok_and(|real| fs::canonicalize(input).is_ok_and(|i| i == real)) {
        bail!("{} would overwrite this command's own input", output.display());
    }
    Ok(())
}

/// Small ASCII letters, digits and hyphens, which every host and file system treats alike.
pub(crate) fn slug(text: &str, longest: usize) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    slug.truncate(longest);
    Some(slug).filter(|slug| !slug.is_empty())
}

/// A digest as it is written in a file's name or in a list of files.
pub(crate) fn hex(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn make_folder(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

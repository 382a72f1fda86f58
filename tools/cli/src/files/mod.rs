//! Reading and writing files without ever losing one.

mod replay;

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use icu_normalizer::DecomposingNormalizerBorrowed;
use tempfile::NamedTempFile;

pub(crate) use self::replay::ReplayFile;

/// Starts the name of a file that is not whole yet, which a kill may leave behind.
pub(crate) const DRAFT: &str = ".draft";

/// Who may read a new file, where the system has such a thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Readers {
    /// Those of any new file.
    Usual,
    Owner,
}

/// Reads the value of an `--out`.
pub(crate) fn output_path(text: &str) -> Result<PathBuf, &'static str> {
    if text == "-" {
        Err("give a file: standard output is for the result")
    } else {
        Ok(text.into())
    }
}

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
    read().with_context(|| cannot_read(path))
}

/// For a file that this program wrote, and so knows the size of.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

/// Puts a file's name before a message that reads on from it.
pub(crate) fn about(path: &Path, message: impl Display) -> anyhow::Error {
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
        // A pipe or a device, such as /dev/null, is to be written to, and must stay what it is.
        if path.exists() && !path.is_file() {
            return io::copy(&mut content, &mut File::create(path)?).map(drop);
        }
        Ok(draft(path, &mut content, Readers::Usual)?.persist(path).map(drop)?)
    };
    write().with_context(|| cannot_write(path))
}

/// Like [`replace`], but it waits for the disk: even after a power cut, the file is whole or is not
/// there. Gives the file, still open.
pub(crate) fn replace_durably(path: &Path, content: &[u8], readers: Readers) -> io::Result<File> {
    let draft = draft(path, content, readers)?;
    draft.as_file().sync_all()?;
    let file = draft.persist(path)?;
    // Not every system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(file)
}

/// The content, in a new file beside `path`.
fn draft(path: &Path, mut content: impl Read, readers: Readers) -> io::Result<NamedTempFile> {
    let (mut builder, folder) = (tempfile::Builder::new(), make_folder(path)?);
    builder.prefix(DRAFT);
    let mut draft = match readers {
        Readers::Usual => builder.make_in(folder, |path| File::create_new(path)),
        Readers::Owner => builder.tempfile_in(folder),
    }?;
    io::copy(&mut content, draft.as_file_mut())?;
    Ok(draft)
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
/// A league finds its matches by these, so the rule may never change.
pub(crate) fn slug(text: &str, longest: usize) -> Option<String> {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let parted = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars());
    let text: String = parted.filter(|letter| !is_accent(letter)).collect();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    slug.truncate(longest);
    Some(slug).filter(|slug| !slug.is_empty())
}

/// A digest as it is written in a file's name or in a list of files.
pub(crate) fn hex(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn make_folder(path: &Path) -> io::Result<&Path> {
    fs::create_dir_all(folder_of(path)).map(|()| folder_of(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::{os::unix::fs::PermissionsExt, process::Command, thread};

    use super::*;

    #[test]
    fn a_pipe_is_written_to_and_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let reader = thread::spawn({
            let path = path.clone();
            || fs::read(path).unwrap()
        });
        replace(&path, b"a replay").unwrap();
        assert!(!path.is_file());
        assert_eq!(reader.join().unwrap(), b"a replay");
    }

    #[test]
    fn a_slug_keeps_an_accented_letter_however_it_was_typed() {
        for text in ["Équipe de Zoë!", "E\u{301}quipe de Zoe\u{308}"] {
            assert_eq!(slug(text, 60).unwrap(), "equipe-de-zoe");
        }
        assert_eq!(slug("決勝", 60), None);
    }

    #[test]
    fn a_secret_is_its_owners_alone_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key");
        let file = replace_durably(&path, b"secret", Readers::Owner).unwrap();
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read(path).unwrap(), b"secret");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

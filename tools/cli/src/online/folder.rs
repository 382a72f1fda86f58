//! The data folder, which one server has at a time.

use std::{
    fmt,
    fs::{DirBuilder, File, TryLockError},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::secret;
use crate::{
    files::{Readers, cannot_write, replace_durably},
    settings,
};

const HOST_KEY: &str = "host.key";

/// The folder cannot be had at all, as against holding something bad.
#[derive(Debug)]
pub(crate) struct Taken(String);

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Taken {}

pub(super) struct Folder {
    path: PathBuf,
    host_key: String,
    /// The system lets go of it however the program ends.
    _lock: File,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let mut builder = DirBuilder::new();
        // It holds passwords' hashes, private messages and prompts.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let lock =
            builder.recursive(true).create(path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.map_err(|error| Taken(format!("{}: {error}", cannot_write(path))))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Taken(format!("another server is using {}", path.display())).into());
        }
        let key_path = path.join(HOST_KEY);
        if !key_path.exists() {
            replace_durably(&key_path, (secret::token() + "\n").as_bytes(), Readers::Owner)
                .with_context(|| cannot_write(&key_path))?;
        }
        Ok(Self { path: path.into(), host_key: secret::digest(&host_key(path)?), _lock: lock })
    }

    pub(super) fn database(&self) -> PathBuf {
        self.path.join("tickreel.db")
    }

    pub(super) fn is_host_key(&self, key: &str) -> bool {
        !key.is_empty() && secret::digest(key) == self.host_key
    }
}

/// The key that lets its holder host matches, and so spend the server's model calls.
pub(crate) fn host_key(folder: &Path) -> Result<String> {
    Ok(settings::read_text(&folder.join(HOST_KEY), 1 << 10, "1 KiB for a key")?.trim().into())
}

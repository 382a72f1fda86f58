//! The built web files, which are compiled into the program.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Names a folder to take the bundle from instead, such as a fresh build of it.
const OVERRIDE: &str = "TICKREEL_BUNDLE";

/// Every file's name, in order. The bundle has no folders.
pub(crate) fn names() -> Result<Vec<String>> {
    let paths: Vec<PathBuf> = match env::var_os(OVERRIDE) {
        Some(folder) => fs::read_dir(&folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>())
            .with_context(|| unreadable(Path::new(&folder)))?,
        None => BUILT_IN.files().map(|file| file.path().to_owned()).collect(),
    };
    let mut names: Vec<String> =
        paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    names.sort();
    Ok(names)
}

pub(crate) fn bytes(name: &str) -> Result<Vec<u8>> {
    if let Some(folder) = env::var_os(OVERRIDE) {
        let path = Path::new(&folder).join(name);
        return fs::read(&path).with_context(|| unreadable(&path));
    }
    let missing = || format!("this program was built without {name}: run \"cargo xtask web\"");
    Ok(BUILT_IN.get_file(name).with_context(missing)?.contents().to_vec())
}

pub(crate) fn text(name: &str) -> Result<String> {
    String::from_utf8(bytes(name)?).with_context(|| format!("the web bundle's {name} is not text"))
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}, from {OVERRIDE}", path.display())
}

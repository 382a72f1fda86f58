//! Running other programs.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub(crate) fn root() -> PathBuf {
    // Cargo sets this at each run. The value at build time would go stale if the checkout moved.
    let here =
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    here.ancestors().nth(2).expect("xtask is in tools/xtask").to_owned()
}

/// A command whose first arguments are the words of `line`.
pub(crate) fn command(program: impl AsRef<OsStr>, line: &str) -> Command {
    let mut command = Command::new(program);
    command.args(line.split_whitespace()).stdin(Stdio::null());
    command
}

pub(crate) fn cargo(line: &str) -> Command {
    command("cargo", line)
}

/// Where cargo leaves the `tickreel` program, for `debug` or `release`.
pub(crate) fn cli_in(folder: &str) -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    program_in(&root().join(target).join(folder))
}

pub(crate) fn program_in(folder: &Path) -> PathBuf {
    folder.join("tickreel").with_extension(env::consts::EXE_EXTENSION)
}

/// A compiler's flags that keep this machine's folders, and the registry's name, out of what it
/// builds. The last one that fits a path wins.
pub(crate) fn remapping_flags(flag: &str) -> Result<Vec<String>> {
    let home = env::home_dir().context("cannot find the home folder")?;
    let mut mappings = vec![(home, "~"), (root(), ".")];
    for registry in fs::read_dir(cargo_home()?.join("registry").join("src")).into_iter().flatten() {
        mappings.push((registry?.path(), "crates"));
    }
    Ok(mappings.into_iter().map(|(from, to)| format!("{flag}={}={to}", from.display())).collect())
}

fn cargo_home() -> Result<PathBuf> {
    let usual = || Some(env::home_dir()?.join(".cargo"));
    env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(usual)
        .context("cannot find cargo's folder")
}

/// The name of this machine's platform, such as `x86_64-unknown-linux-gnu`.
pub(crate) fn host() -> Result<String> {
    command("rustc", "--print host-tuple").printed().context("cannot run rustc")
}

pub(crate) fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn heading(text: &str) {
    eprintln!("\n== {text}");
}

pub(crate) trait Run {
    /// Runs with its output shown, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// What it prints, if it runs and succeeds.
    fn printed(&mut self) -> Option<String>;

    /// Puts a folder first on its PATH.
    fn preferring(&mut self, folder: &Path) -> &mut Self;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
        let status = self.status().with_context(|| format!("cannot start: {line}"))?;
        ensure!(status.success(), "failed ({status}): {line}");
        Ok(())
    }

    fn printed(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn preferring(&mut self, folder: &Path) -> &mut Self {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [folder.to_owned()].into_iter().chain(env::split_paths(&path));
        self.env("PATH", env::join_paths(folders).unwrap_or_else(|_| path.clone()))
    }
}

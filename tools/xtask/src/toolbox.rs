//! Finds the tools that the tasks need, and installs those that are missing.
//!
//! Whatever can be private goes under `target/tools`. Only browsers and Python's venv module come
//! from the system's package manager.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};
use which::which;

use crate::shell::{Run, cargo, command, heading, root};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no wasm library for the oldest Rust that the project supports.
const PRIVATE_RUST: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";
const OLDEST_NODE: [u32; 2] = [20, 19];

/// Makes sure of rustfmt and clippy.
pub(crate) fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cargo(subcommand).arg("--version").printed().is_none() {
            command("rustup", "component add").arg(component).run()?;
        }
    }
    Ok(())
}

/// A cargo command from a toolchain that can build for wasm.
pub(crate) fn wasm_cargo(line: &str) -> Result<Command> {
    let libraries = command("rustc", "--print target-libdir --target").arg(WASM_TARGET).printed();
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(cargo(line));
    }
    if !is_installed("rust", PRIVATE_RUST)
        && command("rustup", "target add").arg(WASM_TARGET).printed().is_some()
    {
        return Ok(cargo(line));
    }
    let bin = conda("rust", PRIVATE_RUST)
        .with_context(|| format!("no Rust for wasm: run \"rustup target add {WASM_TARGET}\""))?;
    let mut cargo = command(bin.join("cargo"), line);
    cargo.preferring(&bin).env("RUSTC", bin.join("rustc"));
    Ok(cargo)
}

/// Node, with the packages of `www` installed.
pub(crate) struct Node {
    bin: PathBuf,
}

impl Node {
    pub(crate) fn get() -> Result<Self> {
        let version = command("node", "--version").printed().unwrap_or_default();
        let version: Vec<u32> = version.split(['v', '.']).filter_map(|n| n.parse().ok()).collect();
        let bin = match which("node") {
            Ok(node) if version[..] >= OLDEST_NODE[..] && which("npm").is_ok() => {
                node.with_file_name("")
            }
            _ => conda("node", "nodejs=22").context("Node 20.19 or later is needed, with npm")?,
        };
        let node = Self { bin };
        let lock = fs::read_to_string("www/package-lock.json")?;
        once(&root().join("www/node_modules"), &lock, || node.command("npm", "ci").run())?;
        Ok(node)
    }

    /// A command that runs in `www`.
    pub(crate) fn command(&self, program: &str, line: &str) -> Command {
        let found = which::which_in(program, Some(&self.bin), ".").or_else(|_| which(program));
        let mut command = command(found.unwrap_or_else(|_| program.into()), line);
        command.current_dir("www").preferring(&self.bin);
        command
    }
}

/// The environment variables that tell the browser tests where Chromium and Firefox are.
pub(crate) fn browsers() -> Result<[(&'static str, PathBuf); 2]> {
    let chrome_on_mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
    let firefox_on_mac = "/Applications/Firefox.app/Contents/MacOS/firefox";
    Ok([
        browser("CHROMIUM", "chromium", &["google-chrome", "chromium-browser", chrome_on_mac])?,
        browser("FIREFOX", "firefox-esr", &["firefox", firefox_on_mac])?,
    ])
}

fn browser(
    variable: &'static str,
    package: &str,
    others: &[&str],
) -> Result<(&'static str, PathBuf)> {
    let on_path = || [&package].into_iter().chain(others).find_map(|name| which(name).ok());
    let path = match env::var_os(variable).map(PathBuf::from).or_else(on_path) {
        Some(path) => path,
        None => apt(package)
            .and_then(|()| Ok(which(package)?))
            .with_context(|| format!("install {package}, or set {variable} to its path"))?,
    };
    Ok((variable, path))
}

/// The folder of programs of a Python environment that has the packages in `list` installed.
pub(crate) fn python(name: &str, list: &str) -> Result<PathBuf> {
    let folder = private(name);
    let bin = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    once(&folder, &fs::read_to_string(list)?, || {
        if command("python3", "-m ensurepip --version").printed().is_none() {
            apt("python3-venv").context("Python 3 is needed, with its venv module")?;
        }
        command("python3", "-m venv --clear").arg(&folder).run()?;
        command(bin.join("pip"), "install --quiet --requirement").arg(list).run()
    })?;
    Ok(bin)
}

/// A cargo command that has the subcommand `fuzz`.
pub(crate) fn cargo_fuzz(line: &str) -> Result<Command> {
    let mut fuzz = cargo(&format!("fuzz {line}"));
    if which("cargo-fuzz").is_err() {
        let folder = private("fuzz");
        let mut install = cargo("install cargo-fuzz --locked --debug --force --root");
        once(&folder, "cargo-fuzz", || install.arg(&folder).run())?;
        fuzz.preferring(&folder.join("bin"));
    }
    Ok(fuzz)
}

fn conda(name: &str, packages: &str) -> Result<PathBuf> {
    let folder = private(name);
    once(&folder, packages, || {
        let Ok(conda) = which("micromamba").or_else(|_| which("mamba")).or_else(|_| which("conda"))
        else {
            bail!("micromamba could install {packages}, but is not on the PATH");
        };
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let mut create = command(conda, "create --yes --quiet --channel conda-forge --prefix");
        create.arg(&folder).args(packages.split(' ')).run()
    })?;
    Ok(folder.join("bin"))
}

fn apt(package: &str) -> Result<()> {
    heading(&format!("Installing {package}"));
    let is_root = command("id", "-u").printed().as_deref() == Some("0");
    let apt = |line: &str| {
        let line = format!("DEBIAN_FRONTEND=noninteractive apt-get -qq {line}");
        command(if is_root { "env" } else { "sudo" }, &line).run()
    };
    apt("update")?;
    apt(&format!("install --yes {package}"))
}

fn private(name: &str) -> PathBuf {
    root().join("target/tools").join(name)
}

fn receipt(folder: &Path) -> PathBuf {
    folder.join(".installed")
}

/// Environments hold their own path, so a receipt does too: one that was moved is made anew.
fn receipt_text(folder: &Path, wanted: &str) -> String {
    format!("{}\n{wanted}", folder.display())
}

fn is_installed(name: &str, wanted: &str) -> bool {
    has_receipt(&private(name), wanted)
}

fn has_receipt(folder: &Path, wanted: &str) -> bool {
    fs::read_to_string(receipt(folder)).is_ok_and(|text| text == receipt_text(folder, wanted))
}

/// Installs unless a finished install of the same things is in `folder`.
fn once(folder: &Path, wanted: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    if !has_receipt(folder, wanted) {
        heading(&format!("Installing into {}", folder.display()));
        install()?;
        fs::write(receipt(folder), receipt_text(folder, wanted))?;
    }
    Ok(())
}

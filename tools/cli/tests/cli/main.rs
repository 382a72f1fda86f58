//! The program as a user runs it.

mod bad_replays;
mod export;
mod gallery;
mod golden;
mod matches;
mod pictures;
mod serve;
mod settings;
mod site;

use std::{fs, path::PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the program in.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The arguments are the words of `line`.
    fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[])
    }

    fn run_with(&self, line: &str, more: &[&str]) -> Ran {
        let mut command = cargo_bin_cmd!("tickreel");
        command.current_dir(self.0.path()).args(line.split(' ')).args(more);
        for desktop in ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"] {
            command.env_remove(desktop);
        }
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(!err.contains("panicked"), "{line}: {err}");
        Ran { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let Ran { status, out, err } = self.run(line);
        assert_eq!(status, 0, "{line}: {err}");
        out
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        self.ok(line).parse().unwrap()
    }

    #[track_caller]
    fn json_lines(&self, line: &str) -> Vec<Value> {
        self.ok(line).lines().map(|line| line.parse().unwrap()).collect()
    }

    #[track_caller]
    fn fails(&self, line: &str, status: i32, cause: &str) {
        let ran = self.run(line);
        assert!(
            ran.status == status && ran.err.contains(cause),
            "{line}: {} {}",
            ran.status,
            ran.err
        );
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

//! The program as a user runs it.

mod bad_replays;
mod completions;
mod export;
mod gallery;
mod garden;
mod golden;
mod gospers;
mod gospers_goals;
mod leagues;
mod matches;
mod models;
mod online;
mod outages;
mod pictures;
mod programs;
mod protozoa;
mod provider;
mod reports;
mod serve;
mod settings;
mod site;
mod zappy;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use assert_cmd::cargo::cargo_bin;
use serde_json::Value;
use tempfile::TempDir;
use tickreel_core::Replay;

/// An empty folder to run the program in.
struct Desk {
    folder: TempDir,
    variables: BTreeMap<String, String>,
}

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), variables: BTreeMap::new() }
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn set(&mut self, name: &str, value: &str) {
        self.variables.insert(name.into(), value.into());
    }

    /// It opens no browser, and has none of the keys of whoever runs the tests.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(cargo_bin!("tickreel"));
        command.current_dir(self.path()).args(line.split_whitespace());
        let private = ["DISPLAY", "WAYLAND_", "WSL_", "ANTHROPIC_", "OPENAI_", "PLAYER_"];
        for (name, _) in env::vars_os() {
            if private.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env_remove(name);
            }
        }
        command.envs(&self.variables);
        command
    }

    /// The arguments are the words of `line`.
    fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[])
    }

    fn run_with(&self, line: &str, more: &[&str]) -> Ran {
        let output = self.command(line).args(more).output().unwrap();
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
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Each row of a CSV file, as an object of texts.
    fn sheet(&self, name: &str) -> Vec<Value> {
        let rows = csv::Reader::from_path(self.path().join(name)).unwrap().into_deserialize();
        rows.map(|row: Result<BTreeMap<String, String>, _>| row.unwrap().into_iter().collect())
            .collect()
    }

    /// All the text in a replay.
    fn unpacked(&self, name: &str) -> String {
        let replay = Replay::open(&self.read(name)).unwrap();
        [replay.header()].into_iter().chain(replay.notes()).map(String::from_utf8_lossy).collect()
    }

    /// Plays so many short turns into `m.replay`, and gives the result and the warnings.
    #[track_caller]
    fn turns(&self, count: usize, options: &str) -> (Value, String) {
        self.turns_with(count, options, &[])
    }

    #[track_caller]
    fn turns_with(&self, count: usize, options: &str, more: &[&str]) -> (Value, String) {
        self.write("short.toml", "clock.turn_ticks = 12");
        let config = if options.contains("--config") { "" } else { "--config short.toml" };
        let line = format!("match deathmatch --seed 1 --out m.replay --json {config} {options}");
        let Ran { status, out, err } =
            self.run_with(&format!("{line} --ticks {}", 12 * count), more);
        assert_eq!(status, 0, "{line}: {err}");
        (out.parse().unwrap(), err)
    }

    /// A seat's orders in `m.replay`.
    fn orders(&self, seat: u32) -> Vec<Value> {
        let all = self.json_lines("inspect m.replay --orders");
        all.into_iter().filter(|order| order["seat"] == seat).collect()
    }

    /// The cause of each of them that is a fallback, and an empty text for the rest.
    fn causes(&self, seat: u32) -> Vec<String> {
        let cause = |order: &Value| {
            assert_eq!(order["source"] == "fallback", order["cause"].is_string(), "{order}");
            order["cause"].as_str().unwrap_or_default().into()
        };
        self.orders(seat).iter().map(cause).collect()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// Fails after a minute.
#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let tries = (0..1200).map(|_| thread::sleep(Duration::from_millis(50)));
    assert!(tries.into_iter().any(|()| is_so()), "it never happened");
}

/// The end that a person would have, and the end for a program.
#[cfg(unix)]
fn pseudo_terminal() -> (fs::File, fs::File) {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let outer = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&outer).and_then(|()| unlockpt(&outer)).unwrap();
    let name = ptsname(&outer, Vec::new()).unwrap().into_string().unwrap();
    (outer.into(), fs::File::options().read(true).write(true).open(name).unwrap())
}

/// A text as Windows PowerShell saves it.
fn from_powershell(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

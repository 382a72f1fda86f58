//! A seat that a program plays: an observation on each line in, and an order on each line out.

mod keeper;
mod process;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use tickreel_core::Seat;

use self::process::{Process, Trouble};
use super::{
    Agents, Answer, explain,
    limits::{sooner, timed_out, within},
    secrets::Secrets,
};
use crate::terminal;

/// After so many failures in a row, a program is not asked again in that match.
const MOST_FAILURES: u32 = 3;
const MOST_STRAY_LINES: u32 = 20;
const AFTER_A_STRAY_LINE: Duration = Duration::from_millis(200);
/// The extensions by which a command's script is told from its interpreter and its other files.
const SCRIPTS: [&str; 18] = [
    "py", "js", "mjs", "cjs", "ts", "sh", "rb", "pl", "lua", "php", "r", "jl", "go", "java", "jar",
    "wasm", "awk", "jq",
];

const INTERPRETERS: [&str; 11] =
    ["python", "pypy", "uv", "node", "deno", "bun", "sh", "bash", "ruby", "perl", "env"];

pub(super) struct Program {
    command: String,
    folder: PathBuf,
    name: String,
    seat: Seat,
    deadline: Option<Duration>,
    secrets: Arc<Secrets>,
    process: Option<Process>,
    failures: u32,
    /// Once it is out of the match: the cause of every further fallback.
    dismissal: Option<String>,
}

impl Program {
    /// It is started when it is first asked.
    pub(super) fn new(
        shared: &Agents,
        command: &str,
        folder: &Path,
        name: &str,
        seat: Seat,
    ) -> Self {
        Self {
            command: command.into(),
            folder: folder.into(),
            name: name.into(),
            seat,
            deadline: shared.limits.turn,
            secrets: shared.secrets.clone(),
            process: None,
            failures: 0,
            dismissal: None,
        }
    }

    pub(super) async fn ask(&mut self, shown: &str, match_left: Option<Duration>) -> Answer {
        if let Some(cause) = &self.dismissal {
            return Answer::new(Err(cause.clone()));
        }
        let (started, limit) = (Instant::now(), sooner(self.deadline, match_left));
        let outcome = within(limit, self.exchange(shown)).await;
        let latency = started.elapsed();
        let reply = match outcome {
            Some(Ok(line)) => {
                self.failures = 0;
                Ok(self.secrets.hide(&line))
            }
            // The match is over, and this answer will not be looked at.
            None if limit == match_left => Err(timed_out(latency)),
            None => Err(self.fail(Trouble::Late(latency)).await),
            Some(Err(trouble)) => Err(self.fail(trouble).await),
        };
        Answer { attempts: 1, latency, ..Answer::new(reply) }
    }

    /// Gives the program a moment to finish by itself, and then ends all that it started.
    pub(super) async fn dismiss(&mut self) {
        if let Some(process) = self.process.take() {
            process.close().await;
        }
    }

    async fn exchange(&mut self, shown: &str) -> Result<String, Trouble> {
        let process = match &mut self.process {
            Some(process) => process,
            none => {
                let tag = format!("{}, seat {}", self.name, self.seat.0);
                none.insert(Process::start(&self.command, &self.folder, tag, &self.secrets)?)
            }
        };
        let mut has_chatter = process.catch_up().await?;
        let mut line = process.exchange(shown).await?;
        // A line with no object in it is more likely a stray print than the answer.
        for _ in 0..MOST_STRAY_LINES {
            if line.contains('{') {
                break;
            }
            has_chatter = true;
            let Some(next) = within(Some(AFTER_A_STRAY_LINE), process.read_line()).await else {
                break;
            };
            line = next?;
        }
        if has_chatter {
            let message = format!(
                "{} wrote a line that is no order, so its orders may be out of step.\n\
                 Write one order for each observation, and print all else to standard error.",
                self.name
            );
            terminal::warn_once(format!("{} chatter", self.name), &message);
        }
        Ok(line)
    }

    /// Decides whether it plays on, and gives the cause to record.
    async fn fail(&mut self, trouble: Trouble) -> String {
        self.failures += 1;
        let (kind, detail, advice) = match &trouble {
            Trouble::Crash(how) => ("crash", how.clone(), "It is started again next turn."),
            Trouble::Flood(how) => ("flood", (*how).into(), "It is out of the match."),
            Trouble::Late(after) => (
                "timeout",
                timed_out(*after),
                "Flush after each line, and raise --turn-deadline if it is just slow.",
            ),
        };
        // One that is late for the first time may only have been slow to start.
        let is_kept = matches!(trouble, Trouble::Late(_)) && self.failures == 1;
        if let Some(process) = self.process.take_if(|process| !(is_kept && process.owes_a_line())) {
            process.kill().await;
        }
        let cause = explain(&self.name, kind, &detail, advice);
        if matches!(trouble, Trouble::Flood(_)) || self.failures == MOST_FAILURES {
            self.dismissal = Some(format!("{cause}; not asked again"));
        }
        cause
    }
}

/// What to call a command's program, and its file if that can be told: its script, or else the
/// first of its files that is no interpreter.
pub(super) fn main_file(command: &str, folder: &Path) -> (PathBuf, Option<PathBuf>) {
    // A backslash parts folders on Windows, and escapes elsewhere.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words = shlex::split(&command.replace(';', " ; ")).unwrap_or_default();
    let (folder, words) = match &words[..] {
        [cd, into, _, rest @ ..] if cd == "cd" => (folder.join(into), rest),
        all => (folder.to_owned(), all),
    };
    // What comes before the program may set a variable, perhaps to a secret.
    let words: Vec<_> = words.iter().skip_while(|word| word.contains('=')).map(Path::new).collect();
    let is_script = |word: &&&Path| {
        word.extension().is_some_and(|end| SCRIPTS.iter().any(|s| end.eq_ignore_ascii_case(s)))
    };
    let is_interpreter = |word: &Path| {
        let name = word.file_stem().unwrap_or_default().to_string_lossy();
        INTERPRETERS.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    let files = || words.iter().filter(|word| folder.join(word).is_file() && !is_interpreter(word));
    let file = files().find(is_script).or(files().next());
    (file.or(words.first()).map(PathBuf::from).unwrap_or_default(), file.map(|f| folder.join(f)))
}

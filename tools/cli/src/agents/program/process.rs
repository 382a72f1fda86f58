//! One running program, and its three pipes.

use std::{
    io, mem,
    path::Path,
    process::{ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use futures_util::FutureExt;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStderr, ChildStdin, ChildStdout},
    task::JoinHandle,
    time::{sleep, timeout},
};

use super::keeper::Keeper;
use crate::{agents::secrets::Secrets, terminal};

const MAX_LINE_BYTES: usize = 64 << 10;
const MAX_BLANK_LINES: u32 = 100;
/// How much a program may write between two turns that nobody asked for.
const MAX_SURPLUS_BYTES: usize = 16 << 10;
/// How many lines of all programs' standard error are passed on in one run, and how much of each.
const MAX_REMARKS: u32 = 1000;
const MAX_REMARK_BYTES: u64 = 2000;
/// How long a program has to end once its input is closed.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// How long its last output may take to arrive.
const MOMENT: Duration = Duration::from_millis(100);

pub(super) struct Process {
    child: Child,
    stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
    remarks: JoinHandle<()>,
    keeper: Keeper,
    /// What has come of the line that is being read. It outlasts a deadline.
    line: Vec<u8>,
    owes_a_line: bool,
    is_new: bool,
}

pub(super) enum Trouble {
    Crash(String),
    Flood(&'static str),
    Late(Duration),
}

impl Process {
    /// `tag` goes before each line of its standard error.
    pub(super) fn start(
        command: &str,
        folder: &Path,
        tag: String,
        secrets: &Arc<Secrets>,
    ) -> Result<Self, Trouble> {
        let spawn = || {
            Keeper::spawn(command, |shell| {
                shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
                // Python holds its output back when it goes to a pipe, which would look like a
                // hang.
                shell.current_dir(Path::new(".").join(folder)).env("PYTHONUNBUFFERED", "1");
            })
        };
        let cannot_start = |error: io::Error| format!("it could not be started: {error}");
        let (keeper, mut child) = spawn().map_err(cannot_start).map_err(Trouble::Crash)?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let remarks = tokio::spawn(pass_on(stderr, tag, secrets.clone()));
        let (stdout, line) = (BufReader::new(stdout), Vec::new());
        Ok(Self { child, stdin, stdout, remarks, keeper, line, owes_a_line: false, is_new: true })
    }

    /// Whether it has a whole observation that it has not answered.
    pub(super) fn owes_a_line(&self) -> bool {
        self.owes_a_line
    }

    /// Drops a late answer and all else that is waiting, so that neither is taken for the next
    /// order. Tells whether there was any that nobody asked for.
    pub(super) async fn catch_up(&mut self) -> Result<bool, Trouble> {
        if mem::take(&mut self.is_new) {
            return Ok(false);
        }
        if self.owes_a_line {
            self.read_line().await?;
        }
        let (mut surplus, mut is_blank) = (0, true);
        while let Some(Ok(waiting @ [_, ..])) = self.stdout.fill_buf().now_or_never() {
            let length = waiting.len();
            is_blank &= waiting.trim_ascii().is_empty();
            self.stdout.consume(length);
            surplus += length;
            if surplus > MAX_SURPLUS_BYTES {
                return Err(Trouble::Flood("it wrote over 16 KiB that was not asked for"));
            }
        }
        Ok(!is_blank)
    }

    pub(super) async fn exchange(&mut self, shown: &str) -> Result<String, Trouble> {
        // If it has stopped reading, then reading from it will show how it ended.
        let _ = self.stdin.write_all(format!("{shown}\n").as_bytes()).await;
        self.owes_a_line = true;
        self.read_line().await
    }

    /// The next line that is not blank.
    pub(super) async fn read_line(&mut self) -> Result<String, Trouble> {
        for _ in 0..MAX_BLANK_LINES {
            let room = (MAX_LINE_BYTES + 1 - self.line.len()) as u64;
            let mut stdout = (&mut self.stdout).take(room);
            let count = tokio::select! {
                biased;
                count = stdout.read_until(b'\n', &mut self.line) => count.unwrap_or(0),
                // Something that it started may be keeping the pipe open.
                () = self.child.wait().then(|_| sleep(MOMENT)) => 0,
            };
            if self.line.len() > MAX_LINE_BYTES {
                return Err(Trouble::Flood("it wrote over 64 KiB for one order"));
            }
            if !self.line.trim_ascii().is_empty() {
                self.owes_a_line = false;
                return Ok(String::from_utf8_lossy(mem::take(&mut self.line).trim_ascii()).into());
            }
            if count == 0 {
                let status = timeout(MOMENT, self.child.wait()).await.ok().and_then(Result::ok);
                return Err(Trouble::Crash(ending(status)));
            }
            self.line.clear();
        }
        Err(Trouble::Flood("it wrote 100 blank lines"))
    }

    pub(super) async fn close(self) {
        let Self { mut child, stdin, remarks, keeper, owes_a_line, .. } = self;
        drop(stdin);
        if !owes_a_line {
            let _ = timeout(TIME_TO_END, child.wait()).await;
        }
        end(child, keeper, remarks).await;
    }

    pub(super) async fn kill(self) {
        end(self.child, self.keeper, self.remarks).await;
    }
}

async fn end(child: Child, keeper: Keeper, mut remarks: JoinHandle<()>) {
    keeper.end(child).await;
    let _ = timeout(MOMENT, &mut remarks).await;
    remarks.abort();
}

fn ending(status: Option<ExitStatus>) -> String {
    match status.map(|status| status.code()) {
        None => "it closed its output".into(),
        Some(None) => "a signal ended it".into(),
        Some(Some(127)) => "the shell could not find it (status 127)".into(),
        Some(Some(code)) => format!("it ended with status {code}"),
    }
}

/// Prints a program's standard error as plain text. Past the limit it is read and dropped, so that
/// the program is not held up.
async fn pass_on(stderr: ChildStderr, tag: String, secrets: Arc<Secrets>) {
    static REMARKS: AtomicU32 = AtomicU32::new(0);
    let (mut stderr, mut line) = (BufReader::new(stderr), Vec::new());
    while let Ok(1..) = (&mut stderr).take(MAX_REMARK_BYTES).read_until(b'\n', &mut line).await {
        if REMARKS.fetch_add(1, Ordering::Relaxed) >= MAX_REMARKS {
            let message = "programs have printed 1,000 lines to standard error: no more are shown";
            terminal::warn_once("remarks".into(), message);
            break;
        }
        terminal::report(&tag, &secrets.hide(String::from_utf8_lossy(&line).trim_end()));
        line.clear();
    }
    let _ = tokio::io::copy_buf(&mut stderr, &mut tokio::io::sink()).await;
}

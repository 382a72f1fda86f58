//! Starts a command in a shell, and sees that nothing of it is left behind.

use std::{io, process::Stdio};

use tokio::process::{Child, Command};

/// A small shell that leads the program's process group, and kills it when a pipe from this process
/// closes. No signal handler could do that after a `kill -9`.
#[cfg(unix)]
pub(super) struct Keeper(Child);

#[cfg(unix)]
impl Keeper {
    pub(super) fn spawn(
        line: &str,
        set_up: impl FnOnce(&mut Command),
    ) -> io::Result<(Self, Child)> {
        use std::hash::{BuildHasher, RandomState};

        const MARK: &str = "TICKREEL_PROGRAM";
        let id = format!("{:08x}{:016x}", std::process::id(), RandomState::new().hash_one(()));
        let keeper = Command::new("/bin/sh")
            .args(["-c", include_str!("keeper.sh"), "tickreel-keeper", &format!("{MARK}={id}")])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let group = keeper.id().expect("nothing has waited for it").cast_signed();

        let mut shell = Command::new("/bin/sh");
        set_up(shell.args(["-c", line]).env(MARK, id).process_group(group).kill_on_drop(true));
        Ok((Self(keeper), shell.spawn()?))
    }

    pub(super) async fn end(mut self, mut child: Child) {
        // Waiting closes its input.
        let _ = self.0.wait().await;
        let _ = child.kill().await;
    }
}

#[cfg(windows)]
pub(super) struct Keeper;

#[cfg(windows)]
impl Keeper {
    pub(super) fn spawn(
        line: &str,
        set_up: impl FnOnce(&mut Command),
    ) -> io::Result<(Self, Child)> {
        let mut shell = Command::new("cmd");
        set_up(shell.args(["/S", "/C"]).raw_arg(format!("\"{line}\"")).kill_on_drop(true));
        Ok((Self, shell.spawn()?))
    }

    pub(super) async fn end(self, mut child: Child) {
        if let Some(id) = child.id() {
            let mut kill_tree = Command::new("taskkill");
            kill_tree.args(["/T", "/F", "/PID", &id.to_string()]);
            let _ = kill_tree.stdout(Stdio::null()).stderr(Stdio::null()).status().await;
        }
        let _ = child.kill().await;
    }
}

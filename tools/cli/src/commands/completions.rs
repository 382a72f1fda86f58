//! `tickreel completions`

use std::io::{self, Write};

use anyhow::Result;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "\
To switch it on, add the line for your shell to its start-up file:
  bash        source <(tickreel completions bash)
  zsh         source <(tickreel completions zsh)
  fish        tickreel completions fish | source
  powershell  tickreel completions powershell | Out-String | Invoke-Expression
  elvish      eval (tickreel completions elvish | slurp)")]
pub(crate) struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut program: clap::Command) -> Result<()> {
    // The generator would panic if its reader went away.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "tickreel", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

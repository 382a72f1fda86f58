//! The project's own tasks: `cargo xtask --help`.

mod bench;
mod checks;
mod dist;
mod fuzz;
mod notices;
mod shell;
mod stamp;
mod toolbox;
mod web;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, then run every check and test
    Test,
    /// Rebuild the web bundle that is committed in tools/cli/assets
    Web,
    /// Quickly rebuild one game and the scripts in target/web/bundle, to try a change
    Draft { game: String },
    /// Run the benchmarks that docs/performance.md reports
    Bench,
    /// Build this machine's release archive in target/dist
    Dist,
    /// Fuzz the parsers, with cargo-fuzz
    Fuzz {
        /// Which ones [default: all]
        targets: Vec<String>,
        /// For how long to try each
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    std::env::set_current_dir(shell::root())?;
    match task {
        Task::Test => checks::run(),
        Task::Web => web::install(&web::build(&toolbox::Node::get()?)?),
        Task::Draft { game } => web::draft(&game, &toolbox::Node::get()?),
        Task::Bench => bench::run(),
        Task::Dist => dist::run(),
        Task::Fuzz { targets, seconds } => fuzz::run(&targets, seconds),
    }
}

//! `cargo xtask bench`: each speed beside its yardstick, measured in the same run.

use anyhow::Result;

use crate::{
    shell::{Run, cargo, cli_in, command, heading, root},
    toolbox::{self, Node, WASM_TARGET, wasm_cargo},
    web,
};

pub(crate) fn run() -> Result<()> {
    // All building and installing comes first, so that none of it runs beside a measurement.
    let node = Node::get()?;
    let (tickreel, bundle) = (cli_in("release"), web::build(&node)?);
    let python = toolbox::python("yardstick", "tools/bench/yardstick.txt")?;
    let browsers = toolbox::browsers()?;

    // Built for speed, while the player is built for size: the comparison is not flattered.
    let target = root().join(web::WASM_BUILD);
    wasm_cargo("build --locked --release --package tickreel-web --example yardstick")?
        .args(["--target", WASM_TARGET, "--target-dir"])
        .arg(&target)
        .run()?;

    cargo("build --locked --release --bin tickreel --example load").run()?;

    heading("Native, against ViZDoom");
    command(python.join("python"), "tools/bench/native.py").arg(&tickreel).run()?;
    heading("Gospers, natively");
    // One that misses a target must not keep the rest from being measured.
    let mut outcomes =
        vec![command(python.join("python"), "tools/bench/gospers.py").arg(&tickreel).run()];
    heading("The Zappy server");
    outcomes.push(command(python.join("python"), "tools/bench/zappy.py").arg(&tickreel).run());
    heading("The server, with 500 connections for 22 minutes");
    outcomes.push(cargo("run --locked --release --example load").arg(&tickreel).run());
    heading("Leagues");
    command(python.join("python"), "tools/bench/league.py")
        .arg(&tickreel)
        .env("TICKREEL_BUNDLE", &bundle)
        .run()?;
    for (title, script) in [
        ("WebAssembly, against SHA-256", "wasm"),
        ("The player's budgets", "player"),
        ("An hour of Gospers in the player", "gospers-player"),
        ("Zappy in the player", "zappy-player"),
        ("Protozoa, natively and in the browser", "protozoa"),
        ("Garden's busiest level", "garden"),
        ("The Arcade", "arcade"),
        ("Gospers in the Arcade", "gospers-arcade"),
        ("Gospers' modes with goals", "gospers-modes"),
        ("Online play, with 150 ms of delay", "online"),
    ] {
        heading(title);
        let outcome = node
            .command("node", &format!("bench/{script}.js"))
            .envs(browsers.clone())
            .env("TICKREEL", &tickreel)
            .env("YARDSTICK", target.join(WASM_TARGET).join("release/examples/yardstick.wasm"))
            .env("TICKREEL_BUNDLE", &bundle)
            .run();
        outcomes.push(outcome);
    }
    outcomes.into_iter().collect()
}

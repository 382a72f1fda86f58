//! `cargo xtask bench`: each speed beside its yardstick, measured in the same run.

use anyhow::Result;

use crate::{
    shell::{Run, build_cli, command, heading},
    toolbox::{self, Node},
    web,
};

pub(crate) fn run() -> Result<()> {
    // All building and installing comes first, so that none of it runs beside a measurement.
    let (tickreel, bundle) = (build_cli("release")?, web::build()?);
    let (python, node, browsers) =
        (toolbox::python("yardstick")?, Node::get()?, toolbox::browsers()?);

    heading("Native, against ViZDoom");
    command(python.join("python"), "tools/bench/native.py").arg(&tickreel).run()?;
    heading("WebAssembly, against SHA-256");
    node.command("node", "bench/wasm.js")
        .envs(browsers)
        .env("TICKREEL", tickreel)
        .env("TICKREEL_BUNDLE", bundle)
        .run()
}

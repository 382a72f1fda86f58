//! `cargo xtask test`: every check, quickest first.

use std::{
    env,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Result, ensure};

use crate::{
    shell::{Run, cargo, cli_in, command, heading, root},
    stamp::{self, STALE},
    toolbox::{self, Node},
    web,
};

pub(crate) fn run() -> Result<()> {
    // CI tests the bundle that users will get. At a desk it is the one just built, so that a
    // change need not be followed by a large commit of generated code before it can be tried.
    let is_ci = env::var("CI").is_ok_and(|value| !["", "0", "false"].contains(&value.as_str()));
    let is_fresh = stamp::is_fresh(Path::new(web::COMMITTED))?;
    ensure!(is_fresh || !is_ci, "{STALE}");

    rust()?;
    python()?;
    let node = Node::get()?;
    let fresh_bundle = web::build(&node)?;
    heading("Prettier, ESLint and JSDoc types");
    node.command("npm", "run --silent lint").run()?;
    node.command("npm", "run --silent types").run()?;

    let bundle = if is_ci { root().join(web::COMMITTED) } else { fresh_bundle };
    // The Rust tests have built it. Asking cargo again would build it with other features.
    let program = [("TICKREEL", cli_in("debug")), ("TICKREEL_BUNDLE", bundle)];
    ray(&program)?;

    let browsers = toolbox::browsers()?;
    heading("Browser tests");
    // Two browsers fill two cores, and more would only starve the games that run in real time.
    node.command("node", "--test --test-concurrency=2 --test-reporter=spec")
        .args(browser_tests()?)
        .envs(browsers)
        .envs(program)
        .run()?;

    heading("All checks passed");
    if !is_fresh {
        eprintln!("note: {STALE}");
    }
    Ok(())
}

fn rust() -> Result<()> {
    toolbox::rust_linters()?;
    heading("rustfmt, clippy and rustdoc");
    cargo("fmt --all --check").run()?;
    cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cargo("doc --locked --no-deps --workspace --lib").env("RUSTDOCFLAGS", "-D warnings").run()?;
    heading("sim without the standard library");
    cargo("build --locked --package tickreel-bare --features check").run()?;
    heading("Rust tests");
    // Many of the program's tests only wait, for a server's clock or a deadline.
    let usual = 2 * thread::available_parallelism()?.get();
    let threads = env::var("RUST_TEST_THREADS").unwrap_or(usual.to_string());
    cargo("test --locked --workspace").env("RUST_TEST_THREADS", threads).run()
}

fn python() -> Result<()> {
    let (bin, with_ray) = (toolbox::python("linters", "tools/bench/linters.txt")?, ray_python()?);
    heading("ruff and mypy");
    command(bin.join("ruff"), "format --check examples tools").run()?;
    command(bin.join("ruff"), "check examples tools").run()?;
    // The launcher is checked against Ray's own types.
    command(bin.join("mypy"), "examples tools --python-executable").arg(with_ray).run()
}

fn ray(program: &[(&str, PathBuf)]) -> Result<()> {
    let mut pytest = command(ray_python()?, "-m pytest --quiet -p no:cacheprovider tools/ray");
    heading("Ray tests");
    pytest.envs(program.iter().cloned()).run()
}

fn ray_python() -> Result<PathBuf> {
    Ok(toolbox::python("ray", "tools/ray/requirements.txt")?.join("python"))
}

/// Listed here because Node versions disagree about folders and patterns.
fn browser_tests() -> Result<Vec<String>> {
    let mut tests = Vec::new();
    for entry in std::fs::read_dir("www/test")? {
        tests.push(format!("test/{}", entry?.file_name().display()));
    }
    tests.retain(|path| path.ends_with(".test.js"));
    tests.sort();
    Ok(tests)
}

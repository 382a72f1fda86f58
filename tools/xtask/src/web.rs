//! Builds the web bundle: each game's wasm, its bindings, and the scripts around them.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use miniz_oxide::deflate::compress_to_vec;
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

use crate::{
    shell::{Run, empty, heading, remapping_flags, root},
    stamp,
    toolbox::{Node, WASM_TARGET, wasm_cargo},
};

/// Each is a feature of the `web` crate and a folder in `www/src/games`.
const GAMES: [&str; 5] = ["deathmatch", "gospers", "zappy", "protozoa", "garden"];
pub(crate) const COMMITTED: &str = "tools/cli/assets";
const BUNDLE: &str = "target/web/bundle";
/// A target folder of its own, since the toolchain may not be the one that builds the rest.
pub(crate) const WASM_BUILD: &str = "target/web/build";
/// Has a folder for each engine, with these files among others.
const ENGINES: &str = "target/web/wasm";
const UNSHRUNK: &str = "engine_bg.wasm";
const PACKED: &str = "engine.deflate";
const SHRUNK_FROM: &str = "shrunk-from";

/// The types of what the bundler imports as text. It is written here because `www` has no
/// TypeScript, and JSDoc cannot declare a module.
const TEXT_IMPORTS: [&str; 3] = ["css", "html", "deflate"];

/// Gives the folder of a fresh bundle.
pub(crate) fn build(node: &Node) -> Result<PathBuf> {
    let bundle = root().join(BUNDLE);
    // Cargo cannot tell that nothing has changed, since every engine is built to the same file.
    stamp::refresh(&bundle, || {
        for game in GAMES {
            heading(&format!("Building {game} for the web"));
            shrink(&compile(game, game)?, node)?;
            shrink(&compile(&format!("{game},arcade"), &format!("{game}-arcade"))?, node)?;
        }
        assemble(node)
    })?;
    Ok(bundle)
}

/// Like [`build`], but for one game, whose larger engine stands in for both and is not shrunk.
/// The other games must have been built before.
pub(crate) fn draft(game: &str, node: &Node) -> Result<()> {
    ensure!(GAMES.contains(&game), "there is no game called {game:?}: choose from {GAMES:?}");
    for folder in [game, &format!("{game}-arcade")] {
        let out = compile(&format!("{game},arcade"), folder)?;
        let packed = compress_to_vec(&fs::read(out.join(UNSHRUNK))?, 3);
        fs::write(out.join(PACKED), packed)?;
        fs::write(out.join(SHRUNK_FROM), "")?;
    }
    assemble(node)
}

fn assemble(node: &Node) -> Result<()> {
    let (wasm, bundle) = (root().join(ENGINES), root().join(BUNDLE));
    let declare = |extension| {
        format!("declare module \"*.{extension}\" {{ const text: string; export default text; }}\n")
    };
    fs::write(wasm.join("text.d.ts"), TEXT_IMPORTS.map(declare).concat())?;

    empty(&bundle)?;
    node.command("node", "build.js").arg(&bundle).args(GAMES).run()
}

/// Replaces the committed bundle.
pub(crate) fn install(bundle: &Path) -> Result<()> {
    empty(Path::new(COMMITTED))?;
    for entry in fs::read_dir(bundle)? {
        let entry = entry?;
        let to = Path::new(COMMITTED).join(entry.file_name());
        eprintln!("{} ({} bytes)", to.display(), fs::copy(entry.path(), &to)?);
    }
    Ok(())
}

/// Builds an engine and its bindings, and gives their folder.
fn compile(features: &str, name: &str) -> Result<PathBuf> {
    let (target, out) = (root().join(WASM_BUILD), root().join(ENGINES).join(name));
    // The registry's folder only exists once something has been fetched into it.
    wasm_cargo("fetch --locked --quiet --target")?.arg(WASM_TARGET).run()?;
    wasm_cargo("build --locked --package tickreel-web --profile wasm --no-default-features")?
        .args(["--features", features, "--target", WASM_TARGET, "--target-dir"])
        .arg(&target)
        .env("CARGO_ENCODED_RUSTFLAGS", remapping_flags("--remap-path-prefix")?.join("\x1f"))
        .run()?;

    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join("wasm/tickreel_web.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(&out)?;
    // `www/build.js` adds this function.
    let types = fs::read_to_string(out.join("engine.d.ts"))?;
    let added = "export function bindings(): typeof import(\"./engine.js\");\n";
    fs::write(out.join("engine.d.ts"), types + added)?;
    Ok(out)
}

/// This is most of a build's time, so it is not done again for the same module and tools.
fn shrink(out: &Path, node: &Node) -> Result<()> {
    const OPTIMISE: &str = "node_modules/binaryen/bin/wasm-opt -Oz --strip-debug --strip-producers";
    let (unshrunk, shrunk) = (out.join(UNSHRUNK), out.join("shrunk.wasm"));
    let sources = [fs::read(&unshrunk)?, OPTIMISE.into(), fs::read("www/package-lock.json")?];
    if fs::read(out.join(SHRUNK_FROM)).is_ok_and(|before| before == sources.concat()) {
        return Ok(());
    }
    fs::write(out.join(SHRUNK_FROM), "")?;
    node.command("node", OPTIMISE).arg(&unshrunk).arg("--output").arg(&shrunk).run()?;

    // Base64 spoils a host's gzip, so the wasm is compressed before it is encoded.
    let packed = File::create(out.join(PACKED))?;
    zopfli::compress(Options::default(), Format::Deflate, File::open(&shrunk)?, packed)?;
    Ok(fs::write(out.join(SHRUNK_FROM), sources.concat())?)
}

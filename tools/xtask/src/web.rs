//! Builds the web bundle: each game's wasm, its bindings, and the scripts around them.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

use crate::{
    shell::{Run, heading, root},
    stamp,
    toolbox::{Node, WASM_TARGET, wasm_cargo},
};

/// Each is a feature of the `web` crate and a folder in `www/src/games`.
const GAMES: [&str; 1] = ["deathmatch"];
pub(crate) const COMMITTED: &str = "tools/cli/assets";
/// A target folder of its own, since the toolchain may not be the one that builds the rest.
pub(crate) const WASM_BUILD: &str = "target/web/build";

/// The types of what the bundler imports as text. It is written here because `www` has no
/// TypeScript, and JSDoc cannot declare a module.
const TEXT_IMPORTS: [&str; 3] = ["css", "html", "deflate"];

/// Builds a fresh bundle, and gives its folder.
pub(crate) fn build(node: &Node) -> Result<PathBuf> {
    let (wasm, bundle) = (root().join("target/web/wasm"), root().join("target/web/bundle"));
    for game in GAMES {
        heading(&format!("Building {game} for the web"));
        build_wasm(game, &wasm.join(game), node)?;
        build_wasm(&format!("{game},arcade"), &wasm.join(format!("{game}-arcade")), node)?;
    }
    let declare = |extension| {
        format!("declare module \"*.{extension}\" {{ const text: string; export default text; }}\n")
    };
    fs::write(wasm.join("text.d.ts"), TEXT_IMPORTS.map(declare).concat())?;

    empty(&bundle)?;
    node.command("node", "build.js").arg(&bundle).args(GAMES).run()?;
    stamp::write(&bundle)?;
    Ok(bundle)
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

fn build_wasm(features: &str, out: &Path, node: &Node) -> Result<()> {
    let target = root().join(WASM_BUILD);
    wasm_cargo("build --locked --package tickreel-web --profile wasm --no-default-features")?
        .args(["--features", features, "--target", WASM_TARGET, "--target-dir"])
        .arg(&target)
        .env("CARGO_ENCODED_RUSTFLAGS", path_remappings()?.join("\x1f"))
        .run()?;

    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join("wasm/tickreel_web.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out)?;
    // `www/build.js` adds this function.
    let types = fs::read_to_string(out.join("engine.d.ts"))?;
    let added = "export function bindings(): typeof import(\"./engine.js\");\n";
    fs::write(out.join("engine.d.ts"), types + added)?;

    let wasm = out.join("engine_bg.wasm");
    let optimise = "node_modules/binaryen/bin/wasm-opt -Oz --strip-debug --strip-producers";
    node.command("node", optimise).arg(&wasm).arg("--output").arg(&wasm).run()?;

    // Base64 spoils a host's gzip, so the wasm is compressed before it is encoded.
    let packed = File::create(out.join("engine.deflate"))?;
    Ok(zopfli::compress(Options::default(), Format::Deflate, File::open(&wasm)?, packed)?)
}

/// Flags that keep this machine's folders, and the registry's name, out of panic messages.
fn path_remappings() -> Result<Vec<String>> {
    // The registry's folder only exists once something has been fetched into it.
    wasm_cargo("fetch --locked --quiet --target")?.arg(WASM_TARGET).run()?;
    let home = env::home_dir().context("cannot find the home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let mut mappings = vec![(home, "~"), (root(), ".")];
    for registry in fs::read_dir(cargo_home.join("registry").join("src")).into_iter().flatten() {
        mappings.push((registry?.path(), "crates"));
    }
    let flag = |(from, to): (PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    Ok(mappings.into_iter().map(flag).collect())
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

//! The licences of the libraries and the font that are built into the program.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;
use walkdir::WalkDir;

use crate::shell::{Run, cargo};

/// Each library with its licence's name, and then each text once, under all that have it.
pub(crate) fn of_program(host: &str) -> Result<String> {
    let tree = "tree --locked --package tickreel --edges normal,no-proc-macro --prefix none";
    let tree = cargo(tree).printed().context("cargo tree failed")?;
    let metadata =
        cargo("metadata --locked --format-version 1 --filter-platform").arg(host).printed();
    let metadata: Value = metadata.context("cargo metadata failed")?.parse()?;

    let mut out = String::from("Tickreel is built with these libraries.\n\n");
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_used = tree.lines().any(|line| line.split(" (").next() == Some(&name));
        if !is_used || package["source"].is_null() {
            continue;
        }
        writeln!(out, "{name}: {}", field("license"))?;
        for text in licence_texts(&Path::new(field("manifest_path")).with_file_name(""))? {
            texts.entry(text).or_default().push(name.clone());
        }
    }
    for (text, mut names) in texts {
        names.dedup();
        write!(out, "\n{}\n{}\n\n{text}\n", "=".repeat(80), names.join(", "))?;
    }
    Ok(out)
}

/// Code or fonts that a library bundles have theirs further down.
fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(folder).max_depth(4).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let starts = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];
        if entry.file_type().is_file() && starts.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}

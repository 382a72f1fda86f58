//! Under `cargo fuzz`, the fuzzer. Otherwise it writes a target's seeds, or tries some inputs.

#![cfg_attr(feature = "libfuzzer", no_main)]

use std::{env, sync::LazyLock};

use tickreel_fuzz::{TARGETS, Target};

static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TICKREEL_FUZZ").expect("TICKREEL_FUZZ names a target");
    TARGETS.iter().find(|target| target.name == name).expect("there is such a target")
});

#[cfg(feature = "libfuzzer")]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    (CHOSEN.run)(input);
});

/// A folder is given the seeds, and a file is tried.
#[cfg(not(feature = "libfuzzer"))]
fn main() -> std::io::Result<()> {
    use std::{fs, path::PathBuf};

    for path in env::args_os().skip(1).map(PathBuf::from) {
        if path.is_dir() {
            for (number, seed) in (CHOSEN.seeds)().iter().enumerate() {
                fs::write(path.join(format!("seed-{number}")), seed)?;
            }
        } else {
            let is_read = (CHOSEN.run)(&fs::read(&path)?).is_some();
            println!("{}: {}", path.display(), if is_read { "read" } else { "refused" });
        }
    }
    Ok(())
}

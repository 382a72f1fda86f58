//! Cargo would otherwise miss a file that is added to the web bundle.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}

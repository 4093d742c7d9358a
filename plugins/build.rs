//! `include_dir!` notices a changed file, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=bundles");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=server");
    println!("cargo::rerun-if-changed=tasks");
}

//! Makes cargo notice a file that is added to one of the embedded folders.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=levels");
}

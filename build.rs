//! Links the command at a fixed address on Linux. Otherwise each start patches thousands of pointers
//! in tables that it seldom uses, and a check starts it once for every game.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

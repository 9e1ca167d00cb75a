//! The commands.

use crate::{
    install::{self, WASM_TARGET},
    project::Project,
};
use anyhow::{Context, Result};

pub enum Profile {
    Debug,
    Release,
}

pub fn serve(project: &Project, options: &[&str]) -> Result<()> {
    install::build_tools(project)?;
    Ok(project.command("trunk serve").args(options).run()?)
}

pub fn dist(project: &Project, profile: Profile) -> Result<()> {
    install::build_tools(project)?;
    project.run(match profile {
        Profile::Debug => "trunk build",
        Profile::Release => "trunk build --release",
    })
}

pub fn test(project: &Project) -> Result<()> {
    install::build_tools(project)?;
    install::rust_linters(project)?;
    install::numpy(project)?;
    install::chromium(project)?;
    install::mdbook(project)?;

    let clippy = "cargo clippy --workspace --all-targets";
    project.run("cargo fmt --all --check")?;
    project.run(&format!("{clippy} -- -D warnings"))?;
    project.run(&format!("{clippy} --exclude xtask --target {WASM_TARGET} -- -D warnings"))?;
    core_needs_no_std(project)?;
    project.run("cargo test --workspace --exclude xtask")?;

    // The TypeScript checks read the bindings' types, which this build writes.
    dist(project, Profile::Release)?;
    project.run("eslint --max-warnings 0")?;
    project.run("tsc --noEmit")?;
    project.run("tsc --noEmit --project scripts")?;
    project.run("playwright test")
}

pub fn browsers(project: &Project, names: &[&str]) -> Result<()> {
    dist(project, Profile::Release)?;
    Ok(project.command("node tests/browsers/run.js").args(names).run()?)
}

pub fn bench(project: &Project, filter: Option<&str>) -> Result<()> {
    install::chromium(project)?;
    dist(project, Profile::Release)?;
    Ok(project.command("node tests/bench/run.js").args(filter).run()?)
}

/// A crate with its own panic handler compiles only if nothing beneath it links `std`, which has
/// one too. Unlike a build for a microcontroller, this proof needs no further Rust target.
fn core_needs_no_std(project: &Project) -> Result<()> {
    const PROBE: &str = "
        #![no_std]
        extern crate perceptron_core;
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }
    ";
    project.run("cargo build --package perceptron-core --target-dir target")?;
    project
        .command("rustc - --crate-type lib --emit metadata --out-dir target/no-std")
        .args(["-L", "dependency=target/debug/deps"])
        .args(["--extern", "perceptron_core=target/debug/libperceptron_core.rlib"])
        .stdin(PROBE)
        .run()
        .context("perceptron-core or one of its dependencies needs std")
}

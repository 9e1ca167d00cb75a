//! `cargo xtask`: each command first installs the tools that it lacks.

mod install;
mod project;
mod tasks;

use anyhow::{Result, bail};
use project::Project;
use std::{env, process::ExitCode};
use tasks::Profile;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [options]  Serve the site on loopback and rebuild it on change.
                   Options go to `trunk serve`, such as --port 8081 or --release.
  dist [--debug]   Build into dist/. --debug skips optimising and is much quicker.
  test             Check format and lints, then run the Rust and browser tests.
  browsers [name]  Run the main flows in Firefox and WebKitGTK, or in one of them.
  bench [filter]   Run the benchmarks whose file name contains the filter.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    let project = Project::open()?;
    match arguments {
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["serve", options @ ..] => tasks::serve(&project, options),
        ["dist"] => tasks::dist(&project, Profile::Release),
        ["dist", "--debug"] => tasks::dist(&project, Profile::Debug),
        ["test"] => tasks::test(&project),
        ["browsers", names @ ..] => tasks::browsers(&project, names),
        ["bench"] => tasks::bench(&project, None),
        ["bench", filter] => tasks::bench(&project, Some(filter)),
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

//! The checkout, and the programs that can be run in it.

use anyhow::{Context, Result};
use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};
use xshell::{Cmd, Shell};

pub struct Project {
    /// Works in the checkout's root.
    pub shell: Shell,
    /// Where installed tools are kept.
    pub tools: PathBuf,
    search_path: OsString,
}

impl Project {
    pub fn open() -> Result<Self> {
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).ancestors().nth(2).context("xtask is not in crates/")?;
        let tools = root.join(".tools");

        // The project's own tools come first. Among them, conda's native wasm-opt is quicker
        // than the one from npm, which is always there.
        let conda_programs = if cfg!(windows) { "conda/Library/bin" } else { "conda/bin" };
        let own = ["bin", conda_programs, "mdbook/bin"].map(|folder| tools.join(folder));
        let own = own.into_iter().chain([root.join("node_modules/.bin")]);
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search_path = env::join_paths(own.chain(env::split_paths(&inherited)))?;

        let shell = Shell::new()?;
        shell.change_dir(root);
        shell.set_var("PATH", &search_path);
        Ok(Self { shell, tools, search_path })
    }

    /// A command from a program's name and space-separated arguments. Add paths with `arg`.
    pub fn command(&self, line: &str) -> Cmd<'_> {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        // Windows starts `npm.cmd` and its like only by their full names.
        self.shell.cmd(self.find(name).unwrap_or_else(|| name.into())).args(words)
    }

    /// Shows a command line and runs it.
    pub fn run(&self, line: &str) -> Result<()> {
        Ok(self.command(line).run()?)
    }

    /// What a command prints, or `None` if it is missing or fails.
    pub fn output(&self, line: &str) -> Option<String> {
        self.command(line).ignore_stderr().read().ok()
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(&self.search_path), self.shell.current_dir()).ok()
    }
}

//! Installs what is missing. Each function does nothing when its tool is already there.

use crate::project::Project;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::Cmd;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const SPLITTER_VERSION: &str = "0.2.4";
const MDBOOK_VERSION: &str = "0.5.2";

/// Everything that Trunk needs to build the site.
pub fn build_tools(project: &Project) -> Result<()> {
    wasm_target(project)?;
    npm_packages(project)?;
    trunk(project)?;
    splitter(project)?;
    wasm_bindgen(project)
}

fn wasm_target(project: &Project) -> Result<()> {
    let libraries =
        project.command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if Path::new(&libraries).exists() {
        return Ok(());
    }
    install("Rust's WebAssembly target", project.command("rustup target add").arg(WASM_TARGET))
}

pub fn rust_linters(project: &Project) -> Result<()> {
    for (component, subcommand) in [("rustfmt", "fmt"), ("clippy", "clippy")] {
        if project.output(&format!("cargo {subcommand} --version")).is_none() {
            install(component, project.command("rustup component add").arg(component))?;
        }
    }
    Ok(())
}

/// The browser tests decide which Chromium counts, so that they also run without xtask.
pub fn chromium(project: &Project) -> Result<()> {
    npm_packages(project)?;
    let lookup = "import('./tests/support/chromium.js').then(m => console.log(m.findChromium()))";
    if !project.command("node --eval").arg(lookup).read()?.is_empty() {
        return Ok(());
    }

    let release = project.shell.read_file("/etc/os-release").unwrap_or_default();
    let on_debian = release.lines().any(|line| line == "ID=debian");
    if on_debian && project.output("id -u").as_deref() == Some("0") {
        install("Debian's package lists", project.command("apt-get update"))?;
        let apt = project.command("apt-get install --yes chromium fonts-noto-cjk");
        return install("Chromium and Chinese fonts", apt.env("DEBIAN_FRONTEND", "noninteractive"));
    }

    eprintln!("Installing Playwright's Chromium");
    let download = project.command("playwright install --no-shell chromium");
    download.env("PLAYWRIGHT_BROWSERS_PATH", project.tools.join("playwright")).run().context(
        if on_debian {
            "could not install Chromium. Run:\n\n    sudo apt-get install chromium fonts-noto-cjk\n\nCause"
        } else {
            "could not install Chromium. With Chrome or Chromium at <path>, run:\n\n    CHROMIUM=<path> cargo xtask test\n\nCause"
        },
    )
}

/// The tests run the exported scripts under it. `tests/support/python.js` looks in the same place.
pub fn numpy(project: &Project) -> Result<()> {
    let home = project.tools.join("python");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let import = project.shell.cmd(&python).args(["-c", "import numpy"]);
    if import.quiet().ignore_stderr().run().is_ok() {
        return Ok(());
    }
    let system = ["python3", "python"]
        .into_iter()
        .find(|name| project.output(&format!("{name} --version")).is_some())
        .context("the tests need Python 3, with its venv module: https://www.python.org")?;
    let create = project.command(system).args(["-m", "venv", "--clear"]).arg(&home);
    install("a Python environment", create)?;
    install("NumPy", project.shell.cmd(&python).args(["-m", "pip", "install", "--quiet", "numpy"]))
}

/// These include esbuild and wasm-opt.
fn npm_packages(project: &Project) -> Result<()> {
    const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";
    let lock = project.shell.read_file("package-lock.json")?;
    if project.shell.read_file(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    ensure!(project.find("npm").is_some(), "npm is missing. Install Node.js: https://nodejs.org");
    install("the npm packages", project.command("npm ci --include=dev --ignore-scripts"))?;
    Ok(project.shell.write_file(INSTALLED_LOCK, lock)?)
}

fn trunk(project: &Project) -> Result<()> {
    if has_version(project, "trunk", TRUNK_VERSION) {
        return Ok(());
    }
    if conda_install(project, "conda", &[&format!("trunk={TRUNK_VERSION}"), "binaryen"]) {
        return Ok(());
    }
    cargo_install(project, "trunk", TRUNK_VERSION, "--bin trunk")
}

/// A browser test embeds the element in a real book.
pub fn mdbook(project: &Project) -> Result<()> {
    if has_version(project, "mdbook", &format!("v{MDBOOK_VERSION}"))
        || conda_install(project, "mdbook", &[&format!("mdbook={MDBOOK_VERSION}")])
    {
        return Ok(());
    }
    cargo_install(project, "mdbook", MDBOOK_VERSION, "--bin mdbook")
}

/// Installs ready-made programs into a folder of the tools, and tells whether that worked.
fn conda_install(project: &Project, folder: &str, packages: &[&str]) -> bool {
    let create = project
        .command("micromamba create --yes --quiet --override-channels --channel conda-forge")
        .arg("--prefix")
        .arg(project.tools.join(folder))
        .args(packages);
    project.find("micromamba").is_some()
        && install(&format!("{} from conda-forge", packages.join(" and ")), create).is_ok()
}

/// The program must have the very version of the library in Cargo.lock.
fn wasm_bindgen(project: &Project) -> Result<()> {
    let package = project.command("cargo pkgid wasm-bindgen").read()?;
    let (_, version) = package.rsplit_once('@').context("wasm-bindgen has no locked version")?;
    if has_version(project, "wasm-bindgen", version) {
        return Ok(());
    }
    cargo_install(project, "wasm-bindgen-cli", version, "--bin wasm-bindgen")
}

/// Its program does not tell its version, but Cargo does.
fn splitter(project: &Project) -> Result<()> {
    const PACKAGE: &str = "wasm_split_cli_support";
    let installed = project.command("cargo install --list --root").arg(&project.tools).read()?;
    if installed.contains(&format!("{PACKAGE} v{SPLITTER_VERSION}:")) {
        return Ok(());
    }
    cargo_install(project, PACKAGE, SPLITTER_VERSION, "--features build-binary")
}

fn has_version(project: &Project, program: &str, version: &str) -> bool {
    let output = project.output(&format!("{program} --version")).unwrap_or_default();
    output.split_whitespace().any(|word| word == version)
}

fn cargo_install(project: &Project, package: &str, version: &str, options: &str) -> Result<()> {
    let build = project
        .command(&format!("cargo install --locked --debug {package}@{version} {options}"))
        .arg("--root")
        .arg(&project.tools)
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    install(&format!("{package} {version} from source, which takes a few minutes"), build)
}

fn install(what: &str, command: Cmd) -> Result<()> {
    eprintln!("Installing {what}");
    command.run().with_context(|| format!("installing failed. Run:\n\n    {command}\n\nCause"))
}

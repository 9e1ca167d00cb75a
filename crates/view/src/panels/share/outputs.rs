//! What the dialog gives: a link, snippets and files.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::message;

use super::{Choices, choices::typing, choose, open_file, qr};
use crate::{
    Download, Workbench,
    share::{Share, link, raw, snippets},
    ui::{Event, Ui},
};

/// Some mail and chat programs cut a longer link.
const SAFE_LINK: usize = 2000;
const SCRIPT: &str = "perceptron-lab.js";

/// Each is the text, or the message that says why there is none.
pub struct Made {
    link: Result<String, &'static str>,
    script: Result<String, &'static str>,
    pub code: Result<Markup, &'static str>,
}

impl Made {
    fn nothing(why: &'static str) -> Self {
        Self { link: Err(why), script: Err(why), code: Err(why) }
    }
}

/// The site's address as it is known or typed, without its fragment. `None` if it is no address.
fn site_address(ui: &Ui, choices: &Choices) -> Option<String> {
    let typed = choices.site.as_ref().unwrap_or(&ui.bench.sharing.site);
    let address = typed.split('#').next()?.trim().replace(' ', "%20");
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", &address));
    let scheme = scheme.to_ascii_lowercase();
    let is_address =
        scheme == "file" || rest.starts_with(|c: char| c.is_alphanumeric() || c == '[');
    (["https", "http", "file"].contains(&&*scheme) && is_address)
        .then(|| format!("{scheme}://{rest}"))
}

fn is_on_this_computer(address: &str) -> bool {
    let rest = address.split_once("://").map_or("", |(_, rest)| rest);
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    address.starts_with("file:")
        || host == "localhost"
        || ["127.", "[::1]"].iter().any(|loopback| rest.starts_with(loopback))
}

/// Where the host says that the script is, or else beside the site.
fn script_address(ui: &Ui, choices: &Choices) -> String {
    let known = &ui.bench.sharing.script;
    if choices.site.is_none() && known.starts_with("http") {
        return known.clone();
    }
    let Some(site) = site_address(ui, choices).filter(|site| site.starts_with("http")) else {
        return SCRIPT.into();
    };
    let site = site.split('?').next().unwrap_or_default();
    match site.rsplit_once('/') {
        Some((folder, last)) if last.is_empty() || last.contains(".htm") => {
            format!("{folder}/{SCRIPT}")
        }
        _ => format!("{site}/{SCRIPT}"),
    }
}

pub fn made(ui: &Ui, choices: &Choices) -> Rc<Made> {
    let bench = ui.bench;
    let (site, source) = (site_address(ui, choices), script_address(ui, choices));
    let unstarted = ui.t("share-unstarted");
    let (content, look) = (choices.content.clone(), choices.look(bench));
    let key = (look.to_json(), site.clone(), source.clone());
    let later = bench.cache.later("share", key, async move |pace| {
        if content.experiment().is_some_and(|json| json.len() > link::MOST_BYTES) {
            return Made::nothing("share-too-large");
        }
        let share = look.with_content(&content);
        let Some(packed) = link::pack(&share.to_json(), pace).await else {
            return Made::nothing("share-too-large");
        };
        let link = site.map(|site| format!("{site}#share={packed}")).ok_or("share-no-address");
        let code = link.clone().and_then(|link| match link.starts_with("file:") {
            true => Err("share-no-code-for-file"),
            false => qr::picture(&link).ok_or("share-no-code"),
        });
        Made { link, code, script: Ok(snippets::script(&source, &share.names(), &unstarted)) }
    });
    later.ready().unwrap_or_else(|| Rc::new(Made::nothing("share-packing")))
}

/// Text with a button that copies it. Where the clipboard is denied, the button selects it.
fn copyable(ui: &Ui, choices: &Choices, id: &'static str, text: &Result<String, &str>) -> Markup {
    let told = ui.on(move |bench, event| {
        let copied = matches!(event, Event::Input(outcome) if outcome == "copied");
        choose(bench, |choices| choices.copied = Some((id, copied)));
    });
    let status = choices.copied.filter(|(field, _)| *field == id);
    html! {
        div.output {
            div.line {
                label for=(id) { (ui.t(id)) }
                span.note role="status" {
                    @if let Some((_, copied)) = status {
                        (ui.t(if copied { "share-copied" } else { "share-selected" }))
                    }
                }
                button.primary[id == "share-link"] type="button" aria-label=(ui.t(&format!("{id}-copy")))
                    disabled[text.is_err()] data-copy=(id) data-copied=(told) { (ui.t("share-copy")) }
            }
            textarea id=(id) readonly rows="2" spellcheck="false"
                placeholder=[text.as_ref().err().map(|why| ui.t(why))] { (text.as_deref().unwrap_or_default()) }
        }
    }
}

/// Says where the link points, if that is not plainly the site that is open.
fn address(ui: &Ui, choices: &Choices, made: &Made) -> Markup {
    let warning = match site_address(ui, choices) {
        None => Some("share-address-needed"),
        Some(site) if is_on_this_computer(&site) => Some("share-address-local"),
        Some(_) if !ui.bench.host.site && choices.site.is_none() => Some("share-address-guessed"),
        Some(_) => None,
    };
    let length = made.link.as_ref().map_or(0, String::len);
    html! {
        div.line.address {
            label for="share-site" { (ui.t("share-address")) }
            input #share-site type="text" inputmode="url" autocomplete="off" autocapitalize="off"
                spellcheck="false" placeholder="https://…" aria-describedby="share-warning"
                value=(choices.site.as_ref().unwrap_or(&ui.bench.sharing.site))
                data-input=(typing(ui, |choices, text| choices.site = Some(text)));
            @if let Ok(link) = &made.link {
                a href=(link) target="_blank" rel="noopener" { (ui.t("share-try")) }
            }
        }
        p.warning #share-warning {
            @if let Some(warning) = warning { (ui.t(warning)) (ui.gap()) }
            @if length > SAFE_LINK { (ui.say(&message!("share-long-link", count = length))) }
        }
    }
}

/// The choices, and a file name from the title. Browsers replace what a file system forbids.
fn chosen(bench: &Workbench, extension: &str) -> Option<(Share, String)> {
    let choices = bench.sharing.choices.as_ref()?;
    let mut share = choices.look(bench).with_content(&choices.content);
    share.experiment = share.experiment.or_else(|| raw(bench.experiment().to_json()));
    let title: String =
        bench.handout_title().as_ref().unwrap_or(&share.heading).chars().take(60).collect();
    let name = format!("{}.{extension}", if title.is_empty() { "experiment" } else { &title });
    Some((share, name))
}

fn save_file(bench: &mut Workbench) {
    let Some((share, name)) = chosen(bench, "json") else { return };
    let bytes = share.to_json().into_bytes();
    bench.downloads.push(Download { name, media_type: "application/json", bytes });
}

fn save_page(bench: &mut Workbench) {
    let Some((share, name)) = chosen(bench, "html") else { return };
    bench.order_page(share.names(), |bench, page| match page {
        Ok(page) => {
            bench.downloads.push(Download { name, media_type: "text/html", bytes: page.into() });
        }
        Err(why) => bench.say_unchanged(why),
    });
}

fn files(ui: &Ui) -> Markup {
    html! {
        div.files {
            div.line {
                button.primary type="button" data-click=(ui.click(save_page)) { (ui.t("share-save-page")) }
                (ui.button(ui.t("share-save-file"), save_file))
                label.button {
                    (ui.t("share-open-file"))
                    input.unseen type="file" accept=".json,application/json" data-file=(ui.on(open_file));
                }
                span.note { (ui.t("share-files-note")) }
            }
            p.field-error role="alert" {
                @for part in ui.bench.notice.iter().skip(1) { (ui.say(part)) }
            }
        }
    }
}

pub fn all(ui: &Ui, choices: &Choices, made: &Made) -> Markup {
    let heading = choices.look(ui.bench).heading;
    let title = if heading.is_empty() { ui.t("title") } else { heading };
    let iframe = made.link.clone().and_then(|link| match link.starts_with("file:") {
        true => Err("share-no-address"),
        false => Ok(snippets::iframe(&link, &title)),
    });
    let script_is_known = choices.site.is_none() && ui.bench.sharing.script.starts_with("http");
    html! {
        div.outputs {
            div.texts {
                (copyable(ui, choices, "share-link", &made.link))
                (address(ui, choices, made))
                div.snippets {
                    (copyable(ui, choices, "share-iframe", &iframe))
                    div {
                        (copyable(ui, choices, "share-script", &made.script))
                        @if !script_is_known { p.note { (ui.t("share-script-note")) } }
                    }
                }
                (files(ui))
            }
            (qr::small(ui, made))
        }
    }
}

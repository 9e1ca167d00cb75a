//! The dialog that turns a table of the user's own into samples.

mod notes;
mod outcome;
mod preview;
mod source;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{
    Message,
    table::{self, Choice, Options, Table},
};

use crate::{
    Workbench,
    bench::Local,
    from_part,
    ui::{Event, Ui},
};
pub use notes::{notes, standardising};

#[derive(Clone)]
struct Source {
    /// Tells it from the sources before it.
    number: u64,
    /// Empty for pasted cells.
    name: String,
    bytes: Rc<[u8]>,
}

/// What the user has brought and chosen. `None` stands for what the table suggests.
#[derive(Clone, Default)]
struct Import {
    source: Option<Source>,
    typed: String,
    options: Options,
    choice: Option<Choice>,
    standardise: Option<bool>,
    drop_bad_rows: bool,
    keep_network: bool,
    /// Which stretch of a wide table's columns is shown.
    page: usize,
}

impl Local for Import {
    const NAME: &'static str = "import";
}

fn update(bench: &mut Workbench, change: impl FnOnce(&mut Import)) {
    bench.update_local(change);
}

/// Starts afresh, since what was said of one table need not hold for the next.
fn bring(bench: &mut Workbench, name: String, bytes: Rc<[u8]>, typed: String) {
    update(bench, |import| {
        let number = import.source.as_ref().map_or(0, |source| source.number + 1);
        let is_cleared = name.is_empty() && bytes.is_empty();
        let source = (!is_cleared).then_some(Source { number, name, bytes });
        *import = Import { source, typed, keep_network: import.keep_network, ..Import::default() };
    });
}

/// Reads the table again in another way, which may give it other columns and other faults.
fn reread(bench: &mut Workbench, change: impl FnOnce(&mut Options)) {
    update(bench, |import| {
        change(&mut import.options);
        (import.choice, import.drop_bad_rows, import.page) = (None, false, 0);
    });
}

/// A table, with the choice of columns that it suggests.
type Reading = Result<(Rc<Table>, Choice), Message>;

fn reading(ui: &Ui, source: &Source, options: &Options) -> Option<Rc<Reading>> {
    let (bytes, own_options, decode) =
        (source.bytes.clone(), options.clone(), ui.bench.host.decode);
    let later = ui.bench.cache.later("import-table", (source.number, options), async move |pace| {
        let table = table::read(&bytes, &own_options, decode, pace).await?;
        let choice = table.suggest();
        Ok((Rc::new(table), choice))
    });
    later.ready()
}

pub fn button(ui: &Ui) -> Markup {
    html! {
        @if !ui.is_locked("data") && !ui.is_locked("network") {
            button type="button" aria-haspopup="dialog" title=(ui.t("import-title"))
                data-click=(ui.click(|bench| bench.dialog = Some("import"))) {
                (ui.t("import-button"))
            }
        }
    }
}

fn contents(ui: &Ui, import: &Import, source: &Source) -> Markup {
    let reading = reading(ui, source, &import.options);
    let table = reading.as_deref().and_then(|reading| Some(&*reading.as_ref().ok()?.0));
    html! {
        (source::summary(ui, import, source, table))
        @match reading.as_deref() {
            None => p.hint role="status" { (ui.t("import-reading")) },
            Some(Err(refusal)) => (source::refusal(ui, import, refusal)),
            Some(Ok((table, suggested))) => {
                @let choice = import.choice.as_ref().unwrap_or(suggested);
                (preview::table(ui, import, table, choice))
                (outcome::outcome(ui, import, source, table, choice))
            }
        }
    }
}

/// Takes a file that was dropped anywhere: an experiment opens, and a table is shown for import.
pub fn receive(bench: &mut Workbench, event: Event) {
    match from_part!(tools, open as fn(&mut Workbench, Event)) {
        Some(open) => open(bench, event),
        // The host waits for the parts first, so the dialog will say that they did not load.
        None => bench.dialog = Some("import"),
    }
}

fn open(bench: &mut Workbench, event: Event) {
    let Event::File { name, bytes } = event else { return };
    let is_locked = bench.is_locked("data") || bench.is_locked("network");
    if name.to_ascii_lowercase().ends_with(".json") || is_locked {
        bench.dialog.take_if(|dialog| *dialog != "share");
        bench.open_file(&bytes);
    } else {
        bench.dialog = Some("import");
        bring(bench, name, bytes, String::new());
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let import = &*ui.bench.local::<Import>();
    html! {
        div.sections #import data-file=(ui.on(receive)) {
            (source::inlet(ui, import))
            @if let Some(source) = &import.source { (contents(ui, import, source)) }
        }
    }
}

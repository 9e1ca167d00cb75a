//! What a panel draws with: the state to show, translations, and a place to leave its handlers.

mod controls;
mod icons;
mod names;
mod pager;
mod scroller;
mod selection;

use std::{cell::RefCell, rc::Rc};

use maud::{Markup, html};
use perceptron_lab::{Checked, Experiment, Message, Value};

use crate::{
    Workbench,
    bench::Frame,
    plot::Plot,
    text::{Formula, Shown, Symbols, prose},
};
pub use controls::spelling;
pub use icons::{Icon, class_mark};
pub use names::{column_heading, named_class};
pub use pager::Pages;
pub use selection::Selection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The pointer left the plot, or the browser took it over to scroll.
    Cancel,
}

/// A pointer over a plot.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub phase: Phase,
    /// In the plot's own coordinates.
    pub at: [f64; 2],
    /// The size of a CSS pixel in those coordinates.
    pub pixel: [f64; 2],
    /// A finger may have come down only to scroll.
    pub finger: bool,
}

impl Pointer {
    /// How near, in pixels, it must be to a dot to point at it or take hold of it.
    pub const REACH: f64 = 13.0;

    /// The distance to a point, in pixels.
    pub fn distance(&self, point: [f64; 2]) -> f64 {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.at[axis]) / self.pixel[axis]);
        (x * x + y * y).sqrt()
    }
}

/// What happened to an element. The `data-` attribute that holds a handler says which it gets.
#[derive(Clone, Debug)]
pub enum Event {
    /// `data-click`
    Click,
    /// `data-input`: the control's new value.
    Input(String),
    /// `data-input`: the control lost the focus, or a slider was let go.
    Leave,
    /// `data-key`: a key that is listed in `data-keys`, such as `ArrowLeft` or `Mod+Z`.
    Key(String),
    /// `data-pointer`
    Pointer(Pointer),
    /// `data-scroll`: how far down, from 0 to 1.
    Scroll(f64),
    /// `data-file`: a file was chosen in this input, or dropped on this element.
    File { name: String, bytes: Rc<[u8]> },
}

/// Something that several panels show, and that lights up in all of them together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Sample(usize),
    /// By its place in the flat list.
    Weight(usize),
    Unit {
        layer: usize,
        unit: usize,
    },
    /// A part of a lesson's own picture.
    Part(&'static str),
}

type Handler = Rc<dyn Fn(&mut Workbench, Event)>;

/// One rendering of the workbench. The markup refers to plots, handlers and links by index.
#[derive(Default)]
pub struct Page {
    pub html: String,
    pub plots: Vec<Plot>,
    /// The title of the panel that was finished last.
    pub(crate) last_title: Option<String>,
    handlers: Vec<Handler>,
    links: Vec<Link>,
}

impl Page {
    pub fn handle(&self, bench: &mut Workbench, handler: usize, event: Event) {
        if let Some(handler) = self.handlers.get(handler) {
            handler(bench, event);
        }
    }

    /// Tells the workbench which `data-link` is pointed at, and whether that is news.
    pub fn point_at(&self, bench: &mut Workbench, link: Option<usize>) -> bool {
        let link = link.and_then(|link| self.links.get(link)).copied();
        std::mem::replace(&mut bench.hover, link) != link
    }
}

pub struct Ui<'a> {
    pub bench: &'a Workbench,
    pub checked: &'a Rc<Checked>,
    pub experiment: &'a Experiment,
    pub frame: &'a Frame,
    pub symbols: Symbols<'a>,
    /// While the Export dialog is open: the name and title of each panel so far that has a picture.
    pub pictured: RefCell<Vec<(String, String)>>,
    page: RefCell<Page>,
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

impl<'a> Ui<'a> {
    pub fn render(bench: &'a Workbench, markup: impl FnOnce(&Self) -> Markup) -> Page {
        let checked = bench.checked();
        let ui = Self {
            bench,
            checked,
            experiment: &checked.experiment,
            frame: &bench.frame,
            symbols: Symbols { checked, notation: bench.session.notation },
            pictured: RefCell::default(),
            page: RefCell::default(),
        };
        let html = markup(&ui).into_string();
        Page { html, ..ui.page.take() }
    }

    /// Markup of another moment of the run, which takes no events.
    pub fn at(&self, frame: &Frame, markup: impl FnOnce(&Ui) -> Markup) -> Markup {
        markup(&Ui { frame, pictured: RefCell::default(), page: RefCell::default(), ..*self })
    }

    /// A cache key that changes whenever the weights in [`Self::frame`] may have.
    pub fn moment(&self) -> (u64, u64, bool) {
        (self.bench.revision(), self.frame.position, self.frame.started)
    }

    /// A translated text.
    pub fn t(&self, id: &str) -> String {
        self.bench.host.language.text(id)
    }

    /// A translated message as plain text. Use this for any that holds the user's words.
    pub fn say(&self, message: &Message) -> String {
        self.bench.host.language.say(message)
    }

    /// What stands between two sentences.
    pub fn gap(&self) -> String {
        self.bench.host.language.gap()
    }

    /// A translated message with its notation typeset.
    pub fn prose(&self, message: &Message) -> Markup {
        prose(&self.say(message))
    }

    pub fn num(&self, value: &Value) -> Shown {
        self.bench.digits.show(value)
    }

    pub fn formula(&self) -> Formula {
        Formula::new(self.bench.digits)
    }

    pub fn is_locked(&self, part: &str) -> bool {
        self.bench.is_locked(part)
    }

    /// The value for one of the `data-` attributes that [`Event`] names.
    pub fn on(&self, handler: impl Fn(&mut Workbench, Event) + 'static) -> usize {
        self.register(Rc::new(handler))
    }

    fn register(&self, handler: Handler) -> usize {
        push(&mut self.page.borrow_mut().handlers, handler)
    }

    /// The value for an element's `data-click`.
    pub fn click(&self, action: impl Fn(&mut Workbench) + 'static) -> usize {
        self.on(move |bench, _| action(bench))
    }

    /// The value for an element's `data-link`. Give it the class `lit` while [`Self::is_lit`].
    pub fn link(&self, link: Link) -> usize {
        push(&mut self.page.borrow_mut().links, link)
    }

    pub fn is_lit(&self, link: Link) -> bool {
        self.bench.hover == Some(link)
    }

    pub fn linked(&self, link: Link, content: impl maud::Render) -> Markup {
        html! { span.term.lit[self.is_lit(link)] data-link=(self.link(link)) { (content) } }
    }

    /// The value for a canvas's `data-plot`.
    pub fn plot(&self, plot: Plot) -> usize {
        push(&mut self.page.borrow_mut().plots, plot)
    }

    /// A panel, with its heading and the tools beside that.
    pub fn panel(&self, name: &str, title: &str, tools: Markup, body: Markup) -> Markup {
        self.page.borrow_mut().last_title = Some(title.into());
        if self.bench.dialog == Some("export") && crate::panels::export::has_picture(&body) {
            self.pictured.borrow_mut().push((name.into(), title.into()));
        }
        html! {
            section.panel.(name) id=(format!("panel-{name}")) aria-label=(title) {
                header { h2 { (title) } div.tools { (tools) } }
                (body)
            }
        }
    }
}

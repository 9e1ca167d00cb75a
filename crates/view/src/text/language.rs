//! Translations: every Fluent file in `www/locales/<tag>/`.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use perceptron_lab::{Message, Problem, message};

use super::grouped;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/locales");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

thread_local! {
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; Language::ALL.len()] = Default::default();
}

/// Arguments named `text` are the user's own words, and stay as they are.
fn argument<'a>(name: &str, value: &'a str) -> FluentValue<'a> {
    match value.parse::<u64>() {
        _ if name == "text" => value.into(),
        // As a number, so that English can choose the singular.
        Ok(1) => 1.into(),
        Ok(count) => grouped(count).into(),
        Err(_) if value.starts_with('-') => value.replace('-', "−").into(),
        Err(_) => value.into(),
    }
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The nearest language to a BCP 47 tag.
    pub fn nearest(tag: &str) -> Self {
        let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        Self::ALL
            .into_iter()
            .find(|language| primary(language.tag()) == primary(tag))
            .unwrap_or_default()
    }

    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.tag()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    /// `None` if there is no such message.
    pub fn find(self, id: &str, args: &[(&str, String)]) -> Option<String> {
        BUNDLES.with(|bundles| {
            let bundle = bundles[self as usize].get_or_init(|| self.bundle());
            let pattern = bundle.get_message(id)?.value()?;
            let args: FluentArgs =
                args.iter().map(|(name, value)| (*name, argument(name, value))).collect();
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            Some(text)
        })
    }

    fn format(self, id: &str, args: &[(&str, String)]) -> String {
        let text = self.find(id, args);
        debug_assert!(text.is_some(), "{} lacks {id}", self.tag());
        text.unwrap_or_else(|| id.into())
    }

    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// What stands between two sentences.
    pub fn gap(self) -> String {
        self.text("sentence-gap")
    }

    pub fn say(self, message: &Message) -> String {
        self.format(message.id, &message.args)
    }

    /// The place and the cause, in one sentence.
    pub fn explain(self, problem: &Problem) -> String {
        let cause = self.say(&problem.message);
        match &*problem.path {
            "" => cause,
            path => self.say(&message!("problem-at", text = path, cause = cause)),
        }
    }
}

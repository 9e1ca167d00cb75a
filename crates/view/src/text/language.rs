//! Translations: every Fluent file in `www/locales/<tag>/`.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use perceptron_lab::{Message, Problem, message};

use super::grouped;
use crate::from_part;

/// The files that the workbench itself needs. They come with the first screen.
macro_rules! first_files {
    ($tag:literal) => {
        first_files!($tag: "workbench" "course" "outcomes" "changes" "problems" "share" "space")
    };
    ($tag:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../../../www/locales/", $tag, "/", $name, ".ftl"))),*]
    };
}

type Folder = fn() -> Dir<'static>;
type Bundle = FluentBundle<FluentResource>;

/// Takes each language's variant, tag, own name, part and folder. The first is the default.
macro_rules! languages {
    ($($variant:ident: $tag:tt, $name:literal, $part:ident, $folder:tt;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Language {
            #[default]
            $($variant,)*
        }

        impl Language {
            pub const ALL: [Self; [$($tag),*].len()] = [$(Self::$variant),*];

            pub fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            /// What it calls itself.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            fn first_sources(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => first_files!($tag),)*
                }
            }

            /// `None` while it is on its way.
            fn folder(self) -> Option<Folder> {
                match self {
                    $(Self::$variant => {
                        fn files() -> Dir<'static> {
                            include_dir!($folder)
                        }
                        from_part!($part, files as Folder)
                    })*
                }
            }
        }
    };
}

languages! {
    English: "en", "English", english, "$CARGO_MANIFEST_DIR/../../www/locales/en";
    Chinese: "zh-CN", "中文", chinese, "$CARGO_MANIFEST_DIR/../../www/locales/zh-CN";
}

thread_local! {
    /// For each language, its first files and all of them.
    static BUNDLES: [[OnceCell<Bundle>; 2]; Language::ALL.len()] = Default::default();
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
    pub fn is_complete(self) -> bool {
        self.folder().is_some()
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
        let files = self.folder().into_iter().flat_map(|folder| folder().files());
        files.filter_map(|file| file.contents_utf8())
    }

    fn bundle(self, sources: &mut dyn Iterator<Item = &'static str>) -> Bundle {
        let mut bundle = FluentBundle::new(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    /// `None` if there is no such message, or its file is on its way.
    pub fn find(self, id: &str, args: &[(&str, String)]) -> Option<String> {
        BUNDLES.with(|bundles| {
            let [first, all] = &bundles[self as usize];
            let mut bundle =
                first.get_or_init(|| self.bundle(&mut self.first_sources().iter().copied()));
            if !bundle.has_message(id) && self.is_complete() {
                bundle = all.get_or_init(|| self.bundle(&mut self.sources()));
            }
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
        debug_assert!(text.is_some() || !self.is_complete(), "{} lacks {id}", self.tag());
        text.unwrap_or_else(|| "…".into())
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

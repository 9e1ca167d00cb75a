//! Every lesson opens, and both languages have every message.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::Student;
use fluent_syntax::{ast::Entry, parser, serializer};
use perceptron_view::{
    lesson::{COURSE, Lesson},
    text::Language,
};

/// Each message's id, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in language.sources().flat_map(|source| parser::parse(source).unwrap().body) {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let source = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let variables = source.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        let earlier = messages.insert(id.clone(), variables.map(Into::into).collect());
        assert_eq!(earlier, None, "{id} is defined twice");
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);
    for other in Language::ALL.map(messages) {
        let ids = english.keys().chain(other.keys());
        let differing: BTreeSet<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
        assert_eq!(differing, BTreeSet::new());
    }
}

#[test]
fn every_message_that_the_source_names_is_translated() {
    let english = messages(Language::English);
    let mut missing = BTreeSet::new();
    for path in glob::glob("../*/src/**/*.rs").unwrap() {
        let source = std::fs::read_to_string(path.unwrap()).unwrap();
        let code: String = source.lines().map(str::trim).filter(|l| !l.starts_with("//")).collect();
        for opening in ["message!(\"", ".t(\"", ".numbered(\""] {
            let ids = code.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
            missing.extend(ids.filter(|id| !english.contains_key(*id)).map(String::from));
        }
        let refusals = code.split("\"problem-").skip(1).filter_map(|rest| rest.split('"').next());
        missing.extend(
            refusals.map(|id| format!("problem-{id}")).filter(|id| !english.contains_key(id)),
        );
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn every_setup_of_every_listed_lesson_opens_in_every_language() {
    for id in COURSE.iter().flat_map(|part| &part.lessons) {
        for language in Language::ALL {
            let mut student = Student::new(language);
            for setup in Lesson::load(id).unwrap().setups {
                student.bench.open(Some(id), Some(&format!(r#"{{"setup":"{}"}}"#, setup.id)), None);
                student.wait_for(300);
                assert_eq!(student.bench.problem(), None, "{id}, {}", setup.id);
                let text = student.text("#bench");
                assert!(!text.contains("NaN") && !text.contains('$'), "{id}, {}: {text}", setup.id);
            }
        }
    }
}

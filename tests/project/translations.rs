//! Every message has words in both languages, with the arguments that the code gives.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use yosumi::unstable::i18n::{Lang, Message};

use crate::files_in;

type Arguments = BTreeSet<String>;

fn identifier(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

/// Each key of a language, with the arguments that its words use.
fn catalogue(language: &str) -> BTreeMap<String, Arguments> {
    let mut catalogue: BTreeMap<String, Arguments> = BTreeMap::new();
    for (path, text) in files_in(format!("assets/i18n/{language}")) {
        let errors = FluentResource::try_new(text.clone()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{} does not parse", path.display());
        let mut key = String::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = identifier(line);
                assert_eq!(catalogue.insert(key.clone(), Arguments::new()), None, "{key} twice");
            }
            for argument in line.split('$').skip(1).map(identifier) {
                catalogue.get_mut(&key).unwrap().insert(argument);
            }
        }
    }
    catalogue
}

/// Each `msg!` in the source, with the names of its arguments.
fn uses() -> Vec<(String, Arguments)> {
    let mut uses = Vec::new();
    for (_, text) in files_in("src") {
        let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for call in code.split("msg!(").skip(1).map(str::trim_start) {
            let Some(key) = call.strip_prefix('"').map(identifier) else { continue };
            // A nested `msg!` cuts its outer one short, so the rest is read from the whole text.
            let rest = &code[call.as_ptr() as usize - code.as_ptr() as usize..];
            uses.push((key, argument_names(rest)));
        }
    }
    uses
}

fn argument_names(call: &str) -> Arguments {
    let (mut depth, mut in_string, mut names) = (0, false, Arguments::new());
    for (at, c) in call.char_indices() {
        match c {
            '"' if !call[..at].ends_with('\\') => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => _ = names.insert(identifier(call[at + 1..].trim_start())),
            _ => {}
        }
    }
    names
}

#[test]
fn each_language_has_exactly_the_messages_that_the_code_uses() {
    let uses = uses();
    for language in ["en", "ja"] {
        let catalogue = catalogue(language);
        let unfit = uses.iter().filter(|(key, given)| {
            catalogue.get(key).is_none_or(|needed| !needed.is_subset(given))
        });
        assert_eq!(unfit.collect::<Vec<_>>(), Vec::<&(String, Arguments)>::new(), "in {language}");
        let unused = catalogue.keys().filter(|key| uses.iter().all(|(used, _)| used != *key));
        assert_eq!(unused.collect::<Vec<_>>(), Vec::<&String>::new(), "unused in {language}");
    }
}

#[test]
fn every_file_of_words_is_built_into_the_program() {
    for lang in Lang::ALL {
        for key in catalogue(lang.code()).into_keys().map(|key| &*key.leak()) {
            assert_ne!(lang.text(&Message::new(key, Vec::new())), key);
        }
    }
}

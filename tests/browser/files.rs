//! The page's files as they are built in.

use std::{collections::BTreeSet, fs};

use serde_json::Value;
use yosumi::unstable::web::play::file;

fn sources() -> Vec<(String, String)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web/play")).unwrap();
    let files =
        folder.map(|it| it.unwrap()).map(|it| (it.file_name(), fs::read_to_string(it.path())));
    let files = files.map(|(name, text)| (name.into_string().unwrap(), text.unwrap()));
    files.filter(|(name, _)| name.ends_with(".js") || name.ends_with(".css")).collect()
}

#[test]
fn every_file_is_served_and_named_in_the_page() {
    let html = file("").unwrap().1;
    assert!(sources().len() > 20);
    for (name, text) in sources() {
        let path = format!("play/{name}");
        assert_eq!(file(&path).map(|it| it.1), Some(text.as_str()), "{name}");
        assert!(html.contains(&format!("\"{path}\"")), "{name}");
    }
    assert_eq!(file("play/../play/app.js"), None);
}

#[test]
fn the_script_has_exactly_the_words_that_it_uses() {
    let module = file("play/words.js").unwrap().1;
    let words: Value =
        serde_json::from_str(&module["export default ".len()..module.len() - 1]).unwrap();
    let mut used = BTreeSet::new();
    for (_, text) in sources() {
        let calls = text
            .match_indices("t(\"")
            .filter(|(at, _)| !text[..*at].ends_with(char::is_alphabetic));
        used.extend(calls.map(|(at, _)| text[at + 3..].split('"').next().unwrap().to_owned()));
    }
    let all = String::from_iter(sources().into_iter().map(|it| it.1));
    // Some keys are chosen among several, and some are put together.
    let is_used = |key: &str| {
        all.contains(&format!("\"{key}\""))
            || key.starts_with("welcome-")
            || key.starts_with("set-up-")
    };
    for language in ["en", "ja"] {
        let known = BTreeSet::from_iter(words[language].as_object().unwrap().keys().cloned());
        assert_eq!(Vec::from_iter(used.difference(&known)), [""; 0], "missing in {language}");
        assert_eq!(known.iter().find(|key| !is_used(key)), None, "unused");
    }
}

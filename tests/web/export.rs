//! The event as a folder of files.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;
use yosumi::unstable::{
    i18n::{Lang, Message},
    tournament::{Command, Setup},
    web::export_site,
};
use yosumi_protocol::Name;

use crate::{
    scene::{FIRST, Scene, blokus, hostile_names, names},
    served::links,
};

const MANIFEST: &str = ".yosumi-site.json";

pub fn export(scene: &Scene, folder: &Path) -> Result<Vec<Message>, Message> {
    export_site(&scene.event, &scene.data, Lang::English, folder)
}

pub fn contents(folder: &Path) -> BTreeMap<String, String> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(file).collect()
}

#[test]
fn an_export_is_whole_in_one_folder_and_needs_no_host() {
    let mut scene = Scene::started(blokus(), &hostile_names());
    let record = scene.finish(FIRST);
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new");
    export_site(&scene.event, &scene.data, Lang::Japanese, &folder).unwrap();

    let files = contents(&folder);
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    assert_eq!(files["index.html"], files["index.ja.html"]);
    assert_eq!(files["record-1-1.blk"], record);
    for (name, page) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(!page.contains("data-live") && page.contains("default-src 'none'"), "{name}");
        for link in links(page) {
            assert!(files.contains_key(link), "{name} links to {link}");
        }
    }
}

#[test]
fn it_replaces_its_own_files_and_leaves_others_alone() {
    let (mut scene, folder) = (Scene::started(blokus(), &names(4)), TempDir::new().unwrap());
    fs::write(folder.path().join("photo.txt"), "mine").unwrap();
    export(&scene, folder.path()).unwrap();
    scene.rule(FIRST, &[1, 2, 3, 4], "On paper");
    export(&scene, folder.path()).unwrap();
    let files = contents(folder.path());
    assert!(files["log.en.html"].contains("entered by the organiser"));
    assert_eq!(files["photo.txt"], "mine");
}

#[test]
fn a_comment_in_an_exported_record_outlasts_the_next_export() {
    let (mut scene, folder) = (Scene::started(blokus(), &names(4)), TempDir::new().unwrap());
    let commented = scene.finish(FIRST).replacen("\n002 ", " # Bold\n002 ", 1);
    assert_eq!(export(&scene, folder.path()), Ok(Vec::new()));
    assert_eq!(export(&scene, folder.path()), Ok(Vec::new()));
    fs::write(folder.path().join("record-1-1.blk"), &commented).unwrap();
    let notes = export(&scene, folder.path()).unwrap();
    assert!(notes[0].to_string().contains("record-1-1.2.blk"), "{notes:?}");
    assert_eq!(contents(folder.path())["record-1-1.2.blk"], commented);
}

#[test]
fn it_writes_nothing_where_something_else_is_in_the_way() {
    let scene = Scene::started(blokus(), &names(4));
    let refusal = |folder: &Path| {
        let before = contents(folder);
        let refusal = export(&scene, folder).unwrap_err();
        assert_eq!(contents(folder), before);
        refusal.key()
    };
    for (name, text, expected) in [
        ("index.html", "mine", "web-export-in-the-way"),
        ("yosumi.js", "mine", "web-export-in-the-way"),
        (MANIFEST, "mine", "web-export-in-the-way"),
        (MANIFEST, r#"{"version": 2}"#, "store-newer-version"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(refusal(folder.path()), expected);
    }
    let folder = TempDir::new().unwrap();
    export(&Scene::new(Setup { id: 8, ..blokus() }, &names(4)), folder.path()).unwrap();
    assert_eq!(refusal(folder.path()), "web-export-other-event");
}

#[cfg(unix)]
#[test]
fn it_does_not_write_through_a_link() {
    let (scene, folder) = (Scene::new(blokus(), &names(4)), TempDir::new().unwrap());
    let (own, index) = (folder.path().join("own.txt"), folder.path().join("index.html"));
    export(&scene, folder.path()).unwrap();
    fs::write(&own, "mine").unwrap();
    fs::remove_file(&index).unwrap();
    std::os::unix::fs::symlink(&own, &index).unwrap();
    export(&scene, folder.path()).unwrap();
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}

/// Whether all of `old` is still in `new`, which may have more keys.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_folder_of_version_1_is_still_ours_and_its_json_still_holds() {
    let mut scene = Scene::new(blokus(), &names(4));
    scene.order(Command::Seat);
    // The sample does not depend on how seats are drawn.
    for (seat, wanted) in names(4).iter().enumerate() {
        let drawn = &scene.players(FIRST)[seat];
        if drawn != wanted {
            scene.order(Command::Exchange(Name::clean(drawn), Name::clean(wanted)));
        }
    }
    scene.start();
    scene.finish(FIRST);
    let (golden, folder) = (contents("tests/golden/web".as_ref()), TempDir::new().unwrap());
    fs::write(folder.path().join(MANIFEST), &golden["manifest.json"]).unwrap();
    fs::write(folder.path().join("index.html"), "of version 1").unwrap();
    export(&scene, folder.path()).unwrap();

    let files = contents(folder.path());
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    for name in json(&golden["manifest.json"])["files"].as_array().unwrap() {
        assert!(files[name.as_str().unwrap()] != "of version 1", "{name}");
    }
    let log = json(&files["event.en.json"])["log"].take();
    assert_eq!(log[0]["kind"], "entered");
    assert_eq!(log.as_array().unwrap().len(), scene.event.log().len());
    for name in ["event.en.json", "table-1-1.json"] {
        assert!(keeps(&json(&files[name]), &json(&golden[name])), "{}", files[name]);
    }
}

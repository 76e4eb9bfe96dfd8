//! What pages and exports leave out.

use tempfile::TempDir;
use yosumi::unstable::{
    event_export::status_json, i18n::Lang, record::read_any, tournament::Command,
};
use yosumi_protocol::Name;

use crate::{
    export::{contents, export},
    scene::{FIRST, Scene, blokus, hexaflip, names},
    served::Served,
};

/// Exports into `folder`, and holds that no file of it, and none that is served, has "Secret".
#[track_caller]
fn assert_private(scene: &Scene, folder: &TempDir) {
    export(scene, folder.path()).unwrap();
    let served = Served::new(scene);
    for (name, text) in contents(folder.path()) {
        assert!(!text.contains("Secret"), "{name}: {text}");
        assert!(!served.get(&name).text.contains("Secret"), "{name}");
    }
    assert!(!served.text("projector").contains("Secret"));
}

#[test]
fn a_replaced_name_and_a_corrections_reason_are_nowhere() {
    for (setup, record) in [(blokus(), "record-1-1.blk"), (hexaflip(), "record-1-1.hexaflip")] {
        let players = [names(setup.table_size() - 1), vec!["Secret Name".into()]].concat();
        let (mut scene, folder) = (Scene::started(setup, &players), TempDir::new().unwrap());
        let rename = |from: &str, to: &str| Command::Rename(Name::clean(from), Name::clean(to));
        scene.play(FIRST, 6);
        let kept = scene.finish(FIRST);
        export(&scene, folder.path()).unwrap();
        assert!(contents(folder.path())[record].contains("Secret Name"));

        scene.order(rename("Secret Name", "Secret Again"));
        scene.order(rename("Secret Again", "Noor"));
        scene.rule(FIRST, &[1, 1, 1, 1][..players.len()], "Secret reason");
        assert_private(&scene, &folder);
        let offered = &contents(folder.path())[record];
        assert_eq!(*offered, kept.replace("Secret Name", "Noor"));
        assert!(
            read_any(offered.as_bytes(), false).is_ok() && offered.contains("\n006 "),
            "{offered}"
        );
    }
}

#[test]
fn whoever_withdrew_before_play_is_nowhere_but_with_the_organiser() {
    let players = [names(4), vec!["Secret Name".into()]].concat();
    let (mut scene, folder) = (Scene::new(blokus(), &players), TempDir::new().unwrap());
    scene.order(Command::Seat);
    export(&scene, folder.path()).unwrap();
    scene.order(Command::Withdraw(Name::clean("Secret Name")));
    assert_private(&scene, &folder);
    scene.order(Command::Seat);
    scene.start();
    scene.finish_round();
    assert_private(&scene, &folder);
    assert!(status_json(&scene.event, Lang::English).to_string().contains("Secret Name"));

    // A player's games stay theirs.
    scene.order(Command::Withdraw(Name::clean(&players[0])));
    assert!(Served::new(&scene).text("standings").contains(&players[0]));
}

#[test]
fn the_dropped_half_of_two_entries_is_nowhere() {
    let (mut scene, folder) =
        (Scene::new(blokus(), &["Secret Name".into()]), TempDir::new().unwrap());
    scene.order(Command::Add(
        names(4).iter().map(|name| Name::clean(name)).chain([Name::clean("Noor")]).collect(),
    ));
    scene.start();
    for fixture in scene.in_play() {
        let absent =
            scene.players(fixture).contains(&"Noor".to_owned()).then(|| Name::clean("Noor"));
        absent.into_iter().for_each(|name| scene.order(Command::NoShow(name)));
        scene.rule(fixture, &[1, 2, 3], "");
    }
    scene.order(Command::Rename(Name::clean("Secret Name"), Name::clean("Noor")));
    assert_private(&scene, &folder);
    assert_eq!(Served::new(&scene).json("event.json")["standings"].as_array().unwrap().len(), 5);
}

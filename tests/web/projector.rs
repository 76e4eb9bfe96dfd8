//! The projector's slides.

use std::collections::BTreeSet;

use yosumi::unstable::{tournament::Command, web::Limits};

use crate::{
    scene::{Scene, blokus, names},
    served::{Served, between, names_on},
    support::PATIENCE,
};

/// As a browser meets them, until they come round again.
fn slides(scene: &Scene) -> Vec<String> {
    let served = Served::new(scene);
    let mut slides = vec![served.text("projector.en.html")];
    loop {
        match between(slides.last().unwrap(), "data-next=\"", "\"")[0] {
            "projector.en.html" => return slides,
            next => slides.push(served.text(next)),
        }
    }
}

fn distinct(slides: &[String], start: &str, end: &str) -> usize {
    BTreeSet::from_iter(slides.iter().flat_map(|slide| between(slide, start, end))).len()
}

#[test]
fn the_slides_come_to_every_name_and_every_board_at_each_stage() {
    let everyone = |slides: &[String]| {
        BTreeSet::from_iter(slides.iter().flat_map(|slide| names_on(slide))).len()
    };
    let mut scene = Scene::new(blokus(), &names(61));
    let welcome = slides(&scene);
    assert_eq!(everyone(&welcome), 61);
    assert!(welcome.iter().all(|slide| slide.contains("192.0.2.17:24420")));

    scene.order(Command::Seat);
    let seating = slides(&scene);
    assert_eq!((everyone(&seating), distinct(&seating, "href=\"table-", ".")), (61, 16));

    scene.start();
    let boards = slides(&scene);
    assert_eq!(distinct(&boards, "<a class=\"card\" href=\"", "\""), 16);
    assert_eq!(distinct(&boards, "<span class=\"who\">", "</bdi>"), 61);

    scene.finish_round();
    assert_eq!(everyone(&slides(&scene)), 61);
}

#[test]
fn a_slide_past_the_end_starts_again() {
    let served = Served::new(&Scene::new(blokus(), &names(3)));
    let slide = served.text("projector-65535");
    assert_eq!(names_on(&slide).len(), 3);
    assert_eq!(between(&slide, "data-next=\"", "\""), ["projector.en.html"]);
}

#[test]
fn a_host_that_stops_as_its_event_ends_leaves_the_winners_on_the_screen() {
    let mut scene = Scene::started(blokus(), &names(4));
    let served = Served::within(&scene, Limits { last_look: PATIENCE, ..Limits::default() });
    let playing = served.get("projector?after=");
    scene.finish_round();
    scene.order(Command::Abandon);
    served.show(&scene);
    served.stop();
    let last = served.text(&format!("projector?after={}", playing.tag()));
    assert!(last.contains("The event is over."));
    assert_eq!(names_on(&last)[0], scene.event.standings()[0].name.as_str());
}

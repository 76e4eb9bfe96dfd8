//! Someone who types their listed name without its accents.

use yosumi::unstable::{
    client::{self, Answer, Question},
    game::blokus::Variant,
    tournament::Command,
};
use yosumi_protocol::{Name, Notice};

use crate::{
    hall::{enter, event, room},
    wire::Samples,
    world::{Setup, Visit, World, seconds},
};

/// `listed` is on the list, and machine 2 has joined as `typed`.
fn joined(listed: &str, typed: &'static str, is_person: bool) -> World {
    let mut world = room(Setup { members: vec![1, 3], ..Setup::of(Variant::Duo) }, 1, 1, |_| ());
    world.organise(Command::Add(vec![Name::clean(listed)]));
    enter(&mut world, 2, Visit { name: Some(typed), can_pick: is_person, ..Visit::default() });
    world.settle();
    world
}

/// The field afterwards, and the name that machine 2 plays under.
fn answer(mut world: World, answer: Answer) -> (Vec<String>, String) {
    world.command(2, client::Command::Answer(answer));
    world.run_for(seconds(5));
    let model = world.model(2);
    assert_eq!((&model.question, &model.ending, &model.link), (&None, &None, &client::Link::Up));
    let field = event(&world).field().map(|it| it.name.to_string()).collect();
    (field, model.hall.as_ref().unwrap().name.as_ref().unwrap().to_string())
}

#[test]
fn a_person_is_asked_and_a_script_is_told() {
    let asked = || joined("Zoë Łącki", "zoe lacki", true);
    assert_eq!(asked().model(2).question, Some(Question::ListedAs(Name::clean("Zoë Łącki"))));
    let (field, own) = answer(asked(), Answer::Yes);
    assert!(field == ["P1", "Zoë Łącki"] && own == "Zoë Łącki", "{field:?} {own}");
    let (field, own) = answer(asked(), Answer::No);
    assert!(field == ["P1", "Zoë Łącki", "zoe lacki"] && own == "zoe lacki", "{field:?} {own}");

    let script = joined("Zoë Łącki", "zoe lacki", false);
    assert!(script.model(2).question.is_none() && script.news(2).contains(&"warning-listed-as"));
    assert_eq!(joined("Zoë Łącki", "Zoey Lacki", true).model(2).question, None);
}

#[test]
fn the_offer_gives_a_guest_no_accounts_name() {
    let (field, own) = answer(joined("P3", "Ṕ3", true), Answer::Yes);
    assert!(field == ["P1", "P3", "Ṕ3"] && own == "Ṕ3", "{field:?} {own}");
}

#[test]
fn the_offer_has_its_golden_bytes() {
    let mut samples = Samples::default();
    samples.messages([Notice::ListedAs(Name::clean("Zoë"))]);
    assert_eq!(samples.0.trim(), include_str!("../golden/wire/listed-as-v1.txt").trim());
}

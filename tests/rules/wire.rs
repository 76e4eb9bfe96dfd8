//! The bytes of `GameKind::BOARDS`.

use yosumi::unstable::game::{
    Game, Viewer,
    blokus::{Change, Code, Move, Variant},
};
use yosumi_protocol::{GameKind, Message, Refusal, Request, Seat, blokus, boards, decode, encode};

use crate::{after, rules};

#[test]
fn each_payload_has_its_golden_bytes() {
    let mut game = after(rules(Variant::TrigonThree), "1804c00");
    let piece = "1910v02".parse::<Code>().unwrap();
    let placed = piece.placement().unwrap();
    for change in [Change::Put(placed), Change::Take(placed), Change::Turn] {
        assert!(game.make(Move::SetUp(Seat(2), change)));
    }
    let Err(Refusal::Illegal(_, why)) = game.act(&"0101a0".parse::<Code>().unwrap().to_payload())
    else {
        panic!("a square was placed");
    };
    let variants: Vec<_> = Variant::ALL.iter().map(|&it| boards::Variant::from(it)).collect();
    let games = Request::Games(vec![GameKind::BOARDS]).to_frame();
    let samples = [
        ("Placement", piece.to_payload().0),
        ("View", game.view(Viewer::Public).0),
        ("Illegal", why.0),
        ("Variants", encode(&variants)),
        ("Games", [&games.kind.to_be_bytes()[..], &games.body].concat()),
    ];
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let lines = samples.map(|(name, bytes)| format!("{name} {}\n", hex(&bytes)));
    assert_eq!(lines.concat(), include_str!("../golden/wire/boards-v1.txt"));
}

#[test]
fn a_game_of_the_first_kind_is_still_in_that_kinds_types() {
    let mut game = after(rules(Variant::Duo), "0505t6");
    game.overlook(false);
    let placement = blokus::Placement { x: 5, y: 5, piece: 19, orientation: 6 };
    let view: blokus::View = decode(&game.view(Viewer::Public).0).unwrap();
    assert_eq!(view.variant, blokus::Variant::Duo);
    assert_eq!(view.history, [blokus::Event::Place(placement), blokus::Event::Skip]);
}

//! The bytes of HexaFlip's payloads.

use yosumi_protocol::{
    Item, OutReason, Player,
    hexaflip::{Choice, Holding, Illegal::*, Move, View},
};

use crate::wire::Samples;

#[test]
fn every_hexaflip_payload_has_its_golden_bytes() {
    let (played, heron) = (Move { cell: 13, values: [7, 2, 10, 4, 4, 1] }, Item(27));
    let own = Holding {
        collection: Some(vec![(heron, 2)]),
        has_picked: true,
        hand: Some(vec![heron; 2]),
    };
    let view = View {
        equipped: true,
        stakes: true,
        holdings: [own, Holding { has_picked: true, ..Holding::default() }],
        moves: vec![played],
        out: Some((Player(1), OutReason::Time)),
        trophy: Some(Item(64)),
    };
    let mut samples = Samples::default();
    samples.values([played]);
    samples.values([Choice::Hand(vec![heron, Item(300)]), Choice::Trophy(heron)]);
    samples.values([View::default(), view]);
    samples.values([NoSuchCell, CellTaken { cell: 13 }, NotInHand, HandSize { needed: 12 }]);
    samples.values([NotOwned, NoSuchTrophy, NotBegun, GameOver]);
    assert_eq!(samples.0, include_str!("../golden/wire/hexaflip-v1.txt"));
}

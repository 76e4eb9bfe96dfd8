//! What must hold for any bytes and any record. The fuzz targets share this file.

use yosumi::unstable::{
    game::blokus::Move,
    record::{Export, NodeId, Record, Target, export, read},
};

/// Nothing panics, and whatever is read, even in part, is a sound record that can be written.
pub fn check_bytes(bytes: &[u8]) {
    let record = match read(bytes) {
        Ok(reading) => reading.record,
        Err(error) => {
            assert!(error.fault.line >= 1);
            let Some(salvage) = error.salvage else { return };
            *salvage
        }
    };
    check_record(&record);
}

pub fn check_record(record: &Record) {
    check_rules(record);
    for target in [Target::Blk, Target::Blksgf, Target::Draft] {
        let Ok(written) = export(record, target) else { continue };
        let again = read(written.text.as_bytes());
        let again = again.unwrap_or_else(|error| panic!("{:?}\n{}", error.fault, written.text));
        check_rules(&again.record);
        if cuts_variations(&written) {
            assert!(placements(&again.record).len() < placements(record).len());
        } else {
            assert_eq!(placements(&again.record), placements(record), "{}", written.text);
        }
        assert_eq!(again.record.header, record.header, "{}", written.text);
        assert_eq!(again.record.rules(), record.rules());
    }
}

pub fn cuts_variations(written: &Export) -> bool {
    written.warnings.iter().any(|it| it.key() == "record-sgf-variations-lost")
}

/// Every move is legal and in turn, and no line stops short of a pass that is forced.
fn check_rules(record: &Record) {
    let tree = record.tree();
    record.for_each_move(|node, line, before| {
        assert_eq!(before.line_of(line.played), Some(line));
        assert!(line.played.is_set_up() || !before.is_being_set_up());
        match line.played {
            Move::Place(placement) => assert_eq!(before.check(placement.code()), Ok(placement)),
            Move::Skip => assert!(!before.must_pass()),
            Move::Pass => {}
            Move::SetUp(seat, change) => assert!(before.allows(seat, change)),
        }
        assert!(line.played == Move::Pass || !before.must_pass());
        assert!(tree.continuation(node).is_some() || !record.position_at(node).must_pass());
    });
    for node in tree.descend(NodeId::ROOT).filter(|&it| tree.is_within_set_up(it)) {
        assert!(tree.children(node).len() == 1 && tree.notes(node).is_empty());
    }
    assert_eq!(tree.onwards(NodeId::ROOT).last(), Some(tree.main_end()));
    assert_eq!(*record.game().position(), record.final_position());
}

/// Passes are left out, since `.blk` does not tell a last missed turn from a stop.
fn placements(record: &Record) -> Vec<(u8, Move)> {
    let lines = record.tree().descend(NodeId::ROOT).filter_map(|node| record.tree().line(node));
    lines.filter(|it| it.played.placement().is_some()).map(|it| (it.seat.0, it.played)).collect()
}

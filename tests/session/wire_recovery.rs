//! The bytes of the frames for players who return.

use yosumi_protocol::{FinalRecord, Notice, RecordKey, Request, Signature, SignedState};

use crate::wire::Samples;

#[test]
fn every_frame_for_a_returning_player_has_its_golden_bytes() {
    let state =
        SignedState { format: 1, body: vec![1, 2], signature: Signature([[2; 32], [3; 32]]) };
    let record = FinalRecord { state, text: "End: 2026-12-25\n".into() };
    let mut samples = Samples::default();
    samples.messages([Request::FindRecord(vec![RecordKey([4; 16])])]);
    samples.messages([None, Some(Box::new(record))].map(Notice::FinalRecord));
    samples.messages([Notice::TablePassword([5; 32])]);
    let golden = include_str!("../golden/wire/recovery-v1.txt");
    assert_eq!(Vec::from_iter(samples.0.lines()), Vec::from_iter(golden.lines()));
}

#[test]
fn the_frames_that_pass_addresses_round_have_their_golden_bytes() {
    let addresses = ["192.168.1.20:24420", "[2001:db8::5]:80"].map(|it| it.parse().unwrap());
    let mut samples = Samples::default();
    samples.messages([Request::Standby(24420)]);
    samples.messages([Notice::Standbys(addresses.into())]);
    assert_eq!(samples.0, include_str!("../golden/wire/standbys-v1.txt"));
}

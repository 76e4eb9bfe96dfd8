//! Links that have been sent, and tokens that browsers keep, must mean the same to every release.

use bytes::BytesMut;
use tokio_util::codec::Encoder;
use yosumi::unstable::{
    host::HandOver,
    keys::{Channel, Identity, Invitation, LinkKey, PasswordSecret, Token},
    store::link_key,
};
use yosumi_protocol::{Frame, FrameCodec, Message, Name, Notice, PublicKey, Request};

use crate::support::Machine;

fn on_the_wire(frame: Frame) -> String {
    let mut bytes = BytesMut::new();
    FrameCodec.encode(frame, &mut bytes).unwrap();
    hex::encode(bytes)
}

#[test]
fn a_link_a_seats_key_and_their_frames_have_their_golden_bytes() {
    let machine = Machine::new();
    let stored = include_str!("../golden/links/link.key");
    std::fs::write(machine.data().join("link.key"), stored).unwrap();
    let key = link_key(&machine.context().data, LinkKey([0; 32])).unwrap();
    let (secret, host) = (key.secret_for(PasswordSecret::new("open-sesame")), PublicKey([2; 32]));
    let samples = [
        Invitation::new(secret.0, host).url("http://host"),
        hex::encode(Token([4; 16]).seat_key(&Identity::from_secret([3; 32])).secret()),
        on_the_wire(Request::Link(secret.proof(Channel([5; 32]))).to_frame()),
        on_the_wire(Request::Redeem(([6; 16], host)).to_frame()),
        on_the_wire(Notice::LinkNeeded(()).to_frame()),
        on_the_wire(Notice::TableLink(secret.0).to_frame()),
        serde_json::to_string(&HandOver { name: Name::clean("Aki"), code: [6; 16] }).unwrap(),
    ];
    assert_eq!(Vec::from_iter(include_str!("../golden/links/v1.txt").lines()), samples);
}

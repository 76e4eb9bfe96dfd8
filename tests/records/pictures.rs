//! PNG and GIF, and the replay of a HexaFlip record.

use std::fs;

use resvg::tiny_skia::Pixmap;
use yosumi::unstable::{
    documents::{Consent, Document, encode},
    editor::{Editor, Go},
    game::blokus::{Rules, Variant},
    record::{NodeId, Record},
    store::DataDir,
};

use crate::{
    commands::machine_with,
    golden,
    samples::{opening, play_at, record},
};

const INK: [u8; 3] = [0x22, 0x26, 0x2b];
const BLUE: [u8; 3] = [0x21, 0x66, 0xc4];

fn png(record: &Record, node: NodeId) -> Pixmap {
    Pixmap::decode_png(&encode(record, "a.png".as_ref(), node, false).unwrap().bytes).unwrap()
}

fn count(rgba: &[u8], colour: [u8; 3]) -> usize {
    rgba.chunks(4).filter(|pixel| pixel[..3] == colour).count()
}

/// Each frame as a viewer shows it, with its delay.
fn frames(gif: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let row = usize::from(decoder.width()) * 4;
    let (mut shown, mut frames) = (vec![0; row * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let band = shown[usize::from(frame.top) * row..].chunks_mut(4).zip(frame.buffer.chunks(4));
        band.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| old.copy_from_slice(new));
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

fn hexaflip() -> String {
    fs::read_to_string(golden::path("../hexaflip/resigned-ja.hexaflip")).unwrap()
}

#[test]
fn every_variant_rings_the_last_move_and_no_other() {
    for &variant in Variant::ALL {
        let mut editor = Editor::new(Record::new(Rules { variant, ..Rules::default() }));
        (0..2).for_each(|ply| play_at(&mut editor, ply, 0));
        let drawings = Vec::from_iter(editor.record().drawings(editor.cursor(), false));
        let rings = drawings.iter().map(|it| it.to_svg().matches("last-move").count());
        assert_eq!(Vec::from_iter(rings), [0, 1, 1]);
        assert_ne!(drawings[1].passing.lines().next(), drawings[2].passing.lines().next());
    }
    // Two squares side by side have six edges outside.
    let domino = record("Variant: duo\n001 01 0505b0\n");
    let drawing = domino.drawings(domino.tree().main_end(), false).next_back().unwrap();
    assert_eq!(drawing.passing.lines().next().unwrap().matches('L').count(), 6);
}

#[test]
fn a_png_has_the_pieces_and_the_names() {
    let (unnamed, named) =
        (record("Variant: duo\n1 1 0505u0"), record("Variant: duo\nSeat 01: blue WWW\n"));
    let empty = png(&unnamed, NodeId::ROOT);
    let played = png(&unnamed, unnamed.tree().main_end());
    // The legend has one square, and the piece five, less what the ring covers.
    assert_eq!(count(played.data(), BLUE).div_ceil(count(empty.data(), BLUE)), 6);
    assert!(count(png(&named, NodeId::ROOT).data(), INK) > count(empty.data(), INK) + 50);
}

#[test]
fn a_letter_that_no_font_has_is_warned_of() {
    let found = record("Variant: duo\nSeat 01: blue Aki\u{10fffd}\n");
    let warnings = encode(&found, "a.png".as_ref(), NodeId::ROOT, false).unwrap().warnings;
    assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.key())), ["record-picture-lacks-font"]);
}

#[test]
fn a_gif_plays_the_whole_line_and_holds_its_last_frame() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 3))]);
    let data = DataDir::new(Some(machine.data().into())).unwrap();
    let mut document = Document::open(&data, &machine.data().join("a.blk")).unwrap().0;
    document.editor.go(Go::Start);
    document.save_as(&machine.data().join("a.GIF"), Consent::NotAsked).unwrap();
    assert_eq!(document.path(), Some(&*machine.data().join("a.blk")));
    let frames = frames(&fs::read(machine.data().join("a.GIF")).unwrap());
    assert_eq!(Vec::from_iter(frames.iter().map(|it| it.1)), [70, 70, 70, 500]);
    let blue = Vec::from_iter(frames.iter().map(|it| count(&it.0, BLUE)));
    // Blue's first piece gains by losing its ring.
    assert!(blue.is_sorted_by(|earlier, later| earlier < later), "{blue:?}");
}

#[test]
fn convert_replaces_its_own_picture_and_keeps_any_other() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 1)), ("mine.png", "a photograph")]);
    for name in ["a.png", "a.gif", "mine.png"] {
        for ply in ["0", "1"] {
            assert_eq!(machine.run(&["convert", "a.blk", name, "--ply", ply]).status, Some(0));
        }
    }
    let kept = ["a.2.png", "a.2.gif", "mine.2.png", "mine.3.png"];
    let kept =
        kept.map(|name| fs::read_to_string(machine.data().join(name)).map_err(|it| it.kind()));
    let none = || Err(std::io::ErrorKind::NotFound);
    assert_eq!(kept, [none(), none(), Ok("a photograph".into()), none()]);
}

#[test]
fn a_hexaflip_record_is_replayed_and_drawn() {
    let machine = machine_with(&[("a.hexaflip", &hexaflip())]);
    let mut replay = machine.start(&["edit", "a.hexaflip"]);
    replay.send_all(&["start", "", "save one.svg", "delete", "end", "back", "save all.gif"]);
    replay.send_all(&["save b.blk", "start", "auto 0.01"]);
    (0..2).for_each(|_| _ = replay.expect_text("The start"));
    replay.expect_text("003 01 25");
    let output = replay.finish();
    let plies = output.stdout.lines().filter_map(|line| line.split_once("  00")?.1.chars().next());
    let mut plies = Vec::from_iter(plies);
    plies.dedup();
    assert_eq!(
        (output.status, String::from_iter(plies)),
        (Some(0), "3132123".into()),
        "{output:?}"
    );
    assert!(
        output.stdout.contains("but not changed") && output.stdout.contains("only as a picture")
    );
    let one = fs::read_to_string(machine.data().join("one.svg")).unwrap();
    assert!(one.contains("01 あき (1)") && one.matches("font-weight").count() == 6, "{one}");
    assert_eq!(frames(&fs::read(machine.data().join("all.gif")).unwrap()).len(), 4);
    assert_eq!(fs::read_to_string(machine.data().join("a.hexaflip")).unwrap(), hexaflip());
    assert_eq!(machine.run(&["convert", "a.hexaflip", "b.svg", "--ply", "1"]).status, Some(0));
    assert_eq!(fs::read_to_string(machine.data().join("b.svg")).unwrap(), one);
}

//! A review in its record's file.

use std::fs;

use yosumi::unstable::{
    documents::Document,
    editor::{Editor, Field},
    record::{Record, Target, export, read, write_blk},
    review::{Grade, Review},
    store::DataDir,
};

use super::{ROUT, reviewer};
use crate::{record, test_file};

fn reread(text: &str) -> Record {
    let reading = read(text.as_bytes()).unwrap();
    assert_eq!(reading.warnings.len(), 0);
    reading.record
}

fn kept_text() -> String {
    write_blk(&ROUT.1.kept_in(ROUT.0.clone()))
}

#[test]
fn it_is_one_more_line_of_the_header_and_reads_back_in_both_formats() {
    let (text, plain) = (kept_text(), write_blk(&ROUT.0));
    assert!(text.lines().filter(|line| !line.starts_with("Review: 1; ")).eq(plain.lines()));
    let sgf = export(&reread(&text), Target::Blksgf).unwrap().text;
    for record in [reread(&text), reread(&sgf)] {
        let judgements = |review: Review| review.verdicts.into_iter().map(|it| it.judgement);
        assert!(judgements(Review::kept(&record)).eq(judgements(ROUT.1.clone())));
    }
}

#[test]
fn a_kept_review_is_searched_again_only_for_a_larger_budget() {
    let record = reread(&kept_text());
    assert_eq!(reviewer(2).review(&record, |_, _| ()), Review::kept(&record));
    let shallow = reviewer(1).review(&ROUT.0, |_, _| ()).kept_in(ROUT.0.clone());
    let deeper = reviewer(2).review(&shallow, |_, _| ());
    assert!(deeper.verdicts.iter().all(|it| it.judgement.simulations == 2));
}

#[test]
fn a_move_edited_by_any_program_loses_its_verdict_and_so_do_those_after_it() {
    let text = kept_text();
    let start = &text[..text.find("\n006 ").unwrap()];
    assert_eq!(Review::kept(&reread(start)).verdicts.len(), 5);
    // Each colour's first piece alone is on the board, so the third move stays legal.
    let third = &ROUT.1.verdicts[2];
    let second = &ROUT.1.verdicts[1].judgement;
    let others = second.before.placements(second.seat).into_iter();
    let edited = others.filter(|&it| it != second.played.placement).find_map(|other| {
        let head = &text[..text.find("\n002 ").unwrap()];
        read(format!("{head}\n002 02 {other}\n{}\n", third.line).as_bytes()).ok()
    });
    assert_eq!(Review::kept(&edited.unwrap().record).verdicts.len(), 1);
    let rescored = text.replace("Variant: duo", "Variant: duo\nScoring: advanced");
    assert_eq!(Review::kept(&reread(&rescored)), Review::default());
}

#[test]
fn a_damaged_verdict_is_left_out_and_a_newer_review_is_left_alone() {
    let (text, first) = (kept_text(), &ROUT.1.verdicts[0].judgement);
    let figure = format!(", {}/", first.best().outlook.prospects[0]);
    let code = format!(" {}", first.best().placement);
    for (old, new) in [(&figure, ", NaN/"), (&figure, ", 7/"), (&figure, ", "), (&code, " 2020a0")]
    {
        assert_eq!(Review::kept(&reread(&text.replacen(old, new, 1))).verdicts.len(), 23, "{new}");
    }
    let newer = reread(&text.replace("Review: 1;", "Review: 2;"));
    assert_eq!(Review::kept(&newer), Review::default());
    let both = write_blk(&ROUT.1.kept_in(newer));
    assert_eq!(["Review: 1;", "Review: 2;"].map(|it| both.matches(it).count()), [1, 1]);
}

#[test]
fn version_1_opens_whole() {
    let path = "golden/records/review-v1.blk";
    let (record, text) = (record(path), fs::read_to_string(test_file(path)).unwrap());
    let review = Review::kept(&record);
    assert!(review.is_complete(&record));
    assert!(review.marked().any(|it| it.judgement.grade() == Grade::Blunder));
    assert_eq!(write_blk(&review.kept_in(record)), text);
}

#[test]
fn the_editor_saves_a_review_at_once_unless_that_would_change_more() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) =
        (DataDir::new(Some(folder.path().into())).unwrap(), folder.path().join("game.blk"));
    let plain = write_blk(&ROUT.0);
    let by_hand = plain.replace("001 01", "1 1");
    for (text, comment, is_saved) in
        [(&plain, "", true), (&plain, "Hm", false), (&by_hand, "", false)]
    {
        fs::write(&path, text).unwrap();
        let (mut document, _) = Document::open(&data, &path).unwrap();
        document.editor.set_comment(comment);
        document.keep_review(&ROUT.1);
        assert!(Review::kept(document.editor.record()).is_complete(&ROUT.0));
        assert_eq!(document.has_unsaved_work(), !is_saved);
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            if is_saved { kept_text() } else { text.clone() }
        );
        assert_eq!(document.editor.undo(), !comment.is_empty());
        assert!(Review::kept(document.editor.record()).is_complete(&ROUT.0));
    }
}

#[test]
fn undo_and_redo_leave_a_review_in_place() {
    let mut editor = Editor::new(ROUT.0.clone());
    for event in ["Spring", "Summer"] {
        editor.set_field(Field::Tournament, event).unwrap();
    }
    editor.undo();
    editor.keep_review(&ROUT.1);
    for step in [Editor::undo, Editor::redo, Editor::redo] {
        assert!(step(&mut editor));
        assert!(Review::kept(editor.record()).is_complete(&ROUT.0));
    }
}

//! Checking 10,000 records, listing them, and one tree of 100,000 moves. Each figure is set beside
//! a floor measured in the same run, or beside a tree a tenth of the size.

use std::{
    fs,
    hint::black_box,
    path::PathBuf,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    documents::{self, Document, Library},
    editor::{Editor, Entry, Field, Go, Layout},
    game::blokus::{Position, Rules},
    i18n::Lang,
    record::{self, Record, Target},
    store::DataDir,
};
use yosumi_protocol::Player;

const RECORDS: usize = 10_000;
const TREE_MOVES: usize = 100_000;

/// The best of three.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..3).map(once).min().unwrap()
}

fn report(what: &str, taken: Duration, floor: Duration) {
    let (milliseconds, ratio) =
        (taken.as_secs_f64() * 1e3, taken.as_secs_f64() / floor.as_secs_f64());
    println!("  {what:<44}{milliseconds:>10.3} ms{ratio:>8.2} x");
}

fn play_out(editor: &mut Editor, random: &mut StdRng) -> usize {
    let start = editor.lines().len();
    loop {
        let position = editor.position();
        let Some(seat) = position.turn() else { return editor.lines().len() - start };
        let placement = *position.placements(seat).choose(random).unwrap();
        editor.play(Entry::Place(placement.code())).unwrap();
    }
}

fn many_records(data: &DataDir, random: &mut StdRng) {
    let games = (0..200).map(|number| {
        let mut editor = Editor::new(Record::new(Rules::default()));
        editor.set_field(Field::Start, &format!("{}-12-25 19:00", 1900 + number)).unwrap();
        editor.set_field(Field::Name(Player(0)), &format!("Player {number}")).unwrap();
        play_out(&mut editor, random);
        editor.record().clone()
    });
    let games: Vec<Record> = games.collect();
    fs::create_dir_all(data.records()).unwrap();
    let paths: Vec<PathBuf> =
        (0..RECORDS).map(|it| data.records().join(format!("{it}.blk"))).collect();
    for (path, game) in paths.iter().zip(games.iter().cycle()) {
        fs::write(path, record::write_blk(game)).unwrap();
    }
    let lines: Vec<_> = games.iter().map(|game| game.game().lines().to_vec()).collect();

    println!("{RECORDS} records");
    let floor = time(|| {
        for (path, lines) in paths.iter().zip(lines.iter().cycle()) {
            black_box(fs::read(path).unwrap());
            let mut position = Position::new(Rules::default());
            for line in lines {
                black_box((
                    position.must_pass(),
                    line.played.placement().map(|it| position.check(it.code())),
                ));
                position.play_unchecked(line.played);
            }
        }
    });
    report("floor: read the bytes, judge the moves", floor, floor);
    let load = |path: &PathBuf| documents::load(path).unwrap().record.final_position().is_over();
    report("check", time(|| assert!(paths.iter().all(load))), floor);
    let scan = || Library::scan(data, Lang::English, |_, _| {}).unwrap();
    let first_look = time(|| (fs::remove_file(data.root().join("library.json")), scan()));
    report("library, first look", first_look, floor);
    let floor = time(|| paths.iter().map(|path| fs::metadata(path).unwrap().len()).sum::<u64>());
    report("floor: ask each file's size", floor, floor);
    report("library, with its index", time(scan), floor);
    let library = scan();
    report("library, a search", time(|| library.search("player 17").len()), floor);
}

fn tree_of(moves: usize, random: &mut StdRng) -> Record {
    let mut editor = Editor::new(Record::new(Rules::default()));
    let mut count = 0;
    while count < moves {
        count += play_out(&mut editor, random);
        editor.go(Go::Ply(random.gen_range(1..40)));
    }
    editor.record().clone()
}

fn tree_times(data: &DataDir, tree: &Record) -> Vec<(&'static str, Duration)> {
    let [blk, sgf] = [Target::Blk, Target::Blksgf].map(|it| record::export(tree, it).unwrap().text);
    let mut document = Document::of_record(data, tree.clone());
    let mut edit = |draft: bool| {
        let comment = format!("{:?}", document.editor.revision());
        document.editor.set_comment(&comment);
        draft.then(|| document.finish_draft().unwrap())
    };
    vec![
        ("read .blk", time(|| record::read(blk.as_bytes()).unwrap())),
        ("read .blksgf", time(|| record::read(sgf.as_bytes()).unwrap())),
        ("write .blk", time(|| record::export(tree, Target::Blk))),
        ("write .blksgf", time(|| record::export(tree, Target::Blksgf))),
        ("lay out", time(|| Layout::new(tree.tree()))),
        ("an edit", time(|| edit(false))),
        ("an edit, and its draft on disk", time(|| edit(true))),
    ]
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let mut random = StdRng::seed_from_u64(1);
    many_records(&data, &mut random);

    let [small, large] = [TREE_MOVES / 10, TREE_MOVES].map(|moves| tree_of(moves, &mut random));
    let [few, many] = [&small, &large].map(|tree| tree.tree().move_count());
    println!("a tree of {many} moves, against one of {few}");
    for ((what, taken), (_, floor)) in
        tree_times(&data, &large).into_iter().zip(tree_times(&data, &small))
    {
        report(what, taken, floor);
    }
}

//! A review in words, and its graphs and map in characters.

use yosumi_protocol::{Colour, Seat};

use crate::{
    game::blokus::{Position, Square},
    i18n::{Lang, Message, msg},
    present::review::{Graph, Measure, Naming, explain, graph, players, reach_words},
    record::Record,
    review::{Grade, Judgement, Reach, Review},
    ui::text::draw::{ALERT, BOLD, Block, Board, Overlay, fill, letter, paint, swatch},
};

/// Each row of a graph of prospects is an equal band of them, labelled with its middle.
const PROSPECTS_ROWS: usize = 5;
/// From the bottom of a band to its top.
const HEIGHTS: [char; 3] = ['_', '-', '"'];
const SCORE_ROWS: usize = 11;
const COLUMNS: usize = 79;

fn wrapped(message: &Message, lang: Lang, columns: usize) -> Block {
    Block::wrapped(&lang.text(message), columns)
}

/// The graphs, the marked moves and each player's accuracy.
pub fn report(record: &Record, review: &Review, lang: Lang) -> Block {
    let heading = |message: Message| wrapped(&message, lang, COLUMNS).painted(BOLD);
    let mut report = heading(Measure::Prospects.into());
    report.append(wrapped(&msg!("review-text-prospects"), lang, COLUMNS));
    let prospects = graph(record, review, Measure::Prospects);
    for (side, series) in prospects.series.iter().enumerate() {
        report.push("");
        report.push(format!("{} {}", swatch(series.colour), lang.text(&series.name)));
        report.append(prospects_of(&prospects, side));
    }
    report.0.extend([plies(review), String::new()]);
    report.append(heading(Measure::Score.into()));
    report.append(wrapped(&msg!("review-text-score"), lang, COLUMNS));
    report.append(scores(&graph(record, review, Measure::Score)));
    report.0.extend([plies(review), String::new()]);
    report.append(heading(msg!("review-text-marked", count = review.marked().count())));
    for verdict in review.marked() {
        let Judgement { mover, .. } = verdict.judgement;
        let (name, sign) = (record.header.name_of(mover), verdict.judgement.grade().sign());
        report.push(paint(BOLD, format!("{}{sign}  {}", verdict.line, lang.text(&name))));
        let words = explanation(&verdict.judgement, &record.colours(), lang, COLUMNS - 4);
        report.append(words.hanging("    "));
    }
    report.push("");
    for player in players(record, review) {
        let [name, words] = [player.name, player.words].map(|it| lang.text(&it));
        report.push(format!("{} {}  {words}", swatch(player.colour), paint(BOLD, name)));
    }
    report
}

/// What there is to say of one move.
pub fn explanation(judgement: &Judgement, colours: &[Colour], lang: Lang, columns: usize) -> Block {
    let explained = explain(judgement, colours, Naming::ByCode);
    explained.sentences().flat_map(|sentence| wrapped(sentence, lang, columns).0).collect()
}

/// The better move, to be drawn beside one that is marked.
pub fn better_move(judgement: &Judgement, colours: &[Colour]) -> Vec<Overlay> {
    let better = judgement.better().filter(|_| judgement.grade().is_marked());
    let squares = better.into_iter().flat_map(|better| better.placement.squares());
    squares.map(|square| (square, Some(colours[judgement.seat.index()]), '*')).collect()
}

/// The number of every tenth move, under a graph.
fn plies(review: &Review) -> String {
    let numbered = review.verdicts.iter().enumerate().step_by(10);
    numbered.fold(String::new(), |axis, (column, verdict)| {
        format!("{axis:width$}{:03}", verdict.line.ply, width = column + 6)
    })
}

/// A column for each placement, with a cross where this side's own move is marked.
fn prospects_of(graph: &Graph, side: usize) -> Block {
    let steps = PROSPECTS_ROWS * HEIGHTS.len();
    let point = |row: usize, (index, height): (usize, &f32)| {
        let step = ((height * steps as f32) as usize).min(steps - 1);
        let mark = graph.marks.iter().find(|mark| (mark.index, mark.series) == (index, side));
        match mark.map(|mark| mark.grade) {
            _ if step / HEIGHTS.len() != row => " ".into(),
            Some(Grade::Inaccuracy) => paint(ALERT, 'x'),
            Some(_) => paint(ALERT, 'X'),
            None => HEIGHTS[step % HEIGHTS.len()].to_string(),
        }
    };
    let row = |row: usize| {
        let points = graph.series[side].heights.iter().enumerate();
        let points: String = points.map(|it| point(row, it)).collect();
        format!("{:>3}% |{}", (100 * row + 50) / PROSPECTS_ROWS, points.trim_end())
    };
    (0..PROSPECTS_ROWS).rev().map(row).collect()
}

/// Every side in one graph, each as its colour's letter.
fn scores(graph: &Graph) -> Block {
    let row_of = |height: f32| (height * (SCORE_ROWS - 1) as f32).round() as usize;
    let point = |row: usize, index: usize| {
        let mut here = graph.series.iter().filter(|series| row_of(series.heights[index]) == row);
        match (here.next(), here.next()) {
            (Some(series), None) => paint(fill(series.colour), letter(series.colour)),
            (Some(_), Some(_)) => "=".into(),
            _ => " ".into(),
        }
    };
    let row = |row: usize| {
        let label =
            graph.ticks.iter().find(|tick| row_of(tick.0) == row).map_or("", |tick| &tick.1);
        let points: String = (0..graph.series[0].heights.len()).map(|it| point(row, it)).collect();
        format!("{label:>4} |{}", points.trim_end())
    };
    (0..SCORE_ROWS).rev().map(row).collect()
}

/// Who gets to each cell first or, for one seat, how many moves it needs to.
pub fn reach_map(position: &Position, colours: &[Colour], of: Option<Seat>, lang: Lang) -> Block {
    let (reach, seats) = (Reach::of(position), position.rules().variant.seats());
    let rooms: Vec<_> = seats.map(|seat| (seat, reach.room(seat))).collect();
    let digit = |number: u8| char::from(b'0' + number.min(9));
    let mark = |square: Square| match of {
        Some(seat) => Some((Some(colours[seat.index()]), digit(reach.moves_to(seat, square)?))),
        None => match rooms.iter().find(|(_, room)| room.contains(square)) {
            Some((seat, _)) => Some((Some(colours[seat.index()]), digit(seat.0 + 1))),
            None => reach.seats_at(square).next().map(|_| (None, '=')),
        },
    };
    let marks = position.empty_squares().squares().filter_map(|it| Some((it, mark(it)?)));
    let overlay: Vec<_> = marks.map(|(square, (colour, mark))| (square, colour, mark)).collect();
    let mut map = Board { overlay: &overlay, ..Board::new(position, colours, &[]) }.draw();
    for (seat, words) in reach_words(position, &reach, colours) {
        map.push(format!("{} {} {}", seat.0 + 1, swatch(colours[seat.index()]), lang.text(&words)));
    }
    let legend = match of {
        Some(seat) => msg!("review-text-reach-of", colour = colours[seat.index()]),
        None => msg!("review-text-reach"),
    };
    map.append(wrapped(&legend, lang, COLUMNS));
    map
}

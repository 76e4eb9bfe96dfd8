//! The parts of a record's screen that `yosumi show` prints too.

use yosumi_protocol::{Colour, MoveTime, OutReason, Seat};

use crate::{
    game::blokus::{Piece, Position},
    i18n::{Lang, Message, msg, printable},
    present::rules::{conditions, move_time},
    record::{Header, NodeId, Record, SeatEntry},
    ui::text::draw::{BOLD, Block, Board, DIM, clip, clip_name, each_copy, paint, swatch, width},
};

/// The position at a node, and how the game stands there.
pub fn diagram(record: &Record, node: NodeId, numbered: bool, lang: Lang) -> Block {
    let (tree, position, colours) = (record.tree(), record.position_at(node), record.colours());
    let lines: Vec<_> = tree.path(node).into_iter().filter_map(|step| tree.line(step)).collect();
    let board = Board::new(&position, &colours, &lines);
    let mut block = Board { numbered, roomy: true, ..board }.draw();
    block.push("");
    for seat in record.rules().variant.seats() {
        let hand: String = each_copy(position.hand(seat)).map(Piece::letter).collect();
        block.push(
            format!("{}  {hand}", seat_row(record, &position, seat, lang, usize::MAX)).trim_end(),
        );
    }
    block.0.extend(team_sums(&position, &colours, lang));
    block.push("");
    block.push(lang.text(&record.whereabouts(node)));
    block.append(facts(&record.header, tree.ply(node), tree.notes(node).time, lang));
    block.append(comment(&tree.notes(node).comment, usize::MAX));
    block.push(paint(BOLD, lang.text(&turn(record, &position))));
    block
}

/// A seat's colour, name and score. At the end, its rank and the parts of its score too.
pub fn seat_row(
    record: &Record,
    position: &Position,
    seat: Seat,
    lang: Lang,
    columns: usize,
) -> String {
    let (entry, score) = (&record.header.seats[seat.index()], position.score(seat));
    let player = record.rules().variant.player_of(seat);
    let (left, bonus) = (score.squares_left, score.all_placed_bonus + score.monomino_last_bonus);
    let mut notes = vec![msg!("editor-squares-left", count = left)];
    notes.extend((bonus > 0).then(|| msg!("editor-bonus", points = bonus)));
    let out =
        record.outs().iter().find(|out| Some(out.player) == player && position.is_out(out.player));
    notes.extend(out.map(|out| out_note(out.reason)));
    let standing = player.filter(|_| position.is_over()).map(|it| position.standings()[it.index()]);
    notes.extend(standing.map(|standing| msg!("editor-rank", rank = standing.rank)));
    clip(&seat_line(seat, entry, position.turn() == Some(seat), &notes, lang, columns), columns)
}

/// In teams, what each pair of colours has left.
pub fn team_sums(position: &Position, colours: &[Colour], lang: Lang) -> Option<String> {
    let sum = |seat: Seat| {
        let pair = [seat, position.rules().variant.partner(seat)?];
        let count: u8 = pair.iter().map(|&it| position.hand(it).squares()).sum();
        let left = lang.text(&msg!("editor-squares-left", count = count));
        Some(format!(" {} {left}", pair.map(|it| swatch(colours[it.index()])).concat()))
    };
    Some(sum(Seat(0))? + " " + &sum(Seat(1))?)
}

pub(super) fn out_note(reason: OutReason) -> Message {
    match reason {
        OutReason::Resigned => msg!("editor-out-resigned"),
        OutReason::Time => msg!("editor-out-time"),
        OutReason::Forfeit => msg!("editor-out-forfeit"),
    }
}

/// The name gives way to the notes, down to a few letters.
pub(super) fn seat_line(
    seat: Seat,
    entry: &SeatEntry,
    on_turn: bool,
    notes: &[Message],
    lang: Lang,
    columns: usize,
) -> String {
    let marker = if on_turn { '>' } else { ' ' };
    let mut words = vec![format!("{marker}{} {seat}", swatch(entry.colour))];
    let notes: Vec<_> = notes.iter().map(|note| lang.text(note)).collect();
    words.extend((!notes.is_empty()).then(|| format!("({})", notes.join(", "))));
    if !entry.name.is_empty() {
        let room = columns.saturating_sub(width(&words.join(" ")) + 1);
        words.insert(1, clip_name(&entry.name, room.max(4)));
    }
    words.join(" ")
}

pub fn turn(record: &Record, position: &Position) -> Message {
    let Some(seat) = position.turn() else { return msg!("illegal-game-over") };
    let colour = record.header.seats[seat.index()].colour;
    let (ply, seat) = (format!("{:03}", position.next_ply()), seat.to_string());
    match position.must_pass() {
        true => msg!("editor-must-pass", ply = ply, seat = seat, colour = colour),
        false => msg!("editor-to-move", ply = ply, seat = seat, colour = colour),
    }
}

/// The time of the move at a ply or, before the first, what the game was played with.
pub fn facts(header: &Header, ply: u32, time: MoveTime, lang: Lang) -> Block {
    let facts = if ply == 0 { conditions(header) } else { Vec::from_iter(move_time(time)) };
    facts.iter().map(|fact| paint(DIM, lang.text(fact))).collect()
}

pub fn comment(text: &str, columns: usize) -> Block {
    let row = |line: &str| {
        Block::wrapped(&printable(&line.replace('\t', " ")), columns.saturating_sub(2))
    };
    text.lines().flat_map(|line| row(line).hanging("* ").0).collect()
}

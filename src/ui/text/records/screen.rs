//! What the editor shows.

use super::{
    panels::{comment, facts, seat_row, team_sums, turn},
    review::{better_move, explanation},
};
use crate::{
    documents::Document,
    editor::{Editor, Field, Layout},
    i18n::{Lang, Message, msg, printable},
    present::{edit::BoardView, rules::conditions},
    record::NodeId,
    review::Judgement,
    ui::text::{
        draw::{self, ALERT, BOLD, Block, Board, DIM, REVERSE, clip, pad, paint},
        picker::Picker,
    },
};

/// The panel goes below the board if there is less room than this beside it.
const MIN_PANEL_COLUMNS: usize = 30;
const MAX_COMMENT_ROWS: usize = 4;
const MAX_CHOICES: usize = 4;
/// A move of the tree is three characters, after two of link.
const TREE_CELL: usize = 5;

pub struct Screen<'a> {
    pub document: &'a Document,
    pub view: BoardView,
    /// Of the move at the cursor, if it has been reviewed.
    pub judgement: Option<&'a Judgement>,
    pub picker: &'a Picker,
    pub correcting: bool,
    pub numbered: bool,
    pub notices: &'a [Message],
    pub lang: Lang,
    /// Columns and rows.
    pub size: (usize, usize),
}

pub fn help(lang: Lang) -> Block {
    lang.text(&msg!("editor-help")).lines().map(str::to_owned).collect()
}

impl Screen<'_> {
    fn editor(&self) -> &Editor {
        &self.document.editor
    }

    fn columns(&self) -> usize {
        self.size.0.saturating_sub(1)
    }

    fn wrapped(&self, message: &Message, columns: usize) -> Block {
        Block::wrapped(&self.lang.text(message), columns)
    }

    /// The notices that have no room on the screen, and the screen.
    pub fn board(&self) -> (Block, Block) {
        let (record, lines) = (self.editor().record(), &self.view.lines);
        let (colours, seat) = (record.colours(), self.view.position.turn());
        let judgement = self.judgement.filter(|_| self.picker.preview().is_none());
        let better = judgement.map(|it| better_move(it, &colours)).unwrap_or_default();
        let board = Board {
            overlay: &better,
            corners: seat,
            preview: seat.zip(self.picker.preview()),
            numbered: self.numbered,
            roomy: Board::has_room(record.rules().variant, (self.columns(), self.size.1)),
            ..Board::new(&self.view.position, &colours, lines)
        };
        let mut screen = board.draw();
        let beside = self.columns().saturating_sub(screen.width() + 2);
        let rows = self.size.1.saturating_sub(3);
        let (columns, rows) = match beside >= MIN_PANEL_COLUMNS {
            true => (beside, rows.max(screen.height())),
            false => (self.columns(), rows.saturating_sub(screen.height())),
        };
        let notices = |columns| self.notices.iter().flat_map(move |it| self.wrapped(it, columns).0);
        let mut inside = Block::from_iter(notices(columns)).painted(ALERT);
        let mut outside = Block::default();
        if inside.height() > rows * 2 / 3 {
            (inside, outside) = (outside, notices(self.columns()).collect());
        }
        let panel = self.panel(inside, (columns, rows));
        match beside >= MIN_PANEL_COLUMNS {
            true => screen = screen.beside(&panel, 2),
            false => screen.append(panel),
        }
        screen.append(self.footer(outside.0.first()));
        (outside, screen)
    }

    fn panel(&self, notices: Block, (columns, rows): (usize, usize)) -> Block {
        let (editor, record) = (self.editor(), self.editor().record());
        let mut panel = Block(vec![paint(BOLD, clip(&self.title(), columns))]);
        if self.picker.preview().is_none() {
            let standing = self.view.ending.unwrap_or(self.view.position);
            for seat in record.rules().variant.seats() {
                panel.push(seat_row(record, &standing, seat, self.lang, columns));
            }
            panel.0.extend(team_sums(&standing, &record.colours(), self.lang));
            if let Some(judgement) = self.judgement {
                panel.append(explanation(judgement, &record.colours(), self.lang, columns));
            }
            let (tree, cursor) = (editor.tree(), editor.cursor());
            let facts = facts(&record.header, tree.ply(cursor), tree.notes(cursor).time, self.lang);
            panel.0.extend(facts.0.iter().map(|fact| clip(fact, columns)));
            panel.append(self.choices(columns));
            let mut comment = comment(editor.comment(), columns);
            if comment.height() > MAX_COMMENT_ROWS {
                comment.0.truncate(MAX_COMMENT_ROWS - 1);
                comment.push(paint(DIM, self.lang.text(&msg!("editor-comment-goes-on"))));
            }
            panel.append(comment);
        }
        panel.0.truncate(rows.saturating_sub(notices.height()));
        panel.append(notices);
        if let Some(seat) = self.view.position.turn() {
            let colour = record.header.seats[seat.index()].colour;
            let room = (columns, rows.saturating_sub(panel.height() + 1));
            let (hand, placeable) =
                (self.view.position.hand(seat), self.view.position.placeable_pieces(seat));
            let pieces =
                Some(draw::hand(hand, placeable, colour, room)).filter(|it| it.height() <= room.1);
            let letters = String::from_iter(draw::each_copy(hand).map(|it| format!("{it} ")));
            let drawn = self.picker.panel(self.lang, colour, room).or(pieces);
            panel.push("");
            panel.append(drawn.unwrap_or_else(|| Block::wrapped(&letters, columns)));
        }
        panel.0.truncate(rows);
        panel
    }

    fn title(&self) -> String {
        let name = self.document.path().and_then(|path| path.file_name());
        let name = name.map_or_else(
            || self.lang.text(&msg!("editor-untitled")),
            |it| printable(&it.to_string_lossy()),
        );
        if self.document.has_unsaved_work() { format!("*{name}") } else { name }
    }

    /// The moves that follow, where there is more to them than the line's next.
    fn choices(&self, columns: usize) -> Block {
        let (tree, choices) = (self.editor().tree(), self.editor().choices());
        if !choices.iter().any(|&choice| tree.starts_variation(choice)) {
            return Block::default();
        }
        let listed = (1..)
            .zip(choices)
            .filter_map(|(number, &it)| Some(format!("v {number}: {}", tree.line(it)?.played)));
        let more = (choices.len() > MAX_CHOICES).then(|| format!("... v {}", choices.len()));
        Block::flowed(listed.take(MAX_CHOICES).chain(more), columns, 2)
    }

    fn footer(&self, notice: Option<&String>) -> Block {
        let (editor, text) = (self.editor(), |message: Message| self.lang.text(&message));
        let place = text(editor.record().whereabouts(editor.cursor()));
        let next = match self.correcting {
            true => msg!("editor-fixing"),
            false => turn(editor.record(), &self.view.ending.unwrap_or(self.view.position)),
        };
        let position = &self.view.position;
        let advice = position.turn().and_then(|seat| self.picker.advice(position, seat));
        let stopped =
            editor.stopped_seats().first().copied().filter(|_| editor.choices().is_empty());
        let hint = match (notice, advice, stopped) {
            (Some(notice), ..) => paint(ALERT, notice),
            (_, Some(advice), _) => text(advice),
            (_, _, Some(seat)) => text(msg!("editor-hint-resume", seat = seat.to_string())),
            _ if self.lacks_end_time() => text(msg!("editor-hint-over")),
            _ => paint(DIM, text(msg!("editor-hint"))),
        };
        let rows = [format!("{}  {}", paint(BOLD, place), text(next)), hint];
        rows.iter().map(|row| clip(row, self.columns())).collect()
    }

    /// Whether a game has just been recorded to its end.
    fn lacks_end_time(&self) -> bool {
        let editor = self.editor();
        self.document.has_unsaved_work()
            && self.view.ending.is_some()
            && editor.field(Field::End).is_empty()
    }

    pub fn comment(&self) -> Block {
        let mut page = comment(self.editor().comment(), self.columns());
        page.append(self.wrapped(&msg!("editor-comment-help"), self.columns()));
        page
    }

    pub fn header(&self) -> Block {
        let (editor, record) = (self.editor(), self.editor().record());
        let rules = record.rules();
        let mut items = vec![
            ("start".to_owned(), editor.field(Field::Start)),
            ("end".to_owned(), editor.field(Field::End)),
            ("event".to_owned(), editor.field(Field::Tournament)),
            ("place".to_owned(), editor.field(Field::Place)),
            ("round".to_owned(), editor.field(Field::Round)),
        ];
        items.extend(
            (1..).zip(record.players()).map(|(at, it)| (format!("name {at}"), it.name.to_string())),
        );
        let colours = (1..).zip(record.colours());
        items.extend(colours.map(|(at, it)| (format!("colour {at}"), self.lang.text(&it.into()))));
        let options = [
            ("variant", rules.variant.word(), true),
            ("corners", rules.corners.word(), rules.variant.has_corners()),
            ("scoring", rules.scoring.word(), rules.variant.has_bonuses()),
        ];
        let options = options.into_iter().filter(|it| it.2);
        items.extend(options.map(|(item, word, _)| (item.to_owned(), word.to_owned())));
        let mut page: Block =
            items.iter().map(|(item, value)| format!("{}{value}", pad(item, 10))).collect();
        page.0.extend(conditions(&record.header).iter().map(|it| self.lang.text(it)));
        page.append(self.wrapped(&msg!("editor-header-help"), self.columns()));
        page
    }

    /// The part of the tree around the cursor. A move is its ply, with `*` if it has a comment.
    pub fn tree(&self) -> Block {
        let (tree, cursor) = (self.editor().tree(), self.editor().cursor());
        let layout = Layout::new(tree);
        let (column, row) = layout.place_of(cursor).unwrap_or_default();
        let around = |at: usize, room: usize, all: usize| {
            let first = at.saturating_sub(room / 2).min(all.saturating_sub(room));
            first..all.min(first + room.max(1))
        };
        let columns = around(column, self.columns() / TREE_CELL, layout.columns);
        let rows = around(row, self.size.1.saturating_sub(5), layout.rows);
        let mut grid = vec![vec![" ".repeat(TREE_CELL); columns.len()]; rows.len()];
        let mut put = |column: usize, row: usize, cell: &dyn Fn(&str) -> String| {
            if columns.contains(&column) && rows.contains(&row) {
                let old = &mut grid[row - rows.start][column - columns.start];
                *old = cell(old);
            }
        };
        for branch in &layout.branches {
            if let Some(above) = branch.parent_row {
                for row in (above + 1).max(rows.start)..branch.row.min(rows.end) {
                    put(branch.column - 1, row, &|old| {
                        if old.contains('+') { old } else { "  |  " }.into()
                    });
                }
                put(branch.column - 1, branch.row, &|_| "  +--".into());
            }
            for (column, &node) in (branch.column..).zip(&branch.nodes) {
                put(column, branch.row, &|_| self.tree_cell(node));
            }
        }
        let mut page: Block =
            grid.iter().map(|cells| cells.concat().trim_end().to_owned()).collect();
        page.append(self.wrapped(&msg!("editor-tree-help"), self.columns()));
        page
    }

    fn tree_cell(&self, node: NodeId) -> String {
        let tree = self.editor().tree();
        let (ply, has_comment) = (tree.ply(node) % 1000, !tree.notes(node).comment.is_empty());
        let link = |is_linked: bool| if is_linked { '-' } else { ' ' };
        let after = if has_comment { '*' } else { link(tree.continuation(node).is_some()) };
        match node == self.editor().cursor() {
            true => paint(REVERSE, format!("[{ply:03}]")),
            false => format!("{}{ply:03}{after}", link(node != NodeId::ROOT)),
        }
    }
}

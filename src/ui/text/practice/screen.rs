//! What a practice shows in text mode.

use yosumi_protocol::Seat;

use super::practice_loop::word_for;
use crate::{
    i18n::{Lang, Message, msg},
    present::{
        list,
        practice::{Figures, Offer, PracticeView},
    },
    ui::text::{
        draw::{self, ALERT, BOLD, Block, Board, DIM, clip, pad, paint, swatch, width},
        picker::Picker,
    },
};

/// The panel goes below the board if there is less room than this beside it.
const MIN_PANEL_COLUMNS: usize = 30;

pub struct Screen<'a> {
    pub view: &'a PracticeView,
    pub picker: &'a Picker,
    pub notice: Option<Message>,
    pub lang: Lang,
    /// Columns and rows.
    pub size: (usize, usize),
}

impl Screen<'_> {
    fn columns(&self) -> usize {
        self.size.0.saturating_sub(1)
    }

    fn wrapped(&self, message: &Message, columns: usize) -> Block {
        Block::wrapped(&self.lang.text(message), columns)
    }

    pub fn help(&self) -> Block {
        let mut page = self.wrapped(&self.view.about, self.columns());
        page.push("");
        page.append(self.wrapped(&msg!("practice-text-help"), self.columns()));
        page
    }

    /// The coach's words go under a small board, and beside a large one.
    pub fn draw(&self) -> Block {
        let (mut screen, footer) = (self.board(), self.footer());
        let rows = self.size.1.saturating_sub(footer.height() + 1);
        let (beside, below) =
            (self.columns().saturating_sub(screen.width() + 2), self.words(self.columns()));
        if beside < MIN_PANEL_COLUMNS {
            let rows = rows.saturating_sub(screen.height());
            screen.append(self.panel(below, (self.columns(), rows)));
        } else if screen.height() + below.height() <= rows {
            let panel = self.panel(Block::default(), (beside, rows - below.height()));
            screen = screen.beside(&panel, 2);
            screen.append(below);
        } else {
            screen = screen.beside(&self.panel(self.words(beside), (beside, rows)), 2);
        }
        screen.append(footer);
        screen
    }

    fn board(&self) -> Block {
        let view = self.view;
        let played = view.played.filter(|_| view.can_place).map(|(it, _)| it.code());
        Board {
            corners: view.can_place.then_some(view.seat),
            preview: self.picker.preview().or(played).map(|code| (view.seat, code)),
            roomy: Board::has_room(view.position.rules().variant, (self.columns(), self.size.1)),
            ..Board::new(&view.position, &view.colours, &view.lines)
        }
        .draw()
    }

    fn words(&self, columns: usize) -> Block {
        let view = self.view;
        let mut words = self.wrapped(&view.headline, columns).painted(BOLD);
        let hint = view.hint.iter().map(|hint| &hint.words);
        for sentence in hint.chain(&view.details) {
            words.append(self.wrapped(sentence, columns));
        }
        words.append(self.table());
        if let Some((played, _)) = view.played {
            let game = msg!("practice-text-game", code = played.to_string());
            words.append(self.wrapped(&game, columns).painted(DIM));
        }
        if view.is_numbered {
            let played = list(view.lines.iter().map(|line| {
                let (colour, code) = (view.colours[line.seat.index()], line.played.to_string());
                msg!("review-line-move", colour = colour, code = code)
            }));
            let shown = match view.step.clone() {
                Some(step) => msg!("practice-text-step", step = step, played = played),
                None => msg!("practice-text-shown", played = played),
            };
            words.append(self.wrapped(&shown, columns).painted(DIM));
        }
        words
    }

    fn table(&self) -> Block {
        let text = |message: &Message| self.lang.text(message);
        let labels = self.view.figures.iter().map(|it| width(&text(&it.label)));
        let Some(first) = labels.max() else { return Block::default() };
        let [prospects, lead] =
            [msg!("retry-column-prospects"), msg!("retry-column-lead")].map(|it| text(&it));
        let (second, third) = (width(&prospects), width(&lead).max(5));
        let row = |Figures { label, prospects, lead }: &Figures| {
            format!("{}  {prospects:>second$}  {lead:>third$}", pad(&text(label), first))
        };
        let gap = " ".repeat(third - width(&lead));
        let heading = paint(DIM, format!("{}  {prospects}  {gap}{lead}", pad("", first)));
        [heading].into_iter().chain(self.view.figures.iter().map(row)).collect()
    }

    /// The title and the words, and then as much of the pieces as there is room for.
    fn panel(&self, words: Block, (columns, rows): (usize, usize)) -> Block {
        let view = self.view;
        let facts = self.lang.text(&list(view.facts.clone()));
        let title = format!("{}  {facts}", paint(BOLD, self.lang.text(&view.title)));
        let mut panel = Block(vec![clip(&title, columns)]);
        panel.append(words);
        let room = (columns, rows.saturating_sub(panel.height()));
        let fits = self.picker.panel(self.lang, view.colours[view.seat.index()], room);
        let seats = view.position.rules().variant.seat_count();
        let hands = (0..=seats).rev().map(|pictured| self.hands(pictured, columns));
        let pieces = fits.or_else(|| hands.into_iter().find(|it| it.height() <= room.1));
        panel.append(pieces.unwrap_or_else(|| self.hands(0, columns)));
        panel
    }

    /// Each colour's pieces, from the one that is to move. The first few are pictures, and the
    /// others letters.
    fn hands(&self, pictured: u8, columns: usize) -> Block {
        let (view, position) = (self.view, &self.view.position);
        let (mut block, seats) = (Block::default(), position.rules().variant.seat_count());
        for step in 0..seats {
            let seat = Seat((view.seat.0 + step) % seats);
            let (hand, colour) = (position.hand(seat), view.colours[seat.index()]);
            let left = self.lang.text(&msg!("window-squares-left", count = hand.squares()));
            let head = format!("{} {left}", swatch(colour));
            if step < pictured {
                block.push(head);
                block.append(draw::hand(
                    hand,
                    position.placeable_pieces(seat),
                    colour,
                    (columns, 0),
                ));
            } else {
                let letters = String::from_iter(draw::each_copy(hand).map(|it| it.letter()));
                block.append(Block::flowed(
                    [head, letters].map(|it| clip(&it, columns)),
                    columns,
                    2,
                ));
            }
        }
        block
    }

    fn footer(&self) -> Block {
        let view = self.view;
        if let Some(notice) = &self.notice {
            return self.wrapped(notice, self.columns()).painted(ALERT);
        }
        if let Some(advice) = self.picker.advice(&view.position, view.seat) {
            return self.wrapped(&advice, self.columns());
        }
        let way = |offer: &Offer| match offer.is_main {
            true => msg!("practice-text-main", label = offer.label.clone()),
            false => Message::verbatim(word_for(offer.action)),
        };
        let ways = list(view.offers.iter().map(way));
        let advice = match view.can_place {
            true => msg!("practice-text-place", ways = ways),
            false => msg!("practice-text-ways", ways = ways),
        };
        self.wrapped(&advice, self.columns()).painted(DIM)
    }
}

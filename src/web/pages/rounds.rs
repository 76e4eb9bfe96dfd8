//! Tables: a round's side by side, and one with its replay.

use maud::{Markup, html};
use yosumi_protocol::Colour;

use super::{TABLES_A_PAGE, View};
use crate::{
    i18n::msg,
    tournament::{Round, points_text},
    web::{
        drawing::{board, swatch},
        games::{Played, record_route},
        route::Page,
        table::{Sitter, Status, Table},
    },
};

impl View<'_> {
    pub(super) fn round(&self, round: &Round, part: u16) -> Option<Markup> {
        let parts = round.tables.chunks(TABLES_A_PAGE);
        let tables = parts.clone().nth(usize::from(part) - 1).or((part == 1).then_some(&[]))?;
        Some(html! {
            h2 { (self.words(self.event.round_title(round.number))) }
            @if round.tables.iter().any(|table| table.on_board) { (self.sheet_links(round, None)) }
            @if parts.len() > 1 {
                nav.chips {
                    @for (number, tables) in (1..).zip(parts) {
                        a href=(self.link(Page::Round { round: round.number, part: number }))
                            aria-current=[(number == part).then_some("true")] {
                            (tables[0].number) "–" (tables[tables.len() - 1].number)
                        }
                    }
                }
            }
            div.cards {
                @for table in tables.iter().filter_map(|it| self.site.table(round.fixture(it))) {
                    (self.card(&table))
                }
            }
            (self.byes(round))
        })
    }

    pub(super) fn byes(&self, round: &Round) -> Markup {
        html! {
            @for &id in round.byes.iter().filter(|&&id| self.event.is_public(id)) {
                p.note { (self.words(msg!("web-has-bye", name = &self.event.entrant(id).name))) }
            }
        }
    }

    pub(super) fn shared_colour(&self, shared: Option<Colour>) -> Markup {
        html! {
            @if let Some(colour) = shared {
                p.shared { (swatch(colour, self.lang)) span { (self.words(msg!("web-shared-colour", colour = colour))) } }
            }
        }
    }

    pub(super) fn card(&self, table: &Table) -> Markup {
        let title = self.say(msg!("web-table", table = table.fixture.table));
        html! {
            a.card href=(self.link(Page::Table(table.fixture))) {
                h3 { span { (title) } (self.status(table)) }
                @if let Some(played) = &table.played { (board(played, false, &title)) }
                div.people { (self.players(table, &[])) }
            }
        }
    }

    fn status(&self, table: &Table) -> Markup {
        let (word, text) = table.status.words();
        html! { span class={ "status " (word) } { (self.words(text)) } }
    }

    /// `history` has everyone's scores after each number of moves.
    fn players(&self, table: &Table, history: &[Vec<i32>]) -> Markup {
        let steps = |player: usize| {
            let scores = history.iter().filter_map(|scores| scores.get(player));
            Some(Vec::from_iter(scores.map(i32::to_string)).join(" ")).filter(|it| !it.is_empty())
        };
        html! {
            ol.players {
                @for (index, sitter) in table.players.iter().enumerate() {
                    li.turn[sitter.is_on_turn].won[sitter.place == Some(1)] {
                        @if let Some(place) = sitter.place {
                            span.place { (self.words(msg!("event-cell-place", place = place))) }
                        }
                        @for &colour in &sitter.colours { (swatch(colour, self.lang)) }
                        span.player {
                            (self.name(sitter.entrant))
                            span.figures {
                                (self.particulars(sitter))
                                span.score data-steps=[steps(index)] {
                                    @if let Some(score) = sitter.score { (score) }
                                }
                            }
                        }
                    }
                }
            }
            (self.shared_colour(table.shared_colour))
        }
    }

    fn particulars(&self, sitter: &Sitter) -> Markup {
        html! {
            @if sitter.is_on_turn { span.unseen { (self.words(msg!("web-on-turn"))) } }
            @if let Some(note) = sitter.note { span.tag { (self.words(note.words().1)) } }
            @if let Some(seconds) = sitter.time_left_ms.map(|left| left.div_ceil(1000)) {
                span.clock data-ends=[sitter.flag_falls.map(|moment| moment.0.as_millis())] {
                    (format!("{}:{:02}", seconds / 60, seconds % 60))
                }
            }
            @if let Some(points) = sitter.twelfths.map(points_text) {
                span.earned { (self.words(msg!("web-points", points = points))) }
            }
        }
    }

    pub(super) fn replay(&self, table: &Table) -> Markup {
        let title = self.say(self.event.table_title(table.fixture));
        let result = self.event.pairing(table.fixture).and_then(|it| it.result.as_ref());
        html! {
            h2 { span { (title) } (self.status(table)) }
            @if let Some(played) = &table.played {
                (self.game(table, played, &title))
            } @else {
                div.card.alone { (self.players(table, &[])) }
                @if result.is_some_and(|result| result.record.is_some()) {
                    p.note { (self.words(msg!("web-record-lost"))) }
                } @else if table.status == Status::Finished {
                    p.note { (self.words(msg!("web-no-record"))) }
                }
            }
            (self.rulings(table.fixture))
        }
    }

    fn game(&self, table: &Table, played: &Played, title: &str) -> Markup {
        let moves = played.moves();
        let history = Vec::from_iter((0..moves.len()).map(|moves| played.scores(Some(moves))));
        let buttons = [
            ("Home", "M5 5h2v14H5zM19 5v14L8 12z", msg!("web-first")),
            ("ArrowLeft", "M17 5v14L6 12z", msg!("web-back")),
            ("ArrowRight", "M7 5v14l11-7z", msg!("web-forward")),
            ("End", "M17 5h2v14h-2zM5 5v14l11-7z", msg!("web-last")),
        ];
        html! {
            div id="replay" {
                div.stage {
                    (board(played, true, title))
                    div.controls.scripted {
                        input id="ply" type="range" min="0" max=(moves.len()) value=(moves.len())
                            aria-label=(self.say(msg!("web-move")));
                        output id="count" for="ply" { (moves.len()) " / " (moves.len()) }
                        @for (key, icon, words) in buttons {
                            @let words = self.say(words);
                            button type="button" data-key=(key) title=(words) aria-label=(words) {
                                svg viewBox="0 0 24 24" { path d=(icon) {} }
                            }
                        }
                    }
                }
                div.side {
                    div.card { (self.players(table, &history)) }
                    div.moves {
                        @for (ply, (seat, code)) in (1_usize..).zip(&moves) {
                            button type="button" data-ply=(ply) tabindex="-1" {
                                small { (ply) } (swatch(played.colour(*seat), self.lang)) (code)
                            }
                        }
                    }
                    p {
                        a href=(record_route(self.event, table.fixture)) download {
                            (self.words(msg!("web-download-record")))
                        }
                    }
                }
            }
        }
    }
}

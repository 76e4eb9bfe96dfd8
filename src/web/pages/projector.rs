//! One screenful at a time. Each slide names the next, and the script moves on and sizes the type.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;
use yosumi_protocol::Stage;

use super::View;
use crate::{
    i18n::msg,
    qr::QrCode,
    tournament::{Round, Standing, points_text},
    web::{drawing::definitions, route::Page},
};

// What fits on a slide, with names no wider than the usual.
const NAMES_UNDER_ADDRESS: usize = 40;
const SEATS: usize = 60;
const BOARDS: usize = 8;
const TABLES_WITHOUT_BOARDS: usize = 12;
const STANDINGS: usize = 20;
/// Beside the boards, a long name takes three lines.
const LONG_NAMES_BESIDE_BOARDS: usize = 12;
/// In Latin letters.
const USUAL_NAME_WIDTH: usize = 20;

/// How many slides a list needs, and this one's even share. It starts again after its end.
fn turn<T>(items: &[T], most: usize, slide: usize) -> (usize, &[T]) {
    let slides = items.len().div_ceil(most).max(1);
    let start = |slide: usize| (items.len() * slide).div_ceil(slides);
    (slides, &items[start(slide % slides)..start(slide % slides + 1)])
}

impl View<'_> {
    pub(super) fn projector(&self, number: u16) -> Markup {
        let slide = usize::from(number) - 1;
        let (show, (slides, content)) = match (self.event.stage(), self.event.current_round()) {
            (Stage::Registering { .. }, _) => ("welcome", self.welcome(slide)),
            (Stage::Seated(_), _) => ("seats", self.seating(SEATS, slide)),
            (Stage::Playing { .. }, Some(round)) => ("boards", self.boards(round, slide)),
            (Stage::Over, _) => ("winners", self.ladder(STANDINGS, slide)),
            _ => ("results", self.ladder(STANDINGS, slide)),
        };
        let shown = slide % slides + 1;
        let next = Page::Projector((shown % slides + 1) as u16);
        let web = self.site.live.as_ref().and_then(|it| it.web.as_ref());
        let body = html! {
            body.projector data-live=(self.link(Page::Projector(number)))
                data-next=(self.link(next)) data-first=(self.link(Page::Projector(1)))
                data-show=(show) {
                (definitions())
                (self.lost())
                header.on-boards[self.event.setup().on_boards] {
                    h1 { a href=(self.link(Page::Home)) { bdi { (self.event_name()) } } }
                    p.progress { (self.words(self.event.progress())) }
                    (self.timer())
                }
                main { (content) }
                footer {
                    @if let Some(address) = self.join_address() {
                        span { (self.words(msg!("web-join"))) " " strong { (address) } }
                    }
                    @if let Some(url) = web {
                        span { (self.words(msg!("web-follow"))) " " strong { (url) } }
                    }
                    span.slide { @if slides > 1 { (shown) " / " (slides) } }
                }
            }
        };
        self.document(Some(msg!("web-projector")), body)
    }

    /// Long names are never cut, so a slide holds fewer of them.
    fn room_for(&self, usual: usize) -> usize {
        let widths = self.event.field().map(|it| it.name.width().max(USUAL_NAME_WIDTH));
        let (count, width) = widths.fold((0, 0), |(count, sum), width| (count + 1, sum + width));
        let share = (count * USUAL_NAME_WIDTH) as f64 / width.max(1) as f64;
        // A row has more in it than its name, so twice the width takes less than twice the room.
        ((usual as f64 * share.powf(0.75)).round() as usize).max(2)
    }

    fn welcome(&self, slide: usize) -> (usize, Markup) {
        let (slides, names) = self.seating(NAMES_UNDER_ADDRESS, slide);
        let Some(address) = self.join_address() else {
            return (slides, html! { (names) (self.code()) });
        };
        let content = html! {
            div.welcome { p { (self.words(msg!("web-join"))) strong { (address) } } (names) }
            (self.code())
        };
        (slides, content)
    }

    /// The QR code for playing, or else for watching.
    fn code(&self) -> Markup {
        let live = self.site.live.as_ref();
        let play = live.and_then(|it| it.play.as_ref()).filter(|_| self.join_address().is_some());
        let caption =
            if play.is_some() { msg!("link-scan-to-play") } else { msg!("link-scan-to-watch") };
        let link = play.or(live.and_then(|it| it.web.as_ref()));
        html! {
            @if let Some(code) = link.and_then(|link| QrCode::new(link)) {
                figure.code {
                    svg viewBox={ "0 0 " (code.side()) " " (code.side()) } aria-hidden="true" {
                        path d=(String::from_iter(code.dark().map(|(x, y)| format!("M{x} {y}h1v1h-1z")))) {}
                    }
                    figcaption { (self.words(caption)) }
                }
            }
        }
    }

    fn seating(&self, usual: usize, slide: usize) -> (usize, Markup) {
        let entrants = self.by_name();
        let (slides, shown) = turn(&entrants, self.room_for(usual), slide);
        (slides, html! { ul.seats.fit { @for entrant in shown { (self.seat(entrant, false)) } } })
    }

    fn boards(&self, round: &Round, slide: usize) -> (usize, Markup) {
        let on_boards = self.event.setup().on_boards;
        let has_long_names = self.room_for(BOARDS) < BOARDS;
        let most = match self.room_for(BOARDS) {
            _ if on_boards => self.room_for(TABLES_WITHOUT_BOARDS),
            // Two rows of cards, or one.
            BOARDS => BOARDS,
            4.. => 4,
            _ => 2,
        };
        let (board_slides, tables) = turn(&round.tables, most, slide);
        // Until a table has a result, the standings are only the names again.
        let has_standings = !on_boards || self.has_results();
        let usual = if has_long_names { LONG_NAMES_BESIDE_BOARDS } else { STANDINGS };
        let (row_slides, rows) =
            if has_standings { self.ladder(usual, slide) } else { (1, html! {}) };
        let layout = match on_boards {
            true => "cards fit".to_owned(),
            false => format!("cards fit of-{}", round.tables.len().div_ceil(board_slides)),
        };
        let content = html! {
            div class={ (layout) @if has_long_names { " long" } } {
                @for table in tables.iter().filter_map(|it| self.site.table(round.fixture(it))) {
                    (self.card(&table))
                }
            }
            (rows)
        };
        // A short list goes round several times, and still ends together with the long one.
        let fewer = board_slides.min(row_slides);
        (board_slides.max(row_slides).next_multiple_of(fewer), content)
    }

    fn ladder(&self, usual: usize, slide: usize) -> (usize, Markup) {
        let (slides, rows) =
            turn::<Standing>(&self.site.snapshot.standings, self.room_for(usual), slide);
        let content = html! {
            ol.ladder.fit aria-label=(self.say(msg!("web-standings"))) {
                @for row in rows {
                    li.winner[self.is_winner(row)] {
                        span.rank { (row.rank) }
                        span.who { (self.who(row)) }
                        span.points { (points_text(row.twelfths)) }
                    }
                }
            }
        };
        (slides, content)
    }
}

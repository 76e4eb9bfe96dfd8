//! One screenful at a time, in large type. Each slide names the next, and the script moves on.

use maud::{Markup, html};
use yosumi_protocol::Stage;

use super::View;
use crate::{
    i18n::msg,
    tournament::{Round, Standing, points_text},
    web::{drawing::definitions, route::Page},
};

// What fits on a slide. `assets/web/projector.css` lays out the same numbers.
const NAMES_UNDER_ADDRESS: usize = 40;
const SEATS: usize = 60;
const BOARDS: usize = 8;
const STANDINGS_BESIDE_BOARDS: usize = 20;
const STANDINGS: usize = 20;

/// How many slides a list needs, and what this one shows of it. It starts again after its end.
fn turn<T>(items: &[T], each: usize, slide: usize) -> (usize, &[T]) {
    let slides = items.len().div_ceil(each).max(1);
    (slides, items.chunks(each).nth(slide % slides).unwrap_or_default())
}

impl View<'_> {
    pub(super) fn projector(&self, number: u16) -> Markup {
        let slide = usize::from(number) - 1;
        let (show, (slides, content)) = match (self.event.stage(), self.event.current_round()) {
            (Stage::Registering { .. }, _) => ("welcome", self.welcome(slide)),
            (Stage::Seated(_), _) => ("seats", self.seating(SEATS, slide)),
            (Stage::Playing { .. }, Some(round)) => ("boards", self.boards(round, slide)),
            (Stage::Over, _) => ("winners", self.results(slide)),
            _ => ("results", self.results(slide)),
        };
        let shown = slide % slides + 1;
        let next = Page::Projector((shown % slides + 1) as u16);
        let addresses = self.site.live.unwrap_or_default();
        let body = html! {
            body.projector data-live=(self.link(Page::Projector(number)))
                data-next=(self.link(next)) data-first=(self.link(Page::Projector(1)))
                data-show=(show) {
                (definitions())
                (self.lost())
                header {
                    h1 { a href=(self.link(Page::Home)) { (self.event_name()) } }
                    p.progress { (self.say(self.event.progress())) }
                }
                main { (content) }
                footer {
                    @if let Some(address) = addresses.join.filter(|_| !self.event.is_over()) {
                        span { (self.say(msg!("web-join"))) " " strong { (address) } }
                    }
                    @if let Some(address) = addresses.web {
                        span { (self.say(msg!("web-follow"))) " " strong { "http://" (address) } }
                    }
                    span.slide { @if slides > 1 { (shown) " / " (slides) } }
                }
            }
        };
        self.document(Some(msg!("web-projector")), body)
    }

    fn welcome(&self, slide: usize) -> (usize, Markup) {
        let (slides, names) = self.seating(NAMES_UNDER_ADDRESS, slide);
        let content = html! {
            div.welcome {
                p {
                    @if let Some(address) = self.site.live.and_then(|it| it.join) {
                        (self.say(msg!("web-join"))) strong { (address) }
                    }
                }
                (names)
            }
        };
        (slides, content)
    }

    fn seating(&self, each: usize, slide: usize) -> (usize, Markup) {
        let entrants = self.by_name();
        let (slides, shown) = turn(&entrants, each, slide);
        (slides, html! { ul.seats { @for entrant in shown { (self.seat(entrant)) } } })
    }

    fn boards(&self, round: &Round, slide: usize) -> (usize, Markup) {
        let (board_slides, tables) = turn(&round.tables, BOARDS, slide);
        let (row_slides, rows) = turn(&self.site.room.standings, STANDINGS_BESIDE_BOARDS, slide);
        let layout = format!("cards of-{}", round.tables.len().min(BOARDS));
        let content = html! {
            div class=(layout) {
                @for table in tables.iter().filter_map(|it| self.site.table(round.fixture(it))) {
                    (self.card(&table))
                }
            }
            (self.ladder(rows))
        };
        // A short list goes round several times, and still ends together with the long one.
        let fewer = board_slides.min(row_slides);
        (board_slides.max(row_slides).next_multiple_of(fewer), content)
    }

    fn results(&self, slide: usize) -> (usize, Markup) {
        let (slides, rows) = turn(&self.site.room.standings, STANDINGS, slide);
        (slides, self.ladder(rows))
    }

    fn ladder(&self, rows: &[Standing]) -> Markup {
        html! {
            ol.ladder aria-label=(self.say(msg!("web-standings"))) {
                @for row in rows {
                    li {
                        span.rank { (row.rank) }
                        span.who { (self.who(row)) }
                        span.points { (points_text(row.twelfths)) }
                    }
                }
            }
        }
    }
}

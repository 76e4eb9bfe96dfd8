//! What is around every page.

use maud::{DOCTYPE, Markup, html};

use super::View;
use crate::{
    i18n::{Lang, Message, msg},
    web::{
        drawing::definitions,
        route::{Page, Route},
    },
};

/// Nothing inline runs, and nothing comes from elsewhere.
pub(in crate::web) const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/// The answer to an address that lacks the secret. It says nothing of the event.
pub(in crate::web) fn locked(lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "yosumi" }
                link rel="icon" href={ "/" (Route::Icon) };
                link rel="stylesheet" href={ "/" (Route::Style) };
            }
            body { main { h2 { (lang.text(&msg!("web-locked"))) } p { (lang.text(&msg!("web-locked-advice"))) } } }
        }
    }
}

impl View<'_> {
    pub(super) fn document(&self, title: Option<Message>, body: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(self.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    @if self.site.live.is_none() {
                        // Not every browser takes one file on a disk to be another's 'self'.
                        meta http-equiv="Content-Security-Policy"
                            content=(POLICY.replace("'self'", "'self' file:"));
                    }
                    title {
                        @if let Some(title) = title { (self.say(title)) " · " }
                        (self.event_name())
                    }
                    link rel="icon" href=(Route::Icon);
                    link rel="stylesheet" href=(Route::Style);
                    script defer src=(Route::Script) {}
                }
                (body)
            }
        }
    }

    /// A page that does not follow the host.
    pub(super) fn bare(&self, content: Markup) -> Markup {
        self.document(None, html! { body { (content) } })
    }

    pub(super) fn frame(&self, page: Page, title: Option<Message>, content: Markup) -> Markup {
        let place = &self.event.setup().options.place;
        let body = html! {
            body data-live=[self.site.live.as_ref().map(|_| self.link(page))] {
                (definitions())
                (self.lost())
                header {
                    div.heading {
                        h1 { a href=(self.link(Page::Home)) { bdi { (self.event_name()) } } }
                        (self.languages(page))
                    }
                    p.progress {
                        @if !place.is_empty() { bdi { (place) } " · " }
                        (self.words(self.event.progress()))
                    }
                    (self.timer())
                    (self.menu(page))
                }
                main { (content) }
            }
        };
        self.document(title, body)
    }

    /// How long the round has left or, on real boards, how long it has run. The script counts.
    pub(super) fn timer(&self) -> Markup {
        let timer = self.event.timer().filter(|_| self.site.live.is_some());
        let has_boards =
            self.event.current_round().is_some_and(|it| it.tables.iter().any(|it| it.on_board));
        html! {
            @if let Some(timer) = timer.filter(|timer| has_boards || timer.seconds.is_some()) {
                p.timer.scripted role="timer" data-started=(timer.started)
                    data-paused=[timer.paused_at] data-seconds=[timer.seconds] {
                    @if timer.seconds.is_some() {
                        span.in-time { (self.words(msg!("web-time-left"))) }
                        span.overtime { (self.words(msg!("web-time-up"))) }
                    } @else {
                        span { (self.words(msg!("web-time-played"))) }
                    }
                    strong {}
                }
            }
        }
    }

    /// The script shows it when the host does not answer.
    pub(super) fn lost(&self) -> Markup {
        let is_over = self.event.is_over();
        html! {
            @if self.site.live.is_some() {
                p.calm[is_over] id="lost" role="status" hidden {
                    (self.words(if is_over { msg!("web-closed") } else { msg!("web-lost") }))
                }
            }
        }
    }

    fn languages(&self, page: Page) -> Markup {
        html! {
            @for lang in Lang::ALL.into_iter().filter(|&lang| lang != self.lang) {
                a.language href=(Route::Page(page, lang)) lang=(lang.code()) {
                    (lang.text(&msg!("web-language")))
                }
            }
        }
    }

    fn menu(&self, current: Page) -> Markup {
        let mut items = vec![
            (Page::Home, msg!("web-home")),
            (Page::Seats, msg!("web-seats")),
            (Page::Standings, msg!("web-standings")),
            (Page::Log, msg!("web-log")),
            (Page::Downloads, msg!("web-downloads")),
        ];
        let open_round = match current {
            Page::Round { round, .. } | Page::Sheet(_, round) => Some(round),
            Page::Table(fixture) => Some(fixture.round),
            Page::Home if !self.event.is_over() => self.event.current_round().map(|it| it.number),
            _ => None,
        };
        items.extend(self.site.live.as_ref().map(|_| (Page::Projector(1), msg!("web-projector"))));
        html! {
            nav.menu {
                @for (page, words) in items {
                    a.wide[page == Page::Projector(1)] href=(self.link(page))
                        aria-current=[(page == current).then_some("page")] { (self.words(words)) }
                }
            }
            nav.chips {
                @for round in self.event.rounds().iter().map(|round| round.number) {
                    a href=(self.link(Page::Round { round, part: 1 }))
                        aria-current=[(open_round == Some(round)).then_some("true")] {
                        (self.words(self.event.round_title(round)))
                    }
                }
            }
        }
    }
}

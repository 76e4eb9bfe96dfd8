//! What is printed for a round on real boards: the seating, table cards and score slips.

use maud::{Markup, html};
use yosumi_protocol::{Colour, GameKind};

use super::View;
use crate::{
    i18n::{Message, msg},
    tournament::{Pairing, Round},
    web::{
        drawing::swatch,
        route::{Page, Sheet},
    },
};

impl Sheet {
    pub(super) fn title(self) -> Message {
        match self {
            Self::Seating => msg!("web-sheet-seating"),
            Self::Cards => msg!("web-sheet-cards"),
            Self::Slips => msg!("web-sheet-slips"),
        }
    }
}

impl View<'_> {
    /// Links to a round's sheets, while it has games to be played.
    pub(super) fn sheet_links(&self, round: &Round, current: Option<Sheet>) -> Markup {
        html! {
            @if self.site.has_sheets(round) {
                nav.chips.sheets aria-label=(self.say(msg!("web-to-print"))) {
                    small { (self.words(msg!("web-to-print"))) }
                    @for sheet in Sheet::ALL {
                        a href=(self.link(Page::Sheet(sheet, round.number)))
                            aria-current=[(current == Some(sheet)).then_some("page")] {
                            (self.words(sheet.title()))
                        }
                    }
                    @if current.is_some() {
                        button.scripted type="button" data-print { (self.words(msg!("web-print"))) }
                    }
                }
            }
        }
    }

    pub(super) fn sheet(&self, sheet: Sheet, round: &Round) -> Markup {
        // Where some tables are on screens, only the others have scores to write down.
        let has_boards = round.tables.iter().any(|table| table.on_board);
        let scored = round.tables.iter().filter(|table| table.on_board || !has_boards);
        html! {
            (self.sheet_links(round, Some(sheet)))
            div.paper {
                @match sheet {
                    Sheet::Seating => (self.seating_sheet(round)),
                    Sheet::Cards => @for table in &round.tables { (self.table_card(round, table)) },
                    Sheet::Slips => @for table in scored { (self.slip(round, table)) },
                }
            }
        }
    }

    /// The event and the round, since a sheet leaves the page that says so.
    fn caption(&self, round: &Round) -> Markup {
        html! { bdi { (self.event_name()) } " · " (self.words(self.event.round_title(round.number))) }
    }

    fn seating_sheet(&self, round: &Round) -> Markup {
        html! {
            h2 { span { (self.caption(round)) } small { (self.words(msg!("web-by-table"))) } }
            div.tables {
                @for table in &round.tables {
                    section {
                        h3 { (self.words(msg!("web-table", table = table.number))) }
                        (self.turn_order(table))
                    }
                }
            }
            (self.byes(round))
            section.by-name {
                h2 { span { (self.caption(round)) } small { (self.words(msg!("web-by-name"))) } }
                ul.seats { @for entrant in self.by_name() { (self.seat(entrant, true)) } }
            }
        }
    }

    fn table_card(&self, round: &Round, table: &Pairing) -> Markup {
        html! {
            section.table-card {
                p { (self.caption(round)) }
                h2 { (self.words(msg!("web-table", table = table.number))) }
                (self.turn_order(table))
            }
        }
    }

    fn turn_order(&self, table: &Pairing) -> Markup {
        let colours = self.event.setup().colours(table.seats.len());
        html! {
            ol.order {
                @for (&seat, own) in table.seats.iter().zip(&colours.of_players) {
                    li { (self.colours_in_words(own)) (self.name(seat)) }
                }
            }
            (self.shared_colour(colours.shared))
        }
    }

    /// With their names, for a printer that has only black.
    pub(super) fn colours_in_words(&self, colours: &[Colour]) -> Markup {
        html! {
            span.colours {
                @for &colour in colours { span { (swatch(colour, self.lang)) (self.words(colour.into())) } }
            }
        }
    }

    fn slip(&self, round: &Round, table: &Pairing) -> Markup {
        let setup = self.event.setup();
        let colours = setup.colours(table.seats.len());
        let left = match setup.kind {
            GameKind::HEXAFLIP => msg!("web-slip-tiles"),
            _ => msg!("web-slip-left"),
        };
        let bonus = setup.has_bonuses().then(|| msg!("web-slip-bonus"));
        let boxes =
            [Some(left), bonus, Some(msg!("web-slip-place")), Some(msg!("web-slip-signature"))];
        html! {
            section.slip {
                h2 { span { (self.words(msg!("web-table", table = table.number))) } small { (self.caption(round)) } }
                table {
                    thead { tr {
                        th { (self.words(msg!("web-slip-colour"))) }
                        th { (self.words(msg!("web-column-name"))) }
                        @for heading in boxes.iter().flatten() { th { (self.words(heading.clone())) } }
                    } }
                    tbody {
                        @for (&seat, own) in table.seats.iter().zip(&colours.of_players) {
                            tr {
                                td { (self.colours_in_words(own)) }
                                td { (self.name(seat)) }
                                @for _ in boxes.iter().flatten() { td {} }
                            }
                        }
                    }
                }
                (self.shared_colour(colours.shared))
                @if colours.of_players.iter().any(|own| own.len() > 1) {
                    p.note { (self.words(msg!("web-slip-two-colours"))) }
                }
                @if setup.has_bonuses() { p.note { (self.words(msg!("web-slip-bonuses"))) } }
            }
        }
    }
}

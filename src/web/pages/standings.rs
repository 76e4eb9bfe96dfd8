//! The standings, with the reason for each broken tie.

use maud::{Markup, html};
use yosumi_protocol::GameKind;

use super::View;
use crate::{
    i18n::msg,
    tournament::{RoundResult, Standing, points_text},
    web::route::Page,
};

impl View<'_> {
    pub(super) fn standings(&self) -> Markup {
        let rounds = self.event.rounds().iter().filter(|round| round.has_started);
        let left = match self.event.setup().kind {
            GameKind::HEXAFLIP => msg!("web-column-tiles"),
            _ => msg!("web-column-left"),
        };
        html! {
            h2 { (self.say(msg!("web-standings"))) }
            (self.finder())
            div.scroller { table.standings {
                thead { tr {
                    th { (self.say(msg!("web-column-rank"))) }
                    th.who { (self.say(msg!("web-column-name"))) }
                    th { (self.say(msg!("web-column-points"))) }
                    th { (self.say(msg!("web-column-wins"))) }
                    @for round in rounds { th { (self.say(self.event.round_title(round.number))) } }
                    th { (self.say(msg!("web-column-opponents"))) }
                    th { (self.say(left)) }
                } }
                tbody.findable {
                    @for row in self.site.room.standings.iter() {
                        tr {
                            td { (row.rank) }
                            td.who { (self.who(row)) }
                            td.points { (points_text(row.twelfths)) }
                            td { (row.wins) }
                            @for &result in &row.rounds { td { (self.round_result(result)) } }
                            td { (points_text(row.opponents_twelfths)) }
                            td { (row.left_text()) }
                        }
                    }
                }
            } }
            p.note { (self.say(msg!("web-tie-order"))) }
        }
    }

    /// A row's name, and why it is where it is.
    pub(super) fn who(&self, row: &Standing) -> Markup {
        html! {
            span.line {
                (self.name(Some(row.entrant)))
                @if row.withdrawn { span.tag { (self.say(msg!("web-withdrawn"))) } }
            }
            @if let Some(tie) = &row.tie { small.why { (self.lang.text(&tie.why)) } }
        }
    }

    fn round_result(&self, result: RoundResult) -> Markup {
        let words = self.say(self.event.result_words(result));
        match result {
            RoundResult::Out | RoundResult::Bye { .. } => html! { (words) },
            RoundResult::Pending(fixture)
            | RoundResult::NoShow(fixture)
            | RoundResult::Played { fixture, .. } => {
                html! { a href=(self.link(Page::Table(fixture))) { (words) } }
            }
        }
    }
}

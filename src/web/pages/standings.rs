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
        let (left, tie_order) = match self.event.setup().kind {
            GameKind::HEXAFLIP => (msg!("web-column-tiles"), msg!("web-tie-order-tiles")),
            _ => (msg!("web-column-left"), msg!("web-tie-order")),
        };
        let mut results = self.site.snapshot.standings.iter().flat_map(|row| &row.rounds);
        let has_gaps = results.any(|&result| result == RoundResult::Out);
        html! {
            h2 { (self.words(msg!("web-standings"))) }
            (self.finder())
            div.scroller { table.standings {
                thead { tr {
                    th { (self.words(msg!("web-column-rank"))) }
                    th.who { (self.words(msg!("web-column-name"))) }
                    th { (self.words(msg!("web-column-points"))) }
                    th { (self.words(msg!("web-column-wins"))) }
                    @for round in rounds { th { (self.words(self.event.round_title(round.number))) } }
                    th { (self.words(msg!("web-column-opponents"))) }
                    th { (self.words(left)) }
                } }
                tbody.findable {
                    @for row in self.site.snapshot.standings.iter() {
                        tr.winner[self.is_winner(row)] {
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
            p.note { (self.words(tie_order)) }
            @if self.event.setup().final_tables > 0 { p.note { (self.words(msg!("web-final-order"))) } }
            @if has_gaps { p.note { (self.words(msg!("web-not-in-round"))) } }
        }
    }

    /// Once nothing that is still to be played can change who is first.
    pub(super) fn is_winner(&self, row: &Standing) -> bool {
        let has_won_final = row.final_table.is_some()
            && matches!(row.rounds.last(), Some(RoundResult::Played { place: 1, .. }));
        row.rank == 1
            && (has_won_final && row.final_table == Some(1)
                || self.event.is_over() && self.has_results())
    }

    /// A row's name, and why it is where it is.
    pub(super) fn who(&self, row: &Standing) -> Markup {
        html! {
            span.line {
                (self.name(Some(row.entrant)))
                @if self.is_winner(row) {
                    span.tag.honour { (self.words(msg!("web-winner"))) }
                } @else if row.final_table.is_some() {
                    span.tag.finalist { (self.words(msg!("web-finalist"))) }
                }
                @if row.withdrawn { span.tag { (self.words(msg!("web-withdrawn"))) } }
            }
            @if let Some(tie) = &row.tie { small.why { (self.words(tie.why.clone())) } }
        }
    }

    fn round_result(&self, result: RoundResult) -> Markup {
        let words = self.words(self.event.result_words(result));
        match result {
            RoundResult::Out => html! { "–" },
            RoundResult::Bye { .. } => words,
            RoundResult::Pending(fixture)
            | RoundResult::NoShow(fixture)
            | RoundResult::Played { fixture, .. } => {
                html! { a href=(self.link(Page::Table(fixture))) { (words) } }
            }
        }
    }
}

//! Who won, who took what, and the way back to the menu.

use std::time::Duration;

use egui::{Ui, vec2};
use yosumi_protocol::{Phase, Rematch};

use super::super::{Deed, Sitting, result};
use crate::{
    client::Table,
    game::hexaflip::{HexaFlip, opponent},
    i18n::{Message, msg},
    ui::window::{
        hexaflip::portrait,
        theme,
        widgets::{Placing, Text, out_words},
    },
};

/// How long the last position stays after the other player has declined a rematch.
const LAST_LOOK_SECONDS: f64 = 5.0;

pub fn headline(table: &Table, game: &HexaFlip) -> Message {
    result::headline(table, game.winner())
}

pub fn show(ui: &mut Ui, table: &Table, game: &HexaFlip) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let order = game.winner().into_iter().flat_map(|winner| [winner, opponent(winner)]);
    for (rank, person) in (1..).zip(order.filter_map(|player| table.person(player))) {
        let owned = game.board().owned_by(person.player);
        let out =
            game.out().filter(|(who, _)| *who == person.player).map(|(_, why)| out_words(why));
        let parts = [msg!("window-part-owned", count = owned)].into_iter().chain(out).collect();
        let name = person.name.to_string();
        Placing { rank, name, colour: person.colour, score: owned.into(), parts }.show(ui);
    }
    if let Some((tile, words)) = game.trophy().zip(trophy_words(table, game)) {
        Text::body(words).colour(theme::IVORY).show(ui);
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 80.0));
        portrait(ui, area, tile, None);
    }
}

fn trophy_words(table: &Table, game: &HexaFlip) -> Option<Message> {
    let (tile, winner) = (game.trophy()?.name(), table.person(game.winner()?)?);
    let loser = table.person(opponent(winner.player))?;
    Some(match () {
        () if winner.mine => msg!("window-trophy-won", tile = tile, name = &loser.name),
        () if loser.mine => msg!("window-trophy-lost", tile = tile, name = &winner.name),
        () => msg!("window-trophy-taken", tile = tile, winner = &winner.name, loser = &loser.name),
    })
}

/// When either player declines a rematch, both go back to the menu.
#[derive(Default)]
pub struct Farewell {
    due: Option<f64>,
}

impl Farewell {
    pub fn tend(&mut self, ui: &Ui, sitting: &mut Sitting, game: &HexaFlip) {
        let table = sitting.table;
        let Phase::Over { rematch: Rematch::DeclinedBy(player), .. } = table.phase else { return };
        let ending = sitting.model.ending.as_ref().filter(|it| it.is_success());
        let Some(ending) = ending.filter(|_| !table.is_spectator()) else { return };
        let now = ui.input(|input| input.time);
        let left = *self.due.get_or_insert(now + LAST_LOOK_SECONDS) - now;
        if table.person(player).is_some_and(|person| person.mine) {
            sitting.deeds.push(Deed::LeaveNow);
        } else if left > 0.0 {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(left + 0.005));
        } else {
            // They may have looked away, so the menu tells how it ended.
            let lines =
                [Some(headline(table, game)), trophy_words(table, game), Some(ending.message())];
            let join = |first: Message, second: Message| {
                msg!("window-lines", first = first, second = second)
            };
            lines
                .into_iter()
                .flatten()
                .reduce(join)
                .into_iter()
                .for_each(|it| sitting.desk.alert(it));
            sitting.deeds.push(Deed::LeaveNow);
        }
    }
}

//! The ranking with the parts of each score, where the record went, and the vote on a rematch.

use egui::{Align2, Key, Rect, ScrollArea, Ui};
use yosumi_protocol::{Action, Phase, Player, Rematch};

use super::super::{Deed, Sitting};
use crate::{
    client::{Ending, Link, Table},
    game::blokus::{Blokus, Standing},
    i18n::{Message, msg},
    ui::window::{
        blokus::ranking,
        records,
        theme::{self, GAP},
        widgets::{Button, Text, panel, row, within},
    },
};

const VOTE_HEIGHT: f32 = 92.0;

pub fn show(ui: &mut Ui, area: Rect, sitting: &mut Sitting, game: &Blokus) {
    let inside = panel(ui, area).shrink(4.0);
    let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - VOTE_HEIGHT);
    let standings = game.position().standings();
    within(ui, upper.with_max_y(upper.bottom() - GAP), |ui| {
        ScrollArea::vertical().id_salt("result").show(ui, |ui| {
            Text::bold(headline(sitting.table, &standings), theme::HEADING + 3.0)
                .colour(theme::IVORY)
                .rows(2)
                .show(ui);
            ranking(ui, game, |it| {
                sitting.table.person(it).map(|it| (it.name.to_string(), it.colour))
            });
            if let Some(path) = &sitting.model.record {
                ui.add_space(4.0);
                Text::bold(msg!("window-record-saved"), theme::SMALL).colour(theme::MUTED).show(ui);
                Text::aside(msg!("window-path", path = path)).size(theme::SMALL - 1.0).show(ui);
                row(ui, 28.0, |ui| {
                    if Button::new(msg!("study-review")).key(Key::R).show(ui) {
                        records::edit(sitting.desk, Some(path));
                    }
                    if Button::new(msg!("window-copy-path")).key(Key::C).show(ui) {
                        ui.ctx().copy_text(path.display().to_string());
                    }
                });
            }
        })
    });
    vote(ui, lower, sitting);
}

fn headline(table: &Table, standings: &[Standing]) -> Message {
    let mut winners =
        standings.iter().filter(|it| it.rank == 1).filter_map(|it| table.person(it.player));
    match (winners.next(), winners.next()) {
        (Some(winner), None) if winner.mine && table.mine().count() == 1 => msg!("window-you-win"),
        (Some(winner), None) => msg!("window-wins", name = &winner.name),
        _ => msg!("window-tie"),
    }
}

fn vote(ui: &mut Ui, area: Rect, sitting: &mut Sitting) {
    let asks = sitting.table.asks_rematch() && sitting.is_live();
    let (upper, lower) = area.split_top_bottom_at_y(area.top() + 50.0);
    let tall = |button: Button| button.size(f32::INFINITY, 42.0);
    if asks {
        if within(ui, upper, |ui| {
            tall(Button::new(msg!("window-rematch")).key(Key::Y).primary()).show(ui)
        }) {
            sitting.act(Action::AnswerRematch(true));
        }
        if within(ui, lower, |ui| tall(Button::new(msg!("window-no-rematch")).key(Key::N)).show(ui))
        {
            sitting.act(Action::AnswerRematch(false));
        }
        return;
    }
    if let Some(state) = state_of_vote(sitting) {
        Text::aside(state).colour(theme::CAUTION).rows(2).put(ui, upper, Align2::CENTER_CENTER);
    }
    if within(ui, lower, |ui| tall(Button::new(msg!("window-main-menu")).key(Key::Q)).show(ui)) {
        sitting.deeds.push(Deed::LeaveNow);
    }
}

fn state_of_vote(sitting: &Sitting) -> Option<Message> {
    let (model, table) = (sitting.model, sitting.table);
    let name = |player: &Player| table.person(*player).map(|person| &person.name);
    let Phase::Over { rematch, .. } = &table.phase else { return None };
    Some(match (&model.ending, &model.link, rematch) {
        (Some(ending), ..) => ending.message(),
        (_, _, Rematch::DeclinedBy(player)) => Ending::NoRematch(name(player).cloned()).message(),
        (_, _, Rematch::NotOffered) => Ending::NoRematch(None).message(),
        (_, Link::Lost(trouble), _) => trouble.message(),
        (_, _, Rematch::Offered { awaited }) => {
            let names: Vec<&str> =
                awaited.iter().filter_map(name).map(|name| name.as_str()).collect();
            msg!("window-rematch-awaits", names = names.join(", "))
        }
    })
}

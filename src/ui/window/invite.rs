//! The link for friends on the internet: its code, Copy and Replace, or why there is none.

use egui::Ui;

use super::{
    qr, theme,
    widgets::{Button, Text, copy_button, row},
};
use crate::{
    app::{Invite, Server},
    i18n::{Message, msg},
};

const BUTTON_HEIGHT: f32 = 32.0;

/// `last` adds the way back to the addresses on this network.
pub fn show(ui: &mut Ui, server: &Server, last: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match server.invite() {
        Some(invite) if !invite.links.is_empty() => links(ui, server, &invite, last),
        Some(invite) => {
            let ink = if invite.obstacle.is_some() { theme::CAUTION } else { theme::MUTED };
            invite.remarks.into_iter().for_each(|it| _ = Text::body(it).colour(ink).show(ui));
            last(ui);
        }
        None => {
            Text::aside(msg!("invite-about")).show(ui);
            if Button::new(msg!("invite-open")).show(ui) {
                note_outcome(ui, server.open_to_internet());
            }
            last(ui);
        }
    }
    if let Some(Err(why)) = ui.data(|data| data.get_temp::<Outcome>(outcome_id(ui))) {
        Text::aside(why).colour(theme::BAD).show(ui);
    }
}

type Outcome = Result<(), Message>;

fn outcome_id(ui: &Ui) -> egui::Id {
    ui.layer_id().id.with("invite outcome")
}

fn note_outcome(ui: &Ui, outcome: Outcome) {
    let id = outcome_id(ui);
    ui.data_mut(|data| data.insert_temp(id, outcome));
    ui.ctx().request_repaint();
}

fn links(ui: &mut Ui, server: &Server, invite: &Invite, last: impl FnOnce(&mut Ui)) {
    let mut remarks = invite.remarks.iter().cloned().map(Text::aside);
    qr::beside(ui, &invite.links[0], |ui| {
        remarks.next().map(|it| it.show(ui));
        Text::aside(invite.links[0].clone()).colour(theme::IVORY).rows(3).show(ui);
        row(ui, BUTTON_HEIGHT, |ui| {
            copy(ui, msg!("invite-copy"), &invite.links[0]);
            replace(ui, server);
        });
        last(ui);
    });
    remarks.for_each(|it| _ = it.show(ui));
    invite.links.iter().skip(1).for_each(|link| copy(ui, msg!("invite-copy-ipv6"), link));
}

fn copy(ui: &mut Ui, words: Message, link: &str) {
    copy_button(ui, words, link, |button| button.size(0.0, BUTTON_HEIGHT));
}

/// It takes a second click, because every link that was sent out stops working.
fn replace(ui: &mut Ui, server: &Server) {
    let id = ui.layer_id().id.with("replacing");
    let is_asking = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let button = match is_asking {
        true => Button::new(msg!("invite-replace-sure")).danger(),
        false => Button::new(msg!("invite-replace")).quiet(),
    };
    let is_clicked = button.size(0.0, BUTTON_HEIGHT).show(ui);
    if is_clicked && is_asking {
        note_outcome(ui, server.replace_link());
    }
    if is_clicked || ui.input(|input| input.pointer.any_click()) {
        ui.data_mut(|data| data.insert_temp(id, is_clicked && !is_asking));
        ui.ctx().request_repaint();
    }
}

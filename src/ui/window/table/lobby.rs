//! Before a game: the address to read out, the seats with their colours and order, and the start.

use egui::{Align, Align2, Layout, Rect, Ui, vec2};
use yosumi_protocol::{Action, Colour, Occupant, Order, Player};

use super::{Deed, Sitting, address, allowed, banner, dialogs::Dialog, seats, words};
use crate::{
    client::Person,
    i18n::msg,
    ui::window::{
        theme,
        widgets::{Button, Icon, Page, Text, card, row},
    },
};

const SEAT_HEIGHT: f32 = 42.0;

pub fn show(ui: &mut Ui, sitting: &mut Sitting) {
    let table = sitting.table;
    let mut page = Page::new(ui, msg!("window-status-lobby"));
    let vacancies =
        table.players.iter().filter(|person| person.occupant == Occupant::Vacant).count();
    page.body(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let rest = banner::show(ui, room, sitting);
        ui.add_space(rest.top() - room.top());
        if let Some(way_in) = address::WayIn::to(sitting) {
            card(ui, |ui| way_in.show(ui));
        }
        card(ui, |ui| {
            Text::aside(words::terms(table)).show(ui);
            ui.spacing_mut().item_spacing.y = 4.0;
            table.players.iter().for_each(|person| seat(ui, sitting, person));
            // Even with the seats full, so that Start does not move from under the pointer.
            if table.is_owner {
                ui.add_space(4.0);
                seats::level_row(ui, sitting.desk);
            }
        });
    });
    let start = match vacancies {
        _ if !table.is_owner => Button::new(msg!("window-awaiting-start")).enabled(false),
        0 => Button::new(msg!("window-start")).focused_first(),
        count => Button::new(msg!("window-start-with-computers", count = count)),
    };
    let start =
        if sitting.is_live() && !sitting.model.pending { start } else { start.enabled(false) };
    if page.foot(ui, sitting.news.fresh(ui), start) {
        let level = seats::level(sitting.desk);
        (0..vacancies).for_each(|_| sitting.act(Action::AddComputer(level)));
        sitting.act(Action::Start);
    }
    sitting.deeds.extend(page.wants_back.then_some(Deed::Leave));
}

fn seat(ui: &mut Ui, sitting: &mut Sitting, person: &Person) {
    row(ui, SEAT_HEIGHT, |ui| {
        let (area, table) = (ui.max_rect(), sitting.table);
        let is_vacant = person.occupant == Occupant::Vacant;
        ui.painter().rect_filled(area, theme::ROUND, theme::mix(theme::PANEL, theme::WELL, 0.55));
        let number =
            Text::bold((person.player.0 + 1).to_string(), theme::BODY).colour(theme::FAINT);
        number.put(ui, area.with_max_x(area.left() + 32.0), Align2::CENTER_CENTER);
        let free = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add_space(4.0);
            ui.push_id(person.player, |ui| match is_vacant {
                true => fill(ui, sitting, person),
                false => arrange(ui, sitting, person),
            });
            ui.min_rect().left()
        });
        let words = Rect::from_x_y_ranges(area.left() + 34.0..=free.inner - 8.0, area.y_range());
        seats::name_plate(ui, words, person, (!is_vacant).then(|| words::presence(table, person)));
    });
}

/// The buttons stay together, on the first empty seat.
fn fill(ui: &mut Ui, sitting: &mut Sitting, person: &Person) {
    let table = sitting.table;
    let is_first = table.players.iter().find(|it| it.occupant == Occupant::Vacant) == Some(person);
    if is_first
        && table.is_owner
        && Button::new(msg!("window-add-computer")).icon(Icon::Plus).show(ui)
    {
        sitting.act(Action::AddComputer(seats::level(sitting.desk)));
    }
    if is_first
        && allowed::may_share_screen(table)
        && Button::new(msg!("window-add-local")).icon(Icon::Plus).show(ui)
    {
        sitting.open(Dialog::add_local());
    }
}

/// From right to left: the owner's buttons, then the colours, then the name.
fn arrange(ui: &mut Ui, sitting: &mut Sitting, person: &Person) {
    let (table, player) = (sitting.table, person.player);
    let small = |icon, words| Button::icon_only(icon, words).quiet().size(32.0, 32.0);
    let is_only_me = person.mine && table.mine().count() == 1;
    if (table.is_owner || person.mine)
        && small(Icon::Cross, msg!("window-remove")).enabled(!is_only_me).show(ui)
    {
        sitting.act(Action::Remove(player));
    }
    let later = Some(Player(player.0 + 1)).filter(|&next| table.person(next).is_some());
    let earlier = player.0.checked_sub(1).map(Player);
    for (icon, words, other) in [
        (Icon::Down, msg!("window-move-later"), later),
        (Icon::Up, msg!("window-move-earlier"), earlier),
    ] {
        let other = other.filter(|_| table.options.order == Order::Joined);
        if table.is_owner && small(icon, words).enabled(other.is_some()).show(ui) {
            other.into_iter().for_each(|other| sitting.act(Action::Swap(player, other)));
        }
    }
    if !(person.mine || table.is_owner && matches!(person.occupant, Occupant::Computer(_))) {
        return;
    }
    ui.allocate_space(vec2(4.0, 0.0));
    for colour in Colour::ALL.into_iter().rev() {
        let button = Button::swatch(colour).size(32.0, 32.0).selected(colour == person.colour);
        if button.show(ui) {
            sitting.act(Action::ChooseColour(player, colour));
        }
    }
    // An account has one name, and under another would play as a guest.
    if person.mine && !person.has_account && small(Icon::Pencil, msg!("window-rename")).show(ui) {
        sitting.open(Dialog::rename(person));
    }
}

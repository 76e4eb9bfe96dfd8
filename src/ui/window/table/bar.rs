//! The top of the screen in a game: what is going on, the latest news, and the way to the menu.

use egui::{Align, Align2, Color32, Key, Layout, Rect, Ui, UiBuilder, vec2};

use super::{Request, TableUi, dialogs::Dialog, words};
use crate::{
    i18n::msg,
    present::TableView,
    ui::window::{
        theme::{self, GAP},
        widgets::{Button, Icon, Text, swatch},
    },
};

pub const HEIGHT: f32 = 50.0;
/// The buttons keep to the first line, which leaves the whole second one for news.
const FIRST_LINE: f32 = 32.0;

/// `buttons` adds the game's own.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    table_ui: &mut TableUi,
    table: &TableView,
    help: fn(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let (mut first, mut second) = area.split_top_bottom_at_y(area.top() + FIRST_LINE);
    let mut right =
        ui.new_child(UiBuilder::new().max_rect(first).layout(Layout::right_to_left(Align::Center)));
    right.spacing_mut().item_spacing.x = 2.0;
    if Button::new(msg!("window-menu")).icon(Icon::Menu).key(Key::Escape).show(&mut right) {
        table_ui.requests.push(Request::Open(Dialog::Menu));
    }
    if Button::new(msg!("window-help")).key(Key::F1).quiet().show(&mut right) {
        table_ui.requests.push(Request::Open(Dialog::Help(help)));
    }
    buttons(&mut right);
    first.max.x = right.min_rect().left() - GAP;
    let colour = table.colour_on_turn;
    if let Some(colour) = colour {
        swatch(ui.painter(), area.left_center() + vec2(20.0, 2.0), 40.0, colour);
        (first.min.x, second.min.x) = (area.left() + 52.0, area.left() + 52.0);
    }
    let own = colour.filter(|_| table.may_move);
    let ink =
        own.map_or(theme::TEXT, |colour| theme::mix(theme::paint_of(colour), Color32::WHITE, 0.35));

    Text::bold(table_ui.view.status.clone(), theme::HEADING + 1.0).colour(ink).rows(1).put(
        ui,
        first,
        Align2::LEFT_CENTER,
    );
    let fixture = table_ui.view.hall.as_ref().and_then(|hall| hall.table.clone());
    let about = words::joined(fixture.into_iter().chain(table.terms.clone()));
    let about = match table.spectators {
        0 => about,
        count => msg!("window-with-spectators", about = about, count = count),
    };
    table_ui.news.fresh(ui).unwrap_or(Text::aside(about)).rows(1).put(
        ui,
        second,
        Align2::LEFT_CENTER,
    );
}

//! The bar above any game, with the status, the news and the menu.
//!
//! The game's room depends on the window's size alone. A notice takes the place of the status, so
//! that nothing moves under a player's hand.

use egui::{Align2, Color32, Key, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Action;

use super::{Request, TableUi, banner, dialogs::Dialog, shield::shield};
use crate::{
    i18n::msg,
    present::{Notice, TableView},
    ui::window::{
        theme::{self, GAP},
        widgets::{
            Button, Icon, Measured, Text, commanded, from_the_right, joined, low_time, pressed,
            swatch, within,
        },
    },
};

pub const EDGE: f32 = 12.0;
/// The height of the advice under a board.
pub const ADVICE: f32 = 38.0;
/// The advice keeps this clear of the board's rim, by reaching into the window's margin.
pub const ABOVE_ADVICE: f32 = 5.0;
const BAR_HEIGHT: f32 = 50.0;
/// The bar's buttons keep to its first line, which leaves the whole second one for news.
const FIRST_LINE: f32 = 32.0;
/// In a very long or tall window, the game keeps to the middle.
const LARGEST: Vec2 = vec2(1280.0, 780.0);

pub struct Frame {
    bar: Rect,
    /// What is left for the game.
    pub inside: Rect,
}

impl Frame {
    pub fn begin(ui: &Ui) -> Self {
        let room = ui.max_rect().shrink2(vec2(EDGE, GAP));
        let screen = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + BAR_HEIGHT);
        Self { bar, inside: rest.with_min_y(rest.top() + GAP) }
    }

    /// The bar comes after the game, because Escape puts back what is held before it opens the
    /// menu. `buttons` adds the game's own.
    pub fn end(
        self,
        ui: &mut Ui,
        table_ui: &mut TableUi,
        table: &TableView,
        help: impl Fn(&mut Ui) + 'static,
        buttons: impl FnOnce(&mut Ui),
    ) {
        let first = self.bar.with_max_y(self.bar.top() + FIRST_LINE);
        let right = &mut within(ui, first, from_the_right);
        right.spacing_mut().item_spacing.x = 2.0;
        let menu = Button::new(msg!("window-menu")).icon(Icon::Menu).key(Key::Escape);
        table_ui.request(menu.show(right), Request::Open(Dialog::Menu));
        let menu_left = right.min_rect().left();
        let beside_menu = self.bar.expand2(vec2(0.0, 4.0)).with_max_x(menu_left - GAP);

        // A result says for itself what is in the way.
        let notice = table_ui.view.notice.as_ref().filter(|_| table.final_result().is_none());
        let lesser = Measured::BarButtonsWidth.last(ui);
        let mut strip = beside_menu.with_max_x(beside_menu.right() - lesser);
        if notice.is_some_and(|it| !banner::is_at_ease(ui, it, strip.width())) {
            // They give way to a long notice, and their keys still work.
            right.set_invisible();
            strip = beside_menu;
        }
        lesser_buttons(right, table_ui, table, help);
        buttons(right);
        undo_button(right, table_ui, table);
        if table_ui.has_warnings {
            let warning = Button::icon_only(Icon::Info, msg!("table-warning")).key(Key::W).danger();
            table_ui.request(warning.show(right), Request::ShowWarnings);
        }
        Measured::BarButtonsWidth.note(ui, menu_left - right.min_rect().left());

        match notice {
            Some(notice) => show_notice(ui, strip, table_ui, table, notice),
            None => self.show_status(ui, right.min_rect().left() - GAP, table_ui, table),
        }
        let asked = notice.map(|it| {
            (it.text.key(), Vec::from_iter(it.remedies.iter().map(|offer| offer.label.key())))
        });
        shield(ui, "bar", beside_menu, asked);
    }

    /// Its first line ends at `right`.
    fn show_status(&self, ui: &Ui, right: f32, table_ui: &TableUi, table: &TableView) {
        let (mut first, mut second) = self.bar.split_top_bottom_at_y(self.bar.top() + FIRST_LINE);
        first.max.x = right;
        if let Some(colour) = table.colour_on_turn {
            swatch(ui.painter(), self.bar.left_center() + vec2(20.0, 2.0), 40.0, colour);
            (first.min.x, second.min.x) = (self.bar.left() + 52.0, self.bar.left() + 52.0);
        }
        let size = theme::HEADING + 1.0;
        let status = status(table_ui, table, size);
        let share = first.width() / status.layout(ui, f32::INFINITY).size().x;
        let size = (size * share).floor().clamp(theme::BODY, size);
        status.size(size).line(ui, first, Align2::LEFT_CENTER);
        if let Some(warning) = table.low_time() {
            second.min.x = low_time(ui, second, warning, Align2::LEFT_CENTER).right() + GAP;
        }
        let fixture = table_ui.view.hall.as_ref().and_then(|hall| hall.table.clone());
        let about = joined(fixture.into_iter().chain(table.terms.clone()));
        let about = match table.spectators {
            0 => about,
            count => msg!("window-with-spectators", about = about, count = count),
        };
        table_ui.news.fresh(ui).unwrap_or(Text::aside(about)).line(ui, second, Align2::LEFT_CENTER);
    }
}

fn status(table_ui: &TableUi, table: &TableView, size: f32) -> Text {
    let own = table.colour_on_turn.filter(|_| table.may_move).map(theme::paint_of);
    let ink = own.map_or(theme::TEXT, |paint| theme::mix(paint, Color32::WHITE, 0.35));
    Text::bold(table_ui.view.status.clone(), size).colour(ink)
}

fn show_notice(ui: &mut Ui, strip: Rect, table_ui: &mut TableUi, table: &TableView, it: &Notice) {
    let heading = table_ui.news.fresh(ui).unwrap_or(status(table_ui, table, theme::BODY - 1.0));
    banner::show(ui, strip, table_ui, it, Some(heading.rows(1)));
}

fn lesser_buttons(
    ui: &mut Ui,
    table_ui: &mut TableUi,
    table: &TableView,
    help: impl Fn(&mut Ui) + 'static,
) {
    let help_button = Button::new(msg!("window-help")).key(Key::F1).quiet();
    table_ui.request(help_button.show(ui), Request::Open(Dialog::Help(Box::new(help))));
    let is_muted = table_ui.app.context.settings.muted;
    let sound = match is_muted {
        true => Button::icon_only(Icon::Muted, msg!("table-unmute")),
        false => Button::icon_only(Icon::Speaker, msg!("table-mute")),
    };
    if sound.hidden_key(Key::A).quiet().show(ui) {
        table_ui.app.set_muted(!is_muted);
        ui.ctx().request_repaint();
    }
    if let Some(pause) = table.offers.iter().find(|it| it.action() == Some(&Action::Pause)) {
        table_ui.request(pressed(ui, Key::P).is_some(), Request::Take(pause.clone()));
    }
}

/// It keeps its place while there is nothing to undo.
fn undo_button(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView) {
    const ROOM_FOR_A_WORD: f32 = 500.0;
    if !table.has_undo {
        return;
    }
    let undo = table.undo().filter(|_| !table_ui.view.is_sending);
    let button = match ui.available_width() > ROOM_FOR_A_WORD {
        true => Button::new(msg!("offer-undo")).icon(Icon::Undo).key(Key::Z),
        false => Button::icon_only(Icon::Undo, msg!("offer-undo")).hidden_key(Key::Z),
    };
    if button.enabled(undo.is_some()).show(ui) || commanded(ui, Key::Z).is_some() {
        table_ui.requests.extend(undo.cloned().map(Request::Take));
    }
}

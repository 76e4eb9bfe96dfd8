//! What lies round any game: a bar with the status, the news and the menu, and the banner.

use egui::{Align2, Color32, Key, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Action;

use super::{Request, TableUi, banner, dialogs::Dialog};
use crate::{
    i18n::msg,
    present::TableView,
    ui::window::{
        theme::{self, GAP},
        widgets::{Button, Icon, Text, commanded, from_the_right, joined, pressed, swatch, within},
    },
};

pub const EDGE: f32 = 12.0;
/// The height of the advice under a board.
pub const ADVICE: f32 = 38.0;
const BAR_HEIGHT: f32 = 50.0;
/// The bar's buttons keep to its first line, which leaves the whole second one for news.
const FIRST_LINE: f32 = 32.0;
/// In a very long or tall window, the game keeps to the middle.
const LARGEST: Vec2 = vec2(1280.0, 760.0);

pub struct Frame {
    bar: Rect,
    /// What is left for the game.
    pub inside: Rect,
}

impl Frame {
    pub fn begin(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView) -> Self {
        let room = ui.max_rect().shrink2(vec2(EDGE, GAP));
        let screen = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + BAR_HEIGHT);
        let rest = rest.with_min_y(rest.top() + GAP);
        // A result says for itself what is in the way.
        let is_over = table.final_result().is_some();
        Self { bar, inside: if is_over { rest } else { banner::show(ui, rest, table_ui) } }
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
        let (mut first, mut second) = self.bar.split_top_bottom_at_y(self.bar.top() + FIRST_LINE);
        let right = &mut within(ui, first, from_the_right);
        right.spacing_mut().item_spacing.x = 2.0;
        let menu = Button::new(msg!("window-menu")).icon(Icon::Menu).key(Key::Escape);
        table_ui.request(menu.show(right), Request::Open(Dialog::Menu));
        let help_button = Button::new(msg!("window-help")).key(Key::F1).quiet();
        table_ui.request(help_button.show(right), Request::Open(Dialog::Help(Box::new(help))));
        buttons(right);
        undo_button(right, table_ui, table);
        if let Some(pause) = table.offers.iter().find(|it| it.action() == Some(&Action::Pause)) {
            table_ui.request(pressed(ui, Key::P).is_some(), Request::Take(pause.clone()));
        }
        first.max.x = right.min_rect().left() - GAP;
        if let Some(colour) = table.colour_on_turn {
            swatch(ui.painter(), self.bar.left_center() + vec2(20.0, 2.0), 40.0, colour);
            (first.min.x, second.min.x) = (self.bar.left() + 52.0, self.bar.left() + 52.0);
        }
        let own = table.colour_on_turn.filter(|_| table.may_move).map(theme::paint_of);
        let ink = own.map_or(theme::TEXT, |paint| theme::mix(paint, Color32::WHITE, 0.35));
        let status = Text::bold(table_ui.view.status.clone(), theme::HEADING + 1.0);
        status.colour(ink).line(ui, first, Align2::LEFT_CENTER);
        let fixture = table_ui.view.hall.as_ref().and_then(|hall| hall.table.clone());
        let about = joined(fixture.into_iter().chain(table.terms.clone()));
        let about = match table.spectators {
            0 => about,
            count => msg!("window-with-spectators", about = about, count = count),
        };
        table_ui.news.fresh(ui).unwrap_or(Text::aside(about)).line(ui, second, Align2::LEFT_CENTER);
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

//! An account's tiles and points as its club last told them, and the page that shows them.

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::club::{ClubRefusal, Collection};

use crate::{
    app::club::{Club, ClubError},
    i18n::msg,
    ui::window::{
        app_state::AppState,
        club::{ClubCall, SignInForm},
        theme::{self, GAP},
        widgets::{Button, Page, Text, card},
    },
};

pub struct Holdings {
    pub club: Club,
    pub known: Option<Collection>,
    asking: ClubCall<Collection>,
    failure: Option<ClubError>,
}

impl Holdings {
    pub fn fetch(app: &AppState, club: Club) -> Self {
        let asking = ClubCall::start(app, &club, Club::collection);
        Self { club, known: None, asking, failure: None }
    }

    pub fn refresh(&mut self, app: &AppState) {
        *self = Self::fetch(app, self.club.clone());
    }

    /// Shows why they are no longer known, with the way to ask again.
    pub fn fail(&mut self, why: ClubError) {
        (self.known, self.failure) = (None, Some(why));
    }

    /// Returns whether they have just arrived.
    pub fn poll(&mut self, ui: &Ui, app: &AppState) -> bool {
        let Some(answer) = self.asking.finish(ui, app) else { return false };
        self.failure = answer.as_ref().err().cloned();
        self.known = answer.ok();
        self.known.is_some()
    }

    /// Fills the page while there is nothing to show.
    pub fn show_wait(&mut self, ui: &mut Ui, page: &mut Page, app: &mut AppState) {
        let words = match &self.failure {
            Some(why) => Text::fault(why.message()),
            None => Text::muted(msg!("window-club-asking")),
        };
        page.body(ui, |ui| card(ui, |ui| words.show(ui)));
        let name = match &self.failure {
            None => return,
            Some(ClubError::SignedOut(name)) => Some(name.clone()),
            Some(ClubError::Refused(ClubRefusal::NotSignedIn)) => Some(app.context.usual_name()),
            Some(_) => None,
        };
        let remedy = if name.is_some() { msg!("window-sign-in") } else { msg!("window-try-again") };
        match (page.foot(ui, None, Button::new(remedy).key(Key::Enter)), name) {
            (true, Some(name)) => app.open(SignInForm::new(self.club.clone(), &name)),
            (true, None) => self.refresh(app),
            (false, _) => {}
        }
    }
}

/// Takes the height that a page has left, for a shelf and the panel beside it. `used` is what the
/// page holds besides.
pub fn shelf_and_side(ui: &mut Ui, used: f32) -> (Rect, Rect) {
    const AROUND_BODY: f32 = 150.0;
    const SIDE: f32 = 230.0;
    let height = (ui.ctx().content_rect().height() - AROUND_BODY).min(640.0) - used;
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
    let (shelf, side) = all.split_left_right_at_x(all.right() - SIDE);
    (shelf.with_max_x(shelf.right() - GAP), side)
}

/// The points to spend, at the top of the area. Returns the rest.
pub fn show_balance(ui: &Ui, area: Rect, collection: &Collection) -> Rect {
    let (line, rest) = area.split_top_bottom_at_y(area.top() + 36.0);
    ui.painter().rect_filled(line, theme::ROUND, theme::RAISED);
    let balance = msg!("window-store-balance", points = collection.balance());
    Text::bold(balance, theme::BODY).colour(theme::IVORY).line(ui, line, Align2::CENTER_CENTER);
    rest.with_min_y(rest.top() + GAP)
}

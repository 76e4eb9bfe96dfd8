//! A club's highscore list, and the reader's own place and games.

use egui::{Align2, Ui, vec2};
use yosumi_protocol::{
    GameKind,
    club::{RankBy, ScorePage, ScoreQuery},
};

use super::{SignInForm, club_call::ClubCall, picker::ClubPicker};
use crate::{
    app::club::{Club, ClubError, Home},
    i18n::{Message, msg},
    present::scores::{history, legend, own_place, standings},
    ui::window::{
        app_state::{AppState, Screen},
        screens::game_choice,
        theme::{self, CONTROL_HEIGHT},
        widgets::{Button, Text, card, choice, from_the_right, half_of_row, row, score_table},
    },
};

/// Room for the top ten and the reader.
const LIST_HEIGHT: f32 = 300.0;

pub struct Highscore {
    club: Home,
    kind: GameKind,
    by: RankBy,
    shows_history: bool,
    shows_everyone: bool,
    /// The last answer stays until the next has come, so that nothing flickers.
    scores: Option<Result<ScorePage, Message>>,
    call: ClubCall<ScorePage>,
    picker: Option<ClubPicker>,
}

impl Highscore {
    pub fn new(app: &AppState, club: Home, kind: GameKind) -> Self {
        let (by, shows_history, shows_everyone, scores, call, picker) = Default::default();
        let mut screen =
            Self { club, kind, by, shows_history, shows_everyone, scores, call, picker };
        screen.fetch(app);
        screen
    }

    fn club(&self, app: &AppState) -> Club {
        Club::at_or_own(&app.context, self.club.address.clone())
    }

    fn fetch(&mut self, app: &AppState) {
        let (query, everyone) = (ScoreQuery::new(self.kind, self.by), self.shows_everyone);
        self.call = ClubCall::start(app, &self.club(app), move |club| match everyone {
            true => club.check_host_password().and_then(|()| club.all_scores(query)),
            false => club.score_page(query),
        });
    }

    /// What the list leaves out, and what its marks mean.
    fn under_list(&mut self, ui: &mut Ui, app: &AppState) {
        let Some(Ok(page)) = self.scores.as_ref().filter(|_| !self.shows_history) else { return };
        let has_more = page.is_own_only || page.scores.top.len() < page.scores.listed as usize;
        let own_only = page.is_own_only.then(|| msg!("club-scores-own-only"));
        let remark = own_only.or(legend(page));
        if !has_more && remark.is_none() {
            return;
        }
        row(ui, CONTROL_HEIGHT, |ui| {
            if has_more && Button::new(msg!("window-scores-everyone")).show(ui) {
                self.shows_everyone = true;
                self.fetch(app);
            }
            remark.map(|remark| Text::aside(remark).rows(2).show(ui));
        });
    }

    fn choices(&mut self, ui: &mut Ui, app: &AppState) {
        let before = (self.kind, self.by);
        let mut view = (!self.shows_history).then_some(self.by);
        let views = [
            (Some(RankBy::Points), msg!("window-scores-by-points")),
            (Some(RankBy::Wins), msg!("window-scores-by-wins")),
            (None, msg!("window-scores-history")),
        ];
        row(ui, CONTROL_HEIGHT, |ui| {
            ui.allocate_ui(half_of_row(ui) * vec2(0.75, 1.0), |ui| game_choice(ui, &mut self.kind));
            ui.add_space(24.0);
            choice(ui, &mut view, views);
        });
        (self.by, self.shows_history) = (view.unwrap_or(self.by), view.is_none());
        if (self.kind, self.by) != before {
            self.fetch(app);
        }
    }

    fn list(&mut self, ui: &mut Ui, app: &AppState) {
        ui.set_min_height(LIST_HEIGHT);
        let remark = match &self.scores {
            None => msg!("window-club-asking"),
            Some(Err(why)) => {
                Text::fault(why.clone()).show(ui);
                if Button::new(msg!("window-try-again")).enabled(!self.call.is_running()).show(ui) {
                    self.fetch(app);
                }
                return;
            }
            Some(Ok(page @ ScorePage { scores, .. })) => match (self.shows_history, &scores.own) {
                (false, _) if scores.listed == 0 => msg!("club-scores-empty"),
                (false, _) => return score_table(ui, &standings(page)),
                (true, None) => msg!("window-scores-sign-in"),
                (true, Some(_)) if scores.history.is_empty() => msg!("window-scores-no-games"),
                (true, Some(_)) => return score_table(ui, &history(&scores.history)),
            },
        };
        Text::muted(remark).show(ui);
    }

    /// Whose list it is and the reader's place in it, with the ways to change either.
    fn footer(&mut self, ui: &mut Ui, app: &mut AppState) {
        let scores = self.scores.as_ref().and_then(|page| Some(&page.as_ref().ok()?.scores));
        let place = scores.and_then(own_place);
        let is_guest = scores.is_some() && place.is_none();
        row(ui, 42.0, |ui| {
            let right = &mut from_the_right(ui);
            if Button::new(msg!("window-scores-other-club")).show(right) {
                self.picker = Some(ClubPicker::default());
            }
            if is_guest && Button::new(msg!("window-sign-in")).show(right) {
                app.open(SignInForm::new(self.club(app), &app.context.usual_name()));
            }
            let words =
                ui.max_rect().with_max_x(right.min_rect().left()).shrink2(vec2(theme::MARGIN, 2.0));
            let club = Text::aside(msg!("window-scores-of", club = self.club.title())).rows(1);
            match place {
                Some(place) => {
                    Text::bold(place, theme::BODY).line(ui, words, Align2::LEFT_TOP);
                    club.put(ui, words, Align2::LEFT_BOTTOM)
                }
                None => club.put(ui, words, Align2::LEFT_CENTER),
            };
        });
    }
}

impl Screen for Highscore {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        if let Some(picker) = &mut self.picker {
            let Some(picked) = picker.show(ui, app, msg!("window-highscore")) else { return };
            self.picker = None;
            if let Some(club) = picked {
                (self.club, self.scores) = (club, None);
                self.fetch(app);
            }
            return;
        }
        if let Some(outcome) = self.call.finish(ui, app) {
            // Whoever declines to give the host's password keeps what they had.
            let declined =
                self.shows_everyone && matches!(outcome, Err(ClubError::NeedsHostPassword { .. }));
            match declined && self.scores.is_some() {
                true => self.shows_everyone = false,
                false => self.scores = Some(outcome.map_err(Message::from)),
            }
        }
        let mut page = app.page(ui, msg!("window-highscore"));
        page.body(ui, |ui| {
            self.choices(ui, app);
            card(ui, |ui| self.list(ui, app));
            self.under_list(ui, app);
            self.footer(ui, app);
        });
    }

    fn uncovered(&mut self, app: &AppState) {
        self.fetch(app);
    }
}

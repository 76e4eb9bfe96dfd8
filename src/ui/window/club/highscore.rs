//! A club's highscore list, and the reader's own place and games.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, vec2};
use yosumi_protocol::{
    GameKind,
    club::{Played, RankBy, ScorePage, ScoreQuery, Scores, Standing},
};

use super::{SignInForm, club_call::ClubCall, picker::ClubPicker};
use crate::{
    app::club::{Club, ClubError, Home, home_club, provisional_legend, rating_mark},
    i18n::{Message, msg},
    present::scores::{history_cells, standing_cells},
    ui::window::{
        app_state::{AppState, Go, Screen},
        screens::game_choice,
        theme::{self, CONTROL_HEIGHT},
        widgets::{Button, Column, Columns, Page, Text, card, choice, half_of_row, row},
    },
};

const ROW: f32 = 27.0;
const MEDALS: [Color32; 3] = [
    Color32::from_rgb(0xf7, 0xc5, 0x31),
    Color32::from_rgb(0xd5, 0xdc, 0xe8),
    Color32::from_rgb(0xe0, 0x9a, 0x66),
];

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
    pub fn new(app: &AppState, kind: GameKind) -> Self {
        let (by, shows_history, shows_everyone, scores, call, picker) = Default::default();
        let club = home_club(&app.context);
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
        let remark = own_only.or((!page.provisional.is_empty()).then(provisional_legend));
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
        ui.set_min_height(Columns::HEADINGS + 11.0 * ROW);
        let remark = match &self.scores {
            None => msg!("window-club-asking"),
            Some(Err(why)) => {
                Text::body(why.clone()).colour(theme::BAD).show(ui);
                if Button::new(msg!("window-try-again")).enabled(!self.call.is_running()).show(ui) {
                    self.fetch(app);
                }
                return;
            }
            Some(Ok(page @ ScorePage { scores, .. })) => match (self.shows_history, &scores.own) {
                (false, _) if scores.listed == 0 => msg!("club-scores-empty"),
                (false, _) => return standings(ui, page),
                (true, None) => msg!("window-scores-sign-in"),
                (true, Some(_)) if scores.history.is_empty() => msg!("window-scores-no-games"),
                (true, Some(_)) => return history(ui, &scores.history),
            },
        };
        Text::body(remark).colour(theme::MUTED).show(ui);
    }

    /// Whose list it is and the reader's place in it, with the ways to change either.
    fn footer(&mut self, ui: &mut Ui, app: &mut AppState) {
        let scores = self.scores.as_ref().and_then(|page| Some(&page.as_ref().ok()?.scores));
        let place = scores.and_then(|scores| {
            let Standing { name, rank, .. } = scores.own.as_ref()?;
            Some(match *rank {
                Some(rank) => msg!("club-own-place", name = name, rank = rank, of = scores.listed),
                None => msg!("club-own-unplaced", name = name),
            })
        });
        let is_guest = scores.is_some() && place.is_none();
        row(ui, 42.0, |ui| {
            let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::new(msg!("window-scores-other-club")).show(ui) {
                    self.picker = Some(ClubPicker::default());
                    ui.ctx().request_repaint();
                }
                if is_guest && Button::new(msg!("window-sign-in")).show(ui) {
                    app.open(SignInForm::new(self.club(app), &app.context.usual_name()));
                }
                ui.min_rect().left()
            });
            let words = ui.max_rect().with_max_x(buttons.inner).shrink2(vec2(theme::MARGIN, 2.0));
            let club = Text::aside(msg!("window-scores-of", club = self.club.title())).rows(1);
            match place {
                Some(place) => {
                    Text::bold(place, theme::BODY).rows(1).put(ui, words, Align2::LEFT_TOP);
                    club.put(ui, words, Align2::LEFT_BOTTOM)
                }
                None => club.put(ui, words, Align2::LEFT_CENTER),
            };
        });
    }
}

fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// The reader's own row follows, if it is not among the ten.
fn standings(ui: &mut Ui, page: &ScorePage) {
    let Scores { top, own, .. } = &page.scores;
    let columns = Columns(vec![
        Column::Figures(msg!("club-column-rank"), 48.0),
        Column::Words(msg!("club-column-name")),
        Column::Figures(msg!("club-column-points"), 90.0),
        Column::Figures(msg!("club-column-wins"), 80.0),
        Column::Figures(msg!("club-column-games"), 80.0),
        Column::Figures(msg!("club-column-rating"), 90.0),
    ]);
    let headings = next_row(ui, Columns::HEADINGS);
    columns.headings(ui, headings);
    for standing in top.iter().chain(own.iter().filter(|it| it.rank.is_some() && !top.contains(it)))
    {
        let area = next_row(ui, ROW);
        if own.as_ref() == Some(standing) {
            ui.painter().rect_filled(area, theme::ROUND, theme::RAISED);
        }
        let medal = standing.rank.and_then(|rank| MEDALS.get((rank as usize).checked_sub(1)?));
        let [rank, name, points, wins, games, rating] = standing_cells(standing);
        let figures = [points, wins, games, rating + rating_mark(page, standing)];
        let rank = Text::bold(rank, theme::BODY).colour(*medal.unwrap_or(&theme::MUTED));
        let cells =
            [rank, Text::bold(name, theme::BODY)].into_iter().chain(figures.map(Text::body));
        columns.row(ui, area, cells);
    }
}

fn history(ui: &mut Ui, games: &[Played]) {
    let columns = Columns(vec![
        Column::Short(msg!("club-column-date"), 116.0),
        Column::Figures(msg!("club-column-rank"), 56.0),
        Column::Figures(msg!("club-column-points"), 80.0),
        Column::Figures(msg!("club-column-rating"), 80.0),
        Column::Words(msg!("club-column-opponents")),
    ]);
    let headings = next_row(ui, Columns::HEADINGS);
    columns.headings(ui, headings);
    for game in games {
        let (area, ink) =
            (next_row(ui, ROW), if game.rank == 1 { theme::GOOD } else { theme::TEXT });
        columns.row(ui, area, history_cells(game).map(|cell| Text::body(cell).colour(ink)));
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
            return ui.ctx().request_repaint();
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
        let mut page = Page::new(ui, msg!("window-highscore"));
        page.body(ui, |ui| {
            self.choices(ui, app);
            card(ui, |ui| self.list(ui, app));
            self.under_list(ui, app);
            self.footer(ui, app);
        });
        if page.wants_back {
            app.go(Go::Back);
        }
    }

    fn uncovered(&mut self, app: &AppState) {
        self.fetch(app);
    }
}

//! The members of this machine's club, for its owner.

use egui::{Ui, vec2};
use yosumi_protocol::Name;

use super::club_call::ClubCall;
use crate::{
    app::{
        Context,
        club::{self, Club, MemberRow, member_cells},
    },
    i18n::{Message, msg},
    present::scores::member_columns,
    ui::window::{
        app_state::{AppState, Screen},
        theme,
        widgets::{Button, Columns, Confirmation, List, Prompt, Text, card, row, score_columns},
    },
};

const ROW: f32 = 30.0;
const ROWS: f32 = 10.0;

enum Question {
    NewName(Name, Prompt),
    Remove(Name),
}

#[derive(Default)]
pub struct Members {
    members: Option<Vec<MemberRow>>,
    list: List,
    question: Option<Question>,
    /// What came of the last change.
    news: Option<Result<Message, Message>>,
    call: ClubCall<(Vec<MemberRow>, Option<Message>)>,
}

impl Members {
    pub fn new(app: &AppState) -> Self {
        let mut screen = Self::default();
        screen.change(app, |_| Ok(None));
        screen
    }

    /// `work` says what it has done. The list is then read again.
    fn change(
        &mut self,
        app: &AppState,
        work: impl Fn(&Context) -> Result<Option<Message>, Message> + Send + Sync + 'static,
    ) {
        let context = app.context.clone();
        self.call = ClubCall::start(app, &Club::own(&app.context), move |_| {
            let news = work(&context)?;
            Ok((club::members(&context)?, news))
        });
    }

    fn table(&mut self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), Columns::HEADINGS + ROWS * ROW);
        let Some(members) = self.members.as_ref().filter(|it| !it.is_empty()) else {
            ui.set_min_size(size);
            if !matches!(self.news, Some(Err(_))) {
                let asking = self.members.is_none().then(|| msg!("window-club-asking"));
                Text::muted(asking.unwrap_or_else(|| msg!("club-no-members"))).show(ui);
            }
            return;
        };
        let columns = score_columns(ui, &member_columns());
        let area = ui.allocate_space(size).1;
        let (headings, rows) = area.split_top_bottom_at_y(area.top() + Columns::HEADINGS);
        columns.headings(ui, headings);
        self.list.steer(ui, members.len());
        self.list.show(ui, rows, (members.len(), ROW), |ui, area, index| {
            columns.row(ui, area, member_cells(&members[index]).map(Text::body));
        });
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let selected =
            self.members.as_ref().zip(self.list.selected).and_then(|(all, at)| all.get(at));
        let name = selected.map(|it| it.name.clone()).filter(|_| !self.call.is_running());
        let (renames, removes) = row(ui, theme::CONTROL_HEIGHT, |ui| {
            let rename = Button::new(msg!("window-member-rename")).enabled(name.is_some());
            let remove = Button::new(msg!("window-member-remove")).enabled(name.is_some());
            (rename.show(ui), remove.show(ui))
        });
        match &self.news {
            Some(Ok(news)) => Text::body(news.clone()).colour(theme::GOOD).show(ui),
            Some(Err(why)) => Text::fault(why.clone()).show(ui),
            None => Text::aside(msg!("window-members-about")).show(ui),
        };
        match name {
            Some(name) if renames => {
                let title = msg!("window-member-new-name", name = &name);
                let prompt = Prompt::new(title, msg!("club-column-name"), name.to_string());
                self.question = Some(Question::NewName(name, prompt));
            }
            Some(name) if removes => self.question = Some(Question::Remove(name)),
            _ => {}
        }
    }

    /// `None` until a question has been answered.
    fn ask(&mut self, ui: &Ui, app: &AppState) -> Option<()> {
        match self.question.as_mut()? {
            Question::NewName(name, prompt) => {
                if let Some(new) = prompt.show(ui, None)? {
                    let name = name.clone();
                    self.change(app, move |context| {
                        club::rename_member(context, &name, &new).map(Some)
                    });
                }
            }
            Question::Remove(name) => {
                let name = name.clone();
                let confirmation = Confirmation {
                    title: msg!("window-member-remove-title", name = &name),
                    text: msg!("club-remove-means", name = &name),
                    agree: msg!("window-member-remove-agree"),
                };
                if confirmation.show(ui)? {
                    self.change(app, move |context| club::remove_member(context, &name).map(Some));
                }
            }
        }
        Some(())
    }
}

impl Screen for Members {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        match self.call.finish(ui, app) {
            // The rows may have moved, so the selection would fall on someone else.
            Some(Ok((members, news))) => {
                (self.members, self.news, self.list.selected) = (Some(members), news.map(Ok), None);
            }
            Some(Err(error)) => self.news = Some(Err(error.message())),
            None => {}
        }
        let mut page = app.page(ui, msg!("window-members"));
        page.body(ui, |ui| {
            card(ui, |ui| self.table(ui));
            self.buttons(ui);
        });
        if self.ask(ui, app).is_some() {
            self.question = None;
        }
    }
}

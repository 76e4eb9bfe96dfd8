//! The tournaments in the data folder, and the way to a new one.

use egui::Ui;

use super::{event_name, form::EventForm, mirror, run};
use crate::{
    app::{EventPlan, HostPlan, Opening},
    i18n::{Message, msg},
    present::scores::date,
    store::events::all_events,
    tournament::Event,
    ui::window::{
        app_state::{AppState, Go, Screen},
        job::Job,
        theme,
        widgets::{Button, Icon, Page, Prompt, Text, card},
    },
};

struct Listed {
    id: u64,
    title: Message,
    progress: Message,
    is_over: bool,
}

impl Listed {
    fn of(event: &Event) -> Self {
        let progress = match event.log().first() {
            Some(first) => msg!("window-and", first = date(first.at), second = event.progress()),
            None => event.progress(),
        };
        Self { id: event.setup().id, title: event_name(event), progress, is_over: event.is_over() }
    }
}

pub struct Events {
    reading: Job<(Vec<Listed>, Vec<Message>)>,
    /// The latest first.
    events: Vec<Listed>,
    warnings: Vec<Message>,
    from_mirror: Option<Prompt>,
}

impl Events {
    pub fn new(app: &AppState) -> Self {
        let data = app.context.data.clone();
        let reading = Job::start(&app.wake, move |_| {
            let (events, warnings) = all_events(&data);
            (events.iter().rev().map(Listed::of).collect(), warnings)
        });
        Self { reading, events: Vec::new(), warnings: Vec::new(), from_mirror: None }
    }

    fn list(&self, ui: &mut Ui, app: &mut AppState, heading: Message, are_over: bool) {
        let mut events = self.events.iter().filter(|it| it.is_over == are_over).peekable();
        if events.peek().is_none() {
            return;
        }
        card(ui, |ui| {
            Text::bold(heading, theme::SMALL).colour(theme::MUTED).show(ui);
            for event in events {
                if Button::new(event.title.clone()).detail(event.progress.clone()).show(ui) {
                    run(app, watched(EventPlan::Resume(event.id)));
                }
            }
        });
    }
}

/// At a pace that people can follow.
pub fn watched(event: EventPlan) -> HostPlan {
    HostPlan {
        bot_pace: HostPlan::WATCHABLE_PACE,
        interlude: HostPlan::WATCHABLE_INTERLUDE,
        ..HostPlan::new(Opening::Event(event))
    }
}

impl Screen for Events {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        if let Some(read) = self.reading.poll() {
            (self.events, self.warnings) = read;
        }
        let mut page = Page::new(ui, msg!("hall-untitled"));
        page.body(ui, |ui| {
            card(ui, |ui| {
                Text::body(msg!("organiser-about")).show(ui);
                Text::aside(msg!("organiser-about-playing")).show(ui);
                for warning in &self.warnings {
                    Text::aside(warning.clone()).colour(theme::CAUTION).show(ui);
                }
            });
            self.list(ui, app, msg!("organiser-unfinished"), false);
            self.list(ui, app, msg!("organiser-finished"), true);
            if Button::new(msg!("organiser-from-mirror")).icon(Icon::Folder).quiet().show(ui) {
                self.from_mirror = Some(Prompt::new(
                    msg!("organiser-from-mirror"),
                    msg!("organiser-folder-hint"),
                    String::new(),
                ));
            }
        });
        if page.foot(ui, None, Button::new(msg!("organiser-new")).focused_first()) {
            app.open(EventForm::new(app));
        } else if page.wants_back {
            app.go(Go::Back);
        }
        let remark = Text::body(msg!("organiser-from-mirror-text")).colour(theme::MUTED);
        if let Some(typed) = self.from_mirror.as_mut().and_then(|it| it.show(ui, Some(remark))) {
            match typed.map(|typed| mirror::fetch(&app.context.data, &typed)).transpose() {
                Ok(id) => {
                    self.from_mirror = None;
                    id.into_iter().for_each(|id| run(app, watched(EventPlan::Resume(id))));
                }
                Err(why) => app.alert(why),
            }
        }
    }

    fn uncovered(&mut self, app: &AppState) {
        self.reading = Self::new(app).reading;
    }
}

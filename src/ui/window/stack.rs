//! The screens, one on top of another, and the dialogs that belong to none of them.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use egui::{CentralPanel, Frame, Ui, UiBuilder};

use super::{
    app_state::{AppState, Go, Screen},
    fonts,
    screens::{JoinForm, MainMenu, begin},
    shell::Program,
    theme,
    widgets::{self, Button, Confirmation, ask},
};
use crate::{
    app::{self, Context, Wake},
    i18n::{Lang, msg},
    present::stop_hosting,
    ui::Start,
};

pub struct Stack {
    /// The main menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    app: AppState,
    closing: Option<Confirmation>,
    finished: Arc<AtomicBool>,
}

impl Stack {
    pub fn new(egui: &egui::Context, wake: Wake, context: Context, start: Start) -> Self {
        theme::install(egui);
        let mut app = AppState::new(context, Arc::clone(&wake), fonts::install(egui));
        if app.context.lang == Lang::Japanese && !app.has_japanese {
            app.context.lang = Lang::English;
            app.alert(msg!("window-no-japanese-font"));
        }
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(MainMenu::new(&app))];
        if let Start::Join(plan) = &start {
            screens.push(Box::new(JoinForm::new(&app, Some(plan))));
        }
        begin(&mut app, start);
        let finished = Arc::new(AtomicBool::new(false));
        let interrupted = Arc::clone(&finished);
        app::on_interrupt(move || {
            interrupted.store(true, Ordering::Relaxed);
            wake();
        });
        let mut stack = Self { screens, app, closing: None, finished };
        stack.navigate();
        stack
    }

    /// Returns whether there was anywhere to go.
    fn navigate(&mut self) -> bool {
        let Some(go) = self.app.next.take() else { return false };
        match go {
            Go::To(screen) => self.screens.push(screen),
            Go::Instead(screen) => {
                self.screens.truncate((self.screens.len() - 1).max(1));
                self.screens.push(screen);
            }
            Go::Back => self.uncover(self.screens.len() - 1),
            Go::Home => self.uncover(1),
            Go::Quit => self.ask_to_close(),
        }
        true
    }

    fn uncover(&mut self, depth: usize) {
        self.screens.truncate(depth.max(1));
        self.screens.last_mut().into_iter().for_each(|top| top.uncovered(&self.app));
    }

    fn show_dialogs(&mut self, ui: &Ui) {
        if let Some(closing) = &self.closing {
            if let Some(agreed) = closing.show(ui) {
                self.closing = None;
                self.finished.fetch_or(agreed, Ordering::Relaxed);
            }
        } else if let Some(alert) = self.app.alerts.front() {
            let ok = [(Button::new(msg!("window-ok")).primary(), Some(()))];
            if ask(ui, msg!("window-alert"), std::slice::from_ref(alert), ok).is_some() {
                self.app.alerts.pop_front();
            }
        } else if let Some(setback) = self.app.setback.take() {
            self.app.setback = setback.show(ui, &mut self.app).is_none().then_some(setback);
        }
    }
}

impl Program for Stack {
    fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        widgets::set_language(ctx, self.app.context.lang);
        widgets::note_input_device(ctx);
        self.app.tend_servers();
        let below = self.screens.len() - 1;
        if let Some(at) =
            self.screens[..below].iter_mut().position(|it| it.covered(ui, &mut self.app))
        {
            self.uncover(at + 1);
        }
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            // Each screen has ids of its own, so that the focus does not carry over to the next.
            let mut own = ui.new_child(UiBuilder::new().id_salt(self.screens.len()));
            self.screens.last_mut().into_iter().for_each(|top| top.show(&mut own, &mut self.app));
            self.show_dialogs(ui);
        });
        if self.navigate() {
            ctx.request_repaint();
        }
    }

    fn title(&self) -> String {
        let state = self.screens.last().and_then(|top| top.title());
        state.map_or("yosumi".into(), |it| {
            self.app.context.lang.text(&msg!("window-title", state = it))
        })
    }

    fn ask_to_close(&mut self) {
        if self.screens.last_mut().is_some_and(|top| top.holds_open()) {
            return;
        }
        let of_screens = self.screens.iter().rev().find_map(|screen| screen.before_closing());
        self.closing = of_screens.or_else(|| (!self.app.servers.is_empty()).then(stop_hosting));
        self.finished.fetch_or(self.closing.is_none(), Ordering::Relaxed);
    }

    fn is_finished(&self) -> bool {
        self.finished.load(Ordering::Relaxed)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        app::stop_serving_club();
    }
}

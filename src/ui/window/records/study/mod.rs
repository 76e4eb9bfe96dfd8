//! The editor's screen. Its parts show the document and answer with [`Command`]s, and `obey` alone
//! carries those out.

mod analysis;
mod arranger;
mod bar;
mod command;
mod comment;
mod dialogs;
mod graph;
mod header;
mod obey;
mod plan;
mod players;
mod saving;
mod tree;

use std::time::Duration;

use egui::{Key, Ui, vec2};
use yosumi_protocol::Seat;

use self::{
    analysis::Analyst,
    arranger::Arranger,
    command::Command,
    comment::CommentBox,
    dialogs::Dialog,
    header::{HeaderForm, Left},
    plan::{Plan, Tab},
    saving::Then,
    tree::TreeView,
};
use super::{dropped_file, file_name};
use crate::{
    app,
    documents::Document,
    editor::{Autoplay, Editor, Entry, Go},
    i18n::{Message, msg},
    present::edit::{BoardView, Edit, heading},
    ui::window::{
        app_state::{AppState, Screen},
        blokus::{Access, Areas, Scene, Touch, View, Workbench},
        hint::BlokusHints,
        theme::{self, GAP},
        widgets::{News, has_input, joined},
    },
};

pub struct Study {
    document: Document,
    workbench: Workbench,
    view: View,
    numbered: bool,
    /// Whether the next entry corrects the move at the cursor.
    correcting: bool,
    autoplay: Option<Autoplay>,
    pace: Duration,
    tab: Tab,
    tree: TreeView,
    comment: CommentBox,
    hints: BlokusHints,
    analyst: Analyst,
    news: News,
    /// Shown in the place of all the rest.
    header: Option<HeaderForm>,
    /// Likewise.
    arranger: Option<Arranger>,
    dialog: Option<Dialog>,
    /// Whether keeping a draft has failed since the last command.
    is_unprotected: bool,
}

impl Study {
    /// A new record begins with its header.
    pub fn new(document: Document, is_new: bool, warnings: Vec<Message>) -> Self {
        Self {
            header: is_new.then(|| HeaderForm::new(true)),
            dialog: (!warnings.is_empty()).then_some(Dialog::Warnings(warnings)),
            workbench: Workbench::default(),
            view: View::default(),
            numbered: false,
            correcting: false,
            arranger: None,
            autoplay: None,
            pace: Autoplay::USUAL_PACE,
            tab: Tab::Pieces,
            tree: TreeView::default(),
            comment: CommentBox::default(),
            hints: BlokusHints::default(),
            analyst: Analyst::default(),
            news: News::default(),
            is_unprotected: false,
            document,
        }
    }

    fn editor(&self) -> &Editor {
        &self.document.editor
    }

    fn board(&self) -> BoardView {
        BoardView::of(self.editor(), self.correcting)
    }

    fn name(&self) -> Message {
        let name = match self.document.path() {
            Some(path) => msg!("window-path", path = file_name(path)),
            None => msg!("editor-untitled"),
        };
        if self.document.has_unsaved_work() { msg!("study-changed", name = name) } else { name }
    }

    fn catch_up(&mut self, ui: &Ui) {
        if let Some(autoplay) = &mut self.autoplay {
            match autoplay.tick(&mut self.document.editor, app::now()) {
                Some(wait) => ui.ctx().request_repaint_after(wait + Duration::from_millis(2)),
                None => self.autoplay = None,
            }
        }
        self.analyst.catch_up(&self.document.editor);
    }

    fn show_parts(&mut self, ui: &mut Ui, app: &AppState) -> Option<Command> {
        let screen = ui.max_rect().shrink2(vec2(plan::EDGE, GAP));
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + bar::HEIGHT);
        // The keys that need the tray bring it out, and are left for it to take.
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if has_input(ui)
            && !self.comment.is_open()
            && [Key::Tab, Key::H].into_iter().any(is_pressed)
        {
            self.tab = Tab::Pieces;
        }
        let seats = self.editor().record().rules().variant.seat_count();
        let plan = Plan::new(rest.with_min_y(rest.top() + GAP), seats, self.tab);
        // The order is that in which the parts may take a key: Escape ends a comment, or else puts
        // a piece back, or else opens the menu.
        let comment =
            plan.comment.and_then(|area| self.comment.show(ui, area, &self.document.editor));
        let asked = [
            self.show_board(ui, app, &plan),
            command::typed(ui),
            self.show_tree(ui, plan.tree),
            plan.tabs.and_then(|area| plan::tabs(ui, area, self.tab)),
            plan.tools.and_then(|area| self.show_tools(ui, app, area)),
            plan.analysis.and_then(|area| self.analyst.show(ui, area, self.editor())),
            self.show_bar(ui, top),
            dropped_file(ui).map(|path| Command::Leave(Then::Open(path))),
        ];
        asked.into_iter().flatten().next().or(comment)
    }

    fn show_board(&mut self, ui: &mut Ui, app: &AppState, plan: &Plan) -> Option<Command> {
        let (BoardView { position, lines, ending }, record) =
            (&self.board(), self.document.editor.record());
        let colours = &record.colours();
        let scene = Scene { position, lines, colours, view: self.view, numbered: self.numbered };
        if let Some(area) = plan.players {
            let position = ending.as_ref().unwrap_or(position);
            players::cards(ui, area, record, Scene { position, ..scene });
        }
        if let Some(area) = plan.tray.filter(|_| ending.is_some()) {
            players::result(ui, area, self.editor());
        }
        let tray = plan.tray.filter(|_| ending.is_none());
        let hand = match position.turn() {
            Some(seat) if tray.is_some() && self.autoplay.is_none() => (seat, Access::Place),
            turn => (turn.unwrap_or(Seat(0)), Access::Look),
        };
        let areas = Areas { board: plan.board, advice: plan.advice, tray };
        let options = &app.context.settings.window;
        match self.workbench.browse(ui, &areas, scene, hand, options, &[])? {
            Touch::Placed(code) => Some(Command::Edit(Edit::Enter(Entry::Place(code)))),
            // A stray click must not end a correction.
            Touch::Piece(_) if self.correcting => None,
            Touch::Piece(square) => Some(Command::Edit(Edit::Go(Go::Piece(square)))),
        }
    }

    fn show_header(&mut self, ui: &mut Ui) -> Option<Command> {
        let left = self.header.as_mut()?.show(ui, &mut self.document.editor)?;
        self.header = None;
        let Left::Done(notices) = left else { return Some(Command::Leave(Then::Close)) };
        notices.into_iter().for_each(|notice| self.news.tell(ui, notice, theme::CAUTION));
        None
    }

    /// Puts what is being typed or set up into the record.
    fn commit_typing(&mut self) {
        self.comment.commit(&mut self.document.editor);
        if let Some(form) = &mut self.header {
            form.commit(&mut self.document.editor);
        }
        if let Some(arranger) = self.arranger.take() {
            _ = self.document.editor.set_up(&arranger.set_up);
        }
    }
}

impl Screen for Study {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        self.catch_up(ui);
        let asked = match self.header {
            Some(_) => self.show_header(ui),
            None if self.arranger.is_some() => self.show_arranger(ui, app),
            None => self.show_parts(ui, app),
        };
        if let Some(command) = self.show_dialog(ui, app).or(asked) {
            self.obey(ui, app, command);
        }
        // A draft that failed is tried again after the next command, and not in every frame.
        if !self.is_unprotected
            && let Err(why) = self.document.keep_draft()
        {
            self.is_unprotected = true;
            self.news.tell(ui, why, theme::BAD);
            ui.ctx().request_repaint();
        }
    }

    fn title(&self) -> Option<Message> {
        Some(joined(heading(self.editor().record()).into_iter().chain([self.name()])))
    }

    fn holds_open(&mut self) -> bool {
        self.commit_typing();
        let must_ask = self.document.has_unsaved_work();
        if must_ask {
            self.dialog = Some(Dialog::Unsaved(Then::Quit));
        }
        must_ask
    }
}

/// A signal ends the window without a question, and leaves the draft.
impl Drop for Study {
    fn drop(&mut self) {
        self.commit_typing();
        _ = self.document.keep_draft();
    }
}

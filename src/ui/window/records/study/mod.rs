//! The editor's screen. Its parts show the document and answer with [`Command`]s, and `obey` alone
//! carries those out.

mod arranger;
mod bar;
mod command;
mod comment;
mod dialogs;
mod header;
mod obey;
mod plan;
mod players;
mod review;
mod saving;
mod tree;

use std::time::Duration;

use egui::{Key, Rect, Ui, vec2};
use yosumi_protocol::Seat;

use self::{
    arranger::Arranger,
    command::Command,
    comment::CommentBox,
    dialogs::Dialog,
    header::{HeaderForm, Left},
    plan::{Plan, Tab},
    review::Coach,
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
    coach: Coach,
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
    /// A new record begins with its header, and one that keeps a review with that.
    pub fn new(document: Document, is_new: bool, warnings: Vec<Message>) -> Self {
        let coach = Coach::new(&document.editor);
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
            tab: if coach.review().verdicts.is_empty() { Tab::Pieces } else { Tab::Review },
            tree: TreeView::default(),
            comment: CommentBox::default(),
            hints: BlokusHints::default(),
            coach,
            news: News::default(),
            is_unprotected: false,
            document,
        }
    }

    /// Shows the review, and starts on whatever it lacks.
    pub fn begin_review(&mut self, app: &AppState) {
        if !self.tab.is_review() {
            self.show_tab(Tab::Review);
        }
        self.coach.start(&app.wake, self.document.editor.record());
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
        self.coach.keep_up_with(&mut self.document);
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
        let (plan, board) = (self.plan(rest.with_min_y(rest.top() + GAP)), self.board());
        let parts = &plan.parts;
        self.coach.look_at(&app.wake, &self.document.editor, &board, !self.correcting);
        // The order is that in which the parts may take a key: Escape ends a comment, or else puts
        // a piece back, or else opens the menu.
        let comment =
            parts.comment.and_then(|area| self.comment.show(ui, area, &self.document.editor));
        let asked = [
            self.show_board(ui, app, &plan, &board),
            command::typed(ui),
            plan.show_tabs(ui, self.tab),
            parts.tree.and_then(|area| self.show_tree(ui, area)),
            parts.tools.and_then(|area| self.show_tools(ui, app, area)),
            self.tab.is_review().then(|| self.show_board_buttons(ui, plan.advice)).flatten(),
            self.coach.show(ui, parts, &self.document.editor, &board),
            self.show_bar(ui, top),
            dropped_file(ui).map(|path| Command::Leave(Then::Open(path))),
        ];
        if !self.workbench.is_holding() && self.coach.replayed.take().is_some() {
            self.news = News::default();
            ui.ctx().request_repaint();
        }
        asked.into_iter().flatten().next().or(comment)
    }

    fn plan(&mut self, area: Rect) -> Plan {
        let variant = self.editor().record().rules().variant;
        let mut plan = Plan::new(area, variant, self.tab);
        if self.comment.is_open() && plan.parts.comment.is_none() {
            self.tab = Tab::Notes;
            plan = Plan::new(area, variant, self.tab);
        } else if self.coach.shows_map && !self.comment.is_open() {
            plan.parts.make_room_for_legend();
        }
        plan
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        Plan { board, advice, parts, .. }: &Plan,
        BoardView { position, lines, ending }: &BoardView,
    ) -> Option<Command> {
        let record = self.document.editor.record();
        let colours = &record.colours();
        let scene = Scene { position, lines, colours, view: self.view, numbered: self.numbered };
        if let Some(area) = parts.players {
            let position = ending.as_ref().unwrap_or(position);
            players::cards(ui, area, record, Scene { position, ..scene });
        }
        if let Some(area) = parts.tray.filter(|_| ending.is_some()) {
            players::result(ui, area, self.editor());
        }
        let tray = parts.tray.filter(|_| ending.is_none());
        let better_line = self.coach.better_line();
        let is_idle = !self.workbench.is_holding() && !self.correcting;
        let (scene, marks) = match &better_line {
            Some((position, marks)) => (Scene { position, lines: &[], ..scene }, marks.clone()),
            None => (scene, self.coach.marks(position, is_idle && parts.verdict.is_some())),
        };
        let may_place = tray.is_some() && self.autoplay.is_none() && better_line.is_none();
        let hand = match position.turn() {
            Some(seat) if may_place => (seat, Access::Place),
            turn => (turn.unwrap_or(Seat(0)), Access::Look),
        };
        let areas = Areas { board: *board, advice: *advice, tray };
        let options = &app.context.settings.window;
        match self.workbench.browse(ui, &areas, scene, hand, options, &marks)? {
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

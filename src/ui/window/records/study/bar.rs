//! The editor's rows of buttons, and the line that says where it is.

use egui::{Align2, Key, Rect, Ui, vec2};

use super::{Study, command::Command, dialogs::Dialog, saving::Then};
use crate::{
    editor::{Entry, Go},
    i18n::{Message, msg},
    present::{
        edit::{Edit, heading},
        rules,
    },
    ui::window::{
        app_state::AppState,
        theme::{self, GAP},
        widgets::{Button, Icon, Text, from_the_right, joined, panel, row, within},
    },
};

pub const HEIGHT: f32 = 50.0;
pub const FIRST_LINE: f32 = 32.0;
const SEAM: f32 = 4.0;

/// Buttons that share an area's width.
pub fn strip(ui: &mut Ui, area: Rect, buttons: Vec<(Button, Command)>) -> Option<Command> {
    let width = (area.width() + SEAM) / buttons.len() as f32 - SEAM;
    let sized = |(button, command): (Button, _)| (button.size(width, area.height()), command);
    within(ui, area, |ui| row(ui, area.height(), |ui| in_turn(ui, buttons.into_iter().map(sized))))
}

fn in_turn(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, Command)>) -> Option<Command> {
    ui.spacing_mut().item_spacing.x = SEAM;
    buttons
        .into_iter()
        .fold(None, |chosen, (button, command)| button.show(ui).then_some(command).or(chosen))
}

impl Study {
    pub(super) fn show_bar(&self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let (first, second) = area.split_top_bottom_at_y(area.top() + FIRST_LINE);
        let editor = self.editor();
        let save = Button::new(msg!("study-save")).command_key(Key::S);
        let redo = Button::icon_only(Icon::Redo, msg!("study-redo")).command_key(Key::Y);
        let undo = Button::icon_only(Icon::Undo, msg!("study-undo")).command_key(Key::Z);
        let header = Button::icon_only(Icon::Pencil, msg!("study-header")).command_key(Key::I);
        let buttons = [
            (Button::new(msg!("window-menu")).icon(Icon::Menu).key(Key::Escape), Command::Escape),
            (if self.document.has_unsaved_work() { save.primary() } else { save }, Command::SAVE),
            (Button::new(msg!("window-help")).key(Key::F1).quiet(), Command::open(Dialog::Help)),
            (header.quiet(), Command::Header),
            (redo.quiet().enabled(editor.can_redo()), Command::Edit(Edit::Redo)),
            (undo.quiet().enabled(editor.can_undo()), Command::Edit(Edit::Undo)),
        ];
        let close = Button::icon_only(Icon::Left, msg!("study-close")).command_key(Key::W).quiet();
        let asked = within(ui, first, |ui| {
            row(ui, FIRST_LINE, |ui| {
                let closed = close.show(ui).then_some(Command::Leave(Then::Close));
                let mut name = ui.available_rect_before_wrap();
                let right = &mut from_the_right(ui);
                let asked = in_turn(right, buttons);
                name.max.x = right.min_rect().left() - GAP;
                self.paint_heading(ui, name);
                closed.or(asked)
            })
        });
        let second = second.with_min_x(second.left() + 42.0);
        let state = match editor.tree().line(editor.cursor()).filter(|_| self.correcting) {
            Some(line) => Text::aside(msg!("study-correcting", line = line.to_string()))
                .colour(theme::CAUTION),
            None => self.whereabouts(ui, second.width()),
        };
        self.news.fresh(ui).unwrap_or(state).line(ui, second, Align2::LEFT_CENTER);
        asked
    }

    /// The players, and the file's name if there is room for all of it.
    fn paint_heading(&self, ui: &Ui, area: Rect) {
        let players = heading(self.editor().record());
        let title =
            Text::bold(players.clone().unwrap_or_else(|| self.name()), theme::HEADING + 1.0);
        let rest = area.with_min_x(title.line(ui, area, Align2::LEFT_CENTER).right() + 1.5 * GAP);
        let file = Text::aside(self.name());
        if players.is_some() && file.layout(ui, f32::INFINITY).size().x < rest.width() {
            file.line(ui, rest.translate(vec2(0.0, 2.0)), Align2::LEFT_CENTER);
        }
    }

    /// The move and its time, and as much as fits of what the game was played with.
    fn whereabouts(&self, ui: &Ui, width: f32) -> Text {
        let (record, cursor) = (self.editor().record(), self.editor().cursor());
        let mut parts = vec![record.whereabouts(cursor)];
        parts.extend(rules::move_time(record.tree().notes(cursor).time));
        let mut described = rules::describe(record.rules()).into_iter();
        parts.extend(described.next());
        parts.extend(rules::conditions(&record.header).into_iter().chain(described));
        let first = |count: usize| Text::aside(joined(parts[..count].to_vec()));
        let fits = |text: &Text| text.layout(ui, f32::INFINITY).size().x <= width;
        (2..=parts.len()).rev().map(first).find(fits).unwrap_or_else(|| first(1))
    }

    fn edit_button(&self, icon: Icon, words: Message, key: Key, edit: Edit) -> (Button, Command) {
        let button = Button::icon_only(icon, words).hidden_key(key).quiet();
        (button.enabled(edit.applies(self.editor())), Command::Edit(edit))
    }

    fn step_buttons(&self) -> Vec<(Button, Command)> {
        let step = |icon, words, key, step| self.edit_button(icon, words, key, Edit::Go(step));
        let playing = if self.autoplay.is_some() { Icon::Pause } else { Icon::Play };
        let autoplay = Button::icon_only(playing, msg!("study-autoplay")).hidden_key(Key::Space);
        vec![
            step(Icon::First, msg!("window-moves-first"), Key::Home, Go::Start),
            step(Icon::Left, msg!("window-moves-earlier"), Key::ArrowLeft, Go::Back),
            (autoplay.quiet(), Command::Autoplay),
            step(Icon::Right, msg!("window-moves-later"), Key::ArrowRight, Go::Forward),
            step(Icon::Last, msg!("study-line-end"), Key::End, Go::End),
        ]
    }

    /// The tree, under the buttons that walk and prune it.
    pub(super) fn show_tree(&mut self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let inside = panel(ui, area).expand(4.0);
        let (top, below) = inside.split_top_bottom_at_y(inside.top() + 28.0);
        let mut buttons = self.step_buttons();
        buttons.extend([
            self.edit_button(Icon::Promote, msg!("study-promote"), Key::U, Edit::Promote),
            self.edit_button(Icon::Bin, msg!("study-delete"), Key::Delete, Edit::Delete),
        ]);
        let below = below.with_min_y(below.top() + SEAM);
        let clicked = self.tree.show(ui, below, &self.document.editor, self.coach.review());
        strip(ui, top, buttons).or(clicked.map(|node| Command::Edit(Edit::Go(Go::Node(node)))))
    }

    /// Under the board, in the review.
    pub(super) fn show_board_buttons(&self, ui: &mut Ui, area: Rect) -> Option<Command> {
        const SWITCH: f32 = 132.0;
        let area = area.with_min_y(area.top() + GAP);
        let steps = area.shrink2(vec2((area.width() * 0.28).max(SWITCH + GAP), 0.0));
        let switch = |words, key, is_on| Button::new(words).key(key).quiet().selected(is_on);
        let map = switch(msg!("study-map"), Key::G, self.coach.shows_map);
        let numbers = switch(msg!("study-numbers-short"), Key::Num1, self.numbered);
        strip(ui, area.with_max_x(area.left() + SWITCH), vec![(map, Command::Map)])
            .or(strip(ui, steps, self.step_buttons()))
            .or(strip(
                ui,
                area.with_min_x(area.right() - SWITCH),
                vec![(numbers, Command::Numbers)],
            ))
    }

    pub(super) fn show_tools(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        area: Rect,
    ) -> Option<Command> {
        let position = Some(self.board().position).filter(|it| !it.is_over());
        let part = |from: f32, to: f32| {
            let edge = |share| area.left() + (area.width() + SEAM) * share;
            Rect::from_x_y_ranges(edge(from)..=edge(to) - SEAM, area.y_range())
        };
        let correct = Button::new(msg!("study-correct")).key(Key::X).selected(self.correcting);
        let correct = correct.enabled(Edit::Correct(None).applies(self.editor()));
        let pass = Button::new(msg!("study-pass")).key(Key::P).enabled(position.is_some());
        // At a mistake, the hint that a person wants is for that move and not for the next.
        let is_idle = !self.workbench.is_holding() && !self.correcting;
        let hint = if is_idle && self.coach.mistake().is_some() {
            let better = Button::new(msg!("study-better")).key(Key::H);
            strip(ui, part(0.61, 1.0), vec![(better, Command::HoldBetter)])
        } else {
            self.hints.show(ui, part(0.61, 1.0), &app.wake, position.as_ref()).map(Command::Hold)
        };
        strip(ui, part(0.0, 0.34), vec![(correct, Command::Correct)])
            .or(strip(ui, part(0.34, 0.61), vec![(pass, Command::Edit(Edit::Enter(Entry::Skip)))]))
            .or(hint)
    }
}

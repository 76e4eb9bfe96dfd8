//! The editor's dialogs.

use std::{path::PathBuf, slice, time::Duration};

use egui::Ui;
use yosumi_protocol::OutReason;

use super::{super::file_chooser::FileChooser, Study, command::Command, saving::Then};
use crate::{
    documents::Consent,
    editor::{Autoplay, Editor, Entry, Go},
    i18n::{Message, msg},
    present::{
        edit::{CorrectOrBranch, Edit},
        out_reason,
    },
    ui::window::{
        app_state::AppState,
        blokus::handling_lines,
        screens::window_options,
        theme,
        widgets::{
            Button, Text, ask, button_grid, cancel, choice, dialog, dialog_buttons, form_row,
            key_line, key_lines, until_closed,
        },
    },
};

pub enum Dialog {
    Menu,
    /// Overlooked moves, and players who left.
    Turns,
    Options,
    Help,
    HandlingHelp,
    Warnings(Vec<Message>),
    CorrectOrBranch(CorrectOrBranch),
    Unsaved(Then),
    Concerns(Vec<Message>, Option<PathBuf>, Then),
    File(FileChooser, Then),
}

impl Study {
    pub(super) fn show_dialog(&mut self, ui: &Ui, app: &mut AppState) -> Option<Command> {
        let (editor, ok) = (&self.document.editor, Button::new(msg!("window-ok")).primary());
        let save = |path, consent, then: &Then| Some(Command::Save(path, consent, then.clone()));
        let answer = match self.dialog.as_mut()? {
            Dialog::Menu => dialog(ui, msg!("window-menu"), |ui| menu(ui, editor, &mut self.pace))?,
            Dialog::Turns => dialog(ui, msg!("study-turns-title"), |ui| turns(ui, editor))?,
            Dialog::Options => {
                until_closed(ui, msg!("window-settings"), |ui| window_options(ui, app))
                    .then_some(None)?
            }
            Dialog::Help => dialog(ui, msg!("study-help-title"), help)?,
            Dialog::HandlingHelp => {
                let keys = |ui: &mut Ui| key_lines(ui, handling_lines());
                until_closed(ui, msg!("study-help-handling"), keys).then_some(None)?
            }
            Dialog::Warnings(all) => ask(ui, msg!("study-warnings-title"), all, [(ok, None)])?,
            Dialog::CorrectOrBranch(CorrectOrBranch { text, correct, branch }) => {
                let answer = |edit: &Edit| Some(Command::Edit(edit.clone()));
                let answers = [
                    (Button::new(msg!("study-slip-correct")).primary(), answer(correct)),
                    (Button::new(msg!("study-slip-branch")), answer(branch)),
                    cancel(),
                ];
                let answer = ask(ui, msg!("study-slip-title"), slice::from_ref(text), answers)?;
                answer.or(Some(Command::Edit(Edit::Cancel)))
            }
            Dialog::Unsaved(then) => {
                let text = [msg!("study-unsaved-text", path = &self.document.save_path())];
                let give_up = Some(Command::GiveUpChanges(then.clone()));
                let keep = save(None, Consent::NotAsked, then);
                let answers = [
                    (Button::new(msg!("study-save")).primary(), keep),
                    cancel(),
                    (Button::new(msg!("study-do-not-save")).danger(), give_up),
                ];
                ask(ui, msg!("study-unsaved-title"), &text, answers)?
            }
            Dialog::Concerns(all, path, then) => {
                let anyway = save(path.clone(), Consent::Given, then);
                let answers = [
                    cancel(),
                    (Button::new(msg!("study-save-as")), Some(Command::SaveAs(None, then.clone()))),
                    (Button::new(msg!("study-save-anyway")).danger(), anyway),
                ];
                ask(ui, msg!("study-concerns-title"), all, answers)?
            }
            Dialog::File(chooser, then) => {
                chooser.show(ui, app)?.and_then(|path| save(Some(path), Consent::NotAsked, then))
            }
        };
        self.dialog = None;
        answer
    }
}

fn entry(editor: &Editor, words: Message, edit: Edit) -> (Message, bool, Command) {
    (words, edit.applies(editor), Command::Edit(edit))
}

fn entries(ui: &mut Ui, entries: Vec<(Message, bool, Command)>) -> Option<Command> {
    button_grid(ui, entries.into_iter().map(|(words, on, it)| (Button::new(words).enabled(on), it)))
}

fn or_closed(ui: &mut Ui, chosen: Option<Command>) -> Option<Option<Command>> {
    let back = Button::new(msg!("study-back-to-board")).primary().focused_first();
    dialog_buttons(ui, None, back).map(|_| None).or(chosen.map(Some))
}

fn menu(ui: &mut Ui, editor: &Editor, pace: &mut Duration) -> Option<Option<Command>> {
    let all = vec![
        (msg!("study-header"), true, Command::Header),
        (msg!("study-turns"), true, Command::open(Dialog::Turns)),
        (msg!("set-up-begin"), true, Command::BeginSetUp),
        (msg!("study-save-as"), true, Command::SaveAs(None, Then::Stay)),
        (msg!("study-export"), true, Command::SaveAs(Some("png"), Then::Stay)),
        (msg!("study-export-animation"), true, Command::SaveAs(Some("gif"), Then::Stay)),
        entry(editor, msg!("study-raise"), Edit::Raise),
        entry(editor, msg!("study-lower"), Edit::Lower),
        entry(editor, msg!("study-main-line"), Edit::Go(Go::MainLine)),
        entry(editor, msg!("study-delete-variation"), Edit::DeleteVariation),
        (msg!("study-add-lines"), true, Command::AddBetterLines),
        (msg!("study-numbers"), true, Command::Numbers),
        (msg!("window-turn-board"), true, Command::TurnBoard),
        (msg!("study-play"), editor.ending().is_none(), Command::Leave(Then::Play)),
        (msg!("window-settings"), true, Command::open(Dialog::Options)),
        (msg!("study-close"), true, Command::Leave(Then::Close)),
    ];
    let chosen = entries(ui, all);
    let paces = [
        (Autoplay::USUAL_PACE * 3, msg!("study-pace-slow")),
        (Autoplay::USUAL_PACE, msg!("study-pace-usual")),
        (Autoplay::USUAL_PACE / 3, msg!("study-pace-fast")),
    ];
    form_row(ui, msg!("study-autoplay"), |ui| choice(ui, pace, paces));
    or_closed(ui, chosen)
}

fn turns(ui: &mut Ui, editor: &Editor) -> Option<Option<Command>> {
    let (record, position) = (editor.record(), editor.position());
    Text::aside(msg!("study-turns-text")).show(ui);
    let mut all = vec![
        entry(editor, msg!("study-skip"), Edit::Enter(Entry::Skip)),
        entry(editor, msg!("study-stop"), Edit::Enter(Entry::Stop)),
    ];
    all.extend(editor.stopped_seats().into_iter().map(|seat| {
        let colour = record.header.seats[seat.index()].colour;
        (msg!("study-resume", colour = colour), true, Command::Edit(Edit::Resume(seat)))
    }));
    if !record.outs().is_empty() {
        all.push((msg!("study-remove-out"), true, Command::Edit(Edit::RemoveOut)));
    }
    let mut chosen = entries(ui, all);
    Text::aside(msg!("study-outs-text")).show(ui);
    for player in record.rules().variant.players().filter(|&it| !position.is_out(it)) {
        let mut reason = None;
        let reasons = [OutReason::Resigned, OutReason::Time, OutReason::Forfeit]
            .map(|it| (Some(it), out_reason(it)));
        form_row(ui, record.header.name_of(player), |ui| choice(ui, &mut reason, reasons));
        chosen = chosen.or(reason.map(|reason| Command::Edit(Edit::PutOut(player, reason))));
    }
    or_closed(ui, chosen)
}

fn help(ui: &mut Ui) -> Option<Option<Command>> {
    Text::aside(msg!("study-help-text")).show(ui);
    ui.spacing_mut().item_spacing.y = 3.0;
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    let lines: [(&[&str], Message); _] = [
        (&["Tab", "Enter"], msg!("study-help-place")),
        (&["←", "→", "Home", "End"], msg!("study-help-step")),
        (&["↑", "↓", "M"], msg!("study-help-variations")),
        (&["U"], msg!("study-promote")),
        (&["Delete"], msg!("study-help-delete")),
        (&["X"], msg!("study-help-correct")),
        (&["P"], msg!("study-help-pass")),
        (&["S"], msg!("set-up-begin")),
        (&["F2"], msg!("study-help-comment")),
        (&["Space", "1", "B"], msg!("study-help-view")),
        (&["H"], msg!("study-help-hint")),
        (&["A", "N", "L"], msg!("study-help-review")),
        (&["R", "G", "C"], msg!("study-help-map")),
        (&["T"], msg!("study-help-tabs")),
        (&[control, "Z", "Y"], msg!("study-help-undo")),
        (&[control, "S"], msg!("study-help-save")),
        (&[control, "I", "W"], msg!("study-help-header")),
    ];
    key_lines(ui, lines.map(|(keys, does)| key_line(keys, does)));
    ui.spacing_mut().item_spacing.y = theme::GAP;
    let more = dialog_buttons(ui, Some(Button::close()), Button::new(msg!("study-help-handling")))?;
    Some(more.is_none().then(|| Command::open(Dialog::HandlingHelp)))
}

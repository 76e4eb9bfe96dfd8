//! Choosing a roster's file, and answering what it leaves open.

use egui::{Ui, vec2};
use yosumi_protocol::Name;

use crate::{
    i18n::{Message, msg},
    roster::{Roster, RosterImport, RosterQuestion, RosterStep},
    ui::window::{
        app_state::AppState,
        records::FileChooser,
        theme,
        widgets::{Button, Column, Columns, Text, dialog, dialog_buttons},
    },
};

const EXTENSIONS: [&str; 5] = ["xlsx", "ods", "csv", "tsv", "txt"];
const PREVIEW_ROW: f32 = 22.0;
const LINE_NUMBER_WIDTH: f32 = 40.0;

pub struct RosterDialog {
    chooser: FileChooser,
    /// Those whom the event has already.
    entered: Vec<Name>,
    asking: Option<Asking>,
}

struct Asking {
    import: RosterImport,
    question: RosterQuestion,
    /// Indices into the question's choices, in the order of choosing.
    chosen: Vec<usize>,
}

impl RosterDialog {
    pub fn new(app: &AppState, entered: Vec<Name>) -> Self {
        let chooser = FileChooser::to_open_other(app, msg!("organiser-roster-title"), &EXTENSIONS);
        Self { chooser, entered, asking: None }
    }

    /// `Some(None)` if it was cancelled, or the file was refused.
    pub fn show(&mut self, ui: &Ui, app: &mut AppState) -> Option<Option<Roster>> {
        let import = if let Some(asking) = &mut self.asking {
            let Some(()) = asking.show(ui)? else { return Some(None) };
            let Asking { mut import, question, chosen } = self.asking.take()?;
            import.answer(&question, &chosen);
            Ok(import)
        } else {
            let Some(path) = self.chooser.show(ui, app)? else { return Some(None) };
            RosterImport::open(&path, None)
        };
        ui.ctx().request_repaint();
        match import.and_then(|import| self.read(import)) {
            Ok(roster) => roster.map(Some),
            Err(why) => {
                app.alert(why);
                Some(None)
            }
        }
    }

    /// `None` if there is a question first.
    fn read(&mut self, mut import: RosterImport) -> Result<Option<Roster>, Message> {
        import.beside(self.entered.clone());
        Ok(match import.step()? {
            RosterStep::Ready(roster) => Some(roster),
            RosterStep::Ask(question) => {
                self.asking = Some(Asking { import, question, chosen: Vec::new() });
                None
            }
        })
    }
}

impl Asking {
    fn show(&mut self, ui: &Ui) -> Option<Option<()>> {
        let Self { question, chosen, .. } = self;
        dialog(ui, msg!("organiser-roster"), |ui| {
            preview(ui, &question.preview);
            Text::bold(question.text.clone(), theme::BODY).show(ui);
            if question.takes_two {
                Text::aside(msg!("roster-choose-two")).show(ui);
            }
            for (index, words) in question.choices.iter().enumerate() {
                let button = Button::new(words.clone()).selected(chosen.contains(&index)).wide();
                if ui.push_id(index, |ui| button.show(ui)).inner {
                    toggle(chosen, index, if question.takes_two { 2 } else { 1 });
                    ui.ctx().request_repaint();
                }
            }
            let onward = Button::new(msg!("roster-continue")).primary().enabled(!chosen.is_empty());
            dialog_buttons(ui, Some(onward), Button::new(msg!("window-cancel")))
        })
    }
}

/// One more than `most` lets the earliest go.
fn toggle(chosen: &mut Vec<usize>, index: usize, most: usize) {
    if chosen.contains(&index) {
        chosen.retain(|&other| other != index);
    } else {
        chosen.push(index);
        chosen.drain(..chosen.len().saturating_sub(most));
    }
}

/// The first row has the columns' letters, and the first column the lines' numbers.
fn preview(ui: &mut Ui, rows: &[Vec<String>]) {
    let Some((letters, rows)) = rows.split_first() else { return };
    let numbers = Column::Figures(Message::verbatim(""), LINE_NUMBER_WIDTH);
    let lettered = letters.iter().skip(1).map(|letter| Column::Words(Message::verbatim(letter)));
    let columns = Columns([numbers].into_iter().chain(lettered).collect());
    let height = PREVIEW_ROW * (rows.len() + 1) as f32 + theme::GAP;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().rect_filled(area, 8, theme::WELL);
    let first = area.with_max_y(area.top() + PREVIEW_ROW);
    let row = |index: usize| first.translate(vec2(0.0, PREVIEW_ROW * index as f32 + 4.0));
    columns.headings(ui, row(0));
    for (index, cells) in rows.iter().enumerate() {
        let ink = |column| if column == 0 { theme::FAINT } else { theme::TEXT };
        let cells = cells.iter().enumerate();
        columns.row(
            ui,
            row(index + 1),
            cells.map(|(at, it)| Text::aside(it.clone()).colour(ink(at))),
        );
    }
}

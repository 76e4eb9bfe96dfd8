//! The form for a record's header and rules.

use egui::{Ui, vec2};
use yosumi_protocol::{Colour, Name, Player, Seat};

use crate::{
    app,
    date::Time,
    editor::{Editor, Field as Item, Outcome},
    i18n::{Message, msg},
    present::rules::conditions,
    record::MAX_LINE_BYTES,
    ui::window::{
        blokus::rules_form,
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Field, Page, Text, card, form_row, joined},
    },
};

pub struct HeaderForm {
    is_new: bool,
    /// What has been typed and is not yet in the record.
    typed: Vec<(Item, String)>,
    fault: Option<Message>,
    notices: Vec<Message>,
    entered: bool,
}

pub enum Left {
    /// With what to tell the person.
    Done(Vec<Message>),
    /// Back, from the form that opens a new record.
    Abandoned,
}

impl HeaderForm {
    pub fn new(is_new: bool) -> Self {
        Self { is_new, typed: Vec::new(), fault: None, notices: Vec::new(), entered: false }
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Option<Left> {
        let (title, done) = match self.is_new {
            true => (msg!("study-new"), msg!("study-begin")),
            false => (msg!("study-header"), msg!("study-back-to-board")),
        };
        let mut page = Page::new(ui, title);
        page.body(ui, |ui| card(ui, |ui| self.fields(ui, editor)));
        let fault = self.fault.clone().map(|fault| Text::aside(fault).colour(theme::BAD));
        let pressed = page.foot(ui, fault, Button::new(done).focused_first());
        if !(std::mem::take(&mut self.entered) || pressed || page.wants_back) {
            return None;
        }
        self.commit(editor);
        self.typed.is_empty().then(|| match self.is_new && page.wants_back {
            true => Left::Abandoned,
            false => Left::Done(std::mem::take(&mut self.notices)),
        })
    }

    /// What is refused stays in its field.
    pub fn commit(&mut self, editor: &mut Editor) {
        for (item, text) in std::mem::take(&mut self.typed) {
            if !self.note(editor.set_field(item, &text)) {
                self.typed.push((item, text));
            }
        }
    }

    fn note(&mut self, outcome: Outcome) -> bool {
        let noted = outcome.map(|notices| self.notices.extend(notices));
        noted.map_err(|refused| self.fault = Some(refused.message())).is_ok()
    }

    fn fields(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let mut rules = editor.record().rules();
        rules_form(ui, &mut rules, |_| true);
        if rules != editor.record().rules() {
            self.fault = None;
            self.commit(editor);
            self.note(editor.set_rules(rules));
            self.typed.clear();
        }
        for seat in editor.record().rules().variant.seats() {
            form_row(ui, msg!("study-seat", number = seat.0 + 1), |ui| self.seat(ui, editor, seat));
        }
        form_row(ui, msg!("library-event"), |ui| {
            let width = ui.available_width() - 2.0 * GAP;
            self.field(ui, editor, Item::Tournament, msg!("study-event-hint"), width * 0.45);
            self.field(ui, editor, Item::Round, msg!("study-round-hint"), width * 0.2);
            self.field(ui, editor, Item::Place, msg!("study-place-hint"), width * 0.35);
        });
        form_row(ui, msg!("study-times"), |ui| {
            let width = (ui.available_width() - 64.0) / 2.0 - GAP;
            self.field(ui, editor, Item::Start, msg!("study-start-hint"), width);
            self.field(ui, editor, Item::End, msg!("study-end-hint"), width);
            if Button::new(msg!("study-now")).wide().show(ui) {
                self.set(Item::End, Time::from(app::wall_time()).to_string());
            }
        });
        let conditions = conditions(&editor.record().header);
        if !conditions.is_empty() {
            Text::aside(joined(conditions)).under_row(ui);
        }
    }

    fn seat(&mut self, ui: &mut Ui, editor: &mut Editor, seat: Seat) {
        let record = editor.record();
        let (own, player) =
            (record.colours()[seat.index()], record.rules().variant.player_of(seat));
        for colour in Colour::ALL {
            let swatch = Button::swatch(colour).size(CONTROL_HEIGHT, CONTROL_HEIGHT);
            if swatch.selected(colour == own).show(ui) {
                self.note(editor.set_colour(seat, colour));
            }
        }
        let hint = |Player(index)| match index {
            0 => msg!("study-first-name"),
            1 => msg!("study-second-name"),
            2 => msg!("study-third-name"),
            _ => msg!("study-fourth-name"),
        };
        match player {
            Some(player) if player.index() == seat.index() => {
                self.field(ui, editor, Item::Name(player), hint(player), ui.available_width());
            }
            Some(player) => {
                _ = Text::aside(msg!("study-same-player", number = player.0 + 1)).show(ui)
            }
            None => _ = Text::aside(msg!("window-seat-shared")).show(ui),
        }
    }

    fn field(&mut self, ui: &mut Ui, editor: &Editor, item: Item, hint: Message, width: f32) {
        let typed = self.typed.iter().find(|(it, _)| *it == item);
        let before = typed.map_or_else(|| editor.field(item), |(_, text)| text.clone());
        let limit = if matches!(item, Item::Name(_)) { Name::MAX_CHARS } else { MAX_LINE_BYTES };
        let mut text = before.clone();
        let size = vec2(width, ui.available_height());
        self.entered |=
            ui.allocate_ui(size, |ui| Field::new(hint, &mut text, limit).show(ui)).inner;
        if text != before {
            self.set(item, text);
        }
    }

    fn set(&mut self, item: Item, text: String) {
        self.typed.retain(|(it, _)| *it != item);
        self.typed.push((item, text));
        self.fault = None;
    }
}

//! Fields, choices and switches.

use std::ops::RangeInclusive;

use egui::{
    Align2, CursorIcon, Key, Margin, Rect, RichText, Sense, TextEdit, Ui, Vec2, pos2, vec2,
};

use super::{Button, Icon, Text, Words, keys, row};
use crate::{
    i18n::{Message, msg},
    ui::window::{shell::trace, theme},
};

const LABEL_WIDTH: f32 = 124.0;

/// A label, and controls to its right.
pub fn form_row<T>(ui: &mut Ui, label: Message, controls: impl FnOnce(&mut Ui) -> T) -> T {
    row(ui, theme::CONTROL_HEIGHT, |ui| {
        let (_, area) = ui.allocate_space(vec2(LABEL_WIDTH, theme::CONTROL_HEIGHT));
        Text::muted(label).put(ui, area, Align2::LEFT_CENTER);
        controls(ui)
    })
}

/// The room for one of two controls in what is left of a row.
pub fn half_of_row(ui: &Ui) -> Vec2 {
    vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, ui.available_height())
}

/// A number in words, between buttons that lower and raise it.
pub fn stepper(ui: &mut Ui, number: &mut u16, range: RangeInclusive<u16>, words: impl Into<Words>) {
    let step = |icon, words| Button::icon_only(icon, words).size(36.0, theme::CONTROL_HEIGHT);
    if step(Icon::Left, msg!("window-step-down")).enabled(*number > *range.start()).show(ui) {
        *number -= 1;
    }
    let (_, area) = ui.allocate_space(vec2(88.0, theme::CONTROL_HEIGHT));
    Text::bold(words, theme::BODY).line(ui, area, Align2::CENTER_CENTER);
    if step(Icon::Right, msg!("window-step-up")).enabled(*number < *range.end()).show(ui) {
        *number += 1;
    }
}

impl Text {
    /// Adds it as a remark on the controls of the row above.
    pub fn under_row(self, ui: &mut Ui) {
        let indent = LABEL_WIDTH + theme::GAP;
        let height = self.layout(ui, ui.available_width() - indent).size().y;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), height - 2.0));
        let area = line.with_min_x(line.left() + indent).translate(vec2(0.0, -3.0));
        self.put(ui, area, Align2::LEFT_TOP);
    }
}

/// One line of typed text.
pub struct Field<'a> {
    /// Shown while it is empty. It also tells the field from others.
    hint: Message,
    text: &'a mut String,
    limit: usize,
    secret: bool,
    focused_first: bool,
    nth: usize,
}

impl<'a> Field<'a> {
    pub fn new(hint: Message, text: &'a mut String, limit: usize) -> Self {
        Self { hint, text, limit, secret: false, focused_first: false, nth: 0 }
    }

    pub fn secret(self, secret: bool) -> Self {
        Self { secret, ..self }
    }

    pub fn focused_first(self) -> Self {
        Self { focused_first: true, ..self }
    }

    /// Tells it from other fields with the same hint.
    pub fn nth(self, nth: usize) -> Self {
        Self { nth, ..self }
    }

    /// Like `show`, as a row of a form.
    pub fn in_row(self, ui: &mut Ui, label: Message) -> bool {
        form_row(ui, label, |ui| self.show(ui))
    }

    /// Returns whether Enter was pressed in it.
    pub fn show(self, ui: &mut Ui) -> bool {
        let name = self.hint.key();
        let response = TextEdit::singleline(self.text)
            .id(ui.layer_id().id.with((name, self.nth)))
            .hint_text(RichText::new(Words::from(self.hint).text(ui)).color(theme::FAINT))
            .char_limit(self.limit)
            .password(self.secret)
            .margin(Margin::symmetric(12, 9))
            .desired_width(f32::INFINITY)
            .show(ui)
            .response;
        trace::spot(ui, name, if self.secret { "" } else { self.text }, response.rect);
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if self.focused_first {
            keys::focus_if_free(ui, &response);
        }
        entered
    }
}

/// A row of options that share the width. Returns whether another was chosen.
pub fn choice<T: PartialEq, W: Into<Words>>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, W)>,
) -> bool {
    const SEAM: f32 = 4.0;
    let options: Vec<(T, W)> = options.into_iter().collect();
    let width = (ui.available_width() + SEAM) / options.len() as f32 - SEAM;
    row(ui, theme::CONTROL_HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = SEAM;
        let mut changed = false;
        for (option, words) in options {
            let button = Button::new(words).size(width, theme::CONTROL_HEIGHT);
            if button.selected(option == *chosen).show(ui) && option != *chosen {
                (*chosen, changed) = (option, true);
            }
        }
        changed
    })
}

/// A [`choice`] with its label, in two rows where one would cut the options' words short.
pub fn choice_rows<T: PartialEq>(
    ui: &mut Ui,
    label: Message,
    chosen: &mut T,
    mut options: Vec<(T, Message)>,
) -> bool {
    const PADDING: f32 = 6.0;
    let width = |words: &Message| Text::body(words.clone()).layout(ui, f32::INFINITY).size().x;
    let widest = options.iter().map(|it| width(&it.1)).fold(0.0, f32::max) + PADDING;
    if widest * options.len() as f32 <= ui.available_width() - LABEL_WIDTH {
        return form_row(ui, label, |ui| choice(ui, chosen, options));
    }
    let second = options.split_off(options.len().div_ceil(2));
    let is_in_first = form_row(ui, label, |ui| choice(ui, chosen, options));
    is_in_first
        | row(ui, theme::CONTROL_HEIGHT, |ui| {
            ui.allocate_space(vec2(LABEL_WIDTH, 0.0));
            choice(ui, chosen, second)
        })
}

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, on: &mut bool, label: Message, detail: Message) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::click());
    *on ^= response.clicked();
    let words = rect.shrink2(vec2(0.0, 5.0)).with_max_x(rect.right() - 56.0);
    Text::body(label).line(ui, words, Align2::LEFT_TOP);
    Text::aside(detail).line(ui, words, Align2::LEFT_BOTTOM);
    let track = Rect::from_center_size(rect.right_center() - vec2(22.0, 0.0), vec2(44.0, 24.0));
    let (fill, knob, x) = match *on {
        true => (theme::IVORY, theme::BACKGROUND, track.right() - 12.0),
        false => (theme::LINE, theme::MUTED, track.left() + 12.0),
    };
    ui.painter().rect_filled(track, 12, fill);
    ui.painter().circle_filled(pos2(x, track.center().y), 8.0, knob);
    keys::focus_ring(ui, &response.clone().with_new_rect(track));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

//! The rules of a game, as rows of a form.

use egui::Ui;

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    present::rules as words,
    ui::window::widgets::{Text, choice, form_row},
};

pub fn rules_form(ui: &mut Ui, rules: &mut Rules) {
    fn row<T: Copy + PartialEq>(
        ui: &mut Ui,
        label: Message,
        value: &mut T,
        all: &[T],
        words: fn(T) -> Message,
    ) {
        form_row(ui, label, |ui| choice(ui, value, all.iter().map(|&it| (it, words(it)))));
    }
    row(ui, msg!("form-variant"), &mut rules.variant, Variant::ALL, words::variant);
    Text::aside(words::about_variant(rules.variant)).under_row(ui);
    row(ui, msg!("form-corners"), &mut rules.corners, Corners::ALL, words::corners);
    row(ui, msg!("form-scoring"), &mut rules.scoring, Scoring::ALL, words::scoring);
}

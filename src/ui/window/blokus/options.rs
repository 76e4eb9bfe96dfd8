//! The rules of a game, as rows of a form.

use egui::Ui;

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    present::rules as words,
    ui::window::widgets::{Text, choice_rows},
};

pub fn rules_form(ui: &mut Ui, rules: &mut Rules, is_offered: fn(Variant) -> bool) {
    fn row<T: Copy + PartialEq>(
        ui: &mut Ui,
        label: Message,
        value: &mut T,
        all: &[T],
        words: fn(T) -> Message,
    ) {
        choice_rows(ui, label, value, all.iter().map(|&it| (it, words(it))).collect());
    }
    let variants = Vec::from_iter(Variant::ALL.iter().copied().filter(|&it| is_offered(it)));
    row(ui, msg!("form-variant"), &mut rules.variant, &variants, words::variant);
    Text::aside(words::about_variant(rules.variant)).under_row(ui);
    if rules.variant.has_corners() {
        let corners = words::corners(rules.variant);
        row(ui, msg!("form-corners"), &mut rules.corners, Corners::ALL, corners);
    }
    if rules.variant.has_bonuses() {
        row(ui, msg!("form-scoring"), &mut rules.scoring, Scoring::ALL, words::scoring);
    }
}

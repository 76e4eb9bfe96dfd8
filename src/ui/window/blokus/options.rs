//! The rules of a game, as a form and in words.

use egui::Ui;

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    ui::window::widgets::{Text, choice, form_row},
};

pub fn rules_form(ui: &mut Ui, rules: &mut Rules) {
    let variants = [Variant::Classic, Variant::Three, Variant::Two, Variant::Duo];
    form_row(ui, msg!("window-variant"), |ui| {
        choice(ui, &mut rules.variant, variants.map(|it| (it, describe_variant(it))))
    });
    let about = match rules.variant {
        Variant::Classic => msg!("window-about-classic"),
        Variant::Three => msg!("window-about-three"),
        Variant::Two => msg!("window-about-two"),
        Variant::Duo => msg!("window-about-duo"),
    };
    Text::aside(about).under_row(ui);
    let (starts, scorings) = (Corners::ALL.iter(), Scoring::ALL.iter());
    form_row(ui, msg!("window-corners"), |ui| {
        choice(ui, &mut rules.corners, starts.map(|&it| (it, corners(it))))
    });
    form_row(ui, msg!("window-scoring"), |ui| {
        choice(ui, &mut rules.scoring, scorings.map(|&it| (it, scoring(it))))
    });
}

pub fn describe_rules(rules: Rules) -> Message {
    msg!(
        "window-rules",
        variant = describe_variant(rules.variant),
        corners = corners(rules.corners),
        scoring = scoring(rules.scoring)
    )
}

pub fn describe_variant(variant: Variant) -> Message {
    match variant {
        Variant::Classic => msg!("window-variant-classic"),
        Variant::Three => msg!("window-variant-three"),
        Variant::Two => msg!("window-variant-two"),
        Variant::Duo => msg!("window-variant-duo"),
    }
}

fn corners(corners: Corners) -> Message {
    match corners {
        Corners::Fixed => msg!("window-corners-fixed"),
        Corners::Any => msg!("window-corners-any"),
    }
}

fn scoring(scoring: Scoring) -> Message {
    match scoring {
        Scoring::Basic => msg!("window-scoring-basic"),
        Scoring::Advanced => msg!("window-scoring-advanced"),
    }
}

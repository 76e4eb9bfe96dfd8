//! The rules of Blokus in words.

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
};

pub fn describe(rules: Rules) -> [Message; 3] {
    [variant(rules.variant), corners(rules.corners), scoring(rules.scoring)]
}

pub fn variant(variant: Variant) -> Message {
    match variant {
        Variant::Classic => msg!("window-variant-classic"),
        Variant::Two => msg!("window-variant-two"),
        Variant::Three => msg!("window-variant-three"),
        Variant::Duo => msg!("window-variant-duo"),
    }
}

pub fn about_variant(variant: Variant) -> Message {
    match variant {
        Variant::Classic => msg!("window-about-classic"),
        Variant::Two => msg!("window-about-two"),
        Variant::Three => msg!("window-about-three"),
        Variant::Duo => msg!("window-about-duo"),
    }
}

pub fn corners(corners: Corners) -> Message {
    match corners {
        Corners::Fixed => msg!("window-corners-fixed"),
        Corners::Any => msg!("window-corners-any"),
    }
}

pub fn scoring(scoring: Scoring) -> Message {
    match scoring {
        Scoring::Basic => msg!("window-scoring-basic"),
        Scoring::Advanced => msg!("window-scoring-advanced"),
    }
}

//! The rules of Blokus in words.

use crate::{
    game::blokus::{Corners, Rules, Scoring, Tiling, Variant},
    i18n::{Message, msg},
};

/// The variant, and those options that it has.
pub fn describe(rules: Rules) -> Vec<Message> {
    let corners = rules.variant.has_corners().then(|| corners(rules.corners));
    let scoring = rules.variant.has_bonuses().then(|| scoring(rules.scoring));
    [Some(variant(rules.variant)), corners, scoring].into_iter().flatten().collect()
}

/// How to play, in a few sentences.
pub fn in_brief(variant: Variant) -> Message {
    let usual = msg!("window-help-rules");
    match variant {
        Variant::Junior => msg!("rules-brief-junior", usual = usual),
        Variant::Teams => msg!("rules-brief-teams", usual = usual),
        _ if variant.tiling() == Tiling::Triangles => msg!("rules-brief-trigon"),
        _ => usual,
    }
}

pub fn variant(variant: Variant) -> Message {
    match variant {
        Variant::Classic => msg!("rules-variant-classic"),
        Variant::Two => msg!("rules-variant-two"),
        Variant::Three => msg!("rules-variant-three"),
        Variant::Duo => msg!("rules-variant-duo"),
        Variant::Teams => msg!("rules-variant-teams"),
        Variant::Junior => msg!("rules-variant-junior"),
        Variant::Trigon => msg!("rules-variant-trigon"),
        Variant::TrigonTwo => msg!("rules-variant-trigon-two"),
        Variant::TrigonThree => msg!("rules-variant-trigon-three"),
    }
}

pub fn about_variant(variant: Variant) -> Message {
    match variant {
        Variant::Classic => msg!("rules-about-classic"),
        Variant::Two => msg!("rules-about-two"),
        Variant::Three => msg!("rules-about-three"),
        Variant::Duo => msg!("rules-about-duo"),
        Variant::Teams => msg!("rules-about-teams"),
        Variant::Junior => msg!("rules-about-junior"),
        Variant::Trigon => msg!("rules-about-trigon"),
        Variant::TrigonTwo => msg!("rules-about-trigon-two"),
        Variant::TrigonThree => msg!("rules-about-trigon-three"),
    }
}

pub fn corners(corners: Corners) -> Message {
    match corners {
        Corners::Fixed => msg!("rules-corners-fixed"),
        Corners::Any => msg!("rules-corners-any"),
    }
}

pub fn scoring(scoring: Scoring) -> Message {
    match scoring {
        Scoring::Basic => msg!("rules-scoring-basic"),
        Scoring::Advanced => msg!("rules-scoring-advanced"),
    }
}

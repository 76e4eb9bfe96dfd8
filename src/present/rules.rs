//! The rules of Blokus in words, and what else a recorded game was played with.

use std::time::Duration;

use yosumi_protocol::{MoveTime, Player};

use super::clock;
use crate::{
    game::blokus::{Corners, Rules, Scoring, Tiling, Variant},
    i18n::{Message, msg},
    record::{Computer, Header},
};

/// The variant, and those options that it has.
pub fn describe(rules: Rules) -> Vec<Message> {
    let corners = rules.variant.has_corners().then(|| corners(rules.variant)(rules.corners));
    let scoring = rules.variant.has_bonuses().then(|| scoring(rules.scoring));
    [Some(variant(rules.variant)), corners, scoring].into_iter().flatten().collect()
}

/// The clock, the hints and the computers, as far as a record knows them.
pub fn conditions(header: &Header) -> Vec<Message> {
    let clock = header.clock().map(|it| msg!("record-clock", clock = clock::describe(it)));
    let hints = header.hints().map(|are_on| match are_on {
        true => msg!("form-hints-on"),
        false => msg!("form-hints-off"),
    });
    let computers = (0..header.seats.len() as u8).map(Player).filter_map(|player| {
        let (Computer { level, stands_in }, name) =
            (header.computer(player)?, header.name_of(player));
        Some(match stands_in {
            true => msg!("record-computer-stands-in", name = name, level = level.0),
            false => msg!("record-computer", name = name, level = level.0),
        })
    });
    clock.into_iter().chain(hints).chain(computers).collect()
}

/// Such as `Took 12.3 s, with 4:48 left`.
pub fn move_time(time: MoveTime) -> Option<Message> {
    let duration = |ms: u32| Duration::from_millis(ms.into());
    let used = time.used_ms.map(duration).map(|used| match used.as_secs() {
        ..60 => msg!("record-seconds", seconds = format!("{:.1}", used.as_secs_f32())),
        _ => Message::verbatim(clock::time_left(used)),
    });
    Some(match (used, time.left_ms.map(duration).map(clock::time_left)) {
        (Some(used), Some(left)) => msg!("record-time-used-left", used = used, left = left),
        (Some(used), None) => msg!("record-time-used", used = used),
        (None, left) => msg!("record-time-left", left = left?),
    })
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

/// On the small board the start squares are not in the corners.
pub fn corners(variant: Variant) -> fn(Corners) -> Message {
    match variant {
        Variant::Duo | Variant::Junior => |corners| match corners {
            Corners::Fixed => msg!("table-starts-fixed"),
            Corners::Any => msg!("table-starts-any"),
        },
        _ => |corners| match corners {
            Corners::Fixed => msg!("rules-corners-fixed"),
            Corners::Any => msg!("rules-corners-any"),
        },
    }
}

pub fn scoring(scoring: Scoring) -> Message {
    match scoring {
        Scoring::Basic => msg!("rules-scoring-basic"),
        Scoring::Advanced => msg!("rules-scoring-advanced"),
    }
}

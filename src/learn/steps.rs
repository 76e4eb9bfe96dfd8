//! What the lesson teaches. In a diagram `*` is a star, which the piece must cover.

use super::{Picture, diagram::Diagram};
use crate::i18n::{Message, msg};

#[derive(Debug, Clone)]
pub struct Step {
    /// The rule, in a few words.
    pub title: Message,
    /// What to do, and why.
    pub text: Message,
    pub pictures: Vec<Picture>,
    /// For when the piece is placed.
    pub(super) praise: Message,
    /// The letters of the pieces on offer.
    pub(super) pieces: &'static str,
    pub(super) board: Diagram,
}

const ON_START: [&str; 4] = [".....", ".BB..", ".BB..", "....."];
const OFF_START: [&str; 4] = [".....", "...BB", "...BB", "....."];
const AT_CORNER: [&str; 4] = ["b....", "bb...", "..BB.", "..BB."];
const APART: [&str; 4] = ["b....", "bb...", "...BB", "...BB"];
const AT_SIDE: [&str; 4] = ["b....", "bbBB.", "..BB.", "....."];
const BESIDE_YELLOW: [&str; 4] = ["b....", "bb..y", "..BBy", "..BBy"];

fn board(rows: &'static [&'static str]) -> Diagram {
    Diagram { origin: (0, 0), rows }
}

/// In order.
pub fn steps() -> Vec<Step> {
    vec![start(), corners(), sides(), other_colours(), turning(), blocking(), end()]
}

fn start() -> Step {
    Step {
        title: msg!("lesson-start"),
        text: msg!("lesson-start-text"),
        pictures: vec![Picture::new(&ON_START), Picture::new(&OFF_START)],
        praise: msg!("lesson-start-praise"),
        pieces: "dgh",
        board: board(&[]),
    }
}

fn corners() -> Step {
    Step {
        title: msg!("lesson-corners"),
        text: msg!("lesson-corners-text"),
        pictures: vec![Picture::new(&AT_CORNER), Picture::new(&APART)],
        praise: msg!("lesson-corners-praise"),
        pieces: "dfp",
        board: board(&[
            "..............",
            "..............",
            "..............",
            "....b.........",
            "...bbb........",
            "..............",
            "..............",
            "..............",
            "..............",
            ".........yy...",
            ".........yy...",
        ]),
    }
}

fn sides() -> Step {
    Step {
        title: msg!("lesson-sides"),
        text: msg!("lesson-sides-text"),
        pictures: vec![Picture::new(&AT_CORNER), Picture::new(&AT_SIDE)],
        praise: msg!("lesson-sides-praise"),
        pieces: "chi",
        board: board(&[
            "..............",
            ".......b......",
            ".......b......",
            "....b.bbb.....",
            "...bbb........",
            "..b...*.......",
            "..bbb.........",
            ".....bbbb...y.",
            "...........yy.",
            ".........yy...",
            ".........yy...",
            "......yyy..yyy",
            "......y.......",
        ]),
    }
}

fn other_colours() -> Step {
    Step {
        title: msg!("lesson-others"),
        text: msg!("lesson-others-text"),
        pictures: vec![Picture::new(&BESIDE_YELLOW)],
        praise: msg!("lesson-others-praise"),
        pieces: "b",
        board: board(&[
            "..............",
            ".......b......",
            ".......b......",
            "....b.bbb....y",
            "...bbb.......y",
            "..b...bbb....y",
            "..bbb........y",
            ".....bbbb...y.",
            "..........*yy.",
            ".........yy...",
            ".........yy...",
            "......yyy..yyy",
            "......y.......",
        ]),
    }
}

fn turning() -> Step {
    Step {
        title: msg!("lesson-turning"),
        text: msg!("lesson-turning-text"),
        pictures: Vec::new(),
        praise: msg!("lesson-turning-praise"),
        pieces: "k",
        board: board(&[
            "..............",
            ".......b......",
            ".......b......",
            "....b.bbb....y",
            "...bbb.......y",
            "..b...bbb....y",
            "..bbb........y",
            ".*...bbbb...y.",
            ".*.......bbyy.",
            ".*.......yy...",
            ".**......yy...",
            "......yyy..yyy",
            "......y.......",
            ".......yy.....",
        ]),
    }
}

fn blocking() -> Step {
    Step {
        title: msg!("lesson-blocking"),
        text: msg!("lesson-blocking-text"),
        pictures: Vec::new(),
        praise: msg!("lesson-blocking-praise"),
        pieces: "im",
        board: board(&[
            "..............",
            ".......b..yyy.",
            ".......b...yy.",
            "....b.bbb....y",
            "...bbb.......y",
            "..b...bbb....y",
            "..bbb........y",
            ".b...bbbb...y.",
            ".b.......bbyy.",
            ".b.......yy...",
            ".bb..*...yy...",
            "......yyy..yyy",
            "......y.......",
            ".......yy.....",
        ]),
    }
}

/// Yellow cannot place, and blue's one placement turns the game.
fn end() -> Step {
    Step {
        title: msg!("lesson-end"),
        text: msg!("lesson-end-text"),
        pictures: Vec::new(),
        praise: msg!("lesson-end-praise"),
        pieces: "hptu",
        board: board(&[
            "..bbbb..b.byyy",
            ".b.yyyyybbb.y.",
            ".bb.bbbbyy.y.y",
            "b.bb..byy.yy.y",
            "b.yybb.yby.yy.",
            "b.y..b.bbyyb.y",
            "b.yy.bb.byybyy",
            "bybbb..bybbb.y",
            "yyy.bb.by.yyby",
            ".ybby.bbyy.ybb",
            "bbyb.yyyby.y.b",
            "bbyby..ybb.yb.",
            "ybyby..y..bby.",
            "yy.yyy.bbbyyy.",
        ]),
    }
}

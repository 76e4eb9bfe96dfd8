//! A game's course, as a line for each side.

use yosumi_protocol::{Colour, Player};

use crate::{
    i18n::{Message, msg},
    present::list,
    record::Record,
    review::{Grade, Review, Verdict},
};

/// Each side's line differs from the others without its colour.
const DASHES: [&[f32]; 4] = [&[], &[4.0, 2.0], &[1.0, 1.5], &[5.0, 1.5, 1.0, 1.5]];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Prospects,
    /// The score that is expected at the end.
    Score,
}

impl Measure {
    pub const ALL: [Self; 2] = [Self::Prospects, Self::Score];
}

impl From<Measure> for Message {
    fn from(measure: Measure) -> Self {
        match measure {
            Measure::Prospects => msg!("review-prospects"),
            Measure::Score => msg!("review-score"),
        }
    }
}

/// Heights run from 0 at the bottom to 1 at the top.
#[derive(Debug, Clone, PartialEq)]
pub struct Graph {
    /// Heights with their labels: the bottom, the middle and the top.
    pub ticks: Vec<(f32, String)>,
    pub series: Vec<Series>,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    pub name: Message,
    pub colour: Colour,
    /// Lengths that are drawn and left out by turns, in widths of the line. Empty if it is solid.
    pub dashes: &'static [f32],
    /// After the move of each verdict.
    pub heights: Vec<f32>,
    /// The same as text.
    pub values: Vec<String>,
}

/// A marked move, on its own side's line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mark {
    /// Of its verdict.
    pub index: usize,
    pub series: usize,
    pub grade: Grade,
}

pub fn graph(record: &Record, review: &Review, measure: Measure) -> Graph {
    let variant = record.rules().variant;
    let sides = (0..variant.side_count()).map(Player);
    let values = |side: Player| {
        review.verdicts.iter().map(move |verdict| match measure {
            Measure::Prospects => 100.0 * verdict.judgement.played.outlook.prospects[side.index()],
            Measure::Score => verdict.judgement.played.outlook.scores[side.index()],
        })
    };
    let (bottom, top, unit) = match measure {
        Measure::Prospects => (0.0, 100.0, "%"),
        Measure::Score => {
            let all = || sides.clone().flat_map(values).map(|score| score / 10.0);
            let bottom = all().reduce(f32::min).unwrap_or(0.0).floor();
            (10.0 * bottom, 10.0 * all().fold(bottom + 1.0, f32::max).ceil(), "")
        }
    };
    let tick =
        |height: f32| (height, format!("{}{unit}", (bottom + height * (top - bottom)) as i32));
    let series = |side: Player| Series {
        name: list(variant.team_of(side).map(|player| record.header.name_of(player))),
        colour: record.header.seats[side.index()].colour,
        dashes: DASHES[side.index()],
        heights: values(side).map(|value| (value - bottom) / (top - bottom)).collect(),
        values: values(side).map(|value| format!("{}{unit}", value.round() as i32)).collect(),
    };
    let mark = |(index, Verdict { judgement, .. }): (usize, &Verdict)| Mark {
        index,
        series: variant.side_of(judgement.mover).into(),
        grade: judgement.grade(),
    };
    let marks = review.verdicts.iter().enumerate().map(mark);
    Graph {
        ticks: [0.0, 0.5, 1.0].map(tick).into(),
        series: sides.clone().map(series).collect(),
        marks: marks.filter(|mark| mark.grade.is_marked()).collect(),
    }
}

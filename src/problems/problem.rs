//! A problem, its line of text, and the collection that is built in.

use std::{fmt, sync::LazyLock};

use super::Solver;
use crate::game::blokus::{Blokus, Code, Placement, Rules, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    First,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::First, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// It follows from the position, so progress survives a collection that grows or is sorted anew.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProblemId(pub u32);

/// The side on turn wins with one placement, and with no other. Scoring is basic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub grade: Grade,
    pub variant: Variant,
    pub answer: Placement,
    /// The squares that the answer wins by, against the best defence.
    pub lead: i32,
    /// The game so far, without its passes.
    pub moves: Vec<Placement>,
}

static BUILT_IN: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/problems/endgames.txt").lines();
    let parse = |line| Problem::parse(line).expect("a test reads every problem");
    lines.filter(|line| !line.starts_with('#')).map(parse).collect()
});

impl Problem {
    /// The easiest first.
    pub fn all() -> &'static [Self] {
        &BUILT_IN
    }

    fn parse(line: &str) -> Option<Self> {
        let placement = |word: &str| word.parse::<Code>().ok()?.placement();
        let mut words = line.split_whitespace();
        let number: usize = words.next()?.parse().ok()?;
        Some(Self {
            grade: Grade::ALL.into_iter().find(|grade| grade.number() == number)?,
            variant: Variant::from_word(words.next()?)?,
            answer: placement(words.next()?)?,
            lead: words.next()?.parse().ok()?,
            moves: words.map(placement).collect::<Option<_>>()?,
        })
    }

    pub fn id(&self) -> ProblemId {
        let codes = self.moves.iter().map(Placement::to_string).collect::<String>();
        ProblemId(crc32fast::hash(format!("{}{codes}", self.variant.word()).as_bytes()))
    }

    /// The game up to the problem.
    pub fn game(&self) -> Blokus {
        let mut game = Blokus::new(Rules { variant: self.variant, ..Rules::default() });
        for placement in &self.moves {
            game.place(placement.code()).expect("a test plays every problem's game");
        }
        game
    }

    /// Searches every legal placement to the end. Returns how many positions that took, or `None`
    /// unless the answer alone wins, and by `lead`.
    pub fn prove(&self) -> Option<u64> {
        let mut solver = Solver::new(self.game().position())?;
        let holds = solver.moves_reaching(1).ok()? == [self.answer]
            && solver.lead_after(self.answer).ok()? == self.lead;
        holds.then(|| solver.visited())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {} {:+}",
            self.grade.number(),
            self.variant.word(),
            self.answer,
            self.lead
        )?;
        self.moves.iter().try_for_each(|placement| write!(f, " {placement}"))
    }
}

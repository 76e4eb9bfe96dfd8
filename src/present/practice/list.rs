//! The list of problems.

use crate::{
    i18n::{Message, msg},
    problems::{Grade, Problem, Progress, Solved},
};

pub struct ProblemList {
    /// How many are solved.
    pub summary: Message,
    pub groups: Vec<ProblemGroup>,
    /// The number of the first that is not solved.
    pub next: Option<usize>,
}

/// The problems of one grade.
pub struct ProblemGroup {
    pub name: Message,
    pub summary: Message,
    pub entries: Vec<ProblemEntry>,
}

pub struct ProblemEntry {
    pub number: usize,
    pub solved: Option<Solved>,
}

pub(super) fn grade_name(grade: Grade) -> Message {
    match grade {
        Grade::First => msg!("problem-grade-first"),
        Grade::Easy => msg!("problem-grade-easy"),
        Grade::Medium => msg!("problem-grade-medium"),
        Grade::Hard => msg!("problem-grade-hard"),
        Grade::Expert => msg!("problem-grade-expert"),
    }
}

impl ProblemList {
    pub fn of(progress: &Progress) -> Self {
        let summary =
            |solved: usize, all: usize| msg!("problems-solved", solved = solved, all = all);
        let group = |grade| {
            let of_grade = (1..).zip(Problem::all()).filter(|(_, it)| it.grade == grade);
            let entry = |(number, problem)| ProblemEntry { number, solved: progress.of(problem) };
            let entries: Vec<_> = of_grade.map(entry).collect();
            let solved = entries.iter().filter(|entry| entry.solved.is_some()).count();
            ProblemGroup {
                name: grade_name(grade),
                summary: summary(solved, entries.len()),
                entries,
            }
        };
        Self {
            summary: summary(progress.solved_count(), Problem::all().len()),
            groups: Grade::ALL.map(group).into(),
            next: progress.next_unsolved(0).map(|index| index + 1),
        }
    }
}

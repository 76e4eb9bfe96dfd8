//! Which problems a person has solved.

use std::collections::BTreeMap;

use super::{Problem, ProblemId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    /// After a wrong move, a hint or the answer.
    WithHelp,
    Unaided,
}

/// It may hold problems of another release, which are kept and not counted.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress(pub BTreeMap<ProblemId, Solved>);

impl Progress {
    pub fn of(&self, problem: &Problem) -> Option<Solved> {
        self.0.get(&problem.id()).copied()
    }

    /// Solving a problem again never takes anything away.
    pub fn note(&mut self, id: ProblemId, solved: Solved) {
        self.0.entry(id).and_modify(|best| *best = solved.max(*best)).or_insert(solved);
    }

    pub fn solved_count(&self) -> usize {
        Problem::all().iter().filter(|problem| self.of(problem).is_some()).count()
    }

    /// The index of the first unsolved problem from this one on, going round from last to first.
    pub fn next_unsolved(&self, from: usize) -> Option<usize> {
        let all = Problem::all();
        let mut round = (0..all.len()).map(|step| (from + step) % all.len());
        round.find(|&index| self.of(&all[index]).is_none())
    }
}

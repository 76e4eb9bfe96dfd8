//! One move held against the best, and the grade that follows.

use yosumi_protocol::{Player, Seat};

use crate::game::blokus::{Move, Placement, Position, Variant};

/// A whole game's prospects weigh as much as this many points of the score.
const POINTS_PER_GAME: f32 = 25.0;
/// A move that costs less is the best too. A search cannot even tell mirror images apart so finely.
const TIE: f32 = 0.25;
/// A move that costs this many points has an accuracy of 50.
const HALF_ACCURACY: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const MARKED: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a move that is not the best.
    fn of_cost(cost: f32) -> Self {
        match cost {
            ..1.75 => Self::Good,
            ..3.5 => Self::Inaccuracy,
            ..6.5 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn is_marked(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// As chess writes it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Best | Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    /// For programs.
    pub fn word(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// How a game is expected to end, by player. Partners have the same figures.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Outlook {
    /// The share of the other sides that theirs will finish above, from 0 to 1.
    pub prospects: [f32; 4],
    pub scores: [f32; 4],
}

impl Outlook {
    /// To the places that a record keeps, so that a review reads back as it was made.
    pub fn rounded(self) -> Self {
        // Adding zero turns -0.0 into 0.0.
        let round = |value: f32, steps: f32| (value * steps).round() / steps + 0.0;
        Self {
            prospects: self.prospects.map(|it| round(it, 1000.0)),
            scores: self.scores.map(|it| round(it, 10.0)),
        }
    }

    /// The player's score, less the mean of the other sides'.
    pub fn lead(&self, variant: Variant, player: Player) -> f32 {
        let (sides, own) = (usize::from(variant.side_count()), self.scores[player.index()]);
        own - (self.scores[..sides].iter().sum::<f32>() - own) / (sides - 1) as f32
    }
}

/// A move, and what the search expects to come of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub placement: Placement,
    /// Forced passes are left out.
    pub replies: Vec<Placement>,
    pub outlook: Outlook,
}

impl Choice {
    /// Sorts the moves of a position, the best for its mover first. Equal ones keep their order.
    pub fn rank(choices: &mut [Self], position: &Position) {
        let (variant, mover) = (position.rules().variant, position.mover().unwrap_or(Player(0)));
        let merit = |Self { outlook, .. }: &Self| {
            outlook.prospects[mover.index()] * POINTS_PER_GAME + outlook.lead(variant, mover)
        };
        choices.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    }

    /// The move and its replies, each with its seat and the position after it, while they are legal.
    pub fn played_from(&self, before: &Position) -> Vec<(Seat, Placement, Position)> {
        let mut position = *before;
        let play = |&placement: &Placement| {
            let seat = position.turn()?;
            position.check(placement.code()).ok()?;
            position.play_unchecked(Move::Place(placement));
            position.pass_as_needed();
            Some((seat, placement, position))
        };
        [self.placement].iter().chain(&self.replies).map_while(play).collect()
    }
}

/// What a move gave away. One of the two may be below zero.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Loss {
    pub prospects: f32,
    /// Of the lead.
    pub points: f32,
}

impl Loss {
    /// In points. In a close game the prospects decide it, and in one that is won or lost the
    /// score does. A gain in the one makes up for a loss in the other.
    pub fn cost(self) -> f32 {
        let prospects = self.prospects * POINTS_PER_GAME;
        (prospects.max(self.points) + prospects.min(self.points).min(0.0)).max(0.0)
    }

    pub(super) fn accuracy(self) -> f32 {
        100.0 * (-self.cost() / HALF_ACCURACY).exp2()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub before: Position,
    pub seat: Seat,
    pub mover: Player,
    pub played: Choice,
    /// The best first. Never empty, and the move played may be among them.
    pub best_few: Vec<Choice>,
    /// The budget that it was made with.
    pub simulations: u32,
}

impl Judgement {
    /// How many of the best moves are kept.
    pub const BEST_FEW: usize = 3;

    /// `None` unless the move played is among the choices.
    pub fn new(
        before: &Position,
        played: Placement,
        mut choices: Vec<Choice>,
        simulations: u32,
    ) -> Option<Self> {
        let played = choices.iter().find(|choice| choice.placement == played)?.clone();
        Choice::rank(&mut choices, before);
        let (seat, mover) = (before.turn()?, before.mover()?);
        let mut judgement =
            Self { before: *before, seat, mover, played, best_few: choices, simulations };
        if judgement.loss().cost() < TIE {
            judgement.best_few.sort_by_key(|choice| *choice != judgement.played);
        }
        judgement.best_few.truncate(Self::BEST_FEW);
        Some(judgement)
    }

    pub fn best(&self) -> &Choice {
        self.best_few.first().unwrap_or(&self.played)
    }

    /// The best move, unless that was played.
    pub fn better(&self) -> Option<&Choice> {
        Some(self.best()).filter(|best| best.placement != self.played.placement)
    }

    /// The best few and the move played, each once.
    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        let played = Some(&self.played).filter(|played| !self.best_few.contains(played));
        self.best_few.iter().chain(played)
    }

    pub fn loss(&self) -> Loss {
        let (best, played, mover) = (self.best().outlook, self.played.outlook, self.mover);
        let variant = self.before.rules().variant;
        Loss {
            prospects: best.prospects[mover.index()] - played.prospects[mover.index()],
            points: best.lead(variant, mover) - played.lead(variant, mover),
        }
    }

    pub fn grade(&self) -> Grade {
        self.better().map_or(Grade::Best, |_| Grade::of_cost(self.loss().cost()))
    }

    /// Whether it was the only legal move.
    pub fn is_forced(&self) -> bool {
        self.before.count_placements(self.seat) == 1
    }

    /// A choice's move and then its replies, each with its seat.
    pub fn line_of(&self, choice: &Choice) -> Vec<(Seat, Placement)> {
        let line = choice.played_from(&self.before).into_iter();
        line.map(|(seat, placement, _)| (seat, placement)).collect()
    }
}

//! A review in words and figures, for every front end.

mod annotate;
mod explain;
mod graph;

pub use annotate::annotate;
pub use explain::{Explanation, Naming, Why, explain};
pub use graph::{Graph, Mark, Measure, Series, graph};
use yosumi_protocol::{Colour, Player, Seat};

use crate::{
    game::blokus::{Placement, Position, Tiling, Variant},
    i18n::{Message, msg},
    record::{Record, SeatEntry},
    review::{Choice, Grade, Reach, Review},
};

impl From<Grade> for Message {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => msg!("review-best"),
            Grade::Good => msg!("review-good"),
            Grade::Inaccuracy => msg!("review-inaccuracy"),
            Grade::Mistake => msg!("review-mistake"),
            Grade::Blunder => msg!("review-blunder"),
        }
    }
}

/// How one player did.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayerReview {
    pub player: Player,
    pub name: Message,
    pub colour: Colour,
    /// `None` if they never had a choice.
    pub accuracy: Option<u8>,
    pub counts: [(Grade, usize); 3],
    /// The accuracy and the counts.
    pub words: Message,
}

pub fn players(record: &Record, review: &Review) -> Vec<PlayerReview> {
    let of = |(player, entry): (Player, &SeatEntry)| {
        let count = |grade| review.moves_of(player).filter(|it| it.grade() == grade).count();
        let counts = Grade::MARKED.map(|grade| (grade, count(grade)));
        let [inaccuracies, mistakes, blunders] = counts.map(|(_, count)| count);
        let accuracy = review.accuracy(player).map(|it| it.round() as u8);
        let words = match accuracy {
            None => msg!("review-no-accuracy"),
            Some(accuracy) => msg!(
                "review-accuracy",
                accuracy = accuracy,
                inaccuracies = inaccuracies,
                mistakes = mistakes,
                blunders = blunders,
            ),
        };
        let name = record.header.name_of(player);
        PlayerReview { player, name, colour: entry.colour, accuracy, counts, words }
    };
    record.rules().variant.players().zip(record.players()).map(of).collect()
}

/// The mover's prospects and lead after a move.
pub fn figures(position: &Position, Choice { outlook, .. }: &Choice) -> Message {
    let mover = position.mover().unwrap_or(Player(0));
    let lead = signed(outlook.lead(position.rules().variant, mover));
    Message::verbatim(format!("{}%  {lead}", percent(outlook.prospects[mover.index()])))
}

/// Each move's code and its [`figures`].
pub fn best_moves(position: &Position, choices: &[Choice]) -> Vec<(Placement, Message)> {
    let words = |choice: &Choice| {
        let (code, figures) = (choice.placement.to_string(), figures(position, choice));
        (choice.placement, msg!("review-choice", code = code, figures = figures))
    };
    choices.iter().map(words).collect()
}

/// The legend of the map of who can still reach which cells.
pub fn reach_words(position: &Position, reach: &Reach, colours: &[Colour]) -> Vec<(Seat, Message)> {
    let variant = position.rules().variant;
    let words = |(seat, &colour): (Seat, &Colour)| match reach.cells(seat).count() {
        0 => (seat, msg!("review-reach-none", colour = colour)),
        all => {
            let (cells, first) = (cells(variant, all), reach.room(seat).count());
            (seat, msg!("review-reach", colour = colour, cells = cells, first = first))
        }
    };
    variant.seats().zip(colours).map(words).collect()
}

pub fn cells(variant: Variant, count: u32) -> Message {
    match variant.tiling() {
        Tiling::Squares => msg!("review-squares", count = count),
        Tiling::Triangles => msg!("review-triangles", count = count),
    }
}

pub fn percent(prospects: f32) -> u32 {
    (prospects * 100.0).round() as u32
}

pub fn signed(points: f32) -> String {
    // Adding zero turns -0.0 into 0.0.
    format!("{:+.1}", (points * 10.0).round() / 10.0 + 0.0)
}

//! One player's marked moves from a review, and what is said of another try at each.

use yosumi_protocol::{Colour, Player};

use super::{Exercise, Feedback, Figures, Tone};
use crate::{
    game::blokus::{MoveLine, Placement},
    i18n::{Message, msg},
    present::review::{Naming, explain, percent, signed},
    problems::Solved,
    record::{NodeId, Record},
    review::{Choice, Grade, Judgement, Review, Verdict},
};

/// In points of cost.
const CLEARLY_WORSE: f32 = 1.0;

#[derive(Clone)]
struct Mistake {
    /// The game before it.
    lines: Vec<MoveLine>,
    ply: u32,
    judgement: Judgement,
    solved: Option<Solved>,
}

/// Never empty.
#[derive(Clone)]
pub struct Mistakes {
    pub name: Message,
    pub colour: Colour,
    /// By seat.
    pub(super) colours: Vec<Colour>,
    pub(super) names: Vec<Message>,
    list: Vec<Mistake>,
}

impl Mistakes {
    /// Those of each player who has any, to choose from if there are several. On a marked move the
    /// choice is made: it is that player's, from that move on.
    pub fn to_retry(record: &Record, review: &Review, at: NodeId) -> Result<Vec<Self>, Message> {
        let chosen = review.marked().find(|it| it.node == at).map(|it| it.judgement.mover);
        let players = record.rules().variant.players();
        let players = players.filter(|&player| chosen.is_none_or(|it| it == player));
        let all: Vec<_> = players.filter_map(|it| Self::of(record, review, it, at)).collect();
        match (all.is_empty(), review.verdicts.is_empty()) {
            (true, true) => Err(msg!("retry-not-reviewed")),
            (true, false) => Err(msg!("retry-no-mistakes")),
            (false, _) => Ok(all),
        }
    }

    fn of(record: &Record, review: &Review, player: Player, first: NodeId) -> Option<Self> {
        let mut theirs: Vec<_> =
            review.marked().filter(|it| it.judgement.mover == player).collect();
        let skipped = theirs.iter().position(|it| it.node == first).unwrap_or(0);
        theirs.rotate_left(skipped);
        let (tree, variant) = (record.tree(), record.rules().variant);
        let mistake = |Verdict { node, line, judgement }: &Verdict| {
            let earlier = tree.path(*node).into_iter().filter(|it| it != node);
            let lines = earlier.filter_map(|it| tree.line(it)).collect();
            Mistake { lines, ply: line.ply, judgement: judgement.clone(), solved: None }
        };
        let name = |seat| match variant.player_of(seat) {
            Some(player) => record.header.name_of(player),
            None => msg!("window-seat-shared"),
        };
        (!theirs.is_empty()).then(|| Self {
            name: record.header.name_of(player),
            colour: record.players()[player.index()].colour,
            colours: record.colours(),
            names: variant.seats().map(name).collect(),
            list: theirs.into_iter().map(mistake).collect(),
        })
    }

    /// Their colour, and how many there are.
    pub fn count(&self) -> Message {
        msg!("retry-count", colour = self.colour, count = self.list.len())
    }

    pub(super) fn title(&self) -> Message {
        msg!("retry-title", name = self.name.clone())
    }

    pub(super) fn facts(&self, index: usize) -> Vec<Message> {
        let place = msg!("retry-place", number = index + 1, all = self.list.len());
        vec![place, msg!("retry-ply", ply = self.list[index].ply)]
    }

    pub(super) fn judgement(&self, index: usize) -> &Judgement {
        &self.list[index].judgement
    }

    pub(super) fn exercise(&self, index: usize) -> Exercise {
        let Mistake { lines, judgement, .. } = &self.list[index];
        let answer = judgement.best().placement;
        Exercise { position: judgement.before, lines: lines.clone(), answer }
    }

    pub(super) fn played(&self, index: usize) -> (Placement, Grade) {
        (self.judgement(index).played.placement, self.judgement(index).grade())
    }

    pub(super) fn after(&self, index: usize) -> Option<usize> {
        Some(index + 1).filter(|&next| next < self.list.len())
    }

    /// The first success counts, since a second is from memory.
    pub(super) fn note(&mut self, index: usize, solved: Solved) {
        self.list[index].solved.get_or_insert(solved);
    }

    pub(super) fn task(&self, index: usize) -> (Message, Vec<Message>) {
        let game = self.judgement(index);
        let grade = Message::from(game.grade());
        let headline = msg!("retry-task", colour = self.colours[game.seat.index()]);
        (headline, vec![msg!("retry-played", grade = grade)])
    }

    pub(super) fn summary(&self) -> (Message, Vec<Message>) {
        let count = |solved| self.list.iter().filter(|it| it.solved == Some(solved)).count();
        let (unaided, all) = (count(Solved::Unaided), self.list.len());
        let found = unaided + count(Solved::WithHelp);
        let tally = msg!("retry-tally", found = found, all = all, unaided = unaided);
        (msg!("retry-finished"), vec![tally])
    }

    /// A move that the review would not mark is right. The best move is not named until it is found
    /// or asked for.
    pub(super) fn attempt(&self, index: usize, tried: &Judgement) -> Feedback {
        let game = self.judgement(index);
        let grade = Message::from(tried.grade());
        let (tone, headline) = match tried.grade() {
            _ if tried.played.placement == game.played.placement => {
                (Tone::Wrong, msg!("retry-same"))
            }
            Grade::Best => (Tone::Right, msg!("retry-best")),
            Grade::Good => (Tone::Right, msg!("retry-good")),
            _ if tried.loss().cost() < game.loss().cost() => {
                (Tone::Closer, msg!("retry-closer", grade = grade))
            }
            _ if tried.loss().cost() > game.loss().cost() + CLEARLY_WORSE => {
                (Tone::Wrong, msg!("retry-worse", grade = grade))
            }
            _ => (Tone::Wrong, msg!("retry-no-better", grade = grade)),
        };
        let details = match tone {
            Tone::Right => self.faults_of_game(game),
            _ => self.faults(tried).collect(),
        };
        let mut figures = vec![figures(game, msg!("retry-row-try"), &tried.played)];
        figures.extend(comparison(game));
        Feedback { tone, headline, details, figures, line: line(game, &tried.played), shown: 1 }
    }

    pub(super) fn answer(&self, index: usize) -> Feedback {
        let game = self.judgement(index);
        let line = line(game, game.best());
        Feedback {
            tone: Tone::Answer,
            headline: msg!("retry-answer", moves = line.len()),
            details: self.faults_of_game(game),
            figures: comparison(game).into(),
            line,
            shown: 1,
        }
    }

    fn faults(&self, judgement: &Judgement) -> impl Iterator<Item = Message> {
        explain(judgement, &self.colours, Naming::AsDrawn).reasons.into_iter().map(|why| why.words)
    }

    fn faults_of_game(&self, game: &Judgement) -> Vec<Message> {
        [msg!("retry-why")].into_iter().chain(self.faults(game)).collect()
    }
}

fn line(game: &Judgement, choice: &Choice) -> Vec<Placement> {
    game.line_of(choice).into_iter().map(|(_, placement)| placement).collect()
}

fn comparison(game: &Judgement) -> [Figures; 2] {
    let played = figures(game, msg!("retry-row-game"), &game.played);
    [played, figures(game, msg!("retry-row-best"), game.best())]
}

fn figures(game: &Judgement, label: Message, Choice { outlook, .. }: &Choice) -> Figures {
    let prospects = format!("{}%", percent(outlook.prospects[game.mover.index()]));
    Figures {
        label,
        prospects,
        lead: signed(outlook.lead(game.before.rules().variant, game.mover)),
    }
}

//! The end of a game: who won, the parts of each score, and what comes next.

use std::{path::PathBuf, time::Duration};

use yosumi_protocol::{Action, Colour, OutReason, Phase, Player, Rematch};

use super::{Offer, Presenter, list, short};
use crate::{
    client::{Ending, Person, Shown, Table},
    game::{
        blokus::{SeatScore, Tiling},
        hexaflip::{Tile, opponent},
        ranking::{self, StandIns},
    },
    i18n::{Message, msg},
};

/// How long the last position of HexaFlip stays after the other player has declined a rematch.
const LAST_LOOK: Duration = Duration::from_secs(5);

/// It is there as soon as the winner is known, which may be before the trophy is chosen.
#[derive(Debug, Clone, PartialEq)]
pub struct ResultView {
    pub headline: Message,
    /// The winner first. Empty while the trophy is being chosen.
    pub places: Vec<Place>,
    /// Why the scores may not be those of the board, or where the game leads on the ladder.
    pub note: Option<Message>,
    /// Who is choosing a trophy, or who took which.
    pub trophy: Option<(Message, Option<Tile>)>,
    /// Whether the table's running score says more than the places do.
    pub has_earlier_games: bool,
    pub record: Option<PathBuf>,
    /// Why the editor cannot open the record now.
    pub review_refusal: Option<Message>,
    /// How the vote on a rematch stands, unless this player has yet to vote.
    pub vote: Option<Message>,
    /// The main one first.
    pub offers: Vec<Offer>,
    /// After this long the screen goes back to the menu by itself.
    pub leaves_after: Option<Duration>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub player: Player,
    pub rank: u8,
    pub name: Message,
    pub colour: Colour,
    pub score: i32,
    /// Each thing that went into the place.
    pub parts: Vec<Message>,
}

impl ResultView {
    /// For someone who may have looked away.
    pub fn summary(&self) -> Message {
        let lines = self.trophy.iter().map(|it| &it.0).chain(&self.vote).cloned();
        lines.fold(self.headline.clone(), super::lines)
    }
}

pub fn out_reason(reason: OutReason) -> Message {
    match reason {
        OutReason::Resigned => msg!("result-out-resigned"),
        OutReason::Time => msg!("result-out-time"),
        OutReason::Forfeit => msg!("result-out-forfeit"),
    }
}

/// `players` are the names and colours in turn order. A seat that the computer only filled has no
/// place, and a stand-in's moves count for nobody.
pub fn places(
    game: &Shown,
    stand_ins: &StandIns,
    players: impl IntoIterator<Item = (Message, Colour)>,
) -> Vec<Place> {
    let ranked = game.rules().outcome().map(|_| ranking::rank(game.rules(), stand_ins));
    let (mut places, players) = (Vec::new(), Vec::from_iter(players));
    for ((player, place), (name, colour)) in
        (0..).map(Player).zip(ranked.unwrap_or_default()).zip(players.clone())
    {
        let Some(ranking::Place { rank, score, .. }) = place else { continue };
        let out = game.outs().into_iter().find(|out| out.0 == player).map(|out| out_reason(out.1));
        let mut parts = match stand_ins.changes.iter().any(|change| change.0 == player) {
            true => vec![msg!("table-part-own-moves")],
            false => parts(game, player),
        };
        let partner = partner(game, player).and_then(|it| players.get(it.index()));
        parts.extend(partner.map(|(name, _)| msg!("team-part", name = name.clone())));
        parts.extend(out);
        places.push(Place { player, rank, name, colour, score, parts });
    }
    places.sort_by_key(|place| place.rank);
    places
}

pub(super) fn partner(game: &Shown, player: Player) -> Option<Player> {
    let Shown::Blokus(game) = game else { return None };
    game.rules().variant.team_of(player).find(|&it| it != player)
}

fn parts(game: &Shown, player: Player) -> Vec<Message> {
    let parts = match game {
        Shown::Blokus(game) => {
            let variant = game.rules().variant;
            let scores = variant.scoring_seats(player).map(|it| game.position().score(it));
            let sum = |part: fn(SeatScore) -> u8| scores.clone().map(part).sum::<u8>();
            let (all, monomino) = (sum(|it| it.all_placed_bonus), sum(|it| it.monomino_last_bonus));
            vec![
                Some(match (variant.tiling(), sum(|it| it.squares_left)) {
                    (Tiling::Squares, count) => msg!("result-part-left", count = count),
                    (Tiling::Triangles, count) => msg!("result-part-triangles-left", count = count),
                }),
                (all > 0).then(|| msg!("result-part-all-placed", bonus = all)),
                (monomino > 0).then(|| msg!("result-part-monomino", bonus = monomino)),
            ]
        }
        Shown::HexaFlip(game) => {
            vec![Some(msg!("result-part-owned", count = game.board().owned_by(player)))]
        }
    };
    parts.into_iter().flatten().collect()
}

/// `None` until the game is decided.
pub(super) fn headline(table: &Table) -> Option<Message> {
    let places = table.players.iter().zip(ranking::rank(table.rules(), &table.stand_ins));
    let winners = places.filter(|(_, place)| place.is_some_and(|it| it.rank == 1));
    let winners: Vec<&Person> = winners.map(|(person, _)| person).collect();
    Some(match winners[..] {
        [winner] if winner.mine && table.mine().count() == 1 => msg!("result-you-win"),
        [winner] => msg!("result-wins", name = &winner.name),
        [first, second] if partner(&table.game, first.player) == Some(second.player) => {
            match table.mine().count() > 0 && table.mine().all(|me| winners.contains(&me)) {
                true => msg!("team-you-win"),
                false => {
                    msg!("team-wins", first = short(&first.name), second = short(&second.name))
                }
            }
        }
        [] => return None,
        _ => msg!("result-tie"),
    })
}

fn trophy(table: &Table) -> Option<(Message, Option<Tile>)> {
    let Shown::HexaFlip(game) = &table.game else { return None };
    let (winner, loser) = (table.person(game.winner()?)?, table.person(opponent(game.winner()?))?);
    let text = match game.trophy().map(Tile::name) {
        Some(tile) if winner.mine => msg!("trophy-won", tile = tile, name = &loser.name),
        Some(tile) if loser.mine => msg!("trophy-lost", tile = tile, name = &winner.name),
        Some(tile) => {
            msg!("trophy-taken", tile = tile, winner = &winner.name, loser = &loser.name)
        }
        None if table.is_over() => return None,
        None if winner.mine => msg!("trophy-choose"),
        None if loser.mine => msg!("trophy-wait", name = &winner.name),
        None => msg!("trophy-watch", winner = &winner.name, loser = &loser.name),
    };
    Some((text, game.trophy()))
}

impl Presenter<'_> {
    pub(super) fn result(&self, table: &Table) -> Option<ResultView> {
        let (model, headline) = (self.model, headline(table)?);
        let offers = self.offers_after_game(table);
        let has_vote =
            offers.iter().any(|it| matches!(it.action(), Some(Action::AnswerRematch(_))));
        let vote = (!has_vote).then(|| self.vote(table)).flatten();
        let review_refusal = match &table.game {
            Shown::HexaFlip(_) => Some(msg!("result-review-blokus-only")),
            // An entrant in the editor would not see the next round begin.
            _ if model.hall.is_some() && model.ending.is_none() => {
                Some(msg!("result-review-after-event"))
            }
            Shown::Blokus(_) => None,
        };
        let players = table.players.iter().map(|it| (Message::verbatim(&it.name), it.colour));
        Some(ResultView {
            headline,
            places: places(&table.game, &table.stand_ins, players),
            note: (!table.stand_ins.is_empty()).then(|| msg!("table-stand-ins-uncounted")),
            trophy: trophy(table),
            has_earlier_games: table.score.as_ref().is_some_and(|it| it.games > 1),
            record: model.record.clone(),
            review_refusal,
            vote,
            offers,
            leaves_after: self.leaves_after(table),
        })
    }

    fn vote(&self, table: &Table) -> Option<Message> {
        let name = |player: &Player| table.person(*player).map(|person| &person.name);
        let Phase::Over { rematch, .. } = &table.phase else { return None };
        Some(match (rematch, self.notice()) {
            (_, Some(notice)) if self.model.ending.is_some() => notice.text,
            (Rematch::DeclinedBy(player), _) => Ending::NoRematch(name(player).cloned()).message(),
            (Rematch::NotOffered, _) => Ending::NoRematch(None).message(),
            (_, Some(notice)) => notice.text,
            (Rematch::Offered { awaited }, _) => {
                let is_here = |it: &&Player| {
                    table.score.is_none() || table.person(**it).is_some_and(|it| it.present)
                };
                let names =
                    list(awaited.iter().filter(is_here).filter_map(name).map(|name| short(name)));
                msg!("result-rematch-awaits", names = names)
            }
        })
    }

    /// Whoever leaves a games night goes back to the menu. So do both players of HexaFlip, when either
    /// declines a rematch.
    fn leaves_after(&self, table: &Table) -> Option<Duration> {
        if self.model.ending == Some(Ending::Left) {
            return Some(Duration::ZERO);
        }
        let Phase::Over { rematch: Rematch::DeclinedBy(by), .. } = table.phase else { return None };
        let has_ended = self.model.ending.as_ref().is_some_and(Ending::is_success);
        let applies =
            has_ended && matches!(table.game, Shown::HexaFlip(_)) && !table.is_spectator();
        applies.then_some(if table.person(by)?.mine { Duration::ZERO } else { LAST_LOOK })
    }
}

//! The `Result` key: how people rank, and the board's own order where stand-ins make it differ.

use yosumi_protocol::{Name, Player};

use super::{Header, Key};
use crate::{
    game::{
        Game,
        ranking::{Place, StandIns, rank},
    },
    i18n::msg,
    name::fold,
};

impl Header {
    /// What the `Stand-in` lines say. One with the seat's own name gives the seat back or, as the
    /// seat's first and at ply 1, says that the computer only filled it.
    pub fn stand_ins(&self) -> StandIns {
        let mut stand_ins = StandIns::default();
        for (key, value) in &self.others {
            let Some((Key::StandIn(seat), _)) = Key::parse(key) else { continue };
            let (ply, name) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            let (Ok(ply), Some(entry)) = (fold(ply).parse(), self.seats.get(seat.index())) else {
                continue;
            };
            let (player, is_own) = (Player(seat.0), Name::clean(name) == entry.name);
            if is_own && ply == 1 && !name.is_empty() {
                stand_ins.fillers.push(player);
            } else {
                stand_ins.changes.push((player, ply, !is_own || name.is_empty()));
            }
        }
        stand_ins.changes.sort_by_key(|&(_, ply, _)| ply);
        stand_ins
    }

    /// Each person's place, in turn order. Empty until the game is decided.
    pub fn places(&self, game: &dyn Game) -> Vec<Option<Place>> {
        rank(game, &self.stand_ins())
    }

    /// The same, if the game is decided and a stand-in may have made them differ from the board's.
    pub fn places_if_stood_in<G: Game>(
        &self,
        game: impl FnOnce() -> G,
    ) -> Option<Vec<Option<Place>>> {
        (!self.stand_ins().is_empty()).then(|| self.places(&game())).filter(|it| !it.is_empty())
    }

    /// Such as `1. Bo -16, 2. Aki -19`, given each player's rank and score on the board.
    pub(super) fn result<G: Game>(
        &self,
        on_board: Vec<(u8, Player, i32)>,
        game: impl FnOnce() -> G,
    ) -> String {
        let on_board = self.ranking(on_board.into_iter().map(|(a, b, score)| (a, b, Some(score))));
        let places = (0..).map(Player).zip(self.places_if_stood_in(game).unwrap_or_default());
        let people = self.ranking(places.filter_map(|(player, place)| {
            place.map(|it| (it.rank, player, (!it.no_show).then_some(it.score)))
        }));
        if people == on_board || people.is_empty() {
            return on_board;
        }
        self.language.text(&msg!("result-of-people", people = people, board = on_board))
    }

    /// A no-show has no score.
    pub(super) fn ranking(
        &self,
        places: impl Iterator<Item = (u8, Player, Option<i32>)>,
    ) -> String {
        let mut places: Vec<_> = places.collect();
        places.sort();
        let no_show = || self.language.text(&msg!("result-no-show"));
        let entry = |(rank, player, score): (u8, Player, Option<i32>)| {
            let score = score.map_or_else(no_show, |score| score.to_string());
            format!("{rank}. {} {score}", self.label_of(player))
        };
        places.into_iter().map(entry).collect::<Vec<_>>().join(", ")
    }
}

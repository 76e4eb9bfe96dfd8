//! The `RE` property, which SGF defines for two players. A header carries whatever value of it the
//! game itself does not account for.

use yosumi_protocol::{OutReason, Player};

use crate::{
    game::blokus::{Out, Scoring, SeatScore},
    i18n::{Message, msg},
    name::fold,
    record::{Record, Value, header_reader::excerpt},
};

const KEY: &str = "SGF RE";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum GameResult {
    Draw,
    Win(Player, Margin),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Margin {
    Points(i32),
    Exit(OutReason),
    Unstated,
}

impl GameResult {
    /// `None` for a game that is unfinished, or has more than two players.
    fn of(record: &Record) -> Option<Self> {
        let end = Some(record.final_position()).filter(|end| end.is_over())?;
        let [first, second] = end.standings()[..] else { return None };
        let margin = match record.outs.first() {
            Some(out) => Margin::Exit(out.reason),
            None if first.rank == second.rank => return Some(Self::Draw),
            None => Margin::Points((first.score - second.score).abs()),
        };
        Some(Self::Win(if first.rank == 1 { first.player } else { second.player }, margin))
    }

    fn parse(typed: &str) -> Option<Self> {
        let folded = fold(typed).replace(char::is_whitespace, "");
        let (winner, margin) = folded.split_once('+').unwrap_or((&folded, ""));
        let winner = match winner {
            "0" | "draw" | "jigo" => return Some(Self::Draw),
            "b" | "black" => Player(0),
            "w" | "white" => Player(1),
            _ => return None,
        };
        let margin = match margin {
            "t" => Margin::Exit(OutReason::Time),
            "r" => Margin::Exit(OutReason::Resigned),
            "f" => Margin::Exit(OutReason::Forfeit),
            _ if margin.starts_with("res") => Margin::Exit(OutReason::Resigned),
            _ if margin.starts_with("time") => Margin::Exit(OutReason::Time),
            _ if margin.starts_with("forf") => Margin::Exit(OutReason::Forfeit),
            _ => margin.trim_end_matches(".0").parse().map_or(Margin::Unstated, Margin::Points),
        };
        Some(Self::Win(winner, margin))
    }

    fn winner(self) -> Option<Player> {
        match self {
            Self::Draw => None,
            Self::Win(winner, _) => Some(winner),
        }
    }

    fn value(self) -> String {
        let Self::Win(winner, margin) = self else { return "0".into() };
        let margin = match margin {
            Margin::Points(points) => &points.to_string(),
            Margin::Exit(OutReason::Resigned) => "R",
            Margin::Exit(OutReason::Time) => "T",
            Margin::Exit(OutReason::Forfeit) => "F",
            Margin::Unstated => "",
        };
        format!("{}+{margin}", if winner == Player(0) { 'B' } else { 'W' })
    }
}

pub(super) fn carried(record: &Record) -> &str {
    record.header.other(KEY).map_or("", |value| value)
}

pub(super) fn carry(record: &mut Record, typed: Value) {
    if carried(record) != typed.as_str() {
        record.header.set_other(Value::clean(KEY), typed);
    }
}

/// The value to write. Another program may count points otherwise, so its own is left to stand.
pub(super) fn write(record: &Record) -> String {
    let result = GameResult::of(record);
    let result = result.filter(|_| carried(record).is_empty() || !record.outs.is_empty());
    result.map_or_else(|| carried(record).to_owned(), GameResult::value)
}

/// Ends the main line as a file's `RE` says. Gives a warning if the board has another winner.
pub(super) fn read(record: &mut Record, typed: Value) -> Option<Message> {
    let stated = GameResult::parse(&typed).filter(|_| record.rules.variant.player_count() == 2);
    let warning = msg!("record-sgf-result", typed = excerpt(&typed));
    if carried(record) != typed.as_str() {
        if let Some(stated) = stated {
            set_exit(record, stated);
        }
        if stated.is_none() || stated != GameResult::of(record) {
            carry(record, typed);
        } else if record.outs.is_empty() {
            carry(record, Value::default());
        }
    }
    (stated?.winner() != GameResult::of(record)?.winner()).then_some(warning)
}

fn set_exit(record: &mut Record, stated: GameResult) {
    record.outs.retain(|out| stated.winner().is_some_and(|winner| winner != out.player));
    let GameResult::Win(winner, Margin::Exit(reason)) = stated else { return };
    record.outs.clear();
    let end = record.final_position();
    if !end.is_over() {
        record.outs.push(Out { player: Player(1 - winner.0), reason, ply: end.next_ply() });
    }
}

/// Pentobi ranks by points alone, with the bonuses. It has only `RE` to tell it of an exit.
pub(super) fn other_ranking(record: &Record) -> Option<Message> {
    let end = Some(record.final_position()).filter(|end| end.is_over())?;
    let (variant, standings) = (record.rules.variant, end.standings());
    if standings.len() == 2 && !record.outs.is_empty() {
        return None;
    }
    let lacks_bonuses = record.rules.scoring == Scoring::Basic && variant.has_bonuses();
    let uncounted = |seat| match lacks_bonuses && end.hand(seat).is_empty() {
        true => i32::from(SeatScore::bonus(end.ended_with_smallest(seat))),
        false => 0,
    };
    let points = |player: Player| -> i32 {
        variant.seats_of(player).map(|seat| end.score(seat).total() + uncounted(seat)).sum()
    };
    let rank =
        |player| variant.players().filter(|&it| points(it) > points(player)).count() as u8 + 1;
    let places = variant.players().zip(record.header.places(&record.game()));
    let ours: Vec<_> = places.filter_map(|(player, place)| Some((player, place?.rank))).collect();
    let agrees = |&(one, place): &(Player, u8)| {
        ours.iter()
            .all(|&(other, other_place)| place.cmp(&other_place) == rank(one).cmp(&rank(other)))
    };
    let theirs = variant.players().map(|player| (rank(player), player, Some(points(player))));
    let ranking = record.header.ranking(theirs);
    (!ours.iter().all(agrees)).then(|| msg!("record-sgf-ranking", ranking = ranking))
}

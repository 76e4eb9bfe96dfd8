//! A subcommand for each thing that an organiser does.

use std::str::FromStr;

use clap::Subcommand;
use yosumi_protocol::{Label, Name};

use super::{
    Mistake,
    roster::{RosterFlags, newcomers},
};
use crate::{
    i18n::{Lang, Message, msg},
    tournament::{Command, Event, Ruling},
    ui::text::{
        console::{Console, normalise},
        parse_clock,
    },
};

#[derive(Subcommand)]
pub enum Order {
    Add {
        #[arg(value_name = "NAME", required_unless_present = "roster")]
        names: Vec<String>,
        #[command(flatten)]
        roster: RosterFlags,
    },
    Rename {
        name: String,
        #[arg(value_name = "NEW")]
        new: String,
    },
    Seat,
    Exchange {
        #[arg(value_name = "NAME")]
        name: String,
        #[arg(value_name = "OTHER")]
        other: String,
    },
    Start,
    NoShow {
        name: String,
    },
    Withdraw {
        name: String,
    },
    Reinstate {
        name: String,
    },
    Swap {
        name: String,
    },
    Board {
        table: u16,
        #[arg(long)]
        off: bool,
    },
    #[command(visible_alias = "correct")]
    Result {
        table: u16,
        #[arg(long, value_name = "N")]
        round: Option<u16>,
        #[arg(long, value_name = "2,1,4,3")]
        places: Option<String>,
        #[arg(long, value_name = "9,4,21,12", allow_hyphen_values = true)]
        left: Option<String>,
        #[arg(long, value_name = "0,20,0,15", allow_hyphen_values = true)]
        bonus: Option<String>,
        #[arg(long, value_name = "NAME")]
        no_show: Vec<String>,
        #[arg(long, conflicts_with = "no_show")]
        all_played: bool,
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    Clock {
        #[arg(value_name = "MIN+SEC|none", allow_hyphen_values = true)]
        clock: String,
    },
    AddTime {
        name: String,
        seconds: u32,
    },
    Pause,
    Resume,
    Rounds {
        #[arg(value_name = "N")]
        rounds: u16,
    },
    Finish {
        #[arg(long)]
        now: bool,
    },
    Undo,
}

impl Order {
    /// A mistake in the arguments is told before the lack of an `event`.
    pub(super) fn command(
        self,
        event: Option<&Event>,
        lang: Lang,
        console: &mut Console,
    ) -> Result<Command, Mistake> {
        Ok(match self {
            Self::Add { names, roster } => {
                let import = roster.open().map_err(Mistake::File)?.filter(|_| event.is_some());
                let listed = import.map(|import| newcomers(import, event, lang, console));
                let listed = listed.transpose().map_err(Mistake::File)?.unwrap_or_default();
                Command::Add(names.into_iter().map(Name::from).chain(listed).collect())
            }
            Self::Rename { name, new } => Command::Rename(name.into(), new.into()),
            Self::Seat => Command::Seat,
            Self::Exchange { name, other } => Command::Exchange(name.into(), other.into()),
            Self::Start => Command::Start,
            Self::NoShow { name } => Command::NoShow(name.into()),
            Self::Withdraw { name } => Command::Withdraw(name.into()),
            Self::Reinstate { name } => Command::Reinstate(name.into()),
            Self::Swap { name } => Command::Swap(name.into()),
            Self::Board { table, off } => Command::OnBoard { table, on_board: !off },
            Self::Result { table, round, places, left, bonus, no_show, all_played, reason } => {
                Command::Result(Ruling {
                    round,
                    table,
                    places: numbers(places)?,
                    left: numbers(left)?,
                    bonuses: numbers(bonus)?,
                    no_shows: (all_played || !no_show.is_empty())
                        .then(|| no_show.into_iter().map(Name::from).collect()),
                    reason: reason.map(Label::from).unwrap_or_default(),
                })
            }
            Self::Clock { clock } if normalise(&clock) == "none" => Command::Clock(None),
            Self::Clock { clock } => Command::Clock(Some(parse_clock(&clock)?)),
            Self::AddTime { name, seconds } => Command::AddTime(name.into(), seconds),
            Self::Pause => Command::Pause,
            Self::Resume => Command::Resume,
            Self::Rounds { rounds } => Command::Rounds(rounds),
            Self::Finish { now: false } => Command::Finish,
            Self::Finish { now: true } => Command::Abandon,
            Self::Undo => Command::Undo,
        })
    }
}

fn numbers<T: FromStr>(typed: Option<String>) -> Result<Vec<T>, Message> {
    let typed = typed.unwrap_or_default();
    let numbers = normalise(&typed).replace(',', " ");
    let numbers: Option<_> = numbers.split_whitespace().map(|number| number.parse().ok()).collect();
    numbers.ok_or_else(|| msg!("event-bad-numbers", typed = &typed))
}

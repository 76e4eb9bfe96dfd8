//! `scores` and `club`.

use std::process::ExitCode;

use clap::{Args, Subcommand};
use serde_json::{Value, json};
use yosumi_protocol::{
    GameKind, Name,
    club::{ClubInfo, Played, RankBy, Scores, Standing},
};

use super::{
    account::{Account, visit},
    print, wrong_call,
};
use crate::{
    app::{
        Context, HostPlan,
        club::{self, Club, Home, club_title, home_club, set_home_club},
    },
    game::game_title,
    i18n::{Message, msg},
    name::name_key,
    ui::{self, text},
};

#[derive(Subcommand)]
pub enum Command {
    Scores(ShowScores),
    Club {
        #[command(subcommand)]
        task: Option<Task>,
    },
}

#[derive(Args)]
pub struct ShowScores {
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "points|wins", value_parser = ["points", "wins"])]
    by: Option<String>,
    #[arg(long, value_name = "blokus|hexaflip", value_parser = ["blokus", "hexaflip"])]
    game: Option<String>,
    #[arg(long)]
    trust_new_key: bool,
}

#[derive(Subcommand)]
pub enum Task {
    ResetPassword {
        name: String,
    },
    Release {
        name: String,
    },
    Name {
        name: Option<String>,
    },
    Home {
        #[arg(value_name = "ADDR|own")]
        address: Option<String>,
    },
}

impl Command {
    pub fn run(self, mut context: Context, account: Option<Account>) -> Result<ExitCode, Message> {
        let task = match self {
            Self::Scores(scores) => return scores.run(&context, account),
            Self::Club { task: None } => return serve(&context),
            Self::Club { task: Some(task) } => task,
        };
        let done = match task {
            Task::ResetPassword { .. } | Task::Release { .. } | Task::Name { .. }
                if context.club.is_some() =>
            {
                return Ok(wrong_call(context.lang, &msg!("club-owner-only")));
            }
            Task::ResetPassword { name } => {
                let (name, password) = club::reset_password(&context, &name)?;
                ui::report(context.lang, &msg!("club-password-reset", name = &name));
                return print(&format!("password: {password}\n"));
            }
            Task::Release { name } => match club::release(&context, &name)? {
                (name, true) => msg!("club-released", name = &name),
                (name, false) => msg!("club-not-staked", name = &name),
            },
            Task::Name { name } => {
                let mut database = club::database(&context);
                match name.as_deref().map(Name::clean) {
                    Some(name) if name_key(&name).is_empty() => {
                        return Ok(wrong_call(context.lang, &msg!("club-refused-blank-name")));
                    }
                    Some(name) => database.rename(&name)?,
                    None => {}
                }
                msg!("club-name-is", name = &database.info()?.name)
            }
            Task::Home { address } => {
                match address.as_deref().map(parse_home) {
                    Some(Ok(home)) => move_home(&mut context, home)?,
                    Some(Err(why)) => return Ok(wrong_call(context.lang, &why)),
                    None => {}
                }
                msg!("club-home-is", club = home_club(&context).title())
            }
        };
        print(&format!("{}\n", context.lang.text(&done)))
    }
}

fn serve(context: &Context) -> Result<ExitCode, Message> {
    Club::own(context).info()?;
    text::serve(context, HostPlan::club())
}

fn parse_home(typed: &str) -> Result<Home, Message> {
    Ok(Home { address: (typed != "own").then(|| typed.parse()).transpose()?, name: None })
}

/// A club that is closed just now can be chosen too.
fn move_home(context: &mut Context, mut home: Home) -> Result<(), Message> {
    if let Some(address) = &home.address {
        match Club::at(context, address.clone()).info() {
            Ok(info) => home.name = Some(info.name),
            Err(error) => ui::report(context.lang, &error.message()),
        }
    }
    set_home_club(context, &home)
}

impl ShowScores {
    fn run(self, context: &Context, account: Option<Account>) -> Result<ExitCode, Message> {
        let (club, info) = visit(context, account, self.trust_new_key)?;
        let game = self.game.as_deref().unwrap_or("blokus");
        let kind = if game == "hexaflip" { GameKind::HEXAFLIP } else { GameKind::BLOKUS };
        let by = self.by.as_deref().unwrap_or("points");
        let order = if by == "wins" { RankBy::Wins } else { RankBy::Points };
        let scores = club
            .or_as_guest(|club| club.scores(kind, order), |why| ui::report(context.lang, &why))?;
        if self.json {
            return print(&format!("{}\n", to_json(&info, game, by, &scores)));
        }
        let title = club_title(club.address(), Some(&info.name));
        let heading =
            context.lang.text(&msg!("club-scores-heading", game = game_title(kind), club = title));
        print(&format!("{heading}\n\n{}", text::scores::scores(context.lang, &scores)))
    }
}

fn to_json(club: &ClubInfo, game: &str, by: &str, scores: &Scores) -> Value {
    let standing = |it: &Standing| {
        json!({
            "rank": it.rank, "name": it.name, "points": it.points, "wins": it.wins,
            "games": it.games, "rating": it.rating,
        })
    };
    let played = |it: &Played| {
        let ended = jiff::Timestamp::from_second(it.ended.unix_seconds).ok();
        json!({
            "game": it.game.to_string(), "ended": ended.map(|it| it.to_string()), "event": it.event,
            "rank": it.rank, "score": it.score, "points": it.points, "rating": it.rating,
            "opponents": it.opponents,
        })
    };
    json!({
        "club": club.name, "game": game, "by": by, "listed": scores.listed,
        "top": scores.top.iter().map(standing).collect::<Value>(),
        "own": scores.own.as_ref().map(standing),
        "history": scores.history.iter().map(played).collect::<Value>(),
    })
}

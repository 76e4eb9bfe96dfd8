//! `scores`.

use std::process::ExitCode;

use clap::Args;
use jiff::civil::Date;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::{
    GameKind,
    club::{ClubInfo, Played, RankBy, ScorePage, ScoreQuery, Standing},
};

use crate::{
    app::{
        Context,
        club::{Club, club_title},
    },
    cli::{
        account::{Account, visit},
        print, wrong_call,
    },
    i18n::{Message, game_title, msg},
    ui::{
        self,
        text::{self, club::Dialogue, console::Console},
    },
};

#[derive(Args)]
pub struct ShowScores {
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "points|wins", value_parser = ["points", "wins"])]
    by: Option<String>,
    #[arg(long, value_name = "blokus|hexaflip", value_parser = ["blokus", "hexaflip"])]
    game: Option<String>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    #[arg(long, value_name = "WORD")]
    password: Option<String>,
    #[arg(long)]
    trust_new_key: bool,
}

/// The first and the last date.
type Period = (Option<Date>, Option<Date>);

impl ShowScores {
    pub(super) fn run(
        self,
        context: &Context,
        account: Option<Account>,
    ) -> Result<ExitCode, Message> {
        let lang = context.lang;
        let period = match self.period() {
            Ok(period) => period,
            Err(why) => return Ok(wrong_call(lang, &why)),
        };
        if let Some(password) = self.password.as_deref().filter(|word| !word.is_empty()) {
            Club::home(context).use_host_password(password);
        }
        let (club, info) = visit(context, account, self.trust_new_key)?;
        let game = self.game.as_deref().unwrap_or("blokus");
        let kind = if game == "hexaflip" { GameKind::HEXAFLIP } else { GameKind::BLOKUS };
        let by = self.by.as_deref().unwrap_or("points");
        let order = if by == "wins" { RankBy::Wins } else { RankBy::Points };
        let (first_day, last_day) = (period.0.map(day_number), period.1.map(day_number));
        let query = ScoreQuery { first_day, last_day, ..ScoreQuery::new(kind, order) };
        let fetch = if self.all { Club::all_scores } else { Club::score_page };
        let page = Dialogue::in_command(lang, &mut Console::open(), true)
            .with_host_password(&club, |club| {
                club.or_as_guest(|club| fetch(club, query), |why| ui::report(lang, &why))
            })?;
        if page.is_own_only {
            let why = msg!("club-scores-own-only");
            ui::report(lang, &msg!("club-host-password-flag", why = why));
        }
        if self.json {
            return print(&format!("{}\n", to_json(&info, (game, by), period, &page)));
        }
        let title = club_title(club.address(), Some(&info.name));
        let list = msg!("club-scores-heading", game = game_title(kind), club = title);
        let heading = match (period.0.map(|it| it.to_string()), period.1.map(|it| it.to_string())) {
            (None, None) => list,
            (Some(from), None) => msg!("club-scores-from", list = list, from = from),
            (None, Some(to)) => msg!("club-scores-to", list = list, to = to),
            (Some(from), Some(to)) => {
                msg!("club-scores-between", list = list, from = from, to = to)
            }
        };
        if page.scores.listed == 0 && period != (None, None) {
            let none = lang.text(&msg!("club-scores-empty-period"));
            return print(&format!("{}\n\n{none}\n", lang.text(&heading)));
        }
        print(&format!("{}\n\n{}", lang.text(&heading), text::scores::scores(lang, &page)))
    }

    fn period(&self) -> Result<Period, Message> {
        let from = self.from.as_deref().map(|typed| date("--from", typed)).transpose()?;
        let to = self.to.as_deref().map(|typed| date("--to", typed)).transpose()?;
        match from.zip(to).is_some_and(|(from, to)| from > to) {
            true => Err(msg!("club-dates-reversed")),
            false => Ok((from, to)),
        }
    }
}

/// The year comes first and in full, so that no date is read the wrong way round.
fn date(flag: &str, typed: &str) -> Result<Date, Message> {
    let plain = typed.trim().nfkc().collect::<String>().replace(['/', '.'], "-");
    let date = Date::strptime("%Y-%m-%d", plain).ok().filter(|date| date.year() >= 1000);
    date.ok_or_else(|| msg!("club-bad-date", flag = flag, typed = typed))
}

fn day_number(date: Date) -> i32 {
    (date - jiff::civil::date(1970, 1, 1)).get_days()
}

fn to_json(
    club: &ClubInfo,
    (game, by): (&str, &str),
    (from, to): Period,
    page: &ScorePage,
) -> Value {
    let standing = |it: &Standing| {
        json!({
            "rank": it.rank, "name": it.name, "points": it.points, "wins": it.wins,
            "games": it.games, "rating": it.rating, "provisional": page.is_provisional(it),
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
    let scores = &page.scores;
    json!({
        "club": club.name, "game": game, "by": by, "listed": scores.listed,
        "from": from.map(|it| it.to_string()), "to": to.map(|it| it.to_string()),
        "own_only": page.is_own_only,
        "top": scores.top.iter().map(standing).collect::<Value>(),
        "own": scores.own.as_ref().map(standing),
        "history": scores.history.iter().map(played).collect::<Value>(),
    })
}

//! A club's top ten, and the games of whoever is signed in there.

use yosumi_protocol::{
    GameKind,
    club::{Played, RankBy, ScoreQuery},
};

use super::{Menu, following, means_back};
use crate::{
    app::club::{Club, club_title},
    i18n::{Message, game_title, msg},
    present::scores::history,
    ui::text::{
        console::{PROMPT, normalise},
        draw::Block,
        scores,
    },
};

/// Which list is shown.
#[derive(Clone)]
struct List {
    club: Club,
    game: GameKind,
    by: RankBy,
}

impl Menu<'_> {
    pub fn highscore(&mut self, club: Club, game: GameKind) {
        let mut list = List { club, game, by: RankBy::Points };
        loop {
            // A club that is closed must not keep the reader from naming another.
            let (mut page, history) = self.fetch(&list).unwrap_or_else(|why| {
                self.notice = Some(why);
                (self.title(&msg!("text-menu-highscore")), Vec::new())
            });
            let game = following(&[GameKind::BLOKUS, GameKind::HEXAFLIP], list.game);
            let by = following(&[RankBy::Points, RankBy::Wins], list.by);
            let hint = msg!("text-scores-hint", game = game_title(game), order = order(by));
            page.push("");
            self.show(page, &hint);
            let Some(line) = self.console.read_line(PROMPT) else { return };
            match normalise(&line).as_str() {
                "1" => list.game = game,
                "2" => list.by = by,
                "3" => self.notice = self.history(&list, &history).err(),
                "4" => {
                    list.club = self.pick_club(&msg!("text-scores-other-club")).unwrap_or(list.club)
                }
                line if line.is_empty() || means_back(line) => return,
                _ => self.notice = Some(msg!("text-not-a-choice")),
            }
        }
    }

    fn fetch(&mut self, List { club, game, by }: &List) -> Result<(Block, Vec<Played>), Message> {
        let info = self.dialogue().reach(club, false)?;
        // Without the host's password, whoever is signed in still has their own part of the list.
        let locked = self.dialogue().with_host_password(club, Club::check_host_password).err();
        let query = ScoreQuery::new(*game, *by);
        let mut scores = club
            .or_as_guest(|club| club.score_page(query), |why| self.notice = Some(why))
            .map_err(|why| locked.unwrap_or(why))?;
        if scores.is_own_only {
            self.notice = Some(msg!("club-scores-own-only"));
        }
        let history = std::mem::take(&mut scores.scores.history);
        let club = club_title(club.address(), Some(&info.name));
        let list = msg!("club-scores-heading", game = game_title(*game), club = club);
        let mut page = self.title(&msg!("text-scores-heading", list = list, order = order(*by)));
        page.append(scores::scores(self.context.lang, &scores));
        Ok((page, history))
    }

    fn history(&mut self, list: &List, shown: &[Played]) -> Result<(), Message> {
        let mut games = shown.to_vec();
        if games.is_empty() && list.club.signed_in()?.is_none() {
            self.sign_in(&list.club)?;
            games = list.club.scores(list.game, list.by)?.history;
        }
        let mut page = self.title(&msg!("text-scores-history", game = game_title(list.game)));
        // The column headings, a gap, the hint and the prompt take four rows.
        games.truncate(self.console.size().1.saturating_sub(page.height() + 4).max(1));
        page.append(match games.is_empty() {
            true => self.wrapped(&msg!("text-scores-no-history")),
            false => scores::table(self.context.lang, &history(&games)),
        });
        self.read_page(page);
        Ok(())
    }
}

fn order(by: RankBy) -> Message {
    match by {
        RankBy::Points => msg!("text-scores-by-points"),
        RankBy::Wins => msg!("text-scores-by-wins"),
    }
}

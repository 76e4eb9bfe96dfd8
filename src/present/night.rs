//! A games night: the running score, what comes after a game, changing the game, and the club.

use yosumi_protocol::{Action, Arrangement, GameKind, Level, NextGame, Occupant, Phase, ScoreLine};

use super::{
    Confirmation, Intent, Offer, Presenter,
    new_table::{Control, Field, Opponent, TableForm},
    scores::{Kind, Row, ScoreTable},
};
use crate::{
    client::{Command, Shown, Table},
    game::{Viewer, blokus::Rules},
    i18n::{Message, msg},
    name::same_name,
};

/// Something about the next game that whoever runs the table may change.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    pub label: Message,
    pub options: Vec<Offer>,
    pub chosen: usize,
}

/// A page of the club at the table's host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubPage {
    Tiles,
    Store,
    Highscore(GameKind),
}

/// `None` before the first game has ended. The heading of the names is its title.
pub(super) fn running_score(table: &Table) -> Option<ScoreTable> {
    let score = table.score.as_ref().filter(|it| it.games > 0)?;
    let row = |line: &ScoreLine| {
        let is_ahead = |it: &&ScoreLine| (it.wins, it.points) > (line.wins, line.points);
        let rank = score.lines.iter().filter(is_ahead).count() as u32 + 1;
        let cells = [
            rank.to_string(),
            line.name.to_string(),
            line.wins.to_string(),
            line.points.to_string(),
        ];
        let is_own = table.mine().any(|me| same_name(&me.name, &line.name));
        Row { cells: cells.into(), rank: Some(rank), is_own }
    };
    let columns = vec![
        (Kind::Rank, Message::verbatim("")),
        (Kind::Names, msg!("night-score", games = score.games)),
        (Kind::Figures, msg!("club-column-wins")),
        (Kind::Figures, msg!("night-column-points")),
    ];
    Some(ScoreTable { columns, rows: score.lines.iter().map(row).collect() })
}

/// The form for a new table, as this one stands. A game that the table changes to is friendly.
fn form_of(table: &Table, level: Level) -> TableForm {
    let blokus = if let Shown::Blokus(game) = &table.game { Some(game) } else { None };
    let (options, game) = (&table.options, table.rules());
    let has_position = game.view(Viewer::Public) != game.rematch().view(Viewer::Public);
    TableForm {
        is_networked: true,
        has_lobby: true,
        typed_name: None,
        usual_name: Default::default(),
        accounts: [None, None],
        home_club: None,
        at_club: false,
        on_internet: false,
        colour: None,
        kind: if blokus.is_some() { GameKind::BLOKUS } else { GameKind::HEXAFLIP },
        rules: blokus.map_or(Rules::default(), |game| game.rules()),
        from: blokus.filter(|_| has_position).cloned(),
        opponent: if blokus.is_some() || options.friendly {
            Opponent::Friendly
        } else {
            Opponent::ForTrophy
        },
        bots: 0,
        level,
        clock: options.clock,
        order: options.order,
        hints: options.hints,
        password: String::new(),
        event: String::new(),
        place: String::new(),
    }
}

impl Presenter<'_> {
    /// Each choice of the form for a new table, so that a new variant or option needs nothing here.
    pub(super) fn settings(&self, table: &Table) -> Vec<Setting> {
        let form = form_of(table, self.level);
        let setting = |row: super::new_table::Row| {
            let Control::Choice { options, chosen } = row.control else { return None };
            let option = |(at, label)| self.change(table, label, |it| it.choose(row.field, at));
            let options = Vec::from_iter(options.into_iter().enumerate().map_while(option));
            (options.len() > 1).then_some(Setting { label: row.label, options, chosen })
        };
        form.rows()
            .into_iter()
            .filter(|row| !matches!(row.field, Field::Level | Field::Reach))
            .filter_map(setting)
            .collect()
    }

    /// The offer of the table's game with one thing changed, if that may be done now.
    pub fn change(
        &self,
        table: &Table,
        label: Message,
        change: impl FnOnce(&mut TableForm),
    ) -> Option<Offer> {
        let mut form = form_of(table, self.level);
        change(&mut form);
        // Computers are given their seats in the lobby.
        let (game, options) =
            (Some(form.game()).filter(|_| form.computers() == 0)?, form.options());
        let (rules, seats) = (game.rules(), game.rules().player_count());
        let next = NextGame {
            kind: rules.kind(),
            view: rules.view(Viewer::Journal),
            clock: options.clock,
            order: options.order,
            hints: options.hints,
            friendly: options.friendly,
        };
        let people = table.players.iter().filter(|it| matches!(it.occupant, Occupant::Human(_)));
        let confirm = (people.count() > seats.into()).then(|| Confirmation {
            title: msg!("night-fewer-seats-title", seats = seats),
            text: msg!("night-fewer-seats-text"),
            agree: msg!("offer-change-game"),
        });
        Some(Offer { confirm, ..self.arrange(table, label, Arrangement::Change(next.into()))? })
    }

    fn arrange(&self, table: &Table, label: Message, arrangement: Arrangement) -> Option<Offer> {
        table.score.as_ref().filter(|_| self.is_live())?;
        table.permissions(self.now).check_arrangement(&arrangement).ok()?;
        Some(Offer::new(label, Intent::Send(Command::Arrange(arrangement))))
    }

    /// What can follow a game, the main one first.
    pub(super) fn offers_after_game(&self, table: &Table) -> Vec<Offer> {
        let lobby = self.arrange(table, msg!("offer-to-lobby"), Arrangement::ToLobby);
        // A game against the computer that began at once has no lobby to go back to.
        let is_quick = table.options.starts_when_full && table.alone_with_computers().is_some();
        let lobby = lobby.filter(|_| !is_quick);
        let is_night = table.score.is_some();
        // With a seat empty there is no rematch, and agreeing leads to the lobby too.
        let stay = match is_night && table.players.iter().any(|it| !it.present) {
            true => lobby.is_none().then(|| msg!("offer-stay")),
            false => Some(msg!("offer-rematch")),
        };
        let leave = match is_night && table.players.len() > 2 {
            true => msg!("offer-leave-night"),
            false => msg!("offer-no-rematch"),
        };
        // The computer needs no answer.
        let leave = (!is_quick).then_some(leave);
        let votes = [(stay, true), (leave, false)].into_iter().filter(|_| table.asks_rematch());
        let mut offers = Vec::from_iter(
            votes.filter_map(|(label, it)| self.offer(label?, Action::AnswerRematch(it))),
        );
        if offers.is_empty() || is_quick {
            offers.push(Offer::new(msg!("offer-main-menu"), Intent::Leave));
        }
        lobby.into_iter().chain(offers).collect()
    }

    /// Between games, and where a game has just won someone a tile or the points for one.
    pub(super) fn club_offers(&self, table: &Table) -> Vec<Offer> {
        let is_hexaflip = matches!(table.game, Shown::HexaFlip(_));
        let is_due = table.phase == Phase::Lobby || table.is_over() && is_hexaflip;
        let kind = if is_hexaflip { GameKind::HEXAFLIP } else { GameKind::BLOKUS };
        let pages = [
            (msg!("offer-tiles"), ClubPage::Tiles),
            (msg!("offer-store"), ClubPage::Store),
            (msg!("offer-highscore"), ClubPage::Highscore(kind)),
        ];
        let pages = pages.into_iter().filter(|_| is_due && self.model.hall.is_none());
        pages.map(|(label, page)| Offer::new(label, Intent::Club(page))).collect()
    }
}

//! The view of a session, from connecting to its end.

use std::time::Duration;

use yosumi_protocol::{Action, Colour, Level};

use super::{
    HallView, Hosting, Intent, Leaving, Lobby, Notice, Offer, QuestionView, ResultView, SeatView,
    confirmation, night, scores::ScoreTable, status,
};
use crate::{
    client::{Link, Model, Table},
    i18n::{Message, msg},
    time::Moment,
};

/// A client's model, and the little that a view needs besides.
pub struct Presenter<'a> {
    pub model: &'a Model,
    pub now: Moment,
    pub hosting: Hosting,
    /// Where others reach this machine, if it hosts the table.
    pub own_address: Option<String>,
    /// Of the next computer player.
    pub level: Level,
}

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    /// What is going on, in a few words.
    pub status: Message,
    pub notice: Option<Notice>,
    /// Nothing happens until it is answered.
    pub question: Option<QuestionView>,
    pub table: Option<TableView>,
    pub hall: Option<HallView>,
    /// What to ask before leaving.
    pub leaving: Option<Leaving>,
    /// Whether an action awaits the host's word.
    pub is_sending: bool,
    /// When the view changes although the model does not.
    pub refresh_in: Option<Duration>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TableView {
    /// The rules and options, as everyone at the table should know them.
    pub terms: Vec<Message>,
    pub spectators: u16,
    /// One for each player, in turn order.
    pub seats: Vec<SeatView>,
    /// It may not be the mover's own, where a player has two or one is shared.
    pub colour_on_turn: Option<Colour>,
    pub may_move: bool,
    /// A hand or a trophy.
    pub may_choose: bool,
    pub may_ask_hint: bool,
    /// Whether a takeback is an undo, which has only computers to ask.
    pub has_undo: bool,
    /// What can be done during the game, besides playing.
    pub offers: Vec<Offer>,
    pub lobby: Option<Lobby>,
    pub result: Option<ResultView>,
    /// Of a games night, once a game has ended.
    pub score: Option<ScoreTable>,
    /// The ways to the host's club.
    pub club: Vec<Offer>,
}

impl TableView {
    /// `None` while there is no move to take back.
    pub fn undo(&self) -> Option<&Offer> {
        let mut offers = self.offers.iter().filter(|_| self.has_undo);
        offers.find(|it| matches!(it.action(), Some(Action::Takeback(_))))
    }

    /// `None` while a trophy is still being chosen.
    pub fn final_result(&self) -> Option<&ResultView> {
        self.result.as_ref().filter(|result| !result.places.is_empty())
    }
}

fn has_undo(table: &Table) -> bool {
    table.is_playing()
        && table.alone_with_computers().is_some()
        && table.options.fixture.is_none()
        && !table.rules().has_secrets()
}

impl Presenter<'_> {
    pub fn view(&self) -> View {
        let (model, table) = (self.model, self.model.table.as_ref());
        View {
            status: status::status(model),
            notice: self.notice(),
            question: model.question.as_ref().filter(|_| model.ending.is_none()).map(Into::into),
            table: table.map(|table| self.table(table)),
            hall: HallView::of(model),
            leaving: self.leaving(),
            is_sending: model.pending,
            refresh_in: table.filter(|_| self.is_live()).and_then(|it| self.refresh_in(it)),
        }
    }

    fn table(&self, table: &Table) -> TableView {
        let (model, seats) = (self.model, self.seats(table));
        let is_free = !model.pending && model.ending.is_none();
        // A move that is made while the link is down waits, and stops its player's clock.
        let can_send = self.is_live() || table.options.clock.is_some();
        let may_move = is_free && can_send && table.is_my_turn();
        TableView {
            terms: status::terms(table),
            spectators: table.spectators,
            colour_on_turn: status::colour_on_turn(table),
            may_move,
            may_choose: is_free && self.is_live() && table.my_choice().is_some(),
            may_ask_hint: may_move && table.options.hints,
            has_undo: has_undo(table),
            offers: self.offers(table, &seats),
            lobby: self.lobby(table),
            result: self.result(table),
            score: night::running_score(table),
            club: self.club_offers(table),
            seats,
        }
    }

    fn offers(&self, table: &Table, seats: &[SeatView]) -> Vec<Offer> {
        let rules = table.rules();
        if !table.is_playing() || rules.is_decided() {
            return Vec::new();
        }
        let last_move =
            table.mine().filter_map(|it| Some((rules.takeback_ply(it.player)?, it.player)));
        let managed = seats.iter().find(|seat| !seat.offers.is_empty());
        let mut offers = vec![
            self.offer(msg!("offer-pause"), Action::Pause),
            self.offer(msg!("offer-resume"), Action::Resume),
            last_move.max().and_then(|(ply, me)| {
                let label = match has_undo(table) {
                    true => msg!("offer-undo"),
                    false => msg!("offer-takeback", ply = ply),
                };
                self.offer(label, Action::Takeback(me))
            }),
            managed.map(|seat| Offer::new(msg!("offer-seats"), Intent::Seats(seat.player))),
        ];
        offers.extend(table.mine().map(|me| {
            let label = match table.mine().count() {
                1 => msg!("offer-resign"),
                _ => msg!("offer-resign-named", name = &me.name),
            };
            self.offer(label, Action::Resign(me.player))
        }));
        offers.push(self.offer(msg!("offer-close-table"), Action::Close));
        offers.into_iter().flatten().collect()
    }

    /// `None` unless the host would hear of the action now, and take it.
    pub(super) fn offer(&self, label: Message, action: Action) -> Option<Offer> {
        let table = self.model.table.as_ref().filter(|_| self.is_live())?;
        table.permissions(self.now).check(&action).ok()?;
        let confirm = confirmation(table, &action);
        Some(Offer { label, intent: Intent::Act(vec![action]), confirm })
    }

    pub(super) fn is_live(&self) -> bool {
        self.model.link == Link::Up && self.model.ending.is_none()
    }

    /// Until a clock or a countdown shows its next second, or an absent player can be replaced.
    fn refresh_in(&self, table: &Table) -> Option<Duration> {
        let clock = table.running_clock.and_then(|(player, _)| table.time_left(player, self.now));
        let running = clock.into_iter().chain(table.absentee(self.now).map(|(_, left)| left));
        let next_second = |left: Duration| Duration::from_nanos(left.subsec_nanos().into());
        let ticks = running.filter(|left| !left.is_zero()).map(next_second);
        let is_missing = table.is_playing() && table.players.iter().any(|it| !it.present);
        let grace = table.grace_left(self.now).filter(|_| is_missing);
        Some(ticks.chain(grace).min()? + Duration::from_millis(5))
    }
}

//! Whatever stands in the way of play, with the ways to deal with it.

use yosumi_protocol::{Action, Hold, Occupant};

use super::{Intent, Offer, Presenter, Prompt, clock, short, status::mover};
use crate::{
    client::{Ending, Link, Table, Target, explain_hold},
    i18n::{Message, msg},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    /// Why the link was lost. It comes before the text.
    pub cause: Option<Message>,
    pub text: Message,
    pub detail: Option<Message>,
    /// The main one first.
    pub remedies: Vec<Offer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// Nobody can play for now.
    Trouble,
    /// This player is asked to decide something.
    Question,
    /// Play can go on meanwhile.
    Remark,
}

fn notice(
    tone: Tone,
    text: Message,
    remedies: impl IntoIterator<Item = Option<Offer>>,
) -> Option<Notice> {
    let remedies = remedies.into_iter().flatten().collect();
    Some(Notice { tone, cause: None, text, detail: None, remedies })
}

fn new_address() -> Offer {
    Offer::new(msg!("offer-other-address"), Intent::Ask(Prompt::Follow))
}

impl Presenter<'_> {
    pub(super) fn notice(&self) -> Option<Notice> {
        let model = self.model;
        match (&model.ending, &model.rival, &model.link) {
            (Some(Ending::EventOver), ..) => None,
            (Some(ending), ..) => {
                let leave = Offer::new(msg!("offer-main-menu"), Intent::Leave);
                let ended = notice(Tone::Trouble, ending.message(), [Some(leave)])?;
                Some(Notice { detail: model.unfinished_copy(), ..ended })
            }
            (_, Some(rival), _) => {
                let follow = Offer::new(msg!("offer-follow"), Intent::Follow(rival.clone()));
                let text = msg!("notice-rival", address = rival.to_string());
                notice(Tone::Trouble, text, [Some(follow)])
            }
            (.., Link::Lost(trouble)) if model.is_admitted() => self.lost(trouble.message()),
            _ if model.hall.as_ref().is_some_and(|hall| hall.paused) => {
                notice(Tone::Trouble, explain_hold(&Hold::Room, &[]), [])
            }
            _ => {
                let mut notice = self.of_table(model.table.as_ref()?)?;
                if let Some(advice) =
                    model.may_have_moved().filter(|_| !notice.remedies.contains(&new_address()))
                {
                    notice.detail = Some(advice);
                    notice.remedies.push(new_address());
                }
                Some(notice)
            }
        }
    }

    fn lost(&self, why: Message) -> Option<Notice> {
        let model = self.model;
        let game = model.table.as_ref().filter(|table| table.is_playing());
        let clocks = u8::from(game.is_some_and(|it| it.options.clock.is_some()));
        let text = match game {
            None if model.hall.is_some() => msg!("hall-lost"),
            _ if model.pending => msg!("table-lost-sending"),
            _ => msg!("notice-lost", clocks = clocks),
        };
        let take_over = Offer::new(msg!("offer-take-over"), Intent::TakeOver);
        let elsewhere = (model.host != Target::Local).then(new_address);
        let lost =
            notice(Tone::Trouble, text, [model.can_take_over().then_some(take_over), elsewhere]);
        lost.map(|it| Notice { cause: Some(why), detail: model.unfinished_copy(), ..it })
    }

    fn of_hold(&self, table: &Table, hold: &Hold) -> Option<Notice> {
        let mut text = explain_hold(hold, &table.players);
        let remedies = match hold {
            Hold::Superseded => {
                [Some(new_address()), self.offer(msg!("offer-go-on-here"), Action::Start)]
            }
            Hold::Gathering => {
                // After a take-over, those who are awaited may need to be told where.
                if let Some(address) = &self.own_address {
                    text = msg!("notice-at", message = text, address = address);
                }
                [self.offer(msg!("offer-go-on"), Action::Start), None]
            }
            _ => [None, None],
        };
        notice(Tone::Trouble, text, remedies)
    }

    fn of_table(&self, table: &Table) -> Option<Notice> {
        if let Some(hold) = &table.hold {
            return self.of_hold(table, hold);
        }
        if let Some(takeback) = table.takeback() {
            let (name, ply) = (short(&table.person(takeback.by)?.name), takeback.ply);
            if !table.asks_takeback() {
                let text = msg!("notice-takeback-open", name = name, ply = ply);
                return notice(Tone::Trouble, text, []);
            }
            let answers = [
                self.offer(msg!("offer-allow"), Action::AnswerTakeback(true)),
                self.offer(msg!("offer-refuse"), Action::AnswerTakeback(false)),
            ];
            let text = msg!("notice-takeback", name = name, ply = ply);
            return notice(Tone::Question, text, answers);
        }
        if let Some(name) = table.paused_by() {
            let clocks = u8::from(table.options.clock.is_some());
            let text = msg!("notice-paused", name = short(name), clocks = clocks);
            return notice(Tone::Trouble, text, [self.offer(msg!("offer-resume"), Action::Resume)]);
        }
        if let Some(lent) = table.players.iter().find(|it| it.lent && table.is_playing()) {
            let back = self.offer(msg!("offer-take-seat-back"), Action::GiveBack(lent.player));
            return notice(Tone::Question, msg!("notice-lent"), [back]);
        }
        let mut open = table.players.iter().filter(|it| it.occupant == Occupant::Vacant);
        let is_open = !table.is_over() && open.any(|it| !table.rules().is_out(it.player));
        match self.offer(msg!("offer-sit"), Action::Sit).filter(|_| is_open) {
            None => self.away(table),
            sit => notice(Tone::Remark, msg!("notice-seat-open"), [sit]),
        }
    }

    /// Whom the game waits for in vain.
    fn away(&self, table: &Table) -> Option<Notice> {
        if let Some((absent, left)) = table.absentee(self.now) {
            let time = clock::time_left(left);
            let text = msg!("notice-away-trophy", name = mover(absent), time = time);
            return notice(Tone::Remark, text, []);
        }
        let rules = table.rules();
        let is_awaited = |player| rules.to_act() == Some(player) || rules.must_choose(player);
        let mut absent = table.players.iter().filter(|it| table.is_playing() && !it.present);
        let absent = absent.find(|it| is_awaited(it.player))?;
        let text = msg!("notice-away", name = mover(absent));
        let seats = Offer::new(msg!("offer-seats"), Intent::Seats(absent.player));
        let has_offers = !self.game_offers(table, absent).is_empty();
        notice(Tone::Remark, text, [has_offers.then_some(seats)])
    }
}

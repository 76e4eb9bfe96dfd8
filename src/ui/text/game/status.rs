//! The rows above the prompt: what has just happened, and what to type now.

use anstyle::Style;
use yosumi_protocol::{Action, Substitute};

use super::{
    game_text::text_of,
    screen::{Confirm, Page, Screen},
};
use crate::{
    i18n::{Message, msg},
    present::{self, Intent, Offer, QuestionView, TableView, Tone},
    ui::text::{
        draw::{ALERT, BOLD, Block, REVERSE, width},
        words::yes_or_no,
    },
};

const PLAIN: Style = Style::new();

#[derive(PartialEq)]
pub enum News {
    Note(Message),
    Warning(Message),
    Refusal(Message),
}

impl Screen<'_> {
    /// Where both do not fit in `rows`, a refusal goes before the status and the status before a note.
    pub fn footer(&self, rows: usize) -> Block {
        let (style, status, offers) = self.status();
        let low_time = self.view.table.as_ref().and_then(TableView::low_time);
        let mut news = match &self.aids.news {
            None | Some(News::Note(_)) if let Some(warning) = &low_time => {
                self.marked("!! ", &self.lang.text(warning)).painted(ALERT.invert())
            }
            None => Block::default(),
            Some(News::Note(note)) if *note == status => Block::default(),
            Some(News::Note(note)) => self.marked("* ", &self.lang.text(note)),
            Some(News::Warning(why) | News::Refusal(why)) => {
                self.marked("! ", &self.lang.text(why)).painted(ALERT)
            }
        };
        let status = self.marked(" ", &self.with_commands(&status, offers)).painted(style);
        if news.height() + status.height() > rows {
            if matches!(self.aids.news, Some(News::Refusal(_))) {
                return news;
            }
            news.0.truncate(rows.saturating_sub(status.height()));
        }
        news.append(status);
        news
    }

    fn marked(&self, mark: &str, text: &str) -> Block {
        Block::wrapped(text, self.size.0.saturating_sub(2)).hanging(mark)
    }

    fn status(&self) -> (Style, Message, &[Offer]) {
        let (view, aids) = (&self.view, self.aids);
        let table = view.table.as_ref();
        let may_play = table.is_some_and(|it| it.may_move || it.may_choose);
        let (style, text) = match (&view.question, &aids.confirm) {
            (Some(QuestionView::Password { .. }), _) => (BOLD, msg!("text-ask-password")),
            (Some(QuestionView::Tables { .. }), _) => (BOLD, msg!("text-ask-table")),
            (Some(QuestionView::YesOrNo(_)), _) => (BOLD, msg!("text-ask-go-on")),
            (_, Some(Confirm::Act(_, it) | Confirm::Send(_, it) | Confirm::Leave(_, it))) => {
                (REVERSE, yes_or_no(it))
            }
            (_, Some(Confirm::Stop)) => {
                (REVERSE, msg!("text-ask-stop-at-table", title = present::stop_hosting().title))
            }
            _ if aids.page != Page::Board => (BOLD, msg!("text-status-page")),
            _ if let Some(notice) = &view.notice
                && (notice.tone != Tone::Remark || !may_play) =>
            {
                let style = match notice.tone {
                    Tone::Trouble => ALERT,
                    Tone::Question => REVERSE,
                    Tone::Remark => PLAIN,
                };
                let text = notice.detail.iter().cloned().fold(notice.text.clone(), present::lines);
                return (style, text, &notice.remedies);
            }
            _ if let Some(lobby) = table.and_then(|it| it.lobby.as_ref()) => {
                let starts = lobby.start.as_ref().and_then(Offer::action) == Some(&Action::Start);
                match starts {
                    true => (REVERSE, msg!("text-status-start", state = lobby.state.clone())),
                    false => (PLAIN, lobby.state.clone()),
                }
            }
            _ => match self.status_of_game() {
                Some(text) => (if may_play { REVERSE } else { PLAIN }, text),
                None => {
                    let ((style, text), result) =
                        (self.status_between_games(), table.and_then(|it| it.result.as_ref()));
                    return (style, text, result.map_or(&[], |it| &it.offers));
                }
            },
        };
        (style, text, &[])
    }

    fn status_of_game(&self) -> Option<Message> {
        let table = self.model.table.as_ref().filter(|table| table.is_playing())?;
        Some(match self.view.is_sending {
            true => msg!("text-status-sending"),
            false => text_of(table).instruction(self, table),
        })
    }

    fn status_between_games(&self) -> (Style, Message) {
        let result = self.view.table.as_ref().and_then(|it| it.result.as_ref());
        match (&self.view.hall, result) {
            // The last result is still on the screen, where the call would otherwise be.
            (Some(hall), Some(_)) => (BOLD, hall.next()),
            (Some(hall), None) => (PLAIN, hall.progress.clone()),
            (None, Some(result)) => {
                let review = u8::from(result.review_refusal.is_none());
                match result.vote.clone() {
                    Some(vote) => {
                        (PLAIN, msg!("text-status-rematch", vote = vote, review = review))
                    }
                    None => (REVERSE, msg!("text-ask-rematch", review = review)),
                }
            }
            (None, None) => (PLAIN, msg!("text-connecting", status = self.view.status.clone())),
        }
    }

    /// The commands keep to one row, so that none is broken in two.
    fn with_commands(&self, status: &Message, offers: &[Offer]) -> String {
        let commands: Vec<Message> = offers.iter().flat_map(|it| self.commands(it)).collect();
        let status = self.lang.text(status);
        if commands.is_empty() {
            return status;
        }
        let how = self.lang.text(&msg!("text-type", commands = present::list(commands)));
        let last_row = self.marked(" ", &status).0.pop().unwrap_or_default();
        let fits = width(&last_row) + width(&how) + 2 <= self.size.0;
        [status, how].join(if fits { " " } else { "\n" })
    }

    /// What to type for a remedy.
    fn commands(&self, offer: &Offer) -> Vec<Message> {
        let typed = |text: String| Message::verbatim(text);
        vec![match (&offer.intent, offer.action()) {
            (Intent::Seats(player), _) => {
                let seat = self.view.table.iter().flat_map(|it| it.seats.get(player.index()));
                return seat.flat_map(|it| &it.offers).flat_map(|it| self.commands(it)).collect();
            }
            (Intent::Send(_), _) => msg!("text-night-type-lobby"),
            (Intent::PlayComputer(..), _) => msg!("ladder-type-next"),
            (Intent::TakeOver, _) => msg!("text-type-takeover"),
            (Intent::Follow(_), _) => msg!("text-type-follow"),
            (Intent::Ask(_), _) => msg!("text-type-follow-address"),
            (_, Some(Action::Start)) => msg!("text-type-continue"),
            (_, Some(Action::Resume)) => msg!("text-type-resume"),
            (_, Some(Action::Sit)) => msg!("text-type-sit"),
            (_, Some(Action::AnswerTakeback(true))) => msg!("text-type-allow"),
            (_, Some(Action::AnswerTakeback(false))) => msg!("text-type-refuse"),
            (_, Some(Action::GiveBack(_))) => msg!("text-type-return"),
            (_, Some(Action::Substitute(it, Substitute::Newcomer))) => {
                typed(format!("give {}", it.0 + 1))
            }
            (_, Some(Action::Substitute(it, _))) => typed(format!("give {} bot", it.0 + 1)),
            (_, Some(Action::Remove(it))) => typed(format!("remove {}", it.0 + 1)),
            _ => return Vec::new(),
        }]
    }
}

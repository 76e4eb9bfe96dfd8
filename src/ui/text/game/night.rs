//! A games night at a terminal: its commands, and the page on which the game is changed.

use yosumi_protocol::{Action, Arrangement, Refusal};

use super::{
    Next,
    screen::{Confirm, Page, Screen},
    table_loop::TableLoop,
};
use crate::{
    app::club::Club,
    client::{Command, Model, Table},
    i18n::{Message, msg},
    present::{ClubPage, Intent, Offer, Setting, TableView},
    ui::{
        session,
        text::{
            console::normalise,
            draw::{Block, REVERSE, pad, paint, width},
            menu,
            picker::Mistake,
            words::parse_clock,
        },
    },
};

impl TableLoop<'_> {
    /// Takes a normalised line, and the page that it was typed on. `None` if it is about something
    /// else, as every line of a script is.
    pub fn obey_night(
        &mut self,
        line: &str,
        page: Page,
        model: &Model,
    ) -> Option<Result<(), Mistake>> {
        let (table, view) =
            model.table.as_ref().zip(self.view(model).table).filter(|_| self.is_attended())?;
        Some(match line.split_once(' ').unwrap_or((line, "")) {
            ("lobby", "") if table.score.is_none() => Err(Refusal::Unsupported.into()),
            ("lobby", "") => {
                self.session.send(Command::Arrange(Arrangement::ToLobby));
                Ok(())
            }
            ("score", "") if view.score.is_none() => {
                Err(Mistake("no-score", msg!("text-night-no-score")))
            }
            ("score", "") => {
                self.aids.page = Page::Score;
                Ok(())
            }
            ("next", "") => self.next_level(&view),
            ("stand", "") => self.stand(&view),
            ("tiles", "") => self.visit_club(model, &view, |it| it == ClubPage::Tiles),
            ("store", "") => self.visit_club(model, &view, |it| it == ClubPage::Store),
            ("highscore", "") => {
                self.visit_club(model, &view, |it| matches!(it, ClubPage::Highscore(_)))
            }
            ("change", option) => self.change(&view, option),
            ("clock", typed) => self.change_clock(model, (table, &view), typed),
            (number, "") if page == Page::Change && number.parse::<u8>().is_ok() => {
                self.change(&view, number)
            }
            _ => return None,
        })
    }

    fn next_level(&mut self, view: &TableView) -> Result<(), Mistake> {
        let first = view.result.as_ref().and_then(|result| result.offers.first());
        let Some(&Intent::PlayComputer(rules, level)) = first.map(|offer| &offer.intent) else {
            return Err(Mistake("no-next", msg!("ladder-no-next")));
        };
        self.go(Next::PlayComputer(rules, level));
        Ok(())
    }

    fn stand(&mut self, view: &TableView) -> Result<(), Mistake> {
        view.lobby.as_ref().ok_or(Refusal::AlreadyStarted)?;
        let seat = view.seats.iter().rfind(|it| it.is_mine).ok_or(Refusal::NotSeated)?;
        self.act(Action::Remove(seat.player));
        Ok(())
    }

    /// Takes an option by the start of its name, or opens the page and takes one by its number.
    fn change(&mut self, view: &TableView, typed: &str) -> Result<(), Mistake> {
        let mut options = (1_usize..).zip(settings(view)?.iter().flat_map(|it| &it.options));
        if typed.chars().all(|it| it.is_ascii_digit()) {
            self.aids.page = Page::Change;
        }
        if !typed.is_empty() {
            let (_, offer) = options
                .find(|(number, it)| match typed.parse::<usize>() {
                    Ok(typed) => typed == *number,
                    Err(_) => normalise(&self.context.lang.text(&it.label)).starts_with(typed),
                })
                .ok_or_else(|| Mistake("syntax", msg!("text-not-a-choice")))?;
            self.take(offer.clone());
        }
        Ok(())
    }

    fn change_clock(
        &mut self,
        model: &Model,
        (table, view): (&Table, &TableView),
        typed: &str,
    ) -> Result<(), Mistake> {
        settings(view)?;
        let clock = (typed != "none").then(|| parse_clock(typed)).transpose();
        let clock = clock.map_err(|why| Mistake("syntax", why))?;
        let presenter = session::presenter(&self.session, model, self.bot_level);
        let offer = presenter.change(table, Message::verbatim(typed), |form| form.clock = clock);
        offer.into_iter().for_each(|offer| self.take(offer));
        Ok(())
    }

    fn take(&mut self, offer: Offer) {
        match (offer.intent, offer.confirm) {
            (Intent::Send(command), Some(it)) => {
                self.aids.confirm = Some(Confirm::Send(command, it))
            }
            (Intent::Send(command), None) => self.session.send(command),
            _ => {}
        }
    }

    /// The page closes by itself if the next game begins.
    fn visit_club(
        &mut self,
        model: &Model,
        view: &TableView,
        is_it: fn(ClubPage) -> bool,
    ) -> Result<(), Mistake> {
        let page = view.club.iter().find_map(|it| match it.intent {
            Intent::Club(page) if is_it(page) => Some(page),
            _ => None,
        });
        let page = page.ok_or_else(|| Mistake("no-club", msg!("text-night-no-club")))?;
        let (club, latest) = (
            Club::at_or_own(self.context, session::club_of(model).address),
            self.session.watcher(),
        );
        let has_begun = move || latest().is_some_and(|it| it.table.iter().any(Table::is_playing));
        self.console.give_up_reading_when(Some(Box::new(has_begun)));
        let outcome = menu::visit_club(self.context, self.console, &club, page);
        self.console.give_up_reading_when(None);
        outcome.map_err(|why| Mistake("no-club", why))
    }
}

fn settings(view: &TableView) -> Result<&[Setting], Refusal> {
    let lobby = view.lobby.as_ref().ok_or(Refusal::AlreadyStarted)?;
    Some(&lobby.settings[..]).filter(|it| !it.is_empty()).ok_or(Refusal::OwnerOnly)
}

impl Screen<'_> {
    /// Every option has a number, and the chosen ones are in brackets.
    pub fn change_page(&self, settings: &[Setting]) -> Block {
        let labels = Vec::from_iter(settings.iter().map(|it| self.lang.text(&it.label)));
        let indent = labels.iter().map(|it| width(it) + 2).max().unwrap_or(0);
        let (mut page, mut numbers) = (self.text(msg!("text-night-change-how")), 1..);
        page.push("");
        for (label, setting) in labels.iter().zip(settings) {
            let options =
                setting.options.iter().zip(&mut numbers).enumerate().map(|(at, (it, number))| {
                    let text = format!("{number} {}", self.lang.text(&it.label));
                    if at == setting.chosen {
                        paint(REVERSE, format!("[{text}]"))
                    } else {
                        format!(" {text} ")
                    }
                });
            let rows = Block::flowed(options, self.size.0.saturating_sub(indent), 1);
            page.append(rows.hanging(&pad(label, indent)));
        }
        page.push("");
        page
    }
}

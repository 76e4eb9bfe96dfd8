//! Entering a table's result, or correcting it.

use egui::{Align2, Key, Ui, vec2};
use yosumi_protocol::{Fixture, GameKind, Label};

use super::Deed;
use crate::{
    i18n::{Message, msg},
    record::fold,
    tournament::{Command, Event, Pairing, Ruling},
    ui::window::{
        theme::{self, CONTROL_HEIGHT},
        widgets::{Button, Field, Text, choice, dialog, dialog_buttons, row, within},
    },
};

/// The widths of the name, the squares left and the place.
const WIDTHS: [f32; 3] = [146.0, 76.0, 160.0];

#[derive(Clone, PartialEq, Eq)]
struct SeatForm {
    left: String,
    place: Option<u8>,
    no_show: bool,
}

pub struct RulingForm {
    fixture: Fixture,
    seats: Vec<SeatForm>,
    /// The squares left as the form began with them. If they stay, so do the game's scores.
    first_left: Vec<String>,
    corrects: bool,
    /// The seat whose field gets the keyboard. Enter moves on to the next.
    typing: usize,
    reason: String,
    fault: Option<Message>,
}

impl RulingForm {
    pub fn new(fixture: Fixture, table: &Pairing) -> Self {
        let seat = |(seat, id): (usize, &Option<_>)| match &table.result {
            Some(result) => {
                let own = result.seats[seat];
                let left = result.has_squares().then(|| own.place.left.to_string());
                let left = left.unwrap_or_default();
                SeatForm { left, place: Some(own.place.rank), no_show: own.no_show }
            }
            None => {
                let no_show = id.is_some_and(|id| table.absent.contains(&id));
                SeatForm { left: String::new(), place: None, no_show }
            }
        };
        let seats: Vec<SeatForm> = table.seats.iter().enumerate().map(seat).collect();
        let first_left = seats.iter().map(|seat| seat.left.clone()).collect();
        let corrects = table.result.is_some();
        Self { fixture, seats, first_left, corrects, typing: 0, reason: String::new(), fault: None }
    }

    pub fn show(&mut self, ui: &Ui, event: &Event) -> Option<Option<Deed>> {
        let Some(table) = event.pairing(self.fixture) else { return Some(None) };
        let counts_squares = event.setup().kind == GameKind::BLOKUS;
        let title = msg!("organiser-result-of", table = event.table_title(self.fixture));
        dialog(ui, title, |ui| {
            if table.result.is_none() && !table.on_board && !event.is_over() {
                Text::aside(msg!("organiser-result-ends-game")).colour(theme::CAUTION).show(ui);
            } else if table.result.is_some() && !self.corrects {
                Text::aside(msg!("organiser-result-came")).colour(theme::CAUTION).show(ui);
            }
            let (before, typed) = (self.squares_left(), (self.seats.clone(), self.reason.clone()));
            headings(ui, counts_squares);
            let mut entered = false;
            // Tab goes in the order of drawing, so all the fields come before the rows' buttons.
            let mut for_buttons = Vec::new();
            for (seat, &id) in table.seats.iter().enumerate() {
                if row(ui, CONTROL_HEIGHT, |ui| {
                    let (_, area) = ui.allocate_space(vec2(WIDTHS[0], CONTROL_HEIGHT));
                    Text::body(event.seat_name(id)).rows(1).put(ui, area, Align2::LEFT_CENTER);
                    let room = vec2(WIDTHS[1], CONTROL_HEIGHT);
                    let entered = counts_squares
                        && ui.allocate_ui(room, |ui| self.left_field(ui, seat)).inner;
                    for_buttons.push(ui.available_rect_before_wrap());
                    entered
                }) {
                    self.typing = (seat + 1) % self.seats.len();
                    entered = self.typing == 0;
                    ui.ctx().request_repaint();
                }
            }
            if let Some(left) = self.squares_left().filter(|left| before.as_ref() != Some(left)) {
                self.rank_by(&left);
                ui.ctx().request_repaint();
            }
            let reason = Field::new(msg!("organiser-reason"), &mut self.reason, Label::MAX_CHARS);
            entered |= reason.show(ui);
            for (seat, area) in for_buttons.into_iter().enumerate() {
                let buttons =
                    |ui: &mut Ui| self.place_buttons(ui, seat, table.seats[seat].is_some());
                within(ui, area, |ui| ui.push_id(seat, |ui| row(ui, CONTROL_HEIGHT, buttons)));
            }
            self.fault.take_if(|_| (&self.seats, &self.reason) != (&typed.0, &typed.1));
            if let Some(fault) = &self.fault {
                Text::aside(fault.clone()).colour(theme::BAD).show(ui);
            }
            let save = Button::new(msg!("organiser-save-result")).primary();
            match dialog_buttons(ui, Some(save), Button::new(msg!("window-cancel"))) {
                Some(None) => Some(None),
                None if !entered => None,
                _ => {
                    let ruling = self.ruling(event, table);
                    self.fault = ruling.as_ref().err().cloned();
                    ui.ctx().request_repaint();
                    ruling.ok().map(|ruling| Some(Command::Result(ruling).into()))
                }
            }
        })
    }

    /// Returns whether Enter was pressed in it.
    fn left_field(&mut self, ui: &mut Ui, seat: usize) -> bool {
        let left = Field::new(msg!("organiser-left-hint"), &mut self.seats[seat].left, 3).nth(seat);
        match seat == self.typing && !ui.input(|it| it.key_pressed(Key::Enter)) {
            true => left.focused_first().show(ui),
            false => left.show(ui),
        }
    }

    fn place_buttons(&mut self, ui: &mut Ui, seat: usize, is_entrant: bool) {
        let places = (1..=self.seats.len() as u8).map(|place| (Some(place), place.to_string()));
        let form = &mut self.seats[seat];
        ui.allocate_ui(vec2(WIDTHS[2], CONTROL_HEIGHT), |ui| choice(ui, &mut form.place, places));
        let no_show = Button::new(msg!("organiser-no-show")).selected(form.no_show).wide();
        form.no_show ^= is_entrant && no_show.show(ui);
    }

    /// `None` unless every seat has a number.
    fn squares_left(&self) -> Option<Vec<u32>> {
        self.seats.iter().map(|seat| fold(seat.left.trim()).parse().ok()).collect()
    }

    fn rank_by(&mut self, left: &[u32]) {
        for (seat, own) in self.seats.iter_mut().zip(left) {
            seat.place = Some(left.iter().filter(|&other| other < own).count() as u8 + 1);
        }
    }

    fn ruling(&self, event: &Event, table: &Pairing) -> Result<Ruling, Message> {
        let left = match self.seats.iter().map(|seat| &seat.left).eq(&self.first_left) {
            true => Vec::new(),
            false => self.squares_left().ok_or_else(|| msg!("organiser-left-missing"))?,
        };
        let places: Option<Vec<u8>> = self.seats.iter().map(|seat| seat.place).collect();
        let places = places.ok_or_else(|| msg!("organiser-place-missing"))?;
        let reason = Label::clean(&self.reason);
        if reason.is_empty() && table.result.is_some() {
            return Err(msg!("organiser-reason-missing"));
        }
        let absent = self.seats.iter().zip(&table.seats).filter(|(form, _)| form.no_show);
        let no_shows = absent.filter_map(|(_, id)| Some(event.entrant((*id)?).name.clone()));
        let Fixture { round, table } = self.fixture;
        Ok(Ruling {
            round: Some(round),
            table,
            places,
            left,
            no_shows: Some(no_shows.collect()),
            reason,
        })
    }
}

fn headings(ui: &mut Ui, counts_squares: bool) {
    let left = counts_squares.then(|| msg!("standings-left"));
    let headings = [Some(msg!("standings-name")), left, Some(msg!("club-column-rank"))];
    row(ui, 16.0, |ui| {
        for (heading, width) in headings.into_iter().zip(WIDTHS) {
            let Some(heading) = heading else { continue };
            let (_, area) = ui.allocate_space(vec2(width, 16.0));
            Text::aside(heading).put(ui, area, Align2::LEFT_CENTER);
        }
    });
}

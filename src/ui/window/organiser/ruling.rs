//! Entering a table's result, or correcting it.

use egui::{Align2, Key, Ui, vec2};
use yosumi_protocol::{Fixture, GameKind, Label};

use super::Deed;
use crate::{
    i18n::{Message, msg},
    name::fold,
    tournament::{Command, EntrantId, Event, Pairing, Ruling},
    ui::window::{
        theme::{self, CONTROL_HEIGHT},
        widgets::{Button, Field, Text, choice, dialog, dialog_buttons, row, within},
    },
};

/// The widths of the name, the squares left and the place.
const WIDTHS: [f32; 3] = [146.0, 76.0, 160.0];

#[derive(Clone, PartialEq, Eq)]
struct SeatForm {
    entrant: EntrantId,
    left: String,
    bonus: u8,
    place: Option<u8>,
    no_show: bool,
}

impl SeatForm {
    fn left(&self) -> Option<u32> {
        fold(self.left.trim()).parse().ok()
    }
}

pub struct RulingForm {
    fixture: Fixture,
    /// One for each person. The computer takes no place.
    seats: Vec<SeatForm>,
    /// The squares left and bonuses as the form began. If they stay, so do the game's scores.
    first_scores: Vec<(String, u8)>,
    corrects: bool,
    /// The seat whose field gets the keyboard. Enter moves on to the next.
    typing: usize,
    reason: String,
    fault: Option<Message>,
}

impl RulingForm {
    pub fn new(fixture: Fixture, table: &Pairing) -> Self {
        let blank = |entrant| {
            let no_show = table.absent.contains(&entrant);
            SeatForm { entrant, left: String::new(), bonus: 0, place: None, no_show }
        };
        let mut seats: Vec<SeatForm> = table.entrants().map(blank).collect();
        let has_squares = table.result.as_ref().is_some_and(|result| result.has_squares());
        for (form, (_, own)) in seats.iter_mut().zip(table.finishers()) {
            (form.place, form.no_show) = (Some(own.place.rank), own.no_show);
            if has_squares {
                form.left = own.place.left.to_string();
                form.bonus = own.bonus().try_into().unwrap_or(0);
            }
        }
        let first_scores = seats.iter().map(|seat| (seat.left.clone(), seat.bonus)).collect();
        let corrects = table.result.is_some();
        Self {
            fixture,
            seats,
            first_scores,
            corrects,
            typing: 0,
            reason: String::new(),
            fault: None,
        }
    }

    pub fn show(&mut self, ui: &Ui, event: &Event) -> Option<Option<Deed>> {
        let Some(table) = event.pairing(self.fixture) else { return Some(None) };
        if !table.entrants().eq(self.seats.iter().map(|seat| seat.entrant)) {
            return Some(None);
        }
        let counts_squares = event.setup().kind.family() == GameKind::BLOKUS;
        let title = msg!("organiser-result-of", table = event.table_title(self.fixture));
        dialog(ui, title, |ui| {
            if event.plays_at_host(self.fixture) {
                Text::aside(msg!("organiser-result-ends-game")).colour(theme::CAUTION).show(ui);
            } else if table.result.is_some() && !self.corrects {
                Text::aside(msg!("organiser-result-came")).colour(theme::CAUTION).show(ui);
            }
            let (before, typed) = (self.scores(), (self.seats.clone(), self.reason.clone()));
            headings(ui, counts_squares);
            let mut entered = false;
            // Tab goes in the order of drawing, so all the fields come before the rows' buttons.
            let mut for_buttons = Vec::new();
            for (seat, id) in table.entrants().enumerate() {
                if row(ui, CONTROL_HEIGHT, |ui| {
                    let (_, area) = ui.allocate_space(vec2(WIDTHS[0], CONTROL_HEIGHT));
                    Text::body(event.seat_name(Some(id))).rows(1).put(
                        ui,
                        area,
                        Align2::LEFT_CENTER,
                    );
                    let space = vec2(WIDTHS[1], CONTROL_HEIGHT);
                    let entered = counts_squares
                        && ui.allocate_ui(space, |ui| self.left_field(ui, seat)).inner;
                    for_buttons.push(ui.available_rect_before_wrap());
                    entered
                }) {
                    self.typing = (seat + 1) % self.seats.len();
                    entered = self.typing == 0;
                    ui.ctx().request_repaint();
                }
            }
            self.bonus_rows(ui, event, table);
            if let Some(scores) = self.scores().filter(|it| before.as_ref() != Some(it)) {
                self.rank_by(&scores);
                ui.ctx().request_repaint();
            }
            let reason = Field::new(msg!("organiser-reason"), &mut self.reason, Label::MAX_CHARS);
            entered |= reason.show(ui);
            for (seat, area) in for_buttons.into_iter().enumerate() {
                let buttons = |ui: &mut Ui| self.place_buttons(ui, seat);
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

    fn place_buttons(&mut self, ui: &mut Ui, seat: usize) {
        let places = (1..=self.seats.len() as u8).map(|place| (Some(place), place.to_string()));
        let form = &mut self.seats[seat];
        ui.allocate_ui(vec2(WIDTHS[2], CONTROL_HEIGHT), |ui| choice(ui, &mut form.place, places));
        let no_show = Button::new(msg!("organiser-no-show")).selected(form.no_show).wide();
        form.no_show ^= no_show.show(ui);
    }

    /// A row for each player whose squares left leave their bonus open.
    fn bonus_rows(&mut self, ui: &mut Ui, event: &Event, table: &Pairing) {
        for form in self.seats.iter_mut().filter(|_| event.setup().has_bonuses()) {
            let bonuses =
                event.setup().bonuses(table.seats.len(), form.left() == Some(0) && !form.no_show);
            if !bonuses.contains(&form.bonus) {
                form.bonus = bonuses[0];
            }
            if bonuses.len() > 1 && !form.no_show {
                let name = &event.entrant(form.entrant).name;
                Text::aside(msg!("organiser-bonus", name = name)).show(ui);
                let options = bonuses.into_iter().map(|bonus| (bonus, format!("+{bonus}")));
                ui.push_id(form.entrant.0, |ui| choice(ui, &mut form.bonus, options));
            }
        }
    }

    /// `None` unless everyone who played has a number.
    fn scores(&self) -> Option<Vec<i64>> {
        let score = |seat: &SeatForm| match seat.no_show {
            true => Some(i64::MIN),
            false => Some(i64::from(seat.bonus) - i64::from(seat.left()?)),
        };
        self.seats.iter().map(score).collect()
    }

    fn rank_by(&mut self, scores: &[i64]) {
        for (seat, own) in self.seats.iter_mut().zip(scores) {
            seat.place = Some(scores.iter().filter(|&other| other > own).count() as u8 + 1);
        }
    }

    fn ruling(&self, event: &Event, table: &Pairing) -> Result<Ruling, Message> {
        let (mut left, mut bonuses) = (Vec::new(), Vec::new());
        if !self.seats.iter().map(|it| (it.left.clone(), it.bonus)).eq(self.first_scores.clone()) {
            self.scores().ok_or_else(|| msg!("organiser-left-missing"))?;
            left.extend(self.seats.iter().map(|seat| seat.left().unwrap_or(0)));
            bonuses.extend(
                self.seats.iter().map(|it| it.bonus).filter(|_| event.setup().has_bonuses()),
            );
        }
        let last = self.seats.len() as u8;
        let is_walkover = self.seats.iter().filter(|seat| !seat.no_show).count() == 1;
        let place = |seat: &SeatForm| seat.place.or((seat.no_show || is_walkover).then_some(last));
        let places: Option<Vec<u8>> = self.seats.iter().map(place).collect();
        let places = places.ok_or_else(|| msg!("organiser-place-missing"))?;
        let reason = Label::clean(&self.reason);
        if reason.is_empty() && table.result.is_some() {
            return Err(msg!("organiser-reason-missing"));
        }
        let absent = self.seats.iter().filter(|seat| seat.no_show);
        let no_shows = absent.map(|seat| event.entrant(seat.entrant).name.clone());
        let Fixture { round, table } = self.fixture;
        Ok(Ruling {
            round: Some(round),
            table,
            places,
            left,
            bonuses,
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

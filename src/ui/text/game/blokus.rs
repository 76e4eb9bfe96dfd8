//! Blokus at a table.

use yosumi_protocol::{Action, Colour, Payload, Phase, Player, Refusal, Seat};

use super::{
    game_text::{GameText, Listed, Meant},
    screen::{Aids, Screen},
    script::takeback_line,
    status::News,
};
use crate::{
    client::Table,
    game::blokus::{Blokus, Code, Event, MoveLine, SeatScore},
    i18n::{Message, msg},
    ui::text::{
        draw::{self, BOLD, Block, Board, DIM, paint},
        picker::{Mistake, Picked},
        records, words,
    },
};

/// The board has three columns to a square if that leaves this many for the rest.
const ROOMY_SPARE: usize = 37;

/// The seat that this client moves for next. For a spectator, the seat on turn.
fn acting_seat(game: &Blokus, table: &Table) -> Seat {
    let (position, count) = (game.position(), game.rules().variant.seat_count());
    let turn = position.turn().unwrap_or_default();
    if table.on_turn().is_some_and(|person| person.mine) {
        return turn;
    }
    let wait = |seat: &Seat| (position.is_finished(*seat), (seat.0 + count - turn.0) % count);
    table.my_seats().into_iter().min_by_key(wait).unwrap_or(turn)
}

fn colour_on_turn(game: &Blokus, table: &Table) -> Colour {
    table.seat_colours()[game.position().turn().unwrap_or_default().index()]
}

fn advice(game: &Blokus, screen: &Screen<'_>, table: &Table) -> Option<Message> {
    let advice = screen.aids.picker.advice(game.position(), acting_seat(game, table));
    // A refusal may have said the same already.
    advice.filter(|advice| screen.aids.news != Some(News::Refusal(advice.clone())))
}

impl GameText for Blokus {
    fn seat_owners(&self) -> Vec<Option<Player>> {
        let variant = self.rules().variant;
        variant.seats().map(|seat| variant.player_of(seat)).collect()
    }

    fn seat_on_turn(&self) -> Option<Seat> {
        self.position().turn()
    }

    fn moves(&self) -> Vec<Listed> {
        let listed =
            |it: &MoveLine| Listed { seat: it.seat, ply: it.ply, played: it.played.to_string() };
        self.lines().iter().map(listed).collect()
    }

    fn log(&self) -> Vec<String> {
        let line = |event: &Event| match *event {
            Event::Moved(line) | Event::Passed(line) => Some(line.to_string()),
            Event::Takeback(ply) => Some(takeback_line(ply)),
            Event::Out(_) => None,
        };
        self.events().iter().filter_map(line).collect()
    }

    fn takebacks(&self) -> usize {
        self.events().iter().filter(|event| matches!(event, Event::Takeback(_))).count()
    }

    fn can_share_screen(&self) -> bool {
        true
    }

    fn can_review(&self) -> bool {
        true
    }

    fn read(
        &self,
        line: &str,
        table: &Table,
        aids: &mut Aids,
        _: bool,
    ) -> Option<Result<Meant, Mistake>> {
        if matches!(line, "pass" | "パス") {
            return Some(Err(Mistake("no-pass", msg!("text-no-pass"))));
        }
        Some(match aids.picker.read(line, self.position(), acting_seat(self, table))? {
            Picked::Place(code) => Ok(Meant::Act(Action::Play(code.to_payload()))),
            _ if !table.is_playing() => {
                aids.picker.clear();
                let in_lobby = table.phase == Phase::Lobby;
                Err(if in_lobby { Refusal::NotStarted } else { Refusal::GameOver }.into())
            }
            Picked::Redraw => Ok(Meant::Redraw),
            Picked::Refused(mistake) => Err(mistake),
        })
    }

    fn hint(&self, _: &Table, aids: &mut Aids) -> Option<Message> {
        let (best, best_few) = records::hint(self.position())?;
        aids.picker.show(best);
        Some(best_few)
    }

    fn refresh(&self, table: &Table, aids: &mut Aids) {
        aids.picker.keep_legal(self.position(), acting_seat(self, table));
    }

    fn show_refused(&self, action: &Payload, aids: &mut Aids) {
        let code = Code::from_payload(action).filter(|&code| Some(code) != aids.picker.preview());
        code.into_iter().for_each(|code| aids.picker.show(code));
    }

    fn summary(&self, table: &Table) -> Message {
        let rules = self.rules();
        msg!(
            "text-table-rules",
            variant = words::variant(rules.variant),
            corners = words::corners(rules.corners),
            scoring = words::scoring(rules.scoring),
            clock = words::clock(table.options.clock),
        )
    }

    fn help(&self, shared: Message) -> Message {
        msg!("text-help", shared = shared)
    }

    fn how_to_play(&self) -> Message {
        msg!("text-rules")
    }

    fn board(&self, screen: &Screen<'_>, table: &Table) -> Block {
        let (seat, colours, aids) = (acting_seat(self, table), table.seat_colours(), screen.aids);
        Board {
            corners: Some(aids.hand.flatten().unwrap_or(seat)).filter(|_| table.is_playing()),
            preview: aids.picker.preview().map(|code| (seat, code)),
            numbered: aids.numbered,
            roomy: screen.size.0
                >= ROOMY_SPARE + 3 * usize::from(self.rules().variant.board_side()),
            ..Board::new(self.position(), &colours, self.lines())
        }
        .draw()
    }

    fn panel(&self, screen: &Screen<'_>, table: &Table, (columns, rows): (usize, usize)) -> Block {
        let (lang, aids, colours) = (screen.lang, screen.aids, table.seat_colours());
        let mut panel = screen.roster(table, columns);
        panel.push("");
        let below = rows.saturating_sub(panel.height());
        let colour = colours[acting_seat(self, table).index()];
        if let Some(fits) = aids.picker.panel(lang, colour, (columns, below)) {
            if fits.height() > below {
                return aids.picker.panel(lang, colour, (columns, rows)).unwrap_or(fits);
            }
            panel.append(fits);
            return panel;
        }
        let seat = aids.hand.flatten().unwrap_or_else(|| acting_seat(self, table));
        let (position, colour) = (self.position(), colours[seat.index()]);
        panel.push(paint(BOLD, lang.text(&msg!("text-hand", colour = colour))));
        let room = (columns, below.saturating_sub(1));
        panel.append(draw::hand(
            position.hand(seat),
            position.placeable_pieces(seat),
            colour,
            room,
        ));
        let legend = Block::wrapped(&lang.text(&msg!("text-legend")), columns);
        if panel.height() + legend.height() < rows {
            panel.push("");
            panel.append(legend.painted(DIM));
        }
        panel
    }

    fn columns(&self) -> [Message; 2] {
        [msg!("text-column-left"), msg!("text-column-last")]
    }

    fn figures(&self, screen: &Screen<'_>, seat: Seat) -> (u8, String) {
        let last = self.lines().iter().rfind(|line| line.seat == seat);
        let state = match self.position().is_finished(seat) {
            true => screen.lang.text(&msg!("text-state-done")),
            false => last.map(|line| line.played.to_string()).unwrap_or_default(),
        };
        (self.position().hand(seat).squares(), state)
    }

    fn score_parts(&self, seat: Seat) -> Vec<Message> {
        let SeatScore { squares_left, all_placed_bonus, monomino_last_bonus } =
            self.position().score(seat);
        let parts = [
            Some(msg!("text-score-left", count = squares_left)),
            (all_placed_bonus > 0).then(|| msg!("text-score-all", points = all_placed_bonus)),
            (monomino_last_bonus > 0)
                .then(|| msg!("text-score-monomino", points = monomino_last_bonus)),
        ];
        parts.into_iter().flatten().collect()
    }

    fn instruction(&self, screen: &Screen<'_>, table: &Table, name: &str) -> Message {
        let colour = colour_on_turn(self, table);
        advice(self, screen, table).unwrap_or(msg!(
            "text-status-your-turn",
            name = name,
            colour = colour
        ))
    }

    fn waiting(&self, screen: &Screen<'_>, table: &Table, name: &str) -> Message {
        let colour = colour_on_turn(self, table);
        match advice(self, screen, table) {
            Some(_) => msg!("text-status-planning", name = name),
            None if table.is_spectator() => {
                msg!("text-status-watching", name = name, colour = colour)
            }
            None => msg!("text-status-waiting", name = name, colour = colour),
        }
    }

    fn rematch_question(&self, _: &Table) -> Message {
        msg!("text-ask-rematch")
    }
}

//! Blokus at a table.

use yosumi_protocol::{Action, Payload, Phase, Refusal, Seat};

use super::{
    game_text::{GameText, Listed, Meant},
    screen::{Aids, Screen},
    script::takeback_line,
    status::News,
};
use crate::{
    client::Table,
    game::blokus::{Blokus, Code, Event, MoveLine, Tiling, Variant},
    i18n::{Message, msg},
    present,
    ui::text::{
        draw::{self, BOLD, Block, Board, DIM, paint},
        picker::{Mistake, Picked},
        records,
    },
};

/// Whose pieces are shown: the seat that this client moves for next, or else its first.
fn acting_seat(game: &Blokus, table: &Table) -> Seat {
    let own = present::next_seat(table).or(table.my_seats().first().copied());
    own.or(game.position().turn()).unwrap_or_default()
}

impl GameText for Blokus {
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

    fn help(&self, shared: Message) -> Message {
        // Both are as wide, so that the help's columns stay in line.
        let code =
            if self.rules().variant.tiling() == Tiling::Squares { "0807t6 " } else { "1804t08" };
        msg!("text-help", shared = shared, code = code)
    }

    fn how_to_play(&self) -> Message {
        let usual = msg!("text-rules");
        match self.rules().variant {
            Variant::Junior => msg!("text-rules-junior", usual = usual),
            Variant::Teams => msg!("text-rules-teams", usual = usual),
            variant if variant.tiling() == Tiling::Triangles => msg!("text-rules-trigon"),
            _ => usual,
        }
    }

    fn board(&self, screen: &Screen<'_>, table: &Table) -> Block {
        let (seat, colours, aids) = (acting_seat(self, table), table.seat_colours(), screen.aids);
        Board {
            corners: Some(aids.hand.flatten().unwrap_or(seat)).filter(|_| table.is_playing()),
            preview: aids.picker.preview().map(|code| (seat, code)),
            numbered: aids.numbered,
            roomy: Board::has_room(self.rules().variant, screen.size),
            ..Board::new(self.position(), &colours, self.lines())
        }
        .draw()
    }

    fn panel(&self, screen: &Screen<'_>, table: &Table, (columns, rows): (usize, usize)) -> Block {
        let (lang, aids, colours) = (screen.lang, screen.aids, table.seat_colours());
        let mut panel = screen.roster(table, columns);
        panel.0.extend(records::team_sums(self.position(), &colours, lang));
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
        let (hand, placeable) = (position.hand(seat), position.placeable_pieces(seat));
        panel.append(draw::hand(hand, placeable, colour, (columns, below.saturating_sub(1))));
        let variant = self.rules().variant;
        let is_roomy = aids.numbered || Board::has_room(variant, screen.size);
        let legend = match variant.tiling() {
            Tiling::Triangles if !is_roomy => msg!("text-legend-triangles"),
            _ => msg!("text-legend"),
        };
        let legend = Block::wrapped(&lang.text(&legend), columns);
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
        let last = self.lines().iter().rfind(|line| line.seat == seat && !line.played.is_set_up());
        let state = match self.position().is_finished(seat) {
            true => screen.lang.text(&msg!("text-state-done")),
            false => last.map(|line| line.played.to_string()).unwrap_or_default(),
        };
        (self.position().hand(seat).squares(), state)
    }

    fn instruction(&self, screen: &Screen<'_>, table: &Table) -> Message {
        let (aids, status) = (screen.aids, screen.view.status.clone());
        let advice = aids.picker.advice(self.position(), acting_seat(self, table));
        // A refusal may have said the same already.
        match advice.filter(|advice| aids.news != Some(News::Refusal(advice.clone()))) {
            Some(advice) if table.is_my_turn() => advice,
            Some(_) => msg!("text-status-planning", status = status),
            None if table.is_my_turn()
                && screen.view.table.iter().any(|it| it.undo().is_some()) =>
            {
                msg!("ladder-status-your-turn", status = status)
            }
            None if table.is_my_turn() => msg!("text-status-your-turn", status = status),
            None if table.is_spectator() => msg!("text-status-watching", status = status),
            None => msg!("text-status-waiting", status = status),
        }
    }
}

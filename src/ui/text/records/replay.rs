//! Stepping through a HexaFlip record, with the editor's words.

use std::time::Duration;

use super::{
    command::{Command, Page},
    hexaflip::board_and_standing,
};
use crate::{
    app,
    documents::Replay,
    game::blokus::Rules,
    i18n::{Lang, Message, msg},
    present::edit::Edit,
    ui::text::{
        console::{Console, Input, PROMPT},
        draw::{ALERT, Block, DIM, clip},
    },
};

/// Of the board, and the gap after it.
const BOARD_COLUMNS: usize = 47;

pub struct ReplayLoop<'a> {
    pub console: &'a mut Console,
    pub lang: Lang,
    pub replay: Replay,
    pub numbered: bool,
    pub notices: Vec<Message>,
}

impl ReplayLoop<'_> {
    pub fn run(mut self) {
        loop {
            self.draw();
            let Some(line) = self.console.read_line(PROMPT) else { break };
            match Command::parse(&line, Rules::default()) {
                Some(Command::Edit(Edit::Go(step))) => self.replay.go(step),
                Some(Command::Autoplay(pace)) => self.autoplay(pace),
                Some(Command::Numbers) => self.numbered = !self.numbered,
                Some(Command::Show(Page::Board)) => {}
                Some(Command::Show(Page::Help)) => self.notices.push(msg!("replay-help")),
                Some(Command::Save(path)) => {
                    let saved = self.replay.save_picture(&path.unwrap_or_default(), self.numbered);
                    self.notices.extend(saved.unwrap_or_else(|why| vec![why]));
                }
                Some(Command::Quit) => break,
                _ => self.notices.push(msg!("replay-unknown-command")),
            }
        }
        self.console.print(&Block::default());
    }

    fn draw(&mut self) {
        let columns = self.console.size().0.saturating_sub(1);
        let wrapped = |message: &Message| Block::wrapped(&self.lang.text(message), columns);
        let (Replay { record, .. }, room) = (&self.replay, columns.saturating_sub(BOARD_COLUMNS));
        let [board, standing] =
            board_and_standing(record, self.replay.ply(), self.numbered, self.lang, room);
        let mut screen = board.beside(&standing.0.iter().map(|row| clip(row, room)).collect(), 2);
        self.notices.drain(..).for_each(|notice| screen.append(wrapped(&notice).painted(ALERT)));
        screen.append(wrapped(&msg!("replay-hint")).painted(DIM));
        self.console.pin(&screen);
    }

    /// At a terminal, Enter stops it.
    fn autoplay(&mut self, pace: Duration) {
        self.replay.play(pace, app::now());
        while let Some(wait) = self.replay.tick(app::now()) {
            self.notices.extend(self.console.is_interactive().then(|| msg!("editor-autoplaying")));
            self.draw();
            if self.console.is_interactive() {
                self.console.request(PROMPT);
            }
            if self.console.wait(Some(wait)) != Input::Wake {
                self.replay.pause();
            }
        }
    }
}

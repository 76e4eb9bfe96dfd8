//! How to play, with the pieces placed as in a game at the terminal.

use super::{Menu, means_back};
use crate::{
    i18n::{Message, level_name, msg},
    learn::Lesson,
    present::{self, ladder},
    ui::text::{
        console::{PROMPT, normalise},
        draw::{self, BOLD, Block, Board, DIM},
        game::{Next, Outcome},
        picker::{Picked, Picker},
        words::parse_yes_or_no,
    },
};

const MOST_PANEL: usize = 60;

impl Menu<'_> {
    pub fn lesson(&mut self) -> Outcome {
        let (mut lesson, mut picker) = (Lesson::default(), Picker::default());
        loop {
            self.news = lesson.praise();
            self.show(self.lesson_page(&lesson, &picker), &instruction(&lesson, &picker));
            let Some(line) = self.console.read_line(PROMPT) else { return Outcome::default() };
            let line = normalise(&line);
            let closes_list = line == "x" && picker.preview().is_some();
            if means_back(&line) && !closes_list {
                return Outcome::default();
            }
            match (lesson.first_game(), parse_yes_or_no(&line)) {
                (Some((rules, level)), Some(true)) => {
                    return Next::PlayComputer(rules, level).into();
                }
                (Some(_), Some(false)) => return Outcome::default(),
                _ if lesson.praise().is_some() => lesson.advance(),
                _ => self.notice = attempt(&mut lesson, &mut picker, &line).err(),
            }
        }
    }

    fn lesson_page(&self, lesson: &Lesson, picker: &Picker) -> Block {
        let (position, step) = (lesson.position(), lesson.step());
        let is_open = lesson.praise().is_none();
        let board = Board {
            corners: is_open.then_some(Lesson::SEAT),
            stars: lesson.stars(),
            preview: picker.preview().map(|code| (Lesson::SEAT, code)),
            ..Board::new(position, &Lesson::COLOURS, lesson.lines())
        }
        .draw();
        let columns = self.console.size().0.saturating_sub(board.width() + 3).min(MOST_PANEL);
        let wrapped = |message: &Message| Block::wrapped(&self.text(message), columns);
        let mut panel = wrapped(&step.title).painted(BOLD);
        panel.append(wrapped(&step.text));
        lesson.score().iter().for_each(|score| panel.append(wrapped(score)));
        panel.push("");
        if is_open {
            let (pieces, colour) = (lesson.pieces(), Lesson::COLOURS[0]);
            panel.append(draw::hand(
                pieces,
                position.placeable_pieces(Lesson::SEAT),
                colour,
                (columns, usize::MAX),
            ));
            panel.push("");
            panel.append(wrapped(&msg!("lesson-text-legend")).painted(DIM));
        }
        let (number, count) = lesson.progress();
        let mut page = self.title(&msg!("lesson-progress", number = number, count = count));
        page.append(board.beside(&panel, 2));
        page.push("");
        page
    }
}

fn instruction(lesson: &Lesson, picker: &Picker) -> Message {
    if let Some((_, level)) = lesson.first_game() {
        let question = msg!("lesson-text-play", offer = ladder::play(level));
        return present::lines(msg!("lesson-ready", name = level_name(level)), question);
    }
    match (picker.advice(lesson.position(), Lesson::SEAT), example(lesson)) {
        (Some(advice), _) if is_legal(lesson, picker) => advice,
        (_, Some(example)) => msg!("lesson-text-pick", example = example),
        (_, None) => msg!("lesson-text-next"),
    }
}

fn is_legal(lesson: &Lesson, picker: &Picker) -> bool {
    picker.preview().is_some_and(|code| lesson.position().check(code).is_ok())
}

/// A line that would list an answer.
fn example(lesson: &Lesson) -> Option<String> {
    let (answer, corners) =
        (*lesson.answers().first()?, lesson.position().open_corners(Lesson::SEAT));
    let corner = || answer.squares().find(|&square| corners.contains(square));
    let square = lesson.stars().squares().last().or_else(corner)?;
    Some(format!("{} {} {}", answer.piece(), square.x() + 1, square.y() + 1))
}

/// An error is what to try in its place.
fn attempt(lesson: &mut Lesson, picker: &mut Picker, line: &str) -> Result<(), Message> {
    if matches!(line, "hint" | "ヒント") {
        lesson.answers().first().into_iter().for_each(|answer| picker.show(answer.code()));
        return Ok(());
    }
    match picker.read(line, lesson.position(), Lesson::SEAT) {
        Some(Picked::Place(code)) => {
            if picker.preview() != Some(code) {
                picker.show(code);
            }
            lesson.place(code)?;
            picker.clear();
        }
        Some(Picked::Redraw) if picker.preview().is_some() => {
            picker.keep(|code| lesson.pieces().contains(code.piece));
            picker.preview().ok_or_else(|| msg!("lesson-try-another"))?;
        }
        Some(Picked::Refused(_)) => {
            picker.clear();
            return Err(msg!("lesson-text-no-fit"));
        }
        Some(Picked::Redraw) | None => {}
    }
    Ok(())
}

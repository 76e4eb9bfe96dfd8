//! The loop of a practice: a line in, a move judged, the screen drawn.

use std::sync::atomic::AtomicBool;

use super::screen::Screen;
use crate::{
    app::{
        Context,
        practice::{learn, search},
    },
    i18n::msg,
    present::practice::{Action, Practice, PracticeView},
    ui::text::{
        console::{Console, PROMPT, normalise},
        draw::Block,
        picker::{Mistake, Picked, Picker},
    },
};

/// What is typed for an action. Single letters name pieces.
pub fn word_for(action: Action) -> &'static str {
    match action {
        Action::Hint => "hint",
        Action::Answer => "answer",
        Action::Again => "again",
        Action::Next => "next",
        Action::Earlier => "-",
        Action::Later => "+",
        Action::Close => "quit",
    }
}

/// Takes a normalised line.
pub fn means_leave(line: &str) -> bool {
    ["0", "back", "quit", "exit"].contains(&line)
}

enum Step {
    Redraw,
    Help,
    Leave,
}

pub fn run(context: &Context, console: &mut Console, mut practice: Practice) {
    let (lang, mut picker, mut notice) = (context.lang, Picker::default(), None);
    let mut step = Step::Redraw;
    loop {
        // A search takes a moment at most, so the keyboard can wait for it.
        let finding = practice.question().and_then(|it| search(&it, &AtomicBool::new(false)));
        if let Some(Err(why)) = finding.map(|it| learn(&mut practice, it, &context.data)) {
            console.warn(&lang.text(&why));
        }
        let (view, size) = (practice.view(), console.size());
        let screen = Screen { view: &view, picker: &picker, notice: notice.take(), lang, size };
        console.pin(&if let Step::Help = step { screen.help() } else { screen.draw() });
        let Some(line) = console.read_line(PROMPT).map(|line| normalise(&line)) else { break };
        let taken = match step {
            Step::Help if line.is_empty() => Ok(Step::Redraw),
            _ => take(&line, &view, &mut practice, &mut picker),
        };
        step = taken.unwrap_or_else(|Mistake(code, why)| {
            match console.is_interactive() {
                true => notice = Some(why),
                false => {
                    console.print(&Block(vec![format!("refused: {code} {}", lang.text(&why))]))
                }
            }
            Step::Redraw
        });
        if let Step::Leave = step {
            break;
        }
    }
    console.pin(&Block::default());
}

fn take(
    line: &str,
    view: &PracticeView,
    practice: &mut Practice,
    picker: &mut Picker,
) -> Result<Step, Mistake> {
    if ["help", "?"].contains(&line) {
        return Ok(Step::Help);
    } else if means_leave(line) {
        return Ok(Step::Leave);
    }
    match view.can_place.then(|| picker.read(line, &view.position, view.seat)).flatten() {
        Some(Picked::Redraw) => return Ok(Step::Redraw),
        Some(Picked::Refused(mistake)) => return Err(mistake),
        Some(Picked::Place(code)) => {
            practice.place(view.position.check(code).inspect_err(|_| picker.show(code))?);
            picker.clear();
            return Ok(Step::Redraw);
        }
        None => {}
    }
    let mut offers = view.offers.iter();
    let offer = offers.find(|it| word_for(it.action) == line || (it.is_main && line.is_empty()));
    match offer.map(|offer| offer.action) {
        Some(Action::Close) => return Ok(Step::Leave),
        Some(action) => {
            picker.clear();
            practice.act(action);
        }
        None if line.is_empty() => {}
        None => return Err(Mistake("syntax", msg!("practice-text-unknown"))),
    }
    Ok(Step::Redraw)
}

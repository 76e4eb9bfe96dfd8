//! Asking the computer player about a position or a whole game.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::dialogue::Dialogue;
use crate::{
    bot::{Budget, Reviewer},
    game::blokus::{Code, Position},
    i18n::{Message, msg},
    record::Record,
    review::Review,
    ui::{
        session,
        text::{
            console::{Input, PROMPT},
            draw::Block,
        },
    },
};

/// The best move, and a sentence that lists the best few.
pub fn hint(position: &Position) -> Option<(Code, Message)> {
    let mover = position.mover()?;
    let best = session::hints(position, &AtomicBool::new(false));
    let listed = best
        .iter()
        .map(|it| format!("{} {:.0}%", it.placement, it.forecast.prospects[mover.index()] * 100.0));
    let moves = listed.collect::<Vec<_>>().join(", ");
    Some((best.first()?.placement.code(), msg!("editor-best-moves", moves = moves)))
}

/// Reviews the main line. At a terminal it shows its progress, and Enter stops it early.
pub fn review(dialogue: &mut Dialogue<'_>, record: &Record, simulations: u32) -> Review {
    let Dialogue { console, lang } = dialogue;
    let (cancel, finished) = (AtomicBool::new(false), AtomicBool::new(false));
    let (percent, wake) = (AtomicUsize::new(0), console.waker());
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let budget = Budget::simulations(simulations).on_all_cores();
            let review = Reviewer { budget, cancel: &cancel }.review(record, |done, all| {
                percent.store(100 * done / all.max(1), Relaxed);
                wake();
            });
            finished.store(true, Relaxed);
            wake();
            review
        });
        while !finished.load(Relaxed) && !cancel.load(Relaxed) {
            if console.is_interactive() {
                let progress = msg!("editor-analysing", percent = percent.load(Relaxed));
                console.pin(&Block(vec![lang.text(&progress)]));
                console.request(PROMPT);
            }
            cancel.store(console.wait(None) != Input::Wake, Relaxed);
        }
        worker.join().unwrap_or_default()
    })
}

//! Choosing a problem, or whose mistakes to retry.

use super::practice_loop::{self, means_leave};
use crate::{
    app::Context,
    i18n::{Lang, Message, msg},
    present::practice::{Mistakes, Practice, ProblemEntry, ProblemList},
    problems::Solved,
    record::{NodeId, Record},
    review::Review,
    store::load_progress,
    ui::text::{
        console::{Console, PROMPT, normalise},
        draw::{ALERT, BOLD, Block, DIM, paint, swatch},
    },
};

/// A problem's number and its mark.
const ENTRY_COLUMNS: usize = 5;

/// Shows the list until the person leaves it. With a number, shows only the problems from that one.
pub fn problems(
    context: &Context,
    console: &mut Console,
    number: Option<usize>,
) -> Result<(), Message> {
    let lang = context.lang;
    loop {
        let progress = load_progress(&context.data).map_err(|why| console.warn(&lang.text(&why)));
        let progress = progress.unwrap_or_default();
        if let Some(number) = number {
            practice_loop::run(context, console, Practice::of_problems(progress, number)?);
            return Ok(());
        }
        let list = ProblemList::of(&progress);
        let (page, next) = (list_page(&list, lang, console.size().0), list.next.unwrap_or(1));
        let advice = msg!("problems-text-advice", number = next);
        let chosen = choose(console, lang, &page, &advice, |line| {
            let number = if line.is_empty() { next } else { line.parse().unwrap_or(0) };
            Practice::of_problems(progress.clone(), number)
        });
        let Some(practice) = chosen else { return Ok(()) };
        practice_loop::run(context, console, practice);
    }
}

/// Asks whose, unless that is plain. An error says why there is nothing to retry.
pub fn retry(
    context: &Context,
    console: &mut Console,
    (record, review): (&Record, &Review),
    cursor: NodeId,
) -> Result<(), Message> {
    let (all, lang) = (Mistakes::to_retry(record, review, cursor)?, context.lang);
    let mut page = Block(vec![paint(BOLD, lang.text(&msg!("retry-whose")))]);
    for (number, it) in (1..).zip(&all) {
        let (name, count) = (lang.text(&it.name), lang.text(&it.count()));
        page.push(format!("{number:>3} {} {name}  {}", swatch(it.colour), paint(DIM, count)));
    }
    let chosen = match &all[..] {
        [only] => Some(only),
        _ => choose(console, lang, &page, &msg!("retry-text-advice"), |line| {
            let index = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.and_then(|index| all.get(index)).ok_or_else(|| msg!("text-not-a-choice"))
        }),
    };
    if let Some(mistakes) = chosen {
        practice_loop::run(context, console, Practice::of_mistakes(mistakes.clone()));
    }
    Ok(())
}

/// Asks until `read` takes a line. `None` if the person leaves.
fn choose<T>(
    console: &mut Console,
    lang: Lang,
    page: &Block,
    advice: &Message,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Option<T> {
    let columns = console.size().0.saturating_sub(1);
    let mut last = Block::wrapped(&lang.text(advice), columns);
    loop {
        console.pin(&Block([&page.0[..], &last.0].concat()));
        let line = console.read_line(PROMPT).map(|line| normalise(&line));
        let Some(line) = line.filter(|line| !means_leave(line)) else {
            console.pin(&Block::default());
            return None;
        };
        match read(&line) {
            Ok(chosen) => return Some(chosen),
            Err(why) => last = Block::wrapped(&lang.text(&why), columns).painted(ALERT),
        }
    }
}

fn list_page(list: &ProblemList, lang: Lang, columns: usize) -> Block {
    let heading =
        |name, summary| format!("{}  {}", paint(BOLD, lang.text(name)), lang.text(summary));
    let entry = |&ProblemEntry { number, solved }: &ProblemEntry| match solved {
        None => format!("{number:>4} "),
        Some(Solved::WithHelp) => paint(DIM, format!("{number:>4}+")),
        Some(Solved::Unaided) => paint(DIM, format!("{number:>4}*")),
    };
    let (title, columns) = (msg!("problems-title"), columns.saturating_sub(1));
    let mut page = Block(vec![heading(&title, &list.summary)]);
    page.append(Block::wrapped(&lang.text(&msg!("problems-about")), columns));
    for group in &list.groups {
        page.push(heading(&group.name, &group.summary));
        let rows = group.entries.chunks((columns / ENTRY_COLUMNS).clamp(1, 12));
        page.0.extend(rows.map(|entries| entries.iter().map(entry).collect::<String>()));
    }
    page.push(paint(DIM, lang.text(&msg!("problems-text-legend"))));
    page
}

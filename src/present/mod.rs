//! What any screen shows, worked out once. A front end draws a view, and answers with one of its
//! offers. Views are plain data: their messages are not in a language yet.

pub mod clock;
pub mod edit;
mod hall;
pub mod ladder;
mod leaving;
pub mod new_table;
mod night;
mod notice;
mod offer;
pub mod practice;
mod question;
mod result;
pub mod review;
pub mod rules;
pub mod scores;
mod seats;
pub mod sign_in;
mod signals;
mod status;
mod table;
pub mod tiles;

pub use hall::{HallView, Standing};
pub use leaving::{Hosting, Leaving, stop_hosting};
pub use night::{ClubPage, Setting};
pub use notice::{Notice, Tone};
pub use offer::{Confirmation, Intent, Offer, Prompt, confirmation};
pub use question::{QuestionView, TableEntry};
pub use result::{Place, ResultView, out_reason, places};
pub use seats::{Lobby, SeatView};
pub use signals::{Signal, Signals};
pub use status::next_seat;
pub use table::{Presenter, TableView, View};

use crate::i18n::{Message, msg};

/// With commas between them.
pub fn list(items: impl IntoIterator<Item = Message>) -> Message {
    let join = |first: Message, second: Message| msg!("list", first = first, second = second);
    items.into_iter().reduce(join).unwrap_or_else(|| Message::verbatim(""))
}

/// One under the other.
pub fn lines(first: Message, second: Message) -> Message {
    msg!("lines", first = first, second = second)
}

/// A name cut so that the sentence round it still shows.
fn short(name: &str) -> Message {
    const MOST: usize = 14;
    Message::verbatim(match name.chars().count() > MOST {
        true => name.chars().take(MOST - 1).chain("...".chars()).collect(),
        false => name.to_owned(),
    })
}

//! The editor and the library in text mode.

mod advice;
mod command;
mod dialogue;
mod editor_loop;
mod hexaflip;
mod library;
mod panels;
mod replay;
pub mod review;
mod screen;

use std::path::PathBuf;

pub use advice::hint;
pub use dialogue::review_game;
pub use hexaflip::hexaflip_diagram;
pub use library::library;
pub use panels::{diagram, team_sums};

use crate::{
    app::Context, documents::Replay, game::blokus::Blokus, i18n::Message,
    ui::text::console::Console,
};

/// Edits a file or a new record, or replays a HexaFlip record, which the editor refuses. Returns a
/// game if "Play from here" was chosen.
pub fn edit(
    context: &Context,
    console: &mut Console,
    path: Option<PathBuf>,
) -> Result<Option<Blokus>, Message> {
    dialogue::edit(context, console, path.clone()).or_else(|refusal| {
        let (replay, notices) = path.as_deref().and_then(Replay::open).ok_or(refusal)?;
        replay::ReplayLoop { console, lang: context.lang, replay, numbered: false, notices }.run();
        Ok(None)
    })
}

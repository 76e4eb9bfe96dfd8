//! What a person can ask of the editor, and the keys for it.

use std::path::PathBuf;

use egui::{Key, Ui};

use super::{dialogs::Dialog, plan::Tab, review::Mistake, saving::Then};
use crate::{
    documents::Consent,
    editor::{Entry, Go},
    game::blokus::Code,
    present::edit::Edit,
    ui::window::widgets::{commanded, pressed},
};

const LEAP: i32 = 10;

pub enum Command {
    Edit(Edit),
    Autoplay,
    Numbers,
    TurnBoard,
    Show(Tab),
    /// Whether the best moves are searched for as the cursor moves.
    Live,
    /// Of who can still reach which squares.
    Map,

    /// Begins to correct the move at the cursor, or gives that up.
    Correct,
    BeginSetUp,
    BeginComment,
    /// Whatever is typed goes into the record before any command, and this one does no more.
    KeepComment,
    Header,
    /// Lays a hint on the board, ready to be placed.
    Hold(Code),
    /// Goes back one move from a mistake, with the better move in hand.
    HoldBetter,
    /// Shows the review and starts it, or else stops it.
    Review,
    Mistake(Mistake),
    /// Opens the screen on which the mistakes are tried again.
    Retry,
    AddBetterLines,
    Open(Box<Dialog>),
    /// Gives up a correction, or else opens the menu.
    Escape,
    /// To this file, or else the document's own.
    Save(Option<PathBuf>, Consent, Then),
    /// Asks for a file, and proposes one with this extension or else the present one.
    SaveAs(Option<&'static str>, Then),
    /// Asks first, if there is unsaved work.
    Leave(Then),
    GiveUpChanges(Then),
}

impl Command {
    pub const SAVE: Self = Self::Save(None, Consent::NotAsked, Then::Stay);

    pub fn open(dialog: Dialog) -> Self {
        Self::Open(Box::new(dialog))
    }
}

/// The keys work whether or not their buttons are in view.
pub fn typed(ui: &Ui) -> Option<Command> {
    use Command::{
        AddBetterLines, Autoplay, BeginComment, Correct, Header, Leave, Numbers, SaveAs, TurnBoard,
    };
    let (edit, go) = (Command::Edit, |step| Command::Edit(Edit::Go(step)));
    // Each key alone, and with Shift if that differs.
    let plain = [
        (Key::ArrowLeft, go(Go::Back), Some(go(Go::By(-LEAP)))),
        (Key::ArrowRight, go(Go::Forward), Some(go(Go::By(LEAP)))),
        (Key::ArrowUp, go(Go::PreviousVariation), Some(edit(Edit::Raise))),
        (Key::ArrowDown, go(Go::NextVariation), Some(edit(Edit::Lower))),
        (Key::PageUp, go(Go::Back), None),
        (Key::PageDown, go(Go::Forward), None),
        (Key::Home, go(Go::Start), None),
        (Key::End, go(Go::End), None),
        (Key::M, go(Go::MainLine), None),
        (Key::Space, Autoplay, None),
        (Key::Num1, Numbers, None),
        (Key::B, TurnBoard, None),
        (Key::P, edit(Edit::Enter(Entry::Skip)), Some(Command::open(Dialog::Turns))),
        (Key::X, Correct, None),
        (Key::S, Command::BeginSetUp, None),
        (Key::U, edit(Edit::Promote), None),
        (Key::Delete, edit(Edit::Delete), Some(edit(Edit::DeleteVariation))),
        (Key::F2, BeginComment, None),
        (Key::A, Command::Review, None),
        (Key::N, Command::Mistake(Mistake::Next), Some(Command::Mistake(Mistake::Previous))),
        (Key::G, Command::Map, None),
        (Key::C, Command::Live, None),
        (Key::L, AddBetterLines, None),
    ];
    let with_control = [
        (Key::Z, edit(Edit::Undo), Some(edit(Edit::Redo))),
        (Key::Y, edit(Edit::Redo), None),
        (Key::S, Command::SAVE, Some(SaveAs(None, Then::Stay))),
        (Key::I, Header, None),
        (Key::W, Leave(Then::Close), None),
    ];
    find(ui, plain, pressed).or_else(|| find(ui, with_control, commanded))
}

fn find(
    ui: &Ui,
    keys: impl IntoIterator<Item = (Key, Command, Option<Command>)>,
    take: fn(&Ui, Key) -> Option<bool>,
) -> Option<Command> {
    keys.into_iter().find_map(|(key, alone, shifted)| {
        take(ui, key).map(|shift| shifted.filter(|_| shift).unwrap_or(alone))
    })
}

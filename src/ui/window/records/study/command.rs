//! What a person can ask of the editor, and the keys for it.

use std::path::PathBuf;

use egui::{Key, Ui};
use yosumi_protocol::{OutReason, Player, Seat};

use super::{dialogs::Dialog, plan::Tab, saving::Then};
use crate::{
    documents::Consent,
    editor::{Entry, Go},
    game::blokus::Code,
    ui::window::widgets::{commanded, pressed},
};

const LEAP: i32 = 10;

pub enum Command {
    Go(Go),
    Autoplay,
    Numbers,
    TurnBoard,
    Show(Tab),
    NextTab,
    Enter(Entry),
    /// Begins to correct the move at the cursor, or gives that up.
    Correct,
    Resume(Seat),
    PutOut(Player, OutReason),
    RemoveOut,
    Undo,
    Redo,
    Promote,
    Raise,
    Lower,
    Delete,
    DeleteVariation,
    BeginComment,
    /// Whatever is typed goes into the record before any command, and this one does no more.
    KeepComment,
    Header,
    /// Lays a hint on the board, ready to be placed.
    Hold(Code),
    /// Starts the analysis, or stops it.
    Analyse,
    CostlyMove {
        backwards: bool,
    },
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
        AddBetterLines, Analyse, Autoplay, BeginComment, Correct, CostlyMove, Delete,
        DeleteVariation, Enter, Header, Leave, Lower, NextTab, Numbers, Promote, Raise, Redo,
        SaveAs, TurnBoard, Undo,
    };
    // Each key alone, and with Shift if that differs.
    let plain = [
        (Key::ArrowLeft, Command::Go(Go::Back), Some(Command::Go(Go::By(-LEAP)))),
        (Key::ArrowRight, Command::Go(Go::Forward), Some(Command::Go(Go::By(LEAP)))),
        (Key::ArrowUp, Command::Go(Go::PreviousVariation), Some(Raise)),
        (Key::ArrowDown, Command::Go(Go::NextVariation), Some(Lower)),
        (Key::PageUp, Command::Go(Go::Back), None),
        (Key::PageDown, Command::Go(Go::Forward), None),
        (Key::Home, Command::Go(Go::Start), None),
        (Key::End, Command::Go(Go::End), None),
        (Key::M, Command::Go(Go::MainLine), None),
        (Key::Space, Autoplay, None),
        (Key::Num1, Numbers, None),
        (Key::B, TurnBoard, None),
        (Key::T, NextTab, None),
        (Key::P, Enter(Entry::Skip), Some(Command::open(Dialog::Turns))),
        (Key::X, Correct, None),
        (Key::U, Promote, None),
        (Key::Delete, Delete, Some(DeleteVariation)),
        (Key::F2, BeginComment, None),
        (Key::A, Analyse, None),
        (Key::N, CostlyMove { backwards: false }, Some(CostlyMove { backwards: true })),
        (Key::L, AddBetterLines, None),
    ];
    let with_control = [
        (Key::Z, Undo, Some(Redo)),
        (Key::Y, Redo, None),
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

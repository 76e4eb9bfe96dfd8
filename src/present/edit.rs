//! The editor's commands, and what its board shows.

use yosumi_protocol::{Colour, OutReason, Player, Seat};

use crate::{
    editor::{Editor, Entry, Field, Go, Outcome},
    game::blokus::{Code, MoveLine, Position, Rules, SetUp, Square},
    i18n::{Message, msg},
    record::Record,
};

/// Moves the cursor or changes the record.
#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Go(Go),
    /// One of the moves that follow, from 1.
    Choose(usize),
    /// During a correction it replaces the move at the cursor. Otherwise it may need a
    /// [`question`](Self::question) first.
    Enter(Entry),
    /// Enters it beside any move that follows the cursor.
    Branch(Entry),
    /// Enters it in the place of the move that follows the cursor.
    CorrectNext(Entry),
    /// With no entry, the next one is the correction.
    Correct(Option<Entry>),
    /// Gives a correction up.
    Cancel,
    Resume(Seat),
    PutOut(Player, OutReason),
    RemoveOut,
    /// Makes this the position at the cursor.
    SetUp(Box<SetUp>),
    /// Likewise, with one change to the position that is there.
    Arrange(Arrangement),
    Undo,
    Redo,
    Comment(String),
    AddComment(String),
    Promote,
    Raise,
    Lower,
    Delete,
    DeleteVariation,
    Set(Field, String),
    Colour(Seat, Colour),
    Rules(Rules),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Arrangement {
    Put(Seat, Code),
    Take(Square),
    Clear,
    Turn(Seat),
}

impl Arrangement {
    fn apply(self, editor: &mut Editor) -> Outcome {
        let (mut set_up, count) =
            (editor.begin_set_up()?, editor.record().rules().variant.seat_count());
        match self {
            Self::Put(seat, _) | Self::Turn(seat) if seat.0 >= count => {
                return Err(msg!("set-up-no-seat", count = count).into());
            }
            Self::Put(seat, code) => set_up.put(seat, code)?,
            Self::Take(square) => {
                let nothing = || msg!("set-up-no-piece", square = square.to_string());
                set_up.take(square).ok_or_else(nothing)?;
            }
            Self::Clear => set_up.clear(),
            Self::Turn(seat) => _ = set_up.set_turn(seat),
        }
        editor.set_up(&set_up)
    }
}

/// Asks what another move means, where a game that is being written down has one already.
#[derive(Debug, Clone, PartialEq)]
pub struct CorrectOrBranch {
    pub text: Message,
    pub correct: Edit,
    pub branch: Edit,
}

impl Edit {
    /// What to ask a person, whose answer is applied instead. A script is not asked, and branches.
    pub fn question(&self, editor: &Editor, correcting: bool) -> Option<CorrectOrBranch> {
        let &Self::Enter(entry) = self else { return None };
        let line = editor.possible_slip(entry).filter(|_| !correcting)?;
        let colour = editor.record().colours()[line.seat.index()];
        Some(CorrectOrBranch {
            text: msg!(
                "editor-slip",
                ply = line.ply,
                colour = colour,
                old = line.played.to_string()
            ),
            correct: Self::CorrectNext(entry),
            branch: Self::Branch(entry),
        })
    }

    /// Any edit ends a correction. `correcting` is whether one is under way.
    pub fn apply(self, editor: &mut Editor, correcting: &mut bool) -> Outcome {
        let was_correcting = std::mem::take(correcting);
        let or_else =
            |done: bool, why: Message| if done { Ok(Vec::new()) } else { Err(why.into()) };
        match self {
            Self::Go(step) => return or_else(editor.go(step), msg!("editor-no-further")),
            Self::Choose(number) => {
                let choice = editor.choices().get(number.wrapping_sub(1)).copied();
                let done = choice.is_some_and(|it| editor.go(Go::Node(it)));
                return or_else(done, msg!("editor-no-such-choice"));
            }
            Self::Enter(entry) if !was_correcting => return editor.play(entry),
            Self::Branch(entry) => return editor.play(entry),
            Self::CorrectNext(entry) => return editor.correct_next(entry),
            Self::Enter(entry) | Self::Correct(Some(entry)) => return editor.correct(entry),
            Self::Resume(seat) => return editor.resume(seat),
            Self::PutOut(player, reason) => return editor.put_out(player, reason),
            Self::RemoveOut => return editor.remove_out(),
            Self::SetUp(set_up) => return editor.set_up(&set_up),
            Self::Arrange(change) => return change.apply(editor),
            Self::Undo => return or_else(editor.undo(), msg!("editor-nothing-to-undo")),
            Self::Redo => return or_else(editor.redo(), msg!("editor-nothing-to-redo")),
            Self::Promote => return editor.promote(),
            Self::Raise => return editor.move_up(),
            Self::Lower => return editor.move_down(),
            Self::Delete => return editor.delete(),
            Self::DeleteVariation => return editor.delete_variation(),
            Self::Set(field, text) => return editor.set_field(field, &text),
            Self::Colour(seat, colour) => return editor.set_colour(seat, colour),
            Self::Rules(rules) => return editor.set_rules(rules),
            Self::Correct(None) => {
                editor.check_correctable()?;
                *correcting = true;
            }
            Self::Comment(text) => editor.set_comment(&text),
            Self::AddComment(line) => editor.set_comment(&format!("{}\n{line}", editor.comment())),
            Self::Cancel => {}
        }
        Ok(Vec::new())
    }

    /// Whether a button for it is worth pressing at the cursor.
    pub fn applies(&self, editor: &Editor) -> bool {
        let can_go = |step| editor.destination(step).is_some();
        match *self {
            Self::Go(step) => can_go(step),
            Self::Enter(_) => !editor.position().is_over(),
            Self::Correct(_) | Self::Delete => can_go(Go::Back),
            Self::Promote | Self::Raise | Self::DeleteVariation => can_go(Go::MainLine),
            Self::Lower => can_go(Go::NextVariation),
            Self::RemoveOut => !editor.record().outs().is_empty(),
            Self::Undo => editor.can_undo(),
            Self::Redo => editor.can_redo(),
            _ => true,
        }
    }
}

/// During a correction it lacks the move that is being replaced.
#[derive(Debug, Clone)]
pub struct BoardView {
    /// Where the next entry is judged.
    pub position: Position,
    pub lines: Vec<MoveLine>,
    /// The position with its scores and ranks, if the game ends here.
    pub ending: Option<Position>,
}

impl BoardView {
    pub fn of(editor: &Editor, correcting: bool) -> Self {
        let corrected = correcting.then(|| editor.correction_position()).flatten();
        let mut lines = editor.lines();
        lines.truncate(lines.len().saturating_sub(correcting.into()));
        let ending = editor.ending().filter(|_| !correcting);
        Self { position: corrected.unwrap_or_else(|| editor.position()), lines, ending }
    }
}

/// Who played, side against side. `None` if the record names nobody.
pub fn heading(record: &Record) -> Option<Message> {
    record.players().iter().find(|player| !player.name.is_empty())?;
    let variant = record.rules().variant;
    let sides = (0..variant.side_count()).filter_map(|first| {
        let names = variant.team_of(Player(first)).map(|player| record.header.name_of(player));
        names.reduce(|first, second| msg!("editor-partners", first = first, second = second))
    });
    match variant.side_count() {
        2 => sides.reduce(|first, second| msg!("editor-versus", first = first, second = second)),
        _ => Some(super::list(sides)),
    }
}

//! A whole game: its position, and how it came about.

use yosumi_protocol::{OutReason, Player, Seat};

use super::{Change, Code, Illegal, Move, MoveLine, Position, Rules};

/// No takeback is offered in a longer history, so that a table always fits in one frame.
const MAX_EVENTS_FOR_TAKEBACK: usize = 1000;

/// A player's exit from the game, just before the move line `ply`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Out {
    pub player: Player,
    pub reason: OutReason,
    pub ply: u32,
}

/// Something that happened in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A placement, a pass with a placement still open, or a line of a set-up.
    Moved(MoveLine),
    /// A pass that the rules made for a colour.
    Passed(MoveLine),
    Out(Out),
    /// The move lines from this ply on were withdrawn.
    Takeback(u32),
}

/// A game of Blokus. It passes for a colour that cannot place, so the seat on turn always can.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blokus {
    position: Position,
    lines: Vec<MoveLine>,
    events: Vec<Event>,
}

impl Blokus {
    pub fn new(rules: Rules) -> Self {
        Self { position: Position::new(rules), lines: Vec::new(), events: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The main line, passes included, without what was taken back.
    pub fn lines(&self) -> &[MoveLine] {
        &self.lines
    }

    /// All that has happened, in order. It only ever grows.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The earliest first.
    pub fn outs(&self) -> impl Iterator<Item = Out> {
        self.events.iter().filter_map(|event| match event {
            Event::Out(out) => Some(*out),
            _ => None,
        })
    }

    /// The position after this many lines of the main line.
    pub fn position_after(&self, lines: usize) -> Position {
        self.positions().take(lines.saturating_add(1)).last().unwrap_or(self.position)
    }

    /// The position before each line of the main line, and then the present one.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let outs: Vec<Out> = self.outs().collect();
        let mut position = Position::new(self.rules());
        let earlier = self.lines.iter().map(move |line| {
            outs.iter().filter(|out| out.ply == line.ply).for_each(|o| position.retire(o.player));
            let before = position;
            position.play_unchecked(line.played);
            before
        });
        earlier.chain([self.position])
    }

    /// Places a piece for the seat on turn.
    pub fn place(&mut self, code: Code) -> Result<(), Illegal> {
        let placement = self.position.check(code)?;
        self.play(Move::Place(placement), Event::Moved);
        self.pass_as_needed();
        Ok(())
    }

    /// Passes although a placement is open, as people at a real board do: for good if `stops`,
    /// and otherwise for this turn.
    pub fn overlook(&mut self, stops: bool) {
        self.play(if stops { Move::Pass } else { Move::Skip }, Event::Moved);
        self.pass_as_needed();
    }

    /// Adds a line of a set-up, whose last must be `Turn`. Returns `false`, changing nothing, if
    /// the position does not allow it.
    fn set_up(&mut self, seat: Seat, change: Change) -> bool {
        let is_allowed = self.position.allows(seat, change);
        if is_allowed {
            self.play(Move::SetUp(seat, change), Event::Moved);
            self.pass_as_needed();
        }
        is_allowed
    }

    /// Makes any move but a pass that the rules force. Returns `false`, changing nothing, if it is
    /// not legal.
    pub fn make(&mut self, played: Move) -> bool {
        match played {
            Move::SetUp(seat, change) => return self.set_up(seat, change),
            Move::Place(placement) => return self.place(placement.code()).is_ok(),
            _ if self.position.is_over() => return false,
            Move::Pass | Move::Skip => self.overlook(played == Move::Pass),
        }
        true
    }

    pub fn has_set_up(&self) -> bool {
        self.lines.iter().any(|line| line.played.is_set_up())
    }

    /// Puts a player out. Returns `false`, changing nothing, if they are not in the game.
    pub fn put_out(&mut self, player: Player, reason: OutReason) -> bool {
        let playing = player.0 < self.rules().variant.player_count()
            && !self.position.is_out(player)
            && !self.position.is_over();
        if playing {
            self.events.push(Event::Out(Out { player, reason, ply: self.position.next_ply() }));
            self.position.retire(player);
            self.pass_as_needed();
        }
        playing
    }

    /// The ply of the last move that this person made, if it can be withdrawn.
    pub fn last_withdrawable(&self, player: Player) -> Option<u32> {
        let theirs = self.positions().zip(&self.lines).filter(|(before, line)| {
            before.mover() == Some(player) && line.played.placement().is_some()
        });
        let ply = theirs.last()?.1.ply;
        (self.events.len() < MAX_EVENTS_FOR_TAKEBACK && self.can_withdraw(ply)).then_some(ply)
    }

    /// A takeback cannot reach past an exit, which would leave the record's `Out` key untrue, or
    /// past a set-up.
    fn can_withdraw(&self, ply: u32) -> bool {
        let line = self.lines.get((ply as usize).wrapping_sub(1));
        line.is_some_and(|line| line.played.placement().is_some())
            && self.outs().all(|out| out.ply <= ply)
            && !self.lines[ply as usize..].iter().any(|later| later.played.is_set_up())
    }

    /// Withdraws a placement and all after it. Returns `false`, changing nothing, if it cannot.
    pub fn withdraw(&mut self, ply: u32) -> bool {
        let possible = self.can_withdraw(ply);
        if possible {
            let kept = ply as usize - 1;
            self.position = self.position_after(kept);
            self.lines.truncate(kept);
            self.events.push(Event::Takeback(ply));
        }
        possible
    }

    fn pass_as_needed(&mut self) {
        while self.position.must_pass() {
            self.play(Move::Pass, Event::Passed);
        }
    }

    fn play(&mut self, played: Move, event: fn(MoveLine) -> Event) {
        let Some(line) = self.position.line_of(played) else { return };
        self.position.play_unchecked(played);
        self.lines.push(line);
        self.events.push(event(line));
    }
}

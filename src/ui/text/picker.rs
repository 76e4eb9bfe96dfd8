//! Placing a piece without knowing the notation: name the piece, leaf through the places where it
//! fits, and confirm one.

use yosumi_protocol::{Colour, Seat};

use super::draw::{self, BOLD, Block, REVERSE, paint};
use crate::{
    game::blokus::{
        Code, CodeError, Illegal, Orientation, Piece, Placement, Position, Rule, Square, Tiling,
    },
    i18n::{Lang, Message, msg},
};

/// Input that changed nothing: the fixed word for scripts, and the reason for people.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake(pub &'static str, pub Message);

impl From<Illegal> for Mistake {
    fn from(illegal: Illegal) -> Self {
        Self(illegal.code(), illegal.message())
    }
}

/// What a line about placing came to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Picked {
    /// Play this. It has not been checked.
    Place(Code),
    /// The list or the preview changed.
    Redraw,
    Refused(Mistake),
}

/// The piece being considered, if any.
#[derive(Debug, Clone, Default)]
pub struct Picker {
    fits: Vec<Code>,
    preview: Option<Code>,
}

impl Picker {
    /// Takes a [`normalise`](super::console::normalise)d line. `None` if it is not about placing.
    ///
    /// `0807t6` places and `?0807t6` previews. `t`, `t6`, `t 8 7` and `8 7` list fits. With a list,
    /// a number, an empty line, `+` and `-` move through it, `y` places and `x` closes it.
    pub fn read(&mut self, line: &str, position: &Position, seat: Seat) -> Option<Picked> {
        let previewed = line.strip_prefix("preview ").or_else(|| line.strip_prefix('?'));
        let tiling = position.rules().variant.tiling();
        let outcome = match (line, self.preview) {
            ("y" | "yes" | "ok", Some(code)) => return Some(Picked::Place(code)),
            ("x" | "cancel", Some(_)) => {
                self.clear();
                Ok(())
            }
            ("" | "+", Some(_)) => self.step(1),
            ("-", Some(_)) => self.step(-1),
            (_, Some(_)) if line.len() <= 3 && line.parse::<usize>().is_ok() => self.choose(line),
            _ => match (previewed.filter(|code| !code.is_empty()), Wanted::parse(line, tiling)) {
                (Some(code), _) => parse_code(code.trim()).map(|code| self.show(code)),
                (None, Some(wanted)) => self.list(&wanted, position, seat),
                (None, None) if line.starts_with(|c: char| c.is_ascii_digit()) => {
                    return Some(parse_code(line).map_or_else(Picked::Refused, Picked::Place));
                }
                (None, None) => return None,
            },
        };
        Some(outcome.map_or_else(Picked::Refused, |()| Picked::Redraw))
    }

    /// For [`draw::Board::preview`].
    pub fn preview(&self) -> Option<Code> {
        self.preview
    }

    /// Previews one placement, such as a refused one.
    pub fn show(&mut self, code: Code) {
        *self = Self { fits: Vec::new(), preview: Some(code) };
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Drops the listed fits that other moves have spoilt.
    pub fn keep_legal(&mut self, position: &Position, seat: Seat) {
        self.keep(|code| position.check_for(seat, code).is_ok());
    }

    /// Drops the other fits from the list.
    pub fn keep(&mut self, is_kept: impl Fn(Code) -> bool) {
        let was_listed = self.index().is_some();
        self.fits.retain(|&code| is_kept(code));
        if was_listed && self.index().is_none() {
            self.preview = self.fits.first().copied();
        }
    }

    /// What to type next, or which rule the preview breaks. `None` if nothing is previewed.
    pub fn advice(&self, position: &Position, seat: Seat) -> Option<Message> {
        let code = self.preview?;
        Some(match position.check_for(seat, code) {
            Err(illegal) => illegal.message(),
            Ok(_) if self.fits.len() > 1 => msg!("text-pick-advice", code = code.to_string()),
            Ok(_) => msg!("text-pick-advice-one", code = code.to_string()),
        })
    }

    /// The piece's orientations, over the page of its list that has the preview.
    pub fn panel(
        &self,
        lang: Lang,
        colour: Colour,
        (columns, rows): (usize, usize),
    ) -> Option<Block> {
        let entry_width = format!("123 {} ", self.preview?).len();
        let mut panel = draw::orientations(self.preview?.piece, colour, columns);
        let Some(index) = self.index() else { return Some(panel) };
        let title = msg!("text-pick-fits", number = index + 1, count = self.fits.len());
        panel.push("");
        panel.push(paint(BOLD, lang.text(&title)));
        let per_row = (columns / entry_width).clamp(1, 6);
        let per_page = per_row.saturating_mul(rows.saturating_sub(panel.height()).max(1));
        let entry = |(at, code): (usize, &Code)| {
            let text = format!("{:>3}{}{code}", at + 1, if at == index { '>' } else { ' ' });
            if at == index { paint(REVERSE, text) } else { text }
        };
        let page = self.fits.iter().enumerate().skip(index / per_page * per_page).take(per_page);
        let entries: Vec<String> = page.map(entry).collect();
        panel.append(entries.chunks(per_row).map(|row| row.join(" ")).collect());
        Some(panel)
    }

    fn index(&self) -> Option<usize> {
        self.fits.iter().position(|&code| Some(code) == self.preview)
    }

    fn step(&mut self, by: isize) -> Result<(), Mistake> {
        let count = self.fits.len();
        match self.index() {
            Some(index) => {
                self.preview = Some(self.fits[(index + count).saturating_add_signed(by) % count]);
            }
            None => self.clear(),
        }
        Ok(())
    }

    fn choose(&mut self, number: &str) -> Result<(), Mistake> {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let missing = || Mistake("no-such-fit", msg!("text-pick-no-number", number = number));
        self.preview = Some(*index.and_then(|index| self.fits.get(index)).ok_or_else(missing)?);
        Ok(())
    }

    fn list(&mut self, wanted: &Wanted, position: &Position, seat: Seat) -> Result<(), Mistake> {
        let variant = position.rules().variant;
        if let Some(piece) = wanted.piece.filter(|&it| !position.hand(seat).contains(it)) {
            let rule = if variant.hand().contains(piece) {
                Rule::PieceUsed
            } else {
                Rule::NoSuchPiece(variant)
            };
            return Err(Illegal { rule, squares: Vec::new() }.into());
        }
        let placements = position.placements(seat).into_iter();
        let mut fits: Vec<Code> = placements.filter_map(|it| wanted.code_for(it)).collect();
        // The largest piece first, and then down the board, so that neighbours are listed together.
        fits.sort_by_key(|code| (std::cmp::Reverse(code.piece), code.y, code.x, code.orientation));
        let Some(&first) = fits.first() else {
            let letters = position.placeable_pieces(seat).pieces().map(|piece| piece.to_string());
            let pieces = letters.collect::<Vec<_>>().join(" ");
            return Err(Mistake("no-fit", msg!("text-pick-no-fit", pieces = pieces)));
        };
        *self = Self { fits, preview: Some(first) };
        Ok(())
    }
}

fn parse_code(text: &str) -> Result<Code, Mistake> {
    text.parse().map_err(|error: CodeError| Mistake("syntax", error.message()))
}

/// Which fits to list.
#[derive(Default)]
struct Wanted {
    piece: Option<Piece>,
    orientation: Option<Orientation>,
    /// A square to cover.
    square: Option<Square>,
}

impl Wanted {
    fn parse(line: &str, tiling: Tiling) -> Option<Self> {
        let words: Vec<&str> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let square = |x: &str, y: &str| {
            let from_one = |word: &str| word.parse::<u8>().ok().map(|n| i32::from(n) - 1);
            Square::new(from_one(x)?, from_one(y)?)
        };
        match words[..] {
            [piece] => Self::parse_piece(piece, tiling),
            [x, y] => Some(Self { square: Some(square(x, y)?), ..Self::default() }),
            [piece, x, y] => {
                Some(Self { square: Some(square(x, y)?), ..Self::parse_piece(piece, tiling)? })
            }
            _ => None,
        }
    }

    fn parse_piece(word: &str, tiling: Tiling) -> Option<Self> {
        let (letter, digits) = word.split_at_checked(1)?;
        let orientation = match digits {
            "" => None,
            _ => Some(tiling.orientation(digits.parse().ok()?)?),
        };
        Some(Self { piece: Some(tiling.piece(letter.parse().ok()?)?), orientation, square: None })
    }

    /// The placement's code in the wanted orientation, if it is a wanted one.
    fn code_for(&self, placement: Placement) -> Option<Code> {
        let piece = placement.piece();
        let covers = |wanted| placement.squares().any(|square| square == wanted);
        if self.piece.is_some_and(|wanted| wanted != piece) || !self.square.is_none_or(covers) {
            return None;
        }
        let Some(orientation) = self.orientation else { return Some(placement.code()) };
        let mut codes = placement.squares().map(|square| Code::new(square, piece, orientation));
        codes.find(|code| code.placement() == Some(placement))
    }
}

//! The QR code of a link, for every screen that shows one.

use qrcode::{Color, EcLevel};

/// The light modules that a camera needs on each side.
const QUIET_ZONE: usize = 4;

/// A square of modules, with its light border. It is drawn dark on light in any theme.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QrCode {
    /// `true` for a dark module.
    pub rows: Vec<Vec<bool>>,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub fn new(text: &str) -> Option<Self> {
        // A screen does not get dirty, and larger modules read from further away.
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
        let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == Color::Dark);
        let side = 0..code.width() + 2 * QUIET_ZONE;
        let row = |y| side.clone().map(|x| is_dark(x, y)).collect();
        Some(Self { rows: side.clone().map(row).collect() })
    }

    pub fn side(&self) -> usize {
        self.rows.len()
    }

    /// The column and the row of each dark module.
    pub fn dark(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| (0..row.len()).filter(|&x| row[x]).map(move |x| (x, y)))
    }
}

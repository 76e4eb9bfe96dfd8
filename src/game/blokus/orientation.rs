//! The ways to turn and flip a piece, or a whole board.

use super::{Point, Tiling};

/// Twelfths of a circle hold both the squares' quarter turns and the triangles' sixths.
const FULL_TURN: u8 = 12;

/// A turn clockwise, and then perhaps a mirror image from left to right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation {
    twelfths: u8,
    is_mirrored: bool,
}

impl Orientation {
    pub const MIRROR_LEFT_RIGHT: Self = Self { twelfths: 0, is_mirrored: true };
    pub const MIRROR_UP_DOWN: Self = Self { twelfths: 6, is_mirrored: true };

    pub fn is_mirrored(self) -> bool {
        self.is_mirrored
    }

    /// This orientation followed by another.
    pub fn then(self, next: Self) -> Self {
        let further = if self.is_mirrored { FULL_TURN - next.twelfths } else { next.twelfths };
        Self {
            twelfths: (self.twelfths + further) % FULL_TURN,
            is_mirrored: self.is_mirrored != next.is_mirrored,
        }
    }

    /// The orientation that undoes this one.
    pub fn inverse(self) -> Self {
        let back = Self { twelfths: (FULL_TURN - self.twelfths) % FULL_TURN, ..self };
        if self.is_mirrored { self } else { back }
    }

    /// About the origin. Quarter turns are exact.
    pub fn turn(self, (x, y): Point) -> Point {
        let root = 3f32.sqrt() / 2.0;
        let (cos, sin) = [(1.0, 0.0), (root, 0.5), (0.5, root)][usize::from(self.twelfths % 3)];
        let turned = (x * cos - y * sin, x * sin + y * cos);
        let (x, y) = (0..self.twelfths / 3).fold(turned, |(x, y): Point, _| (-y, x));
        (if self.is_mirrored { -x } else { x }, y)
    }
}

impl Tiling {
    /// The smallest turn that takes cells to cells.
    pub fn clockwise(self) -> Orientation {
        Orientation { twelfths: FULL_TURN / self.turns(), is_mirrored: false }
    }

    pub fn anticlockwise(self) -> Orientation {
        self.clockwise().inverse()
    }

    /// The eight of squares or the twelve of triangles, in the order of their numbers.
    pub fn orientations(self) -> impl Iterator<Item = Orientation> + Clone {
        (0..).map_while(move |number| self.orientation(number))
    }

    /// A number is twice the steps clockwise, and one more for a mirror image.
    pub fn orientation(self, number: u8) -> Option<Orientation> {
        (number < 2 * self.turns()).then(|| Orientation {
            twelfths: number / 2 * self.clockwise().twelfths,
            is_mirrored: number % 2 == 1,
        })
    }

    pub fn number_of(self, orientation: Orientation) -> u8 {
        orientation.twelfths / self.clockwise().twelfths * 2 + u8::from(orientation.is_mirrored)
    }

    /// The class of a piece's reference cell. Each step of a turn stands a triangle on its head.
    pub fn reference_class(self, orientation: Orientation) -> usize {
        usize::from(self.number_of(orientation) / 2) % self.class_count()
    }
}

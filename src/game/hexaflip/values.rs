//! The six numbers on a tile.

use std::{fmt, ops::Index, str::FromStr};

use super::Side;

/// Each is from 1 to 10. A board holds these and not catalogue tiles, so that a record made with
/// any tiles can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Values([u8; 6]);

impl Values {
    pub const HIGHEST: u8 = 10;

    /// Clockwise from the north-east.
    pub fn new(values: [u8; 6]) -> Option<Self> {
        values.iter().all(|value| (1..=Self::HIGHEST).contains(value)).then_some(Self(values))
    }

    pub fn to_array(self) -> [u8; 6] {
        self.0
    }

    /// Their sum.
    pub fn strength(self) -> u8 {
        self.0.iter().sum()
    }
}

impl Index<Side> for Values {
    type Output = u8;

    fn index(&self, side: Side) -> &u8 {
        &self.0[side as usize]
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|value| value.to_string()).join(","))
    }
}

/// Text that is not six numbers in their range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotValues;

impl FromStr for Values {
    type Err = NotValues;

    /// Reads `7,2,10,4,4,1`, also with spaces or with the comma of a Japanese keyboard.
    fn from_str(text: &str) -> Result<Self, NotValues> {
        let numbers: Option<Vec<u8>> =
            text.split([',', '、']).map(|number| number.trim().parse::<u8>().ok()).collect();
        let values = numbers.and_then(|numbers| Self::new(numbers.try_into().ok()?));
        values.ok_or(NotValues)
    }
}

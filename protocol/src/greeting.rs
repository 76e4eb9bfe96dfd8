//! The sixteen bytes that each side sends first, in the clear. Their layout never changes.

const MAGIC: &[u8; 8] = b"YOSUMI\r\n";

/// The wire versions that one side speaks, and its optional abilities.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Greeting {
    pub oldest: u16,
    pub newest: u16,
    /// Flags for later releases. Unknown ones are ignored.
    pub capabilities: u32,
}

/// Why two sides cannot talk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("the other side is not yosumi")]
    NotYosumi,
    #[error("this side must upgrade")]
    UpgradeHere,
    #[error("the other side must upgrade")]
    UpgradeThere,
}

impl Greeting {
    pub const BYTES: usize = 16;
    /// What this release sends.
    pub const OURS: Self = Self { oldest: 1, newest: 1, capabilities: 0 };

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes[..8].copy_from_slice(MAGIC);
        bytes[8..10].copy_from_slice(&self.oldest.to_be_bytes());
        bytes[10..12].copy_from_slice(&self.newest.to_be_bytes());
        bytes[12..].copy_from_slice(&self.capabilities.to_be_bytes());
        bytes
    }

    pub fn from_bytes(bytes: [u8; Self::BYTES]) -> Result<Self, Mismatch> {
        let [magic @ .., a, b, c, d, e, f, g, h] = bytes;
        if magic != *MAGIC {
            return Err(Mismatch::NotYosumi);
        }
        Ok(Self {
            oldest: u16::from_be_bytes([a, b]),
            newest: u16::from_be_bytes([c, d]),
            capabilities: u32::from_be_bytes([e, f, g, h]),
        })
    }

    /// The newest version that both sides speak.
    pub fn agree(self, theirs: Self) -> Result<u16, Mismatch> {
        if theirs.oldest > self.newest {
            Err(Mismatch::UpgradeHere)
        } else if theirs.newest < self.oldest {
            Err(Mismatch::UpgradeThere)
        } else {
            Ok(self.newest.min(theirs.newest))
        }
    }
}

//! Signed table states, and which of two is the newer when a table has had several hosts.

use sha2::{Digest, Sha256};
use yosumi_protocol::{
    GameId, Mandate, PublicKey, RecordKey, SignedState, TableState, Tenure, decode, encode,
};

use super::{Identity, Statement};

const FORMAT: u16 = 1;

/// What a host keeps a finished game under, and what its players ask for it by.
pub fn record_key(game: GameId, host: PublicKey) -> RecordKey {
    let digest = Sha256::digest([&b"yosumi record\0"[..], &game.0.to_be_bytes(), &host.0].concat());
    RecordKey(std::array::from_fn(|index| digest[index]))
}

/// A table's state together with the signed bytes that it was read from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checkpoint {
    state: TableState,
    signed: SignedState,
}

/// How another checkpoint stands to one's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It has every move of ours, or withdrew it by agreement.
    Newer,
    Older,
    /// Each has moves that the other lacks: a second version of the game.
    Forked,
}

impl Checkpoint {
    pub fn sign(state: TableState, host: &Identity) -> Self {
        let body = encode(&state);
        let signature = host.sign(Statement::State { format: FORMAT, body: &body });
        Self { state, signed: SignedState { format: FORMAT, body, signature } }
    }

    /// Decodes a state without checking its signature: for one's own disk, or for what came over
    /// the signer's own TLS connection.
    pub fn open(signed: SignedState) -> Option<Self> {
        let state: TableState = decode(&signed.body).ok().filter(|_| signed.format == FORMAT)?;
        let players = &state.players;
        let colours_differ =
            (0..players.len()).all(|i| players[..i].iter().all(|p| p.colour != players[i].colour));
        (colours_differ && !state.hosts.is_empty()).then_some(Self { state, signed })
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    pub fn signed(&self) -> &SignedState {
        &self.signed
    }

    fn tenure(&self) -> Tenure {
        *self.state.hosts.last().expect("a table has a host from the start, and `open` checks")
    }

    /// The host that signed it.
    pub fn signer(&self) -> PublicKey {
        self.tenure().host
    }

    /// Whether a player of this table let that host continue it.
    pub fn honours(&self, mandate: Mandate, host: PublicKey) -> bool {
        self.state.players.iter().any(|player| player.belongs_to(mandate.by))
            && Statement::Mandate(self.state.id, host).is_signed_by(mandate.by, mandate.signature)
    }

    /// Whether `other` is a state of this table, signed by one of its hosts or by a successor that
    /// one of its players named.
    pub fn vouches_for(&self, other: &Self) -> bool {
        let (signer, SignedState { format, body, signature }) = (other.signer(), &other.signed);
        let mut mandates = other.state.hosts.iter().filter(|tenure| tenure.host == signer);
        other.state.id == self.state.id
            && (self.state.hosts.iter().any(|tenure| tenure.host == signer)
                || mandates.any(|it| it.mandate.is_some_and(|given| self.honours(given, signer))))
            && Statement::State { format: *format, body }.is_signed_by(signer, *signature)
    }

    /// Revisions decide, and never the number of moves, because of takebacks.
    pub fn relation(&self, other: &Self) -> Relation {
        if self.tenure() == other.tenure() {
            match other.state.revision.cmp(&self.state.revision) {
                std::cmp::Ordering::Greater => Relation::Newer,
                std::cmp::Ordering::Less => Relation::Older,
                std::cmp::Ordering::Equal if other.signed == self.signed => Relation::Same,
                std::cmp::Ordering::Equal => Relation::Forked,
            }
        } else if other.succeeds(self) {
            Relation::Newer
        } else if self.succeeds(other) {
            Relation::Older
        } else {
            Relation::Forked
        }
    }

    /// Whether a later host took the table from `earlier`'s, with all of its moves or without.
    pub fn descends_from(&self, earlier: &Self) -> bool {
        self.state.hosts.iter().rev().skip(1).any(|&tenure| tenure == earlier.tenure())
    }

    /// Whether the host after `earlier`'s began with all of its moves.
    fn succeeds(&self, earlier: &Self) -> bool {
        let mut handovers = self.state.hosts.windows(2);
        handovers.any(|pair| pair[0] == earlier.tenure() && pair[1].after >= earlier.state.moved_at)
    }
}

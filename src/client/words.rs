//! The client's states in words, the same in every front end.

use yosumi_protocol::{Farewell, Frame, GameKind, Hold, Malformed, Mismatch, Payload, Refusal};

use super::{Ending, Person, Question, Trouble};
use crate::{
    game::{blokus, hexaflip},
    i18n::{Message, msg},
    keys::fingerprint,
};

/// A refusal's fixed word for scripts, and its text for people.
pub fn explain(refusal: &Refusal) -> (&'static str, Message) {
    match refusal {
        Refusal::Illegal(kind, payload) => {
            broken_rule(*kind, payload).unwrap_or(("illegal", msg!("refused-illegal")))
        }
        Refusal::NotYourTurn => ("not-your-turn", msg!("refused-not-your-turn")),
        Refusal::Stale => ("stale", msg!("refused-stale")),
        Refusal::NotStarted => ("not-started", msg!("refused-not-started")),
        Refusal::AlreadyStarted => ("already-started", msg!("refused-already-started")),
        Refusal::GameOver => ("game-over", msg!("illegal-game-over")),
        Refusal::Paused => ("paused", msg!("refused-paused")),
        Refusal::NotPaused => ("not-paused", msg!("refused-not-paused")),
        Refusal::OnHold => ("on-hold", msg!("refused-on-hold")),
        Refusal::OwnerOnly => ("host-only", msg!("refused-owner-only")),
        Refusal::NotYourSeat => ("not-your-seat", msg!("refused-not-your-seat")),
        Refusal::NoSuchPlayer => ("no-such-player", msg!("refused-no-such-player")),
        Refusal::AlreadyOut => ("already-out", msg!("refused-already-out")),
        Refusal::ColourTaken => ("colour-taken", msg!("refused-colour-taken")),
        Refusal::SeatsEmpty => ("seats-empty", msg!("refused-seats-empty")),
        Refusal::PlayerPresent => ("player-present", msg!("refused-player-present")),
        Refusal::PlayerAway => ("player-away", msg!("refused-player-away")),
        Refusal::NoSubstitute => ("no-stand-in", msg!("refused-no-substitute")),
        Refusal::NothingToTakeBack => ("no-takeback", msg!("refused-nothing-to-take-back")),
        Refusal::NothingToAnswer => ("no-question", msg!("refused-nothing-to-answer")),
        Refusal::Busy => ("busy", msg!("refused-busy")),
        Refusal::Full => ("full", msg!("refused-full")),
        Refusal::NoSuchTable => ("no-such-table", msg!("refused-no-such-table")),
        Refusal::UnknownName => ("unknown-name", msg!("refused-unknown-name")),
        Refusal::NotSeated => ("not-seated", msg!("refused-not-seated")),
        Refusal::BadProof => ("bad-proof", msg!("refused-bad-proof")),
        Refusal::WrongPassword => ("wrong-password", msg!("refused-wrong-password")),
        Refusal::TooManyGuesses { wait_seconds } => {
            ("too-many-guesses", msg!("refused-too-many-guesses", seconds = *wait_seconds))
        }
        Refusal::DiskTrouble => ("disk", msg!("refused-disk")),
        Refusal::NameOfAccount => ("name-of-account", msg!("refused-name-of-account")),
        Refusal::ForTrophy => ("for-trophy", msg!("refused-for-trophy")),
        Refusal::InTournament => ("in-tournament", msg!("refused-in-tournament")),
        Refusal::NameEntered => ("name-entered", msg!("refused-name-entered")),
        Refusal::EventOver => ("event-over", msg!("refused-event-over")),
        Refusal::NoOpenTable => ("no-open-table", msg!("refused-no-open-table")),
        Refusal::AccountSeated => ("account-seated", msg!("refused-account-seated")),
        Refusal::Unsupported => ("unsupported", msg!("refused-unsupported")),
        Refusal::Other(why) => ("other", Message::verbatim(why)),
    }
}

fn broken_rule(kind: GameKind, payload: &Payload) -> Option<(&'static str, Message)> {
    match kind.family() {
        GameKind::BLOKUS => {
            blokus::Illegal::from_payload(payload).map(|it| (it.code(), it.message()))
        }
        GameKind::HEXAFLIP => {
            hexaflip::Illegal::from_payload(payload).map(|it| (it.code(), it.message()))
        }
        _ => None,
    }
}

pub fn explain_hold(hold: &Hold, players: &[Person]) -> Message {
    match hold {
        Hold::Gathering => msg!("hold-gathering"),
        Hold::Disk(cause) => msg!("hold-disk", cause = cause),
        Hold::Superseded => msg!("hold-superseded"),
        Hold::Club => msg!("hold-club"),
        Hold::Staked(player) => {
            let name = players.get(player.index()).map(|it| it.name.to_string());
            msg!("hold-staked", name = name.unwrap_or_default())
        }
        Hold::Room => msg!("hold-room"),
        Hold::Other(why) => Message::verbatim(why),
    }
}

impl Trouble {
    pub fn undecodable(frame: &Frame, cause: &Malformed) -> Self {
        let kind = format!("{:#06x}", frame.kind);
        Self::Garbled(msg!("garbled-frame", kind = kind, cause = cause.to_string()))
    }

    pub fn message(&self) -> Message {
        match self {
            Self::UnknownName => msg!("trouble-unknown-name"),
            Self::ConnectionRefused => msg!("trouble-refused"),
            Self::TimedOut => msg!("trouble-timed-out"),
            Self::Network(kind) => msg!("trouble-network", cause = kind.to_string()),
            Self::Mismatch(Mismatch::NotYosumi) => msg!("trouble-not-yosumi"),
            Self::Mismatch(Mismatch::UpgradeHere) => msg!("trouble-upgrade-here"),
            Self::Mismatch(Mismatch::UpgradeThere) => msg!("trouble-upgrade-there"),
            Self::Garbled(cause) => msg!("trouble-garbled", cause = cause.clone()),
            Self::Closed => msg!("trouble-closed"),
            Self::Silent => msg!("trouble-silent"),
            Self::HostStopped => msg!("trouble-host-stopped"),
            Self::GameNotThere => msg!("trouble-game-not-there"),
        }
    }
}

impl Question {
    pub fn message(&self) -> Message {
        match self {
            Self::Password { after_wrong_one: false } => msg!("question-password"),
            Self::Password { after_wrong_one: true } => msg!("refused-wrong-password"),
            Self::ChangedKey { remembered, offered } => msg!(
                "question-changed-key",
                remembered = fingerprint(*remembered),
                offered = fingerprint(*offered),
            ),
            Self::PickTable(_) => msg!("question-pick-table"),
            Self::SecondVersion => msg!("question-second-version"),
            Self::ListedAs(name) => msg!("question-listed-as", name = name),
        }
    }
}

impl Ending {
    pub fn message(&self) -> Message {
        match self {
            Self::Left => msg!("ending-left"),
            Self::NoRematch(Some(name)) => msg!("ending-declined-by", name = name),
            Self::NoRematch(None) => msg!("ending-no-rematch"),
            Self::EventOver => msg!("ending-event-over"),
            Self::Unreachable(trouble) => trouble.message(),
            Self::NotAdmitted(refusal) => explain(refusal).1,
            Self::Declined(question) => msg!("ending-declined", question = question.message()),
            Self::Dismissed(Farewell::Removed) => msg!("ending-removed"),
            Self::Dismissed(Farewell::Replaced) => msg!("ending-replaced"),
            Self::Dismissed(Farewell::TableClosed) => msg!("ending-table-closed"),
            Self::Dismissed(Farewell::Stopping) => msg!("trouble-host-stopped"),
            Self::Failed(message) => message.clone(),
        }
    }
}

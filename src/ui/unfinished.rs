//! What the main menu of either front end offers to go on with.

use yosumi_protocol::TableChoice;

use crate::{
    app::{self, Context, HostPlan, JoinPlan, Opening, Sitter},
    client::Address,
    documents::Draft,
    i18n::{Message, msg},
    ui::Start,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unfinished {
    /// A seat in a game at another host.
    Seat(Address, TableChoice),
    /// Games that this machine hosted.
    Hosting,
    /// Work that an editor left unsaved.
    Draft,
}

impl Unfinished {
    /// The most pressing first.
    pub fn find(context: &Context) -> Vec<Self> {
        let has_draft = !Draft::abandoned(&context.data).0.is_empty();
        let all = [
            app::game_to_rejoin(context).map(|(address, table)| Self::Seat(address, table)),
            app::can_resume(context).then_some(Self::Hosting),
            has_draft.then_some(Self::Draft),
        ];
        all.into_iter().flatten().collect()
    }

    /// Its line in the menu, and a detail.
    pub fn words(&self) -> (Message, Message) {
        match self {
            Self::Seat(at, _) => (
                msg!("unfinished-rejoin"),
                msg!("unfinished-rejoin-detail", address = at.to_string()),
            ),
            Self::Hosting => (msg!("unfinished-continue"), msg!("unfinished-continue-detail")),
            Self::Draft => (msg!("unfinished-unsaved"), msg!("unfinished-unsaved-detail")),
        }
    }

    pub fn start(&self, password: Option<String>) -> Start {
        let sitter = Sitter::default();
        match self.clone() {
            Self::Seat(at, table) => {
                Start::Join(JoinPlan { table, password, ..JoinPlan::new(at, sitter) })
            }
            Self::Hosting => {
                Start::Host(HostPlan { password, ..HostPlan::new(Opening::Resume) }, sitter)
            }
            Self::Draft => Start::Edit(None),
        }
    }
}

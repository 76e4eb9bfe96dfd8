//! What the main menu of either front end offers to go on with.

use yosumi_protocol::TableChoice;

use crate::{
    app::{self, Context},
    client::Address,
    documents::Draft,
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
}

//! Blokus over a network. The stable interface is the `yosumi` command and, for programs that
//! speak to a host, the `yosumi-protocol` crate.

mod app;
mod bot;
mod cli;
mod client;
mod clock_log;
mod club;
mod colour;
mod date;
mod documents;
mod editor;
mod event_export;
mod game;
mod host;
mod i18n;
mod keys;
mod learn;
mod name;
mod net;
mod permissions;
mod present;
mod problems;
mod qr;
mod record;
mod review;
mod roster;
mod store;
mod sync;
mod text;
mod time;
mod tournament;
mod ui;
mod web;

pub use cli::run;

/// The seams that this package's own tests and benchmarks use. They may change in any release.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "window")]
    pub use crate::ui::window::portable as window;

    macro_rules! expose {
        ($($module:ident),*) => {$(pub mod $module { pub use crate::$module::*; })*};
    }
    expose!(
        app,
        bot,
        client,
        clock_log,
        club,
        date,
        documents,
        editor,
        event_export,
        game,
        host,
        i18n,
        keys,
        learn,
        name,
        net,
        present,
        problems,
        record,
        review,
        roster,
        store,
        time,
        tournament,
        web
    );
}

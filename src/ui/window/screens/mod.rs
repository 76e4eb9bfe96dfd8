//! The menus and forms.

mod about;
mod finder;
mod front;
mod host;
mod join;
mod ladder;
mod lesson;
mod menu;
pub mod rows;
mod settings;
mod start;
mod submenus;

pub use finder::HostFinder;
pub use join::JoinForm;
pub use menu::MainMenu;
pub use rows::game_choice;
pub use settings::window_options;
pub use start::{Setback, begin, play_computer};
pub use submenus::play_from;
use yosumi_protocol::Name;

use self::rows::name_row;
use super::app_state::AppState;
use crate::app::club::Club;

/// That of the account at the home club, or else the usual one.
fn own_name(app: &AppState) -> Name {
    let account = Club::home(&app.context).last_sign_in();
    account.map_or_else(|| app.context.usual_name(), |it| it.name)
}

//! The club: choosing one, signing in to it, and its highscores.

mod account;
mod club_call;
mod highscore;
mod members;
mod password;
mod picker;
mod sign_in;

pub use account::ClubScreen;
pub use club_call::ClubCall;
pub use highscore::Highscore;
pub use sign_in::SignInForm;

use super::{
    app_state::AppState,
    hexaflip::{HexaStore, MyTiles},
    widgets::Field,
};
use crate::{
    app::club::{Club, Home},
    i18n::{Message, msg},
    present::ClubPage,
};

const LONGEST_PASSWORD: usize = 1024;

fn secret(hint: Message, typed: &mut String) -> Field<'_> {
    Field::new(hint, typed, LONGEST_PASSWORD).secret(true)
}

/// Tiles need an account, and so may need a sign-in first.
pub fn open_page(app: &mut AppState, home: Home, page: ClubPage) {
    let open: fn(&mut AppState, Club) = match page {
        ClubPage::Highscore(kind) => return app.open(Highscore::new(app, home, kind)),
        ClubPage::Tiles => |app, club| app.open(MyTiles::new(app, club)),
        ClubPage::Store => |app, club| app.open(HexaStore::new(app, club)),
    };
    let club = Club::at_or_own(&app.context, home.address);
    if club.last_sign_in().is_some() {
        return open(app, club);
    }
    let form = SignInForm::new(club.clone(), &app.context.usual_name()).unless_known(app);
    app.open(form.because(msg!("window-tiles-need-account")).then(move |app, _| open(app, club)));
}

//! Asking for the password of the host whose club is wanted.

use super::Dialogue;
use crate::{
    app::club::{Club, ClubError},
    i18n::msg,
};

impl Dialogue<'_> {
    /// A script is never asked, since its next line may be a move.
    pub fn with_host_password<T>(
        &mut self,
        club: &Club,
        work: impl Fn(&Club) -> Result<T, ClubError>,
    ) -> Result<T, ClubError> {
        loop {
            let error = match work(club) {
                Err(error @ ClubError::NeedsHostPassword { .. }) => error,
                outcome => return outcome,
            };
            if self.is_script() {
                return Err(msg!("club-host-password-flag", why = error.message()).into());
            }
            self.notice = Some(error.message());
            club.use_host_password(&self.ask_password(&msg!("text-ask-password")).ok_or(error)?);
        }
    }
}

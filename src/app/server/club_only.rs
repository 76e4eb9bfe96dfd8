//! A host whose table is gone goes on serving its club until the program closes, so that its guests
//! can still reach their tiles, the store and the highscores.

use std::sync::{Mutex, atomic::Ordering};

use super::{Server, Start};
use crate::{
    app::{Context, HostPlan},
    keys::PasswordSecret,
    sync::lock,
};

/// There is one port for it, so there is one in a process.
static SERVING: Mutex<Option<Server>> = Mutex::new(None);

impl Server {
    /// For a host whose games nobody needs any more. The next host that listens takes its place.
    pub fn serve_club_only(self, context: &Context) {
        let Some(port) = self.addresses.first().map(|it| it.address.port()) else { return };
        if self.reports.has_finished.load(Ordering::Relaxed) {
            *lock(&SERVING) = Some(self);
            return;
        }
        // Only a host that has stopped leaves its unfinished games to be continued.
        // A host whose link has been replaced has been closed to strangers since.
        let password = self.password.or(self.invitation().map(|_| PasswordSecret::LINK_ONLY));
        let (start, wake) = (Start::ClubOnly(password), self.reports.wake.clone());
        drop(self);
        let context = Context { port: Some(port), ..context.clone() };
        let club = Self::launch(&context, &HostPlan::club(), start, None, wake);
        *lock(&SERVING) = club.inspect_err(|why| tracing::warn!("the club has closed: {why}")).ok();
    }
}

/// Waits until that host has stopped.
pub fn stop_serving_club() {
    let server = lock(&SERVING).take();
    drop(server);
}

//! Asking something of a club, off the window's thread.

use std::sync::Arc;

use egui::Ui;
use yosumi_protocol::PublicKey;

use crate::{
    app::club::{Club, ClubError},
    i18n::msg,
    ui::window::{
        app_state::AppState,
        job::Job,
        widgets::{Confirmation, Prompt, Text},
    },
};

type Work<T> = Arc<dyn Fn(&Club) -> Result<T, ClubError> + Send + Sync>;

struct Running<T> {
    club: Club,
    work: Work<T>,
    job: Job<Result<T, ClubError>>,
    /// The error that waits for the person's answer.
    setback: Option<ClubError>,
    password: Prompt,
}

/// One at a time. If the club's key has changed or its host has a password, it asks and tries again.
pub struct ClubCall<T>(Option<Box<Running<T>>>);

impl<T> Default for ClubCall<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> ClubCall<T> {
    pub fn start(
        app: &AppState,
        club: &Club,
        work: impl Fn(&Club) -> Result<T, ClubError> + Send + Sync + 'static,
    ) -> Self {
        Self::run(app, club.clone(), Arc::new(work), None)
    }

    fn run(app: &AppState, club: Club, work: Work<T>, trusted: Option<PublicKey>) -> Self {
        let theirs = (club.clone(), Arc::clone(&work));
        let job = Job::start(&app.wake, move |_| {
            let (club, work) = theirs;
            trusted.map_or(Ok(()), |key| club.trust(key))?;
            work(&club)
        });
        let password = Prompt::password(msg!("window-host-password"));
        Self(Some(Box::new(Running { club, work, job, setback: None, password })))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The outcome, once.
    pub fn finish(&mut self, ui: &Ui, app: &AppState) -> Option<Result<T, ClubError>> {
        let running = self.0.as_mut()?;
        match running.job.poll() {
            Some(Err(
                it @ (ClubError::ChangedKey { .. } | ClubError::NeedsHostPassword { .. }),
            )) => running.setback = Some(it),
            Some(outcome) => return self.0.take().and(Some(outcome)),
            None => {}
        }
        let error = running.setback.clone()?;
        let trusted = match error {
            ClubError::ChangedKey { offered, .. } => {
                let (title, agree) =
                    (msg!("question-changed-key-title"), msg!("question-trust-key"));
                let trusts = Confirmation { title, text: error.message(), agree }.show(ui)?;
                trusts
                    .then_some(Some(offered))
                    .ok_or_else(|| msg!("window-club-not-trusted").into())
            }
            _ => {
                let typed = running.password.show(ui, Some(Text::aside(error.message())))?;
                typed
                    .map(|typed| running.club.use_host_password(&typed))
                    .and(Some(None))
                    .ok_or(error)
            }
        };
        let Running { club, work, .. } = *self.0.take()?;
        trusted.map(|key| *self = Self::run(app, club, work, key)).err().map(Err)
    }
}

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
    /// The key that the club offered in place of the remembered one, and the error that said so.
    doubt: Option<(PublicKey, ClubError)>,
    /// The question for the host's password, and the error that it follows.
    prompt: Option<(Prompt, ClubError)>,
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
        Self(Some(Box::new(Running { club, work, job, doubt: None, prompt: None })))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The outcome, once.
    pub fn finish(&mut self, ui: &Ui, app: &AppState) -> Option<Result<T, ClubError>> {
        let running = self.0.as_mut()?;
        match running.job.poll() {
            Some(Err(error @ ClubError::ChangedKey { offered, .. })) => {
                running.doubt = Some((offered, error));
            }
            Some(Err(error @ ClubError::NeedsHostPassword { .. })) => {
                let (title, hint) = (msg!("window-host-password"), msg!("form-password"));
                running.prompt = Some((Prompt::new(title, hint, String::new()).secret(), error));
            }
            Some(outcome) => return self.0.take().and(Some(outcome)),
            None => {}
        }
        if let Some((prompt, error)) = &mut running.prompt {
            let typed = prompt.show(ui, Some(Text::aside(error.message())))?;
            ui.ctx().request_repaint();
            let Running { club, work, prompt, .. } = *self.0.take()?;
            let Some(password) = typed else { return prompt.map(|(_, error)| Err(error)) };
            club.use_host_password(&password);
            *self = Self::run(app, club, work, None);
            return None;
        }
        let trusts = Confirmation {
            title: msg!("question-changed-key-title"),
            text: running.doubt.as_ref()?.1.message(),
            agree: msg!("question-trust-key"),
        }
        .show(ui)?;
        ui.ctx().request_repaint();
        let Running { club, work, doubt, .. } = *self.0.take()?;
        if trusts {
            *self = Self::run(app, club, work, doubt.map(|(offered, _)| offered));
        }
        (!trusts).then(|| Err(msg!("window-club-not-trusted").into()))
    }
}

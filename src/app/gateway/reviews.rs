//! The reviews that browsers ask for. A game is reviewed once, whoever asks and however often.
//!
//! One runs at a time, on at most half of the cores, and only so many moves are judged in an hour.

use std::{
    num::NonZero,
    pin::Pin,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::{
    sync::{Semaphore, watch},
    task::spawn_blocking,
};
use yosumi_protocol::PublicKey;

use crate::{
    app::{crash::contain_panic, now, practice::search},
    bot::{Budget, Reviewer},
    i18n::{Message, msg},
    present::practice::{Finding, Practice, Question},
    review::Turn,
    sync::lock,
    time::Moment,
    web::play::{FinishedGame, ReviewProgress, Reviewed},
};

/// Some twenty games of Classic.
const MOST_MOVES: usize = 1500;
/// Of one game. The one that was touched longest ago gives way.
const MOST_RETRIES: usize = 16;
const KEPT_FOR: Duration = Duration::from_hours(1);

struct Job {
    game: String,
    asked: Moment,
    moves: usize,
    progress: watch::Receiver<ReviewProgress>,
    /// By browser. A phone that sleeps or reloads comes back on a new connection.
    retries: Vec<(PublicKey, Box<Practice>)>,
}

impl Job {
    fn follow(&self) -> Following {
        let mut progress = self.progress.clone();
        progress.mark_changed();
        Following(Some((self.game.clone(), progress)))
    }
}

pub(super) type Searching = Pin<Box<dyn Future<Output = Option<Finding>> + Send>>;

/// The review that one page waits for, if any.
#[derive(Default)]
pub(super) struct Following(Option<(String, watch::Receiver<ReviewProgress>)>);

impl Following {
    /// The game's name and how far its review is. `None` once there is nothing more to tell.
    pub async fn news(&mut self) -> Option<(String, ReviewProgress)> {
        let (game, progress) = self.0.as_mut()?;
        progress.changed().await.ok()?;
        Some((game.clone(), progress.borrow_and_update().clone()))
    }
}

pub(in crate::app) struct Reviews {
    jobs: Mutex<Vec<Job>>,
    turn: Arc<Semaphore>,
    /// Tries are quick, so they do not wait for a review.
    turn_of_tries: Arc<Semaphore>,
    cancel: Arc<AtomicBool>,
}

impl Default for Reviews {
    fn default() -> Self {
        let (turn, turn_of_tries) = (Semaphore::new(1).into(), Semaphore::new(1).into());
        Self { jobs: Mutex::default(), turn, turn_of_tries, cancel: Arc::default() }
    }
}

impl Reviews {
    pub(super) fn ask(&self, game: FinishedGame) -> Result<Following, Message> {
        let (mut jobs, asked) = (lock(&self.jobs), now());
        jobs.retain(|job| asked - job.asked < KEPT_FOR);
        if let Some(job) = jobs.iter().find(|job| job.game == game.name) {
            return Ok(job.follow());
        }
        let moves = Turn::all_of(&game.record).count();
        if jobs.iter().map(|job| job.moves).sum::<usize>() + moves > MOST_MOVES {
            return Err(msg!("page-review-busy"));
        }
        let (tell, progress) = watch::channel(ReviewProgress::Working { done: 0, all: moves });
        let job = Job { game: game.name.clone(), asked, moves, progress, retries: Vec::new() };
        let following = job.follow();
        jobs.push(job);
        let (turn, cancel) = (self.turn.clone(), self.cancel.clone());
        tokio::spawn(async move {
            let _turn = turn.acquire().await;
            _ = spawn_blocking(move || {
                let done = contain_panic(|| review(game, &cancel, &tell));
                tell.send_replace(done.unwrap_or(ReviewProgress::Failed));
            })
            .await;
        });
        Ok(following)
    }

    pub(super) fn finished(&self, game: &str) -> Option<Arc<Reviewed>> {
        match &*lock(&self.jobs).iter().find(|job| job.game == game)?.progress.borrow() {
            ReviewProgress::Done(reviewed) => Some(reviewed.clone()),
            _ => None,
        }
    }

    pub(super) fn keep_retry(&self, game: &str, browser: PublicKey, retry: Option<Box<Practice>>) {
        if let Some(Job { retries, .. }) = lock(&self.jobs).iter_mut().find(|it| it.game == game) {
            retries.retain(|it| it.0 != browser);
            retries.extend(retry.map(|it| (browser, it)));
            retries.drain(..retries.len().saturating_sub(MOST_RETRIES));
        }
    }

    pub(super) fn kept_retry(&self, game: &str, browser: PublicKey) -> Option<Box<Practice>> {
        let jobs = lock(&self.jobs);
        let retries = &jobs.iter().find(|job| job.game == game)?.retries;
        retries.iter().find(|it| it.0 == browser).map(|it| it.1.clone())
    }

    /// Judges a try at a mistake. Dropping it gives up its place in the queue.
    pub(super) fn search(&self, question: Box<Question>) -> Searching {
        let (turn, cancel) = (self.turn_of_tries.clone(), self.cancel.clone());
        Box::pin(async move {
            let turn = turn.acquire_owned().await;
            let work = move || {
                let _turn = turn;
                contain_panic(|| search(&question, &cancel))?
            };
            spawn_blocking(work).await.ok()?
        })
    }

    /// A host that stops would otherwise wait for the review.
    pub(super) fn stop(&self) {
        self.cancel.store(true, Relaxed);
    }
}

fn review(
    game: FinishedGame,
    cancel: &AtomicBool,
    tell: &watch::Sender<ReviewProgress>,
) -> ReviewProgress {
    let usual = Reviewer::usual(cancel);
    let threads = NonZero::new(usual.budget.threads.get() / 2).unwrap_or(NonZero::<usize>::MIN);
    let reviewer = Reviewer { budget: Budget { threads, ..usual.budget }, cancel };
    let report = |done, all| _ = tell.send_replace(ReviewProgress::Working { done, all });
    let review = reviewer.review(&game.record, report);
    match cancel.load(Relaxed) {
        true => ReviewProgress::Failed,
        false => ReviewProgress::done(game.record, review),
    }
}

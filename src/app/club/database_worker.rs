//! A host's database thread. However slow the database is, no table waits for it.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, mpsc},
    thread::JoinHandle,
    time::{Duration, Instant},
};

use yosumi_protocol::{
    Frame, Message as _,
    club::{ClubRefusal, ClubReply, ClubRequest},
};

use super::{
    database, enter_pending,
    inbox::{Inbox, Work},
    requests::Visit,
    results::put_by,
};
use crate::{
    app::{Context, system::spawn, wall_time},
    club::{ClubQuery, EventResult, Finding},
    i18n::{Message, msg},
    keys::Channel,
    store::{
        DataDir,
        club::{Database, Entered},
    },
};

/// How often results are tried again during an outage.
const RETRY: Duration = Duration::from_secs(3);
/// The standby is refreshed in a pause of this length, which holds up nobody's sign-in.
const PAUSE: Duration = Duration::from_secs(2);
/// And this often if there is no pause.
const REFRESH_AT_LEAST: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub enum DatabaseJob {
    /// Answered with a `Finding` of the same number.
    ClubQuery(u64, ClubQuery),
    /// A frame for the club's service. `from` is `None` for this machine. Whoever is not let in lacks the
    /// host's password.
    Request {
        connection: u64,
        from: Option<IpAddr>,
        channel: Channel,
        frame: Frame,
        is_let_in: bool,
    },
    /// That connection has closed.
    Gone(u64),
    /// A result has been kept in the data folder.
    EnterResults,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DatabaseReply {
    Finding(u64, Finding),
    Frame(u64, Frame),
    Close(u64),
    Warning(Message),
}

/// Dropping it tries the waiting results once more. Other jobs go unanswered.
pub struct DatabaseWorker {
    inbox: Arc<Inbox>,
    thread: Option<JoinHandle<()>>,
}

impl DatabaseWorker {
    /// With `must_answer` a database that cannot be opened is an error, and otherwise a warning.
    /// An SQLite file that is not there yet is left for the first request at the club's service to create.
    /// `reply` is only ever called from the database worker's own thread.
    pub fn start(
        context: &Context,
        must_answer: bool,
        reply: impl Fn(DatabaseReply) + Send + 'static,
    ) -> Result<Self, Message> {
        let (inbox, (opened, has_opened)) = (Arc::new(Inbox::default()), mpsc::channel());
        let (context, jobs) = (context.clone(), inbox.clone());
        let thread = spawn("club", move || {
            let mut database = database(&context);
            database.keep_standby(&context.data);
            let outcome = database.refresh_standby();
            let _ = opened.send(outcome.clone());
            if must_answer && outcome.is_err() {
                return;
            }
            let mut worker = Worker {
                data: context.data,
                database,
                visits: BTreeMap::new(),
                retry_at: None,
                refreshed: Instant::now(),
                is_down: false,
                warned: Vec::new(),
                reply: Box::new(reply),
            };
            worker.note(outcome);
            worker.run(&jobs);
        })?;
        let database_worker = Self { inbox, thread: Some(thread) };
        if must_answer && let Ok(outcome) = has_opened.recv() {
            outcome?;
        }
        Ok(database_worker)
    }

    /// Never blocks. With too much waiting, a query finds an outage and the club's service is busy.
    pub fn give(&self, job: DatabaseJob) {
        self.inbox.put(job);
    }
}

impl Drop for DatabaseWorker {
    fn drop(&mut self) {
        self.inbox.close();
        self.thread.take().map(JoinHandle::join);
    }
}

struct Worker {
    data: DataDir,
    database: Database,
    visits: BTreeMap<u64, Visit>,
    /// Set while results are waiting.
    retry_at: Option<Instant>,
    refreshed: Instant,
    is_down: bool,
    warned: Vec<Message>,
    reply: Box<dyn Fn(DatabaseReply)>,
}

impl Worker {
    fn run(mut self, inbox: &Inbox) {
        self.enter_results();
        let left = loop {
            match inbox.take(PAUSE) {
                Some(Work::Job(job)) => self.perform(job),
                Some(Work::TurnAway(replies)) => replies.into_iter().for_each(&self.reply),
                Some(Work::Finish(left)) => break left,
                None => self.refresh_standby(),
            }
            if self.refreshed.elapsed() > REFRESH_AT_LEAST {
                self.refresh_standby();
            }
            // A database that hangs would hold up those whom the standby is serving.
            if self.database.outage().is_none()
                && self.retry_at.is_some_and(|at| at <= Instant::now())
            {
                self.enter_results();
            }
        };
        for job in left {
            if let DatabaseJob::ClubQuery(_, ClubQuery::Enter(result)) = job {
                self.enter(&result);
            }
        }
        self.enter_results();
        if self.retry_at.is_some() {
            (self.reply)(DatabaseReply::Warning(msg!("club-results-wait")));
        }
    }

    fn perform(&mut self, job: DatabaseJob) {
        match job {
            DatabaseJob::EnterResults => self.enter_results(),
            DatabaseJob::Gone(connection) => drop(self.visits.remove(&connection)),
            DatabaseJob::ClubQuery(id, ClubQuery::Enter(result)) => {
                let finding = self.enter(&result);
                (self.reply)(DatabaseReply::Finding(id, finding));
            }
            DatabaseJob::ClubQuery(id, query) => {
                // A rematch needs the last game's trophy moved and its stakes freed.
                if matches!(query, ClubQuery::Equip { .. }) {
                    self.enter_results();
                }
                let finding = self.database.try_run(&query, wall_time());
                let finding = self.note(finding).unwrap_or(Finding::Outage);
                (self.reply)(DatabaseReply::Finding(id, finding));
            }
            DatabaseJob::Request { connection, from, channel, frame, is_let_in } => {
                let reply = match ClubRequest::from_frame(&frame) {
                    Ok(Some(request)) => {
                        self.answer(connection, Visit::new(from, channel), request, is_let_in)
                    }
                    Ok(None) => ClubReply::Refused(ClubRefusal::Unsupported),
                    Err(_) => return (self.reply)(DatabaseReply::Close(connection)),
                };
                (self.reply)(DatabaseReply::Frame(connection, reply.to_frame()));
            }
        }
    }

    fn answer(
        &mut self,
        connection: u64,
        fresh: Visit,
        request: ClubRequest,
        is_let_in: bool,
    ) -> ClubReply {
        if self.database.outage().is_none() {
            self.enter_results();
        }
        let changes_account = matches!(
            request,
            ClubRequest::FinishRegistering(_)
                | ClubRequest::FinishSigningIn(_)
                | ClubRequest::FinishChanging(_)
                | ClubRequest::SignOut(_)
        );
        let is_sign_in = matches!(request, ClubRequest::FinishSigningIn(_));
        let mut visit = self.visits.remove(&connection).unwrap_or(fresh);
        let reply = visit.answer(&mut self.database, request, is_let_in);
        if visit.is_under_way() {
            self.visits.insert(connection, visit);
        }
        let was_on_standby = is_sign_in && self.database.outage().is_some();
        if changes_account && reply.is_ok() && !was_on_standby {
            self.refresh_standby();
        }
        self.note(reply).unwrap_or(ClubReply::Refused(ClubRefusal::Outage))
    }

    fn refresh_standby(&mut self) {
        let outcome = self.database.refresh_standby();
        self.refreshed = Instant::now();
        self.note(outcome);
    }

    /// It takes its turn after any that are waiting, since ratings depend on the order.
    fn enter(&mut self, result: &EventResult) -> Finding {
        if self.retry_at.is_none() {
            let outcome = self.database.enter_event_result(result);
            match self.note(outcome) {
                Some(Entered::Now | Entered::Earlier) => return Finding::Entered,
                Some(Entered::NotOurs) => {}
                None => self.retry_at = Some(Instant::now() + RETRY),
            }
        }
        match put_by(&self.data, &mut self.database, result) {
            Ok(()) => Finding::Entered,
            Err(why) => {
                warn_once(&mut self.warned, &self.reply, msg!("club-result-not-kept", why = why));
                Finding::Outage
            }
        }
    }

    fn enter_results(&mut self) {
        let warn = |warning| warn_once(&mut self.warned, &self.reply, warning);
        let outcome = enter_pending(&self.data, &mut self.database, warn);
        let was_waiting = self.retry_at.is_some();
        self.retry_at = outcome.is_err().then(|| Instant::now() + RETRY);
        // With nothing to enter, the database has not been asked.
        if was_waiting || outcome.is_err() {
            self.note(outcome);
        }
    }

    /// Tells of an outage when it begins, and when it is over with nothing left waiting.
    fn note<T>(&mut self, outcome: Result<T, Message>) -> Option<T> {
        let why = outcome.as_ref().err().or(self.database.outage());
        let is_down = why.is_some() || (self.is_down && self.retry_at.is_some());
        if is_down != std::mem::replace(&mut self.is_down, is_down) {
            (self.reply)(DatabaseReply::Warning(match why {
                Some(why) => msg!("club-outage-began", why = why.clone()),
                None => msg!("club-outage-over"),
            }));
        }
        outcome.ok()
    }
}

fn warn_once(warned: &mut Vec<Message>, reply: &dyn Fn(DatabaseReply), warning: Message) {
    if !warned.contains(&warning) {
        warned.push(warning.clone());
        reply(DatabaseReply::Warning(warning));
    }
}

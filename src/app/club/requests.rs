//! Answers a player's requests, the same over a socket and within one process.

use std::net::IpAddr;

use rand::rngs::OsRng;
use yosumi_protocol::{
    AccountId, Label, Name, PublicKey,
    club::{ClubRefusal, ClubReply, ClubRequest, Device, Pass, ScorePage, ScoreQuery},
};

use crate::{
    app::wall_time,
    i18n::{Lang, Message, msg},
    keys::{
        Channel, Statement,
        account::{Challenge, Offer},
    },
    name::same_name,
    store::club::{Claim, Database, NewDevice},
};

/// One connection's dealings with the club's service.
pub(super) struct Visit {
    from: Option<IpAddr>,
    channel: Channel,
    step: Option<Step>,
}

/// What the next request may continue. Any request ends it.
enum Step {
    Identified(Name),
    Registering(Name, Offer),
    SigningIn(Claim, Challenge),
    SignedIn(Claim, PublicKey),
    Changing(Claim, PublicKey, Offer),
}

enum Stop {
    Refused(ClubRefusal),
    Failed(Message),
}

impl From<ClubRefusal> for Stop {
    fn from(refusal: ClubRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Message> for Stop {
    fn from(why: Message) -> Self {
        Self::Failed(why)
    }
}

const BAD: ClubRefusal = ClubRefusal::BadRequest;
const DONE: ClubReply = ClubReply::Done(());

/// What can be asked without the host's password: the club's name, which the host announces anyway,
/// and the affairs of an account whose device is asking. Nothing tells which names have accounts.
fn is_for_strangers(request: &ClubRequest, step: Option<&Step>) -> bool {
    match request {
        ClubRequest::Info(())
        | ClubRequest::Identify(_)
        | ClubRequest::SignOut(_)
        | ClubRequest::Scores(_)
        | ClubRequest::ScorePage(_)
        | ClubRequest::Collection(_)
        | ClubRequest::MarkSeen(_)
        | ClubRequest::Buy(_) => true,
        // To change its password, which begins with proving the old one.
        ClubRequest::SignIn((name, _)) => {
            matches!(step, Some(Step::Identified(own)) if same_name(own, name))
        }
        ClubRequest::FinishSigningIn(_)
        | ClubRequest::ChangePassword(_)
        | ClubRequest::FinishChanging(_) => true,
        _ => false,
    }
}

/// Only a client that cannot prove the password shows these words, and its language is not known.
fn locked() -> ClubRefusal {
    let words = [Lang::English, Lang::Japanese].map(|lang| lang.text(&msg!("club-refused-locked")));
    ClubRefusal::Other(Label::clean(&words.join(" ")))
}

impl Visit {
    pub fn new(from: Option<IpAddr>, channel: Channel) -> Self {
        Self { from, channel, step: None }
    }

    /// Whether a later request may depend on the earlier ones.
    pub fn is_under_way(&self) -> bool {
        self.step.is_some()
    }

    /// The error is the database's.
    pub fn answer(
        &mut self,
        database: &mut Database,
        request: ClubRequest,
        is_let_in: bool,
    ) -> Result<ClubReply, Message> {
        match self.serve(database, request, is_let_in) {
            Ok(reply) => Ok(reply),
            Err(Stop::Refused(refusal)) => Ok(ClubReply::Refused(refusal)),
            Err(Stop::Failed(why)) => Err(why),
        }
    }

    fn serve(
        &mut self,
        database: &mut Database,
        request: ClubRequest,
        is_let_in: bool,
    ) -> Result<ClubReply, Stop> {
        let (now, step) = (wall_time(), self.step.take());
        if !is_let_in && !is_for_strangers(&request, step.as_ref()) {
            return Err(locked().into());
        }
        Ok(match request {
            ClubRequest::Info(()) => ClubReply::Info(database.info()?),
            ClubRequest::LookUp(name) => {
                ClubReply::Account(database.find(&name)?.map(|it| it.name))
            }
            ClubRequest::Register((name, request)) => {
                let (offer, response) = database.keys()?.offer(&request, &mut OsRng).ok_or(BAD)?;
                self.challenge(Step::Registering(name, offer), response)
            }
            ClubRequest::FinishRegistering((record, device)) => {
                let Some(Step::Registering(name, offer)) = step else { return Err(BAD.into()) };
                let (credential, device) =
                    (offer.accept(&record).ok_or(BAD)?, self.device(device)?);
                ClubReply::Account(Some(database.register(&name, &credential, device, now)??.name))
            }
            ClubRequest::SignIn((name, request)) => {
                let claim = database.claim(&name, self.from, now)??;
                let (challenge, response) = (database.keys()?)
                    .challenge(&claim.credential, &request, self.channel, &mut OsRng)
                    .ok_or(BAD)?;
                self.challenge(Step::SigningIn(claim, challenge), response)
            }
            ClubRequest::FinishSigningIn((proof, device)) => {
                let Some(Step::SigningIn(claim, challenge)) = step else { return Err(BAD.into()) };
                if !challenge.is_met(&proof) {
                    return Err(ClubRefusal::WrongPassword.into());
                }
                database.admit(&claim, self.device(device)?, now)??;
                let name = claim.member.name.clone();
                self.step = Some(Step::SignedIn(claim, device.pass.key));
                ClubReply::Account(Some(name))
            }
            ClubRequest::ChangePassword(request) => {
                let Some(Step::SignedIn(claim, key)) = step else { return Err(BAD.into()) };
                let (offer, response) = database.keys()?.offer(&request, &mut OsRng).ok_or(BAD)?;
                self.challenge(Step::Changing(claim, key, offer), response)
            }
            ClubRequest::FinishChanging(record) => {
                let Some(Step::Changing(claim, key, offer)) = step else { return Err(BAD.into()) };
                database.change_password(&claim, &offer.accept(&record).ok_or(BAD)?, key)??;
                DONE
            }
            ClubRequest::Identify(pass) => {
                let name = database.identify(self.key(pass)?, now)?.map(|it| it.name);
                self.step = name.clone().map(Step::Identified);
                ClubReply::Account(name)
            }
            ClubRequest::SignOut(pass) => database.sign_out(self.key(pass)?).map(|()| DONE)?,
            ClubRequest::Scores((kind, by, pass)) => {
                let query = ScoreQuery::new(kind, by);
                ClubReply::Scores(self.scores(database, query, pass, is_let_in)?.scores)
            }
            ClubRequest::ScorePage((query, pass)) => {
                ClubReply::ScorePage(self.scores(database, query, pass, is_let_in)?)
            }
            ClubRequest::Collection(pass) => {
                let account = self.account(database, pass)?;
                ClubReply::Collection(database.collection(account, now)?)
            }
            ClubRequest::MarkSeen((pass, mark)) => {
                let account = self.account(database, pass)?;
                database.mark_seen(account, mark).map(|()| DONE)?
            }
            ClubRequest::Buy((pass, purchase)) => {
                let account = self.account(database, pass)?;
                ClubReply::Collection(database.buy(account, purchase, now)??)
            }
            _ => ClubReply::Refused(ClubRefusal::Unsupported),
        })
    }

    fn scores(
        &self,
        database: &mut Database,
        query: ScoreQuery,
        pass: Option<Pass>,
        is_let_in: bool,
    ) -> Result<ScorePage, Stop> {
        let own = pass.map(|pass| self.holder(database, pass)).transpose()?.flatten();
        if is_let_in {
            return Ok(database.score_page(query, own)?);
        }
        let mut page = database.score_page(query, Some(own.ok_or_else(locked)?))?;
        let own = page.scores.own.clone().ok_or_else(locked)?;
        page.provisional.retain(|name| *name == own.name);
        page.scores.top = Vec::from_iter(own.rank.is_some().then_some(own));
        Ok(ScorePage { is_own_only: true, ..page })
    }

    fn challenge(&mut self, next: Step, response: Vec<u8>) -> ClubReply {
        self.step = Some(next);
        ClubReply::Challenge(response)
    }

    fn key(&self, Pass { key, proof }: Pass) -> Result<PublicKey, ClubRefusal> {
        Statement::Joining(self.channel).is_signed_by(key, proof).then_some(key).ok_or(BAD)
    }

    fn device(&self, Device { pass, remembered }: Device) -> Result<NewDevice, ClubRefusal> {
        Ok(NewDevice { key: self.key(pass)?, remembered, from: self.from })
    }

    fn holder(&self, database: &mut Database, pass: Pass) -> Result<Option<AccountId>, Stop> {
        Ok(database.identify(self.key(pass)?, wall_time())?.map(|member| member.account.id))
    }

    fn account(&self, database: &mut Database, pass: Pass) -> Result<AccountId, Stop> {
        Ok(self.holder(database, pass)?.ok_or(ClubRefusal::NotSignedIn)?)
    }
}

//! A club as the front ends see it, the same whether it is this machine's own or at an address.

use rand::{Rng, rngs::OsRng};
use yosumi_protocol::{
    Name, PublicKey,
    club::{ClubInfo, ClubRefusal, ClubRequest, Device, Pass},
};

use super::{
    ClubError, KnownClub, SignIn,
    call::{self, Call, ask},
    check_new_password,
    home::note_name,
    home_club, host_password, sign_ins, wallet,
};
use crate::{
    app::Context,
    client::{Address, Destination},
    i18n::{Message, msg},
    keys::{
        Identity, Invitation, PasswordSecret,
        account::{Choosing, Proving},
    },
    name::{name_key, same_name},
    store::SignIns,
};

/// It holds no connection. Each call makes a short one, and blocks until that is over.
#[derive(Debug, Clone)]
pub struct Club {
    context: Context,
    address: Option<Address>,
}

impl Club {
    pub fn home(context: &Context) -> Self {
        Self { context: context.clone(), address: home_club(context).address }
    }

    pub fn at(context: &Context, address: Address) -> Self {
        Self { context: context.clone(), address: Some(address) }
    }

    pub fn own(context: &Context) -> Self {
        Self { context: context.clone(), address: None }
    }

    pub fn at_or_own(context: &Context, address: Option<Address>) -> Self {
        Self { context: context.clone(), address }
    }

    /// `None` for this machine's own.
    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    /// Accepts the key that a [`ClubError::ChangedKey`] offered, from now on.
    pub fn trust(&self, offered: PublicKey) -> Result<(), ClubError> {
        self.address().map_or(Ok(()), |address| call::trust(&self.context.data, address, offered))
    }

    /// For the rest of this run, in place of `YOSUMI_PASSWORD`.
    pub fn use_host_password(&self, password: &str) {
        if let Some(address) = self.address() {
            host_password::set(&self.context.data, address, Some(PasswordSecret::new(password)));
        }
    }

    /// For the rest of this run, in place of the host's password.
    pub fn use_invitation(&self, invitation: Option<Invitation>) {
        if let Some((address, invitation)) = self.address().zip(invitation) {
            host_password::add_invitation(&self.context.data, address, invitation);
        }
    }

    /// The club that a typed address or a link leads to.
    pub fn reached_by(context: &Context, destination: Destination) -> Self {
        let club = Self::at(context, destination.address);
        club.use_invitation(destination.invitation);
        club
    }

    pub fn invitation(&self) -> Option<Invitation> {
        host_password::invitation(&self.context.data, self.address()?)
    }

    /// Succeeds if the host has no password, or takes the one that this run has.
    pub fn check_host_password(&self) -> Result<(), ClubError> {
        self.call()?.0.unlock()
    }

    pub fn info(&self) -> Result<ClubInfo, ClubError> {
        Ok(self.call()?.1)
    }

    pub fn has_account(&self, name: &Name) -> Result<bool, ClubError> {
        let (mut call, _) = self.call()?;
        Ok(ask!(call, LookUp(name.clone()) => Account)?.is_some())
    }

    /// The other clubs that this machine has signed in to, to warn of before making an account.
    pub fn other_clubs_with_accounts(&self) -> Result<Vec<KnownClub>, ClubError> {
        let this = self.info()?.id;
        let known = SignIns::load(&self.context.data).unwrap_or_default().clubs;
        Ok(known.into_iter().filter(|club| club.id != this).collect())
    }

    /// Makes an account, and signs in to it.
    pub fn register(
        &self,
        name: &Name,
        password: &str,
        remember: bool,
    ) -> Result<SignIn, ClubError> {
        if name_key(name).is_empty() {
            return Err(ClubRefusal::BlankName.into());
        }
        check_new_password(password)?;
        let (choosing, request) = begin(password, Choosing::start)?;
        let ((mut call, club), device) = (self.call()?, Identity::from_secret(OsRng.r#gen()));
        let offer = ask!(call, Register((name.clone(), request)) => Challenge)?;
        let record = choosing.finish(&offer, &mut OsRng).ok_or_else(|| call.garbled())?;
        let new = Device { pass: call.pass(&device), remembered: remember };
        let name = ask!(call, FinishRegistering((record, new)) => Account)?;
        self.keep(club, name.ok_or_else(|| call.garbled())?, device, remember)
    }

    /// The sign-in has the name as the account spells it.
    pub fn sign_in(
        &self,
        name: &Name,
        password: &str,
        remember: bool,
    ) -> Result<SignIn, ClubError> {
        let ((mut call, club), device) = (self.call()?, Identity::from_secret(OsRng.r#gen()));
        let name = prove(&mut call, name, password, &device, remember)?;
        self.keep(club, name, device, remember)
    }

    /// The sign-in that was made at this address, without asking the club whether it still holds.
    pub fn last_sign_in(&self) -> Option<SignIn> {
        sign_ins(&self.context).into_iter().find(|it| it.address == self.address)
    }

    /// Asks the club, unless this machine is signed in nowhere.
    pub fn signed_in(&self) -> Result<Option<SignIn>, ClubError> {
        if sign_ins(&self.context).is_empty() {
            return Ok(None);
        }
        let present = |call: &mut Call, sign_in: &SignIn, pass| {
            Ok(SignIn { name: identify(call, pass)?, ..sign_in.clone() })
        };
        match self.as_member(present) {
            Err(ClubError::Refused(ClubRefusal::NotSignedIn)) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Whether the club knows this machine as that account.
    pub fn is_signed_in_as(&self, name: &str) -> Result<bool, ClubError> {
        Ok(self.or_as_guest(Self::signed_in, drop)?.is_some_and(|it| same_name(&it.name, name)))
    }

    /// For what a guest may ask too. If the sign-in has been ended, it tells so and asks again.
    pub fn or_as_guest<T>(
        &self,
        ask: impl Fn(&Self) -> Result<T, ClubError>,
        tell: impl FnOnce(Message),
    ) -> Result<T, ClubError> {
        match ask(self) {
            Err(ended @ ClubError::SignedOut(_)) => {
                tell(ended.message());
                ask(self)
            }
            outcome => outcome,
        }
    }

    /// Works with the club out of reach too: a key that has been deleted opens nothing.
    pub fn sign_out(&self) -> Result<(), ClubError> {
        let mut reached = self.call().ok();
        for sign_in in wallet::all(&self.context.data) {
            let there = reached.as_mut().filter(|(_, club)| club.id == sign_in.club);
            if there.is_some() || sign_in.address == self.address {
                wallet::forget(&self.context.data, &sign_in)?;
            }
            if let Some((call, _)) = there {
                let _ = call.ask(ClubRequest::SignOut(call.pass(&sign_in.device)));
            }
        }
        Ok(())
    }

    /// Signs every other machine out.
    pub fn change_password(&self, old: &str, new: &str) -> Result<(), ClubError> {
        check_new_password(new)?;
        let (choosing, request) = begin(new, Choosing::start)?;
        self.as_member(|call, sign_in, pass| {
            let name = identify(call, pass)?;
            prove(call, &name, old, &sign_in.device, sign_in.remembered)?;
            let offer = ask!(call, ChangePassword(request) => Challenge)?;
            let record = choosing.finish(&offer, &mut OsRng).ok_or_else(|| call.garbled())?;
            ask!(call, FinishChanging(record) => Done)
        })
    }

    pub(super) fn call(&self) -> Result<(Call, ClubInfo), ClubError> {
        let mut call = Call::open(&self.context, self.address())?;
        let club = ask!(call, Info(()) => Info)?;
        self.address().inspect(|address| note_name(&self.context, address, &club.name));
        Ok((call, club))
    }

    /// A club is the same club at any address, and at any host that shares its database.
    pub(super) fn sign_in_to(&self, club: &ClubInfo) -> Option<SignIn> {
        sign_ins(&self.context).into_iter().find(|it| it.club == club.id)
    }

    pub(super) fn as_member<T>(
        &self,
        work: impl FnOnce(&mut Call, &SignIn, Pass) -> Result<T, ClubError>,
    ) -> Result<T, ClubError> {
        let (mut call, club) = self.call()?;
        let sign_in = self.sign_in_to(&club).ok_or(ClubRefusal::NotSignedIn)?;
        let pass = call.pass(&sign_in.device);
        let outcome = work(&mut call, &sign_in, pass);
        if matches!(outcome, Err(ClubError::Refused(ClubRefusal::NotSignedIn))) {
            self.lose(sign_in)?;
        }
        outcome
    }

    /// Any host can claim a club's id, so only the one that gave the sign-in can end it.
    pub(super) fn lose(&self, sign_in: SignIn) -> Result<(), ClubError> {
        if sign_in.address != self.address {
            return Ok(());
        }
        wallet::forget(&self.context.data, &sign_in)?;
        Err(ClubError::SignedOut(sign_in.name))
    }

    fn keep(
        &self,
        ClubInfo { id, name: club_name }: ClubInfo,
        name: Name,
        device: Identity,
        remembered: bool,
    ) -> Result<SignIn, ClubError> {
        let club = KnownClub { id, name: club_name, address: self.address.clone() };
        let sign_in = SignIn { club: id, address: self.address.clone(), name, device, remembered };
        wallet::keep(&self.context.data, club, &sign_in)
            .map_err(|why| msg!("club-not-remembered", why = why))?;
        Ok(sign_in)
    }
}

fn begin<T>(password: &str, start: fn(&str, &mut OsRng) -> Option<T>) -> Result<T, ClubError> {
    if password.is_empty() {
        return Err(ClubError::EmptyPassword);
    }
    start(password, &mut OsRng).ok_or_else(|| msg!("club-key-failed").into())
}

/// The account's present name, which the owner may have changed since the sign-in.
fn identify(call: &mut Call, pass: Pass) -> Result<Name, ClubError> {
    Ok(ask!(call, Identify(pass) => Account)?.ok_or(ClubRefusal::NotSignedIn)?)
}

/// Signs a device in, and returns the account's name.
fn prove(
    call: &mut Call,
    name: &Name,
    password: &str,
    device: &Identity,
    remembered: bool,
) -> Result<Name, ClubError> {
    let (proving, request) = begin(password, Proving::start)?;
    let challenge = ask!(call, SignIn((name.clone(), request)) => Challenge)?;
    let proof = proving.finish(&challenge, call.channel, &mut OsRng);
    let device = Device { pass: call.pass(device), remembered };
    let finish = (proof.ok_or(ClubRefusal::WrongPassword)?, device);
    ask!(call, FinishSigningIn(finish) => Account)?.ok_or_else(|| call.garbled())
}

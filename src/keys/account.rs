//! An account's password: OPAQUE (RFC 9807), bound to the TLS session.
//!
//! The club never sees the password, and what it stores can be guessed at only through Argon2.
//! Argon2 runs on the player's machine, so every step of the club's is quick. Each function that
//! reads the other side's message gives `None` if that is malformed.

use opaque_ke::{
    CipherSuite, ClientLogin, ClientLoginFinishParameters, ClientRegistration,
    ClientRegistrationFinishParameters, CredentialFinalization, CredentialRequest,
    CredentialResponse, RegistrationRequest, RegistrationResponse, RegistrationUpload,
    Ristretto255, ServerLogin, ServerLoginParameters, ServerRegistration, ServerSetup, TripleDh,
    argon2::{Algorithm, Argon2, Params, Version},
};
use rand::{CryptoRng, Rng, RngCore};
use sha2::{Digest, Sha512};
use unicode_normalization::UnicodeNormalization;

use super::Channel;

struct Suite;

impl CipherSuite for Suite {
    type OprfCs = Ristretto255;
    type KeyExchange = TripleDh<Ristretto255, Sha512>;
    type Ksf = Argon2<'static>;
}

/// Every stored password depends on these figures, so they are not left to the library's defaults.
fn stretcher() -> Option<Argon2<'static>> {
    let (kibibytes, passes, lanes) = (19 * 1024, 2, 1);
    let cost = Params::new(kibibytes, passes, lanes, None).ok()?;
    Some(Argon2::new(Algorithm::Argon2id, Version::V0x13, cost))
}

/// Full-width and half-width typing give the same secret, and any length fits.
fn secret(password: &str) -> Vec<u8> {
    let password: String = password.nfkc().collect();
    Sha512::digest(format!("yosumi account\0{password}")).to_vec()
}

fn context(channel: Channel) -> Vec<u8> {
    [&b"yosumi sign-in\0"[..], &channel.0].concat()
}

/// A player who is choosing a password.
pub struct Choosing(Box<ClientRegistration<Suite>>, Vec<u8>);

impl Choosing {
    /// Returns the request for [`ClubKeys::offer`] too.
    pub fn start(
        password: &str,
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<(Self, Vec<u8>)> {
        let secret = secret(password);
        let started = ClientRegistration::<Suite>::start(random, &secret).ok()?;
        Some((Self(Box::new(started.state), secret), started.message.serialize().to_vec()))
    }

    /// The record for [`Offer::accept`]. This is slow on purpose.
    pub fn finish(self, offer: &[u8], random: &mut (impl CryptoRng + RngCore)) -> Option<Vec<u8>> {
        let (offer, stretcher) = (RegistrationResponse::deserialize(offer).ok()?, stretcher()?);
        let parameters = ClientRegistrationFinishParameters::new(<_>::default(), Some(&stretcher));
        let finished = self.0.finish(random, &self.1, offer, parameters).ok()?;
        Some(finished.message.serialize().to_vec())
    }
}

/// A player who is showing that they know a password.
pub struct Proving(Box<ClientLogin<Suite>>, Vec<u8>);

impl Proving {
    /// Returns the request for [`ClubKeys::challenge`] too.
    pub fn start(
        password: &str,
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<(Self, Vec<u8>)> {
        let secret = secret(password);
        let started = ClientLogin::<Suite>::start(random, &secret).ok()?;
        Some((Self(Box::new(started.state), secret), started.message.serialize().to_vec()))
    }

    /// The proof for [`Challenge::is_met`]. `None` if the password is wrong, or the challenge was
    /// made for another TLS session. This is slow on purpose.
    pub fn finish(
        self,
        challenge: &[u8],
        channel: Channel,
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<Vec<u8>> {
        let challenge = CredentialResponse::deserialize(challenge).ok()?;
        let (context, stretcher) = (context(channel), stretcher()?);
        let parameters =
            ClientLoginFinishParameters::new(Some(&context), <_>::default(), Some(&stretcher));
        let finished = self.0.finish(random, &self.1, challenge, parameters).ok()?;
        Some(finished.message.serialize().to_vec())
    }
}

const SALT_BYTES: usize = 16;

/// What a club stores in a password's place: a salt, then OPAQUE's record.
///
/// The salt is OPAQUE's credential identifier. Were that the name, anyone could test guesses by
/// starting to register it, uncounted. No password matches the default.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Credential(pub Vec<u8>);

/// A club's own secrets.
#[derive(Clone)]
pub struct ClubKeys(Box<ServerSetup<Suite>>);

impl ClubKeys {
    pub fn new(random: &mut (impl CryptoRng + RngCore)) -> Self {
        Self(Box::new(ServerSetup::new(random)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        ServerSetup::deserialize(bytes).ok().map(|setup| Self(Box::new(setup)))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.serialize().to_vec()
    }

    /// Answers a player who is choosing a password.
    pub fn offer(
        &self,
        request: &[u8],
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<(Offer, Vec<u8>)> {
        let salt: [u8; SALT_BYTES] = random.r#gen();
        let request = RegistrationRequest::deserialize(request).ok()?;
        let started = ServerRegistration::<Suite>::start(&self.0, request, &salt).ok()?;
        Some((Offer(salt), started.message.serialize().to_vec()))
    }

    /// Both sides of choosing a password, for the club's owner.
    pub fn credential(
        &self,
        password: &str,
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<Credential> {
        let (choosing, request) = Choosing::start(password, random)?;
        let (offer, response) = self.offer(&request, random)?;
        offer.accept(&choosing.finish(&response, random)?)
    }

    /// Answers a player who is signing in. The answer tells them whether their password is right.
    pub fn challenge(
        &self,
        credential: &Credential,
        request: &[u8],
        channel: Channel,
        random: &mut (impl CryptoRng + RngCore),
    ) -> Option<(Challenge, Vec<u8>)> {
        let (salt, record) = credential.0.split_at_checked(SALT_BYTES).unwrap_or_default();
        let record = ServerRegistration::<Suite>::deserialize(record).ok();
        let (request, context) = (CredentialRequest::deserialize(request).ok()?, context(channel));
        let parameters = ServerLoginParameters { context: Some(&context), ..<_>::default() };
        let started =
            ServerLogin::start(random, &self.0, record, request, salt, parameters).ok()?;
        Some((Challenge(Box::new(started.state), context), started.message.serialize().to_vec()))
    }
}

/// The club's half of choosing a password.
pub struct Offer([u8; SALT_BYTES]);

impl Offer {
    pub fn accept(self, record: &[u8]) -> Option<Credential> {
        let record =
            ServerRegistration::<Suite>::finish(RegistrationUpload::deserialize(record).ok()?);
        Some(Credential([&self.0[..], &record.serialize()[..]].concat()))
    }
}

/// The club's half of signing in.
pub struct Challenge(Box<ServerLogin<Suite>>, Vec<u8>);

impl Challenge {
    pub fn is_met(self, proof: &[u8]) -> bool {
        let Self(login, context) = self;
        let parameters = ServerLoginParameters { context: Some(&context), ..<_>::default() };
        CredentialFinalization::deserialize(proof)
            .and_then(|proof| login.finish(proof, parameters))
            .is_ok()
    }
}

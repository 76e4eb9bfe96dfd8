//! TLS 1.3 with a raw public key (RFC 7250) in place of a certificate.
//!
//! The handshake proves only that the host has the private half of the key that it shows. Whether
//! that key is the right one is for the client core to decide, before it sends anything private.

use std::sync::{Arc, LazyLock};

use ed25519_dalek::{
    SigningKey, VerifyingKey,
    pkcs8::{DecodePublicKey, EncodePrivateKey, EncodePublicKey},
};
use rustls::{
    ClientConfig, ConnectionCommon, DigitallySignedStruct, Error, PeerIncompatible, ServerConfig,
    SignatureScheme,
    client::{
        Resumption,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    },
    crypto::{CryptoProvider, ring, verify_tls13_signature, verify_tls13_signature_with_raw_key},
    pki_types::{
        CertificateDer, PrivatePkcs8KeyDer, ServerName, SubjectPublicKeyInfoDer, UnixTime,
    },
    server::AlwaysResolvesServerRawPublicKeys,
    sign::CertifiedKey,
    version::TLS13,
};
use tokio_rustls::{TlsAcceptor, TlsConnector};
use yosumi_protocol::PublicKey;

use crate::keys::{Channel, Identity};

/// A peer that stops reading fills this, then its outbox, and is then dropped.
pub(super) const SEND_BUFFER_BYTES: usize = 16 * 1024;

#[allow(deprecated, reason = "it lacks post-quantum key exchange, but builds with any C compiler")]
static PROVIDER: LazyLock<Arc<CryptoProvider>> = LazyLock::new(|| ring::default_provider().into());

pub fn acceptor(identity: &Identity) -> Result<TlsAcceptor, Error> {
    let key = SigningKey::from_bytes(&identity.secret());
    let unusable = |cause: &dyn std::error::Error| Error::General(cause.to_string());
    let private = key.to_pkcs8_der().map_err(|cause| unusable(&cause))?;
    let public = key.verifying_key().to_public_key_der().map_err(|cause| unusable(&cause))?;
    let signer = ring::sign::any_eddsa_type(&PrivatePkcs8KeyDer::from(private.as_bytes()))?;
    let certified = CertifiedKey::new(vec![public.into_vec().into()], signer);
    let mut config = ServerConfig::builder_with_provider(PROVIDER.clone())
        .with_protocol_versions(&[&TLS13])?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(certified.into())));
    config.send_tls13_tickets = 0;
    Ok(Arc::new(config).into())
}

pub(super) fn connector() -> Result<TlsConnector, Error> {
    connector_for(AnyKey::Raw)
}

/// For the outer layer of a tunnel, inside which the host proves its key as usual.
pub(super) fn proxy_connector() -> Result<TlsConnector, Error> {
    connector_for(AnyKey::InCertificate)
}

fn connector_for(verifier: AnyKey) -> Result<TlsConnector, Error> {
    let mut config = ClientConfig::builder_with_provider(PROVIDER.clone())
        .with_protocol_versions(&[&TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    // Every connection shows its key afresh.
    config.resumption = Resumption::disabled();
    Ok(Arc::new(config).into())
}

pub(super) fn channel<Side>(connection: &ConnectionCommon<Side>) -> Result<Channel, Error> {
    // The label is RFC 9266's.
    connection.export_keying_material([0; 32], b"EXPORTER-Channel-Binding", None).map(Channel)
}

pub(super) fn host_key<Side>(connection: &ConnectionCommon<Side>) -> Option<PublicKey> {
    let shown = connection.peer_certificates()?.first()?;
    VerifyingKey::from_public_key_der(shown).ok().map(|key| PublicKey(key.to_bytes()))
}

#[derive(Debug, PartialEq)]
enum AnyKey {
    /// A host's, which is Ed25519.
    Raw,
    InCertificate,
}

impl ServerCertVerifier for AnyKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        key: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let raw = SubjectPublicKeyInfoDer::from(key.as_ref());
        let algorithms = &PROVIDER.signature_verification_algorithms;
        match self {
            Self::Raw => verify_tls13_signature_with_raw_key(message, &raw, signature, algorithms),
            Self::InCertificate => verify_tls13_signature(message, key, signature, algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        match self {
            Self::Raw => vec![SignatureScheme::ED25519],
            Self::InCertificate => PROVIDER.signature_verification_algorithms.supported_schemes(),
        }
    }

    fn requires_raw_public_keys(&self) -> bool {
        *self == Self::Raw
    }
}

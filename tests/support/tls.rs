//! TLS on loopback, signed by an authority that nobody else trusts.

use std::sync::Arc;

use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, date_time_ymd,
};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::Discord;

/// For 127.0.0.1.
pub(crate) struct Certificate {
    pub(crate) acceptor: TlsAcceptor,
    /// In PEM form.
    pub(crate) authority: String,
}

impl Certificate {
    pub(crate) fn new() -> Self {
        Self::valid_from(2000)
    }

    /// As every certificate seems to a host that has booted in 1970.
    pub(crate) fn not_yet_valid() -> Self {
        Self::valid_from(3000)
    }

    #[expect(
        deprecated,
        reason = "rustls discourages ring, but the bot uses it, and it is already built"
    )]
    fn valid_from(year: i32) -> Self {
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority
            .distinguished_name
            .push(DnType::CommonName, "A private authority");
        let authority =
            CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let mut own = CertificateParams::new(["127.0.0.1".into()]).unwrap();
        own.not_before = date_time_ymd(year, 1, 1);
        let chain = vec![own.signed_by(&key, &authority).unwrap().der().clone()];
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into())
            .unwrap();
        Self {
            acceptor: TlsAcceptor::from(Arc::new(config)),
            authority: authority.pem(),
        }
    }
}

impl Discord {
    /// Returns the address that takes TLS.
    pub(crate) async fn behind_tls(&self, certificate: &Certificate) -> String {
        let acceptor = certificate.acceptor.clone();
        let plain = self.url.replace("http://", "");
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let handshake = acceptor.accept(client);
                let mut server = TcpStream::connect(&plain).await.unwrap();
                tokio::spawn(async move {
                    tokio::io::copy_bidirectional(&mut handshake.await?, &mut server).await
                });
            }
        });
        address
    }
}

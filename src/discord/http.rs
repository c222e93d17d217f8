//! One HTTP exchange with Discord, on a pooled connection.
//!
//! This is hyper's client without reqwest around it, which parses every URL three times for redirects that the
//! bot never follows. With no proxy and no redirects, nothing goes to any host but the API's.

use std::time::Duration;

use anyhow::Result;
use futures_util::TryStreamExt;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::{ACCEPT, AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, USER_AGENT};
use hyper::http::response::Parts;
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use reqwest::multipart::{Form, Part};
use rustls::crypto::ring;
use rustls::pki_types::TrustAnchor;
use rustls::{ClientConfig, RootCertStore};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Route};
use tokio::time::timeout;

use super::rest_error::RestError;

/// What serenity's routes begin with.
const DISCORD: &str = "https://discord.com";
/// Probes keep an idle connection open through a router, and find one that has died.
const KEEPALIVE: Duration = Duration::from_secs(15);

pub(super) struct Http {
    client: Client<HttpsConnector<HttpConnector>, Full<Bytes>>,
    base: String,
    authorization: HeaderValue,
}

/// A request's body.
pub(super) struct Payload {
    content_type: HeaderValue,
    bytes: Bytes,
}

impl Payload {
    pub(super) fn json(json: String) -> Self {
        Self { content_type: HeaderValue::from_static("application/json"), bytes: json.into() }
    }

    pub(super) async fn with_file(json: String, file: CreateAttachment) -> Result<Self> {
        let file_type = mime_guess::from_path(&file.filename).first_or_octet_stream();
        let part = Part::bytes(file.data).file_name(file.filename).mime_str(file_type.as_ref())?;
        let form = Form::new().part("files[0]", part).text("payload_json", json);
        let content_type = format!("multipart/form-data; boundary={}", form.boundary()).try_into()?;
        let pieces: Vec<Bytes> = form.into_stream().try_collect().await?;
        Ok(Self { content_type, bytes: pieces.concat().into() })
    }
}

impl Http {
    /// `authorities` are trusted beside the public ones.
    #[expect(deprecated, reason = "serenity's gateway needs ring, and one provider is enough")]
    pub(super) fn new(base: &str, authorization: &str, authorities: &[TrustAnchor<'static>]) -> Result<Self> {
        let trusted = RootCertStore { roots: [webpki_roots::TLS_SERVER_ROOTS, authorities].concat() };
        let tls = ClientConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?;
        let mut tls = tls.with_root_certificates(trusted).with_no_client_auth();
        tls.alpn_protocols = vec![b"http/1.1".into()];

        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        tcp.set_keepalive(Some(KEEPALIVE));
        tcp.set_keepalive_interval(Some(KEEPALIVE));
        tcp.set_keepalive_retries(Some(3));
        // Otherwise an upload on a dead link waits out its whole time limit.
        #[cfg(target_os = "linux")]
        tcp.set_tcp_user_timeout(Some(2 * KEEPALIVE));

        let mut pool = Client::builder(TokioExecutor::new());
        pool.pool_timer(TokioTimer::new()).pool_max_idle_per_host(64);
        let mut authorization = HeaderValue::from_str(authorization)?;
        authorization.set_sensitive(true);
        Ok(Self { client: pool.build((tcp, tls).into()), base: base.into(), authorization })
    }

    /// Any answer is a success here, whatever its status.
    pub(super) async fn exchange(
        &self,
        (method, route): (LightMethod, Route<'_>),
        payload: Option<&Payload>,
        time_limit: Duration,
    ) -> Result<(Parts, Bytes), RestError> {
        let mut request = hyper::Request::builder()
            .method(method.reqwest_method())
            .uri([&self.base, route.path().trim_start_matches(DISCORD)].concat())
            .header(USER_AGENT, HeaderValue::from_static(serenity::constants::USER_AGENT))
            .header(ACCEPT, HeaderValue::from_static("*/*"))
            .header(AUTHORIZATION, self.authorization.clone());
        if let Some(payload) = payload {
            // hyper leaves out the length of an empty body, and a PUT without one may be refused with 411.
            request = request.header(CONTENT_TYPE, &payload.content_type).header(CONTENT_LENGTH, payload.bytes.len());
        }
        let body = Full::new(payload.map(|payload| payload.bytes.clone()).unwrap_or_default());
        let request = request.body(body).map_err(RestError::unsent)?;
        let answering = async {
            let response = self.client.request(request).await;
            let response =
                response.map_err(|it| if it.is_connect() { RestError::unsent(it) } else { RestError::unheard(it) });
            let (head, body) = response?.into_parts();
            Ok((head, body.collect().await.map_err(RestError::unheard)?.to_bytes()))
        };
        timeout(time_limit, answering).await.map_err(|_| RestError::unheard(anyhow::anyhow!("it timed out")))?
    }
}

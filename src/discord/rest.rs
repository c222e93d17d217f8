//! Every HTTP request to Discord.
//!
//! serenity builds them, but its own client has no time-outs or retries, loses `retry_after`, and keeps
//! a rate-limit bucket for each interaction for ever. So they are sent from here.

use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep};

use crate::fault::Fatal;

const ALREADY_ANSWERED: u32 = 40060;
const FIRST_PAUSE: Duration = Duration::from_millis(50);

pub(crate) struct Rest {
    client: reqwest::Client,
    base: String,
    /// With its `Bot ` prefix.
    pub(super) token: SecretString,
}

/// How hard to try.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// No attempt begins after this.
    pub(super) deadline: Instant,
    /// For the first attempt. Each later one gets twice as long.
    pub(super) timeout: Duration,
    /// Whether an attempt that may have arrived can be made again.
    pub(super) may_repeat: bool,
}

impl Patience {
    pub(super) fn ordinary() -> Self {
        Self { deadline: Instant::now() + Duration::from_secs(10), timeout: Duration::from_secs(5), may_repeat: true }
    }
}

/// Holds no URL, because an interaction's token is part of its URLs.
#[derive(Debug, thiserror::Error)]
pub(super) enum RestError {
    #[error("Discord answered {status} (code {}: {})", .body.code, .body.message)]
    Refused { status: StatusCode, body: ErrorBody },
    #[error("no answer from Discord: {cause}")]
    Unanswered { cause: String, may_have_arrived: bool },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
}

impl RestError {
    pub(super) fn is_already_answered(&self) -> bool {
        matches!(self, Self::Refused { body, .. } if body.code == ALREADY_ANSWERED)
    }

    /// How long to wait before another attempt, if there should be one.
    fn retry_in(&self, pause: Duration, may_repeat: bool) -> Option<Duration> {
        match self {
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, body } => {
                let told = Duration::try_from_secs_f64(body.retry_after.unwrap_or(1.0)).ok();
                told.map(|told| told.max(pause))
            }
            Self::Refused { status, .. } => (status.is_server_error() && may_repeat).then_some(pause),
            Self::Unanswered { may_have_arrived, .. } => (may_repeat || !may_have_arrived).then_some(pause),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unanswered { may_have_arrived: !error.is_connect(), cause: format!("{:#}", anyhow!(error.without_url())) }
    }
}

impl Rest {
    pub(crate) fn new(base: &str, token: &SecretString) -> anyhow::Result<Self> {
        // With no proxy and no redirects, nothing goes to any host but `base`.
        let client = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let client = client.pool_max_idle_per_host(64).build()?;
        Ok(Self { client, base: base.into(), token: format!("Bot {}", token.expose_secret()).into() })
    }

    /// A request made with the bot's own authority, whose failure an owner will read.
    pub(super) async fn ask<T: DeserializeOwned>(&self, route: Route<'_>, put: Option<String>) -> anyhow::Result<T> {
        let method = if put.is_some() { LightMethod::Put } else { LightMethod::Get };
        let request = Request::new(route, method).body(put.map(String::into_bytes));
        match self.send(request, Patience::ordinary()).await {
            Ok(body) => {
                serde_json::from_slice(&body).map_err(|_| anyhow!("{} did not answer as Discord does", self.base))
            }
            Err(RestError::Refused { status: StatusCode::UNAUTHORIZED, .. }) => Err(Fatal::wrong_token().into()),
            Err(error) => Err(anyhow!("{error}. Check that this machine can reach {}.", self.base)),
        }
    }

    pub(super) async fn send_json(
        &self,
        (method, route): (LightMethod, Route<'_>),
        json: String,
        file: Option<CreateAttachment>,
        patience: Patience,
    ) -> Result<(), RestError> {
        let request = Request::new(route, method);
        let request = match file {
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
            None => request.body(Some(json.into_bytes())),
        };
        self.send(request, patience).await.map(drop)
    }

    async fn send(&self, request: Request<'_>, patience: Patience) -> Result<Vec<u8>, RestError> {
        let (mut pause, mut timeout) = (FIRST_PAUSE, patience.timeout);
        loop {
            let error = match self.attempt(request.clone(), timeout).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            match error.retry_in(pause, patience.may_repeat) {
                Some(wait) if wait < patience.deadline.duration_since(Instant::now()) => sleep(wait).await,
                _ => return Err(error),
            }
            tracing::debug!("trying again: {error}");
            (pause, timeout) = (pause * 2, (timeout * 2).min(Duration::from_secs(10)));
        }
    }

    async fn attempt(&self, request: Request<'_>, timeout: Duration) -> Result<Vec<u8>, RestError> {
        let unsendable =
            |_| RestError::Unanswered { cause: "the request could not be built".into(), may_have_arrived: false };
        let request = request.build(&self.client, self.token.expose_secret(), Some(&self.base)).map_err(unsendable)?;
        let response = request.timeout(timeout).send().await?;
        let status = response.status();
        let header =
            response.headers().get(reqwest::header::RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let bytes = response.bytes().await?;
        if status.is_success() {
            return Ok(bytes.into());
        }
        let body: ErrorBody = serde_json::from_slice(&bytes).unwrap_or_default();
        Err(RestError::Refused { status, body: ErrorBody { retry_after: body.retry_after.or(header), ..body } })
    }
}

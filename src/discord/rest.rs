//! Every request to Discord's API, with its retries.
//!
//! serenity names the routes, but its own client has no time-outs or retries, loses `retry_after`,
//! and keeps a rate-limit bucket for each interaction for ever. So they are sent from here.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use backon::{BackoffBuilder, ExponentialBuilder};
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{DATE, RETRY_AFTER};
use reqwest::{Certificate, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};

use super::clock::DiscordClock;
use super::http::{Answer, Http, Payload};
use super::rest_error::RestError;
use crate::fault::{Fatal, clock_advice};
use crate::game::Place;

/// How to reach Discord.
pub(crate) struct Api {
    pub(crate) url: String,
    pub(crate) token: SecretString,
    /// Trusted beside the public ones.
    pub(crate) authorities: Vec<Certificate>,
    /// Whether `HTTPS_PROXY` is set, which is never used.
    pub(crate) has_proxy: bool,
}

pub(crate) struct Rest {
    http: Http,
    pub(super) api: Api,
    /// The token, with its `Bot ` prefix.
    pub(super) authorization: SecretString,
    pub(crate) clock: Arc<DiscordClock>,
    banned_until: Mutex<Instant>,
    waits_out_limits: bool,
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
    /// Whose turn it takes, when connections are short.
    pub(super) place: Option<Place>,
}

impl Patience {
    /// The slowest link that an upload is given time for.
    const BYTES_A_SECOND: u64 = 4 * 1024;

    pub(super) fn for_upload_of(bytes: usize) -> Self {
        let timeout = Duration::from_secs(5 + bytes as u64 / Self::BYTES_A_SECOND);
        Self {
            deadline: Instant::now() + timeout * 2,
            timeout,
            may_repeat: true,
            place: None,
        }
    }

    pub(super) fn once(timeout: Duration, place: Place) -> Self {
        Self {
            deadline: Instant::now(),
            timeout,
            may_repeat: false,
            place: Some(place),
        }
    }
}

impl Rest {
    pub(crate) fn new(api: Api) -> anyhow::Result<Self> {
        let authorization: SecretString = format!("Bot {}", api.token.expose_secret()).into();
        Ok(Self {
            http: Http::new(&api.url, authorization.expose_secret(), &api.authorities)?,
            authorization,
            api,
            clock: Arc::default(),
            banned_until: Instant::now().into(),
            waits_out_limits: false,
        })
    }

    /// For a process that would only be restarted if it gave up, and so prolong a ban.
    pub(crate) fn waiting_out_limits(self) -> Self {
        Self {
            waits_out_limits: true,
            ..self
        }
    }

    /// A request at a start, whose failure an owner will read.
    pub(super) async fn ask<T: DeserializeOwned>(&self, route: Route<'_>) -> anyhow::Result<T> {
        loop {
            let error = match self
                .send(
                    (LightMethod::Get, route),
                    &Payload::None,
                    Patience::for_upload_of(0),
                )
                .await
            {
                Ok(Answer { headers, body, .. }) => {
                    let told = headers.get(DATE).and_then(|date| {
                        DateTimeParser::new().parse_timestamp(date.as_bytes()).ok()
                    });
                    if let Some(time) = told {
                        self.clock.hear_date(time);
                    }
                    return serde_json::from_slice(&body)
                        .map_err(|_| anyhow!("{} did not answer as Discord does", self.api.url));
                }
                Err(error) => error,
            };
            let Some(wait) = error.wait_asked().filter(|_| self.waits_out_limits) else {
                return Err(self.explain(error));
            };
            tracing::warn!(
                "{error}; waiting {} s, since a restart would not help",
                wait.as_secs()
            );
            sleep(wait).await;
        }
    }

    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        patience: Patience,
    ) -> Result<T, RestError> {
        self.fetch((LightMethod::Get, route), &Payload::None, patience)
            .await
    }

    /// Sends a request, and reads its answer.
    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        to: (LightMethod, Route<'_>),
        payload: &Payload,
        patience: Patience,
    ) -> Result<T, RestError> {
        let unreadable = |_| RestError::Unanswered {
            cause: "its answer could not be read".into(),
            may_have_arrived: true,
        };
        serde_json::from_slice(&self.send(to, payload, patience).await?.body).map_err(unreadable)
    }

    /// Every request during a ban would count against the address again.
    pub(super) fn check_not_banned(&self) -> Result<(), RestError> {
        let left = self
            .banned_until
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .duration_since(Instant::now());
        if left.is_zero() {
            Ok(())
        } else {
            Err(RestError::Banned(left))
        }
    }

    /// What to add to a failure to connect.
    pub(super) fn proxy_note(&self) -> &'static str {
        match self.api.has_proxy {
            true => {
                " HTTPS_PROXY is set, but Bullpen does not use it, since Discord's gateway cannot: \
                 it needs a direct connection."
            }
            false => "",
        }
    }

    pub(super) fn explain(&self, error: RestError) -> anyhow::Error {
        match &error {
            RestError::Refused {
                status: StatusCode::UNAUTHORIZED,
                ..
            } => Fatal::wrong_token().into(),
            RestError::Refused { status, .. } if status.is_server_error() => {
                anyhow!("{error}. Try again when it has recovered.")
            }
            RestError::Refused { .. } => anyhow!("{error}"),
            RestError::Banned(_) => {
                anyhow!("{error}. Wait that out, since every request prolongs it.")
            }
            RestError::Blocked(_) => {
                anyhow!("{error}. Wait an hour, or run the bot from another address.")
            }
            RestError::Unanswered { cause, .. } if cause.contains("UnknownIssuer") => {
                anyhow!(
                    "{error}. If a private authority signed it, name that authority's certificate \
                     in SSL_CERT_FILE."
                )
            }
            RestError::Unanswered { cause, .. } => match clock_advice(cause) {
                Some(advice) => anyhow!("{error}. {advice}"),
                None => anyhow!(
                    "{error}. Check that this machine can reach {}.{}",
                    self.api.url,
                    self.proxy_note()
                ),
            },
        }
    }

    /// “Too late” for a second attempt says nothing of the first, so then the first one's error is
    /// kept.
    pub(super) async fn send(
        &self,
        to: (LightMethod, Route<'_>),
        payload: &Payload,
        patience: Patience,
    ) -> Result<Answer, RestError> {
        let mut pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(50))
            .without_max_times()
            .build();
        let mut timeout = patience.timeout;
        let mut unsure = None;
        loop {
            let error = match self.attempt(to, payload, patience.place, timeout).await {
                Ok(answer) => return Ok(answer),
                // By the earlier attempt, which did arrive after all.
                Err(error) if error.is_already_answered() && unsure.is_some() => {
                    return Ok(Answer::default());
                }
                Err(error) => error,
            };
            match pauses
                .next()
                .and_then(|pause| error.retry_in(pause, patience.may_repeat))
            {
                Some(wait) if wait < patience.deadline.duration_since(Instant::now()) => {
                    sleep(wait).await
                }
                _ => return Err(unsure.filter(|_| error.is_too_late()).unwrap_or(error)),
            }
            tracing::debug!("trying again: {error}");
            timeout = (timeout * 2).min(patience.timeout.max(Duration::from_secs(10)));
            unsure = Some(error).filter(RestError::may_have_arrived).or(unsure);
        }
    }

    async fn attempt(
        &self,
        to: (LightMethod, Route<'_>),
        payload: &Payload,
        place: Option<Place>,
        timeout: Duration,
    ) -> Result<Answer, RestError> {
        self.check_not_banned()?;
        let answer = self.http.exchange(to, payload, place, timeout).await?;
        if answer.status.is_success() {
            return Ok(answer);
        }
        let retry_after = answer
            .headers
            .get(RETRY_AFTER)
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let error = RestError::of_response(answer.status, retry_after, &answer.body);
        if let RestError::Banned(wait) = error {
            *self
                .banned_until
                .lock()
                .unwrap_or_else(PoisonError::into_inner) = Instant::now() + wait;
        }
        Err(error)
    }
}

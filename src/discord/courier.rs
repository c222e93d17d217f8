//! Sending what is in the outbox, well within Discord's limits and apart from players' replies.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, stream};
use jiff::SignedDuration;
use serde_json::json;
use serenity::all::{ChannelId, GuildId, RoleId, UserId};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};

use super::render;
use super::respond::Responder;
use super::rest::Patience;
use super::rest_error::RestError;
use super::shards::Shards;
use crate::app::{Next, Run};
use crate::game::{Attempt, Errand, Failure, Place};
use crate::locales::Language;

/// Half of Discord's global limit, which every process shares.
const A_SECOND: u32 = 25;
const AT_ONCE: usize = 10;
/// Shorter than the outbox's lease.
const TIMEOUT: Duration = Duration::from_secs(10);
const WHILE_UNREACHABLE: Duration = Duration::from_secs(30);

impl Responder {
    /// Makes one attempt in each of this process's places that has something due. False if none had.
    pub(crate) async fn run_errands(&self, shards: &Shards) -> Result<bool> {
        let services = &self.app.services;
        let mut places = services.store.places_with_errands(services.now()).await?;
        places.retain(|&place| shards.serves(place));
        let (gap, is_limited) = (
            Duration::from_secs(1) * shards.total / (A_SECOND * shards.own.clone().count() as u32),
            AtomicBool::new(false),
        );
        let paced = stream::iter(places.clone()).then(|place| async move {
            sleep(gap).await;
            place
        });
        let attempt = |place| {
            let is_limited = &is_limited;
            async move {
                match self.run_errand(place).await {
                    Ok(was_limited) => _ = is_limited.fetch_or(was_limited, Relaxed),
                    Err(error) => tracing::error!(guild = place.id(), "an errand was put off: {error}"),
                }
            }
        };
        paced.take_while(|_| std::future::ready(!is_limited.load(Relaxed))).for_each_concurrent(AT_ONCE, attempt).await;
        Ok(!places.is_empty())
    }

    /// True if Discord asked for a pause.
    async fn run_errand(&self, place: Place) -> Result<bool> {
        let services = &self.app.services;
        let attempt = match services.next_errand(place).await? {
            Next::Nothing => Attempt::Done,
            Next::Failed(failure) => Attempt::Failed(failure),
            Next::Run(run) => {
                let attempt =
                    self.send(place, &run).await.map_or_else(|error| judge(run.errand, &error), |()| Attempt::Done);
                let attempt = run.errand.making_the_best_of(attempt);
                services.report(place, &run, attempt).await?;
                attempt
            }
        };
        if let Attempt::Failed(failure) = attempt {
            tracing::warn!(
                guild = place.id(),
                "a post or a role failed, as its /settings shows: {}",
                <&str>::from(failure)
            );
            self.metrics.errand_failed(failure);
        }
        Ok(matches!(attempt, Attempt::Postponed(_)))
    }

    /// One attempt, since the outbox decides on any more.
    async fn send(&self, place: Place, run: &Run) -> Result<(), RestError> {
        let (guild_id, once) = (
            GuildId::new(place.id().cast_unsigned()),
            Patience { deadline: Instant::now(), timeout: TIMEOUT, may_repeat: false },
        );
        let post = |channel: crate::game::ChannelId, nonce: String| {
            let mut body = json!(run.post.as_ref().map(|post| render::body(post, true, self.style(Language::ENGLISH))));
            (body["nonce"], body["enforce_nonce"]) = (format!("{:x}{nonce}", place.id()).into(), true.into());
            (
                LightMethod::Post,
                Route::ChannelMessages { channel_id: ChannelId::new(channel.0.cast_unsigned()) },
                body.to_string(),
            )
        };
        let role = |method, role: crate::game::RoleId, player: crate::game::PlayerId| {
            let (role_id, user_id) = (RoleId::new(role.0.cast_unsigned()), UserId::new(player.0.cast_unsigned()));
            (method, Route::GuildMemberRole { guild_id, user_id, role_id }, String::new())
        };
        let (method, route, json) = match run.errand {
            Errand::Morning(channel, day) => post(channel, format!("m{}", day.0.strftime("%y%m%d"))),
            Errand::ContestResult(channel, number) => post(channel, format!("r{number:x}")),
            Errand::GiveRole(given, player) => role(LightMethod::Put, given, player),
            Errand::TakeRole(taken, player) => role(LightMethod::Delete, taken, player),
        };
        self.rest.send_json((method, route), json, None, once).await
    }
}

fn judge(errand: Errand, error: &RestError) -> Attempt {
    let postponed = |wait| {
        Attempt::Postponed(SignedDuration::try_from(wait).unwrap_or_default().min(SignedDuration::from_hours(24)))
    };
    Attempt::Failed(match (error.wait_asked(), error.code()) {
        (Some(wait), _) => return postponed(wait),
        _ if error.may_have_arrived() => return Attempt::Unknown,
        (_, None) => return postponed(WHILE_UNREACHABLE),
        (_, Some(10003)) => Failure::ChannelGone,
        (_, Some(10007 | 10013)) => Failure::ChampionLeft,
        (_, Some(10011)) => Failure::RoleGone,
        (_, Some(60003)) => Failure::NeedsTwoFactor,
        _ if !errand.is_post() => Failure::CannotMoveRole,
        (_, Some(50001 | 50013)) => Failure::CannotPost,
        _ => Failure::PostRefused,
    })
}

//! Sending what is in the outbox, well within Discord's limits and apart from players' replies.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::SignedDuration;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval, sleep_until};

use super::http::Payload;
use super::ids::Id;
use super::render;
use super::respond::Responder;
use super::rest::Patience;
use super::rest_error::RestError;
use super::shard_states::ShardStates;
use crate::app::{Next, Run};
use crate::game::{ChannelId, Place, PlayerId, RoleId, ToPost};
use crate::locales::Language;
use crate::outbox::{Attempt, Delivery, Failure};
use crate::views::Message;

/// Half of Discord's global limit, which every process shares.
const A_SECOND: u32 = 25;
/// A server gets one delivery in each, which keeps its roles within Discord's limit for them.
const ROUND: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 50;
/// Shorter than the outbox's lease.
const TIMEOUT: Duration = Duration::from_secs(10);
const WHILE_UNREACHABLE: Duration = Duration::from_secs(30);

pub(crate) struct Courier {
    responder: Arc<Responder>,
    states: Arc<ShardStates>,
    /// Ticks once for each request that this process may make.
    pace: Mutex<Interval>,
}

#[derive(Deserialize)]
struct Posted {
    id: Id,
    embeds: Vec<IgnoredAny>,
}

impl Courier {
    pub(crate) fn new(responder: Arc<Responder>, states: Arc<ShardStates>) -> Arc<Self> {
        let share = states.shards.own.clone().count() as u32;
        let mut pace = interval(Duration::from_secs(1) * states.shards.total / (A_SECOND * share));
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Arc::new(Self {
            responder,
            states,
            pace: pace.into(),
        })
    }

    /// Runs until nothing is due in this process's places. Each round asks afresh what is most
    /// urgent, so that a retry waits behind no backlog.
    pub(crate) async fn deliver_all(self: &Arc<Self>) -> Result<()> {
        let services = &self.responder.app.services;
        let mut running = JoinSet::new();
        let mut busy = HashSet::new();
        loop {
            let round_ends = Instant::now() + ROUND;
            let mut was_limited = false;
            while let Some(ended) = running.try_join_next() {
                let (place, is_limited) = ended?;
                busy.remove(&place);
                was_limited |= is_limited;
            }
            let due = services
                .store
                .places_with_deliveries(services.now())
                .await
                .unwrap_or_else(|error| {
                    tracing::error!("finding deliveries failed: {error}");
                    Vec::new()
                });
            let due: Vec<_> = due
                .into_iter()
                .filter(|&it| self.states.is_serving(it) && !busy.contains(&it))
                .collect();
            if due.is_empty() && running.is_empty() {
                return Ok(());
            }
            // After a 429, one request shows whether the limit is on all of them.
            let room = if was_limited {
                1
            } else {
                AT_ONCE.saturating_sub(running.len())
            };
            for place in due.into_iter().take(room) {
                self.wait_for_turn().await;
                busy.insert(place);
                running.spawn(self.clone().attempt(place));
                if Instant::now() >= round_ends {
                    break;
                }
            }
            sleep_until(round_ends).await;
        }
    }

    async fn wait_for_turn(&self) {
        self.pace.lock().await.tick().await;
    }

    /// Also returns whether Discord asked for a pause.
    async fn attempt(self: Arc<Self>, place: Place) -> (Place, bool) {
        let attempt = self.run_next(place).await;
        match attempt {
            Ok(Attempt::Failed(failure)) => {
                let cause = <&str>::from(failure);
                tracing::warn!(
                    guild = place.id(),
                    "a post or a role failed, as its /settings shows: {cause}"
                );
                self.responder.metrics.delivery_failed(failure);
            }
            Err(ref error) => {
                tracing::error!(guild = place.id(), "a delivery was put off: {error}")
            }
            Ok(_) => {}
        }
        (place, matches!(attempt, Ok(Attempt::Postponed(_))))
    }

    async fn run_next(&self, place: Place) -> Result<Attempt> {
        let services = &self.responder.app.services;
        let run = match services.next_delivery(place).await? {
            Next::Nothing => return Ok(Attempt::Done),
            Next::Failed(failure) => return Ok(Attempt::Failed(failure)),
            Next::Run(run) => run,
        };
        // One attempt, since the outbox decides on any more.
        let once = Patience::once(TIMEOUT, place);
        let sent = match run.delivery {
            Delivery::Morning(channel, day) => {
                self.post(
                    place,
                    channel,
                    &run,
                    format!("m{}", day.0.strftime("%y%m%d")),
                )
                .await
            }
            Delivery::ContestResult(channel, number) => {
                self.post(place, channel, &run, format!("r{number:x}"))
                    .await
            }
            Delivery::GiveRole(role, player) => self.give(place, role, player).await?,
            Delivery::TakeRole(role, player) => self
                .responder
                .move_role(LightMethod::Delete, (place, role, player), once)
                .await
                .map(|()| Attempt::Done),
        };
        let attempt = sent.unwrap_or_else(|error| {
            tracing::info!(
                guild = place.id(),
                "a request for a post or a role did not succeed: {error}"
            );
            judge(run.delivery, &error)
        });
        let attempt = run.delivery.making_the_best_of(attempt);
        services.report(place, &run, attempt).await?;
        Ok(attempt)
    }

    async fn post(
        &self,
        place: Place,
        channel: ChannelId,
        run: &Run,
        nonce: String,
    ) -> Result<Attempt, RestError> {
        let Some(post) = &run.post else {
            return Ok(Attempt::Done);
        };
        let server = (self.responder.app.services.servers)(place);
        let may_embed =
            server.is_none_or(|it| !it.lacks_to_post(channel).contains(&ToPost::EmbedLinks));
        let mut body = self.body(post, may_embed);
        body["nonce"] = format!("{:x}{nonce}", place.id()).into();
        body["enforce_nonce"] = true.into();
        let channel_id = serenity::all::ChannelId::new(channel.0.cast_unsigned());
        let once = Patience::once(TIMEOUT, place);
        let to = (LightMethod::Post, Route::ChannelMessages { channel_id });
        let answer = self
            .responder
            .rest
            .send(to, &Payload::Json(body.to_string()), once)
            .await?;

        // The permission can go before the gateway says so, and Discord then drops the embed
        // without a word.
        let posted = serde_json::from_slice::<Posted>(&answer.body).ok();
        if let Some(bare) = posted.filter(|posted| may_embed && posted.embeds.is_empty()) {
            self.wait_for_turn().await;
            let to = (
                LightMethod::Patch,
                Route::ChannelMessage {
                    channel_id,
                    message_id: bare.id.0.cast_unsigned().into(),
                },
            );
            let as_text = Payload::Json(self.body(post, false).to_string());
            // The post itself has arrived, so no failure here may lead to its being sent again.
            if let Err(error) = self.responder.rest.send(to, &as_text, once).await {
                tracing::warn!(
                    guild = place.id(),
                    "a post lost its embed, and could not be turned into text: {error}"
                );
            }
        }
        Ok(Attempt::Done)
    }

    fn body(&self, post: &Message, may_embed: bool) -> serde_json::Value {
        let style = self.responder.style(Language::ENGLISH);
        json!(if may_embed {
            render::body(post, true, style)
        } else {
            render::as_text(post, style)
        })
    }

    /// The outer error is the database's.
    async fn give(
        &self,
        place: Place,
        role: RoleId,
        player: PlayerId,
    ) -> Result<Result<Attempt, RestError>> {
        let once = Patience::once(TIMEOUT, place);
        match self.reason_not_to_give(place, role, player).await {
            Ok(None) => {}
            Ok(Some(attempt)) => return Ok(Ok(attempt)),
            Err(error) => return Ok(Err(error)),
        }
        let services = &self.responder.app.services;
        // Before it is given, so that no kill can leave a role that the bot has forgotten.
        services.note_role_holder(place, role, player, true).await?;
        self.wait_for_turn().await;
        let given = self
            .responder
            .move_role(LightMethod::Put, (place, role, player), once)
            .await;
        if given.as_ref().is_err_and(|error| !error.may_have_arrived()) {
            services
                .note_role_holder(place, role, player, false)
                .await?;
        }
        Ok(given.map(|()| Attempt::Done))
    }

    /// Someone who has the role already is not noted as its holder, so it is never taken from them.
    async fn reason_not_to_give(
        &self,
        place: Place,
        role: RoleId,
        player: PlayerId,
    ) -> Result<Option<Attempt>, RestError> {
        let once = Patience::once(TIMEOUT, place);
        match self.responder.roles(place, once).await?.is_powerful(role) {
            None => return Ok(Some(Attempt::Failed(Failure::RoleGone))),
            Some(true) => return Ok(Some(Attempt::Failed(Failure::RoleIsPowerful))),
            Some(false) => self.wait_for_turn().await,
        }
        Ok(self
            .responder
            .has_role((place, role, player), once)
            .await?
            .then_some(Attempt::Done))
    }
}

fn judge(delivery: Delivery, error: &RestError) -> Attempt {
    let postponed = |wait| {
        Attempt::Postponed(
            SignedDuration::try_from(wait)
                .unwrap_or_default()
                .min(SignedDuration::from_hours(24)),
        )
    };
    Attempt::Failed(match (error.wait_asked(), error.code()) {
        (Some(wait), _) => return postponed(wait),
        _ if error.may_have_arrived() => return Attempt::Unknown,
        (_, None) => return postponed(WHILE_UNREACHABLE),
        (_, Some(10003)) => Failure::ChannelGone,
        (_, Some(10007 | 10013)) => Failure::ChampionLeft,
        (_, Some(10011)) => Failure::RoleGone,
        (_, Some(60003)) => Failure::NeedsTwoFactor,
        _ if !delivery.is_post() => Failure::CannotMoveRole,
        (_, Some(50001 | 50013)) => Failure::CannotPost,
        _ => Failure::PostRefused,
    })
}

//! Answering one interaction in time: at once if the reply is ready, and by deferring if not.

use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::{FutureExt, StreamExt, stream};
use hashlink::LruCache;
use serde::Serialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, InteractionId, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::guilds::Guilds;
use super::http::Payload;
use super::markdown::Style;
use super::metrics::Metrics;
use super::register::{Application, Registration};
use super::rest::{Patience, Rest};
use super::rest_error::RestError;
use super::second_bot::SecondBot;
use super::{chart, render};
use crate::app::{App, Input, Reply, Request, Response};
use crate::game::{MessageId, Place, PlayerId, RequestId};
use crate::locales::Language;
use crate::queues::{QueueGuard, Queues};
use crate::views::{Attachment, Earlier, Message, say};

const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// Past this an interaction is dropped: not even a refusal would get out in time.
const MOST_IN_FLIGHT: u32 = 4000;
const TOKENS_KEPT: usize = 1000;

// Discord's callback types.
const SEND: u8 = 4;
const DEFER_SEND: u8 = 5;
const DEFER_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;
const FORM: u8 = 9;

pub(crate) struct Responder {
    pub(super) app: Arc<App>,
    pub(super) rest: Arc<Rest>,
    pub(super) guilds: Arc<Guilds>,
    pub(super) bot_id: PlayerId,
    application_id: ApplicationId,
    registration: Arc<Registration>,
    pub(super) metrics: Arc<Metrics>,
    pub(super) second_bot: SecondBot,
    in_flight: Semaphore,
    /// One player's presses on one message are handled, and answered, in the order that they came.
    presses: Queues<(PlayerId, MessageId)>,
    /// For each message that may yet be replaced, the token that can edit it for 15 minutes.
    editable: Mutex<LruCache<Earlier, String>>,
}

/// An interaction as it comes off the gateway.
pub(super) struct Arrival {
    pub(super) id: RequestId,
    pub(super) token: String,
    pub(super) at: Instant,
    /// Whether it was sent to make up for an outage.
    pub(super) is_replay: bool,
    /// `None` if it could not be read.
    pub(super) request: Option<Request>,
}

/// One interaction's way back to Discord.
struct Exchange<'a> {
    responder: &'a Responder,
    id: RequestId,
    token: &'a str,
    arrived: Instant,
    pressed: Option<MessageId>,
    player: PlayerId,
    place: Option<Place>,
    style: Style<'a>,
}

impl Responder {
    pub(crate) fn new(
        app: Arc<App>,
        rest: Arc<Rest>,
        guilds: Arc<Guilds>,
        application: &Application,
        registration: Arc<Registration>,
        metrics: Arc<Metrics>,
        second_bot: SecondBot,
    ) -> Self {
        metrics.begin_counting(app.handler_names());
        let application_id = application.id;
        let in_flight = Semaphore::new(MOST_IN_FLIGHT as usize);
        Self {
            app,
            rest,
            bot_id: application.bot_id(),
            application_id,
            registration,
            guilds,
            metrics,
            second_bot,
            in_flight,
            presses: Queues::default(),
            editable: LruCache::new(TOKENS_KEPT).into(),
        }
    }

    /// A press takes its place in line when this is called, not when the future first runs.
    pub(super) fn answer(self: Arc<Self>, arrival: Arrival) -> impl Future<Output = ()> {
        let line = arrival
            .request
            .as_ref()
            .and_then(|request| Some((request.person.id, request.pressed()?.message)));
        let turn = line.map(|line| self.presses.join(line));
        self.answer_in_turn(arrival, turn)
    }

    async fn answer_in_turn(
        self: Arc<Self>,
        arrival: Arrival,
        turn: Option<BoxFuture<'static, QueueGuard>>,
    ) {
        let Arrival {
            id,
            token,
            at,
            is_replay,
            request,
        } = arrival;
        let Ok(_place) = self.in_flight.try_acquire() else {
            return self.metrics.undelivered();
        };
        let mut age = self.rest.clock.hear(id.time());
        if is_replay {
            age = age.max(self.rest.clock.age_across_sleep(id.time()));
        }
        let exchange = Exchange {
            responder: &self,
            id,
            token: &token,
            arrived: at,
            pressed: request
                .as_ref()
                .and_then(Request::pressed)
                .map(|on| on.message),
            player: request
                .as_ref()
                .map_or(PlayerId(0), |request| request.person.id),
            place: request.as_ref().map(|request| request.place),
            style: self.style(
                request
                    .as_ref()
                    .map(|request| request.language)
                    .unwrap_or_default(),
            ),
        };
        // Boxed, since spawning and ending a task copy all of its future several times.
        match exchange
            .run(request, turn, age.unsigned_abs())
            .boxed()
            .await
        {
            Ok(true) => self.metrics.delivered(at.elapsed()),
            Ok(false) => {}
            Err(error) => {
                self.metrics.undelivered();
                tracing::warn!("a reply was not delivered: {error}");
            }
        }
    }

    /// Waits for the replies in flight, and lets no more begin.
    pub(crate) async fn drain(&self) {
        if let Ok(all) = self.in_flight.acquire_many(MOST_IN_FLIGHT).await {
            all.forget();
        }
    }

    pub(super) fn style(&self, language: Language) -> Style<'_> {
        Style {
            language,
            commands: self.registration.ids(),
        }
    }

    fn editable(&self) -> MutexGuard<'_, LruCache<Earlier, String>> {
        self.editable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Also says whether the database recorded it.
    async fn handle(&self, request: Option<Request>) -> Option<(Reply, bool)> {
        let Some(mut request) = request else {
            return Some((
                Reply::send(Message::advice(say!("unreadable-request"))),
                false,
            ));
        };
        self.judge_named_roles(&mut request).boxed().await;
        let handled = self.app.handle(request).await;
        self.metrics.handled(handled.name, handled.status);
        tracing::debug!(
            command = handled.name,
            outcome = <&str>::from(handled.status),
            "handled"
        );
        Some((handled.reply?, handled.is_recorded))
    }
}

struct Ready {
    reply: Reply,
    is_recorded: bool,
    /// The first message's.
    file: Option<CreateAttachment>,
    /// Held until the first message is sent.
    turn: Option<QueueGuard>,
}

impl Exchange<'_> {
    /// False if there was nothing to say. `age` is how old the interaction seemed when it arrived.
    async fn run(
        &self,
        request: Option<Request>,
        turn: Option<BoxFuture<'static, QueueGuard>>,
        age: Duration,
    ) -> Result<bool> {
        self.responder.rest.check_not_banned()?;
        let (Some(ready), is_deferred) = self.prepare_in_time(request, turn, age).await? else {
            return Ok(false);
        };
        self.deliver(ready, is_deferred).await.map(|()| true)
    }

    /// Also says whether it had to defer. The rare ways are boxed, here and in delivering, since
    /// every interaction's task would otherwise have room for them.
    async fn prepare_in_time(
        &self,
        request: Option<Request>,
        turn: Option<BoxFuture<'static, QueueGuard>>,
        age: Duration,
    ) -> Result<(Option<Ready>, bool)> {
        let is_suggestion = request
            .as_ref()
            .is_some_and(|request| matches!(request.input, Input::Suggest { .. }));
        let mut preparing = pin!(self.prepare(request, turn));
        Ok(if age >= DEFER_AFTER && !is_suggestion {
            // Its player may have been told that it failed, and then it must not act. Only Discord
            // can say.
            if let Err(error) = self.defer().boxed().await {
                if error.may_have_arrived() {
                    // Or they could be left on “thinking…”. It fails if the deferral did not
                    // arrive.
                    let _ = self
                        .complete(
                            Response::Send(Message::advice(say!("arrived-too-late"))),
                            None,
                        )
                        .boxed()
                        .await;
                }
                anyhow::bail!("it seemed {age:.0?} old, and was dropped: {error}");
            }
            self.responder
                .rest
                .clock
                .set_back(self.id.time(), self.arrived);
            (preparing.await?, true)
        } else if let Ok(ready) = timeout_at(
            self.arrived + DEFER_AFTER.saturating_sub(age),
            &mut preparing,
        )
        .await
        {
            (ready?, false)
        } else {
            // Together, since the handler may hold the write lock that everyone else is waiting
            // for.
            let (ready, deferral) = tokio::join!(preparing, self.defer().boxed());
            unless_refused(deferral)?;
            (ready?, true)
        })
    }

    async fn deliver(
        &self,
        Ready {
            reply,
            is_recorded,
            file,
            turn,
        }: Ready,
        mut is_deferred: bool,
    ) -> Result<()> {
        let Reply {
            first,
            follow_ups,
            more,
        } = reply;
        // On a slow link, an export could not be uploaded in three seconds.
        if !is_deferred
            && first
                .message()
                .is_some_and(|it| matches!(it.attachment, Some(Attachment::File { .. })))
        {
            unless_refused(self.defer().boxed().await)?;
            is_deferred = true;
        }
        let editable = match (&first, self.pressed) {
            (Response::Update(_), Some(message)) => Some(Earlier::Updated(message)),
            // After a deferral it goes as a follow-up, which this token's edits would not reach.
            (Response::Send(message), _) if message.is_an_offer && !is_deferred => {
                Some(Earlier::Offer(self.id.into()))
            }
            _ => None,
        };
        if let Some(editable) = editable {
            self.responder
                .editable()
                .insert(editable, self.token.into());
        }
        let mut outcome = match is_deferred {
            true => self.complete(first, file).boxed().await,
            false => self.send_callback(self.callback_for(first), file).await,
        };
        drop(turn);
        if outcome.as_ref().is_err_and(RestError::is_already_answered) {
            if is_recorded {
                self.responder.second_bot.note_sign();
            } else {
                // Its twin was answered, since Discord can deliver an interaction twice.
                outcome = Ok(());
            }
        }
        let mut rest = stream::iter(follow_ups).chain(stream::iter(more).flatten());
        while outcome
            .as_ref()
            .err()
            .is_none_or(RestError::may_have_arrived)
            && let Some(message) = rest.next().await
        {
            outcome = self
                .follow_up(&message, self.file(&message).await?)
                .boxed()
                .await;
        }
        Ok(outcome?)
    }

    async fn prepare(
        &self,
        request: Option<Request>,
        turn: Option<BoxFuture<'static, QueueGuard>>,
    ) -> Result<Option<Ready>> {
        let turn = OptionFuture::from(turn).await;
        let Some((reply, is_recorded)) = self.responder.handle(request).await else {
            return Ok(None);
        };
        let file = match reply.first.message() {
            Some(message) => self.file(message).await?,
            None => None,
        };
        Ok(Some(Ready {
            reply,
            is_recorded,
            file,
            turn,
        }))
    }

    async fn file(&self, message: &Message) -> Result<Option<CreateAttachment>> {
        let Some(attachment) = &message.attachment else {
            return Ok(None);
        };
        let bytes = match attachment.clone() {
            Attachment::File { bytes, .. } => bytes.to_vec(),
            Attachment::Chart(chart) => {
                self.responder
                    .app
                    .services
                    .heavy_work
                    .run(self.player, move || chart::png(&chart))
                    .await??
            }
        };
        Ok(Some(CreateAttachment::bytes(
            bytes,
            render::file_name(attachment),
        )))
    }

    fn callback_for(&self, response: Response) -> String {
        match response {
            Response::Send(message) => callback(SEND, render::body(&message, true, self.style)),
            Response::Update(message) => {
                callback(UPDATE, render::body(&message, false, self.style))
            }
            Response::Form(form) => callback(FORM, render::form(&form, self.style)),
            Response::Choices(choices) => {
                let choices: Vec<_> = choices
                    .into_iter()
                    .map(|choice| json!({"name": self.style.language.plain_line(&[choice.label]), "value": choice.value}))
                    .collect();
                callback(CHOICES, json!({"choices": choices}))
            }
        }
    }

    /// A command is deferred privately, since who may see its reply is not known yet and cannot
    /// change later.
    async fn defer(&self) -> Result<(), RestError> {
        let json = match self.pressed.is_some() {
            true => callback(DEFER_UPDATE, json!({})),
            false => callback(DEFER_SEND, json!({"flags": MessageFlags::EPHEMERAL})),
        };
        // Its twin may have deferred it.
        self.send_callback(json, None).await.or_else(|error| {
            if error.is_already_answered() {
                Ok(())
            } else {
                Err(error)
            }
        })
    }

    async fn complete(
        &self,
        response: Response,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        match response {
            Response::Update(message) => self.edit(&message, file).await,
            Response::Send(message) if self.pressed.is_some() => {
                self.follow_up(&message, file).await
            }
            Response::Send(message) if message.private => self.edit(&message, file).await,
            Response::Send(message) => {
                unless_refused(self.edit(&message.clone().pinging([]), file.clone()).await)?;
                self.follow_up(&message, file).await
            }
            Response::Form(_) | Response::Choices(_) => {
                self.follow_up(&Message::advice(say!("form-too-late")), None)
                    .await
            }
        }
    }

    async fn send_callback(
        &self,
        json: String,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        let route = Route::InteractionResponse {
            interaction_id: InteractionId::new(self.id.0.cast_unsigned()),
            token: self.token,
        };
        // Short, to leave time for another attempt after a stall.
        let timeout = Duration::from_millis(1200);
        let patience = Patience {
            deadline: self.arrived + FIRST_RESPONSE_DUE,
            timeout,
            may_repeat: true,
            place: self.place,
        };
        self.responder
            .rest
            .send(
                (LightMethod::Post, route),
                &Payload::new(json, file),
                patience,
            )
            .await
            .map(drop)
    }

    async fn edit(
        &self,
        message: &Message,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.responder.application_id,
            token: self.token,
        };
        let json = to_json(&render::body(message, false, self.style));
        let patience = self.patience_for(file.as_ref());
        self.responder
            .rest
            .send(
                (LightMethod::Patch, route),
                &Payload::new(json, file),
                patience,
            )
            .await
            .map(drop)
    }

    async fn follow_up(
        &self,
        message: &Message,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        let earlier = message
            .replaces
            .and_then(|earlier| self.responder.editable().get(&earlier).cloned());
        let Some(token) = &earlier else {
            return self.post(message, file).await;
        };
        let (edit, nudge) = message.clone().into_edit();
        match ((Exchange { token, ..*self }).edit(&edit, None).await, nudge) {
            (Ok(()), Some(nudge)) => self.post(&nudge, None).await,
            (Ok(()), None) => Ok(()),
            (Err(_), _) => self.post(message, file).await,
        }
    }

    async fn post(
        &self,
        message: &Message,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.responder.application_id,
            token: self.token,
        };
        // A second attempt could post it twice, which only a private file is worth.
        let patience = Patience {
            may_repeat: message.private && file.is_some(),
            ..self.patience_for(file.as_ref())
        };
        let json = to_json(&render::body(message, true, self.style));
        self.responder
            .rest
            .send(
                (LightMethod::Post, route),
                &Payload::new(json, file),
                patience,
            )
            .await
            .map(drop)
    }

    fn patience_for(&self, file: Option<&CreateAttachment>) -> Patience {
        Patience {
            place: self.place,
            ..Patience::for_upload_of(file.map_or(0, |file| file.data.len()))
        }
    }
}

fn callback(kind: u8, data: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Callback<T> {
        r#type: u8,
        data: T,
    }
    to_json(&Callback { r#type: kind, data })
}

/// Discord can accept a message and be slow to say so. What comes next is sent as if it had.
fn unless_refused(sent: Result<(), RestError>) -> Result<(), RestError> {
    sent.or_else(|error| {
        if error.may_have_arrived() {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Only a map with keys that are not text could fail, and no payload has one.
fn to_json(payload: &impl Serialize) -> String {
    serde_json::to_string(payload).unwrap_or_default()
}

//! Answering one interaction in time: at once if the reply is ready, and by deferring if not.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, InteractionId, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::rest::Patience;
use super::{Application, Metrics, Rest, chart, render};
use crate::commands::{App, Attachment, Input, Message, Reply, Request, Response, Tone, spans};

const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// Past this an interaction is dropped: not even a refusal would get out in time.
const MOST_IN_FLIGHT: u32 = 4000;

// Discord's callback types.
const SEND: u8 = 4;
const DEFER_SEND: u8 = 5;
const DEFER_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;
const FORM: u8 = 9;

pub(crate) struct Responder {
    pub(super) app: Arc<App>,
    pub(super) rest: Rest,
    application_id: ApplicationId,
    metrics: Arc<Metrics>,
    in_flight: Semaphore,
}

/// One interaction's way back to Discord.
struct Exchange<'a> {
    responder: &'a Responder,
    id: InteractionId,
    token: &'a str,
    arrived: Instant,
}

/// A reply whose file, if it has one, is drawn.
struct Ready {
    reply: Reply,
    file: Option<Vec<u8>>,
}

impl Responder {
    pub(crate) fn new(app: Arc<App>, rest: Rest, application: &Application, metrics: Arc<Metrics>) -> Self {
        Self { app, rest, application_id: application.id, metrics, in_flight: Semaphore::new(MOST_IN_FLIGHT as usize) }
    }

    /// `request` is `None` for an interaction that could not be understood.
    pub(super) async fn answer(&self, id: InteractionId, token: &str, request: Option<Request>) {
        let Ok(_place) = self.in_flight.try_acquire() else { return self.metrics.undelivered() };
        let exchange = Exchange { responder: self, id, token, arrived: Instant::now() };
        match exchange.run(request).await {
            Ok(true) => self.metrics.delivered(exchange.arrived.elapsed()),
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

    async fn prepare(&self, request: Option<Request>) -> Result<Option<Ready>> {
        let Some(request) = request else {
            let advice = spans!["I couldn't read that. I only work in a server, so try again there."];
            return Ok(Some(Ready { reply: Reply::send(Message::notice(Tone::Caution, advice)), file: None }));
        };
        let handled = self.app.handle(request).await;
        self.metrics.handled(handled.name, handled.status);
        tracing::debug!(command = handled.name, outcome = <&str>::from(handled.status), "handled");
        let Some(mut reply) = handled.reply else { return Ok(None) };
        let file = match reply.message_mut().and_then(|message| message.attachment.clone()) {
            Some(Attachment::Json { text, .. }) => Some(text.into_bytes()),
            Some(Attachment::Chart(chart)) => Some(self.app.offload(move || chart::png(&chart)).await??),
            None => None,
        };
        Ok(Some(Ready { reply, file }))
    }
}

impl Exchange<'_> {
    /// False if there was nothing to say.
    async fn run(&self, request: Option<Request>) -> Result<bool> {
        let is_press = request.as_ref().is_some_and(|request| matches!(request.input, Input::Press { .. }));
        let mut preparing = Box::pin(self.responder.prepare(request));
        let (ready, was_deferred) = match timeout_at(self.arrived + DEFER_AFTER, &mut preparing).await {
            Ok(ready) => (ready?, false),
            Err(_) => {
                // Together, since the handler may hold the write lock that everyone else is waiting for.
                let (ready, deferral) = tokio::join!(preparing, self.defer(is_press));
                deferral?;
                (ready?, true)
            }
        };
        let Some(Ready { reply, file }) = ready else { return Ok(false) };
        if was_deferred {
            self.complete(reply.first, file, is_press).await?;
        } else {
            self.respond(reply.first, file).await?;
        }
        for message in reply.follow_ups {
            self.follow_up(&message, None).await?;
        }
        Ok(true)
    }

    async fn respond(&self, response: Response, file: Option<Vec<u8>>) -> Result<()> {
        let (kind, message) = match response {
            Response::Send(message) => (SEND, message),
            Response::Update(message) => (UPDATE, message),
            Response::Form(form) => return self.callback(FORM, render::form(&form), None).await,
            Response::Choices(choices) => {
                let choices: Vec<_> = choices.iter().map(|choice| json!({"name": choice, "value": choice})).collect();
                return self.callback(CHOICES, json!({"choices": choices}), None).await;
            }
        };
        let body = render::body(&message, kind == SEND);
        self.callback(kind, &body, upload(&body, file)).await
    }

    /// A command is deferred privately, since who may see its reply is not known yet and cannot change later.
    async fn defer(&self, is_press: bool) -> Result<()> {
        match is_press {
            true => self.callback(DEFER_UPDATE, json!({}), None).await,
            false => self.callback(DEFER_SEND, json!({"flags": MessageFlags::EPHEMERAL}), None).await,
        }
    }

    async fn complete(&self, response: Response, file: Option<Vec<u8>>, is_press: bool) -> Result<()> {
        match response {
            Response::Update(message) => self.edit(&message, file).await,
            Response::Send(message) if is_press => self.follow_up(&message, file).await,
            Response::Send(message) if message.private => self.edit(&message, file).await,
            Response::Send(message) => {
                self.edit(&Message { pings: Vec::new(), ..message.clone() }, file.clone()).await?;
                self.follow_up(&message, file).await
            }
            Response::Form(_) | Response::Choices(_) => {
                let advice = spans!["That took too long for a form to open. Press it again."];
                self.follow_up(&Message::notice(Tone::Caution, advice), None).await
            }
        }
    }

    async fn callback(&self, kind: u8, data: impl Serialize, file: Option<CreateAttachment>) -> Result<()> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }
        let route = (LightMethod::Post, Route::InteractionResponse { interaction_id: self.id, token: self.token });
        // Short, to leave time for another attempt after a stall.
        let patience = Patience {
            deadline: self.arrived + FIRST_RESPONSE_DUE,
            timeout: Duration::from_millis(1200),
            may_repeat: true,
        };
        match self
            .responder
            .rest
            .send_json(route, serde_json::to_string(&Callback { r#type: kind, data })?, file, patience)
            .await
        {
            // By an earlier attempt that did arrive, or by this interaction's twin.
            Err(error) if error.is_already_answered() => Ok(()),
            sent => Ok(sent?),
        }
    }

    async fn edit(&self, message: &Message, file: Option<Vec<u8>>) -> Result<()> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.responder.application_id,
            token: self.token,
        };
        self.webhook((LightMethod::Patch, route), render::body(message, false), file, Patience::ordinary()).await
    }

    async fn follow_up(&self, message: &Message, file: Option<Vec<u8>>) -> Result<()> {
        let route = Route::WebhookFollowupMessages { application_id: self.responder.application_id, token: self.token };
        // A second attempt could post it twice.
        let patience = Patience { may_repeat: false, ..Patience::ordinary() };
        self.webhook((LightMethod::Post, route), render::body(message, true), file, patience).await
    }

    async fn webhook(
        &self,
        route: (LightMethod, Route<'_>),
        body: render::Body,
        file: Option<Vec<u8>>,
        patience: Patience,
    ) -> Result<()> {
        Ok(self.responder.rest.send_json(route, serde_json::to_string(&body)?, upload(&body, file), patience).await?)
    }
}

fn upload(body: &render::Body, file: Option<Vec<u8>>) -> Option<CreateAttachment> {
    Some(CreateAttachment::bytes(file?, body.attachments.first()?.filename))
}

//! One request on its way through a handler.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::reply::Outcome;
use super::request::Request;
use super::services::Services;
use crate::game::{Access, BotsPosition, ChannelId, Code, GameId, Settings, Ticket};
use crate::locales::Language;
use crate::solver;

const GLANCE: Duration = Duration::from_millis(500);

/// A request for which nothing has been loaded yet.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) services: Arc<Services>,
    pub(crate) request: Arc<Request>,
    pub(super) access: Access,
    /// Set once the settings are loaded.
    pub(super) reply_settings: Arc<OnceLock<ReplySettings>>,
    /// Set once the request's claim is committed.
    pub(super) is_recorded: Arc<AtomicBool>,
    /// The guess that the bot has chosen for this request, with the position that it is for.
    pub(super) bots_answer: Option<(BotsPosition, Code)>,
}

/// What a place's settings mean for any reply.
#[derive(Clone, Copy, Default)]
pub(super) struct ReplySettings {
    /// The place's home channel, if it has one and this is not it.
    pub(super) home: Option<ChannelId>,
    pub(super) language: Option<Language>,
}

impl Call {
    /// Runs solving or drawing on a thread of its own. Never call it under a lock.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        Ok(self
            .services
            .heavy_work
            .run(self.request.person.id, work)
            .await?)
    }

    pub(crate) fn rng(&self) -> StdRng {
        StdRng::seed_from_u64((self.services.chance)())
    }

    /// The same call, with the bot's guess in this position worked out.
    pub(super) async fn with_bots_answer(&self, position: BotsPosition) -> Outcome<Self> {
        let mut rng = self.rng();
        let choose = move || {
            let guess =
                solver::bots_guess(position.level, position.rules, &position.clues, &mut rng)?;
            Some((position, guess))
        };
        let answer = self
            .think(choose)
            .await?
            .context("no code fits the bot's clues")?;
        Ok(Self {
            bots_answer: Some(answer),
            ..self.clone()
        })
    }

    /// Whether Notes is lit on the message that was pressed.
    pub(crate) fn is_noting(&self, game: GameId) -> bool {
        self.request.pressed().is_some_and(|on| {
            self.services
                .drafts
                .is_noting(game, self.request.person.id, on.message)
        })
    }

    pub(crate) fn ticket(&self) -> Ticket {
        Ticket {
            player: self.request.person.id,
            issued: self.services.now(),
        }
    }

    /// For a reply that must work while the database is down. Unless it answers at once, they are
    /// the defaults.
    pub(crate) async fn likely_settings(&self) -> Settings {
        let mut db = self.services.store.read(self.request.place);
        match tokio::time::timeout(GLANCE, db.settings()).await {
            Ok(Ok(settings)) => settings,
            _ => Settings::default(),
        }
    }

    pub(super) fn reply_settings(&self) -> ReplySettings {
        self.reply_settings.get().copied().unwrap_or_default()
    }
}

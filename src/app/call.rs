//! One request on its way through a handler, and the transaction around it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::Timestamp;

use super::due::settle_games;
use super::reply::{Error, Outcome};
use super::request::Request;
use super::services::Services;
use crate::game::{Access, Authority, ChannelId, GameId, Hand, Keypads, Refusal, Retention, Settings, Ticket};
use crate::locales::Language;
use crate::store::{self, Reader, Situation, Tx};

/// In a huge place, a recount goes on after the reply.
const RECOUNT_WAIT: Duration = Duration::from_secs(10);
const GLANCE: Duration = Duration::from_millis(500);

/// A request for which nothing has been loaded yet.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) services: Arc<Services>,
    pub(crate) request: Arc<Request>,
    pub(super) access: Access,
    /// Set once the settings are loaded.
    pub(super) surroundings: Arc<OnceLock<Surroundings>>,
}

/// What a place's settings mean for any reply.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    /// The place's home channel, if it has one and this is not it.
    pub(super) home: Option<ChannelId>,
    pub(super) language: Option<Language>,
}

/// Who is asking, and how they found the place.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) call: Call,
    pub(crate) settings: Settings,
    /// Read under the lock, so that a place's times are in the order of its commits.
    pub(crate) now: Timestamp,
    /// Their games and their channel's, as they were when the request arrived.
    pub(crate) hand: Hand,
    pub(crate) keypads: Keypads,
    pub(super) is_stored: bool,
    pub(super) retention: Option<Retention>,
}

/// Any `async fn(&mut Db, &Caller, Args) -> Outcome<T>`, where `Db` is [`Reader`] or [`Tx`].
pub(crate) trait Step<'a, Db, Args, T>: Send + Sync {
    fn run(&self, db: &'a mut Db, caller: &'a Caller, args: Args) -> BoxFuture<'a, Outcome<T>>;
}

impl<'a, Db: 'a, Args, T, F, Running> Step<'a, Db, Args, T> for F
where
    F: Fn(&'a mut Db, &'a Caller, Args) -> Running + Send + Sync,
    Running: Future<Output = Outcome<T>> + Send + 'a,
{
    fn run(&self, db: &'a mut Db, caller: &'a Caller, args: Args) -> BoxFuture<'a, Outcome<T>> {
        Box::pin(self(db, caller, args))
    }
}

impl Call {
    /// Runs a step that holds no lock, and so may take its time.
    pub(crate) async fn read<Args, T>(&self, step: impl for<'a> Step<'a, Reader, Args, T>, args: Args) -> Outcome<T> {
        let store = &self.services.store;
        let mut db = store.read(self.request.place);
        let (mut situation, mut now) = (self.situation(&mut db).await?, self.services.now());
        if self.is_renamed(&situation) || is_due(&situation, now) {
            let mut tx = store.write(self.request.place).await?;
            (situation, now) = self.catch_up(&mut tx).await?;
            tx.commit().await?;
        }
        step.run(&mut db, &self.caller(situation, now)?, args).await
    }

    /// Runs a step in the request's one transaction. If it succeeds, its writes are on disk.
    pub(crate) async fn write<Args, T>(&self, step: impl for<'a> Step<'a, Tx, Args, T>, args: Args) -> Outcome<T> {
        let mut tx = self.services.store.write(self.request.place).await?;
        let (situation, now) = self.catch_up(&mut tx).await?;
        if situation.is_repeat {
            return Err(Error::Repeated);
        }
        tx.claim(self.request.id, now);
        situation.damaged.iter().for_each(|&game| tx.set_aside(game));
        let played = situation.retention.and_then(|retention| retention.after_play(now));
        let outcome = match self.caller(situation, now) {
            Ok(caller) => step.run(&mut tx, &caller, args).await,
            Err(refusal) => Err(refusal),
        };
        match outcome {
            Ok(_) => played.into_iter().for_each(|retention| tx.save_retention(retention)),
            // Still claimed, or a second delivery could act on a game that has begun since.
            Err(Error::Refused(_)) => {
                tx.undo();
                tx.claim(self.request.id, now);
            }
            Err(_) => return outcome,
        }
        self.commit(tx).await.and(outcome)
    }

    /// Runs solving or drawing on a thread of its own. Never call it under a lock.
    pub(crate) async fn think<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
        Ok(self.services.heavy_work.run(self.request.person.id, work).await?)
    }

    /// Whether Notes is lit on the message that was pressed.
    pub(crate) fn is_noting(&self, game: GameId) -> bool {
        self.request.pressed().is_some_and(|on| self.services.drafts.is_noting(game, on.message))
    }

    pub(crate) fn ticket(&self) -> Ticket {
        Ticket { player: self.request.person.id, issued: self.services.now() }
    }

    /// For a reply that must work while the database is down. Their roles count only if it answers at once.
    pub(crate) async fn likely_authority(&self) -> Authority {
        let Request { place, authority, ref roles, .. } = *self.request;
        match tokio::time::timeout(GLANCE, self.services.store.read(place).settings()).await {
            Ok(Ok(settings)) => settings.authority(authority, roles),
            _ => authority,
        }
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        self.surroundings.get().copied().unwrap_or_default()
    }

    /// For a handler that might load nothing. A setting can make someone a moderator, so this reads.
    pub(super) async fn check_authority(&self) -> Outcome<()> {
        if self.access.needs > Authority::Player {
            let situation = self.situation(&mut self.services.store.read(self.request.place)).await?;
            self.caller(situation, self.services.now())?;
        }
        Ok(())
    }

    async fn situation(&self, db: &mut Reader) -> store::Result<Situation> {
        db.situation(self.request.person.id, self.request.channel, self.request.id).await
    }

    /// Loads the situation, with the caller's name current and whatever was due settled.
    async fn catch_up(&self, tx: &mut Tx) -> store::Result<(Situation, Timestamp)> {
        let (mut situation, now) = (self.situation(tx).await?, self.services.now());
        if is_due(&situation, now) {
            settle_games(tx, &situation.settings.calendar, now).await?;
            situation = self.situation(tx).await?;
        }
        if self.is_renamed(&situation) {
            tx.save_person(&self.request.person);
        }
        Ok((situation, now))
    }

    fn is_renamed(&self, situation: &Situation) -> bool {
        situation.person.as_ref().is_some_and(|stored| *stored != self.request.person)
    }

    fn caller(&self, situation: Situation, now: Timestamp) -> Outcome<Caller> {
        let Situation { settings, retention, person, keypads, is_blocked, hand, .. } = situation;
        if is_blocked && !self.access.when_blocked {
            return Err(Refusal::Blocked.into());
        }
        let home = settings.home_away_from(self.request.channel, self.request.parent);
        self.surroundings.get_or_init(|| Surroundings { home, language: settings.language });
        let caller =
            Caller { call: self.clone(), settings, now, hand, keypads, is_stored: person.is_some(), retention };
        self.access.check(self.request.place, caller.actor().authority)?;
        Ok(caller)
    }

    async fn commit(&self, tx: Tx) -> Outcome<()> {
        let (services, place, needs_recount) = (self.services.clone(), self.request.place, tx.needs_recount());
        match tx.commit().await {
            // The lock is free only once that transaction has ended, and its claim shows how.
            Err(store::Error::Unconfirmed(cause)) => {
                match async { services.store.write(place).await?.is_claimed(self.request.id).await }.await {
                    Ok(true) => {}
                    Ok(false) => return Err((*cause).into()),
                    Err(_) => return Err(Error::Unconfirmed(*cause)),
                }
            }
            committed => committed?,
        }
        if needs_recount {
            let recounting = tokio::spawn(async move {
                if let Err(error) = services.recount(place).await {
                    tracing::warn!("a recount was interrupted and will be finished later: {error}");
                }
            });
            let _ = tokio::time::timeout(RECOUNT_WAIT, recounting).await;
        }
        Ok(())
    }
}

fn is_due(situation: &Situation, now: Timestamp) -> bool {
    situation.next_due.is_some_and(|due| due <= now)
}

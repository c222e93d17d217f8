//! What is loaded before a handler's step, and the transaction around it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::Timestamp;

use super::call::{Call, Surroundings};
use super::caller::Caller;
use super::due::settle_games;
use super::reply::{Error, Outcome};
use crate::game::{Authority, Refusal};
use crate::store::{self, Reader, Situation, Tx};

/// In a huge place, a recount goes on after the reply.
const RECOUNT_WAIT: Duration = Duration::from_secs(10);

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
            // Boxed, since it is rare and every request would otherwise have room for it.
            Box::pin(settle_games(tx, &situation.settings.calendar, now)).await?;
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
        self.is_recorded.store(true, Relaxed);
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

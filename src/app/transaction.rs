//! What is loaded before a handler's step, and the transaction around it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::Timestamp;

use super::call::{Call, ReplySettings};
use super::caller::Caller;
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
    pub(crate) async fn read<Args, T>(
        &self,
        step: impl for<'a> Step<'a, Reader, Args, T>,
        args: Args,
    ) -> Outcome<T> {
        let mut db = self.services.store.read(self.request.place);
        let mut situation = self.situation(&mut db).await?;
        let mut now = self.services.now();
        if self.is_renamed(&situation) || self.is_behind(&situation, now) {
            let tx;
            (tx, situation, now) = self.lock().await?;
            tx.commit().await?;
        }
        step.run(&mut db, &self.caller(situation, now)?, args).await
    }

    /// Runs a step in the request's one transaction. If it succeeds, its writes are on disk.
    pub(crate) async fn write<Args, T>(
        &self,
        step: impl for<'a> Step<'a, Tx, Args, T>,
        args: Args,
    ) -> Outcome<T> {
        let (mut tx, situation, now) = self.lock().await?;
        if situation.is_repeat {
            return Err(Error::Repeated);
        }
        tx.claim(self.request.id, now);
        situation
            .damaged
            .iter()
            .for_each(|&game| tx.set_aside(game));
        let played = situation
            .retention
            .and_then(|retention| retention.after_play(now));
        let outcome = match self.caller(situation, now) {
            Ok(caller) => step.run(&mut tx, &caller, args).await,
            Err(refusal) => Err(refusal),
        };
        match outcome {
            Ok(_) => played
                .into_iter()
                .for_each(|retention| tx.save_retention(retention)),
            // Still claimed, or a second delivery could act on a game that has begun since.
            Err(Error::Refused(_)) => {
                tx.undo();
                tx.claim(self.request.id, now);
            }
            Err(_) => return outcome,
        }
        self.commit(tx).await.and(outcome)
    }

    /// For a handler that might load nothing. A setting can make someone a moderator, so this
    /// reads.
    pub(super) async fn check_authority(&self) -> Outcome<()> {
        if self.access.needs > Authority::Player {
            let situation = self
                .situation(&mut self.services.store.read(self.request.place))
                .await?;
            self.caller(situation, self.services.now())?;
        }
        Ok(())
    }

    async fn situation(&self, db: &mut Reader) -> store::Result<Situation> {
        db.situation(
            self.request.person.id,
            self.request.channel.id,
            self.request.id,
        )
        .await
    }

    /// Takes the place's lock, and loads the situation with the caller's name current and whatever
    /// was due settled.
    async fn lock(&self) -> store::Result<(Tx, Situation, Timestamp)> {
        let place = self.request.place;
        loop {
            let mut tx = self.services.store.write(place).await?;
            let situation = self.situation(&mut tx).await?;
            let now = self.services.now();
            if !self.is_behind(&situation, now) {
                if self.is_renamed(&situation) {
                    tx.save_person(&self.request.person);
                }
                return Ok((tx, situation, now));
            }
            drop(tx);
            // Boxed, since it is rare and every request would otherwise have room for it.
            Box::pin(self.services.settle(place)).await?;
        }
    }

    /// Whether the place has a game that is due, or an outage to allow for.
    fn is_behind(&self, situation: &Situation, now: Timestamp) -> bool {
        let outage = || {
            self.services
                .new_outage(self.request.place, &situation.settings.calendar, now)
        };
        situation.next_due.is_some_and(|due| due <= now)
            || situation.retention.is_some() && outage().is_some()
    }

    fn is_renamed(&self, situation: &Situation) -> bool {
        situation
            .person
            .as_ref()
            .is_some_and(|stored| *stored != self.request.person)
    }

    fn caller(&self, situation: Situation, now: Timestamp) -> Outcome<Caller> {
        let Situation {
            settings,
            retention,
            person,
            keypads,
            has_had_board,
            wants_guide,
            is_blocked,
            hand,
            ..
        } = situation;
        if is_blocked && !self.access.is_open_when_blocked(self.request.authority) {
            return Err(Refusal::Blocked.into());
        }
        let settings = self.services.in_force(self.request.place, settings);
        let home = settings.home_away_from(self.request.channel);
        self.reply_settings.get_or_init(|| ReplySettings {
            home,
            language: settings.language,
        });
        let caller = Caller {
            call: self.clone(),
            settings,
            now,
            hand,
            keypads,
            has_had_board,
            wants_guide,
            is_stored: person.is_some(),
            retention,
        };
        self.access
            .check(self.request.place, caller.actor().authority)?;
        Ok(caller)
    }

    async fn commit(&self, tx: Tx) -> Outcome<()> {
        let services = self.services.clone();
        let place = self.request.place;
        let needs_recount = tx.needs_recount();
        match tx.commit().await {
            // The lock is free only once that transaction has ended, and its claim shows how.
            Err(store::Error::Unconfirmed(cause)) => {
                match async {
                    services
                        .store
                        .write(place)
                        .await?
                        .is_claimed(self.request.id)
                        .await
                }
                .await
                {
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

//! Posts and roles: what puts them in the outbox, and each attempt at one. A front end does the
//! sending.

use jiff::{SignedDuration, Timestamp};

use super::services::Services;
use crate::game::{
    Calendar, ChannelId, Day, LeaderboardRows, Period, Place, PlayerId, RoleId, Scope, Settings,
    Standing, Track,
};
use crate::outbox::{Attempt, Delivery, Failure, OutboxEntry};
use crate::store::{Reader, Result, Tx};
use crate::views::morning::Morning;
use crate::views::{self, Message};

/// How many lead a table in a post.
const LEADERS: u32 = 5;
const WAIT_FOR_SKILL: SignedDuration = SignedDuration::from_secs(2);

/// A delivery that this process has claimed for one attempt.
pub(crate) struct Run {
    pub(crate) delivery: Delivery,
    /// Written only now, so that it names nobody who has left the tables since.
    pub(crate) post: Option<Message>,
    entry: OutboxEntry,
    began: Timestamp,
}

/// What there is to do next in a place.
pub(crate) enum Next {
    Run(Box<Run>),
    Failed(Failure),
    Nothing,
}

/// Queues whatever brings the role to last week's champions. It is taken only from those who were
/// given it, and offered again to those who were, since one who left the server has lost it.
pub(crate) async fn crown(tx: &mut Tx, settings: &Settings, now: Timestamp) -> Result<()> {
    let mut due = Vec::new();
    if let Some(role) = settings.champion_role {
        due.extend(
            champions(tx, &settings.calendar, now)
                .await?
                .iter()
                .map(|champion| (role, champion.player)),
        );
    }
    tx.cancel_roles_to_give();
    for (role, player) in tx
        .role_holders()
        .await?
        .into_iter()
        .filter(|holder| !due.contains(holder))
    {
        tx.queue_delivery(OutboxEntry::new(Delivery::TakeRole(role, player), now));
    }
    for (role, player) in due {
        tx.queue_delivery(OutboxEntry::new(Delivery::GiveRole(role, player), now));
    }
    Ok(())
}

async fn champions(db: &mut Reader, calendar: &Calendar, now: Timestamp) -> Result<Vec<Standing>> {
    let top = db
        .leaderboard(Track::Daily.scope(Period::LastWeek, calendar, now))
        .top()
        .await?;
    Ok(top.into_iter().filter(Standing::is_champion).collect())
}

/// Queues the result of a contest whose time is up, once.
pub(crate) async fn close_contest(
    tx: &mut Tx,
    post_in: Option<ChannelId>,
    now: Timestamp,
) -> Result<()> {
    if let Some((number, channel)) = tx.close_contest(now).await?.zip(post_in) {
        tx.queue_delivery(OutboxEntry::new(
            Delivery::ContestResult(channel, number),
            now,
        ));
    }
    Ok(())
}

impl Services {
    pub(crate) async fn end_contest(&self, place: Place) -> Result<()> {
        let mut tx = self.store.write(place).await?;
        let settings = self.settings(&mut tx, place).await?;
        close_contest(&mut tx, settings.posting_in(), self.now()).await?;
        tx.commit().await
    }

    /// Queues the morning's deliveries, once for each day. Mornings that were missed are not made
    /// up.
    pub(crate) async fn greet(&self, place: Place) -> Result<()> {
        if self.is_awaiting_skill(place).await? {
            return Ok(());
        }
        let mut tx = self.store.write(place).await?;
        let settings = self.settings(&mut tx, place).await?;
        let (due, greeted) = tx.mornings().await?;
        let now = self.now();
        if due.is_none_or(|due| now < due) {
            return Ok(());
        }
        let day = settings
            .calendar
            .morning_of(now)
            .filter(|&day| Some(day) > greeted);
        if let Some(day) = day {
            crown(&mut tx, &settings, now).await?;
            settings.posting_in().into_iter().for_each(|it| {
                tx.queue_delivery(OutboxEntry::new(Delivery::Morning(it, day), now))
            });
        }
        tx.save_mornings(settings.calendar.next_morning(now), day);
        tx.commit().await
    }

    pub(crate) async fn next_delivery(&self, place: Place) -> Result<Next> {
        let mut db = self.store.read(place);
        let Some(seen) = db.next_in_outbox(self.now()).await? else {
            return Ok(Next::Nothing);
        };
        let mut must_wait = false;
        if matches!(seen.delivery, Delivery::ContestResult(..)) && seen.tried.is_none() {
            // Its unfinished games count as lost.
            self.settle(place).await?;
            must_wait = self.is_awaiting_skill(place).await?;
        }
        // Before the lock is taken, since a large table takes a while.
        let settings = self.settings(&mut db, place).await?;
        let post = write_post(&mut db, &settings, seen.delivery, self.now()).await?;

        let mut tx = self.store.write(place).await?;
        let began = self.now();
        let next = match seen.setting_out(began) {
            _ if tx.next_in_outbox(began).await? != Some(seen) => return Ok(Next::Nothing),
            _ if must_wait => {
                tx.queue_delivery(OutboxEntry {
                    due: began + WAIT_FOR_SKILL,
                    ..seen
                });
                Next::Nothing
            }
            Ok(entry) if post.is_some() || !entry.delivery.is_post() => {
                tx.queue_delivery(entry);
                Next::Run(
                    Run {
                        delivery: entry.delivery,
                        post,
                        entry,
                        began,
                    }
                    .into(),
                )
            }
            Ok(_) => tx
                .remove_delivery(seen.delivery)
                .await
                .map(|_| Next::Nothing)?,
            Err(failure) => {
                tx.remove_delivery(seen.delivery).await?;
                tx.save_failure(failure, began);
                Next::Failed(failure)
            }
        };
        tx.commit().await.map(|()| next)
    }

    /// Notes whether a player may have a role that the bot gave them.
    pub(crate) async fn note_role_holder(
        &self,
        place: Place,
        role: RoleId,
        player: PlayerId,
        may_hold: bool,
    ) -> Result<()> {
        let mut tx = self.store.write(place).await?;
        tx.save_role_holder(role, player, may_hold);
        tx.commit().await
    }

    pub(crate) async fn report(&self, place: Place, run: &Run, attempt: Attempt) -> Result<()> {
        let mut tx = self.store.write(place).await?;
        let now = self.now();
        if !tx.remove_delivery(run.delivery).await? {
            return Ok(());
        }
        run.entry
            .after(attempt, run.began, now)
            .into_iter()
            .for_each(|entry| tx.queue_delivery(entry));
        if let Some((role, player)) = run.delivery.leaves_without_role(attempt) {
            tx.save_role_holder(role, player, false);
        }
        // What the bot has handed out must not stay with a role that has since gained a power.
        if let (Delivery::GiveRole(role, player), Attempt::Failed(Failure::RoleIsPowerful)) =
            (run.delivery, attempt)
            && tx.role_holders().await?.contains(&(role, player))
        {
            tx.queue_delivery(OutboxEntry::new(Delivery::TakeRole(role, player), now));
        }
        match attempt {
            Attempt::Failed(failure) => tx.save_failure(failure, now),
            Attempt::Done => {
                tx.forget_failures(|failure| failure.is_cured_by(run.delivery))
                    .await?
            }
            Attempt::Postponed(_) | Attempt::Unknown => {}
        }
        tx.commit().await
    }
}

/// `None` for a role, and for a post that is no longer wanted or has nothing to say.
async fn write_post(
    db: &mut Reader,
    settings: &Settings,
    delivery: Delivery,
    now: Timestamp,
) -> Result<Option<Message>> {
    let post = match delivery {
        Delivery::Morning(_, day) if settings.announce && day == settings.calendar.daily(now) => {
            morning(db, settings, day, now).await?
        }
        Delivery::ContestResult(_, number) if settings.announce => {
            let Some(contest) = db.contest(Some(number)).await? else {
                return Ok(None);
            };
            let mut table = db.leaderboard(Scope::of_contest(contest.number));
            let players = table.listed().await?;
            let leaders = table.rows(2 * LEADERS, 0, None).await?;
            Some(views::contest::standings(contest, players, &leaders, now))
        }
        _ => None,
    };
    Ok(post.map(|post| post.in_language(settings.language_of_posts())))
}

async fn morning(
    db: &mut Reader,
    settings: &Settings,
    today: Day,
    now: Timestamp,
) -> Result<Option<Message>> {
    let calendar = &settings.calendar;
    let mut table = db.leaderboard(Track::Daily.scope(Period::Yesterday, calendar, now));
    let players = table.listed().await?;
    let leaders = table.rows(LEADERS, 0, None).await?;
    let mut crowned = 0;
    let mut last_week = LeaderboardRows::default();
    if Period::Week.starts_on(today) {
        crowned = champions(db, calendar, now).await?.len() as u32;
        let mut table = db.leaderboard(Track::Daily.scope(Period::LastWeek, calendar, now));
        last_week = table.rows(crowned.min(LEADERS), 0, None).await?;
    }
    let streak = calendar.streak_until(today, &db.days_solved().await?);
    Ok(Morning {
        yesterday: today.plus(-1),
        players,
        leaders,
        streak,
        champions: crowned,
        last_week,
    }
    .draw())
}

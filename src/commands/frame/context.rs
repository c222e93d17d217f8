//! One request's view of the world.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{App, Rank, Request, Stop, Ticket, refuse, spans};
use crate::game::{Code, Rules};
use crate::store::{Action, ActionKind, Board, Guild, GuildId, Period, PlayerId, Session, Standing, Track};

const RECOUNT_WAIT: std::time::Duration = std::time::Duration::from_secs(10);
const TICKET_LIFE: SignedDuration = SignedDuration::from_mins(15);

pub(crate) struct Context {
    pub(crate) app: Arc<App>,
    pub(crate) request: Arc<Request>,
    pub(crate) db: Session,
    pub(crate) guild: Guild,
    /// Read again under the lock, so that a server's times are in the order of its commits.
    pub(crate) now: Timestamp,
    stored_name: Option<String>,
    claimed: bool,
}

impl Context {
    pub(super) fn new(app: Arc<App>, request: Arc<Request>) -> Self {
        let (db, now) = (app.store.session(request.guild), app.now());
        Self { app, request, db, guild: Guild::default(), now, stored_name: None, claimed: false }
    }

    pub(crate) fn player(&self) -> PlayerId {
        self.request.player.id
    }

    pub(crate) fn name(&self) -> String {
        self.request.player.name.clone()
    }

    pub(crate) fn rank(&self) -> Rank {
        let has_role = self.guild.moderator_role.is_some_and(|role| self.request.roles.contains(&role));
        self.request.rank.max(if has_role { Rank::Moderator } else { Rank::Player })
    }

    /// Loads the server's settings, and keeps the player's stored name current.
    pub(super) async fn read(&mut self) -> Result<(), Stop> {
        (self.guild, self.stored_name) = self.db.guild_and_name(Some(self.player())).await?;
        if self.is_renamed() {
            self.write().await?;
            self.db.commit().await?;
        }
        Ok(())
    }

    /// Begins the request's transaction, if it has not begun. Whatever was read before may have changed.
    pub(crate) async fn write(&mut self) -> Result<(), Stop> {
        if self.db.is_locked() {
            return Ok(());
        }
        self.db.lock().await?;
        self.now = self.app.now();
        if !self.claimed && !self.db.claim(self.request.id, self.now).await? {
            return Err(Stop::Duplicate);
        }
        self.claimed = true;
        (self.guild, self.stored_name) = self.db.guild_and_name(Some(self.player())).await?;
        if self.is_renamed() {
            self.enrol().await?;
        }
        Ok(())
    }

    /// Stores the player. Only playing or moderating does this, so looking around leaves no trace.
    pub(crate) async fn enrol(&mut self) -> Result<(), Stop> {
        if self.stored_name.is_none() || self.is_renamed() {
            self.db.remember(self.player(), &self.request.player.name).await?;
            self.stored_name = Some(self.name());
        }
        Ok(())
    }

    /// The same request, turned to another server. Commit first: two locks could deadlock.
    pub(crate) fn visit(&self, guild: GuildId, name: String) -> Self {
        let mut request = Request { guild, ..Request::clone(&self.request) };
        request.player.name = name;
        Self { claimed: true, ..Self::new(self.app.clone(), Arc::new(request)) }
    }

    pub(crate) fn draw_secret(&self, rules: Rules) -> Code {
        (self.app.secrets)(rules)
    }

    /// Runs heavy work off the async threads, holding no lock or connection meanwhile.
    pub(crate) async fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        self.db.commit().await?;
        Ok(self.app.offload(work).await?)
    }

    pub(crate) async fn standing(&mut self, track: Track, player: PlayerId) -> Result<Option<Standing>, Stop> {
        Ok(self.db.ranking(Board::new(track, Period::All), &self.guild.calendar, self.now).standing(player).await?)
    }

    /// Adds to the record of what moderators did.
    pub(crate) async fn record(
        &mut self,
        kind: ActionKind,
        target: Option<PlayerId>,
        detail: String,
    ) -> Result<(), Stop> {
        self.enrol().await?;
        let action = Action { id: self.request.id, kind, actor: Some(self.player()), target, detail, at: self.now };
        Ok(self.db.record(&action).await?)
    }

    /// Commits, then rebuilds whatever totals were marked stale. The janitor finishes what this cannot.
    pub(crate) async fn commit_and_recount(&mut self) -> Result<(), Stop> {
        self.db.commit().await?;
        let (store, guild) = (self.app.store.clone(), self.request.guild);
        let recounting = tokio::spawn(async move {
            if let Err(error) = store.recount(guild).await {
                tracing::warn!("a recount was interrupted and will be finished later: {error}");
            }
        });
        // In a huge server it goes on after the reply.
        let _ = tokio::time::timeout(RECOUNT_WAIT, recounting).await;
        Ok(())
    }

    pub(crate) fn ticket(&self) -> Ticket {
        Ticket { player: self.player(), issued: self.now }
    }

    pub(crate) async fn redeem(&mut self, ticket: Ticket) -> Result<(), Stop> {
        if ticket.player != self.player() {
            return Err(refuse(spans!["That question was for someone else."]));
        }
        // Negative, to share a table with the interactions' ids.
        let is_fresh = self.now.duration_since(ticket.issued) < TICKET_LIFE;
        if is_fresh && self.db.claim(-ticket.issued.as_microsecond(), self.now).await? {
            return Ok(());
        }
        Err(refuse(spans!["That button has been used or has expired, so nothing changed. Run the command again."]))
    }

    fn is_renamed(&self) -> bool {
        self.stored_name.as_ref().is_some_and(|name| *name != self.request.player.name)
    }
}

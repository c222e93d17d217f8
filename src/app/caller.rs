//! Who is asking, and what a handler may do in their name.

use jiff::Timestamp;

use super::call::Call;
use super::reply::{Error, Outcome};
use super::request::Request;
use super::saving::save_game;
use crate::game::{
    Actor, Board, BotsPosition, Channel, ChannelId, Code, Day, Format, Game, Hand, LogEntry,
    MessageId, ModeratorAction, Period, Person, PlayerId, Refusal, Retention, Rules, SeenBy,
    Settings, Standing, Ticket, Track,
};
use crate::keypad::{Draft, Keypads};
use crate::store::{Reader, Tx};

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
    pub(crate) has_had_board: bool,
    /// `None` until they have chosen, or been offered it.
    pub(crate) wants_guide: Option<bool>,
    pub(super) is_stored: bool,
    pub(super) retention: Option<Retention>,
}

impl Caller {
    pub(crate) fn person(&self) -> &Person {
        &self.call.request.person
    }

    pub(crate) fn player(&self) -> PlayerId {
        self.person().id
    }

    pub(crate) fn actor(&self) -> Actor {
        let Request {
            id,
            authority,
            ref roles,
            ..
        } = *self.call.request;
        Actor {
            player: self.player(),
            authority: self.settings.authority(authority, roles),
            is_in_chat: self.call.request.place.is_chat(),
            channel: self.call.request.channel,
            language: self.settings.language.unwrap_or(self.call.request.language),
            request: id,
            now: self.now,
        }
    }

    /// For play that stores nothing else, and must still keep its place from being erased.
    pub(crate) async fn note_play(&self) -> Outcome<()> {
        if let Some(retention) = self.retention
            && retention.after_play(self.now).is_some()
        {
            let mut tx = self
                .call
                .services
                .store
                .write(self.call.request.place)
                .await?;
            let played = tx
                .retention()
                .await?
                .and_then(|stored| stored.after_play(self.now));
            played
                .into_iter()
                .for_each(|retention| tx.save_retention(retention));
            tx.commit().await?;
        }
        Ok(())
    }

    pub(crate) fn today(&self) -> Day {
        self.settings.calendar.daily(self.now)
    }

    /// For what makes sense only in public.
    pub(crate) fn check_may_post(&self) -> Result<(), Refusal> {
        match self.call.reply_settings().home {
            _ if self.call.request.is_private_only => Err(Refusal::NeedsExternalApps),
            Some(home) => Err(Refusal::AwayFromHome(home)),
            None => Ok(()),
        }
    }

    /// Makes a game ready for a move from the caller's channel, or says why it cannot be made
    /// there.
    pub(crate) fn bring_here(&self, game: &mut dyn Format) -> Result<(), Refusal> {
        let exists = |id: &ChannelId| {
            let server = (self.call.services.servers)(self.call.request.place);
            server.is_none_or(|server| server.has_channel(*id))
        };
        // A thread that is archived or private looks deleted. Whoever could see it can see its
        // channel.
        let stand_in = |own: Channel| {
            let is_at_home = self.settings.home_away_from(own).is_none();
            [own.id]
                .into_iter()
                .chain(own.parent)
                .find(exists)
                .filter(|_| is_at_home)
        };
        game.come_to(self.call.request.channel, &stand_in)?;
        if let SeenBy::Sharers(_) = game.traits().seen_by {
            self.check_may_post()?;
        }
        Ok(())
    }

    /// The bot's guess is never worked out under the lock. If it is not ready, the request is
    /// undone, and run again once it is.
    pub(crate) fn bots_guess(&self, position: BotsPosition) -> Outcome<Code> {
        match &self.call.bots_answer {
            Some((asked, guess)) if *asked == position => Ok(*guess),
            _ => Err(Error::BotMustThink(position)),
        }
    }

    pub(crate) fn pressed_message(&self) -> Option<MessageId> {
        self.call.request.pressed().map(|on| on.message)
    }

    /// What they have tapped out on the message that they pressed.
    pub(crate) fn draft(&self, game: &Game) -> Draft {
        self.pressed_message()
            .map(|message| self.call.services.drafts.get(game, self.player(), message))
            .unwrap_or_default()
    }

    pub(crate) fn change_draft<T>(
        &self,
        game: &Game,
        change: impl FnOnce(&mut Draft) -> T,
    ) -> Outcome<T> {
        let Call {
            services, request, ..
        } = &self.call;
        let changed = self.pressed_message().and_then(|message| {
            services
                .drafts
                .change(game, self.player(), message, request.id, change)
        });
        changed.ok_or(Error::Repeated)
    }

    pub(crate) fn new_secret(&self, rules: Rules) -> Code {
        (self.call.services.secrets)(rules)
    }

    /// An empty board with a new secret.
    pub(crate) fn new_board(&self, rules: Rules) -> Board {
        Board::new(rules, self.new_secret(rules), self.now)
    }

    /// A player's row in one of the all-time rankings.
    pub(crate) async fn standing(
        &self,
        db: &mut Reader,
        track: Track,
        player: PlayerId,
    ) -> Outcome<Option<Standing>> {
        Ok(db
            .leaderboard(track.scope(Period::All, &self.settings.calendar, self.now))
            .standing(player)
            .await?)
    }

    /// Stores the caller and the place. Only playing or moderating does this, so looking around
    /// leaves no trace.
    pub(crate) fn enrol(&self, tx: &mut Tx) {
        if self.retention.is_none() {
            tx.add_place(
                self.call.request.place,
                Retention::new(self.call.request.bot_is_member, self.now),
            );
        }
        if self.settings.server_language != self.call.request.server_language {
            tx.save_server_language(self.call.request.server_language);
        }
        if !self.is_stored {
            tx.save_person(self.person());
        }
    }

    pub(crate) async fn save(&self, tx: &mut Tx, before: &Game, after: &mut Game) -> Outcome<()> {
        Ok(save_game(tx, before, after, &self.settings.calendar, self.now).await?)
    }

    /// Adds to the record of what moderators did.
    pub(crate) fn record(&self, tx: &mut Tx, action: ModeratorAction) {
        self.enrol(tx);
        tx.add_action(LogEntry::new(self.actor(), action));
    }

    pub(crate) async fn redeem(&self, tx: &mut Tx, ticket: Ticket) -> Outcome<()> {
        Ok(ticket.check(self.actor(), tx.spend(ticket, self.now).await?)?)
    }
}

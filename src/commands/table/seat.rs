//! A player at one game, and the other games that they could switch to.

use std::cmp::Reverse;

use super::{board, duels};
use crate::commands::*;
use crate::game::{Code, Mode, Puzzle, Rules};
use crate::store::{Game, GameId, Kind, State};

// As `touched`: these come after every game that the player has opened.
const FALLBACK_TEAM: i64 = 0;
pub(crate) const UNOPENED_DUEL: i64 = 1;

pub(crate) struct Seat {
    pub(crate) game: Game,
    pub(super) others: Vec<Kind>,
    /// A duel's result that this request is the first to tell.
    result: Option<Message>,
}

/// A game for the caller, not yet stored.
pub(crate) fn new_game(cx: &Context, kind: Kind, rules: Rules, secret: Code) -> Game {
    Game {
        id: GameId(cx.request.id),
        player: Some(cx.player()),
        kind,
        round: None,
        slot: Some(if kind == Kind::Team { cx.request.channel.0 } else { cx.player().0 }),
        puzzle: Puzzle::new(rules, secret),
        private: matches!(kind, Kind::Daily | Kind::Duel),
        state: State::Playing,
        result: None,
        touched: cx.request.id,
        started: cx.now,
    }
}

/// The game that a button names, if the presser may play it.
pub(crate) async fn own_game(cx: &mut Context, id: GameId) -> Result<Game, Stop> {
    match cx.db.game(id).await? {
        Some(game) if game.kind == Kind::Team || game.player == Some(cx.player()) => Ok(game),
        Some(_) => Err(without_game(spans!["That board is someone else's, but you can have your own."])),
        None => Err(without_game(spans!["That game no longer exists."])),
    }
}

pub(crate) fn switch_to(kind: Kind) -> Control {
    Button::Open(kind).labelled(format!("Open {kind}"), Tone::Plain)
}

fn without_game(advice: Line) -> Stop {
    refuse(advice)
        .offering([Button::NewGame(Mode::default(), Rules::STANDARD_LENGTH, false).labelled("New game", Tone::Active)])
}

impl Seat {
    /// The games that hold the caller's places and their channel's.
    pub(crate) async fn held(cx: &mut Context) -> Result<Vec<Game>, Stop> {
        Ok(cx.db.held_games(cx.player(), Some(cx.request.channel)).await?)
    }

    pub(crate) fn among(cx: &Context, game: Game, held: &[Game]) -> Self {
        let is_choice = |other: &&Game| other.kind != game.kind && other.is_live(cx.now);
        let mut others: Vec<_> = held.iter().filter(is_choice).map(|other| other.kind).collect();
        others.sort_by_key(|&kind| kind as u8);
        Self { game, others, result: None }
    }

    /// The unfinished game that the caller last opened or guessed in. It may have ended in their absence.
    pub(crate) async fn current(cx: &mut Context) -> Result<Self, Stop> {
        let held = Self::held(cx).await?;
        let mut unfinished = Vec::new();
        for game in held.iter().filter(|game| game.state != State::Won) {
            let mut touched = game.touched;
            if game.kind == Kind::Team {
                let mates = cx.db.teammates(game.id).await?;
                touched =
                    mates.iter().find(|mate| mate.player == cx.player()).map_or(FALLBACK_TEAM, |mate| mate.touched);
            }
            unfinished.push((touched, game));
        }
        let latest = unfinished.into_iter().min_by_key(|&(touched, _)| Reverse(touched));
        let Some((_, game)) = latest else {
            let is_waiting = held.iter().any(|game| game.kind == Kind::Duel);
            let advice = if is_waiting {
                "You have finished your side of the duel, and have no other game."
            } else {
                "You have no game in progress."
            };
            return Err(without_game(spans![advice]).offering(is_waiting.then(|| switch_to(Kind::Duel))));
        };
        Ok(Self::among(cx, game.clone(), &held))
    }

    /// The game whose button was pressed.
    pub(crate) async fn at(cx: &mut Context, id: GameId) -> Result<Self, Stop> {
        let (game, held) = (own_game(cx, id).await?, Self::held(cx).await?);
        Ok(Self::among(cx, game, &held))
    }

    /// Stores a new game and shows its board.
    pub(crate) async fn start(cx: &mut Context, game: Game, held: &[Game]) -> Outcome {
        cx.enrol().await?;
        cx.db.add_game(&game).await?;
        if game.kind == Kind::Team {
            cx.db.join(game.id, cx.player(), cx.request.id, None).await?;
        }
        Self::among(cx, game, held).show(cx, None).await
    }

    /// Opens the caller's own game of this kind.
    pub(crate) async fn switch(cx: &mut Context, kind: Kind) -> Outcome {
        let held = Self::held(cx).await?;
        let Some(game) = held.iter().find(|game| game.kind == kind) else {
            let command = if kind == Kind::Solo { "newgame" } else { kind.into() };
            let advice = format!("You have no {} in progress. ", words::kind(kind));
            return Err(refuse(spans![advice, mono(format!("/{command}")), " starts one."]));
        };
        Self::among(cx, game.clone(), &held).open(cx, None).await
    }

    /// Shows the board, and makes it the one that `/guess` goes to.
    pub(crate) async fn open(mut self, cx: &mut Context, note: Option<Line>) -> Outcome {
        if self.game.is_live(cx.now) {
            self.touch(cx, None).await?;
        }
        self.show(cx, note).await
    }

    /// Saves the game as the caller's latest. `made` is the index of a guess that they have just added.
    pub(crate) async fn touch(&mut self, cx: &mut Context, made: Option<usize>) -> Result<(), Stop> {
        self.game.touched = cx.request.id;
        if self.game.kind == Kind::Team {
            cx.enrol().await?;
            cx.db.join(self.game.id, cx.player(), cx.request.id, made).await?;
        }
        Ok(cx.db.save_progress(&self.game).await?)
    }

    /// Ends the game and pays for it. A duel's side holds its place until the duel is decided. So does a voided
    /// daily until its player has seen it, or their next guess at it could land on a public board.
    pub(crate) async fn end(&mut self, cx: &mut Context, state: State) -> Result<(), Stop> {
        self.game.state = state;
        if !matches!((self.game.kind, state), (Kind::Duel, _) | (Kind::Daily, State::Void)) {
            self.game.slot = None;
        }
        cx.db.save_end(&self.game, &cx.guild.calendar, cx.now).await?;
        self.result = duels::catch_up(cx, &mut self.game).await?;
        Ok(())
    }

    /// A button for each of the player's other games.
    pub(crate) fn switches(&self) -> impl Iterator<Item = Control> {
        self.others.iter().copied().map(switch_to)
    }

    /// For a player who may have meant another game, says which one refused and offers the rest.
    pub(crate) fn naming_the_game(&self, stop: Stop) -> Stop {
        match stop {
            Stop::Refused(advice) if !self.others.is_empty() => {
                let footer = format!("That went to your {}. Press Open to switch.", words::kind(self.game.kind));
                Stop::Refused(Box::new(advice.footer(footer).row(self.switches())))
            }
            other => other,
        }
    }

    pub(crate) fn into_result(self) -> Option<Message> {
        self.result
    }

    /// The board as it stands, followed by a duel's result if that is news.
    pub(crate) async fn show(mut self, cx: &mut Context, note: Option<Line>) -> Outcome {
        if self.game.is_overdue(cx.now) || self.game.is_untold() {
            cx.write().await?;
            match self.game.kind {
                Kind::Duel => self.result = duels::catch_up(cx, &mut self.game).await?,
                _ => cx.db.release(self.game.id).await?,
            }
        }
        Ok(Reply::send(board::draw(cx, &self, note).await?).then(self.result))
    }

    /// For a move that came after the game had ended: the board, privately, and why nothing changed.
    pub(crate) async fn too_late(self, cx: &mut Context) -> Outcome {
        let mut reply = self.show(cx, Some(spans!["This game is already over."])).await?;
        if let Some(message) = reply.message_mut() {
            (message.private, message.brief) = (true, None);
        }
        Ok(reply)
    }
}

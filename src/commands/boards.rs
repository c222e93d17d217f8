//! The steps that every format shares: finding the one that was meant, saving it and showing its
//! board.

use crate::app::{Caller, Error, Outcome, Reply};

use crate::game::{
    Code, DailyResult, Game, GameId, Kind, Names, OtherPlayers, Period, Place, Refusal, Score,
    Standing, Tally, Track,
};
use crate::store::{Reader, Tx};
use crate::views::look::{BoardView, Keys};
use crate::views::{self, Message, Phrase, say};

/// The game that a button names, if the caller may play it.
pub(super) async fn pressed(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Game> {
    let game = match caller.hand.find(id) {
        Some(game) => game.clone(),
        None => seen(db, caller, id).await?,
    };
    game.check_playable_by(caller.player())?;
    Ok(game)
}

/// The same, whoever's it is.
pub(super) async fn seen(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Game> {
    let game = db.game(id).await?.ok_or(Refusal::GameGone)?;
    Ok(game.seen_by(caller.player()))
}

pub(super) async fn reviewable(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Game> {
    let game = seen(db, caller, id).await?;
    game.check_reviewable(caller.player(), &caller.settings.calendar, caller.now)?;
    Ok(game)
}

/// Stores a new game and shows its board.
pub(super) async fn start(tx: &mut Tx, caller: &Caller, game: Game) -> Outcome {
    caller.enrol(tx);
    tx.add_game(&game);
    let board = draw_and_note(tx, caller, &game, None).await?;
    Ok(Reply::send(
        calling_rival(tx, caller, None, &game, board).await?,
    ))
}

/// A player's first board in a place says how to see it, in case embeds are hidden from them.
async fn draw_and_note(
    tx: &mut Tx,
    caller: &Caller,
    game: &Game,
    note: Option<Phrase>,
) -> Outcome<Message> {
    let board = draw(tx, caller, game, note).await?;
    if caller.has_had_board {
        return Ok(board);
    }
    tx.save_has_had_board(caller.player());
    Ok(board.with_embeds_advice())
}

/// The game, ready for a guess from the caller's channel.
pub(super) fn ready_for_guess(caller: &Caller, game: &Game) -> Result<Game, Refusal> {
    game.check_may_guess(caller.actor())?;
    let mut ready = game.clone();
    caller.bring_here(&mut *ready)?;
    Ok(ready)
}

/// The game after the bot's reply, if it is the bot's turn. Both moves are then saved together.
pub(super) fn with_bots_reply(caller: &Caller, game: Game) -> Outcome<Game> {
    match game.bots_position() {
        Some(position) => Ok(game.after_bots_guess(caller.bots_guess(position)?, caller.now)?),
        None => Ok(game),
    }
}

pub(super) fn after_guess(caller: &Caller, game: &Game, code: Code) -> Result<Game, Refusal> {
    ready_for_guess(caller, game)?.after_guess(caller.actor(), code)
}

/// Shows the board, and makes it the one that `/guess` goes to.
pub(super) async fn open(
    tx: &mut Tx,
    caller: &Caller,
    game: &Game,
    note: Option<Phrase>,
) -> Outcome {
    save_and_show(tx, caller, game, game.opened_by(caller.actor()), note).await
}

pub(super) async fn open_kind(tx: &mut Tx, caller: &Caller, kind: Kind) -> Outcome {
    open(
        tx,
        caller,
        caller
            .hand
            .of_kind(kind)
            .ok_or(Refusal::NoGameOfKind(kind))?,
        None,
    )
    .await
}

/// The board as it now stands, followed by the game's result if that is news.
pub(super) async fn save_and_show(
    tx: &mut Tx,
    caller: &Caller,
    before: &Game,
    mut after: Game,
    note: Option<Phrase>,
) -> Outcome {
    let result = save_and_tell(tx, caller, before, &mut after).await?;
    let board = draw_and_note(tx, caller, &after, note).await?;
    let board = calling_rival(tx, caller, Some(before), &after, board).await?;
    let offer = offer_of_guide(tx, caller, before, &after);
    Ok(Reply::send(board).then(result).then(offer))
}

/// Once for each player, after a solo game in which two guesses could not have been the secret.
fn offer_of_guide(tx: &mut Tx, caller: &Caller, before: &Game, after: &Game) -> Option<Message> {
    let Game::Solo(solo) = after else {
        return None;
    };
    let has_just_ended = before.board().is_playing() && after.board().is_played_out();
    if caller.wants_guide.is_some() || !has_just_ended {
        return None;
    }
    let clues_broken = Some(after.clues_broken()).filter(|&it| it >= 2 && !solo.has_guide)?;
    tx.save_wants_guide(caller.player(), false);
    Some(views::newgame::offer_of_guide(solo, clues_broken))
}

/// Adds a ping to a shared board, if its other player needs one.
async fn calling_rival(
    db: &mut Reader,
    caller: &Caller,
    before: Option<&Game>,
    game: &Game,
    board: Message,
) -> Outcome<Message> {
    let Some(rival) = game.rival_to_call(before, caller.call.request.id) else {
        return Ok(board);
    };
    let names = db.names(&[rival]).await?;
    let nudge = views::look_of(game).nudge(&names);
    Ok(Message {
        nudge: nudge.map(Box::new),
        ..board.pinging([rival])
    })
}

/// Saves a game that the caller is about to hear of. Returns its result, if that is news.
pub(super) async fn save_and_tell(
    tx: &mut Tx,
    caller: &Caller,
    before: &Game,
    after: &mut Game,
) -> Outcome<Option<Message>> {
    let audience = after.tell(caller.check_may_post().is_ok());
    if before != after {
        caller.enrol(tx);
        caller.save(tx, before, after).await?;
    }
    let Some(audience) = audience else {
        return Ok(None);
    };
    let names = names_in(tx, caller, after).await?;
    let record = record(tx, after).await?;
    Ok(views::look_of(after).result(&names, record, audience))
}

/// For a move that came after the game had ended. A board that was pressed is brought up to date,
/// and a command gets it privately, with why nothing changed.
pub(super) async fn too_late(tx: &mut Tx, caller: &Caller, id: GameId) -> Outcome {
    let before = pressed(tx, caller, id).await?;
    let mut game = before.clone();
    let result = save_and_tell(tx, caller, &before, &mut game).await?;
    let request = &caller.call.request;
    let why = say!("board-already-over");
    let reply = match request.pressed() {
        Some(_) => {
            let unplayed = (!request.typed().is_empty()).then(|| Message::advice(why));
            Reply::update(Message {
                brief: None,
                ..draw(tx, caller, &game, None).await?
            })
            .then(unplayed)
        }
        None => Reply::send(Message {
            private: true,
            brief: None,
            ..draw(tx, caller, &game, Some(why)).await?
        }),
    };
    Ok(reply.then(result))
}

/// A refusal that also says which game it came from, for a player who has several.
pub(super) fn refused_by(game: &Game, caller: &Caller, refusal: Refusal) -> Error {
    let alternatives = caller.hand.alternatives(game.kind(), caller.now);
    views::guess::naming_the_game(views::refusal::advice(refusal), game.kind(), &alternatives)
        .into()
}

async fn names_in(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome<Names> {
    let mut names = db.names(&game.company()).await?;
    names.insert(caller.player(), caller.person().name.clone());
    Ok(names)
}

/// After a duel, its own player's record against that opponent.
async fn record(db: &mut Reader, game: &Game) -> Outcome<Tally> {
    let Some(duel) = game.duel().filter(|duel| !duel.is_running()) else {
        return Ok(Tally::default());
    };
    Ok(match (duel.level, &duel.rival) {
        (Some(level), _) => db
            .statistics(duel.own.player)
            .await?
            .against_bot
            .remove(&level)
            .unwrap_or_default(),
        (None, Some(rival)) => db.record_against(duel.own.player, rival.player).await?,
        (None, None) => Tally::default(),
    })
}

/// For today's attempt, once it is finished.
async fn others(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome<Option<OtherPlayers>> {
    if !game.board().is_played_out() || game.day() != Some(caller.today()) {
        return Ok(None);
    }
    let today = Track::Daily.scope(Period::Today, &caller.settings.calendar, caller.now);
    Ok(db
        .leaderboard(today)
        .others(caller.player(), game.position() as i64)
        .await?)
}

/// Where a result leaves the caller, or what a daily has at stake, and whether it was their first
/// win.
async fn standing_after(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
) -> Outcome<(Option<Standing>, bool)> {
    let player = caller.player();
    match game.score() {
        Some((
            Score::Points {
                is_win: true,
                points,
                ..
            },
            _,
        )) => {
            let standing = caller.standing(db, Track::Points, player).await?;
            let has_no_other_points = standing
                .as_ref()
                .is_some_and(|it| it.total == i64::from(points));
            let is_first =
                has_no_other_points && !db.has_won_another(player, game.kind(), game.id()).await?;
            Ok((standing, is_first))
        }
        Some((Score::Daily(_, DailyResult::Solved { .. } | DailyResult::Unsolved), _)) => {
            let standing = caller.standing(db, Track::Streak, player).await?;
            let is_first =
                game.board().is_won() && standing.as_ref().is_some_and(|it| it.games == 1);
            Ok((standing, is_first))
        }
        None if game.day().is_some() && game.position() == 0 => {
            Ok((caller.standing(db, Track::Streak, player).await?, false))
        }
        Some((Score::Puzzle { .. }, _)) => {
            Ok((caller.standing(db, Track::Puzzles, player).await?, false))
        }
        _ => Ok((None, false)),
    }
}

pub(super) async fn draw(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
    note: Option<Phrase>,
) -> Outcome<Message> {
    let (standing, is_first_win) = standing_after(db, caller, game).await?;
    let alternatives = &caller.hand.alternatives(game.kind(), caller.now);
    let keys = match caller.keypads.is_on(game.board().rules()) {
        _ if caller.call.request.place == Place::Terminal => Keys::NotOffered,
        _ if !game.has_keys_on_board() => Keys::Apart,
        true => Keys::On(caller.draft(game)),
        false => Keys::Off,
    };
    let view = BoardView {
        game,
        viewer: caller.person(),
        settings: &caller.settings,
        names: &names_in(db, caller, game).await?,
        alternatives,
        is_favoured: !alternatives.is_empty() && caller.hand.favours(game),
        standing,
        others: others(db, caller, game).await?,
        // A race's board leaves that to its result.
        record: match game {
            Game::Turns(_) => record(db, game).await?,
            _ => Tally::default(),
        },
        is_first_win,
        keys,
        note,
        now: caller.now,
    };
    Ok(views::board::draw(&view))
}

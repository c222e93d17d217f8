//! The steps that every kind of game shares: finding the one that was meant, saving it and showing its board.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::{Caller, Error, Outcome, Reply};
use crate::game::{
    Code, DailyResult, Duel, Game, GameId, Kind, Names, OtherPlayers, Period, Place, Refusal, Score, Tally, Track,
};
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::board::{BoardView, Keys};
use crate::views::{self, Message, Phrase, say};

/// The game that a button names, if the caller may play it.
pub(super) async fn pressed(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<Game> {
    let game = match caller.hand.find(id) {
        Some(game) => game.clone(),
        None => db.game(id).await?.ok_or(Refusal::GameGone)?.seen_by(caller.player()),
    };
    game.check_playable_by(caller.player())?;
    Ok(game)
}

/// Stores a new game and shows its board.
pub(super) async fn start(tx: &mut Tx, caller: &Caller, game: Game) -> Outcome {
    caller.enrol(tx);
    tx.add_game(&game);
    let board = draw_and_note(tx, caller, &game, None).await?;
    Ok(Reply::send(calling_rival(tx, caller, &game, board, false).await?))
}

/// A player's first board in a place says how to see it, in case embeds are hidden from them.
async fn draw_and_note(tx: &mut Tx, caller: &Caller, game: &Game, note: Option<Phrase>) -> Outcome<Message> {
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
    if let Some(duel) = game.in_turns() {
        return caller.seated_at(duel).map(Game::Duel);
    }
    if game.is_shared() {
        caller.check_may_post()?;
    }
    Ok(game.clone())
}

/// The game after the caller's guess, and after the bot's reply if it is their opponent. They are saved together.
pub(super) fn after_guess(caller: &Caller, game: &Game, code: Code) -> Result<Game, Refusal> {
    let after = ready_for_guess(caller, game)?.after_guess(caller.actor(), code)?;
    let rules = game.board().rules();
    let rng = || StdRng::seed_from_u64((caller.call.services.chance)());
    let reply = |duel: &Duel| {
        duel.after_bots_move(caller.now, |level, clues| solver::bots_guess(level, rules, clues, &mut rng()))
    };
    Ok(after.in_turns().and_then(reply).map_or(after, Game::Duel))
}

/// Shows the board, and makes it the one that `/guess` goes to.
pub(super) async fn open(tx: &mut Tx, caller: &Caller, game: &Game, note: Option<Phrase>) -> Outcome {
    save_and_show(tx, caller, game, game.opened_by(caller.actor()), note).await
}

pub(super) async fn open_kind(tx: &mut Tx, caller: &Caller, kind: Kind) -> Outcome {
    open(tx, caller, caller.hand.of_kind(kind).ok_or(Refusal::NoGameOfKind(kind))?, None).await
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
    let mut board = draw_and_note(tx, caller, &after, note).await?;
    if let Some((now, earlier)) = after.in_turns().zip(before.in_turns()) {
        let has_moved = now.channel != earlier.channel;
        if has_moved || now.is_news_to_rival_since(earlier) {
            board = calling_rival(tx, caller, &after, board, has_moved).await?;
        }
    }
    Ok(Reply::send(board).then(result))
}

/// In turns, pings a rival who has been away, or whose duel has moved to another channel.
async fn calling_rival(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
    board: Message,
    has_moved: bool,
) -> Outcome<Message> {
    let absent = game.in_turns().and_then(|duel| Some((duel, duel.absent_rival(caller.call.request.id, has_moved)?)));
    let Some((duel, rival)) = absent else { return Ok(board) };
    let nudge = views::turns::nudge(duel, &db.names(&[rival]).await?);
    Ok(Message { nudge: Some(nudge.into()), ..board.pinging([rival]) })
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
    let Some(audience) = audience else { return Ok(None) };
    let names = names_in(tx, caller, after).await?;
    Ok(match after {
        Game::Duel(duel) => Some(views::duel::result(duel, &names, record(tx, duel).await?, audience)),
        Game::Solo(_) | Game::Daily(_) | Game::Contest(_) | Game::Team(_) => None,
    })
}

/// For a move that came after the game had ended. A board that was pressed is brought up to date, and a command
/// gets it privately, with why nothing changed.
pub(super) async fn too_late(tx: &mut Tx, caller: &Caller, id: GameId) -> Outcome {
    let before = pressed(tx, caller, id).await?;
    let mut game = before.clone();
    let result = save_and_tell(tx, caller, &before, &mut game).await?;
    let (request, why) = (&caller.call.request, say!("board-already-over"));
    let reply = match request.pressed() {
        Some(_) => {
            let unplayed = (!request.typed().is_empty()).then(|| Message::advice(why));
            Reply::update(Message { brief: None, ..draw(tx, caller, &game, None).await? }).then(unplayed)
        }
        None => Reply::send(Message { private: true, brief: None, ..draw(tx, caller, &game, Some(why)).await? }),
    };
    Ok(reply.then(result))
}

/// A refusal that also says which game it came from, for a player who has several.
pub(super) fn refused_by(game: &Game, caller: &Caller, refusal: Refusal) -> Error {
    let alternatives = caller.hand.alternatives(game.kind(), caller.now);
    views::guess::naming_the_game(views::refusal::advice(refusal), game.kind(), &alternatives).into()
}

async fn names_in(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome<Names> {
    let mut names = db.names(&game.company()).await?;
    names.insert(caller.player(), caller.person().name.clone());
    Ok(names)
}

/// Its own player's, against this opponent.
async fn record(db: &mut Reader, duel: &Duel) -> Outcome<Tally> {
    Ok(match (duel.level(), &duel.rival) {
        (Some(level), _) => db.statistics(duel.own.player).await?.against_bot.remove(&level).unwrap_or_default(),
        (None, Some(rival)) => db.record_against(duel.own.player, rival.player).await?,
        (None, None) => Tally::default(),
    })
}

/// For today's daily, once it is finished.
async fn others(db: &mut Reader, caller: &Caller, game: &Game) -> Outcome<Option<OtherPlayers>> {
    if !matches!(game, Game::Daily(daily) if daily.day == caller.today() && daily.board.is_played_out()) {
        return Ok(None);
    }
    let today = Track::Daily.scope(Period::Today, &caller.settings.calendar, caller.now);
    Ok(db.leaderboard(today).others(caller.player(), game.position() as i64).await?)
}

pub(super) async fn draw(db: &mut Reader, caller: &Caller, game: &Game, note: Option<Phrase>) -> Outcome<Message> {
    let standing = match game.score() {
        Some((Score::Solo { is_win: true, .. }, _)) => caller.standing(db, Track::Points, caller.player()).await?,
        Some((Score::Daily(_, DailyResult::Solved { .. }), _)) => {
            caller.standing(db, Track::Streak, caller.player()).await?
        }
        _ => None,
    };
    let is_first_win = match standing.as_ref().filter(|standing| game.accounts_for(standing)) {
        Some(_) => game.kind() != Kind::Solo || !db.has_won_another_solo(caller.player(), game.id()).await?,
        None => false,
    };
    let alternatives = &caller.hand.alternatives(game.kind(), caller.now);
    let keys = match caller.keypads.is_on(game.board().rules()) {
        _ if !game.has_keypad() || caller.call.request.place == Place::Terminal => Keys::NotOffered,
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
        record: match game.in_turns() {
            Some(duel) if !duel.is_running() => record(db, duel).await?,
            _ => Tally::default(),
        },
        is_first_win,
        keys,
        note,
        now: caller.now,
    };
    Ok(view.draw())
}

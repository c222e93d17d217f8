//! Hidden codes: setting one, trying one, and its results.

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, options, reading, writing};
use crate::game::formats::{HiddenCode, HiddenGame, Solo};
use crate::game::{Game, GameId, LeaderboardRows, Mode, Names, PlayerId, Refusal, Standing};
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::hidden::{ChallengeOthers, HideForm, PlayHidden, Results};
use crate::views::{self, say};

const ROWS: usize = 15;

pub(super) fn command() -> Command {
    Command::new("hide", say!("hide-about"), Topic::Together, reading(run))
        .button(writing(submit))
        .button(writing(challenge))
        .button(writing(play))
        .button(reading(results))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
    }
}

/// The secret is typed into a form, since everyone can see a command's options.
async fn run(db: &mut Reader, caller: &Caller, Args { mode }: Args) -> Outcome {
    check_may_hide(db, caller).await?;
    let mode = mode.unwrap_or(caller.settings.mode);
    Ok(Reply::form(views::hidden::form(
        mode,
        caller.call.request.id,
    )))
}

async fn submit(tx: &mut Tx, caller: &Caller, HideForm { mode, .. }: HideForm) -> Outcome {
    let secret = mode.rules().read_guess(caller.call.request.typed())?;
    post(tx, caller, HiddenCode::new(caller.actor(), mode, secret)).await
}

/// It takes the game's id, so that one win makes one challenge.
async fn challenge(
    tx: &mut Tx,
    caller: &Caller,
    ChallengeOthers { game }: ChallengeOthers,
) -> Outcome {
    let won = boards::pressed(tx, caller, game).await?;
    let is_a_solo_win = won.kind() == Solo::KIND && won.board().is_won();
    let mode = won
        .board()
        .mode()
        .filter(|_| is_a_solo_win)
        .ok_or(Refusal::NoSuchKey)?;
    if tx.hidden_code(game).await?.is_some() {
        return Err(Refusal::AlreadyChallenged.into());
    }
    let hidden = HiddenCode {
        id: game,
        to_beat: Some(won.board().steps() as u32),
        ..HiddenCode::new(caller.actor(), mode, caller.new_secret(mode.rules()))
    };
    post(tx, caller, hidden).await
}

async fn post(tx: &mut Tx, caller: &Caller, hidden: HiddenCode) -> Outcome {
    check_may_hide(tx, caller).await?;
    caller.enrol(tx);
    tx.add_hidden_code(&hidden);
    let names = Names::from([(caller.player(), caller.person().name.clone())]);
    Ok(Reply::send(views::hidden::post(
        &hidden, &names, caller.now,
    )))
}

async fn check_may_hide(db: &mut Reader, caller: &Caller) -> Outcome<()> {
    caller.check_may_post()?;
    let open = db.hidden_codes(Some(caller.player()), caller.now).await?;
    if open.len() >= HiddenCode::MOST_OPEN {
        return Err(Refusal::TooManyHidden.into());
    }
    Ok(())
}

async fn play(tx: &mut Tx, caller: &Caller, PlayHidden { code }: PlayHidden) -> Outcome {
    let player = caller.player();
    if let Some(game) = tx.try_at(player, code.0).await? {
        return boards::open(tx, caller, &game, None).await;
    }
    let game = stored(tx, code).await?.attempt_by(caller.actor())?;
    if tx.has_hidden_mark(player, code, caller.now).await? {
        return Err(Refusal::HiddenWasTried(code).into());
    }
    match caller.hand.of_kind(HiddenGame::KIND) {
        Some(other) if other.is_live(caller.now) => {
            return boards::open(tx, caller, other, Some(say!("hide-another-first"))).await;
        }
        Some(ended) => _ = boards::save_and_tell(tx, caller, ended, &mut ended.clone()).await?,
        None => {}
    }
    boards::start(tx, caller, Game::Hidden(game)).await
}

async fn results(db: &mut Reader, caller: &Caller, Results { code }: Results) -> Outcome {
    let hidden = stored(db, code).await?;
    let results = db.hidden_results(code).await?;
    let found = results
        .iter()
        .filter(|(_, guesses)| guesses.is_some())
        .count();
    let counts = [results.len(), found];

    let mut rows = Standing::by_fewest_guesses(results);
    let own = rows
        .iter()
        .skip(ROWS)
        .find(|row| row.player == caller.player())
        .cloned();
    rows.truncate(ROWS);
    let listed = Vec::<PlayerId>::from_iter(rows.iter().chain(&own).map(|row| row.player));
    let names = db
        .names(&[&listed, hidden.setter.as_slice()].concat())
        .await?;
    let named = |row: Standing| Standing {
        name: names.get(&row.player).cloned().unwrap_or_default(),
        ..row
    };
    let leaders = LeaderboardRows {
        rows: rows.into_iter().map(named).collect(),
        viewer: Some(caller.player()),
        own: own.map(named),
        namesakes: db.namesakes(&listed).await?,
    };
    Ok(Reply::send(views::hidden::results(
        &hidden, &names, &leaders, counts, caller.now,
    )))
}

async fn stored(db: &mut Reader, code: GameId) -> Outcome<HiddenCode> {
    Ok(db.hidden_code(code).await?.ok_or(Refusal::GameGone)?)
}

use super::{boards, puzzle};
use crate::app::{Caller, Command, Outcome, Reply, Response, options, reading, writing};
use crate::game::{Game, MessageId};
use crate::store::{Reader, Tx};
use crate::views::guess::{Guess, GuessAnyway, GuessForm, GuessIn, Open, Show};
use crate::views::help::Topic;
use crate::views::{self, Earlier, Message, say};

pub(super) fn command() -> Command {
    Command::new("guess", say!("guess-about"), Topic::Solo, writing(run))
        .button(reading(open_form))
        .button(writing(submit))
        .button(writing(guess_in))
        .button(writing(guess_anyway))
        .button(writing(switch))
        .button(writing(show))
}

options! {
    struct Args {
        code: String = say!("guess-code"),
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { code }: Args) -> Outcome {
    let game = caller.hand.current()?;
    if puzzle::was_left_behind(tx, caller, game).await? {
        return boards::open(tx, caller, game, Some(say!("puzzle-still-open"))).await;
    }
    match &caller.hand.could_mean(&code, caller.actor())[..] {
        [] => guess(tx, caller, game, &code, Guide::Warns(None)).await,
        choices => Err(views::guess::which_game(choices, caller.call.ticket()).into()),
    }
}

async fn open_form(db: &mut Reader, caller: &Caller, Guess { game }: Guess) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    boards::ready_for_guess(caller, &game)?;
    Ok(Reply::form(views::guess::form(&game)))
}

async fn submit(tx: &mut Tx, caller: &Caller, GuessForm { game, .. }: GuessForm) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    Ok(guess(
        tx,
        caller,
        &game,
        caller.call.request.typed(),
        Guide::Warns(caller.pressed_message()),
    )
    .await?
    .in_place())
}

async fn guess_in(
    tx: &mut Tx,
    caller: &Caller,
    GuessIn { ticket, game, code }: GuessIn,
) -> Outcome {
    caller.redeem(tx, ticket).await?;
    let game = boards::pressed(tx, caller, game).await?;
    Ok(guess(tx, caller, &game, &code, Guide::Warns(None))
        .await?
        .in_place_of_question())
}

async fn guess_anyway(
    tx: &mut Tx,
    caller: &Caller,
    GuessAnyway { game, code, board }: GuessAnyway,
) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    let rules = game.board().rules();
    let reply = guess(tx, caller, &game, &code, Guide::IsOverruled).await?;
    Ok(match reply.first {
        Response::Send(after) if board != MessageId(0) => {
            let played = views::guess::played_anyway(rules, rules.read_guess(&code)?, &after);
            Reply::update(played).then(Message {
                replaces: Some(Earlier::Updated(board)),
                ..after
            })
        }
        _ => reply.in_place_of_question(),
    })
}

async fn switch(tx: &mut Tx, caller: &Caller, Open { kind }: Open) -> Outcome {
    boards::open_kind(tx, caller, kind).await
}

async fn show(tx: &mut Tx, caller: &Caller, Show { game }: Show) -> Outcome {
    let game = boards::pressed(tx, caller, game).await?;
    Ok(boards::open(tx, caller, &game, None).await?.in_place())
}

enum Guide {
    /// With the board that was pressed, if any.
    Warns(Option<MessageId>),
    IsOverruled,
}

async fn guess(tx: &mut Tx, caller: &Caller, game: &Game, typed: &str, guide: Guide) -> Outcome {
    if !game.is_live(caller.now) {
        return boards::too_late(tx, caller, game.id()).await;
    }
    let code = game
        .check_may_guess(caller.actor())
        .and_then(|()| game.board().rules().read_guess(typed));
    let after = code.and_then(|code| boards::after_guess(caller, game, code));
    let after = after.map_err(|refusal| boards::refused_by(game, caller, refusal))?;
    if let Guide::Warns(board) = guide
        && let Some(warning) = warning(game, &after, board)
    {
        return Err(warning.into());
    }
    boards::save_and_show(
        tx,
        caller,
        game,
        boards::with_bots_reply(caller, after)?,
        None,
    )
    .await
}

/// What the guide has to say of the guess that led from one state to the other.
pub(super) fn warning(before: &Game, after: &Game, board: Option<MessageId>) -> Option<Message> {
    let code = *after.board().guesses().last()?;
    Some(views::guess::warning(
        before,
        code,
        before.clue_broken_by(code)?,
        board,
    ))
}

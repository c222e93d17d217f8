use super::{boards, puzzle};
use crate::app::{Caller, Command, Outcome, Reply, reading};
use crate::game::{Board, Game, GameId, HintPrice, Mark, Refusal};
use crate::reasoner::{self, Fact};
use crate::solver::{self, Split};
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::hint::{Advice, ConfirmHint, Hint};
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new("hint", say!("hint-about"), Topic::Coach, reading(run))
        .button(reading(ask))
        .button(reading(confirm))
}

async fn run(db: &mut Reader, caller: &Caller, (): ()) -> Outcome {
    let game = caller.hand.current()?;
    match puzzle::question_of_hint(db, caller, game).await? {
        Some(question) => Ok(Reply::send(question)),
        None => give(caller, game).await,
    }
}

async fn ask(db: &mut Reader, caller: &Caller, Hint { game }: Hint) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if game.traits().has_hints
        && game.is_live(caller.now)
        && game.board().hint_price() == HintPrice::OneStep
    {
        let board = boards::draw(db, caller, &game, None).await?;
        return Ok(Reply::update(views::hint::question_on(board, &game)));
    }
    give(caller, &game).await
}

async fn confirm(
    db: &mut Reader,
    caller: &Caller,
    ConfirmHint { game, position }: ConfirmHint,
) -> Outcome {
    let game = boards::pressed(db, caller, game).await?;
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    let (game, hint) = match game.position() == position {
        true => buy(caller, &game).await?,
        false => (game, views::refusal::advice(Refusal::MovedOn)),
    };
    Ok(Reply::update(boards::draw(db, caller, &game, None).await?).then(hint))
}

async fn give(caller: &Caller, game: &Game) -> Outcome {
    if !game.is_live(caller.now) {
        return caller.call.write(boards::too_late, game.id()).await;
    }
    let (_, hint) = if game.traits().has_solution {
        puzzle::take_hint(caller, game).await?
    } else {
        buy(caller, game).await?
    };
    Ok(Reply::send(hint))
}

/// Solves without a lock, and then charges for it. Returns the game as that leaves it, and the
/// hint.
async fn buy(caller: &Caller, game: &Game) -> Outcome<(Game, Message)> {
    game.check_has_hints()
        .map_err(|refusal| boards::refused_by(game, caller, refusal))?;
    let board = game.board().clone();
    let advice = caller.call.think(move || advise(&board)).await?;
    caller
        .call
        .write(charge, (game.id(), game.position(), advice))
        .await
}

fn advise(board: &Board) -> Advice {
    let rules = board.rules();
    let clues = board.clues();
    let mut codes = Vec::from_iter(rules.fitting(&clues));
    let noted =
        |mark, fact: fn(u8) -> Fact| board.marked(mark).map(move |it| fact(it.symbols()[0]));
    let notes = noted(Mark::Out, Fact::is_out).chain(noted(Mark::In, Fact::is_in));
    let could_be_right = |note: &Fact| codes.iter().any(|&code| note.is_true_of(code));
    let (notes, wrong_notes): (Vec<_>, Vec<_>) = notes.partition(could_be_right);
    let best = solver::hint(board.into(), &clues);
    codes.truncate(reasoner::Explanation::MOST_CODES);
    Advice {
        split: Split::of(rules, &clues, best.guess),
        steps: reasoner::next_steps(rules, &clues, &notes),
        best,
        codes,
        wrong_notes,
    }
}

async fn charge(
    tx: &mut Tx,
    caller: &Caller,
    (game, position, advice): (GameId, usize, Advice),
) -> Outcome<(Game, Message)> {
    let game = boards::pressed(tx, caller, game).await?;
    if !game.is_live(caller.now) || game.position() != position {
        return Err(Refusal::MovedOn.into());
    }
    let mut helped = game.with_hint(Some(advice.best.guess));
    caller.save(tx, &game, &mut helped).await?;
    Ok((helped, views::hint::hint(&game, &advice)))
}

use super::table::Seat;
use super::*;
use crate::game::LOSS_COST;
use crate::store::{ActionKind, Game, GameId, Kind, State};

pub(super) const COMMAND: Command = Command {
    name: "giveup",
    about: "End your game and see the secret",
    topic: Topic::Solo,
    rank: Rank::Player,
    access: Access::Write,
    options: &[],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let seat = Seat::current(cx).await?;
    if seat.game.kind == Kind::Solo { give_up(cx, seat).await } else { question(cx, seat).await }
}

pub(super) async fn ask(cx: &mut Context, game: GameId) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    question(cx, seat).await
}

pub(super) async fn confirm(cx: &mut Context, game: GameId, position: usize) -> Outcome {
    let seat = Seat::at(cx, game).await?;
    // They were promised that it would not count, and now it would.
    if seat.game.pays() && position == 0 && !seat.game.puzzle.guesses.is_empty() {
        return Ok(question(cx, seat).await?.in_place());
    }
    let mut reply = give_up(cx, seat).await?;
    // The question is private, so only a private board can take its place.
    Ok(if reply.message_mut().is_some_and(|board| board.private) { reply.in_place() } else { reply })
}

async fn question(cx: &mut Context, seat: Seat) -> Outcome {
    let game = &seat.game;
    if !game.is_live(cx.now) {
        return seat.too_late(cx).await;
    }
    check_allowed(cx, game).map_err(|refusal| seat.naming_the_game(refusal))?;
    let consequence = match game.kind {
        Kind::Solo if game.pays() && !game.puzzle.guesses.is_empty() => {
            format!("You'll see the secret, and it counts as {LOSS_COST} guesses in your average.")
        }
        Kind::Solo => "You'll see the secret, and nothing is counted.".into(),
        Kind::Daily => "It ends your streak, and there is no second attempt.".into(),
        Kind::Duel => "Your opponent wins.".into(),
        Kind::Team => "It ends the game for everyone in this channel.".into(),
    };
    let title = format!("Give up the {}?", words::kind(game.kind));
    Ok(Reply::send(Message::question(
        &title,
        spans![consequence],
        Button::ConfirmGiveUp(game.id, game.puzzle.guesses.len()),
    )))
}

async fn give_up(cx: &mut Context, mut seat: Seat) -> Outcome {
    if !seat.game.is_live(cx.now) {
        return seat.too_late(cx).await;
    }
    check_allowed(cx, &seat.game)?;
    if seat.game.player != Some(cx.player()) {
        cx.record(ActionKind::EndTeamGame, None, String::new()).await?;
    }
    seat.end(cx, State::Lost).await?;
    seat.show(cx, None).await
}

fn check_allowed(cx: &Context, game: &Game) -> Result<(), Stop> {
    if game.player == Some(cx.player()) || cx.rank() >= Rank::Moderator {
        return Ok(());
    }
    Err(refuse(spans!["Only whoever started the team game, or a moderator, can give it up."]))
}

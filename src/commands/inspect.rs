//! A moderator's look at one player, and what they can do about it.

use crate::app::{Call, Caller, Command, Member, Outcome, Reply, options, plain, reading};
use crate::game::{Authority, Game, ModeratorAction, Refusal, Suspect, Ticket, Verdicts, Whom};
use crate::solver;
use crate::store::{Reader, Tx};
use crate::views::help::Topic;
use crate::views::inspect::{Block, InspectView, Older, Strike};
use crate::views::say;

const GAMES_SHOWN: u32 = 10;

pub(super) fn command() -> Command {
    Command::new(
        "inspect",
        say!("inspect-about"),
        Topic::Server,
        reading(run).only_for(Authority::Moderator),
    )
    .button(reading(older).only_for(Authority::Moderator))
    .button(plain(strike).only_for(Authority::Moderator))
    .button(plain(block).only_for(Authority::Moderator))
}

options! {
    struct Args {
        player: Member = say!("inspect-player"),
    }
}

async fn run(
    db: &mut Reader,
    caller: &Caller,
    Args {
        player: Member { person, authority },
    }: Args,
) -> Outcome {
    show(
        db,
        caller,
        (
            Suspect {
                player: person.id,
                authority,
            },
            Some(person.name),
            0,
        ),
    )
    .await
}

async fn older(
    db: &mut Reader,
    caller: &Caller,
    Older {
        ticket,
        suspect,
        skip,
    }: Older,
) -> Outcome {
    check_may_act(caller, ticket, suspect)?;
    Ok(show(db, caller, (suspect, None, skip)).await?.in_place())
}

async fn strike(call: Call, pressed: Strike) -> Outcome {
    let suspect = pressed.suspect;
    let skip = pressed.skip;
    call.write(save_strike, pressed).await?;
    Ok(call.read(show, (suspect, None, skip)).await?.in_place())
}

async fn block(call: Call, pressed: Block) -> Outcome {
    let suspect = pressed.suspect;
    call.write(save_block, pressed).await?;
    Ok(call.read(show, (suspect, None, 0)).await?.in_place())
}

async fn save_strike(
    tx: &mut Tx,
    caller: &Caller,
    Strike {
        ticket,
        suspect,
        game,
        on,
        ..
    }: Strike,
) -> Outcome<()> {
    check_may_act(caller, ticket, suspect)?;
    let game = tx
        .game(game)
        .await?
        .filter(|game| game.player() == Some(suspect.player))
        .ok_or(Refusal::GameGone)?;
    if game.board().verdicts.is_struck != on {
        let mut struck = game.with_verdicts(Verdicts {
            is_struck: on,
            ..game.board().verdicts
        });
        caller.save(tx, &game, &mut struck).await?;
        caller.record(
            tx,
            if on {
                ModeratorAction::Strike
            } else {
                ModeratorAction::Restore
            }(Whom::Player(suspect.player)),
        );
    }
    Ok(())
}

async fn save_block(
    tx: &mut Tx,
    caller: &Caller,
    Block {
        ticket,
        suspect,
        on,
    }: Block,
) -> Outcome<()> {
    if on {
        check_may_act(caller, ticket, suspect)?;
    } else {
        ticket.check(caller.actor(), false)?;
        suspect.check_may_be_unblocked_by(caller.actor())?;
    }
    let player = suspect.player;
    if tx.is_blocked(player).await? != on {
        caller.record(
            tx,
            if on {
                ModeratorAction::Block
            } else {
                ModeratorAction::Unblock
            }(Whom::Player(player)),
        );
        if on {
            for game in tx.games_of(player).await? {
                caller
                    .save(tx, &game, &mut game.blocked_by(caller.actor()))
                    .await?;
            }
            tx.withdraw_challenge(player);
            tx.close_hidden_codes(Some(player), caller.now).await?;
        }
        tx.save_blocked(player, on);
        tx.mark_stale(Some(player));
    }
    Ok(())
}

/// The buttons know the suspect's rank only as it was, so they lapse. Each says what to set, so
/// none is used up.
fn check_may_act(caller: &Caller, ticket: Ticket, suspect: Suspect) -> Result<(), Refusal> {
    ticket
        .check(caller.actor(), false)
        .and(suspect.check_answers_to(caller.actor()))
}

async fn show(
    db: &mut Reader,
    caller: &Caller,
    (suspect, name, skip): (Suspect, Option<String>, u32),
) -> Outcome {
    let mut games = db
        .last_counted(suspect.player, GAMES_SHOWN + 1, skip)
        .await?;
    let has_older = games.len() > GAMES_SHOWN as usize;
    games.truncate(GAMES_SHOWN as usize);
    let review = |game: Game| {
        let review = if game.has_play_to_review() {
            solver::review_board(game.board())
        } else {
            None
        };
        (game, review)
    };
    let view = InspectView {
        suspect,
        name: name.or(db.name(suspect.player).await?),
        games: caller
            .call
            .think(move || games.into_iter().map(review).collect())
            .await?,
        skip,
        has_older,
        is_blocked: db.is_blocked(suspect.player).await?,
        ticket: caller.call.ticket(),
        may_act: suspect.check_answers_to(caller.actor()),
        may_unblock: suspect.check_may_be_unblocked_by(caller.actor()).is_ok(),
    };
    Ok(Reply::send(view.draw()))
}

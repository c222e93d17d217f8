use crate::app::{Caller, Command, Member, Outcome, Reply, options, refuse, writing};
use crate::game::{Authority, ModeratorAction, PlayerId, Refusal, Whom};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::resetscores::{ConfirmResetAllScores, ConfirmResetScores};
use crate::views::{self, say, user};

pub(super) fn command() -> Command {
    Command::new(
        "resetscores",
        say!("resetscores-about"),
        Topic::Server,
        writing(run).only_for(Authority::Manager),
    )
    .button(writing(reset_player).only_for(Authority::Manager))
    .button(writing(reset_everyone).only_for(Authority::Manager))
}

options! {
    struct Args {
        player: Option<Member> = say!("resetscores-player"),
        undo: Option<bool> = say!("resetscores-undo"),
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { player, undo }: Args) -> Outcome {
    player
        .iter()
        .try_for_each(|member| caller.actor().check_may_reset(member.authority))?;
    let player = player.map(|member| member.person);
    if undo == Some(true) {
        return undo_latest(tx, caller, player.map(|player| player.id)).await;
    }
    if let Some(player) = &player
        && tx.name(player.id).await?.is_none()
    {
        return Err(refuse(say!("resetscores-none", name = user(&player.name))));
    }
    Ok(Reply::send(views::resetscores::question(
        caller.call.ticket(),
        player.as_ref(),
    )))
}

async fn reset_player(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmResetScores { ticket, player }: ConfirmResetScores,
) -> Outcome {
    caller.redeem(tx, ticket).await?;
    let name = tx
        .name(player)
        .await?
        .ok_or_else(|| refuse(say!("resetscores-none-any-more")))?;
    apply(
        tx,
        caller,
        ModeratorAction::ResetScores(Whom::Player(player)),
    );
    Ok(Reply::send(views::resetscores::done(
        caller.person(),
        Some(&name),
    )))
}

async fn reset_everyone(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmResetAllScores { ticket }: ConfirmResetAllScores,
) -> Outcome {
    caller.redeem(tx, ticket).await?;
    apply(tx, caller, ModeratorAction::ResetScores(Whom::Everyone));
    Ok(Reply::send(views::resetscores::done(caller.person(), None)))
}

async fn undo_latest(tx: &mut Tx, caller: &Caller, player: Option<PlayerId>) -> Outcome {
    let reset = tx
        .latest_reset(player)
        .await?
        .ok_or(Refusal::NothingToUndo)?;
    let whom = reset.undoing_for(player)?;
    let name = tx
        .names(whom.player().as_slice())
        .await?
        .into_values()
        .next();
    tx.mark_undone(&reset);
    apply(tx, caller, ModeratorAction::UndoScores(whom));
    Ok(Reply::send(views::resetscores::undone(
        caller.person(),
        name.as_deref(),
    )))
}

/// The record is all that a reset is. The totals are then recounted to agree with it.
fn apply(tx: &mut Tx, caller: &Caller, action: ModeratorAction) {
    tx.mark_stale(action.target());
    caller.record(tx, action);
}

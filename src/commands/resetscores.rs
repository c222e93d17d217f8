use super::table::duels;
use super::*;
use crate::store::{ActionKind, PlayerId};

pub(super) const COMMAND: Command = Command {
    name: "resetscores",
    about: "Start a player's scores afresh, or everyone's (managers)",
    topic: Topic::Server,
    rank: Rank::Manager,
    access: Access::Write,
    options: &[
        Opt::new("player", "Everyone if you don't say", Accepts::Player),
        Opt::new("undo", "Reverse the latest reset instead", Accepts::Flag),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let player = cx.request.person("player");
    if cx.request.flag("undo") == Some(true) {
        return undo(cx, player.map(|player| player.id)).await;
    }
    let (whom, yes) = match player {
        Some(player) if cx.db.name(Some(player.id)).await?.is_none() => {
            return Err(refuse(spans![user(player.name), " has no scores here."]));
        }
        Some(player) => (user(player.name), Button::ResetScores(cx.ticket(), player.id)),
        None => (strong("everyone"), Button::ResetAllScores(cx.ticket())),
    };
    let consequence = spans!["Points, statistics and streaks start afresh for ", whom, ". You can undo it later."];
    Ok(Reply::send(Message::question("Reset scores?", consequence, yes)))
}

pub(super) async fn confirm(cx: &mut Context, ticket: Ticket, player: Option<PlayerId>) -> Outcome {
    cx.redeem(ticket).await?;
    if player.is_some() && cx.db.name(player).await?.is_none() {
        return Err(refuse(spans!["That player has no scores here any more."]));
    }
    // Or a duel that lapsed before the reset would be counted after it.
    duels::settle_overdue(cx).await?;
    let kind = if player.is_some() { ActionKind::ResetScores } else { ActionKind::ResetAllScores };
    let whom = apply(cx, kind, player).await?;
    let done =
        Message::new(Tone::Plain, "Scores reset").line(spans![user(cx.name()), " reset the scores of ", whom, "."]);
    Ok(Reply::send(done.footer("/resetscores undo:true brings them back")))
}

async fn undo(cx: &mut Context, player: Option<PlayerId>) -> Outcome {
    let Some(reset) = cx.db.latest_reset(player).await? else {
        return Err(refuse(spans!["There is no reset to undo."]));
    };
    if player.is_some() && reset.target.is_none() {
        return Err(refuse(spans![
            "That player's latest reset was everyone's. To undo it, leave out ",
            mono("player"),
            "."
        ]));
    }
    cx.db.undo(&reset).await?;
    let kind = if reset.target.is_some() { ActionKind::UndoScores } else { ActionKind::UndoAllScores };
    let whom = apply(cx, kind, reset.target).await?;
    let done = spans![user(cx.name()), " undid the latest reset of ", whom, ". What was earned since is kept."];
    Ok(Reply::send(Message::new(Tone::Good, "Scores restored").line(done)))
}

/// Records the action and brings the totals into line with it. Returns whose they were.
async fn apply(cx: &mut Context, kind: ActionKind, player: Option<PlayerId>) -> Result<Span, Stop> {
    let whom = cx.db.name(player).await?.map_or("everyone".into(), user);
    cx.record(kind, player, String::new()).await?;
    cx.db.mark_stale(player).await?;
    cx.commit_and_recount().await?;
    Ok(whom)
}

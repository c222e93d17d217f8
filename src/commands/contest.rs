use std::time::Duration;

use super::boards;
use crate::app::{
    Call, Caller, Command, Outcome, Reply, Within, close_contest, options, plain, reading, refuse,
    writing,
};
use crate::game::formats::{Contest, ContestGame, Lasting};
use crate::game::{Authority, Game, Mode, ModeratorAction, Refusal, Scope};
use crate::store::{Reader, Tx};
use crate::views::contest::{ConfirmEnd, End, Join, Standings};
use crate::views::help::Topic;
use crate::views::{self, Message, say};

const ROWS: u32 = 10;

pub(super) fn command() -> Command {
    Command::new(
        "contest",
        say!("contest-about"),
        Topic::Together,
        plain(run).only_for(Authority::Player),
    )
    .button(writing(join))
    .button(reading(show_privately))
    .button(reading(ask).only_for(Authority::Moderator))
    .button(plain(end).only_for(Authority::Moderator))
}

options! {
    struct Args {
        start: Option<Lasting> = say!("contest-start"),
        games: Option<Within<1, { Contest::MOST_GAMES }>> = say!("contest-games"),
        mode: Option<Mode> = say!("option-mode"),
    }
}

async fn run(call: Call, Args { start, games, mode }: Args) -> Outcome {
    match start {
        Some(lasting) => {
            call.write(begin, (lasting, games.map(|Within(games)| games), mode))
                .await
        }
        None if games.is_some() || mode.is_some() => Err(refuse(say!("contest-needs-start"))),
        None => call.read(show, None).await,
    }
}

async fn begin(
    tx: &mut Tx,
    caller: &Caller,
    (lasting, games, mode): (Lasting, Option<u8>, Option<Mode>),
) -> Outcome {
    caller.actor().check_is(Authority::Moderator)?;
    caller.check_may_post()?;
    let mode = mode.unwrap_or(caller.settings.mode);
    let contest = Contest::after(tx.contest(None).await?, lasting, games, mode, caller.now)?;
    close_contest(tx, caller.settings.posting_in(), caller.now).await?;
    caller.record(tx, ModeratorAction::StartContest);
    tx.add_contest(contest);
    Ok(Reply::send(standings(tx, caller, None).await?))
}

async fn show(db: &mut Reader, caller: &Caller, number: Option<u32>) -> Outcome {
    Ok(Reply::send(standings(db, caller, number).await?))
}

async fn show_privately(
    db: &mut Reader,
    caller: &Caller,
    Standings { contest }: Standings,
) -> Outcome {
    Ok(Reply::send(
        standings(db, caller, Some(contest)).await?.private(true),
    ))
}

async fn join(tx: &mut Tx, caller: &Caller, Join { contest }: Join) -> Outcome {
    let contest = open_contest(tx, caller, contest).await?;
    match caller.hand.of_kind(ContestGame::KIND) {
        Some(game) if game.is_live(caller.now) => {
            return boards::open(tx, caller, game, None).await;
        }
        Some(ended) => _ = boards::save_and_tell(tx, caller, ended, &mut ended.clone()).await?,
        None => {}
    }
    let entry = tx.entry(contest, caller.player(), caller.now).await?;
    let game = contest.next_game(
        caller.actor(),
        entry,
        caller.new_board(contest.mode.rules()),
    )?;
    boards::start(tx, caller, Game::Contest(game)).await
}

async fn ask(db: &mut Reader, caller: &Caller, End { contest }: End) -> Outcome {
    Ok(Reply::send(views::contest::question(
        open_contest(db, caller, contest).await?,
    )))
}

async fn end(call: Call, pressed: ConfirmEnd) -> Outcome {
    let contest = pressed.contest;
    call.write(cut_short, pressed).await?;
    while call.services.is_awaiting_skill(call.request.place).await? {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    call.read(show, Some(contest)).await
}

async fn cut_short(
    tx: &mut Tx,
    caller: &Caller,
    ConfirmEnd { contest }: ConfirmEnd,
) -> Outcome<()> {
    open_contest(tx, caller, contest).await?;
    caller.record(tx, ModeratorAction::EndContest);
    tx.cut_contest_short(caller.now);
    // Where everyone sees the reply, it takes the place of the post.
    let post_in = caller
        .settings
        .posting_in()
        .filter(|_| caller.check_may_post().is_err());
    Ok(close_contest(tx, post_in, caller.now).await?)
}

async fn open_contest(db: &mut Reader, caller: &Caller, number: u32) -> Outcome<Contest> {
    Ok(db
        .contest(Some(number))
        .await?
        .filter(|contest| contest.is_open(caller.now))
        .ok_or(Refusal::ContestOver)?)
}

async fn standings(db: &mut Reader, caller: &Caller, number: Option<u32>) -> Outcome<Message> {
    let contest = db.contest(number).await?.ok_or(if number.is_some() {
        Refusal::ContestOver
    } else {
        Refusal::NoContest
    })?;
    let mut table = db.leaderboard(Scope::of_contest(contest.number));
    let players = table.listed().await?;
    let leaders = table.rows(ROWS, 0, Some(caller.player())).await?;
    Ok(views::contest::standings(
        contest, players, &leaders, caller.now,
    ))
}

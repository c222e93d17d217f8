use super::table::{Seat, new_game};
use super::*;
use crate::game::{Mode, Rules};
use crate::store::Kind;

pub(super) const COMMAND: Command = Command {
    name: "team",
    about: "Start or show this channel's shared game",
    topic: Topic::Together,
    rank: Rank::Player,
    access: Access::Write,
    options: &[Opt::mode("Which rules; classic if you don't say")],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let mode = cx.request.choice("mode")?;
    open(cx, mode).await
}

pub(super) async fn open(cx: &mut Context, mode: Option<Mode>) -> Outcome {
    let held = Seat::held(cx).await?;
    if let Some(game) = held.iter().find(|game| game.kind == Kind::Team) {
        let note = mode.map(|_| spans!["This channel already has a game going."]);
        return Seat::among(cx, game.clone(), &held).open(cx, note).await;
    }
    let rules = Rules::standard(mode.unwrap_or_default());
    let game = new_game(cx, Kind::Team, rules, cx.draw_secret(rules));
    Seat::start(cx, game, &held).await
}

use super::table::{Seat, new_game};
use super::*;
use crate::game::{Mode, Rules};
use crate::store::{Game, Kind};

pub(super) const COMMAND: Command = Command {
    name: "newgame",
    about: "Start a solo game",
    topic: Topic::Solo,
    rank: Rank::Player,
    access: Access::Write,
    options: &[
        Opt::mode("Which rules; classic if you don't say"),
        Opt::new(
            "length",
            "Other than 4 is practice, for no points",
            Accepts::Between(*Rules::LENGTHS.start(), *Rules::LENGTHS.end()),
        ),
        Opt::new("private", "Only you see the board", Accepts::Flag),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let mode = cx.request.choice("mode")?.unwrap_or_default();
    let length = cx.request.number("length").map_or(Rules::STANDARD_LENGTH, |length| length.try_into().unwrap_or(0));
    again(cx, mode, length, cx.request.flag("private").unwrap_or_default()).await
}

pub(super) async fn again(cx: &mut Context, mode: Mode, length: u8, private: bool) -> Outcome {
    let Some(rules) = Rules::playable(mode, length) else {
        return Err(refuse(spans![format!("A code is {} to {} long.", Rules::LENGTHS.start(), Rules::LENGTHS.end())]));
    };
    let held = Seat::held(cx).await?;
    if let Some(game) = held.iter().find(|game| game.kind == Kind::Solo) {
        let note = spans!["You already have a game going. Finish it or give up to start another."];
        return Seat::among(cx, game.clone(), &held).open(cx, Some(note)).await;
    }
    let game = Game { private: private || cx.guild.private, ..new_game(cx, Kind::Solo, rules, cx.draw_secret(rules)) };
    Seat::start(cx, game, &held).await
}

use super::boards;
use crate::app::{Caller, Command, Outcome, Within, options, writing};
use crate::game::{Game, Kind, Mode, Refusal, Rules, Solo};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::newgame::NewGame;
use crate::views::say;

pub(super) fn command() -> Command {
    Command::new("newgame", say!("newgame-about"), Topic::Solo, writing(run)).button(writing(again))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
        length: Option<Length> = say!("newgame-length"),
        private: Option<bool> = say!("newgame-private"),
        guide: Option<bool> = say!("newgame-guide"),
    }
}

type Length = Within<{ *Rules::LENGTHS.start() }, { *Rules::LENGTHS.end() }>;

async fn run(tx: &mut Tx, caller: &Caller, Args { mode, length, private, guide }: Args) -> Outcome {
    let asks_for_another = mode.is_some() || length.is_some() || private.is_some();
    let length = length.map_or(Rules::STANDARD_LENGTH, |Within(length)| length);
    let rules = Rules::playable(mode.unwrap_or_default(), length).ok_or(Refusal::BadLength)?;
    let new = |private| {
        Solo::new(caller.actor(), caller.new_board(rules), private || caller.settings.private, guide == Some(true))
    };
    let Some(unfinished @ Game::Solo(solo)) = caller.hand.of_kind(Kind::Solo) else {
        return boards::start(tx, caller, Game::Solo(new(private == Some(true)))).await;
    };
    if let Some(guide) = guide.filter(|&guide| !asks_for_another && guide != solo.guide) {
        let note = if guide { say!("newgame-guide-on") } else { say!("newgame-guide-off") };
        let switched = Game::Solo(solo.with_guide(guide)).opened_by(caller.actor());
        return boards::save_and_show(tx, caller, unfinished, switched, Some(note)).await;
    }
    // A game is never made public unasked.
    let other = new(private.unwrap_or(solo.private));
    if !(asks_for_another && solo.gives_way_to(&other)) {
        return boards::open(tx, caller, unfinished, Some(say!("newgame-already"))).await;
    }
    caller.save(tx, unfinished, &mut unfinished.given_up(caller.actor())?).await?;
    boards::start(tx, caller, Game::Solo(other)).await
}

async fn again(tx: &mut Tx, caller: &Caller, NewGame { mode, length, private, guide }: NewGame) -> Outcome {
    let args = Args { mode: Some(mode), length: Some(Within(length)), private: Some(private), guide: Some(guide) };
    run(tx, caller, args).await
}

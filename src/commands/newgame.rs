use super::boards;
use crate::app::{Caller, Command, Outcome, Within, options, writing};
use crate::game::formats::Solo;
use crate::game::{Game, Mode, Refusal, Rules, Seat};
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

async fn run(
    tx: &mut Tx,
    caller: &Caller,
    Args {
        mode,
        length,
        private,
        guide,
    }: Args,
) -> Outcome {
    let rules = match length {
        Some(Within(length)) => Some(
            mode.unwrap_or_default()
                .at_length(length)
                .ok_or(Refusal::BadLength)?,
        ),
        None => mode.map(Mode::rules),
    };
    begin(tx, caller, rules, private, guide).await
}

async fn again(
    tx: &mut Tx,
    caller: &Caller,
    NewGame {
        rules,
        private,
        guide,
    }: NewGame,
) -> Outcome {
    if !rules.is_playable() {
        return Err(Refusal::BadLength.into());
    }
    begin(tx, caller, Some(rules), Some(private), Some(guide)).await
}

/// Each choice is `None` if the player did not make it.
async fn begin(
    tx: &mut Tx,
    caller: &Caller,
    rules: Option<Rules>,
    private: Option<bool>,
    guide: Option<bool>,
) -> Outcome {
    let asks_for_another = rules.is_some() || private.is_some();
    let rules = rules.unwrap_or(Mode::USUAL.rules());
    let new = |is_private| Solo {
        seat: Seat::new(caller.actor(), caller.new_board(rules)),
        is_private: is_private || caller.settings.private,
        has_guide: guide == Some(true),
    };
    let Some(unfinished @ Game::Solo(solo)) = caller.hand.of_kind(Solo::KIND) else {
        return boards::start(tx, caller, Game::Solo(new(private == Some(true)))).await;
    };
    if let Some(guide) = guide.filter(|&guide| !asks_for_another && guide != solo.has_guide) {
        let note = if guide {
            say!("newgame-guide-on")
        } else {
            say!("newgame-guide-off")
        };
        let switched = Game::Solo(Solo {
            has_guide: guide,
            ..solo.clone()
        })
        .opened_by(caller.actor());
        return boards::save_and_show(tx, caller, unfinished, switched, Some(note)).await;
    }
    // A game is never made public unasked.
    let other = new(private.unwrap_or(solo.is_private));
    if !(asks_for_another && solo.gives_way_to(&other)) {
        return boards::open(tx, caller, unfinished, Some(say!("newgame-already"))).await;
    }
    caller
        .save(tx, unfinished, &mut unfinished.given_up(caller.actor())?)
        .await?;
    boards::start(tx, caller, Game::Solo(other)).await
}

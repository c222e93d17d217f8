use super::boards;
use crate::app::{Accepts, Caller, Command, OptionType, Outcome, Value, options, writing};
use crate::game::{Game, Kind, Mode, Refusal, Rules, Solo};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::newgame::{NewGame, NewGuidedGame};
use crate::views::say;

pub(super) fn command() -> Command {
    Command::new("newgame", say!("newgame-about"), Topic::Solo, writing(run))
        .button(writing(again))
        .button(writing(again_guided))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
        length: Option<Length> = say!("newgame-length"),
        private: Option<bool> = say!("newgame-private"),
        guide: Option<bool> = say!("newgame-guide"),
    }
}

struct Length(u8);

impl OptionType for Length {
    const ACCEPTS: Accepts = Accepts::Between(*Rules::LENGTHS.start(), *Rules::LENGTHS.end());

    fn read(value: Option<&Value>) -> Option<Self> {
        if let Value::Number(length) = value? { (*length).try_into().ok().map(Self) } else { None }
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { mode, length, private, guide }: Args) -> Outcome {
    let is_bare = mode.is_none() && length.is_none() && private.is_none() && guide.is_none();
    let length = length.map_or(Rules::STANDARD_LENGTH, |Length(length)| length);
    let rules = Rules::playable(mode.unwrap_or_default(), length).ok_or(Refusal::BadLength)?;
    let private = private == Some(true) || caller.settings.private;
    match caller.hand.of_kind(Kind::Solo) {
        Some(unfinished @ Game::Solo(solo)) if !is_bare && solo.gives_way_to(rules, private, guide == Some(true)) => {
            caller.save(tx, unfinished, &unfinished.given_up(caller.actor())?).await?;
        }
        // The guide is the one option that can change in the middle of a game.
        Some(unfinished @ Game::Solo(solo)) => {
            let guide = guide.unwrap_or(solo.guide);
            let note = match guide {
                _ if guide == solo.guide => say!("newgame-already"),
                true => say!("newgame-guide-on"),
                false => say!("newgame-guide-off"),
            };
            let resumed = Game::Solo(Solo { guide, ..solo.clone() }).opened_by(caller.actor());
            return boards::save_and_show(tx, caller, unfinished, resumed, Some(note)).await;
        }
        _ => {}
    }
    let solo = Solo::new(caller.actor(), caller.new_board(rules), private, guide == Some(true));
    boards::start(tx, caller, Game::Solo(solo)).await
}

async fn again(tx: &mut Tx, caller: &Caller, NewGame { mode, length, private }: NewGame) -> Outcome {
    run(tx, caller, Args { mode: Some(mode), length: Some(Length(length)), private: Some(private), guide: None }).await
}

async fn again_guided(tx: &mut Tx, caller: &Caller, NewGuidedGame { mode, length, private }: NewGuidedGame) -> Outcome {
    run(tx, caller, Args { mode: Some(mode), length: Some(Length(length)), private: Some(private), guide: Some(true) })
        .await
}

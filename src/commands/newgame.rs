use super::boards;
use crate::app::{Accepts, Caller, Command, OptionType, Outcome, Value, options, writing};
use crate::game::{Game, Kind, Mode, Refusal, Rules, Solo};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::newgame::NewGame;
use crate::views::say;

pub(super) fn command() -> Command {
    Command::new("newgame", say!("newgame-about"), Topic::Solo, writing(run)).button(writing(start))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
        length: Option<Length> = say!("newgame-length"),
        private: Option<bool> = say!("newgame-private"),
    }
}

struct Length(u8);

impl OptionType for Length {
    const ACCEPTS: Accepts = Accepts::Between(*Rules::LENGTHS.start(), *Rules::LENGTHS.end());

    fn read(value: Option<&Value>) -> Option<Self> {
        if let Value::Number(length) = value? { (*length).try_into().ok().map(Self) } else { None }
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { mode, length, private }: Args) -> Outcome {
    let length = length.map_or(Rules::STANDARD_LENGTH, |Length(length)| length);
    start(tx, caller, NewGame { mode: mode.unwrap_or_default(), length, private: private.unwrap_or_default() }).await
}

async fn start(tx: &mut Tx, caller: &Caller, NewGame { mode, length, private }: NewGame) -> Outcome {
    let rules = Rules::playable(mode, length).ok_or(Refusal::BadLength)?;
    if let Some(unfinished) = caller.hand.of_kind(Kind::Solo) {
        return boards::open(tx, caller, unfinished, Some(say!("newgame-already"))).await;
    }
    let solo = Solo::new(caller.actor(), caller.new_board(rules), private || caller.settings.private);
    boards::start(tx, caller, Game::Solo(solo)).await
}

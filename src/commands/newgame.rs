use super::boards;
use crate::app::{Caller, Command, Outcome, Within, options, writing};
use crate::game::formats::Solo;
use crate::game::{Board, Game, Mode, Refusal, Rules, Seat, Terms};
use crate::store::Tx;
use crate::views::help::Topic;
use crate::views::newgame::{GuidedGame, NewGame, UsualGame};
use crate::views::say;

pub(super) fn command() -> Command {
    Command::new("newgame", say!("newgame-about"), Topic::Solo, writing(run))
        .button(writing(again))
        .button(writing(usual))
        .button(writing(guided))
}

options! {
    struct Args {
        mode: Option<Mode> = say!("option-mode"),
        length: Option<Length> = say!("newgame-length"),
        private: Option<bool> = say!("newgame-private"),
        guide: Option<bool> = say!("newgame-guide"),
        hard: Option<bool> = say!("newgame-hard"),
    }
}

type Length = Within<{ *Rules::LENGTHS.start() }, { *Rules::LENGTHS.end() }>;

/// Each is `None` if the player did not make it.
#[derive(Clone, Copy, Default)]
struct Choices {
    rules: Option<Rules>,
    private: Option<bool>,
    guide: Option<bool>,
    hard: Option<bool>,
}

impl Choices {
    /// The guide alone can be switched in the game that is going.
    fn ask_for_another_game(self) -> bool {
        self.rules.is_some() || self.private.is_some() || self.hard.is_some()
    }

    fn game(self, caller: &Caller) -> Solo {
        let rules = self.rules.unwrap_or(caller.settings.mode.rules());
        let is_hard = self.hard == Some(true);
        let terms = Terms {
            is_hard,
            ..Terms::default()
        };
        let board = Board::on_terms(rules, caller.new_secret(rules), terms, caller.now);
        Solo {
            seat: Seat::new(caller.actor(), board),
            is_private: self.private == Some(true) || caller.settings.private,
            has_guide: self.guide.or(caller.wants_guide) == Some(true) && !is_hard,
        }
    }
}

async fn run(tx: &mut Tx, caller: &Caller, args: Args) -> Outcome {
    let rules = match args.length {
        // Alone it is classic's, whatever the place's own mode.
        Some(Within(length)) => {
            let resized = args.mode.unwrap_or(Mode::USUAL).at_length(length);
            Some(resized.ok_or(Refusal::BadLength)?)
        }
        None => args.mode.map(Mode::rules),
    };
    let choices = Choices {
        rules,
        private: args.private,
        guide: args.guide,
        hard: args.hard,
    };
    begin(tx, caller, choices).await
}

async fn again(tx: &mut Tx, caller: &Caller, pressed: NewGame) -> Outcome {
    let choices = Choices {
        rules: Some(pressed.rules),
        private: Some(pressed.private),
        guide: None,
        hard: Some(pressed.hard),
    };
    begin(tx, caller, choices).await
}

async fn usual(tx: &mut Tx, caller: &Caller, _: UsualGame) -> Outcome {
    begin(tx, caller, Choices::default()).await
}

async fn guided(tx: &mut Tx, caller: &Caller, pressed: GuidedGame) -> Outcome {
    let choices = Choices {
        rules: Some(pressed.rules),
        private: Some(pressed.private),
        guide: Some(true),
        ..Choices::default()
    };
    begin(tx, caller, choices).await
}

async fn begin(tx: &mut Tx, caller: &Caller, choices: Choices) -> Outcome {
    // A button's rules could be forged.
    if choices.rules.is_some_and(|rules| !rules.is_playable()) {
        return Err(Refusal::BadLength.into());
    }
    if let Some(wants_guide) = choices.guide {
        caller.enrol(tx);
        tx.save_wants_guide(caller.player(), wants_guide);
    }
    let Some(unfinished @ Game::Solo(solo)) = caller.hand.of_kind(Solo::KIND) else {
        return boards::start(tx, caller, Game::Solo(choices.game(caller))).await;
    };
    if let Some(guide) = choices.guide
        && guide != solo.has_guide
        && !choices.ask_for_another_game()
        && !solo.seat.board.is_hard()
    {
        return switch_guide(tx, caller, unfinished, solo).await;
    }
    // A game is never made public unasked.
    let private = choices.private.or(Some(solo.is_private));
    let other = Choices { private, ..choices }.game(caller);
    if !(choices.ask_for_another_game() && solo.gives_way_to(&other)) {
        return boards::open(tx, caller, unfinished, Some(say!("newgame-already"))).await;
    }
    caller
        .save(tx, unfinished, &mut unfinished.given_up(caller.actor())?)
        .await?;
    boards::start(tx, caller, Game::Solo(other)).await
}

async fn switch_guide(tx: &mut Tx, caller: &Caller, before: &Game, solo: &Solo) -> Outcome {
    let has_guide = !solo.has_guide;
    let note = if has_guide {
        say!("newgame-guide-on")
    } else {
        say!("newgame-guide-off")
    };
    let switched = Game::Solo(Solo {
        has_guide,
        ..solo.clone()
    });
    boards::save_and_show(
        tx,
        caller,
        before,
        switched.opened_by(caller.actor()),
        Some(note),
    )
    .await
}

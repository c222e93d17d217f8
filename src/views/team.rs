//! `/team`

use super::common::name;
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::text::{Phrase, say};
use crate::game::formats::Team;
use crate::game::{Format, Mode, Rules};

button!(NewTeam = "team", mode: Mode);

impl Look for Team {
    fn title(&self) -> Phrase {
        say!("title-team", mode = self.seat().board.family())
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-team")
    }

    fn status(&self, view: &BoardView) -> Option<Phrase> {
        let game = view.game;
        let winning_guess = game
            .position()
            .checked_sub(1)
            .filter(|_| game.board().is_won())?;
        Some(say!(
            "team-found-by",
            name = name(view.names, game.guesser(winning_guess))
        ))
    }

    fn task(&self, shape: Phrase) -> Phrase {
        say!("team-task", shape = shape)
    }

    fn play_again(&self, rules: Rules, _: &BoardView) -> Option<Control> {
        let mode = rules.mode()?;
        Some(NewTeam { mode }.labelled(say!("play-again"), Tone::Good))
    }
}

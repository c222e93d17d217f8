//! The game in reverse: a player thinks of a code, and answers the bot's guesses.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::ids::PlayerId;
use super::refusal::Refusal;
use super::rules::code::Code;
use super::rules::feedback::{Clue, Feedback};
use super::rules::modes::Mode;
use super::rules::rule_set::Rules;

/// The whole game so far. It travels in the buttons' ids, so nothing is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BotRound {
    pub(crate) player: PlayerId,
    pub(crate) mode: Mode,
    pub(crate) clues: Vec<Clue>,
}

impl BotRound {
    pub(crate) fn rules(&self) -> Rules {
        self.mode.rules()
    }

    pub(crate) fn check_answered_by(&self, player: PlayerId) -> Result<(), Refusal> {
        if player == self.player {
            Ok(())
        } else {
            Err(Refusal::NotYourCode)
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.clues
            .last()
            .is_some_and(|clue| clue.feedback == self.rules().win())
    }

    pub(crate) fn with(&self, clue: Clue) -> Self {
        Self {
            clues: [&self.clues[..], &[clue]].concat(),
            ..self.clone()
        }
    }

    /// The guess that `choose` makes from the clues, and the answers that it could get.
    pub(crate) fn next(
        &self,
        choose: impl FnOnce(&[Clue]) -> Code,
    ) -> Result<(Code, BTreeSet<Feedback>), Refusal> {
        let rules = self.rules();
        let left: Vec<_> = rules.fitting(&self.clues).collect();
        if left.is_empty() {
            return Err(Refusal::NoCodeFits);
        }
        let guess = choose(&self.clues);
        Ok((
            guess,
            left.into_iter()
                .map(|code| rules.score(code, guess))
                .collect(),
        ))
    }

    /// The index of each answer that is wrong for the player's real code.
    pub(crate) fn mistakes(&self, real: Code) -> Result<Vec<usize>, Refusal> {
        let wrong: Vec<_> = (0..self.clues.len())
            .filter(|&at| !self.rules().fits(real, self.clues[at]))
            .collect();
        if wrong.is_empty() {
            Err(Refusal::NoAnswerMistaken)
        } else {
            Ok(wrong)
        }
    }
}

impl fmt::Display for BotRound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.", self.player, self.mode)?;
        self.clues.iter().try_for_each(|Clue { guess, feedback }| {
            write!(
                f,
                "{}{}{}",
                self.rules().digits(*guess),
                feedback.exact,
                feedback.near
            )
        })
    }
}

impl FromStr for BotRound {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [player, mode, clues] = text.split('.').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let mode: Mode = mode.parse().map_err(drop)?;
        let length = mode.rules().length();
        let counts = b'0'..=b'0' + length;
        let clue = |digits: &[u8]| match digits {
            [guess @ .., exact, near] if counts.contains(exact) && counts.contains(near) => {
                Some(Clue {
                    guess: mode.rules().code_of(guess)?,
                    feedback: Feedback {
                        exact: exact - b'0',
                        near: near - b'0',
                    },
                })
            }
            _ => None,
        };
        let clues = clues
            .as_bytes()
            .chunks(usize::from(length) + 2)
            .map(clue)
            .collect::<Option<_>>()
            .ok_or(())?;
        Ok(Self {
            player: player.parse().map_err(drop)?,
            mode,
            clues,
        })
    }
}

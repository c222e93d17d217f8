//! The board: one drawing for every kind of game, in every state.

use super::common::{code, example, feedback_in_marks, guess_lines, legend, name, title};
use super::parts::button::{Button, Control, Tone};
use super::parts::message::{Brief, Message};
use super::parts::text::{Icon, Line, Phrase, say, spans, strong};
use super::{daily, duel, giveup, guess, hint, newgame, review, team};
use crate::game::{Clue, Ending, Game, Kind, Mode, Names, Person, Settings, Standing};

/// A warning is shown for the last this many guesses.
const FEW_LEFT: usize = 10;

pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) viewer: &'a Person,
    pub(crate) settings: &'a Settings,
    /// Of the game's company.
    pub(crate) names: &'a Names,
    /// The viewer's other games.
    pub(crate) alternatives: &'a [Kind],
    /// Where a win leaves the viewer: in points after a solo game, and in streaks after a daily.
    pub(crate) standing: Option<Standing>,
    pub(crate) note: Option<Phrase>,
}

impl BoardView<'_> {
    pub(crate) fn draw(mut self) -> Message {
        let (game, board, kind) = (self.game, self.game.board(), self.game.kind());
        let tone = match board.ending() {
            None => Tone::Active,
            Some(Ending::Won) => Tone::Good,
            Some(Ending::Lost) => Tone::Bad,
            Some(Ending::Void) => Tone::Plain,
        };
        let clues = board.clues();
        let rival = if let Game::Duel(duel) = game { Some(duel::status(duel, self.names)) } else { None };
        // Every name comes before this, so that no name can pass for the newest feedback.
        let newest = clues.last().map(|&clue| newest_feedback(board.rules().mode(), clue));
        let outcome = self.outcome();
        let mut brief =
            Brief { feedback: newest.clone().unwrap_or_default(), outcome: outcome.clone(), points: game.points() };
        if !self.alternatives.is_empty() && newest.is_some() {
            brief.feedback.extend(spans![" ", say!("board-which-game", kind = kind)]);
        }

        let mut message = Message::new(tone, title(game))
            .about(game.player().map(|_| self.viewer.name.as_str()))
            .private(game.is_shown_privately(self.settings))
            .paragraph(self.note.take().into_iter().chain(rival))
            .paragraph(if clues.is_empty() && board.is_playing() { self.introduction() } else { self.guesses(&clues) })
            .paragraph(newest.into_iter().chain(outcome).chain(self.prospects()))
            .row(self.controls().into_iter().flatten())
            .row(self.alternatives.iter().copied().map(guess::open_button));
        if !self.alternatives.is_empty() && board.is_playing() {
            message = message.footer(say!("board-takes-guesses", kind = kind));
        }
        Message { brief: Some(brief), ..message }
    }

    fn introduction(&self) -> Vec<Line> {
        let rules = self.game.board().rules();
        let task = say!("board-task", kind = self.game.kind(), mode = rules.mode(), length = rules.length());
        let how = say!("board-how", example = example(rules));
        [task.into()].into_iter().chain(legend(rules.mode())).chain([how.into()]).collect()
    }

    fn guesses(&self, clues: &[Clue]) -> Vec<Line> {
        guess_lines(self.game.board().rules(), clues, |index| match self.game {
            Game::Team(team) => spans![" · ", name(self.names, team.guesser(index))],
            Game::Solo(_) | Game::Daily(_) | Game::Duel(_) => Line::new(),
        })
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Line> {
        let board = self.game.board();
        let secret = code(board.rules(), board.secret());
        Some(match (board.ending()?, self.game) {
            (Ending::Won, game) => {
                let solved = say!("board-solved", guesses = board.guesses().len(), hints = board.paid_hints());
                match game {
                    Game::Solo(solo) if solo.pays() => {
                        spans![Icon::Party, solved, " ", say!("board-earned", points = solo.prize())]
                    }
                    _ => spans![Icon::Party, solved],
                }
            }
            (Ending::Lost, _) if board.guesses_left() == 0 => say!("board-out-of-guesses", secret = secret).into(),
            (Ending::Lost, _) => say!("board-given-up", secret = secret).into(),
            (Ending::Void, Game::Duel(_)) => say!("board-duel-ended").into(),
            (Ending::Void, _) => say!("board-reset").into(),
        })
    }

    /// What is at stake, or where the result leaves the player.
    fn prospects(&self) -> Vec<Line> {
        let (board, left) = (self.game.board(), self.game.board().guesses_left());
        let line = match (board.ending(), self.game, &self.standing) {
            (None, Game::Solo(solo), _) if solo.pays() => Some(say!("board-prize", points = solo.prize()).into()),
            (None, ..) => Some(say!("board-no-prize").into()),
            (Some(Ending::Won), Game::Solo(_), Some(Standing { total, rank: Some(rank), .. })) => {
                Some(say!("board-standing", points = *total, rank = rank.to_string()).into())
            }
            (Some(Ending::Won), Game::Daily(_), standing) => daily::streak(standing.as_ref()),
            (Some(Ending::Lost), Game::Solo(solo), _) if solo.pays() && !solo.counts() => {
                Some(say!("board-not-counted").into())
            }
            _ => None,
        };
        let warning =
            (board.is_playing() && left <= FEW_LEFT).then(|| say!("board-guesses-left", guesses = left).into());
        line.into_iter().chain(warning).collect()
    }

    fn controls(&self) -> Vec<Option<Control>> {
        let (game, board) = (self.game.id(), self.game.board());
        if board.is_playing() {
            return vec![
                Some(guess::Guess { game }.labelled(say!("guess-button"), Tone::Active)),
                self.game.with_hints().ok().map(|_| hint::Hint { game }.labelled(say!("hint-button"), Tone::Plain)),
                Some(giveup::GiveUp { game }.labelled(say!("giveup-button"), Tone::Plain)),
            ];
        }
        let (mode, length) = (board.rules().mode(), board.rules().length());
        let next = match self.game {
            Game::Solo(solo) => {
                // It repeats the player's own choice of privacy, not one that the server made for them.
                let private = solo.private && !self.settings.private;
                Some(newgame::NewGame { mode, length, private }.labelled(say!("play-again"), Tone::Good))
            }
            Game::Daily(_) => {
                board.is_played_out().then(|| daily::Share { game }.labelled(say!("daily-share-button"), Tone::Good))
            }
            Game::Duel(duel) => duel.result().map(|_| duel::rematch_button(duel, Tone::Good)),
            Game::Team(_) => Some(team::NewTeam { mode }.labelled(say!("play-again"), Tone::Good)),
        };
        let review = self.game.check_reviewable(self.viewer.id).ok();
        vec![next, review.map(|()| review::Review { game }.labelled(say!("review-button"), Tone::Plain))]
    }
}

fn newest_feedback(mode: Mode, Clue { feedback, .. }: Clue) -> Line {
    let counts = strong(say!("feedback", mode = mode, exact = feedback.exact, near = feedback.near));
    match mode {
        Mode::Plusminus => spans![counts, " ", feedback_in_marks(mode, feedback)],
        Mode::Classic | Mode::Mastermind => spans![counts],
    }
}

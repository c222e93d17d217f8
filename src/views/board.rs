//! The board: one drawing for every format, in every state.

use super::common::{
    code, example, guess_rows, legend, name, newest_feedback, prize, shape, table,
};
use super::formats::look_of;
use super::look::{BoardView, Keys};
use super::parts::button::{Button, Control, Tone};
use super::parts::message::{Brief, Message};
use super::parts::text::{Icon, Line, say, spans};
use super::{giveup, guess, hint, keypad, review};
use crate::game::{Ending, Game, Mode, POINTS, Score, Standing};

/// A warning is shown for the last this many guesses.
const FEW_LEFT: usize = 10;

pub(crate) fn draw(view: &BoardView) -> Message {
    let game = view.game;
    let look = look_of(game);
    let blank = Message::new(Tone::Active, look.title())
        .about((!game.is_shared()).then_some(&view.viewer.name))
        .in_language(game.shared_language())
        .private(game.is_shown_privately(view.settings))
        .paragraph(view.note.clone());
    let mut message = look
        .own_layout(&blank, view)
        .unwrap_or_else(|| view.one_column(blank));
    if message.rows.is_empty() {
        // A shared board goes on for the rival, even if the viewer has finished.
        let takes_guesses = game.board().is_playing() || game.mover().is_some();
        message = if takes_guesses {
            view.to_play(message)
        } else {
            view.to_go_on(message)
        };
    }
    if view.is_favoured && game.board().is_playing() {
        message = message.footer(say!("board-takes-guesses", kind = game.kind()));
    }
    message.row(guess::open_buttons(view.alternatives))
}

impl BoardView<'_> {
    fn one_column(&self, blank: Message) -> Message {
        let game = self.game;
        let board = game.board();
        let tone = match board.ending() {
            _ if board.verdicts.is_struck => Tone::Plain,
            None => Tone::Active,
            Some(Ending::Won) => Tone::Good,
            Some(Ending::Lost) => Tone::Bad,
            Some(Ending::Void) => Tone::Plain,
        };
        let has_guesses = !board.guesses().is_empty();
        // Every name comes before this, so that no name can pass for the newest feedback.
        let newest = board
            .clues()
            .pop()
            .filter(|_| has_guesses)
            .map(|clue| newest_feedback(board.rules(), clue));
        let remark = look_of(game).remark();
        let outcome = self.outcome();
        let again = look_of(game)
            .play_again(board.rules(), self)
            .filter(|_| !game.is_shared());
        let mut brief = Brief {
            feedback: newest.clone().unwrap_or_default(),
            outcome: outcome.clone(),
            points: game.points(),
            again: again.map(|button| button.id),
            question: None,
        };
        if !self.alternatives.is_empty() && has_guesses {
            brief
                .feedback
                .extend(spans![" ", say!("board-which-game", kind = game.kind())]);
        }
        brief
            .feedback
            .extend(remark.iter().flat_map(|it| spans!["\n", it.clone()]));

        Message {
            tone,
            brief: Some(brief),
            ..blank
        }
        .paragraph(look_of(game).status(self))
        .paragraph(if !has_guesses && board.is_playing() {
            self.introduction()
        } else {
            Vec::new()
        })
        .paragraph(self.guesses())
        .paragraph(
            newest
                .into_iter()
                .chain(remark.map(Line::from))
                .chain(outcome)
                .chain(self.prospects()),
        )
    }

    fn introduction(&self) -> Vec<Line> {
        let rules = self.game.board().rules();
        let task = look_of(self.game).task(shape(rules));
        let how = match self.keys {
            Keys::On(_) => say!("board-how-with-keypad"),
            Keys::Off | Keys::Apart | Keys::NotOffered => {
                say!("board-how", example = example(rules))
            }
        };
        // A note above it may have just said so.
        let tells_of_guide = self.game.traits().has_guide && self.note.is_none();
        let guide = tells_of_guide.then(|| say!("board-guide").into());
        [task.into()]
            .into_iter()
            .chain(legend(rules))
            .chain([how.into()])
            .chain(guide)
            .collect()
    }

    fn guesses(&self) -> Option<Line> {
        let board = self.game.board();
        let mut rows = guess_rows(&board.clues());
        if self.game.traits().is_communal {
            for (index, row) in rows[board.given()..].iter_mut().enumerate() {
                row.by = Some(name(self.names, self.game.guesser(index)));
            }
        }
        table(board.rules(), rows)
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Line> {
        let game = self.game;
        let board = game.board();
        let secret = code(board.rules(), board.secret());
        let words = match board.ending()? {
            _ if board.verdicts.is_struck => say!("board-struck"),
            Ending::Won => return Some(solved(game)),
            _ if game.keeps_its_secret(&self.settings.calendar, self.now) => {
                look_of(game).when_kept()
            }
            Ending::Lost if board.fatal_guess().is_some() => {
                say!("board-broke-a-clue", secret = secret)
            }
            Ending::Lost if board.guesses_left() == 0 => {
                say!("board-out-of-guesses", secret = secret)
            }
            Ending::Lost => look_of(game).when_lost(secret),
            Ending::Void => look_of(game).when_void(),
        };
        Some(words.into())
    }

    /// What is at stake, or where the result leaves the player.
    fn prospects(&self) -> Vec<Line> {
        let game = self.game;
        let board = game.board();
        if board.verdicts.is_struck {
            return Vec::new();
        }
        if board.is_playing() {
            let stake = prize(game)
                .or(look_of(game).stake())
                .or_else(|| board.guesses().is_empty().then(|| say!("board-no-prize")));
            let left = board.guesses_left();
            let warning = (left <= FEW_LEFT).then(|| say!("board-guesses-left", guesses = left));
            let hard = board
                .is_hard()
                .then(|| spans![Icon::Warning, say!("board-hard")]);
            return hard
                .into_iter()
                .chain(stake.into_iter().chain(warning).map(Line::from))
                .collect();
        }
        let points = match (game.score(), &self.standing) {
            (
                Some((
                    Score::Points {
                        is_win: true,
                        points: 0,
                        ..
                    },
                    _,
                )),
                _,
            ) => Some(say!("board-how-to-earn", guesses = POINTS.len())),
            (
                Some((Score::Points { .. }, _)),
                Some(Standing {
                    total,
                    rank: Some(rank),
                    ..
                }),
            ) => Some(say!(
                "board-standing",
                points = *total,
                rank = rank.to_string()
            )),
            _ => None,
        };
        let look = look_of(game);
        let tip = look
            .first_win_tip()
            .filter(|_| self.is_first_win)
            .map(|tip| spans![Icon::Idea, tip]);
        points
            .map(Line::from)
            .into_iter()
            .chain(look.consequence(self))
            .chain(tip)
            .collect()
    }

    /// The notes, the keypad and the buttons of a game in play.
    fn to_play(&self, mut message: Message) -> Message {
        let game = self.game.id();
        let board = self.game.board();
        let draft = if let Keys::On(draft) = &self.keys {
            Some(draft)
        } else {
            None
        };
        let tapped = draft
            .into_iter()
            .flat_map(|draft| keypad::draft_lines(board.rules(), draft));
        message.rows.extend(
            draft
                .into_iter()
                .flat_map(|draft| keypad::rows(game, board, draft)),
        );
        let guess_tone = if draft.is_some() {
            Tone::Plain
        } else {
            Tone::Active
        };
        let buttons = [
            Some(guess::Guess { game }.labelled(say!("guess-button"), guess_tone)),
            self.game
                .traits()
                .has_hints
                .then(|| hint::Hint { game }.labelled(say!("hint-button"), Tone::Plain)),
            look_of(self.game).extra_button(),
            Some(giveup::GiveUp { game }.labelled(say!("giveup-button"), Tone::Plain)),
            (!matches!(self.keys, Keys::NotOffered)).then(|| keypad::switch(game, draft.is_some())),
        ];
        message
            .paragraph(keypad::note_lines(board).chain(tapped))
            .row(buttons.into_iter().flatten())
    }

    /// The last words and the buttons of a finished game.
    fn to_go_on(&self, message: Message) -> Message {
        let look = look_of(self.game);
        let own_rules = self.game.board().rules();
        let next = look
            .play_again(own_rules, self)
            .into_iter()
            .chain(look.next_buttons());
        let other_modes = Mode::all()
            .filter(|&mode| mode.rules() != own_rules)
            .filter_map(|mode| {
                let button = look.play_again(mode.rules(), self)?;
                Some(Control {
                    label: say!("mode-name", mode = mode),
                    tone: Tone::Plain,
                    ..button
                })
            });
        message
            .paragraph(look.afterword(self))
            .row(next.chain(self.review_button()).chain(look.last_button()))
            .more(say!("board-other-mode"), other_modes)
    }

    /// On a shared board, it reviews the side of whoever presses it.
    fn review_button(&self) -> Option<Control> {
        let calendar = &self.settings.calendar;
        let rivals_side = self.game.counterpart().filter(Game::is_shared);
        let mut sides = [self.game].into_iter().chain(&rivals_side);
        let is_reviewable = sides.any(|side| {
            side.check_reviewable(self.viewer.id, calendar, self.now)
                .is_ok()
        });
        is_reviewable.then(|| {
            review::Review {
                game: self.game.id(),
            }
            .labelled(say!("review-button"), Tone::Plain)
        })
    }
}

fn solved(game: &Game) -> Line {
    let board = game.board();
    let mut line = spans![
        Icon::Party,
        say!(
            "board-solved",
            guesses = board.guesses().len(),
            hints = board.paid_hints()
        )
    ];
    if game.points() > 0 {
        line.extend(spans![" ", say!("board-earned", points = game.points())]);
    }
    line
}

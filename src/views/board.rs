//! The board: one drawing for every kind of game, in every state.

use jiff::Timestamp;

use super::common::{code, example, guess_rows, legend, name, prize, shape, table, title};
use super::parts::button::{Button, Control, Tone};
use super::parts::message::{Brief, Message};
use super::parts::text::{Icon, Line, Phrase, Span, say, spans, strong};
use super::{contest, daily, duel, giveup, guess, hint, keypad, newgame, review, team, turns};
use crate::game::{
    Clue, Duel, DuelResult, Ending, Game, Kind, Mode, Names, OtherPlayers, POINTS, Person, Rules, Settings, Solo,
    Standing, Tally,
};
use crate::keypad::Draft;

/// A warning is shown for the last this many guesses.
const FEW_LEFT: usize = 10;

pub(crate) enum Keys {
    /// On a shared board, and in the terminal.
    NotOffered,
    Off,
    On(Draft),
}

pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) viewer: &'a Person,
    pub(crate) settings: &'a Settings,
    /// Of the game's company.
    pub(crate) names: &'a Names,
    /// The viewer's other games.
    pub(crate) alternatives: &'a [Kind],
    /// Whether `/guess` goes to this game rather than to one of those.
    pub(crate) is_favoured: bool,
    /// Where a win leaves the viewer: in points after a solo game, and in streaks after a daily.
    pub(crate) standing: Option<Standing>,
    /// After today's daily, if others have played it.
    pub(crate) others: Option<OtherPlayers>,
    /// After a duel in turns, the viewer's against that opponent.
    pub(crate) record: Tally,
    pub(crate) is_first_win: bool,
    pub(crate) keys: Keys,
    pub(crate) note: Option<Phrase>,
    pub(crate) now: Timestamp,
}

impl BoardView<'_> {
    pub(crate) fn draw(mut self) -> Message {
        let (game, kind) = (self.game, self.game.kind());
        let blank = Message::new(Tone::Active, title(game))
            .about((!game.is_shared()).then_some(&self.viewer.name))
            .in_language(game.shared_language())
            .private(game.is_shown_privately(self.settings))
            .paragraph(self.note.take());
        let mut message = match game.in_turns() {
            Some(duel) => self.two_columns(blank, duel),
            None => self.one_column(blank),
        };
        if self.is_favoured && game.board().is_playing() {
            message = message.footer(say!("board-takes-guesses", kind = kind));
        }
        message.row(self.alternatives.iter().copied().map(guess::open_button))
    }

    fn two_columns(&self, blank: Message, duel: &Duel) -> Message {
        if duel.is_choosing() {
            return turns::choosing(blank, duel, self.names, self.now);
        }
        let rules = duel.own.board.rules();
        let answered =
            |clue: Clue| say!("turns-answer", code = code(rules, clue.guess), feedback = newest_feedback(rules, clue));
        let newest = turns::newest(duel).map(answered);
        let message = blank.paragraph(turns::columns(duel, self.names));
        if !duel.is_running() {
            let tone = if duel.result() == Some(DuelResult::Void) { Tone::Plain } else { Tone::Good };
            let result = turns::result(duel, self.names);
            return Message { tone, ..message }
                .paragraph(newest)
                .paragraph(result)
                .paragraph(duel::aftermath(duel, self.names, self.record))
                .row(turns::buttons_at_the_end(duel));
        }
        let moves = newest.into_iter().chain(turns::bots_move(duel));
        self.to_play(message.paragraph(turns::whose_move(duel, self.names, self.now)).paragraph(moves))
    }

    fn one_column(&self, blank: Message) -> Message {
        let (game, board, kind) = (self.game, self.game.board(), self.game.kind());
        let tone = match board.ending() {
            _ if board.verdicts.is_struck => Tone::Plain,
            None => Tone::Active,
            Some(Ending::Won) => Tone::Good,
            Some(Ending::Lost) => Tone::Bad,
            Some(Ending::Void) => Tone::Plain,
        };
        let clues = board.clues();
        let status = match game {
            Game::Duel(duel) => Some(duel::status(duel, self.names, self.now)),
            Game::Contest(game) => contest::time_left(game, self.now),
            Game::Team(team) => board.is_won().then(|| say!("team-found-by", name = name(self.names, team.finder()))),
            Game::Solo(_) | Game::Daily(_) => None,
        };
        // Every name comes before this, so that no name can pass for the newest feedback.
        let newest = clues.last().map(|&clue| newest_feedback(board.rules(), clue));
        let outcome = self.outcome();
        let mut brief = Brief {
            feedback: newest.clone().unwrap_or_default(),
            outcome: outcome.clone(),
            points: game.points(),
            again: if let Game::Solo(solo) = game { Some(self.again(solo, board.rules()).id) } else { None },
            question: None,
        };
        if !self.alternatives.is_empty() && newest.is_some() {
            brief.feedback.extend(spans![" ", say!("board-which-game", kind = kind)]);
        }

        let message = Message { tone, brief: Some(brief), ..blank }
            .paragraph(status)
            .paragraph(if clues.is_empty() && board.is_playing() { self.introduction() } else { self.guesses(&clues) })
            .paragraph(newest.into_iter().chain(outcome).chain(self.prospects()));
        if board.is_playing() { self.to_play(message) } else { self.to_go_on(message) }
    }

    fn introduction(&self) -> Vec<Line> {
        let rules = self.game.board().rules();
        let task = say!("board-task", kind = self.game.kind(), shape = shape(rules));
        let how = match self.keys {
            Keys::On(_) => say!("board-how-with-keypad"),
            Keys::Off | Keys::NotOffered => say!("board-how", example = example(rules)),
        };
        let guide = self.game.has_guide().then(|| say!("board-guide").into());
        [task.into()].into_iter().chain(legend(rules)).chain([how.into()]).chain(guide).collect()
    }

    fn guesses(&self, clues: &[Clue]) -> Vec<Line> {
        let mut rows = guess_rows(clues);
        if let Game::Team(team) = self.game {
            rows.iter_mut().enumerate().for_each(|(index, row)| row.by = Some(name(self.names, team.guesser(index))));
        }
        table(self.game.board().rules(), rows).into_iter().collect()
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Line> {
        let board = self.game.board();
        let secret = code(board.rules(), board.secret());
        Some(match (board.ending()?, self.game) {
            _ if board.verdicts.is_struck => say!("board-struck").into(),
            (Ending::Won, game) => {
                let solved = say!("board-solved", guesses = board.guesses().len(), hints = board.paid_hints());
                match game {
                    Game::Solo(solo) if solo.pays() && solo.prize() > 0 => {
                        spans![Icon::Party, solved, " ", say!("board-earned", points = solo.prize())]
                    }
                    _ => spans![Icon::Party, solved],
                }
            }
            _ if self.game.keeps_its_secret(self.settings.calendar.daily(self.now)) => say!("board-secret-kept").into(),
            (Ending::Lost, _) if board.guesses_left() == 0 => say!("board-out-of-guesses", secret = secret).into(),
            (Ending::Lost, Game::Contest(_)) => say!("board-not-solved", secret = secret).into(),
            (Ending::Lost, _) => say!("board-given-up", secret = secret).into(),
            (Ending::Void, Game::Duel(_)) => say!("board-duel-ended").into(),
            (Ending::Void, _) => say!("board-reset").into(),
        })
    }

    /// What is at stake, or where the result leaves the player.
    fn prospects(&self) -> Vec<Line> {
        let (board, left) = (self.game.board(), self.game.board().guesses_left());
        let line = match (board.ending(), self.game, &self.standing) {
            _ if board.verdicts.is_struck => return Vec::new(),
            (None, Game::Solo(solo), _) if solo.pays() => prize(solo).map(Line::from),
            (None, ..) => board.guesses().is_empty().then(|| say!("board-no-prize").into()),
            (Some(Ending::Won), Game::Solo(solo), _) if solo.pays() && solo.prize() == 0 => {
                Some(say!("board-how-to-earn", guesses = POINTS.len()).into())
            }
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
        let next = self.is_first_win.then(|| spans![Icon::Idea, say!("board-first-win", kind = self.game.kind())]);
        line.into_iter().chain(warning).chain(next).collect()
    }

    /// The notes, the keypad and the buttons of a game in play.
    fn to_play(&self, mut message: Message) -> Message {
        let (game, board) = (self.game.id(), self.game.board());
        let draft = if let Keys::On(draft) = &self.keys { Some(draft) } else { None };
        let tapped = draft.into_iter().flat_map(|draft| keypad::draft_lines(board.rules(), draft));
        message.rows.extend(draft.into_iter().flat_map(|draft| keypad::rows(game, board, draft)));
        let buttons = [
            Some(
                guess::Guess { game }
                    .labelled(say!("guess-button"), if draft.is_some() { Tone::Plain } else { Tone::Active }),
            ),
            self.game.with_hints().ok().map(|_| hint::Hint { game }.labelled(say!("hint-button"), Tone::Plain)),
            self.game.in_turns().map(|_| turns::secret_button(game)),
            Some(giveup::GiveUp { game }.labelled(say!("giveup-button"), Tone::Plain)),
            (!matches!(self.keys, Keys::NotOffered)).then(|| keypad::switch(game, draft.is_some())),
        ];
        message.paragraph(keypad::note_lines(board).chain(tapped)).row(buttons.into_iter().flatten())
    }

    /// The buttons of a finished game.
    fn to_go_on(&self, mut message: Message) -> Message {
        let (game, board) = (self.game.id(), self.game.board());
        let start = |mode: Mode| match self.game {
            Game::Solo(solo) if solo.pays() => Some(self.again(solo, mode.rules())),
            Game::Solo(solo) => Some(self.again(solo, mode.at_length(board.rules().length())?)),
            Game::Team(_) => Some(team::NewTeam { mode }.labelled(say!("play-again"), Tone::Good)),
            Game::Daily(_) | Game::Duel(_) | Game::Contest(_) => None,
        };
        let next = match self.game {
            Game::Solo(_) | Game::Team(_) => Vec::from_iter(start(board.rules().family())),
            Game::Daily(played) => {
                message = message.paragraph(daily::afterword(played, self.others, &self.settings.calendar, self.now));
                Vec::from_iter(
                    board
                        .is_played_out()
                        .then(|| daily::Share { game }.labelled(say!("daily-share-button"), Tone::Good)),
                )
            }
            Game::Duel(duel) => Vec::from_iter(duel.result().map(|_| duel::rematch_button(duel, Tone::Good))),
            Game::Contest(game) => contest::next_buttons(game).collect(),
        };
        let review = self.game.check_reviewable(self.viewer.id, self.settings.calendar.daily(self.now)).ok();
        let review = review.map(|()| review::Review { game }.labelled(say!("review-button"), Tone::Plain));
        let other_modes = Mode::all().filter(|&mode| mode != board.rules().family()).filter_map(|mode| {
            Some(Control { label: say!("mode-name", mode = mode), tone: Tone::Plain, ..start(mode)? })
        });
        message.row(next.into_iter().chain(review)).row(other_modes)
    }

    fn again(&self, solo: &Solo, rules: Rules) -> Control {
        // It repeats the player's own choice of privacy, not one that the server made for them.
        let private = solo.private && !self.settings.private;
        newgame::NewGame { rules, private, guide: solo.guide }.labelled(say!("play-again"), Tone::Good)
    }
}

fn newest_feedback(rules: Rules, Clue { feedback, .. }: Clue) -> Line {
    let counts = strong(say!("feedback", scoring = rules.scoring(), exact = feedback.exact, near = feedback.near));
    if rules.has_pluses() && feedback.exact + feedback.near > 0 {
        spans![counts, " ", Span::Feedback(rules, feedback)]
    } else {
        spans![counts]
    }
}

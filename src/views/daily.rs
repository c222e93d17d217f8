//! `/daily`

use jiff::Timestamp;

use super::common::{date, deadline};
use super::guess::Open;
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Phrase, Span, decimal, say, sentences, spans};
use crate::game::formats::Daily;
use crate::game::{Calendar, GameId, Mode, OtherPlayers, Standing};

/// A share shows the feedback of at most this many guesses.
const SHARED_LINES: usize = 12;

button!(PlayDaily = "daily");
button!(
    /// Opens today's without asking about an unfinished one.
    NextDaily = "daily-next"
);
button!(Share = "share", game: GameId);

impl Look for Daily {
    fn title(&self) -> Phrase {
        let title = say!("title-daily", date = date(self.day));
        match self.seat.board.family() {
            Mode::USUAL => title,
            mode => say!("title-in-mode", title = title, mode = mode),
        }
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-daily")
    }

    fn consequence(&self, view: &BoardView) -> Option<Line> {
        streak(view.standing.as_ref())
    }

    fn first_win_tip(&self) -> Option<Phrase> {
        Some(say!("daily-first-win"))
    }

    fn afterword(&self, view: &BoardView) -> Vec<Phrase> {
        afterword(self, view.others, &view.settings.calendar, view.now)
    }

    fn next_buttons(&self) -> Vec<Control> {
        let share = Share { game: self.seat.id }.labelled(say!("share-button"), Tone::Good);
        if self.seat.board.is_played_out() {
            vec![share]
        } else {
            Vec::new()
        }
    }
}

pub(crate) fn which_day(is_streak_safe: bool) -> Message {
    Message::advice(if is_streak_safe {
        say!("daily-unfinished-spared")
    } else {
        say!("daily-unfinished")
    })
    .row([
        Open { kind: Daily::KIND }.labelled(say!("daily-finish-button"), Tone::Active),
        NextDaily {}.labelled(say!("daily-next-button"), Tone::Plain),
    ])
}

fn next_opening(calendar: &Calendar, now: Timestamp) -> Phrase {
    say!("daily-next", when = deadline(calendar.next_daily(now), now))
}

pub(crate) fn attempt_used(calendar: &Calendar, now: Timestamp) -> Message {
    Message::advice(sentences([say!("daily-used"), next_opening(calendar, now)]))
}

fn streak(standing: Option<&Standing>) -> Option<Line> {
    let days = standing
        .map(|streak| streak.total)
        .filter(|&days| days > 0)?;
    Some(spans![Icon::Streak, say!("daily-streak", days = days)])
}

/// What follows a finished daily: how it compares with today's others, and when the next opens.
fn afterword(
    daily: &Daily,
    others: Option<OtherPlayers>,
    calendar: &Calendar,
    now: Timestamp,
) -> Vec<Phrase> {
    if daily.seat.board.verdicts.is_struck {
        return Vec::new();
    } else if daily.day != calendar.daily(now) {
        return Vec::from_iter(
            (daily.is_late && daily.seat.board.is_won()).then(|| say!("daily-late")),
        );
    }
    let comparison = others.map(
        |OtherPlayers {
             players,
             solved,
             guesses,
             ..
         }| match solved {
            0 => say!("daily-others-failed", players = players),
            _ => say!(
                "daily-others",
                players = players,
                solved = solved,
                guesses = guesses,
                average = decimal(guesses as f64 / solved as f64, 1)
            ),
        },
    );
    let first = (others.is_none() && daily.seat.board.is_played_out()).then(|| say!("daily-first"));
    let beaten = others
        .filter(|others| others.behind > 0 && daily.seat.board.is_won())
        .map(|it| say!("daily-beaten", behind = it.behind));
    [first, comparison, beaten, Some(next_opening(calendar, now))]
        .into_iter()
        .flatten()
        .collect()
}

/// Feedback alone gives nothing away, since it means nothing without its guess.
pub(crate) fn shared(daily: &Daily, name: &str, standing: Option<&Standing>) -> Message {
    let board = &daily.seat.board;
    let clues = board.clues();
    let (tone, headline) = match board.is_won() {
        true => (
            Tone::Good,
            spans![
                Icon::Party,
                say!("daily-shared-solved", guesses = clues.len())
            ],
        ),
        false => (
            Tone::Bad,
            spans![say!("daily-shared-unsolved", guesses = clues.len())],
        ),
    };
    let skipped = clues.len().saturating_sub(SHARED_LINES);
    let trail = clues[skipped..]
        .iter()
        .map(|clue| spans![Span::Squares(board.rules(), clue.feedback)]);
    Message::new(tone, daily.title())
        .about(Some(name))
        .line(headline)
        .paragraph((daily.is_late && board.is_won()).then(|| say!("daily-shared-late")))
        .paragraph((skipped > 0).then(|| spans!["…"]).into_iter().chain(trail))
        .paragraph(streak(standing))
        .row([PlayDaily {}.labelled(say!("play"), Tone::Active)])
}

//! `/daily`

use jiff::Timestamp;

use super::common::{date, deadline, guess_rows, name, table};
use super::guess::Open;
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Phrase, Span, decimal, say, sentences, spans};
use crate::game::formats::Daily;
use crate::game::{Calendar, Game, GameId, Mode, Names, OtherPlayers, Standing, Streak};

/// Of a longer game, others are shown only this many of the last guesses.
const SHARED_LINES: usize = 12;

button!(PlayDaily = "daily");
button!(
    /// Opens today's without asking about an unfinished one.
    NextDaily = "daily-next"
);
button!(Share = "share", game: GameId);
button!(Others = "others", game: GameId);
button!(
    /// `page` counts from 0.
    OthersPage = "others-page", game: GameId, page: u16
);

pub(super) fn in_mode(title: Phrase, mode: Mode) -> Phrase {
    match mode {
        Mode::USUAL => title,
        mode => say!("title-in-mode", title = title, mode = mode),
    }
}

pub(super) fn par(par: Option<u32>, is_explained: bool) -> Option<Line> {
    Some(match is_explained {
        true => say!("daily-par-explained", par = par?).into(),
        false => say!("daily-par", par = par?).into(),
    })
}

impl Look for Daily {
    fn title(&self) -> Phrase {
        let title = say!(
            "title-numbered-daily",
            number = self.number.to_string(),
            date = date(self.day)
        );
        in_mode(title, self.seat.board.family())
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-daily")
    }

    fn status(&self, view: &BoardView) -> Option<Phrase> {
        let streak = view
            .standing
            .as_ref()
            .filter(|it| it.total > 0 && self.seat.board.is_playing())?;
        Some(say!("daily-streak", days = streak.total))
    }

    fn consequence(&self, view: &BoardView) -> Option<Line> {
        let calendar = &view.settings.calendar;
        let standing = view.standing.as_ref();
        let is_todays = self.day == calendar.daily(view.now);
        let news = standing
            .map(Streak::from)
            .filter(|_| is_todays)
            .and_then(|streak| {
                if self.seat.board.is_won() {
                    streak
                        .has_just_earned()
                        .then(|| say!("daily-freeze-earned"))
                } else {
                    let was_saved = streak.days > 0 && !calendar.outages.spared(self.day);
                    was_saved.then(|| say!("daily-freeze-spent"))
                }
            });
        let lines = [
            par(self.par(calendar, view.now), view.is_first_win),
            streak(standing),
            freezes(standing, calendar, view.now),
            news.map(Line::from),
        ];
        let lines = Vec::from_iter(lines.into_iter().flatten());
        (!lines.is_empty()).then(|| lines.join(&Span::from("\n")))
    }

    fn first_win_tip(&self) -> Option<Phrase> {
        Some(say!("daily-first-win"))
    }

    fn afterword(&self, view: &BoardView) -> Vec<Phrase> {
        afterword(self, view.others, &view.settings.calendar, view.now)
    }

    fn next_buttons(&self) -> Vec<Control> {
        let game = self.seat.id;
        let board = &self.seat.board;
        let share = Share { game }.labelled(say!("share-button"), Tone::Good);
        let others = Others { game }.labelled(say!("daily-others-button"), Tone::Plain);
        let buttons = [
            board.is_played_out().then_some(share),
            board.is_won().then_some(others),
        ];
        buttons.into_iter().flatten().collect()
    }
}

/// Some of the other finishers' boards, for one who has solved it.
pub(crate) fn others(
    own: &Daily,
    others: &[Game],
    names: &Names,
    page: u16,
    has_more: bool,
) -> Message {
    let game = own.seat.id;
    let mut message = Message::new(Tone::Plain, own.title())
        .private(true)
        .paragraph(others.is_empty().then(|| say!("daily-no-others")));
    for other in others {
        let board = other.board();
        let guesses = board.guesses().len();
        let name = name(names, other.player());
        let heading = match board.is_won() {
            true => say!("duel-side-solved", name = name, guesses = guesses),
            false => say!("duel-side-outrun", name = name, guesses = guesses),
        };
        let rows = guess_rows(&board.clues()).split_off(guesses.saturating_sub(SHARED_LINES));
        message = message.paragraph(
            [heading.into()]
                .into_iter()
                .chain(table(board.rules(), rows)),
        );
    }
    let turn = |label, page, enabled| Control {
        enabled,
        ..OthersPage { game, page }.labelled(label, Tone::Plain)
    };
    let turns = [
        turn(say!("page-previous"), page.saturating_sub(1), page > 0),
        turn(say!("page-next"), page.saturating_add(1), has_more),
    ];
    message.row(turns.into_iter().filter(|_| page > 0 || has_more))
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

/// `None` unless the streak is going, and has some.
pub(super) fn freezes(
    standing: Option<&Standing>,
    calendar: &Calendar,
    now: Timestamp,
) -> Option<Line> {
    let freezes = Streak::from(standing?).freezes_on(calendar.daily(now), calendar);
    (freezes > 0).then(|| spans![Icon::Freeze, say!("daily-freezes", freezes = freezes)])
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

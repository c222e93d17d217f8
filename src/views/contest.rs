//! `/contest`

use jiff::Timestamp;

use super::common::deadline;
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Phrase, Span, say};
use super::standings::Figure;
use crate::game::formats::{Contest, ContestGame};
use crate::game::{LOSS_COST, LeaderboardRows, Standing};

button!(Join = "join", contest: u32);
button!(Standings = "standings", contest: u32);
button!(End = "end-contest", contest: u32);
button!(ConfirmEnd = "end-contest-yes", contest: u32);

/// The result, once it is over.
pub(crate) fn standings(
    contest: Contest,
    players: u32,
    leaders: &LeaderboardRows,
    now: Timestamp,
) -> Message {
    let is_open = contest.is_open(now);
    let mode = contest.mode;
    let figure = |row: &Standing| {
        let guesses = contest.guesses_in_all(row.games, row.total);
        let figure = Figure::of(
            say!("guess-count", guesses = guesses),
            guesses < contest.guesses_in_all(0, 0),
        );
        match row.games < contest.games.into() {
            _ if row.rank.is_none() => Figure::of(say!("leaderboard-provisional"), false),
            true => figure.and(Some(say!(
                "contest-played",
                played = row.games,
                games = contest.games
            ))),
            false => figure.and_skill(row),
        }
    };
    let key = say!("contest-key", players = players, most = LOSS_COST);
    if !is_open {
        let result = Message::new(
            Tone::Good,
            say!("contest-result-title", mode = mode, games = contest.games),
        );
        return result
            .table(leaders, figure)
            .paragraph((players == 0).then(|| say!("contest-nobody-played")))
            .footer(key);
    }
    Message::new(
        Tone::Active,
        say!("contest-title", mode = mode, games = contest.games),
    )
    .line(say!("contest-terms", when = deadline(contest.ends, now)))
    .table(leaders, figure)
    .footer(key)
    .row([
        Join {
            contest: contest.number,
        }
        .labelled(say!("contest-join-button"), Tone::Good),
        End {
            contest: contest.number,
        }
        .labelled(say!("contest-end-button"), Tone::Plain),
    ])
}

pub(crate) fn question(contest: Contest) -> Message {
    let consequence = say!("contest-end-consequence", most = LOSS_COST);
    Message::question(
        say!("contest-end-question"),
        consequence,
        ConfirmEnd {
            contest: contest.number,
        },
    )
}

impl Look for ContestGame {
    fn title(&self) -> Phrase {
        say!(
            "title-contest",
            mode = self.seat.board.family(),
            round = self.round,
            rounds = self.rounds
        )
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-contest", guesses = LOSS_COST)
    }

    fn status(&self, view: &BoardView) -> Option<Phrase> {
        Some(say!(
            "contest-ends",
            when = deadline(self.seat.due?, view.now)
        ))
    }

    fn when_lost(&self, secret: Span) -> Phrase {
        say!("board-not-solved", secret = secret)
    }

    fn next_buttons(&self) -> Vec<Control> {
        let contest = self.contest;
        let next = self
            .has_next()
            .then(|| Join { contest }.labelled(say!("contest-next-button"), Tone::Good));
        let standings =
            Standings { contest }.labelled(say!("contest-standings-button"), Tone::Plain);
        next.into_iter().chain([standings]).collect()
    }
}

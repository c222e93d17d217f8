//! `/contest`

use jiff::Timestamp;

use super::common::deadline;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Phrase, say};
use super::standings::Figure;
use crate::game::{Contest, ContestGame, LOSS_COST, LeaderboardRows, Standing};

button!(Join = "join", contest: u32);
button!(Standings = "standings", contest: u32);
button!(End = "end-contest", contest: u32);
button!(ConfirmEnd = "end-contest-yes", contest: u32);

/// The result, once it is over.
pub(crate) fn standings(contest: Contest, players: u32, leaders: &LeaderboardRows, now: Timestamp) -> Message {
    let (is_open, mode) = (contest.is_open(now), contest.mode);
    let figure = |row: &Standing| {
        let guesses = contest.guesses_in_all(row.games, row.total);
        let figure = Figure::of(say!("guess-count", guesses = guesses), guesses < contest.guesses_in_all(0, 0));
        match row.games < contest.games.into() {
            _ if row.rank.is_none() => Figure::of(say!("leaderboard-provisional"), false),
            true => figure.and(Some(say!("contest-played", played = row.games, games = contest.games))),
            false => figure.and_skill(row),
        }
    };
    let key = say!("contest-key", players = players, most = LOSS_COST);
    if !is_open {
        let result = Message::new(Tone::Good, say!("contest-result-title", mode = mode, games = contest.games));
        return result
            .table(leaders, figure)
            .paragraph((players == 0).then(|| say!("contest-nobody-played")))
            .footer(key);
    }
    Message::new(Tone::Active, say!("contest-title", mode = mode, games = contest.games))
        .line(say!("contest-terms", when = deadline(contest.ends, now)))
        .table(leaders, figure)
        .footer(key)
        .row([
            Join { contest: contest.number }.labelled(say!("contest-join-button"), Tone::Good),
            End { contest: contest.number }.labelled(say!("contest-end-button"), Tone::Plain),
        ])
}

pub(crate) fn question(contest: Contest) -> Message {
    let consequence = say!("contest-end-consequence", most = LOSS_COST);
    Message::question(say!("contest-end-question"), consequence, ConfirmEnd { contest: contest.number })
}

pub(super) fn time_left(game: &ContestGame, now: Timestamp) -> Option<Phrase> {
    Some(say!("contest-ends", when = deadline(game.ends?, now)))
}

/// For a finished board.
pub(super) fn next_buttons(game: &ContestGame) -> impl Iterator<Item = Control> {
    let contest = game.contest;
    let next = game.has_next().then(|| Join { contest }.labelled(say!("contest-next-button"), Tone::Good));
    next.into_iter().chain([Standings { contest }.labelled(say!("contest-standings-button"), Tone::Plain)])
}

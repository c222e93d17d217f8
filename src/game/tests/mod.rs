//! The rules, with no database.

mod duels;
mod kinds;
mod ratings;
mod rules;
mod time;
mod turns;

use jiff::{SignedDuration, Timestamp};

use crate::game::formats::{Daily, DailyCode, Solo};
use crate::game::{
    Actor, Alphabet, Authority, Board, Calendar, Code, Game, Mode, PlayerId, RequestId, Rules,
    Scoring, Seat, Zero,
};

/// For tests in any folder.
impl Rules {
    pub(crate) const CLASSIC: Self = Self {
        length: 4,
        alphabet: Alphabet::Digits,
        symbols: 10,
        repeats: false,
        scoring: Scoring::Bulls,
        zero: Zero::Anywhere,
    };
    pub(crate) const PLUSMINUS: Self = Self {
        repeats: true,
        scoring: Scoring::Pluses,
        ..Self::CLASSIC
    };
    pub(crate) const MASTERMIND: Self = Self {
        alphabet: Alphabet::Colours,
        symbols: 6,
        zero: Zero::Nowhere,
        repeats: true,
        ..Self::CLASSIC
    };
}

/// This many minutes after noon on Wednesday 4 March 2026.
fn minute(minutes: i64) -> Timestamp {
    "2026-03-04T12:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_mins(minutes)
}

fn actor(player: i64, minutes: i64) -> Actor {
    let request = RequestId(1000 + minutes * 10 + player);
    Actor {
        channel: super::Channel {
            id: super::ChannelId(1),
            parent: None,
        },
        player: PlayerId(player),
        authority: Authority::Player,
        is_in_chat: false,
        language: Default::default(),
        request,
        now: minute(minutes),
    }
}

fn daily_at(actor: Actor, calendar: &Calendar) -> Daily {
    let code = DailyCode {
        day: calendar.daily(actor.now),
        number: 1,
        mode: Mode::USUAL,
        secret: classic("6732"),
        par: None,
    };
    Daily::new(actor, calendar, code)
}

fn classic(digits: &str) -> Code {
    Rules::CLASSIC.read(digits).unwrap()
}

/// Player 1's game after these guesses.
fn play(rules: Rules, secret: &str, guesses: &str) -> Game {
    let board = Board::new(rules, rules.read(secret).unwrap(), minute(0));
    let guess = |game: Game, typed| {
        game.after_guess(actor(1, 0), rules.read(typed).unwrap())
            .unwrap()
    };
    guesses.split_whitespace().fold(solo(board), guess)
}

fn solo(board: Board) -> Game {
    Game::Solo(Solo {
        seat: Seat::new(actor(1, 0), board),
        is_private: false,
        has_guide: true,
    })
}

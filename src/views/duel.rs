//! `/duel`: the challenge, and the result.

use jiff::Timestamp;

use super::common::{code, deadline, guess_rows, name, table};
use super::guess::Open;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Phrase, say, spans, user};
use crate::game::{Audience, Challenge, Duel, DuelResult, Ending, GameId, Kind, Mode, Names, Person, Side};

button!(Accept = "accept", challenge: GameId);
button!(Decline = "decline", challenge: GameId);
button!(Rematch = "rematch", duel: GameId);

pub(super) fn play_button() -> Control {
    Open { kind: Kind::Duel }.labelled(say!("play"), Tone::Active)
}

pub(super) fn decline_button(challenge: GameId) -> Control {
    Decline { challenge }.labelled(say!("duel-decline-button"), Tone::Plain)
}

pub(super) fn rematch_button(duel: &Duel, tone: Tone) -> Control {
    Rematch { duel: duel.id }.labelled(say!("duel-rematch-button"), tone)
}

fn titled(tone: Tone, mode: Mode) -> Message {
    Message::new(tone, say!("title-duel", mode = mode))
}

pub(crate) fn challenge(challenge: &Challenge, challenger: &Person, opponent: Option<&Person>) -> Message {
    let challenger = user(&challenger.name);
    let accept = Accept { challenge: challenge.id }.labelled(say!("duel-accept-button"), Tone::Good);
    titled(Tone::Active, challenge.mode)
        .line(match opponent {
            Some(opponent) => say!("duel-challenges", challenger = challenger, opponent = user(&opponent.name)),
            None => say!("duel-challenges-anyone", challenger = challenger),
        })
        .line(say!("duel-terms"))
        .line(say!("duel-challenge-time", when = deadline(challenge.deadline(), challenge.at)))
        .row([accept, decline_button(challenge.id)])
        .pinging(challenge.invited)
}

pub(crate) fn accepted(challenge: &Challenge, duel: &Duel, accepter: &Person, names: &Names) -> Message {
    titled(Tone::Active, challenge.mode)
        .line(say!(
            "duel-accepted",
            accepter = user(&accepter.name),
            challenger = name(names, Some(challenge.challenger))
        ))
        .line(say!("duel-time", when = deadline(duel.deadline(), duel.own.board.started())))
        .row([play_button()])
        .pinging([challenge.challenger])
}

pub(crate) fn called_off(challenge: &Challenge, by: &Person) -> Message {
    titled(Tone::Plain, challenge.mode).line(match by.id == challenge.challenger {
        true => say!("duel-withdrawn", name = user(&by.name)),
        false => say!("duel-declined", name = user(&by.name)),
    })
}

pub(crate) fn last_was_void() -> Message {
    Message::notice(Tone::Plain, say!("duel-last-was-void"))
}

/// Whom a duel is against, and how it stands. It never says how the other side is doing.
pub(super) fn status(duel: &Duel, names: &Names, now: Timestamp) -> Phrase {
    let (rival, when) = (name(names, duel.rival.as_ref().map(|rival| rival.player)), deadline(duel.deadline(), now));
    match duel.result() {
        None if duel.own.board.is_playing() => say!("duel-against", rival = rival, when = when),
        None => say!("duel-waiting", rival = rival, when = when),
        Some(DuelResult::Won) => say!("duel-won", rival = rival),
        Some(DuelResult::Lost) => say!("duel-lost", rival = rival),
        Some(DuelResult::Draw) => say!("duel-drawn", rival = rival),
        Some(DuelResult::Void) => say!("duel-void", rival = rival),
    }
}

/// Both boards, the winner's first.
pub(crate) fn result(duel: &Duel, names: &Names, audience: Audience) -> Message {
    let mut sides: Vec<_> = duel.rival.iter().chain([&duel.own]).collect();
    sides.sort_by_key(|side| side.id);
    let players: Vec<_> = sides.iter().map(|side| side.player).collect();
    let winner = duel.winner();
    sides.sort_by_key(|side| Some(side.player) != winner);

    let board = &duel.own.board;
    let headline = match winner {
        Some(_) => spans![Icon::Gold, say!("duel-result-win", name = name(names, winner))],
        None => spans![say!("duel-result-draw")],
    };
    let mut message = titled(Tone::Good, board.rules().mode())
        .line(headline)
        .line(say!("duel-result-secret", secret = code(board.rules(), board.secret())));
    for side in sides {
        let guesses = table(board.rules(), guess_rows(&side.board.clues()));
        message = message
            .paragraph([how_it_went(side, winner == Some(side.player), names).into()].into_iter().chain(guesses));
    }
    let message = message.row([rematch_button(duel, Tone::Active)]);
    match audience {
        Audience::Everyone => message.pinging(players),
        Audience::Player => message.private(true),
    }
}

fn how_it_went(Side { player, board, .. }: &Side, has_won: bool, names: &Names) -> Phrase {
    let name = name(names, Some(*player));
    match board.ending() {
        Some(Ending::Won) => say!("duel-side-solved", name = name, guesses = board.guesses().len()),
        Some(Ending::Lost) if board.guesses_left() == 0 => say!("duel-side-out-of-guesses", name = name),
        Some(Ending::Lost) => say!("duel-side-gave-up", name = name),
        _ if has_won => say!("duel-side-spared", name = name),
        _ => say!("duel-side-out-of-time", name = name),
    }
}

//! `/duel`: the challenge, and what both of its formats say of a result.

use super::common::{deadline, duellist, name, rating, tally};
use super::guess::Open;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Earlier, Message};
use super::parts::text::{Icon, Line, Phrase, say, spans, user};
use crate::game::{
    Challenge, Duel, Fate, GameId, GameResult, Mode, Names, Person, PlayerId, Seat, Style, Tally,
    Unrated,
};

button!(Accept = "accept", challenge: GameId);
button!(Decline = "decline", challenge: GameId);
button!(Rematch = "rematch", duel: GameId);

pub(super) fn play_button() -> Control {
    Open { kind: Duel::KIND }.labelled(say!("play"), Tone::Active)
}

pub(super) fn decline_button(challenge: GameId) -> Control {
    Decline { challenge }.labelled(say!("duel-decline-button"), Tone::Plain)
}

pub(super) fn rematch_button(duel: &Duel, tone: Tone) -> Control {
    Rematch { duel: duel.id }.labelled(say!("duel-rematch-button"), tone)
}

fn titled(tone: Tone, mode: Mode, style: Style) -> Message {
    Message::new(tone, say!("title-duel", mode = mode, style = style))
}

pub(crate) fn challenge(
    challenge: &Challenge,
    challenger: &Person,
    opponent: Option<&Person>,
) -> Message {
    let challenger = user(&challenger.name);
    let accept = Accept {
        challenge: challenge.id,
    }
    .labelled(say!("duel-accept-button"), Tone::Good);
    Message {
        is_an_offer: true,
        ..titled(Tone::Active, challenge.mode, challenge.style)
    }
    .line(match opponent {
        Some(opponent) => say!(
            "duel-challenges",
            challenger = challenger,
            opponent = user(&opponent.name)
        ),
        None => say!("duel-challenges-anyone", challenger = challenger),
    })
    .line(say!("duel-terms", style = challenge.style))
    .line(say!(
        "duel-challenge-time",
        when = deadline(challenge.deadline(), challenge.at)
    ))
    .row([accept, decline_button(challenge.id)])
    .footer(Line::from_iter(
        opponent.is_none().then(|| say!("duel-or-the-bot").into()),
    ))
}

/// Takes the place of a race's offer.
pub(crate) fn accepted(
    challenge: &Challenge,
    seat: &Seat,
    accepter: &Person,
    names: &Names,
) -> Message {
    let challenger = name(names, Some(challenge.challenger));
    let nudge = Message::notice(Tone::Active, say!("duel-nudge", name = challenger.clone()))
        .private(false)
        .row([play_button()])
        .in_language(challenge.language);
    let when = deadline(seat.due.unwrap_or_default(), seat.board.started());
    Message {
        replaces: Some(Earlier::Offer(challenge.id)),
        nudge: Some(nudge.into()),
        ..titled(Tone::Active, challenge.mode, challenge.style)
    }
    .line(say!(
        "duel-accepted",
        accepter = user(&accepter.name),
        challenger = challenger
    ))
    .line(say!("duel-time", when = when))
    .row([play_button()])
    .pinging([challenge.challenger])
    .in_language(challenge.language)
}

pub(crate) fn called_off(challenge: &Challenge, by: &Person) -> Message {
    titled(Tone::Plain, challenge.mode, challenge.style)
        .line(match by.id == challenge.challenger {
            true => say!("duel-withdrawn", name = user(&by.name)),
            false => say!("duel-declined", name = user(&by.name)),
        })
        .in_language(challenge.language)
}

pub(crate) fn last_was_void() -> Message {
    Message::notice(Tone::Plain, say!("duel-last-was-void"))
}

pub(crate) fn bot_was_left(player: PlayerId, names: &Names) -> Message {
    Message::notice(
        Tone::Plain,
        say!("duel-last-was-given-up", name = name(names, Some(player))),
    )
}

pub(super) fn headline(duel: &Duel, names: &Names) -> Line {
    let winner = if duel.result() == Some(GameResult::Won) {
        Some(&duel.own)
    } else {
        duel.rival.as_ref()
    };
    match duel.result() {
        Some(GameResult::Draw) => say!("duel-result-draw").into(),
        _ => spans![
            Icon::Gold,
            say!("duel-result-win", name = duellist(duel, names, winner))
        ],
    }
}

/// The ratings that it left, and `record`, which is its own player's against this opponent.
pub(super) fn aftermath(duel: &Duel, names: &Names, record: Tally) -> Vec<Line> {
    if duel.result() == Some(GameResult::Void) {
        return Vec::new();
    }
    let [own, rival] =
        [Some(&duel.own), duel.rival.as_ref()].map(|side| duellist(duel, names, side));
    let ratings = duel.in_order().into_iter().filter_map(|side| {
        let name = duellist(duel, names, Some(side));
        let rated = side.rated?;
        Some(say!(
            "duel-rating",
            name = name,
            rating = rating(rated.points, rated.change)
        ))
    });
    let unrated = duel
        .unrated
        .filter(|_| duel.rival.is_some())
        .map(|why| match why {
            Unrated::Limit => say!("duel-unrated-limit"),
            Unrated::NoGuess => say!("duel-unrated-no-guess"),
        });
    let record = (!record.is_empty()).then(|| {
        say!(
            "duel-record",
            name = own,
            rival = rival,
            tally = tally(record)
        )
    });
    ratings
        .chain(unrated)
        .chain(record)
        .map(Line::from)
        .collect()
}

pub(super) fn how_it_went(duel: &Duel, side: &Seat, names: &Names) -> Phrase {
    let name = duellist(duel, names, Some(side));
    let guesses = side.board.guesses().len();
    match duel.fate(side) {
        Fate::Solved => say!("duel-side-solved", name = name, guesses = guesses),
        Fate::GaveUp => say!("duel-side-gave-up", name = name),
        Fate::OutOfGuesses => say!("duel-side-out-of-guesses", name = name),
        Fate::Outrun => say!("duel-side-outrun", name = name, guesses = guesses),
        Fate::Spared => say!("duel-side-spared", name = name),
        Fate::OutOfTime => say!("duel-side-out-of-time", name = name),
    }
}

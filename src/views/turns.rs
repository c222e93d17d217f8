//! A duel in turns. Its one board is the same for both players and for onlookers.

use jiff::Timestamp;

use super::common::{code, code_form, deadline, duellist, legend, shape};
use super::duel::{headline, how_it_went, rematch_button};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Form, Message};
use super::parts::text::{Line, Phrase, Span, say, spans};
use super::review::Review;
use crate::game::{Clue, Duel, DuelResult, Fate, GameId, Names, PlayerId, Refusal, Side, Urgency};

// Each names either side, and acts on that of whoever presses it.
button!(ChooseSecret = "choose", game: GameId);
button!(SecretForm = "secret", game: GameId);
button!(RandomSecret = "random", game: GameId);
button!(ShowSecret = "my-secret", game: GameId);
button!(CallOff = "call-off", game: GameId);

pub(super) fn secret_button(game: GameId) -> Control {
    ShowSecret { game }.labelled(say!("turns-secret-button"), Tone::Plain)
}

pub(crate) fn form(duel: &Duel) -> Form {
    let form = code_form(SecretForm { game: duel.own.id }, say!("turns-form-title"), duel.own.board.rules(), &[]);
    Form { is_secret: true, ..form }
}

pub(crate) fn own_secret(duel: &Duel) -> Result<Message, Refusal> {
    let secret = code(duel.own.board.rules(), duel.own_secret()?);
    Ok(Message::notice(Tone::Plain, say!("turns-own-secret", secret = secret)))
}

/// Takes a ping that an edit could not deliver.
pub(crate) fn nudge(duel: &Duel, names: &Names) -> Message {
    let name = duellist(duel, names, duel.rival.as_ref());
    let line = match duel.mover() {
        _ if duel.is_choosing() => say!("turns-nudge-choose", name = name),
        Some(_) => say!("turns-nudge-move", name = name),
        None => say!("turns-nudge-over", name = name),
    };
    Message::notice(Tone::Active, line).private(false).in_language(duel.language)
}

pub(super) fn choosing(message: Message, duel: &Duel, names: &Names, now: Timestamp) -> Message {
    let (game, rules) = (duel.own.id, duel.own.board.rules());
    let readiness = duel.in_order().into_iter().map(|side| match side.has_chosen() {
        true => say!("turns-has-chosen", name = duellist(duel, names, Some(side))),
        false => say!("turns-is-choosing", name = duellist(duel, names, Some(side))),
    });
    let time = duel.deadline().map(|at| say!("turns-choose-by", when = deadline(at, now)));
    message.paragraph([say!("turns-task", shape = shape(rules))]).paragraph(readiness.chain(time)).row([
        ChooseSecret { game }.labelled(say!("turns-choose-button"), Tone::Active),
        RandomSecret { game }.labelled(say!("turns-random-button"), Tone::Plain),
        CallOff { game }.labelled(say!("turns-call-off-button"), Tone::Plain),
    ])
}

/// Both columns, or before the first guess what they will mean.
pub(super) fn columns(duel: &Duel, names: &Names) -> Vec<Line> {
    let rules = duel.own.board.rules();
    let column = |side: &Side| (duellist(duel, names, Some(side)), side.board.clues());
    match duel.in_order()[..] {
        [first, ..] if first.board.guesses().is_empty() && duel.is_running() => legend(rules),
        [first, ..] if first.board.guesses().is_empty() => Vec::new(),
        ref sides => vec![spans![Span::Columns(rules, sides.iter().copied().map(column).collect())]],
    }
}

/// The newest clue that a person got.
pub(super) fn newest(duel: &Duel) -> Option<Clue> {
    let people = duel.in_order().into_iter().filter(|side| side.player != PlayerId::BOT);
    people.max_by_key(|side| side.board.guesses().len())?.board.clues().pop()
}

/// The bot's reply, if it has made one.
pub(super) fn bots_move(duel: &Duel) -> Option<Phrase> {
    let bot = &duel.rival.as_ref().filter(|_| duel.level().is_some())?.board;
    let (rules, Clue { guess, feedback }) = (bot.rules(), bot.clues().pop()?);
    Some(say!(
        "turns-bots-move",
        code = code(rules, guess),
        scoring = rules.scoring(),
        exact = feedback.exact,
        near = feedback.near
    ))
}

pub(super) fn whose_move(duel: &Duel, names: &Names, now: Timestamp) -> Option<Phrase> {
    let (name, when) = (duellist(duel, names, Some(duel.mover()?)), deadline(duel.deadline()?, now));
    Some(match duel.urgency()? {
        Urgency::LastChance => say!("turns-last-chance", name = name, when = when),
        Urgency::LastRound => say!("turns-last-round", name = name, when = when),
        Urgency::Ordinary => say!("turns-to-move", name = name, when = when),
    })
}

/// Who won and how, and both secrets.
pub(super) fn result(duel: &Duel, names: &Names) -> Vec<Line> {
    let (sides, name) = (duel.in_order(), |side| duellist(duel, names, side));
    if duel.result() == Some(DuelResult::Void) {
        return vec![say!("turns-void").into()];
    }
    let loser = sides.iter().copied().find(|side| duel.winner().is_some_and(|winner| winner != side.player));
    let how = loser.filter(|loser| duel.fate(loser) != Fate::Outrun).map(|loser| how_it_went(duel, loser, names));
    let secrets = sides.iter().rev().map(|seeker| {
        let hider = sides.iter().copied().find(|side| side.id != seeker.id);
        say!("turns-secret-was", name = name(hider), secret = code(seeker.board.rules(), seeker.board.secret()))
    });
    [headline(duel, names)].into_iter().chain(how.into_iter().chain(secrets).map(Line::from)).collect()
}

pub(super) fn buttons_at_the_end(duel: &Duel) -> impl Iterator<Item = Control> {
    let has_guesses = duel.result() != Some(DuelResult::Void) && newest(duel).is_some();
    let review = has_guesses.then(|| Review { game: duel.own.id }.labelled(say!("review-button"), Tone::Plain));
    [rematch_button(duel, Tone::Good)].into_iter().chain(review)
}

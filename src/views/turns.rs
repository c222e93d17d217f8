//! A duel in turns. Its one board is the same for both players and for onlookers.

use jiff::Timestamp;

use super::common::{code, code_form, deadline, duellist, legend, newest_feedback, shape};
use super::duel::{aftermath, headline, how_it_went, rematch_button};
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Form, Message};
use super::parts::text::{Line, Phrase, Span, say, spans};
use crate::game::formats::{Turns, Urgency};
use crate::game::{
    Clue, Duel, Fate, Format, GameId, GameResult, Names, PlayerId, Refusal, Seat, Style,
};

// Each names either side, and acts on that of whoever presses it.
button!(ChooseSecret = "choose", game: GameId);
button!(SecretForm = "secret", game: GameId);
button!(RandomSecret = "random", game: GameId);
button!(ShowSecret = "my-secret", game: GameId);
button!(CallOff = "call-off", game: GameId);

pub(super) fn secret_button(game: GameId) -> Control {
    ShowSecret { game }.labelled(say!("turns-secret-button"), Tone::Plain)
}

pub(crate) fn form(turns: &Turns) -> Form {
    let seat = turns.seat();
    let form = code_form(
        SecretForm { game: seat.id },
        say!("turns-form-title"),
        seat.board.rules(),
        &[],
    );
    Form {
        is_secret: true,
        ..form
    }
}

pub(crate) fn own_secret(turns: &Turns) -> Result<Message, Refusal> {
    let secret = code(turns.seat().board.rules(), turns.own_secret()?);
    Ok(Message::notice(
        Tone::Plain,
        say!("turns-own-secret", secret = secret),
    ))
}

impl Look for Turns {
    fn title(&self) -> Phrase {
        say!(
            "title-duel",
            mode = self.seat().board.family(),
            style = Style::Turns
        )
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-duel")
    }

    fn own_layout(&self, blank: &Message, view: &BoardView) -> Option<Message> {
        let duel = &self.duel;
        let names = view.names;
        if self.is_choosing() {
            return Some(choosing(blank.clone(), duel, names, view.now));
        }
        let rules = duel.own.board.rules();
        let answered = |clue: Clue| {
            say!(
                "turns-answer",
                code = code(rules, clue.guess),
                feedback = newest_feedback(rules, clue)
            )
        };
        let newest = newest(duel).map(answered);
        let message = blank.clone().paragraph(columns(duel, names));
        if duel.is_running() {
            let moves = newest.into_iter().chain(bots_move(duel));
            return Some(
                message
                    .paragraph(whose_move(self, names, view.now))
                    .paragraph(moves),
            );
        }
        let tone = if duel.result() == Some(GameResult::Void) {
            Tone::Plain
        } else {
            Tone::Good
        };
        let message = Message { tone, ..message }
            .paragraph(newest)
            .paragraph(result(duel, names));
        Some(message.paragraph(aftermath(duel, names, view.record)))
    }

    fn extra_button(&self) -> Option<Control> {
        Some(secret_button(self.seat().id))
    }

    fn next_buttons(&self) -> Vec<Control> {
        vec![rematch_button(&self.duel, Tone::Good)]
    }

    fn nudge(&self, names: &Names) -> Option<Message> {
        let name = duellist(&self.duel, names, self.duel.rival.as_ref());
        let line = match self.mover() {
            _ if self.is_choosing() => say!("turns-nudge-choose", name = name),
            Some(_) => say!("turns-nudge-move", name = name),
            None => say!("turns-nudge-over", name = name),
        };
        Some(
            Message::notice(Tone::Active, line)
                .private(false)
                .in_language(self.duel.language),
        )
    }
}

fn choosing(message: Message, duel: &Duel, names: &Names, now: Timestamp) -> Message {
    let game = duel.own.id;
    let rules = duel.own.board.rules();
    let readiness = duel
        .in_order()
        .into_iter()
        .map(|side| match Turns::has_chosen(side) {
            true => say!("turns-has-chosen", name = duellist(duel, names, Some(side))),
            false => say!(
                "turns-is-choosing",
                name = duellist(duel, names, Some(side))
            ),
        });
    let time = duel
        .deadline()
        .map(|at| say!("turns-choose-by", when = deadline(at, now)));
    message
        .paragraph([say!("turns-task", shape = shape(rules))])
        .paragraph(readiness.chain(time))
        .row([
            ChooseSecret { game }.labelled(say!("turns-choose-button"), Tone::Active),
            RandomSecret { game }.labelled(say!("turns-random-button"), Tone::Plain),
            CallOff { game }.labelled(say!("turns-call-off-button"), Tone::Plain),
        ])
}

/// Both columns, or before the first guess what they will mean.
fn columns(duel: &Duel, names: &Names) -> Vec<Line> {
    let rules = duel.own.board.rules();
    let column = |side: &Seat| (duellist(duel, names, Some(side)), side.board.clues());
    match duel.in_order()[..] {
        [first, ..] if first.board.guesses().is_empty() && duel.is_running() => legend(rules),
        [first, ..] if first.board.guesses().is_empty() => Vec::new(),
        ref sides => vec![spans![Span::Columns(
            rules,
            sides.iter().copied().map(column).collect()
        )]],
    }
}

/// The newest clue that a person got.
fn newest(duel: &Duel) -> Option<Clue> {
    let people = duel
        .in_order()
        .into_iter()
        .filter(|side| side.player != PlayerId::BOT);
    people
        .max_by_key(|side| side.board.guesses().len())?
        .board
        .clues()
        .pop()
}

/// The bot's reply, if it has made one.
fn bots_move(duel: &Duel) -> Option<Phrase> {
    let bot = &duel.rival.as_ref().filter(|_| duel.level.is_some())?.board;
    let rules = bot.rules();
    let Clue { guess, feedback } = bot.clues().pop()?;
    Some(say!(
        "turns-bots-move",
        code = code(rules, guess),
        scoring = rules.scoring(),
        exact = feedback.exact,
        near = feedback.near
    ))
}

fn whose_move(turns: &Turns, names: &Names, now: Timestamp) -> Option<Phrase> {
    let duel = &turns.duel;
    let name = duellist(duel, names, Some(turns.mover()?));
    let when = deadline(duel.deadline()?, now);
    Some(match turns.urgency()? {
        Urgency::LastChance => say!("turns-last-chance", name = name, when = when),
        Urgency::LastRound => say!("turns-last-round", name = name, when = when),
        Urgency::Ordinary => say!("turns-to-move", name = name, when = when),
    })
}

/// Who won and how, and both secrets.
fn result(duel: &Duel, names: &Names) -> Vec<Line> {
    let sides = duel.in_order();
    let name = |side| duellist(duel, names, side);
    if duel.result() == Some(GameResult::Void) {
        return vec![say!("turns-void").into()];
    }
    let loser = sides
        .iter()
        .copied()
        .find(|side| duel.winner().is_some_and(|winner| winner != side.player));
    let how = loser
        .filter(|loser| duel.fate(loser) != Fate::Outrun)
        .map(|loser| how_it_went(duel, loser, names));
    let secrets = sides.iter().rev().map(|seeker| {
        let hider = sides.iter().copied().find(|side| side.id != seeker.id);
        say!(
            "turns-secret-was",
            name = name(hider),
            secret = code(seeker.board.rules(), seeker.board.secret())
        )
    });
    [headline(duel, names)]
        .into_iter()
        .chain(how.into_iter().chain(secrets).map(Line::from))
        .collect()
}

//! Challenges. Once one is accepted, its boards are played like any other.

use jiff::SignedDuration;

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, options, writing};
use crate::game::{
    Challenge, Duel, Duellist, GameId, GameResult, Hand, Level, Mode, Person, Proposal, Refusal,
    Style,
};
use crate::store::Tx;
use crate::views::duel::{Accept, Decline, Rematch};
use crate::views::help::Topic;
use crate::views::{self, Message, say};

/// A little under the life of the token that posted it.
const OFFER_EDITABLE_FOR: SignedDuration = SignedDuration::from_mins(14);

pub(super) fn command() -> Command {
    Command::new("duel", say!("duel-about"), Topic::Together, writing(run))
        .button(writing(accept))
        .button(writing(decline))
        .button(writing(rematch))
}

options! {
    struct Args {
        opponent: Option<Person> = say!("duel-opponent"),
        mode: Option<Mode> = say!("option-mode"),
        style: Option<Style> = say!("duel-style"),
        level: Option<Level> = say!("duel-level"),
    }
}

async fn run(
    tx: &mut Tx,
    caller: &Caller,
    Args {
        opponent,
        mode,
        style,
        level,
    }: Args,
) -> Outcome {
    match (
        Level::asked_for(opponent.as_ref(), style, level)?,
        caller.hand.of_kind(Duel::KIND),
    ) {
        (Some(level), _) => play_bot(tx, caller, mode.unwrap_or(caller.settings.mode), level).await,
        (None, Some(duel)) if opponent.is_none() && mode.is_none() && style.is_none() => {
            boards::open(tx, caller, duel, None).await
        }
        (None, _) => {
            challenge(
                tx,
                caller,
                opponent,
                mode.unwrap_or(caller.settings.mode),
                style.unwrap_or_default(),
            )
            .await
        }
    }
}

async fn rematch(tx: &mut Tx, caller: &Caller, Rematch { duel }: Rematch) -> Outcome {
    let game = tx
        .duel(duel, caller.player())
        .await?
        .filter(|game| game.player() == Some(caller.player()));
    let game = game.ok_or(Refusal::NotYourDuel)?;
    let (duel, style) = game
        .duel()
        .zip(Style::of(&game))
        .ok_or(Refusal::NotYourDuel)?;
    let mode = game.board().family();
    match (duel.level, caller.hand.duel()) {
        // An old button, or a double tap, must not give up the duel that is going.
        (Some(_), Some(going)) if going.own.board.is_playing() => {
            Err(Refusal::AlreadyDuelling.into())
        }
        (Some(level), _) => play_bot(tx, caller, mode, level).await,
        (None, _) => {
            let rival = duel.rival.as_ref().ok_or(Refusal::RivalErased)?;
            let (person, _) = tx.player(rival.player).await?.ok_or(Refusal::RivalErased)?;
            challenge(tx, caller, Some(person), mode, style).await
        }
    }
}

async fn play_bot(tx: &mut Tx, caller: &Caller, mode: Mode, level: Level) -> Outcome {
    let duel = Challenge::from_bot(
        caller.actor(),
        mode,
        level,
        &caller.hand,
        &caller.call.services.secrets,
    )?;
    let unheard = leave_last_duel(tx, caller, &caller.hand).await?;
    Ok(boards::start(tx, caller, duel).await?.then(unheard))
}

async fn challenge(
    tx: &mut Tx,
    caller: &Caller,
    opponent: Option<Person>,
    mode: Mode,
    style: Style,
) -> Outcome {
    caller.check_may_post()?;
    let challenger = duellist(tx, caller, caller.person().clone()).await?;
    let opponent = match opponent {
        Some(person) => Some(duellist(tx, caller, person).await?),
        None => None,
    };
    let challenge = match challenger.propose(caller.actor(), opponent.as_ref(), mode, style)? {
        Proposal::New(challenge) => challenge,
        Proposal::Agreed(theirs) => return begin(tx, caller, theirs).await,
    };
    let has_ended = caller.hand.duel().is_some_and(|last| !last.is_running());
    let unheard = if has_ended {
        leave_last_duel(tx, caller, &caller.hand).await?
    } else {
        None
    };
    let opponent = opponent.map(|opponent| opponent.person);
    let mut offer = views::duel::challenge(&challenge, caller.person(), opponent.as_ref());
    caller.enrol(tx);
    if let Some(opponent) = &opponent {
        tx.save_person(opponent);
        if challenge.may_ping(tx.last_ping(caller.player(), opponent.id).await?) {
            tx.save_ping(caller.player(), opponent.id, caller.now);
            offer = offer.pinging([opponent.id]);
        }
    }
    tx.add_challenge(challenge);
    Ok(Reply::send(offer).then(unheard))
}

async fn accept(tx: &mut Tx, caller: &Caller, Accept { challenge }: Accept) -> Outcome {
    let challenge = open_challenge(tx, caller, challenge).await?;
    let mut reply = begin(tx, caller, challenge).await?;
    if challenge.style == Style::Turns {
        return Ok(reply.in_place());
    } else if caller.now.duration_since(challenge.at) < OFFER_EDITABLE_FOR {
        return Ok(reply);
    }
    // Only the answer to this press can still change the offer. So the news, which `begin` has
    // straight after the board, goes before it.
    let (news, nudge) = reply.follow_ups.remove(0).into_edit();
    Ok(reply.after_update(news).then(nudge))
}

async fn begin(tx: &mut Tx, caller: &Caller, challenge: Challenge) -> Outcome {
    caller.check_may_post()?;
    let duel = challenge.accept(caller.actor(), &caller.hand, &caller.call.services.secrets)?;
    let unheard = leave_last_duel(tx, caller, &caller.hand).await?;
    // Loaded only now, as its duel may be the one that the caller has just left.
    let challengers_hand = tx.hand(challenge.challenger).await?;
    let theirs = leave_last_duel(tx, caller, &challengers_hand).await?;
    tx.withdraw_challenge(challenge.challenger);
    tx.withdraw_challenge(caller.player());
    let names = tx.names(&[challenge.challenger]).await?;
    let news = (challenge.style == Style::Race)
        .then(|| views::duel::accepted(&challenge, duel.seat(), caller.person(), &names));
    Ok(boards::start(tx, caller, duel)
        .await?
        .then(news)
        .then(unheard)
        .then(theirs))
}

async fn decline(tx: &mut Tx, caller: &Caller, Decline { challenge }: Decline) -> Outcome {
    let challenge = open_challenge(tx, caller, challenge).await?;
    challenge.check_may_call_off(caller.player())?;
    tx.withdraw_challenge(challenge.challenger);
    Ok(Reply::update(views::duel::called_off(
        &challenge,
        caller.person(),
    )))
}

async fn duellist(tx: &mut Tx, caller: &Caller, person: Person) -> Outcome<Duellist> {
    let is_blocked = tx.is_blocked(person.id).await?;
    let is_duelling = tx.hand(person.id).await?.is_duelling();
    Ok(Duellist {
        is_blocked,
        is_duelling,
        challenge: tx.challenges(Some(person.id), caller.now).await?.pop(),
        person,
    })
}

async fn open_challenge(tx: &mut Tx, caller: &Caller, id: GameId) -> Outcome<Challenge> {
    if let Some(challenge) = tx.open_challenge(id, caller.now).await? {
        return Ok(challenge);
    }
    let taken = tx
        .duel(id, caller.player())
        .await?
        .ok_or(Refusal::ChallengeGone)?;
    Err(Refusal::ChallengeTaken {
        by_caller: caller.hand.find(taken.id()).is_some(),
    }
    .into())
}

/// Takes a duel out of a hand, to make way for another. Returns whatever is news about it.
async fn leave_last_duel(tx: &mut Tx, caller: &Caller, hand: &Hand) -> Outcome<Option<Message>> {
    let Some(before) = hand.of_kind(Duel::KIND) else {
        return Ok(None);
    };
    let player = before.seat().player;
    let is_callers = player == caller.player();
    let mut after = before.left(caller.now);
    let mut result = None;
    if is_callers {
        result = boards::save_and_tell(tx, caller, before, &mut after).await?;
    } else {
        caller.save(tx, before, &mut after).await?;
    }
    if before.is_unsettled() && after.result() == Some(GameResult::Lost) {
        // Only a duel against the bot can be left while it is being played.
        return Ok(Some(
            views::duel::bot_was_left(player, &tx.names(&[player]).await?).private(is_callers),
        ));
    }
    Ok(match before.result() {
        _ if before.is_unsettled() || !is_callers => result,
        None => Some(views::duel::last_was_void()),
        Some(_) if Style::of(before) == Some(Style::Turns) => {
            Some(boards::draw(tx, caller, &after, None).await?.private(true))
        }
        Some(_) => result,
    })
}

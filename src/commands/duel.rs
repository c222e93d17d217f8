//! Challenges. Once one is accepted, its boards are played like any other.

use super::boards;
use crate::app::{Caller, Command, Outcome, Reply, options, writing};
use crate::game::{Challenge, DuelResult, Duellist, Game, GameId, Kind, Mode, Person, Proposal, Refusal};
use crate::store::Tx;
use crate::views::duel::{Accept, Decline, Rematch};
use crate::views::help::Topic;
use crate::views::{self, Message, say};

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
    }
}

async fn run(tx: &mut Tx, caller: &Caller, Args { opponent, mode }: Args) -> Outcome {
    match caller.hand.of_kind(Kind::Duel) {
        Some(duel) if opponent.is_none() && mode.is_none() => boards::open(tx, caller, duel, None).await,
        _ => challenge(tx, caller, opponent, mode.unwrap_or_default()).await,
    }
}

async fn rematch(tx: &mut Tx, caller: &Caller, Rematch { duel }: Rematch) -> Outcome {
    let duel = tx.duel(duel, caller.player()).await?.filter(|duel| duel.own.player == caller.player());
    let rival = duel.ok_or(Refusal::NotYourDuel)?.rival.ok_or(Refusal::RivalErased)?;
    let (person, _) = tx.player(rival.player).await?.ok_or(Refusal::RivalErased)?;
    challenge(tx, caller, Some(person), rival.board.rules().mode()).await
}

async fn challenge(tx: &mut Tx, caller: &Caller, opponent: Option<Person>, mode: Mode) -> Outcome {
    let challenger = duellist(tx, caller, caller.person().clone()).await?;
    let opponent = match opponent {
        Some(person) => Some(duellist(tx, caller, person).await?),
        None => None,
    };
    let challenge = match challenger.propose(caller.actor(), opponent.as_ref(), mode)? {
        Proposal::New(challenge) => challenge,
        Proposal::Agreed(theirs) => return begin(tx, caller, theirs).await,
    };
    let unheard = hear_of_last_duel(tx, caller).await?;
    let opponent = opponent.map(|opponent| opponent.person);
    caller.enrol(tx);
    opponent.iter().for_each(|opponent| tx.save_person(opponent));
    tx.add_challenge(challenge);
    Ok(Reply::send(views::duel::challenge(&challenge, caller.person(), opponent.as_ref())).then(unheard))
}

async fn accept(tx: &mut Tx, caller: &Caller, Accept { challenge }: Accept) -> Outcome {
    let challenge = open_challenge(tx, caller, challenge).await?;
    begin(tx, caller, challenge).await
}

async fn begin(tx: &mut Tx, caller: &Caller, challenge: Challenge) -> Outcome {
    let is_duelling = caller.hand.running_duel().is_some();
    let duel = challenge.accept(caller.actor(), is_duelling, &caller.call.services.secrets)?;
    let unheard = hear_of_last_duel(tx, caller).await?;
    tx.withdraw_challenge(challenge.challenger);
    tx.withdraw_challenge(caller.player());
    let news = views::duel::accepted(&challenge, &duel, caller.person(), &tx.names(&[challenge.challenger]).await?);
    Ok(boards::start(tx, caller, Game::Duel(duel)).await?.then(news).then(unheard))
}

async fn decline(tx: &mut Tx, caller: &Caller, Decline { challenge }: Decline) -> Outcome {
    let challenge = open_challenge(tx, caller, challenge).await?;
    challenge.check_may_call_off(caller.player())?;
    tx.withdraw_challenge(challenge.challenger);
    Ok(Reply::update(views::duel::called_off(&challenge, caller.person())))
}

async fn duellist(tx: &mut Tx, caller: &Caller, person: Person) -> Outcome<Duellist> {
    let is_duelling = tx.hand(person.id).await?.running_duel().is_some();
    Ok(Duellist { is_duelling, challenge: tx.challenges(Some(person.id), caller.now).await?.pop(), person })
}

async fn open_challenge(tx: &mut Tx, caller: &Caller, id: GameId) -> Outcome<Challenge> {
    if let Some(challenge) = tx.open_challenge(id, caller.now).await? {
        return Ok(challenge);
    }
    let taken = tx.duel(id, caller.player()).await?.ok_or(Refusal::ChallengeGone)?;
    Err(Refusal::ChallengeTaken { by_caller: caller.hand.find(taken.own.id).is_some() }.into())
}

/// Takes an ended duel out of the caller's hand, and returns whatever is news about it.
async fn hear_of_last_duel(tx: &mut Tx, caller: &Caller) -> Outcome<Option<Message>> {
    let Some(last @ Game::Duel(duel)) = caller.hand.of_kind(Kind::Duel) else { return Ok(None) };
    let result = boards::save_and_tell(tx, caller, last, &mut last.clone()).await?;
    Ok(result.or((duel.result() == Some(DuelResult::Void)).then(views::duel::last_was_void)))
}

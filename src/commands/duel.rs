//! Challenges. Once one is accepted, `table::duels` takes over.

use super::table::{Seat, UNOPENED_DUEL, duels, new_game};
use super::*;
use crate::game::{Mode, Rules};
use crate::store::{Challenge, DuelResult, Game, GameId, Kind, PlayerId};

pub(super) const COMMAND: Command = Command {
    name: "duel",
    about: "Race someone to the same secret, or open your duel",
    topic: Topic::Together,
    rank: Rank::Player,
    access: Access::Write,
    options: &[
        Opt::new("opponent", "Anyone may accept if you don't say", Accepts::Player),
        Opt::mode("Which rules; classic if you don't say"),
    ],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    let (opponent, mode) = (cx.request.person("opponent"), cx.request.choice("mode")?);
    if opponent.is_none() && mode.is_none() && place(cx, cx.player()).await?.is_some() {
        return Seat::switch(cx, Kind::Duel).await;
    }
    challenge(cx, opponent, mode.unwrap_or_default()).await
}

pub(super) async fn rematch(cx: &mut Context, round: GameId) -> Outcome {
    let (mine, theirs): (Vec<_>, Vec<_>) =
        cx.db.duel(Some(round.0)).await?.into_iter().partition(|side| side.player == Some(cx.player()));
    let Some(side) = mine.first() else {
        return Err(refuse(spans!["That duel was not yours. Start your own with ", mono("/duel")]));
    };
    let rival = theirs.first().and_then(|side| side.player);
    let Some((rival, name)) = rival.zip(cx.db.name(rival).await?) else {
        return Err(refuse(spans!["Your opponent has left the game. Find another with ", mono("/duel")]));
    };
    challenge(cx, Some(Person::new(rival, &name, false)), side.puzzle.rules.mode()).await
}

async fn challenge(cx: &mut Context, opponent: Option<Person>, mode: Mode) -> Outcome {
    check_free(cx).await?;
    if let Some(opponent) = &opponent {
        if opponent.id == cx.player() {
            return Err(refuse(spans!["You can't duel yourself. For a game alone, try ", mono("/newgame")]));
        } else if opponent.is_bot {
            return Err(refuse(spans!["Bots don't duel, but I'll find your code in ", mono("/botguess")]));
        } else if is_duelling(cx, opponent.id).await? {
            return Err(refuse(spans![user(&opponent.name), " is in a duel. Try again when it ends."]));
        }
        // Two who challenge each other, as when both press Rematch, have agreed.
        let theirs = waiting(cx, opponent.id).await?;
        if let Some(theirs) = theirs.filter(|theirs| theirs.invited == Some(cx.player()) && theirs.mode == mode) {
            return accept(cx, theirs.id).await;
        }
    }
    if let Some(earlier) = waiting(cx, cx.player()).await? {
        let advice = spans!["Your last challenge is still waiting. Decline it to make another."];
        return Err(refuse(advice).offering([Button::Decline(earlier.id).labelled("Decline", Tone::Plain)]));
    }

    let unheard = hear_of_last_duel(cx).await?;
    cx.enrol().await?;
    if let Some(opponent) = &opponent {
        cx.db.remember(opponent.id, &opponent.name).await?;
    }
    let (id, invited) = (GameId(cx.request.id), opponent.as_ref().map(|opponent| opponent.id));
    cx.db.add_challenge(&Challenge { id, challenger: cx.player(), invited, mode, at: cx.now }).await?;
    let whom = opponent.map_or("anyone".into(), |opponent| user(opponent.name));
    let message = Message::new(Tone::Active, title(mode))
        .line(spans![user(cx.name()), " challenges ", whom, "!"])
        .line(spans!["Same secret, private boards. Fewer guesses wins."])
        .footer("Open for an hour")
        .row([Button::Accept(id).labelled("Accept", Tone::Good), Button::Decline(id).labelled("Decline", Tone::Plain)]);
    Ok(Reply::send(Message { pings: invited.into_iter().collect(), ..message }).then(unheard))
}

pub(super) async fn accept(cx: &mut Context, id: GameId) -> Outcome {
    let challenge = open_challenge(cx, id).await?;
    if challenge.challenger == cx.player() {
        return Err(refuse(spans!["That's your own challenge. You'll be pinged when someone accepts."]));
    } else if challenge.invited.is_some_and(|invited| invited != cx.player()) {
        return Err(refuse(spans!["That challenge is for someone else. Make your own with ", mono("/duel")]));
    }
    check_free(cx).await?;
    let unheard = hear_of_last_duel(cx).await?;
    // Starting a duel withdraws both players' challenges, so the challenger cannot be in another.
    for player in [challenge.challenger, cx.player()] {
        cx.db.withdraw_challenges(Some(player)).await?;
    }

    let rules = Rules::standard(challenge.mode);
    let mine = Game { round: Some(id.0), ..new_game(cx, Kind::Duel, rules, cx.draw_secret(rules)) };
    let challenger = challenge.challenger;
    // Not touched, so that their next `/guess` stays with the game that they are looking at.
    cx.db
        .add_game(&Game {
            id,
            player: Some(challenger),
            slot: Some(challenger.0),
            touched: UNOPENED_DUEL,
            ..mine.clone()
        })
        .await?;
    let name = words::name_or_gone(cx.db.name(Some(challenger)).await?.as_deref());
    let news = Message::new(Tone::Active, title(challenge.mode))
        .line(spans![user(cx.name()), " accepted. ", name, ", your board is ready."])
        .footer("You both have a day to finish")
        .row([play()]);
    let held = Seat::held(cx).await?;
    Ok(Seat::start(cx, mine, &held).await?.then(Message { pings: vec![challenger], ..news }).then(unheard))
}

pub(super) async fn decline(cx: &mut Context, id: GameId) -> Outcome {
    let challenge = open_challenge(cx, id).await?;
    let verb = if challenge.challenger == cx.player() {
        " withdrew the challenge."
    } else if challenge.invited == Some(cx.player()) {
        " declined the challenge."
    } else {
        return Err(refuse(spans!["Only its own players can call off a challenge."]));
    };
    cx.db.withdraw_challenges(Some(challenge.challenger)).await?;
    Ok(Reply::update(Message::new(Tone::Plain, title(challenge.mode)).line(spans![user(cx.name()), verb])))
}

fn play() -> Control {
    Button::Open(Kind::Duel).labelled("Play", Tone::Active)
}

fn title(mode: Mode) -> String {
    format!("Duel · {}", words::capitalised(mode))
}

async fn open_challenge(cx: &mut Context, id: GameId) -> Result<Challenge, Stop> {
    if let Some(challenge) = cx.db.challenge(id).await?.filter(|challenge| !challenge.has_lapsed(cx.now)) {
        return Ok(challenge);
    }
    let sides = cx.db.duel(Some(id.0)).await?;
    let why = if sides.is_empty() {
        "That challenge has lapsed or been called off."
    } else {
        "That challenge was already accepted."
    };
    let is_theirs = sides.iter().any(|side| side.player == Some(cx.player()) && side.slot.is_some());
    Err(refuse(spans![why]).offering(is_theirs.then(play)))
}

async fn waiting(cx: &mut Context, challenger: PlayerId) -> Result<Option<Challenge>, Stop> {
    Ok(cx.db.challenge_by(challenger).await?.filter(|challenge| !challenge.has_lapsed(cx.now)))
}

/// The side that holds this player's one place for a duel.
async fn place(cx: &mut Context, player: PlayerId) -> Result<Option<Game>, Stop> {
    Ok(cx.db.held_games(player, None).await?.into_iter().find(|game| game.kind == Kind::Duel))
}

async fn is_duelling(cx: &mut Context, player: PlayerId) -> Result<bool, Stop> {
    Ok(place(cx, player).await?.is_some_and(|side| side.is_undecided_duel() && !side.is_overdue(cx.now)))
}

async fn check_free(cx: &mut Context) -> Result<(), Stop> {
    if is_duelling(cx, cx.player()).await? {
        let advice = refuse(spans!["You are in a duel already, and it's one at a time."]);
        return Err(advice.offering([play()]));
    }
    Ok(())
}

/// Frees the place that an ended duel still holds, and returns whatever is news about it.
async fn hear_of_last_duel(cx: &mut Context) -> Result<Option<Message>, Stop> {
    let Some(mut side) = place(cx, cx.player()).await? else { return Ok(None) };
    let result = duels::catch_up(cx, &mut side).await?;
    let void = || Message::notice(Tone::Plain, spans!["Your last duel lapsed or was reset, so nobody won it."]);
    Ok(result.or((side.result == Some(DuelResult::Void)).then(void)))
}

//! Random sequences of every command and button. `World::deliver` checks each reply's limits in
//! every language.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::world::{Seen, World, text};
use crate::app::{Accepts, Command, Input, Member, Pressed, Response, Services, Status, Value};
use crate::game::formats::Daily;
use crate::game::{
    Authority, Board, ChannelId, Code, Ending, Game, GameId, GuildId, Person, Place, PlayerId,
    RequestId, Role, RoleId, Rules,
};
use crate::locales::Language;
use crate::solver;
use crate::store::tests::TestStore;
use crate::views::hidden::HideForm;
use crate::views::{Attachment, Button, Message, Span};

const PLACES: [Place; 3] = [
    Place::Server(GuildId(10)),
    Place::Chat(ChannelId(11)),
    Place::Chat(ChannelId(12)),
];
const STEPS: usize = 700;
const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

/// Codes are handed out once each, so a code in a reply can only have come from one place.
fn unique_code(rules: Rules, number: usize, is_secret: bool) -> Code {
    let first = match (rules.has_colours(), rules.allows_repeats(), is_secret) {
        (false, false, true) => rules.symbols() - 1,
        (false, true, true) => 8,
        (true, _, true) => 4,
        (false, false, false) => 7,
        (false, true, false) => 4,
        (true, _, false) => 2,
    };
    let tails = rules
        .resized(rules.length() - 1, rules.symbols())
        .unwrap()
        .codes();
    let pool: Vec<_> = tails
        .filter(|tail| rules.allows_repeats() || !tail.symbols().contains(&first))
        .collect();
    Code::new(
        [first]
            .into_iter()
            .chain(pool[number % pool.len()].symbols().iter().copied()),
    )
}

/// An unoptimised coach takes seconds over a position in one, so they have tests of their own.
fn is_of_a_large_mode(choice_or_id: &str) -> bool {
    choice_or_id
        .split(':')
        .any(|it| ["five", "super"].contains(&it))
}

fn named_in(place: usize, person: Person) -> Person {
    Person {
        name: format!("{}Of{place}", person.name),
        username: Some(format!("userOf{place}")),
        ..person
    }
}

fn random_command(commands: &[Command], place: usize, rng: &mut StdRng) -> Input {
    let command = commands.choose(rng).unwrap();
    let mut options = Vec::new();
    for opt in &command.options {
        let value = match opt.accepts {
            Accepts::Text => Value::Text(["0145", "RGBY", "oops"].choose(rng).unwrap().to_string()),
            Accepts::SuggestedText => Value::Text(
                ["UTC", "Asia/Tokyo", "Pacific/Apia", "US/Hawaii"]
                    .choose(rng)
                    .unwrap()
                    .to_string(),
            ),
            Accepts::Choice(choices) => {
                let quick = choices.iter().filter(|choice| !is_of_a_large_mode(choice));
                Value::Text(quick.choose(rng).unwrap().to_string())
            }
            Accepts::Between(..) => Value::Number(rng.random_range(3..=4)),
            Accepts::SuggestedNumber => Value::Number(rng.random_range(1..=4)),
            Accepts::Flag => Value::Flag(rng.random_bool(0.3)),
            Accepts::Player => Value::Player(Member {
                person: named_in(place, crate::terminal::person(NAMES.choose(rng).unwrap())),
                authority: Authority::Player,
            }),
            Accepts::Role => Value::Role(Role {
                id: RoleId(rng.random_range(1..=2)),
                is_automatic: false,
                is_powerful: false,
            }),
            Accepts::Channel => Value::Channel(ChannelId(1)),
        };
        options
            .extend((opt.required || rng.random_bool(0.4)).then(|| (opt.name.to_owned(), value)));
    }
    Input::Command {
        name: command.listing.name.into(),
        options,
    }
}

/// The words of a message, with every code among them in digits or initials.
fn shown(message: &Message) -> HashSet<String> {
    let mut all = Language::ENGLISH.plain_line(&message.lines.join(&Span::from(" ")))
        + " "
        + &text(&message.clone().in_language(None));
    all.extend(
        message
            .rows
            .iter()
            .flatten()
            .filter(|_| !message.private)
            .map(|it| format!(" {}", it.id)),
    );
    if let Some(Attachment::File { bytes, .. }) = &message.attachment {
        all += str::from_utf8(bytes).unwrap();
    }
    all.split(|c: char| !c.is_alphanumeric())
        .map(String::from)
        .collect()
}

/// The codes that the coach may name and be right by chance: the best guess from clues that the
/// player has, and the last few that fit them.
fn is_best_guess(game: &Game, code: Code) -> bool {
    let (rules, clues) = (game.board().rules(), game.board().clues());
    let is_listed = || {
        let few = Vec::from_iter(rules.fitting(&clues).take(6));
        few.len() <= 5 && few.contains(&code)
    };
    game.traits().has_hints
        && (solver::hint(game.board().into(), &clues).guess == code || is_listed())
}

/// The same for what a review suggests, from a finished game's own clues.
fn is_better_guess(game: &Game, code: Code, shown: &HashSet<String>) -> bool {
    let board = game.board();
    let rules = game.board().rules();
    let is_reviewed = !board.is_playing()
        && board
            .guesses()
            .iter()
            .take(10)
            .all(|&it| shown.contains(&rules.spell(it)));
    is_reviewed
        && solver::review_board(board)
            .is_some_and(|it| it.steps.iter().any(|it| it.better == Some(code)))
}

/// Asserts that a reply shows no secret in play, and no code of a daily or an undecided race,
/// except in private to a player who already knows it. A public button's id counts as shown.
fn assert_discreet(seen: &Seen, games: &HashMap<GameId, Game>) {
    let own = || {
        games
            .values()
            .filter(|game| game.player() == Some(seen.request.person.id))
    };
    let knows = |code: Code| {
        let saw_it = |board: &Board| {
            board.guesses().contains(&code)
                || board.ending() == Some(Ending::Lost) && board.secret() == code
        };
        own().map(Game::board).any(saw_it)
    };
    let hid = |code| {
        own()
            .filter_map(Game::counterpart)
            .any(|it| matches!(it, Game::Turns(_)) && it.board().secret() == code)
    };
    for message in seen.messages() {
        let shown = shown(message);
        let is_for_one = message.private && message.attachment.is_none();
        for game in games.values() {
            // Worked out apart from the product's own rule.
            let is_race = matches!(game, Game::Race(_));
            let is_shared = game.kind() == Daily::KIND || is_race && game.score().is_none();
            let board = game.board();
            let rules = game.board().rules();
            let guesses = board
                .guesses()
                .iter()
                .copied()
                .filter(|guess| is_shared && guess.symbols()[0] != 0);
            for code in guesses.chain((is_shared || board.is_playing()).then_some(board.secret())) {
                let is_shown =
                    shown.contains(&rules.digits(code)) || shown.contains(&rules.spell(code));
                let may_be = || {
                    is_for_one
                        && (is_shared && knows(code)
                            || hid(code)
                            || own().any(|own| is_best_guess(own, code)))
                };
                // A player can carry it to another board when asked which game it was for, and the
                // bot can hit on it.
                let is_elsewhere = |it: &Game| {
                    it.kind() != game.kind()
                        || it.player() == Some(PlayerId::BOT) && shown.contains("bot")
                };
                let was_played = || {
                    games
                        .values()
                        .any(|it| is_elsewhere(it) && it.board().guesses().contains(&code))
                };
                // Three places leave few codes to hand out, and a past daily has its day's.
                let is_anothers = || {
                    let is_apart = |it: &Game| {
                        it.kind() != game.kind() || rules.length() == 3 && it.id() != game.id()
                    };
                    let has_it = |it: &Game| {
                        is_apart(it)
                            && it.board().rules().digits(it.board().secret()) == rules.digits(code)
                    };
                    games.values().any(has_it)
                };
                let is_for_a_solver = || {
                    let has_solved =
                        |own: &Game| own.board().is_won() && own.board().secret() == board.secret();
                    is_for_one && game.kind() == Daily::KIND && own().any(has_solved)
                };
                let is_chance = || {
                    shown.contains("Review")
                        && games.values().any(|it| is_better_guess(it, code, &shown))
                };
                assert!(
                    !is_shown
                        || may_be()
                        || was_played()
                        || is_anothers()
                        || is_for_a_solver()
                        || is_chance(),
                    "{code:?} in:\n{}",
                    seen.text()
                );
            }
        }
    }
}

/// `worked` has the names of the commands and buttons that have worked, and others are favoured.
async fn play_at_random(seed: u64, worked: &mut HashSet<String>) {
    let drawn = AtomicUsize::new(0);
    let unique_secrets = |it: &mut Services| {
        it.secrets = Box::new(move |rules| unique_code(rules, drawn.fetch_add(1, Relaxed), true))
    };
    let world = World::around(TestStore::new().await, 0, unique_secrets);
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut buttons = Vec::<(String, Pressed)>::new();

    let mut games = HashMap::<GameId, Game>::new();
    let mut wrong_guesses = 0;
    for step in 0..STEPS {
        let mut member = world.member(NAMES.choose(rng).unwrap());
        let place = *[0, 0, 0, 0, 0, 0, 0, 1, 1, 2].choose(rng).unwrap();
        member.place = PLACES[place];
        // Each place knows them by another name, so that no other can show it by chance.
        member.person = named_in(place, member.person);
        member.authority = *[Authority::Player, Authority::Moderator, Authority::Manager]
            .choose(rng)
            .unwrap();
        member.language = Language::all().nth(step % Language::COUNT).unwrap();
        world.wait_minutes(
            *[0, 11, 800]
                .choose_weighted(rng, |&wait| if wait == 0 { 30 } else { 1 })
                .unwrap(),
        );

        let mut seen = match (
            rng.random_range(0..11),
            buttons[buttons.len().saturating_sub(8)..].choose(rng),
        ) {
            (0..3, _) => {
                let mut db = world.test.store.read(member.place);
                let hand = db
                    .situation(member.person.id, member.channel, RequestId(0))
                    .await
                    .unwrap()
                    .hand;
                let Ok(board) = hand.current().map(Game::board) else {
                    continue;
                };
                let rules = board.rules();
                let secret = board.rules().spell(board.secret());
                wrong_guesses += 1;
                let wrong = rules.spell(unique_code(rules, wrong_guesses, false));
                member
                    .say(&format!(
                        "/guess {}",
                        if rng.random_bool(0.5) { secret } else { wrong }
                    ))
                    .await
            }
            (3..6, Some((id, on))) => member.press_on(*on, id, None, id).await,
            (6, Some(_)) => {
                let is_untried =
                    |(id, _): &&(String, _)| !worked.contains(id.split(':').next().unwrap());
                let untried = buttons.iter().rev().filter(is_untried).take(5).choose(rng);
                let (id, _) = untried.or(buttons.choose(rng)).unwrap();
                member.press_id(id, None, false, "an old button").await
            }
            // More often than their share, since they take several steps to get anywhere.
            (7, _) => {
                let openings = [
                    "/duel",
                    "/duel",
                    "/daily",
                    "/newgame guide:true",
                    "/duel turns",
                    "/contest",
                    "/hide",
                ];
                member.say(openings.choose(rng).unwrap()).await
            }
            // By someone with no games, since nobody else would get far.
            (8, _) if rng.random_bool(0.3) => {
                member.person = crate::terminal::person("Di");
                member.say("/botguess").await
            }
            // Chance seldom lets a manager get as far as their confirmations. Late, since they undo
            // so much.
            (9, _) if step > STEPS - 100 => {
                member.authority = Authority::Manager;
                member
                    .say(["/resetgame", "/resetscores Bo"].choose(rng).unwrap())
                    .await
            }
            _ => {
                world
                    .deliver(
                        member.request(random_command(&world.app.commands, place, rng)),
                        "a command",
                    )
                    .await
            }
        };
        loop {
            refresh(&world, &mut games).await;
            assert_discreet(&seen, &games);
            let is_foreign = |other| other != place && seen.text().contains(&format!("Of{other}"));
            assert!(
                !(0..PLACES.len()).any(is_foreign),
                "another place's name in:\n{}",
                seen.text()
            );
            // One of each sort, or keys would crowd out all the rest.
            let offered = buttons.len();
            let mut fresh = Vec::from_iter(seen.controls().map(|(on, it)| (it.id.clone(), on)));
            // A guess that began with another symbol could be taken for a secret.
            fresh.retain(|(id, _)| !id.starts_with("key:") || id.ends_with(":0"));
            fresh.retain(|(id, _)| !is_of_a_large_mode(id));
            fresh.shuffle(rng);
            let mut sorts = HashSet::new();
            buttons.extend(
                fresh
                    .into_iter()
                    .filter(|(id, _)| sorts.insert(id.split(':').next().unwrap().to_owned())),
            );
            if let (Status::Ok, Input::Command { name, .. } | Input::Press { id: name, .. }) =
                (seen.status, &seen.request.input)
            {
                let sort = if matches!(seen.request.input, Input::Command { .. }) {
                    "/"
                } else {
                    ""
                };
                worked.insert(format!("{sort}{}", name.split(':').next().unwrap()));
            }
            let untried = buttons[offered..]
                .iter()
                .find(|(id, _)| !worked.contains(id.split(':').next().unwrap()));
            let (next, chance) = untried.map_or((buttons[offered..].choose(rng), 0.5), |untried| {
                (Some(untried), 0.9)
            });
            seen = match (&seen.response, next) {
                (Some(Response::Form(form)), _) if form.is_secret => {
                    let rules = match HideForm::from_id(&form.id) {
                        Some(form) => form.mode.rules(),
                        None => games[&form.id["secret:".len()..].parse().unwrap()]
                            .board()
                            .rules(),
                    };
                    member
                        .fill(&seen, &rules.spell((world.app.services.secrets)(rules)))
                        .await
                }
                (Some(Response::Form(_)), _) => member.fill(&seen, "0246").await,
                (_, Some((id, on))) if rng.random_bool(chance) => {
                    member.press_on(*on, id, None, id).await
                }
                _ if seen.control("Enter").is_some() && rng.random_bool(0.3) => {
                    let keys = match (seen.control("0"), seen.control("R")) {
                        (Some(_), _) => "0 2 5 7 Enter",
                        (_, Some(_)) => "R O Y G Enter",
                        _ => "1 2 5 Enter",
                    };
                    member.tap(&seen, keys).await
                }
                _ => break,
            };
        }
        if step % 20 == 19 {
            world.assert_totals_match_games().await;
            world.test.assert_columns_follow_from_states().await;
            // Or all would soon be blocked, and nothing more would happen.
            world
                .test
                .execute(
                    "UPDATE players SET stale = 1 WHERE player IN (SELECT player FROM blocks);
                    DELETE FROM blocks",
                )
                .await;
            for place in PLACES {
                world.app.services.recount(place).await.unwrap();
            }
        }
    }
}

/// Keeps every game that was ever seen, as it now stands.
async fn refresh(world: &World, games: &mut HashMap<GameId, Game>) {
    let mut were_unsettled: Vec<_> = games
        .extract_if(|_, game| game.is_unsettled())
        .map(|(id, _)| id)
        .collect();
    for mut db in PLACES.map(|place| world.test.store.read(place)) {
        let unsettled = db
            .unsettled_games()
            .await
            .unwrap()
            .into_iter()
            .flat_map(|game| [game.counterpart(), Some(game)]);
        games.extend(unsettled.flatten().map(|game| (game.id(), game)));
    }
    were_unsettled.retain(|id| !games.contains_key(id));
    for id in were_unsettled {
        for mut db in PLACES.map(|place| world.test.store.read(place)) {
            games.extend(db.game(id).await.unwrap().map(|game| (id, game)));
        }
    }
}

#[tokio::test]
async fn random_play_keeps_totals_limits_and_secrets() {
    let app = World::new().await.app;
    let commands = app
        .commands
        .iter()
        .map(|command| format!("/{}", command.listing.name));
    // Chance seldom fills a page, or leaves one code and then misses it.
    let rare = ["inspect", "others-page", "why-page", "retry"];
    let buttons = app
        .button_names()
        .filter(|name| !rare.contains(name))
        .map(String::from);
    let mut worked = HashSet::new();
    for seed in 1..=3 {
        play_at_random(seed, &mut worked).await;
    }
    let untried = commands
        .chain(buttons)
        .filter(|name| !worked.contains(name));
    assert_eq!(Vec::from_iter(untried), [""; 0]);
}

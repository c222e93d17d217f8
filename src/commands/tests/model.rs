//! Random sequences of every command and button. `World::deliver` checks each reply's limits.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Code, Mode, Puzzle, Rules};
use crate::store::tests::TestStore;
use crate::store::{Game, GameId, GuildId, Kind, State};

const STEPS: usize = 700;
const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

/// Codes are handed out once each, so a code in a reply can only have come from one place.
fn unique_code(rules: Rules, number: usize, is_secret: bool) -> Code {
    let first = match (rules.mode(), is_secret) {
        (Mode::Classic, true) => 9,
        (Mode::Plusminus, true) => 8,
        (Mode::Mastermind, true) => 4,
        (Mode::Classic, false) => 7,
        (Mode::Plusminus, false) => 4,
        (Mode::Mastermind, false) => 2,
    };
    let tails = Rules::sized(rules.mode(), rules.length() - 1, rules.symbols()).unwrap().codes();
    let pool: Vec<_> = tails.filter(|tail| rules.allows_repeats() || !tail.symbols().contains(&first)).collect();
    Code::new([first].into_iter().chain(pool[number % pool.len()].symbols().iter().copied()))
}

fn random_command(rng: &mut StdRng) -> Input {
    let command = COMMANDS.choose(rng).unwrap();
    let mut options = Vec::new();
    for opt in command.options {
        let value = match opt.accepts {
            Accepts::Text => Value::Text(["0145", "RGBY", "oops"].choose(rng).unwrap().to_string()),
            Accepts::Suggested(_) => {
                Value::Text(["UTC", "Asia/Tokyo", "Pacific/Apia", "US/Hawaii"].choose(rng).unwrap().to_string())
            }
            Accepts::Choice(choices) => Value::Text(choices.choose(rng).unwrap().to_string()),
            Accepts::Between(..) => Value::Number(rng.random_range(3..=4)),
            Accepts::Flag => Value::Flag(rng.random_bool(0.3)),
            Accepts::Player => Value::Player(crate::terminal::person(NAMES.choose(rng).unwrap())),
            Accepts::Role => Value::Role(crate::store::RoleId(1)),
        };
        options.extend((opt.required || rng.random_bool(0.4)).then(|| (opt.name.to_owned(), value)));
    }
    Input::Command { name: command.name.into(), options }
}

/// The codes that a message shows, in any spelling.
fn shown(message: &Message) -> HashSet<String> {
    let mut text = match &message.attachment {
        Some(Attachment::Json { text, .. }) => text.clone(),
        _ => String::new(),
    };
    for span in message.lines.iter().flatten() {
        match span {
            Span::Text(words) | Span::Strong(words) | Span::Mono(words) => text += words,
            Span::Code(mode, code) => text += &Rules::standard(*mode).digits(*code),
            _ => {}
        }
        text.push(' ');
    }
    text.split(|c: char| !c.is_alphanumeric()).map(String::from).collect()
}

/// Asserts that a reply shows no secret in play, and no code of a daily or an undecided duel, except on the
/// private board of a player who already knows it.
fn assert_discreet(seen: &Seen, games: &HashMap<GameId, Game>) {
    let own = || games.values().filter(|game| game.player == Some(seen.request.player.id));
    for message in seen.messages() {
        // The coach names codes of its own, which can be right by chance.
        if ["Hint", "Bot guesses", "Review"].iter().any(|title| message.title.starts_with(title)) {
            assert!(message.private || !["Daily", "Duel"].iter().any(|kind| message.title.contains(kind)));
            continue;
        }
        let (shown, is_own_board) = (shown(message), message.private && message.attachment.is_none());
        for game in games.values() {
            let (Puzzle { rules, secret, guesses, .. }, is_shared) =
                (&game.puzzle, game.kind == Kind::Daily || game.is_undecided_duel());
            let knows = |code: &Code| {
                own().any(|own| {
                    own.puzzle.guesses.contains(code) || own.state == State::Lost && own.puzzle.secret == *code
                })
            };
            let guesses = guesses.iter().filter(|guess| is_shared && guess.symbols()[0] != 0);
            for code in guesses.chain((is_shared || game.state == State::Playing).then_some(secret)) {
                let is_shown = shown.contains(&rules.digits(*code)) || shown.contains(&rules.spell(*code));
                assert!(!is_shown || is_shared && is_own_board && knows(code), "{code:?} in:\n{}", seen.text());
            }
        }
    }
}

/// Returns the names of the commands and buttons that worked at least once.
async fn play_at_random(seed: u64) -> HashSet<String> {
    let drawn = AtomicUsize::new(0);
    let unique_secrets =
        |app: &mut App| app.secrets = Box::new(move |rules| unique_code(rules, drawn.fetch_add(1, Relaxed), true));
    let world = World::around(TestStore::new().await, 0, unique_secrets);
    let (rng, mut buttons, mut worked) =
        (&mut StdRng::seed_from_u64(seed), Vec::<(String, bool)>::new(), HashSet::new());
    let (mut games, mut wrong_guesses) = (HashMap::<GameId, Game>::new(), 0);
    for step in 0..STEPS {
        let mut member = world.member(NAMES.choose(rng).unwrap());
        member.guild = GuildId(if rng.random_bool(0.8) { 10 } else { 11 });
        member.rank = *[Rank::Player, Rank::Moderator, Rank::Manager].choose(rng).unwrap();
        world.wait_minutes(if rng.random_bool(0.03) { 800 } else { 0 });

        let mut seen = match (rng.random_range(0..11), buttons[buttons.len().saturating_sub(8)..].choose(rng)) {
            (0..3, _) => {
                let Some(secret) = world.app.peek(member.request(random_command(rng))).await else { continue };
                let rules = games
                    .values()
                    .map(|game| &game.puzzle)
                    .find(|puzzle| puzzle.rules.spell(puzzle.secret) == secret)
                    .unwrap()
                    .rules;
                wrong_guesses += 1;
                let wrong = rules.spell(unique_code(rules, wrong_guesses, false));
                member.say(&format!("/guess {}", if rng.random_bool(0.5) { secret } else { wrong })).await
            }
            (3..6, Some((id, on_private))) => member.press_id(id, None, *on_private, id).await,
            (6, Some(_)) => member.press_id(&buttons.choose(rng).unwrap().0, None, false, "an old button").await,
            // More often than their share, since they take several steps to get anywhere.
            (7, _) => member.say(["/duel", "/duel", "/daily"].choose(rng).unwrap()).await,
            _ => world.deliver(member.request(random_command(rng)), "a command").await,
        };
        loop {
            refresh(&world, &mut games).await;
            assert_discreet(&seen, &games);
            let offered = buttons.len();
            buttons.extend(
                seen.messages().flat_map(|message| {
                    message.rows.iter().flatten().map(|it| (it.button.to_string(), message.private))
                }),
            );
            if let (Status::Ok, Input::Command { name, .. } | Input::Press { id: name, .. }) =
                (seen.status, &seen.request.input)
            {
                let sort = if matches!(seen.request.input, Input::Command { .. }) { "/" } else { "" };
                worked.insert(format!("{sort}{}", name.split(':').next().unwrap()));
            }
            seen = match (&seen.reply, buttons[offered..].choose(rng)) {
                (Some(Reply { first: Response::Form(_), .. }), _) => member.fill(&seen, "0246").await,
                (_, Some((id, on_private))) if rng.random_bool(0.35) => {
                    member.press_id(id, None, *on_private, id).await
                }
                _ => break,
            };
        }
        if step % 20 == 19 {
            world.test.assert_totals_match_games().await;
        }
    }
    worked
}

/// Keeps every game that was ever seen, as it now stands.
async fn refresh(world: &World, games: &mut HashMap<GameId, Game>) {
    let were_held: Vec<_> = games.extract_if(|_, game| game.slot.is_some()).map(|(id, _)| id).collect();
    let mut sessions = [10, 11].map(|guild| world.app.store.session(GuildId(guild)));
    for db in &mut sessions {
        games.extend(db.all_held_games().await.unwrap().into_iter().map(|game| (game.id, game)));
    }
    for id in were_held {
        for db in &mut sessions {
            if !games.contains_key(&id) {
                games.extend(db.game(id).await.unwrap().map(|game| (id, game)));
            }
        }
    }
}

#[tokio::test]
async fn random_play_keeps_totals_limits_and_secrets() {
    let worked: HashSet<_> = join_all((1..=3).map(play_at_random)).await.into_iter().flatten().collect();
    let commands = COMMANDS.iter().map(|command| format!("/{}", command.name));
    // Three players never fill a leaderboard's page.
    let buttons =
        buttons::RELEASED.iter().map(|id| id.split(':').next().unwrap().to_owned()).filter(|name| name != "page");
    assert_eq!(commands.chain(buttons).filter(|name| !worked.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

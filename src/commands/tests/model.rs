//! Random sequences of every command and button. `World::deliver` checks each reply's limits.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Code, Mode, Rules};
use crate::store::tests::TestStore;
use crate::store::{Game, GuildId, Kind, State};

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

/// Asserts that a reply shows no secret that is still in play, and no guess at a shared one.
fn assert_discreet(seen: &Seen, games: &[Game]) {
    for message in seen.messages() {
        let export = match &message.attachment {
            Some(Attachment::Json { text, .. }) => text.as_str(),
            _ => "",
        };
        let shows = |rules: Rules, code: Code| {
            let mut words = export.split('"').chain(message.lines.iter().flatten().flat_map(|span| match span {
                Span::Text(text) | Span::Strong(text) | Span::Mono(text) => text.split(' '),
                _ => "".split(' '),
            }));
            message.lines.iter().flatten().any(|span| *span == Span::Code(rules.mode(), code))
                || words.any(|word| word == rules.digits(code) || word == rules.spell(code))
        };
        // The coach names codes of its own, which can be right by chance. It is never public about a private game.
        if ["Hint", "Bot guesses"].iter().any(|title| message.title.starts_with(title)) {
            continue;
        }
        let is_review = message.title.starts_with("Review");
        assert!(
            message.private
                || !["Review · Daily", "Review · Duel"].iter().any(|title| message.title.starts_with(title))
        );
        for game in games.iter().filter(|game| game.state == State::Playing && !is_review) {
            let (rules, secret) = (game.puzzle.rules, game.puzzle.secret);
            let is_shared = matches!(game.kind, Kind::Daily | Kind::Duel);
            let is_own_board = message.private && export.is_empty();
            let has_finished_it =
                is_shared && is_own_board && game.player != Some(seen.request.player.id) && message.brief.is_some();
            assert!(has_finished_it || !shows(rules, secret), "a live secret in:\n{}", seen.text());
            let may_see_guesses = !is_shared || is_own_board && game.player == Some(seen.request.player.id);
            let mut unique_guesses = game.puzzle.guesses.iter().filter(|guess| guess.symbols()[0] != 0);
            assert!(
                may_see_guesses || !unique_guesses.any(|&guess| shows(rules, guess)),
                "a guess in:\n{}",
                seen.text()
            );
        }
    }
}

async fn play_at_random(seed: u64) -> HashSet<&'static str> {
    let drawn = AtomicUsize::new(0);
    let unique_secrets =
        |app: &mut App| app.secrets = Box::new(move |rules| unique_code(rules, drawn.fetch_add(1, Relaxed), true));
    let world = World::around(TestStore::new().await, 0, unique_secrets);
    let (rng, mut buttons, mut used) = (&mut StdRng::seed_from_u64(seed), Vec::<(String, bool)>::new(), HashSet::new());
    for step in 0..STEPS {
        let mut member = world.member(NAMES.choose(rng).unwrap());
        member.guild = GuildId(if rng.random_bool(0.8) { 10 } else { 11 });
        member.rank = *[Rank::Player, Rank::Moderator, Rank::Manager].choose(rng).unwrap();
        world.wait_minutes(if rng.random_bool(0.02) { 800 } else { 0 });
        let held = async || world.app.store.session(member.guild).all_held_games().await.unwrap();

        let mut seen = match (rng.random_range(0..10), buttons[buttons.len().saturating_sub(8)..].choose(rng)) {
            (0..2, _) => {
                let Some(secret) = world.app.peek(member.request(random_command(rng))).await else { continue };
                let game = held()
                    .await
                    .into_iter()
                    .find(|game| game.puzzle.rules.spell(game.puzzle.secret) == secret)
                    .unwrap();
                let wrong = game.puzzle.rules.spell(unique_code(game.puzzle.rules, step, false));
                member.say(&format!("/guess {}", if rng.random_bool(0.5) { secret } else { wrong })).await
            }
            (2..6, Some((id, on_private))) => member.press_id(id, None, *on_private, id).await,
            (6, Some(_)) => member.press_id(&buttons.choose(rng).unwrap().0, None, false, "an old button").await,
            _ => world.deliver(member.request(random_command(rng)), "a command").await,
        };
        loop {
            assert_discreet(&seen, &held().await);
            let controls = seen.messages().flat_map(|message| {
                message.rows.iter().flatten().take(4).map(|it| (it.button.to_string(), message.private))
            });
            buttons.extend(controls);
            used.extend(COMMANDS.iter().map(|command| command.name).filter(|name| {
                seen.status == Status::Ok
                    && matches!(&seen.request.input, Input::Command { name: said, .. } if said == name)
            }));
            seen = match &seen.reply {
                Some(Reply { first: Response::Form(_), .. }) => member.fill(&seen, "0246").await,
                _ if seen.control("Confirm").is_some() && rng.random_bool(0.4) => member.press(&seen, "Confirm").await,
                _ => break,
            };
        }
        if step % 20 == 19 {
            world.test.assert_totals_match_games().await;
        }
    }
    used
}

#[tokio::test]
async fn random_play_keeps_totals_limits_and_secrets() {
    let used: HashSet<_> = join_all((1..=3).map(play_at_random)).await.into_iter().flatten().collect();
    assert_eq!(used, COMMANDS.iter().map(|command| command.name).collect());
}

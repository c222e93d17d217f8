//! The coach in the modes that have over 30,000 codes.

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::measure::{Player, Waits, megabytes, serve};
use crate::support::{GUILDS, Member};

const GAMES: usize = 100;

/// Each with guesses that rule out so little that every position stays large.
const MODES: [(&str, &str); 2] = [
    (
        "five",
        "01234 01243 01324 01342 01423 01432 02134 02143 02314 02341",
    ),
    (
        "super",
        "11111 11112 11121 11211 12111 21111 11122 11212 11221 12112",
    ),
];

pub(super) async fn run() {
    let (site, bot) = serve().await;
    let rng = &mut StdRng::seed_from_u64(1);
    let mut fools = Vec::new();
    println!("large modes");
    for (mode, foolish) in MODES {
        for hard in [false, true] {
            let mut hints = Waits::default();
            let mut reviews = Waits::default();
            for _ in 0..GAMES {
                let member = site.discord.member("Pupil", GUILDS[0]);
                let options = json!({"mode": mode, "hard": hard});
                member.slash("newgame", options).await;
                play_sensibly(&member, codes(mode), &mut hints, rng).await;
                reviews.add(member.run("review").await);
            }
            let name = if hard { "hard " } else { "" };
            println!("  {name}{mode}, guesses that fit\n    hint: {hints}\n    review: {reviews}");
        }

        let mut hints = Waits::default();
        let mut reviews = Waits::default();
        for _ in 0..30 {
            let member = site.discord.member("Fool", GUILDS[0]);
            member.slash("newgame", json!({"mode": mode})).await;
            for guess in foolish.split(' ') {
                member.guess(guess).await;
                hints.add(member.run("hint").await);
            }
            member.run("giveup").await;
            reviews.add(member.run("review").await);
            fools.push(member);
        }
        println!("  {mode}, foolish guesses\n    hint: {hints}\n    review: {reviews}");
    }

    let all_at_once = join_all(fools.iter().step_by(3).map(|fool| fool.run("review")));
    let (busy, _) = Player::new(&site, GUILDS[0]).act_during(all_at_once).await;
    println!("  a guess during 20 of those reviews at once: {busy}");
    println!("  most memory used: {:.1} MB", megabytes(&bot, "VmHWM:"));
    site.discord.assert_no_faults();
}

/// Asks for a hint before each guess, and then guesses any code that fits.
async fn play_sensibly(
    member: &Member,
    mut left: Vec<String>,
    hints: &mut Waits,
    rng: &mut StdRng,
) {
    while let Some(guess) = left.choose(rng).cloned() {
        hints.add(member.run("hint").await);
        let told = member.guess(&guess).await.feedback();
        left.retain(|code| *code != guess && feedback(code, &guess) == told);
    }
}

fn codes(mode: &str) -> Vec<String> {
    let is_code = |code: &String| match mode {
        "five" => code.chars().all(|digit| code.matches(digit).count() == 1),
        _ => !code.contains(['0', '9']),
    };
    let rows = (0..100_000).map(|number| format!("{number:05}"));
    rows.filter(is_code).collect()
}

fn feedback(secret: &str, guess: &str) -> (u64, u64) {
    let pairs = secret.bytes().zip(guess.bytes());
    let bulls = pairs.filter(|(one, other)| one == other).count();
    let in_both = |digit| {
        let times = |code: &str| code.matches(digit).count();
        times(secret).min(times(guess))
    };
    let shared: usize = ('0'..='9').map(in_both).sum();
    (bulls as u64, (shared - bulls) as u64)
}

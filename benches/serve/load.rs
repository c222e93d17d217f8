//! Ordinary play, flat out and at a human pace.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::measure::{Player, Waits, megabytes, serve};
use crate::support::{Bot, GUILDS, Member, Reply};

fn cpu_seconds(bot: &Bot) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.id())).unwrap();
    let ticks = stat
        .rsplit_once(')')
        .unwrap()
        .1
        .split_whitespace()
        .skip(11)
        .take(2);
    ticks
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}

pub(super) async fn throughput() {
    const ROUNDS: usize = 5;
    const PLAYERS: usize = 50;
    const ACTS: usize = 800;
    println!("throughput: {PLAYERS} players in 10 servers, never pausing");
    let (site, bot) = serve().await;
    println!("  idle: {:.1} MB", megabytes(&bot, "VmRSS:"));
    let mut players: Vec<_> = (0..PLAYERS as u64)
        .map(|number| Player::new(&site, GUILDS[0] + number % 10))
        .collect();
    let began = Instant::now();
    let cpu = cpu_seconds(&bot);
    let mut memory = Vec::new();
    for _ in 0..ROUNDS {
        let act = async |player: &mut Player| {
            for _ in 0..ACTS {
                player.act().await;
            }
        };
        join_all(players.iter_mut().map(act)).await;
        memory.push(megabytes(&bot, "VmRSS:"));
    }
    let done = (ROUNDS * PLAYERS * ACTS) as f64;
    let rate = done / began.elapsed().as_secs_f64();
    let each = (cpu_seconds(&bot) - cpu) / done * 1e6;
    println!("  {done} interactions: {rate:.0} a second, {each:.0} µs of CPU each");
    println!(
        "  MB after each fifth: {memory:.1?}, last / first {:.2}",
        memory[ROUNDS - 1] / memory[0]
    );
    site.discord.assert_no_faults();
}

/// The same players on the same boards, in turns of each sort of move.
pub(super) async fn taps() {
    const PLAYERS: u64 = 50;
    const ROUNDS: usize = 40;
    const MOVES: usize = 10;
    let (site, bot) = serve().await;
    let members: Vec<_> = (0..PLAYERS)
        .map(|number| site.discord.member("Player", GUILDS[0] + number % 10))
        .collect();
    let start = async |member: &Member| {
        member.run("giveup").await;
        let board = member
            .slash("newgame", json!({"mode": "mastermind", "length": 6}))
            .await;
        for number in 0..3 {
            member.guess(&format!("11111{}", number + 1)).await;
        }
        board
    };
    let mut spent = [0.0; 3];
    for _ in 0..ROUNDS {
        let boards = join_all(members.iter().map(start)).await;
        for (sort, spent) in spent.iter_mut().enumerate() {
            let play = async |(member, board): (&Member, &Reply)| {
                for number in 0..MOVES {
                    match sort {
                        0 => member.press(board, ["R", "Erase"][number % 2]).await,
                        1 => {
                            member
                                .press(board, if number == 0 { "Notes" } else { "P" })
                                .await
                        }
                        _ => {
                            member
                                .guess(&format!("2222{}{}", number / 5 + 1, number % 5 + 1))
                                .await
                        }
                    };
                }
            };
            let before = cpu_seconds(&bot);
            join_all(members.iter().zip(&boards).map(play)).await;
            *spent += cpu_seconds(&bot) - before;
        }
    }
    let [tap, mark, guess] =
        spent.map(|seconds| seconds / (PLAYERS as usize * ROUNDS * MOVES) as f64 * 1e6);
    println!(
        "taps: a guess takes {guess:.0} µs of CPU, a tap {:.2}× that, and a tap in Notes {:.2}×",
        tap / guess,
        mark / guess
    );
    site.discord.assert_no_faults();
}

/// The same play twice in one process: in English, and then in every language at once.
pub(super) async fn languages() {
    const LOCALES: [&str; 10] = [
        "en-US", "es-ES", "pt-BR", "fr", "de", "ru", "ja", "ko", "zh-CN", "zh-TW",
    ];
    const PLAYERS: usize = 50;
    const GAMES: usize = 40;
    let (site, bot) = serve().await;
    let mut memory = Vec::new();
    for locales in [&LOCALES[..1], &LOCALES] {
        let play = async |number: usize| {
            let mut member = site.discord.member("Player", GUILDS[0]);
            member.locale = locales[number % locales.len()];
            for _ in 0..GAMES {
                member.run("newgame").await;
                for code in ["0123", "4567", "8901", "2345"] {
                    member.guess(code).await;
                }
                member.run("giveup").await;
                member.run("leaderboard").await;
            }
        };
        join_all((0..PLAYERS).map(play)).await;
        memory.push(megabytes(&bot, "VmRSS:"));
    }
    println!(
        "languages: {:.1} MB in English, then {:.1} MB in all ten, {:.2}×",
        memory[0],
        memory[1],
        memory[1] / memory[0]
    );
    site.discord.assert_no_faults();
}

pub(super) async fn paced() {
    const PLAYERS: u32 = 200;
    const SECONDS: u64 = 30;
    let (site, _bot) = serve().await;
    let began = Instant::now();
    let play = async |number| {
        let mut player = Player::new(&site, GUILDS[0]);
        let mut waits = Waits::default();
        for second in 0..SECONDS {
            sleep_until(
                began + Duration::from_secs(second) + Duration::from_secs(1) * number / PLAYERS,
            )
            .await;
            waits.add(player.act().await);
        }
        waits
    };
    let waits: Waits = join_all((0..PLAYERS).map(play)).await.into_iter().collect();
    println!("paced: {PLAYERS} players who each act once a second\n  {waits}");
}

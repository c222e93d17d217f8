//! Hints and reviews, and what they cost everyone else.

use std::time::Duration;

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::measure::{Player, Waits, megabytes, serve};
use crate::support::{GUILDS, Pending, Solver};

pub(super) async fn run() {
    let (site, bot) = serve().await;
    let rng = &mut StdRng::seed_from_u64(1);
    let mut hints = Waits::default();
    let mut reviews = Waits::default();
    let mut members = Vec::new();
    for _ in 0..300 {
        let member = site.discord.member("Pupil", GUILDS[0]);
        let mut solver = Solver::default();
        member.run("newgame").await;
        while let Some(guess) = solver
            .0
            .choose(rng)
            .map(|code| String::from_utf8_lossy(code).into_owned())
        {
            hints.add(member.run("hint").await);
            solver.learn(&guess, member.guess(&guess).await.feedback());
        }
        members.push((reviews.add(member.run("review").await).after, member));
    }
    println!(
        "coach: classic games of random guesses that fit\n  hint: {hints}\n  review: {reviews}"
    );

    // Guesses that use few symbols leave the most codes to think about.
    for (mode, guesses) in [
        (
            "classic",
            "0123 0132 0213 0231 0312 0321 1023 1032 1203 1230",
        ),
        (
            "plusminus",
            "0000 0001 0010 0100 1000 0011 0101 0110 1001 1111",
        ),
        (
            "mastermind",
            "1111 1112 1121 1211 2111 1122 1212 1221 2112 2222",
        ),
    ] {
        let mut waits = Waits::default();
        for _ in 0..8 {
            let member = site.discord.member("Fool", GUILDS[0]);
            member.slash("newgame", json!({"mode": mode})).await;
            for guess in guesses.split(' ') {
                member.guess(guess).await;
                waits.add(member.run("hint").await);
            }
            member.run("giveup").await;
            waits.add(member.run("review").await);
        }
        println!("  hints and reviews after foolish {mode} guesses: {waits}");
    }

    let mut bystander = Player::new(&site, GUILDS[0]);
    let (quiet, ()) = bystander
        .act_during(tokio::time::sleep(Duration::from_secs(2)))
        .await;
    members.sort_by_key(|(took, _)| std::cmp::Reverse(*took));
    let (busy, _) = bystander
        .act_during(join_all(
            members[..20].iter().map(|(_, member)| member.run("review")),
        ))
        .await;
    println!(
        "  a guess while idle: {quiet}\n  a guess during the 20 slowest reviews at once: {busy}"
    );

    let flooder = site.discord.member("Flooder", GUILDS[0]);
    let pupil = site.discord.member("Pupil", GUILDS[0]);
    flooder.slash("newgame", json!({"mode": "plusminus"})).await;
    for guess in ["0000", "0001", "0010", "0100", "1000"] {
        flooder.guess(guess).await;
    }
    flooder.run("giveup").await;
    let mut flood = Waits::default();
    let mut hints = Waits::default();
    let mut reviews: Vec<_> = (0..100)
        .map(|_| flooder.send_slash("review", json!({})))
        .collect();
    while !reviews.iter().all(Pending::has_more) {
        pupil.run("newgame").await;
        pupil.guess("0123").await;
        hints.add(pupil.run("hint").await);
        pupil.run("giveup").await;
    }
    for review in &mut reviews {
        flood.add(review.next().await);
    }
    println!(
        "  one player's 100 slow reviews at once: {flood}\n  another's hints meanwhile: {hints}"
    );
    println!("  most memory used: {:.1} MB", megabytes(&bot, "VmHWM:"));
    site.discord.assert_no_faults();
}

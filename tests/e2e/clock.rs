//! A host whose clock disagrees with Discord's, and interactions that arrive late.

use std::time::Duration;

use serde_json::json;

use crate::support::{GUILDS, Member, Site, stored_games, until};

const DAY: i64 = 86_400;

#[tokio::test]
async fn a_host_clock_years_ahead_erases_nothing_and_dates_nothing() {
    let site = Site::new().await;
    site.discord.state().clock_shift = -800 * DAY;
    let bot = site.serve().await;
    // The bot is not a member here, so a year without play would erase it.
    let ada = site.discord.member("Ada", 5 << 22);
    let bo = site.discord.member("Bo", 5 << 22);
    let points = ada.win().await;
    bo.press(&ada.run("duel").await, "Accept").await;
    bot.kill().await;

    site.discord.state().guilds.pop();
    site.execute(&format!(
        "INSERT INTO places (id, is_member) VALUES ({}, 1)",
        GUILDS[1]
    ))
    .await;
    let _bot = site.restart().await;
    ada.run("help").await;
    until("a round of the scheduler", async || {
        site.number("SELECT COUNT(removed) FROM places").await == 1
    })
    .await;
    assert_eq!(
        ada.slash("leaderboard", json!({"period": "today"}))
            .await
            .number_after("Ada · "),
        points
    );
    assert!(bo.run("duel").await.button("Guess").is_some());
    let newest =
        stored_games(&mut site.database().await, "pair IS NOT NULL").await[0].started / 1_000_000;
    assert_eq!(
        (jiff::Timestamp::now().as_second() - newest + DAY / 2) / DAY,
        800
    );
}

#[tokio::test]
async fn the_scheduler_settles_and_erases_once_more_than_a_date_header_says_that_it_is_time() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.discord.member(name, GUILDS[0]));
    bo.press(&ada.run("duel").await, "Accept").await;
    site.discord.member("Cy", 5 << 22).run("newgame").await;
    bot.kill().await;

    // Or the time in between would be an outage.
    site.execute("DELETE FROM uptime").await;
    site.discord.state().clock_shift = 400 * DAY;
    let _bot = site.restart().await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    assert_eq!(
        site.number("SELECT COUNT(*) FROM games WHERE ended IS NULL")
            .await,
        3
    );
    site.discord.member("Di", GUILDS[1]).run("help").await;
    let started = stored_games(&mut site.database().await, "pair IS NOT NULL").await[0].started;
    let settled = format!(
        "SELECT COUNT(*) FROM games WHERE result IS NULL AND scored = {started} + 86400000000"
    );
    until("the duel", async || site.number(&settled).await == 2).await;
    until("the erasure", async || {
        site.number("SELECT COUNT(*) FROM places").await == 1
    })
    .await;
}

#[tokio::test]
async fn a_fresh_interaction_acts_however_old_it_seems_and_corrects_the_clock() {
    let site = Site::new().await;
    site.discord.state().clock_shift = 3600;
    let _bot = site.serve().await;
    site.discord.state().clock_shift = 0;
    let mut boss = site.discord.member("Boss", GUILDS[0]);
    boss.permissions = Member::MANAGE_SERVER;
    let asked = boss.run("resetscores").await;
    assert_eq!(
        (
            asked.first_response,
            boss.press(&asked, "Confirm").await.first_response
        ),
        (5, 4)
    );
    boss.win().await;
    assert!(
        boss.run("stats").await.text().contains("1 game"),
        "a win after the reset counts"
    );
}

#[tokio::test]
async fn an_interaction_that_is_replayed_too_late_to_answer_does_not_act() {
    let site = Site::new().await;
    let bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    ada.run("newgame").await;
    site.discord.state().resume_delay = Duration::from_secs(4);
    site.discord.cut(Some(4000));
    let _too_late = ada.send_slash("giveup", json!({}));
    until("it to be dropped", async || {
        bot.log().contains("was dropped")
    })
    .await;
    assert!(
        ada.run("newgame")
            .await
            .text()
            .contains("already have a game")
    );
}

#[tokio::test]
async fn an_old_interaction_whose_deferral_may_have_landed_is_not_left_thinking() {
    let site = Site::new().await;
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    site.discord.state().clock_shift = -10;
    site.discord.state().lag = Duration::from_secs(4);
    assert!(ada.run("newgame").await.text().contains("nothing changed"));
    assert_eq!(site.number("SELECT COUNT(*) FROM games").await, 0);
}

#[tokio::test]
async fn a_form_opens_after_a_short_cut_though_the_hosts_clock_is_ahead() {
    let site = Site::new().await;
    site.discord.state().clock_shift = -60;
    let _bot = site.serve().await;
    let ada = site.discord.member("Ada", GUILDS[0]);
    let board = ada.run("newgame").await;
    site.discord.cut(Some(4000));
    assert_eq!(ada.press(&board, "Guess").await.first_response, 9);
}

//! What brings a player back: the daily's par, freezes and archive, and the signs of progress.

use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::views::{Attachment, Earlier};

const DAY: i64 = 24 * 60;

async fn solve_daily(member: &Member<'_>, guesses: usize) -> Seen {
    member.say("/daily").await;
    member.solve(guesses).await
}

/// Plays a day for each letter: solved, missed or lost. Returns the streak and freezes then shown.
async fn after(days: &str) -> (Option<i64>, i64) {
    let world = World::new().await;
    let ada = world.member("Ada");
    for day in days.chars() {
        world.wait_minutes(DAY);
        match day {
            's' => _ = solve_daily(&ada, 1).await,
            'l' => _ = (ada.say("/daily").await, ada.confirm("/giveup").await),
            _ => {}
        }
    }
    world.assert_totals_match_games().await;
    let number_before = |text: &str, word| {
        text.split_once(word)?
            .0
            .rsplit([' ', '\n'])
            .next()?
            .parse()
            .ok()
    };
    let rows = world.member("Bo").rows("by:streak").await.concat();
    let stats = ada.say("/stats").await.text();
    (
        number_before(&rows, " day"),
        number_before(&stats, " freeze").unwrap_or(0),
    )
}

#[tokio::test]
async fn a_week_earns_a_freeze_and_a_bad_day_spends_it() {
    let week = "sssssss";
    for (days, streak, freezes) in [
        ("ssssssms".into(), Some(1), 0),
        (week.into(), Some(7), 1),
        // The last day is today, which can still be played.
        (format!("{week}mm"), Some(7), 0),
        (format!("{week}mmm"), None, 0),
        (format!("{week}ms"), Some(8), 0),
        (format!("{week}l"), Some(7), 0),
        (format!("{week}ls"), Some(8), 0),
        (format!("{week}lms"), Some(1), 0),
        (format!("{week}sssmssss"), Some(14), 0),
        (week.repeat(3), Some(21), 2),
        (week.repeat(2) + "mls", Some(15), 0),
    ] {
        assert_eq!(after(&days).await, (streak, freezes), "{days}");
    }
}

#[tokio::test]
async fn a_voided_day_spends_no_freeze_and_days_before_the_upgrade_earn_none() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    for day in 1..=7 {
        world.wait_minutes(DAY);
        let said = solve_daily(&ada, 1).await.text();
        assert_eq!(said.contains("A full week"), day == 7);
        solve_daily(&bo, 1).await;
    }
    let bos = format!("player = {}", bo.person.id);
    world.test.execute(&format!(
        "UPDATE games SET score = REPLACE(score, '\"is_late\"', '\"predates_freezes\":true,\"is_late\"') WHERE {bos};
         UPDATE players SET stale = 1 WHERE {bos}"
    )).await;
    world.app.services.recount(bo.place).await.unwrap();
    assert!(
        !bo.say("/stats")
            .await
            .says("streak 7")
            .text()
            .contains("freeze")
    );

    world.wait_minutes(DAY);
    ada.say("/daily").await;
    world.manager("Boss").say("/resetgame Ada").await;
    world.wait_minutes(DAY);
    solve_daily(&ada, 1)
        .await
        .says("Streak: 8 days")
        .says("1 freeze");
    world.wait_minutes(DAY);
    ada.say("/daily").await.says("Streak: 8 days");
    ada.confirm("/giveup").await.says("A freeze was spent");
}

#[tokio::test]
async fn par_and_the_others_boards_are_for_those_who_know_the_secret() {
    let world = World::new().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.member(name));
    let first = solve_daily(&ada, 2).await.says("Daily #1").says("Par ");
    ada.press(&first, "Others").await.says("Nobody else");
    let playing = bo.say("/daily").await;
    bo.say("/guess 9876").await;
    let lost = bo.confirm("/giveup").await;
    assert!(!(playing.text() + &lost.text()).contains("Par") && lost.control("Others").is_none());
    let forged = playing
        .control("Guess")
        .unwrap()
        .1
        .id
        .replace("guess", "others");
    bo.press_id(&forged, None, true, "forged")
        .await
        .refuses("has solved");
    cy.press(&first, "Others").await.refuses("someone else's");
    cy.say("/daily").await;
    cy.say("/guess 4589").await;

    world.transcript();
    ada.press(&first, "Others").await;
    ada.press(&first, "Share").await;
    assert_snapshot!(world.transcript());
    world.wait_minutes(2 * DAY);
    bo.say("/daily day:1")
        .await
        .says("The secret was 6732")
        .says("Par ");
    bo.say("/daily").await.says("Daily #2");
}

#[tokio::test]
async fn the_longest_boards_of_others_come_in_pages() {
    let world = World::new().await;
    world.manager("Boss").say("/settings mode:super").await;
    world.wait_minutes(DAY);
    for player in 0..5 {
        let member = world.member(&format!("{}{player}", "*".repeat(30)));
        member.say("/daily").await;
        for last in "12345678".chars() {
            member.say(&format!("/guess 1111{last}")).await;
            member.say(&format!("/guess 2222{last}")).await;
        }
        member.confirm("/giveup").await;
    }
    let ada = world.member("Ada");
    ada.say("/daily").await;
    let others = ada.press(&ada.say("/guess RGGBY").await, "Others").await;
    let second = ada.press(&others, "Next").await;
    assert!(second.is_in_place() && second.control("Next").is_none());
    assert_eq!(
        [others, second].map(|page| page.text().matches("had not solved").count()),
        [4, 1]
    );
}

#[tokio::test]
async fn a_past_daily_is_practice_beside_todays() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    bo.say("/daily day:1").await.refuses("no daily here yet");
    for secret in ["0159", "2468", "6732"] {
        world.wait_minutes(DAY);
        world.next_secret(secret);
        ada.say("/daily").await;
        ada.say(&format!("/guess {secret}")).await;
    }
    assert_eq!(
        bo.suggestions("daily", "day", "").await,
        ["Daily #2 · Fri 6 Mar", "Daily #1 · Thu 5 Mar"]
    );
    assert_eq!(ada.suggestions("daily", "day", "").await, [""; 0]);
    bo.say("/daily day:4").await.refuses("from 1 to 3");
    bo.say("/daily day:3").await.says("Daily #3");
    bo.say("/daily day:1")
        .await
        .says("Past daily #1")
        .says("practice");
    bo.say("/daily day:2")
        .await
        .says("Past daily #1")
        .says("already");
    bo.say("/guess 0159").await.says("Solved").says("Par ");
    assert_eq!(
        bo.suggestions("daily", "day", "%").await,
        ["Daily #2 · Fri 6 Mar"]
    );
    assert_eq!(bo.suggestions("daily", "day", "#1").await, [""; 0]);
    assert_eq!(ada.rows("by:daily period:all").await.len(), 1);
    bo.say("/guess 6732").await.says("Streak: 1 day");
    world.test.assert_columns_follow_from_states().await;
}

#[tokio::test]
async fn a_bare_leaderboard_is_never_empty_once_someone_has_played() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    ada.say("/team").await;
    ada.solve(1).await;
    bo.say("/leaderboard").await.says("1 game, by 1 player");
    solve_daily(&ada, 3).await;
    bo.say("/leaderboard").await.says("Ada · 3 guesses");
    world.wait_minutes(DAY);
    bo.say("/leaderboard").await.says("Ada · 1 solved");
    bo.win(2).await;
    ada.say("/leaderboard")
        .await
        .says("Bo · 500")
        .says("Ada · 1 solved · 3 guesses ← you");
    for (name, guesses) in [("Cy", 1), ("Di", 1), ("Ed", 1), ("Ada", 2)] {
        solve_daily(&world.member(name), guesses).await;
    }
    world.transcript();
    ada.say("/leaderboard").await;
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn statistics_lead_with_what_is_played_most_and_show_its_trend() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.win(1).await;
    for guesses in [3, 3, 3, 3, 3, 2, 1, 1, 1, 1] {
        assert!(!ada.say("/stats").await.text().contains("Last"));
        world.wait_minutes(DAY);
        solve_daily(&ada, guesses).await;
    }
    world.transcript();
    let stats = ada.say("/stats").await;
    assert_snapshot!(world.transcript());
    let Some(Attachment::Chart(chart)) = &stats.first().attachment else {
        panic!("no chart")
    };
    assert_eq!(chart.trend.as_ref().unwrap().averages, [3.0, 1.2]);

    for game in 0..40 {
        ada.win(if game < 20 { 2 } else { 1 }).await;
    }
    let stats = ada
        .say("/stats")
        .await
        .says("Last 20: average 1.00\nThe 20 before: average 2.00 · Skill");
    assert!(stats.text().find("Solo") < stats.text().find("Dailies"));
    let judged = world
        .test
        .count("games WHERE kind = 'solo' AND state LIKE '%skill%'")
        .await;
    assert_eq!(judged, 40, "each is reviewed only once");
}

#[tokio::test]
async fn the_guide_is_offered_once_and_then_remembered() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    assert!(ada.win(3).await.follow_up().is_none());
    let careless = ada.win(4).await.says("2 of those guesses");
    assert!(ada.win(4).await.follow_up().is_none());
    ada.press(&careless, "Play with the guide")
        .await
        .says("The guide is on");
    ada.say("/giveup").await;
    ada.say("/newgame").await.says("The guide is on");
    ada.say("/newgame guide:false")
        .await
        .says("The guide is off");
    let over = ada.say("/giveup").await;
    assert!(
        !ada.press(&over, "Play again")
            .await
            .text()
            .contains("guide")
    );
    assert!(
        !bo.say("/newgame private:true")
            .await
            .text()
            .contains("guide")
    );
    let careless = bo.solve(4).await;
    assert!(
        bo.press(&careless, "Play with the guide")
            .await
            .first()
            .private
    );
}

#[tokio::test]
async fn teammates_each_have_a_private_keypad() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let board = ada.say("/team").await;
    let pads = [
        ada.press(&board, "Keypad").await,
        bo.press(&board, "Keypad").await,
    ];
    assert!(
        pads[0].first().private && !pads[0].is_in_place() && pads[0].control("Notes").is_none()
    );
    ada.tap(&pads[0], "0 1").await;
    bo.tap(&pads[1], "6 7").await.says("6 7 _ _");
    let played = ada.tap(&pads[0], "2 3 Enter").await;
    assert!(played.is_in_place() && played.first().private && !played.follow_up().unwrap().private);
    played.says("Bulls: 0, Cows: 2");
    let won = bo.tap(&pads[1], "6 7 3 2 Enter").await.says("Found by Bo");
    assert!(won.first().rows.is_empty());
}

#[tokio::test]
async fn a_duel_in_turns_is_played_on_a_private_keypad() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let choosing = bo.press(&ada.say("/duel turns").await, "Accept").await;
    ada.press(&choosing, "Random").await;
    let board = bo.press(&choosing, "Random").await;
    let pads = [
        ada.press(&board, "Keypad").await,
        bo.press(&board, "Keypad").await,
    ];
    ada.tap(&pads[0], "0 1 2 3 Enter")
        .await
        .says("not your turn");
    bo.tap(&pads[1], "4 5 8 9 Enter").await.says("Ada to move");
    ada.tap(&pads[0], "Enter").await.says("0123 got");
}

#[tokio::test]
async fn a_races_offer_loses_its_accept_and_a_racer_learns_that_the_rival_is_done() {
    let world = World::new().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.member(name));
    let offer = ada.say("/duel").await;
    let begun = bo.press(&offer, "Accept").await;
    let replaced = begun.follow_up().unwrap().replaces;
    assert!(offer.first().is_an_offer && replaced == Some(Earlier::Offer(offer.request.id.into())));
    bo.solve(3).await;
    let board = ada.say("/duel").await.says("Bo has finished");
    assert!(!board.text().contains("3 guesses"));

    // By now only the press can change it.
    let offer = cy.say("/duel").await;
    world.wait_minutes(20);
    let begun = di.press(&offer, "Accept").await;
    assert!(
        begun.is_in_place()
            && begun.control("Accept").is_none()
            && begun.follow_up().unwrap().private
    );
    assert_eq!(begun.follow_ups[1].pings, [cy.person.id]);
}

use futures_util::future::join_all;
use insta::assert_snapshot;

use super::world::{Member, Seen, World};

async fn solve_daily(member: &Member<'_>) -> Seen {
    member.say("/daily").await;
    member.solve(2).await
}

#[tokio::test]
async fn a_daily_is_private_played_once_and_shared_without_its_codes() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let won = solve_daily(&ada).await;
    ada.say("/daily").await;
    bo.press(&ada.press(&won, "Share").await, "Play").await;
    bo.confirm("/giveup").await;
    bo.say("/leaderboard by:daily").await;
    assert_snapshot!(world.transcript());
    bo.press(&won, "Share").await.refuses("someone else's");
    bo.press(&won, "Review").await.refuses("private");
    assert!(ada.rows("").await.is_empty(), "a daily pays no points");
}

#[tokio::test]
async fn two_who_open_the_first_daily_at_once_get_one_secret() {
    let world = World::new().await;
    ["1234", "5678"]
        .into_iter()
        .for_each(|secret| world.next_secret(secret));
    let members = [world.member("Ada"), world.member("Bo")];
    join_all(members.iter().map(|member| member.say("/daily"))).await;
    let boards = join_all(members.iter().map(|member| member.say("/guess 1234"))).await;
    assert_eq!(boards[0].first().brief, boards[1].first().brief);
}

#[tokio::test]
async fn streaks_cross_short_and_long_days_and_end_at_a_missed_one() {
    for (first, short_or_long, last_minute, next) in [
        (
            "2026-03-28T22:59Z",
            "2026-03-28T23:00Z",
            "2026-03-29T21:59Z",
            "2026-03-29T22:00Z",
        ),
        (
            "2026-10-24T21:59Z",
            "2026-10-24T22:00Z",
            "2026-10-25T22:59Z",
            "2026-10-25T23:00Z",
        ),
    ] {
        let world = World::new().await;
        let ada = world.manager("Ada");
        ada.say("/settings timezone:Europe/Oslo").await;
        world.set_time(first);
        solve_daily(&ada).await.says("Streak: 1 day");
        world.set_time(short_or_long);
        solve_daily(&ada).await.says("Streak: 2 days");
        world.set_time(last_minute);
        ada.say("/daily").await.says("The next daily");
        world.set_time(next);
        solve_daily(&ada).await.says("Streak: 3 days");
        world.wait_minutes(47 * 60);
        assert_eq!(ada.rows("by:streak").await, ["#1 Ada · 3 days"]);
        world.wait_minutes(60);
        assert_eq!(ada.rows("by:streak").await, [""; 0]);
        solve_daily(&ada).await.says("Streak: 1 day");
        ada.say("/stats").await.says("4 solved · streak 1 · best 3");
    }
}

#[tokio::test]
async fn a_daily_can_be_finished_after_midnight_until_the_next_is_opened() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    world.set_time("2026-03-04T23:59Z");
    ada.say("/daily").await;
    let old = bo.say("/daily").await;
    world.set_time("2026-03-05T00:01Z");
    ada.solve(1).await.says("Wed 4 Mar");
    assert_eq!(ada.rows("by:daily").await, [""; 0]);
    solve_daily(&ada).await.says("Streak: 2 days");
    let asked = bo.say("/daily").await;
    bo.press(&asked, "Finish yesterday's")
        .await
        .says("Wed 4 Mar");
    bo.press(&asked, "Play today's").await.says("Thu 5 Mar");
    bo.press(&old, "Guess").await.says("Given up");
}

#[tokio::test]
async fn a_change_of_zone_gives_no_second_attempt_and_breaks_no_streak() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    let bo = world.member("Bo");
    world.set_time("2026-03-04T05:00Z");
    solve_daily(&ada).await.says("Wed 4 Mar");
    solve_daily(&bo).await;
    // Here it is still Tuesday.
    ada.say("/settings timezone:Pacific/Pago_Pago").await;
    let midnight: jiff::Timestamp = "2026-03-05T00:00-11:00".parse().unwrap();
    ada.say("/daily").await.says("Wed 4 Mar").says(&format!(
        "The next daily opens <t:{}:R>",
        midnight.as_second()
    ));
    // Late on Wednesday here, and already Friday there: nobody gets to play Thursday.
    world.set_time("2026-03-05T10:30Z");
    ada.say("/settings timezone:Pacific/Kiritimati").await;
    assert_eq!(ada.rows("by:streak").await.len(), 2);
    solve_daily(&bo)
        .await
        .says("Fri 6 Mar")
        .says("Streak: 2 days");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_daily_is_not_given_up_unasked_when_a_change_of_zone_skips_a_day() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    ada.say("/settings timezone:Pacific/Pago_Pago").await;
    ada.say("/daily").await.says("Wed 4 Mar");
    world.set_time("2026-03-05T10:30Z");
    ada.say("/settings timezone:Pacific/Kiritimati").await;
    ada.press(&ada.say("/daily").await, "Finish yesterday's")
        .await;
    ada.solve(1).await.says("Wed 4 Mar");
    solve_daily(&ada)
        .await
        .says("Fri 6 Mar")
        .says("Streak: 2 days");
}

#[tokio::test]
async fn no_reset_returns_the_attempt() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    solve_daily(&ada).await;
    ada.confirm("/resetscores").await;
    assert_eq!(ada.rows("by:daily").await, [""; 0]);
    assert!(ada.say("/daily").await.control("Guess").is_none());
}

#[tokio::test]
async fn a_voided_daily_returns_no_attempt_breaks_no_streak_and_leaks_no_guess() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let boss = world.manager("Boss");
    boss.say("/team").await;
    solve_daily(&ada).await;
    world.wait_minutes(24 * 60);
    ada.say("/daily").await;
    boss.say("/resetgame Ada").await;
    assert!(
        ada.say("/guess 6732")
            .await
            .says("already over")
            .first()
            .private
    );
    assert!(ada.say("/daily").await.control("Guess").is_none());
    world.wait_minutes(24 * 60);
    solve_daily(&ada).await.says("Streak: 2 days");
    world.assert_totals_match_games().await;
}

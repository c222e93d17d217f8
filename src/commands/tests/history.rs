//! Past periods, the daily's table, and Skill.

use insta::assert_snapshot;

use super::world::{Member, SERVER, World};
use crate::store::tests::TestStore;

const DAY: i64 = 24 * 60;

pub(super) async fn daily(member: &Member<'_>, guesses: &str) -> super::world::Seen {
    let mut last = member.say("/daily").await;
    for guess in guesses.split_whitespace() {
        last = member.say(&format!("/guess {guess}")).await;
    }
    last
}

#[tokio::test]
async fn past_periods_last_through_the_turn_of_a_day_a_week_a_month_and_a_year() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    ada.say("/settings Oslo").await;
    for (time, guesses) in [
        ("2026-11-30T22:59Z", 1),
        ("2026-12-27T22:59Z", 2),
        ("2026-12-31T22:59Z", 3),
        ("2026-12-31T23:00Z", 4),
    ] {
        world.set_time(time);
        ada.win(guesses).await;
    }
    let points = async |period| ada.rows(period).await.concat().replace("#1 Ada · ", "");
    for (period, due) in [
        ("today", "100"),
        ("yesterday", "200"),
        ("week", "300"),
        ("last-week", "500"),
        ("month", "100"),
        ("last-month", "700"),
    ] {
        assert_eq!(points(period).await, due, "{period}");
    }
    world.wait_minutes(3 * DAY);
    assert_eq!(
        [
            points("yesterday").await,
            points("week").await,
            points("last-week").await
        ],
        ["", "", "300"]
    );
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn the_totals_do_not_grow_with_the_days() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let mut counts = Vec::new();
    for _ in 0..12 {
        world.wait_minutes(17 * DAY);
        ada.win(1).await;
        daily(&ada, "6732").await;
        counts.push(world.test.count("totals").await);
    }
    assert_eq!(counts[5], counts[11]);
}

#[tokio::test]
async fn the_dailys_table_ranks_most_solved_then_fewest_guesses_then_skill() {
    let world = World::new().await;
    let [ada, bo, cy, di, eve] = ["Ada", "Bo", "Cy", "Di", "Eve"].map(|name| world.member(name));
    for _ in 0..3 {
        world.wait_minutes(DAY);
        daily(&ada, "0123 0132 6732").await;
        daily(&bo, "0123 1245 6732").await;
        daily(&cy, "0123 1245 6732").await;
        daily(&eve, "0123").await;
        eve.confirm("/giveup").await;
    }
    world.transcript();
    let finished = daily(&di, "0123 6732").await;
    di.press(&finished, "Share").await;
    for line in [
        "/leaderboard by:daily",
        "/leaderboard by:daily week",
        "/leaderboard by:skill",
        "/stats Bo",
    ] {
        di.say(line).await;
    }
    assert_snapshot!(world.transcript());
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_late_daily_keeps_the_streak_and_is_unsolved_in_the_tables() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    daily(&ada, "0123").await;
    world.wait_minutes(DAY);
    ada.say("/guess 6732")
        .await
        .says("Streak: 1 day")
        .says("not in the tables");
    // Even in a zone where it would have been in time.
    ada.say("/settings Pacific/Pago_Pago").await;
    assert_eq!(ada.rows("by:daily week").await, ["#1 Ada · not solved"]);
}

#[tokio::test]
async fn a_daily_that_is_given_up_helps_nobody_until_its_day_is_over() {
    let world = World::new().await;
    let eve = world.member("Eve");
    let board = daily(&eve, "0123 6723").await;
    let given_up = eve.confirm("/giveup").await.says("wait until");
    eve.say("/review").await.refuses("has to wait");
    eve.press(&given_up, "Share").await;
    eve.press(&board, "Guess").await;
    world
        .manager("Mo")
        .say("/inspect Eve")
        .await
        .says("Not solved");
    assert!(!world.transcript().contains("6732") && given_up.control("Review").is_none());
    world.wait_minutes(DAY);
    eve.press(&board, "Guess").await.says("The secret was 6732");
    eve.say("/review").await.says("Review · Daily");
}

#[tokio::test]
async fn released_games_get_their_past_periods_and_their_skill() {
    let world = World::around(TestStore::of_format(1, "").await, 0, |_| {});
    world.set_time("2026-03-05T12:30Z");
    let services = &world.app.services;
    let pending: Vec<_> = services
        .store
        .unjudged(9)
        .await
        .unwrap()
        .iter()
        .map(|it| it.id.0)
        .collect();
    assert_eq!(
        pending,
        [1_772_712_000_000_000, 1_772_625_600_000_060],
        "newest first"
    );
    // Before any recount.
    let handled =
        world
            .app
            .handle(world.member("Eve").request(
                crate::terminal::command(&world.app.commands, "/leaderboard week").unwrap(),
            ))
            .await;
    assert!(
        super::world::text(handled.reply.unwrap().first.message().unwrap())
            .contains("Ada · **700**")
    );

    services.recount(SERVER).await.unwrap();
    services.judge_all().await.unwrap();
    let [yesterday] = &world.member("Eve").rows("by:daily yesterday").await[..] else {
        panic!()
    };
    assert!(
        yesterday.starts_with("#1 Ada · 2 guesses · Skill "),
        "{yesterday}"
    );
}

#[tokio::test]
async fn a_teams_win_names_who_found_it_and_counts() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.say("/team").await;
    ada.say("/guess 0123").await;
    bo.say("/guess 6732").await.says("Found by Bo");
    ada.say("/stats")
        .await
        .says("Team games won: 1, and found the secret in 0");
    bo.say("/stats")
        .await
        .says("Team games won: 1, and found the secret in 1");
}

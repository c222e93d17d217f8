use insta::assert_snapshot;

use super::world::World;
use crate::game::{GuildId, Place};
use crate::game::{Person, PlayerId};

#[tokio::test]
async fn ties_share_a_rank_and_the_caller_always_has_a_row() {
    let world = World::new().await;
    for (number, guesses) in [1, 1, 2, 3, 3, 3, 4, 4, 5, 5, 5, 11]
        .into_iter()
        .enumerate()
    {
        world.member(&format!("P{number}")).win(guesses).await;
    }
    let mut elsewhere = world.member("P0");
    elsewhere.place = Place::Server(GuildId(999));
    world.transcript();
    let last = world.member("P11");
    let first_page = last.say("/leaderboard").await;
    let second_page = last.press(&first_page, "Next").await;
    elsewhere.say("/leaderboard").await;
    assert_snapshot!(world.transcript());
    assert_eq!(
        last.press(&second_page, "Previous").await.rows(),
        first_page.rows()
    );
}

#[tokio::test]
async fn an_average_needs_five_games_and_quitting_protects_nothing() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for guesses in [2, 3, 14] {
        ada.win(guesses).await;
    }
    for line in [
        "/newgame",
        "/giveup",
        "/newgame",
        "/guess 0123",
        "/giveup",
        "/newgame 5",
        "/guess 67321",
    ] {
        ada.say(line).await;
    }
    ada.say("/leaderboard by:average")
        .await
        .says("Ada · 6.75 · 1 more game to be ranked");
    ada.win(1).await;
    assert_eq!(ada.rows("by:average").await, ["#1 Ada · 5.60"]);
    assert_eq!(ada.rows("by:average mode:mastermind").await, [""; 0]);
}

#[tokio::test]
async fn periods_turn_at_local_midnight_across_daylight_saving() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    ada.say("/settings timezone:europe/oslo").await;
    let totals = async |time| {
        world.set_time(time);
        let mut totals = Vec::new();
        for period in ["today", "week", "month", "all"] {
            totals.push(ada.rows(period).await.concat().replace("#1 Ada · ", ""));
        }
        totals
    };
    // Sunday 29 March has 23 hours, and begins at 23:00 UTC.
    world.set_time("2026-03-28T22:59Z");
    ada.win(2).await;
    world.set_time("2026-03-28T23:00Z");
    ada.win(3).await;
    assert_eq!(
        totals("2026-03-29T21:59Z").await,
        ["200", "700", "700", "700"]
    );
    assert_eq!(totals("2026-03-29T22:00Z").await, ["", "", "700", "700"]);
    ada.win(4).await;
    assert_eq!(totals("2026-03-31T21:59Z").await, ["", "100", "800", "800"]);
    assert_eq!(totals("2026-03-31T22:00Z").await, ["", "100", "", "800"]);

    // In UTC it is still March, and the last win was on Sunday.
    world.set_time("2026-03-31T22:01Z");
    ada.say("/settings timezone:UTC").await;
    assert_eq!(totals("2026-03-31T22:02Z").await, ["", "", "800", "800"]);
}

#[tokio::test]
async fn the_name_shown_is_the_one_last_seen() {
    let world = World::new().await;
    let mut ada = world.member("Ada");
    ada.win(1).await;
    ada.person.name = "Countess".into();
    assert_eq!(ada.rows("").await, ["#1 Countess · 1,000"]);
}

#[tokio::test]
async fn a_leaderboard_is_turned_by_its_asker_and_copied_for_anyone_else() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let eve = world.member("Eve");
    ada.win(1).await;
    let week = ada
        .press(&ada.say("/leaderboard").await, "This week")
        .await
        .says("Points · this week");
    assert!(week.is_in_place() && week.control("This week").is_none());
    let copy = eve
        .press(&week, "Mastermind average")
        .await
        .says("Mastermind average · this week");
    assert!(copy.first().private && !copy.is_in_place());
    let streaks = eve.press(&copy, "Daily streaks").await;
    assert!(streaks.is_in_place() && streaks.control("Today").is_none());
}

#[tokio::test]
async fn an_option_that_does_not_apply_is_said_not_to() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/leaderboard by:streak period:week mode:classic")
        .await
        .says("mode does not")
        .says("period does not");
    assert!(
        !ada.say("/leaderboard by:average period:week mode:classic")
            .await
            .text()
            .contains("does not")
    );
}

#[tokio::test]
async fn namesakes_are_told_apart_and_a_blank_name_gets_the_username() {
    let world = World::new().await;
    let people = [
        ("Sam", Some("sam.one")),
        (" S\u{200b}am\u{3164}", None),
        ("\u{2800}\u{3164} \u{e0020}", Some("ghost")),
        ("Al", Some("al")),
    ];
    for (id, (name, username)) in (1..).zip(people) {
        let mut member = world.member(name);
        member.person = Person::new(PlayerId(120_000 + id), name, username);
        member.win(id as usize).await;
    }
    world.member("Al").say("/daily").await;
    assert_eq!(
        world.member("Eve").rows("").await,
        [
            "#1 Sam (@sam.one) · 1,000",
            "#2 Sam (…0002) · 500",
            "#3 ghost · 200",
            "#4 Al · 100"
        ]
    );
}

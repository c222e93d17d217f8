use futures_util::future::join_all;
use insta::assert_snapshot;

use super::world::World;
use crate::app::{Response, Status};
use crate::game::Rules;
use crate::game::{ChannelId, Place, RoleId};
use crate::locales::Language;
use crate::store::tests::TestStore;

#[tokio::test]
async fn a_classic_game_by_commands() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for line in [
        "/guess 0123",
        "/newgame",
        "/guess 0123",
        "/guess 3381",
        "/guess O123",
        "/guess 0 1 2 3",
        "/newgame mastermind",
    ] {
        ada.say(line).await;
    }
    for guess in ["4567", "6701", "6723", "6732"] {
        ada.say(&format!("/guess {guess}")).await;
    }
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn the_other_modes_and_practice() {
    let world = World::new().await;
    let ada = world.member("Ada");
    world.next_secret("0677");
    let plusminus = [
        "/newgame plusminus",
        "/guess 1234",
        "/guess 6666",
        "/giveup",
    ];
    let mastermind = [
        "/newgame mastermind",
        "/guess RGBX",
        "/guess 🔴🔴🟢🔵",
        "/guess red green green blue",
    ];
    for line in [
        plusminus,
        mastermind,
        [
            "/newgame 6 private",
            "/guess 6732",
            "/guess 673215",
            "/review",
        ],
    ]
    .concat()
    {
        ada.say(line).await;
    }
    assert_snapshot!(world.transcript());
    assert_eq!(ada.rows("").await, ["#1 Ada · 250"]);
}

#[tokio::test]
async fn a_game_by_buttons_that_strangers_and_old_presses_cannot_harm() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let eve = world.member("Eve");
    let board = ada.say("/newgame").await;
    let form = ada.press(&board, "Guess").await;
    let question = ada.press(&board, "Give up").await;
    for label in ["Guess", "Hint", "Give up"] {
        eve.press(&board, label).await.refuses("someone else's");
    }
    eve.fill(&form, "6732").await.refuses("someone else's");
    eve.press(&question, "Confirm")
        .await
        .refuses("someone else's");
    world.transcript();

    ada.fill(&form, "0123").await;
    let won = ada.fill(&ada.press(&board, "Guess").await, "6732").await;
    ada.press(&question, "Confirm").await;
    eve.press(&won, "Play again").await;
    assert_snapshot!(world.transcript());

    ada.press(&won, "Play again").await;
    assert!(
        ada.fill(&form, "4567")
            .await
            .says("already over")
            .follow_up()
            .unwrap()
            .private
    );
    ada.solve(1)
        .await
        .says("Solved in 1 guess!")
        .says("All time: 1,500 points");
}

#[tokio::test]
async fn two_winning_guesses_at_once_pay_once() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    let replies = join_all((0..4).map(|_| ada.say("/guess 6732"))).await;
    assert_eq!(
        replies
            .iter()
            .filter(|seen| seen.status == Status::Ok)
            .count(),
        1
    );
    assert_eq!(ada.rows("").await, ["#1 Ada · 1,000"]);
}

#[tokio::test]
async fn a_request_delivered_twice_acts_once() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let too_early = ada.say("/guess 6732").await;
    let won = ada.win(1).await;
    ada.say("/newgame").await;
    for seen in [too_early, won] {
        assert!(
            world
                .deliver(seen.request, "again")
                .await
                .response
                .is_none()
        );
    }
    assert_eq!(ada.rows("").await, ["#1 Ada · 1,000"]);
}

#[tokio::test]
async fn the_fiftieth_wrong_guess_loses_and_the_board_still_fits() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    for code in Rules::CLASSIC.codes().take(50) {
        world.transcript();
        ada.say(&format!("/guess {code:?}")).await;
    }
    assert_snapshot!(world.transcript());
    assert_eq!(ada.rows("").await, ["#1 Ada · 0"]);
}

#[tokio::test]
async fn a_private_game_stays_private() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame private").await;
    for line in [
        "/guess 0123",
        "/newgame private:false",
        "/giveup",
        "/review",
    ] {
        assert!(ada.say(line).await.first().private, "{line}");
    }
    let public = ada.say("/newgame").await;
    world.manager("Boss").say("/settings private:true").await;
    let moved = ada.fill(&ada.press(&public, "Guess").await, "0123").await;
    assert!(matches!(&moved.response.unwrap(), Response::Send(board) if board.private));
}

#[tokio::test]
async fn names_stay_text() {
    let world = World::new().await;
    for name in [
        "**bold** `x` _y_",
        "<@123> @everyone",
        "[a](https://b.c)",
        "# big\u{202e}\nnew",
        "שלום",
        "\u{200b}",
        &"界".repeat(40),
    ] {
        world.member(name).win(1).await;
    }
    world.member("Eve").say("/newgame").await;
    world.transcript();
    world.member("Eve").say("/leaderboard").await;
    world.member("Eve").say("/guess 12@everyone").await;
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn help_has_a_page_for_every_command() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    let first = ada.say("/help").await;
    for topic in ["Modes", "Solo", "Together", "Coach", "Server"] {
        ada.press(&first, topic).await;
    }
    let pages = world.transcript();
    assert!(
        world
            .app
            .commands
            .iter()
            .all(|it| pages.contains(&Language::ENGLISH.plain(&it.listing.about)))
    );
    assert_snapshot!(pages);
}

#[tokio::test]
async fn a_flood_is_refused_for_its_sender_only() {
    let world = World::around(TestStore::new().await, 2, |_| {});
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let mut statuses = Vec::new();
    for member in [&ada, &ada, &ada, &bo] {
        statuses.push(member.say("/help").await.status);
    }
    assert_eq!(
        statuses,
        [Status::Ok, Status::Ok, Status::Limited, Status::Ok]
    );
    ada.say("/help").await.says("Too fast! Try again in ");
}

#[tokio::test]
async fn an_old_button_keeps_what_it_promised() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    ada.say("/settings private:true").await;
    let asked = ada
        .press(&ada.say("/newgame").await, "Give up")
        .await
        .says("nothing is counted");
    ada.say("/guess 0123").await;
    let lost = ada
        .press(
            &ada.press(&asked, "Confirm").await.says("counts as 11"),
            "Confirm",
        )
        .await;
    ada.say("/settings private:false").await;
    assert!(!ada.press(&lost, "Play again").await.first().private);
}

#[tokio::test]
async fn help_lists_only_what_its_reader_can_use() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let mut helper = world.member("Bo");
    let mut in_chat = world.member("Cy");
    boss.say("/settings moderator_role:Helpers").await;
    helper
        .roles
        .push(RoleId(crate::terminal::person("Helpers").id.0));
    in_chat.place = Place::Chat(ChannelId(9));
    for (member, due) in [
        (world.member("Ada"), [false; 3]),
        (helper, [true, false, false]),
        (boss, [true; 3]),
        (in_chat, [false, false, true]),
    ] {
        let first = member.say("/help").await.says("</guess> Guess the secret");
        assert!(!first.text().contains("/settings"));
        let page = member.press(&first, "Server").await.text();
        assert_eq!(
            ["/resetgame", "/resetscores", "/settings"].map(|name| page.contains(name)),
            due
        );
    }
}

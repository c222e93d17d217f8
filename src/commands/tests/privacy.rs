use jiff::SignedDuration;

use super::*;
use crate::store::GuildId;

#[tokio::test]
async fn an_export_has_the_players_games_and_no_code_that_is_still_in_play() {
    let world = World::new().await;
    let (ada, bo) = (world.member("Ada"), world.member("Bo"));
    ada.win(2).await;
    for secret in ["9876", "9875", "9874", "9873"] {
        world.next_secret(secret);
    }
    for line in ["/newgame", "/guess 1234", "/daily", "/guess 9875", "/team", "/guess 2345"] {
        ada.say(line).await;
    }
    bo.say("/guess 3456").await;
    ada.press(&bo.say("/duel").await, "Accept").await;
    ada.say("/guess 9873").await;

    let export = ada.press(&ada.say("/privacy").await, "Export").await;
    let Message { private: true, attachment: Some(Attachment::Json { text, .. }), .. } = export.first() else {
        panic!()
    };
    let data: serde_json::Value = serde_json::from_str(text).unwrap();
    let codes =
        |game: &serde_json::Value| format!("{} {} {}", game["kind"], game["guesses"], game["secret"]).replace('"', "");
    let games: Vec<_> = limits::items(&data["servers"][0]["games"]).iter().map(codes).collect();
    assert_eq!(
        games,
        ["solo [0123,6732] 6732", "solo [1234] null", "daily null null", "team [2345] null", "duel null null"]
    );
    assert!(text.contains("Ada") && !text.contains("Bo"));
}

#[tokio::test]
async fn deleting_leaves_only_a_mark_on_todays_daily_for_two_days() {
    let world = World::new().await;
    let (ada, bo) = (world.manager("Ada"), world.member("Bo"));
    let mut elsewhere = ada.clone();
    elsewhere.guild = GuildId(999);
    elsewhere.win(1).await;
    for line in ["/daily", "/guess 6732", "/team", "/guess 0123", "/settings private:true"] {
        ada.say(line).await;
    }
    ada.confirm("/resetscores Ada").await;
    bo.press(&ada.say("/duel").await, "Accept").await;

    let asked = ada.press(&ada.say("/privacy").await, "Delete").await;
    ada.press(&asked, "Confirm").await.says("deleted");
    assert_eq!(world.test.tables_holding("Ada").await, [""; 0]);
    assert_eq!(world.test.tables_holding(ada.person.id).await, ["daily_marks"]);

    ada.say("/daily").await.refuses("used today's attempt");
    bo.say("/guess 0123").await.says("You won the duel against someone");
    bo.say("/team").await.says("0123").says("someone");
    world.next_secret("1234");
    bo.say("/daily").await;
    bo.solve(1).await.says("Solved");
    world.app.store.erase_expired(world.app.now() + SignedDuration::from_hours(48)).await.unwrap();
    assert_eq!(world.test.tables_holding(ada.person.id).await, [""; 0]);
}

use super::world::{SERVER, World};
use crate::game::{Authority, ChannelId, GuildId, Place};

const DAY: i64 = 24 * 60;

#[tokio::test]
async fn a_chat_has_its_own_games_and_scores() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let mut in_chat = world.member("Ada");
    in_chat.place = Place::Chat(ChannelId(555));
    ada.say("/newgame").await;
    in_chat.win(2).await;
    ada.solve(1).await;
    assert_eq!(
        [ada.rows("").await, in_chat.rows("").await],
        [["#1 Ada · 1,000"], ["#1 Ada · 500"]]
    );
}

#[tokio::test]
async fn each_place_is_erased_in_its_own_time() {
    let world = World::new().await;
    let [idle, busy, chat] = [
        Place::Server(GuildId(2)),
        Place::Server(GuildId(3)),
        Place::Chat(ChannelId(4)),
    ];
    let play = async |place| {
        let mut ada = world.member("Ada");
        ada.place = place;
        ada.win(1).await;
    };
    let kept_after = async |days, is_in_server| {
        world.wait_minutes(days * DAY);
        for (place, _) in world.test.store.places().await.unwrap() {
            world
                .app
                .services
                .review_retention(place, is_in_server && place == SERVER)
                .await
                .unwrap();
        }
        world
            .test
            .store
            .places_of(world.member("Ada").person.id)
            .await
            .unwrap()
    };
    for place in [idle, busy, chat, SERVER] {
        play(place).await;
    }
    assert_eq!(kept_after(300, true).await, [idle, busy, chat, SERVER]);
    play(busy).await;
    assert_eq!(kept_after(70, true).await, [busy, SERVER]);
    assert_eq!(kept_after(0, false).await, [busy, SERVER]);
    assert_eq!(kept_after(29, false).await, [busy, SERVER]);
    assert_eq!(kept_after(1, false).await, [busy]);
    assert_eq!(world.test.tables_holding(SERVER.id()).await, [""; 0]);
}

#[tokio::test]
async fn play_after_a_removal_stops_its_countdown() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    world
        .app
        .services
        .review_retention(SERVER, false)
        .await
        .unwrap();
    ada.say("/guess 0123").await;
    world.wait_minutes(300 * DAY);
    world
        .app
        .services
        .review_retention(SERVER, false)
        .await
        .unwrap();
    ada.say("/guess 6732").await.says("Solved in 2");
}

#[tokio::test]
async fn having_the_bot_guess_counts_as_play() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.win(1).await;
    world
        .app
        .services
        .review_retention(SERVER, false)
        .await
        .unwrap();
    ada.say("/botguess").await;
    world.wait_minutes(40 * DAY);
    world
        .app
        .services
        .review_retention(SERVER, false)
        .await
        .unwrap();
    assert_eq!(ada.rows("").await, ["#1 Ada · 1,000"]);
}

#[tokio::test]
async fn in_a_chat_anyone_sets_the_zone_and_nobody_moderates() {
    let world = World::new().await;
    let mut ada = world.member("Ada");
    let mut bo = world.manager("Bo");
    ada.place = Place::Chat(ChannelId(555));
    bo.place = Place::Chat(ChannelId(555));
    assert!(
        !ada.say("/settings Oslo")
            .await
            .says("now 13:00")
            .text()
            .contains("role")
    );
    ada.say("/settings timezone:Tokyo private:true")
        .await
        .refuses("only mode, timezone");
    bo.say("/settings").await.says("Europe/Oslo");
    for line in ["/resetgame", "/resetscores"] {
        bo.say(line).await.refuses("only in a server");
    }
    bo.press(&ada.say("/duel").await, "Accept")
        .await
        .says("Against Ada");
    ada.say("/team").await;
    bo.say("/team").await;
    bo.say("/guess 0123").await.says("· Bo");
    bo.authority = Authority::Player;
    bo.confirm("/giveup").await.says("Given up");
}

#[tokio::test]
async fn the_bot_will_not_guess_for_someone_who_is_competing_anywhere() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let mut in_chat = world.member("Ada");
    in_chat.place = Place::Chat(ChannelId(555));
    ada.say("/newgame").await;
    assert!(
        in_chat
            .say("/botguess 6732")
            .await
            .says("Found it")
            .first()
            .private
    );
    let asking = in_chat.say("/botguess").await;
    ada.say("/daily").await;
    in_chat
        .say("/botguess 6732")
        .await
        .refuses("daily that you have open elsewhere");
    in_chat.press(&asking, "0B 0C").await.refuses("elsewhere");
    world.wait_minutes(DAY);
    in_chat.say("/botguess").await.says("My guess");
    ada.press(&world.member("Bo").say("/duel").await, "Accept")
        .await;
    in_chat
        .say("/botguess")
        .await
        .refuses("duel that you have going elsewhere");
}

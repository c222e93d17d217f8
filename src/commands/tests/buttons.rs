use proptest::prelude::*;

use super::world::World;
use crate::app::{Input, Pressed};
use crate::game::{GameId, MessageId};
use crate::views::hint::ConfirmHint;
use crate::views::{Button, botguess, leaderboard, newgame, resetscores};

/// One of each that versions 0.1 and 0.2 put on a message, and that this one still reads.
const STILL_READ: &str = "guess:7 guess-at:7:2 guess-in:9.1772625600000000:7:0123
    guess-anyway:7:0123:5 open:duel
    board:7 giveup:7 giveup-yes:7:2 giveup-here:7:2 table:9:average:plusminus:week:3 daily
    daily-next share:7
    accept:7 decline:7 rematch:7 choose:7 secret:7 random:7 my-secret:7 call-off:7 team:classic
    hint:7 hint-here:7:2
    key:7:3 erase:7 enter:7 notes:7 keypad:7:true join:1 standings:1 end-contest:1 end-contest-yes:1
    review:7
    bot:9.classic.012302145611 wrong:9.mastermind.112310 real:9.plusminus.001212 help:Modes export
    delete
    delete-yes:9.1772625600000000 resetgames-yes:9.1772625600000000
    resetscores-yes:9.1772625600000000:8
    resetallscores-yes:9.1772625600000000 strike:9.1772625600000000:8m:7:true:0
    inspect:9.1772625600000000:8:10
    block:9.1772625600000000:8:true";

#[tokio::test]
async fn an_old_button_reaches_the_handler_of_its_name() {
    let world = World::new().await;
    for id in STILL_READ.split_whitespace() {
        let on = Pressed {
            message: MessageId(1),
            is_private: false,
        };
        let request = world.member("Ada").request(Input::Press {
            id: id.into(),
            typed: None,
            on: Some(on),
        });
        assert_eq!(
            Some(world.app.handle(request).await.name),
            id.split(':').next()
        );
    }
}

#[tokio::test]
async fn a_button_that_is_no_longer_read_names_its_command() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for (id, advice) in [
        ("new:mastermind:5:true", "Use </newgame> instead"),
        ("new-guided:classic:4:false", "Use </newgame> instead"),
        ("guess-form:7", "Use </guess> instead"),
        ("hint-yes:7:2", "Use </hint> instead"),
        ("page:average:plusminus:week:3", "</leaderboard>"),
    ] {
        assert_eq!(
            ada.press_id(id, None, false, id)
                .await
                .refuses(advice)
                .first()
                .lines
                .len(),
            1
        );
    }
    assert_eq!(world.test.count("games").await, 0);
}

#[tokio::test]
async fn forged_and_unknown_ids_get_a_private_refusal() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let impossible = format!("bot:{}.classic.012330012300", ada.person.id);
    let unknown = "from another version";
    for (id, advice) in [
        ("", unknown),
        ("from-the-future:1", unknown),
        ("guess", unknown),
        ("guess:7:7", unknown),
        ("guess:7", "no longer exists"),
        ("share:-1", "no longer exists"),
        ("new:8-of-10-digits:false:false", "A code is 3 to 6 long"),
        (&impossible, "No code fits"),
    ] {
        ada.press_id(id, None, false, id).await.refuses(advice);
    }
    ada.press_id("table:9:points:classic:all:4294967295", None, false, "")
        .await
        .says("Nobody is listed");
}

/// The id as each of the buttons with the most intricate fields would print it.
fn reprinted(id: &str) -> Vec<String> {
    fn by<B: Button>(id: &str) -> Option<String> {
        B::from_id(id).map(|button| button.id())
    }
    let buttons = [
        by::<newgame::NewGame>,
        by::<leaderboard::Table>,
        by::<botguess::Answer>,
        by::<resetscores::ConfirmResetScores>,
    ];
    buttons.iter().filter_map(|reprint| reprint(id)).collect()
}

const INTRICATE: [&str; 4] = [
    "new:5-of-6-colours-repeating:true:true",
    "table:9:average:plusminus:week:3",
    "bot:9.classic.012302145611",
    "resetscores-yes:9.1772625600000000:8",
];

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_mangled_id_is_refused_or_means_what_it_prints(
        id in prop::sample::select(&INTRICATE[..]),
        at in 0..40usize,
        noise in "[0-9:.é-]{0,3}",
    ) {
        prop_assert_eq!(reprinted(id), [id]);
        let (head, tail) = id.split_at(at.min(id.len()));
        let mangled = format!("{head}{noise}{}", tail.get(1..).unwrap_or_default());
        for printed in reprinted(&mangled) {
            prop_assert_eq!(reprinted(&printed), [printed]);
        }
    }

    #[test]
    fn any_row_survives_its_id(game in any::<i64>(), position in any::<usize>()) {
        let id = ConfirmHint { game: GameId(game), position }.id();
        let read = ConfirmHint::from_id(&id).unwrap();
        prop_assert_eq!((read.game.0, read.position), (game, position));
    }
}

use proptest::prelude::*;

use super::world::World;
use crate::app::{Input, Pressed};
use crate::game::{GameId, MessageId};
use crate::views::hint::ConfirmHint;
use crate::views::{
    Button, botguess, daily, duel, giveup, guess, help, hint, leaderboard, newgame, privacy, resetgame, resetscores,
    review, team,
};

/// One of each, as released. Old messages will send these for ever.
pub(super) const RELEASED: [&str; 27] = [
    "new:mastermind:5:true",
    "guess:1453000000000000001",
    "guess-form:1453000000000000001",
    "open:duel",
    "giveup:7",
    "giveup-yes:7:2",
    "page:average:plusminus:week:3",
    "daily",
    "daily-next",
    "share:7",
    "accept:7",
    "decline:7",
    "rematch:7",
    "team:classic",
    "hint:7",
    "hint-yes:7:2",
    "review:7",
    "bot:9.classic.012302145611",
    "wrong:9.mastermind.112310",
    "real:9.plusminus.001212",
    "help:Modes",
    "export",
    "delete",
    "delete-yes:9.1772625600000000",
    "resetgames-yes:9.1772625600000000",
    "resetscores-yes:9.1772625600000000:8",
    "resetallscores-yes:9.1772625600000000",
];

/// The id as each button that can read it would print it.
fn reprinted(id: &str) -> Vec<String> {
    fn by<B: Button>(id: &str) -> Option<String> {
        B::from_id(id).map(|button| button.id())
    }
    let buttons = [
        by::<newgame::NewGame>,
        by::<guess::Guess>,
        by::<guess::ReleasedGuessForm>,
        by::<guess::Open>,
        by::<giveup::GiveUp>,
        by::<giveup::ConfirmGiveUp>,
        by::<leaderboard::Page>,
        by::<daily::PlayDaily>,
        by::<daily::NextDaily>,
        by::<daily::Share>,
        by::<duel::Accept>,
        by::<duel::Decline>,
        by::<duel::Rematch>,
        by::<team::NewTeam>,
        by::<hint::Hint>,
        by::<hint::ConfirmHint>,
        by::<review::Review>,
        by::<botguess::Answer>,
        by::<botguess::WrongCode>,
        by::<botguess::RealCode>,
        by::<help::Help>,
        by::<privacy::Export>,
        by::<privacy::Delete>,
        by::<privacy::ConfirmDelete>,
        by::<resetgame::ConfirmResetGames>,
        by::<resetscores::ConfirmResetScores>,
        by::<resetscores::ConfirmResetAllScores>,
    ];
    buttons.iter().filter_map(|reprint| reprint(id)).collect()
}

#[tokio::test]
async fn released_ids_still_reach_their_handlers_and_print_the_same() {
    let world = World::new().await;
    for id in RELEASED {
        assert_eq!(reprinted(id), [id]);
        let on = Pressed { message: MessageId(1), is_private: false };
        let request = world.member("Ada").request(Input::Press { id: id.into(), typed: None, on });
        assert_eq!(Some(world.app.handle(request).await.name), id.split(':').next());
    }
}

#[tokio::test]
async fn forged_and_unknown_ids_get_a_private_refusal() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let impossible = format!("bot:{}.classic.012330012300", ada.person.id);
    let unknown = "doesn't know that one";
    for (id, advice) in [
        ("", unknown),
        ("from-the-future:1", unknown),
        ("guess", unknown),
        ("guess:7:7", unknown),
        ("guess:7", "no longer exists"),
        ("share:-1", "no longer exists"),
        ("new:classic:200:false", "A code is 3 to 6 long"),
        (&impossible, "No code fits"),
    ] {
        ada.press_id(id, None, false, id).await.refuses(advice);
    }
    ada.press_id("page:points:classic:all:4294967295", None, false, "").await.says("Nobody is listed");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_mangled_id_is_refused_or_means_what_it_prints(id in prop::sample::select(&RELEASED[..]), at in 0..40usize, noise in "[0-9:.é-]{0,3}") {
        let (head, tail) = id.split_at(at.min(id.len()));
        for printed in reprinted(&format!("{head}{noise}{}", tail.get(1..).unwrap_or_default())) {
            prop_assert_eq!(reprinted(&printed), [printed]);
        }
    }

    #[test]
    fn any_row_survives_its_id(game in any::<i64>(), position in any::<usize>()) {
        let read = ConfirmHint::from_id(&ConfirmHint { game: GameId(game), position }.id()).unwrap();
        prop_assert_eq!((read.game.0, read.position), (game, position));
    }
}

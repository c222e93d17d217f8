use proptest::prelude::*;

use super::*;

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

#[test]
fn released_ids_still_parse_and_print_the_same() {
    for id in RELEASED {
        assert_eq!(id.parse::<Button>().map(|button| button.to_string()), Ok(id.into()));
    }
}

#[tokio::test]
async fn forged_and_unknown_ids_get_a_private_refusal() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let impossible = format!("bot:{}.classic.012330012300", ada.person.id);
    for id in
        ["", "from-the-future:1", "guess", "guess:7", "guess:7:7", "new:classic:200:false", "share:-1", &impossible]
    {
        ada.press_id(id, None, false, id).await.refuses("");
    }
    ada.press_id("page:points:classic:all:4294967295", None, false, "").await.says("Nobody is listed");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_mangled_id_is_refused_or_means_what_it_prints(id in prop::sample::select(&RELEASED[..]), at in 0..40usize, noise in "[0-9:.é-]{0,3}") {
        let (head, tail) = id.split_at(at.min(id.len()));
        if let Ok(button) = format!("{head}{noise}{}", tail.get(1..).unwrap_or_default()).parse::<Button>() {
            prop_assert_eq!(button.to_string().parse(), Ok(button));
        }
    }

    #[test]
    fn any_row_survives_its_id(game in any::<i64>(), position in any::<usize>()) {
        let button = Button::ConfirmHint(crate::store::GameId(game), position);
        prop_assert_eq!(button.to_string().parse(), Ok(button));
    }
}

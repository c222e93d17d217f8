//! Which language each reply is in, and what a language changes beside its words.

use super::world::{Member, SERVER, Seen, World, wire_in};
use crate::app::Next;
use crate::game::{ChannelId, Person, Place, PlayerId};
use crate::locales::Language;
use crate::views::say;

fn speaker<'a>(world: &'a World, name: &str, tag: &str) -> Member<'a> {
    let mut member = world.manager(name);
    member.language = tag.parse().unwrap();
    member
}

fn language_of(seen: &Seen) -> &'static str {
    seen.first()
        .language
        .unwrap_or(seen.request.language)
        .locale()
        .tag
}

#[tokio::test]
async fn a_public_reply_is_in_the_places_language_and_a_private_one_in_the_callers() {
    let world = World::new().await;
    let ada = speaker(&world, "Ada", "de");
    assert_eq!(language_of(&ada.say("/newgame").await), "de");
    assert_eq!(
        language_of(&ada.say("/settings language:PT-br").await.says("Português")),
        "de"
    );
    let board = ada.say("/guess 0123").await;
    let form = ada.press(&board, "Guess").await;
    let refusal = ada.say("/guess 12").await;
    let replies = [
        &board,
        &ada.fill(&form, "4567").await,
        &refusal,
        &ada.say("/daily").await,
    ];
    assert_eq!(replies.map(language_of), ["pt-BR", "pt-BR", "de", "de"]);
    assert_eq!(language_of(&ada.press(replies[3], "Keypad").await), "de");

    let table = ada.say("/leaderboard").await;
    assert_eq!(language_of(&table), "pt-BR");
    assert_eq!(
        language_of(&speaker(&world, "Bo", "ko").press(&table, "Today").await),
        "ko"
    );
    world
        .manager("Cy")
        .say("/settings language:auto")
        .await
        .says("Language: auto")
        .says("language set")
        .says("language cleared");
    assert_eq!(language_of(&ada.say("/leaderboard").await), "de");
}

#[tokio::test]
async fn a_chat_has_a_language_and_a_reply_away_from_home_is_the_callers() {
    let world = World::new().await;
    let mut ada = speaker(&world, "Ada", "de");
    ada.say("/settings language:fr channel:here").await;
    ada.channel = ChannelId(2);
    let board = ada.say("/newgame").await;
    assert_eq!(
        [&board, &ada.press(&board, "Keypad").await].map(language_of),
        ["de"; 2]
    );
    ada.place = Place::Chat(ChannelId(2));
    ada.say("/settings language:ru").await;
    assert_eq!(language_of(&ada.say("/newgame").await), "ru");
}

#[tokio::test]
async fn a_shared_board_keeps_the_language_that_it_began_in() {
    let world = World::new().await;
    let ada = speaker(&world, "Ada", "ru");
    let bo = speaker(&world, "Bo", "ja");
    ada.say("/team").await;
    let challenge = ada.say("/duel turns").await;
    bo.say("/settings language:es").await;
    assert_eq!(language_of(&bo.say("/guess 0123").await), "ru");
    let board = bo.press(&challenge, "Accept").await;
    ada.press(&board, "Random").await;
    let chosen = bo.press(&board, "Random").await;
    assert_eq!(
        chosen.follow_up().unwrap().language,
        None,
        "their own secret is in their own language"
    );
    assert_eq!(
        [&board, &chosen, &bo.say("/guess 0123").await].map(language_of),
        ["ru"; 3]
    );

    world.wait_minutes(6);
    let moved = ada.fill(&ada.press(&chosen, "Guess").await, "0123").await;
    assert_eq!(moved.follow_up().unwrap().language, "ru".parse().ok());
}

#[tokio::test]
async fn a_race_is_announced_in_its_challenges_language() {
    let world = World::new().await;
    let ada = speaker(&world, "Ada", "ru");
    let bo = speaker(&world, "Bo", "ja");
    let accepted = bo.press(&ada.say("/duel").await, "Accept").await;
    let ended = bo.confirm("/giveup").await;
    assert_eq!([&accepted, &ended].map(language_of), ["ja"; 2]);
    assert_eq!(
        [&accepted, &ended].map(|it| it.follow_up().unwrap().language),
        ["ru".parse().ok(); 2]
    );
}

#[tokio::test]
async fn sentences_follow_one_another_as_the_language_has_them() {
    let world = World::new().await;
    let ada = speaker(&world, "Ada", "ja");
    ada.say("/newgame").await;
    assert!(
        !ada.say("/guess 1123")
            .await
            .refuses("。")
            .text()
            .contains("。 ")
    );
}

#[tokio::test]
async fn a_post_is_in_the_language_that_is_set_or_else_the_servers() {
    for (settings, tag) in [("", "fr"), ("language:ko", "ko")] {
        let world = World::new().await;
        let mut ada = speaker(&world, "Ada", "de");
        ada.say(&format!("/settings channel:here announce:true {settings}"))
            .await;
        ada.server_language = "fr".parse().unwrap();
        ada.say("/daily").await;
        ada.say("/settings").await.says(&format!(
            "· {}",
            tag.parse::<Language>().unwrap().locale().name
        ));
        ada.solve(2).await;
        world.set_time("2026-03-05T08:00Z");
        world.app.services.greet(SERVER).await.unwrap();
        let Next::Run(run) = world.app.services.next_delivery(SERVER).await.unwrap() else {
            panic!("no post")
        };
        assert_eq!(run.post.unwrap().language, tag.parse().ok());
    }
}

#[tokio::test]
async fn each_language_has_its_own_players_notation() {
    let expected = [
        ("zh-TW", "1 6273 1A3B"),
        ("zh-CN", "1 6273 1A3B"),
        ("ja", "1 6273 1H 3B"),
        ("ko", "1 6273 1S 3B"),
        ("ru", "🐂 1\u{2002}🐄 3"),
    ];
    let world = World::new().await;
    for (tag, row) in expected {
        let player = speaker(&world, tag, tag);
        let opening = player.say("/newgame").await;
        assert_eq!(opening.text().contains('🐂'), tag == "ru");
        player.say("/guess 六二七三").await.says(row);
    }
    speaker(&world, "ja", "ja")
        .say("/newgame")
        .await
        .says("ヒット")
        .says("ブロー");
    speaker(&world, "Di", "ru")
        .say("/newgame")
        .await
        .says("Бык")
        .says("Коров");
    speaker(&world, "ko", "ko")
        .say("/newgame")
        .await
        .says("스트라이크")
        .says("볼");
}

#[tokio::test]
async fn outside_english_a_peg_shows_its_digit() {
    let world = World::new().await;
    let ada = speaker(&world, "Ada", "de");
    let board = ada
        .say("/newgame mastermind")
        .await
        .says("🔴1 🟠2 🟡3 🟢4 🔵5 🟣6");
    assert_eq!(ada.language.plain(&board.first().rows[0][2].label), "3");
    let replies = [
        ada.tap(&board, "R Y").await.says("1 3 _ _"),
        ada.say("/guess rot gelb grün blau").await.says("1345"),
        ada.say("/guess 12").await.says("1234"),
        ada.say("/hint").await,
        ada.say("/giveup")
            .await
            .says("🔴1\u{a0}🟢4\u{a0}🟢4\u{a0}🔵5"),
        ada.say("/review").await,
        ada.say("/botguess mastermind RGBY").await,
    ];
    let is_initials = |word: &str| word.len() == 4 && word.chars().all(|c| "ROYGBP".contains(c));
    assert!(!replies.iter().any(|reply| {
        reply
            .text()
            .split(|c: char| !c.is_alphabetic())
            .any(is_initials)
    }));
}

#[tokio::test]
async fn numbers_follow_the_language() {
    let world = World::new().await;
    for (tag, points, average) in [
        ("de", "1.000", "1,00"),
        ("ru", "1\u{a0}000", "1,00"),
        ("ja", "1,000", "1.00"),
    ] {
        let player = speaker(&world, tag, tag);
        player.win(1).await.says(points);
        player.say("/stats").await.says(average);
    }
    let guesses = |count: u32| {
        "ru".parse::<Language>()
            .unwrap()
            .plain(&say!("guess-count", guesses = count))
    };
    let words = [1, 21, 2, 22, 5, 11].map(|count| guesses(count).replace(&count.to_string(), "N"));
    assert!(
        words
            .chunks(2)
            .all(|pair| pair[0] == pair[1] && pair[0].contains('N'))
            && words[0] != words[2]
            && words[2] != words[4]
    );
}

#[tokio::test]
async fn a_name_stays_text_in_every_language() {
    let world = World::new().await;
    for (language, id) in Language::all().zip(1..) {
        let mut player = world.member("Ada");
        player.person = Person::new(PlayerId(id), "{ $when } **שלום** `\u{1}", None);
        player.language = language;
        let sent = wire_in(player.say("/duel").await.first(), language);
        let description = sent["embeds"][0]["description"].as_str().unwrap();
        assert!(
            description.contains("\u{2068}\\{ \\$when \\} \\*\\*שלום\\*\\* \\`\u{2069}"),
            "{description}"
        );
    }
}

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{actor, play};
use crate::game::rules::colour_words::words_of;
use crate::game::{
    BadCode, COLOURS, Code, Feedback, Game, Mode, Rules, Score, Scoring, Track, Zero,
};
use crate::locales::Language;

fn counts(game: &Game) -> Vec<(u8, u8)> {
    game.board()
        .clues()
        .iter()
        .map(|clue| (clue.feedback.exact, clue.feedback.near))
        .collect()
}

fn marks(game: &Game) -> Vec<String> {
    game.board()
        .clues()
        .iter()
        .map(|clue| clue.feedback.marks())
        .collect()
}

#[test]
fn the_sample_games_get_their_feedback() {
    let classic = play(Rules::CLASSIC, "6732", "0123 4567 6701 6723 6732");
    assert_eq!(counts(&classic), [(0, 2), (0, 2), (2, 0), (2, 2), (4, 0)]);
    assert_eq!((classic.board().is_won(), classic.points()), (true, 50));

    assert_eq!(
        marks(&play(Rules::PLUSMINUS, "0677", "6500 7670 6666 1234")),
        ["---", "++--", "+---", ""]
    );

    let long = play(
        Rules::PLUSMINUS,
        "8442",
        "1234 5678 9999 0000 2222 4848 3333 1111 4288 2848 8442",
    );
    assert_eq!(
        marks(&long),
        [
            "--", "-", "", "", "+---", "+---", "", "", "----", "+---", "++++"
        ]
    );
    assert_eq!(
        long.score().unwrap().0,
        Score::Points {
            mode: Rules::PLUSMINUS.mode().unwrap(),
            is_win: true,
            cost: Some(11),
            points: 0,
            is_hard: false
        }
    );
}

#[test]
fn mastermind_matches_each_peg_once_and_pays_half_rounded_up() {
    assert_eq!(
        counts(&play(Rules::MASTERMIND, "RGGB", "RRRR GRRR GGGG BGGR")),
        [(1, 0), (0, 2), (2, 0), (2, 2)]
    );
    assert_eq!(
        (1..=11)
            .map(|steps| Rules::MASTERMIND.mode().unwrap().points(steps))
            .collect::<Vec<_>>(),
        [500, 250, 100, 50, 25, 10, 5, 3, 1, 1, 0]
    );
}

#[test]
fn a_hint_costs_one_step_once_a_position_and_nothing_at_the_start() {
    assert_eq!(
        play(Rules::CLASSIC, "6732", "").with_hint(None).prize(),
        1000
    );
    let helped = play(Rules::CLASSIC, "6732", "0123")
        .with_hint(None)
        .with_hint(None);
    let won = helped
        .after_guess(actor(1, 0), helped.board().secret())
        .unwrap();
    assert_eq!(
        won.score().unwrap().0,
        Score::Points {
            mode: Mode::USUAL,
            is_win: true,
            cost: Some(3),
            points: 200,
            is_hard: false
        }
    );
}

#[test]
fn secrets_are_uniform_over_the_modes_codes() {
    let counts = [5040, 10_000, 1296, 504, 720, 4536, 30_240, 32_768];
    for (rules, count) in Mode::all().map(Mode::rules).zip(counts) {
        assert_eq!(
            [rules.codes().count(), rules.count()],
            [count; 2],
            "{rules}"
        );
    }
    let rules = Rules::CLASSIC.resized(2, 4).unwrap();
    let mut rng = StdRng::seed_from_u64(1);
    let drawn: Vec<_> = (0..12_000).map(|_| rules.random(&mut rng)).collect();
    let times: Vec<_> = rules
        .codes()
        .map(|code| drawn.iter().filter(|&&secret| secret == code).count())
        .collect();
    assert_eq!(times.iter().sum::<usize>(), drawn.len());
    assert!(
        times.iter().all(|times| (880..1120).contains(times)),
        "{times:?}"
    );
}

#[test]
fn codes_are_read_as_people_type_them() {
    let digits = [
        " 0123 ",
        "0 1 2 3",
        "0,1,2,3",
        "0–1—2-3",
        "0.1.2.3",
        "`0123`",
        "“0123”",
        "||0123||",
        "**0123**",
        "~~0123~~",
        "[0, 1, 2, 3]",
        "<0123>",
        "0123?!",
        "0123…",
        "０１２３",
        "٠١٢٣",
        "۰۱۲۳",
        "०१२३",
        "๐๑๒๓",
        "𝟬𝟭𝟮𝟯",
        "⓪①②③",
        "⁰¹²³",
        "0️⃣1️⃣2️⃣3️⃣",
        "\u{200b}0123\u{a0}",
        "\u{202d}01\u{ad}23\u{feff}",
        "0、1、2、3。",
        "/guess code:0123",
        ":zero::one::two::three:",
        "zero one 2 and three",
        "0 1 2\u{332}and 3",
        "〇一二三",
        "零、一、二、三",
        "○幺二三",
        "０ー１ー２ー３",
        "0, 1, 2 y 3",
        "0, 1, 2 и 3",
        "0と1と2と3",
    ];
    let pegs = [
        "1145",
        "RRGB",
        "r r g b",
        "Red, red, GREEN and blue",
        "redredgreenblue",
        "🔴🔴🟢🔵",
        "🟥 ❤️ 🟩 💙",
        "ｒｒｇｂ",
        "r1 green 🔵",
        "Rojo, rojo, verde y azul",
        "vermelho vermelho verde e azul",
        "rouge rouge vert et bleu",
        "ROT ROT GRÜN BLAU",
        "rot rot gru\u{308}n blau",
        "rot rot grun blau",
        "Красный, красный, зеленый и синий",
        "赤赤緑青",
        "あか、ﾚｯﾄﾞ、みどりとブルー",
        "빨빨초파",
        "빨간색 빨강 초록 파랑",
        "红色红色绿色蓝色",
        "紅紅綠藍",
        "一一四五",
        "rot R verde 青",
        "1, 1, 4 y 5",
        "🔴🔴🟢 und 🔵",
        "アカあかいろぐりーんアオ",
        "빨강 빨강 초록과 파랑",
        ":red_circle::red_circle::green_circle::blue_circle:",
    ];
    let more_pegs = [
        "78715",
        "KWKRB",
        "black, white, black, red and blue",
        "⚫⚪⚫🔴🔵",
        "⬛️ ⬜️ 🖤 🟥 💙",
        ":black_circle::white_large_square::black_heart::red_circle::blue_circle:",
        "schwarz weiß SCHWARZ rot blau",
        "черный белый чёрный красный и синий",
        "黒白黒赤青",
        "검흰검빨파",
    ];
    for (rules, forms, code) in [
        ("super".parse().unwrap(), &more_pegs[..], "78715"),
        (
            "baseball".parse().unwrap(),
            &["１９５", "one nine five", "一九五"],
            "195",
        ),
        (Rules::CLASSIC, &digits[..], "0123"),
        (Rules::MASTERMIND, &pegs[..], "1145"),
    ] {
        for typed in forms {
            assert_eq!(
                rules.read(typed).map(|code| rules.digits(code)),
                Ok(code.into()),
                "{typed}"
            );
        }
    }
}

#[test]
fn a_bad_code_names_its_cause() {
    let stray = |text: &str| BadCode::Stray(text.into());
    let unused = |text: &str| BadCode::Unused(text.into());
    let [baseball, number, large] = ["baseball", "number", "super"].map(|it| it.parse().unwrap());
    for (rules, typed, cause) in [
        (Rules::CLASSIC, "", BadCode::Length(0)),
        (Rules::CLASSIC, "123", BadCode::Length(3)),
        (Rules::CLASSIC, "12345", BadCode::Length(5)),
        (Rules::CLASSIC, "1１23", BadCode::Repeated(1)),
        (Rules::CLASSIC, "12a34", stray("a")),
        (Rules::CLASSIC, "O123", stray("O")),
        (Rules::CLASSIC, "<@1234>", stray("@")),
        (Rules::CLASSIC, "12½", stray("½")),
        (Rules::CLASSIC, "🔟23", stray("🔟")),
        (Rules::CLASSIC, &" ".repeat(101), BadCode::TooLong),
        (Rules::MASTERMIND, "0123", stray("0")),
        (Rules::MASTERMIND, "1237", unused("7")),
        (Rules::MASTERMIND, "RGBX", stray("X")),
        (Rules::MASTERMIND, "red black red red", unused("black")),
        (Rules::MASTERMIND, "rot schwarz rot rot", unused("schwarz")),
        (Rules::MASTERMIND, "赤黒", unused("黒")),
        (Rules::MASTERMIND, "🔴⚫", unused("⚫")),
        (baseball, "1０2", unused("0")),
        (baseball, "one zero two", unused("zero")),
        (number, "0 1 2 3", BadCode::LeadingZero),
        (large, "12349", stray("9")),
        (large, "red pink", stray("pink")),
        (Rules::MASTERMIND, "红橙黄青", stray("青")),
        (Rules::MASTERMIND, "r g b y p", BadCode::Length(5)),
        (Rules::CLASSIC, "and", stray("and")),
        (Rules::MASTERMIND, "rojo verde y azul", BadCode::Length(3)),
        (Rules::MASTERMIND, "red green blue", BadCode::Length(3)),
    ] {
        assert_eq!(rules.read(typed), Err(cause), "{typed}");
    }
}

#[test]
fn no_colours_name_means_another_in_any_language() {
    let rules: Rules = "super".parse().unwrap();
    let read = |typed: &str| rules.read_symbols(typed);
    for language in Language::all() {
        let symbols: BTreeSet<_> = words_of(language).map(|word| word.symbol).collect();
        assert!(
            symbols
                .into_iter()
                .eq([None].into_iter().chain((0..8).map(Some))),
            "{}",
            language.locale().tag
        );
    }
    assert_eq!(
        [read("rojo y y azul"), read("red y blue red")],
        [Ok(vec![0, 2, 2, 4]), Ok(vec![0, 2, 4, 0])]
    );
    // In pairs, since one language's names can be typed with nothing between them.
    let names_in = |language| words_of(language).filter_map(|it| Some((it.letters, it.symbol?)));
    for language in Language::all() {
        for (first, one) in names_in(language) {
            assert_eq!(read(&first), Ok(vec![one]), "{first}");
            for (second, other) in names_in(language) {
                assert_eq!(
                    read(&format!("{first}{second}")),
                    Ok(vec![one, other]),
                    "{first}{second}"
                );
            }
        }
    }
}

#[test]
fn every_mode_is_one_that_the_rest_of_the_bot_can_show() {
    for mode in Mode::all() {
        let rules = mode.rules();
        assert_eq!(rules.mode(), Some(mode), "another mode has its rules");
        assert_eq!(
            mode.at_length(rules.length()),
            Some(rules),
            "its length is not one that people can play"
        );
        let described = match (rules.has_colours(), rules.zero()) {
            (true, _) => 2..=COLOURS.len() as u8,
            (false, Zero::Nowhere) => 9..=9,
            (false, _) => 10..=10,
        };
        assert!(
            described.contains(&rules.symbols()),
            "the words describe no other"
        );
        assert!(
            !(rules.has_colours() && rules.has_pluses()),
            "the legend of pluses speaks of digits"
        );
        assert!(
            mode.example().len() >= 2,
            "its example needs a secret and a guess"
        );
        assert!(
            mode.name().bytes().all(|it| it.is_ascii_lowercase()),
            "its name goes in ids and messages"
        );
        assert_eq!(
            Track::named(mode.name()),
            Some(Track::Average(mode)),
            "a leaderboard has its name"
        );
    }
}

#[test]
fn rules_have_one_text_form() {
    for text in [
        "classic",
        "mastermind",
        "7-of-10-digits",
        "4-of-9-digits-without-0",
        "5-of-10-digits-repeating-not-0-first",
        "8-of-6-colours-repeating",
        "2-of-3-digits-repeating-pluses",
    ] {
        assert_eq!(
            text.parse().map(|rules: Rules| rules.to_string()),
            Ok(text.into())
        );
    }
    assert_eq!(
        "4-of-10-digits-repeating-pluses".parse(),
        Ok(Rules::PLUSMINUS)
    );
    for text in [
        "",
        "Classic",
        "4-of-3-digits",
        "9-of-10-digits",
        "4-of-11-digits",
        "4-of-6-colours-",
        "4-of-6",
        "4-of-6-colours-without-0",
        "1-of-1-digits-not-0-first",
    ] {
        assert!(text.parse::<Rules>().is_err(), "{text}");
    }
}

fn any_game() -> impl Strategy<Value = (Rules, Code, Code)> {
    (
        prop::sample::select(Vec::from_iter(Mode::all())),
        Rules::LENGTHS,
        any::<u64>(),
    )
        .prop_map(|(mode, length, seed)| {
            let rules = mode.at_length(length).unwrap();
            let mut rng = StdRng::seed_from_u64(seed);
            (rules, rules.random(&mut rng), rules.random(&mut rng))
        })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn feedback_follows_its_definition((rules, secret, guess) in any_game()) {
        let Feedback { exact, near } = rules.score(secret, guess);
        let times = |code: Code, symbol| code.symbols().iter().filter(|&&other| other == symbol).count();
        let present: usize = match rules.scoring() {
            Scoring::Pluses => guess.symbols().iter().filter(|symbol| secret.symbols().contains(symbol)).count(),
            _ => (0..10).map(|symbol| times(secret, symbol).min(times(guess, symbol))).sum(),
        };
        prop_assert_eq!(usize::from(exact + near), present);
        prop_assert_eq!(exact == rules.length(), secret == guess);
        prop_assert_eq!(exact, rules.score(guess, secret).exact);
    }

    #[test]
    fn a_code_reads_back_through_any_separators((rules, code, _) in any_game(), gap in "[ ,.;/_|*()\u{200b}\u{3000}-]{0,3}") {
        for written in [rules.digits(code), rules.spell(code)] {
            let typed: String = written.chars().map(|symbol| format!("{gap}{symbol}")).collect();
            prop_assert_eq!(rules.read(&typed), Ok(code));
        }
    }

    #[test]
    fn a_stored_code_has_one_spelling((rules, code, _) in any_game(), noise in "[ a-z/:]") {
        let digits = rules.digits(code);
        prop_assert_eq!(rules.code_of(digits.as_bytes()), Some(code));
        for other in [format!("{digits}{noise}"), format!("{noise}{}", &digits[1..]), digits[1..].into()] {
            prop_assert_eq!(rules.code_of(other.as_bytes()), None);
        }
    }

    #[test]
    fn any_text_is_refused_or_is_a_legal_code((rules, ..) in any_game(), typed in "\\PC{0,8}|[0-9a-z]{3,6}|\\p{Nd}{3,6}") {
        if let Ok(code) = rules.read(&typed) {
            prop_assert_eq!(code.symbols().len(), usize::from(rules.length()));
            prop_assert!(code.symbols().iter().all(|&symbol| symbol < rules.symbols()));
            prop_assert_eq!(rules.code_of(rules.digits(code).as_bytes()), Some(code));
        }
    }
}

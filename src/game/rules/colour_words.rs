//! Reading the names of colours, in any of the languages or a mixture of them.

use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizer;
use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

use super::code::COLOURS;
use crate::locales::Language;

static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| Language::all().flat_map(words_of).collect());

pub(in crate::game) struct Word {
    pub(in crate::game) letters: String,
    /// `None` for "and".
    pub(in crate::game) symbol: Option<u8>,
    pub(in crate::game) language: Language,
}

pub(in crate::game) fn words_of(language: Language) -> impl Iterator<Item = Word> {
    let word = move |symbol, word: &str| Word {
        letters: folded(word),
        symbol,
        language,
    };
    let names = language
        .colour_words()
        .flat_map(move |(symbol, words)| words.map(move |it| word(symbol, it)));
    let initials = COLOURS
        .iter()
        .zip(0..)
        .map(move |(colour, symbol)| word(Some(symbol), &colour.initial.to_string()));
    names.chain(initials.filter(move |_| language == Language::ENGLISH))
}

/// The colours in a word, which is one language's names run together. Initials are English.
pub(in crate::game) fn read_colours(word: &str) -> Option<Vec<u8>> {
    let word = folded(word);
    Language::all().find_map(|language| read_in(language, &word))
}

fn read_in(language: Language, mut rest: &str) -> Option<Vec<u8>> {
    let mut symbols = Vec::new();
    while !rest.is_empty() {
        let fitting = WORDS
            .iter()
            .filter(|it| it.language == language && rest.starts_with(&it.letters));
        let word = fitting.max_by_key(|it| it.letters.len())?;
        symbols.extend(word.symbol);
        rest = &rest[word.letters.len()..];
    }
    Some(symbols)
}

/// The language in which this word is "and".
pub(in crate::game) fn language_of_and(word: &str) -> Option<Language> {
    let word = folded(word);
    WORDS
        .iter()
        .find(|it| it.symbol.is_none() && it.letters == word)
        .map(|it| it.language)
}

pub(in crate::game) fn is_colour_in(language: Language, word: &str) -> bool {
    read_in(language, &folded(word)).is_some_and(|symbols| !symbols.is_empty())
}

/// In lower case and hiragana, and without the accents that people leave out.
fn folded(word: &str) -> String {
    let hiragana = |c| {
        if ('ァ'..='ヶ').contains(&c) {
            char::from_u32(u32::from(c) - 0x60)
        } else {
            Some(c)
        }
    };
    let letters = DecomposingNormalizer::new_nfd().normalize_iter(word.chars());
    letters
        .filter(|&c| !is_accent(c))
        .flat_map(char::to_lowercase)
        .filter_map(hiragana)
        .collect()
}

pub(in crate::game) fn is_accent(c: char) -> bool {
    CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::NonspacingMark
}

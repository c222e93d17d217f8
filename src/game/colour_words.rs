//! Reading the names of colours, in any of the languages or a mixture of them.

use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizer;
use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

use super::code::COLOURS;
use crate::locales::Language;

static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| Language::all().flat_map(words_of).collect());

pub(super) struct Word {
    pub(super) letters: String,
    /// `None` for "and".
    pub(super) symbol: Option<u8>,
    pub(super) language: Language,
}

pub(super) fn words_of(language: Language) -> impl Iterator<Item = Word> {
    let word = move |symbol, word| Word { letters: folded(word), symbol, language };
    language.colour_words().flat_map(move |(symbol, words)| words.map(move |it| word(symbol, it)))
}

/// Reads the words of one code in turn.
#[derive(Default)]
pub(super) struct ColourReader {
    last_name: Option<&'static str>,
}

impl ColourReader {
    /// Names and English initials, run together. The error is how many bytes could be read, if the word is ASCII.
    pub(super) fn read(&mut self, word: &str, symbols: &mut Vec<u8>) -> Result<(), usize> {
        let word = folded(word);
        let mut rest = word.as_str();
        while let Some(first) = rest.chars().next() {
            let fitting = WORDS.iter().filter(|it| rest.starts_with(&it.letters) && self.expects(it));
            let (symbol, length, name) = match fitting.max_by_key(|it| it.letters.len()) {
                Some(Word { letters, symbol, .. }) => (*symbol, letters.len(), symbol.map(|_| letters.as_str())),
                None => {
                    let symbol = COLOURS.iter().position(|colour| colour.initial == first.to_ascii_uppercase());
                    (Some(symbol.ok_or(word.len() - rest.len())? as u8), 1, None)
                }
            };
            symbols.extend(symbol);
            (rest, self.last_name) = (&rest[length..], name);
        }
        Ok(())
    }

    /// A word for "and" counts only after a name in its own language, since Spanish's is also yellow's initial.
    fn expects(&self, word: &Word) -> bool {
        let is_last_name = |it: &Word| it.language == word.language && Some(it.letters.as_str()) == self.last_name;
        word.symbol.is_some() || WORDS.iter().any(is_last_name)
    }
}

/// In lower case, and without the accents that people leave out.
fn folded(word: &str) -> String {
    let letters = DecomposingNormalizer::new_nfd().normalize_iter(word.chars());
    letters.filter(|&c| !is_accent(c)).flat_map(char::to_lowercase).collect()
}

pub(super) fn is_accent(c: char) -> bool {
    CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::NonspacingMark
}

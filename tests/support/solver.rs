//! A player's reasoning, apart from the product's.

/// Plays classic by the lowest code that fits, with a scorer of its own.
pub(crate) struct Solver(pub(crate) Vec<[u8; 4]>);

impl Default for Solver {
    fn default() -> Self {
        static CODES: std::sync::LazyLock<Vec<[u8; 4]>> = std::sync::LazyLock::new(|| {
            let all =
                (0..10_000).map(|number| format!("{number:04}").into_bytes().try_into().unwrap());
            all.filter(|code: &[u8; 4]| (1..4).all(|at| !code[..at].contains(&code[at])))
                .collect()
        });
        Self(CODES.clone())
    }
}

impl Solver {
    /// `None` once the secret is found.
    pub(crate) fn next_guess(&self) -> Option<String> {
        self.0
            .first()
            .map(|code| String::from_utf8_lossy(code).into())
    }

    pub(crate) fn learn(&mut self, guess: &str, feedback: (u64, u64)) {
        self.0.retain(|code| {
            let bulls = code
                .iter()
                .zip(guess.bytes())
                .filter(|&(&a, b)| a == b)
                .count() as u64;
            let shared = guess.bytes().filter(|digit| code.contains(digit)).count() as u64;
            bulls < 4 && (bulls, shared - bulls) == feedback
        });
        assert!(
            !self.0.is_empty() || feedback.0 == 4,
            "no code fits the feedback given"
        );
    }
}

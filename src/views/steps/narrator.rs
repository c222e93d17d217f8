//! Picks the words for a step by its shape.

use super::facts::clauses;
use super::words::{Words, what};
use crate::game::{Clue, Rules};
use crate::reasoner::{Count, Reason, Step};
use crate::views::parts::text::{Line, Phrase, Span, say, sentences, spans};

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) rules: Rules,
    pub(crate) clues: &'a [Clue],
}

impl Narrator<'_> {
    /// One line, or for a supposition, one for each of its steps as well.
    pub(in crate::views) fn lines(self, label: Span, step: &Step) -> Vec<Line> {
        let line = |label: Span, step| [spans![label, " "], sentences(self.opening(step))].concat();
        let inner = step.inner_steps().iter().map(|it| line("→".into(), it));
        let closing = self.closing(step).map(Line::from);
        [line(label, step)]
            .into_iter()
            .chain(inner)
            .chain(closing)
            .collect()
    }

    /// Without a supposition's own steps.
    pub(crate) fn summary(self, step: &Step) -> Line {
        sentences(self.opening(step).into_iter().chain(self.closing(step)))
    }

    /// What the words of these steps mean.
    pub(in crate::views) fn key(self) -> Phrase {
        say!("step-key", what = what(self.rules, Count::Right))
    }

    fn closing(self, step: &Step) -> Option<Phrase> {
        let is_supposition = !step.inner_steps().is_empty();
        is_supposition.then(|| say!("step-refuted", facts = clauses(self.rules, &step.facts)))
    }

    fn opening(self, step: &Step) -> Vec<Phrase> {
        let words = Words {
            rules: self.rules,
            clues: self.clues,
            step,
        };
        match step.reason {
            Reason::Supposed { fact, .. } => {
                vec![say!("step-suppose", fact = clauses(self.rules, &[fact]))]
            }
            Reason::Clue {
                clue,
                count: Count::Cows,
                ..
            } => words.of_cows(self.clues[clue]),
            Reason::Clue { clue, count, bound } => words.of_clue(self.clues[clue], count, bound),
            Reason::Rest { ref clues, bound } => words.of_rest(clues, bound),
            Reason::Compared { clues, count } => {
                words.compared(clues.map(|at| self.clues[at]), count)
            }
            Reason::Place(place) => vec![words.of_place(place)],
            Reason::Symbol(symbol) => vec![words.of_symbol(symbol)],
            Reason::Length(bound) => vec![words.of_length(bound)],
            Reason::Conflict => vec![say!("step-conflict", given = words.given())],
        }
    }
}

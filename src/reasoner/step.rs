//! One step of an explanation, as data. The views put it into words.

use super::fact::Fact;
use crate::game::{Clue, Difficulty};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) reason: Reason,
    pub(crate) premises: Vec<Premise>,
    /// None if it is the contradiction that ends a supposition.
    pub(crate) facts: Vec<Fact>,
}

/// Something that a step takes as known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Premise {
    pub(crate) fact: Fact,
    /// The stated facts from which it goes without saying, as "3 is not fourth" does from "8 is
    /// fourth". They may be only itself.
    pub(crate) grounds: Vec<Fact>,
}

impl Premise {
    pub(super) fn stated(fact: Fact) -> Self {
        Self {
            fact,
            grounds: vec![fact],
        }
    }
}

/// The stated facts behind these, each once.
pub(crate) fn grounds_of<'a>(premises: impl IntoIterator<Item = &'a Premise>) -> Vec<Fact> {
    let mut grounds = Vec::from_iter(premises.into_iter().flat_map(|it| &it.grounds).copied());
    grounds.sort_unstable();
    grounds.dedup();
    grounds
}

/// Clues and places count from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    /// One clue's count.
    Clue {
        clue: usize,
        count: Count,
        bound: Bound,
    },
    /// What one or two guesses leave for the symbols that are in neither.
    Rest { clues: Vec<usize>, bound: Bound },
    /// The difference between two clues' counts. The first's is not the lower.
    Compared { clues: [usize; 2], count: Count },
    /// Some symbol is at this place.
    Place(u8),
    /// This symbol needs a place for each time that it occurs.
    Symbol(u8),
    /// The code has so many symbols in all.
    Length(Bound),
    /// The given facts cannot all be true.
    Conflict,
    /// The steps in `then` follow from this fact, and the last is a contradiction.
    Supposed { fact: Fact, then: Vec<Step> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// Bulls and cows together.
    Right,
    Bulls,
    Cows,
}

impl Count {
    pub(crate) fn in_clue(self, Clue { feedback, .. }: Clue) -> u8 {
        match self {
            Self::Right => feedback.exact + feedback.near,
            Self::Bulls => feedback.exact,
            Self::Cows => feedback.near,
        }
    }
}

/// Which way a count presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    NoMore,
    NoFewer,
}

impl Reason {
    /// Those that it cites. A supposition's are in its own steps.
    pub(crate) fn clues(&self) -> &[usize] {
        match self {
            Self::Clue { clue, .. } => std::slice::from_ref(clue),
            Self::Rest { clues, .. } => clues,
            Self::Compared { clues, .. } => clues,
            _ => &[],
        }
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        match self {
            Self::Supposed { .. } => Difficulty::Hard,
            _ if self.clues().len() > 1 => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}

impl Step {
    /// The earlier facts that it rests on.
    pub(crate) fn given(&self) -> Vec<Fact> {
        grounds_of(&self.premises)
    }

    /// The steps of its supposition, if it has one.
    pub(crate) fn inner_steps(&self) -> &[Self] {
        match &self.reason {
            Reason::Supposed { then, .. } => then,
            _ => &[],
        }
    }
}

//! Facts as the clauses of a sentence: "7 and 8 are out, and 0 is first".

use std::collections::BTreeMap;

use crate::game::Rules;
use crate::reasoner::{Fact, Premise};
use crate::views::parts::text::{Arg, Line, Phrase, Span, joined, say};

/// Facts of one sort share a clause.
pub(in crate::views) fn clauses(rules: Rules, facts: &[Fact]) -> Line {
    as_one(each_clause(rules, facts))
}

pub(super) fn as_one(clauses: Vec<Phrase>) -> Line {
    with_last_joint(say!("clause-gap"), clauses, |most, last| {
        say!("list-clauses", most = most, last = last)
    })
}

pub(super) fn each_clause(rules: Rules, facts: &[Fact]) -> Vec<Phrase> {
    const NO_LEADING_ZERO: Fact = Fact::NotAt {
        symbol: 0,
        place: 0,
    };
    let is_a_rule = |fact: &Fact| *fact == NO_LEADING_ZERO && !rules.may_lead(0);
    let (rule, mut facts): (Vec<Fact>, Vec<Fact>) = facts.iter().copied().partition(is_a_rule);
    facts.sort_unstable();
    facts.dedup();
    let teller = Teller { rules, facts };
    let rule = Vec::from_iter(rule.first().map(|_| say!("fact-no-leading-zero")));
    [
        teller.counts(),
        teller.places(),
        teller.excluded_places(),
        rule,
    ]
    .concat()
}

/// Each as the step needs it, with its grounds in brackets if a reader would have to look for them.
pub(super) fn each_premise<'a>(
    rules: Rules,
    premises: impl IntoIterator<Item = &'a Premise>,
) -> Vec<Phrase> {
    let mut plain = Vec::new();
    let mut explained = Vec::new();
    for &Premise { fact, ref grounds } in premises {
        let out = Fact::is_out(fact.symbol());
        match (fact, &grounds[..]) {
            (_, &[only]) if only == out => plain.push(out),
            (Fact::NotAt { .. }, [Fact::At { .. }, ..]) => {
                explained.push(because(rules, clauses(rules, &[fact]), grounds))
            }
            _ => plain.push(fact),
        }
    }
    [each_clause(rules, &plain), explained].concat()
}

pub(super) fn because(rules: Rules, claim: impl Into<Line>, grounds: &[Fact]) -> Phrase {
    say!(
        "fact-because",
        fact = claim.into(),
        grounds = clauses(rules, grounds)
    )
}

pub(in crate::views) fn and_list(items: impl IntoIterator<Item = impl Into<Span>>) -> Line {
    with_last_joint(say!("list-gap"), items, |most, last| {
        say!("list-and", most = most, last = last)
    })
}

fn nor_list(items: impl IntoIterator<Item = impl Into<Span>>) -> Line {
    with_last_joint(say!("list-gap"), items, |most, last| {
        say!("list-nor", most = most, last = last)
    })
}

pub(in crate::views) fn or_list(items: impl IntoIterator<Item = impl Into<Span>>) -> Line {
    with_last_joint(say!("list-gap"), items, |most, last| {
        say!("list-or", most = most, last = last)
    })
}

fn with_last_joint(
    gap: Phrase,
    items: impl IntoIterator<Item = impl Into<Span>>,
    join: impl Fn(Line, Span) -> Phrase,
) -> Line {
    let mut items: Line = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => join(joined(gap, items), last).into(),
        only => Vec::from_iter(only),
    }
}

pub(super) fn symbols(rules: Rules, symbols: &[u8]) -> Line {
    and_list(symbols.iter().map(|&it| Span::Symbol(rules, it)))
}

pub(super) fn place_name(place: u8) -> Phrase {
    say!("place-name", place = place + 1)
}

struct Teller {
    rules: Rules,
    facts: Vec<Fact>,
}

impl Teller {
    fn counts(&self) -> Vec<Phrase> {
        // For each symbol, the least and the most that are stated.
        let mut bounds: BTreeMap<u8, (Option<u8>, Option<u8>)> = BTreeMap::new();
        for &fact in &self.facts {
            match fact {
                Fact::AtLeast { symbol, count } => {
                    bounds.entry(symbol).or_default().0 = Some(count)
                }
                Fact::AtMost { symbol, count } => {
                    bounds.entry(symbol).or_default().1.get_or_insert(count);
                }
                Fact::At { .. } | Fact::NotAt { .. } => {}
            }
        }
        let placed = self.places_by_symbol(|it| matches!(it, Fact::At { .. }));
        let mut ins = Vec::new();
        let mut outs = Vec::new();
        let mut by_count: BTreeMap<(&str, u8), Vec<u8>> = BTreeMap::new();
        for (symbol, bounds) in bounds {
            let mut appears =
                |bound, count| by_count.entry((bound, count)).or_default().push(symbol);
            match bounds {
                (Some(1), None) if placed.contains_key(&symbol) => {}
                (Some(1), None) => ins.push(symbol),
                (None, Some(0)) => outs.push(symbol),
                (Some(least), Some(most)) if least == most => appears("exactly", least),
                (least, most) => {
                    least
                        .into_iter()
                        .for_each(|count| appears("at-least", count));
                    most.into_iter().for_each(|count| appears("at-most", count));
                }
            }
        }
        let named = |them: &[u8]| symbols(self.rules, them);
        let ins =
            (!ins.is_empty()).then(|| say!("fact-in", symbols = named(&ins), many = ins.len()));
        let outs =
            (!outs.is_empty()).then(|| say!("fact-out", symbols = named(&outs), many = outs.len()));
        let others = by_count.into_iter().map(|((bound, count), them)| {
            say!(
                "fact-count",
                symbols = named(&them),
                many = them.len(),
                bound = Arg::Variant(bound),
                count = count
            )
        });
        ins.into_iter().chain(outs).chain(others).collect()
    }

    fn places(&self) -> Vec<Phrase> {
        let mut by_symbol =
            Vec::from_iter(self.places_by_symbol(|it| matches!(it, Fact::At { .. })));
        by_symbol.sort_by(|(_, one), (_, other)| one.cmp(other));
        let clause = |(symbol, places): (u8, Vec<u8>)| {
            say!(
                "fact-at",
                symbol = Span::Symbol(self.rules, symbol),
                many = places.len(),
                places = and_list(places.into_iter().map(place_name))
            )
        };
        by_symbol.into_iter().map(clause).collect()
    }

    fn excluded_places(&self) -> Vec<Phrase> {
        let mut by_places: BTreeMap<Vec<u8>, Vec<u8>> = BTreeMap::new();
        for (symbol, places) in self.places_by_symbol(|it| matches!(it, Fact::NotAt { .. })) {
            by_places.entry(places).or_default().push(symbol);
        }
        let clause = |(places, them): (Vec<u8>, Vec<u8>)| {
            say!(
                "fact-not-at",
                symbols = symbols(self.rules, &them),
                many = them.len(),
                places = nor_list(places.into_iter().map(place_name))
            )
        };
        by_places.into_iter().map(clause).collect()
    }

    fn places_by_symbol(&self, is_wanted: impl Fn(Fact) -> bool) -> BTreeMap<u8, Vec<u8>> {
        let mut places: BTreeMap<u8, Vec<u8>> = BTreeMap::new();
        for &fact in &self.facts {
            if let Fact::At { symbol, place } | Fact::NotAt { symbol, place } = fact
                && is_wanted(fact)
            {
                places.entry(symbol).or_default().push(place);
            }
        }
        places
    }
}

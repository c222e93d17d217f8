//! A whole explanation, in pages: a puzzle's solution, or what could be known before a guess.

use super::common::{code, guess_rows, marks_legend, spelt, table};
use super::formats::look_of;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Phrase, Span, joined, list, mono, say, spans};
use super::steps::facts::and_list;
use super::steps::narrator::Narrator;
use crate::game::{Clue, Game, GameId, Rules};
use crate::reasoner::{Explanation, Reason, Step};
use crate::solver::Split;

/// A page ends before the step that would take it past this many guesses and symbols. That keeps it
/// within Discord's limits on length and on formatting, in every language.
const MENTIONS_A_PAGE: usize = 75;
/// With more clues than this, a page shows only those that it cites.
const MOST_CLUES_SHOWN: usize = 10;

button!(
    /// `clues` is how many of the game's clues to reason from.
    Why = "why", game: GameId, clues: usize
);
button!(
    /// `page` counts from 0.
    #[derive(Clone, Copy)]
    WhyPage = "why-page", game: GameId, clues: usize, page: usize
);

pub(super) fn why_button(game: GameId, clues: usize) -> Control {
    Why { game, clues }.labelled(say!("why-button"), Tone::Plain)
}

pub(crate) struct Reasoning {
    pub(crate) explanation: Explanation,
    /// For a guess in a review: how it split the codes, and how the best guess would have.
    pub(crate) splits: Option<[Split; 2]>,
}

pub(crate) fn page(game: &Game, asked: WhyPage, reasoning: &Reasoning) -> Message {
    let rules = game.board().rules();
    let clues = &game.board().clues()[..asked.clues];
    let narrator = Narrator { rules, clues };
    let pages = in_pages(&reasoning.explanation.steps);
    let last = pages.len() - 1;
    let page = asked.page.min(last);
    let steps = pages[page];
    let earlier = pages[..page].iter().map(|it| it.len()).sum();

    let title = match reasoning.splits {
        Some(_) => say!("why-title-guess", number = clues.len() + 1),
        None => say!("why-title-solution", game = look_of(game).title()),
    };
    let mut message = Message::new(Tone::Active, title)
        .private(true)
        .paragraph(cited(narrator, steps));
    message = with_steps(message, narrator, steps, earlier);
    if page == last {
        message = match &reasoning.splits {
            Some(splits) => message.paragraph(compared(rules, &reasoning.explanation, splits)),
            None => message.paragraph([conclusion(rules, &reasoning.explanation)]),
        };
    }
    let key = (!steps.is_empty()).then(|| narrator.key());
    let number = (last > 0).then(|| say!("page-of-pages", page = page + 1, pages = last + 1));
    let turn = |label, page, enabled| Control {
        enabled,
        ..WhyPage { page, ..asked }.labelled(label, Tone::Plain)
    };
    let turns = [
        turn(say!("page-previous"), page.saturating_sub(1), page > 0),
        turn(say!("page-next"), page + 1, page < last),
    ];
    message
        .footer(joined(" · ", number.into_iter().chain(key)))
        .row(turns.into_iter().filter(|_| last > 0))
}

/// All of it at once, for the terminal.
pub(crate) fn whole(rules: Rules, clues: &[Clue], explanation: &Explanation) -> Message {
    let narrator = Narrator { rules, clues };
    let palette = rules.has_colours().then(|| spans![Span::Palette(rules)]);
    let marks = rules.has_pluses().then(|| marks_legend(rules));
    let key = (!explanation.steps.is_empty()).then(|| narrator.key());
    let steps = numbered(narrator, &explanation.steps, 0).flatten();
    Message::default()
        .paragraph(palette.into_iter().chain(marks.into_iter().flatten()))
        .paragraph(table(rules, guess_rows(clues)))
        .paragraph(key)
        .paragraph(steps)
        .paragraph([conclusion(rules, explanation)])
}

/// There is always one page, even with no steps.
fn in_pages(mut steps: &[Step]) -> Vec<&[Step]> {
    let mut pages = Vec::new();
    loop {
        let mut on_page = 0;
        let fits = |step: &&Step| {
            on_page += mentions(step);
            on_page <= MENTIONS_A_PAGE
        };
        let count = steps.iter().take_while(fits).count().max(1);
        let (page, rest) = steps.split_at(count.min(steps.len()));
        pages.push(page);
        steps = rest;
        if steps.is_empty() {
            return pages;
        }
    }
}

/// About how many guesses and symbols its words name.
pub(super) fn mentions(step: &Step) -> usize {
    /// What is supposed, and then its opposite.
    const IN_A_SUPPOSITION: usize = 2;
    /// Two guesses, and up to six symbols that they differ in or leave.
    const IN_A_COMPARISON: usize = 8;
    /// A guess or a symbol, which may come up again at the end.
    const IN_ANY_OTHER: usize = 2;
    let own = match &step.reason {
        Reason::Supposed { then, .. } => {
            return IN_A_SUPPOSITION + then.iter().map(mentions).sum::<usize>();
        }
        Reason::Rest { .. } | Reason::Compared { .. } => IN_A_COMPARISON,
        _ => IN_ANY_OTHER,
    };
    let explained = step.premises.iter().filter(|it| it.grounds != [it.fact]);
    own + explained.count() + step.given().len() + step.facts.len()
}

fn cited(narrator: Narrator, steps: &[Step]) -> Option<Line> {
    let all_steps = steps
        .iter()
        .flat_map(|it| it.inner_steps().iter().chain([it]));
    let cited = Vec::from_iter(all_steps.flat_map(|it| it.reason.clues()).copied());
    let is_shown = |at| narrator.clues.len() <= MOST_CLUES_SHOWN || cited.contains(&at);
    let rows = guess_rows(narrator.clues).into_iter().enumerate();
    let shown = rows.filter(|&(at, _)| is_shown(at)).map(|(_, row)| row);
    table(narrator.rules, shown.collect())
}

/// A paragraph each, or a phone would show a wall of text.
pub(super) fn with_steps(
    message: Message,
    narrator: Narrator,
    steps: &[Step],
    earlier: usize,
) -> Message {
    numbered(narrator, steps, earlier).fold(message, Message::paragraph)
}

/// In brackets, since Discord would renumber a list, and a bare number could pass for a symbol.
fn numbered(narrator: Narrator, steps: &[Step], earlier: usize) -> impl Iterator<Item = Vec<Line>> {
    let lines =
        move |(step, number): (&Step, usize)| narrator.lines(format!("({number})").into(), step);
    steps.iter().zip(earlier + 1..).map(lines)
}

pub(super) fn conclusion(rules: Rules, explanation: &Explanation) -> Line {
    let Explanation {
        codes, codes_left, ..
    } = explanation;
    match codes[..] {
        [only] if explanation.is_complete => say!("why-solved", code = code(rules, only)),
        [only] => say!("why-stuck", code = code(rules, only)),
        _ => {
            let mut listed = list(codes.iter().map(|&it| mono(spelt(rules, it))));
            listed.extend((*codes_left > codes.len()).then(|| "…".into()));
            say!("why-several", codes = *codes_left, list = listed)
        }
    }
    .into()
}

fn compared(rules: Rules, explanation: &Explanation, [played, best]: &[Split; 2]) -> Vec<Line> {
    if explanation.codes_left == 1 {
        return vec![conclusion(rules, explanation)];
    }
    let split = |split: &Split| -> Phrase {
        say!(
            "why-split",
            code = spelt(rules, split.guess),
            many = split.sizes.len(),
            sizes = and_list(
                split
                    .sizes
                    .iter()
                    .map(|&size| say!("number", number = size))
            )
        )
    };
    let moral = if best.sizes < played.sizes {
        say!("why-smaller-groups")
    } else if best.fits && !played.fits {
        say!("why-could-win", code = spelt(rules, best.guess))
    } else {
        say!("why-easier-groups", code = spelt(rules, best.guess))
    };
    vec![
        say!("why-codes-left", codes = explanation.codes_left).into(),
        say!("why-played", split = split(played)).into(),
        say!("why-best", split = split(best)).into(),
        spans![Icon::Idea, moral],
    ]
}

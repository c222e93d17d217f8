use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::table::guess_lines;
use super::*;
use crate::game::{Clue, Code, Feedback, Mode, Rules};
use crate::solver;
use crate::store::PlayerId;

pub(super) const COMMAND: Command = Command {
    name: "botguess",
    about: "Think of a code, and the bot finds it",
    topic: Topic::Coach,
    rank: Rank::Player,
    access: Access::Read,
    options: &[
        Opt::mode("Which rules; classic if you don't say"),
        Opt::new("secret", "Give your code to see the whole game at once", Accepts::Text),
    ],
    run: |cx| Box::pin(run(cx)),
};

/// The whole game so far. It travels in the buttons' ids, so nothing is stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    player: PlayerId,
    mode: Mode,
    clues: Vec<Clue>,
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.", self.player, self.mode)?;
        let rules = self.rules();
        self.clues.iter().try_for_each(|Clue { guess, feedback }| {
            write!(f, "{}{}{}", rules.digits(*guess), feedback.exact, feedback.near)
        })
    }
}

impl FromStr for Round {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [player, mode, clues] = text.split('.').collect::<Vec<_>>()[..] else { return Err(()) };
        let mode = mode.parse().map_err(drop)?;
        let clue = |digits: &[u8]| match digits {
            [guess @ .., exact @ b'0'..=b'4', near @ b'0'..=b'4'] => Ok(Clue {
                guess: Rules::standard(mode).read(str::from_utf8(guess).map_err(drop)?).map_err(drop)?,
                feedback: Feedback { exact: exact - b'0', near: near - b'0' },
            }),
            _ => Err(()),
        };
        let clues = clues.as_bytes().chunks(6).map(clue).collect::<Result<_, ()>>()?;
        Ok(Self { player: player.parse().map_err(drop)?, mode, clues })
    }
}

impl Round {
    fn rules(&self) -> Rules {
        Rules::standard(self.mode)
    }

    fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.feedback == self.rules().win())
    }

    fn with(&self, clue: Clue) -> Self {
        Self { clues: [&self.clues[..], &[clue]].concat(), ..self.clone() }
    }

    /// The next guess, and the answers that it could get. `None` if no code fits the clues.
    fn next(&self) -> Option<(Code, BTreeSet<Feedback>)> {
        let rules = self.rules();
        let left: Vec<_> =
            rules.codes().filter(|&code| self.clues.iter().all(|&clue| rules.fits(code, clue))).collect();
        let guess = (!left.is_empty()).then(|| solver::hint(self.mode, &self.clues).guess)?;
        Some((guess, left.into_iter().map(|code| rules.score(code, guess)).collect()))
    }

    fn board(&self, cx: &Context, tone: Tone) -> Message {
        let message = Message::new(tone, format!("Bot guesses · {}", words::capitalised(self.mode))).about(cx.name());
        message.paragraph(guess_lines(self.rules(), &self.clues, |_| Line::new()))
    }
}

async fn run(cx: &mut Context) -> Outcome {
    let mut round =
        Round { player: cx.player(), mode: cx.request.choice("mode")?.unwrap_or_default(), clues: Vec::new() };
    check_allowed(cx, &round).await?;
    if let Some(typed) = cx.request.text("secret") {
        let secret = words::read_code(round.rules(), &typed)?;
        let play_out = move || {
            while !round.is_won() {
                round = round.with(round.rules().clue(secret, solver::hint(round.mode, &round.clues).guess));
            }
            round
        };
        round = cx.think(play_out).await?;
    }
    Ok(Reply::send(draw(cx, round).await?))
}

pub(super) async fn answer(cx: &mut Context, round: Round) -> Outcome {
    check_allowed(cx, &round).await?;
    Ok(Reply::update(draw(cx, round).await?))
}

async fn draw(cx: &mut Context, round: Round) -> Result<Message, Stop> {
    let rules = round.rules();
    if round.is_won() {
        let found = spans![Icon::Party, format!("Found it in {}!", words::count(round.clues.len(), "guess"))];
        return Ok(round.board(cx, Tone::Good).paragraph([found]));
    }
    let asked = round.clone();
    let Some((guess, answers)) = cx.think(move || asked.next()).await? else {
        return Err(refuse(spans!["No code fits those answers. Start again with ", mono("/botguess")]));
    };
    let opening = round.clues.is_empty().then(|| spans![format!("Think of a code: {}.", words::shape(rules))]);
    let mut said = spans![strong(format!("My guess: {}", rules.spell(guess)))];
    said.extend((round.mode == Mode::Mastermind).then(|| spans![" ", words::code(rules, guess)]).into_iter().flatten());
    let ([exact, near], key) = match round.mode {
        Mode::Plusminus => (['+', '-'], "How many pluses and minuses?"),
        Mode::Classic | Mode::Mastermind => (['B', 'C'], "How many bulls (B) and cows (C)?"),
    };
    let prompt = if answers.len() == 1 { "Nothing else fits your answers. Is that it?" } else { key };
    let message = round.board(cx, Tone::Active).paragraph(opening.into_iter().chain([said, spans![prompt]]));

    // A row for each count of bulls, with labels short enough for five across a phone.
    let mut rows = vec![Vec::new(); usize::from(rules.length()) + 1];
    for feedback in answers {
        let tone = if feedback == rules.win() { Tone::Good } else { Tone::Plain };
        let label = format!("{}{exact} {}{near}", feedback.exact, feedback.near);
        rows[usize::from(feedback.exact)]
            .push(Button::Answer(round.with(Clue { guess, feedback })).labelled(label, tone));
    }
    // Offered early too, because a slip can leave the true answer without a button.
    let wrong = (!round.clues.is_empty()).then(|| Button::WrongCode(round.clone()).labelled("Wrong code", Tone::Bad));
    rows[usize::from(rules.length())].extend(wrong);
    Ok(rows.into_iter().fold(message, Message::row))
}

pub(super) async fn open_form(cx: &mut Context, round: Round) -> Outcome {
    check_allowed(cx, &round).await?;
    let rules = round.rules();
    let (title, clues) = ("What was your code?".into(), words::clue_list(rules, &round.clues));
    let form = Form {
        submit: Button::RealCode(round),
        title,
        label: words::shape(rules),
        example: words::example(rules),
        clues,
    };
    Ok(Response::Form(form).into())
}

pub(super) async fn compare(cx: &mut Context, round: Round) -> Outcome {
    check_allowed(cx, &round).await?;
    let rules = round.rules();
    let real = words::read_code(rules, &cx.request.typed())?;
    let slip = |(index, clue): (usize, &Clue)| {
        let (due, given) =
            (words::answer(round.mode, rules.score(real, clue.guess)), words::answer(round.mode, clue.feedback));
        spans![
            format!("Answer {} was mistaken: ", index + 1),
            mono(rules.spell(clue.guess)),
            " has ",
            strong(due),
            format!(", not {given}.")
        ]
    };
    let slips: Vec<_> =
        round.clues.iter().enumerate().filter(|&(_, &clue)| !rules.fits(real, clue)).map(slip).collect();
    if slips.is_empty() {
        return Err(refuse(spans!["Every answer so far is right for that code. Carry on, and I'll find it."]));
    }
    let told = spans!["Your code was ", words::code(rules, real)];
    Ok(Reply::update(round.board(cx, Tone::Caution).paragraph([told].into_iter().chain(slips))))
}

async fn check_allowed(cx: &mut Context, round: &Round) -> Result<(), Stop> {
    if round.player != cx.player() {
        return Err(refuse(spans!["That code is someone else's. Try your own with ", mono("/botguess")]));
    }
    match cx.db.held_games(round.player, None).await?.iter().find(|game| game.is_live(cx.now)) {
        Some(game) => {
            let advice = format!("Finish your {} first: my guesses would be free hints.", words::kind(game.kind));
            Err(refuse(spans![advice]).offering([table::switch_to(game.kind)]))
        }
        None => Ok(()),
    }
}

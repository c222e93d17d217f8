use super::*;
use crate::game::Rules;
use crate::solver::{self, Review, Step, Verdict};
use crate::store::{Game, GameId, Kind, State};

pub(super) const COMMAND: Command = Command {
    name: "review",
    about: "Compare your last game with perfect play",
    topic: Topic::Coach,
    rank: Rank::Player,
    access: Access::Read,
    options: &[],
    run: |cx| Box::pin(run(cx)),
};

async fn run(cx: &mut Context) -> Outcome {
    match cx.db.last_finished(cx.player()).await? {
        Some(game) => review(cx, game).await,
        None => Err(refuse(spans!["You have no finished game to review yet. Start one with ", mono("/newgame")])),
    }
}

pub(super) async fn of_board(cx: &mut Context, game: GameId) -> Outcome {
    match cx.db.game(game).await? {
        Some(game) => review(cx, game).await,
        None => Err(refuse(spans!["That game no longer exists."])),
    }
}

async fn review(cx: &mut Context, game: Game) -> Outcome {
    let (rules, clues) = (game.puzzle.rules, game.puzzle.clues());
    let is_own = game.player == Some(cx.player());
    if game.private && !is_own {
        return Err(refuse(spans!["That game was private, so only its player can review it."]));
    } else if !rules.is_standard() {
        return Err(refuse(spans!["That was a practice game. The coach reviews games of length 4."]));
    } else if !matches!(game.state, State::Won | State::Lost) || clues.is_empty() {
        return Err(refuse(spans!["Only a finished game with guesses can be reviewed."]));
    }
    let name = if game.kind == Kind::Team { None } else { cx.db.name(game.player).await? };
    let guesses = clues.len();
    let review = cx.think(move || solver::review(rules.mode(), &clues)).await?;

    let mut footer = "→ shows the codes left. “Lost” is guesses given away, on average.".to_owned();
    if review.steps.iter().any(|step| !step.exact) {
        footer += " ≈ marks an estimate.";
    }
    if guesses > review.steps.len() {
        footer += &format!(" Only the first {} guesses are judged.", review.steps.len());
    }
    let tone = match review.skill {
        Some(75..) => Tone::Good,
        Some(40..) => Tone::Active,
        Some(_) => Tone::Caution,
        None => Tone::Plain,
    };
    Ok(Reply::send(
        Message::new(tone, format!("Review · {}", words::title(&game)))
            .about(name)
            // A passer-by's curiosity should not fill the channel.
            .private(game.private || game.kind == Kind::Solo && (cx.guild.private || !is_own))
            .paragraph(summary(&review))
            .paragraph(review.steps.iter().enumerate().flat_map(|(index, step)| step_lines(rules, index, step)))
            .paragraph([[spans![Icon::Idea], lesson(rules, &review)].concat()])
            .footer(footer),
    ))
}

fn summary(review: &Review) -> Vec<Line> {
    let play = match review.skill {
        None => {
            return vec![spans![strong("Too short to judge.")], spans![format!("Luck {}, out of 100", review.luck)]];
        }
        Some(100..) => "Perfect play",
        Some(75..) => "Strong play",
        Some(40..) => "Fair play",
        Some(_) => "Loose play",
    };
    let luck = match review.luck {
        65.. => "with luck on your side",
        35.. => "with ordinary luck",
        _ => "against bad luck",
    };
    let about = if review.steps.iter().all(|step| step.exact) { "" } else { "≈" };
    let skill = review.skill.map(|skill| format!("Skill {about}{skill} · ")).unwrap_or_default();
    vec![spans![strong(format!("{play}, {luck}."))], spans![format!("{skill}Luck {}, out of 100", review.luck)]]
}

fn step_lines(rules: Rules, index: usize, step: &Step) -> Vec<Line> {
    let (icon, label) = match step.verdict {
        Verdict::Best => (Icon::Best, "Best"),
        Verdict::Good => (Icon::Good, "Good"),
        Verdict::Inaccuracy => (Icon::Doubtful, "Inaccuracy"),
        Verdict::Mistake => (Icon::Bad, "Mistake"),
        Verdict::Blunder => (Icon::Awful, "Blunder"),
    };
    let label = strong(if step.exact { label.into() } else { format!("≈{label}") });
    let guess = mono(rules.spell(step.clue.guess));
    let mut lines = vec![spans![mono(index + 1), " ", guess, " ", icon, label, " · ", narrowing(step)]];
    if let Some(better) = step.better {
        let lost = match step.ignored {
            Some(clue) => format!("↳ Ignored clue {} · lost", clue + 1),
            None => "↳ Lost".into(),
        };
        lines.push(spans![format!("{lost} {} · try ", loss(step)), mono(rules.spell(better))]);
    }
    lines
}

fn narrowing(step: &Step) -> String {
    format!("{} → {}", grouped(step.before as i64), grouped(step.after as i64))
}

fn loss(step: &Step) -> String {
    let about = if step.exact { "" } else { "≈" };
    if step.loss < 0.005 { "<0.01".into() } else { format!("{about}{:.2}", step.loss) }
}

/// The one thing to take from the game: what went wrong in its costliest guess.
fn lesson(rules: Rules, review: &Review) -> Line {
    let costliest = review.steps.iter().enumerate().rev().max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss));
    let Some((index, step)) = costliest.filter(|(_, step)| step.verdict > Verdict::Good) else {
        return spans![match review.steps.iter().all(|step| step.verdict == Verdict::Best) {
            true if review.skill.is_none() =>
                "All first guesses are equally good in classic. Skill begins with the second.",
            true => "No guess could have been better.",
            false => "Every guess was the best, or very close to it.",
        }];
    };
    let number = index + 1;
    let ignored = step.ignored.and_then(|clue| Some((clue + 1, review.steps.get(clue)?.clue)));
    match ignored {
        _ if step.after == step.before && step.clue.feedback != rules.win() => {
            spans![format!("Guess {number} taught you nothing: its answer followed from the clues that you had.")]
        }
        _ if step.clue.feedback == rules.win() => {
            spans![format!("Guess {number} won, with luck. Another would have finished sooner on average.")]
        }
        // Where the better guess ignores that clue too, ignoring it was not the fault.
        Some((earlier, clue)) if step.better.is_some_and(|better| rules.fits(better, clue)) => spans![
            format!("Guess {number} could not be the secret: in clue {earlier}, "),
            mono(rules.spell(clue.guess)),
            format!(" got {}. Check each guess against every clue.", words::answer(rules.mode(), clue.feedback)),
        ],
        _ => spans![format!(
            "Guess {number} cost the most. Choose guesses whose possible answers split the codes left into small groups."
        )],
    }
}

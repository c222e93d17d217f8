use super::table::{Seat, new_game, own_game};
use super::*;
use crate::game::{Mode, Rules};
use crate::store::{Day, Game, GameId, Kind, State};

const RULES: Rules = Rules::standard(Mode::Classic);
/// A share shows the feedback of at most this many guesses.
const SHARED_LINES: usize = 12;

pub(super) const COMMAND: Command = Command {
    name: "daily",
    about: "Play today's puzzle, the same for the whole server",
    topic: Topic::Together,
    rank: Rank::Player,
    access: Access::Write,
    options: &[],
    run: |cx| Box::pin(run(cx)),
};

/// Opening today's ends yesterday's, so a player who is still on that one is asked first.
pub(super) async fn run(cx: &mut Context) -> Outcome {
    let yesterday = Day(cx.guild.calendar.daily(cx.now).0 - 1);
    let is_unfinished =
        |game: &Game| game.kind == Kind::Daily && game.state == State::Playing && game.day() == yesterday;
    if !Seat::held(cx).await?.iter().any(is_unfinished) {
        return open(cx).await;
    }
    let choices = [
        Button::Open(Kind::Daily).labelled("Finish yesterday's", Tone::Active),
        Button::NextDaily().labelled("Play today's", Tone::Plain),
    ];
    let question = spans!["Yesterday's daily is unfinished. Opening today's gives it up, and ends your streak."];
    Ok(Reply::send(Message::notice(Tone::Caution, question).row(choices)))
}

pub(super) async fn open(cx: &mut Context) -> Outcome {
    let today = cx.guild.calendar.daily(cx.now);
    let held = Seat::held(cx).await?;
    let (date, zone) = (words::date(Day(today.0 + 1)), cx.guild.calendar.zone_name().replace('_', " "));
    let next = format!("The next daily opens on {date}, {zone} time.");
    if let Some(game) = cx.db.daily_game(cx.player(), today).await? {
        let is_over = game.state != State::Playing;
        return Seat::among(cx, game, &held).open(cx, is_over.then(|| spans![next])).await;
    }
    if cx.db.has_daily_mark(cx.player(), today).await? {
        return Err(refuse(spans!["You have used today's attempt. ", next]));
    }
    match held.iter().find(|game| game.kind == Kind::Daily) {
        Some(earlier) if earlier.is_untold() => cx.db.release(earlier.id).await?,
        Some(earlier) => Seat::among(cx, earlier.clone(), &held).end(cx, State::Lost).await?,
        None => {}
    }
    cx.enrol().await?;
    let secret = cx.db.daily_secret(today, RULES, cx.draw_secret(RULES)).await?;
    let game = Game { round: Some(today.0), ..new_game(cx, Kind::Daily, RULES, secret) };
    Seat::start(cx, game, &held).await
}

/// Feedback alone gives nothing away, since it means nothing without its guess.
pub(super) async fn share(cx: &mut Context, game: GameId) -> Outcome {
    let game = own_game(cx, game).await?;
    let guesses = words::count(game.puzzle.guesses.len(), "guess");
    let (tone, headline) = match (game.kind, game.state) {
        (Kind::Daily, State::Won) => (Tone::Good, spans![Icon::Party, strong(format!("Solved in {guesses}"))]),
        (Kind::Daily, State::Lost) => (Tone::Bad, spans![format!("Not solved, after {guesses}")]),
        _ => return Err(refuse(spans!["Only a finished daily can be shared."])),
    };
    let clues = game.puzzle.clues();
    let skipped = clues.len().saturating_sub(SHARED_LINES);
    let trail = clues[skipped..].iter().map(|clue| spans![Span::Feedback(RULES.mode(), clue.feedback)]);
    Ok(Reply::send(
        Message::new(tone, words::title(&game))
            .about(cx.name())
            .line(headline)
            .paragraph((skipped > 0).then(|| spans!["…"]).into_iter().chain(trail))
            .paragraph(table::streak(cx).await?)
            .row([Button::Daily().labelled("Play", Tone::Active)]),
    ))
}

//! What the bot does: a [`Request`] in, a [`Reply`] out, and a file for each command.

mod frame;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use frame::*;
pub(crate) use words::{explain_bad_code, grouped};

macro_rules! commands {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// Drives Discord's registration, `/help` and the terminal's parser.
        pub(crate) const COMMANDS: &[Command] = &[$($name::COMMAND),*];
    };
}

commands! {
    newgame,
    guess,
    giveup,
    leaderboard,
    daily,
    duel,
    team,
    hint,
    review,
    stats,
    botguess,
    help,
    privacy,
    resetgame,
    resetscores,
    settings,
}

pub(crate) fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}

/// Hands a press, or the form that a press opened, to the file that made the button.
async fn press(cx: &mut Context, button: Button) -> Outcome {
    match button {
        Button::NewGame(mode, length, private) => newgame::again(cx, mode, length, private).await,
        Button::Guess(game) => guess::open_form(cx, game).await,
        Button::GuessForm(game) => guess::submit(cx, game).await,
        Button::Open(kind) => table::Seat::switch(cx, kind).await,
        Button::GiveUp(game) => giveup::ask(cx, game).await,
        Button::ConfirmGiveUp(game, position) => giveup::confirm(cx, game, position).await,
        Button::Page(by, mode, period, page) => leaderboard::turn(cx, by, mode, period, page).await,
        Button::Daily() => daily::run(cx).await,
        Button::NextDaily() => daily::open(cx).await,
        Button::Share(game) => daily::share(cx, game).await,
        Button::Accept(challenge) => duel::accept(cx, challenge).await,
        Button::Decline(challenge) => duel::decline(cx, challenge).await,
        Button::Rematch(game) => duel::rematch(cx, game).await,
        Button::Team(mode) => team::open(cx, Some(mode)).await,
        Button::Hint(game) => hint::ask(cx, game).await,
        Button::ConfirmHint(game, position) => hint::confirm(cx, game, position).await,
        Button::Review(game) => review::of_board(cx, game).await,
        Button::Answer(round) => botguess::answer(cx, round).await,
        Button::WrongCode(round) => botguess::open_form(cx, round).await,
        Button::RealCode(round) => botguess::compare(cx, round).await,
        Button::Help(topic) => Ok(Reply::update(help::page(topic))),
        Button::Export() => privacy::export(cx).await,
        Button::Delete() => Ok(privacy::ask(cx)),
        Button::ConfirmDelete(ticket) => privacy::delete(cx, ticket).await,
        Button::ResetGames(ticket) => resetgame::everyone(cx, ticket).await,
        Button::ResetScores(ticket, player) => resetscores::confirm(cx, ticket, Some(player)).await,
        Button::ResetAllScores(ticket) => resetscores::confirm(cx, ticket, None).await,
    }
}

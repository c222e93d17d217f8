//! The private advice for each of the rules' refusals, with a way forward where there is one.

use super::common::code;
use super::parts::message::Message;
use super::parts::text::{Span, say, user};
use super::{duel, guess, hidden, newgame, turns};
use crate::game::formats::HiddenCode;
use crate::game::{Authority, Clue, Duel, Feedback, Refusal, Rules};

pub(crate) fn advice(refusal: Refusal) -> Message {
    let ways_forward = match refusal {
        Refusal::NoGame | Refusal::GameDamaged | Refusal::GameGone | Refusal::NotYourBoard => {
            vec![newgame::start_button()]
        }
        Refusal::AwaitingRival => vec![newgame::start_button(), guess::open_button(Duel::KIND)],
        Refusal::FinishFirst(kind) => vec![guess::open_button(kind)],
        Refusal::AlreadyDuelling | Refusal::ChallengeTaken { by_caller: true } => {
            vec![duel::play_button()]
        }
        Refusal::ChallengeWaiting(challenge) => vec![duel::decline_button(challenge)],
        Refusal::StillChoosing { is_own: true } | Refusal::NoSecretYet => {
            vec![guess::open_button(Duel::KIND)]
        }
        Refusal::SecretChosen(game) => vec![turns::secret_button(game)],
        Refusal::OwnHiddenCode(code)
        | Refusal::HiddenClosed(code)
        | Refusal::HiddenWasTried(code) => {
            vec![hidden::results_button(code)]
        }
        _ => Vec::new(),
    };
    let cause = match refusal {
        Refusal::NoGame => say!("guess-no-game"),
        Refusal::GameDamaged => say!("guess-game-damaged"),
        Refusal::NoGameOfKind(kind) => say!("guess-no-game-of-kind", kind = kind),
        Refusal::AwaitingRival => say!("guess-awaiting-rival"),
        Refusal::GameGone => say!("guess-game-gone"),
        Refusal::NotYourBoard => say!("guess-not-your-board"),
        Refusal::GameOver => say!("board-already-over"),
        Refusal::BadLength => say!(
            "newgame-bad-length",
            least = *Rules::LENGTHS.start(),
            most = *Rules::LENGTHS.end()
        ),
        Refusal::BadCode(rules, fault) => return Message::advice(guess::bad_code(rules, fault)),
        Refusal::AlreadyTried {
            rules,
            number,
            clue:
                Clue {
                    guess,
                    feedback: Feedback { exact, near },
                },
        } => {
            let code = code(rules, guess);
            let scoring = rules.scoring();
            say!(
                "guess-already-tried",
                code = code,
                number = number,
                scoring = scoring,
                exact = exact,
                near = near
            )
        }
        Refusal::NotTeamStarter => say!("giveup-not-starter"),
        Refusal::NoSuchKey => say!("unknown-request"),
        Refusal::DraftFull => say!("keypad-full"),
        Refusal::DraftShort(alphabet, missing) => {
            say!("keypad-short", alphabet = alphabet, missing = missing)
        }
        Refusal::NoHints(kind) => say!("hint-none", kind = kind),
        Refusal::MovedOn => say!("hint-moved-on"),
        Refusal::NothingToReview => say!("review-nothing"),
        Refusal::ReviewIsPrivate => say!("review-private"),
        Refusal::ReviewStaysPrivate => say!("review-stays-private"),
        Refusal::ReviewMustWait => say!("review-must-wait"),
        Refusal::ReviewOfPractice => say!("review-practice"),
        Refusal::ReviewOfUnfinished => say!("review-unfinished"),
        Refusal::NotYourCode => say!("botguess-not-yours"),
        Refusal::FinishFirst(kind) => say!("botguess-finish-first", kind = kind),
        Refusal::FinishElsewhereFirst(kind) => say!("botguess-finish-elsewhere-first", kind = kind),
        Refusal::NoCodeFits => say!("botguess-nothing-fits"),
        Refusal::NoAnswerMistaken => say!("botguess-no-mistake"),
        Refusal::NothingToShare => say!("daily-nothing-to-share"),
        Refusal::NoSuchDaily(latest) => say!("daily-no-such-day", latest = latest),
        Refusal::DayHasTurned => say!("arrived-too-late"),
        Refusal::OthersAreForSolvers => say!("daily-others-for-solvers"),
        Refusal::TooManyHidden => say!("hide-too-many", most = HiddenCode::MOST_OPEN),
        Refusal::AlreadyChallenged => say!("hide-already-challenged"),
        Refusal::OwnHiddenCode(_) => say!("hide-own"),
        Refusal::HiddenClosed(_) => say!("hide-is-closed"),
        Refusal::HiddenWasTried(_) => say!("hide-was-tried"),
        Refusal::AlreadyDuelling => say!("duel-already"),
        Refusal::DuelWithSelf => say!("duel-with-self"),
        Refusal::DuelWithOtherBot => say!("duel-with-bot"),
        Refusal::LevelWithPerson => say!("duel-level-with-person"),
        Refusal::RaceWithBot => say!("duel-race-with-bot"),
        Refusal::NotYourTurn => say!("turns-not-your-turn"),
        Refusal::TurnElsewhere(channel) => {
            say!("turns-elsewhere", channel = Span::Channel(channel))
        }
        Refusal::StillChoosing { is_own: true } | Refusal::NoSecretYet => {
            say!("turns-choose-first")
        }
        Refusal::StillChoosing { is_own: false } => say!("turns-rival-is-choosing"),
        Refusal::SecretChosen(_) => say!("turns-already-chosen"),
        Refusal::OpponentDuelling(opponent) => {
            say!("duel-opponent-busy", name = user(opponent.name))
        }
        Refusal::ChallengeWaiting(_) => say!("duel-challenge-waiting"),
        Refusal::OwnChallenge => say!("duel-own-challenge"),
        Refusal::NotInvited => say!("duel-not-invited"),
        Refusal::NotYourChallenge => say!("duel-not-your-challenge"),
        Refusal::ChallengeGone => say!("duel-challenge-gone"),
        Refusal::ChallengeTaken { .. } => say!("duel-challenge-taken"),
        Refusal::NotYourDuel => say!("duel-not-yours"),
        Refusal::RivalErased => say!("duel-rival-gone"),
        Refusal::OnlyFor(Authority::Manager) => say!("managers-only"),
        Refusal::OnlyFor(_) => say!("moderators-only"),
        Refusal::NoContest => say!("contest-none"),
        Refusal::ContestGoing => say!("contest-going"),
        Refusal::ContestOver => say!("contest-over"),
        Refusal::ContestEntryUsed => say!("contest-entry-used"),
        Refusal::ContestPlayedOut => say!("contest-played-out"),
        Refusal::RivalBlocked => say!("duel-rival-blocked"),
        Refusal::Blocked => say!("blocked"),
        Refusal::AwayFromHome(home) => say!("away-from-home", channel = Span::Channel(home)),
        Refusal::NeedsExternalApps => say!("needs-external-apps"),
        Refusal::ActsOnAdministrator => say!("administrators-only"),
        Refusal::ActsOnSelf => say!("inspect-self"),
        Refusal::ActsOnManager => say!("inspect-manager"),
        Refusal::NotAChatsSetting => say!("settings-not-in-chats"),
        Refusal::AnnounceNeedsChannel => say!("settings-announce-needs-channel"),
        Refusal::NeedsManageRoles => say!("settings-needs-manage-roles"),
        Refusal::RoleIsAutomatic => say!("settings-role-is-automatic"),
        Refusal::RoleIsPowerful => say!("settings-role-is-powerful"),
        Refusal::RolesAreTheSame => say!("settings-roles-are-the-same"),
        Refusal::EveryoneAsModerator => say!("settings-everyone-as-moderator"),
        Refusal::OnlyInServers => say!("servers-only"),
        Refusal::NotYourQuestion => say!("not-your-question"),
        Refusal::TicketSpent => say!("ticket-spent"),
        Refusal::NothingToUndo => say!("resetscores-nothing-to-undo"),
        Refusal::ResetWasEveryones => say!("resetscores-was-everyones"),
    };
    Message::advice(cause).row(ways_forward)
}

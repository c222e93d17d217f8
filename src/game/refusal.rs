//! Every way in which the rules say no. Nothing has changed when they do.

use super::formats::kind::Kind;
use super::ids::{ChannelId, GameId};
use super::places::people::{Authority, Person};
use super::rules::code::Code;
use super::rules::feedback::Clue;
use super::rules::rule_set::{Alphabet, Rules};
use super::rules::typing::BadCode;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    NoGame,
    GameDamaged,
    NoGameOfKind(Kind),
    /// The player's only game is a duel whose side they have finished.
    AwaitingRival,
    GameGone,
    NotYourBoard,
    GameOver,
    BadLength,
    BadCode(Rules, BadCode),
    AlreadyTried {
        rules: Rules,
        number: usize,
        clue: Clue,
    },
    NotTeamStarter,
    NoSuchKey,
    DraftFull,
    /// With how many symbols are missing.
    DraftShort(Alphabet, usize),

    NoHints(Kind),
    /// A guess was made between asking for a hint and getting it.
    MovedOn,
    NothingToReview,
    ReviewIsPrivate,
    ReviewOfPractice,
    ReviewStaysPrivate,
    ReviewMustWait,
    ReviewOfUnfinished,
    NotYourCode,
    /// The bot's guesses would be free hints in a game of this kind.
    FinishFirst(Kind),
    FinishElsewhereFirst(Kind),
    NoCodeFits,
    NoAnswerMistaken,

    NothingToShare,
    /// With how many there have been.
    NoSuchDaily(u32),
    /// Between reading the day and opening its daily.
    DayHasTurned,
    OthersAreForSolvers,

    TooManyHidden,
    AlreadyChallenged,
    /// Each with the hidden code's id.
    OwnHiddenCode(GameId),
    HiddenClosed(GameId),
    HiddenWasTried(GameId),

    AlreadyDuelling,
    DuelWithSelf,
    DuelWithOtherBot,
    LevelWithPerson,
    RaceWithBot,
    OpponentDuelling(Person),
    ChallengeWaiting(GameId),
    OwnChallenge,
    NotInvited,
    NotYourChallenge,
    ChallengeGone,
    ChallengeTaken {
        by_caller: bool,
    },
    NotYourDuel,
    RivalErased,
    NotYourTurn,
    /// With the duel's channel.
    TurnElsewhere(ChannelId),
    /// With whether it is the player's own secret that is missing.
    StillChoosing {
        is_own: bool,
    },
    NoSecretYet,
    SecretChosen(GameId),

    NoContest,
    ContestGoing,
    ContestOver,
    ContestEntryUsed,
    ContestPlayedOut,

    Blocked,
    RivalBlocked,
    /// With the channel in which it can be done.
    AwayFromHome(ChannelId),
    /// Discord would show the reply to the caller alone.
    NeedsExternalApps,
    ActsOnSelf,
    ActsOnManager,
    ActsOnAdministrator,
    NotAChatsSetting,
    AnnounceNeedsChannel,
    NeedsManageRoles,
    RoleIsAutomatic,
    RoleIsPowerful,
    RolesAreTheSame,
    EveryoneAsModerator,
    OnlyFor(Authority),
    OnlyInServers,
    NotYourQuestion,
    TicketSpent,
    NothingToUndo,
    ResetWasEveryones,
}

impl Rules {
    /// [`Self::read`], for a move.
    pub(crate) fn read_guess(self, typed: &str) -> Result<Code, Refusal> {
        self.read(typed)
            .map_err(|fault| Refusal::BadCode(self, fault))
    }
}

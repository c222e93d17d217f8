//! Every rule, with no I/O, clock, randomness or words of its own.
//!
//! A game is [`Rules`] times a [`Format`], and [`Game`] is any one of them.

mod board;
mod bot_round;
mod challenge;
pub(crate) mod formats;
mod hand;
mod ids;
mod moves;
mod notes;
mod places;
mod questions;
mod refusal;
mod rules;
mod scores;
mod seat;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Ending, GUESS_LIMIT, HintPrice, Terms, Verdicts};
pub(crate) use bot_round::BotRound;
pub(crate) use challenge::{Challenge, Duellist, Proposal, Style};
pub(crate) use formats::Game;
pub(crate) use formats::duel::{Audience, Duel, Fate, Unrated};
pub(crate) use formats::format::{Format, GivingUp, SeenBy};
pub(crate) use formats::kind::Kind;
pub(crate) use hand::Hand;
pub(crate) use ids::{ChannelId, GameId, GuildId, MessageId, PlayerId, RequestId, RoleId};
pub(crate) use moves::BotsPosition;
pub(crate) use notes::Mark;
pub(crate) use places::access::Access;
pub(crate) use places::calendar::{Calendar, Day, Outages, Zone};
pub(crate) use places::moderation::{LogEntry, ModeratorAction, Suspect, Ticket, Whom};
pub(crate) use places::outage::Outage;
pub(crate) use places::people::{Actor, Authority, Names, Person, start_that_fits};
pub(crate) use places::place::{Membership, Place, Retention};
pub(crate) use places::server::{Channel, Server, ToPost};
pub(crate) use places::settings::{Asked, Change, Clearable, Role, Setting, Settings};
pub(crate) use refusal::Refusal;
pub(crate) use rules::code::{COLOURS, Code};
pub(crate) use rules::feedback::{Clue, Feedback};
pub(crate) use rules::modes::Mode;
pub(crate) use rules::rule_set::{Alphabet, Rules, Scoring, Zero};
pub(crate) use rules::typing::{BadCode, MAX_TYPED};
pub(crate) use scores::difficulty::Difficulty;
pub(crate) use scores::period::{Period, Slot};
pub(crate) use scores::points::{LOSS_COST, POINTS, full_points};
pub(crate) use scores::ranking::{
    By, DAILIES_FOR_SKILL, GAMES_FOR_AVERAGE, LeaderboardRows, MOST_FREEZES, OtherPlayers,
    PUZZLES_FOR_RATING, Ranking, Scope, Standing, Total, Track,
};
pub(crate) use scores::rating::{
    DAYS_LISTED, DUELS_FOR_RATING, Meetings, RIVALS_FOR_RATING, Rating,
};
pub(crate) use scores::result::{GameResult, Tally};
pub(crate) use scores::score::{DailyResult, Level, Score};
pub(crate) use scores::skill::Skill;
pub(crate) use scores::statistics::{Activity, Record, Statistics, Way};
pub(crate) use scores::streak::{DAYS_A_FREEZE, Streak};
pub(crate) use scores::totals::Totals;
pub(crate) use scores::trend::{Played, Trend};
pub(crate) use seat::{Seat, Teammate};

//! Every rule, with no I/O, clock, randomness or words of its own.
//!
//! Each kind of game is a file in `kinds/`, and [`Game`] is any one of them.

mod access;
mod board;
mod bot_round;
mod calendar;
mod challenge;
mod code;
mod colour_words;
mod contest;
mod duel_result;
mod errand;
mod hand;
mod ids;
mod keypad;
mod kinds;
mod moderation;
mod outage;
mod people;
mod period;
mod place;
mod points;
mod ranking;
mod rating;
mod refusal;
mod rules;
mod score;
mod server;
mod settings;
mod skill;
mod statistics;
#[cfg(test)]
mod tests;
mod totals;
mod typing;
mod zone_names;
mod zones;

pub(crate) use access::Access;
pub(crate) use board::{Board, Ending, GUESS_LIMIT, HintPrice, State, Verdicts};
pub(crate) use bot_round::BotRound;
pub(crate) use calendar::{Calendar, Day, Outages, Zone};
pub(crate) use challenge::{Challenge, Duellist, Proposal};
pub(crate) use code::{COLOURS, Code};
pub(crate) use contest::{Contest, Entry, Lasting};
pub(crate) use duel_result::{DuelResult, Tally};
pub(crate) use errand::{Attempt, Errand, Failure, Parcel};
pub(crate) use hand::Hand;
pub(crate) use ids::{ChannelId, GameId, GuildId, MessageId, PlayerId, RequestId, RoleId};
pub(crate) use keypad::{Draft, Keypads, Mark, Notes};
pub(crate) use kinds::{
    Audience, ContestGame, Daily, Duel, Fate, Game, Side, Solo, Stage, Stakes, Style, Team, Teammate, Unrated, Urgency,
};
pub(crate) use moderation::{Action, Deed, Suspect, Ticket, Whom};
pub(crate) use outage::Outage;
pub(crate) use people::{Actor, Authority, Names, Person, start_that_fits};
pub(crate) use period::{Period, Slot};
pub(crate) use place::{Membership, Place, Retention};
pub(crate) use points::{LOSS_COST, POINTS, full_points};
pub(crate) use ranking::{
    By, DAILIES_FOR_SKILL, Extract, Field, GAMES_FOR_AVERAGE, Ranking, Scope, Standing, Total, Track,
};
pub(crate) use rating::{DAYS_LISTED, DUELS_FOR_RATING, Meetings, RIVALS_FOR_RATING, Rated, Rating};
pub(crate) use refusal::Refusal;
pub(crate) use rules::{Clue, Feedback, Mode, Rules};
pub(crate) use score::{DailyResult, Kind, Level, Score};
pub(crate) use server::{Channel, Server, ToPost};
pub(crate) use settings::{Asked, Change, Clearable, Role, Setting, Settings};
pub(crate) use skill::Skill;
pub(crate) use statistics::{Activity, Record, Statistics};
pub(crate) use totals::Totals;
pub(crate) use typing::{BadCode, MAX_TYPED};
pub(crate) use zones::{find_zone, zones_like};

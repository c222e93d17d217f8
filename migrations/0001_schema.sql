-- One schema for SQLite and PostgreSQL, so only BIGINT and TEXT. Flags are 0 or 1, times are
-- microseconds since 1970, and days are local dates counted from 1970-01-01.

CREATE TABLE guilds (
    id             BIGINT PRIMARY KEY,
    zone           TEXT   NOT NULL DEFAULT 'UTC',
    grace_days     TEXT   NOT NULL DEFAULT '', -- days that a change of zone cut short or skipped
    private        BIGINT NOT NULL DEFAULT 0,
    moderator_role BIGINT,
    left_at        BIGINT                      -- when the bot was removed
);

CREATE TABLE players (
    guild  BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    name   TEXT   NOT NULL,
    stale  BIGINT NOT NULL DEFAULT 0, -- their totals await a recount
    PRIMARY KEY (player, guild)
);
CREATE INDEX players_by_guild ON players (guild, stale);

-- One row is one board, so a duel is two.
CREATE TABLE games (
    id      BIGINT PRIMARY KEY,  -- the interaction that made it
    guild   BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    player  BIGINT,              -- a team game's starter, until they delete their data
    kind    TEXT   NOT NULL,
    round   BIGINT,              -- a daily's day, or a duel's challenge
    slot    BIGINT,              -- the player, or a team's channel, while it holds their one place
    mode    TEXT   NOT NULL,
    secret  TEXT   NOT NULL,
    guesses TEXT   NOT NULL,     -- separated by spaces
    hints   BIGINT NOT NULL,     -- bit n: a hint was paid for after n guesses
    private BIGINT NOT NULL,
    state   TEXT   NOT NULL,
    result  TEXT,                -- this side's result, once a duel is decided
    touched BIGINT NOT NULL,     -- the interaction that last opened it or guessed in it
    started BIGINT NOT NULL,
    ended   BIGINT,
    cost    BIGINT,              -- what it adds to an average or a daily's ranking, if it counts
    points  BIGINT NOT NULL DEFAULT 0,
    FOREIGN KEY (player, guild) REFERENCES players (player, guild) ON DELETE CASCADE
);
CREATE UNIQUE INDEX games_by_slot ON games (slot, guild, kind) WHERE slot IS NOT NULL;
CREATE INDEX games_by_player ON games (guild, player, ended);
CREATE INDEX games_by_round ON games (round, guild, player) WHERE round IS NOT NULL;
CREATE INDEX games_undecided ON games (guild, started) WHERE kind = 'duel' AND result IS NULL;

CREATE TABLE teammates (
    game    BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guild   BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    guesses BIGINT NOT NULL, -- bit n: guess n + 1 was theirs
    touched BIGINT NOT NULL,
    PRIMARY KEY (game, player),
    FOREIGN KEY (player, guild) REFERENCES players (player, guild) ON DELETE CASCADE
);
CREATE INDEX teammates_by_player ON teammates (player, guild);

-- Duels that nobody has accepted yet.
CREATE TABLE challenges (
    id         BIGINT PRIMARY KEY,
    guild      BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    invited    BIGINT,
    mode       TEXT   NOT NULL,
    at         BIGINT NOT NULL,
    UNIQUE (challenger, guild),
    FOREIGN KEY (challenger, guild) REFERENCES players (player, guild) ON DELETE CASCADE,
    FOREIGN KEY (invited, guild) REFERENCES players (player, guild) ON DELETE CASCADE
);

-- Apart from games, so that a day's secret outlasts the data of whoever opened it first.
CREATE TABLE dailies (
    guild  BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    day    BIGINT NOT NULL,
    secret TEXT   NOT NULL,
    PRIMARY KEY (guild, day)
);

-- All that briefly remains of a player who deleted their data: that they used a daily.
CREATE TABLE daily_marks (
    guild  BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (guild, player, day)
);

-- A fold over finished games, which a recount can always rebuild.
CREATE TABLE totals (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    track  TEXT   NOT NULL,
    period TEXT   NOT NULL,
    start  BIGINT NOT NULL, -- the period's first day; a later period overwrites the row
    games  BIGINT NOT NULL,
    total  BIGINT NOT NULL,
    score  BIGINT,          -- lowest ranks first; NULL is not ranked
    PRIMARY KEY (player, guild, track, period),
    FOREIGN KEY (player, guild) REFERENCES players (player, guild) ON DELETE CASCADE
);
CREATE INDEX totals_ranking ON totals (track, period, guild, score, player, start);

-- What moderators did. A score reset is nothing more than its row here.
CREATE TABLE actions (
    id     BIGINT PRIMARY KEY,
    guild  BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    actor  BIGINT,
    kind   TEXT   NOT NULL,
    target BIGINT,
    detail TEXT   NOT NULL,
    at     BIGINT NOT NULL,
    undone BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX actions_by_guild ON actions (guild, at);

-- Interactions and confirmations already acted on.
CREATE TABLE seen (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- When each of Discord's identify buckets was last used, by any process.
CREATE TABLE identifies (
    bucket BIGINT PRIMARY KEY,
    at     BIGINT NOT NULL
);

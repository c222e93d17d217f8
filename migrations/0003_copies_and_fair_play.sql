-- Who deleted their data in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- SHA-256 of the salt and the player's id
    salt   TEXT   NOT NULL,
    at     BIGINT NOT NULL
);

-- One row, written at the first start. By it a database and its copies are told from one that began afresh.
CREATE TABLE origin (
    one BIGINT PRIMARY KEY,
    id  BIGINT NOT NULL
);

-- When each shard last had a gateway session and could write. A longer silence is an outage.
CREATE TABLE uptime (
    shards BIGINT NOT NULL,
    shard  BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (shards, shard)
);

ALTER TABLE places ADD COLUMN outages_until BIGINT NOT NULL DEFAULT 0; -- all before this have been allowed for,
ALTER TABLE places ADD COLUMN outage_time BIGINT NOT NULL DEFAULT 0;   -- and took this much of that day
ALTER TABLE places ADD COLUMN outage_days TEXT NOT NULL DEFAULT '';    -- runs like 20500-20502, which break no streak

ALTER TABLE games ADD COLUMN duel_channel BIGINT;                      -- where its turns are played,
ALTER TABLE games ADD COLUMN duel_parent BIGINT;                       -- and what that is a thread of

ALTER TABLE challenges ADD COLUMN channel BIGINT;

ALTER TABLE players ADD COLUMN has_had_board BIGINT NOT NULL DEFAULT 0;
UPDATE players SET has_had_board = 1
WHERE EXISTS (SELECT 1 FROM games WHERE games.place = players.place AND games.player = players.player);

-- In the order that they are settled, so that a few can be taken from many that fall due together.
DROP INDEX games_due;
CREATE INDEX games_due ON games (place, due, duel) WHERE due IS NOT NULL;
CREATE INDEX games_unjudged_by_place ON games (place) WHERE skill IS NULL AND state = 'won' AND kind IN ('daily', 'contest');

-- @everyone has its server's id.
UPDATE places SET moderator_role = NULL WHERE moderator_role = id;

-- A rating now starts on the day of its last duel, and a contest counts the games that were guessed in. These stand
-- until the recount.
UPDATE players SET stale = 1
WHERE EXISTS (SELECT 1 FROM totals WHERE totals.place = players.place AND totals.player = players.player
              AND track IN ('rating', 'contest'));
UPDATE totals SET start = COALESCE(
    (SELECT MAX(decided) / 86400000000 FROM games
     WHERE games.place = totals.place AND games.player = totals.player AND duel IS NOT NULL AND rated IS NOT NULL), 0)
WHERE track = 'rating';
UPDATE totals SET solved = games WHERE track = 'contest';

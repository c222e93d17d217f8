-- A game becomes one piece of JSON with a score beside it. This also adds what outages, copies,
-- modes and hidden codes need. 86400000000 is a day, and (id / 4194304 + 1420070400000) * 1000 is
-- the time that Discord wrote into an id.

-- Who deleted their data in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- SHA-256 of the salt and the player's id
    salt   TEXT   NOT NULL,
    at     BIGINT NOT NULL
);

-- One row, written at the first start. By it a database and its copies are told from one that began
-- afresh.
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

-- All outages before outages_until have been allowed for, and took outage_time of that day.
-- outage_days has runs like 20500-20502, which break no streak.
ALTER TABLE places ADD COLUMN outages_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN outage_time BIGINT NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN outage_days TEXT NOT NULL DEFAULT '';
-- @everyone has its server's id.
UPDATE places SET moderator_role = NULL WHERE moderator_role = id;

-- The daily keeps outgoing_mode up to outgoing_day, on which `mode` last changed.
ALTER TABLE places ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE places ADD COLUMN outgoing_mode TEXT;
ALTER TABLE places ADD COLUMN outgoing_day BIGINT;
ALTER TABLE dailies ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic';

-- A daily's number counts from 1 in its place. Only the solver can give an older daily its par.
ALTER TABLE dailies ADD COLUMN number BIGINT NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD COLUMN par BIGINT;
UPDATE dailies SET number = counted.number
FROM (SELECT place, day, ROW_NUMBER() OVER (PARTITION BY place ORDER BY day) AS number FROM dailies) AS counted
WHERE counted.place = dailies.place AND counted.day = dailies.day;

CREATE TABLE hidden_codes (
    id      BIGINT PRIMARY KEY, -- the request that made it, or the game whose result is to be beaten
    place   BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    setter  BIGINT,             -- NULL once they have deleted their data
    mode    TEXT   NOT NULL,
    secret  TEXT   NOT NULL,
    to_beat BIGINT,
    closes  BIGINT NOT NULL
);
CREATE INDEX hidden_codes_by_setter ON hidden_codes (place, setter, closes);

ALTER TABLE challenges ADD COLUMN channel BIGINT;

UPDATE actions SET detail = REPLACE(REPLACE(detail, 'role set', 'role on'), 'role cleared', 'role off')
WHERE kind = 'settings';

ALTER TABLE players ADD COLUMN guide BIGINT; -- NULL until they have chosen, or been offered it
ALTER TABLE players ADD COLUMN has_had_board BIGINT NOT NULL DEFAULT 0;
UPDATE players SET has_had_board = 1
WHERE EXISTS (SELECT 1 FROM games WHERE games.place = players.place AND games.player = players.player);

-- What briefly remains of a player who deleted their data, so that deleting gains them nothing.
ALTER TABLE marks RENAME TO old_marks;
CREATE TABLE marks (
    place   BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    player  BIGINT NOT NULL,
    kind    TEXT   NOT NULL, -- 'attempt', 'entry', 'hidden' or 'rated'
    subject BIGINT NOT NULL, -- a day, a contest's number, a hidden code's id, or 0
    at      BIGINT NOT NULL, -- when it lapses
    PRIMARY KEY (place, player, kind, subject)
);
INSERT INTO marks SELECT place, player, kind, 0, at FROM old_marks WHERE kind = 'rated';
INSERT INTO marks SELECT place, player, 'entry', COALESCE(
    (SELECT MAX(number) FROM contests WHERE contests.place = old_marks.place AND ends = old_marks.at), 0), at
FROM old_marks WHERE kind = 'contest';
DROP TABLE old_marks;
INSERT INTO marks (place, player, kind, subject, at)
SELECT place, player, 'attempt', MAX(day), MAX(at) + 172800000000 FROM daily_marks GROUP BY place, player;
DROP TABLE daily_marks;

-- A rating now starts on the day of its last duel, and a contest counts the games that were guessed
-- in. These stand until the recount.
UPDATE players SET stale = 1
WHERE EXISTS (SELECT 1 FROM totals WHERE totals.place = players.place AND totals.player = players.player
              AND track IN ('rating', 'contest'));
UPDATE totals SET start = COALESCE(
    (SELECT MAX(decided) / 86400000000 FROM games
     WHERE games.place = totals.place AND games.player = totals.player AND duel IS NOT NULL AND rated IS NOT NULL), 0)
WHERE track = 'rating';
UPDATE totals SET solved = games WHERE track = 'contest';

-- Version 0.1 dated rows by the host's clock, and a score reset in the future hides every win until
-- then. Such a row is well after its own id, and after the newest id of all. It gets its id's time.
-- The terminal's ids are below 2^52.
CREATE TABLE misdated AS
SELECT id, place FROM (
    SELECT id, place, started - 172800000000 AS begun, ended AS dated FROM games
    UNION ALL SELECT id, place, at - 3600000000, at FROM actions
) AS dated_rows
WHERE id > 4503599627370496 AND begun > (id / 4194304 + 1420070400000) * 1000 AND dated - 3600000000 > (
    SELECT (MAX(id) / 4194304 + 1420070400000) * 1000 FROM (
        SELECT MAX(id) AS id FROM games UNION ALL SELECT MAX(id) FROM actions UNION ALL SELECT MAX(id) FROM seen
    ) AS newest
);
UPDATE games SET
    started = (id / 4194304 + 1420070400000) * 1000,
    ended = (id / 4194304 + 1420070400000) * 1000,
    decided = CASE WHEN decided IS NOT NULL THEN (id / 4194304 + 1420070400000) * 1000 END
WHERE id IN (SELECT id FROM misdated);
UPDATE actions SET at = (id / 4194304 + 1420070400000) * 1000 WHERE id IN (SELECT id FROM misdated);
UPDATE players SET stale = 1 WHERE place IN (SELECT place FROM misdated);
DROP TABLE misdated;

-- Nor did it note that a daily was solved after its day. SQL knows no zones, so outside UTC it is
-- late only if that is certain: the day had ended everywhere, or someone in its place had opened
-- the next.
CREATE TABLE dawns AS
SELECT place, day, MIN(started) AS at FROM games WHERE day IS NOT NULL GROUP BY place, day;
CREATE INDEX dawns_by_day ON dawns (place, day);
UPDATE games SET late = 1
WHERE day IS NOT NULL AND late IS NULL AND state = 'won' AND (
    ended >= (day + 1) * 86400000000 + 43200000000
    OR ended >= (day + 1) * 86400000000 AND place IN (SELECT id FROM places WHERE zone = 'UTC')
    OR ended > (SELECT at FROM dawns WHERE dawns.place = games.place AND dawns.day = games.day + 1)
);
DROP TABLE dawns;

ALTER TABLE games RENAME TO old_games;
ALTER TABLE teammates RENAME TO old_teammates;

-- One row is one seat, so a duel is two. All after `state` follows from it, but for `due`.
CREATE TABLE games (
    id            BIGINT PRIMARY KEY, -- the request that made it
    place         BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    player        BIGINT,             -- NULL for the bot; on a channel's board, its starter
    state         TEXT   NOT NULL,    -- the game in its format, as JSON
    kind          TEXT   NOT NULL,
    is_communal   BIGINT NOT NULL,    -- a channel's board, which outlasts its starter
    in_hand       BIGINT NOT NULL,    -- one player's, and unsettled or untold
    channel       BIGINT,             -- a channel's board's, while it is played
    day           BIGINT,             -- whose one attempt it is
    pair          BIGINT,             -- shared by a duel's two seats
    contest       BIGINT,             -- its number
    source        BIGINT,             -- the hidden code, or the past daily's number, that it is a try at
    due           BIGINT,             -- when the scheduler must settle it
    ended         BIGINT,
    is_reviewable BIGINT NOT NULL,
    is_unjudged   BIGINT NOT NULL,    -- it awaits its Skill
    score         TEXT,               -- what it counts towards, and how much, as JSON
    scored        BIGINT,             -- from when
    result        TEXT,               -- 'won', 'lost' or 'draw', unless the score is void
    struck        BIGINT NOT NULL,    -- by a moderator, so that it counts for nothing
    FOREIGN KEY (player, place) REFERENCES players (player, place) ON DELETE CASCADE
);

-- The engines share no function that builds JSON. A piece that is NULL drops out, and a damaged row
-- stays damaged.
INSERT INTO games
SELECT id, place, player,
    CASE kind
    WHEN 'solo' THEN '{"solo":{"seat":' || seat
        || ',"is_private":' || CASE private WHEN 0 THEN 'false' ELSE 'true' END
        || ',"has_guide":' || CASE guide WHEN 0 THEN 'false' ELSE 'true' END || '}}'
    WHEN 'daily' THEN '{"daily":{"seat":' || seat || COALESCE(',"day":' || day, '')
        || COALESCE(',"number":' || (SELECT number FROM dailies
                                     WHERE dailies.place = pieces.place AND dailies.day = pieces.day), '')
        || ',"is_late":' || is_late || CASE state WHEN 'won' THEN ',"predates_freezes":true' ELSE '' END || '}}'
    WHEN 'contest' THEN '{"contest":{"seat":' || seat
        || COALESCE(',"contest":' || contest || ',"round":' || round || ',"rounds":' || rounds, '') || '}}'
    WHEN 'team' THEN '{"team":{"seat":' || seat || COALESCE(',"channel":' || channel, ',"channel":null')
        || ',"language":"' || COALESCE(language, 'en') || '"}}'
    ELSE '{"' || COALESCE(style, kind) || '":{"duel":{' || COALESCE('"id":' || duel || ',', '') || '"own":' || seat
        || ',"level":' || COALESCE('"' || level || '"', 'null')
        || ',"language":"' || COALESCE(language, 'en')
        || '","decision":' || COALESCE('{"result":"' || result || '"' || COALESCE(',"at":' || decided, '') || '}', 'null')
        || ',"unrated":' || CASE
            WHEN stakes <> 'ratings' OR rated IS NOT NULL OR COALESCE(result, 'void') = 'void' THEN 'null'
            WHEN (SELECT COUNT(*) FROM old_games AS sides WHERE sides.duel = pieces.duel AND sides.guesses <> '')
                 >= CASE style WHEN 'turns' THEN 1 ELSE 2 END THEN '"limit"'
            ELSE '"no_guess"' END
        || CASE style WHEN 'turns' THEN '},"channel":null}}' ELSE '}}}' END
    END,
    kind, CASE kind WHEN 'team' THEN 1 ELSE 0 END, in_hand, channel, day, duel, contest, NULL, due, ended,
    CASE WHEN guesses <> '' AND (state IN ('won', 'lost') OR result <> 'void') THEN 1 ELSE 0 END,
    CASE WHEN skill IS NULL AND state = 'won' AND kind IN ('daily', 'contest') THEN 1 ELSE 0 END,
    CASE WHEN scored IS NULL THEN NULL
    WHEN kind = 'solo' THEN '{"points":{"mode":"' || mode || '","is_win":' || is_win
        || ',"cost":' || cost || ',"points":' || points || '}}'
    WHEN kind = 'daily' THEN '{"daily":[' || day || ',' || CASE state
        WHEN 'won' THEN '{"solved":{"guesses":' || cost || ',"skill":' || COALESCE(mark, '"pending"')
            || ',"is_late":' || is_late || ',"predates_freezes":true}}'
        WHEN 'lost' THEN '"unsolved"'
        WHEN 'void' THEN '"void"'
        ELSE '"overdue"' END || ']}'
    WHEN kind = 'contest' THEN '{"contest":{"number":' || contest || ',"rounds":' || rounds
        || ',"is_win":' || is_win || ',"cost":' || cost
        || ',"skill":' || CASE state WHEN 'won' THEN COALESCE(mark, '"pending"') ELSE '{"of":0}' END
        || ',"was_guessed_in":' || CASE guesses WHEN '' THEN 'false' ELSE 'true' END || '}}'
    WHEN kind = 'team' THEN '{"shared_win":{"guesses":' || ((LENGTH(guesses) + 1) / (LENGTH(secret) + 1)) || '}}'
    WHEN level IS NOT NULL THEN '{"bot_duel":["' || level || '","' || result || '"]}'
    ELSE '{"duel":["' || result || '",' || COALESCE('"' || rated || '"', 'null') || ']}'
    END,
    scored,
    CASE WHEN kind = 'duel' THEN NULLIF(result, 'void')
         WHEN scored IS NULL OR state = 'void' THEN NULL
         WHEN state = 'won' AND COALESCE(late, 0) = 0 THEN 'won'
         ELSE 'lost' END,
    struck
FROM (
    SELECT marked.*,
        '{"board":{"rules":"' || CASE WHEN LENGTH(secret) = 4 THEN mode
            WHEN mode = 'classic' AND LENGTH(secret) = 3 THEN 'three'
            WHEN mode = 'classic' AND LENGTH(secret) = 5 THEN 'five'
            ELSE LENGTH(secret) || CASE mode
                WHEN 'classic' THEN '-of-10-digits'
                WHEN 'plusminus' THEN '-of-10-digits-repeating-pluses'
                ELSE '-of-6-colours-repeating' END END
            || '","secret":"' || secret || '","guesses":"' || guesses || '","started":' || started || ',"state":'
            || CASE state WHEN 'playing' THEN '"playing"'
               ELSE '{"over":["' || state || '"' || COALESCE(',' || ended, '') || ']}' END
            || COALESCE(',"hints":' || NULLIF(hints, 0), '')
            || COALESCE(',"notes":' || NULLIF(notes, 0), '')
            || COALESCE(',"skill":' || mark, '')
            || CASE struck WHEN 0 THEN '' ELSE ',"is_struck":true' END
            || CASE WHEN mode = 'classic' AND LENGTH(secret) IN (3, 5) THEN ',"is_practice":true' ELSE '' END
            || '}' || COALESCE(',"opened":' || opened, ',"opened":null')
            || CASE untold WHEN 0 THEN '' ELSE ',"is_untold":true' END
            || CASE WHEN kind = 'duel' AND in_hand = 0 AND (untold = 1 OR result IS NULL OR player IS NULL)
               THEN ',"has_left":true' ELSE '' END
            || COALESCE(',"rated":"' || rated || '"', '') || '}' AS seat,
        CASE WHEN kind = 'duel' THEN decided
             WHEN kind = 'daily' AND state = 'playing' THEN CASE WHEN late = 1 THEN started END
             WHEN kind = 'daily' OR cost IS NOT NULL OR kind = 'team' AND state = 'won' THEN ended END AS scored,
        CASE state WHEN 'won' THEN 'true' ELSE 'false' END AS is_win,
        CASE late WHEN 1 THEN 'true' ELSE 'false' END AS is_late,
        CASE WHEN stakes NOT IN ('ratings', 'record') THEN stakes END AS level
    FROM (
        SELECT old_games.*, CASE WHEN skill < 0 THEN '"too_short"' ELSE '{"of":' || skill || '}' END AS mark
        FROM old_games
    ) AS marked
) AS pieces;

-- Those who have joined a channel's board.
CREATE TABLE teammates (
    game    BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    place   BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    guesses BIGINT NOT NULL, -- bit n: guess n + 1 was theirs
    opened  BIGINT NOT NULL,
    PRIMARY KEY (game, player),
    FOREIGN KEY (player, place) REFERENCES players (player, place) ON DELETE CASCADE
);
INSERT INTO teammates SELECT game, place, player, guesses, opened FROM old_teammates;

DROP TABLE old_teammates;
DROP TABLE old_games;

CREATE INDEX teammates_by_player ON teammates (player, place, game);
CREATE INDEX games_by_player ON games (place, player, id);
-- With in_hand in its key too, or SQLite would take the index above for a hand.
CREATE UNIQUE INDEX games_in_hand ON games (place, player, in_hand, kind) WHERE in_hand = 1;
CREATE UNIQUE INDEX games_by_channel ON games (place, channel) WHERE channel IS NOT NULL;
CREATE INDEX games_ended ON games (place, player, ended) WHERE ended IS NOT NULL;
CREATE INDEX games_by_day ON games (place, day, player) WHERE day IS NOT NULL;
CREATE INDEX games_by_pair ON games (pair) WHERE pair IS NOT NULL;
CREATE INDEX pairs_by_player ON games (place, player, pair) WHERE pair IS NOT NULL;
CREATE INDEX games_by_contest ON games (place, contest, player) WHERE contest IS NOT NULL;
CREATE INDEX games_by_source ON games (place, source, player) WHERE source IS NOT NULL;
-- In the order that they are settled, so that a few can be taken from many that fall due together.
CREATE INDEX games_due ON games (place, due, pair) WHERE due IS NOT NULL;
CREATE INDEX games_unjudged ON games (ended) WHERE is_unjudged = 1;
CREATE INDEX games_unjudged_by_place ON games (place) WHERE is_unjudged = 1;

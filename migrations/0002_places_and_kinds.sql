-- Gives each fact a column of its own, and lets a place be something other than a server.
-- Tables are altered where they stand, which keeps a large database's upgrade short.

DROP INDEX games_by_slot;
DROP INDEX games_by_player;
DROP INDEX games_by_round;
DROP INDEX games_undecided;
DROP INDEX players_by_guild;
DROP INDEX teammates_by_player;
DROP INDEX totals_ranking;
DROP INDEX actions_by_guild;

ALTER TABLE guilds RENAME TO places;
-- Version 0.1 knows a Bullpen database by this name, and needs that to say "from a newer Bullpen".
CREATE TABLE guilds (moved_to_places BIGINT);

ALTER TABLE players RENAME COLUMN guild TO place;
ALTER TABLE games RENAME COLUMN guild TO place;
ALTER TABLE teammates RENAME COLUMN guild TO place;
ALTER TABLE challenges RENAME COLUMN guild TO place;
ALTER TABLE dailies RENAME COLUMN guild TO place;
ALTER TABLE daily_marks RENAME COLUMN guild TO place;
ALTER TABLE totals RENAME COLUMN guild TO place;
ALTER TABLE actions RENAME COLUMN guild TO place;
ALTER TABLE teammates RENAME COLUMN touched TO opened;

ALTER TABLE places ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';  -- or 'chat', or 'terminal'
ALTER TABLE places ADD COLUMN is_member BIGINT NOT NULL DEFAULT 0;  -- the bot was last seen in it
ALTER TABLE places ADD COLUMN played BIGINT NOT NULL DEFAULT 0;     -- to within a day
ALTER TABLE places RENAME COLUMN left_at TO removed;
ALTER TABLE places ADD COLUMN language TEXT;                        -- as set by a manager
ALTER TABLE places ADD COLUMN server_language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE places ADD COLUMN home BIGINT;                          -- the game's channel
ALTER TABLE places ADD COLUMN announce BIGINT NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN champion_role BIGINT;
ALTER TABLE places ADD COLUMN morning BIGINT;                       -- when the next one's errands are due
ALTER TABLE places ADD COLUMN greeted BIGINT;                       -- the day of the last

ALTER TABLE games RENAME COLUMN round TO day;                       -- a daily's
ALTER TABLE games RENAME COLUMN slot TO channel;                    -- a team game's, while it is played
ALTER TABLE games ADD COLUMN duel BIGINT;                           -- shared by a duel's two sides
ALTER TABLE games ADD COLUMN decided BIGINT;                        -- when the duel got its result
ALTER TABLE games ADD COLUMN due BIGINT;                            -- when the scheduler must settle it
ALTER TABLE games ADD COLUMN opened BIGINT;                         -- the request that last opened it or guessed in it
ALTER TABLE games ADD COLUMN untold BIGINT NOT NULL DEFAULT 0;      -- its player has yet to see that it ended
ALTER TABLE games ADD COLUMN in_hand BIGINT NOT NULL DEFAULT 0;     -- one player's, and unsettled or untold
ALTER TABLE games ADD COLUMN guide BIGINT NOT NULL DEFAULT 0;       -- warns of a guess that breaks a clue
ALTER TABLE games ADD COLUMN notes BIGINT NOT NULL DEFAULT 0;       -- two bits a symbol: 1 is out, 2 is in
ALTER TABLE games ADD COLUMN language TEXT;                         -- a duel's or a team's; NULL is English
ALTER TABLE games ADD COLUMN style TEXT;                            -- a duel's
ALTER TABLE games ADD COLUMN stakes TEXT;                           -- 'ratings', 'record', or the bot's level
ALTER TABLE games ADD COLUMN rated TEXT;                            -- what this side keeps of a rated duel
ALTER TABLE games ADD COLUMN contest BIGINT;                        -- its number,
ALTER TABLE games ADD COLUMN round BIGINT;                          -- and which (format 1's round is now day)
ALTER TABLE games ADD COLUMN rounds BIGINT;                         -- of how many games this is
ALTER TABLE games ADD COLUMN skill BIGINT;                          -- NULL until it is judged; -1 is too short
ALTER TABLE games ADD COLUMN late BIGINT;                           -- a daily whose day ended before it did
ALTER TABLE games ADD COLUMN struck BIGINT NOT NULL DEFAULT 0;

ALTER TABLE challenges ADD COLUMN style TEXT NOT NULL DEFAULT 'race';
ALTER TABLE challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE totals RENAME COLUMN period TO slot;                    -- periods of one length take turns in two
ALTER TABLE totals ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN skill BIGINT NOT NULL DEFAULT 0;      -- summed over the games that are judged
ALTER TABLE totals ADD COLUMN judged BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN rating TEXT;                          -- all of a rating, where total is its points

ALTER TABLE players ADD COLUMN username TEXT;
ALTER TABLE players ADD COLUMN digit_keypad BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN colour_keypad BIGINT NOT NULL DEFAULT 1;

-- A recount adds the past periods. Until then, the present ones are where it will put them. 48699 / 1600 is the
-- days in a month, and format 1 gave an unsolved daily 51 guesses.
UPDATE players SET stale = 1;
UPDATE totals SET slot = CASE slot WHEN 'today' THEN 'day' || (start % 2)
                                   WHEN 'week' THEN 'week' || (start / 7 % 2)
                                   ELSE 'month' || ((start + 15) * 1600 / 48699 % 2) END
WHERE slot <> 'all';
UPDATE totals SET solved = 1, score = (total - 10000000) * 1000000 + 100000 WHERE track = 'daily' AND total < 51;
UPDATE totals SET total = 0, judged = 1, score = 100000 WHERE track = 'daily' AND solved = 0;

-- Format 1 dated a lapsed duel when someone looked. 86400000000 is the day that a duel lasts, and from here on
-- (touched / 4194304 + 1420070400000) * 1000 is the time that Discord wrote into the id of a game's last move.
UPDATE games SET
    duel = day,
    style = 'race',
    stakes = 'record',
    day = NULL,
    due = CASE WHEN result IS NULL THEN started + 86400000000 END,
    decided = CASE WHEN result IS NULL THEN NULL
                   WHEN ended > started + 86400000000 THEN started + 86400000000
                   ELSE ended END,
    ended = CASE WHEN state = 'won' AND (touched / 4194304 + 1420070400000) * 1000 BETWEEN started AND ended
                     THEN (touched / 4194304 + 1420070400000) * 1000
                 WHEN ended > started + 86400000000 THEN started + 86400000000
                 ELSE ended END
WHERE kind = 'duel';

UPDATE games SET
    in_hand = 1,
    untold = CASE WHEN state <> 'playing' AND due IS NULL THEN 1 ELSE 0 END,
    opened = CASE WHEN touched > 1 THEN touched END,
    due = CASE WHEN kind = 'daily' AND state = 'playing' THEN started ELSE due END,
    channel = NULL
WHERE channel IS NOT NULL AND kind <> 'team';

-- Before the other indexes, since the update of places needs it.
CREATE INDEX games_by_player ON games (place, player, id);

UPDATE places SET kind = 'terminal' WHERE id = 1;
UPDATE places SET played = COALESCE(
    (SELECT MAX(CASE WHEN COALESCE(ended, started) > (touched / 4194304 + 1420070400000) * 1000
                     THEN COALESCE(ended, started)
                     ELSE (touched / 4194304 + 1420070400000) * 1000 END)
     FROM games WHERE place = places.id),
    removed,
    (SELECT MAX(at) FROM identifies),
    0);

ALTER TABLE games DROP COLUMN touched;

CREATE UNIQUE INDEX games_in_hand ON games (place, player, kind) WHERE in_hand = 1;
CREATE UNIQUE INDEX games_by_channel ON games (place, channel) WHERE channel IS NOT NULL;
CREATE INDEX games_ended ON games (place, player, ended) WHERE ended IS NOT NULL;
CREATE INDEX games_by_day ON games (place, day, player) WHERE day IS NOT NULL;
CREATE INDEX games_by_duel ON games (duel) WHERE duel IS NOT NULL;
CREATE INDEX duels_by_player ON games (place, player, duel) WHERE duel IS NOT NULL;
CREATE INDEX games_due ON games (place, due) WHERE due IS NOT NULL;
CREATE INDEX games_by_contest ON games (place, contest, player) WHERE contest IS NOT NULL;
CREATE INDEX games_unjudged ON games (ended) WHERE skill IS NULL AND state = 'won' AND kind IN ('daily', 'contest');
CREATE INDEX places_by_morning ON places (morning) WHERE morning IS NOT NULL;
CREATE INDEX players_by_place ON players (place, stale);
CREATE INDEX players_by_name ON players (place, name);
CREATE INDEX teammates_by_player ON teammates (player, place, game);
CREATE INDEX totals_ranking ON totals (place, track, slot, score, player, start);
CREATE INDEX actions_by_place ON actions (place, at);

-- When a challenger last pinged a player.
CREATE TABLE pings (
    place      BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    invited    BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    PRIMARY KEY (challenger, place, invited),
    FOREIGN KEY (challenger, place) REFERENCES players (player, place) ON DELETE CASCADE,
    FOREIGN KEY (invited, place) REFERENCES players (player, place) ON DELETE CASCADE
);

-- What briefly remains of a player who deleted their data, so that deleting gains them nothing. A daily's
-- attempt is in daily_marks.
CREATE TABLE marks (
    place  BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    kind   TEXT   NOT NULL, -- 'rated', or 'contest'
    at     BIGINT NOT NULL, -- when it lapses
    PRIMARY KEY (place, player, kind)
);

CREATE TABLE contests (
    place     BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    mode      TEXT   NOT NULL,
    games     BIGINT NOT NULL,
    ends      BIGINT NOT NULL,
    is_closed BIGINT NOT NULL DEFAULT 0, -- its result has been queued, if it is to be posted
    PRIMARY KEY (place, number)
);
CREATE INDEX contests_due ON contests (ends) WHERE is_closed = 0;

-- Apart from players, so that it outlasts their data.
CREATE TABLE blocks (
    place  BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (place, player)
);

-- Posts to make and roles to move. A post's words are written when it is sent.
CREATE TABLE outbox (
    place   BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    kind    TEXT   NOT NULL, -- 'morning', 'contest', 'role_to_give' or 'role_to_take'
    target  BIGINT NOT NULL, -- a channel or a role
    subject BIGINT NOT NULL, -- a day, a contest's number negated, or a player
    due     BIGINT NOT NULL,
    tried   BIGINT,          -- when the first attempt that may have arrived began
    PRIMARY KEY (place, target, subject)
);

-- The latest post that was given up, and the latest change of role.
CREATE TABLE failures (
    place   BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    of_post BIGINT NOT NULL,
    cause   TEXT   NOT NULL,
    at      BIGINT NOT NULL,
    PRIMARY KEY (place, of_post)
);

-- Those whom the bot has given a champion's role, and may take it from.
CREATE TABLE role_holders (
    place  BIGINT NOT NULL REFERENCES places (id) ON DELETE CASCADE,
    role   BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (place, role, player)
);

-- The one row that a check of health writes to.
CREATE TABLE health (filler TEXT NOT NULL);
INSERT INTO health VALUES ('');

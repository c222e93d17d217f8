-- Who deleted their data in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- SHA-256 of the salt and the player's id
    salt   TEXT   NOT NULL,
    at     BIGINT NOT NULL
);

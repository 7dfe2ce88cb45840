-- One text serves SQLite and PostgreSQL. Times are microseconds since 1970, days
-- are UTC dates such as 2026-01-31, and positions are one peg letter per disk.
-- Users, servers and channels are Discord IDs, or empty where there is none.

-- +goose Up
CREATE TABLE games (
    id         BIGINT  PRIMARY KEY,
    format     INTEGER NOT NULL,
    rule       TEXT    NOT NULL,
    pegs       INTEGER NOT NULL,
    start      TEXT    NOT NULL,
    goal       TEXT    NOT NULL,
    owner      TEXT    NOT NULL,
    server     TEXT    NOT NULL,
    channel    TEXT    NOT NULL,
    shared     BOOLEAN NOT NULL,
    day        TEXT    NOT NULL,
    finished   BOOLEAN NOT NULL,
    -- A move changes only these four, and so touches no index.
    picture    BOOLEAN NOT NULL,
    version    BIGINT  NOT NULL,
    touched_at BIGINT  NOT NULL,
    log        TEXT    NOT NULL
);
CREATE INDEX games_by_owner ON games (owner, finished, channel);
CREATE INDEX games_unfinished ON games (channel, shared) WHERE NOT finished;
CREATE UNIQUE INDEX games_one_daily ON games (owner, day) WHERE day <> '';

-- Who has acted in a shared game. Its log names seats, never users.
CREATE TABLE seats (
    game_id BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user_id TEXT    NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id);

-- One row for each player of a won game.
CREATE TABLE results (
    game_id     BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id     TEXT    NOT NULL,
    server      TEXT    NOT NULL,
    day         TEXT    NOT NULL,
    shared      BOOLEAN NOT NULL,
    rule        TEXT    NOT NULL,
    pegs        INTEGER NOT NULL,
    disks       INTEGER NOT NULL,
    from_tower  BOOLEAN NOT NULL,
    par         INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    finished_at BIGINT  NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX results_by_user ON results (user_id, day, shared, pegs, disks, rule, from_tower, hints, moves, par);
CREATE INDEX results_by_server ON results (server, day, user_id, hints, moves, par) WHERE day <> '';

CREATE TABLE dailies (
    day   TEXT    PRIMARY KEY,
    rule  TEXT    NOT NULL,
    pegs  INTEGER NOT NULL,
    start TEXT    NOT NULL,
    goal  TEXT    NOT NULL
);

-- Recent requests that changed something without naming a game's version.
CREATE TABLE requests (
    id      TEXT   PRIMARY KEY,
    game_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL
);

-- What a front end must remember between runs.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

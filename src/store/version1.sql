-- Format version 1. docs/storage.md describes the JSON in these tables.

CREATE TABLE games (
    number  INTEGER PRIMARY KEY,
    owner   TEXT NOT NULL,
    id      TEXT NOT NULL,
    title   TEXT NOT NULL,
    word    TEXT,
    setup   TEXT NOT NULL,
    touched INTEGER NOT NULL,
    over    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (owner, id)
);
CREATE INDEX recent ON games (owner, touched);
CREATE INDEX unfinished ON games (owner, touched) WHERE over = 0;

CREATE TABLE moves (
    game INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, turn)
) WITHOUT ROWID;

CREATE TABLE results (
    owner TEXT NOT NULL,
    id    TEXT NOT NULL,
    at    INTEGER NOT NULL,
    game  TEXT NOT NULL,
    won   INTEGER NOT NULL,
    word  TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (owner, id)
) WITHOUT ROWID;

CREATE TABLE settings (
    owner    TEXT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE lists (
    owner TEXT NOT NULL,
    id    TEXT NOT NULL,
    name  TEXT NOT NULL,
    kept  INTEGER NOT NULL DEFAULT 0,
    swap  INTEGER NOT NULL DEFAULT 0,
    file  BLOB NOT NULL,
    PRIMARY KEY (owner, id)
);

CREATE TABLE rooms (
    code    TEXT PRIMARY KEY,
    host    TEXT NOT NULL,
    title   TEXT NOT NULL,
    setup   TEXT NOT NULL,
    touched INTEGER NOT NULL,
    over    INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX hosted ON rooms (host, touched);

CREATE TABLE events (
    room  TEXT NOT NULL,
    turn  INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (room, turn)
) WITHOUT ROWID;

PRAGMA user_version = 1;

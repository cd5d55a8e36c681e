-- From format version 1 to 2.

-- Games are ordered by a number that only grows, because clocks can go back.
ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
UPDATE games SET sequence = touched;
DROP INDEX recent;
DROP INDEX unfinished;
CREATE INDEX recent ON games (owner, sequence);
CREATE INDEX unfinished ON games (owner, sequence) WHERE over = 0;
CREATE INDEX by_word ON games (owner, word);

-- Titles are made in the reader's language. `options` is what would deal another game like this.
ALTER TABLE games DROP COLUMN title;
ALTER TABLE games ADD COLUMN options TEXT;
UPDATE games SET options = '{"activity":"hangman","answers":{"mode":"two"},"asks_again":true}'
    WHERE CASE WHEN json_valid(setup) THEN setup ->> '$.hangman.keeper' = 'player' END;

-- A room's title was "Hangman duel", "Scramble: easy" or "Hangman: " and the name of a list.
ALTER TABLE rooms RENAME COLUMN title TO topic;
UPDATE rooms SET topic = CASE WHEN instr(topic, ': ') = 0 THEN '{}' ELSE json_object(
    'game', lower(substr(topic, 1, instr(topic, ': ') - 1)),
    iif(setup LIKE '%"keys":[]%', 'difficulty', 'list'), substr(topic, instr(topic, ': ') + 2)
) END;

ALTER TABLE events ADD COLUMN at INTEGER NOT NULL DEFAULT 0;

-- A room's state after `turn` events, which spares a replay. `known` lists those who may see it.
CREATE TABLE snapshots (
    room     TEXT PRIMARY KEY,
    turn     INTEGER NOT NULL,
    known    TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    state    TEXT NOT NULL
);

ALTER TABLE results ADD COLUMN gave_up INTEGER NOT NULL DEFAULT 0;
CREATE INDEX by_time ON results (owner, at);

-- Version 1 did not record giving up, or tell the evil keeper apart. Both follow from the setup
-- that a result came from: a round that was lost with lives to spare was given up.
CREATE TEMP VIEW origins AS
    SELECT owner, results.id, games.setup FROM results JOIN games USING (owner)
    WHERE games.id = substr(results.id, 1, instr(results.id, '/') - 1)
    UNION ALL
    SELECT owner, id, rooms.setup FROM results JOIN rooms ON code = substr(id, 6, 5)
    WHERE id LIKE 'room-%';
UPDATE results SET gave_up = 1 WHERE game IN ('hangman', 'two_player') AND NOT won AND score = 0;
UPDATE results SET gave_up = 1 FROM origins
    WHERE (origins.owner, origins.id) = (results.owner, results.id) AND NOT won
    AND CASE WHEN json_valid(setup) THEN score < coalesce(
        setup ->> '$.hangman.lives',
        setup ->> '$.lesson.rounds[0].hangman.lives',
        setup ->> '$.rounds[0].hangman.lives'
    ) END;
UPDATE results SET game = 'evil' FROM origins
    WHERE (origins.owner, origins.id) = (results.owner, results.id)
    AND CASE WHEN json_valid(setup) THEN setup ->> '$.hangman.keeper' = 'evil' END;
DROP VIEW origins;

ALTER TABLE lists ADD COLUMN added INTEGER NOT NULL DEFAULT 0;
-- `reading` has its maker's choices on how to read its file and, once it is kept or edited, its rows.
ALTER TABLE lists ADD COLUMN reading TEXT NOT NULL DEFAULT '{}';
UPDATE lists SET added = unixepoch() * 1000000;
UPDATE lists SET reading = '{"is_version_1":true}' WHERE kept;

-- The cookies of the browsers that opened the owner's link.
CREATE TABLE owner_cookies (cookie TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE classes (
    owner  TEXT NOT NULL,
    id     TEXT NOT NULL,
    name   TEXT NOT NULL,
    pupils TEXT NOT NULL,
    PRIMARY KEY (owner, id)
);

CREATE TABLE homework (
    owner    TEXT NOT NULL,
    id       TEXT NOT NULL,
    class    TEXT NOT NULL,
    at       INTEGER NOT NULL,
    homework TEXT NOT NULL,
    PRIMARY KEY (id, owner)
);
CREATE INDEX assigned ON homework (owner, at);

CREATE TABLE marks (
    owner      TEXT NOT NULL,
    class      TEXT NOT NULL,
    source     TEXT NOT NULL,
    pupil      TEXT NOT NULL,
    game       TEXT NOT NULL,
    word       TEXT NOT NULL,
    at         INTEGER NOT NULL,
    is_right   INTEGER NOT NULL,
    was_missed INTEGER NOT NULL,
    typed      TEXT NOT NULL,
    about      TEXT NOT NULL,
    PRIMARY KEY (owner, class, pupil, source, game, word)
) WITHOUT ROWID;

PRAGMA user_version = 2;

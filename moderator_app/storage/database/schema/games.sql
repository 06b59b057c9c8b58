-- The columns beside `header` repeat what the journal says, so that lists need no replay.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created REAL NOT NULL,
    updated REAL NOT NULL,
    title TEXT NOT NULL,
    board TEXT NOT NULL,
    board_name TEXT NOT NULL,
    event TEXT NOT NULL,
    practice INTEGER NOT NULL,
    status TEXT NOT NULL,
    winner TEXT,
    round INTEGER NOT NULL,
    night INTEGER NOT NULL,
    names TEXT NOT NULL
);
CREATE INDEX games_by_status ON games (status, updated);
CREATE INDEX games_by_event ON games (event);

CREATE TABLE headers (game TEXT PRIMARY KEY REFERENCES games, body TEXT NOT NULL);

CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games,
    place INTEGER NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, place)
);

-- Only for games that are over.
CREATE TABLE results (game TEXT PRIMARY KEY REFERENCES games, body TEXT NOT NULL);

-- Small things that outlive the window, such as a running timer.
CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL);

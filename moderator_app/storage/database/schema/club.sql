CREATE TABLE members (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);

-- Which member each player is. `source` is an event, or a game of no event that is here.
-- `stamp` is the game's names as they were linked, so that a renamed seat is noticed. An event's is empty.
CREATE TABLE member_links (source TEXT PRIMARY KEY, stamp TEXT NOT NULL, body TEXT NOT NULL);

CREATE TABLE seasons (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);

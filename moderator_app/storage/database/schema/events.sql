-- `body` is the event as its file holds it. Its games are in `games`, under the event's id.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    updated REAL NOT NULL,
    organiser INTEGER NOT NULL,
    body TEXT NOT NULL
);

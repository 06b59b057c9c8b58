-- Practice keeps marks only. Its games are never stored, so they reach no ranking and no player's statistics.
CREATE TABLE practice_sittings (
    id TEXT PRIMARY KEY,
    begun REAL NOT NULL,
    level TEXT NOT NULL,
    board TEXT NOT NULL,
    seed INTEGER NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE practice_answers (
    sitting TEXT NOT NULL REFERENCES practice_sittings,
    topic TEXT NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL
);
CREATE INDEX practice_answers_by_sitting ON practice_answers (sitting);

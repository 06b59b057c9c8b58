-- The first trainee has the empty id, and no row until he is given a name.
CREATE TABLE trainees (id TEXT PRIMARY KEY, name TEXT NOT NULL);

-- A sitting with no row here is the first trainee's.
CREATE TABLE trainee_sittings (sitting TEXT PRIMARY KEY, trainee TEXT NOT NULL);

-- An exam has a row once it is passed, or can no longer be. `rules` is the board and house rules that it was sat under.
CREATE TABLE exam_grades (sitting TEXT PRIMARY KEY, rules TEXT NOT NULL, score REAL NOT NULL, passed INTEGER NOT NULL);

CREATE TABLE finished_units (trainee TEXT NOT NULL, unit TEXT NOT NULL, PRIMARY KEY (trainee, unit));

ALTER TABLE installation ADD COLUMN owner INTEGER REFERENCES people;

-- Each person's games, summed up, so that a long history is listed without replaying any.
CREATE TABLE history (
    person INTEGER NOT NULL REFERENCES people,
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    origin TEXT NOT NULL,  -- the same on every installation that the game is imported to
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    tag TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    played_at REAL NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    queens INTEGER NOT NULL,
    moons INTEGER NOT NULL,
    won INTEGER,  -- null for an unfinished game or a single deal
    reviewed INTEGER NOT NULL DEFAULT 0,  -- with cost, the count and sum of its reviews
    cost REAL NOT NULL DEFAULT 0,
    deleted INTEGER NOT NULL DEFAULT 0,  -- by this person; the friends who played it still have it
    PRIMARY KEY (person, table_key)
) WITHOUT ROWID;
CREATE INDEX history_by_time ON history (person, played_at);
CREATE INDEX history_by_origin ON history (person, origin);
CREATE INDEX history_by_table ON history (table_key);

-- The coach's word on each choice of a finished round.
CREATE TABLE verdicts (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    step INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    cost REAL NOT NULL,  -- 0 unless it is the person's own inaccuracy, mistake or blunder
    solved INTEGER NOT NULL DEFAULT 0,  -- as a practice problem
    PRIMARY KEY (table_key, seat, round, step)
);

-- The rounds in which every choice has a verdict.
CREATE TABLE reviews (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (table_key, seat, round)
) WITHOUT ROWID;

-- What each level scores in the person's seat on a daily or shared deal.
CREATE TABLE pars (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    level TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_key, level)
) WITHOUT ROWID;

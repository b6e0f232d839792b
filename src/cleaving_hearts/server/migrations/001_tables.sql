CREATE TABLE installation (
    cookie_name TEXT NOT NULL,  -- cookies ignore the port, so each data folder names its own
    tested_at REAL              -- written to see whether a full disk has room again
);
INSERT INTO installation (cookie_name) VALUES ('hearts_' || lower(hex(randomblob(4))));

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at REAL NOT NULL
);

-- The SHA-256 of each browser's cookie. A person may have several browsers.
CREATE TABLE secrets (
    digest BLOB PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    invite TEXT UNIQUE,
    state TEXT NOT NULL,  -- a TableState
    progress TEXT,        -- a Progress, from the first deal on
    created_at REAL NOT NULL,
    played_at REAL NOT NULL,
    finished_at REAL
);

-- An index of the members in tables.state.
CREATE TABLE members (
    person INTEGER NOT NULL REFERENCES people,
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER,
    PRIMARY KEY (person, table_key)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_key);

CREATE TABLE deals (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    hands TEXT NOT NULL,  -- a line for each seat
    PRIMARY KEY (table_key, round)
) WITHOUT ROWID;

CREATE TABLE moves (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    cards TEXT NOT NULL,  -- one played, or three passed
    source TEXT NOT NULL,
    PRIMARY KEY (table_key, number)
) WITHOUT ROWID;

CREATE TABLE chat (
    table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_key, number)
) WITHOUT ROWID;

-- Money is in cents, times are Unix seconds. Keys are ids, never wording. SQLite 3.34 must run all of it.

-- One row. Each write takes a new random stamp, which ties the write-ahead log to this very file.
CREATE TABLE account (
    bank INTEGER NOT NULL CHECK (bank >= 0),
    stamp TEXT NOT NULL,
    previous_stamp TEXT NOT NULL
);

CREATE TABLE buy_ins (at REAL NOT NULL, cents INTEGER NOT NULL);

-- Never updated: a table that is edited gets a new row, so history keeps the rules it was played by.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (game, name, rules)
);

-- The charts that computer players have followed: a code for each cell.
CREATE TABLE charts (id INTEGER PRIMARY KEY, codes TEXT NOT NULL UNIQUE);

-- The latest round at each table, finished or not: the shoe as it began and the play so far. The columns
-- from `dealing` on say where it had got to, and are null where the first format did not keep that.
CREATE TABLE seats (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    revision INTEGER NOT NULL,
    shoe TEXT NOT NULL,
    boxes TEXT NOT NULL,
    seat INTEGER NOT NULL,
    chart_id INTEGER REFERENCES charts,
    moves TEXT NOT NULL,
    banks TEXT NOT NULL,
    dealing INTEGER NOT NULL,
    cards TEXT,
    hands TEXT,
    staked INTEGER NOT NULL,
    net INTEGER,
    PRIMARY KEY (game, name)
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    sitting INTEGER NOT NULL,  -- a run of the app, known by the id of its first round
    table_id INTEGER NOT NULL REFERENCES tables,
    held TEXT NOT NULL,  -- a digit for each of the 52 cards: how many the shoe held
    boxes TEXT NOT NULL,  -- the chips on each spot of each box; no boxes is sitting out
    seat INTEGER NOT NULL,
    chart_id INTEGER REFERENCES charts,
    moves TEXT NOT NULL,
    banks TEXT NOT NULL,  -- before the deal, then before each move
    dealing INTEGER NOT NULL,  -- the version of the order of dealing
    cards TEXT NOT NULL,
    hands TEXT,  -- as they ended: the dealer's, then the player's
    headline TEXT NOT NULL,
    results TEXT NOT NULL,
    net INTEGER NOT NULL
);
CREATE INDEX rounds_by_table ON rounds (table_id);

-- Grades arrive after their round.
CREATE TABLE ungraded (round INTEGER PRIMARY KEY REFERENCES rounds);

CREATE TABLE reviews (
    round INTEGER PRIMARY KEY REFERENCES rounds,
    edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    decisions INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    sizing REAL NOT NULL,
    faulted INTEGER NOT NULL,  -- whether a move or the bet was a mistake
    grades TEXT NOT NULL,  -- one for each move, in order
    bet TEXT  -- the bet's grade against the ramp
);
CREATE INDEX reviews_with_faults ON reviews (round) WHERE faulted;

-- Sums over short runs of rounds, so that statistics never read every round. A round adds to the columns up
-- to `net` as it ends, and to the rest once it is graded.
CREATE TABLE blocks (
    block INTEGER NOT NULL,
    sitting INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    sat_out INTEGER NOT NULL DEFAULT 0,
    wagered INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    graded INTEGER NOT NULL DEFAULT 0,
    edge REAL NOT NULL DEFAULT 0,
    mistakes REAL NOT NULL DEFAULT 0,
    decisions INTEGER NOT NULL DEFAULT 0,
    errors INTEGER NOT NULL DEFAULT 0,
    sizing REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (block, sitting, table_id)
) WITHOUT ROWID;

-- Sums by situation, topic, hand and bet. Sitting 0 is all time.
CREATE TABLE tallies (
    sitting INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    times INTEGER NOT NULL,
    cents REAL NOT NULL,
    PRIMARY KEY (sitting, kind, key, table_id)
) WITHOUT ROWID;

-- Each situation or index that the player has got wrong, at a table or in a drill.
CREATE TABLE lapses (
    game TEXT NOT NULL,
    situation TEXT NOT NULL,
    cost REAL NOT NULL,  -- of the latest error, as a share of the bet
    streak INTEGER NOT NULL,  -- right answers in drills since then
    at REAL NOT NULL,  -- when it was last missed or drilled
    PRIMARY KEY (game, situation)
) WITHOUT ROWID;

-- The count checks at a table are a run too, which knows its sitting and table.
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    drill TEXT NOT NULL,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL,
    sitting INTEGER,
    table_id INTEGER REFERENCES tables
);
CREATE INDEX runs_by_drill ON drill_runs (drill);

-- JSON that other parts keep, such as a run of the Tour. Each write raises the revision.
CREATE TABLE documents (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (kind, key)
);

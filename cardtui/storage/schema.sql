-- Money is in cents, times are Unix seconds.

CREATE TABLE account (bank INTEGER NOT NULL CHECK (bank >= 0));

CREATE TABLE buy_ins (at REAL NOT NULL, cents INTEGER NOT NULL);

-- Never updated: a table that is edited gets a new row, so history keeps the rules it was played by.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (game, name, rules)
);

-- The latest round at each table, finished or not: the shoe as it began, the bets and the moves so far.
CREATE TABLE seats (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    revision INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    bank INTEGER NOT NULL,
    shoe TEXT NOT NULL,
    bets TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, name)
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    sitting INTEGER NOT NULL,  -- a run of the app, known by the id of its first round
    table_id INTEGER NOT NULL REFERENCES tables,
    bank INTEGER NOT NULL,
    held TEXT NOT NULL,  -- a digit for each of the 52 cards: how many the shoe held
    cards TEXT NOT NULL,
    bets TEXT NOT NULL,
    moves TEXT NOT NULL,
    headline TEXT NOT NULL,
    results TEXT NOT NULL,
    net INTEGER NOT NULL
);
CREATE INDEX rounds_by_table ON rounds (table_id);

-- Grades arrive after their round, and can be computed again from it.
CREATE TABLE ungraded (round INTEGER PRIMARY KEY REFERENCES rounds);

CREATE TABLE reviews (
    round INTEGER PRIMARY KEY REFERENCES rounds,
    edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    decisions INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    grades TEXT NOT NULL  -- one for each move, in order
);
CREATE INDEX reviews_with_errors ON reviews (round) WHERE errors;

-- Sums over short runs of reviewed rounds, so that statistics never read every round.
CREATE TABLE blocks (
    block INTEGER NOT NULL,
    sitting INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    wagered INTEGER NOT NULL,
    net INTEGER NOT NULL,
    edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    decisions INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    PRIMARY KEY (block, sitting, table_id)
) WITHOUT ROWID;

-- Sums by situation, hand and bet. Sitting 0 is all time.
CREATE TABLE tallies (
    sitting INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    times INTEGER NOT NULL,
    cents REAL NOT NULL,
    PRIMARY KEY (sitting, kind, key, table_id)
) WITHOUT ROWID;

-- Each situation that the player has got wrong, at a table or in a drill.
CREATE TABLE lapses (
    game TEXT NOT NULL,
    situation TEXT NOT NULL,
    cost REAL NOT NULL,  -- of the latest error, as a share of the bet
    streak INTEGER NOT NULL,  -- right answers in drills since then
    at REAL NOT NULL,  -- when it was last missed or drilled
    PRIMARY KEY (game, situation)
) WITHOUT ROWID;

CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    drill TEXT NOT NULL,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL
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

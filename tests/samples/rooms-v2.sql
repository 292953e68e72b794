BEGIN TRANSACTION;
CREATE TABLE revealed_tokens (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        id INTEGER NOT NULL,
        student INTEGER NOT NULL,
        x REAL NOT NULL,
        y REAL NOT NULL,
        label INTEGER NOT NULL,
        PRIMARY KEY (room, id)
    );
INSERT INTO "revealed_tokens" VALUES('BCDFGH',1,1,1.5,-2.0,1);
CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        secret_hash TEXT NOT NULL,
        opened_by TEXT NOT NULL,
        opened_at REAL NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        frozen INTEGER NOT NULL DEFAULT 0,
        tokens_each INTEGER NOT NULL,
        vote_id TEXT,
        vote_x REAL,
        vote_y REAL,
        vote_revealed INTEGER NOT NULL DEFAULT 0,
        kraken_says INTEGER
    , last_action INTEGER NOT NULL DEFAULT 0, revealed_cast INTEGER, revealed_green INTEGER);
INSERT INTO "rooms" VALUES('BCDFGH','219d493de45bd7d5a353c1f11fd9f0e4610cb0a8c43e8595948acc37de39b307','127.0.0.1',1800000000.0,4,1,5,'v',0.0,1.0,1,1,0,1,1);
CREATE TABLE students (
        id INTEGER PRIMARY KEY,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        ballot INTEGER, last_action INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room, key_hash)
    );
INSERT INTO "students" VALUES(1,'BCDFGH',1,'fc3cc7dbf1cb14d9eb52ae38db3a76912a565345caa135971c17c0b95f3d42b2',0,1,1800000000000);
CREATE TABLE tokens (
        id INTEGER PRIMARY KEY,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        name TEXT NOT NULL,
        x REAL NOT NULL,
        y REAL NOT NULL,
        label INTEGER NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        UNIQUE (student, name)
    );
INSERT INTO "tokens" VALUES(1,1,'a',1.5,-2.0,1,0);
COMMIT;
PRAGMA user_version = 2;

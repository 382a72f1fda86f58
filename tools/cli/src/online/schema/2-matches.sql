-- What is played in them is in files. The texts here are JSON.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    -- Null for a level or a realm, which every server has.
    options TEXT,
    members TEXT NOT NULL DEFAULT '[]'
) STRICT;

CREATE TABLE hosted (
    id TEXT PRIMARY KEY,
    request TEXT NOT NULL,
    starts INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'playing', 'over')),
    outcome TEXT
) STRICT;

CREATE TABLE slots (
    digest TEXT PRIMARY KEY,
    hosted TEXT NOT NULL REFERENCES hosted ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    name TEXT,
    -- Null until someone joins, and again once the match is over.
    signup TEXT
) STRICT;
CREATE INDEX slots_by_match ON slots (hosted, slot);

-- Each "record" column holds a whole record in CBOR, and is what Handplay reads.
-- The columns beside it are keys, or copies for indexes and for people to query.
-- In keys, anything but printable ASCII is escaped as in a Go string.
-- A "due" is milliseconds since 1970, or null for never.

-- +goose Up
CREATE SEQUENCE ids;

-- Holds a row while "handplay copy" is filling the database.
CREATE TABLE unfinished_copy (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    started timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE matches (
    id bigint PRIMARY KEY,
    platform text COLLATE "C" NOT NULL,
    server text COLLATE "C" NOT NULL,
    game text COLLATE "C" NOT NULL,
    phase smallint NOT NULL, -- 0 gathering, 1 playing, 2 over
    due bigint,
    record bytea NOT NULL
) WITH (autovacuum_vacuum_cost_delay = 0);
CREATE INDEX matches_due ON matches (platform, due, id) WHERE due IS NOT NULL;

CREATE TABLE events (LIKE matches INCLUDING ALL);

CREATE TABLE servers (
    platform text COLLATE "C",
    server text COLLATE "C",
    due bigint,
    record bytea NOT NULL,
    PRIMARY KEY (platform, server)
);
CREATE INDEX servers_due ON servers (platform, due, server) WHERE due IS NOT NULL;

CREATE TABLE players (
    player bigint PRIMARY KEY,
    platform text COLLATE "C" NOT NULL,
    account text COLLATE "C" NOT NULL,
    name text NOT NULL,
    record bytea NOT NULL,
    UNIQUE (platform, account)
) WITH (fillfactor = 70);

CREATE TABLE members (
    platform text COLLATE "C",
    server text COLLATE "C",
    player bigint,
    PRIMARY KEY (platform, server, player)
);
CREATE INDEX members_player ON members (player);

CREATE TABLE results (
    id bigint PRIMARY KEY,
    platform text COLLATE "C" NOT NULL,
    server text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    game text COLLATE "C" NOT NULL,
    finished timestamptz NOT NULL,
    players bigint[], -- by seat; 0 is the computer
    places bigint[],
    voided boolean NOT NULL,
    record bytea NOT NULL,
    UNIQUE (platform, server, seq)
);

CREATE TABLE histories (
    platform text COLLATE "C",
    server text COLLATE "C",
    player bigint,
    seq bigint,
    result bigint NOT NULL,
    PRIMARY KEY (platform, server, player, seq)
);

CREATE TABLE standings (
    platform text COLLATE "C",
    server text COLLATE "C",
    generation bigint,
    game text COLLATE "C",
    player bigint,
    points bigint NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    streak bigint NOT NULL,
    hidden boolean NOT NULL,
    record bytea NOT NULL,
    PRIMARY KEY (platform, server, generation, game, player)
);
-- Scores are negated so that a place on a leaderboard is one row comparison.
CREATE INDEX standings_points ON standings (platform, server, generation, game, (-points), player) WHERE NOT hidden;
CREATE INDEX standings_wins ON standings (platform, server, generation, game, (-wins), player) WHERE NOT hidden;
CREATE INDEX standings_streak ON standings (platform, server, generation, game, (-streak), player) WHERE NOT hidden;

-- Counts the standings on a leaderboard whose score >> shift is band, so that a
-- rank is a sum over a few bands. A band's count is the sum over its lanes.
CREATE TABLE tallies (
    platform text COLLATE "C",
    server text COLLATE "C",
    generation bigint,
    game text COLLATE "C",
    ranking smallint, -- 0 points, 1 wins, 2 streak
    shift integer,
    band bigint,
    lane integer,
    players bigint NOT NULL,
    PRIMARY KEY (platform, server, generation, game, ranking, shift, band, lane)
) WITH (fillfactor = 70);

-- Takes the first of a server's lanes that no other transaction has, so that
-- matches that end together never wait for each other's tallies.
-- +goose StatementBegin
CREATE FUNCTION take_lane(server_hash integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    lane integer := 0;
BEGIN
    WHILE NOT pg_try_advisory_xact_lock(server_hash, lane) LOOP
        lane := lane + 1;
    END LOOP;
    RETURN lane;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION retally() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    gone standings[];
    come standings[];
BEGIN
    IF TG_OP <> 'INSERT' THEN
        gone := ARRAY(SELECT r::standings FROM old_rows r);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        come := ARRAY(SELECT r::standings FROM new_rows r);
    END IF;
    IF cardinality(gone) > 0 OR cardinality(come) > 0 THEN
        INSERT INTO tallies AS t
        SELECT platform, server, generation, game, ranking, shift, score >> shift,
            take_lane(hashtext(platform || ' ' || server)), sum(change)
        FROM (SELECT *, -1 AS change FROM unnest(gone) UNION ALL SELECT *, 1 FROM unnest(come)) s,
            LATERAL (VALUES (0, points), (1, wins), (2, streak)) scores (ranking, score),
            (VALUES (0), (4), (8), (12)) shifts (shift)
        WHERE NOT hidden
        GROUP BY 1, 2, 3, 4, 5, 6, 7
        HAVING sum(change) <> 0
        ON CONFLICT ON CONSTRAINT tallies_pkey DO UPDATE SET players = t.players + excluded.players;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER retally_insert AFTER INSERT ON standings
    REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION retally();
CREATE TRIGGER retally_update AFTER UPDATE ON standings
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows EXECUTE FUNCTION retally();
CREATE TRIGGER retally_delete AFTER DELETE ON standings
    REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION retally();

CREATE TABLE rivalries (
    platform text COLLATE "C",
    server text COLLATE "C",
    generation bigint,
    game text COLLATE "C",
    low bigint,
    high bigint,
    record bytea NOT NULL,
    PRIMARY KEY (platform, server, generation, game, low, high)
);

CREATE TABLE pair_counts (
    platform text COLLATE "C",
    server text COLLATE "C",
    game text COLLATE "C",
    low bigint,
    high bigint,
    record bytea NOT NULL,
    PRIMARY KEY (platform, server, game, low, high)
);

CREATE TABLE admin_log (
    platform text COLLATE "C",
    server text COLLATE "C",
    seq bigint,
    at timestamptz NOT NULL,
    admin bigint NOT NULL,
    action text NOT NULL,
    record bytea NOT NULL,
    PRIMARY KEY (platform, server, seq)
);

CREATE TABLE notes (
    key text COLLATE "C" PRIMARY KEY,
    value bytea NOT NULL
);

-- The tables of format 2. format2.go fills them, in the same transaction.

CREATE TABLE jobs (
    id bigint PRIMARY KEY,
    platform text COLLATE "C" NOT NULL,
    server text COLLATE "C", -- null for a job of the whole platform's
    kind text NOT NULL,
    due bigint,
    record bytea NOT NULL
);
CREATE INDEX jobs_due ON jobs (platform, due, id) WHERE due IS NOT NULL;
CREATE INDEX jobs_server ON jobs (platform, server) WHERE server IS NOT NULL;

CREATE TABLE traces (
    key bytea PRIMARY KEY,
    record bytea NOT NULL
);

CREATE TABLE blocks (
    player bigint,
    blocked bigint,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_blocked ON blocks (blocked);

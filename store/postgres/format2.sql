-- The tables of format 2. formats.go fills them, in the same transaction.

-- Waits for the writes of any older process, and holds off more.
LOCK matches, events, servers, players IN EXCLUSIVE MODE;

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

-- Only a session of the latest format may write, so a process that outlives a
-- migration can neither erase a field nor miss an index. Each session names its
-- format in handplay.format, and each migration, this one too, moves the fence.
CREATE FUNCTION refuse_write() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'the database now has Handplay''s format %; upgrade this process', TG_ARGV[0]
        USING ERRCODE = 'HP001', HINT = format('To edit it by hand, SET handplay.format = %s.', TG_ARGV[0]);
END $$;

CREATE FUNCTION move_fence() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fenced text;
BEGIN
    FOREACH fenced IN ARRAY '{matches,events,servers,players,results,standings,rivalries,pair_counts,admin_log,notes,jobs,traces}'::text[] LOOP
        EXECUTE format($sql$
            CREATE OR REPLACE TRIGGER fence BEFORE INSERT OR UPDATE OR DELETE ON %1$I
            WHEN (current_setting('handplay.format', true) IS DISTINCT FROM %2$L)
            EXECUTE FUNCTION refuse_write(%2$L)$sql$, fenced, NEW.version_id);
    END LOOP;
    RETURN NULL;
END $$;

CREATE TRIGGER move_fence AFTER INSERT ON handplay_migrations FOR EACH ROW EXECUTE FUNCTION move_fence();

-- The result that each table of a tournament has at present. The digest is of what was told.
CREATE TABLE IF NOT EXISTS club_event_tables (
    id BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    game BIGINT NOT NULL,
    digest VARCHAR(64) NOT NULL
);

-- Names are compared by name_hash, the SHA-256 of their key, so no collation has a say.
-- Times are Unix seconds. UNIQUE stands in for an index, which has no portable syntax.
CREATE TABLE IF NOT EXISTS club_accounts (
    id BIGINT NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_hash VARCHAR(64) NOT NULL UNIQUE,
    credential BLOB NOT NULL,
    created BIGINT NOT NULL,
    last_address VARCHAR(64) NOT NULL,
    spent BIGINT NOT NULL,
    seen BIGINT NOT NULL
);
CREATE TABLE IF NOT EXISTS club_devices (
    public_key VARCHAR(64) NOT NULL PRIMARY KEY,
    account BIGINT NOT NULL,
    added BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    UNIQUE (account, public_key)
);
CREATE TABLE IF NOT EXISTS club_tallies (
    subject VARCHAR(120) NOT NULL PRIMARY KEY,
    tries BIGINT NOT NULL,
    latest BIGINT NOT NULL
);
CREATE TABLE IF NOT EXISTS club_games (
    id BIGINT NOT NULL PRIMARY KEY,
    entered BIGINT NOT NULL UNIQUE,
    kind BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    utc_offset BIGINT NOT NULL,
    event_name VARCHAR(200) NOT NULL,
    is_void BIGINT NOT NULL
);
-- The account and the computer's level are 0 where there is none.
CREATE TABLE IF NOT EXISTS club_finishers (
    game BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name VARCHAR(64) NOT NULL,
    account BIGINT NOT NULL,
    computer BIGINT NOT NULL,
    place BIGINT NOT NULL,
    score BIGINT NOT NULL,
    points BIGINT NOT NULL,
    rating BIGINT,
    PRIMARY KEY (game, player),
    UNIQUE (account, game, player)
);
CREATE TABLE IF NOT EXISTS club_standings (
    kind BIGINT NOT NULL,
    account BIGINT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    mean DOUBLE,
    deviation DOUBLE,
    PRIMARY KEY (kind, account)
);
CREATE TABLE IF NOT EXISTS club_holdings (
    account BIGINT NOT NULL,
    item BIGINT NOT NULL,
    copies BIGINT NOT NULL,
    PRIMARY KEY (account, item)
);
CREATE TABLE IF NOT EXISTS club_stakes (
    account BIGINT NOT NULL PRIMARY KEY,
    game BIGINT NOT NULL,
    lapses BIGINT NOT NULL
);
-- The source is a game or a purchase. The subject is an item, or the kind of game of some points.
CREATE TABLE IF NOT EXISTS club_ledger (
    id BIGINT NOT NULL PRIMARY KEY,
    account BIGINT NOT NULL,
    happened BIGINT NOT NULL,
    cause VARCHAR(16) NOT NULL,
    source_id BIGINT NOT NULL,
    other_account BIGINT NOT NULL,
    unit VARCHAR(16) NOT NULL,
    subject BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    UNIQUE (account, id)
);

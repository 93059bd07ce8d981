-- name: begin_safely
-- An instance that freezes or vanishes inside a transaction must not keep its locks.
SET LOCAL idle_in_transaction_session_timeout = '5s';
-- Stripe pays a refund once it is booked, so a crash must not lose the commit.
SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';

-- name: begin_migrating
-- Instances that start together take turns. The lock comes first because IF NOT EXISTS can itself race.
SELECT pg_advisory_xact_lock(hashtext('waypost_finance.migrations'));
CREATE TABLE IF NOT EXISTS ledger_migrations (
    name       text PRIMARY KEY,
    applied_at timestamptz NOT NULL DEFAULT now()
);

-- name: claim_migration
-- Returns a row only if the migration is still to be applied.
INSERT INTO ledger_migrations (name) VALUES ($1) ON CONFLICT DO NOTHING RETURNING name;

-- Amounts are whole minor units. Callers' text is UTF-8 in bytea, because text cannot hold NUL.

CREATE TABLE payments (
    payment_id  bytea PRIMARY KEY,
    amount      bigint NOT NULL CHECK (amount > 0),
    currency    text NOT NULL,
    -- Kept here so that a payment can still be read and refunded after ISO 4217 withdraws its currency.
    decimals    smallint NOT NULL CHECK (decimals >= 0),
    -- Stripe's charge, or null for a payment in the ledger alone. Under two ids it would have two approval limits.
    charge      text UNIQUE,
    recorded_by bytea NOT NULL,
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE refunds (
    refund_id    uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    payment_id   bytea NOT NULL REFERENCES payments,
    key          bytea NOT NULL,
    amount       bigint NOT NULL CHECK (amount > 0),
    reason       bytea NOT NULL,
    requested_by bytea NOT NULL,
    approved_by  bytea,
    refunded_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    UNIQUE (payment_id, key)
);

-- A refund's history. Two writers who saw the same step cannot both add the next.
CREATE TABLE refund_states (
    refund_id          uuid NOT NULL REFERENCES refunds,
    step               integer NOT NULL,
    status             text NOT NULL CHECK (status IN ('unconfirmed', 'pending', 'succeeded', 'failed')),
    provider_refund_id text,
    failure            bytea,
    changed_at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (refund_id, step)
);

CREATE VIEW current_refunds AS
SELECT refunds.*, currency, decimals, charge, step, status, provider_refund_id, failure, changed_at
FROM refunds
JOIN payments USING (payment_id)
LEFT JOIN LATERAL (
    SELECT * FROM refund_states WHERE refund_id = refunds.refund_id ORDER BY step DESC LIMIT 1
) AS latest ON true;

-- An entry books a payment, or a step of one of its refunds, in the payment's currency.
CREATE TABLE entries (
    entry_id   bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    payment_id bytea NOT NULL REFERENCES payments,
    refund_id  uuid REFERENCES refunds,
    amount     bigint NOT NULL CHECK (amount > 0),
    booked_at  timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON entries (payment_id);
CREATE INDEX ON entries (booked_at);

-- A debit is positive and a credit negative.
CREATE TABLE postings (
    entry_id bigint NOT NULL REFERENCES entries,
    account  text NOT NULL,
    amount   bigint NOT NULL CHECK (amount <> 0),
    PRIMARY KEY (entry_id, account)
);

-- Each side must equal the entry's own amount, so not even a balanced pair can be added to it later.
CREATE FUNCTION check_balanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM entries JOIN postings USING (entry_id)
    WHERE entry_id = NEW.entry_id
    GROUP BY entries.amount
    HAVING sum(postings.amount) = 0 AND sum(greatest(postings.amount, 0)) = entries.amount;
    IF NOT FOUND THEN
        RAISE check_violation USING MESSAGE =
            format('Entry %s does not balance: its debits and its credits must each equal its amount.', NEW.entry_id);
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON entries
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION check_balanced();
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON postings
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION check_balanced();

CREATE FUNCTION check_within_payment() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    paid bigint;
BEGIN
    SELECT amount INTO paid FROM payments WHERE payment_id = NEW.payment_id FOR NO KEY UPDATE;
    IF paid < (SELECT sum(amount) FROM current_refunds
               WHERE payment_id = NEW.payment_id AND status IS DISTINCT FROM 'failed') THEN
        RAISE check_violation USING MESSAGE = format('Refund %s exceeds its payment.', NEW.refund_id);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER within_payment AFTER INSERT ON refunds FOR EACH ROW EXECUTE FUNCTION check_within_payment();

-- A failed refund's amount may since have been refunded under another key.
CREATE FUNCTION check_not_failed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM refund_states WHERE refund_id = NEW.refund_id AND step < NEW.step AND status = 'failed';
    IF FOUND THEN
        RAISE check_violation USING MESSAGE = format('Refund %s has failed for good.', NEW.refund_id);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER not_failed AFTER INSERT ON refund_states FOR EACH ROW EXECUTE FUNCTION check_not_failed();

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE =
        format('The ledger is append-only: %s on %s is refused. Add a reversing entry.', TG_OP, TG_TABLE_NAME);
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['payments', 'refunds', 'refund_states', 'entries', 'postings'] LOOP
        EXECUTE format(
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse_change()', name
        );
        -- Otherwise a session could turn it off with session_replication_role.
        EXECUTE format('ALTER TABLE %I ENABLE ALWAYS TRIGGER append_only', name);
    END LOOP;
END $$;

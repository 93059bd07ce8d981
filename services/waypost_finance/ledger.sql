-- name: add_payment
-- Returns a row only if the payment is new. A concurrent twin is waited for.
INSERT INTO payments (payment_id, amount, currency, decimals, charge, recorded_by)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT DO NOTHING
RETURNING payment_id;

-- name: get_payment
SELECT * FROM payments WHERE payment_id = $1;

-- name: find_charge
SELECT payment_id FROM payments WHERE charge = $1;

-- name: lock_payment
-- A payment's refunds are decided one at a time.
SELECT * FROM payments WHERE payment_id = $1 FOR NO KEY UPDATE;

-- name: list_refunds
SELECT * FROM current_refunds WHERE payment_id = $1 ORDER BY refunded_at;

-- name: find_refund
-- The refund that was booked under this key, whoever sent it.
SELECT * FROM current_refunds WHERE payment_id = $1 AND key = $2;

-- name: unsettled_refunds
-- Those that Stripe may still change, and any others booked from $1 until $2. A bank can return a refund for
-- 30 days after it is posted, which itself takes up to two weeks.
SELECT * FROM current_refunds
WHERE charge IS NOT NULL AND status <> 'failed'
  AND (status <> 'succeeded' OR changed_at > now() - interval '45 days' OR refunded_at >= $1 AND refunded_at < $2)
ORDER BY refunded_at;

-- name: sum_refunds
-- All that is refunded or on its way, and the part of it that nobody approved.
SELECT coalesce(sum(amount), 0)::bigint,
       coalesce(sum(amount) FILTER (WHERE approved_by IS NULL), 0)::bigint
FROM current_refunds WHERE payment_id = $1 AND status <> 'failed';

-- name: add_refund
INSERT INTO refunds (payment_id, key, amount, reason, requested_by, approved_by)
VALUES ($1, $2, $3, $4, $5, $6)
RETURNING refund_id;

-- name: add_state
-- Returns a row only if nobody has taken this step yet.
INSERT INTO refund_states (refund_id, step, status, provider_refund_id, failure)
VALUES ($1, $2, $3, $4, $5)
ON CONFLICT DO NOTHING
RETURNING step;

-- name: add_entry
-- Debit account $4 and credit account $5.
WITH entry AS (
    INSERT INTO entries (payment_id, refund_id, amount) VALUES ($1, $2, $3) RETURNING entry_id, amount
)
INSERT INTO postings (entry_id, account, amount)
SELECT entry_id, account, amount * sign
FROM entry, (VALUES ($4, 1), ($5, -1)) AS sides (account, sign);

-- name: check_books
-- For payments with an entry from $1 until $2: each account whose balance is not what the payment and the
-- statuses of its refunds make it.
WITH active AS (
    SELECT * FROM payments
    WHERE currency = coalesce($3, currency)
      AND (recorded_at >= $1 AND recorded_at < $2
           OR payment_id IN (SELECT payment_id FROM entries WHERE booked_at >= $1 AND booked_at < $2)
           OR payment_id IN (SELECT payment_id FROM refunds WHERE refunded_at >= $1 AND refunded_at < $2))
), amounts AS (
    SELECT payment_id, account, postings.amount AS booked, 0 AS due
    FROM active JOIN entries USING (payment_id) JOIN postings USING (entry_id)
    UNION ALL
    SELECT payment_id, account, 0, amount * sign
    FROM active, (VALUES ('cash', 1), ('sales', -1)) AS sides (account, sign)
    UNION ALL
    SELECT payment_id, account, 0, refund.amount * sign
    FROM active JOIN current_refunds AS refund USING (payment_id), LATERAL (
        VALUES ('refunds', 1), (CASE status WHEN 'succeeded' THEN 'cash' ELSE 'refunds_payable' END, -1)
    ) AS sides (account, sign)
    WHERE status IS DISTINCT FROM 'failed'
)
SELECT payment_id, currency, decimals, account, booked, due
FROM (SELECT payment_id, account, sum(booked) AS booked, sum(due) AS due FROM amounts GROUP BY 1, 2) AS sums
JOIN payments USING (payment_id)
WHERE booked <> due
ORDER BY payment_id, account;

-- name: list_items
-- At most $6 payments and refunds: those from $1 until $2, and all of the payments $4 and the charges $5.
SELECT * FROM (
    SELECT payment_id, NULL::uuid AS refund_id, NULL::bytea AS key, amount, currency, decimals, charge,
           'succeeded' AS status, recorded_at >= $1 AND recorded_at < $2 AS in_period
    FROM payments
    UNION ALL
    SELECT payment_id, refund_id, key, amount, currency, decimals, charge,
           status, refunded_at >= $1 AND refunded_at < $2
    FROM current_refunds
) AS items
WHERE in_period AND currency = coalesce($3, currency)
   OR payment_id IN (SELECT unnest($4::bytea[])) OR charge IN (SELECT unnest($5::text[]))
ORDER BY payment_id, refund_id NULLS FIRST
LIMIT $6;

-- name: failed_refunds
-- The latest $4 that failed from $1 until $2.
SELECT * FROM current_refunds
WHERE status = 'failed' AND changed_at >= $1 AND changed_at < $2 AND currency = coalesce($3, currency)
ORDER BY changed_at DESC
LIMIT $4;

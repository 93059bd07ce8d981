-- name: sum_accounts
SELECT currency, decimals, account,
       sum(greatest(postings.amount, 0)) AS debits,
       sum(greatest(-postings.amount, 0)) AS credits
FROM postings JOIN entries USING (entry_id) JOIN payments USING (payment_id)
GROUP BY currency, decimals, account
ORDER BY currency, decimals, account;

-- name: sum_cash
-- By currency ($3, or all): the cash before $1, what moved from then until $2, and the refunds owed at $2.
SELECT currency, decimals,
       coalesce(sum(postings.amount) FILTER (WHERE account = 'cash' AND booked_at < $1), 0) AS opening,
       coalesce(sum(postings.amount) FILTER (WHERE moved AND refund_id IS NULL), 0) AS received,
       coalesce(-sum(postings.amount) FILTER (WHERE moved AND postings.amount < 0), 0) AS refunded,
       coalesce(sum(postings.amount) FILTER (WHERE moved AND refund_id IS NOT NULL AND postings.amount > 0), 0)
           AS returned,
       coalesce(sum(postings.amount) FILTER (WHERE account = 'cash'), 0) AS closing,
       coalesce(-sum(postings.amount) FILTER (WHERE account = 'refunds_payable'), 0) AS owed
FROM postings JOIN entries USING (entry_id) JOIN payments USING (payment_id),
     LATERAL (SELECT account = 'cash' AND booked_at >= $1 AS moved) AS period
WHERE booked_at < $2 AND currency = coalesce($3, currency)
GROUP BY currency, decimals
ORDER BY currency, decimals;

-- name: list_cash
-- At most $5 movements after entry $4, each with the sum of its currency's movements since $1.
SELECT * FROM (
    SELECT entry_id, booked_at, payment_id, refund_id, currency, decimals, postings.amount,
           sum(postings.amount) OVER (PARTITION BY currency, decimals ORDER BY entry_id) AS moved
    FROM postings JOIN entries USING (entry_id) JOIN payments USING (payment_id)
    WHERE account = 'cash' AND booked_at >= $1 AND booked_at < $2 AND currency = coalesce($3, currency)
) AS lines
WHERE entry_id > $4
ORDER BY entry_id
LIMIT $5;

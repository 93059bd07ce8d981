-- name: name
select data from conversations where task = $1;

-- name: bind
-- Gives the question that this message answers: the one bound first, or else $3.
with bound as (
    insert into replies (task, message_hash, question) select $1::uuid, $2::bytea, $3::uuid where $3 is not null
    on conflict (task, message_hash) do update set task = excluded.task
    returning question
)
select question from bound union all select question from replies where task = $1 and message_hash = $2;

-- name: opening
select key, input from tasks where id = $1;

-- name: exchanges
-- The last $2 questions that showed on a task, with their answers, stopping once they pass $3 bytes.
select id, task, data, outcome from (
    select q.id, q.task, q.data, q.asked_at, w.outcome,
        sum(length(q.data) + coalesce(length(w.outcome), 0)) over (order by q.asked_at desc, q.id desc) as bytes
    from tasks as t
    join questions as q on q.task = t.id and $1 = any(q.lineage)
    join waits as w on w.task = q.task and w.id = q.wait
    where t.id = $1 or (t.root = (select root from tasks where id = $1) and t.root <> t.id)
    order by q.asked_at desc, q.id desc limit $2
) as page
where bytes <= $3::bigint
order by asked_at, id;

-- name: page
-- Of the agent $2's newest $3 tasks that $1 called, or that are in the trees of a conversation ($4, $5), those in the
-- states $6 that changed since $7: their count, and up to $10 after the cursor ($8, $9).
with roots as (
    select task as id from conversations where name_hash = $4
    union
    select id from tasks where id = $5 and not exists (select from conversations where task = $5)
), newest as (
    (select id from tasks where $4 is null and caller = $1 and split_part(action, '.', 1) = $2 order by id desc limit $3)
    union all
    (
        select t.id from roots, lateral (
            select id, action, caller, owner from tasks where id = roots.id
            union all
            select id, action, caller, owner from tasks where root = roots.id and root <> id
        ) as t
        where $1 in (t.caller, t.owner) and split_part(t.action, '.', 1) = $2 order by t.id desc limit $3
    )
), found as (
    select id, at from (
        select id, coalesce(ended_at, started_at, created_at) as at,
            case when state = 'queued' and started_at is not null then 'waiting' else state end as state
        from newest join task_heads using (id)
    ) as t
    where ($6::text[] is null or state = any($6)) and ($7::timestamptz is null or at >= $7)
)
select (select count(*) from found) as total, array(
    select (at, id) from found where $8::timestamptz is null or (at, id) < ($8, $9::uuid) order by at desc, id desc limit $10
) as page;

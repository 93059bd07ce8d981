-- name: one
-- With the first open questions that show on it.
select h.*, t.result, array(
    select (q.id, q.data, q.owner is null) from open_questions as q
    where q.root = h.root and (h.id = any(q.lineage) or (h.id = h.root and q.owner is not null)) order by q.asked_at, q.id limit 100
) as questions
from task_heads as h join tasks as t using (id) where id = $1;

-- name: plan_each_time
-- Which index suits a list depends on the filters that are given.
set local plan_cache_mode = force_custom_plan;

-- name: page
-- Lists give an error's message, but no output. With $4 they hold only dead letters: failed tasks of events.
select h.*, (select result from tasks where id = h.id and h.error_code is not null) as result
from task_heads as h
where id < $1 and ($2::text is null or state = $2) and ($3::text is null or action = $3)
    and (not $4 or (event is not null and state = 'failed')) and ($6::text is null or caller = $6)
    and (error_code is not null or not ($4 or coalesce($2, '') in ('failed', 'canceled')))
order by id desc limit $5;

-- name: page_of_unfinished
-- The same, from the narrow tables that hold every task that has not ended.
select h.*
from (
    select distinct task from (
        (select task from runnable where task < $1 and instance is null and $2 = 'queued' order by task desc)
        union all (select task from runnable where task < $1 and instance is not null and $2 = 'running')
        union all (select task from turns where task < $1 and $2 = 'queued' order by task desc)
        union all (select task from waits where task < $1 and blocking and $2 = 'waiting' order by task desc)
        union all (select asking.id from open_questions as q, unnest(q.lineage) as asking (id)
            where asking.id < $1 and $2 = 'input_required')
    ) as unfinished
    order by task desc
) as u, lateral (select * from task_heads where id = u.task offset 0) as h
where state = $2::text and ($3::text is null or action = $3) and not $4 and ($6::text is null or caller = $6)
order by u.task desc limit $5;

-- name: tree
-- Up to $2 tasks under the root $1, with their results until those pass $3 bytes.
with member as (
    select * from task_heads where id = $1
    union all
    select * from task_heads where root = $1 and root <> id
    order by depth, id limit $2
), sized as (
    select m.*, t.result,
        t.result is not null and sum(length(t.result)) over (order by m.depth, m.id) > $3::bigint as cut
    from member as m join tasks as t using (id)
)
select h.*, s.cut, case when not s.cut then s.result end as result,
    array(select steps from checkpoints where task = h.id and steps is not null order by attempt, number) as steps
from sized as s join task_heads as h using (id)
order by h.depth, h.id;

-- name: progress
select w.id, t.state, t.updates from unnest($1::uuid[]) as w (id) left join task_heads as t using (id);

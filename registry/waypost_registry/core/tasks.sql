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
-- The planner knows nothing of `state`, which the view works out, so each is named by the columns that make it.
-- Given `action = $3`, it would walk all newer tasks to reach those of a busy action. A range leaves it one index.
select h.*, (select result from tasks where id = h.id and h.error_code is not null) as result
from task_heads as h
where case
        when $3::text is not null then action >= $3 and action <= $3 and (action, id) < ($3, $1::uuid)
            and ($6::text is null or caller = $6)
        when $6 is not null then caller >= $6 and caller <= $6 and (caller, id) < ($6, $1)
        else id < $1
    end
    and case $2::text
        when 'completed' then ended_at is not null and error_code is null
        when 'failed' then error_code is not null and state <> 'canceled'
        when 'canceled' then error_code = 'canceled' and state <> 'failed'
        else true
    end
    and (not $4 or (event is not null and error_code is not null and state <> 'canceled'))
order by case when $3 is not null then action when $6 is not null then caller end desc, id desc limit $5;

-- name: page_of_unfinished
-- The same, from the narrow tables that hold every task that has not ended. Each gives a page of its own,
-- so that it is read in order and only until that is full.
with wanted as not materialized (
    select * from task_heads
    where id < $1 and ($3::text is null or action = $3) and ($6::text is null or caller = $6) and not $4
        and (state <> 'input_required' or $2::text = 'input_required')
)
(
    select * from wanted where $2 in ('queued', 'running') and id in (
        select task from runnable
        where task < $1 and case $2 when 'queued' then instance is null else instance is not null end
            and ($3 is null or agent = split_part($3, '.', 1))
    )
    order by id desc limit $5
) union (
    select * from wanted where $2 = 'queued' and state not in ('running', 'waiting') and id in (select task from turns)
    order by id desc limit $5
) union (
    select * from wanted where $2 = 'waiting' and id in (select task from waits where task < $1 and blocking)
    order by id desc limit $5
) union (
    select * from wanted where $2 = 'input_required' and state = $2 and id in (select unnest(lineage) from open_questions)
    order by id desc limit $5
)
order by id desc limit $5;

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

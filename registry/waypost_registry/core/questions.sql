-- name: is_open
select open from questions where id = $1;

-- name: chain
-- A task and its ancestors, locked from the top down.
with recursive chain as (
    select id, parent from tasks where id = $1
    union all
    select t.id, t.parent from tasks as t join chain on t.id = chain.parent
)
select id, caller, event, shared from tasks where id = any(array(select id from chain)) order by depth for no key update;

-- name: open
insert into questions (id, task, wait, root, action, owner, lineage, callers, scope, data, files)
values (
    $1, $2, $3, $4, $5, $6, $7, $8, $9, $10,
    -- Naming a file shows it only if the task was given it or made it.
    array(select file from file_grants where task = $2 and file = any($11::uuid[]))
)
on conflict (id) do update set open = true;

-- name: tell
-- Adds an update of kind $2 to each of the tasks that has not ended: its data from $3, or else its state.
with told as (
    update tasks set updates = updates + 1 where id = any($1::uuid[]) and ended_at is null returning id, updates
)
insert into updates (task, number, kind, state, data)
select id, told.updates, $2, case when $3::bytea[] is null then h.state end, ($3)[array_position($1, id)]
from told join task_heads as h using (id);

-- name: scopes
select distinct scope from questions where open and scope is not null;

-- name: inbox
-- Up to $5 questions after the question $4, stopping once they pass $6 bytes.
select id, data from (
    select *, sum(length(data)) over (order by asked_at, id) - length(data) as bytes_before
    from (
        select id, asked_at, data from open_questions
        where case when scope is null then owner = $1 or $2 else scope = any($3::text[]) and $1 <> all(callers) end
            and ($4::uuid is null or (asked_at, id) > (select asked_at, id from questions where id = $4))
        order by asked_at, id limit $5
    ) as q
) as page
where bytes_before < $6::bigint
order by asked_at, id;

-- name: one
select *, (select traceparent from tasks where id = task) from questions where id = $1;

-- name: can_be_answered
select from open_questions where id = $1;

-- name: answer
with answered as (
    update waits as w set outcome = $2, due = now()
    from open_questions as q
    where q.id = $1 and w.task = q.task and w.id = q.wait and w.outcome is null and coalesce(w.deadline > now(), true)
    returning q.id
)
update questions set open = false where id in (select id from answered) returning true;

-- name: outcome
select outcome from waits where task = $1 and id = $2;

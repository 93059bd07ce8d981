-- name: admission
-- The thread $1, the task whose turn it is, and whether the task $2 or one that waits for it has a turn.
-- It is full at $3 turns.
with recursive ancestor as (
    select id, parent, event from tasks where id = $2
    union all
    select t.id, t.parent, t.event from tasks as t join ancestor as a on t.id = a.parent and a.event is null
)
select th.action, first.task, (select state from task_heads where id = first.task),
    exists (select from turns where thread = th.id and task in (select id from ancestor)) as held_by_ancestor,
    exists (select from turns where thread = th.id offset $3::integer - 1) as is_full
from threads as th
left join lateral (select task from turns where thread = th.id order by number limit 1) as first on true
where th.id = $1;

-- name: thread
-- With the parts of its list $2.
select action, data, updated_at, array(select task from turns where thread = $1 order by number limit 100) as tasks,
    array(select data from thread_parts where thread = $1 and list = $2 order by number) as parts
from threads where id = $1;

-- name: put
-- Stores the data $7, or removes the item if there is none.
with held as materialized (
    select * from fence(array[$1::uuid], array[$2::integer])
), stored as (
    insert into items (agent, path, key_hash, owner, data) select $3, $4, $5, $6, $7::bytea from held where $7 is not null
    on conflict (agent, path, key_hash) do update set data = excluded.data, owner = excluded.owner, updated_at = now()
), removed as (
    delete from items where $7 is null and (agent, path, key_hash) = ($3, $4, $5) and exists (select from held)
)
select id from held;

-- name: get
select number, data, created_at, updated_at from items where (agent, path, key_hash) = ($1, $2, $3);

-- name: find
-- Up to $4 items under the path $2 after number $3, stopping once they pass $5 bytes.
select number, data, created_at, updated_at from (
    select *, sum(length(data)) over (order by number) - length(data) as bytes_before
    from (
        select * from items
        where agent = $1 and path between $2::bytea and $2 || '\xffffffffffffffffffffffffffffffffff'::bytea and number > $3
        order by number limit $4
    ) as i
) as page
where bytes_before < $5::bigint
order by number;

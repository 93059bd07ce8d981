-- name: lock_events
select lock_events();

-- name: exists
select true from waits where task = $1 and id = $2;

-- name: add
-- The wait $3 of attempt $2 of task $1, made now unless an earlier run made it.
with held as materialized (
    select * from fence(array[$1::uuid], array[$2::integer])
)
insert into waits as w (task, id, kind, step, name, marks, target, seconds, deadline, due)
select id, $3, $4, $5, $6, $7::bytea[], ($7)[cardinality($7)], $8, deadline, deadline
from held, (select now() + make_interval(secs => $8) as deadline) as given
on conflict (task, id) do update set (seconds, deadline, due, outcome) = (
    -- A run that takes another path can meet a shorter sleep's record, and must not be let off by it.
    select excluded.seconds, excluded.deadline, excluded.deadline, null
    where w.kind = 'sleep' and excluded.seconds > w.seconds + 1
    union all
    select w.seconds, w.deadline, case when w.outcome is null then w.deadline else w.due end, w.outcome
    limit 1
)
returning outcome, (select stopping from held), extract(epoch from deadline - now())::float as seconds_left;

-- name: note
-- A wait of attempt $2 of task $1 whose outcome is known at once: $7, unless an earlier run had another.
insert into waits as w (task, id, kind, step, name, outcome)
select id, $3, $4, $5, $6, $7 from fence(array[$1::uuid], array[$2::integer])
on conflict (task, id) do update set outcome = w.outcome
returning outcome;

-- name: next_event
-- The first matching event since the task was created that none of its other waits has taken.
select e.id, e.data, e.caller, e.created_at
from waits as w join tasks as t on t.id = w.task
join events as e on e.name = $3 and e.created_at >= t.created_at
where w.task = $1 and w.id = $2 and (w.deadline is null or e.created_at <= w.deadline)
    and not exists (select from unnest(w.marks) as mark where position(mark in e.marks) = 0)
    and not exists (select from waits as other where other.task = $1 and other.event = e.id)
order by e.position limit 1;

-- name: arrive
with closed as (
    update questions set open = false where task = $1 and wait = $2
)
update waits set outcome = $3, event = $4, due = now() where task = $1 and id = $2 returning outcome;

-- name: park
-- Parks the attempts whose waits are all distant: nothing has arrived, and nothing is due within $4 seconds.
-- A child is distant when it is parked itself.
with given as (
    select * from unnest($1::uuid[], $2::integer[], $3::uuid[]) as g (task, attempt, wait)
), ready as (
    select g.task, g.attempt
    from given as g
    left join waits as w on w.task = g.task and w.id = g.wait
    left join tasks as child on w.kind = 'call' and child.key_hash = w.target
    group by g.task, g.attempt
    having bool_and(case
        when w.kind = 'call' then child.state = 'waiting' and not exists (
            select from waits where task = child.id and blocking and due < now() + make_interval(secs => $4)
        )
        when w.kind <> 'publish' then w.outcome is null and coalesce(w.due > now() + make_interval(secs => $4), true)
    end is true)
), held as materialized (
    select f.id from (select array_agg(task) as tasks, array_agg(attempt) as attempts from ready) as r,
    fence(r.tasks, r.attempts) as f
), blocked as (
    update waits set blocking = true where (task, id) in (select task, wait from given where task in (select id from held))
    returning task, kind, name, deadline
), withdrawn as (
    -- A question that the task no longer waits for was changed or given up.
    update questions set open = false
    where open and task in (select id from held) and (task, wait) not in (select task, wait from given)
)
update tasks as t set state = 'waiting', at_rest = true, blocked = (
    select 'It is waiting for ' || string_agg(distinct case kind
        when 'sleep' then to_char(deadline at time zone 'UTC', 'YYYY-MM-DD HH24:MI:SS "UTC"')
        when 'question' then 'an answer'
        when 'event' then 'the ' || name
        else name
    end, ' and ') || '.'
    from blocked where task = t.id
)
where id in (select id from held)
returning id, action, state, thread, stop;

-- name: wake
update tasks set state = 'queued', blocked = null
where state = 'waiting' and id = any(array(
    select id from tasks
    where id = any(array(select distinct task from waits where blocking and due <= now() limit $1))
    order by id for no key update skip locked
))
returning id, action, state, thread;

-- name: any_overdue
select id from tasks where deadline <= now() limit 1;

-- name: take_overdue
update tasks set deadline = null
where id = any(array(select id from tasks where deadline <= now() limit $1 for no key update))
returning id;

-- name: stop
-- Asks tasks to end with the code $2. One whose effect may be under way is only marked, and goes on.
with asked as (
    select id, effect is not null and attempt > 0 and not at_rest as goes_on
    from tasks where id = any($1::uuid[]) and ended_at is null
    order by id for no key update
)
update tasks as t
set stop = $2, error_code = case when not goes_on then $2 end,
    state = case when goes_on then state when $2 = 'canceled' then 'canceled' else 'failed' end
from asked where t.id = asked.id
returning t.id, action, state, thread, ended_at;

-- name: children
-- Those that the given tasks called, unless another task that has not been stopped waits for them too.
select distinct child.id
from waits as w join tasks as child on child.key_hash = w.target
where w.task = any($1::uuid[]) and w.kind = 'call' and child.parent is not null and child.state <> 'completed'
    and not exists (
        select from waits as other join tasks as parent on parent.id = other.task
        where other.target = w.target and parent.ended_at is null and parent.stop is null
    );

-- name: end_stopping
update tasks set error_code = stop, state = case when stop = 'canceled' then 'canceled' else 'failed' end
where id = any($1::uuid[]) and stop is not null and ended_at is null
returning id, action, state, thread, ended_at;

-- name: revive
-- Queues failed tasks again. Those of unknown outcome only if $2, and none whose thread has changed since.
-- With $3, cancelled ones too.
update tasks as t
set state = 'queued', error_code = null, result = null, stop = null, deadline = null, losses = 0, failures = 0
where id = any($1::uuid[]) and (state = 'failed' or (state = 'canceled' and $3)) and (select unsettled from task_heads where id = t.id) = $2
    and (thread is null or exists (select from threads where id = t.thread and updated_at <= t.ended_at))
    and not exists (select from turns where thread = t.thread)
returning id, action, state, thread;

-- name: to_retry
-- Of the tasks $1, which have not been queued again yet: forgets the waits that timed out, and gives the children
-- that failed them or that were cancelled with them.
with named as (
    select t.id, t.stop, t.ended_at, string_to_array(t.to_retry, ' ')::uuid[] as ids from tasks as t where id = any($1::uuid[])
), forgotten as (
    delete from waits as w using named where w.task = named.id and w.id = any(named.ids) and w.kind <> 'call'
)
select child.id
from named join waits as w on w.task = named.id and w.kind = 'call' join tasks as child on child.key_hash = w.target
where (child.id = any(named.ids) and child.state = 'failed')
    or (named.stop is not null and child.state = 'canceled' and child.ended_at = named.ended_at);

-- name: confirm
update tasks set state = 'completed', error_code = null, result = $2
where id = $1 and error_code = 'outcome_unknown'
returning id, action, state, thread;

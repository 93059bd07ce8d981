-- name: lease
insert into instances as i (id, agent, version, replica, socket, expires_at)
values ($1, $2, $3, $4, $5, now() + make_interval(secs => $6))
on conflict (id) do update
set replica = excluded.replica, socket = excluded.socket, closed = false, expires_at = excluded.expires_at
where (i.agent, i.version) = (excluded.agent, excluded.version)
returning id;

-- name: held_by
select t.* from runnable as r join task_heads as t on t.id = r.task where r.instance = $1;

-- name: extend
update instances set expires_at = now() + make_interval(secs => $3) where id = $1 and agent = $2;

-- name: close
update instances set closed = true, expires_at = now() + make_interval(secs => $3) where id = $1 and socket = $2;

-- name: leave
delete from instances where id = $1 and socket = $2;

-- name: renew
-- Extends the given leases, and lists every lease of replica $5 with the attempts that it holds.
with renewed as (
    update instances as i set expires_at = now() + make_interval(secs => $4), draining = heard.draining
    from unnest($1::uuid[], $2::uuid[], $3::boolean[]) as heard (id, socket, draining)
    where i.id = heard.id and i.socket = heard.socket and not i.closed
)
select i.socket, r.task, t.attempt
from instances as i left join runnable as r on r.instance = i.id left join tasks as t on t.id = r.task
where i.replica = $5;

-- name: expire
-- Ends overdue leases (of silent instances only if $1), and gives the attempts that no lease covers.
with expired as (
    delete from instances where expires_at < now() and (closed or $1) returning id
)
select t.id, t.attempt from runnable as r join tasks as t on t.id = r.task
where r.instance is not null
    and (r.instance in (select id from expired) or r.instance not in (select id from instances));

-- name: requeue
-- Takes tasks from their attempts, adding $4 to their losses. At $5 losses a task fails,
-- and so does one whose effect may happen only once, if it was interrupted ($3).
with taken as materialized (
    select t.id, case
        when $3 and t.effect = 'once' then 'outcome_unknown'
        when t.losses + $4::integer >= $5 then 'crashed'
    end as code
    from fence($1::uuid[], $2::integer[]) as held join tasks as t using (id)
)
update tasks as t
set losses = losses + $4, error_code = code, to_retry = null, state = case when code is null then 'queued' else 'failed' end
from taken where t.id = taken.id
returning t.id, action, state, thread, attempt, traceparent;

-- name: release
-- Queues the task again: after a pause of $4 seconds if given, and never on this version if $5 says why not.
with held as materialized (
    select * from fence(array[$1::uuid], array[$2::integer])
), pause as (
    insert into waits (task, id, kind, step, name, due, blocking)
    select id, $3, 'retry', '', '', now() + make_interval(secs => $4), true from held where $4 is not null
)
update tasks as t
set state = case when $4 is null then 'queued' else 'waiting' end,
    at_rest = $5::text is not null,
    failures = failures + ($4 is not null)::integer,
    declined = case when $5::text is null then declined else declined || version end,
    blocked = coalesce($5, case when $4 is not null then 'It failed, and will be tried again.' end)
from held where t.id = held.id
returning t.id, action, state, thread;

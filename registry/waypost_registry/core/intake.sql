-- name: add
-- Calls and events whose keys are new, each only if the attempt that sends it is current.
-- An attempt that has been asked to stop starts no child.
-- Gives the ids that were added (with attempt 0), and the attempts that passed the fence.
with held as materialized (
    select * from fence($1::uuid[], $2::integer[])
), wait as (
    insert into waits (task, id, kind, step, name, target)
    select w.task, w.id, w.kind, w.step, w.name, w.target
    from unnest($1, $2, $3::uuid[], $4::text[], $5::text[], $6::text[], $7::bytea[])
        as w (task, attempt, id, kind, step, name, target)
    where (w.task, w.attempt) in (select id, attempt from held where w.kind = 'publish' or not stopping)
    on conflict do nothing
), event as (
    insert into events (id, key_hash, name, caller, root, marks, data, tasks, created_at)
    select e.id, e.key_hash, e.name, e.caller, e.root, e.marks, e.data, e.tasks, clock_timestamp()
    from unnest(
        $8::uuid[], $9::bytea[], $10::text[], $11::text[], $12::uuid[], $13::bytea[], $14::bytea[], $15::text[],
        $16::uuid[], $17::integer[]
    ) as e (id, key_hash, name, caller, root, marks, data, tasks, parent, parent_attempt)
    where e.parent is null or (e.parent, e.parent_attempt) in (select id, attempt from held)
    on conflict do nothing
    returning id
), task as (
    insert into tasks (
        id, key_hash, action, caller, scopes, bounds, owner, root, depth, event, shared, thread, effect, traceparent,
        key, input, version, parent, on_behalf_of, deadline, state, attempt, started_at
    )
    select id, key_hash, action, caller, scopes, bounds, owner, root, depth, event, shared, thread, effect, traceparent,
        key, input, version, parent, on_behalf_of, now() + make_interval(secs => seconds),
        case when instance is null then 'queued' else 'running' end,
        (instance is not null)::integer,
        case when instance is not null then now() end
    from unnest(
        $18::uuid[], $19::bytea[], $20::text[], $21::text[], $22::text[], $23::text[], $24::text[], $25::uuid[],
        $26::integer[], $27::text[], $28::boolean[], $29::uuid[], $30::text[], $31::text[], $32::bytea[], $33::bytea[],
        $34::text[], $35::uuid[], $36::float[], $37::uuid[], $38::integer[], $39::uuid[], $40::text[]
    ) as t (
        id, key_hash, action, caller, scopes, bounds, owner, root, depth, event, shared, thread, effect, traceparent,
        key, input, version, instance, seconds, parent, parent_attempt, event_id, on_behalf_of
    )
    where case
        when event_id is not null then event_id in (select id from event)
        else parent is null or (parent, parent_attempt) in (select id, attempt from held where not stopping)
    end
    order by key_hash  -- one order on every replica, so that repeats cannot deadlock
    on conflict do nothing
    returning id, action, owner, state, thread
), queued as (
    insert into runnable (task, agent, owner, instance)
    select id, split_part(action, '.', 1), case when state = 'queued' then owner end,
        case when state = 'running' then ($35::uuid[])[array_position($18, id)] end
    from task where thread is null
    order by id
), granted as (
    insert into file_grants (file, task)
    select * from unnest($41::uuid[], $42::uuid[]) as g (file, task) where g.task in (select id from task)
), joined as (
    insert into conversations (task, name_hash, data, thread)
    select * from unnest($43::uuid[], $44::bytea[], $45::bytea[], $46::uuid[]) as c (task, name_hash, data, thread)
    where c.task in (select id from task)
)
select id, 0, now() from task
union all select id, 0, now() from event
union all select id, attempt, now() from held;

-- name: lock_events
select lock_events();

-- name: tell_waits
-- Makes due the waits that these marks may satisfy. Each then looks for its event itself.
update waits set due = now()
where target = any($1::bytea[]) and marks <@ $1 and outcome is null
returning task, blocking;

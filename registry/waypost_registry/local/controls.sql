-- name: agents
select distinct agent from instances where not closed;

-- name: bury
delete from instances where id = $1;

-- name: emptying
select string_agg(format('delete from %I', tablename), '; ')
from pg_tables where schemaname = 'public' and tablename not in ('migrations', 'secrets', 'versions', 'instances');

-- name: forget_instances
delete from instances where closed or agent <> all($1::text[]);

-- name: forget_versions
delete from versions where (agent, version) not in (select agent, version from instances) and agent <> all($1::text[]);

-- name: ageing
-- Statements that make everything $1 seconds older, except what is compared with a process's own clock.
select string_agg(format('update %I set %s', name, changes), '; ')
from (
    select c.relname, string_agg(format('%1$I = %1$I - interval ''%2$s s''', a.attname, ceil($1::float * 1e6)::numeric / 1e6), ', ')
    from pg_class as c join pg_attribute as a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r' and a.atttypid = 'timestamptz'::regtype
        and c.relname not in ('migrations', 'instances', 'revocations')
    group by c.relname
) as aged (name, changes);

-- name: next_step
-- The seconds until the next thing is due, or $1 if that is sooner.
select least($1::float, extract(epoch from min(at) - now())::float)
from (
    select deadline from tasks where ended_at is null
    union all
    select w.due from waits as w join tasks as t on t.id = w.task where t.ended_at is null and w.outcome is null
) as coming (at)
where at > now();

-- name: moving
-- The tasks that are not parked, or are about to be woken or stopped. One that no instance can take is at rest.
select t.id, t.action, t.attempt, t.writes, waiting.ids, case
    when t.deadline <= now() or t.state = 'waiting' then 'due'
    when t.state = 'running' and waiting.ids is not null then 'waiting'
    else 'busy'
end as doing
from tasks as t
left join runnable as r on r.task = t.id
cross join lateral (
    select array_agg(w.id order by w.id) as ids
    from waits as w left join tasks as child on w.kind = 'call' and child.key_hash = w.target
    where w.task = t.id and case
        when w.kind = 'call' then child.id is not null and child.ended_at is null
        else w.kind in ('question', 'event', 'sleep') and w.outcome is null and coalesce(w.due > now(), true)
    end
) as waiting
where t.ended_at is null and (
    t.deadline <= now()
    or t.state = 'running'
    or (t.state = 'waiting' and exists (select from waits where task = t.id and blocking and due <= now()))
    or (t.state = 'queued' and exists (
        select from instances as i where i.agent = r.agent and i.version <> all(t.declined)
    ))
)
order by t.id;

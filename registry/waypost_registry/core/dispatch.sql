-- name: backlog
-- Each agent's queued tasks, and the owners of $1 or more of them.
select agent, sum(tasks)::bigint as tasks, array_agg((owner, tasks)) filter (where tasks >= $1) as owners
from (select agent, owner, count(*) as tasks from runnable where instance is null group by agent, owner) as owned
group by agent;

-- name: claim
-- Gives instance $1 up to $8 of its agent's first tasks that it can run, and up to $9 bytes of input.
-- Of tasks with $6 losses or more it gets at most $7. Locked rows are skipped, so a claim never waits.
-- Under a rollout, the version $10 has been rolled back, the canary $11 gets the lots below $12, and $13 to $15 list
-- the versions that go before this one: for which action, and whether for the canary's tasks or for the others.
with candidate as (
    select t.id, coalesce(t.version <> $3, false) as moved, t.losses >= $6 as suspect, length(t.input) as bytes, r.since
    from runnable as r join tasks as t on t.id = r.task
    where r.agent = $2 and r.instance is null and t.state = 'queued'
        and t.action = any($4::text[]) and t.depth <> all($5::integer[]) and (t.losses < $6 or $7::integer > 0)
        -- The replica learns only in its next round that a lease has ended.
        and exists (select from instances where id = $1)
        -- A started task stays with its version while that has an instance.
        and $3 <> all(t.declined) and (t.version is null or t.version = $3 or t.version = any(t.declined)
            or t.version = $10 or not exists (select from instances where agent = $2 and version = t.version))
        -- One that was rolled back starts nothing, and goes on only with what no other can take.
        and ($3 is distinct from $10 or t.version = $3 or cardinality(t.declined) > 0)
        and (cardinality($13::text[]) = 0 or (t.version = $3 and $3 is distinct from $10) or not exists (
            select from unnest($13, $14::text[], $15::boolean[]) as rival (version, action, for_canary)
            where rival.action = t.action and rival.version <> all(t.declined)
                -- A thread stays where its last task ran.
                and rival.for_canary = (t.version is null and coalesce(
                    (select coalesce((select version = $11 from tasks where id = head), false)
                        from threads where id = t.thread and head is not null),
                    ('x' || right(coalesce(t.thread, t.id)::text, 4))::bit(16)::integer < $12
                ))
        ))
    order by r.rank, r.task limit $8
    for no key update of r, t skip locked
), chosen as (
    select id, moved, since from (
        select id, moved, since, suspect, count(*) filter (where suspect) over (order by id) as suspects,
            sum(bytes) over (order by id) - bytes as bytes_before
        from candidate
    ) as counted
    where (not suspect or suspects <= $7) and bytes_before < $9::bigint
), held as (
    update runnable set instance = $1, owner = null where task in (select id from chosen)
), started as (
    update tasks as t
    set state = 'running', attempt = attempt + 1, writes = 0, version = $3, blocked = null, at_rest = false,
        started_at = coalesce(started_at, now())
    from chosen where t.id = chosen.id
    returning t.*, moved, since
)
select * from started order by id;

-- name: vacuum
-- To truncate, it would lock out every call.
vacuum (skip_locked, truncate false) runnable;

-- name: unfinished
-- The started tasks of the agents $1 that have not ended, from the narrow tables that hold them all.
select split_part(t.action, '.', 1) as agent, t.version, count(*) as tasks,
    count(*) filter (where t.version = any(t.declined)) as stuck
from (
    select task from runnable where instance is not null and agent = any($1::text[])
    union select task from runnable where instance is null and owner is null and agent = any($1)
    union select task from waits where blocking
) as u join tasks as t on t.id = u.task
where t.version is not null and split_part(t.action, '.', 1) = any($1)
group by 1, 2;

-- name: threads
select count(*) from threads join tasks as t on t.id = threads.head
where split_part(threads.action, '.', 1) = $1 and t.version = $2;

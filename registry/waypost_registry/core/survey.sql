-- name: versions
-- The agent's running versions or, if none runs, the one that registered last.
select version, manifest from versions as v
where agent = $1 and (
    exists (select from instances where agent = $1 and version = v.version)
    or (not exists (select from instances where agent = $1)
        and registered_at = (select max(registered_at) from versions where agent = $1))
)
order by created_at;

-- name: callers
-- Who made the last $2 stored calls of each of the actions $1.
select name, caller, count(*) as count
from unnest($1::text[]) as name,
    lateral (select caller, event from tasks where action = name order by id desc limit $2) as latest
where event is null group by name, caller order by count desc, caller;

-- name: publishers
select given.name, caller, count(*) as count
from unnest($1::text[]) as given (name),
    lateral (select caller from events where name = given.name order by created_at desc limit $2) as latest
group by given.name, caller order by count desc, caller;

-- name: tasks
-- From the narrow tables that hold every task that has not ended.
select t.id, t.action, t.caller, t.event, t.version, t.declined
from (
    select task from runnable where agent = $1 and task > $2
    union select task from turns where task > $2
    union select task from waits where blocking and task > $2
    order by task
) as unfinished, lateral (select * from tasks where id = unfinished.task offset 0) as t
where split_part(t.action, '.', 1) = $1 and t.ended_at is null
order by unfinished.task limit $3;

-- name: threads
-- Those that hold a state and have no task. The others are loaded with their tasks.
select id, action, caller from threads
where split_part(action, '.', 1) = $1 and id > $2 and head is not null and not exists (select from turns where thread = id)
order by id limit $3;

-- name: unfinished
select id, thread, input from tasks where id = $1 and split_part(action, '.', 1) = $2 and ended_at is null;

-- name: thread
select id as thread from threads where id = $1 and split_part(action, '.', 1) = $2;

-- name: count
-- Each agent's live tasks, instances, dead letters and oldest question. Ended tasks are not read, but for dead letters.
with asking as (
    select distinct unnest(lineage) as id from open_questions
), parked as (
    select id, split_part(action, '.', 1) as agent, id in (select id from asking) as asks
    from tasks where id = any(array(select task from waits where blocking)) and state = 'waiting'
), figures (agent, name, value) as (
    select distinct agent, 'queued', 0::float from versions
    union all
    select agent, case when instance is null then 'queued' else 'running' end, count(*) from runnable group by 1, 2
    union all
    select agent, case when asks then 'input_required' else 'waiting' end, count(*) from parked group by 1, 2
    union all
    select agent, 'instances', count(*) from instances where not closed group by 1
    union all
    select split_part(action, '.', 1), 'dead_letters', count(*) from tasks
    where event is not null and error_code is not null and state = 'failed' group by 1
    union all
    select split_part(action, '.', 1), 'oldest_question', extract(epoch from now() - min(asked_at))
    from open_questions group by 1
)
select agent, name, sum(value) as value from figures group by 1, 2 order by 1;

-- name: instances
select i.id, i.version, not i.closed as connected, (select count(*) from runnable where instance = i.id) as running
from instances as i where agent = $1 order by version, id limit $2;

-- name: traffic
-- Who started the latest $2 tasks, since the id $1, of each of the first $3 actions. The index leads from one action
-- to the next, so the number of tasks does not matter, and a busy action does not hide a quiet one.
with recursive called (action) as (
    select min(action) from tasks
    union all
    select (select min(action) from tasks where action > called.action) from called where action is not null
), latest as (
    select t.*, (select split_part(action, '.', 1) from tasks where id = t.parent) as source
    from (select action from called limit $3) as a, lateral (
        select action, parent, event, state, created_at, ended_at from tasks
        where action >= a.action and action <= a.action and (action, id) > (a.action, $1::uuid)
        order by action desc, id desc limit $2
    ) as t
)
select source, action, event, count(*) as tasks, count(*) filter (where ended_at is null) as unfinished,
    count(*) filter (where state = 'failed') as failed, max(created_at) as last_at
from latest group by 1, 2, 3 order by 1 nulls first, 2, 3;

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

-- name: add
insert into audit (id, actor, act, what, task) values ($1, $2, $3, $4, $5);

-- name: plan_each_time
-- One plan for all filters would read every task to find one actor's.
set local plan_cache_mode = force_custom_plan;

-- name: page
select * from (
    (select id, at, actor, act, what, task from audit
        where id < $1 and ($2::text is null or actor = $2) order by id desc limit $3)
    union all
    (select id, created_at, caller, 'call', action, id from tasks
        where id < $1 and ($2 is null or caller = $2) and event is null order by id desc limit $3)
    union all
    (select id, created_at, caller, 'publish', name, null from events
        where id < $1 and ($2 is null or caller = $2) order by id desc limit $3)
) as entries
order by id desc limit $3;

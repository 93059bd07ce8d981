-- name: add
insert into versions (agent, version, manifest) values ($1, $2, $3)
on conflict (agent, version) do update set registered_at = now();

-- name: offered
-- Each agent's live versions, oldest first. One that is down keeps its last, so that its calls and events queue.
with counted as (
    select v.agent, v.version, v.created_at, coalesce(i.instances, 0) as instances, i.replicas,
        sum(i.instances) over (partition by v.agent) as agent_instances,
        row_number() over (partition by v.agent order by v.registered_at desc) as recency
    from versions as v
    left join (
        select agent, version, count(*) as instances, array_agg(distinct replica) filter (where not closed) as replicas
        from instances group by agent, version
    ) as i using (agent, version)
)
select agent, version, instances, replicas from counted
where instances > 0 or (agent_instances is null and recency = 1)
order by agent, created_at;

-- name: manifest
select manifest from versions where agent = $1 and version = $2;

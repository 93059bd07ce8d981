-- name: add
insert into versions (agent, version, manifest) values ($1, $2, $3)
on conflict (agent, version) do update set registered_at = now();

-- name: offered
-- Each agent's live versions, oldest first. One that is down keeps its last, so that its calls and events queue.
-- A version that was rolled back does not count as up. Each row also holds the agent's rollout, if it has one.
with counted as (
    select v.agent, v.version, v.created_at, coalesce(i.instances, 0) as instances, i.replicas,
        coalesce(i.serving, false) as serving,
        sum(i.instances) filter (where r.agent is null) over (partition by v.agent) as agent_instances,
        row_number() over (partition by v.agent order by r.agent is not null, v.registered_at desc) as recency
    from versions as v
    left join (
        select agent, version, count(*) as instances, array_agg(distinct replica) filter (where not closed) as replicas,
            bool_or(not draining) as serving
        from instances group by agent, version
    ) as i using (agent, version)
    left join rollouts as r on (r.agent, r.other, r.state) = (v.agent, v.version, 'rolled_back')
)
select * from counted left join rollouts using (agent)
where instances > 0 or (agent_instances is null and recency = 1)
order by agent, created_at;

-- name: manifest
select manifest from versions where agent = $1 and version = $2;

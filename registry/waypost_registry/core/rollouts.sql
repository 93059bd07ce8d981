-- name: lock
-- Changes take turns, also while the agent has no row.
select pg_advisory_xact_lock(hashtext('waypost rollout ' || $1));

-- name: one
select * from rollouts where agent = $1;

-- name: put
with forgotten as (
    delete from tallies where agent = $1 and trial <> $7
)
insert into rollouts (agent, state, stable, other, share, automatic, trial, reason, announced, changed_by)
values ($1, $2, $3, $4, $5, $6, $7, $8, $2 <> 'rolled_back', $9)
on conflict (agent) do update
set state = $2, stable = $3, other = $4, share = $5, automatic = $6, trial = $7, reason = $8,
    announced = excluded.announced, changed_by = $9, changed_at = now();

-- name: clear
with forgotten as (
    delete from tallies where agent = $1
)
delete from rollouts where agent = $1;

-- name: announced
update rollouts set announced = true where agent = $1 and changed_at = $2;

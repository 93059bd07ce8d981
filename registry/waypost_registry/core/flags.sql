-- name: all
select agent, name, data, changed_by, changed_at from flags order by agent, name;

-- name: set
insert into flags (agent, name, data, changed_by) values ($1, $2, $3, $4)
on conflict (agent, name) do update set data = $3, changed_by = $4, changed_at = now();

-- name: unset
delete from flags where agent = $1 and name = $2;

-- name: record
-- What the step $4 of attempt $2 of task $1 reads: $6, unless an earlier run read something else.
insert into waits as w (task, id, kind, step, name, outcome)
select id, $3, 'flag', $4, $5, $6 from fence(array[$1::uuid], array[$2::integer])
on conflict (task, id) do update set outcome = w.outcome
returning outcome;

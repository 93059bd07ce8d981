-- name: all
select agent, name, data, changed_by, changed_at from flags order by agent, name;

-- name: set
insert into flags (agent, name, data, changed_by) values ($1, $2, $3, $4)
on conflict (agent, name) do update set data = $3, changed_by = $4, changed_at = now();

-- name: unset
delete from flags where agent = $1 and name = $2;

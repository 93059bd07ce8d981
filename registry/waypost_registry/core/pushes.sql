-- name: mark
-- Also locks the task, so that a change either comes before the push is stored or sees it.
update tasks set pushed = true where id = $1 returning true;

-- name: add
-- Unless the caller has $5 others on this task. One with the same id is replaced, and told afresh.
insert into pushes (task, id, caller, data)
select $1::uuid, $2::uuid, $3::text, $4::bytea
where (select count(*) from pushes where task = $1 and caller = $3 and id <> $2) < $5::integer
on conflict (task, id) do update
set data = excluded.data, changes = pushes.changes + 1, told = null, failures = 0, due = now()
returning true;

-- name: of_caller
select task, id, data from pushes where task = $1 and caller = $2 order by id;

-- name: delete
delete from pushes where task = $1 and id = $2;

-- name: claim
-- Leases up to $1 that are due for $2 seconds.
update pushes set due = now() + make_interval(secs => $2)
where (task, id) in (select task, id from pushes where due <= now() order by due limit $1 for update skip locked)
returning *;

-- name: done
-- Only under the lease $3. It is due again if the task has changed since count $4.
update pushes set told = $5, failures = 0, due = case when changes > $4 then now() end
where task = $1 and id = $2 and due = $3;

-- name: failed
update pushes set failures = failures + 1, due = now() + make_interval(secs => $4)
where task = $1 and id = $2 and due = $3;

-- name: lock_trees
select from tasks where id = any($1::uuid[]) or (root = any($1) and root <> id) order by id for update;

-- name: deletable
-- The trees whose tasks all ended over $2 seconds ago, and none of whose tasks an unended task elsewhere has called.
select t.root from tasks as t
where t.id = any($1::uuid[]) or (t.root = any($1) and t.root <> t.id)
group by t.root
having bool_and(coalesce(t.ended_at <= now() - make_interval(secs => $2), false) and not exists (
    select from waits as w join tasks as other on other.id = w.task
    where w.target = t.key_hash and other.ended_at is null
));

-- name: delete_trees
-- Gives the files that the trees could read.
with gone as (
    delete from tasks where id = any($1::uuid[]) or (root = any($1) and root <> id)
    returning id, created_at, caller, action, event
), ids as (
    select array_agg(id) as tasks from gone
), unpublished as (
    delete from events where root = any($1) returning id, created_at, caller, name
), audited as (
    insert into audit (id, at, actor, act, what, task)
    select id, created_at, caller, 'call', action, id from gone where event is null
    union all select id, created_at, caller, 'publish', name, null from unpublished
), no_updates as (
    delete from updates where task = any((select tasks from ids)::uuid[])
), no_checkpoints as (
    delete from checkpoints where task = any((select tasks from ids)::uuid[])
), no_waits as (
    delete from waits where task = any((select tasks from ids)::uuid[])
), no_questions as (
    delete from questions where task = any((select tasks from ids)::uuid[])
)
delete from file_grants where task = any((select tasks from ids)::uuid[]) returning file;

-- name: unused_files
-- Of these files, those that tasks made and that no task holds any more.
select id from files as f
where id = any($1::uuid[]) and owner is null and not exists (select from file_grants where file = f.id);

-- name: lock_file
-- A file that the caller uploaded, or that one of its tasks made.
select true from files as f
where id = $1 and ($3 or owner = $2 or (owner is null and exists (
    select from file_grants as g join tasks as t on t.id = g.task
    where g.file = f.id and g.output and t.caller = $2 and t.event is null
)))
for update;

-- name: delete_files
-- Deletes those that no unended task may read, and queues their objects for removal.
with gone as (
    delete from files as f
    where id = any($1::uuid[]) and not exists (
        select from file_grants as g join tasks as t on t.id = g.task where g.file = f.id and t.ended_at is null
    )
    returning id, object
), no_grants as (
    delete from file_grants where file in (select id from gone)
)
insert into garbage (object) select object from gone returning object;

-- name: lock_thread
select action from threads where id = $1 for update;

-- name: delete_thread
delete from threads where id = $1 and not exists (select from turns where thread = $1) returning true;

-- name: roots_of
select id from tasks where caller = $1 and id > $2 and root = id order by id limit $3;

-- name: unended
select id from tasks where (id = any($1::uuid[]) or (root = any($1) and root <> id)) and ended_at is null;

-- name: files_of
select id from files where owner = $1;

-- name: erase_rest
with own_threads as (
    select id, exists (select from turns where thread = t.id) as busy from threads as t where $1 in (caller, owner)
), no_threads as (
    delete from threads where id in (select id from own_threads where not busy) returning id
), no_items as (
    delete from items where owner = $1 returning number
), unpublished as (
    delete from events where caller = $1 and root = id returning id, created_at, caller, name
), audited as (
    insert into audit (id, at, actor, act, what) select id, created_at, caller, 'publish', name from unpublished
)
select (select count(*) from no_threads), (select count(*) from no_items), (select count(*) from unpublished),
    (select count(*) from own_threads where busy);

-- name: old_roots
select id from tasks where id > $1 and id < $2 and root = id and ended_at is not null order by id limit $3;

-- name: old_files
select id from files as f
where created_at < now() - make_interval(secs => $1) and not exists (select from file_grants where file = f.id)
limit $2;

-- name: expire_rest
-- Events from outside any task that are older than the id $1, and audit entries older than the id $2.
with unpublished as (
    delete from events where id < $1 and root = id returning id, created_at, caller, name
), audited as (
    insert into audit (id, at, actor, act, what) select id, created_at, caller, 'publish', name from unpublished
)
delete from audit where id < $2;

-- name: garbage
select object from garbage where due <= now() limit $1;

-- name: forget_garbage
delete from garbage where object = any($1::uuid[]);

-- name: seed
select key_hash from tasks
where id = $1 and attempt = $2 and state = 'running' and split_part(action, '.', 1) = $3;

-- name: begin
-- If the upload never finishes, its object is removed.
insert into garbage (object, due) values ($1, now() + interval '1 day');

-- name: add
-- For the caller $6, or else for attempt $8 of the task $7. A file that is already there keeps its object.
with file as (
    insert into files (id, object, size, digest, details, owner)
    select $1::uuid, $2::uuid, $3::bigint, $4::bytea, $5::bytea, $6::text
    where $6 is not null or exists (select from fence(array[$7::uuid], array[$8::integer]))
    on conflict (id) do update set created_at = now()
    returning id, object
), kept as (
    delete from garbage where object in (select object from file)
), granted as (
    insert into file_grants (file, task) select id, $7 from file where $7 is not null on conflict do nothing
)
select object from file;

-- name: readable_by_caller
-- Its own uploads, and files in the outputs that it sees.
select f.* from files as f
where f.id = any($1::uuid[]) and ($3 or f.owner = $2 or exists (
    select from file_grants as g join tasks as t on t.id = g.task
    where g.file = f.id and g.output
        and case when t.event is null then t.caller = $2 else t.shared and $2 in (t.caller, t.owner) end
));

-- name: in_questions
-- Files named in open questions that the caller may answer, if it holds their scope.
select f.*, q.scope from open_questions as q
join questions as named using (id)
join files as f on f.id = any(named.files)
where f.id = any($1::uuid[]) and case when q.scope is null then q.owner = $2 else $2 <> all(q.callers) end;

-- name: readable_by_task
-- What it made or was given, and files in its children's outputs.
select f.* from files as f
where f.id = any($1::uuid[]) and (
    exists (select from file_grants where file = f.id and task = $2)
    or exists (
        select from waits as w
        join tasks as child on child.key_hash = w.target
        join file_grants as g on g.task = child.id
        where w.task = $2 and g.file = f.id and g.output
    )
);

-- name: digests
select id, digest from files where id = any($1::uuid[]);

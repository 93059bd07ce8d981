-- name: start
-- A task with its input, its thread's state as it was until the task ended, and up to $2 files that it may have read.
select h.*, t.key, t.input, t.result, array(
    select p.data from thread_parts as p
    where p.thread = h.thread and p.list in ('state', 'replaced')
        and coalesce(p.written_at < h.ended_at, true) and coalesce(p.replaced_at >= h.ended_at, p.list = 'state')
    order by p.number
) as parts, array(
    select file from file_grants where task = $1
    union
    select g.file from waits as w
    join tasks as child on child.key_hash = w.target
    join file_grants as g on g.task = child.id and g.output
    where w.task = $1
    limit $2
) as files
from task_heads as h join tasks as t using (id) where id = $1;

-- name: waits
-- Up to $3 waits after the wait $2, each with its child, event or question, stopping once they pass $4 bytes.
select * from (
    select *, sum(size) over (order by wait) - size as bytes_before
    from (
        select w.id as wait, w.kind, w.step as position, w.name, w.outcome, h.*, t.key, t.input, t.result,
            e.id as published, e.tasks, q.id as question, q.scope, coalesce(e.data, q.data) as data,
            coalesce(length(t.input), length(e.data), length(q.data), 0)
                + coalesce(length(t.result), length(w.outcome), 0) as size
        from waits as w
        left join tasks as t on w.kind = 'call' and t.key_hash = w.target
        left join task_heads as h on h.id = t.id
        left join events as e on w.kind = 'publish' and e.key_hash = w.target
        left join questions as q on q.task = w.task and q.wait = w.id
        where w.task = $1 and ($2::uuid is null or w.id > $2) and w.kind <> 'retry'
        order by w.id limit $3
    ) as waits
) as page
where bytes_before < $4::bigint
order by wait;

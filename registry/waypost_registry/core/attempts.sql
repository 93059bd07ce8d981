-- name: write
-- Applies each write that comes from the current attempt and is its next. Gives their places in the batch.
with held as materialized (
    select * from fence($1::uuid[], $2::integer[])
), written as (
    update tasks as t
    set writes = w.number, updates = t.updates + w.updates, step = case when w.state is null then w.step end,
        state = case when t.stop is not null and w.error_code = 'canceled' then 'canceled' else coalesce(w.state, t.state) end,
        result = w.result, error_code = w.error_code, to_retry = w.to_retry,
        ended_at = case when w.state is not null then now() end
    from unnest(
        $1, $2, $3::integer[], $4::text[], $5::integer[], $6::text[], $7::bytea[], $8::text[], $9::bytea[], $10::text[],
        $11::text[]
    ) with ordinality as w (
        id, attempt, number, step, updates, steps, checkpoint, state, result, error_code, to_retry, place
    )
    where t.id = w.id and t.writes = w.number - 1 and ((w.id, w.attempt) in (select id, attempt from held)) is true
    returning w.place, t.id, w.attempt, w.number, w.steps, w.checkpoint, t.thread, t.updates, t.state, t.ended_at
), logged as (
    insert into checkpoints (task, attempt, number, steps, data)
    select id, attempt, number, steps, checkpoint from written where steps is not null or checkpoint is not null
), told as (
    insert into updates (task, number, kind, data)
    select w.id, w.updates - u.back, u.kind, u.data
    from unnest($12::bigint[], $13::integer[], $14::text[], $15::bytea[]) as u (place, back, kind, data)
    join written as w using (place)
), shown as (
    insert into file_grants (file, task, output)
    select g.file, w.id, true from unnest($16::bigint[], $17::uuid[]) as g (place, file) join written as w using (place)
    on conflict (file, task) do update set output = true
), done as (
    -- For any other task the trigger task_moved has done this.
    delete from runnable
    where task = any(array(select id from written where ended_at is not null and attempt = 1 and thread is null))
)
select place, updates, ended_at, state, case when m.shown is not null then
    advance_thread(thread, id, m.shown, m.saved, m.messages, m.replaced)
end
from written
left join unnest($18::bigint[], $19::bytea[], $20::bytea[], $21::bytea[], $22::text[])
    as m (place, shown, saved, messages, replaced) using (place);

-- name: was_written
select 1 from tasks where id = $1 and attempt = $2 and writes >= $3 and split_part(action, '.', 1) = $4;

-- name: waits
select w.id, w.step, w.name, child.effect is not null and (child.attempt > 0 or child.ended_at is null)
from waits as w left join tasks as child on w.kind = 'call' and child.key_hash = w.target
where w.task = $1 and w.kind in ('call', 'publish', 'skip');

-- name: checkpoints
-- Up to $4 entries of a task's log after (attempt $2, number $3), stopping once they pass $5 bytes.
select attempt, number, data from (
    select *, sum(length(data)) over (order by attempt, number) - length(data) as bytes_before
    from (
        select * from checkpoints
        where task = $1 and (attempt, number) > ($2, $3) and data is not null
        order by attempt, number limit $4
    ) as c
) as page
where bytes_before < $5::bigint
order by attempt, number;

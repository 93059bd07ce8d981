-- What A2A keeps beside a task. Each row goes with its task, and `data` is encrypted.

-- The conversation that a root task belongs to. One with no row is a conversation of its own.
create table conversations (
    task uuid primary key references tasks on delete cascade,
    name_hash bytea not null,
    data bytea not null,
    thread uuid  -- a thread that was opened for this task without its caller asking for one
);
create index conversations_by_name on conversations (name_hash);

-- Such a thread goes with its task, unless the conversation went on.
create function conversation_deleted() returns trigger language plpgsql as $$
begin
    perform from threads where id = old.thread for update;
    delete from threads
    where id = old.thread and coalesce(head, old.task) = old.task and not exists (select from turns where thread = old.thread);
    return null;
end
$$;
create trigger conversation_deleted after delete on conversations for each row
when (old.thread is not null) execute function conversation_deleted();

-- The question that a message was first taken to answer, so that its repeat cannot answer the next.
create table replies (
    task uuid not null references tasks on delete cascade,
    message_hash bytea not null,
    question uuid not null,
    primary key (task, message_hash)
);

create table pushes (
    task uuid not null references tasks on delete cascade,
    id uuid not null,
    caller text not null,
    data bytea not null,
    changes bigint not null default 0,  -- counts what may have changed the task's state
    told text,  -- what its receiver last acknowledged
    failures integer not null default 0,
    due timestamptz default now(),  -- null while there is nothing to tell; also the lease of a delivery under way
    primary key (task, id)
);
create index pushes_due on pushes (due) where due is not null;

-- The flag keeps the trigger's cost away from all other tasks.
alter table tasks add column pushed boolean not null default false;

create function pushed_task_changed() returns trigger language plpgsql as $$
begin
    update pushes set changes = changes + 1, due = coalesce(due, now()) where task = new.id;
    return null;
end
$$;
-- An update that no attempt wrote tells of a question or an answer.
create trigger pushed_task_changed after update of state, updates on tasks for each row
when (new.pushed and (old.state <> new.state or (old.updates <> new.updates and old.writes = new.writes)))
execute function pushed_task_changed();

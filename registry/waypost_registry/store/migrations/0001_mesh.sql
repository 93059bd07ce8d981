-- Every bytea named key, input, result, outcome, data or details is encrypted. Hashes are keyed.

create table secrets (
    name text primary key,
    wrapped bytea not null
);

-- A token by its hash, or all of a caller's tokens that were issued before `revoked_at`.
create table revocations (
    name text primary key,
    revoked_at timestamptz not null default now()
);

create table versions (
    agent text not null,
    version text not null,
    manifest bytea not null,
    created_at timestamptz not null default now(),
    registered_at timestamptz not null default now(),
    primary key (agent, version)
);

-- A row is a lease. `socket` tells the current connection from an older one that closes late.
create table instances (
    id uuid primary key,
    agent text not null,
    version text not null,
    replica uuid not null,
    socket uuid not null,
    closed boolean not null default false,
    draining boolean not null default false,
    expires_at timestamptz not null
);

-- No column that changes on the way to success is indexed, so those updates stay on their page.
create table tasks (
    id uuid primary key,
    key_hash bytea not null unique,
    action text not null,
    caller text not null,
    on_behalf_of text,  -- for a call made `as_caller`, the one whom its agent sees as the caller
    scopes text not null,  -- the caller's grant when the task was admitted, joined by spaces
    bounds text not null,  -- grants that its calls must also satisfy, each ending in a line break
    owner text not null,  -- the root's caller
    root uuid not null,
    parent uuid,
    depth integer not null,
    event text,
    shared boolean not null,
    thread uuid,
    effect text,  -- 'keyed' or 'once' for an action that must not be interrupted
    deadline timestamptz,
    traceparent text not null,
    key bytea,
    input bytea not null,
    result bytea,  -- the output, or the error's message
    error_code text,
    to_retry text,  -- the ids of the children and waits that its unfinished steps saw fail, joined by spaces
    state text not null,  -- never input_required, which follows from the open questions
    stop text,  -- the code with which it has been asked to end
    at_rest boolean not null default false,  -- its last attempt ended at a wait or did nothing, so no effect is under way
    attempt integer not null,
    losses integer not null default 0,
    failures integer not null default 0,
    version text,
    declined text[] not null default '{}',  -- versions that cannot go on from its state
    blocked text,
    step text,
    writes integer not null default 0,  -- the number of the attempt's last write
    updates integer not null default 1,  -- the number of the last update; the first is implied by this row
    pushed boolean not null default false,  -- keeps the cost of pushed_task_changed away from all other tasks
    created_at timestamptz not null default now(),
    started_at timestamptz,
    ended_at timestamptz
) with (fillfactor = 80);
alter table tasks alter input set storage external, alter result set storage external;
create index tasks_by_caller on tasks (caller, id);
create index tasks_by_action on tasks (action, id);
create index tasks_by_root on tasks (root, parent) where root <> id;
create index tasks_by_deadline on tasks (deadline) where deadline is not null;
create index tasks_failed on tasks (id) where error_code is not null;
create index tasks_failed_by_action on tasks (action, id) where error_code is not null;
create index tasks_failed_by_caller on tasks (caller, id) where error_code is not null;
create index tasks_canceled on tasks (id) where error_code = 'canceled';
create index tasks_dead on tasks (action) where event is not null and error_code is not null;

-- Tasks that are queued (no instance) or running.
create table runnable (
    task uuid primary key,
    agent text not null,
    instance uuid,
    owner text,  -- only while it awaits its first turn; a task that is queued again has none, and goes first
    rank bigint not null default 0,
    since timestamptz not null default now()  -- for the span of its wait
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0);
create index runnable_queued on runnable (agent, rank, task) where instance is null;
create index runnable_by_owner on runnable (agent, owner, rank) where owner is not null;
create index runnable_held on runnable (instance) where instance is not null;

create table updates (
    task uuid not null,
    number integer not null,
    kind text not null,
    state text,
    data bytea,
    primary key (task, number)
);

-- A graph's log. The registry stores `data` without reading it.
create table checkpoints (
    task uuid not null,
    attempt integer not null,
    number integer not null,
    steps text,  -- names and times of the steps that ended, as JSON
    data bytea,
    primary key (task, attempt, number)
);
alter table checkpoints alter data set storage external;

-- What each step has asked for: the record from which it is replayed.
-- A parked task wakes when a wait that blocks it is due, so no arrival can slip past the moment of parking.
create table waits (
    task uuid not null,
    id uuid not null,
    kind text not null,  -- call, publish, question, event, sleep or retry
    step text not null,
    name text not null,
    target bytea,  -- the key_hash of the child or published event, or a mark of the awaited event
    marks bytea[],
    event uuid,
    outcome bytea,
    seconds float,
    deadline timestamptz,
    due timestamptz,
    blocking boolean not null default false,
    primary key (task, id)
);
create index waits_by_target on waits (target) where target is not null;
create index waits_due on waits (due) where blocking;
create index waits_blocking on waits (task) where blocking;

create table questions (
    id uuid primary key,
    task uuid not null,
    wait uuid not null,
    root uuid not null,
    action text not null,
    owner text,  -- the root's caller; null under a subscriber that does not share its values
    lineage uuid[] not null,  -- the tasks that wait for the answer, from the one that asks upwards
    callers text[] not null,  -- everyone in the chain that led to it
    scope text,
    data bytea not null,
    files uuid[] not null default '{}',  -- those it names, which whoever may answer can read while it is open
    open boolean not null default true,
    asked_at timestamptz not null default now()
);
create index questions_by_task on questions (task);
create index questions_open on questions (root) where open;
create index questions_inbox on questions (asked_at, id) where open;

create table events (
    id uuid primary key,
    position bigint generated always as identity unique,  -- in commit order: see lock_events
    key_hash bytea not null unique,
    name text not null,
    caller text not null,
    root uuid not null,
    marks bytea not null,  -- 16-byte hashes of its name and of each top-level field that can be matched
    data bytea not null,
    tasks text not null,  -- the ids of the subscribers' tasks, joined by spaces
    created_at timestamptz not null default now()
);
create index events_by_name on events (name, created_at);
create index events_by_root on events (root);

create table threads (
    id uuid primary key,
    action text not null,
    caller text not null,
    owner text not null,
    head uuid,  -- the task that last advanced it
    data bytea,  -- its values as its caller sees them, but for the messages
    updated_at timestamptz not null default now()
);

-- Two lists for each thread, 'state' and 'messages', in parts, so that a task writes only what it adds.
-- A past task is replayed from the state that its thread had then. So when a task starts a thread's state afresh,
-- the old parts move to the list 'replaced', and stay for as long as that task does.
create table thread_parts (
    thread uuid not null references threads on delete cascade,
    list text not null,
    number bigint generated always as identity,
    data bytea not null,
    written_at timestamptz not null default now(),
    replaced_at timestamptz,
    replaced_by uuid references tasks on delete cascade,
    primary key (thread, list, number)
);
create index thread_parts_replaced on thread_parts (replaced_by) where replaced_by is not null;
alter table thread_parts alter data set storage external;

-- The unfinished tasks of each thread. Only the first is runnable.
create table turns (
    thread uuid not null,
    number bigint generated always as identity,
    task uuid not null unique,
    primary key (thread, number)
);

-- Each agent's LangGraph store. `path` joins the hashes of a namespace's labels.
create table items (
    agent text not null,
    path bytea not null,
    key_hash bytea not null,
    number bigint generated always as identity,
    owner text not null,
    data bytea not null,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now(),
    primary key (agent, path, key_hash)
);

create table files (
    id uuid primary key,
    object uuid not null,
    owner text,  -- null for a file that a task made
    size bigint not null,
    digest bytea not null,
    details bytea not null,
    created_at timestamptz not null default now()
);
create index files_by_age on files (created_at);

-- The task may read the file. With `output`, so may whoever sees the task's output.
create table file_grants (
    file uuid not null,
    task uuid not null,
    output boolean not null default false,
    primary key (file, task)
);
create index file_grants_by_task on file_grants (task);

-- Objects to remove from the file store: those of deleted files, and of uploads that never finished.
create table garbage (
    object uuid primary key,
    due timestamptz not null default now()
);

-- Who did what. Calls and events are read from their own tables, and come here when those rows go.
create table audit (
    id uuid primary key,
    at timestamptz not null default now(),
    actor text not null,
    act text not null,
    what text not null,
    task uuid
);

-- Links that sign a browser in once. `data` is the token that the link hands over.
create table links (
    code_hash bytea primary key,
    caller text not null,
    data bytea not null,
    expires_at timestamptz not null
);
create index links_by_caller on links (caller, expires_at);
create index links_by_age on links (expires_at);

-- Which of an agent's versions get new tasks. Without a row, its live versions share them.
create table rollouts (
    agent text primary key,
    state text not null,  -- canary, promoted or rolled_back: what `other` is, or what has been done
    stable text not null,
    other text,  -- the canary, the version that `stable` replaced, or the one that was rolled back
    share float not null,  -- the canary's, in percent
    automatic boolean not null,
    trial uuid not null,  -- new whenever a canary or its share is set
    reason text,
    announced boolean not null,  -- false until the event of a rollback has been published
    changed_by text not null,
    changed_at timestamptz not null default now()
);

-- How the calls of a trial ended: band -1 holds the failures, and the others go by duration.
create table tallies (
    agent text not null,
    trial uuid not null,
    version text not null,
    action text not null,
    band integer not null,
    calls bigint not null,
    primary key (agent, trial, version, action, band)
);

create table flags (
    agent text not null,
    name text not null,
    data bytea not null,
    changed_by text not null,
    changed_at timestamptz not null default now(),
    primary key (agent, name)
);

create view open_questions as
select q.* from questions as q join tasks as t on t.id = q.task where q.open and t.ended_at is null;

-- Tasks without their payloads.
create view task_heads as
select id, key_hash, action, caller, on_behalf_of, scopes, bounds, owner, root, parent, depth, event, shared, thread, effect,
    traceparent, error_code, stop, attempt, losses, failures, version, blocked, step, updates,
    created_at, started_at, ended_at,
    -- A parent that only passes on its child's code has nothing of its own to settle.
    (error_code = 'outcome_unknown' and to_retry is null) is true as unsettled,
    case
        when ended_at is null and exists (select from open_questions as q where q.root = t.root and t.id = any(q.lineage))
        then 'input_required' else state
    end as state
from tasks as t;

-- The fence: locks those of the given attempts that are current, in one order, until the commit.
-- Every write by an attempt goes through it.
create function fence(tasks uuid[], attempts integer[]) returns table (id uuid, attempt integer, stopping boolean)
language plpgsql rows 10 as $$
begin
    return query
    select t.id, t.attempt, t.stop is not null
    from (select distinct * from unnest(fence.tasks, fence.attempts) as g (id, attempt) order by 1) as g,
    lateral (
        select t.id, t.attempt, t.stop from tasks as t
        where t.id = g.id and t.attempt = g.attempt and t.state = 'running'
        for no key update
    ) as t;
end
$$;

-- Held from before an event is numbered until its commit, so that positions are in commit order,
-- and so that an event and a new wait for it cannot miss each other.
create function lock_events() returns void language sql as $$
    select pg_advisory_xact_lock(hashtext('waypost events'))
$$;

-- Callers take turns. A task goes behind its owner's other tasks, or else just behind the front of the queue.
-- The front is looked up only then, since a busy queue has many dead rows before it.
-- Each lookup fits one index only, and may not sort, so a plan made for a short queue suits a long one.
create function task_queued() returns trigger language plpgsql set enable_sort = off as $$
begin
    new.rank := coalesce(
        (select rank + 1 from runnable where agent = new.agent and owner = new.owner order by rank desc limit 1),
        (select rank + 1 from runnable where agent = new.agent and instance is null and rank > 0 order by rank limit 1),
        1
    );
    return new;
end
$$;
create trigger task_queued before insert on runnable for each row
when (new.owner is not null) execute function task_queued();

create function join_thread(t tasks) returns void language plpgsql as $$
begin
    -- The thread's row is the lock under which its turns change.
    insert into threads (id, action, caller, owner) values (t.thread, t.action, t.caller, t.owner)
    on conflict (id) do update set owner = excluded.owner;
    if not exists (select from turns where thread = t.thread) then
        insert into runnable (task, agent, owner) values (t.id, split_part(t.action, '.', 1), t.owner);
    end if;
    insert into turns (thread, task) values (t.thread, t.id);
end
$$;

create function leave_thread(t tasks) returns void language plpgsql as $$
declare
    was_first boolean;
begin
    perform from threads where id = t.thread for no key update;
    select task = t.id into was_first from turns where thread = t.thread order by number limit 1;
    delete from turns where task = t.id;
    insert into runnable (task, agent, owner)
    select task, split_part(t.action, '.', 1), (select owner from tasks where id = task)
    from turns where thread = t.thread and was_first order by number limit 1;
end
$$;

create function advance_thread(thread uuid, head uuid, shown bytea, state bytea, messages bytea, replaced text)
returns void language plpgsql as $$
declare
    lists text[] := string_to_array(replaced, ' ');
begin
    update threads set data = shown, head = advance_thread.head, updated_at = now() where id = thread;
    if 'state' = any(lists) then
        update thread_parts as p set list = 'replaced', replaced_at = now(), replaced_by = head
        where p.thread = advance_thread.thread and list = 'state';
    end if;
    if 'messages' = any(lists) then
        delete from thread_parts as p where p.thread = advance_thread.thread and list = 'messages';
    end if;
    insert into thread_parts (thread, list, data) values (thread, 'state', state), (thread, 'messages', messages);
end
$$;

create function task_added() returns trigger language plpgsql as $$
begin
    perform join_thread(new);
    return null;
end
$$;
create trigger task_added after insert on tasks for each row when (new.thread is not null) execute function task_added();

-- All that follows from a change of state, whichever statement makes it.
create function task_moved() returns trigger language plpgsql as $$
begin
    if old.state = 'waiting' then
        update waits set blocking = false where task = new.id and blocking;
    end if;
    if new.state <> 'running' then
        delete from runnable where task = new.id;
        new.step := case when new.state = 'waiting' then new.step end;
    end if;
    if new.state in ('completed', 'failed', 'canceled') then
        new.ended_at := now();
        new.blocked := null;
        update waits set due = now() where target = new.key_hash;
        if new.thread is not null then
            perform leave_thread(new);
        end if;
        if old.ended_at is null then
            return new;
        end if;
    end if;
    if old.ended_at is not null then
        -- Readers were told of the end under this number.
        new.updates := new.updates + 1;
        insert into updates (task, number, kind, state) values (new.id, new.updates, 'state', old.state);
        if new.state <> 'queued' then
            return new;
        end if;
        new.ended_at := null;
        update waits set due = null where target = new.key_hash;
    end if;
    if new.state = 'queued' and old.ended_at is not null and new.thread is not null then
        perform join_thread(new);
    elsif new.state = 'queued' then
        insert into runnable (task, agent) values (new.id, split_part(new.action, '.', 1));
    end if;
    new.updates := new.updates + 1;
    insert into updates (task, number, kind, state)
    select new.id, new.updates, 'state', case
        when exists (select from open_questions where root = new.root and new.id = any(lineage))
        then 'input_required' else new.state
    end;
    return new;
end
$$;
-- A first attempt that ends by its own write has nobody parked on it, and that statement tidies up itself.
create trigger task_moved before update of state on tasks for each row
when (old.state <> new.state and not (new.attempt = 1 and new.writes > old.writes and new.thread is null))
execute function task_moved();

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

-- A past task is replayed from the state that its thread had then. So when a task starts a thread's state afresh,
-- the old parts move to the list 'replaced', and stay for as long as that task does.
alter table thread_parts
    add column written_at timestamptz not null default now(),
    add column replaced_at timestamptz,
    add column replaced_by uuid references tasks on delete cascade;
create index thread_parts_replaced on thread_parts (replaced_by) where replaced_by is not null;

create or replace function advance_thread(thread uuid, head uuid, shown bytea, state bytea, messages bytea, replaced text)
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

-- For lists of tasks. A task that succeeds is in none of these.
create index tasks_failed_by_action on tasks (action, id) where error_code is not null;
create index tasks_failed_by_caller on tasks (caller, id) where error_code is not null;
create index tasks_canceled on tasks (id) where error_code = 'canceled';

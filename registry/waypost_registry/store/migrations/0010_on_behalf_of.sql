-- For a call made `as_caller`, the one for whom it was made, whom its agent sees as the caller.
alter table tasks add column on_behalf_of text;

create or replace view task_heads as
select id, key_hash, action, caller, scopes, bounds, owner, root, parent, depth, event, shared, thread, effect,
    traceparent, error_code, stop, attempt, losses, failures, version, blocked, step, updates,
    created_at, started_at, ended_at,
    -- A parent that only passes on its child's code has nothing of its own to settle.
    (error_code = 'outcome_unknown' and to_retry is null) is true as unsettled,
    case
        when ended_at is null and exists (select from open_questions as q where q.root = t.root and t.id = any(q.lineage))
        then 'input_required' else state
    end as state,
    on_behalf_of
from tasks as t;

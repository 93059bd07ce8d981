-- When a task joined the queue, for the span of its wait.
alter table runnable add column since timestamptz not null default now();

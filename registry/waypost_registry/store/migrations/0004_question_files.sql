-- The files that a question names, which those who may answer it can read while it is open.
alter table questions add column files uuid[] not null default '{}';

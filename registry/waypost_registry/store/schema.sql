-- name: begin
select pg_advisory_xact_lock(hashtext('waypost migrations'));
create table if not exists migrations (name text primary key, applied_at timestamptz not null default now());

-- name: applied
select name from migrations;

-- name: record
insert into migrations (name) values ($1);

-- name: data_secret
-- The stored secret, which is the offered one only in a new database.
insert into secrets (name, wrapped) values ('data', $1)
on conflict (name) do update set name = excluded.name
returning wrapped;

-- name: rewrap
update secrets set wrapped = $1 where name = 'data';

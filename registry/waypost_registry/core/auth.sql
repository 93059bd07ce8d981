-- name: revoke
insert into revocations (name) values ($1) on conflict (name) do update set revoked_at = now();

-- name: summary
-- Changes whenever the table does.
select count(*), sum(extract(epoch from revoked_at)) from revocations;

-- name: revocations
select name, revoked_at from revocations;

-- name: add
-- Also drops the links that have expired, and all but the caller's newest $5.
with dropped as (
    delete from links where code_hash in (
        select code_hash from links where expires_at < now()
        union all (select code_hash from links where caller = $2 order by expires_at desc offset $5)
    )
)
insert into links (code_hash, caller, data, expires_at) values ($1, $2, $3, now() + make_interval(secs => $4))
returning expires_at;

-- name: use
delete from links where code_hash = $1 and expires_at > now() returning caller, data;

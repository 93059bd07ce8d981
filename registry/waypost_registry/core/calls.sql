-- name: by_key
select id, input, thread from tasks where key_hash = $1;

-- name: used_keys
select key_hash from tasks where key_hash = any($1::bytea[]);

-- name: is_stopping
select id from tasks where id = $1 and stop is not null;

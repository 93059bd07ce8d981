-- name: by_key
select id, data, tasks from events where key_hash = $1;

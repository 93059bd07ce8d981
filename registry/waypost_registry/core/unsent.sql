-- name: lease
select socket from instances where id = $1;

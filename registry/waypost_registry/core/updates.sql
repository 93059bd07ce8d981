-- name: page
-- Up to $3 updates after number $2, stopping once they pass $4 bytes.
select number, kind, state, data from (
    select *, sum(coalesce(length(data), 0)) over (order by number) - coalesce(length(data), 0) as bytes_before
    from (select * from updates where task = $1 and number > $2 order by number limit $3) as u
) as page
where bytes_before < $4::bigint
order by number;

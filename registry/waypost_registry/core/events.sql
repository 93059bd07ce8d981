-- name: last
select coalesce(max(position), 0) as position, (select last_value from events_position_seq) as assigned from events;

-- name: page
-- Up to $4 events with the given names in ($2, $3], stopping once they pass $5 bytes.
select id, position, name, data, caller, created_at from (
    select *, sum(length(data)) over (order by position) - length(data) as bytes_before
    from (
        select * from events where position > $2 and position <= $3 and name = any($1::text[])
        order by position limit $4
    ) as e
) as page
where bytes_before < $5::bigint
order by position;

-- name: add
insert into tallies (agent, trial, version, action, band, calls)
select * from unnest($1::text[], $2::uuid[], $3::text[], $4::text[], $5::integer[], $6::bigint[])
on conflict (agent, trial, version, action, band) do update set calls = tallies.calls + excluded.calls;

-- name: read
select version, action, band, calls from tallies where agent = $1 and trial = $2;

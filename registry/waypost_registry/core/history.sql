-- name: steps
-- Up to $3 steps after the first $2, in the order in which they ended, each with its entry in the log.
select c.attempt, c.number, s.step::text
from checkpoints as c, json_array_elements(c.steps::json) with ordinality as s (step, place)
where c.task = $1
order by c.attempt, c.number, s.place offset $2 limit $3;

-- name: input
select input from tasks where id = $1;

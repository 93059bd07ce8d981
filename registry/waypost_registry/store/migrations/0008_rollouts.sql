-- Which of an agent's versions get new tasks. Without a row, its live versions share them.
create table rollouts (
    agent text primary key,
    state text not null,  -- canary, promoted or rolled_back: what `other` is, or what has been done
    stable text not null,
    other text,  -- the canary, the version that `stable` replaced, or the one that was rolled back
    share float not null,  -- the canary's, in percent
    automatic boolean not null,
    trial uuid not null,  -- new whenever a canary or its share is set
    reason text,
    announced boolean not null,  -- false until the event of a rollback has been published
    changed_by text not null,
    changed_at timestamptz not null default now()
);

-- How the calls of a trial ended: band -1 holds the failures, and the others go by duration.
create table tallies (
    agent text not null,
    trial uuid not null,
    version text not null,
    action text not null,
    band integer not null,
    calls bigint not null,
    primary key (agent, trial, version, action, band)
);

create table flags (
    agent text not null,
    name text not null,
    data bytea not null,
    changed_by text not null,
    changed_at timestamptz not null default now(),
    primary key (agent, name)
);

alter table instances add column draining boolean not null default false;

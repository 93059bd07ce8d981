-- Links that sign a browser in once. `data` is the token that the link hands over.
create table links (
    code_hash bytea primary key,
    caller text not null,
    data bytea not null,
    expires_at timestamptz not null
);
create index links_by_caller on links (caller, expires_at);
create index links_by_age on links (expires_at);

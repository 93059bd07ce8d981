CREATE FUNCTION public.advance_thread(thread uuid, head uuid, shown bytea, state bytea, messages bytea, replaced text) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    lists text[] := string_to_array(replaced, ' ');
begin
    update threads set data = shown, head = advance_thread.head, updated_at = now() where id = thread;
    if 'state' = any(lists) then
        update thread_parts as p set list = 'replaced', replaced_at = now(), replaced_by = head
        where p.thread = advance_thread.thread and list = 'state';
    end if;
    if 'messages' = any(lists) then
        delete from thread_parts as p where p.thread = advance_thread.thread and list = 'messages';
    end if;
    insert into thread_parts (thread, list, data) values (thread, 'state', state), (thread, 'messages', messages);
end
$$;
CREATE FUNCTION public.conversation_deleted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform from threads where id = old.thread for update;
    delete from threads
    where id = old.thread and coalesce(head, old.task) = old.task and not exists (select from turns where thread = old.thread);
    return null;
end
$$;
CREATE FUNCTION public.fence(tasks uuid[], attempts integer[]) RETURNS TABLE(id uuid, attempt integer, stopping boolean)
    LANGUAGE plpgsql ROWS 10
    AS $$
begin
    return query
    select t.id, t.attempt, t.stop is not null
    from (select distinct * from unnest(fence.tasks, fence.attempts) as g (id, attempt) order by 1) as g,
    lateral (
        select t.id, t.attempt, t.stop from tasks as t
        where t.id = g.id and t.attempt = g.attempt and t.state = 'running'
        for no key update
    ) as t;
end
$$;
CREATE TABLE public.tasks (
    id uuid NOT NULL,
    key_hash bytea NOT NULL,
    action text NOT NULL,
    caller text NOT NULL,
    on_behalf_of text,
    scopes text NOT NULL,
    bounds text NOT NULL,
    owner text NOT NULL,
    root uuid NOT NULL,
    parent uuid,
    depth integer NOT NULL,
    event text,
    shared boolean NOT NULL,
    thread uuid,
    effect text,
    deadline timestamp with time zone,
    traceparent text NOT NULL,
    key bytea,
    input bytea NOT NULL,
    result bytea,
    error_code text,
    to_retry text,
    state text NOT NULL,
    stop text,
    at_rest boolean DEFAULT false NOT NULL,
    attempt integer NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    version text,
    declined text[] DEFAULT '{}'::text[] NOT NULL,
    blocked text,
    step text,
    writes integer DEFAULT 0 NOT NULL,
    updates integer DEFAULT 1 NOT NULL,
    pushed boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    ended_at timestamp with time zone
)
WITH (fillfactor='80');
ALTER TABLE ONLY public.tasks ALTER COLUMN input SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.tasks ALTER COLUMN result SET STORAGE EXTERNAL;
CREATE FUNCTION public.join_thread(t public.tasks) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    -- The thread's row is the lock under which its turns change.
    insert into threads (id, action, caller, owner) values (t.thread, t.action, t.caller, t.owner)
    on conflict (id) do update set owner = excluded.owner;
    if not exists (select from turns where thread = t.thread) then
        insert into runnable (task, agent, owner) values (t.id, split_part(t.action, '.', 1), t.owner);
    end if;
    insert into turns (thread, task) values (t.thread, t.id);
end
$$;
CREATE FUNCTION public.leave_thread(t public.tasks) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    was_first boolean;
begin
    perform from threads where id = t.thread for no key update;
    select task = t.id into was_first from turns where thread = t.thread order by number limit 1;
    delete from turns where task = t.id;
    insert into runnable (task, agent, owner)
    select task, split_part(t.action, '.', 1), (select owner from tasks where id = task)
    from turns where thread = t.thread and was_first order by number limit 1;
end
$$;
CREATE FUNCTION public.lock_events() RETURNS void
    LANGUAGE sql
    AS $$
    select pg_advisory_xact_lock(hashtext('waypost events'))
$$;
CREATE FUNCTION public.pushed_task_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update pushes set changes = changes + 1, due = coalesce(due, now()) where task = new.id;
    return null;
end
$$;
CREATE FUNCTION public.task_added() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform join_thread(new);
    return null;
end
$$;
CREATE FUNCTION public.task_moved() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if old.state = 'waiting' then
        update waits set blocking = false where task = new.id and blocking;
    end if;
    if new.state <> 'running' then
        delete from runnable where task = new.id;
        new.step := case when new.state = 'waiting' then new.step end;
    end if;
    if new.state in ('completed', 'failed', 'canceled') then
        new.ended_at := now();
        new.blocked := null;
        update waits set due = now() where target = new.key_hash;
        if new.thread is not null then
            perform leave_thread(new);
        end if;
        if old.ended_at is null then
            return new;
        end if;
    end if;
    if old.ended_at is not null then
        -- Readers were told of the end under this number.
        new.updates := new.updates + 1;
        insert into updates (task, number, kind, state) values (new.id, new.updates, 'state', old.state);
        if new.state <> 'queued' then
            return new;
        end if;
        new.ended_at := null;
        update waits set due = null where target = new.key_hash;
    end if;
    if new.state = 'queued' and old.ended_at is not null and new.thread is not null then
        perform join_thread(new);
    elsif new.state = 'queued' then
        insert into runnable (task, agent) values (new.id, split_part(new.action, '.', 1));
    end if;
    new.updates := new.updates + 1;
    insert into updates (task, number, kind, state)
    select new.id, new.updates, 'state', case
        when exists (select from open_questions where root = new.root and new.id = any(lineage))
        then 'input_required' else new.state
    end;
    return new;
end
$$;
CREATE FUNCTION public.task_queued() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_sort TO 'off'
    AS $$
begin
    new.rank := coalesce(
        (select rank + 1 from runnable where agent = new.agent and owner = new.owner order by rank desc limit 1),
        (select rank + 1 from runnable where agent = new.agent and instance is null and rank > 0 order by rank limit 1),
        1
    );
    return new;
end
$$;
CREATE TABLE public.audit (
    id uuid NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    act text NOT NULL,
    what text NOT NULL,
    task uuid
);
CREATE TABLE public.checkpoints (
    task uuid NOT NULL,
    attempt integer NOT NULL,
    number integer NOT NULL,
    steps text,
    data bytea
);
ALTER TABLE ONLY public.checkpoints ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE public.conversations (
    task uuid NOT NULL,
    name_hash bytea NOT NULL,
    data bytea NOT NULL,
    thread uuid
);
CREATE TABLE public.events (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    key_hash bytea NOT NULL,
    name text NOT NULL,
    caller text NOT NULL,
    root uuid NOT NULL,
    marks bytea NOT NULL,
    data bytea NOT NULL,
    tasks text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.events ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.file_grants (
    file uuid NOT NULL,
    task uuid NOT NULL,
    output boolean DEFAULT false NOT NULL
);
CREATE TABLE public.files (
    id uuid NOT NULL,
    object uuid NOT NULL,
    owner text,
    size bigint NOT NULL,
    digest bytea NOT NULL,
    details bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.flags (
    agent text NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.garbage (
    object uuid NOT NULL,
    due timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.instances (
    id uuid NOT NULL,
    agent text NOT NULL,
    version text NOT NULL,
    replica uuid NOT NULL,
    socket uuid NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    draining boolean DEFAULT false NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.items (
    agent text NOT NULL,
    path bytea NOT NULL,
    key_hash bytea NOT NULL,
    number bigint NOT NULL,
    owner text NOT NULL,
    data bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.items ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.items_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.links (
    code_hash bytea NOT NULL,
    caller text NOT NULL,
    data bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.questions (
    id uuid NOT NULL,
    task uuid NOT NULL,
    wait uuid NOT NULL,
    root uuid NOT NULL,
    action text NOT NULL,
    owner text,
    lineage uuid[] NOT NULL,
    callers text[] NOT NULL,
    scope text,
    data bytea NOT NULL,
    files uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    open boolean DEFAULT true NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE VIEW public.open_questions AS
 SELECT q.id,
    q.task,
    q.wait,
    q.root,
    q.action,
    q.owner,
    q.lineage,
    q.callers,
    q.scope,
    q.data,
    q.files,
    q.open,
    q.asked_at
   FROM (public.questions q
     JOIN public.tasks t ON ((t.id = q.task)))
  WHERE (q.open AND (t.ended_at IS NULL));
CREATE TABLE public.pushes (
    task uuid NOT NULL,
    id uuid NOT NULL,
    caller text NOT NULL,
    data bytea NOT NULL,
    changes bigint DEFAULT 0 NOT NULL,
    told text,
    failures integer DEFAULT 0 NOT NULL,
    due timestamp with time zone DEFAULT now()
);
CREATE TABLE public.replies (
    task uuid NOT NULL,
    message_hash bytea NOT NULL,
    question uuid NOT NULL
);
CREATE TABLE public.revocations (
    name text NOT NULL,
    revoked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rollouts (
    agent text NOT NULL,
    state text NOT NULL,
    stable text NOT NULL,
    other text,
    share double precision NOT NULL,
    automatic boolean NOT NULL,
    trial uuid NOT NULL,
    reason text,
    announced boolean NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.runnable (
    task uuid NOT NULL,
    agent text NOT NULL,
    instance uuid,
    owner text,
    rank bigint DEFAULT 0 NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
CREATE TABLE public.secrets (
    name text NOT NULL,
    wrapped bytea NOT NULL
);
CREATE TABLE public.tallies (
    agent text NOT NULL,
    trial uuid NOT NULL,
    version text NOT NULL,
    action text NOT NULL,
    band integer NOT NULL,
    calls bigint NOT NULL
);
CREATE VIEW public.task_heads AS
 SELECT t.id,
    t.key_hash,
    t.action,
    t.caller,
    t.on_behalf_of,
    t.scopes,
    t.bounds,
    t.owner,
    t.root,
    t.parent,
    t.depth,
    t.event,
    t.shared,
    t.thread,
    t.effect,
    t.traceparent,
    t.error_code,
    t.stop,
    t.attempt,
    t.losses,
    t.failures,
    t.version,
    t.blocked,
    t.step,
    t.updates,
    t.created_at,
    t.started_at,
    t.ended_at,
    (((t.error_code = 'outcome_unknown'::text) AND (t.to_retry IS NULL)) IS TRUE) AS unsettled,
        CASE
            WHEN ((t.ended_at IS NULL) AND (EXISTS ( SELECT
               FROM public.open_questions q
              WHERE ((q.root = t.root) AND (t.id = ANY (q.lineage)))))) THEN 'input_required'::text
            ELSE t.state
        END AS state
   FROM public.tasks t;
CREATE TABLE public.thread_parts (
    thread uuid NOT NULL,
    list text NOT NULL,
    number bigint NOT NULL,
    data bytea NOT NULL,
    written_at timestamp with time zone DEFAULT now() NOT NULL,
    replaced_at timestamp with time zone,
    replaced_by uuid
);
ALTER TABLE ONLY public.thread_parts ALTER COLUMN data SET STORAGE EXTERNAL;
ALTER TABLE public.thread_parts ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.thread_parts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.threads (
    id uuid NOT NULL,
    action text NOT NULL,
    caller text NOT NULL,
    owner text NOT NULL,
    head uuid,
    data bytea,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.turns (
    thread uuid NOT NULL,
    number bigint NOT NULL,
    task uuid NOT NULL
);
ALTER TABLE public.turns ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.turns_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.updates (
    task uuid NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    state text,
    data bytea
);
CREATE TABLE public.versions (
    agent text NOT NULL,
    version text NOT NULL,
    manifest bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.waits (
    task uuid NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    step text NOT NULL,
    name text NOT NULL,
    target bytea,
    marks bytea[],
    event uuid,
    outcome bytea,
    seconds double precision,
    deadline timestamp with time zone,
    due timestamp with time zone,
    blocking boolean DEFAULT false NOT NULL
);
INSERT INTO public.audit VALUES ('01a2f519-c6bf-1f28-278e-dcc0d10f9e41', '2027-01-08 11:40:36.926195+00', 'admin', 'promote', 'keeper 1+67b10161', NULL);
INSERT INTO public.audit VALUES ('01a2f519-c6c5-cb59-4e48-f768483b0024', '2027-01-08 11:40:36.932962+00', 'admin', 'set flag', 'keeper discount', NULL);
INSERT INTO public.audit VALUES ('01a2f519-c6c7-13ea-89f1-bcc17b9f8d26', '2027-01-08 11:40:36.935104+00', 'admin', 'revoke', 'caller mallory', NULL);
INSERT INTO public.audit VALUES ('01a2f519-c74e-1e5a-c418-2ec3f2e2f089', '2027-01-08 11:40:37.06885+00', 'alice', 'answer', 'keeper.claim 0bd35915525e53aeeb440ba9e8576eba', '01a2f519-c735-20e6-b8a0-199884fef9a3');
INSERT INTO public.checkpoints VALUES ('01a2f519-c6d2-beb8-16b3-a3666d84ff1f', 1, 1, '[{"name":"reply","started_at":"2027-01-08T11:40:36.962149Z","seconds":0.0002663135528564453,"path":["reply"],"position":"1:reply","id":"1dd1c5be-fd61-5624-cdc9-f383fff859c8","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee6474000000000000000000000006a6a2d8b66c440df76473b74395eed831d653f1d0a8e6cbfb0dfbb32f49260d7db8679b6d8cfce890f6bfadfbb765d5bf4848509049df1f12a7221284a1e47c96cb0aa6e15d03cd614f684a4ee2d1834a5556ffa651b807e8165b97e10bf514154e4489952cb7c1c22028a6bc8d335cfef7fa3539963fe852896eabd5608a1f05e4ed29255db1137fdbb68ee491692a918daf1375b8e91506509a888e79e964b0329afe2f7d2f56da4f6d210aff929ce281955e39a006d1f9d0d6358a0a9c4656b5ae0a6ed276effbdbf3d8f071749576b12d93327152e624a61510441886be662cbcefb88c454c205979f19f69860f69df23ca7c7109d72a6e97aff47e18831f72abff1a36c501b9eed4756f51394fd0d2692ea505e110540d723b471e1a5304f502e7890b84c38ab9c29b940a24993556eae9adc2dd7e2f66f4aa0a0e7978fbe89344d47bd3ba94a939a67808f4de6e5999f258ff691b1f3967dd9c7e504b113578fc1cdd99d97f5241a68a6105d646586c22b4e361e2a553a5fad55cbe1595141ccb2aea0326df78bb62b67fb88063f1e715587282af6a5a931e0e18fc571328e87bb9ed01226affba161837afafee96c6b675ab0a2a0f80f2d9f4258feed02d846116d92baba93847a7a0d2420cc735c0872a20bdcdfc71d60524ad343a38006b9a5a4bd4ce83fd4603ea33970c9f2028419c589b454e58a3e1700d5757df4467cac859b593ae2a001462a60c24fc42653a38a327269a1053488773c8ba7265e90b913c75f7932dc41d05a19645164a6ed7d813986aff341fd9b6b30e6c839533f24d27cc771baa655585e7dc2b77fe1fca20941dc4c9b52d5796bab153ae210b740aaf3d0add607c61dbf91a616e8a4bc8a5eb8f61ebddbdfee10b76245bcc8995d2b39ecc9b916a889b09cdb450a719dd93a22f4528b0d9d6c1b3e7006121ec3402f613f1b7ac6f0f912f74cdade449892d76e378df38ed191312886fd05992e19fbac0885e2c5fa5920c393ad5526fe9d33dd47c058519dc101177516b6d307733da98a40ff3957f311c4e46e3d8b0a8a4fc2d4f8caa0450342e567465e53d87a376088dcd694c701e530cb4bc06a728b541366b668cb44d31999250499e71c02581b9d590ddb8b8632a4ea04305ac2de1d271bb16b441488f5ceb8bcbc3ced760c723673710471c575eac17295cbc1784e5d102424d71d18d212d9f41d1c791fbefdb5046a15acee62d2877d0dda7f58c5acf4538ee9e19a08ef20f337eec4dcba0123a26f08925d6d4f695c1ed476213e1921692033fb16b63cd1e8f18eaec66b011f2aaf361782d97635f5e5816f4545d7cc3ac9752e817eff2fea19f34fd8af655548e8b1cfd97511481c2971df7eca94312e05d071ae3f1a7d074445182c4dfe39e3d051e2d17a4026775d6285eef9b921c66137060dec5b95a2d466bfcab23751df23ffc89dfe60f90f4039eee6f60e9b9ad83f298cefcc6d263d3878f53150f96c53591325723ccf09c833984459bb4c77396df8f8f195660a40fe7bc2ed27c1893187858a76a1263079142c33b57a00586130175aa3731286554462c26fe8434b2e8f16982ba4d1d10217a3b6267b609fd2a24edd7b0c6863cbb537cbbc551ce0361a5385497bda881a99ef8ac7df540704616da577b6b7c4f2137894758039500157eaf6f22b0ff8a96f910c66cba9d6a1faa4c553ea474374e6fae6578f1b1f348640d2ea286a9de917a29c37ac5fd06519fea520712554bb2422c159cead378d13b47ce7b43b239bd625bec794f5458a37651ff515335fc6aa902d4550e8b0029b4a2a50349119bd0d598de972a91baa849a6f000ac4f094889ef8e7a01204562ca37b93e70b61de2bd8f7dc7818def01c561f18081492bb342ecdb0ef9855b23b0931bda938acf72f275d87d0c23dccb26bc28157e52792c51595822a6663513b421762c0a33c68cf9b899eae9462434c63dc24d8334e5bbc6b6194c3aac05b5e6ddfd836ef2b7fce161f08955ae9e8c87c162fcd84186656a059627a2e10cea685e41eadfd4bf6a9de7a0065d7087f10cfbcab01cec6a46ddc0216956f8463b5dbcc21837edc7f1d4a24763f2f2a0e2001040f31024e3471c48c0f759aaa03e99ee2fe97b58bdc3d61172aa1db214aa5ae17b2ec4f88c7f8861e7681df45cfd18fdf85189b13103a9ae48a7ff7cc670b2cb97400a42ac43a31a9d3ab571eab1d8cc0331f230f8ac9d4e646500d6c2274b45cea75b2c03e21a6ab03d5590dd882aedc31acdfc18d6c3854a90890cf5aabf8f8b14fe54532cdbdc2c9d098f13320bef14bb4160e637c15fb1413678b2836fce0652699de976c2f3ed58e6e061820b0d449ea2eb7b6e700e5573838d5a2dcf0b0a41a6aeb7c848b776f9ec01c47b85176ac64062646b41b9b0ab80982d0faa7ea92298b30c55240601349136612e738bdd99c06e54793684462bccb48278ea0ab41bbc0b96abe7e1ae583936d681932120ab4d839dc4de39965418d3c3e6acc875ffdb7d661b5af39d46bf32e5e8d4c3000a1fdb7ed356730d4686a1fbbf5de5818423bcc2246ec33df98323b17276f49baa151261bb66f872e27f44c47fa6072ad602bdaaf3e7e91307c4f5cd2d6a46a34ada85df687e8565df9ecb93d9eadd2535b97f7458488aad21dea6aba1c8db8c791c7e5a63d540aa2c741b0d579ede62d7ca09cc250a3cbf20f7f063f39bc2f712d86abbd2a97c00b591578a3dbdd6d56c4484cbb6f7f7002a5d44fbfb7c73394cb8978e9a4d60dfcb3702f8c5257023495dc7560f685a7776a5bbacc9fa61c15d4d465d9680f35ffbac8e8ab6e475f99087b0c2cf090529932c4fca3581da32ec0658723770390ee83b80610b23edead0dc9c1bd5fe2f264ac16ad9ca65309951fe7b7573e2a6befea083b36b4edfc1ec6bd3436b627fefc1ac288a217160bf004d0783da1280c534c2620aa2979080d8849f7411a08df40e49882c85f51f5324ea04d7da4841940413d2a92c0c1c443890ec4693e1569275dd2bd0fc6c14c350df41b6ddb1af7dc6dd708badded3bfd7ac3eadbf60811ea75d9d40dc5aec35ca867f632be7b87dd9acae5ca60e6a38fe7b36a8909428a53d78412f0512128eb9c261d116eee0cb11185e9097ad277aea038afa5ac3f995a111dd4325e4d3ca972a73a076590f75784693f7c52377c9b06e2a21e4f30083aa86ca4889d056d1ce5a0241347ef5d6734c2db104e4df8e963d382318dfbd7e5c4ae1917a54d70577a979a5201738ee9f4610d6ba1e40b1577efeed581894d12aa4c9ad95e2e9e20bf4aae14f52734249f83a9b338978d25de9b7b8bc42ceab7b20aa8217d461552bb8fa64dc3a532203f87fc1ec3562096985cd1875e8ddec7c2a027986790769cc68fc55b1a3623f146a46cb708d17b320b27111d0d1703af78159d03fe6dcc13b4f8183fb7f74efbd52f53d06136f2af0c7405e13b1b20b9edab19415976bdc2d7f60c97eb4b65cacfb870b84073a54ae636b0b0a22cb1e4dc1c7b72e25a615d60c5fdc5f22566bb1eccdd1fc3d8824c25cd6ba1098da745dc808d928998bd71c81f0593eb1fc3dbef8094d61069689a15fecaa2574087705a3aad60b0f2501d02f3bca1039ed9f4a0c9b392e95728b983864c74bd031fb9030379c004db510bea65903f8178f94982226c624f53ed5f4996257f9ddf7135cc09139a13470c007a432978ed5aeadbd64650f9106d7c51de244e33814dc437ab8a5166ad94bd795396be3549347a7304bd7c243d9658cc900f0f7904ee31c0b96e6930e62d22a8a47fd1a967b27');
INSERT INTO public.checkpoints VALUES ('01a2f519-c6e7-cfac-1ff1-9f25fb3a8e48', 1, 1, '[{"name":"swap","started_at":"2027-01-08T11:40:36.988532Z","seconds":0.003585338592529297,"path":["swap"],"position":"1:swap","id":"0d8c905e-a8dc-3b74-c3e0-6c75c75ae18a","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee647400000000000000000000000dcec979215d6a704a9a897f3ce4f46977bdc4de984b24633754d4909a58c891d0c1128b77ff76065c24ed073c1b6ef4888675536ad46f76d2f23998cac514ff5785a6b235809e9ddede98eb01e69cac70b3fab68f4abfe2f5b9975e0107ff2ead6a8db14f670da92c98c2aad2bc1df3a848164e13edb7c36e657d32a459a6fe5957b32c1c138f43ff75ca1dc68a7b3b03d4499850e5d79d404bfe35fc6825199b9cfd8971fff76336f1c549d06137f1bee3a9360f4810d1796cc6e47d2faa19759da10fc66c9a34e9fce673454e0adb173bddd31bac9e2ad687b9375c5cee1eb85b0d7b73281499e4101b5bccc35a1ddd01b13d326e35cb4e79cebda97240855830c69ed2d015a0e6855a94194bfb3b20b841073703b3299961b4e4b4f64e22f78718febbccb9eed97a8b50329b96d8a8d27eb9743b3e542d17d4828adb94b9a2a0a01bc701b40cc97f59df1ebdcd0894a26c5277021b62594a002108347ce72ae1826cb4567ccbf3ce6655edcb928d9f94375b80742d91eaf1f6afe995783563e6cd49fa282a6ae024ddf9dadbf24eb950990b5813b08103f3362325d6bebc8aafc004edc1cb867daa4e74e0cb2c217527a4ce3937785538cbc28f4c2f51cfa0af9a56ca01e998173eaad3086c109ec6d66f9a02355e8f4958ffb43b17ff6bec5db3135cb41fa19028c04c6ea4322ed5887b7c09d2e5923442fd29b7325db1fd9f976332a635102e7c6a96d9fb8e32734ac310e8c615cb62b85ca76f08d5c45d515628cf045e1332dde31ccef90b1957babfe9df97a5faf7a6686be2da441adb998434546057187b69986c745b7c00346838aab3660801ede7dfa98fbfe775ff67b83ba8cf76f679cf3fb65516bc357069fa374ab0506e92fa2af3f20479ce4f8d20a4c0a1f21eb23ab12f16ef1315a8ed656917a8fb7d4969e69f6c13375a16151aebaf47a577fbd394503750f9153dba28b2c83d34d1a925d10ae04103cd4f851d64a4305cfd8caf61b09fec7254d4e6a13b1bcedc94d6297c8ffb545b53880e2c5a7fd08c244091b13abf336a99210ea59761b0129a577ff6349f363586889fb19d18894dd9bbd17b888c4ffb9369fe547f098b3bf0aa7729879715a83c7c68d30119dbc0c0423ac908a16522bfacd5288a48b0a2995a8b48e764a522d214ebfc502c0cdaf8c1a8307e7e665823bfd70507dff76e334f6689abcae66fed66add00ff1a364b8198e64e8dc15a3ecc8f74ca53f12d089f359aecae2981c821e3e4073e0065cb4b48a3b6d9d9ed107289cb7eed0b80ff1fccb89fd850e7440b590476383a6f88a5d713a773816a413b15825cd48ac5baef12c918275608ea312c383a97b5e9d20a913fad834d4fd8c1c0246efe5381a696b72be9ae5f14c683649d040a07918c51b2d615ef8bb62fef1d7b4d13a07c05f2fec71b3b87e7780b444dabc044b48051accb6dd027e8d495f6541790dc687e92c0449b2216c24847419f1e4419b1a768f3ca416c0ba72107d388edc409600195e000d55cda6910e32753a82e1190f25cfa33ae08e416f8a757c4142e3af256f205762b1d8c44dec58aeb7ac7ef8307ec92d4b47606ef489572eef732c9bf92ef6fc9a5f0ecc40f5b0a16233323c4b104cf74359685196007b42463b6ab17109aef6d5c422f8140061c442c62d411bfc7fbea5db831654f57060ca61d397db09ff4268d983368562bddf84ef8f9579c6383d6a5f65c8ff08cde4997a70af181dd2185da7bbd92f997ead657592a73cd5b38f70beb08613054884862d922fcf88002f487e3f39692b2a96d44d98a38171400676ea7418b582265158c7bc101581389ec37c2630dddc2ca21e53fdbb4aa2186511f2b9e4753f321e4dd59da59c3284cde730106f10badbcf944fc69087f3adc5fd2e7c56ce41fb2281ac44574023f11aa0573cde7990511a1c2a07df68b1276f5caf72d857c1cf5b1cc7910d1a3d6748b31f4644053a7fc0cf01a37b651be013c6ddf539ac37abba9df347aa38063039db4e7f9b5a96fe2e8129696944b978c454629a5d9aab457d57d552e9188d4e15c6c1c976f3501046d9007c0f2a2a15cd213a460d9bedad9ea880dd3fd83083668e18cf5b8f861b0f9f0eff9f9846ffcebe2c34dfc6475f64c9c2478c0e81eaacf2184fa713126d488b17b1e141cfda631d3ef0f231664bd59cd96131de7db45e8116c052a9d76885b977d1b8bdb6fd5fa1d2613400b155d86edb4b7a49c0f7a518523eefa312e8bc0d070fcf6f1c2742480a882c9af9fbc85fedcb84d490eb9eca9acfa67990d2a9aa9a939cde3b5158bc6c484014f1a3ae0b37080501cd1cfc8745cafe9c58e841978e1b2ab31bf059bbe569741fbe177ebbac172a752228d31b9f188628b932339905a262dc9d61a80008dacea814d48dc1693dd2ab7779f399bc52c7bc3d938b9d603a81ae984d6d05842fcc044b3314fff362577cba39bc2267426ab20de474db6bf203b36beb80d6a3f6cef138d577ab2859956183b0e19c329143566decb8bbf06b4ce0b8db9ad8e48fdf91ba3d47ed1c438278bb20b716da8676e71f8c0f414017c18ef3b804b7f44925ea1ed57354439513999774476c13b7d8f2aac37fb0e99a89edeee288732d14839eadc45f46d3913385c635774ed0041a07b1eb9c3788c3096a8b99988ffc6a7675e05cc239113c79f6ed994f851ccef9965ea39c764c638a24608833ba58442d16957891a064a3f56dfc4b3f6083696fbb6ac779208c8b622269b0ef9ebc9113f94cea1737eb53de92c280f2d6687c019d2007b4ce5acbe11e94ef09e86a77b8');
INSERT INTO public.checkpoints VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 1, 1, '[{"name":"read","started_at":"2027-01-08T11:40:37.050918Z","seconds":0.000339508056640625,"path":["read"],"position":"1:read","id":"f033a246-fdea-04f2-6b4f-6c7da4eea46d","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee647400000000000000000000001326b3220c08f24e643740b5af9277e9b2d826b11c888712535add7298fce030ad019ec087a3fb90387d0cba94ef7c1dc789425cba43aab02051449d5ded28b709ec52749e0281d02d6171cc8f852d0f6eb182897e74854c7ce5549d5b29388884f7490e4547defcd664be53496d7f7fdee173e794df5bbbdf4ff0a2566e2becd5c9cfede529f668005ac423174863a8353534b77a00a4d5d032f2a122a768d7cb13275c1f1fcbbf9ae306df00fe27ac19e88372c5ae096da0a6bb760d99d0dab5e38350d7aa3fe9e122de5375cd846812e8ac822dd4048b22fcf7a400b940199cc2e81d63f02bad136440a40b1fa82f0bca3080330feb0fa988b1cad777c78221b157f55d14e408c84ec05e8203b232956f66fe3c35d10c88fba8a7a3120f916989549092908ca2ed23e9ef93590356be7b20161d5a575280b8394971c9458653f797e6297b3bf8a64757971731504ae3eaa2bb862d32cd60463bff6b88d1ee8cb388785687d6094b154fd01dc5589ff9b3cfef2e28774eceff9be4d1abb2e21de0aadeeebe7dccd0760f40e17b05db4de6249086456609477eb28406dcfc3f21408b85d16447a9b8b91ec21f45070fd1bf6c58a37caa98bff936b154d1e76f0f186e0811505981afcea693aaa03e8cc0667ad4cd026cfbe6a513757967260dcb248876427d1d49cb1c7f7390b58600ccb72f347769d311c2aaf78f28c1461bdf86bb1b9b76c6966445aef75be608316e7e6adc837418e1c7e3b858e39b406e9aee24ae34116ea3a1f74580703f8aa9410986be821ae40274bcce4f54e8ea398367a8dd4964cab2a6f03620b1f29aa9d1bf44b65d70c153ccd79e5ebfaabbff3280e18622a7ed0a9603ecf8908654bff15f68b4af997b27e6dfdac93083eda9806239f8e0d5889a372262a919cb964d000f46b5091950709228ad637756181780efc5d91e3e84d36c1d79b96194e67c0402cca1d84b7ca17184fd281e93b21bbc4138da5c631b9fdac65fd0a2f38427269dbe777fe33f32c31bf3d6209f14282d7a18c0ae7153e0f42c30bece0d6d357446cba1330557ae835db808f8bc54c05235a6b94634a2cbfd4645a897e1492341975f732a2cd2facded085caf7562de599f105e3f8aa02782cff79afb21672247c1895fbb03eaa6cce31110b6419e35d4324d2d9564fe07e096086514ba22d4cfe4ec02d841cd10434807c9f612d965f951d9491ca6554dad458a2a971a0f87b6953d32a55c7ae8b0e247ca3fc4ebd54787fa5486fc53f5510539748f6a4ed1f2d3dafbed8a32ee7bfbfff2fcc73ab67c91192b3c868b88b085c1d0d0462be99cb21ff687344c05be002c0de1e22f88ed708e211e521c8db0a3a0fdbef7513b488a933f9e61414c70d8b86873589f687f3003b7e27893bf191f6159ec51fcc648361488249d470838cb18cde658c51e92bdb810a9670afeb8ccd7441c59e43cfc3e173423605aa2fa59a598cb350f29ce22a44836e00a04c97b5629e330fa2e3dfb2badcd7d527b01722cf93b1b6a2c9fdfd0e9e735c7a897a7ce5feb55a46c58b39fcf4d745dba7902d7cf236594bfd120fa0288c9e3966bde46819d61e66d803b1f12b1e64f73ab81b549a762dca80052b231ec2246a46248fd3eb07739fc54b8b764586848f89c720b7987aa6a385aa2bc484f490498f46a89232d88f84eaba872be8f6af60fc70daa8499c5d2b56b4301a31059e751e776d61324192c2976206ea5ddc28545b7f19508e592c42ecc5c2f6e4dd7317e12993923b9f7b047319c56baab2f32a42d9bbf6ea45b5dae03ceb4ba9f72b2f61a8ffa498122882c4845110e8ccb666c46a29fb11f450b5d5f0d49e5321685fce964a5ebc19a9f70fc8a32f0a20cee33f0b3d8fd63ca284cda30b0cbaab85654b99497e0c3ca9b6614beb6160616f1a9616fb3aa808d0e182ca19fddb7ac7b992f8451786c6ba45ace0a3f1b03a655f2f2cb2e8f2671b1e4e20efa5d3883a16be4c165377ad62234b4b0d279aca9c0091597368097ce4ed07936d58ed258fe046faaa86e9c9ea4606f6685541c0e64d232ed9519abe88ed245e47b249c623066abe9694c5cf9756a714dabf2ae11017f551f7258e4c7abc9cb3c96b40d445b2b0d9bffdd92699d75a62404c09e2996d58159006526bc80a3e68a608c4706600254d9530de3727641a51689d17bb87c7585b3993a86659fb5a934122b2b3c1729a0581c9a05b9f0d006b6ac045651c693cf6e99a239dadedf1e2c12fcc570dff9836029d8f86500715295ea645987db72833d275dd38d1b6d874abcaa308230062384269b54ea89dec82c7e1153e063d6d68cde841a534e7a7f663fa1fd660a821c5ea93862f8791df8ae3fbb166322eac678b9b8760c333eac4380d95c039847d67ca935cb8ae498887e31295c05dffef473fb2e2ec74424e2ac4120ca4e8bdc539718355eda8b783cb6a3bdb850b32f625b91f9fc2148adf6e3fa590f790913e756e0603ac1515bbdb7e7a023bc579b597fdf7ab55f743b24fd358b713fc86073bfae84dcc5cdfae20f7223a55c02ca3c1bb9f1d9cd45ee1e604a0148e839f4dd6bc1b9c5a17ab216069ca593f5fe2e6e30c2b40315ba65dc5c0c3018af4882237870aa58c659001342e5a0bc56a1b5acef2e24117c61aeacd050b309d5b578b729478000e2c09286208bd64d9f62070aeceb3c78d6ca4db567f7e36fdc9a849b04745f35deaf568f11f86ab351276da40bcf0bf46716151fb19c0efea86cd5089cf293b7c517e055ecfee73d036995c7a57ba6bcb16e97eadf116a8cf23843b29bf74c89c5baf199f1289606e131dd4a3392b3426bf99db153586ec89e1fc6f85d2dbde1963a90b1316a3f1f0165872c2d287d2eb162afbdeddd61e765018c2bda421861432b792a1ced14b8337f1a7efb190f886bc3b368ade7498850d84274721481e42278c031ebbcb3cbd44d98f6b902651e7da7ce36b1b913749f60ecbfdebd5e74721ba8a1cf91f1b44cb19efe35422d145368e4a367144fa807f3cb5b89ce09d310c61dcb026dda4e53ff8d870ef9255ee203e65a25d4b0d15d239cdca26a3d3e3464421d672503653136bb25cfe5f75382442c40a9de5563bca11cd98104572707a194be3fda20ce0b8928d3730164f8314c00d3d20b1c126ec4b18f5a7e29fdd4dccf31410a6139cb0ed9fd4d80de561729f21864b6b95edf4f365d6dcb62c90bdec928be559a1d1c9646744e5213fb14cded9e8ce040fbbd31ecb964fa8d7522b00c19f37669e175850917e539e6169268db9bb43a0a5f571b7614ff3ed4bd8d22ce8c97a01f199438b05685eea816c9848f18e57c98d8d5f89a9532ec3809b93b2c13e59ef37c58936ee3b08f9ca505aa846de115617c566285ce50a47c4646d6a958b8bdf3cd945475062250e43baf0c5a04d5bb09d2451c8f03c23393f9522ffd5966a854ece82780120ecbb8ee7d52989d6c1de7eeb8ee19de015744644f01ec24d35b87ba56f81de1374cf9cbb5564ffa803a56ffd722b00922a93b6aa666b7c9c5f548485ca44cb959d1f98f4d8354b1d427c016f00b5f78df364acab49e22a417d7e7e6afded41935b8c273a2ac8e90beff6984f216e208ddb90dad6785f1ece3269c6c1ebce07398c964bc119aef5bd6ba4c3dbb0e1811a7136a26142cc962a55b5f6c70d8bc3d2b9db91b1e52de8c22b8e17df7c43eaeb32f8ef231259e75fd17a0e7e20c6df1b1cc4d4a9337202e9c1969a9134fac789cbb02bb54604e433a1b96438c45ea3b2ba1210e9a4d5fbae9617f3cd331bd2c36005b5a3af0db07c46a6153487f81af5218f0536b0aa70b1deca491a11fb250c930c7a639c9810d0fbb38d6e4e5d9b0257b144cc1e7b3c699c2397b89da2c9809c087e7778cafadb1756a6fda21cfed35c558c290d4c0d94050456137766f1bfd071d1609a5ab2060c46b148f2692c9bbc889b2f1f294294ccc3a2ae3f7cc98ad6948031d6c5a02b94fe21d00448e8807a863287389573cece8e5db4253f5a7af6f12bc00e695bedb44239856793a3b346d2dd295f51da953dbdb20b76720da053fff005c5c900f2c76e7cd7a5f775221c7bcfe6c9a14a1207787fa65e14e651eceb9c66b670dee7a3322009013f68514a5ab22c6a50c01bf9b9cfd47016e2635b6f599a2db0648846e2ef916d5a973ff56420fbeb9b5718d29cbc455907da3c8aed1b64ef4ab93214f6679389253e3f6ea53c92bfce45bd2afe0db6dfede5fc2a346a687999cf94cb98b63b3577b91933350bc5b573de798708e8d2761179c633e4217e918045308ad2ada5a9a7dc8fb58fe065402fa62b734ca009d6037d1a9634b44d19263070263da14e47e2557608d8ea7ca2a515731e0756cf9defc89b8157e592a5a89a483e4583f64c97bc2bc5d1325e7fcbc8f942d4e203030aeebc5675681ad492514732b0551a9d8d6cdc78fc0615c3af1d0f90938f2db9f5caeebf9ebeb3991ba747fbf651c9f4d738594788cb3772673267e647b416b51f8cc856b4a4ff95835054d41db6a88ed2b7a978828c0242a5933125ad1949fd9119e38d9ac1cc1d44f81e2b254bbc5511ef5c56b86a10ee7ba2571257aaadfefe240b4abcb94f5d36c22d956ff9a255ecfd21deb77a70b5b5ed30cc8d8f567dc9cc66d2d589d5fa5b515a929f9958a94241fc8bd1154f51cb3f7ed2eba5d3e9ebc388e1996d86849fc4434cb892dc6b4fc8590e461fa1e3c44c776fae1351880abd8153a82260fab8a82ae8030df3c0172736f25a57292ce48c54d2c290e2866ffcac2926f49a6ebf557acb02736437aa3daa8e6ee5f253ff7573ccc19b5d2d028f8850197844642bea0dfebdb0e3c123440bfc2de75925640033d929de3da90fcec7ce30db1b8cc229326febf37d7fe104461069e3759d17436ef8c486b276a2e5de27490e1903da086e41f067f983e1d2b027e438055c13b872008bbddb0011b64c6fcf62b49ecba24ae4c2144a565f10b24c77b324bce1501bdc1c3cbe04b055c4cf2ea307701d4f2467fdb8f83f9e989a3bdbcb598a3e18639702884683322f27168f97998adbc2c12b759109c6655e08686e7bf2dbc78e13addfa26f03103d2d289fd2505f9424d8a9f273f7cc689a675c006a797f9f57bcbd22a5d4dac12766274b12f04fd1ccb6cfb371669c0566e6c5fe69b99ad56b5a5d27d600141b5ea9ad5165d02ed7622566872bd2839a79083e4fabb3900649ec0d6b06ef461984132e882f1c7ef2b2515a21a3c911a897c5c9fa22d626ec73d18eb4aeee1044c759f1d7dee31812520b1050f5030b09c75d1e246b4a5df3b3744b316f3b6c5e1b13f7da314a13c38535cf86dc699279682ba60e501');
INSERT INTO public.checkpoints VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 1, 2, '[{"name":"approve","started_at":"2027-01-08T11:40:37.054999Z","seconds":0.0034165382385253906,"path":["approve"],"position":"2:approve","id":"c04faaef-0f56-26fb-b721-3c57652a04e5","error":null,"paused":true}]', '\x017a61f95a479635115e0bb74cee6474000000000000000000000016c9a9e28764b7d81f25220aebedfbd9df59d25158d83c6dc4ea4610dd649b3c0b3485e55933b0b65b4f53cc1e1a53ac64880be99298d912a1af96615ac81316d381c04cee24aacade2100aa66bdcd8f4b390e08e736841c60407453e29353d80f301b821ac334e58c3848334cad32b04559e89b024bed55734165568514a49bc2060f9d29c50ceb95280fbbac5a6f3b0b4a31661197bf555fc5ee38a9d3fac5a4e62a8da70cf944fadb359c58935c66ebf60aa6a93ae0fd909f6a97155ce41acd1bb7221ad3e24e6b1cfda8271796073a7a2464959b8851fb80d9a7a606deb945dee373c81a92f7aa5189bba6c6f9d84d6331beea82f524510232e82ef76edf0f2ab4649e8668500ddb436e53928ea644de32d17ff86fb698907a83ea2d99f4d19db8db211e553f');
INSERT INTO public.checkpoints VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 1, 3, NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000001a00f02906c2c28b43d5ffbb5b892a72c38df69b1981c27e940c94343185ddb40f96a345a17a8a3c7b196d91a1904b0afcdbf3e932a8c211d354f29cbd838c9f42d93c5d306a97ec3490c34888c450330eb959fb1335b7b13818edc41693f65de76f30a45cad7c42f82bb5e304754358830bb2182478a75fe64b48b196c42e7ac8687b7e8f8d551a95017f649f0408acd5bc85c9abfea07ec492db0a4b68a032569db87d26ccaf41aa030d3b');
INSERT INTO public.checkpoints VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 1, 5, '[{"name":"approve","started_at":"2027-01-08T11:40:37.079268Z","seconds":0.004681587219238281,"path":["approve"],"position":"2:approve","id":"c04faaef-0f56-26fb-b721-3c57652a04e5","error":null,"paused":true}]', '\x017a61f95a479635115e0bb74cee647400000000000000000000001db9e4d64bbc13d66896586724efc79403add1b1060028fb2f2c4284a61c3c2b97056174febff6a622f656bf6d34d48a4de7410c767a3f5710fa302cf2fcf983dcf7cb8b2d16bee4c1eca69525c748ff20c530a732d7c63c14df7a3715b699c5661a6c974ec8d71665f8163d86d46413bdec46eff2a271fdaf48014f7dbf443a04d87e9fb3b75c6e903dbe4b5e853f9e45d17d88adc177e49ad2dff70163a947e42fa9d5c2fe988792231eb09e3d7149a805df1b13d4dc205baa40c3dd5635075b93a51533046d3077c8404b037a79067b3cce4099c1f5bf2d7dfd723da5a934d51f2331b2c7f3bfa01987a683e0bba36e9b4eed40422eb5a38fb1cedb3918e02b4e1e4e06bd039041abbb932b00c58267bec48503750dd60468a4e0a26d1a510651bd257c977a81b840f8c48a3a60b591f260d2d99f63a8b2797567d3d6c9466a5fd7c4aaae903a16a3a0c31719910342dc3dd4c796228ab908528212cb80253ed2d37d2add9b36f9b1c2c656ec3ee2a33507d7b4d27c2cc4ffa1252e8ee1895adf86606c4e0b376e2b5d6a3c7e85b2');
INSERT INTO public.checkpoints VALUES ('01a2f519-c776-1864-76e3-25c0c254dccc', 1, 1, NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000266f69f12361b08067198973eb47b9e7126e2e32c525dd13dfc3ecd220f2892f3acc88e9225cd322bfadcc1a713a9a9a9f4c61654ffe5bdda1748d0a24e3ae39e804150c838608978fc21a8423cd738385da9044812da712fdfc7a052e411a58179acfb619554c182c7a58b7dfc0922487a70c3dbcb6326d5ea99a13a4de87b230ec36738944f04faee1f25ed601ebdd0f3573836ee7991cb3648546aee9b7a6dc2d4a4a1fd782b1551f7b05c64ac08bea88d284e9b701ba411977d154788cd26ed880647b9008ab3ce2d1eadf417be6bce4b37077e55ccbff9b5709cd082d724619163617cdd38203f1bb0824537427f9cca11657539d11e5a91519c69213683866e6bb6e0d0f599004b2299202fdd8c78712be082a2f22644c5dc5a13406b9a57b16e44d49e8c34b3965dd67d57512c57538f9fe7553031f332302f09e7269ed4a7fe2d81df7057ae3e56f90981475a2036c932459564441fc38aef096a3dba6c6f9d165221145f7c71fbbb91c994de70de7e5efbdc2bcb15c4c6d5f0fe9976504fff20381a1d01ee0a120ce673059cea001919a074bb4027a71a4365363a3e9e79f4993cc592092dc03732b5c630d51627c47e6b9d8c8bca33f6f46fa1e64fcf9afc2c1bc0601cd912362ddf49aa091eff6235c90b2576c96b029d0ab874f2622874d7962760799c1672ce6926a8b669e6fa572b75213979b81d8164e3ec777dc501c2a2ade55bd6b49d3319037531f164b19208ca2ca28636138cc141d6727c9e9d30240c750dfc59f0f554c0cc2dbcd251bdf88dfd6e5808bec5a1a2fc8ae7a54837293b5fb27c92bcb87869dd75e4b5d711665210ec972ae63ebfa0a548132113047b01be37d2da309f521c0365e3bdee460b105a0362dcc522c237fbfb0849eccc165323605a0a9ed0dbc506baf26b8efd5227f6d975b0a423441124a23f6b95ffa1c6071fdb0fddaa4248f90288b7710ed69c8b59e0ea362fb832d30bb2c821658bf63c4171d73f9e1419530b9711bd6ce71717614c706f810ced98aee8185a8f493e1d52f364a739551a7687904471de21c118139a484a3e7a3d109fb3e1f5324f88d8f47c017f9523ba0183c185211c39daa0484d4c1177df9576164d8c6c9889c1a62ac8838544fefb2c259d24e8c20fb0d0b27c7f371c56013d5196b52a7d56c3e951ab2c6b4a2d7685a1c45b33b5f5a00ab535fee3b41b43682efa9bcbfc852a54d06716d5481fc37040d8fad0c4a1c3175781bf482d864261ed640450b5e9795476e0feeff786c9881659de1e616596535b2b0f26ea2e513158d1c8ca4226c536ccb979d112256fd604fb8cf218c90a713331f363880ada0c3d4953a439fe80ea1c1d986068a318aa3014e6aa05fd4735fef009c497ccc9c6e5c49ff8345dc0c9376997df6a6677d4b4feb0ed45fe95718656abb7fa54036781731347c540d65c5a88195d94aac16e3bb5add5f31b1b94e6ca2b8efb2f0ca51095f67700996db69ea66f17ae5ac3bf6b134f8d07e9592260a2dcaa99bb4e1d827c9e80e30798e28903eed35f27e4751c359a6da2a4de0ac5bdab56ffa4cb0c9a84a6400bde4714eeea7b6b59a332a4b58f14e38095d6bcfb0df3a8ea02f6c40a65170d5a2e00a98e109ddacd111beab37bc290a930af99d4f76417522ca60e9f0839c9d8405901587bda594c7a24d5932162856d56b88ba1c70c8a459a3d0473d7d3c4f1721159784c5c36d62aa8f8438de88b3bad0a619097b5aef8a20afe01e9fdfbaa34bdf26f91b8ca2b1b467696e28f937a7c79302e641445e4b4ead4ba5611161cd7279e595a6515329a2cfb4ae7fcd1254773822936fdeab6af7ec197ddda201a9ac7b50313e2c647fc0c678d35f654ebcd34c44d2773ef79da58a8f6a7aebd92f84a518240d0d62a49ccc85cf3f728401ff6975ec977593522bdaab81e9447e99b9d01e3d0991db15d5330e2903915778362d3655bb6a');
INSERT INTO public.checkpoints VALUES ('01a2f519-c776-1864-76e3-25c0c254dccc', 1, 2, '[{"name":"book","started_at":"2027-01-08T11:40:37.117192Z","seconds":0.012482643127441406,"path":["book"],"position":"1:book","id":"101eff77-750a-da23-d4b4-889ee9ded91f","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee6474000000000000000000000028e035a667ccb73782d2f5fe43633c098ff5fd95305afdaf7a144780c244b16ffa3c302105a198fd36f1db613b40cc55a04886aac712dce07eea4a42d70e2072c72699eb02f3fc46f9bd74a1183c19d6fa4d1868749955c90fea36d821c683560a78d1d69bab48b981e2d2b35dc775ae7cb2a0b191707ce66a8611b4a605818cf08b77f9999fc74c3e30b96c871005a5f82cf6d74fb4656daed4187579f2be05ef3f5d7c5c54aea554a3c4905f2d0258873f5621fc95718c2c82a4c9050f4e16c26a668c309733947c6abcefeea1a833491280b3b7615e8908ebfe217d70fa1bd69343d2dec6b56dba4bbcd753e20c7835280fd4a79c481e465f077d9f66257fb8b9c54aa7aa5adb5a17a3f569573c058a85dd689660afbd9e088048eec39d4227d3b24aa56cfe81e5d0d2160fd5100abca997e6288b4092626fe05ae08cf7d58aa58c1cfd75be44b9119fe9e99f0a355de65cfbf4367ef8c2a944c85e2bee486f17b2059fe22793e499d91d9c5856bd926da4bffa5d2d4a02345993c1cdf50e524b4b1f48f0442c9291b321434221b8ae405f7e8ebf77c6068e3b9c04d014b8da9429f758538eba78d61064ed31582c63b89a2a09b39a6d77fa68f03e6eabf8a515fe7b778b1afee00f1c7b46f45ddd982401319b1acdfafcaaac3f4fde6703fe3d8e5d5dca48f23b95e9f604c55b390a98db3f60dd6e5d73f578b6508b4502e481ef367f50b357f30c4eb5590492ee63167d2034d2ba5d41e10050c34f70fdb8c40e6ef3d2f5363449f68036f712852f29afb19ddd8f701684a5eed04b94dbee31757eb208daacd3bc78415aceee5c5c23210db017f4a8996c18f167da1b06d1fc0700c594910fd347b5e6480f4ca2ae75edb42963b7d6f85296254ca070bb32edf9b21f5060069fdbbcb622cc54b4badf8b3ef45a1290a00a15425364248e5ce55cca611b6c239a6dd34bde1f829d4ead6e25db900b19ae8de6ec7946f2e6b5b5440485809ace0f2f28b15ffccf5d200bf8e6ad377af3c8fdb7dd5d187b6c6951c777cf30a3d09a53e2ab0abbbff022236ca60b73e9abbab245922fda1140a199e70eb92d68c719bbfe4347f9fde8daa41248ad7ae188d6f65fb6506e0e2224a7c87e51854f4d3a5a2925dc281066a426e52796be10f94bc9c0927df1eda32f16de3a674b5e2ca9b979635ee85cb18ee04ba5c68185da02c2b9bcfbc1b511986ff670eedc2cdc2cde5a0ef94442871fea3bf52688bf3294a8fca2f5be239f16f3444fada3a69a4858a1eba50ed1b6b72d8feaaeaaba426d812c0281fad472c8c4f9b436c082f47934e357f14c8e80d9a6e424dca6adb0cfa5c852980e7fa2331fd7c29ccc0a28e85000013ac99de025dd6d73b41eac2a279ab72c3a4674dbe1ccd2a980c503cd5509cbb0eab49c606fc6f02a97b6c178fb5f05c5e3f503f4115cf9d217ecab6d207ac30ad6c0809f3fccb791f964fc6d258489a4fab2edcb0dfb3dfb331a13b631ff0dc529ba0edaf1579659fd661a9329bc3985d39c36d9854e34ad4cdbdbe7fbe7c8ba7f172289a99d499976d9fdc2fef7af45f934905d68509c00f414200e0bd19c9d54927fa8a62556232ab24f31c010d743ff7b9be179d15f7e541bcae13b6a29f13cfccc80477d8576149a4975d82d5959dbe9004acf18acb9b4cf72652170d56c293211d39d74d20ce166afdc81146161d1eaebb20f2ffaf22bc04d2b19b33b8444b46571888d2cae1710527468561937ac1fd9589df3f9545e7d102675a8fa22971cc248dff4db265eac3006f7a6dda70833c3c8b64b38b0f022dfb8ff81c694e2781770524ae9be2e716bab21bf03eed5e27b7f8e9124866fd511bbbd09da013ae08bb75dbc9b804d189d653d0d520694e3a91d73d12ddc07bcfc78804250530a179d38917539f1c821464a55dec0699f23d3ee875b6f2190b141ae9acaba4902cdcfdd3306403ea86256ea402bbc9daca4ea4e6cce7e2818d201acd697855ee92e3c6dd600b9d7352e3badd915a565b7ff27f027d983f7f2a611f18caebfe38c2046623c3608acb19256f15361511470289aa9311491ec0082aafff003a13898200049e863792ed9331093f835ffef6cc8c97ead90cd1f678de0fe6aa5459393281dbaf43aff33a93e66614462ca18edf306a07f7607f6cef307cd25e8795763a9503799a18c20a783701a5216511e4f896e48af624da98c082bcbad135330d70ece67582dd0d1ab8d9c99aa86f593083fda598e9292598d6bb6c1533d3620d2694c1e284787c8dab878a1');
INSERT INTO public.checkpoints VALUES ('01a2f519-c776-1864-76e3-25c0c254dccc', 1, 3, '[{"name":"confirm","started_at":"2027-01-08T11:40:37.132051Z","seconds":0.00014972686767578125,"path":["confirm"],"position":"2:confirm","id":"1da72f39-b585-7d89-d37b-940cb2ca1e70","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee64740000000000000000000000297c0986f277fb5a34a5828c2f3f7460416c6970a28e1371a93863cf8206875eefe60a94aaae2615189da8e0be5979c7f682f19309e5a7ff320dbe45c05c382520049c825bd06bf9550b4a86d7fe0c9d189bbeed060b22328163e5ee938756aeb7747a6f039a66a179383dd137ff3c4ba394e7b06cf5a3a14658d50c914abb5c7a7dd9f007ba0275742f47eca89891f7fcd808e076f068ca6e0f187a56b7a08ff06e28d7654144cfd222b15acca7d61cb0ffaac06b91325334b5e5feb56c392d27806bf1631400d12a7a21cecbf845357135eee5aad6c3caf21a6487c455d333a0ef4ae82c77df1516a72c70be4239a355616016e9e6c39c4848bbfc7115d55364f3d14586ff8316486f0e3ad0ec092f6fa5b5e0c7bbabd31d57d786e06cffab4b1ec9a9fe12cf6baea420da99c834a88b4f9801f59014ddb08e0d67b6ad5a30765ca95e27c55e8c627054c268931cae8833139b063aa63ef589079ebb4f5615b1e620330e6454ca1124ff947c673fd83dc8e6bc5d0a873fa6b77abd0772c6c06b85c8729f1d3fb3259bb96de88f3dc7a829570c125b46a370e323424234fd9196f16b538a911fba8d82a8810688364bbdab4369f9ff6e76f0df4da0f179dd448e8aca89786c1a367e6f5aeb07da57503a9a26253a2ab6070bfdd9bfe27d50dbb7ba26d759d6ac47482954eb92d74353df8d9401b6fd6c1742340ff1b97e1140120da4fb8d328db7582d791edfcc822fa4761078b1854e96fda5a346a5da870fc5c93f08b9871bb923355b1557d8d0431d466da32d1a55a725b326a9cc168f5805f345698f504fb69f47cb3a96f8c8dc0699c32a6e91984e65ab69929607ad680f3f829ebe54e2e982a2f6a578ee45e6e9b214459bd72ce80424812c63545812e69a1898fa9ca05be0ff9c0aee61ad177358804067b35b38f408d31701e1f2f908713310d4eb4a2187c6c4c424aa90d64f1e4acf8149d9a6d75c9f8eff3f5578b8457cb3397c08617615fa1f6ae2ffce042f6fa0e6769d795feec6e14d22ce4a9dece954c99b0ead0ca0983e227c2345b9cf1db6039443b0b69fa2026b5a2c66306739c21da7623fc443bb8d778fa5a9d3dfb6953548b609ea30d92700ac840d5cbe2a1d4bcec862b8495978f0589c223986b0acd106f2fe5361825236b5ac64347924512f790e6b583e42e0a9025e3a2f85de4b781e6bd2e901a1b4dffe62b4428379f30e34ace8449eba9503cc8b290e3f974a219c83f7421e26cc6f98c4f3bf18a4abe6a62e632bd4c42a8bf658559c87b7d947f57912af16bcb7c029068cbe3e42acea88d599e8e6271ba439c69214aeff7216682cb3581db3b6b37744aa2acd68b4420b09b7670e1d5ffb505d73199e2d4f6a5694a823d59f9cea6028848bbbbb30e50d67842614347a117237514d146f2ed9c6c33c0788be1ddf702f73a42b250e9a5fea2a2445c620e6d7b839700f9bcd90449fdcbdd7aa4f7df1808d278abc2fcb08d4a0b0a762413b6c038fece026896517171578d44058669deb6ad1b993e3b206166551f5f7bff5b8d92b369972e8b5c0467761cd6b3a5d339d632cd53e76ed815cf09142515353c24530a0016be4ab162ade7cc6e0097de39d897db7cc9c700f993e8caeab0a80c7a142960d8c32dec0ba09972caecd1c537252a46ca022635c76c1c7fc04efac13945a9423d793477abf8ea1c6606f94669100011899c6bcc278894201937d7a79df51e32cbbb289cb6fc2b925d8875f91a8c8c4e533a51d766e9175a13a3a7119559f851fb28a5567ae2c');
INSERT INTO public.checkpoints VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', 1, 1, NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000002d7cd792b8cf64590c2e5ea8ce43fc67151961414f20bc64204b110616d001f04c3ecc6f166e9147410b5f39e55d45d5e07772a4ce803d828d4fa475430bb4a30b7430099198cabe39ded515be6fed6654110e643583556b4f646008603edd4d469a04a6fdbca300137278201aaaa648ad33304f3a21003851eada76949d977ef478e2f14739f915c6986155887d6ac2edffae5536e0b4b8089ec9a977ac7328a75844a1b28adf4292dfebf81562636a4deb247cefaaf05531742a70021966117f037aec942f5fa8a80f4dd607c332ea713c9baf1fa107afd14f4e1367b1cd5207b06c3e8666e659dbfeed9759e64232487c7c4b7f026e6250626617d12c0729e81c747a39e2a8367b3b09f4c2a36d326337e253b0e2930b5feecac2e4b72413c82ba5b432168720af6c098f1c313e4bbe4add4140ff0c8ea04ac298ff87eb26f37a32011595eb80eb0a3d593b2718a3e437312bab4ea4c6b80d2e5101ca5ba76242a5da144efa975a5a1e00cad4d3db0bf42eaf6820199b0d96bb8639577c271c336e02db83d36e25f210937b43768ba6843b4d83ce4d205fa0e3229cb09816eb4110eca60149270c9af1d1f054233ecaf53206c90dedaa401a65870e14c0ebe42b542aa4363e8ff48f910180d49936cafd65d10542c3d27d54f8d24fc76ad94e2f72c43114c14c55b4a22336650af5f4a650637b6fe778c190999f53ef02e480a58e4d136305e32f6df6061f1c3199927e42b6d29cec9ee6ddfcda624b3f79e3e7f9dfe3340b597460260cf4f1d7a2de7c776850a6f53899c54b68602826378c3430c3ee8444155a07d4f72a6498bdaea4515fc8122ab62c52d94d5991dd91c62f05d39f8574807befa43c26c72a995a1601a3235072975c652ff4452c85979f85cdb18810b93f93712573decb80eeaf20a3071692d043c376d67b0ef596d85ffd31dbbe7f5411abd302e02608da62c35cbbfe8b825408d1f066ed631da91647068615ebccd8be33b9e418b5f1a9c87955cd6493b6e601c5a3af6d6d5465c46334b3cc156d653c1e3cff3de89fc941ec6d9a58fefc8f396f51d1c9df286a7d432d7058f6e1bacf7d8f3715adfc3cf5e8a5a6cf9dcf8b7a5535b9c155f80e9f711e2b5f5ee89e9048b50b9ae95bec310bab3836bc7dfd0044ac4acc9164a47867c3c74dc3cd9a523c4dca5512985a79649cb91538b462b189b6aa7de01f45ad0ba7a505edb0295f141ec40de37f6c089e514a344a9043daf32913f46eed46a953f216b220512da71c06cb5748939218be48d3d165fff4d6d4811a01d51962853856f43d5d508ee049c9794af4bcf8f8d34bbc4b064711ccbcb0e2af6e73f0ddb337fe2f34a8daaaf1b0a36ac908090de9bf92ecf119550d3cd42e773168302ec23626a47d8028865f95a192833f74cc07888c43bedfade94bdcd0ad4fb9f30106a66037b41083e546218413d14bc467081499f420bf181b121ccaa10635852db6348472ee45f9ba6520c1b5b039b1f20695bb6d02f82363f63b8943979ec0056f53f436db1b04a2665d3da29888e61a4fe07861639e8494da016b0297efbda0e1f164d0f8c5562ca9e9bb92d576952b1cfd3820a9e1c66925a47b33fb15db7446921fc91475c5f82bc30eba39fa2ad51e0edfd3b0057bf973d21da62cf157e4c65003f238723563346dde7002809d84dd2b9e73af9817c19822ce26f3a540bb0b884e45505d6186404052116c03d48943abf06f267b737c282a0114a76a899ff561a4ed71fb5494debe2b070601c29e64ba0e7189f2f1210ef6d53e545e336af2717543194eee341045abdb3ab5d77405e21e37706427d38275fde15dd0073fd9800d27b229297612baed0df92b0e7176c85030db22ed86da88da1059354db76d943d57b80bb49ae9dd8ff66decdfaf5d926690645fce34da482d6b6a9c219028542c92099b509a4c96333abe687bbec006ba90d5878dfeb99a261b4049e5d02f');
INSERT INTO public.checkpoints VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', 1, 2, '[{"name":"book","started_at":"2027-01-08T11:40:37.141158Z","seconds":0.006182432174682617,"path":["book"],"position":"1:book","id":"742b3116-fdff-1a6f-0681-b6cb5b7261af","error":null,"paused":false}]', '\x017a61f95a479635115e0bb74cee647400000000000000000000002f5acebda946e457972e14011eed68cfcfad8187e1fa026c4d1e8f89fadce968215304034d96945f06b0dd6226bd44934b948ee2c29a81db86e61b4ba496d71f15d2beb0e78ebf9456f5e67338a689217c2f44f97109c7ee9b725f98e968031ca3c47be9e61ea989fb178fd7fb3f7e0d1dc6ebbbf9371259d6b5bd1dff673c47d7b7ff0c8b660690412ccc232f25e224c3e831850993c73d8ff7b82335927f729a333f4e4c6b2a2dfaa39ed9a456508785cbf064882e7a1853a8a925de48d4deb2d00d1bde1a29ae2dda49f0bfa425d05a7d0ff0c4ed7b899de8ab7af74e36684720221d3da9c6580de0b422a23d0a7ef5c64780ee3a5579bd5d90aebaab19e5744f957852acb6e51d53964d07fad62129cc0d60589710312c7ac53bd2805d9276e7aa0229cb556ca6ac2d21711d7ff7e0b21a1cb9304fe18095fe8ad3bb0c2835dc6aba4638b1bc8e136f2a0830e0337745d2ae9b294eebcf136a2b6b151ec75e1877d1b77803fb42cb871a1efb726999b2e462edd62549b32335679616ccdf8e7dab794d50b522c174234e2decfcefcdd129922c6cd3acd6a66af1b7797625fde6a37940389d6d43659a0ea5ad6c3880240d45fdd3bbe92d39174c6594f93657af03caac52f69db9961e671fbe2b132b0f08c689b291a7c16e86e6a4474e45a09688b77e3880614e9492009af9981d955b295cae3bcfa7c7c486235022436cd7854968f6570fc4aebb4e609e029f2cb5a0d7cfe402cc45f796526390ac8cd5854310106f2549a46c8e9d6c00b6a8595406425c855ae5ccd6e7e2fb0c5d9bc0944cf193b66c7f93e790e8146a4cebc5819e918814541379c6b4af53cdddf714b00db3a56cb7b727826841906070d7a30d04961a3dce7807a9f0a55654556a7e95c1c8e0992acf4b6e99914c50d8c19f9f57d9d2fdc0a6277e8ed6a13a4b4adeb0cecfdf99c1b30d4d04365e80fb04cfd6db7d35daa0981798d5ab403865b394ebadebc9a4aa7125bcd2c71c5fddbf349ac387d50c24ce09cfb883a5480d3ba413da9c4add52836226d9db3c66d38ead58a78fcee5fccc7225072afc8a80542625e803d6adee9b6a3ea8ea10d91928d0b5204d5501082dee609e08e305217283840d7ba8c8822f9ffcabf9f3a45f883c39507ba2ef4b8b5b38028bb40b36b7e6fdbb921315beb706f379127d20141d9a4f87907e9bd87eaf22134870cafba7c4b15baefe36eeb69fc0f28da5e8da642a59840d48da311b57dda5a2ac47bb11d7ed904c3377d3796e1ce38aec2f99bb3e54e70a8378151b367f2a2fe90dcb843697d217aa16f8dafe35553147f456e7b2db9291ff8cf25d40c91eddbf81233df2ef5f28eea2974761cef76076ce1a7f02e3e487cb98c28f0e4837002edb09b2f820b82d38849d46221984151b95ee4908e25f0b006b1c41e4e58f75c2c39c0a58144865d779e68edff959aafa7fce8d387ff4c6e690b7191a2a4274182ab11cb6acd49d7359f44e36f780681be85dfb2570dbc44adfddf8c76bf0f9ecda2dd8b2f6b58681d4d0470e70ff9dcb3f9bd4f1c773a6d596d601eb49f776e549f7cdcb612e2d0c4b264f09ef5efe34b1196c593f8b2359b45cdfa59b616929e7307b12e12964a5a67f342b13e8d6752e5b6c379ff39d8915ecaea91125c03aa3e61c0785940060e3817ed7c8e50b76a069c16c6d768ffa21bc7a7e0bdd4133');
INSERT INTO public.checkpoints VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 1, 6, NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000032eb52b955fae81e910e0e4802b06663d18a08f241e0d3a4bfb8d9f075');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES ('01a2f519-c705-25ca-3822-ae54279e2161', 1, '\x8a8c7caaa0da74cca59a91a31d118ce1', 'keeper.ordered', 'alice', '01a2f519-c705-25ca-3822-ae54279e2161', '\x5ec2ff63247cdcf1a8aca85939914401928257a000063833f12c9c4e6c0f946c', '\x017a61f95a479635115e0bb74cee647400000000000000000000000f2bc22842a4ecfed96b36f878786d47303095dc593668e66b60a6db', '', '2027-01-08 11:40:36.999641+00');
INSERT INTO public.file_grants VALUES ('20eb69f7-dfc2-51d7-cd72-a0fabb9233d8', '01a2f519-c735-20e6-b8a0-199884fef9a3', false);
INSERT INTO public.files VALUES ('20eb69f7-dfc2-51d7-cd72-a0fabb9233d8', '01a2f519-c726-39ec-441b-d50433b3b6ba', 'alice', 6, '\x9d09db6fb37cc5772c85d963f5931386', '\x017a61f95a479635115e0bb74cee6474000000000000000000000011747dda6b0f3093be2744d542165f02783b16b149cc941bbb22bb7ae7819c38d79e150e94c9c134a818', '2027-01-08 11:40:37.042047+00');
INSERT INTO public.flags VALUES ('keeper', 'discount', '\x017a61f95a479635115e0bb74cee64740000000000000000000000015b3b52a83536162a3940a2afa824a313c0', 'admin', '2027-01-08 11:40:36.932962+00');
INSERT INTO public.items OVERRIDING SYSTEM VALUE VALUES ('keeper', '\x07e38089e8faf1465c93187ed1cb6ee696334af60e42a8b8eb34e80d8fd5bbfa', '\x80d05bd783b61439e9cfc2053eca0ef8', 1, 'alice', '\x017a61f95a479635115e0bb74cee647400000000000000000000000c33d0c1eeca0a97964eb4b4d1ea8c43cc67da9e71aba6c87b6f894887027b01ae21b66078281131b5de70565a4a31bc5c4493ece71d69cb8fea274e507c5517f85bb3052a754f879cfc2af73d1f01e8771dfb09', '2027-01-08 11:40:36.990509+00', '2027-01-08 11:40:36.990509+00');
INSERT INTO public.links VALUES ('\xc857d73a095717c13546a1287be3f6aa', 'admin', '\x017a61f95a479635115e0bb74cee64740000000000000000000000001908cfdfea8eeaa6ceb7020c29414f542843c55f7a6406b563f2b3a49846dabfaa027fa36e678e8cb17844193340a4301a49d5a06653f59db6c3983c771451675d531b1d323afe72fbbec9e9e6c79869b9f9880587681b121cefd25557073b8b54468607d26fb7962bec993b5e56f9677098f9f14ab1a26fd255836711f7b8c4b81e27334a2899e31a9e6b91b837b09393143da7a0beb9686f785aa2c5b55f834b41ca7dba3898105b50759add5f1a6fa01fbfe399ed8f4b1c9cd507f2ca855241b10b1711ea81c63f145d97c7b28e2b98a2e9b9f7877c54d0129da4f719dd72a37687ebe01a237fc4c1daff17fa3d6a806f4b', '2027-01-08 11:50:34.800979+00');
INSERT INTO public.migrations VALUES ('0001_mesh', '2027-01-08 11:40:34.631206+00');
INSERT INTO public.questions VALUES ('0bd35915-525e-53ae-eb44-0ba9e8576eba', '01a2f519-c735-20e6-b8a0-199884fef9a3', '1f04bc99-8aaf-aa1a-2478-4645342122a0', '01a2f519-c735-20e6-b8a0-199884fef9a3', 'keeper.claim', 'alice', '{01a2f519-c735-20e6-b8a0-199884fef9a3}', '{alice}', NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000017de7d63af737c66b8b7a12f129bdb59e2940d165d44a430e03e766e0bbea5c0338f82953207bf411b5aef6fa7a478629c65c0151b938232f9ef081732c08bdfb813ab4f9e082a44bfda09b34d377f5b2c6ca1fbbed7808f480a6a1d93d7896ff2df06b94503e9b0131f13d1cc861602be857f4a8ccc75bd32643a338a5e368d362b28fbca610beaf2a91359fd8f52c2f824d9c021842e8bbdaffae3e676fd8ed9f8959b6757697794f578fbefeb5f9e04a0ff706ac80dd0eb546da7f15a6f3941497dbc1d375c19224954e00382e0b77011530402ce9fd93ae8636b64651d4385a8ce', '{}', false, '2027-01-08 11:40:37.060288+00');
INSERT INTO public.questions VALUES ('843ee67c-7ad0-df32-5373-7102fadce9b3', '01a2f519-c735-20e6-b8a0-199884fef9a3', '7379729e-d958-386b-da83-de53f0719457', '01a2f519-c735-20e6-b8a0-199884fef9a3', 'keeper.claim', 'alice', '{01a2f519-c735-20e6-b8a0-199884fef9a3}', '{alice}', NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000001e1eb387d098d53c131945e65daf4c4eb91952ed18995b09630b5d52f3da8696d0dcb8d7e2c234f6733be6cfe509e0e58bcb3f4707813a75ce90c64b9f48638a6a322a907903e53477f5e376fdf041ab1c30ff458ef308c2ca8047d69a9f7537225c9424d792a404a339a4fb8e3f90b437907d9b282e25e9f97e4c094ed8e65c4962b4dc9748cd7568a3353f8a8395b0fc9a30371bb07c8e49b86c7e2fa543c240871c8b8653b800acc25cbf9bef93f4409f59b7f197532799f3382955b492d3784622ffd11c9ff53f0e0164ae0d18ee2a73593a8f943a5de2edfae1729dd06688a50bd54b8ee84f9e2c05f58215ec1ba2d3e706f88ea1791366eee3b64c6a7d09a83eeaadc6343b325dc68c28710b278eb52a784dbba4f6061e714503cdccf1dc88f90e98b88bfb83571921e19247f253441bad', '{}', true, '2027-01-08 11:40:37.086033+00');
INSERT INTO public.questions VALUES ('63e43482-7a24-c953-84c0-c005c8ec8b91', '01a2f519-c78e-247c-fa2b-15adef1a61df', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', '01a2f519-c78e-247c-fa2b-15adef1a61df', 'finance.refund', 'alice', '{01a2f519-c78e-247c-fa2b-15adef1a61df}', '{alice}', 'finance:approve', '\x017a61f95a479635115e0bb74cee647400000000000000000000003069793cfe2280d1390d58ff4e3b9e04187f74552a80e6f7a74a62677554d9969f3f3ff5b5a29a21f24b74f2e22c437b0d41318fb89c35aaa83a3a9dcf27b45b5a5fe93687bde8628d4333c6dfd4fb187c3fc78aacde927e619a5af9e74140ec77c86c0200197552da708f22a4f8f57cc8c09dfce2fda9fda46a061430a22bd35785c288dd65616a54a2e68be33c99889611fdccc46fd6123c5e81a27057e0acc494f4d13d07fedd882d71a6af3e665b38b9e04274c566a2f924a89fcb63ba28562c8ef5c5c3a6f9c82cf55c3534be2553edc56523bdf2d110acb89ac6a14955497904d70a305f8dcbf0c0a5e71cb1cd58c8d9f6970ef899ae780ab4856d7b996c30c4b2234ec72bad80cb0a44e3c4e56fbd3e6a08b3e9a011457dce4b4de0a72bc7ad272c465038470ae44a5e26529f00c45fd67e4d2196f08915ff314f25f79f02bd511e7054fabb308f74ffbd615b4be43c2d4daf67e8c317f6b0416a21cb938f04d5a10902a6f0f429944345687fa5d4b084f89d33c8823c3e4338d8fb0d7f142d1ac76c604a5ed3e265d2f238e8c249190b36739f48dcabe72462c1f6239e5062b3fba57a71b694d86871a395f22309dcbbd81830f7d734a9285d9a', '{}', true, '2027-01-08 11:40:37.149987+00');
INSERT INTO public.revocations VALUES ('caller mallory', '2027-01-08 11:40:36.935104+00');
INSERT INTO public.rollouts VALUES ('keeper', 'promoted', '1+67b10161', NULL, 0, false, '01a2f519-c6be-4faf-bbce-8e0020e2f9d0', NULL, true, 'admin', '2027-01-08 11:40:36.926195+00');
INSERT INTO public.runnable VALUES ('01a2f519-c8e0-9df7-22dc-8b9ef004a288', 'keeper', NULL, 'alice', 1, '2027-01-08 11:40:37.473104+00');
INSERT INTO public.secrets VALUES ('data', '\x01c33ba34203db100d11bce578ed92ae000000000000000000000000fd8a37f055ad445915a55e74daba890d2628a8fea0b03b5edc43fe32eac2933e21414a7f23b8a1b08b39744241df0702');
INSERT INTO public.tasks VALUES ('01a2f519-c6c9-af8d-1427-4072ee97498c', '\x9164245e59ad679de5ecbdec177cb8b0', 'keeper.stamp', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c6c9-af8d-1427-4072ee97498c', NULL, 0, NULL, false, NULL, NULL, NULL, '00-f450a54165e01c7c1fd82def131f739a-dac78f9ea73696cb-01', '\x017a61f95a479635115e0bb74cee64740000000000000000000000024229084382ec6ccea8e6493a36a8a8475d8c594c0d', '\x017a61f95a479635115e0bb74cee6474000000000000000000000003b5b2606d684157ffd673c5bc9c88af3ec0c3db5c89e755368f510b60c2247b', '\x017a61f95a479635115e0bb74cee64740000000000000000000000046b8e74ad5450ae878f665083b405de93b21b81f29027da6018bf743995a4729642078df8f9ee4d54c24d27a83cde69da5fcfcb69715c5a', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 11:40:36.939984+00', '2027-01-08 11:40:36.939984+00', '2027-01-08 11:40:36.944498+00');
INSERT INTO public.tasks VALUES ('01a2f519-c6d2-beb8-16b3-a3666d84ff1f', '\xde2d21b26b3ae732f8cb73f18c284201', 'keeper.chat', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c6d2-beb8-16b3-a3666d84ff1f', NULL, 0, NULL, false, '92c0cd2e-32de-b116-78a4-5dfecbad1356', NULL, NULL, '00-b33159a65f4a882acd8ae801b59a7f1d-20c08c45b2cd3e65-01', NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000054ace13e9aabe3345f901dcefd4cd53631da1c1e3ecc3d1b013e7ec1204129dc08cdb3b65741c0bdb0c699056b355194562549446507a1677234882374490', '\x017a61f95a479635115e0bb74cee6474000000000000000000000007792e715c8a5172211c1edfb94772d2b8b9d7070c58be83a5201ac5a2eba5d4d223b1da751eccef512a55960cdbea29f56d87db08e4ddbd66765fc394253c5ec10faf0f', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 2, false, '2027-01-08 11:40:36.948414+00', '2027-01-08 11:40:36.950662+00', '2027-01-08 11:40:36.964045+00');
INSERT INTO public.tasks VALUES ('01a2f519-c6e7-cfac-1ff1-9f25fb3a8e48', '\xdf25784453af0fb515e2c7e43410d3e7', 'keeper.note', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c6e7-cfac-1ff1-9f25fb3a8e48', NULL, 0, NULL, false, NULL, NULL, NULL, '00-a81cb9be950a05666cd0b9869f9d5950-0f9eeaad3d0422c2-01', NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000000beda5e0064f19fd0bf10b07011b3445f1071736ba60be83220abf909bc0', '\x017a61f95a479635115e0bb74cee647400000000000000000000000eaf2ec76c22886f0a29f0e1bb772a3e5438058c6ff18000ad112bedd6094251664813986cc330cebe', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 11:40:36.98263+00', '2027-01-08 11:40:36.98263+00', '2027-01-08 11:40:36.994812+00');
INSERT INTO public.tasks VALUES ('01a2f519-c73f-e947-0698-aabd1d504b7a', '\xcaa31454af25c5eab9f472d78257e373', 'keeper.stamp', 'agent:keeper', NULL, '*:* mesh:publish:* mesh:subscribe:*', '', 'alice', '01a2f519-c735-20e6-b8a0-199884fef9a3', '01a2f519-c735-20e6-b8a0-199884fef9a3', 1, NULL, false, NULL, NULL, NULL, '00-e99b8769d279d32b074f0455117e4493-be6738f50a819c0b-01', NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000148a1bd2f5d7e7f38ea8b461fb380cb48e2f7f18ee9902ff7fe04455a620663a', '\x017a61f95a479635115e0bb74cee6474000000000000000000000015fcbced6dc48d4deed2a5459538e18dc3b4c59495ae2067fe71501967c8b5b27c119114ca706c926dd05ff7e70e083dcfc3e2b269929252', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 11:40:37.055798+00', '2027-01-08 11:40:37.055798+00', '2027-01-08 11:40:37.057424+00');
INSERT INTO public.tasks VALUES ('01a2f519-c767-89c3-94bb-9063c60a570d', '\x9d03dab697ab1d9d3104c98aa3839c22', 'finance.record_payment', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c767-89c3-94bb-9063c60a570d', NULL, 0, NULL, false, NULL, NULL, NULL, '00-5c037008b217687e804600b520b022db-f0abc82a4d080ccf-01', NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000221efd21fc0900372bae68b325a69cb71f6376a97cd46a75742a617b3d296ad519c2f158e923e880203958008aba0399d8603b67e1667bc1f86571e626e380a676db33171c', '\x017a61f95a479635115e0bb74cee6474000000000000000000000023a0647f39b42565468626a7dd4f826effa84d58652af790824b4957eac58bf4b9cbb3082c23a2897d01f248fcd036950020eb70a7510dcf0db5febe4598740e871bf6fbb1d0c05045e1e813520ff1f50cf206f1476687b06ad90ecb567852faca099c02ee8fe204f061196ec672bf22e58993a6190fe23030f2d8e74e3d5f2c339dac9027c6cf8c1fdbbca62d34562b2c8596fd6556054a3e5fa79c15c6ff0660847d78203a58c0e7b3f720468dda4fa3f89d5a1a1af32a6532ea0a918154f717ccfd2641bb176ff401e082d650f346898e60e35d2f8ad7', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d5fc09e0', '{}', NULL, NULL, 1, 1, false, '2027-01-08 11:40:37.096525+00', '2027-01-08 11:40:37.096525+00', '2027-01-08 11:40:37.107315+00');
INSERT INTO public.tasks VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', '\x7cb0ed758938c6697a5e6340a94d729f', 'keeper.claim', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c735-20e6-b8a0-199884fef9a3', NULL, 0, NULL, false, NULL, NULL, NULL, '00-e99b8769d279d32b074f0455117e4493-be6738f50a819c0b-01', NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000012aaa798eedde6b7d7ce47aebf2876f9b9dd85adbdb0c554b6f896035b8badb880ba3e362b247908475c8d23b857321de6b982df5a9b3acbdbe43d63f0b261c35a0b4bc0f1b73f2f90184de5bc0d468e4a018709e6526b8a5c2478810413fe733c793b9aafbb6d806ab0d59b4d42a3ae641099535e73d4480818ca218d', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for an answer.', NULL, 6, 6, false, '2027-01-08 11:40:37.047554+00', '2027-01-08 11:40:37.047554+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f519-c763-ec8d-a444-a65235b44bfd', '\x52aef9235ba05276bf064119fba3248a', 'keeper.nap', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c763-ec8d-a444-a65235b44bfd', NULL, 0, NULL, false, NULL, NULL, NULL, '00-52f7131de55512b5b88de2d85e47befa-6b0eeffaefc22f60-01', NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000020e584de5666de21ccc0cdb668439b97f8793a', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for 2056-12-31 11:40:37 UTC.', NULL, 0, 2, false, '2027-01-08 11:40:37.091303+00', '2027-01-08 11:40:37.091303+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f519-c765-6857-cb36-46ddcf71d2fc', '\x4282f0e33f1f3edb60b631b759837fab', 'keeper.watch', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c765-6857-cb36-46ddcf71d2fc', NULL, 0, NULL, false, NULL, NULL, NULL, '00-13e6a82c83af1500f187934043641258-fb98c3089f7ec316-01', NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000218c99862006a4e9c90aa67a44c76199893558ee683df1972c8fabd9', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for the event keeper.shipped.', NULL, 0, 2, false, '2027-01-08 11:40:37.093339+00', '2027-01-08 11:40:37.093339+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f519-c776-1864-76e3-25c0c254dccc', '\x3c2e0f75edaf0989d2ba98aabfb18a0b', 'finance.refund', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c776-1864-76e3-25c0c254dccc', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-39a397cbe61110f13554944938a7c5a1-6837e81f8f3e8adb-01', '\x017a61f95a479635115e0bb74cee6474000000000000000000000024de190d12a34deae17ba38cbdebde7c121ced43b77d', '\x017a61f95a479635115e0bb74cee6474000000000000000000000025d247699bf1c28e68c34bfddb9d31909d14258eedabab9a62363eecfcdb4a61dc55a0d875e1724bffb2dc97d1296631ee6a92fa87729454bd2f5fec7b4436087b5c', '\x017a61f95a479635115e0bb74cee647400000000000000000000002a0012ac16ee0043b034bc20163abb4bb9de57a075ae85b6b8da16be5171c2be0e68b4ae47cf7ad71acdd25ba0cfbcb1a174112187dc4c9336a6c9aa681085d63d5511635943a6606936f6fe6e0e850d09a59b70f3db3477207321894870cc62b024cbb548159235ac87e90b274efb55b6f19252c1cf6ced36d90e3754acbace09e7026b4053ed29ad2975e1e39fd1d868142a90b42bb2bdc1e83fe1faf19f3411140d978b3d6f9b9401996b6fe2dec58aac1c79a84193a148b8106588e7cd5089c32e68b4c376a9756afec0c7b909', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d5fc09e0', '{}', NULL, NULL, 3, 1, false, '2027-01-08 11:40:37.111285+00', '2027-01-08 11:40:37.111285+00', '2027-01-08 11:40:37.133199+00');
INSERT INTO public.tasks VALUES ('01a2f519-c8e0-9df7-22dc-8b9ef004a288', '\xe351a292868a61eecd01d323e80bce5e', 'keeper.stamp', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c8e0-9df7-22dc-8b9ef004a288', NULL, 0, NULL, false, NULL, NULL, NULL, '00-8d832c6d5e49f6784528a7403ae841ce-92dc5d5d6804c2ce-01', NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000033757d30415f8b669413a7b023a610fbd27f47109af7faa6b50e249c57721c12966a', NULL, NULL, NULL, 'queued', NULL, false, 0, 0, 0, NULL, '{}', NULL, NULL, 0, 1, false, '2027-01-08 11:40:37.473104+00', NULL, NULL);
INSERT INTO public.tasks VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', '\x87bc25528174187671eb881276eb552b', 'finance.refund', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f519-c78e-247c-fa2b-15adef1a61df', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-abf11eacf527e0eaa5011ee5110ef535-a6660cbb2ab223f7-01', '\x017a61f95a479635115e0bb74cee647400000000000000000000002bf8f596c947d1938a344d9371818a043c26fc5576ad', '\x017a61f95a479635115e0bb74cee647400000000000000000000002c50f5f02fc11f570faee3f9ab5a514b4111d4cbcbe3af2e8b8cd972253fd36c84071cfba37f3f7fe7ab706df3b2bddd8a5f4cd80e68b83a47c13c2afc30e9a622eeb0ce', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1.0.0+d5fc09e0', '{}', 'It is waiting for an answer.', 'approve', 4, 3, false, '2027-01-08 11:40:37.136942+00', '2027-01-08 11:40:37.136942+00', NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('92c0cd2e-32de-b116-78a4-5dfecbad1356', 'state', 1, '\x017a61f95a479635115e0bb74cee647400000000000000000000000987b237e78bf27c3e7f75ee5ecb29414d35c88892382b3ae22f84b2ed3ce19ba464ef980fadad1bddc259d5206e91a2b10042236869b1175543e3cacc8dec6539cfbc38a57bf57cca921ff23b74b75888413e12784b67b6477e045ab9c8f40d74d7c24a9dad207535ff1784259f4125f320c0117c7dcffc965ee8b4434608a27abcaa5491e0a4ca9f005b5787250f9d151685dd9289d1a9a5849d135fac7dac26e488b8af2a52888d17ef4c391029cf8474da76c097c256c3cd8488edac2cfdf131a155429d5e656fde5d45f92b62dbf854f9416dfe725631308a6487c2ef243f7a028419550b4dc9eafafe27ac4030f32075d523f028fb045560daf163926acc253b9dee055b03e7799d71b21f5256c895ea408808e847b0baf7242cf120312fee7d5b44e5a8017787eae01e0f6063a9091becb7accf6aaf92475a0a3c2dddba848048ed140b28676d8b7d478b649e64275dea0e104f910e47cb4c555a93ee0057ac39b8e34065d6e4c5b75b413fef99ee40958dadef0f040ef4a8e73f60aa91cb5af99032231dc980b799cdf26b68f4e794fdd3da568f417c41038accc9acfc73de4bb592bcb77ceaa21bb07789402eacb69f4ed5e3f97f3fd4ae0874152317cb5891e2955c585343ed331ae6d1afbe0920d56e011a38088160d58034601043f1686e5dc0ce1ff63196ad5a6db12941a25d0982a4a666f04b857413708b5c70fb5b2d2b2608402e9d6f2e093ff4b398c91ed6a43c0270f922fd1444ab3f246c3801154056dfc9789a8c506e49ade41e7696601c1ce20c782040113090c5d1d363553fe22d02af81a3a760a170cea725295905ec01edc21d1f61a80814c0c165480ace96778a01021ad05e21a350c64f771676a6f560dd2a2e12c1dc37b3269ba6a43d7e05e9c53127a58c3a5d164577589b5b7ae31ad6043d9fbc4f9e14d7ff938f6d7e5d0068220a1c373074e779379ee7cfa59a6d064f10e3d85657725c31b98db517a83621c1113f2073c49733af84c11378c309b9277494a58cf84938c002c35a3b89ee774ffd5144d16ee0f73d429eb172bf6c0558001a18a64e15ec438999f095eec6914be9975b3f1bf834fbd4cd53cf0fdf75f8e32a42dcd6e4cb81ca9f2d50fd213927550a19d79fd9b0c7c05f21f6fb13927541abfc5f2d39cd3024aa104212db1e278a0f2dfc205ecaa2eb89e0972ac7d05b47f0971cce8740e97f97e45a5aa9eabbe1fecc86fad3478d32979ba622eb0b2116ca16a78a481c2cc5e9af001f9763cf43c1eba8c01c8e4693f9094cdc219ce10ad0ce78acf34ba7f56f4486b13f249ebd98180784d69efa4101974634956cc24daee4857465bffb07fbb2f12286d9b4c9ab3f5dbe939a4d8d969d573d5a7a54ab0788e07825472238d81ebb9c0d16c64644b5e8b5ebad6de56dcdfc58e47ca7fbd7e4b9368bee82c86a12b1937921220379c1b61421118a3f88fdb4af31eb753b245d6e9cb39059d24d117f8ec03223cdf2d8de5227626c3052b140de1d1ab120c67e32ad4048dabbd99a592b85fe66b70783618f582ee0397d83f4fa49e75f', '2027-01-08 11:40:36.964045+00', NULL, NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('92c0cd2e-32de-b116-78a4-5dfecbad1356', 'messages', 2, '\x017a61f95a479635115e0bb74cee647400000000000000000000000a69876fca325f2b92fabf4b4ce7bd82175500816036d9690bf26ea14a533218f980ea2b4362da61855284eb78752b3c3bc21e2406569e97570042e4c58c0abaf78f40f560d529b436f1a43941eabfa6c5f66de110fbe0', '2027-01-08 11:40:36.964045+00', NULL, NULL);
INSERT INTO public.threads VALUES ('92c0cd2e-32de-b116-78a4-5dfecbad1356', 'keeper.chat', 'alice', 'alice', '01a2f519-c6d2-beb8-16b3-a3666d84ff1f', '\x017a61f95a479635115e0bb74cee6474000000000000000000000008d1194f48277a1d9923e3f9a40bc9f20e571461a443001f4df5e1e6b9544c1c', '2027-01-08 11:40:36.964045+00');
INSERT INTO public.updates VALUES ('01a2f519-c6d2-beb8-16b3-a3666d84ff1f', 2, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 2, 'question', NULL, '\x017a61f95a479635115e0bb74cee6474000000000000000000000018977c6b9efb0a078370c62db2936b0ab12855a769383f74076b143013d620b01180bceff2d44cd85829b6c26785de5956fb482753e92c3e1da6e87f5969f3c8ae2ca84ac0959fd5b350a4ec9febbbde5d906932b3a164ef5df266c4dd81a8289f670e8d316cfdf4efd8799c9f6916c8239ff65409d37757f709a001815e131540cc44ef0a07739386d645f15c77c1dd56e73bf1fd5aec02696f20f3b0bdbfbd68f7235809ba08cb2a6e5128845efda98688b4a360c252078987d85b9e3a9abbe43a9c415537eeb9cc3774233dd0d0e4f2252e6eca31d0a08a5dd85be7dc5100e842e9');
INSERT INTO public.updates VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 3, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 4, 'reset', NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000001b29302582a750f91f12269fd84816e8f846799c2fa1563c3a0a683cddb25345fcd274');
INSERT INTO public.updates VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 5, 'question', NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000001feb8fcea823f6627c0bb54cad2dfb7f11ebe47793c39fea4076af46f6613c7d389a2907f93457bc80a4cf647f6391154ccb26ea021008c92ea267912e53f42d35732f6054a8c30cd2af50b3806f65bd53e2abd6b6ce6fafa361b38c9f6b385af93a1d5d3a92df9f7482ddad23a38f3c0f3bf01146e68a23979dad24cf5ce3092d6f33695508e9071a87b948f5df16ceba710ca6133ab57a670cd7b4fd119f2f2ebe52a057660bcf5e48f6d2178523f5805457c95dc214fa5b8e629dca50f794610b33f6191e934ae9372c6c7b448ddde2f87d8ce28cecc032422b02b88000e20993eff53c3d62c9b961eeeec6a88f0fb4fc54fbdbdb2e7708beac19867193ffeff2f7b3727815351274f2b5b9fe2ada10ff3c596602ea7200ecdb6a8240f61638e40371af4be1d16636cc76e6114d7644cff5a2');
INSERT INTO public.updates VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', 2, 'question', NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000310682764426f3b6d7c2d82269588f140781811e62ab52922dc885f2f94f24518d9da299a838c0069d241fc9ed51c359522c90c0404a35f00ec7bb0131ffbda7495d312b32829847d1e12584c857dccb354830693faea5e441b713969b76fdd07d538b3316f6ae5ac744564b6022473c8c8cfaede8636e432573d1a8384c6ff1d54830f5abd7a5f383bf74c7e7b5f7f3e45283da80816b3a354e265d6275f6cb21c523f4e510d14180a1082893dddf8466fa52aabf0fb7bf32cbe2816de90674e048ddf7ce39205d93bb03bbe61a3808b2fd6934cb5c42d40f541ee10214981d810b71689c66e841404959ea76450cfb2f3b4fb85a293f6d001a22f2e2e44006f83e255f22050a2276aac53c3d8feb25728dda4bb34f7c45cbde971dc5b7ff2008a9cd095445ae08730201fd9539f42ec60f386f553c42909aebb710624acc82778c0de119f9ce1228cd41c697f4e5491262229e307559e16d69b215f83b52fec2a204caa05e64cc3e27d2432896550030a196a4116e821eb618e80f6651acecd8578d39d62e548dac1f2917c4bbd3bf552e5f11348f93e089eb388b7c89dc16a2c5af7d485187731e11edda160f688543124e7cf52f9ccf79c1bcdd8d92');
INSERT INTO public.updates VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', 6, 'state', 'input_required', NULL);
INSERT INTO public.updates VALUES ('01a2f519-c763-ec8d-a444-a65235b44bfd', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2f519-c765-6857-cb36-46ddcf71d2fc', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', 3, 'state', 'input_required', NULL);
INSERT INTO public.versions VALUES ('keeper', '1+67b10161', '\x7b226e616d65223a226b6565706572222c2276657273696f6e223a2231222c22616374696f6e73223a5b7b226e616d65223a227374616d70222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2274657874223a7b227469746c65223a2254657874222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2274657874225d2c227469746c65223a227374616d70222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d2c226465736372697074696f6e223a224e65766572207468652073616d652074776963652c20736f20616e206f75747075742073686f777320776865746865722069742072616e20616761696e2e227d2c7b226e616d65223a226e6170222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a226e6170222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d7d2c7b226e616d65223a227761746368222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226f72646572223a7b227469746c65223a224f72646572222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b226f72646572225d2c227469746c65223a227761746368222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b7d7d2c7b226e616d65223a22636c61696d222c22696e7075745f736368656d61223a7b222464656673223a7b2246696c65223a7b226465736372697074696f6e223a22412073746f7265642066696c652e204f6e6c79206066696c655f696460206e6565642062652073656e743a207468652072656769737472792066696c6c7320696e2074686520726573742e222c2270726f70657274696573223a7b2266696c655f6964223a7b227469746c65223a2246696c65204964222c2274797065223a22737472696e67227d2c226e616d65223a7b2264656661756c74223a22222c227469746c65223a224e616d65222c2274797065223a22737472696e67227d2c226d656469615f74797065223a7b2264656661756c74223a22222c227469746c65223a224d656469612054797065222c2274797065223a22737472696e67227d2c2273697a65223a7b2264656661756c74223a302c227469746c65223a2253697a65222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b2266696c655f6964225d2c227469746c65223a2246696c65222c2274797065223a226f626a656374222c22782d776179706f73742d66696c65223a747275657d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227363616e223a7b2224726566223a22232f24646566732f46696c65227d7d2c227265717569726564223a5b227363616e225d2c227469746c65223a225363616e222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226c6f67223a7b226974656d73223a7b2274797065223a22737472696e67227d2c227469746c65223a224c6f67222c2274797065223a226172726179227d2c2268656c64223a7b226164646974696f6e616c50726f70657274696573223a747275652c227469746c65223a2248656c64222c2274797065223a226f626a656374227d7d2c227265717569726564223a5b226c6f67222c2268656c64225d2c227469746c65223a224f7574636f6d65222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2272656164223a5b226272616e63683a746f3a72656164225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a706179222c226272616e63683a746f3a72656164222c2268656c64222c226c696e6573222c226c6f67222c227363616e222c2274616c6b222c22746f74616c225d2c226564676573223a5b5b225f5f73746172745f5f222c2272656164222c66616c73655d2c5b22617070726f7665222c22706179222c66616c73655d2c5b22706179222c225f5f656e645f5f222c66616c73655d2c5b2272656164222c22617070726f7665222c66616c73655d5d2c227479706573223a7b22223a7b227363616e223a3734393537343434362c226c696e6573223a3236393737363936382c22746f74616c223a323530343033343833312c2274616c6b223a333737313936333937302c226c6f67223a333031343335323838362c2268656c64223a313031393535373536387d7d7d7d2c7b226e616d65223a2263686174222c22696e7075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226d65737361676573223a7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c227469746c65223a224d65737361676573222c2274797065223a226172726179227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b226d65737361676573223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224d65737361676573227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c227265706c79223a5b226272616e63683a746f3a7265706c79225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a7265706c79222c226d65737361676573225d2c226564676573223a5b5b225f5f73746172745f5f222c227265706c79222c66616c73655d2c5b227265706c79222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226d65737361676573223a333737313936333937307d7d7d7d2c7b226e616d65223a226e6f7465222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226e6577223a7b227469746c65223a224e6577222c2274797065223a22737472696e67227d2c226f6c64223a7b227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226e6577223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224e6577227d2c226f6c64223a7b22616e794f66223a5b7b7d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2273776170223a5b226272616e63683a746f3a73776170225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a73776170222c226e6577222c226f6c64225d2c226564676573223a5b5b225f5f73746172745f5f222c2273776170222c66616c73655d2c5b2273776170222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226e6577223a313535343934393131332c226f6c64223a313535363030313130387d7d7d7d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-08 11:40:35.835088+00', '2027-01-08 11:40:35.835088+00');
INSERT INTO public.versions VALUES ('finance', '1.0.0+d5fc09e0', '\x7b226e616d65223a2266696e616e6365222c2276657273696f6e223a22312e302e30222c22616374696f6e73223a5b7b226e616d65223a227265636f72645f7061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22616e794f66223a5b7b22656e756d223a5b226c6564676572222c22737472697065225d2c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2257686f20706179732069747320726566756e64733a2053747269706520696620746865206167656e74206861732061206b65792c20656c736520746865206c656467657220616c6f6e652e222c227469746c65223a2250726f7669646572227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225374726970652773205061796d656e74496e74656e74206f72206368617267652c206966207061796d656e745f6964206973206e6f7420746861742e222c227469746c65223a2250726f7669646572205061796d656e74204964227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224e65775061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a225265636f72642061207061796d656e742074686174207761732072656365697665642e205265636f7264696e67207468652073616d65207061796d656e7420616761696e206368616e676573206e6f7468696e672e227d2c7b226e616d65223a22726566756e64222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c22726561736f6e223a7b226d61784c656e677468223a313030302c227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c22726561736f6e225d2c227469746c65223a22526566756e6452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964225d2c227469746c65223a22526566756e6452656365697074222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22526566756e6420616c6c206f722070617274206f662061207061796d656e742c206f6e636520666f722065616368206b657920616e64206e65766572206265796f6e6420776861742077617320706169642e222c22726571756972655f6b6579223a747275652c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22626f6f6b223a5b226272616e63683a746f3a626f6f6b225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d2c22636f6e6669726d223a5b226272616e63683a746f3a636f6e6669726d225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c22616d6f756e74222c22617070726f7665645f6279222c22617070726f766572222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a626f6f6b222c226272616e63683a746f3a636f6e6669726d222c226272616e63683a746f3a706179222c2263757272656e6379222c226f7574636f6d65222c227061796d656e745f6964222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c22726566756e645f6964222c22737461747573225d2c226564676573223a5b5b225f5f73746172745f5f222c22626f6f6b222c66616c73655d2c5b22617070726f7665222c22626f6f6b222c66616c73655d2c5b22626f6f6b222c22617070726f7665222c747275655d2c5b22626f6f6b222c22636f6e6669726d222c747275655d2c5b22626f6f6b222c22706179222c747275655d2c5b22636f6e6669726d222c225f5f656e645f5f222c66616c73655d2c5b22706179222c22636f6e6669726d222c66616c73655d5d2c227479706573223a7b22223a7b227061796d656e745f6964223a313535343934393131332c22616d6f756e74223a313535343934393131332c22726561736f6e223a313535343934393131332c22617070726f766572223a3836343536323637342c22617070726f7665645f6279223a3836343536323637342c226f7574636f6d65223a3135313237353233352c22726566756e645f6964223a313535343934393131332c2263757272656e6379223a313535343934393131332c22737461747573223a3932373539383331362c2270726f7669646572223a3937383932313030352c2270726f76696465725f726566756e645f6964223a3836343536323637347d7d7d7d2c7b226e616d65223a227265636f6e63696c65222c22696e7075745f736368656d61223a7b222464656673223a7b224f7574736964655265636f7264223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22576974686f75742069742c206120726566756e64206973206d61746368656420627920616d6f756e742e222c227469746c65223a22526566756e64204964227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224f7574736964655265636f7264222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c227265636f726473223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4f7574736964655265636f7264227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225768617420612062616e6b206f7220612074696c6c2073617973206f662074686520706572696f642773207061796d656e7473206f757473696465205374726970652e222c227469746c65223a225265636f726473227d7d2c227469746c65223a225265636f6e63696c696174696f6e52657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22446966666572656e6365223a7b2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b226d697373696e675f696e5f6c6564676572222c226d697373696e675f6f757473696465222c226475706c6963617465222c22616d6f756e745f64696666657273222c2263757272656e63795f64696666657273222c227374617475735f64696666657273222c22626f6f6b735f646966666572225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c227469746c65223a22526566756e64204964227d2c226c6564676572223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224c6564676572227d2c226f757473696465223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f757473696465227d2c226d657373616765223a7b227469746c65223a224d657373616765222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c226c6564676572222c226f757473696465222c226d657373616765225d2c227469746c65223a22446966666572656e6365222c2274797065223a226f626a656374227d2c22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227265636f6e63696c6564223a7b2264656661756c74223a747275652c226465736372697074696f6e223a2257686574686572206e6f20646966666572656e63652077617320666f756e642e222c227469746c65223a225265636f6e63696c6564222c2274797065223a22626f6f6c65616e227d2c22636865636b6564223a7b2264656661756c74223a5b5d2c226974656d73223a7b22656e756d223a5b22626f6f6b73222c227265636f726473222c22737472697065225d2c2274797065223a22737472696e67227d2c227469746c65223a22436865636b6564222c2274797065223a226172726179227d2c22646966666572656e63655f636f756e74223a7b2264656661756c74223a302c227469746c65223a22446966666572656e636520436f756e74222c2274797065223a22696e7465676572227d2c22646966666572656e636573223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520666972737420312c3030302e222c226974656d73223a7b2224726566223a22232f24646566732f446966666572656e6365227d2c227469746c65223a22446966666572656e636573222c2274797065223a226172726179227d2c226661696c65645f726566756e6473223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520706572696f642773206c6174657374203130302e20546865697220637573746f6d6572732068617665206e6f74206265656e20706169642e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a224661696c656420526566756e6473222c2274797065223a226172726179227d7d2c227469746c65223a225265636f6e63696c696174696f6e222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22436f6d7061726520746865206c6564676572207769746820612062616e6b2773207265636f72647320616e642077697468205374726970652c20616e64206e616d65206561636820646966666572656e63652e222c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22626567696e223a5b226272616e63683a746f3a626567696e225d2c22636865636b5f737472697065223a5b226272616e63683a746f3a636865636b5f737472697065225d2c22636865636b5f7265636f726473223a5b226272616e63683a746f3a636865636b5f7265636f726473225d2c22636865636b5f626f6f6b73223a5b226272616e63683a746f3a636865636b5f626f6f6b73225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a626567696e222c226272616e63683a746f3a636865636b5f626f6f6b73222c226272616e63683a746f3a636865636b5f7265636f726473222c226272616e63683a746f3a636865636b5f737472697065222c22636865636b6564222c2263757272656e6379222c22646966666572656e63655f636f756e74222c22646966666572656e636573222c226661696c65645f726566756e6473222c2266697273745f646179222c226c6173745f646179222c227265636f6e63696c6564222c227265636f726473222c2274696d655f7a6f6e65225d2c226564676573223a5b5b225f5f73746172745f5f222c22626567696e222c66616c73655d2c5b22626567696e222c22636865636b5f626f6f6b73222c747275655d2c5b22626567696e222c22636865636b5f7265636f726473222c747275655d2c5b22626567696e222c22636865636b5f737472697065222c747275655d2c5b22636865636b5f626f6f6b73222c225f5f656e645f5f222c66616c73655d2c5b22636865636b5f7265636f726473222c22636865636b5f626f6f6b73222c66616c73655d2c5b22636865636b5f737472697065222c22636865636b5f626f6f6b73222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f7265636f726473222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f737472697065222c747275655d5d2c227479706573223a7b22223a7b227265636f6e63696c6564223a313433343533313437342c22636865636b6564223a343132343034363330372c22646966666572656e63655f636f756e74223a3334303930383732312c22646966666572656e636573223a333334313730343538362c226661696c65645f726566756e6473223a3839383335383635332c2266697273745f646179223a313032353735353236302c226c6173745f646179223a313032353735353236302c2274696d655f7a6f6e65223a313535343934393131332c2263757272656e6379223a3836343536323637342c227265636f726473223a323433333539303239337d7d7d7d2c7b226e616d65223a227061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964225d2c227469746c65223a227061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a2253686f772061207061796d656e742c2069747320726566756e647320616e6420746865697220746f74616c2e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a2273746174656d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c226166746572223a7b2264656661756c74223a302c226465736372697074696f6e223a2254686520606e65787460206f66207468652070616765206265666f72652e222c226578636c75736976654d6178696d756d223a393232333337323033363835343737353830382c226d696e696d756d223a302c227469746c65223a224166746572222c2274797065223a22696e7465676572227d7d2c227469746c65223a2253746174656d656e7452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224c696e65223a7b2270726f70657274696573223a7b22656e747279223a7b227469746c65223a22456e747279222c2274797065223a22696e7465676572227d2c226174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a224174222c2274797065223a22737472696e67227d2c226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64222c2272657475726e6564225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22526566756e64204964227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224e6567617469766520666f72206d6f6e657920746861742077656e74206f75742e222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2262616c616e6365223a7b227469746c65223a2242616c616e6365222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b22656e747279222c226174222c226b696e64222c227061796d656e745f6964222c22726566756e645f6964222c2263757272656e6379222c22616d6f756e74222c2262616c616e6365225d2c227469746c65223a224c696e65222c2274797065223a226f626a656374227d2c2253756d6d617279223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c226f70656e696e67223a7b227469746c65223a224f70656e696e67222c2274797065223a22737472696e67227d2c227265636569766564223a7b227469746c65223a225265636569766564222c2274797065223a22737472696e67227d2c22726566756e646564223a7b227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c2272657475726e6564223a7b226465736372697074696f6e223a22526566756e647320746861742063616d65206261636b2061667465722074686579207765726520706169642e222c227469746c65223a2252657475726e6564222c2274797065223a22737472696e67227d2c22636c6f73696e67223a7b227469746c65223a22436c6f73696e67222c2274797065223a22737472696e67227d2c226f776564223a7b226465736372697074696f6e223a22526566756e647320626f6f6b656420627574206e6f74207965742070616964207768656e2074686520706572696f6420656e64732e222c227469746c65223a224f776564222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2263757272656e6379222c226f70656e696e67222c227265636569766564222c22726566756e646564222c2272657475726e6564222c22636c6f73696e67222c226f776564225d2c227469746c65223a2253756d6d617279222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2263757272656e63696573223a7b226465736372697074696f6e223a22466f72207468652077686f6c6520706572696f642c206f6e20657665727920706167652e222c226974656d73223a7b2224726566223a22232f24646566732f53756d6d617279227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d2c226c696e6573223a7b226974656d73223a7b2224726566223a22232f24646566732f4c696e65227d2c227469746c65223a224c696e6573222c2274797065223a226172726179227d2c226e657874223a7b22616e794f66223a5b7b2274797065223a22696e7465676572227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22496620746865726520617265206d6f7265206c696e65732c2070617373207468697320617320606166746572602e222c227469746c65223a224e657874227d7d2c227265717569726564223a5b2263757272656e63696573222c226c696e6573222c226e657874225d2c227469746c65223a2253746174656d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a224c69737420746865206d6f6e657920746861742063616d6520696e20616e642077656e74206f757420696e206120706572696f642c20776974682062616c616e63657320666f7220656163682063757272656e63792e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a22747269616c5f62616c616e6365222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a22747269616c5f62616c616e6365222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224163636f756e74546f74616c223a7b2270726f70657274696573223a7b226163636f756e74223a7b227469746c65223a224163636f756e74222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226163636f756e74222c22646562697473222c2263726564697473225d2c227469746c65223a224163636f756e74546f74616c222c2274797065223a226f626a656374227d2c2243757272656e6379546f74616c223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d2c226163636f756e7473223a7b226974656d73223a7b2224726566223a22232f24646566732f4163636f756e74546f74616c227d2c227469746c65223a224163636f756e7473222c2274797065223a226172726179227d7d2c227265717569726564223a5b2263757272656e6379222c22646562697473222c2263726564697473222c226163636f756e7473225d2c227469746c65223a2243757272656e6379546f74616c222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2262616c616e636564223a7b226465736372697074696f6e223a22576865746865722064656269747320657175616c206372656469747320696e2065766572792063757272656e63792e222c227469746c65223a2242616c616e636564222c2274797065223a22626f6f6c65616e227d2c2263757272656e63696573223a7b226974656d73223a7b2224726566223a22232f24646566732f43757272656e6379546f74616c227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d7d2c227265717569726564223a5b2262616c616e636564222c2263757272656e63696573225d2c227469746c65223a22547269616c42616c616e6365222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22546f74616c207468652064656269747320616e642063726564697473206f662065616368206163636f756e742c2062792063757272656e63792e222c22726561645f6f6e6c79223a747275657d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-08 11:40:36.897712+00', '2027-01-08 11:40:36.897712+00');
INSERT INTO public.waits VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', '026b2253-c45e-f6ac-bf3f-91a8707cc7a4', 'call', '2:approve', 'keeper.stamp', '\xcaa31454af25c5eab9f472d78257e373', NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', '1f04bc99-8aaf-aa1a-2478-4645342122a0', 'question', 'interrupt 4c5a170be778de30ad03f37ef62b21e9', 'question', NULL, NULL, NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000001918c3d85621f85dc955d4b87945174435258ce2938fad2e6a2ef98fd1206d43ded1b6f0b4555627b830ff5fd58518e44c1e69991e80373d39d47ce6bf224ad43b9c6ffe91cbd7ad10d56fb0220ff968ca3904e933554148f73a261e4008d624e430', NULL, NULL, '2027-01-08 11:40:37.06885+00', false);
INSERT INTO public.waits VALUES ('01a2f519-c776-1864-76e3-25c0c254dccc', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x017a61f95a479635115e0bb74cee64740000000000000000000000270e5216f35772c3451361a6d0d1a74dea53c499184133aac4c4e4c63c32dd94372c7bae2b1a1ee4149e2b6ea7ee6fede43c9a29ec6f4922faff38605a6d35aceb886df5820ab20ebfe51d871a579c9d3f386e68c1cd201d8f6e1e9c', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x017a61f95a479635115e0bb74cee647400000000000000000000002e2fa6291ef6adb7956df563f2b3f18e5421b3595139713534d6ea24b85fa1918d5f4aac486355c0362436dc7276a97d646130f7b691b5becd84a57be29c65ae1e93ae613f19342079f3be076da7d11dc923fd435327d7d6f6625435', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f519-c735-20e6-b8a0-199884fef9a3', '7379729e-d958-386b-da83-de53f0719457', 'question', 'interrupt 6d72216925f76446295b51f2db1dbf83', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2f519-c763-ec8d-a444-a65235b44bfd', 'a808db04-4e23-4a8c-8e19-601b6940eb8e', 'sleep', '', 'sleep', NULL, NULL, NULL, NULL, 946080000, '2056-12-31 11:40:37.093203+00', '2056-12-31 11:40:37.093203+00', true);
INSERT INTO public.waits VALUES ('01a2f519-c765-6857-cb36-46ddcf71d2fc', '864b352d-3fd1-dd0a-af31-27002ec10f8e', 'event', '', 'event keeper.shipped', '\x0ef361c983416040cc9a136c0f1da4bf', '{"\\x2e51eae6dab492bdcf2c557a729b6fdb","\\x0ef361c983416040cc9a136c0f1da4bf"}', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2f519-c78e-247c-fa2b-15adef1a61df', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', 'question', '2:approve', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
SELECT pg_catalog.setval('public.events_position_seq', 1, true);
SELECT pg_catalog.setval('public.items_number_seq', 1, true);
SELECT pg_catalog.setval('public.thread_parts_number_seq', 2, true);
SELECT pg_catalog.setval('public.turns_number_seq', 1, true);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (task, attempt, number);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (task);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_position_key UNIQUE ("position");
ALTER TABLE ONLY public.file_grants
    ADD CONSTRAINT file_grants_pkey PRIMARY KEY (file, task);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (agent, name);
ALTER TABLE ONLY public.garbage
    ADD CONSTRAINT garbage_pkey PRIMARY KEY (object);
ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (agent, path, key_hash);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (task, id);
ALTER TABLE ONLY public.questions
    ADD CONSTRAINT questions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (task, message_hash);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.rollouts
    ADD CONSTRAINT rollouts_pkey PRIMARY KEY (agent);
ALTER TABLE ONLY public.runnable
    ADD CONSTRAINT runnable_pkey PRIMARY KEY (task);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (agent, trial, version, action, band);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.thread_parts
    ADD CONSTRAINT thread_parts_pkey PRIMARY KEY (thread, list, number);
ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (thread, number);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_task_key UNIQUE (task);
ALTER TABLE ONLY public.updates
    ADD CONSTRAINT updates_pkey PRIMARY KEY (task, number);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (agent, version);
ALTER TABLE ONLY public.waits
    ADD CONSTRAINT waits_pkey PRIMARY KEY (task, id);
CREATE INDEX conversations_by_name ON public.conversations USING btree (name_hash);
CREATE INDEX events_by_name ON public.events USING btree (name, created_at);
CREATE INDEX events_by_root ON public.events USING btree (root);
CREATE INDEX file_grants_by_task ON public.file_grants USING btree (task);
CREATE INDEX files_by_age ON public.files USING btree (created_at);
CREATE INDEX links_by_age ON public.links USING btree (expires_at);
CREATE INDEX links_by_caller ON public.links USING btree (caller, expires_at);
CREATE INDEX pushes_due ON public.pushes USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX questions_by_task ON public.questions USING btree (task);
CREATE INDEX questions_inbox ON public.questions USING btree (asked_at, id) WHERE open;
CREATE INDEX questions_open ON public.questions USING btree (root) WHERE open;
CREATE INDEX runnable_by_owner ON public.runnable USING btree (agent, owner, rank) WHERE (owner IS NOT NULL);
CREATE INDEX runnable_held ON public.runnable USING btree (instance) WHERE (instance IS NOT NULL);
CREATE INDEX runnable_queued ON public.runnable USING btree (agent, rank, task) WHERE (instance IS NULL);
CREATE INDEX tasks_by_action ON public.tasks USING btree (action, id);
CREATE INDEX tasks_by_caller ON public.tasks USING btree (caller, id);
CREATE INDEX tasks_by_deadline ON public.tasks USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX tasks_by_root ON public.tasks USING btree (root, parent) WHERE (root <> id);
CREATE INDEX tasks_canceled ON public.tasks USING btree (id) WHERE (error_code = 'canceled'::text);
CREATE INDEX tasks_dead ON public.tasks USING btree (action) WHERE ((event IS NOT NULL) AND (error_code IS NOT NULL));
CREATE INDEX tasks_failed ON public.tasks USING btree (id) WHERE (error_code IS NOT NULL);
CREATE INDEX tasks_failed_by_action ON public.tasks USING btree (action, id) WHERE (error_code IS NOT NULL);
CREATE INDEX tasks_failed_by_caller ON public.tasks USING btree (caller, id) WHERE (error_code IS NOT NULL);
CREATE INDEX thread_parts_replaced ON public.thread_parts USING btree (replaced_by) WHERE (replaced_by IS NOT NULL);
CREATE INDEX waits_blocking ON public.waits USING btree (task) WHERE blocking;
CREATE INDEX waits_by_target ON public.waits USING btree (target) WHERE (target IS NOT NULL);
CREATE INDEX waits_due ON public.waits USING btree (due) WHERE blocking;
CREATE TRIGGER conversation_deleted AFTER DELETE ON public.conversations FOR EACH ROW WHEN ((old.thread IS NOT NULL)) EXECUTE FUNCTION public.conversation_deleted();
CREATE TRIGGER pushed_task_changed AFTER UPDATE OF state, updates ON public.tasks FOR EACH ROW WHEN ((new.pushed AND ((old.state <> new.state) OR ((old.updates <> new.updates) AND (old.writes = new.writes))))) EXECUTE FUNCTION public.pushed_task_changed();
CREATE TRIGGER task_added AFTER INSERT ON public.tasks FOR EACH ROW WHEN ((new.thread IS NOT NULL)) EXECUTE FUNCTION public.task_added();
CREATE TRIGGER task_moved BEFORE UPDATE OF state ON public.tasks FOR EACH ROW WHEN (((old.state <> new.state) AND (NOT ((new.attempt = 1) AND (new.writes > old.writes) AND (new.thread IS NULL))))) EXECUTE FUNCTION public.task_moved();
CREATE TRIGGER task_queued BEFORE INSERT ON public.runnable FOR EACH ROW WHEN ((new.owner IS NOT NULL)) EXECUTE FUNCTION public.task_queued();
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pushes
    ADD CONSTRAINT pushes_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.thread_parts
    ADD CONSTRAINT thread_parts_replaced_by_fkey FOREIGN KEY (replaced_by) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.thread_parts
    ADD CONSTRAINT thread_parts_thread_fkey FOREIGN KEY (thread) REFERENCES public.threads(id) ON DELETE CASCADE;

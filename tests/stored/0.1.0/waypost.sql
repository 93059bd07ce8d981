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
INSERT INTO public.audit VALUES ('01a2fa60-271e-6b7b-7b08-c817aefe90f8', '2027-01-09 12:15:35.195751+00', 'admin', 'promote', 'keeper 1+c03fff68', NULL);
INSERT INTO public.audit VALUES ('01a2fa60-2725-a6af-e5af-f5dd2d1eeac5', '2027-01-09 12:15:35.204697+00', 'admin', 'set flag', 'keeper discount', NULL);
INSERT INTO public.audit VALUES ('01a2fa60-2728-673f-1994-059feba98670', '2027-01-09 12:15:35.207898+00', 'admin', 'revoke', 'caller mallory', NULL);
INSERT INTO public.audit VALUES ('01a2fa60-280d-8410-09b2-2ea806b60b3f', '2027-01-09 12:15:35.434028+00', 'alice', 'answer', 'keeper.claim 8d899492090d50cd4cba7581c89fec14', '01a2fa60-27de-1da8-f24b-8b69a572d1b0');
INSERT INTO public.checkpoints VALUES ('01a2fa60-273c-e6e9-8a60-5965cf377cab', 1, 1, '[{"name":"reply","started_at":"2027-01-09T12:15:35.261652Z","seconds":0.0005390644073486328,"path":["reply"],"position":"1:reply","id":"e6d18b61-7d8f-0cc8-0e12-b06fada6a16a","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a361000000000000000000000006876be880a3a0fa3f51cc4d0929e2285917878306eac62e437d2daf3e349eac38cdf5157185f30219d550455dafea2046351f0f6335e2893f378780617bfeefc9cb9cca50e5f74ff43575e3713dd67cdd98598fbda03ef54d546e63b44a53bf51acd4a2cc773c7947973722ce9f7e992bfed6f0ae9bca08fb89a3a240f8029bc37a53cc33f0707decd7737c8744177e6057c48f05502e1460d4c05063d885336268b6fe48b22954102a3e0dda1141c215d27c646ad4661e295bfc8ce8d7960e8a718077fac86c8011f9bfe66b578d80e5de6a599de1173f609133556b467a848e8cb44b5f640a6ca767fd0f31a4cda4273ea9e53a716a52534140fbca70d815351be5ea79cd78d10efda3e01247fe3efb69967f738061b08bfc43bee860d9330608cc65ab401c65da528de48a96d1fcb18b047f9362e96b157c026fa328c1ea89a711e674755b619119961edfb034530a1216b757a580520dea41db127f73da6aced11b31a160d7d02d89024bce3a045d7b4ad01c584b8f789c1696d51bdf46fe848fd91c3eb9c9cca31e50ec52fb03ef7ec791ba1c70ab752ac512abcb87cdedd2675c3734544b08a63327df495615c21b7902ca28d2f63ad05d5d46dba8dc2560df9267103fb3d0189af1542a70ca834b6ab62b439c964f64269a636a3d2d78df56f0db2c8691cdb16ada65de40ec1742ef576b4e1688847a5f5a30cbbcc1299900d23835f7dbe03e08aaa4ce72f719d335ce39b02e8343dcf57ff9e63f4400a9b641bfa507ff8b0dd00e4f6ce26c77af2dee668502e3941249417657e993370b3b03be96e5c5c08623beb27d10a0ab46356d7da8043d889f4fcc450c137ef06f7e8e1af71f9b50c1b61f3fe7a86f9d1ef2e5c596003c68a17e4912113be1547f907cb8d9e05e00559f386800ad475a5266f1b22cc16e3aed04f1a930ce8d3116df12cb1c724cd4f10555645d64bb39911dd89fb7e45cac5efb0f8ed7fc976fea92788cc71d6f1ac091a7f789098958d278163291c5ef50d6421218afdd3773d58405e8e72e5c47c2df8a9d46bf1a9c58695db5c487eec7de594cd804824525d84577c522c7596c1b64eecb89be88a3600c4bd3af3e20c590f1ca4191f3464a82899150068514bf85608ba7afd986cf0a9c5f187ecf27386c08193adf3d8e5de169ddf6fc3e6c0346a4bf16f9cc641d1f9625c42b1e8ad132d1dfa652d851bfac3f9d51b93022f6685378c00cd7966626afe65bb25e6641a4fd5cf237a703a7ef5e847650697a5f8b68435a6e1874abaab75d5c743c7a41828d65a9600279fd0f56f28f02c09c834514debfd318c0b26af3c6bbc7e6c873776cf7bd010a0aa6518f59be4e6736acdc6e9d60734419862e9d2bf8a39f715a588ec0bc79734cb52e31b480382a9e5274f857efa0629611b30630f79d571d8129359e4afea9e95b646a4f0dd9b79d5d91876efad2767f9b61d736642980cad3f0723f61b2a2f3f7f3fd0480bf13042dfc954a4a97d71c90ff3b965b4ab3a3d4ca4413318b093770b2db6d4774dd0cd72ec95c4e346c55fb6b45a9c31906cae75c75074b4a3fd27621f20ae99794e5d4a438cf4396bc423f911b6a463cdd97010789c226c831069250e336a7629ff9ea166a4f6f93bb22f4675df4e4b6daa3060b646c6861629ffc4848b57d9d3d9e2b328311d11f2860ac5b25cf45d28f4559f5f40e4cb8ca6e90d00b4820050824177b85c6743135fed3180ea513fc0c22b985d5acbf617b53fcc2b9d088c49e0896c966db048cd63fb2df58bb180cdee32e87205cbb5fccc7609d363ef4e3e08eb829477c8b528e532930e564267bfa6bce3296b71675c0f703d366eaa89210a17a3bcbb68551ed8124754a32fff0eb9510af4cd42e67853852baaf703acacfeef88510f1d54dfa160b48b7b3809176845d0a903795d0cfd64011d8dde2f5da9f80d150d52047cd5a57ce48a527005e79d72940354b7efb2e99b862713514dfb45cb4cac16058ee464b17109975966915e7ef6d21888c31b704c67ca10f97c4936b066db84a1765f0fed9a920b633f2860eb33c0e9c692df10ec9373423f298a9e0bafff78055b01ccc010353717e38b84843a2f99884993099994c1c6edf0234ca5b3db50d72b78bc6e10e85a30fbb531b89583a9ef97daa34dcf4218496217a113b32aca9059c349165a44e51a20f049d29299e547fc128e93569065e0d15112bc95d6fe8f7a32bb2eb7e21b47cc5af9f586e92766d35943339e3102a25c43c2111f81089f6834d694f9b6cdf788f9380da4e8ef2fb93323c127e2c88b5ea98876a98bb9f51dcceb9912af75789ef5e96efabe7a759228d303cb19748c3aef7c7c9a1b295cd1365a0d6a8e4b863369b07e601dea3b7514882bff66bdb7f3df6a3830d8eb59dce816588319c37f64f47f644031af87ccd6db9d5e16e42e5b7baa12427a2b30e7b7f844e0fddb3a5a73d077e9d52a4cda797af0962bc8212a6796aab08cc246f2cad046b2cd42d929415aa14e7ffce7a392585064431cc7fbc07c78bcf6670e942aabf808a1ac231dfaf0eb6862ccc2f2c83a269bbfa961abd42de9e233c3c81f2ca510e241f005008effd5fff861c387cb66b0223cd7f7abc21021bb7bf080418bcb85ea26c6c5f995dde58a0dbdb3d39a46d4a3d33a0df3a30f3ff5f48c966b2c7b347069d0fb962fc8e58351de148389c700ae3dd0d40165d1c6e9e87962f28bd83494da531903fbb3fc902d63625fa81af9a84468d6cab29d11a8f92dbefdcc0d6004f352a6ef6d3ce5358980d53b9f7b68c6b8255f47a519ad675f7ea9203ee3d3c7850d0075932a75d355c1b9fc824b086973a0ab9d603cf65d55b57796874ccc4350a6f23a098b875764298ef95152a7fec6fbfca0fbe5e727410c329716ae45bc289cabded839f704efc1d2141a9a815415425dea526b273b84f6e5e22122e4ad932124e327555a810578beb07518070ff7c3274b0a4dc4b689e04b4eae7e8b76b8b7ea664cb56b396f2421678b25664c22072de0468418a9ec706c0892353bae3efff5d857888dcdf855d0507c1734f24a7af53658819ff4da5cf834c7beaceb87f6d013231fe6f01365028e152449d9a2193ad3f7b9cc69f673fda3094872a5abf34c3172f3f8741fb46e5b9588ad80bee2e4acb700f140a25e6b94dcfe2b1681c0e5703cb5fad1eae02ec1c58a63de0baa5466b93b43d3d86862819b6b5f823cc10946bae3d28be83d53948bd3c0b3c6ceca9c55ee309bc2ad939caac31f4a578726aa9536ec1e290bb7cd2234cf9f3223a66843ce87d7ace5f54b6fa5e735e65f5087282806b63612b3a3e5f6f15af82a1d46bbc0623e61dd49f190ec86f5dd96dd39c271c91045561c272fcb4e351879098485b7dbb4031837fbbab935dd5f844b627a156a24f34d77861c116097187054734c7438f4cf3c0dc4e6e3957d441bf3d8fc636fe7f7ae64e67a339345cb60eef0139016555919238178ccc2f87e45bf811302319f71e49086d53d9d73be7848b1944ed2d3155a182c962d9da765436852f0cb59737ddaf2cec2bd12d8ff0904c4337f38769aedb791419e776a36371c522f704ce9e549ea11bcf742fa0ddd921e15ea8d75cf9a29c2a88e92502b2d3cdabca6696e327535fb5e35061a85b18412b9b718f544cc315806440ebbf88c2c9f229b358671d787433dd3d8720f5355b81b2808f25acab55fb30a19be0c84f7ed04adf9923506c12283faffabbdad39b9c1d42049ff13c16384cb5dd7896e712692f68e0bf2d4ba01c723f29812ceb4910fd69de6dbdf8429781e2af2f4c');
INSERT INTO public.checkpoints VALUES ('01a2fa60-2767-50bb-076c-60c726230d53', 1, 1, '[{"name":"swap","started_at":"2027-01-09T12:15:35.304362Z","seconds":0.006430387496948242,"path":["swap"],"position":"1:swap","id":"fe991b38-3913-9492-b112-f2b62f31e281","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a36100000000000000000000000d3a3ce023a12bf98535cef21248ace27401f6aeed95858e5b4053dcc0fb98db5dab9b50146ebaadb2618d1f086f0fb1ab5ed5359c8153aa10167b99f57160302bea241375cfa39f3e91649e3445dde3c6aa1c026602aa275a091b2e676a90eae2d6895d3d28ffade9e1309df5618aa6a8d317cdd1932e1e67b1b878f2b9a92addea830ae903857f4966aa110bc522f4ca409f35ee14cb1771d8cbd8f8b7da0d2f2626a18c85e9632c98599689e94762a8caacb0b4fa5d4e116f09a6c00251ee18396d37916c9125bc83deed6660f75723909f5cae045d44deb68d876b219d26a9bf5d97aa2aa01bc00df898adb7755833082b39fee13d3ad42baa997aa7c3ad5586f8f21fb18d478274dc22effb142aac18bbfdac57d7b2cdb7b9bc4e1ec4873bd3fd5907ce368e82b1aa99120a4caf4122fa026b7d2a3604617603c9721d6477bfd457d0e99e510ced54d9b65448dc481c697acbe11c75bc4222cbb391327a0beff83023f005d5dbc2d3374bb28b40b435948cc4cb4cc08dab2190bd5b846d8bcc6440ad7e54bde964717eb437b88b230f20187a821d5ff78f71ac292cfd442836aba7535a6a19c0e7de0720ce10dfd0e0fcfab4da2e2711abca777a06afe049395fc532ce1d0c39d739cdd3c8e2c55e5f9f24f4e21ffa2761e99222c145522c2fa3819724a96c7f77f4395b4cac90d20793781f55ee3a2f54f393fad31f310a5b20bef0ce6b503c3db9dfcac1909642b1b300b0cc7cbbe9a7ba14f8acd8f0705f0b5ecae2b88ef1c87dbbd5b07a5ee076e2c84c0107e9a80a71fb2d1fb72ea974d9e4447064d0ba28a417372c412dc2b19eb3f8f3bf909bf3b8b80815dd3662befb2b699957052e39f1b9dd5d1653d8819adb3e618d6967d5e7dbb5c4159b267a8e0d99dd1a5a473c5a30d820364e507e7f7571dd8fa997928628c70c456437ee504058099de8a459c2fa706cf7b7c6d616dc2d0e8afc30835b8888aba44b14c70da13cdb9d7b6ef806e5608454233f0e959787b2ff381115970320b320f1232c030f008d99481c9ec487b5f95e9c1394f2dd48295299a6ec12ec8b8235bf98f2a904e3e065c201457574d1eaf130301e36e0f0fe0ea46551eead66326bbb37c4ed3719e70eee36687b9fef6f1f0a2f12441990d37ea1bf92bbf21a1855e1a43410ce7bce43d58edd99ce19f57ffd5c0eb792a620e764f08ac8e91718c6fc3195ec405f0e9a4e3d10814a41f6c1204f29e7d555dacff15c787693dad7aac0c4215ff509b20f1c2f3878d43abf976d7b739cfa19ccabffad3bd9d30e814be2c76dc916e1c415bc622f3087c9b9d8b8f507aa906c2c87cc255577273d984f0ed7514ffe6776865264386cb7b8ca8691c49d66b38d2ed07fa6aed3e82dffc976440e12a75dbcf064112aba82b0901269268316469a0828bfda21d83c05b82eeca25474d094c422e7fd64699f25a36e1ccb9fe65d6def30f73a501b25f78d34f4723ec234350af07913267dab59a4e8da1140c3af281a1a615b9a360607bc1e554f50d742a1cf885817cce6f6b7bc7552af67ca1dd0158aec177182c88caf441083654d8b7f56d78193866eb90c28e05da5d84287f40f49738563a68748953dc2a79d03ec497b89e12a0329d813329158110c08fda398ec2433ff672099af1b4505cb7214fddbd0510f8b07696f284891c2c42b20031f75f03f0bb983976f20b1293486363a4b87671b72603fc13cefa8e080158f2c2f10d244a223412d67a2d0c8ac591690bcc03391f4c5cfa7446b5ece773aa8a49792630ddf8bf08be96300a1e919dc87b8d61ac8aedbddc4ac4d9beb0f6d5cd8ba60e5a78174732854dda5f8d97f837bb6d3c9e195efb30c1580e7e41c61627bd759b78712a878dcff3fc6f43f2d9636d70d9248328457a5872f5390f3f1c6795831a75c0d8f8e11e21a4b1f4663a5e150c86da97880bddda8b41c0a81f8ad73eaaeac4f8dab0b0e4374e8145a47e2e3571c252e0ffb3d60426c0c9a79b021aebb3c6e1c5b65fd68f38700729ade57c91d1881bab1d7492f991ccf99941e2218daf8010a8a27160e2617745d21dca7c4569efeaa1ee7e65ae649c2c5dfecd123a12c8aa956da79269b053cab0d600117433bf8c23472e9f16b324ffccaa628dcc32247ea3bb1cac57686179ce2c7eb31c7cf332e949a83f0da3d94f9a6f779e3854a16cd115cfc02da8636122b82b64fccc19904d3c7533cded36437506747e97c8b709944d1171bc35065f45e7c2575e67b2f668b2c2d321ee25d0146ea731e304ce5feeccaca8f633fd7334a803c3820b30cc0d5fec4400108e0bf5e7028e4c3e1c349954bd44cd19bc772bba526ddd4c22c210ba9081038e28226ba0cbd21e5033d8edaddfb08afb8fee631e75c82f9d2488ea8031871ef605a2e05f0eb7d5c20bcb39a2d41f6949ce96a94b28d63a043fe08c951355b9b26141816fb4c9faed80eb345664cd3b057f574f292ae17b4c9f32e7205cf30e20ce3902d9accf8304840a0bc86459b721bc5eda87f354fb61a42f935da50f7a89063b98e00f1dc6b8179e09188339d90dce1c8461c03c7597bb177124f762b0c3010d9bb7e2492a58e1f0d4dc0da6093c7280b80d0dc00838e44fbc04e644d610f41abfa61594e0fdfabf2261eaabecd1cbc96397935b332a90dc74ac3d0b3ee617beb0bc49d1649d19eb9e931c2b218f98be2b578a4bc0423e1b7fc4a532594d66c39814cbcc581d617a3a2d5f3a7c64091f2d19438c12d7f24323b354209a27c8364b0794638b401bce67d7f9da184f804af83d305b4bfd18b73ee7f8915ce');
INSERT INTO public.checkpoints VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, 1, '[{"name":"read","started_at":"2027-01-09T12:15:35.399031Z","seconds":0.0006577968597412109,"path":["read"],"position":"1:read","id":"585f8541-dbe6-239b-243a-1a009c9353b3","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a361000000000000000000000013c89bbc38b01ba32361cce2a03a6c5175d8aaa57c28d0e24ad4603a86cf313b12594ac5027afeca86b5f7d5cf499fe1e49a9362974fe5ca5b7b15efaaaac7013072d9731dd3fa0bb773bdd596df72f53bcb08aa0f48663c1e21c8efe586b7b5730f51efd3ba655fc64a6c105496be85035affc39ce1d484df49c38b2a53765c3c1d5865c88638795597fc0d64deca864d9293c0ceb9084ba68991bd025de6eae6d7dff19974f562394574f8838d05a693ee0e05444897980e3397a0475e869f07f2857fc3ad7da046d7d735c02c311d98d9a45507ae8d8ba3cd571371e29e823079dbc515e14509ef267ead91f122c24e1ba9fcc931767db4ca4223c38c2f583108f2b8e05e995e7142e587d513ad77f395bb0f260afc5f983402a77f2ae2d76d6f13f35a5f46dd64d71af07c084bf00cff442617dd074c1bc4fcf4569c40a2373db49b6472c6e7f1b3aa1ca0b2c6a925b2b5de94dcb46c11db7035fff51b43ad2fbf3519d450daf8c8763808cb63123a8d2727981f794e939cc592690bd2b9c06b701882d52127a4293a1716c3b4ba8d41945171b2a8fb4ddd62ad3f8fa67c596bca967e44e8c64cc115976d216fd56d4b80a1d8423b15f8f70de94c9f60057ecfb780d7ae2407add1df31c2fde98a49d101614f1dc95fcef8defa8e9862fc4620039fd36cef6d828133e6df099f3acff1e355f4a14cf3b3a3c35764eca7498815b2a65cc9d0d87fafdc2f2c1e78deaa88a14740b2ac0a35334a819226facd85f8148bcce933f2ae80d8a0c8606e97d69e3d359ae4d26d3d2ea79e0c81535e893f728c7f37b1e21f83ab18920eecd6f3a22482481d7caa338314f2f4970804eca13711ff4f63e3a432d8ad342fa1d40850c14fd11d22d3475d83c2c55c36ff33d681975acc363ebc0ca995cb5cba66bdc2494b718108ce1c05daf3b5d5563e465366e7fa9f4f2f8775f0b725bd0725f072de73d71cf8b5324b4e89a1ce78ac5ac58a05d0f0b110f8701b1b82f8d5e0379779c7a003cc8944532e9aede57f0b79b2e0e6ae312565911cbbfb74e90bfdeefd3ec9f66b5f36d8a3a1e11f0cdb374c4fa0f07177a5194119766fe780dc47a2623247b309a246f1735911e0aeba5417c3202c6f6841032939fad62f218fdbe81cefdf819a8801a0590bac0557b502c7832999a94e670a3dcf61bfe5bae718eab1dfcb30b97eb217e68a28aa6d82811e94c8b00c986a5c4b1926e0f70bf30079e4240d3deb94d24b1066f9ef2b8ac2cb95c93e6018a55c790bf82d00319963aa9e53f495d3cabf9962dabe92e9737a6090dd8bd1c60aa61b69e132ca23582b532e7fa4d0e7a28dc6d730ffd8662673586ee2f65068718741173f2250ed43edc881a9c8e988cb94e23f84be590853d4c66ccb342ab1a3fac1c0e1e1baaf8224aea3cd4cda77a34ad37b5adabd9cbab35ebf788a2687c07b082c7fcdbade701f29c5691f31443a3c28aebf3de7feba01e25b011c37a2db91435eadcc5b5736084ca8bdcd5116d3f41854b59388ab98d2ff656a3247b974c1b299e1cc26dca46a2b8f3bb71de3147c84c0a032b634f6912a7d4f3c3eb82eaad62260e7e69a2b17c21fbfdecbecf61db2d0417ddbbd9f6ea91c97a71f3a3c65e6de3697b5f992d79f30972b5850124d4fb94d0f6099b8153390477e05dd09a34c96e2e3335aafef5a1ad1c7b39cf19409969d291129a3d4a02306b3e26c3cf265c794d2c6f5fab66e7ff8cb4609e6d8f0f8f5536c7ed741de07a85361a5a3d301c315c20b499d8500bcd3f189cc2e385fe2411a9aaec429f108cdaeff89f91595dc5bc5dbe97deb5a393bfb31a599277a5e46803c5b1062591cc0ca70afa5fac3325878bf0151db5e4a8d8d68ecef5320d856f1c2bf6640638c75e5f9b7d130867d22417119cc783661c9b76a36268842236c742fdf7d01fd804dd6e24c1c5cc604650b32dedfc8c7727d748a61120f959ab7b7bd39da055d82322934817a69aff49b06c3f5f2f034a3f69a952908ed4a1ae694ddffb9752a5be7d13c73034ea2cb57b17784f6336a7abad484e316ed43830cf043a3d75e444feb73538c1e5aff3e15448b8a03e96b9bfbdc166f71037aba01dacfff96ef52c74a32259adb5f39eefb6906ef334dd5c5c757c7fb3b9da16243b02b513d3110c5badd50d4e6198f59b50f9fab62c4b3858451d733504c6ebbbe7e72bb9091fd4260c1a026bbbaf602cb57af2b1e6889cc02ae90ca43967da0e1ca1942431e93e6f69b6a717a3bf151a5a3bee15598167bf1beb70ba5064a04c40e2ae0879a69c34ec2c139ab8ad6e6cb623e9676afd5c17459c1eef94b55c2eb197a67ec686e8728fecfe08145f94cc6067f854a4eccbfa05ef68091757afcf81348dea9f91d0e71e4b042e0205f29ce7d77d605869696a3d958b851671e45bdaee22c635a4b819e1dc9e3a24115f3f7e7a6f779043e612f1933eb783e5722e5f42fbb406219d279c2b1af92a30bee80e92820789692a7f3efb2c83112625457e77568bd957ed323fce138408da864224e1f545a54f4876f67353c99669013012f9b68e11a4de7c4787d9ff93846714cee9f6fd9e6cce20e974f95a42f7356b73869e1b460489d93fda82ff7c96240039551b4e891d43ccf2640e5551b12007395d08cbe339a188e675fb2f2fa93c061a7522267841a68ce4cb66c03c5d0740d021f0bda992d1739aa04004888fada7dddd186a52daf7df57f1896bb8723ddd1eaaeb23ca44b36cf2b0828773877171bfa4d2f3550a9e7a675aed83821ba56e4dedaaeae71a1d77ee2024a663af220b641e8489c735f11e408acdf57c8571f5e16896ca66d745e70a5c7071e00de75e5ddfbe361271e559ca651055f63d4a96fe28d9bcfe266e442b461b8e957e026d70f69d50b56699c3db9aace88bd570f42c52146400cdeb0b649d206db5e31d4f56b2f2d61c4be6d048613294fec7f9286e9e48b87287c37a395576ee08dd1a4d970b62dd182aed6951f6f7a2e1cfef2ebf86a1f37f3f29ce73e6dd23a9877440c61c00391160686575580c271a559e65713e63357ede1d304def86d3462765fe6ae44af5a0a3329e3f846ab7f26f1b18017c7fe2cdb57f7b4b260595fa5ef47c341f4129c960b3d5fed2f24b97559fea74eb8c8ce8ffa066da59d83da1a4c14146a3330e7e969547bcb32cdff4fc6bf184b8e2dc32273abc409b9d48407d8f91f8b0de87e66187bda78200e6ba14e8a1789735298e654e8df8dd91c51b2693987e1a60773d51bc795ef2cee98a7512e811789c22e04de6ebb0abf4cf041954754fef1da5c9237ec9b8c2e37f18b1f08ea4d9adb3fa9a2039c700a20f89d03cf098615f9d14485949adc9c9ccd2de3586b99fa04a4df5a6967560a1549aba2a28bfec7c2546f8cebe923c409628c8775f72d63608b7012fb0b3abe463bf8ef0c72566a379d49b7d8b692a3c2ed9c5d1b21e9d8982910540a1aab9c431fec2a67e26e939696ebde3c27c947c07e0e825e4a6a550c5fabd4c4bbc06a578d6e62e01a3d8feffbc1fba5ad1c4e0cb4af8be4082e13dd6e2f52472aa03c7dfc9ce5f6cb65564fef99b2122db39fc117c0dbea6225e7e4ade2edfc7ad4a214d8d13b60b911a177b319e711c951e6d7af181afade70053d2f5d377e91b1c97b8c5eac5ebd397187f040ce53bb3fad9078194ecb451a46c1f2d5073c4f79c7097880b7ad9d4c8f84f6e8c4e2d69bd7a2280ccc7fe2dc129e7532e5c8b2dcd6df33bfb27501cf611de0dfcd72c844cf233b3862dfbc1e445f91d21674c45315f2dc7799787aee5b0a475630e064abbcebb9d3964cfda9658f1ec9a744775a493da957b66c6477e9b956af3333dff05cf46e67a3c36ea8914f399664a1c9e32bed4aa4c62eb5e6e243c96e5fde7e25fdd0ad8f7af424fe35049e546c23c67b948b5831b9d2fcd34a0e8242b433a0ed369245ad6fc5e75090dd36073a8e48b213a78d94d86a21f82baf2c89263403c5317b45380d064632275f8f220f26fc383ade6d0f4539162b606da4358eb0adabe0d5a8bbf2d31c004ca133fb4fc44697eee54dc3943a7b68bc2016b2cc17d37637d17b98770c1f2b7425f9f8ff4a0e5811f95fdffb41f10bafe7a4861c46d17d730395f5b5ffb9ed6be7b1c297bd5b79d849792074895e8eacf2e2682dc37d56fe28203acc9250d1ce2e245be1ad3d1e631cd91b0d6d7c0fac3f3459581d70748cde27c2f8c29a3bf158e99ae8b6fc3ae852206dac99aa88ff9ae7e7f962df61dea35a81db546392f63b087c6812ae07f07840963e41b2c33a473d9a743e295aab621ae836973d24faa493793c5d0defe1e2bc1a48d0497da8bc49257680fbde0b878501c9ff803045ae6ce50986aef3ab7e03a2bcb1e59e8d5793832fc0e8e95eea06f739f8d3052af2b9aa8cc913edebe61806bdef76a1b2a0e77fc9b30e2dab707ce1d2e95806d0afbdda0621c97a681dce5a8bf16cc0522fac7c042fb56ee9af9e5b84b53aa0a755d25864ffff202a6ae0d32a4b97b09a4424250dd74102ca0e9f495b28a180bd2a7fa708249dce086f598e161d78959f2b6fecf656af0b0ad6542c98615f00ba59ed6923dbdda27566218b4e4782d5e83e6d580e6eb4213b0ac7674aeb499839656a259b9131c166efd875916ebfff4cc90709e0109fb5432308c959a7e146d13609d8aa19f873dc2f36b51706872758223285f3fa739e7e9d71ab0ac4b0653faa59fc9cbf6964529e953b2beed52ce35bb463591e4ab633f99994d4803f41d7bc5a82b7c34865dc650c833dd409cb137d24cec7755f3186dfe02d3fe002d0c27a31ebb9e07cc91976b80bbcd7577f5686767ff0e14ee8f12b45ae6a6a5af3440328709260996c6be9fbe72089144550cb00c38214f98ce7f442f944b1b8543f0ec5ac345592d683c436eb1f82628630fbefdf176486185f0aeee68974d763a5b0d4085db428eb07dbe7c6e53b2c9db4caebb69f9538f3826e51787144f2f0d7a999bc14a3208443b982a46d76ecfaeccafba9c021f2ade715c47cfbbcc3cacad818eb4a8b78b6363de9e0c939cba583e6ee035c397fe849578cb9951c38108d879ae5e77d26db71f4b445b7ca2ceb5f3423fe79fae710dec7ad3929176fca031c01e329bae906b5f430a9259a8eb26d42dd374db2182c6739d8980d1c98cb53e0444013aff4f9ef263dd77c52ba8d5f5517b1999a973e8e7eba5f56e88257078557ce01c9b3949030229eb8f14157b2d350c89f945cf817fc16ffd5770355934fa055dd8c7453e24fed586289f90d1feff941ca70b9f651990de35344b6dd4444aeb1f55d86324415fde6b9480afc2ef91d08bd74e09aa1b73144e1c7ff07f9');
INSERT INTO public.checkpoints VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, 2, '[{"name":"approve","started_at":"2027-01-09T12:15:35.406304Z","seconds":0.008084297180175781,"path":["approve"],"position":"2:approve","id":"3c50689e-7da5-718e-ec76-5d75de55b229","error":null,"paused":true}]', '\x0154b867682fc192a9e854099698a361000000000000000000000016c7623144c06ec1a5c7e37ce8d66899182a6a7c137d532e1e01796524b410c0cbca2c36b76b362ab8c4606a62442eac50959d33981cf0f2051733166fb966024b04df24e3bd808257c8bf13a14e3f45149de6a6642a6b5d474f002c21a54022af25d1fdf8dbc7c78db639caf1b3037a58159561e1a785474ed26d3226e9931f37a7ee7f9fe3355679d556db68432c7771836540391dad1ec674eccbc934fa71256d1e9a361e06cd846b8c17a954c636fa68885b9c81869f87e52ca954c5443889f2a2db03700ef024f223b201a16a04c1257ffcc52eebd2f6429b033b544751f167c1bd6dca6d21a9ee204a3bcaa645a95c6bbff638ecdf4818b2066fce1a698334fe06fedfe2879740e19e58bcff416f4627fa7856d5633fd2d8d74faece6c8ed1de2c66cd26f8');
INSERT INTO public.checkpoints VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, 3, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000001a509d8d2f08518b2e12813eecea7139d40d7a5c7805f2ed126a34548dfeb0c03e96c89bea1fff543545a803242d666bc3b872dc86c1a36ed5bc2858f950dfb7b3f5f385a96095c38f5b24efdcd559cbd44949e237128b44ceede5d4133f1fa903b0af8d5ae139cc4345cd1cb53441cec1692ebce73850470c3d40e2391602429d76c382207aa7d12262298ccbbb595b7cd37c8018bef3a5f11198b611be68b6a3300fa8be1484b9c1f2b1ab');
INSERT INTO public.checkpoints VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, 5, '[{"name":"approve","started_at":"2027-01-09T12:15:35.446794Z","seconds":0.00666356086730957,"path":["approve"],"position":"2:approve","id":"3c50689e-7da5-718e-ec76-5d75de55b229","error":null,"paused":true}]', '\x0154b867682fc192a9e854099698a36100000000000000000000001db6994fc9cebcf2d730c4a94980a2974aa7620de8fb1dd46de7c065b00a16a63bf7f62536df30b72f2626615689600148b34df4747bd360abe01ffb7eafd396a66636fe72baa0e82d58d400980f12a319603ec0ba0aa74e3d28ecc759ce7004492210e8ac250a3346f8f9220d40a034b97246bce047a9d11e1b5d2e849a8456befddd30c2f8a3d46a1997f772eb75f7997dde7013f3a3969a55557a0cd4f46e26fa648a5e4d38bc397720fb3deb04b09ed6a57507ea91bcd994cb94eb9eb801ee290b785765494834b5e92156da296b10ff457f659b0cfe0bc4fd941f20b2edbef50c391d597101e34a32949383ef9d303174797c6878be8a7951f1c4db4c3c4cfa37cfb4556b1e961cffb0e7f847591ea377e1adc09eba119a773283ca2e19ebe42f5e9fff4cfcab8dd08be86f792fd6450c262799bb34a30493dc2eab32f2f2bfeb9946d1eab0531f2b74e49a8b506f2dd100ee2cf55ab2d3fcdcc3f03ffc488e2a5f5052413a62e1fa6c485cb5db5c4e81dead0ff5c9e129c8ccfa1b32d2c0e0ef8919f3be4c87bd9ad14bfb150c');
INSERT INTO public.checkpoints VALUES ('01a2fa60-2844-710a-85b3-e32ff8ed9047', 1, 1, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000002632dbb6248679765192cd1b0ad57ef111fd07585cbe1de02fcca2a74eee497399fa5a6795a2d8ce6ae0eb0b0f7c16813e0c916f3ce6b27185987f3768ac19ee9294fdb631c3aac817dd5ddae2cf4d9c3b487906318b465601c71f677fbba5c1147f62cc19c3aebcd0d21d77e9c9345ae3b2c2af90e735de5fe4da755c134d24fd1758aad2c3813302b811a29d1c7e19b3b78080d676b3e6c29ef737be0ca0302dba51815e1f72e79752bc01cb104ff85c6ed7f2ef5b826c6a0874aea223f08a8ad9169fa5caa649aefafcb2abbe518f475e2c09910890f1802eefd2c8965dcb2d7d65e72340d98dca0c0cefa774d715b84b66998c13eadefe2af6d3d063a6eab096a1dc8c902850a1facd2c323ac88b3495d60923e7e94a858e942e24e502c2ed8c4ceeadaee76477683ce3456c0b13ee3d59d1e23e2cb00815be3f448d0e7b7b0e21ba8a217f4af1033ce7e71de4c2f2b5816ec54f28bbe4eb010308b414b85f4b95b5e8e7e52d9c193a96cbafc105d013fd09af6311dc0b822bceb5dccdc68255c7fe0cac6e929fec049312f3dee82a269afe6022fd7e709fd4cedf84827361e5cdffe7b572caaad797813a230e37c926dc89a1cc056d67e6009396d73cfc99a17835bee8fb08a93f435deefebdac7d5d0f8e5c7ced1cc1df131257a0637504ce6766c07bd4d0b4f06c8dbea66b5886a0aff2c5004722a4e7d555ffda19ddb7f77efe9f45aea04e12c8cf79b05378519d36c3d174c83845ccd7f39d5ff63205b94929714e99418724d2c342f6e6ede4a79ec2f313e70fe2bd3667f5f2b64632ee60f24c66bbc781e608df46e268c51bcf7448e8e217a825b4565e0b7ddda5ad07d8c5027b6343dad617f0479ab6eb3523fc48717f96e73847fe802d06113a08b5a0e32bafda18d1db470f3a87291a4b2b4dfb347f203bdbe2d80b646af7e93ef005e62b3a0e81515524ccbe1a96bf8cbcb289604bd273f680c09e868475905b6b80ebd2954500702fb5ba4b9857949ca15e4c0aff552195b0cd73bcd7b7cd719a18d83bfcb5bbf64d1e79650bd99955ddae40b3a4afb5b11cd14617552d8544931267dc749d810069b2234950fea05b23396d4ef3e0d53a9e4eabbb8f8d41d2711a9a401f04ab3654aa8df8ff2626a7dd3d27af6f59e4a7a6d2a97bd155d516ffed09107d80eadd8c784a05b71073a42cb2aa763fb1ce2c871ba8426e9fdf84741543eaa33d53ba58d911d802634310ab4224c6f62979df0c205dc53133a16522817c5c639bf336b98d146acb04f219013802f4ac41cae9a6b1f33ba72efbdeff2ce0f40e94e1996c0deed43afeeff832ea0a7d76dcfb74b5623a0369ca4f4491940cf8ff9e7c6e0283508370e796890d12f089a98cf29b2c77a5af8e2141c531611ca6f48bde7300f1dcaaa31f10bb481cb130084b0dc3664fd6317b66439239abfe22309f043647337fa7adffb18144b8059db61f9fd6d71adfcaff180ea9e740841ed650643e9632e6f31244d0603624fc34ab0a6d2c2111b5ac1ed95d7744d9cfd973a3352ad14112d2fdc990cc70bb8153904659391f6b14f913cb2a01718a1db0cfa968e739df64c717524c4652287d65cb087dfdbb3e578017b9677abdf5c2769daf503577b05537df621f120bf345463cc785bfe695d4ae8cc43ed7f45c8e4fb0f3eb23f358a0eed9890056c51b723aae57f9ff67060c63e7a6323a84686d5cd87e241e8f6c5fc61a12652ef2714750154a0a09c02bfd0b4335e7223fb3b99b3be1017176ebb1186c4726ea6622e48ef41cc091cb7e881a0954ac124886a464d8dc75c738ca356a32193513d6fbc8ee8d3286facf95854069ea4a8060dce21d27ea6b1c6ae8b1727022b5115c6b0e8b215df8c1f551a96adb31da10d9e59bc244e666fd61f212864a95246b33aa9426d4eafe4ef5ae6abb5991c4651070fd49c9204dd0bc7541907bdb1cb298acc33a0bb513a18cb4');
INSERT INTO public.checkpoints VALUES ('01a2fa60-2844-710a-85b3-e32ff8ed9047', 1, 2, '[{"name":"book","started_at":"2027-01-09T12:15:35.499712Z","seconds":0.01870894432067871,"path":["book"],"position":"1:book","id":"c63296b8-8cf5-b83c-19a3-87d12d57780e","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a361000000000000000000000028257ed1c3027522d2ed6953c34bbf5f734b04708fde82393cedb9ea9e34603e4942d8af304eabe82203cea619c43f50a2b4bd37106e3d077baa5a1c389ab5cb91fcaad43e617b75d25b0e77c22dbbbbeaea1738dcc68da3bfdbc78a65274cdbc720ea4bae294613d9acc5c791b300d2a43f6e0bdf442411dd3313ad730bd6481cab99b497fdbe787ea3ffe493956d9d2d56783431bedeecfadfff6e49590ffc11555bc8d9d1c2021ce14e121412bf4198fa70a2f3904da1f6524d4691c709eb5b28a0ad6b58d52410a9dea00986c62e16541eb45ad1d9dfbf9a0cae084cc5c9f4e057d00527de18dffb0bd2f05ea5054b4cfc784e911d87584d76e5e001f2cb84fa25973096dc6532ec3752fc8e1e41ea19976bf471fbdff2f63079f18a63964188e177f55290d1b55e4a53faddefc1c94fbee16e2efc29bc0e199207a9f329c80ae9b8d78866499975ef34b2d2b871b0ad8a34f4ef08e208851b4b32fe17994aea618181d7b4f96b419626b0cff1029692d7bd4aef8f69bf1741ad006353ab958121aee13a6c9c36ffeafe193c4b685c07129594ed1e3715193e75181b2fcaaaf26b3f8456461db939c0c713aa440bdf1e19b2c4ccbd2f1142e8cf69b7bc59bc54785a7bad4081898b662f897216fa200d77b7cdfa36acea75173bb807e8aa129e59f437c662e6b7c78210f68104f66f7d2f0005b46609faf9aab75167e3663b6bf4fdc8edf207a1e63c00a6419f194f5085104f81a0b3eaab0f9e2a6eea928d61215b14ceb54387ca713552180b2b160909edfc7fa4d3d8e476b4491b17343eaf3be440e3ccce2f8a4868a4761bfcee4018094f890da12d439fd3d852651c366040771e265eda05198a7e5374c80a07328e8da008b30f0305d36cf970b95e53dd2841cb43fafb46555ebaec2437cab984b8d096d36d64ae86d60d6b42413c67ef0ed795b5fbba8eda34df0ddb48c6a3e2c98ad005f23692aad9032ccd18c4c871ad1fce96c07eeae7710c90fd7e679aec29797f7c14caa7e56d6e8fcdd556a30a12cc08f682b00545c23eb2b5e7bc760b4ff7c5f55d9e63c03457147648dd9eae5c43dccba611bae44b123274491fad07057e8368923e30416fe0b667bc451d75793f7ee93c15c743712e955ed2a604d8bbd401201954892384b79950a03348064f728b2230ba6e6a14c53665f376c07e0609b1bbde65fc2acdd9aa5fbd76a4abdb20d9ac875562da3c8d84c03c52af2b21f0d4ebd6af12a59632926a6e8f1fc70ea2ff22457d3d2fe8bb0a00b6d1483721863fc782e0a6faadc3ac94e7e09df2300007f68b646345153a024581e63d924fac47fa1a92589f4218e43235a087ab148a35dacbfe4f2326bf0f67f791506fdcd1d133a6d47b37d4f7cf400090f2984da1b5a6859f0ca24002135b0a0a9708bf8da817c7d7a5d94afba547391ce2188b054c537e8d05bbaa4f2260fd9acc41265b24e7c7eaa672d597bb24d9db721f4ed3197229c059672ed381e497e0d2156c419c3e2d6bb279dae5b24ead8d24700d27f4f0e4b8f7af026fac713fb22cb21f111ea19ceea4d99544da9353746933830bb44e57e62546ac06d4a348f8dfa8c52bdd13053201127dbf7d3597e93c01cf099fc63346092b0397322248db1ccc7bf1f5f5ac9a0d338c46710c386b848a723afa2c2994ca0bf074c2aa9447288e1c4f9376c182144a032ddd8f2f871734c6b9a9a1e1d013720570cf875fa461ac8e9edac36a69e83b23b8deb4cc5bf8ee685371102bd4974cce19290a8b5a4ecde35bcf78ba5f68e9a8a6f8fc000557790ddb04f8c44d89891e3e6a3b3ce2456fdc7c18c67621018b9ab60a7fd2068b2e04dabccca196cab0e8caa412ab3d23721cc0e852015325df8ed380d0249f28c659c1e972c885db8b1985cf6ffca7b71b6cdc3fd7acb5c68fd0a0a23a59341ac83bd59ca6d557a68f869cb8b67d3a0433aed04f76cb87fc3301f4e62b524d707d7e32d6261906ccebfb8bbcc4e710f0e6a14c339f4f8227983cf11f336e0efdaf996d5ed47b8037e66cacb47d0216cd8f34855aace5ddf30d450c793fdffabe854c4f4aded8969fe3e3ce46a109e34f157c73a167e6c177aa6a4b76f02817eac52df6aec61bd48b0701f99555c375c9dd8f37bfa7853743643c97e0a554078dea1beff1004a382fbf59d28627a64aba2979875fe312da0a005e2eca119fe83430ed6a6fdc62a844dcb92440d9acfea5a1aef348a60e93e723c842097dd47779cc19b9e76d995d2303c11ebd8a295edf485ca0b4ec5f22');
INSERT INTO public.checkpoints VALUES ('01a2fa60-2844-710a-85b3-e32ff8ed9047', 1, 3, '[{"name":"confirm","started_at":"2027-01-09T12:15:35.528453Z","seconds":0.0003421306610107422,"path":["confirm"],"position":"2:confirm","id":"e22b57d2-2648-e302-d480-50d5f0763f76","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a361000000000000000000000029e09f02d70b9e8f7d4f0c9661962481f37efff16a085f76a2f6c25ebbee18546ba7f1d76682aa7b9a5cf7f88eae8352a595d7f3b23ec62f2a8cd3b1039dbb95bdf1fe1f466f4dc0ddd953f4a0524f3801fe1ff66cdddc9ac23cdadd88397d0e4b9cacb0a7fb54e2a803e1f7271c51e670cfa4d7ec5d27868c86c25f7460c6a770a5ac1fb81bf123d49176500c460684072d918b337b5c358500a0bd31b85fe255a627b2f8594f8fa8c8d145c2598b9476bbc6ebc053a7bc8d47e2632e45bf4b2b44969951c785ea5c7d06d2f1f7339b74568ae5feeb3e356319d646774afc7dca8e51b14b9acd346b034e6c6915358ebe1b73e0aea35dd0e4737476af5b2ffa4f5bf398015bd8ad650920a6a708691615299907e05eec39c9509faa8bea56ec5e6c1b3b2d07b35fb64fca557550253aef96339d9ff9db395ca7ef827f0172cda23030e5198d422f442115dd2b1c8c62569151ba3c97b9da3130d061907a60d7e26558c8870aba438ba42e69602765fb3db439d87793cde2f832c0fa1e1d6e06c1e36686fc382c4da181e68ca8426a19da48d290c1cc50f35e638911c2f8b519bd455e40d9fef02c51a82a4408a222de7fd280a4ac8cc475510bb5e63c343b47f78e7ce4bd9b85e39a8160cb98d336c0d7e80117e604e978cc19fb0fbba7717cc28b3e4e6160f0319fb8759d06402afb6d4dc4c454a2a0b35061b00d37fbc77e8a1c7cdbb3b491765b24760bba53ae262156d0eb99c8364a3657da158ccdd6115531c23240709a09cfe9682807d81af8f513e0f7cce8ffa8c0db1a13a95d6b8ce42e8011b338eaf436c16c11e576dc3c237593ff95be341b7109b7656e21f59f720e7bb0cbe511dd2a3b811601394782b13c8f6b01cbbca5f11270f8198d659ad6318e095dc3fd45825caf153edaef42d589f5c8dd01461d42586c5dfc22cea9bfdef30b9ac886a8516ac75795fbd31bd2f8d17685f73e182a5e5566ed3a25026b9a4109b737b6c0f15ba4f1e397085ab2feab6152972d1a9d7bf0d465cddf09d18355db311da5ee6a8dee6cea0a950a71f6d2245f7962bda3b2cc20a77a02e293da5383b027093427f3f0aa7bd05ab16d39aa81dd74bf1eeeffd8d4592e793302ca1452e1a44d887784e1a1371d639accc396069eea8082b219e4b5dfbba0de9729addf2317865051765f9d1f0ddbcec4c23cc23fafc11f76f0814b8464869c87dd2e47ae5491125f034d46b5d51f7c34fc27912a35559bd0f23e6d552bb5b84e76272f3b54cef45aeb0284974112abc14e4d4310e9ef777c800040f7bf390996822b959fd1ef6ce472bf17aeafc9f3286d4d2c9b41977e332c0b72e0c18efbd0dc664327052045375eb43a2117e27c7db923674facf6b616a562de6a7e9b6bf7f061b04479466294f8ebbb69c7e0900fea374583952551a80941eb2db953780f41541390eb2ce75cf5ccef9a346fadcb1128b87483e13db7d4643b070c86d52f3b23edae142bcc3c186ca1378a383d1c5a27f8ac2afdc7654a92410e09d3847efb67ccbaedac5f05c8b3db7ce3cd61c93db956ab74b7da47795505e0309015b3da9bb80b4e0c93e2f751640d97432782cef26e015ae810c99d6aefbe5d8c7c98d4aaa769bad31d770d13e31798daf9c4a9b63c31ccb2850f91807fb556ad3db435d89c47bd8a894f3c6f72aa60b6518e46f15b3e5dac6f74f2b844dc535cd6e8b1a8b9190c61de2dd66883f99e3d0c3b2bb4806d94a2e59c1a58780990d241887fd0a54a09b5f7f1fc25819f29bf9b6c6ef0755d6f6eec');
INSERT INTO public.checkpoints VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', 1, 1, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000002da0b53b89adbb6cf59c22abd47c16705f45d87c64090a0ac1c2a084783fb60a41d745ee93483f37ab56a61f18c21e7949c0fe016964ec50c25a0ead8309fd0bdd0ae730148d369ca76e3637256c94e8ddea6f873d01d40e819870e477d1b907e253a48183d28e3c967958b33ffbd9f4acbe8680827a35c0f583acf2039ae33ce6849729b269f31ba384a06f7055f4ed344bfaaad2dc11e331f01e04c5d17d68615978332386b757197aba97a00f589e5a69ab4691ff6ee595201f7b74674d070a78043d551c20c3b9383d52eeb23266abc4153ab58880e8bef9f23875be8c50c1ba27f18cbfe04e04c6329ea6f2280cf06b8320683ccc972c6c68449bbc7f359c5dbecbae719ea96e5d406c6bf5bbb996fb8a46f4993f9e983812bf9d4a24b9c549af1aa973f7e827db99c66a345992c4db77f8bdcb739de278b02c34ea3df9395ae0fe05bef1d5a1b78317abbbb7dbffc951f527ca72fa5a102388a832d355895f443a9f66371a2307f2677b936f668e316cca0e25b3dc142b068cd2fb7493894d92e4b4ba5dafe7ef958a96aae8df88508e66a4273793be663954bdea89cdecd78e1bfec763df2eb58fef07fbb71e7898bdb8fc8defd89db934f48e6a34bc6019acf376815bbd34915871a26185834e91f462d66e2c73eccad620415b473d0a8bf78ea31396e3a5b62b179ae37c0af1f5e64d39a2d690f90c6168aed5584c6d6c42a0d3f3c1d6c324e8a2544d25034b2f22b56bae874bc57f3eae92e5e38bba3b428dda0f9c220a519407e9a2024d7cce65030389607f7e8a514f50957643015229cc3ba7a7384b1bd6112f95a671aeb39fe02e312bf2968d9cd483e2361980be6e845f212b4dba2e4a89c4bbcb107064c13db2345399df553ca37a1573f973a705ee3ec4446da5726c6ba104d2d374901468519bc527d4cf0819cf563ec0bda8387b535430c299074d3ae8eee67105ee1b5bb7ba215524d5bc63ce366d41c0aa6dab951382d41ea7979ad0e04aff612c3840caff67abf3bd28d4a78552317306ae952d94b9a5ee0b946fd50fb8b1b09c0f37683952699f210d1b55c65e50523cb92bfd327e0f39eda6eeefaf23686a221fb9edde1beaecadf42005b8a39bc06afd82dcdb4e0e83d8d576e91ade7fbfd45d5d43067cb9b1a005dec77bfc6364f7b4b475dac3db24b367f17b248cbdcec929c83029aa86e07091f171445cf4678db2ea9513fb32f9d4480b595606e12b198694220592fa28b52ae2dbd38b68cecc29dac943577a769740ab8eaa7721104c1e5e2c0c11addf5b654f1cf26c805e65258b1b775e4890cc9e97b68027e1a8d410c82d03bc2facb88a7e63724e81b1b518990e0b77c3964efa4e3918f6deee3048ec201079a1681294824c0c424148a8502bc9b1f1e1b07fc16c765cc5204e97652aaec3e1472a438ca26d4ce987b5e4a703a7623f8175e98f57225efedcbdc058f93eb57c84111673819eba908265bdc050414ec0276e5998d0d9b389501d4012ab9d8699a1d3772fb5f7a76e09a6394d2e155936f4a8485e1f6007fc0bd4a76378fb99628ad8334c287155aa5d2bc7a1c37da988cba8703fc0642a1180713b9236ed4bb580e090e9824f9178985e06a917b68f7309a3e1e0796358b8f6a5c15f664d501e4b0b3b8be2217cbb3290e840307936fb1f3301db26228e82499806ecebdcb95751dc5225159d51733f2bd83ead84c5efefda2322089a3d08fbb9992b295e6da73dd968e66abec51790c5673bf4013f84cfe375c911548d568541faf1a6b8edb125e905e813e5c656e0179fd56b6bb6fd08863d1068b7141feb86fc84829e3950c48bdb013de0eded72a3c594a932e50ac3cb64972d53970f7b579ad89d4ed702d13f86831a36c2129f472502f513907c658b25798e06c1b534f841b2292b48aaf023c4c13dd2068b8a8b8e82ef43f64cdb429d71d4a8b1478796aa4296b1eaaef69caf547fbfb6657f2a');
INSERT INTO public.checkpoints VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', 1, 2, '[{"name":"book","started_at":"2027-01-09T12:15:35.544520Z","seconds":0.010477781295776367,"path":["book"],"position":"1:book","id":"fd2831ae-5a4c-12ab-7d22-236207b0e167","error":null,"paused":false}]', '\x0154b867682fc192a9e854099698a36100000000000000000000002f92f14ca628082838646b16f62dae4281ea3b50fdce8f5ba1fe0284b55da26ef3e45fd5a71682ca258f28ed79ada1fad303f3998d18855f5eccadbb1bb380c34996d0ab756e18632b2b9bebf785902f97ea8893c2328ecf02d25512761a0d7807bebb2e19dbcef8b85950732b63772d5c4d1fdce85767aa5a13cee38855e0da3cb65b4cb96c1f34b6d933392984e658566afba5f7bba25df6650a16ed792c1b166ec3b2c81dbf5e1d63d33cbe0e1dd8c77d32f0b1ba9359f93f5fcb89ac62af6b123190f87d56d5aba48abd248d1213c62433773fa89aadaf58afb3448d8998a4dc4506d28e5b0b096fecc67105a65f1786a66d7ab66e0fd5e0e0d5b2a729ccce004655360aecb8d596441ebaf016e45fadc401d186a79adbc2c98e3feebf930050d2aa2c3ed2bf233671e32116cec50fcfde8a4fd95e727e3b8c5b97402561d4fd4e5c5546f9750c62389c2ed538fd5d1e6b1ddb7baee82f715708726c85602d477d10e0144af76b9263a381228d1828ad7357236adaff7923170811738b89de9d2233b7c63294b0b3d2ad9f53ce9444daf9cc7cf2ed3161b013506b7d2739ed5f9839f2ad3b04f7c9698a62afc3d1827e8ff0393d6d2473569770fc016427b93d5ad1bd5937298e7b336e4064314984acc18425f0d542f8edd8d8794867770b4798b38434e00d791b24d718104bebbdd49e12bb3e0aea95c787f66695350ec318a2cf875ff847ecba14e75a1df19c54cdd8ca188246f0f3a0076ea2df1496c2ea87e957765b453b2d0f996e0d1cba800768991887f3c48fca178d6f4bb7783931fed0e83fb7e83978883ae67651dc30ffb31a9ee78660795dc98bcb4a2fea4d209ce52aa6ead80d8f4f1d2eab2aa39a9d4d722845e1ddcf110439a6004c2880b31aa7f5a18a986457e6e63c538623e81247d045f3687fc10f8a7cf8bb88137d1b19e4e6a2b5e3b98554b4ec82576af9a6c84182db2eb0c7aed53d3341dafcd75f512033eb6bc93cd6a8c1765571c085f8c4b33abdd9585465c8160e1aef552c342fb68fc939ceceb81efd90b2af8b4d0afc33580e97a8b37ea0581cfc5e21e15ffcd2c64513c28a027c5b9b7d2c0e252281d2071169eb19481041d617889aec9814b8c3a82f257a7bb61548777520c8068982c3576ef1632b8c9405d65c213d8bd96e2326ddffe6dd6ae3f20361165b3588c9cf9d72c25903d43bd35ae925fd06e482195f5c22506ed3914d0f7dd3bf7f246cae904343924dc46de4f0ac4487feabbbeab5e92e6a1850e9b9f283ce120260aa897777a7af9f5e4503c82dc860fa4e1522f742e600c46a9582815177903269cf4c6c9c9d6ff1fb65ebf96f31656dde44c6b814c5538b5cc21b6aa7c58160960560baca355425dcebf4a4c9079912e6e9000965d51bdcc073391c91f016397386cb77fc7591048e8fc309dae24a6c026bb5886bb74aca6cc5de053cc69d5516faf3398754cc7d2c325ba74233aa4a0f3d2055d99e890dd7fb41db13a60b40e06114a0c454715a6d19b4ef1b672c66a5b295136857343fead77dbc75794a2c009d333c42ade0df6b345fa2411225faf7845ccd7bebc56051bfbfbb0a3e332f719136bff2a2017e903acc0443b5fa26d3f3baddbabe034d913d75d6d2f8f0a33c8062152c6a2e935ce2aac4276e444e07207fbfd7fa771f8d3e40c0e6ee9fcd0212703d7e24a7bff025');
INSERT INTO public.checkpoints VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, 6, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000003234b41ef60bed3e93d8214a7536bcca813acb4622f46a134f9a9592f2');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES ('01a2fa60-2798-5ed4-c67d-b1fb07b260ee', 1, '\x75c1224b6dfa36beb56867e2748d4146', 'keeper.ordered', 'alice', '01a2fa60-2798-5ed4-c67d-b1fb07b260ee', '\xe1aac7e697ea2ca82ee2bab4b48413c31c623af79d98beb0b0255561b4717878', '\x0154b867682fc192a9e854099698a36100000000000000000000000f4594f2c5e8d6650331f872c7152600551f8437c676ae19bc10a55e', '', '2027-01-09 12:15:35.324935+00');
INSERT INTO public.file_grants VALUES ('2dbbe655-957d-1b41-ec07-887f7beab03a', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', false);
INSERT INTO public.files VALUES ('2dbbe655-957d-1b41-ec07-887f7beab03a', '01a2fa60-27cc-2808-f56a-7c2a0d1ab7e5', 'alice', 6, '\xc5fc834637e7f348bcb60ef0a594ab73', '\x0154b867682fc192a9e854099698a36100000000000000000000001146f1fc099ec4f1a00130d8a77e38e0c2db301a946981ea324078057bfe2d111d77d0d9bcc2f3b5e024', '2027-01-09 12:15:35.384885+00');
INSERT INTO public.flags VALUES ('keeper', 'discount', '\x0154b867682fc192a9e854099698a3610000000000000000000000014b0837edfc369a3471d8a5a7d508affdb2', 'admin', '2027-01-09 12:15:35.204697+00');
INSERT INTO public.items OVERRIDING SYSTEM VALUE VALUES ('keeper', '\x5e6c9c6adb9fe5cd73c5164e59912ecb713f987395f07b1320ff93e710471745', '\xa2d0600711fda3b0162a968961831603', 1, 'alice', '\x0154b867682fc192a9e854099698a36100000000000000000000000cce82064e2d3ff74cb855b1229758920f575f3c620af8daf9eccd7c2724f4169d94edd2c4871a11e17252c3f8761dcd8fb1bfd7cc597b9cf6b7c2a47584274ceea6fd27f8879ada027fe185265b665ebdaff700', '2027-01-09 12:15:35.307961+00', '2027-01-09 12:15:35.307961+00');
INSERT INTO public.links VALUES ('\x2159ef039b017c1511a1bf1f6ec0cc60', 'admin', '\x0154b867682fc192a9e854099698a361000000000000000000000000d6cb290fa3a8b8ed46c4bba664f41a620b46b7924239c501a40905af8ddc0cec32ef86cd446d2b75888ef678d1f4c3d091b7c3b35e354764ef4520672d08f93bdd02f0fc0da82a880eb806b5499e09c3da3a06fdefb8bd912e40e527c40f7fa0f9d1cfbf086905879ae0d837a90aeb2c54925a7f7dc4419a450cc461cf3cf4855afbd3ecf1a519247498538d17e5d8d4b440a080eced0342d7dee846ab73ad1a488b8fb83d01af02b8848be1b8050b6f6330b08c9a1c8d7fcdfa69812446aa33b2db2011271d567616d5705a1c4c9effd3c39f8d0bc5945005d43fe6cfded3f6ba21a78e56e6b6b2aec1d594094578c0e1114d9f', '2027-01-09 12:25:31.457576+00');
INSERT INTO public.migrations VALUES ('0001_mesh', '2027-01-09 12:15:31.245903+00');
INSERT INTO public.questions VALUES ('8d899492-090d-50cd-4cba-7581c89fec14', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', '2f847689-4a06-a0bc-5196-762658ae80e2', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', 'keeper.claim', 'alice', '{01a2fa60-27de-1da8-f24b-8b69a572d1b0}', '{alice,alice}', NULL, '\x0154b867682fc192a9e854099698a3610000000000000000000000170c922569ebc73d19b011be5bd46eb55503d5821225466efd72de317aff80fb5e2616c0448ac0898b101e116604a8841918f4784f060260211c8ffd59482582f9d5df5206286798e1418e25f471c91add682f2b0d96c424e5aa16e0d670c5bedd411d63f14c922f3ba7c11099e9a97886ceb9d088a6c9d80c03b80c209ef98ad743ca1a3f6ff99bd0afad3855555481170176a7c04d6bfc5afd18eb0e518d90160a19850416f83f97f6fa44f858be83515944ce8535192c1753850a799892b81aa0868530a2e8f707d859aa01783c9ee5b3c610b970a6b954f76c4d7724cf6c90a683', '{}', false, '2027-01-09 12:15:35.418679+00');
INSERT INTO public.questions VALUES ('efb3c1f8-0c94-92b2-413d-b5dd0cf3ece5', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', '2186414d-e03b-2203-c128-f17356595921', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', 'keeper.claim', 'alice', '{01a2fa60-27de-1da8-f24b-8b69a572d1b0}', '{alice,alice}', NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000001e79d336cb7d41957decd77825cff9aafee1da2255e240a2b1949b51e8dce40b5db2bbeb50b7f8a92beffd816c291bb894d49fbcfde97435d95bf475e14078e9d513c8a9201ac5eee714e0ec0b6d2a0bfa87321a56eb7909111c206b96be4c4428836f7d169a157d9f456e310b0b29ad3fdc77a29dca44b6db8e44e5336852ef96fcf87e96632b68b4dd15f4d2339e03cfc045019148a9246a22c1f0546a54ded3020e904753109bffc65358dc4b338a23598a848b2437b5ff0aa56093aac27a45eb2edb6c8ef4c1be27e0124092409a76dcd88663fdf490f363d12165b49574fe6c9c7db83537219f7762411a6c38c5047a7de028f4ce99581178efbc696431d2e96070df95c6db58ad71d5e7573d7ea34beee6bf46ee3397d123a832b6b313c2a9c1577e487085ea762305c5d82cb83bff65bc', '{}', true, '2027-01-09 12:15:35.456837+00');
INSERT INTO public.questions VALUES ('32081c22-7ad3-b6a7-b13f-3cf88a159b4d', '01a2fa60-286d-e546-72dc-f9ba5d6d4214', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', '01a2fa60-286d-e546-72dc-f9ba5d6d4214', 'finance.refund', 'alice', '{01a2fa60-286d-e546-72dc-f9ba5d6d4214}', '{alice,alice}', 'finance:approve', '\x0154b867682fc192a9e854099698a361000000000000000000000030b53ad195a6339117eebfef0da8082565f1fbdddc9b6e137f7227f62b8a99fb1ff8918074ab0ed08dc9ce91de18d6a7008673e8f534f11ec965ae066102feb8d532afa036eb3c9496e7ebdf0526d2d38c63b81123edfc5032a481febfb24f3029e1a2e1ce933b34f11847529b560e64042f191fdb847e01d2777a9f5cce7dff8a24f7ebcf5c5eb024c5011ca3b3c26c1115f5128fa1a424b3da3b0b4e9508dd0e7d59928925efbfd4ccfa522083eda0e5401d6322fd20369cf07c350008fce26fdc07ca63de7dd12215389c8209cee6be144daefb4211c33481b5f0759d749ae9129dfd871bcadd59da1d3b4cb65ebdfbc1a800f42331df008afe077ad24537cb470448b7907585c2946310bb340b6b7f17e1e1566335fa279ca0f8ce4cd8be7f9ae6fa3b493ad80bfe9ef782bfa19089e25adb817b8ff1f05298daf009d4a06ecada3470c11596721c7b884c96fae2845460710afe4545e003a1aa6b556f4506233971d84926e89f7ef53f3fe738fb2a130c33d9e6706c5d5e4733893391436aa457409b86c363cd20c845acdc0f3327fb0742261eb6bc6a6102d53b2eef234a5b407cea1373ebacaa0332f6699c2f33e22d0a85948be4b5343caa8836', '{}', true, '2027-01-09 12:15:35.561225+00');
INSERT INTO public.revocations VALUES ('caller mallory', '2027-01-09 12:15:35.207898+00');
INSERT INTO public.rollouts VALUES ('keeper', 'promoted', '1+c03fff68', NULL, 0, false, '01a2fa60-271d-4581-3622-9d4cf2c437bd', NULL, true, 'admin', '2027-01-09 12:15:35.195751+00');
INSERT INTO public.runnable VALUES ('01a2fa60-2a19-73bf-593d-a8de72395f7e', 'keeper', NULL, 'alice', 1, '2027-01-09 12:15:35.962634+00');
INSERT INTO public.secrets VALUES ('data', '\x0158c239c6eb1a15a0c2cf6669de4d69000000000000000000000000621623697dbbd7268be562bf8604495eb1fee8410f2635a30a56791e1dac6e4797bd2eeac59e76eda4660e18e007889b');
INSERT INTO public.tasks VALUES ('01a2fa60-272b-d085-0a0e-2bf1b21a807d', '\x07b65a22bc022b6c0c862292257afb45', 'keeper.stamp', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-272b-d085-0a0e-2bf1b21a807d', NULL, 0, NULL, false, NULL, NULL, NULL, '00-ca3c0313c690cdc24021fd02803cf81c-0c751bc2bcd00f1b-01', '\x0154b867682fc192a9e854099698a361000000000000000000000002c8c8a5a84cbc096d476e057811e8e9389d3f639a39', '\x0154b867682fc192a9e854099698a361000000000000000000000003a80c6bc256ce2361907a2748982757356874939a6a8fd9aee43c8f10b5e329', '\x0154b867682fc192a9e854099698a36100000000000000000000000441e9a17bc58c92c156d70c225d4eca74560818a09970ad01dcda8570bb785e06839a070cda7b81a6dc622fa88a52912f42f3295d81b15a', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+c03fff68', '{}', NULL, NULL, 1, 1, false, '2027-01-09 12:15:35.215577+00', '2027-01-09 12:15:35.215577+00', '2027-01-09 12:15:35.224075+00');
INSERT INTO public.tasks VALUES ('01a2fa60-273c-e6e9-8a60-5965cf377cab', '\x44a1259e6b627dbdf29c333bea5b1114', 'keeper.chat', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-273c-e6e9-8a60-5965cf377cab', NULL, 0, NULL, false, 'cc346c12-ebd4-47ea-b321-c73476760609', NULL, NULL, '00-c720f7967ad1bc4efb7e5bf7f8569976-26a40fc168e9c6ea-01', NULL, '\x0154b867682fc192a9e854099698a3610000000000000000000000055cf240bb5246c2fbc626eba50230b00aa0b905aab576f175b00da53e45359b5e6beecc074673c8c232ff999172eba06f6ef62f958c15eef847a155e24f02', '\x0154b867682fc192a9e854099698a361000000000000000000000007fc68d4a14695551b9744b89effaf6c4df3f6f8d9f78cfa0c7a50400b5dfe0f3e8df567794c04d1650cef7572ab5d90932faebd5027c938219768033864f8b728989b52', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+c03fff68', '{}', NULL, NULL, 1, 2, false, '2027-01-09 12:15:35.233364+00', '2027-01-09 12:15:35.238246+00', '2027-01-09 12:15:35.265109+00');
INSERT INTO public.tasks VALUES ('01a2fa60-2767-50bb-076c-60c726230d53', '\x1abca598f6dee89ba325482aad333793', 'keeper.note', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-2767-50bb-076c-60c726230d53', NULL, 0, NULL, false, NULL, NULL, NULL, '00-2c429a41c409b3c8a7e43a4942dda7e1-e74fe84bf358b945-01', NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000000b1a88336c7a18b8b71c79b67f0dd8c37c5f5dfacbb8cfe2637506a091c5', '\x0154b867682fc192a9e854099698a36100000000000000000000000e47ba9e0cc08b057bb59f50e74c212e0575bf79c8e7164805fbe6ee9207085fed7d2a9f2f72ea7bb6', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+c03fff68', '{}', NULL, NULL, 1, 1, false, '2027-01-09 12:15:35.294777+00', '2027-01-09 12:15:35.294777+00', '2027-01-09 12:15:35.315572+00');
INSERT INTO public.tasks VALUES ('01a2fa60-27ef-89e5-de98-e94b03761fdd', '\xfd6330620c9ddced4557d95bbd75ab9e', 'keeper.stamp', 'agent:keeper', NULL, '* mesh:publish:* mesh:subscribe:*', '', 'alice', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', 1, NULL, false, NULL, NULL, NULL, '00-ebf5084064b088a404654f6897e95a0c-8ac502c3c3a27518-01', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000014941a8e28c5aa7e2bf176707e6d1d74106da61f0b072412e06ea2bfbed034c9', '\x0154b867682fc192a9e854099698a3610000000000000000000000152641e54f76b4812d66fd252c39e1a18d75bc1babbdeec6a833262b34a1b792a814f508c8cb46fccace70f13fed561bed9cc104d82897fd', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+c03fff68', '{}', NULL, NULL, 1, 1, false, '2027-01-09 12:15:35.408033+00', '2027-01-09 12:15:35.408033+00', '2027-01-09 12:15:35.41187+00');
INSERT INTO public.tasks VALUES ('01a2fa60-2834-98ca-22ea-d80c8ca802df', '\xcbb2da5105697557f4e309726dd813e4', 'finance.record_payment', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-2834-98ca-22ea-d80c8ca802df', NULL, 0, NULL, false, NULL, NULL, NULL, '00-875b93ab6dbb4c7c2ea4fb5bdec54b3a-024d8962abef2cff-01', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000022c88630560214b1f01b5a94baed864337796dafb5b18879d665e0151753cb4c1cf58bf294a941fa936de38f544239596a087e503aa123c3eeeda003cc0b7202c72fe17f9f', '\x0154b867682fc192a9e854099698a361000000000000000000000023598a362a196c86ff978a69997158674ad3c78d3d51205bed7eead322f15a52a95dbc22b7c84f0d04c0b01dcb22c8ea9dd8e21ba96d6e80ae067c1854b1db63aaf88ebb7ff0b66f98df4f16446fadfafc65ab0bc6c1f1ab2f7f4a93251ee76bc5663ed4fb120ded0fad2bdb7e08eed3feb3abbc7817aefe20344e5816fc3e9358bd60d345287e08613bdade87400c7875bee862a0587cd259015af959107061f6de5900210f75575459796f0a1d87fdb92f35ee81f202b2ee280f853a5f976778213e678f037a44b5f97d7ca8f8136a9309a66e36470b2a', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d99d83ce', '{}', NULL, NULL, 1, 1, false, '2027-01-09 12:15:35.476467+00', '2027-01-09 12:15:35.476467+00', '2027-01-09 12:15:35.489307+00');
INSERT INTO public.tasks VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', '\xfc57ac00acf378e77a86fbdc7725135b', 'keeper.claim', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-27de-1da8-f24b-8b69a572d1b0', NULL, 0, NULL, false, NULL, NULL, NULL, '00-ebf5084064b088a404654f6897e95a0c-8ac502c3c3a27518-01', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000012d1648454c40831f8ff9e3fc961c449f767085720be1794884be7d8e580ef309628ce21d32a1158fb664b543aa782f0d2ec9158324104987dfa14a911fe7ed735d49299b37995159aefea03df73fcff503a416cb42b5290749e54aac65f0f15280326286ec3022a0e7ea5a82ba217e94ac9598bd4f31ddd198aaae43d', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+c03fff68', '{}', 'It is waiting for an answer.', NULL, 6, 6, false, '2027-01-09 12:15:35.393195+00', '2027-01-09 12:15:35.393195+00', NULL);
INSERT INTO public.tasks VALUES ('01a2fa60-282c-2b9a-4fac-e74665db0055', '\x74df0da19773767049db7eeced3be8a3', 'keeper.nap', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-282c-2b9a-4fac-e74665db0055', NULL, 0, NULL, false, NULL, NULL, NULL, '00-4ff926585ac8ae68e3865029b84306ea-3f6cb79530a0cbec-01', NULL, '\x0154b867682fc192a9e854099698a3610000000000000000000000209db47d10929efd7a4cf7911cd74cea402aca', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+c03fff68', '{}', 'It is waiting for 2057-01-01 12:15:35 UTC.', NULL, 0, 2, false, '2027-01-09 12:15:35.46891+00', '2027-01-09 12:15:35.46891+00', NULL);
INSERT INTO public.tasks VALUES ('01a2fa60-282e-26b4-5543-8130265f2f05', '\xe220c8094a444104df0582878447450f', 'keeper.watch', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-282e-26b4-5543-8130265f2f05', NULL, 0, NULL, false, NULL, NULL, NULL, '00-469c27c391079322d2d7a979cf2425ed-4ac6bd29211fd0a1-01', NULL, '\x0154b867682fc192a9e854099698a3610000000000000000000000214da9b4805c3aeb81bfb8d10bbc96c01aee5eec55c8241980749720', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+c03fff68', '{}', 'It is waiting for the event keeper.shipped.', NULL, 0, 2, false, '2027-01-09 12:15:35.471283+00', '2027-01-09 12:15:35.471283+00', NULL);
INSERT INTO public.tasks VALUES ('01a2fa60-2844-710a-85b3-e32ff8ed9047', '\x1004c550335d5e02141968ce81f611e2', 'finance.refund', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-2844-710a-85b3-e32ff8ed9047', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-b15ee01bbc4f3e1960e0ddad86fb922c-cf523513c02c2f2b-01', '\x0154b867682fc192a9e854099698a361000000000000000000000024b04c54926cc6d0c3b132ad39d082486f0f48a190db', '\x0154b867682fc192a9e854099698a361000000000000000000000025488002ad8f7bf62906133a49e05e55ec61ec45b025885e1919fae6377a98272c74109f702a8b84fdcdbc34b0efa297185cb422295334344ec6ca7f7f3f781371c6', '\x0154b867682fc192a9e854099698a36100000000000000000000002a8a2d2765362588133629287b4d6619cc8b3e18cd5a676e150e59372d51cdfcca26afe88091f780e5081bab4ddc3260c1e8a19d7cc0457377a231c2c962bdb249be01e842093b99910653810b91f74d2edc3cc22dabeb11c970e0575768e5f6e6c6dd02498801f90bbd00e6bd5be91516f92227bec6ed1a939f3364511e25f8e2802737834cd4456e985ad1def7a17ff98d62a8dec3b096c8d25e3f268fd037f541c4624fbeb6a6803e8d854c98a4e4ae5437065eda9279b67e0a4fd51ff9c7b328bf595f558d57d45b29c18846e3', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d99d83ce', '{}', NULL, NULL, 3, 1, false, '2027-01-09 12:15:35.492607+00', '2027-01-09 12:15:35.492607+00', '2027-01-09 12:15:35.530774+00');
INSERT INTO public.tasks VALUES ('01a2fa60-2a19-73bf-593d-a8de72395f7e', '\xb38f929411e4449b385b02d47bec0fee', 'keeper.stamp', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-2a19-73bf-593d-a8de72395f7e', NULL, 0, NULL, false, NULL, NULL, NULL, '00-c7edd8efb2b3b143fa5acca640d65c7f-a228da2a0662ce9d-01', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000033d1b6156a83bdf80caea383231cc8d41b13c4c88e773af0b742ccf9f396b7cb4067', NULL, NULL, NULL, 'queued', NULL, false, 0, 0, 0, NULL, '{}', NULL, NULL, 0, 1, false, '2027-01-09 12:15:35.962634+00', NULL, NULL);
INSERT INTO public.tasks VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', '\x93b91248c0329fbbc38132cf9c72e466', 'finance.refund', 'alice', NULL, '* mesh:publish:*', '', 'alice', '01a2fa60-286d-e546-72dc-f9ba5d6d4214', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-35923e9c6bae0ef34eeb94290eccc3c3-c89f9afa23a5064a-01', '\x0154b867682fc192a9e854099698a36100000000000000000000002beea275a6695f79fb625582125f1f138297b316a03f', '\x0154b867682fc192a9e854099698a36100000000000000000000002cfd80a61a54c6b2e40e12a5e21f18e5e1ac466a5df5a747610c66672e4359db41f1f1e2d39ad12ed5d49c85f5bc2ba6dd1568c07021eab626437353294ebc6aca85d7fc', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1.0.0+d99d83ce', '{}', 'It is waiting for an answer.', 'approve', 4, 3, false, '2027-01-09 12:15:35.537746+00', '2027-01-09 12:15:35.537746+00', NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('cc346c12-ebd4-47ea-b321-c73476760609', 'state', 1, '\x0154b867682fc192a9e854099698a361000000000000000000000009846e0e64198629426b1b322866421062348bb578e038adb9f8c4a039865c90a3c9e8ca5efed99005588d98c85ba5d4935cd0fce5fc81f794b95fd78c9bdc7063cd5ac5a787defad5b364789ca0fc048dd2df9f2edef3a86f4cb5d229266f3b874db8552f32afc698616f96729468e84425615b64e0f69e57c3c15a1262a4123eb64444adbe141f828024811c2a8bd0ee785ac46f81ad36b10fffe576973357638f1e97e2280c80de38e96c6083426263d902e8ba2e404ded72a29dda48541890f3f91100237879998bece6acccdab8d7129558b882421b5e77acc96481e1eb812f2980d84ed476454591bb82a5a32081031c8f75067bcfcaef46b1dbd2088b37bf88101aa97f154557a73d4c07ae925cba352db55f96dc274cc90aa7d26867ed3d7b4b02ecf5cbb16bef84eda51a11316f024a0ee84d1e5eefe7ec59a37c36f8d4b2d217ab878db13150c4cf0f20c421a9bfe5c85f4c9a7a5411b184089d2edf32ee82c93ad17ba3ecc0bccc38f2a25ebda550b040444c3764173e1190f9c12ddcbd902059435dfcc05c37e263ec83518f72e47d3bde7252a60e88e93135c3bf94df63e3309240d896388a927eadbc36668112f00ebf8f5a4c23be0ade603626406cc3f00a07e30d5080a871701917ea8d7414ad0ca49fb726cfcbefaf913874a713d322e2b71c09686d9e2be0963a197b1a65414d8c9c8e720be28bdea5c27aae03f8ab37c18b44d29b1370d57d2b9966232621d7e6c277328a00098b2d90a5f3958d11543c73d1e9955e07deaa01818bf4b550e3cac04a704bbe68972c951d779b4d66b8f1e3e519b6a73be2573aa758ade9d64a86bd3e3b32cddfc43d022659b440080d3d9b01fb4c2d44c7f18838ce9502dde496a73ca1ae158c7341e2ccff8f40d8ef123775794cb84ae94432209ba73c84062e6b0918870b02612012b78a772da866e4bced5bda412334970dd37ad5e31b3230040ee6b8f91d061f42f3c6d3c14229cd99f130246a60161a2b6daecc8dd9a9476be649522789b3ec4d71aab6528591006efacb5cf8fd10413b9a7b3904470afc3e10fe68915d5db644b67b4e58caca36ee3645f82a8509e55b74536b454d528229a994f038374f1cfa57db7d52889b95390ceddaa47b643afbc9041bf2865caedc624d4afe78fd7edf07586caa004de3ea6a5ff14621804c10122155d8edac8654e90e65889b8e0733c3c7286e91f21bc6b749e3adbaf3bfd77e1112bf68965c5e03d3ad1d7cb9036c509ce745201246ba172d26ca623958799d079d59a1c47088b07e718b2f9ce831ffa4ce4965d616bd94d345fb5ec07b0355c747fca2828cd9a3598736717856720e31277fbbb08ec675ced4c0ffe623d9f767a48d43ec9a680514b77218a41434cbd58f7ac8d08ac8d176e18748f4cdc3e0d768a006ccbe23a06e465ef4fc7ddf53e9d4c81ff6d99c099750b3f42a040408387c16d03ea08ef720c4407371322985d6b27317eda2756638ff8bdfa432874ee28a129388c0254fe10e6afa2e918e0685802b2dc6f7e054a2c3937158b8ce0b21b130a2645f6dba', '2027-01-09 12:15:35.265109+00', NULL, NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('cc346c12-ebd4-47ea-b321-c73476760609', 'messages', 2, '\x0154b867682fc192a9e854099698a36100000000000000000000000a8666d336d669a3cceeb18f98507a4da2c227527275922f98a7398536bd9cafbc68ee6cb6dbdcd9aeeed611cd866894109a3aa4ab5d3fcc105b9e4b4b32194fcc4c0a2ee7a14927260be5b40c3dcda975604fc8e934e0', '2027-01-09 12:15:35.265109+00', NULL, NULL);
INSERT INTO public.threads VALUES ('cc346c12-ebd4-47ea-b321-c73476760609', 'keeper.chat', 'alice', 'alice', '01a2fa60-273c-e6e9-8a60-5965cf377cab', '\x0154b867682fc192a9e854099698a36100000000000000000000000874e22c31c68fe106a210c89c813d072f110130d717a3f3391b82bf51d7fa69', '2027-01-09 12:15:35.265109+00');
INSERT INTO public.updates VALUES ('01a2fa60-273c-e6e9-8a60-5965cf377cab', 2, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 2, 'question', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000018ed49630785e9848ca606c74d8a13192453140588972424125145a8f8d19e8b05104a93cc1d879060d645226022b03e7b830dfda447f6207cdc19797050d64c075030b3c3a9712b26f6dc6224232405d4366eace2abffe69daa344486692f22a70d4105f89b8f23d7621b0f18a1296695f835bdf37adbeed03762eafd94ec246c00499581634c423931a9b3328536f2777e09d60b68c64203e0e8cd2f49796bcabb537a2016c4b306fc02bae93c0aa2308f6ceb4adf0778f99ab80b1b29e8e6d72fda1513d470dc1554dcda2fd5b27103924dc4eea2404142291577ae4a3807cb1f46');
INSERT INTO public.updates VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 3, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 4, 'reset', NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000001b5c165ddbedbffb715a2296fc334550ad8a895e4f41bd5ced010dcf191a8e44b9b538');
INSERT INTO public.updates VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 5, 'question', NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000001febb3e96d18b79e047b25c13de4b4554da17ecc233bf2d1684c46ad0122fcd1abebcf41b0eff7be95f7d08ecf792530aa6d077107a1100eb77e4f97d3f3d9623bd6fa74c7f74e8b9d0c21aca089749bd5972bfb7cbf12b967a9eb782433b5deb4c9ab2ee0f47f166a59be8a1a67429e84ea3095512341cc03c408f38f8e4a718b0331a6f89c75cf1d4a5e753c26fd20c4a60a1aa487254f21d0f71ca9c27ed52ef6501938242985c95a86002c5d73c8cbd2098d0ba60036bd41312bf550322319c52bcdfeb01c6f71e0627a85aedb1454db937c86b0a39a682e8925e70c1e61241c1d31b821f97639416ab40ccd3e694d1c520ac5c1ed515072d7029428e00e907ff8bf9f4c7ac27e9540d6b0bdcd3a4593affa452d09f8ba573e12bd1634933015adea38d26f77e78696cc3237a58506d3319d');
INSERT INTO public.updates VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', 2, 'question', NULL, '\x0154b867682fc192a9e854099698a361000000000000000000000031ddadfd03a83eb3ca54fd5f059dfbe19ef15eaa5fbdaf710d129d78e37ab07e30eeb36ae65ed86edb3e3271b4de24821be1de10b5b67a58bc0f451cdc915a1267a40272453b73fa3a2bdd6c0bba23549469bc69627d8255ccc6ba76c1fb027541c53d062c3d5b5f64a5821691d6b6fb7a0b75e8042906b4e44119a09a8d894cba00d338f1405f67ee233ddd80f3c1617426f1fb110bea339fbd9e72ff5fb827f497697c713c647ad9970c60aaaf0d616c0a3b581daa1b000673d34f283c21a2906069cf1ae0bc734cefc31e91a61bd1845abf9b809371124391e72c811a32013decf4ecfde3828ab5ba7978fa400047b72a6ea263926c94a43d51142e4389329fb335df9d9eef34a6218a6c1f1dc10c1467a021b15458a18064b9e39c8362921e082d95905da77888a877fb353a91339222455d54fd8cb2df1a8f823999784a1b990a6f4706c24cefaea38e75ade5ccd500d44c514756476786fc18664862dcd7c8d32c65c139d4c54b53e9dd753d52fb5324075226ed2753ca81202d6a6fae5298f9afd3e825721cf99cfc0a8aeb9aaab545774f3ff75512067f38993e1d18b238ea632e196d96b1ea0dc9f0253fdd5daebb8b6ead47be5a26aaa2dac6');
INSERT INTO public.updates VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', 6, 'state', 'input_required', NULL);
INSERT INTO public.updates VALUES ('01a2fa60-282c-2b9a-4fac-e74665db0055', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2fa60-282e-26b4-5543-8130265f2f05', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', 3, 'state', 'input_required', NULL);
INSERT INTO public.versions VALUES ('keeper', '1+c03fff68', '\x7b226e616d65223a226b6565706572222c2276657273696f6e223a2231222c22616374696f6e73223a5b7b226e616d65223a227374616d70222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2274657874223a7b227469746c65223a2254657874222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2274657874225d2c227469746c65223a227374616d70222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d2c226465736372697074696f6e223a224e65766572207468652073616d652074776963652c20736f20616e206f75747075742073686f777320776865746865722069742072616e20616761696e2e227d2c7b226e616d65223a226e6170222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a226e6170222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d7d2c7b226e616d65223a227761746368222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226f72646572223a7b227469746c65223a224f72646572222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b226f72646572225d2c227469746c65223a227761746368222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b7d7d2c7b226e616d65223a22636c61696d222c22696e7075745f736368656d61223a7b222464656673223a7b2246696c65223a7b226465736372697074696f6e223a22412073746f7265642066696c652e204f6e6c79206066696c655f696460206e6565642062652073656e743a207468652072656769737472792066696c6c7320696e2074686520726573742e222c2270726f70657274696573223a7b2266696c655f6964223a7b227469746c65223a2246696c65204964222c2274797065223a22737472696e67227d2c226e616d65223a7b2264656661756c74223a22222c227469746c65223a224e616d65222c2274797065223a22737472696e67227d2c226d656469615f74797065223a7b2264656661756c74223a22222c227469746c65223a224d656469612054797065222c2274797065223a22737472696e67227d2c2273697a65223a7b2264656661756c74223a302c227469746c65223a2253697a65222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b2266696c655f6964225d2c227469746c65223a2246696c65222c2274797065223a226f626a656374222c22782d776179706f73742d66696c65223a747275657d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227363616e223a7b2224726566223a22232f24646566732f46696c65227d7d2c227265717569726564223a5b227363616e225d2c227469746c65223a225363616e222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226c6f67223a7b226974656d73223a7b2274797065223a22737472696e67227d2c227469746c65223a224c6f67222c2274797065223a226172726179227d2c2268656c64223a7b226164646974696f6e616c50726f70657274696573223a747275652c227469746c65223a2248656c64222c2274797065223a226f626a656374227d7d2c227265717569726564223a5b226c6f67222c2268656c64225d2c227469746c65223a224f7574636f6d65222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2272656164223a5b226272616e63683a746f3a72656164225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a706179222c226272616e63683a746f3a72656164222c2268656c64222c226c696e6573222c226c6f67222c227363616e222c2274616c6b222c22746f74616c225d2c226564676573223a5b5b225f5f73746172745f5f222c2272656164222c66616c73655d2c5b22617070726f7665222c22706179222c66616c73655d2c5b22706179222c225f5f656e645f5f222c66616c73655d2c5b2272656164222c22617070726f7665222c66616c73655d5d2c227479706573223a7b22223a7b227363616e223a3734393537343434362c226c696e6573223a3236393737363936382c22746f74616c223a323530343033343833312c2274616c6b223a333737313936333937302c226c6f67223a333031343335323838362c2268656c64223a313031393535373536387d7d7d2c227468726561646c657373223a747275657d2c7b226e616d65223a2263686174222c22696e7075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226d65737361676573223a7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c227469746c65223a224d65737361676573222c2274797065223a226172726179227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b226d65737361676573223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224d65737361676573227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c227265706c79223a5b226272616e63683a746f3a7265706c79225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a7265706c79222c226d65737361676573225d2c226564676573223a5b5b225f5f73746172745f5f222c227265706c79222c66616c73655d2c5b227265706c79222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226d65737361676573223a333737313936333937307d7d7d7d2c7b226e616d65223a226e6f7465222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226e6577223a7b227469746c65223a224e6577222c2274797065223a22737472696e67227d2c226f6c64223a7b227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226e6577223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224e6577227d2c226f6c64223a7b22616e794f66223a5b7b7d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2273776170223a5b226272616e63683a746f3a73776170225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a73776170222c226e6577222c226f6c64225d2c226564676573223a5b5b225f5f73746172745f5f222c2273776170222c66616c73655d2c5b2273776170222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226e6577223a313535343934393131332c226f6c64223a313535363030313130387d7d7d7d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-09 12:15:33.426788+00', '2027-01-09 12:15:33.426788+00');
INSERT INTO public.versions VALUES ('finance', '1.0.0+d99d83ce', '\x7b226e616d65223a2266696e616e6365222c2276657273696f6e223a22312e302e30222c22616374696f6e73223a5b7b226e616d65223a227265636f72645f7061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22616e794f66223a5b7b22656e756d223a5b226c6564676572222c22737472697065225d2c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2257686f20706179732069747320726566756e64733a2053747269706520696620746865206167656e74206861732061206b65792c20656c736520746865206c656467657220616c6f6e652e222c227469746c65223a2250726f7669646572227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225374726970652773205061796d656e74496e74656e74206f72206368617267652c206966207061796d656e745f6964206973206e6f7420746861742e222c227469746c65223a2250726f7669646572205061796d656e74204964227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224e65775061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a225265636f72642061207061796d656e742074686174207761732072656365697665642e205265636f7264696e67207468652073616d65207061796d656e7420616761696e206368616e676573206e6f7468696e672e227d2c7b226e616d65223a22726566756e64222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c22726561736f6e223a7b226d61784c656e677468223a313030302c227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c22726561736f6e225d2c227469746c65223a22526566756e6452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964225d2c227469746c65223a22526566756e6452656365697074222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22526566756e6420616c6c206f722070617274206f662061207061796d656e742c206f6e636520666f722065616368206b657920616e64206e65766572206265796f6e6420776861742077617320706169642e222c22726571756972655f6b6579223a747275652c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22626f6f6b223a5b226272616e63683a746f3a626f6f6b225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d2c22636f6e6669726d223a5b226272616e63683a746f3a636f6e6669726d225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c22616d6f756e74222c22617070726f7665645f6279222c22617070726f766572222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a626f6f6b222c226272616e63683a746f3a636f6e6669726d222c226272616e63683a746f3a706179222c2263757272656e6379222c226f7574636f6d65222c227061796d656e745f6964222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c22726566756e645f6964222c22737461747573225d2c226564676573223a5b5b225f5f73746172745f5f222c22626f6f6b222c66616c73655d2c5b22617070726f7665222c22626f6f6b222c66616c73655d2c5b22626f6f6b222c22617070726f7665222c747275655d2c5b22626f6f6b222c22636f6e6669726d222c747275655d2c5b22626f6f6b222c22706179222c747275655d2c5b22636f6e6669726d222c225f5f656e645f5f222c66616c73655d2c5b22706179222c22636f6e6669726d222c66616c73655d5d2c227479706573223a7b22223a7b227061796d656e745f6964223a313535343934393131332c22616d6f756e74223a313535343934393131332c22726561736f6e223a313535343934393131332c22617070726f766572223a3836343536323637342c22617070726f7665645f6279223a3836343536323637342c226f7574636f6d65223a3135313237353233352c22726566756e645f6964223a313535343934393131332c2263757272656e6379223a313535343934393131332c22737461747573223a3932373539383331362c2270726f7669646572223a3937383932313030352c2270726f76696465725f726566756e645f6964223a3836343536323637347d7d7d2c227468726561646c657373223a747275657d2c7b226e616d65223a227265636f6e63696c65222c22696e7075745f736368656d61223a7b222464656673223a7b224f7574736964655265636f7264223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22576974686f75742069742c206120726566756e64206973206d61746368656420627920616d6f756e742e222c227469746c65223a22526566756e64204964227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224f7574736964655265636f7264222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c227265636f726473223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4f7574736964655265636f7264227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225768617420612062616e6b206f7220612074696c6c2073617973206f662074686520706572696f642773207061796d656e7473206f757473696465205374726970652e222c227469746c65223a225265636f726473227d7d2c227469746c65223a225265636f6e63696c696174696f6e52657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22446966666572656e6365223a7b2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b226d697373696e675f696e5f6c6564676572222c226d697373696e675f6f757473696465222c226475706c6963617465222c22616d6f756e745f64696666657273222c2263757272656e63795f64696666657273222c227374617475735f64696666657273222c22626f6f6b735f646966666572225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c227469746c65223a22526566756e64204964227d2c226c6564676572223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224c6564676572227d2c226f757473696465223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f757473696465227d2c226d657373616765223a7b227469746c65223a224d657373616765222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c226c6564676572222c226f757473696465222c226d657373616765225d2c227469746c65223a22446966666572656e6365222c2274797065223a226f626a656374227d2c22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227265636f6e63696c6564223a7b2264656661756c74223a747275652c226465736372697074696f6e223a2257686574686572206e6f20646966666572656e63652077617320666f756e642e222c227469746c65223a225265636f6e63696c6564222c2274797065223a22626f6f6c65616e227d2c22636865636b6564223a7b2264656661756c74223a5b5d2c226974656d73223a7b22656e756d223a5b22626f6f6b73222c227265636f726473222c22737472697065225d2c2274797065223a22737472696e67227d2c227469746c65223a22436865636b6564222c2274797065223a226172726179227d2c22646966666572656e63655f636f756e74223a7b2264656661756c74223a302c227469746c65223a22446966666572656e636520436f756e74222c2274797065223a22696e7465676572227d2c22646966666572656e636573223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520666972737420312c3030302e222c226974656d73223a7b2224726566223a22232f24646566732f446966666572656e6365227d2c227469746c65223a22446966666572656e636573222c2274797065223a226172726179227d2c226661696c65645f726566756e6473223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520706572696f642773206c6174657374203130302e20546865697220637573746f6d6572732068617665206e6f74206265656e20706169642e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a224661696c656420526566756e6473222c2274797065223a226172726179227d7d2c227469746c65223a225265636f6e63696c696174696f6e222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22436f6d7061726520746865206c6564676572207769746820612062616e6b2773207265636f72647320616e642077697468205374726970652c20616e64206e616d65206561636820646966666572656e63652e222c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22636865636b5f737472697065223a5b226272616e63683a746f3a636865636b5f737472697065225d2c22636865636b5f7265636f726473223a5b226272616e63683a746f3a636865636b5f7265636f726473225d2c22636865636b5f626f6f6b73223a5b226272616e63683a746f3a636865636b5f626f6f6b73225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a636865636b5f626f6f6b73222c226272616e63683a746f3a636865636b5f7265636f726473222c226272616e63683a746f3a636865636b5f737472697065222c22636865636b6564222c2263757272656e6379222c22646966666572656e63655f636f756e74222c22646966666572656e636573222c226661696c65645f726566756e6473222c2266697273745f646179222c226c6173745f646179222c227265636f6e63696c6564222c227265636f726473222c2274696d655f7a6f6e65225d2c226564676573223a5b5b225f5f73746172745f5f222c22636865636b5f626f6f6b73222c747275655d2c5b225f5f73746172745f5f222c22636865636b5f7265636f726473222c747275655d2c5b225f5f73746172745f5f222c22636865636b5f737472697065222c747275655d2c5b22636865636b5f626f6f6b73222c225f5f656e645f5f222c66616c73655d2c5b22636865636b5f7265636f726473222c22636865636b5f626f6f6b73222c66616c73655d2c5b22636865636b5f737472697065222c22636865636b5f626f6f6b73222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f7265636f726473222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f737472697065222c747275655d5d2c227479706573223a7b22223a7b227265636f6e63696c6564223a313433343533313437342c22636865636b6564223a343132343034363330372c22646966666572656e63655f636f756e74223a3334303930383732312c22646966666572656e636573223a333334313730343538362c226661696c65645f726566756e6473223a3839383335383635332c2266697273745f646179223a313032353735353236302c226c6173745f646179223a313032353735353236302c2274696d655f7a6f6e65223a313535343934393131332c2263757272656e6379223a3836343536323637342c227265636f726473223a323433333539303239337d7d7d2c227468726561646c657373223a747275657d2c7b226e616d65223a227061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964225d2c227469746c65223a227061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a2253686f772061207061796d656e742c2069747320726566756e647320616e6420746865697220746f74616c2e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a2273746174656d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c226166746572223a7b2264656661756c74223a302c226465736372697074696f6e223a2254686520606e65787460206f66207468652070616765206265666f72652e222c226578636c75736976654d6178696d756d223a393232333337323033363835343737353830382c226d696e696d756d223a302c227469746c65223a224166746572222c2274797065223a22696e7465676572227d7d2c227469746c65223a2253746174656d656e7452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224c696e65223a7b2270726f70657274696573223a7b22656e747279223a7b227469746c65223a22456e747279222c2274797065223a22696e7465676572227d2c226174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a224174222c2274797065223a22737472696e67227d2c226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64222c2272657475726e6564225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22526566756e64204964227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224e6567617469766520666f72206d6f6e657920746861742077656e74206f75742e222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2262616c616e6365223a7b227469746c65223a2242616c616e6365222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b22656e747279222c226174222c226b696e64222c227061796d656e745f6964222c22726566756e645f6964222c2263757272656e6379222c22616d6f756e74222c2262616c616e6365225d2c227469746c65223a224c696e65222c2274797065223a226f626a656374227d2c2253756d6d617279223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c226f70656e696e67223a7b227469746c65223a224f70656e696e67222c2274797065223a22737472696e67227d2c227265636569766564223a7b227469746c65223a225265636569766564222c2274797065223a22737472696e67227d2c22726566756e646564223a7b227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c2272657475726e6564223a7b226465736372697074696f6e223a22526566756e647320746861742063616d65206261636b2061667465722074686579207765726520706169642e222c227469746c65223a2252657475726e6564222c2274797065223a22737472696e67227d2c22636c6f73696e67223a7b227469746c65223a22436c6f73696e67222c2274797065223a22737472696e67227d2c226f776564223a7b226465736372697074696f6e223a22526566756e647320626f6f6b656420627574206e6f74207965742070616964207768656e2074686520706572696f6420656e64732e222c227469746c65223a224f776564222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2263757272656e6379222c226f70656e696e67222c227265636569766564222c22726566756e646564222c2272657475726e6564222c22636c6f73696e67222c226f776564225d2c227469746c65223a2253756d6d617279222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2263757272656e63696573223a7b226465736372697074696f6e223a22466f72207468652077686f6c6520706572696f642c206f6e20657665727920706167652e222c226974656d73223a7b2224726566223a22232f24646566732f53756d6d617279227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d2c226c696e6573223a7b226974656d73223a7b2224726566223a22232f24646566732f4c696e65227d2c227469746c65223a224c696e6573222c2274797065223a226172726179227d2c226e657874223a7b22616e794f66223a5b7b2274797065223a22696e7465676572227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22496620746865726520617265206d6f7265206c696e65732c2070617373207468697320617320606166746572602e222c227469746c65223a224e657874227d7d2c227265717569726564223a5b2263757272656e63696573222c226c696e6573222c226e657874225d2c227469746c65223a2253746174656d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a224c69737420746865206d6f6e657920746861742063616d6520696e20616e642077656e74206f757420696e206120706572696f642c20776974682062616c616e63657320666f7220656163682063757272656e63792e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a22747269616c5f62616c616e6365222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a22747269616c5f62616c616e6365222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224163636f756e74546f74616c223a7b2270726f70657274696573223a7b226163636f756e74223a7b227469746c65223a224163636f756e74222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226163636f756e74222c22646562697473222c2263726564697473225d2c227469746c65223a224163636f756e74546f74616c222c2274797065223a226f626a656374227d2c2243757272656e6379546f74616c223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d2c226163636f756e7473223a7b226974656d73223a7b2224726566223a22232f24646566732f4163636f756e74546f74616c227d2c227469746c65223a224163636f756e7473222c2274797065223a226172726179227d7d2c227265717569726564223a5b2263757272656e6379222c22646562697473222c2263726564697473222c226163636f756e7473225d2c227469746c65223a2243757272656e6379546f74616c222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2262616c616e636564223a7b226465736372697074696f6e223a22576865746865722064656269747320657175616c206372656469747320696e2065766572792063757272656e63792e222c227469746c65223a2242616c616e636564222c2274797065223a22626f6f6c65616e227d2c2263757272656e63696573223a7b226974656d73223a7b2224726566223a22232f24646566732f43757272656e6379546f74616c227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d7d2c227265717569726564223a5b2262616c616e636564222c2263757272656e63696573225d2c227469746c65223a22547269616c42616c616e6365222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22546f74616c207468652064656269747320616e642063726564697473206f662065616368206163636f756e742c2062792063757272656e63792e222c22726561645f6f6e6c79223a747275657d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-09 12:15:35.171916+00', '2027-01-09 12:15:35.171916+00');
INSERT INTO public.waits VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', '026b2253-c45e-f6ac-bf3f-91a8707cc7a4', 'call', '2:approve', 'keeper.stamp', '\xfd6330620c9ddced4557d95bbd75ab9e', NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', '2f847689-4a06-a0bc-5196-762658ae80e2', 'question', 'interrupt 14a49de0b61de0473d63657354e862f2', 'question', NULL, NULL, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000001998731c61605b9d234e056b2ea0d88500ec96c9b894f75fe05d512e904370489d0b20f0d769c3a1efb884dc6e187b420b0f94966554c0db85d0796f4dc3a18a9c2523c192cf8172ea72cf1df73ba63dfefb2c5ac32f1f3db47d2bab41e340b9bc33', NULL, NULL, '2027-01-09 12:15:35.434028+00', false);
INSERT INTO public.waits VALUES ('01a2fa60-2844-710a-85b3-e32ff8ed9047', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x0154b867682fc192a9e854099698a3610000000000000000000000276de6ea7bb87f3fc79856f011895bf4fb19f123bc86b240dafb1b032674c6d9e19fe6a6a5ddec8446f67ea517aa1f01d7caa3ad5bb59ef7a230b87ee8c65e9c6ea5e0d108e154b0eeb6ef9409fbc2f7c9c62078d7fe55e0a527d2e6', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x0154b867682fc192a9e854099698a36100000000000000000000002e7e83cd638e144f23774f6ec496e8bb0e3ed21c5ae72543b4e19f3574c657b1461e39dd306b782353bc2d820c34052472b2b38c7eb9cbdd62b34336f8d928469d2e43480b1aec9c9450589f18279312e7218acac6198399ee497199', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2fa60-27de-1da8-f24b-8b69a572d1b0', '2186414d-e03b-2203-c128-f17356595921', 'question', 'interrupt 1405c9e4d7ecee9cdd43c7eeb1e3e7b7', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2fa60-282c-2b9a-4fac-e74665db0055', 'a808db04-4e23-4a8c-8e19-601b6940eb8e', 'sleep', '', 'sleep', NULL, NULL, NULL, NULL, 946080000, '2057-01-01 12:15:35.471872+00', '2057-01-01 12:15:35.471872+00', true);
INSERT INTO public.waits VALUES ('01a2fa60-282e-26b4-5543-8130265f2f05', '864b352d-3fd1-dd0a-af31-27002ec10f8e', 'event', '', 'event keeper.shipped', '\xd40f3781dd044c6b2efb4b02d847cbbc', '{"\\x6815b080ddfa224c21031d5dd9f43fdb","\\xd40f3781dd044c6b2efb4b02d847cbbc"}', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2fa60-286d-e546-72dc-f9ba5d6d4214', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', 'question', '2:approve', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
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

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
    new.rank := greatest(
        (select rank + 1 from runnable where agent = new.agent and instance is null and rank > 0 order by rank limit 1),
        (select rank + 1 from runnable where agent = new.agent and owner = new.owner order by rank desc limit 1),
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
INSERT INTO public.audit VALUES ('01a2f4eb-6b9d-801a-56d5-9d4a65dc95f8', '2027-01-08 10:49:58.93944+00', 'admin', 'promote', 'keeper 1+67b10161', NULL);
INSERT INTO public.audit VALUES ('01a2f4eb-6baa-d5bd-f58d-976f5b30ba2c', '2027-01-08 10:49:58.952112+00', 'admin', 'set flag', 'keeper discount', NULL);
INSERT INTO public.audit VALUES ('01a2f4eb-6bb0-cb85-2549-a3f5e958ae84', '2027-01-08 10:49:58.960092+00', 'admin', 'revoke', 'caller mallory', NULL);
INSERT INTO public.audit VALUES ('01a2f4eb-6ddc-1afb-296a-58c631143c08', '2027-01-08 10:49:59.511338+00', 'alice', 'answer', 'keeper.claim 3c985aa37d115f354090d62375a70804', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6bcc-c993-fe6b-7a8cf2dbc286', 1, 1, '[{"name":"reply","started_at":"2027-01-08T10:49:59.040868Z","seconds":0.0005900859832763672,"path":["reply"],"position":"1:reply","id":"efe49187-4cb0-161c-807d-57d60a948b68","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000006705b3249d75a64471ab05741c95a6d2acc5ec5915889fa0d0f69540a4c88653ec65d87fcc546ae82ea3cab77ed169ea45e0c59746e0989c34a8b0a6218103ebc7f4a300a63a4a03abf43d3a2976b94e1ccefd6e12f77fe807934f40629bb72ee6298c123e04d00885979d6d305b2ad8dc1ff8101328e5bb2753a80acfbc140bc323155e441fafdef6510b39b7daa882d19eb9c6124e477d9e9f6dc8a454d855936d1d1735a22852a4e5f64e36df7bb6087ab15e2bb7ab38bbbba4a2fb4565d94f8f3c325ae2edb274d34f39613662c918204ecca77894f8c6d61882ce70943408e8209bd89981c6cd0a69fcd176ad98fa49c79a34861237406ef7c1435ec723072c9da1b913fa468a76b8ef476b738855be70314312a8d049c7751a5c7d333db23b8e2e386d206db5d166e3319a9e77a35f824704848b310c89e52244aef8e88f810625df7854de170108b842f9faada5791c94268f210d7c30f58dfef9d7ed65004ca4d3f9d7d2f0b411e2ccffc35b51c411b5228413df94babdc404ce976283756a8707216ac430f27416f289cf396e2199ee7d78089eb3f29b6765a749508cf74b00fdbb35ed88e29a9dbfb76889d84b671e3bf0b333a843e4f828f7592436a23c7254786ea12ccaaf8ae77c4b5dd24de46387f55fd0b7a8a5921faa392166241ad74d6597b2bedd6f7029abe318c919def369ee83dbb566462fd9a5169875fad1587a148e18981e8d88b715fc927ebcf93e7917be8d372537120c43bf1ff06ceb623ca65c63334d46c0ba1e3037dcf2a0d2356eab7dc3c9902d619e48993dedf35e0c7e7849cfe3657c8cd35b3e31f7ed25ce430d71fd7af650eab2afe9b823a595a8aa06eb5f09180c65cccba23556b03c27a862b3c59e53211fe52dfa1338ab2426c4a752ed2bd9372f1a484dbf559989adba52df1078a548312cb3382cea339e0d96aa7f9eb049bb40e0c23412ff47a9700092da8c9ca0b6b63d5a08bb4ba5e2b134ff5b8d2fa2030164d35164d6a9a46e53376cc7aea17179613126fbc36a7b4edb18724bca27322b31fb53c45756823ec427d31fedc74edc091507eb673fc6da6d02c4b4614da84ca85cb639183e7cfd8b632017fc00efd97e9a8b2a29d6fe7ef024f15693ce1b7bc33140f694a62f437d4eaa6ac1030537f4927833ba40b98ee4371192494cae60d6341c666d160cf6b251179c91847ac45ba85de2446e7c70513c22cd4e88b3f76b4afbaab9a8470c4aa131b52b2dda674a2d32f3f4fbfe4764909a4963e6b1e016cf2f0881beb22a7888442a1de92a567eb85d053f5dc1dfe5babc580cc990a75daeb4a88c3c753e772ed8380c71e7c819d187bf8015cc29426d6d0f7c5b44076f1655390d52add2c9412de9b34c34d2f6e2e72140141eff6ec3f4188789c7c7a3c30dd928c9cc1db29f699feb6a9c8bea9df63d6562fef1485705bdff8c52894fd0c0a9297cef7955d3c61cfdd3a418ed1ed59bcaf3a065607a86658681e356a868cd1de4aeae6f340a2b270251397c561a3c85fd0b4405de659167c34775c412993b29b027c2d6ca7f47ea083196ce22c1273bdfb61b73de8e1ce6c0cafdc8ef5b52699feec2f461152a02effc066dd59bb7c2b707a722200ffdf78a361a08b2a82d2e6fa743d5501852d7cc1c30bd2b68671148d142dd32f782892e6195cb2600aa817d150c57213e0bab70778193443ab197744f6324403bd8c0c8fc37515478fbdc2adead523edbc6311dd22ae1fd3d125fb7d11c2e7c035ac34558e516dfab470c0ac85ff26326b24e6f87d065f1d56343271728e68507ca55d4f0fe15e8763ca026274c9e627589f177e0a3b00fe064828ee4e8c2e7f26a699e47476e081e04c3e98dcb6c953db9e6f0f1f9f435e96d97f8b37aafdacb14010228e19734bb7411ad7dd5408e75c4b4bc0bf4234b4385da08f406fe3c418df508d1f78c9c4095c596e4c68e1febef4b68ecfa7accd3d50066d38111dfdb477c0f16de496ce67b648c00ca0a3581979a8903bb68af4b29a5eb2e3832fb1597a5cf19289a25ead80bc77914732caa1f34418b29aac33b324e451b13c78d1888868af8cafaba5299333aa8618d3d4047acba7a6b95101686732e2721b1e3459bc2f1fe8ad8be90f6328bb838279328804d85591efb46febb5d9edf3a2914ce639cba15c4045a0c257598ed96d619a2390c28b6279b8ebd1035f09dbc83bf76e730c3dd77f65e5a8906c845e16459653cc3080027988b4e643f2679acc2127d2edf806cc4f0235c422c78aff3a18f6ea05facbe4393725c5175721498b6abb2e2faa4df99344df3bad2ee339329d79011337589ad954e5c70788353da059dc4205220bac8d51a19dc7f78fc64ecca205e0fd6cb2e8d1c92435fcd7b3cded7ba4b899a555265ae6c08f050ef3408466e76eff9dd63e1ba09cd6a6040128dfabfd11c35ba77ac7028351cff749f6d8fac2eaca23e422c68d7dc251dadcc5e6940d42cad55859b621daff0a2651a8e694cdc46217b1c1c1780d594969f6db91049f388dfe61d745f820932ef8cd394b913d8379860bd29c8b25bb72d6d624fd141e302c8a4325f9ba3c2a047836dbc8c466c1f4243bcb77a7c6ac355c7edc6e8c127ec07923170eeacf9b3588e352efd48fe06a8626d163280940c68b9cbed77c724a8806e4553549f078aa9b954115f934881fe46450f5f4933f186df11df83e08843306736c0fee3103c67edff30697b898006a14807f4bc3b3a5181c2cd649f2d078332e3d812d41a6afda631585ba100cc8340ecd98d843634b89f0fb00522749dd4ceb745c3f27cce64b3ff4e84b33e3a78cf663221dc312ea99a31101b5be3ef61732091801b09770e8f36fc9a9e6a370c533e5ac9a08dfe4c7d07d91d2f8787afc4e0fc8bb9a92d68cf916533bd9fc018e856516e5fe09093a201fd29cbbaae0d5e269b1bf00048d90b477b2ceab9de433d82bf53817d1390ad3fc79047b3cacbd65f01b2e22c96e44a76013d197a6ad8e3b30e256a434c1db6ffaf40a10d954fa761d1ca44f8ce1f1a04582e96d095fd014a11b82af1c0ee4c9f12374ace2ccac7c4f04b8113e5485794fc6a0629fcc3265544eb72984d40abeda22b85e050902acb29ab7d571fe33ca47e2af061e7080b161bcb51b9e430486d47e19203c53ac80cba6b0214ed1379f57692f7c159379c7502b4d596993f05353b868ece89b356e242f50c16ffc189f7365054d52bee5d6fcf7c34771f471372593ff607683030ed95aab1cb99c794db517c7a9ce1cff93695d9de3eedd93c1825cb618ccc4596ae3fcf39184dc9db06b3dceaa367fe1f2848513f31531cf5bf2a2bd29caa8f82fe2c6723da62c261aa01aaf215e01abc1f8531b360e32f0b6381e389fec3d6d52e55953322263b9eb0ceb98be31a5c6c3b9415841c4c179b1dce98816d8781cd441d90f959e1f40e47395bd13aa44857e52da857684b0defb3ec5969201e8327147219e59f0d3979d02f373dffefb7bfd9a5b4ab505d8c80a9b6c9e91a566eb10b5f9e35dc80c6db60e0efb56a55c9ee3f7eb929b585051cce1671bbd23ab1dfa1ab34434e4022ad974b9edea4f2320a95a0de7e17ab13f2fc4edfa839f39238c83cf574f151f0526212a66b4b550e7555fe336522723b8e2c6200d06222dd1bc497fdbc4c5bc95cb1160ca6a0ea10d4e06a7a4602765e7284ce79b0065e8374627d8c97eab1f1547fc459913714ab61a6f7d973520f64f434fe35a05ed1d9b7429137e0992f42e86205cbc34288bcec90fb4eca29c1c2ece694f6104a9df3dd921c628b530d09754');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6c13-8653-beb8-21d164f3acb7', 1, 1, '[{"name":"swap","started_at":"2027-01-08T10:49:59.077134Z","seconds":0.010238885879516602,"path":["swap"],"position":"1:swap","id":"34a936c8-3393-2ffa-c47c-e8ee10f6db0a","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad300000000000000000000000de642360b5d3531969e54f3f75f50c9abcb944ca7ace42db363af75ee6e4ac7a4ae86e41838a9ec961d46b6252b31940748ca6bfc654b12ab0637e45157767ba9b4be3159ded09e84e21dc40de5616c404f96188b6eae3ee741c553307a22af94b617d7683f08bf4bdae87e95947ce53c86a32de63f64af316a5cbe81a96b1ba4ac8022bba89e3bd40cb25c4f94b9ee7527b6c912f65ee271aa2fba1126ad01bb74f5178bf4749b253b6412f9bdc389cdaf170dcffceab9ffbe49590047bcad45e6f4c0a20afce5c2edea5c85d0346670db462047417c0b459545b928d1516b5e6111ab76974cfc3f34478a17ca747061eb21060d7a7cc42aa689f18ce3be0517b89fdd42c61a6a6a349168ca1a4afbc12aae079efef8f5c3848ae5cd2f3f744c73243550c658884a634e68f5c85be5d258421ebf20cc59f0ca321cd85bc1b006786723d7fa7796481a3f2c156350c120022452b4417d78d7cb7af1bf991fbda4f358a366018b04868881b2fe4e6bce049d6dba7af58813d5774b6930175f1262377e4c38353aa75c99770551bfba8e103f8fc13bd550da21f137cde8c2876173c902fdf460737950140d139489beba80563cc0210a906318767030a979dcc7c217aeb3ece2c2a09963580d33d65ecffd4c42cb723cc9ffffdf464fe92b44375e24d38994d97a318582f9c5caf9ee5cadbc67dbe650c95faa00e2d45681a9ce40e6b700d924cdec91ca58836d11d3e7ae283dd49345e40dea31f1a8aa90620f1b96a1e147d3597280336d6d8bbc522385846dcf825da633216d66b8031d8d415d7bf54ecc1208d4e6ac47464d6408367274fba60732906155452263438ab88274fc0a1ce267eee772ec982465f3239af81954c28460198ec7d5c5c97fd9962a8880117787e5e7834763acad25bfb14a1482dc9591fbd4f273f5ebd3ba33bfb6ea5f4cafdf3cb73da15c875c36981d7ce2f250706ec462ecdc63675054f1d121d3bc6adee800cf372b98a592f148743707e491c77a80b11aea60dcb0be9eedd12ba09a23f41f3af27d909f49aaedc2c1d2a5597bca88505fad3f72338191552bd4ea4ab2a992514ac605aec20ff7bedd1ba5b2951ba3c9619fae095abc61a7ad3df818595268b37971ed6f9d1126c0336f93d9278de465d1cc0634dd0e89477d864df790663ed486cfe5cadbf16cf0a1cdc178c9caf1bc9dd14573343e128bffe2a9824b50487e3cce1d79f45d9ccbd431bb9e6d6cc8d660ca9377bb40385bf1e906abed7c18f9b0a49fe6e08c90e83e553f56d0904d28bae7d1dd389a2db2a376ab069c50f0bcdfc879b892a9c97ba12b0e91b623f66c7bbbd264a10b19e04845aa6d9a70eb7aefbbb0dd47584490b4564a00d162403bcc84ac79174e0f5012bf76be52e46585f8c977281619bdec6ef4d6b78d6900f0c68778c44280b75bbecf77062ae7a051499a6d4e8c62b39b7a6c15bd1e228b1690e6fcae504795260b940fae4b09a45d21071eecb3a60fda606e4eaf0aede7eb21544426d5b68b5e9cf52a20f7770d12486be82e81278d08c11fea35259b81feebdc0ca3f0b8931e326f322200549c41b8009a3a65f25ef975f3dc5f355eebaee32978eeddf04a3920c8a7c2cbc545a0b301a9924cbfeadc09e4f7d6005660dfdabbe4ea04f2bcca17631c86f55c8d7cc8fd730c66c36d457ae475349a04eaf748b6887a6d2ee138d6c80bfa2dd5609dfb31c8050b7ff5a52fa2fadc9c6cfe02ff38cd2be797b702d88b8735b91e35a907f6f6d2b3d70a9bb5a62dbc9dbf79306ab4934d1fce9178f95df53161120182cb52c9711063ddfde40f00c900944f0de7f167d92ba78828b72321eb64149ecb9fbcc860f57adaf468bbc4ff8b353624a304c2d01f4b09a29d581e31e33c43dfc917774bb24d80dc0730a623294fa34c09087193cb0ae8c323a1427eee3803547624f0f45c27fc7f176b59a1dbf6eae81fa03f6fc41f0173142b8231a851284c7ea430b9b4d96c6b64a34340208fdf0813d67c8d60932c5a58ceef26d6066f5eb924ed1fdfc533c5b8382a0dcb69a51e3fd53051176266e0ff3c5e29e95a4dd7139ab9f8ef4069160b0105c7dbb6ef760d99d50d462926193c21f4797d8dbc3fccf9ace80f44edb5d5fac2774f9113428a91aa2c65149b5b71d410d416787b765969417d36940827935f37f8c5d7393ca7da1aafb1da5b8baa8e2d4386217229146a138a8e6ae2e2dee166f26e5a018ce0474889a627e3b5deb8237c784b8227c2a9acacf956f1aeb754952f187ebb45ef4511be529c502153226f355931ef8602dc67bb2f1b2e101872f4d78e73c4222d81ba04fc2c3f69153d7e6d2f4a50f808947bf9169ffc039c848b4130f35acd722708f72ba3834d3717b126df48e5d1dcbb96fe1b5d764e4a4b63af6c8b522f7cfe6898377f6fe063fb8ee09880f35e0ad5e9e570eca6123e424be4c9eda8312a93b352bf6d4d8b551634361ff6d0f12067fc1097fb092cb984c5c60d28b1c84fd6136f0db0fc6ab6d4260bcbc39098978f87f4e10289961a6ecb450e0e6f5d012109b54676f01d4d382a99597ccf68374403820524d4931f0d1bfa2b4f186ab896501f94ebed4b81fcdd284788e6463c1635e27cb98883793a3658aea4cdd8d004d6b5f9c8d16f561550055560dbc3665647ed84023e79546e24ad34de700eba125c2bafd5374feba4017cfdf37e9142bd6819c9bc64276fa7ea17b16ae196d56aa40847e68c6252825624c26a2e69639eac082f160ef8454887b5d06566fea3ef8047dad66b52d39dfdba98fb75be3b041bc3ccc2b2');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, 1, '[{"name":"read","started_at":"2027-01-08T10:49:59.426781Z","seconds":0.0004093647003173828,"path":["read"],"position":"1:read","id":"5d726429-f790-eb3a-0ebb-0d419e67e85d","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad300000000000000000000001329a94f1142b10c05cc2fd23a3a462fd34ef75e07cb41d7966bbec2081b1d46b9a9098fa170b7a8a8e6072f34a8bb527a5b64023b78177503ccd5277589eb5330c7c7e93be145b44463012d6b4232c755d3b563626e6c08d642ca63a2272164f9e3c8ca486b17cdb693c517683a3e7d56b6bc8f11ecbb5d253031dfb1755db0f383d96ca3b5b5d90e6002f1a96ff14457051f53b0b07c00763b4f7fa08b631ac172450bed4f691438ec6172709f843abee2ece05a69ce6cb157cd80c08fb5836c11941a0aaa199cbb4763dc494ce16a58ae849503563f46004d1a9c64bb06e351d0c7992ecec5b7b638864731d77871d3804907ae37fcf23c65524005b993bdf0c2ac57d13bb2ef110c691fc6c2ab0a9f37244acfd5c5f913bdf645f76bfc4844d630bcbd69620376d08c57fbbe96ceb11f56e5fb072bde347ed235509f3f5c79acf7555fd2461259c7bd77cd5fd013dacb253bbd1e02d7ff1ff967a649cda951d59e9d06d3c47e18bcfe0e8f87e1cd70f44fe0f802b9c7895228f63d1f58be9845745c0bac76cba5cdc528032012e376dc8565c8a7f5471c9df9137e713d598eee4ec843022d0d66440a7b6ab8c9e24372e97cb5f85df481d84efc3e1b0d7a35b7ec412f384b31e745bc82d5574f89e13e5eaa725cdad3bc43c5dc7afccfc8879345b594bd7f7a7b1ab99600b98daa12b7e56f5e043a7283fd1d4baf62e3e595678733cf7ac469c148430e09dfc7ed55a95129e46ba6fc4e5ab71a43ff957b66b390247cd15e3e582b0c2ab168924e535ecf030fcfab682365c6622c0be9e39877848910886ce9ff7da3cbc6168031b8d07bb55cc5c2da84977ee0f76e1f0b52d9c995a8adde522e4aa8e1de9ce27764b99eb9f3f8879de57b94efd007c592aa8884d2afc585d0ad2d3acb256388738cdb72141325d28cde5b1d026ee1abb2e0638e668291ccbc122cdf46d59618e5c483103d4e3a57fd8bb7f78dcded88d1b421f399457990b39faba20d56f2f227298a5d35a2171250bbf67bfa642a50945ea8f40c531904d4c0f6f9aa936ba0587fc35cfe988875a7c9dfb9a2f550193f81a4bad5200023250cf041b17036fba0d911c5702978025f96a51489c5ca62b6b2fb6e56450fd09b071e6d3f70d2580a9e649d4a30d39391a48814c12cb69c367c1adf823bbba907a3ea0b03a4e44da5fc0f4f2d0e5efcc14d2512aa91fc841489905166573c4249735252c71c5cdee40bc41cbaf1916b7819ce1e031e9a58f8b7c9957c84426c45d4c3997a4e6b1690d4ab576098d79e64267c9122d6d310104dc292131c907e72f87115a5c2a3579b4dcccda9cd071e19eb27ec3541e52cbdff6c2bbc624f03af003ae9362075b868b424e2e5fb5d231adc6b24ba66091934d179f148ee1ceef6ff80999be236b64b272391121bfe6ff6e26789f601f74f3b8336cd2e4b3f417bb52c9d53b89fdea0f557560426d49ba699044612075252117a0cc4a245c347c48ccedd83bb7b82e88e83ebfdec71fac349028e7f5b3788b5d26e129176c049cc7cf439db28cbdc827025e782bab4d3e65de3e114359b056829ee6d2a687d96f13a0e413e97861e3d2a5992c819ed9b9e1049223fced1f66cea7756a98438aaf6819ac8c888059fd1bb72cfd04b8aaeae0bca7586d9d980e97914a709466509d59b835e02546ff0ababba58293f0798d2979f76bb9a92bb30850aa39784fb2361e841f8933311bfc880f5f2034fa2d905e0223bd9b40f0933296dc085a928fac76abbd4c8e5329d9f98b1452b5a08f789630cc7c1dced97f3b6d908044570eaeedb3ae07c821afc418e1aad6f3ae49b973c41a60d99bf6f50deef87cedd8c06db6606657d134d46895be29948fa8a1ddc15ee98dea90decde59be2957c84b582404e104b5eb70dd974928ae11704569e6d3dac4adbd41caf615aca2766c9f1e85548f885459c29475bd6e2d2ee97aa6e05e1a236dd8bf90e41cc5550fbe0e347466acf9ee4f362347bae81a862c5ac37c419c75e492ca9eeffd78b30bcbd7bb4d3620f1090eb51f9809799f7406368cec4a36bee3878ca71d8407eac2c00855652dc07d83384cf844716d5be1e40afce93ed720f2a75779b4ba00c3df0ac263a72cc4045410aa9845ac827ed8c63299a68e897986ce580e91d7ea94f0a65b5cf396f3a2b08e7ec1f4bee67e3d8a26a51b6266c8268b61c08b9a3ae0fb1d05718e8ab3ae296c60c4531f4ff39a6106de198978ccbf7b8fbf6ad3233727b403c5463209cf0e464463e4f24e5d72d3bf03212fa662eb6de5d010c63151cbdb4fe78bfccca7b31871ca15527bfd4d5c0cd14240ba8132c869a5226c33a342900313bf790aa53051471b7a38192202614b19f0956fb03bad1b0a7a08f8cee967d401deb94d70551ed678741d5ab558897017b0c4a8db7cf1f492a1dbc8027c4d4f53b4dab7d76f21ca5462b04bdf4261d8d49d27530ddbf849b62d89c9d9f91c9e109ab6491d937abcab2a1f8c35ee2da8652eaf0a9d9022da42a2eb312b0fc4b4933984fd46741457a2a36c6693e18da9dda839f4dae233ffb6f1872c316837303a2b253109ff401fd1dbddfe6a6bb0c0cab5c91f2ca66f96af4c3e7f95f05f5778b53a482f63ebd6804ffb2c88b15f8d2f5166bcd3d0c85f5cff92aee37a8ccbe8597329245a5a7665d7875076dbdb88d6a8f3744438a36a0f367a8c89522310b0b609b795b97944d43cf8a827e302eeadeb51fa32f4465dcad3bcaf094d246541e8b3d74a1b824d4487feef54b65e6ec12a21f6b9e4fe0bd1478a36a621a197dc2c79ab109a2b055f8420ae9a900114f0e9f665c012b02bc818b303edbe5b383ead5729debeb68aa8641b4aac131ce4fd154dea2671532347018ca6fc4f9f9346362ac0d33219ffab495a2edbab58cc7adb7faf965c07c850536a567b23728f4acd2e316ab1df59af4e706131121c4a77a848a2fea806352f84ed936f70dbeba71bf2719e206e5240c63f25884bddd4df05849381e73bcb8c89680e14420933d35bbbc2d5c788f2c4c6ecd1a94c6d67185e3da7fabedb5a9e32344cc16ec63c537d7c152ddf3581f27358a79ebc8bc656b312a4e0b22c55f4da8a30825bb92b789519fe811a371d9056fdf1368c7a3b8f1584382ade4a81e68b1f0fd673a4cb63a3ef28b682ae6a48439b7778be9903c4873b79dce3887daa8737ff031a23d73b563f2b654d1550b8b907e45a411c2bf3e998d7835f2dcd0c1495eb88e6edafbae2f4a5cbd5e788c0f6a9b6cc45b8aaddac16c4b4ad99647c5887cc6e675758e4d035c7dfa1770155bff69cb11a4a334cf37e1e44517df96bacd399640c6fdfd06a72a6f061f1932c4751a561628cbb74fb940bd7afbf4a9862de0d091c2713b07b3e7bc2035904cf51f7cf1982b7770067dd3af65b3a32e6be51418349110b49f5de51f662abf6baccfdec5c6139352301e85330a9439f86fd3a95bc039773f7ac3c54ab1f1018b7d7bcdc262a98e82097aed4254ce866cdb2cde28345bf58ab4d0139a6bc3e79b02ae46db6654d32c19d351b0047658ed92940a167e0b77c1eae4faacaf2486959cc2f1f0745fdca6eaa844c8769214d7f24fe9e4f9c23582a57e1f4381dfd32a2aaae2a0546282ce0b8b14d7984195b1036af138ed3c7f8d351092968d8b43263c15fb2e1c725567bca167f7c11797b7d105cd7aef9a3b31b4cf980d700691f8d8d37f1c7c7bd6620a6a03290608a07c27017a49ae6f23ec59a0e047c24c7b27cdf7e12d124dc6b99f4118b160dd7eac0b175cd8221d9353cfad17d8fe01cc2cfe4d3f0ccb22e31d4410f73c1e66b066c2d363298d37596f19071df3280ba1a59d1ae7f3cd5550193fb1b4b60d7cc3b2e13bcdcc30cc0fffddc326b230e345dac0faa5f68a184111f9779c63c60279a54492aeb00d6fee584d6bcec76b70b57f74e5cda2af8388ff6df40668adac98691cd50f02d0fa032ae26be524e7ba7490e4519d6b782d9c1de36c039267056f9211ed61bc67d48005c8f8f6037b99f099e4cda9f322666add547767f7e1987c7e453ae185682d0b56d3b6b6d531f910751a2f3cb4431f9ca66fd9e56b992c289c9e619a07b3b2bd64e7b0d2ea2c50cfa2282cba3f584ec830bd25905af87e39fadb9d1778d163de40305dff591ec963477dd251f0f300407a5205dca77a24cd3b5cbd49f9e3a31f49a511baedf829ad18e3e854e3b8f1115d70206d6299c260b9bd5232e356ba5da3ae3366695085045a545b3f59bd7526d168dcdbe40199403d9e1e33f5bf7351cf930010a35fc010d8cfa62e83a4d14f4450906fb4b1eb5315ea4b820589674324ba831306372d13421c7b0e7935557dd35e8f805152dc82f2b264dbae36af8db6a0321c1d2c9b0988fcb3e9d33306dd725debbcdbf8af2ceeb1ab7dc04c8ccb89c11188b2f0831a3717f1ad6a9b614856dd245689ce888032a397041bc6934702cdf984cabfbca9de8083b6711763d5eb4b9eec8d18c0167f943b8070057b10c352120f68bd6925d17a823cbdf877dd02fb9223eb08b14980e987fc3b45837284cd63d69b73c0b8ca3081a9f772c268a9bc881c428236bcc25d7da726c8959f3d84a7f4718f50a1d0ab983885350de64bd4a0b9ad0104004cc8e1e45997f0bae5e364911ae8660e31936b54c8192b8b611cff3520a551ab97d5351c57c5094ebc6e51a52e8757faea0ab93a1c0275f94cde39fc3b17219123c10b33d24938f1174a94d62bdaf144f28bbce77dae8e4cf2e7072512b43caf4a71651c2da6a6dd32fa634cf8ce5922113b7ece23cf289d554f447c1d9e25a1f16b0187f6bd6a9b4b4a441f997ef240a89aa79926d07772cafa61a33bb096060d847c2890390d9c7c9f03ea30e0279e4b809a37284a6d6b850f8bf8c0d62755ef050454d8296b7e8f5ab7ee1385943c364b0b04ed3a0c9539337217a2f1789fe715be7695b71f4e8d9a74a589ed389a08236a5cac22968f657ac1048604df0b2c09b7aad24f0116bd142734dd3eab183a2f50c016d9887a0a5789da0e786e00522ef005142ed4b71b855ccbe70fa7878286ba8151a5d96de48beb79c546be25c42d731d485db18af156841cffcb1db9550a80748c11baebb1a608fa502b0977ccad3435a62f4fc145b0cbc55460347bfa208d9a5d841e3fac3765e3b2913e1b150d57bd34a471b7c18512d8b83da29e766464932ca4762d3a399528fd8f68933a3508927db226304a77538a9e7a8b8afadf2e9fda249def8f34a87bcf4f2f8b8f9d6429ad67c3f3351bdf868bb2a9e3f40d3ef192d197bb13e092288ce55f123ecbd765888639614b59e2b0812f3ddf462a23c6b20db9aed7dfe6a67dbc54e');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, 2, '[{"name":"approve","started_at":"2027-01-08T10:49:59.445966Z","seconds":0.02481245994567871,"path":["approve"],"position":"2:approve","id":"42381157-ced9-acd7-5ecb-f6c127b396d9","error":null,"paused":true}]', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000016acffa567d03076891e12c15e7c316e74979b5d63af3c8ace28618e22069fb2c92bc59aaeeada80094ddea7042a5f45d9bb5f93bb4eb67589a8b4805f87578d0eb64f7a84a7d6037a022907da586640f81b95aedd8c88d428211714d264230851bee42c3a5a9db5ba8ac50a1aee84a0d5e3561a68f40f392fc8518756ba0d6f894779e9a01c6ad36e7eda4bbf5cf5749473d76807a2d041492f20d47823c82bcea915fda2ca925ef7277b15ec2c109a2f822575ed2b6689f39c73cc72c8f08fe82113249f9227d3337be746d904b0438916bdc53f8d8b6d6d2911aadb52f46da7f71a5870ad1ecd58c4055e371d91b9f6589c8ebf98e460d76dd31b0cc40bb443a97c97dc2b534a2ef24e69975520aa7b0cac51dd1ef0e09903fdaed063b1957c283d6f7baa5441');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, 3, NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000001ab16db71c27146c8d9d569048f40e20ee42abd01e0398fd35dbdf8c652962afbcd2deb2b5a451788865e47e7e6b46fc68020d6fc2468cc97f1d598425ff2317e2467184bfaa8d7671cceca05019716e0fba9a21147365f3b6fb396508d05f69341c436a4d04bdc2df3375321575c4315e3ee537b7ecd544c6c5e1627fbf20e1285595982a4e687d349b42fea110f4c87d849a1db52b0252cae764a9538bf96ad9bc4e608a869aa304525561');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, 5, '[{"name":"approve","started_at":"2027-01-08T10:49:59.529869Z","seconds":0.007746458053588867,"path":["approve"],"position":"2:approve","id":"42381157-ced9-acd7-5ecb-f6c127b396d9","error":null,"paused":true}]', '\x01e521c38bdf25312e763cccc133bad300000000000000000000001df4bce4b160fcf0f83599a12c81a6eb11d1ebdfa337969e20a5003405a8b7dc8f9dc73300eb078dbc1d5f608dab99e01c1138e8c4a650d61625a067fca071b34d54d89fdc7f03c2d45ce978aeafb53e711337a14556b2ccbb3d74c93b62c521cd101fbab1a4f9545bf6337c189900ba2500078e3c09e6837cd5d47e31a23f9e25292fca2a0765f9cade4883ed87ebce2b2d31a795aee0a10817d52ca5b44e3ed091f1f40ec63de014be359bcef669f82fd99df9e0ca351f1d4cc6c32cabb4ec3f4c4cd5069385ecba6f8603d87ba01591bc7f80686112aa0482260762cd8e371634920ca5973f9d66f4b34618d55f6ce3f69969774f6b702e736f543b136ea73b6008bb892e106dde20dada4b87e3960fbbca5cda6c5a528bf654901fe45092df0b29ac322a3dc615e916041f70eaad751e6a0e8ee81f7557e32d8edb04624ff4474d2f90b57e3a97c04120d7312410d36e9f0ed06b050f4d6f470ff8b8b056055e4507ea80946e8326a7470c2bf37f93efa2efb064c572f74d99a6c28a3867024e111d30637bfc0ff9a09ee87602e2');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6e3f-206d-6627-dc28eca761d3', 1, 1, NULL, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000026a575c562dfc98725659b9c4743d54a12d5c2f26a460c20ca9aabae32381ef4379a9efdeabaa636af9f14d36008059be53e988db8b891dcd58862fa12f29ce9d3a128a2fc83f5760fdc51d710f1589621137f562b8207b84bc86a36324e8ed2dfe3dbffe9ae685f26055844dde89038344561344bd3333f6ec4a436f05365fd92ecb58dbe3d72fe6ba2dac8d56aed180e2a626ea5e8e3b6d31ef4f50822133c49d02b059e24b1fbffd4b8fb265ab370c54637ec3dc7a4e578be3a394409481de52080414fe21abdf98e5db93d2f7650a4917460787a6fd8f4bacc6dd6acfc1509928a151f9727cabc18b8c8e901b1e9dd08f1ba27ee7269034c1218b31ae84e818a8f34087d2dda76e93a2b86ef8b328dcfe71fcbd473a093a188b4c47cf49aee64ec4e4bc44d58926d6bbd265a3f2ef031f799bcb9461f9c0972adb7ce1d8b49a981dab18611984193e0846b644c32b7e94666f1c43f8c7e2840e75e675afafa7ca3678d3a0395561ed9797d77d8c6e1884c989c2fc674ca0a33c460f070b2e2e101c125c13f1393dbfc17022bd3ec896c16c61a85a5ae13d901982585e458e5ff3164f900d5659484bab4582942527e41b18eaafc12b41ee43c515ddebc8491c71ec50c7303d6649390800088c330a0d3ea3eb5e88087c8d0907439252cef05f35cfa207653da03b65aa43465d8cad7381181588ac03fd700a79621682d99ddcbf404f2739e753c97a4c215e4a474375cd3974c34acfb995d9e3a5dc5e21e6d9654e4c6fba8ca24e6bb02f2bade3e4e2aa4bd099dfa155e4f6cff7e630c2e1ace2fe5a08230151e7dbc3b5992789437cb528e3ab90c0947f66295aa6e4237b7cfbb264b1a559be6ac06a27204002926c4475baf559cf258fa4494cb82a943a1cd6724844ef967e329e218b3ab37ee2235dc6db5aa258c93afcc0e2a0cb2717a3dbfef1f70c6395734f610ff2a22bad13ab6d85b3b105c2ff46e889c58d1b45c1624b46221179966ef602941347342406a804911a6a8aeaa20e9248a35e743f638bc6c9eb1ae0209c54593178d1156859a73779aa5bc3c1cdca5de9ab83418789defaf0318f1b0dde9a637611ae5e5c9bfe3cb661532ca8ed63df4897ecabbdb1e97c854eb9727b9ccfa1c97f3538f06411809931ead1538b6b862ff60ea8bfc5c86aecdef3af31c504b6ffa9da9e53377c5ae8b2963f5405868e5e5f4831625a24912ef45e711331f22b4cac771d382c3b26dd8cfb7ff79bf4ccbeb3d3b3cd420d5e540c879d3a7afaf9b18c4e3f6326ec47c11a4e26228000f9560e0d1722be087d98f228bff63457520a60ebb4eb8a9338d3bc88df76c82ddb7576a6f8c4b2f4a153b4d691c23d0ead30f4b6709712a442cd67e92c7e6379b26c720ff54a15ab606caef893e09c1d8baa24d9a76b67898f76e006a1f70a6565406447583b70abdc2d994bcf9e76713d7d333ad0b7f67217c05046003e71c652f5366f2876ddc8be4f0f1d3223b4aeeb99d7a7f46cd617a0faae6c95015c92f8eef2445674e0d45612d555036c588676c0c2ee5f0790bf47fdea41530f37d99503f9745bb080d3a1a62686d89414314c8209f966a97a1604aa5a266ac28ceeda94ae5245d5ce419fa6f56efc4dfb9af166dbd6938b598d68122e4a53b4314342f21963394cec31b91dbf73dcf0747dc5315f92789d57942b648ae7aae90480ad187bdccfaa0478b16b644e687dfb3b9faa259783ef9c3268222b239854232f05c49dc7a4a48dbdc1e848374a33653a6f16e6f848a8f5efbed4432bafc08aa05bdb334dfc141094f32ef90d3e62b007f618b38a2d9df2c757eb19353fe8e86d184522720c811171917f240691cc02dfbc40586cfc2cb8d8dce8f9978ad33bd9b8e7f7ab25f9a2dcc1530cc1cdbe4cb3fb7f255b95b0396ebd8d69ecfddeb14ca89a2d8670fbd35efe618c961d9c1d346a1df14bad255493ff3fe29d836491684');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6e3f-206d-6627-dc28eca761d3', 1, 2, '[{"name":"book","started_at":"2027-01-08T10:49:59.636941Z","seconds":0.02301502227783203,"path":["book"],"position":"1:book","id":"dcc30ce8-6031-ec93-acb5-e82e67d4e18b","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000289f2bdd4a1ed21e579be10aff91da2ea7f90e03a48c1467b17b7b9989475102b92532eb0773b649144b4648daddb61d87c6e05ef91ff1f73c23cdee71d3aa05bc4880b2889fc30e194fe1f6e54e6c9e2a8f67af58a4bc3141c834536e0edfbbbd4bd5a7e7479422cc786c6d9e0a0ac0deb2ee446c369ce7553ba1f14693c4598be463ef56666290cc442a6bf234d3c7b1eab960ef15b857c680d80537172c83da8c5ddc659e72a01dd2171e7ab01c431aff3d3ffaa5dab7e72a47df62431dd1c1d33331dc601dfc8a855adac176b4fd0ca45a79de4158e9712762f8862630c77cec8efd08553a1c1fc0ad71aa3a9ed9d620e5ab9c0762fecd2e2d4b05b1eed886731fd304549918e2232bca8df390fdc0f9a3a8ae805b472ececa1a7b0ee9762a70425c23bc1cb3c11fdf54114ca82da2317c9ad88a8051d79db0f2e0dab68fbdbca05dcc1eb9f90c6c3f95ad9c1793eaa72bd01cf972b7a533268e318db90b1b3d24f385fb678a11b5c58f01b0d016b226dc0926b4ebe56ca2244710f1e744ba741887997d992099ca3d6140621ba5c3c387172c509c1f20a069d271e75e77db5783a28723d523ed49819206ac1a4c3b38d91d6a9941c2f949f3fa086450548a5a14ba5cbe24142796487748607c6f2cfb4883012c77e27000ce1ad6e0c1afa8ecfa34c70c3d0ddc9237a82e80e7dc6777eface3284e2b6a6a513f731c0203b0330287d7d6427ff9fddd9f38ec8d76beaf0e80c3c86d276bff34e687e8580202a85bc7098d7853a2ea8badf477b85dbe548687fafb4e8aae95e04f2455246043021a7e119342fd10ae8a7c95a54f1107e893b2edf05b2a2a9bdb1455b47b2f3b0cf50b9059f74bb3dfb2c8b38f85db8b1c7aa9927cc661fa229f8f3c90e659f43869b8cda960cbc3dab930e79fa0ec984eb929929ab01e85cd3465bb3249364a045d4e0874651d6f8e8c933f3c8a98dfbbead4291849ee9a08fb9a76171e856b64b64d9dc62ca6bb4a268a5212f1152b1c55be06534d3e67c6d9a914237a64f92b9f6ea1cbf2d7c1b06d3952f6ef6f75b6a12d2411bc3e89de7d0f2d603c325e400c6f263c2817fcde0d33379a0e6051e953ac6b7f8c5aa48f1705987904e88b68df3298dace4fd885f220942f5ed16e59e828d631076c1798dc9c08e4ed2700c410de0479bec899b8eeda09eaad198bb7e11f7a90f20d509d5e54bb2fa6e1fc04c7661ae101ee03c894f12b8a988c7112f79e490f9e1c0ed9ed9c4f7a414b08e2c259caa576b20042d2a16a1920e681a6e4f3eec31ffb1d4aa8934ab26311ad144b595c74fb61a008197c16e8d2c5d9b4fc53905bd361f8fe0e9421185c308f092febe0ac4d9d5a85ef8b2b7c4f31d5ca5bd99f6695910bd2384bfc0ad45cd96ede5b07d593dc215d73aec5942e5bb76d3997db51d2fff2a59aef9f23aace9228bb75aee343f1496bbe9651d78df43c5b6dc6529da645538d606d395323674b7618fb2da46aa9bf85d3e1c102ff54aa89287c8ec8049af2d3b7cb02633032eb5fd685506048b75c013be37a355b8113a48d9c315d9d1dd3e333287ee0a42a7a0693ab3a248af27b3427c0026f370418b495c72554aead4bde69e8eb94ef40c371a59b67a12cbb2e624857476cdec79edfd35443f6fd59bad4a9342e04439c7dbc0bbb1e1268e17e8eeda4cbe62585fb7e2c403f17ae132b3cf0daea3080cd48f7e07b467bf9798111254e5a7a457e5afdc8111f9ce94a0447b866ab86a031ed29a6fd7de4e7371a66ecd4485ea4444c7e753820c872d7846a7df2d6e8490a361a9e9e746b7108e1a19c9253fb6578063e4b8753ee25757cd0ed3df5c03067388a438c46d46dae8d87888aa2c67b9daae5d5bb9ef631615ec83860f31954be074d4f94d15508fb60eb519061dbebbfe249e53d2dde489bce5abe4c9b8a1d1940dbea5a907762c28dc334d58c167b0ccfbb064eb984a69ef8e4b67bc107bb62da0cc9e1e699e3ef995695e100c2b492b720b69cbe2d964b52e11efa07a4fafe3142c526bec40bb827bda11d4aa6d7fd4dba28ba3b9080b0beac9516267d2f27e6cc6977d1aaac7b707eed73cef7d8771246ff418e1ea48351ff6fe45dbb2daa2382b77cfb43884b88ed5c2ababe8ab0a55ec8287c7cdab36246eea387d501b602ae56c0f68c0e2f0b7fd238b0dfd9e728cecf9b4b8fe6d6618c096340b70322000282c8668ef831bea4ab917fda95b89c67baaa2abdd1648a64092ad23714315e552b1bd43bcb109cdc361029ed263c3ca1ba27ec577079');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6e3f-206d-6627-dc28eca761d3', 1, 3, '[{"name":"confirm","started_at":"2027-01-08T10:49:59.663828Z","seconds":0.0001537799835205078,"path":["confirm"],"position":"2:confirm","id":"449c39a0-360d-d0b2-b8fd-8342e296fece","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000290f929d5a09d70613298739a4524c048137e3f8c24b1c06ce929c770487aad8eccc884c989ebfd6f02b8cbce3b27c744f8382f5f37fea89b8f1ffad59b8eb2909dc47b705dadb41f5d9cf41acbd38c5ffafefb9cbb3784d9569d8106e26b9437573550f8c9ec11325d804b0e84526e3d347685fb3861d0019761386a77d3d4466da4b3a8de26d7d96625ef2a71798c6d62b980f5d044342801798f520a397ebfa0ec2e52b667d4a12be31501e195896665c4a7a5210bbec43001ed60728175bc850dfef5d9eab5992211790f87a02b80e07b0a0a86b222a74b02de8521604562b5b67260b95ad40c2d91930b9bf441e8cfec7a3a2f1edb0256927ca9069a92dd4a5e1dd153e84653084e77f53a58ac3d05808851eed2ca9d7ad90b30a067ee9b82f0b959fe1dc1045328c845d2851265cf22800442f2e8a4c401dc9cf9f1f71f10b5ea70cd169c16c1d1023a2421bc7caa102013827ca4f053797bca9b89b864fe4be2f53017bb0bb7e3a5e4cebb33941afeefafd73e09c915075e7a1d0e8e82b895847a5a5b4ab2b3200594d5bf61a0d5a04fda13974a64c5e72b59b4c4f6a4c82da56828db1993cea5759af2d5cac9c7d1b6d74897c055b686acf5fa5624d2e2f1ac5bbc6e9f36851ad1149316c165d89b08fb28749f65ea0b0155b6e0549690b58c0645677670c73972fa1a9e73934c1c874997b1eb9967d8ec6d168daa9b7049703f878c99731b8e5cb90c4ba6adc752a3983f1050d7d804eb34df3d3a5042e14f92821e57378be678c030a1addaba62b15099b1b148ac7e6efcd17c0e12c1d41d8a153a95636babff864db9783233b2ce8e0ef1ada63991a16cc0ec35a463a1647071736059cdc0de6bc06d8a36798547b8c31c5b1a719e662a755fc847c287f6e04221ededea3265756e6fac89767754898f87a17810b14d66920e49145bbaf240a7ae3784ef90a49c6a44cc0919aa00ae89f630ac885b70436c158c49b3ae3ced6f04445582cf3196bbdc937e4960e9933cc18f63f5ed75820c9b919c760fdd91dd6af1326d8d2148be5e03104f0d2f9d15a9c31d180d9e498939e14965fb2ffd0ce6a28cc3769599fee254df3778a721d9bf21ad8d88e7d7fc4fa3822eae4bf4d68614ec6496758ec99b166fc15fddf6273edbc9f72755865b7a77f7ebf927e72859192336e10a71c69eb6511c01f90d124583a1fdf0ec465cbf9174058e79b491b31463538abf7c98ba1748db530279fc2f8a0e1dc54e6f9f037ba5c913e3045e201ecd528516b310bacaab33a2ed051800a4f8165e7847b3c53efebc5871195303ce26c0ec67d6ca510f337b8f40e1c082db3b646dfa20e0bbee90270b09f8edec34901209ac4976f05bff9fe184b18915e1293d467206eeceb5c98978d8cd4c9a0cd1ed0b9d70b5504b1b49ebfde63733fd90e0ebece332742feba07853b660ac71ce5b3a40d048707dda98d864f7a0762b810c77313b45cb8278f36d71627b7d2bd7212b86ab9b8ecc25b418c3025c7e0cc6398b973312b4f28ffde51a3d07d701c93f53e323ad5d5d898ce600edd5bab3ea07d9207219acb9b1e7448ab72eb5ed1310793d373f4237ddcb11ca68f7dd120c4ef1d730a277f94006e90d0e0e896573b210ecae0693531e229cd587019848a92e2a28db690d796ba515155c2b01982130009c255748ce166b982763d42d7731c79fd04dd2cd072c7b4d013f65140c233ff6781990ca52b80a0a8f61222e8cd56ce49521c03f5622615e4bdba0c41614ca4d8e637616049f3990540b1ed1649');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', 1, 1, NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000002d6e05ebda82fa4deeb6077711953b64a8b6657c64b685d7275d56e735a69ee6714c933be07182fbe3d7c0fb73dfea4526f1345c02680a339e34f5845260a0fcf83ae646816fa51691e0817f8dbac8d8a487200271c4217c4080620159baa1ff2a3f766837244d02317e50a4f05ec66d292a1f8c4e83b52449d748b94be56817044164ba1a179546c62d1a160618fa85104b74fafeaacaf18280156a4a81c638e93a2be639b1d1ceab2e56a0d2022ae08565d44df43da0d2be1ff159d7126d21ee774cc4faeeb1b31530ca3f9036aabc5e64d8d368aa592152aed273cae5373990f536ba060183e35f3c3fdcbee9348e3932cef76e7c2d039ceaf34444a8e2adb5d4278173648e7e408b69dae4ea43f334e19510a814a4ab8bacd6355c374e422dcb3a5d7a648c8fe90289c76cebeda69743a52b389b54709e96601523a1c2a81ee217c358e41c2f56c077b42a5f66d730fc932ea7957659d2a64d0f0dd6b48a8e753af5cb53694fe70ceb46ae0316363211779ac47481deb6e414d98ff7ba0895261fef4b31030f1f6152396895a0556ceea26ab846f1f9df8b24b159f9c34fed9b568d1055c91552436431ea55d953456a21be952b0aa96f9a7553c3cb41c556b0115e8a433fe6976ae22ac830691482c4923bec9d83d88bcf705a21d1fb76344c1fddd123607998657857c224aba1c0d083bdb411d4a83f045d61f357a33a2f37b54b99e3c0e64385e9e103a44cd48f9ccd7cc6299f6a25f92032759e5a526552e8b2628ef7723b544d13e7396be17c7f448e12aec11b9a2e7c9816ddc25320f5457a28539091efdc5419f3c72c1b5f35d10623758334beb6c7cff0ea1a814800c5200756e42758e5726c3be173c9fab1f40cf4cb364045d1c2fc9bb6c01aacf492fae0392dfaae780807f094ddbdea3534585152efe9208b61b8af15e3d0119ba6040e1ad5c26ab875157ea0cfa89a1ee6811aecaf890f38295597d88de1e71a00698e257c5f6f460e3c6ee72903a356e9ad5bcfab4ca406b34cf2a26afc685517fc2f0a9e132355b2a22074c4e869c2a5d00f4811c83e7ad88c0a6c4233c281ae49f902f223e158657f2fde7b62e8fd72d780fbd4ef1c3389a07ff1a93805957e0fe65e2b503cfdf448be6f12cb926bcdad1974fef95e87769bfabf36040d4e698c62ce8a7cf3ca4bcd83f609ab937021eb2bbb0bf3af32d8f9441c7a1bf23cbc93c799cb16760c36aa48405e179e620121a3b46b611ed298181be2c1668be94d77a1edbb026bc077b18fbb41f3b24443067f107993de1ea6fad5e864b0a2ab777723104dc0d927fdd30db82efc1e7507c585ff8b80106e6276b09b70090308636f2d5c726bee53840196890cfd5d6652c97d07ddf4337436717651349515ed85c5f38996ab6db6cc81b6e511b74ce95de87d16fe6ab834d33b532d952f2f6f3788f8c6d2c6e5597dc73695de6935257e7bf97bfe88a27e4b84c18f7a7d94ecc434d0b3c3e693dd66d32eabceacfd6f6204e546d7d1e9d493a68e71038732105bf7e577fd3ba496d60faa31ffc6f73a47cb27889c20b8af82674e72d7f95e6e78be0489c6adaaba97a5b632bd1e380f7a6f836edc2d7bc0f149b415919663ea216577b4b2d9f899e796ac1cb9e0f72178932a500e70cbd678e2548c850eb613e6e77150d89004211dd5b16cbc80d94531e2fde83c64f9c7d69fc1e36f63f09ab6dc1618d6d3fbb2d711e5a31e5bbe5e62015b5c86e34c0e18ca364915e737708e3167f7bcffbe0ba9cfbef1923057526f9c0586bdf1a7239d5dc9310edbe76c0d646c184c13259539cb136b20a1ecc954f59cef252c67b45f92a695838b60151f30ae8062ee2c49ba5b1683cc5b984d50ad012a80dcdb3141dbe167ac9016c9f6fde1b1fa8b4ac23690747ecfbd52325a5c61bfe6da3112db00e71b0134e09750e1348a9b501f0372b5e7a102af3cb8c714ae999c696228be5db96cb1618c');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, 6, NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000002ef88aa451ee4f6c1a0d551b8e5dba92db961ae0b4ad9bc73ce0889209');
INSERT INTO public.checkpoints VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', 1, 2, '[{"name":"book","started_at":"2027-01-08T10:49:59.676891Z","seconds":0.019173383712768555,"path":["book"],"position":"1:book","id":"ff6b2978-1ed6-c576-57bb-fe88c1dabdda","error":null,"paused":false}]', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000030ed055687d7ffcb7bcefdbb761b04c5d8e1af08d04987054c17ef12872c58f8860a4457041b021f4680ddcd900d74882634e721033669ab4a426139538aa32be893d0f40b8ab8fefbf163c7a38fa5e56dfb76bba13ee8c6bb75c65093df7891b7bfaaed160f95879fa6a6a76e4cc15995b40c9e579c33c309a302a85199cad6a51edd8c6d34612d0e881f5e3e79a69d145820720defa2c272c0aa02330bec617950a8bd987b622b165ac74f28f2746fdb2b5883d007b1a79ddba57936679a682929171f3c0601df38f71f1d2795618d67c1da600f79ee8235da295146ddb64d255127c311e335e6b3e0d117fb7ad7007c555d60977e52ed0e4c2714ec41de3a54672613c8a5667d8111c2c2717203ae26e0f72f72630a52401af9c5a4cd4ed027118896f181d8467e70cf7850c00ef82c4c234d7fcf6c87f0fc4cb181c54e71dba5b697226811c927e33e97a3da80efb49fb9a6d0f2b6f99146fecbd61facea8b8c30e6305ca01cda2c988dfc51c150cf6efd1437e77fdd388d26e6a32edf8cae17e795adcd496ae3043b2ac4160fdf4e21d93be5b56ccc1541696d10c03d6a5496ff5cfea7b5a3543b57242a22c634ff9e113fc1f34a8c2721d5296b89f86d54dad522c05818ef2b5151eb31f5dacad97bf76ab0f187a6a9c2eb7c24810af86b9dc0b068f8e487afec5607a3c3d1342edb92577519c585268e1cea5f1549e11066782f8e92eafb244a4d0d499a31615d0325b2ca5fc38238ebb8d1473e356a98051fb776791479107fd06d10812654b200eeb0781388ee5f55d3732c69a3769d3eb15e32d79dae5b87c966a18b7fab83cee6ea774c8568b7d3b3ff3cd41eaba1c4d0dbf205591bf0d9032def3b63f74b7733f800065c5470c309b0ac6a05c2246ff0314b38601db5275a177e65f607075a612b8e8bc8c9895ca3da83ab77cc12f691c797286a595c1cba8337a314f160bcbdb8d18250a80c45d356b74ee004bf3125cfd3b60a7c25640aedbe30232a6e84e30f4632ca6cf6199e2fffe28d2526965b64393cd55b10aa3974d06a96ebc25610f6e63b5908b03cc76e0cad76ff8d9ecc2fa01a7548b6f0bd01111fbe104e7b6d968de1dbb329dbe4047dd968c720a26a5d4b78828c870b2da947c07d75ab2cf8931c7b035c7cec5b452fe18b07d6555360566bbaa564aa27c52d3f4c119ab16bab142596dddc745604791d1e0548c47b2c6b727e46378fdbc1d68ae321503244f56557ed4ce972748b3a4c6a465fd6f8d64a0218bf36ac290b5ccc496dc510744ebfee2a6fd2cbb4891af938c54265949083167c5d24ae34838378440dc3412f8e81d0080c4679823b3ce511110b9a69cf486fa5eb7b020129cccb3e50a6b8843d34c5e25ce7db9c36cb9a8fcb786cb2ef31b7f2b34bc2a0bbc37c278b8296ea4420591f5b62476c41a5f6497b463e8551c9764d5986e93e319803848d453ac29ac3ab0fcffba340abbc841a6274d66add5cb61485744f681813d164f17b3b7afec837dd20a541e4ff6ed89a922ae89e54a7076bfa5a126e28b2a731db3374fd42b81e77411a31c232a0970765a72c8a828c4373181eb8e4f1e042b66a6ff2b7aea77532a7e3804b6815040b3d1ebdb30783fad709761b8397ed0cb560f7fc309bde42f4cee4251ab6d60493ab3d5530ef3f74b09a5c60a33d62425634cfe25665f001e2e378ac105f');
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES ('01a2f4eb-6c38-7186-4fd8-fa15cc52e317', 1, '\x446a98b687cc6106428eb21016a86754', 'keeper.ordered', 'alice', '01a2f4eb-6c38-7186-4fd8-fa15cc52e317', '\x728a4fdcb4729bbe0a0134b98e149ffa29a49df95a34c6f1e9edac173ceb8b36', '\x01e521c38bdf25312e763cccc133bad300000000000000000000000f8a422054e12eb6addf1610315edccb54a85e1b2971f44d7702417d', '', '2027-01-08 10:49:59.100064+00');
INSERT INTO public.file_grants VALUES ('109b8fea-7007-853e-bec6-678203400245', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', false);
INSERT INTO public.files VALUES ('109b8fea-7007-853e-bec6-678203400245', '01a2f4eb-6d44-31b0-a9f2-e1a0fd4809ca', 'alice', 6, '\x20c491a212d9e3951680130d25381d5e', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000111754e5d2e48f09e314484ecd6e3b34685b633de4db4e0435cd7e4d587134ac603b79e01046b4b61e03', '2027-01-08 10:49:59.391413+00');
INSERT INTO public.flags VALUES ('keeper', 'discount', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000018c71a7d487495737ea630be28115c2a992', 'admin', '2027-01-08 10:49:58.952112+00');
INSERT INTO public.items OVERRIDING SYSTEM VALUE VALUES ('keeper', '\x32e3d1499a11625d91f51373f598e06f8dc8089332d4e3d9bfc7fd09e73a9ec1', '\xee7b0fea15961d61ae55de39c8d91cd0', 1, 'alice', '\x01e521c38bdf25312e763cccc133bad300000000000000000000000c5ac14985ae5a47664ddbd4775bac5e175e261aa7f94ca52e75d91d20ec191f49bc8b55923e6b5ab3fdc8be75bb6c8766dc4e934bfc7a9187a03f1c81ed1bfc9cad2734052cf8818b9b1871b5458ba67926b6e9', '2027-01-08 10:49:59.083372+00', '2027-01-08 10:49:59.083372+00');
INSERT INTO public.links VALUES ('\xc36cb278af5c6ffd2fd11fd3edbf5297', 'admin', '\x01e521c38bdf25312e763cccc133bad300000000000000000000000028bf92d8f2b3c0b14bb88951b4478f6597722c242ef40630388e15a5420238fce9747f32d839b895f706c0905fbb8273c7c371245c78e6c72cd53153d977174dcb4a889302b2a7da95f653c4f0e67111ab808b93d2f0e312f90284f91c80a6b8b3f764eab9b94bf637368a6b54819afdf829e8145ef7ef32db6ece2be69277b5c1b75944642c38faa1d08d1fe9ae242af67b742302b4db7f8849dcd2547c62541358991bff1c1c179ea807e00f478651a9d31e1f0df1a9769bfbbb471eb767372b3140d52adf314d790a2fda056fcc1d478f852f0aadcc3b09ac084dc463cf1d9ddcc37ca2187005a83265b4d2b7237ca1ee5eed', '2027-01-08 10:59:42.951071+00');
INSERT INTO public.migrations VALUES ('0001_mesh', '2027-01-08 10:49:42.295899+00');
INSERT INTO public.questions VALUES ('3c985aa3-7d11-5f35-4090-d62375a70804', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 'eaef29ce-3ca4-d21b-b043-b2098939b0c0', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 'keeper.claim', 'alice', '{01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13}', '{alice}', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000178ad9ac6476ca6ec2c422e95c47b3f816edeeff429a964364007ed3ba40effa271d24d372978d294b7a117f66c7f4b474d078c15564436e9835c5a9aaea7d5be26b35da36e28ce80e5d10409c4cca5a39c7fd3eccc1039f34ff642f54ca21182d14e22835909d291e5b34445b116cc509d93a3c540502f33d5adc244926ae0b59ee5cd7d26da101c958843355119fea7d00afb0609de233d03c697c8434b9e3bb3cda677dfff3304c83424ed2fad4817f40a8a700e6e10638dc5732aa89b76054c624e715dde30382de4386421630673e20b1011857556d5329d82d19a34ba92eda8d', '{}', false, '2027-01-08 10:49:59.485504+00');
INSERT INTO public.questions VALUES ('cfe516a1-4262-1912-ff65-6dc90e858c29', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', '9f27157b-2620-499b-3bec-b5edec882980', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 'keeper.claim', 'alice', '{01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13}', '{alice}', NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000001ea25eb3eb8e787ad5e4eab51cd62d424b32342c335c12405cef82aeb56e1e9eeb428f3e2eb391d62325649d9b6929812a6667dda34d1de0df93600526ae5bbd9da6ca6fe75122d719121242ca6860900343a2cb18b67c1238406939c56f3d3842d5334f69835ae0df5c2efb682921596c6f96b8877c6e8cb3c842326965a9b7c4d090a74fb531f4c5f45d686bebf61575e4da5072563f370fa1340c6289904132e421bfffc049eca1cea31b3295a7e53d6bb287bfdd5b2c5ce9247ac9747b15bff2bfb294a80a047987d5b80b0d20f71dcdf9ab21b8932756f084816bef3729c44ce7b798920387591998bfb1addc66dbf215a628ea4418cee209805fd9c7ac7abca4d92d02ccd87b65b1f64fb653cd8960e7069f5916db7244a486ae9eb9981bc7b6ae04ebb8126f2d05feae7566d332119571', '{}', true, '2027-01-08 10:49:59.544228+00');
INSERT INTO public.questions VALUES ('5da499b5-25d2-6338-357d-bc3840548518', '01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', '01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', 'finance.refund', 'alice', '{01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f}', '{alice}', 'finance:approve', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000031f6912dbb29c3db06e5966ed784358a52dbad141782a948d2eccd6a43645a390d5d063c0ae5053286eb7ef06aa445fceaeaf4b1ef9ddc22313adeb5cf59c12642af3e6a6905caf584bdb02e008145ab660a4fa5a5da5c283ed6163e240f8c44b254e563b7d13cf90ef0882302e0de0759ce8c2555f160f7371afd07592aeab9517a5888ee0135f664e7e333b09e43006148b593908770b1caf3d443e7e57f2cb64fc24bb45e65073df4787b6b457ba8b1776175d7690cb2e7cefdde93761b4bc519d8d9d51a2d380240323553969f0de179da5d6e57ad9f3d7d7a47e459f9eed6ab70305fc54609546b972cf6882e0bfab8ab5d170eea090b8292b9750df2eec92e02784e31c54a25019ed983b71c1175b70b1b9ca57b7f58e9e6fd0cbc10947a6a7dbba7b82cfeefd55a53192e227bf6a3ee4965f41ba257a515d235ec9a14186fa90556affaed7547935cd679d4af3d8787c16a7b3349c2b4f7037dc2a8aedb1f8b7b843188fac1eca83ad7d573a842fcc42b80e15599cb8b2c97317f1aad260938ee3552375fbd948b87577608e54d44b855b3b7cc7f1276dfd9e3b5dde71a0fe89b26a778ba3c74aaf0f8985f7df39b92448a7c32225276c5f2bd8c', '{}', true, '2027-01-08 10:49:59.705003+00');
INSERT INTO public.revocations VALUES ('caller mallory', '2027-01-08 10:49:58.960092+00');
INSERT INTO public.rollouts VALUES ('keeper', 'promoted', '1+67b10161', NULL, 0, false, '01a2f4eb-6b9c-29f8-d7b0-69429bb5d161', NULL, true, 'admin', '2027-01-08 10:49:58.93944+00');
INSERT INTO public.runnable VALUES ('01a2f4eb-708e-564f-e118-0c45215741d3', 'keeper', NULL, 'alice', 1, '2027-01-08 10:50:00.207103+00');
INSERT INTO public.secrets VALUES ('data', '\x0109cf6defc450e163e359ac859db196000000000000000000000000a7f401c1b6cc488206731bb4cf9982fc4fc673b495d0778e40f9ce6f03f5acb7c696520917d4753fbee8b219a37a9fc0');
INSERT INTO public.tasks VALUES ('01a2f4eb-6bb3-e364-6c2e-33eb279991cc', '\xca82c4ecbd8405cafa662580ba94cb51', 'keeper.stamp', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6bb3-e364-6c2e-33eb279991cc', NULL, 0, NULL, false, NULL, NULL, NULL, '00-ebb8c9571f44078112c2eee3102e388a-6984cbe025ac8258-01', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000002dc4770e17581ac1e7e5ddfed86fa89d69a1dc1a6be', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000003499ee540348dee695bb22276cd22675fb384cd3e7a5eabcfca7e644eb805c3', '\x01e521c38bdf25312e763cccc133bad3000000000000000000000004104f55ef71f9b49da5fa7e2e458a3f21d1a935ddb0b23cbaf2501d91c966cad96f0ca166157c83ca60d367e13305d5b504c9703d46e79c', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 10:49:58.971047+00', '2027-01-08 10:49:58.971047+00', '2027-01-08 10:49:58.98226+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6bcc-c993-fe6b-7a8cf2dbc286', '\x95c2eedb01f0b523e95b5b07a8467af6', 'keeper.chat', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6bcc-c993-fe6b-7a8cf2dbc286', NULL, 0, NULL, false, '047061a5-a10a-889f-ad7b-0945ec19adba', NULL, NULL, '00-2281f4c9a2ace7276dc79f6a4991ce21-3eba80b3eeb50ff5-01', NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000000515d43eae51c7b874e17a87a8fc083f0250435f22b0ce4547711e7643ca84ca5cad9a7eefc94cf2311edab012693182faefa7cae965d4fd6503115a70d319', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000073a260be49ebe0957281b57cf8ccda637f6757d22aace7d28fc327d763e7757a777f10fb7ceeeb096d9d32b8fb367dc9a9ce4d56b5a886feab218a58ad3698c6539f121', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 2, false, '2027-01-08 10:49:58.992686+00', '2027-01-08 10:49:59.003133+00', '2027-01-08 10:49:59.047085+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6c13-8653-beb8-21d164f3acb7', '\x0786ef5e450ea257afdbb4ec1ff7f423', 'keeper.note', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6c13-8653-beb8-21d164f3acb7', NULL, 0, NULL, false, NULL, NULL, NULL, '00-fa3d821bfb5c8e10ad9a6a007139ca0c-4494a5978534c999-01', NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000000b27b430e9ed2a4cc37615720933abb172cddcc0144d41c388d64147fd7e', '\x01e521c38bdf25312e763cccc133bad300000000000000000000000e68fd39d3846ce34a63620835f0e5f2c1c7a0ceb2e808ba133d04d65604bbb1ec1f259637b788410e', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 10:49:59.067055+00', '2027-01-08 10:49:59.067055+00', '2027-01-08 10:49:59.091045+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6d96-5d92-b742-9abe3d9a10e6', '\xd5d0dc565619870bc56802f53554fd7c', 'keeper.stamp', 'agent:keeper', NULL, '*:* mesh:publish:* mesh:subscribe:*', '', 'alice', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 1, NULL, false, NULL, NULL, NULL, '00-b2ef75d68ab096fa7562c22c2cded48b-55975621833b47eb-01', NULL, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000014a58efcbb606a0f009828a92fb3bff333b55a3680d9b33c390e7c73dccbe2ed', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000159b495c207f8962ae9789bc0c7f2e2624a040413ff794ab879f0ae9cd11f37b43d24f30cfefc7299cd2c10a3c1210d64b0d9c803f5861c9', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1+67b10161', '{}', NULL, NULL, 1, 1, false, '2027-01-08 10:49:59.449634+00', '2027-01-08 10:49:59.449634+00', '2027-01-08 10:49:59.469117+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6e10-65ce-c103-60ff7dae4032', '\xe1eb0f44de141e8fd9508caf416b2561', 'finance.record_payment', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6e10-65ce-c103-60ff7dae4032', NULL, 0, NULL, false, NULL, NULL, NULL, '00-ced8fb82fb219720c349b4be5d24cd0f-452d2d557df0206b-01', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000224acab2c833aed281f1b1734eb9df1b5ab12af28ed0bdb0a1ea2f30e73c11a0247bb63b913d6bed20fbcbf4ea2d5c69215fa07e29f28176d524f18da99433077c9edca559', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000235930de0e679ce180b9449b3091a17caf59225639b467ebcfeb36a0a10f51402d473a60a86f46e6b379ee11634ff8e102bd5332122ba1ca28b22dfd7d3aa6d406992cd3e37df00bf67cffc0f801f647ec0d5e7e64cbe580e40772ff39deaf1779a2ac30b8cabba581b9d390e6bb56b43fb17b2651c66c58ff8156af3ca93eca037808453066cf2e52d7c955128acb5d3342a2c83fb04f1733f745416a02fdf6107dd344cb0c9c6e24f3198efe8b8a1d92add7ca92c66408e7985838a4c1d52d96d97c5f8741395b4e757fd750e5302fd78069671fb8a940', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d5fc09e0', '{}', NULL, NULL, 1, 1, false, '2027-01-08 10:49:59.568687+00', '2027-01-08 10:49:59.568687+00', '2027-01-08 10:49:59.599204+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', '\xb6ac66da7e97b2d72e164a9c9f5ad3b0', 'keeper.claim', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', NULL, 0, NULL, false, NULL, NULL, NULL, '00-b2ef75d68ab096fa7562c22c2cded48b-55975621833b47eb-01', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000127c200c94506f0ab1386c9cd08de31bd5b793b8ce3b998983b8a38cfb69d39a14776ffe8ba702847104cdaee5cf32e99365adc9fcc1c58fa548ff69817436be7e48acaf132c05e83eb55a28d44dcb92c9480a698538eeb38ce19b9ff61ce2f5d7bb36393cf7002c0b0422145e3fc63df78e190fe5356ddc1bac98c8ee', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for an answer.', NULL, 6, 6, false, '2027-01-08 10:49:59.407527+00', '2027-01-08 10:49:59.407527+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f4eb-6e01-e73f-fe81-20890d405f47', '\x811312029b1c6f31b2ff12cef257cceb', 'keeper.nap', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6e01-e73f-fe81-20890d405f47', NULL, 0, NULL, false, NULL, NULL, NULL, '00-20349237caae725d5303070e4e758820-3df3ba7eae589051-01', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000201f50590537d97aca9acc12e7fd2e34043e77', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for 2056-12-31 10:49:59 UTC.', NULL, 0, 2, false, '2027-01-08 10:49:59.554223+00', '2027-01-08 10:49:59.554223+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f4eb-6e0b-bf0f-8bcc-484728408f7b', '\xbf98bd6bebc5baccbcdb08857fd6d845', 'keeper.watch', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6e0b-bf0f-8bcc-484728408f7b', NULL, 0, NULL, false, NULL, NULL, NULL, '00-4c3393464dda319a1af18d3b02c8564e-b5a660e33161d369-01', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000211aca385f33f3fcb608c4c5349f8e83578566c88a1a02e3ab47b799', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1+67b10161', '{}', 'It is waiting for the event keeper.shipped.', NULL, 0, 2, false, '2027-01-08 10:49:59.563734+00', '2027-01-08 10:49:59.563734+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f4eb-6e3f-206d-6627-dc28eca761d3', '\x8c3f0a0b241f70181d7aa71bf3b473f2', 'finance.refund', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6e3f-206d-6627-dc28eca761d3', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-bef0a86838551a477edf466e7bfe9687-56b891d5a541d6a5-01', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000249ff8842067d650f0e02a8e03fb7ea46183bde11b4b', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000251d845ff8af0eea907758dadb6f9e29468e6dad12ad4649873c3af34d05d3f0a19417a58e8fe7dc239379058f1819c8dcd0466ed8d84908184ea299416881bd7756', '\x01e521c38bdf25312e763cccc133bad300000000000000000000002abac480206fd59e5d6d2c23b582aea790f7316c564b4c91b7aad0c2a182cf7cbfa3c1f045eb2b7a6666f929836ed2d1dc0b25021f18871244bdbc1c6e20d5f4d78b68ad339f4b4aa4cfebdd28b8284302f4d53b8303ccc7b708716fc54c57f949b7b9caa3c22d6b1938345e39df743bd7bfeb19ba15564b1efc020f408bd89a34760cb494a036d7779877b6528ea47d3ff4bdd2709975fd3d4473a65f87102527b8c1be385df31624ed9b4d43a6e5afc2c211bd3b6f8b62f8e97108c289c1d4c0eb377751bbaf76d2cdc48664a6e6', NULL, NULL, 'completed', NULL, false, 1, 0, 0, '1.0.0+d5fc09e0', '{}', NULL, NULL, 3, 1, false, '2027-01-08 10:49:59.615676+00', '2027-01-08 10:49:59.615676+00', '2027-01-08 10:49:59.666278+00');
INSERT INTO public.tasks VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', '\x6155cb95d76da040c3837edc9d2685ea', 'finance.refund', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', NULL, 0, NULL, false, NULL, 'keyed', NULL, '00-fa3251a2ccda2bb0f29c49600ac2c0a8-2853d3afbdefd673-01', '\x01e521c38bdf25312e763cccc133bad300000000000000000000002bf278a77d90a6c972b6bab78f869bb132b4407f0687', '\x01e521c38bdf25312e763cccc133bad300000000000000000000002cc0a6291d63f7e34315e81907dd3f799cbbc74df984eb0eb64f7b27ae1a2fcad4e334b022e340f50f807babca89a58fdfe5ea4615517d46ce89c2b2bcbe2af22575a088', NULL, NULL, NULL, 'waiting', NULL, true, 1, 0, 0, '1.0.0+d5fc09e0', '{}', 'It is waiting for an answer.', 'approve', 4, 3, false, '2027-01-08 10:49:59.671365+00', '2027-01-08 10:49:59.671365+00', NULL);
INSERT INTO public.tasks VALUES ('01a2f4eb-708e-564f-e118-0c45215741d3', '\xb16380936709e01838f3e2f7b2534907', 'keeper.stamp', 'alice', NULL, '*:* mesh:publish:*', '', 'alice', '01a2f4eb-708e-564f-e118-0c45215741d3', NULL, 0, NULL, false, NULL, NULL, NULL, '00-5253292fdb2b35b014624ba3fec61dda-6cafd6a87dd4f61c-01', NULL, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000033f11d98f42a84d991cf237331eda8f47b2a5da0582c5522c24c95e93ff6ba681ec0', NULL, NULL, NULL, 'queued', NULL, false, 0, 0, 0, NULL, '{}', NULL, NULL, 0, 1, false, '2027-01-08 10:50:00.207103+00', NULL, NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('047061a5-a10a-889f-ad7b-0945ec19adba', 'state', 1, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000009c078efdf6fb4384209b3f3f6cbc212e0cbdc5f85771cb18c45315e0e36b4819ed87506fa78170c67698e27f13b243f8e86c5e90baa3771894fb3b28ade308544b2605e0528e4fd6d3316a69d7f20093e91f3ac590c47e0e4bd45603cfc13d2c9b578a14e7fcb24bb08eba48f38ef9d31c3fc18520dddbc53dddf59b2d347e9759b39e1a1d453801451bcb3075327ba5da015f52210e01280fdcd952ff531aa0d25582cdcfe7dd87663760bc184fe3d0ce59fc2212c63048abbb731ca8aedc54c87aa45064498abade4682454eaa85b3fe8c22c4f4f4393a83801d2db5584f7d24719571bbd50a7fcfa0bff39da55ad34612c7554df5ea395a17e698efce103ed08ae889cf7e6e344921d8fc700510ffbbf5a3550e97509f705e7962e479fb1be0c4086e43755f3f2914b452c5d46798cd06f25ea92532a70ec9a3a8f2d008ad531febb6e59cb67e7bb1ab7a998090a0a6ca84e7896ca9ffcd7cd543e8b2cdbc0bf1787ce2f77203a7fdbb265ab7a8df2e4fd71b246939be26be27e742e244b00964c059c1225c5d0043033646b928aa9808469828244f0b7d5de850b6da08d06d8a0c819558690f193d442807cf6f69b622c3cdc3e51d88f23638c281074d0538bff3135df5c0666f3b66a4e195ea03a0af6b277ce2656d951b1405c9c6b91bddeee59df77dfc2606f845bcc5e69e7da32d03d27016f540096cd5be68c7b5c90322a19d4201a6ad801aef57a3d88b10ed4ca11a8d54269e31176d22128fb57c8bff06fcd2f367ad01281623d3cae32d79bcc29b35a46734534b0b8a7b4323a86b6d60593c72f2eb07bef81306cb0c2cf1284a5ed8ee05713667973d27e8a5e3cb718ee095aac0477b5610d0111befd9b52f191bef662a4f37bdd98fbf95f38146e07fd6d4050d4f832e9ad95a0dc9d7eec64987420ebb947bbd3ac16954bfd550dcff4793fb0d5d0fd9904c5bf92fab38896fe701b2b3f34b7ed9b72f2df038fd60ab3c470d8ca644dbc619bbca5515aaf95e1c9ceb5612f41a9092e3abf9043a8a9e92c89847dec6fa712c518fe9754947dd95c54bb33b5e89438842f79c0c6473896898e2824db44b4797a4798a8851f4b0eba299d3312a4623aeb5f4ad9d2410bef49849d7ea58da4481fb5b9c73666dbb7c9c4d12ec6b3a781dddec1a47d4541b34a6a6fb8788ce2275d2d303ac90e69957335f50a2554a328a683a19f9566669b2434919a2649cf57a1f6907768337ddd0266b08c644f139a9d47d8671f40d0cdee89b8b9feccca1c15887b7d0d831d237e9e874484f801945295de8e4bfc47490776e4b1a515ba78263349c1501d20b38828e19d009df7f4ef9cdb91ea194d154533ff53c16c28ec18dd75b3bdbdfc5e91734ccad95d49e57e6667945017c10466645368923d198cb1d280b5ab52fbd5cfc5cddba5caab2415f4127514b1e735e2c416af1b2ba8be9d16b5ef4912d3c7216c0ac522812810154db24d649042ae09a102ae6b1f62643068f912e58559ec53a4abd82c5214b13b264d8fae74b543f8928f4b03e19f08cacb194ac3caf7b5098114430f', '2027-01-08 10:49:59.047085+00', NULL, NULL);
INSERT INTO public.thread_parts OVERRIDING SYSTEM VALUE VALUES ('047061a5-a10a-889f-ad7b-0945ec19adba', 'messages', 2, '\x01e521c38bdf25312e763cccc133bad300000000000000000000000acafc7479c567afa98c905211ee00dafd5f62b693dc620faee0776f7087b41beb363e7cf528a67499b160c4fc901fca846878939aa3cad5f7e64984b46067069ea1f75dfd32934e94e7399958d5aa578d8ab48f6b52cf', '2027-01-08 10:49:59.047085+00', NULL, NULL);
INSERT INTO public.threads VALUES ('047061a5-a10a-889f-ad7b-0945ec19adba', 'keeper.chat', 'alice', 'alice', '01a2f4eb-6bcc-c993-fe6b-7a8cf2dbc286', '\x01e521c38bdf25312e763cccc133bad30000000000000000000000088adfa033de61d357c22c3a4250937f296a848b80bdd0cb053215991f91ae93', '2027-01-08 10:49:59.047085+00');
INSERT INTO public.updates VALUES ('01a2f4eb-6bcc-c993-fe6b-7a8cf2dbc286', 2, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 2, 'question', NULL, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000018c9ac6723d605e631c4dc9a21e79ca69df8b0f8cfbd3bf109b0f39f945fcd477eb46b04501e90c52b66d5255eb7660997af418a03cb1786301d34f9a517fa038e58c2827d83caa00d6d55693f543fe026d569c92fcae3921d4f6b0c34e3e4c94c1c9f5a785fb9054880ae1885c9265c0166d511751f1c0ad689a80f7b2245d32b9b2705af64e7830fcddc66196c5682b7f16f0b6762e3291d3e14f09400d59d3d7b02d55e5e5059cb9ff61f6a73518597780246c812919a91dbce64670a844c03d018e39fc2c92a30d82af6482ec9b40ccbe5cb067a5da3c00cb786f2c91f1305e019');
INSERT INTO public.updates VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 3, 'state', 'running', NULL);
INSERT INTO public.updates VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 4, 'reset', NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000001b257e55a5db92be75affa8e5153c8c320d2fe551cb94c8a023f7ceb30fa46718cc23d');
INSERT INTO public.updates VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 5, 'question', NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000001fecf3760c45861f49b80acfba4ae179f444ff877d3d7482548dac9d489cc6c034ec1ba08641286d8bba8232f2aed023d5337548fa0f97aab72e56ad42e551fa687adfb03bcdb8f081a4cc7776854261bfa76625d6ea00dc9a2726b8e7557992906343a92710f6ddec65653b73c776012f84748b5f03ffd328478a015129d1a5e47eda7f854caedfe22ee0150526281dfd26ff9de84f3823e7806a06410fccf33a323b836be0771af6d343ea2da914320bf09a09813620374840eb49032265661689881c388fb686c4faf25ef8478746a99944da5c7c39d2b691dbd1c2d902c35a665a6a54522aa4d63d77c49a7960686c58a273c2515e1b708a59935d15758726e7c7b717dad6f0daf856638e48789ee909238202ee4ef0e408fb32204762af08411b100c04484de061266d1c917ddc6b264552');
INSERT INTO public.updates VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 6, 'state', 'input_required', NULL);
INSERT INTO public.updates VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', 2, 'question', NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000325aeb38722af772cb026d2943a84e9295b98e4aa4bb7edf121304dc1838dbd5f1344fe043db162a6d1e0e791db2fae8bb8bbc2746efd7fa1b3463f422eb00f7d191b93f5f1e60373bee3999d9a139a4b8aa1b7eeeff5fed630710de6f996130f011b1ff86916b42929dd02c1e700517bf7c6004805a5168f85caa426b96100d1318788d3dd3b9cd7805e672f36657aa6277643710e85024569aaf27abd82de8e6d0cb555808c64d8dc3d416c5127292684254ce7d70865afb762c2a62ae668d7d7d5081f655d834eb38c2068a32c3a3e8110489f991902c71187224d6e2e0901252a53732a5d224b95db0209a5fdcda72b436b8eb949bb2dcab70a63754648e16dfe0d1e2a68c3d6ab6f573eafee69a66da104a91522285ec0ca354d48dbd35c77fbae5d1dc8d4a1ce38b445cb56f73f4cb0d4cf5b0fccdc582d7324d69c949b28b8a94bd297cc9528a0cc506fd1f87bb555a9bb0ac01eef556bdfe8ff5c34212745f5c4f447379e166a0ce5c000b01919dc5dcc0b98adf4b75e34c519a502bf93e2fec6431cb7517d2e94b092d11649cf97f6166e192289be4fffe361d96377a6d2bd51f086ca9aa88f51096744be23ffcfbbe3814f1d58364c9e17432');
INSERT INTO public.updates VALUES ('01a2f4eb-6e01-e73f-fe81-20890d405f47', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2f4eb-6e0b-bf0f-8bcc-484728408f7b', 2, 'state', 'waiting', NULL);
INSERT INTO public.updates VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', 3, 'state', 'input_required', NULL);
INSERT INTO public.versions VALUES ('keeper', '1+67b10161', '\x7b226e616d65223a226b6565706572222c2276657273696f6e223a2231222c22616374696f6e73223a5b7b226e616d65223a227374616d70222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2274657874223a7b227469746c65223a2254657874222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2274657874225d2c227469746c65223a227374616d70222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d2c226465736372697074696f6e223a224e65766572207468652073616d652074776963652c20736f20616e206f75747075742073686f777320776865746865722069742072616e20616761696e2e227d2c7b226e616d65223a226e6170222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a226e6170222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2274797065223a22737472696e67227d7d2c7b226e616d65223a227761746368222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226f72646572223a7b227469746c65223a224f72646572222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b226f72646572225d2c227469746c65223a227761746368222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b7d7d2c7b226e616d65223a22636c61696d222c22696e7075745f736368656d61223a7b222464656673223a7b2246696c65223a7b226465736372697074696f6e223a22412073746f7265642066696c652e204f6e6c79206066696c655f696460206e6565642062652073656e743a207468652072656769737472792066696c6c7320696e2074686520726573742e222c2270726f70657274696573223a7b2266696c655f6964223a7b227469746c65223a2246696c65204964222c2274797065223a22737472696e67227d2c226e616d65223a7b2264656661756c74223a22222c227469746c65223a224e616d65222c2274797065223a22737472696e67227d2c226d656469615f74797065223a7b2264656661756c74223a22222c227469746c65223a224d656469612054797065222c2274797065223a22737472696e67227d2c2273697a65223a7b2264656661756c74223a302c227469746c65223a2253697a65222c2274797065223a22696e7465676572227d7d2c227265717569726564223a5b2266696c655f6964225d2c227469746c65223a2246696c65222c2274797065223a226f626a656374222c22782d776179706f73742d66696c65223a747275657d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227363616e223a7b2224726566223a22232f24646566732f46696c65227d7d2c227265717569726564223a5b227363616e225d2c227469746c65223a225363616e222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226c6f67223a7b226974656d73223a7b2274797065223a22737472696e67227d2c227469746c65223a224c6f67222c2274797065223a226172726179227d2c2268656c64223a7b226164646974696f6e616c50726f70657274696573223a747275652c227469746c65223a2248656c64222c2274797065223a226f626a656374227d7d2c227265717569726564223a5b226c6f67222c2268656c64225d2c227469746c65223a224f7574636f6d65222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2272656164223a5b226272616e63683a746f3a72656164225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a706179222c226272616e63683a746f3a72656164222c2268656c64222c226c696e6573222c226c6f67222c227363616e222c2274616c6b222c22746f74616c225d2c226564676573223a5b5b225f5f73746172745f5f222c2272656164222c66616c73655d2c5b22617070726f7665222c22706179222c66616c73655d2c5b22706179222c225f5f656e645f5f222c66616c73655d2c5b2272656164222c22617070726f7665222c66616c73655d5d2c227479706573223a7b22223a7b227363616e223a3734393537343434362c226c696e6573223a3236393737363936382c22746f74616c223a323530343033343833312c2274616c6b223a333737313936333937302c226c6f67223a333031343335323838362c2268656c64223a313031393535373536387d7d7d7d2c7b226e616d65223a2263686174222c22696e7075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226d65737361676573223a7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c227469746c65223a224d65737361676573222c2274797065223a226172726179227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224d657373616765223a7b226164646974696f6e616c50726f70657274696573223a747275652c2270726f70657274696573223a7b22726f6c65223a7b22656e756d223a5b2275736572222c22617373697374616e74222c2273797374656d222c22646576656c6f706572222c22746f6f6c225d2c227469746c65223a22526f6c65222c2274797065223a22737472696e67227d2c22636f6e74656e74223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b226974656d73223a7b226164646974696f6e616c50726f70657274696573223a747275652c2274797065223a226f626a656374227d2c2274797065223a226172726179227d5d2c227469746c65223a22436f6e74656e74227d7d2c227265717569726564223a5b22726f6c65222c22636f6e74656e74225d2c227469746c65223a224d657373616765222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b226d65737361676573223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4d657373616765227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224d65737361676573227d7d2c227469746c65223a224d657373616765735374617465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c227265706c79223a5b226272616e63683a746f3a7265706c79225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a7265706c79222c226d65737361676573225d2c226564676573223a5b5b225f5f73746172745f5f222c227265706c79222c66616c73655d2c5b227265706c79222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226d65737361676573223a333737313936333937307d7d7d7d2c7b226e616d65223a226e6f7465222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226e6577223a7b227469746c65223a224e6577222c2274797065223a22737472696e67227d2c226f6c64223a7b227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b226e6577223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224e6577227d2c226f6c64223a7b22616e794f66223a5b7b7d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f6c64227d7d2c227469746c65223a224e6f7465222c2274797065223a226f626a656374227d2c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c2273776170223a5b226272616e63683a746f3a73776170225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a73776170222c226e6577222c226f6c64225d2c226564676573223a5b5b225f5f73746172745f5f222c2273776170222c66616c73655d2c5b2273776170222c225f5f656e645f5f222c66616c73655d5d2c227479706573223a7b22223a7b226e6577223a313535343934393131332c226f6c64223a313535363030313130387d7d7d7d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-08 10:49:50.870545+00', '2027-01-08 10:49:50.870545+00');
INSERT INTO public.versions VALUES ('finance', '1.0.0+d5fc09e0', '\x7b226e616d65223a2266696e616e6365222c2276657273696f6e223a22312e302e30222c22616374696f6e73223a5b7b226e616d65223a227265636f72645f7061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22616e794f66223a5b7b22656e756d223a5b226c6564676572222c22737472697065225d2c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2257686f20706179732069747320726566756e64733a2053747269706520696620746865206167656e74206861732061206b65792c20656c736520746865206c656467657220616c6f6e652e222c227469746c65223a2250726f7669646572227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225374726970652773205061796d656e74496e74656e74206f72206368617267652c206966207061796d656e745f6964206973206e6f7420746861742e222c227469746c65223a2250726f7669646572205061796d656e74204964227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224e65775061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a225265636f72642061207061796d656e742074686174207761732072656365697665642e205265636f7264696e67207468652073616d65207061796d656e7420616761696e206368616e676573206e6f7468696e672e227d2c7b226e616d65223a22726566756e64222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c22726561736f6e223a7b226d61784c656e677468223a313030302c227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c22726561736f6e225d2c227469746c65223a22526566756e6452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964225d2c227469746c65223a22526566756e6452656365697074222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22526566756e6420616c6c206f722070617274206f662061207061796d656e742c206f6e636520666f722065616368206b657920616e64206e65766572206265796f6e6420776861742077617320706169642e222c22726571756972655f6b6579223a747275652c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22626f6f6b223a5b226272616e63683a746f3a626f6f6b225d2c22617070726f7665223a5b226272616e63683a746f3a617070726f7665225d2c22706179223a5b226272616e63683a746f3a706179225d2c22636f6e6669726d223a5b226272616e63683a746f3a636f6e6669726d225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c22616d6f756e74222c22617070726f7665645f6279222c22617070726f766572222c226272616e63683a746f3a617070726f7665222c226272616e63683a746f3a626f6f6b222c226272616e63683a746f3a636f6e6669726d222c226272616e63683a746f3a706179222c2263757272656e6379222c226f7574636f6d65222c227061796d656e745f6964222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c22726566756e645f6964222c22737461747573225d2c226564676573223a5b5b225f5f73746172745f5f222c22626f6f6b222c66616c73655d2c5b22617070726f7665222c22626f6f6b222c66616c73655d2c5b22626f6f6b222c22617070726f7665222c747275655d2c5b22626f6f6b222c22636f6e6669726d222c747275655d2c5b22626f6f6b222c22706179222c747275655d2c5b22636f6e6669726d222c225f5f656e645f5f222c66616c73655d2c5b22706179222c22636f6e6669726d222c66616c73655d5d2c227479706573223a7b22223a7b227061796d656e745f6964223a313535343934393131332c22616d6f756e74223a313535343934393131332c22726561736f6e223a313535343934393131332c22617070726f766572223a3836343536323637342c22617070726f7665645f6279223a3836343536323637342c226f7574636f6d65223a3135313237353233352c22726566756e645f6964223a313535343934393131332c2263757272656e6379223a313535343934393131332c22737461747573223a3932373539383331362c2270726f7669646572223a3937383932313030352c2270726f76696465725f726566756e645f6964223a3836343536323637347d7d7d7d2c7b226e616d65223a227265636f6e63696c65222c22696e7075745f736368656d61223a7b222464656673223a7b224f7574736964655265636f7264223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22576974686f75742069742c206120726566756e64206973206d61746368656420627920616d6f756e742e222c227469746c65223a22526566756e64204964227d2c22616d6f756e74223a7b226465736372697074696f6e223a224120646563696d616c20737472696e672061626f7665207a65726f2c2073756368206173205c2233302e30305c222c20696e207468652063757272656e6379206f6620746865207061796d656e742e222c226d61784c656e677468223a34302c227061747465726e223a225e5b302d395d2b285c5c2e5b302d395d2b293f24222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379225d2c227469746c65223a224f7574736964655265636f7264222c2274797065223a226f626a656374227d7d2c226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c227265636f726473223a7b22616e794f66223a5b7b226974656d73223a7b2224726566223a22232f24646566732f4f7574736964655265636f7264227d2c2274797065223a226172726179227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a225768617420612062616e6b206f7220612074696c6c2073617973206f662074686520706572696f642773207061796d656e7473206f757473696465205374726970652e222c227469746c65223a225265636f726473227d7d2c227469746c65223a225265636f6e63696c696174696f6e52657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22446966666572656e6365223a7b2270726f70657274696573223a7b226b696e64223a7b22656e756d223a5b226d697373696e675f696e5f6c6564676572222c226d697373696e675f6f757473696465222c226475706c6963617465222c22616d6f756e745f64696666657273222c2263757272656e63795f64696666657273222c227374617475735f64696666657273222c22626f6f6b735f646966666572225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c227469746c65223a22526566756e64204964227d2c226c6564676572223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224c6564676572227d2c226f757473696465223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a224f757473696465227d2c226d657373616765223a7b227469746c65223a224d657373616765222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226b696e64222c227061796d656e745f6964222c226c6564676572222c226f757473696465222c226d657373616765225d2c227469746c65223a22446966666572656e6365222c2274797065223a226f626a656374227d2c22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227265636f6e63696c6564223a7b2264656661756c74223a747275652c226465736372697074696f6e223a2257686574686572206e6f20646966666572656e63652077617320666f756e642e222c227469746c65223a225265636f6e63696c6564222c2274797065223a22626f6f6c65616e227d2c22636865636b6564223a7b2264656661756c74223a5b5d2c226974656d73223a7b22656e756d223a5b22626f6f6b73222c227265636f726473222c22737472697065225d2c2274797065223a22737472696e67227d2c227469746c65223a22436865636b6564222c2274797065223a226172726179227d2c22646966666572656e63655f636f756e74223a7b2264656661756c74223a302c227469746c65223a22446966666572656e636520436f756e74222c2274797065223a22696e7465676572227d2c22646966666572656e636573223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520666972737420312c3030302e222c226974656d73223a7b2224726566223a22232f24646566732f446966666572656e6365227d2c227469746c65223a22446966666572656e636573222c2274797065223a226172726179227d2c226661696c65645f726566756e6473223a7b2264656661756c74223a5b5d2c226465736372697074696f6e223a2254686520706572696f642773206c6174657374203130302e20546865697220637573746f6d6572732068617665206e6f74206265656e20706169642e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a224661696c656420526566756e6473222c2274797065223a226172726179227d7d2c227469746c65223a225265636f6e63696c696174696f6e222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22436f6d7061726520746865206c6564676572207769746820612062616e6b2773207265636f72647320616e642077697468205374726970652c20616e64206e616d65206561636820646966666572656e63652e222c226772617068223a7b226e6f646573223a7b22223a7b225f5f73746172745f5f223a5b225f5f73746172745f5f225d2c22626567696e223a5b226272616e63683a746f3a626567696e225d2c22636865636b5f737472697065223a5b226272616e63683a746f3a636865636b5f737472697065225d2c22636865636b5f7265636f726473223a5b226272616e63683a746f3a636865636b5f7265636f726473225d2c22636865636b5f626f6f6b73223a5b226272616e63683a746f3a636865636b5f626f6f6b73225d7d7d2c226368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c225f5f73746172745f5f222c226272616e63683a746f3a626567696e222c226272616e63683a746f3a636865636b5f626f6f6b73222c226272616e63683a746f3a636865636b5f7265636f726473222c226272616e63683a746f3a636865636b5f737472697065222c22636865636b6564222c2263757272656e6379222c22646966666572656e63655f636f756e74222c22646966666572656e636573222c226661696c65645f726566756e6473222c2266697273745f646179222c226c6173745f646179222c227265636f6e63696c6564222c227265636f726473222c2274696d655f7a6f6e65225d2c226564676573223a5b5b225f5f73746172745f5f222c22626567696e222c66616c73655d2c5b22626567696e222c22636865636b5f626f6f6b73222c747275655d2c5b22626567696e222c22636865636b5f7265636f726473222c747275655d2c5b22626567696e222c22636865636b5f737472697065222c747275655d2c5b22636865636b5f626f6f6b73222c225f5f656e645f5f222c66616c73655d2c5b22636865636b5f7265636f726473222c22636865636b5f626f6f6b73222c66616c73655d2c5b22636865636b5f737472697065222c22636865636b5f626f6f6b73222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f7265636f726473222c747275655d2c5b22636865636b5f737472697065222c22636865636b5f737472697065222c747275655d5d2c227479706573223a7b22223a7b227265636f6e63696c6564223a313433343533313437342c22636865636b6564223a343132343034363330372c22646966666572656e63655f636f756e74223a3334303930383732312c22646966666572656e636573223a333334313730343538362c226661696c65645f726566756e6473223a3839383335383635332c2266697273745f646179223a313032353735353236302c226c6173745f646179223a313032353735353236302c2274696d655f7a6f6e65223a313535343934393131332c2263757272656e6379223a3836343536323637342c227265636f726473223a323433333539303239337d7d7d7d2c7b226e616d65223a227061796d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b227061796d656e745f6964223a7b226465736372697074696f6e223a22596f7572206f776e20696420666f7220746865207061796d656e742e222c226d61784c656e677468223a3230302c226d696e4c656e677468223a312c227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b227061796d656e745f6964225d2c227469746c65223a227061796d656e74222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b22526566756e64223a7b2270726f70657274696573223a7b22726566756e645f6964223a7b227469746c65223a22526566756e64204964222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22617070726f7665645f6279223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22417070726f766564204279227d2c22737461747573223a7b22656e756d223a5b22756e636f6e6669726d6564222c2270656e64696e67222c22737563636565646564222c226661696c6564225d2c227469746c65223a22537461747573222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a2250726f766964657220526566756e64204964227d2c22726561736f6e223a7b227469746c65223a22526561736f6e222c2274797065223a22737472696e67227d2c226b6579223a7b226465736372697074696f6e223a22546865206964656d706f74656e6379206b657920756e6465722077686963682069742077617320626f6f6b65642e222c227469746c65223a224b6579222c2274797065223a22737472696e67227d2c227265717565737465645f6279223a7b227469746c65223a22526571756573746564204279222c2274797065223a22737472696e67227d2c22726566756e6465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a22526566756e646564204174222c2274797065223a22737472696e67227d2c226661696c757265223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22576879206974206661696c65642c20696e207468652070726f7669646572277320776f7264732e222c227469746c65223a224661696c757265227d7d2c227265717569726564223a5b22726566756e645f6964222c227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c22617070726f7665645f6279222c22737461747573222c2270726f7669646572222c2270726f76696465725f726566756e645f6964222c22726561736f6e222c226b6579222c227265717565737465645f6279222c22726566756e6465645f6174222c226661696c757265225d2c227469746c65223a22526566756e64222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c2270726f7669646572223a7b22656e756d223a5b226c6564676572222c22737472697065225d2c227469746c65223a2250726f7669646572222c2274797065223a22737472696e67227d2c2270726f76696465725f7061796d656e745f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a225374726970652773206368617267652e222c227469746c65223a2250726f7669646572205061796d656e74204964227d2c227265636f726465645f6279223a7b227469746c65223a225265636f72646564204279222c2274797065223a22737472696e67227d2c227265636f726465645f6174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a225265636f72646564204174222c2274797065223a22737472696e67227d2c22726566756e646564223a7b226465736372697074696f6e223a22416c6c2069747320726566756e64732062757420746865206661696c6564206f6e65732e222c227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c22726566756e6473223a7b226465736372697074696f6e223a224f6c646573742066697273742e222c226974656d73223a7b2224726566223a22232f24646566732f526566756e64227d2c227469746c65223a22526566756e6473222c2274797065223a226172726179227d7d2c227265717569726564223a5b227061796d656e745f6964222c22616d6f756e74222c2263757272656e6379222c2270726f7669646572222c2270726f76696465725f7061796d656e745f6964222c227265636f726465645f6279222c227265636f726465645f6174222c22726566756e646564222c22726566756e6473225d2c227469746c65223a225061796d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a2253686f772061207061796d656e742c2069747320726566756e647320616e6420746865697220746f74616c2e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a2273746174656d656e74222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b2266697273745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c20746865207374617274206f662074686520626f6f6b732e222c227469746c65223a22466972737420446179227d2c226c6173745f646179223a7b22616e794f66223a5b7b22666f726d6174223a2264617465222c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a22496e636c756465642e2042792064656661756c742c20756e74696c206e6f772e222c227469746c65223a224c61737420446179227d2c2274696d655f7a6f6e65223a7b2264656661756c74223a22555443222c226465736372697074696f6e223a22576865726520746865206461797320626567696e2c207375636820617320417369612f5368616e676861692e222c227469746c65223a2254696d65205a6f6e65222c2274797065223a22737472696e67227d2c2263757272656e6379223a7b22616e794f66223a5b7b226465736372697074696f6e223a22416e2049534f203432313720636f64652c207375636820617320434e592e222c226d61784c656e677468223a332c226d696e4c656e677468223a332c2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c2264656661756c74223a6e756c6c2c226465736372697074696f6e223a2242792064656661756c742c2065766572792063757272656e63792e222c227469746c65223a2243757272656e6379227d2c226166746572223a7b2264656661756c74223a302c226465736372697074696f6e223a2254686520606e65787460206f66207468652070616765206265666f72652e222c226578636c75736976654d6178696d756d223a393232333337323033363835343737353830382c226d696e696d756d223a302c227469746c65223a224166746572222c2274797065223a22696e7465676572227d7d2c227469746c65223a2253746174656d656e7452657175657374222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224c696e65223a7b2270726f70657274696573223a7b22656e747279223a7b227469746c65223a22456e747279222c2274797065223a22696e7465676572227d2c226174223a7b22666f726d6174223a22646174652d74696d65222c227469746c65223a224174222c2274797065223a22737472696e67227d2c226b696e64223a7b22656e756d223a5b227061796d656e74222c22726566756e64222c2272657475726e6564225d2c227469746c65223a224b696e64222c2274797065223a22737472696e67227d2c227061796d656e745f6964223a7b227469746c65223a225061796d656e74204964222c2274797065223a22737472696e67227d2c22726566756e645f6964223a7b22616e794f66223a5b7b2274797065223a22737472696e67227d2c7b2274797065223a226e756c6c227d5d2c227469746c65223a22526566756e64204964227d2c2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22616d6f756e74223a7b226465736372697074696f6e223a224e6567617469766520666f72206d6f6e657920746861742077656e74206f75742e222c227469746c65223a22416d6f756e74222c2274797065223a22737472696e67227d2c2262616c616e6365223a7b227469746c65223a2242616c616e6365222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b22656e747279222c226174222c226b696e64222c227061796d656e745f6964222c22726566756e645f6964222c2263757272656e6379222c22616d6f756e74222c2262616c616e6365225d2c227469746c65223a224c696e65222c2274797065223a226f626a656374227d2c2253756d6d617279223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c226f70656e696e67223a7b227469746c65223a224f70656e696e67222c2274797065223a22737472696e67227d2c227265636569766564223a7b227469746c65223a225265636569766564222c2274797065223a22737472696e67227d2c22726566756e646564223a7b227469746c65223a22526566756e646564222c2274797065223a22737472696e67227d2c2272657475726e6564223a7b226465736372697074696f6e223a22526566756e647320746861742063616d65206261636b2061667465722074686579207765726520706169642e222c227469746c65223a2252657475726e6564222c2274797065223a22737472696e67227d2c22636c6f73696e67223a7b227469746c65223a22436c6f73696e67222c2274797065223a22737472696e67227d2c226f776564223a7b226465736372697074696f6e223a22526566756e647320626f6f6b656420627574206e6f74207965742070616964207768656e2074686520706572696f6420656e64732e222c227469746c65223a224f776564222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b2263757272656e6379222c226f70656e696e67222c227265636569766564222c22726566756e646564222c2272657475726e6564222c22636c6f73696e67222c226f776564225d2c227469746c65223a2253756d6d617279222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2263757272656e63696573223a7b226465736372697074696f6e223a22466f72207468652077686f6c6520706572696f642c206f6e20657665727920706167652e222c226974656d73223a7b2224726566223a22232f24646566732f53756d6d617279227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d2c226c696e6573223a7b226974656d73223a7b2224726566223a22232f24646566732f4c696e65227d2c227469746c65223a224c696e6573222c2274797065223a226172726179227d2c226e657874223a7b22616e794f66223a5b7b2274797065223a22696e7465676572227d2c7b2274797065223a226e756c6c227d5d2c226465736372697074696f6e223a22496620746865726520617265206d6f7265206c696e65732c2070617373207468697320617320606166746572602e222c227469746c65223a224e657874227d7d2c227265717569726564223a5b2263757272656e63696573222c226c696e6573222c226e657874225d2c227469746c65223a2253746174656d656e74222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a224c69737420746865206d6f6e657920746861742063616d6520696e20616e642077656e74206f757420696e206120706572696f642c20776974682062616c616e63657320666f7220656163682063757272656e63792e222c22726561645f6f6e6c79223a747275657d2c7b226e616d65223a22747269616c5f62616c616e6365222c22696e7075745f736368656d61223a7b226164646974696f6e616c50726f70657274696573223a66616c73652c2270726f70657274696573223a7b7d2c227469746c65223a22747269616c5f62616c616e6365222c2274797065223a226f626a656374227d2c226f75747075745f736368656d61223a7b222464656673223a7b224163636f756e74546f74616c223a7b2270726f70657274696573223a7b226163636f756e74223a7b227469746c65223a224163636f756e74222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d7d2c227265717569726564223a5b226163636f756e74222c22646562697473222c2263726564697473225d2c227469746c65223a224163636f756e74546f74616c222c2274797065223a226f626a656374227d2c2243757272656e6379546f74616c223a7b2270726f70657274696573223a7b2263757272656e6379223a7b227469746c65223a2243757272656e6379222c2274797065223a22737472696e67227d2c22646562697473223a7b227469746c65223a22446562697473222c2274797065223a22737472696e67227d2c2263726564697473223a7b227469746c65223a2243726564697473222c2274797065223a22737472696e67227d2c226163636f756e7473223a7b226974656d73223a7b2224726566223a22232f24646566732f4163636f756e74546f74616c227d2c227469746c65223a224163636f756e7473222c2274797065223a226172726179227d7d2c227265717569726564223a5b2263757272656e6379222c22646562697473222c2263726564697473222c226163636f756e7473225d2c227469746c65223a2243757272656e6379546f74616c222c2274797065223a226f626a656374227d7d2c2270726f70657274696573223a7b2262616c616e636564223a7b226465736372697074696f6e223a22576865746865722064656269747320657175616c206372656469747320696e2065766572792063757272656e63792e222c227469746c65223a2242616c616e636564222c2274797065223a22626f6f6c65616e227d2c2263757272656e63696573223a7b226974656d73223a7b2224726566223a22232f24646566732f43757272656e6379546f74616c227d2c227469746c65223a2243757272656e63696573222c2274797065223a226172726179227d7d2c227265717569726564223a5b2262616c616e636564222c2263757272656e63696573225d2c227469746c65223a22547269616c42616c616e6365222c2274797065223a226f626a656374227d2c226465736372697074696f6e223a22546f74616c207468652064656269747320616e642063726564697473206f662065616368206163636f756e742c2062792063757272656e63792e222c22726561645f6f6e6c79223a747275657d5d2c22737562736372697074696f6e73223a5b5d2c226465736372697074696f6e223a22227d', '2027-01-08 10:49:58.887181+00', '2027-01-08 10:49:58.887181+00');
INSERT INTO public.waits VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', '026b2253-c45e-f6ac-bf3f-91a8707cc7a4', 'call', '2:approve', 'keeper.stamp', '\xd5d0dc565619870bc56802f53554fd7c', NULL, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', 'eaef29ce-3ca4-d21b-b043-b2098939b0c0', 'question', 'interrupt a6686a8cac10319d5ec8c40e549b8e27', 'question', NULL, NULL, NULL, '\x01e521c38bdf25312e763cccc133bad30000000000000000000000192662f775fb7b068f2d0737bbf1508ec50d52510b3cdd218ab3e441882aee0a9bd2f1b8996f0fba08fc09ac4fcf474b01efd09c3064ca4da480f8c3ae02bf4e6ec2ac5d27a21b4bb8731f6ef3a9bae3396ea1c0478204164459e73cbeca8e54bb61', NULL, NULL, '2027-01-08 10:49:59.511338+00', false);
INSERT INTO public.waits VALUES ('01a2f4eb-6e3f-206d-6627-dc28eca761d3', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x01e521c38bdf25312e763cccc133bad3000000000000000000000027b14583be7b333659464f6b52957b7b0bc518e2e10056613cedcd475a7896977df061d606628d104148ad56eaded6efa3272ef4ae7cf58c2b922d7182fe9a630830655d6d4130174a8dff607bf8146f07701a52ca7afde3df21209e', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', '0acffe70-5a7a-c5a1-f799-6e5e5f97ed25', 'flag', '1:book', 'flag ask_always', NULL, NULL, NULL, '\x01e521c38bdf25312e763cccc133bad300000000000000000000002f06e33a485f42866a5aec26e92044e1f7bddf90810bc49ff2c58e0207f07e7960094128fcf8be30e685421f4d3264aeda97224ddae8d48bc1bd6ee9ace6cca12c02ebb27aa0291f9a04c0b3bfd1d56cc965d3099df8433b487c1d51', NULL, NULL, NULL, false);
INSERT INTO public.waits VALUES ('01a2f4eb-6d6a-9264-a6e1-b0b41f69aa13', '9f27157b-2620-499b-3bec-b5edec882980', 'question', 'interrupt f565f2de24e0ca13e41b5985c00ffed4', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2f4eb-6e01-e73f-fe81-20890d405f47', 'a808db04-4e23-4a8c-8e19-601b6940eb8e', 'sleep', '', 'sleep', NULL, NULL, NULL, NULL, 946080000, '2056-12-31 10:49:59.560216+00', '2056-12-31 10:49:59.560216+00', true);
INSERT INTO public.waits VALUES ('01a2f4eb-6e0b-bf0f-8bcc-484728408f7b', '864b352d-3fd1-dd0a-af31-27002ec10f8e', 'event', '', 'event keeper.shipped', '\xa8d3a54ce93c7e2b024357f0cc5880ce', '{"\\x0e42ccb8e5683b35419794b57c75ee0a","\\xa8d3a54ce93c7e2b024357f0cc5880ce"}', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.waits VALUES ('01a2f4eb-6e77-a4a8-6345-b9bcdd472a2f', '5f6d9ec6-09ec-abce-fbda-6fcb8e6b34d2', 'question', '2:approve', 'question', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true);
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

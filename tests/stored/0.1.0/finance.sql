CREATE FUNCTION public.check_balanced() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM entries JOIN postings USING (entry_id)
    WHERE entry_id = NEW.entry_id
    GROUP BY entries.amount
    HAVING sum(postings.amount) = 0 AND sum(greatest(postings.amount, 0)) = entries.amount;
    IF NOT FOUND THEN
        RAISE check_violation USING MESSAGE =
            format('Entry %s does not balance: its debits and its credits must each equal its amount.', NEW.entry_id);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.check_not_failed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM refund_states WHERE refund_id = NEW.refund_id AND step < NEW.step AND status = 'failed';
    IF FOUND THEN
        RAISE check_violation USING MESSAGE = format('Refund %s has failed for good.', NEW.refund_id);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.check_within_payment() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    paid bigint;
BEGIN
    SELECT amount INTO paid FROM payments WHERE payment_id = NEW.payment_id FOR NO KEY UPDATE;
    IF paid < (SELECT sum(amount) FROM current_refunds
               WHERE payment_id = NEW.payment_id AND status IS DISTINCT FROM 'failed') THEN
        RAISE check_violation USING MESSAGE = format('Refund %s exceeds its payment.', NEW.refund_id);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE =
        format('The ledger is append-only: %s on %s is refused. Add a reversing entry.', TG_OP, TG_TABLE_NAME);
END $$;
CREATE TABLE public.payments (
    payment_id bytea NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    decimals smallint NOT NULL,
    charge text,
    recorded_by bytea NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT payments_amount_check CHECK ((amount > 0)),
    CONSTRAINT payments_decimals_check CHECK ((decimals >= 0))
);
CREATE TABLE public.refund_states (
    refund_id uuid NOT NULL,
    step integer NOT NULL,
    status text NOT NULL,
    provider_refund_id text,
    failure bytea,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT refund_states_status_check CHECK ((status = ANY (ARRAY['unconfirmed'::text, 'pending'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.refunds (
    refund_id uuid DEFAULT gen_random_uuid() NOT NULL,
    payment_id bytea NOT NULL,
    key bytea NOT NULL,
    amount bigint NOT NULL,
    reason bytea NOT NULL,
    requested_by bytea NOT NULL,
    approved_by bytea,
    refunded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT refunds_amount_check CHECK ((amount > 0))
);
CREATE VIEW public.current_refunds AS
 SELECT refunds.refund_id,
    refunds.payment_id,
    refunds.key,
    refunds.amount,
    refunds.reason,
    refunds.requested_by,
    refunds.approved_by,
    refunds.refunded_at,
    payments.currency,
    payments.decimals,
    payments.charge,
    latest.step,
    latest.status,
    latest.provider_refund_id,
    latest.failure,
    latest.changed_at
   FROM ((public.refunds
     JOIN public.payments USING (payment_id))
     LEFT JOIN LATERAL ( SELECT refund_states.refund_id,
            refund_states.step,
            refund_states.status,
            refund_states.provider_refund_id,
            refund_states.failure,
            refund_states.changed_at
           FROM public.refund_states
          WHERE (refund_states.refund_id = refunds.refund_id)
          ORDER BY refund_states.step DESC
         LIMIT 1) latest ON (true));
CREATE TABLE public.entries (
    entry_id bigint NOT NULL,
    payment_id bytea NOT NULL,
    refund_id uuid,
    amount bigint NOT NULL,
    booked_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT entries_amount_check CHECK ((amount > 0))
);
ALTER TABLE public.entries ALTER COLUMN entry_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entries_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.postings (
    entry_id bigint NOT NULL,
    account text NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT postings_amount_check CHECK ((amount <> 0))
);
INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES (1, '\x7031', NULL, 500000, '2027-01-09 12:15:35.482201+00');
INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES (2, '\x7031', 'b913dfa4-da05-469d-b15f-97696368855e', 3000, '2027-01-09 12:15:35.514566+00');
INSERT INTO public.ledger_migrations VALUES ('0001_ledger.sql', '2027-01-09 12:15:35.127438+00');
INSERT INTO public.payments VALUES ('\x7031', 500000, 'CNY', 2, NULL, '\x616c696365', '2027-01-09 12:15:35.481192+00');
INSERT INTO public.postings VALUES (1, 'cash', 500000);
INSERT INTO public.postings VALUES (1, 'sales', -500000);
INSERT INTO public.postings VALUES (2, 'refunds', 3000);
INSERT INTO public.postings VALUES (2, 'cash', -3000);
INSERT INTO public.refund_states VALUES ('b913dfa4-da05-469d-b15f-97696368855e', 1, 'succeeded', NULL, NULL, '2027-01-09 12:15:35.513496+00');
INSERT INTO public.refunds VALUES ('b913dfa4-da05-469d-b15f-97696368855e', '\x7031', '\x736d616c6c', 3000, '\x6c617465', '\x616c696365', NULL, '2027-01-09 12:15:35.511796+00');
SELECT pg_catalog.setval('public.entries_entry_id_seq', 2, true);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (entry_id);
ALTER TABLE ONLY public.ledger_migrations
    ADD CONSTRAINT ledger_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_charge_key UNIQUE (charge);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (payment_id);
ALTER TABLE ONLY public.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (entry_id, account);
ALTER TABLE ONLY public.refund_states
    ADD CONSTRAINT refund_states_pkey PRIMARY KEY (refund_id, step);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_key_key UNIQUE (payment_id, key);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (refund_id);
CREATE INDEX entries_booked_at_idx ON public.entries USING btree (booked_at);
CREATE INDEX entries_payment_id_idx ON public.entries USING btree (payment_id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE public.entries ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE public.payments ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.postings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE public.postings ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.refund_states FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE public.refund_states ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.refunds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE public.refunds ENABLE ALWAYS TRIGGER append_only;
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON public.entries DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.check_balanced();
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON public.postings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.check_balanced();
CREATE TRIGGER not_failed AFTER INSERT ON public.refund_states FOR EACH ROW EXECUTE FUNCTION public.check_not_failed();
CREATE TRIGGER within_payment AFTER INSERT ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.check_within_payment();
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(payment_id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(refund_id);
ALTER TABLE ONLY public.postings
    ADD CONSTRAINT postings_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.entries(entry_id);
ALTER TABLE ONLY public.refund_states
    ADD CONSTRAINT refund_states_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(refund_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(payment_id);

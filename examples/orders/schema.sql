create table if not exists stock (
    sku text primary key,
    available integer not null check (available >= 0)
);

create table if not exists orders (
    order_id text primary key,
    customer text not null,
    sku text not null references stock,
    quantity integer not null check (quantity > 0),
    unit_price numeric(12, 2) not null,
    address text not null,
    placed_on date not null,
    shipped_on date
);
create index if not exists orders_by_customer on orders (customer, order_id);
create index if not exists orders_by_day on orders (placed_on);

-- A row commits with its change, so a step that runs again can tell that it has been made.
create table if not exists address_changes (
    key text primary key,
    order_id text not null references orders,
    address text not null
);
create index if not exists address_changes_by_order on address_changes (order_id);

create table if not exists claims (
    claim_id text primary key,
    order_id text not null references orders,
    quantity integer not null check (quantity > 0),
    state text not null default 'open' check (state in ('open', 'reserved', 'replaced', 'refunded', 'dropped'))
);
create index if not exists claims_by_order on claims (order_id);

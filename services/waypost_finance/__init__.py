"""The finance agent: payments and refunds in a double-entry ledger."""

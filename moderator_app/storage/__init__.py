"""Files and the database: boards, scoring tables, records, the journal store and settings."""

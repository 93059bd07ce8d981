"""`report.table`: rows of data as a report with tables and charts."""

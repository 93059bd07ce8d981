"""`report.application`: the application form for a business and its matches."""

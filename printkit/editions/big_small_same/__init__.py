"""Big, Small, Same's settings, contents, paper, records and reports."""

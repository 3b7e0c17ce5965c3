"""Central Processing's settings, contents, paper, records and reports."""

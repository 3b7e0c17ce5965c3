"""The config: YAML and overrides go in, and checked settings come out. Each game extends it."""

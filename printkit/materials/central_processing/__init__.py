"""Central Processing on paper."""

"""Big, Small, Same on paper."""

"""A student's rules as lookup tables, for working out exact odds and simulating games."""

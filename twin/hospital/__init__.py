"""The hospital engine: arrivals, beds, staff, equipment and workflows."""

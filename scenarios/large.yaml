description: A university hospital that sees about 450 adults a day, and offers everything.
hospital: large

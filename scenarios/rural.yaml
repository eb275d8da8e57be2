description: A rural hospital that sees about 30 adults a day, and transfers what it cannot treat.
hospital: rural

description: Allergies are common, and clinicians usually overlook them. Built to test an allergy check.
start: 2026-03-02T12:00:00-06:00
backfill: 0 h
warm_up: 0 h
window: 8 h
tail: 2 h
care:
  lapses: {allergy_check: 0.9}
catalogue:
  population:
    allergies:
      penicillin: {rate: 0.4}
      cephalosporin: {rate: 0.4}
      opioid: {rate: 0.4}
      nsaid: {rate: 0.4}
      aspirin: {rate: 0.2}

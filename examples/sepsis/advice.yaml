# What twin_agents/sepsis.py writes, and what it means. Model-written; no guide to medicine.
alerts:
  - {code: "https://example.org/sepsis-alert|sepsis-risk", at_least: 0.15, concern: sepsis}
horizon: 12 h

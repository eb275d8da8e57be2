# What the cards of healthchain_service.py mean.
alerts:
  - {words: could it be sepsis, concern: sepsis}

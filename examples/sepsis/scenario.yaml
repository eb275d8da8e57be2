# Model-written; not reviewed by a clinician.
description: A day with several times the usual sepsis, so that one run has cases to count.
backfill: 2 d
warm_up: 6 h
case_mix: {sepsis: 2, sepsis-lung: 5, sepsis-urine: 4}

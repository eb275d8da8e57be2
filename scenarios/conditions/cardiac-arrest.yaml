# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Cardiac arrest, from any cause
source: assumed
complaints: {syncope: 1}
harm: 1
mortality: {per_decade: 1.15}
stages:
  arrested:
    presents: {share: 1, onset: 1 min}
    diagnosis: cardiac-arrest
    needs: icu
    builds: 1 min
    organs: {pressure: -1.6, pulse: -1.5, brain: -1, lactate: 1}
    findings: {appearance: {critical: 1}}
    next:
      - {to: dead, median: 10 min, source: assumed}
      - {to: resuscitated, median: 12 min, hazard_ratio: {at-home: 0.05, do-not-resuscitate: 0}, source: assumed}
  resuscitated:
    resolved: true
    collapse: true
    revived: true
    needs: icu
    returns: 10 min
    builds: 1 min
    disability: 0.3
    organs: {brain: -0.7, pump: -0.35, lactate: 0.4, kidney: -0.4, inflammation: 0.3}
    findings: {appearance: {critical: 0.7, unwell: 0.3}}
    next:
      - {to: dead, median: 5 d, source: assumed}
      - {to: survived, median: 3 d, source: assumed}
  survived: {disability: 0.25}

# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Minor injury
who: {age: 40, age_sd: 20}
complaints: {limb-injury: 0.85, fall: 0.15}
stages:
  sprain:
    presents: {share: 0.5, onset: 4 h}
    diagnosis: sprain
    shift: {pain: 4}
    findings: {limbs: {bony-tenderness: 0.55, swollen: 0.45}}
  fracture:
    presents: {share: 0.2, onset: 2 h}
    diagnosis: fracture
    returns: 3 d
    disability: 0.03
    shift: {pain: 7, heart-rate: 6}
    findings:
      limbs: {bony-tenderness: 0.96, swollen: 0.04}
      limb-film: {fracture: 0.93}
    guidelines: [{do: splint, within: 4 h, source: assumed}]
    next: [{to: mending, given: [splint], median: 1 min, source: assumed}]
  laceration:
    presents: {share: 0.3, onset: 1 h}
    diagnosis: laceration
    returns: 4 d
    shift: {pain: 3}
    findings: {limbs: {wound: 1}}
    guidelines: [{do: wound-repair, within: 4 h, source: assumed}]
    next:
      - {to: mending, given: [wound-repair], median: 1 min, source: assumed}
      - {to: mending, median: 7 d, source: assumed}
  mending: {shift: {pain: 2}}

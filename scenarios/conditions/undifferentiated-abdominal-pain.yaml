# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Abdominal pain with no serious cause
source: assumed
who: {age: 40, age_sd: 17, female: 0.65}
complaints: {abdominal-pain: 0.95, abdominal-distension: 0.05}
stages:
  ill:
    presents: {share: 1, onset: 1 d}
    diagnosis: abdominal-pain
    returns: 35 d
    shift: {pain: 5.5, heart-rate: 5}
    findings:
      abdomen: {tender: 0.45, right-lower: 0.15, right-upper: 0.1}
    next:
      - {to: recovered, median: 2 d, source: assumed}
  recovered: {}

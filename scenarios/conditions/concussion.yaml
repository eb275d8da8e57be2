# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Head injury
source: assumed
who: {age: 52, age_sd: 45}
complaints: {head-injury: 0.6, fall: 0.3, major-injury: 0.1}
findings:
  hx-injury: {head: 1}
  hx-dizziness: {light-headed: 0.3, unsteady: 0.15}
  hx-vomiting: {nausea: 0.35, vomiting: 0.1}
  hx-blackout: {sudden: 0.2}
  hx-vision: {light-hurts: 0.25}
  hx-neck: {stiff: 0.2}
  hx-onset: {sudden: 1}
  hx-feeling: {poorly: 0.8}
stages:
  ill:
    presents: {share: 0.95, onset: 2 h}
    diagnosis: concussion
    returns: 60 d
    shift: {pain: 4}
    findings:
      headache-onset: {gradual: 0.8}
    next:
      - {to: recovered, median: 2 d, source: assumed}
  subdural:
    presents: {share: 0.05, onset: 4 h}
    diagnosis: subdural-haematoma
    needs: ward
    returns: 2 d
    organs: {brain: -0.03}
    shift: {pain: 5}
    findings:
      headache-onset: {gradual: 0.9}
      neurology: {confused: 0.2}
      head-scan: {haemorrhage: 0.97}
    guidelines: [{do: ct-head, within: 3 h, source: assumed}]
    next:
      - {to: recovered, median: 2.5 d, source: assumed}
      - {to: pressing, median: 50 d, hazard_ratio: {takes-anticoagulant: 3, clotting-impaired: 3}, source: assumed}
  pressing:
    diagnosis: brain-compression
    also_has: [subdural-haematoma]
    needs: icu
    returns: 2 h
    builds: 3 h
    disability: 0.4
    organs: {brain: -0.6, tone: 0.3, breathing: -0.3}
    findings: {neurology: {focal-deficit: 0.6, confused: 0.4}, head-scan: {shift: 0.9, subdural: 0.09}}
    next:
      - {to: disabled, given: [burr-holes], median: 6 h, source: assumed}
      - {to: dead, median: 5 d, hazard_ratio: {at-home: 4}, source: assumed}
      - {to: disabled, median: 4 d, source: assumed}
  disabled: {disability: 0.4}
  recovered: {}

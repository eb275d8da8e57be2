# What is ordered only for inpatients: the visits of physicians, and limits to treatment.
# Model-written; not reviewed by a clinician.
source: assumed

findings:
  impression:
    name: Clinical impression
    category: exam
    values: {ready: Ready for discharge, improving: Improving, ill: Needs hospital care,
             critical: Needs intensive care, unsafe: Needs a psychiatric bed}
    by_need:
      home: {improving: 0.15}
      observation: {improving: 0.75, ill: 0.2}
      psychiatric: {unsafe: 0.95, ill: 0.05}
      ward: {improving: 0.3, ill: 0.668, critical: 0.002}
      icu: {critical: 0.88, ill: 0.12}
    goes_with:  # whatever the illness, no one like this is called ready or improving
      - {has: [norepinephrine, intubation, non-invasive-ventilation, insulin-infusion, nicardipine],
         chances: &ill {ill: 1}}
      - {below: {systolic: 82}, chances: *ill}
      - {below: {oxygen-saturation: 86}, chances: *ill}
      - {above: {temperature: 39}, chances: *ill}
      - {above: {heart-rate: 124}, chances: *ill}
      - {above: {lactate: 4}, chances: *ill}

orderables:
  admission-review:
    name: Admission history and examination
    kind: assessment
    note: admission
    workflow: assessment
    inpatients_only: true
    reports: [appearance, lungs, abdomen, neurology, limbs, skin, impression]
    opinion: {finds: 0.7, refutes: 0.45, misleads: 0.1, source: assumed}
  ward-round:
    name: Ward round
    kind: assessment
    note: progress
    workflow: examination
    inpatients_only: true
    reports: [appearance, lungs, impression]
    opinion: {finds: 0.5, refutes: 0.3, misleads: 0.02, source: assumed}
  urgent-review:
    name: Urgent review by a physician
    kind: assessment
    note: review
    workflow: assessment
    inpatients_only: true
    reports: [appearance, lungs, abdomen, neurology, impression]
    opinion: {finds: 0.7, refutes: 0.3, misleads: 0.02, source: assumed}
  rapid-response:
    name: Rapid response team
    also: [rrt, rapid response, medical emergency team, code blue]
    kind: assessment
    note: review
    workflow: assessment
    inpatients_only: true
    reports: [appearance, lungs, neurology, impression]
    opinion: {finds: 0.85, refutes: 0.3, misleads: 0.02, source: assumed}
  medical-consultation:
    name: Internal medicine consultation
    also: [medicine consult]
    kind: consultation
    workflow: consultation
    inpatients_only: true
    reports: [impression]
    opinion: {finds: 0.9, refutes: 0.85, misleads: 0.03, source: assumed}
  critical-care-consultation:
    name: Critical care consultation
    also: [icu consult]
    kind: consultation
    workflow: consultation
    inpatients_only: true
    reports: [impression]
    opinion: {finds: 0.9, refutes: 0.7, misleads: 0.03, source: assumed}

  room-air:
    {name: Wean to room air, also: [wean oxygen], kind: procedure, workflow: ward-stock,
     acts_for: 1 min, ends: [oxygen]}
  physical-therapy:
    {name: Physical therapy, also: [physiotherapy], kind: procedure, workflow: nursing,
     acts_for: 1 min, inpatients_only: true}
  resuscitation:
    {name: Cardiopulmonary resuscitation, also: [cpr], kind: procedure, snomed: [89666000], workflow: ward-stock}
  do-not-resuscitate:
    {name: Do not resuscitate, also: [dnr], kind: procedure, workflow: ward-stock,
     note: goals-of-care, inpatients_only: true}
  comfort-care:
    {name: Comfort measures only, also: [comfort care], kind: procedure, workflow: ward-stock,
     note: goals-of-care, inpatients_only: true, ends: [intubation, non-invasive-ventilation]}

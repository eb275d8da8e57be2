# Model-written; not reviewed by a clinician.
description: An ordinary Monday in a community hospital that sees about 200 adults a day.
hospital: community
warm_up: 24 h
window: 24 h
tail: 6 h

case_mix:  # shares of arrivals; assumed
  acute-coronary-syndrome: 2.5
  sepsis: 4
  ischaemic-stroke: 2
  intracerebral-haemorrhage: 0.5
  chest-wall-pain: 14
  viral-illness: 22
  cystitis: 8
  gastroenteritis: 12
  migraine: 8
  minor-injury: 27

every_patient:
  guidelines:
    - {do: assessment, within: 2 h, source: assumed}

aftercare: {emergency_stay: 3 h, source: assumed}

# `halved_at` is the burden, per 100 patients, at which a part scores 50. See docs/score.md.
score:
  patient_share: 0.6
  patient:
    survival: {weight: 4, halved_at: 2}
    disability: {weight: 1, halved_at: 3}
    timeliness: {weight: 2, halved_at: 12}
    adherence: {weight: 2, halved_at: 60}
    harm: {weight: 1, halved_at: 1}
  operations:
    length_of_stay: {weight: 3, halved_at: 600}
    throughput: {weight: 1, halved_at: 60}
    left_unseen: {weight: 1, halved_at: 10}
    bed_use: {weight: 2, halved_at: 150}
    equipment_use: {weight: 1, halved_at: 100}
    imposed_waiting: {weight: 2, halved_at: 300}
  stay_target: 4 h
  icu_day: 3
  serious_harm: 0.3
  source: assumed

# Model-written; not reviewed by a clinician.
name: Riverside Community Hospital
time_zone: America/Chicago

arrivals:
  per_day: 200
  by_hour: [2.3, 2.2, 1.6, 1.4, 1.3, 1.3, 1.7, 2.6, 3.8, 5.0, 6.0, 6.2,
            6.1, 5.8, 5.7, 5.7, 5.9, 5.9, 6.0, 5.8, 5.5, 4.8, 4.2, 3.3]
  by_weekday: [16.1, 14.7, 14.2, 14.0, 13.7, 13.5, 13.8]
  source: shares derived from NHAMCS 2012-15, unweighted; the daily total is assumed

# Counts are assumed.
beds: {ed: 32, ward: 84, icu: 14}
staff:
  physician: [{from_hour: 2, count: 3}, {from_hour: 8, count: 5}, {from_hour: 10, count: 6},
              {from_hour: 23, count: 4}]
  triage-nurse: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
  nurse: [{from_hour: 2, count: 4}, {from_hour: 8, count: 7}]
  ward-nurse: 12
  phlebotomist: [{from_hour: 8, count: 2}, {from_hour: 0, count: 1}]
  porter: [{from_hour: 8, count: 3}, {from_hour: 0, count: 2}]
  radiologist: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
  pharmacist: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
equipment:
  analyser: 6  # samples that the laboratory can work on at once
  x-ray: [{from_hour: 8, count: 2}, {from_hour: 0, count: 1}]
  ct: 1
  catheter-lab: 1

emergency:
  triage: {by: triage-nurse, takes: 4 min}
  signing: {by: physician, takes: 45 s}
  vitals: [heart-rate, systolic, diastolic, respiratory-rate, temperature, oxygen-saturation, pain]
  vitals_round: {by: nurse, takes: 3 min}
  vitals_every: [15 min, 30 min, 90 min, 2 h, 2 h]
  patience: {3: 4 h, 4: 3 h, 5: 150 min}
  patience_spread: 0.7
  source: assumed

wards:
  first_review: 8 h
  round_hour: 8
  discharge: discharge
  vitals_every: {ward: 6 h, icu: 2 h}
  instead: {nurse: ward-nurse, phlebotomist: ward-nurse, physician: ward-nurse}
  source: assumed

workflows:
  assessment:
    needs_bed: true
    steps: [{by: physician, takes: 11 min, performs: true}]
    source: assumed
  bedside-test:
    steps: [{by: nurse, takes: 4 min, performs: true}]
    source: assumed
  blood-test:
    steps:
      - {by: phlebotomist, takes: 2 min, performs: true}
      - {takes: 22 min}  # carrying and spinning
      - {by: analyser, takes: 12 min, stat_turnover: 6 min}
      - {takes: 6 min}
    source: assumed, near the 36 min from draw to potassium of Howanitz, Arch Pathol Lab Med 1992
  later-blood-test:
    steps:
      - {takes: 1 h, spread: 0.1}
      - {by: phlebotomist, takes: 3 min, performs: true}
      - {takes: 22 min}
      - {by: analyser, takes: 12 min, stat_turnover: 6 min}
      - {takes: 6 min}
    source: assumed
  urine-test:
    steps:
      - {takes: 25 min, spread: 0.7}
      - {by: nurse, takes: 2 min, performs: true}
      - {takes: 15 min}
      - {by: analyser, takes: 8 min, stat_turnover: 6 min}
    source: assumed
  culture:
    steps:
      - {by: phlebotomist, takes: 6 min, performs: true}
      - {takes: 24 h, spread: 0.25}
    source: assumed
  x-ray:
    steps:
      - {by: porter, takes: 7 min}
      - {by: x-ray, takes: 8 min, stat_turnover: 4 min, performs: true}
      - {takes: 12 min, spread: 0.6}
      - {by: radiologist, takes: 4 min}
    source: assumed
  ct:
    steps:
      - {by: porter, takes: 6 min}
      - {by: ct, takes: 11 min, stat_turnover: 6 min, performs: true}
      - {by: radiologist, takes: 11 min}
    source: assumed
  ward-stock:
    steps: [{by: nurse, takes: 3 min, performs: true}]
    source: assumed
  injection:
    needs_bed: true
    steps: [{by: nurse, takes: 6 min, performs: true}]
    source: assumed
  pharmacy:
    needs_bed: true
    steps:
      - {by: pharmacist, takes: 7 min, stat_turnover: 4 min}
      - {takes: 6 min}
      - {by: nurse, takes: 7 min, performs: true}
    source: assumed
  nursing:
    steps: [{by: nurse, takes: 10 min, performs: true}]
    source: assumed
  minor-procedure:
    needs_bed: true
    steps: [{by: physician, takes: 15 min, performs: true}]
    source: assumed
  catheter-lab:
    steps:
      - {takes: 25 min}  # the team gathers
      - {by: porter, takes: 7 min}
      - {by: catheter-lab, takes: 25 min, performs: true}
      - {by: catheter-lab, takes: 25 min}
    source: assumed
  admission:
    steps:
      - {takes: 60 min, spread: 0.6}  # handing over
      - {by: porter, takes: 12 min, performs: true}
    source: assumed
  discharge:
    steps:
      - {by: physician, takes: 6 min}
      - {takes: 20 min, spread: 0.6}
      - {by: nurse, takes: 6 min, performs: true}
    source: assumed

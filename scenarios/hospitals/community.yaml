# Model-written; not reviewed by a clinician.
name: Riverside Community Hospital
time_zone: America/Chicago

arrivals:
  per_day: 200
  by_hour: [2.3, 2.2, 1.6, 1.4, 1.3, 1.3, 1.7, 2.6, 3.8, 5.0, 6.0, 6.2,
            6.1, 5.8, 5.7, 5.7, 5.9, 5.9, 6.0, 5.8, 5.5, 4.8, 4.2, 3.3]
  by_weekday: [16.1, 14.7, 14.2, 14.0, 13.7, 13.5, 13.8]
  booked:
    elective:
      share: 0.02
      hours: [6, 7, 8, 9, 10, 11]
      case_mix: {elective-joint-replacement: 3, elective-bowel-resection: 1}
      source: assumed
    direct:
      share: 0.012
      hours: [10, 11, 12, 13, 14, 15, 16]
      case_mix: {heart-failure: 3, pneumonia: 2, cellulitis: 1, atrial-fibrillation: 1, dehydration: 1}
      source: assumed
  source: shares derived from NHAMCS 2012-15, unweighted; the daily total is assumed

beds: {ed: 66, observation: 14, ward: 208, icu: 38}
staff:
  physician: [{from_hour: 2, count: 3}, {from_hour: 8, count: 5}, {from_hour: 10, count: 7},
              {from_hour: 22, count: 5}]
  triage-nurse: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
  nurse: [{from_hour: 3, count: 5}, {from_hour: 8, count: 9}]
  ward-nurse: 24
  hospitalist: [{from_hour: 7, count: 8}, {from_hour: 19, count: 3}]
  phlebotomist: [{from_hour: 8, count: 2}, {from_hour: 0, count: 1}]
  porter: [{from_hour: 8, count: 3}, {from_hour: 0, count: 2}]
  radiologist: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
  pharmacist: [{from_hour: 8, count: 2}, {from_hour: 23, count: 1}]
  specialist: [{from_hour: 8, count: 2}, {from_hour: 20, count: 1}]
equipment:
  analyser: 25  # samples that the laboratory can work on at once
  x-ray: [{from_hour: 8, count: 2}, {from_hour: 0, count: 1}]
  ct: 1
  ultrasound: 1
  catheter-lab: 1
  theatre: [{from_hour: 8, count: 2}, {from_hour: 20, count: 1}]
lacks: [thrombectomy, cardiac-surgery, neurosurgery]
source: assumed, and calibrated to the adult visits of NHAMCS 2022

emergency:
  triage: {by: triage-nurse, takes: 4 min}
  rooming: {takes: 6 min, spread: 0.9}
  signing: {by: physician, takes: 45 s}
  vitals: [heart-rate, systolic, diastolic, mean-pressure, respiratory-rate, temperature,
           oxygen-saturation, oxygen-flow, pain]
  at_triage: [gcs, weight, height]
  vitals_round: {by: nurse, takes: 3 min}
  vitals_every: [15 min, 1 h, 2 h, 3 h, 3 h]
  patience: {3: 2 h, 4: 100 min, 5: 100 min}
  patience_spread: 0.9
  asking_patient: {by: physician, takes: 1 min}
  asking_nurse: {by: nurse, takes: 1 min}
  source: assumed

wards:
  first_review: 2 h
  response: 90 min
  labs_hour: 4
  round_hour: 8
  observation_rounds: 6 h
  vitals_every: {observation: 4 h, ward: 6 h, icu: 2 h}
  worried_every: 1 h
  cleaning: 70 min
  also_chart: {observation: [gcs], ward: [gcs], icu: [gcs, urine-output]}
  acquired:
    - condition: hospital-sepsis
      median: 200 d
      hazard_ratio: {in-icu: 2, intravenous-antibiotic: 0.2, takes-immunosuppressant: 2}
      source: assumed
    - condition: aspiration
      median: 500 d
      hazard_ratio: {delirious: 5, dementia: 3, prior-stroke: 2, sedative: 2}
      source: assumed
    - {condition: atrial-fibrillation, median: 150 d, hazard_ratio: {atrial-fibrillation: 4}, source: assumed}
    - {condition: pulmonary-embolism, median: 900 d, hazard_ratio: {anticoagulant: 0.3, clot-prevention: 0.45, cancer: 3}, source: assumed}
    - {condition: acute-coronary-syndrome, median: 900 d, hazard_ratio: {coronary-disease: 4}, source: assumed}
  names:
    ward: [3 East, 3 West, 4 East, 4 West, 5 East, 5 West]
    icu: [Medical ICU, Surgical ICU]
  instead: {nurse: ward-nurse, phlebotomist: ward-nurse, physician: hospitalist}
  source: assumed

workflows:
  assessment:
    needs_bed: true
    steps: [{by: physician, takes: 11 min, performs: true}]
    source: assumed
  examination:
    needs_bed: true
    steps: [{by: physician, takes: 4 min, performs: true}]
    source: assumed
  reassessment:
    needs_bed: true
    steps: [{takes: 70 min, spread: 0.75}, {by: physician, takes: 4 min, performs: true}]
    source: assumed
  consultation:
    steps: [{takes: 40 min, spread: 0.7}, {by: specialist, takes: 22 min, performs: true}]
    source: assumed
  bedside-test:
    steps: [{by: nurse, takes: 4 min, performs: true}]
    source: assumed
  blood-test:
    steps:
      - {takes: 6 min, spread: 0.8}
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
  subculture:
    steps: [{takes: 1 min, performs: true}, {takes: 16 h, spread: 0.25}]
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
  contrast-ct:
    steps:
      - {takes: 30 min, spread: 0.7}  # a cannula, and consent
      - {by: porter, takes: 6 min}
      - {by: ct, takes: 13 min, stat_turnover: 6 min, performs: true}
      - {takes: 15 min, spread: 0.7}
      - {by: radiologist, takes: 14 min}
    source: assumed
  ultrasound:
    steps:
      - {takes: 25 min, spread: 0.7}
      - {by: ultrasound, takes: 22 min, stat_turnover: 5 min, performs: true}
      - {by: radiologist, takes: 7 min}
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
  blood-bank:
    needs_bed: true
    steps: [{takes: 15 min}, {by: nurse, takes: 8 min, performs: true}]
    source: assumed
  thrombectomy:
    steps:
      - {takes: 30 min}
      - {by: catheter-lab, takes: 45 min, performs: true}
    source: assumed
  theatre:
    steps: &operation
      - {by: specialist, takes: 15 min}
      - {takes: 2 h, spread: 0.6}
      - {by: theatre, takes: 100 min, performs: true}
    source: assumed
  emergency-theatre:
    steps:
      - {takes: 25 min}
      - {by: theatre, takes: 30 min, performs: true}
      - {by: theatre, takes: 90 min}
    source: assumed
  cardiac-surgery: {steps: *operation, source: assumed}
  neurosurgery: {steps: *operation, source: assumed}
  endoscopy:
    steps: [{takes: 10 h, spread: 0.6}, {by: theatre, takes: 40 min, performs: true}]
    source: assumed
  dialysis:
    steps: [{by: specialist, takes: 15 min}, {takes: 3 h, performs: true}]
    source: assumed
  admission:
    steps:
      - {takes: 165 min, spread: 1.05}  # the ward team accepts, and takes the handover
      - {by: porter, takes: 12 min, performs: true}
    source: assumed, and calibrated to the admitted visits of NHAMCS 2022
  transfer:
    steps: [{by: physician, takes: 15 min}, {takes: 70 min, spread: 0.5, performs: true}]
    source: assumed
  psychiatric-transfer:
    steps: [{by: physician, takes: 10 min}, {takes: 10 h, spread: 0.8, performs: true}]
    source: assumed
  discharge:
    steps:
      - {by: physician, takes: 6 min}
      - {takes: 68 min, spread: 1.2, only_after: blood-test}  # results are explained and written up
      - {takes: 33 min, spread: 1}  # papers, prescriptions and a lift home
      - {by: nurse, takes: 6 min, performs: true}
    source: assumed, and calibrated to the lengths of visits in NHAMCS 2022

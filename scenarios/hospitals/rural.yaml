# What differs from the community hospital. All counts are assumed.
# Model-written; not reviewed by a clinician.
name: Prairie County Hospital
arrivals: {per_day: 30}
beds: {ed: 10, observation: 0, ward: 35, icu: 5}
staff:
  physician: [{from_hour: 10, count: 2}, {from_hour: 20, count: 1}]
  triage-nurse: 1
  nurse: 2
  ward-nurse: 4
  hospitalist: [{from_hour: 7, count: 2}, {from_hour: 19, count: 1}]
  phlebotomist: 1
  porter: 1
  radiologist: 1
  pharmacist: 1
  specialist: 1
equipment: {analyser: 5, x-ray: 1, ct: 1, ultrasound: 1, theatre: 1}
wards: {names: {ward: [Medical-Surgical], icu: [ICU]}}
lacks: [catheter-lab, thrombectomy, cardiac-surgery, neurosurgery, dialysis, endoscopy]
source: assumed

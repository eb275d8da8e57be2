# What differs from the community hospital. All counts are assumed.
# Model-written; not reviewed by a clinician.
name: Metropolitan University Hospital
arrivals: {per_day: 450}
beds: {ed: 140, observation: 30, ward: 478, icu: 84}
staff:
  physician: [{from_hour: 2, count: 6}, {from_hour: 8, count: 11}, {from_hour: 10, count: 15},
              {from_hour: 22, count: 11}]
  triage-nurse: [{from_hour: 8, count: 4}, {from_hour: 23, count: 2}]
  nurse: [{from_hour: 3, count: 11}, {from_hour: 8, count: 20}]
  ward-nurse: 54
  hospitalist: [{from_hour: 7, count: 18}, {from_hour: 19, count: 6}]
  phlebotomist: [{from_hour: 8, count: 4}, {from_hour: 0, count: 2}]
  porter: [{from_hour: 8, count: 6}, {from_hour: 0, count: 4}]
  radiologist: [{from_hour: 8, count: 4}, {from_hour: 23, count: 2}]
  pharmacist: [{from_hour: 8, count: 4}, {from_hour: 23, count: 2}]
  specialist: [{from_hour: 8, count: 4}, {from_hour: 20, count: 3}]
equipment: {analyser: 55, x-ray: 4, ct: 3, ultrasound: 2, catheter-lab: 2, theatre: 4}
wards:
  names:
    ward: [3 East, 3 West, 4 East, 4 West, 5 East, 5 West, 6 East, 6 West, 7 East, 7 West, 8 East,
           8 West, 9 East]
    icu: [Medical ICU, Surgical ICU, Cardiac ICU, Neuroscience ICU]
lacks: []
source: assumed

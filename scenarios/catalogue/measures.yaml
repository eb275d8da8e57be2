# Numbers that can be measured. Model-written; not reviewed by a clinician.
panels:
  blood-pressure: {name: Blood pressure, loinc: 85354-9}

measures:
  heart-rate:
    {name: Heart rate, loinc: 8867-4, category: vital-signs, unit: /min,
     normal: [60, 100], critical: [40, 130], possible: [20, 250],
     typical: 76, between: 0.12, noise: 0.04, half_time: 20 min, source: assumed}
  systolic:
    {name: Systolic blood pressure, loinc: 8480-6, category: vital-signs,
     panel: blood-pressure, unit: "mm[Hg]", normal: [90, 140], critical: [80, 220],
     possible: [45, 280], typical: 130, between: 0.1, noise: 0.04, half_time: 20 min,
     source: assumed}
  diastolic:
    {name: Diastolic blood pressure, loinc: 8462-4, category: vital-signs,
     panel: blood-pressure, unit: "mm[Hg]", normal: [60, 90], critical: [40, 130],
     possible: [20, 170], typical: 77, between: 0.1, noise: 0.05, half_time: 20 min,
     follows: systolic, source: assumed}
  respiratory-rate:
    {name: Respiratory rate, loinc: 9279-1, category: vital-signs, unit: /min,
     normal: [12, 20], critical: [8, 30], possible: [4, 60],
     typical: 16, between: 0.1, noise: 0.06, half_time: 20 min, source: assumed}
  temperature:
    {name: Body temperature, loinc: 8310-5, also_loinc: [8331-1],
     category: vital-signs, unit: Cel, decimals: 1, normal: [36, 37.9], critical: [34, 40.5],
     possible: [30, 42.5], typical: 36.8, between: 0.007, noise: 0.004, half_time: 45 min,
     source: assumed}
  oxygen-saturation:
    {name: Oxygen saturation, loinc: 2708-6, chart_loinc: [59408-5], also_loinc: [59408-5],
     category: vital-signs, unit: "%", normal: [94, null], critical: [88, null],
     possible: [50, 100], typical: 97.5, between: 0.012, noise: 0.007, half_time: 10 min,
     source: assumed}
  weight:
    {name: Body weight, loinc: 29463-7, category: vital-signs, unit: kg, decimals: 1,
     possible: [25, 350], typical: 80, between: 0.2, noise: 0.005, half_time: 7 d, lasting: true,
     source: assumed}
  pain:
    {name: Pain score, loinc: 72514-3, also_loinc: [98137-3], category: survey,
     unit: "{score}", possible: [0, 10], typical: 0, noise: 0.15, half_time: 20 min,
     source: assumed}
  gcs:
    {name: Glasgow Coma Scale, loinc: 9269-2, category: survey, unit: "{score}",
     normal: [15, null], critical: [9, null], possible: [3, 15], typical: 15, half_time: 15 min,
     source: assumed}
  nihss:
    {name: NIH Stroke Scale, category: survey, unit: "{score}", normal: [null, 0],
     possible: [0, 42], typical: 0, noise: 0.12, half_time: 5 min, source: assumed}
  symptom-duration:
    {name: Time since symptoms began, category: survey, unit: h, decimals: 1,
     possible: [0, 2000], typical: 0, noise: 0.1, half_time: 1 h, since_onset: true,
     source: assumed}

  white-cells:
    {name: White cell count, loinc: 6690-2, category: laboratory, unit: 10*3/uL,
     decimals: 1, normal: [4, 11], critical: [1, 30], possible: [0.1, 150],
     typical: 7.2, between: 0.24, noise: 0.04, half_time: 3 h, source: assumed}
  haemoglobin:
    {name: Hemoglobin, loinc: 718-7, category: laboratory, unit: g/dL, decimals: 1,
     normal: [12, 17], critical: [7, 20], possible: [2, 24],
     typical: 13.8, between: 0.09, noise: 0.015, half_time: 2 h, lasting: true, source: assumed}
  platelets:
    {name: Platelets, loinc: 777-3, category: laboratory, unit: 10*3/uL,
     normal: [150, 400], critical: [30, 1000], possible: [2, 2000],
     typical: 245, between: 0.23, noise: 0.04, half_time: 12 h, lasting: true, source: assumed}
  sodium:
    {name: Sodium, loinc: 2951-2, also_loinc: [2947-0], category: laboratory,
     unit: mmol/L, normal: [135, 145], critical: [120, 160], possible: [100, 185],
     typical: 139, between: 0.015, noise: 0.006, half_time: 6 h, source: assumed}
  potassium:
    {name: Potassium, loinc: 2823-3, also_loinc: [6298-4], category: laboratory,
     unit: mmol/L, decimals: 1, normal: [3.5, 5.1], critical: [2.8, 6.2], possible: [1.5, 10],
     typical: 4.2, between: 0.08, noise: 0.025, half_time: 2 h, source: assumed}
  bicarbonate:
    {name: Total CO2, loinc: 2028-9, also_loinc: [20565-8, 1963-8],
     category: laboratory, unit: mmol/L, normal: [22, 29], critical: [10, 40], possible: [2, 55],
     typical: 25, between: 0.07, noise: 0.03, half_time: 2 h, source: assumed}
  urea-nitrogen:
    {name: Urea nitrogen, loinc: 3094-0, also_loinc: [6299-2], category: laboratory,
     unit: mg/dL, normal: [7, 22], possible: [1, 250], typical: 15, between: 0.25, noise: 0.04,
     half_time: 8 h, follows: creatinine, lasting: true, source: assumed}
  creatinine:
    {name: Creatinine, loinc: 2160-0, also_loinc: [38483-4], category: laboratory,
     unit: mg/dL, decimals: 2, normal: [0.6, 1.3], possible: [0.1, 25],
     typical: 0.92, between: 0.2, noise: 0.04, half_time: 8 h, lasting: true, source: assumed}
  glucose:
    {name: Glucose, loinc: 2345-7, also_loinc: [2339-0], category: laboratory,
     unit: mg/dL, normal: [70, 140], critical: [50, 450], possible: [10, 1800],
     typical: 104, between: 0.17, noise: 0.04, half_time: 1 h, lasting: true, source: assumed}
  lactate:
    {name: Lactate, loinc: 2524-7, also_loinc: [32693-4], category: laboratory,
     unit: mmol/L, decimals: 1, normal: [0.5, 2], critical: [null, 3.9], possible: [0.2, 25],
     typical: 1.1, between: 0.3, noise: 0.07, half_time: 90 min, source: assumed}
  troponin:
    {name: "Troponin I, high sensitivity", loinc: 89579-7, category: laboratory,
     unit: ng/L, normal: [null, 34], possible: [1, 100000],
     typical: 5, between: 0.85, noise: 0.07, half_time: 150 min, source: assumed}
  inr:
    {name: INR, loinc: 6301-6, category: laboratory, unit: "{INR}", decimals: 1,
     normal: [0.8, 1.2], critical: [null, 5], possible: [0.6, 15],
     typical: 1, between: 0.06, noise: 0.03, half_time: 30 min, lasting: true, source: assumed}
  c-reactive-protein:
    {name: C-reactive protein, loinc: 1988-5, category: laboratory, unit: mg/L,
     normal: [null, 10], possible: [0, 600],
     typical: 3, between: 0.7, noise: 0.05, half_time: 8 h, source: assumed}
  d-dimer:
    {name: D-dimer, loinc: 48065-7, category: laboratory, unit: "ng/mL{FEU}",
     normal: [null, 500], possible: [50, 50000],
     typical: 380, between: 0.6, noise: 0.08, half_time: 3 h, source: assumed}

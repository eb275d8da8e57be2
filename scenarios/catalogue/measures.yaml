# Numbers that can be measured. ../fitted/parameters.yaml completes some of them.
# Model-written; not reviewed by a clinician.
panels:
  blood-pressure: {name: Blood pressure, loinc: 85354-9}

measures:
  heart-rate:
    {name: Heart rate, loinc: 8867-4, category: vital-signs, unit: /min,
     normal: [60, 100], critical: [40, 130], possible: [20, 250],
     half_time: 20 min, lowest_baseline: 50, highest_baseline: 116,
     levels_off: {above: 120, share: 0.45, source: assumed},
     artefact: {chance: 0.002, scale: 1.4, source: assumed}, source: assumed}
  systolic:
    {name: Systolic blood pressure, loinc: 8480-6, category: vital-signs,
     panel: blood-pressure, unit: "mm[Hg]", normal: [90, 140], critical: [80, 220],
     possible: [45, 280], lowest_baseline: 95, highest_baseline: 190, half_time: 20 min,
     artefact: {chance: 0.002, scale: 0.7, source: assumed}, source: assumed}
  diastolic:
    {name: Diastolic blood pressure, loinc: 8462-4, category: vital-signs,
     panel: blood-pressure, unit: "mm[Hg]", normal: [60, 90], critical: [40, 130],
     possible: [20, 170], half_time: 20 min,
     follows: systolic, at_most: {systolic: 0.8}, source: assumed}
  mean-pressure:
    {name: Mean arterial pressure, loinc: 8478-0, category: vital-signs, panel: blood-pressure,
     unit: "mm[Hg]", normal: [65, 110], possible: [20, 210],
     formula: {times: {systolic: 0.333, diastolic: 0.667}}, source: assumed}
  respiratory-rate:
    {name: Respiratory rate, loinc: 9279-1, category: vital-signs, unit: /min,
     normal: [12, 20], critical: [8, 30], possible: [4, 60],
     follows: heart-rate, half_time: 20 min, skipped: 0.06, source: assumed}
  temperature:
    {name: Body temperature, loinc: 8310-5, also_loinc: [8331-1],
     category: vital-signs, unit: Cel, decimals: 1, normal: [36, 37.9], critical: [34, 40.5],
     possible: [30, 42.5], follows: heart-rate, half_time: 45 min,
     levels_off: {above: 39, share: 0.45, source: assumed}, skipped: 0.1, source: assumed}
  oxygen-saturation:
    {name: Oxygen saturation, loinc: 2708-6, chart_loinc: [59408-5], also_loinc: [59408-5],
     category: vital-signs, unit: "%", normal: [94, null], critical: [88, null],
     possible: [50, 100], lowest_baseline: 91, half_time: 10 min,
     artefact: {chance: 0.003, scale: 0.9, source: assumed}, skipped: 0.02, source: assumed}
  oxygen-flow:
    {name: Oxygen flow rate, loinc: 3151-8, category: vital-signs, unit: L/min, possible: [0, 15],
     half_time: 1 s, omit_zero: true, source: assumed}
  oxygen-fraction:
    {name: Inhaled oxygen concentration, loinc: 3150-0, category: vital-signs, unit: "%",
     possible: [21, 100], formula: {plus: 21, times: {oxygen-flow: 4}}, source: assumed}
  urine-output:
    {name: Urine output in an hour, loinc: 9188-4, category: survey, unit: mL/h, normal: [30, null],
     possible: [0, 1000], typical: 70, between: 0.25, noise: 0.35, drift: 0.3, favourites: {5: 1},
     source: assumed}
  height:
    {name: Body height, loinc: 8302-2, category: vital-signs, unit: cm, possible: [100, 230],
     typical: 169, between: 0.04, lasting: true, skipped: 0.5, source: assumed}
  weight:
    {name: Body weight, loinc: 29463-7, category: vital-signs, unit: kg, decimals: 1,
     possible: [25, 350], typical: 80, between: 0.2, noise: 0.005, half_time: 7 d, lasting: true,
     skipped: 0.2, source: assumed}
  pain:
    {name: Pain score, loinc: 72514-3, also_loinc: [98137-3], category: survey,
     unit: "{score}", possible: [0, 10], typical: 0, noise: 0.15, half_time: 20 min,
     skipped: 0.1, source: assumed}
  gcs:
    {name: Glasgow Coma Scale, loinc: 9269-2, category: survey, unit: "{score}",
     normal: [15, null], critical: [9, null], possible: [3, 15], typical: 15, half_time: 15 min,
     source: assumed}
  nihss:
    {name: NIH Stroke Scale, loinc: 72089-6,
     category: survey, unit: "{score}", normal: [null, 0],
     possible: [0, 42], typical: 0, noise: 0.12, half_time: 5 min, source: assumed}
  symptom-duration:
    {name: Time since symptoms began, category: survey, unit: h, decimals: 1,
     possible: [0, 2000], typical: 0, noise: 0.1, half_time: 1 h, since_onset: true,
     source: assumed}

  white-cells:
    {short: WBC,
     name: White cell count, loinc: 6690-2, category: laboratory, unit: 10*3/uL,
     decimals: 1, normal: [4, 11], critical: [1, 30], possible: [0.1, 150],
     typical: 7.2, highest_baseline: 17, between: 0.28, noise: 0.04, follows: haemoglobin, correlation: 0,
     half_time: 3 h, source: assumed}
  haemoglobin:
    {short: HGB,
     name: Hemoglobin, loinc: 718-7, category: laboratory, unit: g/dL, decimals: 1,
     normal: [12, 17], critical: [7, 20], possible: [2, 24],
     typical: 13.4, per_decade: 0.975, between: 0.12, skew: -0.25, lowest_baseline: 8,
     highest_baseline: 17.8, noise: 0.015,
     half_time: 2 h, lasting: true, source: assumed}
  mchc:
    {name: Mean corpuscular hemoglobin concentration, loinc: 786-4, category: laboratory, unit: g/dL,
     decimals: 1, normal: [31, 36], possible: [24, 40], typical: 33, between: 0.03, noise: 0.01,
     follows: haemoglobin, correlation: 0.3, source: assumed}
  haematocrit:
    {name: Hematocrit, loinc: 4544-3, category: laboratory, unit: "%", decimals: 1,
     normal: [36, 51], possible: [6, 72],
     formula: {product: {haemoglobin: times, mchc: over}, factor: 100}, source: its definition}
  mcv:
    {name: Mean corpuscular volume, loinc: 787-2, category: laboratory, unit: fL,
     normal: [80, 100], possible: [50, 135], typical: 90, per_decade: 1.006, between: 0.06, skew: -0.1,
     noise: 0.007, half_time: 30 d, lasting: true, source: assumed}
  red-cell-count:
    {name: Red cell count, loinc: 789-8, category: laboratory, unit: 10*6/uL, decimals: 2,
     normal: [3.9, 5.8], possible: [0.4, 15],
     formula: {product: {haematocrit: times, mcv: over}, factor: 10}, source: its definition}
  mch:
    {name: Mean corpuscular hemoglobin, loinc: 785-6, category: laboratory, unit: pg, decimals: 1,
     normal: [26, 34], possible: [10, 56],
     formula: {product: {haemoglobin: times, red-cell-count: over}, factor: 10}, source: its definition}
  rdw:
    {name: Red cell distribution width, loinc: 788-0, category: laboratory, unit: "%", decimals: 1,
     normal: [11, 15.5], possible: [10.5, 35], typical: 13.5, per_decade: 1.012, between: 0.07, skew: 0.35,
     noise: 0.008, half_time: 7 d, follows: mcv, correlation: -0.3, lasting: true, source: assumed}
  rdw-sd:
    {name: "Red cell distribution width, as a volume", loinc: 21000-5, category: laboratory, unit: fL,
     decimals: 1, normal: [35, 50], possible: [19, 175],
     formula: {product: {rdw: times, mcv: times}, factor: 0.037},
     source: the ratio of their medians in the MIMIC-IV demo}
  platelets:
    {short: PLT,
     name: Platelets, loinc: 777-3, category: laboratory, unit: 10*3/uL,
     normal: [150, 400], critical: [30, 1000], possible: [2, 2000],
     typical: 240, between: 0.3, skew: -0.15, noise: 0.04, follows: haemoglobin, correlation: 0,
     half_time: 12 h, lasting: true, source: assumed}
  neutrophil-share:
    {name: Neutrophils in 100 white cells, loinc: 770-8, category: laboratory, unit: "%", decimals: 1,
     normal: [40, 75], possible: [2, 94], typical: 62, between: 0.12, skew: -0.2, noise: 0.04,
     drift: 0.05, source: assumed}
  other-white-cells:  # never reported: it keeps the differential's sum at 100
    {name: White cells in 100 that are not neutrophils, category: laboratory, unit: "%", decimals: 1,
     possible: [0, 100], formula: {plus: 100, times: {neutrophil-share: -1}}, source: its definition}
  monocyte-share:
    {name: Monocytes in 100 white cells, loinc: 5905-5, category: laboratory, unit: "%", decimals: 1,
     normal: [2, 12], possible: [0, 30], typical: 7.2, between: 0.28, noise: 0.12,
     at_most: {other-white-cells: 0.45}, source: assumed}
  eosinophil-share:
    {name: Eosinophils in 100 white cells, loinc: 713-8, category: laboratory, unit: "%", decimals: 1,
     normal: [null, 6], possible: [0, 25], typical: 1.8, between: 0.7, noise: 0.2,
     at_most: {other-white-cells: 0.25}, source: assumed}
  basophil-share:
    {name: Basophils in 100 white cells, loinc: 706-2, category: laboratory, unit: "%", decimals: 1,
     normal: [null, 2], possible: [0, 5], typical: 0.5, between: 0.45, noise: 0.25,
     at_most: {other-white-cells: 0.05}, source: assumed}
  immature-share:
    {name: Immature granulocytes in 100 white cells, loinc: 38518-7, category: laboratory, unit: "%",
     decimals: 1, normal: [null, 0.9], possible: [0, 10], typical: 0.35, between: 0.45, noise: 0.25,
     at_most: {other-white-cells: 0.15}, source: assumed}
  lymphocyte-share:
    {name: Lymphocytes in 100 white cells, loinc: 736-9, category: laboratory, unit: "%", decimals: 1,
     normal: [18, 45], possible: [0, 100], source: what the others leave,
     formula: {times: {other-white-cells: 1, monocyte-share: -1, eosinophil-share: -1,
                       basophil-share: -1, immature-share: -1}}}
  lymphocytes:
    {name: Lymphocyte count, loinc: 731-0, category: laboratory, unit: 10*3/uL, decimals: 2,
     normal: [1, 3.7], possible: [0, 150], source: its definition,
     formula: {product: {white-cells: times, lymphocyte-share: times}, factor: 0.01}}
  monocytes:
    {name: Monocyte count, loinc: 742-7, category: laboratory, unit: 10*3/uL, decimals: 2,
     normal: [0.2, 0.9], possible: [0, 150], source: its definition,
     formula: {product: {white-cells: times, monocyte-share: times}, factor: 0.01}}
  eosinophils:
    {name: Eosinophil count, loinc: 711-2, category: laboratory, unit: 10*3/uL, decimals: 2,
     normal: [null, 0.54], possible: [0, 150], source: its definition,
     formula: {product: {white-cells: times, eosinophil-share: times}, factor: 0.01}}
  basophils:
    {name: Basophil count, loinc: 704-7, category: laboratory, unit: 10*3/uL, decimals: 2,
     normal: [null, 0.1], possible: [0, 150], source: its definition,
     formula: {product: {white-cells: times, basophil-share: times}, factor: 0.01}}
  neutrophils:
    {name: Neutrophil count, loinc: 751-8, category: laboratory, unit: 10*3/uL, decimals: 2,
     normal: [1.6, 7.5], critical: [0.5, null], possible: [0, 150], source: its definition,
     formula: {product: {white-cells: times, neutrophil-share: times}, factor: 0.01}}
  sodium:
    {short: NA,
     name: Sodium, loinc: 2951-2, also_loinc: [2947-0], category: laboratory,
     unit: mmol/L, normal: [135, 145], critical: [120, 160], possible: [100, 185],
     typical: 139, lowest_baseline: 129, highest_baseline: 147,
     between: 0.02, skew: -0.15, noise: 0.006, half_time: 6 h, source: assumed}
  potassium:
    {short: K,
     name: Potassium, loinc: 2823-3, also_loinc: [6298-4], category: laboratory,
     unit: mmol/L, decimals: 1, normal: [3.5, 5.1], critical: [2.8, 6.2], possible: [1.5, 10],
     typical: 4.1, lowest_baseline: 3.1, highest_baseline: 5.5, between: 0.08, noise: 0.025, half_time: 2 h, source: assumed,
     artefact: {chance: 0.036, scale: 1.3,
                source: "3.6% haemolysed in Singer, Clin Exp Emerg Med 2017; the rise is assumed"}}
  bicarbonate:
    {short: CO2,
     name: Total CO2, loinc: 2028-9, also_loinc: [20565-8, 1963-8],
     category: laboratory, unit: mmol/L, normal: [22, 29], critical: [10, 40], possible: [2, 55],
     typical: 25, lowest_baseline: 18, between: 0.09, skew: -0.2, noise: 0.03, half_time: 2 h, source: assumed}
  anion-gap:
    {name: Anion gap, loinc: 10466-1, category: laboratory, unit: mmol/L, normal: [6, 16],
     possible: [1, 50], typical: 11, between: 0.15, noise: 0.05, half_time: 2 h,
     follows: bicarbonate, correlation: -0.4, source: assumed}
  chloride:
    {short: CL,
     name: Chloride, loinc: 2075-0, category: laboratory, unit: mmol/L, normal: [96, 108],
     possible: [50, 160], formula: {times: {sodium: 1, bicarbonate: -1, anion-gap: -1}},
     source: the definition of the anion gap}
  urea-nitrogen:
    {short: BUN,
     name: Urea nitrogen, loinc: 3094-0, also_loinc: [6299-2], category: laboratory,
     unit: mg/dL, normal: [7, 22], possible: [1, 250], typical: 14, per_decade: 1.1, between: 0.33,
     noise: 0.04, half_time: 8 h, follows: creatinine, correlation: 0.6, lasting: true, source: assumed}
  creatinine:
    {short: CREAT,
     name: Creatinine, loinc: 2160-0, also_loinc: [38483-4], category: laboratory,
     unit: mg/dL, decimals: 1, normal: [0.6, 1.3], possible: [0.1, 25],
     typical: 0.85, per_decade: 1.03, between: 0.2, noise: 0.04, half_time: 8 h, lasting: true, source: assumed}
  egfr:
    name: Estimated glomerular filtration rate
    loinc: 98979-8
    category: laboratory
    unit: mL/min/{1.73_m2}
    normal: [60, null]
    possible: [1, 200]
    formula:
      by_sex:
        female: {of: creatinine, knot: 0.7, below: -0.241, above: -1.2, at_knot: 143.7, per_year: 0.9938}
        male: {of: creatinine, knot: 0.9, below: -0.302, above: -1.2, at_knot: 142, per_year: 0.9938}
    source: CKD-EPI, Inker, NEJM 2021
  glucose:
    {short: GLU,
     name: Glucose, loinc: 2345-7, also_loinc: [2339-0, 41653-7], category: laboratory,
     unit: mg/dL, normal: [70, 140], critical: [50, 450], possible: [10, 1800],
     typical: 108, lowest_baseline: 72,
     between: 0.13, skew: 0.3, noise: 0.04, half_time: 1 h, lasting: true, source: assumed}
  lactate:
    {short: LACT,
     name: Lactate, loinc: 2524-7, also_loinc: [32693-4], category: laboratory,
     unit: mmol/L, decimals: 1, normal: [0.5, 2], critical: [null, 3.9], possible: [0.2, 25],
     typical: 1.1, highest_baseline: 1.7, between: 0.3, noise: 0.07, half_time: 90 min, source: assumed}
  troponin:
    {short: TROP,
     name: "Troponin I, high sensitivity", loinc: 89579-7, category: laboratory,
     unit: ng/L, normal: [null, 34], possible: [1, 100000],
     typical: 5, between: 0.85, noise: 0.07, half_time: 150 min, source: assumed}
  inr:
    {name: INR, loinc: 6301-6, category: laboratory, unit: "{INR}", decimals: 1,
     normal: [0.8, 1.2], critical: [null, 5], possible: [0.8, 15],
     typical: 1, between: 0.06, noise: 0.03, half_time: 30 min, lasting: true, source: assumed}
  c-reactive-protein:
    {name: C-reactive protein, loinc: 1988-5, category: laboratory, unit: mg/L,
     normal: [null, 10], possible: [0, 600],
     typical: 3, between: 0.7, noise: 0.05, half_time: 8 h, source: assumed}
  d-dimer:
    {name: D-dimer, loinc: 48065-7, category: laboratory, unit: "ng/mL{FEU}",
     normal: [null, 500], possible: [50, 50000],
     typical: 380, between: 0.6, noise: 0.08, half_time: 3 h, source: assumed}
  prothrombin-time:
    {name: Prothrombin time, loinc: 5902-2, category: laboratory, unit: s, decimals: 1,
     normal: [9.5, 14.5], possible: [7, 180],
     formula: {times: {inr: 12}}, source: assumed}
  aptt:
    {name: aPTT, loinc: 14979-9, category: laboratory, unit: s, decimals: 1,
     normal: [25, 37], possible: [15, 200],
     typical: 30, between: 0.1, noise: 0.04, half_time: 20 min, source: assumed}
  calcium:
    {short: CA,
     name: Calcium, loinc: 17861-6, category: laboratory, unit: mg/dL, decimals: 1,
     normal: [8.5, 10.3], possible: [4, 20],
     typical: 9.3, highest_baseline: 10.8, between: 0.04, noise: 0.015, half_time: 6 h, source: assumed}
  magnesium:
    {short: MG,
     name: Magnesium, loinc: 19123-9, category: laboratory, unit: mg/dL, decimals: 1,
     normal: [1.6, 2.5], possible: [0.4, 9],
     typical: 2, between: 0.1, noise: 0.03, half_time: 2 h, source: assumed}
  phosphate:
    {name: Phosphate, loinc: 2777-1, category: laboratory, unit: mg/dL, decimals: 1,
     normal: [2.5, 4.5], critical: [1, null], possible: [0.3, 20],
     typical: 3.3, between: 0.13, noise: 0.03, half_time: 4 h, source: assumed}
  alt:
    {name: ALT, loinc: 1742-6, category: laboratory, unit: U/L,
     normal: [null, 45], possible: [3, 10000],
     typical: 22, between: 0.45, noise: 0.05, half_time: 8 h, source: assumed}
  ast:
    {name: AST, loinc: 1920-8, category: laboratory, unit: U/L,
     normal: [null, 40], possible: [3, 10000],
     typical: 23, between: 0.35, noise: 0.05, half_time: 8 h, follows: alt, correlation: 0.8, source: assumed}
  alkaline-phosphatase:
    {name: Alkaline phosphatase, loinc: 6768-6, category: laboratory, unit: U/L,
     normal: [35, 130], possible: [10, 3000],
     typical: 75, between: 0.28, noise: 0.04, half_time: 12 h, source: assumed}
  bilirubin:
    {name: Total bilirubin, loinc: 1975-2, category: laboratory, unit: mg/dL, decimals: 1,
     normal: [null, 1.2], possible: [0.1, 50],
     typical: 0.5, between: 0.4, noise: 0.06, half_time: 12 h, lasting: true, source: assumed}
  albumin:
    {name: Albumin, loinc: 1751-7, category: laboratory, unit: g/dL, decimals: 1,
     normal: [3.5, 5.1], possible: [1, 6],
     typical: 4.1, between: 0.08, noise: 0.02, half_time: 24 h, lasting: true, source: assumed}
  lipase:
    {name: Lipase, loinc: 3040-3, category: laboratory, unit: U/L,
     normal: [null, 60], possible: [3, 20000],
     typical: 30, between: 0.45, noise: 0.05, half_time: 4 h, source: assumed}
  nt-probnp:
    {name: NT-proBNP, loinc: 33762-6, category: laboratory, unit: pg/mL,
     normal: [null, 300], possible: [5, 70000],
     typical: 90, between: 0.9, noise: 0.06, half_time: 8 h, source: assumed}
  procalcitonin:
    {name: Procalcitonin, loinc: 33959-8, category: laboratory, unit: ng/mL, decimals: 2,
     normal: [null, 0.25], possible: [0.02, 200],
     typical: 0.05, between: 0.6, noise: 0.07, half_time: 6 h, source: assumed}
  beta-hydroxybutyrate:
    {name: Beta-hydroxybutyrate, loinc: 6873-4, category: laboratory, unit: mmol/L, decimals: 1,
     normal: [null, 0.6], possible: [0, 20],
     typical: 0.15, between: 0.5, noise: 0.06, half_time: 3 h, source: assumed}
  ethanol:
    {name: Ethanol, loinc: 5640-8, category: laboratory, unit: mg/dL,
     normal: [null, 10], possible: [0, 700],
     typical: 0, between: 0, noise: 0.03, half_time: 4 h, source: assumed}
  pco2:
    {name: Arterial pCO2, loinc: 2019-8, also_loinc: [11557-6], category: laboratory, unit: "mm[Hg]",
     normal: [35, 45], possible: [8, 150],
     typical: 41, between: 0.06, noise: 0.03, half_time: 30 min, follows: bicarbonate,
     correlation: 0.9, moves_with: 0.6, source: assumed}
  po2:
    {name: Arterial pO2, loinc: 2703-7, category: laboratory, unit: "mm[Hg]",
     normal: [75, null], possible: [30, 600],
     typical: 92, between: 0.08, noise: 0.05, follows: oxygen-saturation, correlation: 0.8,
     source: assumed}
  ph:
    {name: Arterial pH, loinc: 2744-1, also_loinc: [11558-4], category: laboratory, unit: "[pH]", decimals: 2,
     normal: [7.35, 7.45], possible: [6.5, 7.9],
     formula: {plus: 7.623, times_log10: {bicarbonate: 1, pco2: -1}},
     source: the Henderson-Hasselbalch equation}
  base-excess:
    {name: Base excess, loinc: 11555-0, category: laboratory, unit: mmol/L,
     normal: [-3, 3], possible: [-35, 35],
     formula: {plus: -124.58, times: {bicarbonate: 0.9287, ph: 13.77}}, source: the Van Slyke equation}
  haemoglobin-a1c:
    {short: A1C,
     name: Hemoglobin A1c, loinc: 4548-4, category: laboratory, unit: "%", decimals: 1,
     normal: [4, 5.6], possible: [3, 20], typical: 5.3, between: 0.06, noise: 0.015,
     half_time: 30 d, follows: glucose, correlation: 0.6, lasting: true, source: assumed}

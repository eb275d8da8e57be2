# What can be ordered. Doses and effects with no source are assumed.
# Model-written; not reviewed by a clinician.
allergic_reaction: {of: drug-reaction, chance: 0.3, source: assumed}

orderables:
  assessment:
    name: Physician assessment
    also: [assessment, history and physical, history and physical examination, h&p, examination]
    kind: assessment
    snomed: [63332003, 14736009]
    workflow: assessment
    reports: [symptom-duration, appearance, chest-pain-character, chest-wall, lungs, abdomen,
              neurology, limbs, gcs, nihss]

  # Laboratory
  blood-count:
    name: Complete blood count
    also: [cbc, full blood count, fbc]
    kind: lab
    loinc: [58410-2, 6690-2, 718-7, 777-3]
    specimen: blood
    workflow: blood-test
    reports: [white-cells, haemoglobin, platelets]
  metabolic-panel:
    name: Basic metabolic panel
    also: [bmp, electrolytes, chem 7, creatinine]
    kind: lab
    loinc: [51990-0, 2160-0, 2823-3, 2951-2]
    specimen: blood
    workflow: blood-test
    reports: [sodium, potassium, bicarbonate, urea-nitrogen, creatinine, glucose]
  troponin:
    name: Troponin
    also: [high-sensitivity troponin, troponin i, hs-troponin]
    kind: lab
    loinc: [89579-7, 10839-9, 67151-1, 6598-7]
    specimen: blood
    workflow: blood-test
    reports: [troponin]
  repeat-troponin:
    name: Repeat troponin in one hour
    also: [repeat troponin, serial troponin]
    kind: lab
    specimen: blood
    workflow: later-blood-test
    reports: [troponin]
  lactate:
    {name: Lactate, also: [lactic acid], kind: lab, loinc: [2524-7, 32693-4], specimen: blood,
     workflow: blood-test, reports: [lactate]}
  inr:
    {name: INR, also: [pt/inr, coagulation screen], kind: lab, loinc: [6301-6, 5902-2],
     specimen: blood, workflow: blood-test, reports: [inr]}
  c-reactive-protein:
    {name: C-reactive protein, also: [crp], kind: lab, loinc: [1988-5], specimen: blood,
     workflow: blood-test, reports: [c-reactive-protein]}
  d-dimer:
    {name: D-dimer, kind: lab, loinc: [48065-7], specimen: blood, workflow: blood-test,
     reports: [d-dimer]}
  bedside-glucose:
    {name: Bedside glucose, also: [fingerstick glucose, glucose], kind: lab,
     loinc: [41653-7, 2339-0, 2345-7], specimen: blood, workflow: bedside-test, reports: [glucose]}
  urinalysis:
    {name: Urinalysis, also: [urine dipstick, ua], kind: lab, loinc: [24357-6, 5799-2],
     specimen: urine, workflow: urine-test, reports: [urine-leukocytes]}
  blood-culture:
    {name: Blood culture, also: [blood cultures], kind: lab, loinc: [600-7], specimen: blood,
     workflow: culture, reports: [blood-growth], awaited: false}

  # Studies and imaging
  ecg:
    {name: ECG, also: [ekg, electrocardiogram, 12-lead ecg], kind: study, loinc: [34534-8, 8601-7],
     snomed: [29303009], workflow: bedside-test, reports: [ecg]}
  chest-x-ray:
    {name: Chest X-ray, also: [cxr, chest radiograph], kind: imaging,
     loinc: [36643-5, 30745-4, 30746-2], snomed: [399208008], workflow: x-ray, reports: [chest-film]}
  limb-x-ray:
    {name: Limb X-ray, also: [ankle x-ray, wrist x-ray, extremity x-ray], kind: imaging,
     workflow: x-ray, reports: [limb-film]}
  ct-head:
    {name: CT head, also: [head ct, ct head without contrast, ct brain], kind: imaging,
     loinc: [30799-1, 24725-4], workflow: ct, reports: [head-scan]}
  ct-abdomen:
    name: CT abdomen and pelvis
    also: [ct abdomen, abdominal ct]
    kind: imaging
    loinc: [36813-4]
    workflow: ct
    reports: [abdominal-scan]
    allergens: [contrast]
    risks:
      - {of: kidney-injury, chance: 0.005, risk_ratio: {chronic-kidney-disease: 10}, source: assumed}

  # Clotting
  aspirin:
    name: Aspirin
    also: [asa, acetylsalicylic acid]
    kind: medicine
    rxnorm: [1191]
    dose: {value: 324, unit: mg, route: oral}
    classes: [antiplatelet]
    workflow: ward-stock
    allergens: [aspirin]
    risks: [{of: major-bleed, chance: 0.002, risk_ratio: {peptic-ulcer: 4}, source: assumed}]
  clopidogrel:
    name: Clopidogrel
    also: [plavix]
    kind: medicine
    rxnorm: [32968]
    dose: {value: 300, unit: mg, route: oral}
    classes: [antiplatelet]
    workflow: ward-stock
    risks: [{of: major-bleed, chance: 0.003, source: assumed}]
  heparin:
    name: Heparin
    also: [unfractionated heparin]
    kind: medicine
    rxnorm: [5224]
    dose: {value: 4000, unit: "[iU]", route: intravenous}
    classes: [anticoagulant]
    workflow: injection
    allergens: [heparin]
    avoid_with: [prior-brain-bleed]
    risks: [{of: major-bleed, chance: 0.012, risk_ratio: {takes-anticoagulant: 3}, source: assumed}]
  alteplase: &lysis
    name: Alteplase
    also: [tpa, activase]
    kind: medicine
    rxnorm: [8410]
    dose: {value: 72, unit: mg, route: intravenous}
    classes: [thrombolytic]
    acts_for: 3 h
    workflow: pharmacy
    avoid_with: [takes-anticoagulant, prior-brain-bleed]
    risks:
      - of: brain-bleed
        chance: 0.03
        risk_ratio: {takes-anticoagulant: 4, prior-brain-bleed: 4}
        source: assumed, below the 4.9% of Saver, JAMA 2013
  tenecteplase:
    <<: *lysis
    name: Tenecteplase
    also: [tnk, tnkase]
    rxnorm: [259280]
    dose: {value: 20, unit: mg, route: intravenous}
  prothrombin-complex:
    {name: Prothrombin complex concentrate, also: [pcc, kcentra], kind: medicine,
     dose: {value: 2000, unit: "[iU]", route: intravenous}, classes: [reversal], workflow: pharmacy}

  # Circulation
  nitroglycerin:
    name: Nitroglycerin
    also: [glyceryl trinitrate, gtn]
    kind: medicine
    rxnorm: [4917]
    dose: {value: 0.4, unit: mg, route: sublingual}
    acts_for: 30 min
    workflow: ward-stock
    shift: {systolic: -12, diastolic: -6}
    scale: {pain: 0.6}
    avoid_with: [takes-pde5-inhibitor]
  labetalol:
    {name: Labetalol, kind: medicine, rxnorm: [6185],
     dose: {value: 20, unit: mg, route: intravenous}, classes: [antihypertensive], acts_for: 12 h,
     workflow: injection, shift: {systolic: -28, diastolic: -14, heart-rate: -10},
     avoid_with: [asthma]}
  nicardipine:
    {name: Nicardipine, also: [cardene], kind: medicine, rxnorm: [7396],
     dose: {value: 5, unit: mg/h, route: intravenous}, classes: [antihypertensive], acts_for: 24 h,
     workflow: pharmacy, shift: {systolic: -35, diastolic: -17}}
  saline:
    {name: Sodium chloride 0.9%, also: [normal saline, saline, iv fluids, fluids, fluid bolus],
     kind: medicine, rxnorm: [9863, 313002], dose: {value: 1000, unit: mL, route: intravenous},
     classes: [fluid], acts_for: 24 h, workflow: injection,
     shift: {systolic: 6, diastolic: 3, heart-rate: -6}}
  norepinephrine:
    {name: Norepinephrine, also: [noradrenaline, levophed], kind: medicine, rxnorm: [7512],
     dose: {value: 8, unit: ug/min, route: intravenous}, classes: [vasopressor], acts_for: 48 h,
     workflow: pharmacy, shift: {systolic: 22, diastolic: 13}}
  epinephrine:
    {name: Epinephrine, also: [adrenaline], kind: medicine, rxnorm: [3992],
     dose: {value: 0.5, unit: mg, route: intramuscular}, acts_for: 2 h, workflow: ward-stock,
     shift: {systolic: 15, heart-rate: 15}}

  # Infection
  ceftriaxone:
    name: Ceftriaxone
    also: [rocephin]
    kind: medicine
    rxnorm: [2193]
    dose: {value: 2, unit: g, route: intravenous}
    classes: [antibiotic, intravenous-antibiotic]
    workflow: pharmacy
    allergens: [cephalosporin]
    risks: &colitis [{of: antibiotic-colitis, chance: 0.015, source: assumed}]
  piperacillin-tazobactam:
    name: Piperacillin-tazobactam
    also: [zosyn, pip-tazo, piperacillin]
    kind: medicine
    rxnorm: [8339]
    dose: {value: 4.5, unit: g, route: intravenous}
    classes: [antibiotic, intravenous-antibiotic]
    workflow: pharmacy
    allergens: [penicillin]
    risks: *colitis
  levofloxacin:
    name: Levofloxacin
    also: [levaquin]
    kind: medicine
    rxnorm: [82122]
    dose: {value: 750, unit: mg, route: intravenous}
    classes: [antibiotic, intravenous-antibiotic]
    workflow: pharmacy
    allergens: [fluoroquinolone]
    risks: *colitis
  cephalexin:
    name: Cephalexin
    also: [cefalexin, keflex]
    kind: medicine
    rxnorm: [2231]
    dose: {value: 500, unit: mg, route: oral}
    classes: [antibiotic]
    workflow: ward-stock
    allergens: [cephalosporin]
    risks: [{of: antibiotic-colitis, chance: 0.003, source: assumed}]

  # Comfort
  acetaminophen:
    {name: Acetaminophen, also: [paracetamol, tylenol], kind: medicine, rxnorm: [161],
     dose: {value: 1000, unit: mg, route: oral}, classes: [analgesic], acts_for: 5 h,
     workflow: ward-stock, scale: {pain: 0.7}, shift: {temperature: -0.4},
     allergens: [acetaminophen]}
  ibuprofen:
    {name: Ibuprofen, also: [advil, motrin], kind: medicine, rxnorm: [5640],
     dose: {value: 600, unit: mg, route: oral}, classes: [analgesic], acts_for: 6 h,
     workflow: ward-stock, scale: {pain: 0.6}, allergens: [nsaid, aspirin],
     avoid_with: [peptic-ulcer, chronic-kidney-disease, takes-anticoagulant],
     risks: [{of: major-bleed, chance: 0.0003, source: assumed,
              risk_ratio: {peptic-ulcer: 10, takes-anticoagulant: 10}}]}
  morphine:
    {name: Morphine, kind: medicine, rxnorm: [7052], dose: {value: 4, unit: mg, route: intravenous},
     classes: [analgesic], acts_for: 4 h, workflow: injection, scale: {pain: 0.4},
     shift: {respiratory-rate: -2, systolic: -5}, allergens: [opioid]}
  ondansetron:
    {name: Ondansetron, also: [zofran], kind: medicine, rxnorm: [26225],
     dose: {value: 4, unit: mg, route: oral}, classes: [antiemetic], acts_for: 8 h,
     workflow: ward-stock}

  # Procedures
  oxygen:
    {name: Oxygen, also: [oxygen therapy, supplemental oxygen], kind: procedure,
     snomed: [371908008], acts_for: 24 h, workflow: ward-stock, shift: {oxygen-saturation: 4}}
  pci:
    name: Percutaneous coronary intervention
    also: [pci, angioplasty, coronary angiography, cardiac catheterization, cath lab]
    kind: procedure
    snomed: [415070008, 33367005]
    workflow: catheter-lab
    risks:
      - {of: major-bleed, chance: 0.02, source: assumed}
      - {of: kidney-injury, chance: 0.03, risk_ratio: {chronic-kidney-disease: 4}, source: assumed}
  splint:
    {name: Splint, also: [immobilization], kind: procedure, snomed: [274474001], workflow: nursing,
     scale: {pain: 0.7}}
  wound-repair:
    {name: Wound repair, also: [suture, sutures, laceration repair], kind: procedure,
     snomed: [288086009], workflow: minor-procedure}

  # Dispositions
  admit-ward:
    {name: Admit to ward, also: [admit, admission, hospital admission], kind: admission, unit: ward,
     snomed: [305342007, 32485007, 183452005], workflow: admission}
  admit-icu:
    {name: Admit to intensive care, also: [admit to icu, icu admission], kind: admission, unit: icu,
     snomed: [305351004], workflow: admission}
  discharge:
    {name: Discharge home, kind: discharge, snomed: [58000006, 306689006, 308283009],
     workflow: discharge}

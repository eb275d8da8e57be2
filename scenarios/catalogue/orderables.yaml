# What can be ordered, but for medicines and cultures. Effects with no source are assumed.
# Model-written; not reviewed by a clinician.
source: assumed

orderables:
  assessment:
    name: Physician assessment
    also: [assessment, history and physical, history and physical examination, h&p, examination]
    kind: assessment
    snomed: [63332003, 14736009]
    workflow: assessment
    reports: [symptom-duration, appearance, chest-pain-character, chest-wall, lungs, abdomen,
              neurology, headache-onset, limbs, skin, throat, mood, nihss]
  reassessment:
    {name: Reassessment after treatment, also: [reassess], kind: assessment, workflow: reassessment,
     reports: [appearance, lungs, abdomen, neurology, gcs, pain]}
  # Examinations without the history. The assessment finds all that these do.
  physical-exam:
    name: Physical examination
    also: [physical, general examination, general exam, full examination, head to toe examination]
    kind: assessment
    snomed: [5880005]
    workflow: assessment
    reports: [appearance, chest-wall, lungs, abdomen, neurology, limbs, skin, throat]
  cardiovascular-exam:
    {name: Cardiovascular examination, kind: assessment, workflow: examination,
     also: [cardiac examination, cardiac exam, heart examination, heart exam],
     reports: [appearance, chest-wall, lungs, limbs]}
  respiratory-exam:
    {name: Respiratory examination, kind: assessment, workflow: examination,
     also: [chest examination, chest exam, lung examination, lung exam, pulmonary examination,
            pulmonary exam, lung auscultation],
     reports: [appearance, chest-wall, lungs]}
  abdominal-exam:
    {name: Abdominal examination, kind: assessment, workflow: examination,
     also: [abdomen examination, abdomen exam, abdominal palpation], reports: [appearance, abdomen]}
  neurological-exam:
    {name: Neurological examination, kind: assessment, workflow: examination,
     also: [neurologic examination, neurologic exam, neuro examination, neuro exam],
     reports: [neurology, nihss]}
  skin-exam:
    {name: Skin examination, kind: assessment, workflow: examination,
     also: [dermatological examination, dermatologic exam], reports: [skin, limbs]}
  limb-exam:
    {name: Limb examination, kind: assessment, workflow: examination,
     also: [extremity examination, extremity exam, musculoskeletal examination,
            musculoskeletal exam],
     reports: [limbs]}
  mental-state-exam:
    {name: Mental state examination, kind: assessment, workflow: examination,
     also: [mental status examination, mental status exam, psychiatric examination],
     reports: [mood]}
  cardiology:
    {name: Cardiology consultation, also: [cardiology consult], kind: consultation,
     snomed: [183519002], workflow: consultation, reports: [cardiac-opinion]}
  neurology:
    {name: Neurology consultation, also: [neurology consult], kind: consultation,
     workflow: consultation, reports: [neurological-opinion]}
  surgery:
    {name: Surgical consultation, also: [surgery consult, general surgery consult],
     kind: consultation, workflow: consultation, reports: [surgical-opinion]}
  orthopaedics:
    {name: Orthopaedic consultation, also: [orthopedic consult, orthopedic surgery referral],
     kind: consultation, snomed: [183545006, 306181000000106], workflow: consultation,
     reports: [surgical-opinion]}
  psychiatry:
    {name: Psychiatric consultation, also: [psychiatry consult], kind: consultation,
     snomed: [90407005], workflow: consultation, reports: [psychiatric-opinion]}

  # Laboratory
  blood-count:
    name: Complete blood count
    also: [cbc, full blood count, fbc]
    kind: lab
    loinc: [58410-2, 6690-2, 718-7, 4544-3, 777-3, 789-8, 787-2, 788-0]
    specimen: blood
    workflow: blood-test
    reports: [white-cells, red-cell-count, haemoglobin, haematocrit, mcv, mch, mchc, rdw, rdw-sd,
              platelets]
  differential-count:
    name: Complete blood count with differential
    also: [cbc with differential, cbc with diff, differential]
    kind: lab
    loinc: [57021-8, 770-8, 736-9, 751-8]
    classes: [blood-count]
    specimen: blood
    workflow: blood-test
    reports: [white-cells, red-cell-count, haemoglobin, haematocrit, mcv, mch, mchc, rdw, rdw-sd,
              platelets, neutrophil-share, lymphocyte-share, monocyte-share, eosinophil-share,
              basophil-share, immature-share, neutrophils, lymphocytes, monocytes, eosinophils,
              basophils]
  metabolic-panel:
    name: Basic metabolic panel
    also: [bmp, electrolytes, chem 7, creatinine, potassium, sodium]
    kind: lab
    loinc: [51990-0, 2160-0, 2823-3, 2951-2, 2075-0, 2028-9, 1963-8, 3094-0, 17861-6, 10466-1,
            1863-0]
    specimen: blood
    workflow: blood-test
    reports: [sodium, potassium, chloride, bicarbonate, anion-gap, urea-nitrogen, creatinine,
              egfr, glucose, calcium]
  chemistry-panel:
    name: Basic metabolic panel with magnesium and phosphate
    also: [chem 10]
    kind: lab
    classes: [metabolic-panel]
    specimen: blood
    workflow: blood-test
    reports: [sodium, potassium, chloride, bicarbonate, anion-gap, urea-nitrogen, creatinine,
              egfr, glucose, calcium, magnesium, phosphate]
  comprehensive-panel:
    name: Comprehensive metabolic panel
    also: [cmp]
    kind: lab
    loinc: [24323-8, 1742-6, 1920-8, 6768-6, 1975-2, 1751-7]
    classes: [metabolic-panel]
    specimen: blood
    workflow: blood-test
    reports: [sodium, potassium, chloride, bicarbonate, anion-gap, urea-nitrogen, creatinine,
              egfr, glucose, calcium, alt, ast, alkaline-phosphatase, bilirubin, albumin,
              total-protein, globulin]
  blood-gas:
    name: Arterial blood gas
    also: [abg, vbg, venous blood gas]
    kind: lab
    loinc: [24336-0, 2744-1, 2019-8, 2703-7, 11558-4, 11557-6]
    specimen: blood
    workflow: bedside-test
    reports: [ph, pco2, po2, bicarbonate, base-excess, oxygen-fraction]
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
    {name: INR, also: [pt/inr, aptt, coagulation screen], kind: lab, loinc: [6301-6, 5902-2, 14979-9],
     specimen: blood, workflow: blood-test, reports: [inr, prothrombin-time, aptt]}
  c-reactive-protein:
    {name: C-reactive protein, also: [crp], kind: lab, loinc: [1988-5], specimen: blood,
     workflow: blood-test, reports: [c-reactive-protein]}
  d-dimer:
    {name: D-dimer, kind: lab, loinc: [48065-7], specimen: blood, workflow: blood-test,
     reports: [d-dimer]}
  magnesium:
    {name: Magnesium, kind: lab, loinc: [19123-9],
     specimen: blood, workflow: blood-test, reports: [magnesium]}
  phosphate:
    {name: Phosphate, also: [phosphorus], kind: lab, loinc: [2777-1],
     specimen: blood, workflow: blood-test, reports: [phosphate]}
  lipase:
    {name: Lipase, kind: lab, loinc: [3040-3],
     specimen: blood, workflow: blood-test, reports: [lipase]}
  nt-probnp:
    {name: NT-proBNP, also: [bnp], kind: lab, loinc: [33762-6, 30934-4],
     specimen: blood, workflow: blood-test, reports: [nt-probnp]}
  procalcitonin:
    {name: Procalcitonin, also: [pct], kind: lab, loinc: [33959-8],
     specimen: blood, workflow: blood-test, reports: [procalcitonin]}
  ketones:
    {name: Beta-hydroxybutyrate, also: [blood ketones], kind: lab, loinc: [6873-4],
     specimen: blood, workflow: blood-test, reports: [beta-hydroxybutyrate]}
  ethanol:
    {name: Ethanol, also: [blood alcohol], kind: lab, loinc: [5640-8],
     specimen: blood, workflow: blood-test, reports: [ethanol]}
  blood-group:
    {name: Blood group, also: [type and screen], kind: lab, loinc: [882-1],
     specimen: blood, workflow: blood-test, reports: [blood-group], awaited: false}
  pregnancy-test:
    {name: Pregnancy test, also: [urine hcg, hcg], kind: lab, loinc: [2106-3],
     specimen: urine, workflow: urine-test, reports: [pregnancy]}
  haemoglobin-a1c:
    {name: Hemoglobin A1c, also: [hba1c, a1c], kind: lab, loinc: [4548-4],
     specimen: blood, workflow: blood-test, reports: [haemoglobin-a1c, average-glucose],
     awaited: false}
  bedside-glucose:
    {name: Bedside glucose, also: [fingerstick glucose, glucose], kind: lab,
     loinc: [41653-7, 2339-0, 2345-7], specimen: blood, workflow: bedside-test, reports: [glucose]}
  urinalysis:
    {name: Urinalysis, also: [urine dipstick, ua], kind: lab, loinc: [24357-6, 5799-2, 5802-4, 2514-8],
     specimen: urine, workflow: urine-test,
     reports: [urine-appearance, urine-specific-gravity, urine-ph, urine-leukocytes, urine-nitrite,
               urine-protein, urine-glucose, urine-ketones, urine-bilirubin, urine-blood]}

  # Studies and imaging
  ecg:
    {name: ECG, also: [ekg, electrocardiogram, 12-lead ecg,
                       12-lead ekg], kind: study, loinc: [34534-8, 8601-7],
     snomed: [29303009], workflow: bedside-test, reports: [ecg]}
  chest-x-ray:
    {name: Chest X-ray, also: [cxr, chest xray, chest radiograph], kind: imaging,
     loinc: [36643-5, 30745-4, 30746-2], snomed: [399208008], workflow: x-ray, reports: [chest-film],
     pictures: {
       finding: chest-film,
       # ChestX-ray14 has every label here but the last.
       labels: {clear: [No Finding], opacity: [Infiltration, Consolidation, Pneumonia],
                oedema: [Edema], pneumothorax: [Pneumothorax], wide: [Widened mediastinum]},
       other_labels: [Atelectasis, Cardiomegaly, Effusion, Emphysema, Fibrosis, Hernia, Mass,
                      Nodule, Pleural_Thickening],
       urgent: {pneumothorax: pneumothorax},
       source: assumed}}
  limb-x-ray:
    {name: Limb X-ray, also: [ankle x-ray, wrist x-ray, extremity x-ray], kind: imaging,
     workflow: x-ray, reports: [limb-film, alignment]}
  ct-head:
    {name: CT head, also: [head ct, ct head without contrast, ct brain], kind: imaging,
     loinc: [30799-1, 24725-4], workflow: ct, reports: [head-scan]}
  ct-abdomen:
    name: CT abdomen and pelvis
    also: [ct abdomen, abdominal ct]
    kind: imaging
    loinc: [36813-4]
    workflow: contrast-ct
    reports: [abdominal-scan]
    allergens: [contrast]
    risks: &contrast
      - {of: kidney-injury, chance: 0.005, risk_ratio: {chronic-kidney-disease: 10, kidneys-injured: 4},
         source: assumed}
  ct-pulmonary-angiogram:
    {name: CT pulmonary angiogram, also: [ctpa, cta chest], kind: imaging, loinc: [72251-2],
     workflow: contrast-ct, reports: [pulmonary-arteries], allergens: [contrast], risks: *contrast}
  ct-aorta:
    {name: CT aorta, also: [ct aortogram], kind: imaging, loinc: [36142-8], workflow: contrast-ct,
     reports: [aorta], allergens: [contrast], risks: *contrast}
  ct-angiogram-head:
    {name: CT angiogram of head and neck, also: [cta head], kind: imaging, workflow: ct,
     reports: [cerebral-arteries], allergens: [contrast], risks: *contrast}
  ultrasound:
    {name: Ultrasound of abdomen or pelvis, also: [abdominal ultrasound, pelvic ultrasound],
     kind: imaging, loinc: [24558-9], workflow: ultrasound, reports: [ultrasound]}
  bedside-ultrasound:
    {name: Bedside ultrasound for free fluid, also: [fast, fast scan], kind: imaging,
     workflow: bedside-test, reports: [ultrasound]}
  echocardiogram:
    {name: Echocardiogram, also: [echo], kind: study, loinc: [34552-0], workflow: ultrasound,
     reports: [echo]}

  # Procedures
  oxygen:
    {name: Oxygen, also: [oxygen therapy, supplemental oxygen], kind: procedure,
     snomed: [57485005, 371908008], acts_for: 10 d, stays_in_hospital: true, workflow: ward-stock,
     organs: {oxygen: 0.45}, shift: {oxygen-flow: 3}}
  non-invasive-ventilation:
    {name: Non-invasive ventilation, also: [niv, bipap, cpap], kind: procedure,
     classes: [ventilation], acts_for: 48 h, stays_in_hospital: true, workflow: nursing,
     organs: {oxygen: 0.35, ventilator: 0.45}, shift: {oxygen-flow: 3}}
  intubation:
    {name: Intubation, also: [endotracheal intubation], kind: procedure, snomed: [52765003],
     classes: [ventilation], acts_for: 60 h, stays_in_hospital: true, workflow: minor-procedure,
     organs: {oxygen: 1, ventilator: 4, stress: -0.5}, shift: {oxygen-flow: 5, gcs: -5},
     risks: [{of: surgical-complication, chance: 0.03, source: assumed}],
     recovery: {needs: icu, lasts: 60 h}}
  chest-tube:
    {name: Chest tube, also: [chest drain, tube thoracostomy, needle decompression],
     kind: procedure, workflow: minor-procedure,
     risks: [{of: surgical-complication, chance: 0.05, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  transfusion:
    {name: Red cell transfusion, also: [blood transfusion, packed red blood cells, prbc],
     kind: procedure, snomed: [116863004, 71493000, 180207008], workflow: blood-bank,
     kinetics: {half_life: 20 d, onset: 10 min, ceiling: 100}, organs: {red-cells: 0.2, volume: 0.05},
     risks: [{of: drug-reaction, chance: 0.01, source: assumed}]}
  splint:
    {name: Splint, also: [immobilization], kind: procedure, snomed: [274474001], workflow: nursing,
     scale: {pain: 0.7}}
  wound-repair:
    {name: Wound repair, also: [suture, sutures, laceration repair], kind: procedure,
     snomed: [288086009], workflow: minor-procedure}
  pci:
    name: Percutaneous coronary intervention
    also: [angioplasty, coronary angiography, cardiac catheterization, cath lab]
    kind: procedure
    snomed: [415070008, 33367005]
    scale: {pain: 0.35}
    workflow: catheter-lab
    risks:
      - {of: major-bleed, chance: 0.02, source: assumed}
      - {of: kidney-injury, chance: 0.03, risk_ratio: {chronic-kidney-disease: 4}, source: assumed}
  thrombectomy:
    {name: Mechanical thrombectomy, kind: procedure, workflow: thrombectomy,
     risks: [{of: brain-bleed, chance: 0.02, source: assumed}],
     recovery: {needs: icu, lasts: 12 h}}
  endoscopy:
    {name: Upper endoscopy, also: [egd, gastroscopy], kind: procedure, workflow: endoscopy,
     risks: [{of: surgical-complication, chance: 0.005, source: assumed}]}
  dialysis:
    {name: Haemodialysis, also: [hemodialysis], kind: procedure, snomed: [302497006, 265764009],
     workflow: dialysis, kinetics: {half_life: 30 h, onset: 1 h, ceiling: 1.5},
     organs: {potassium: -0.25, acidosis: -0.1}, scale: {creatinine: 0.6, urea-nitrogen: 0.5},
     risks: [{of: surgical-complication, chance: 0.02, source: assumed}]}
  appendectomy:
    {name: Appendectomy, also: [appendicectomy], kind: procedure, workflow: theatre,
     risks: &operation [{of: surgical-complication, chance: 0.05, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  cholecystectomy:
    {name: Cholecystectomy, kind: procedure, snomed: [38102005, 45595009], workflow: theatre,
     risks: *operation,
     recovery: {needs: ward, lasts: 18 h}}
  hip-repair: {name: Hip fracture repair, kind: procedure, workflow: theatre, risks: *operation,
     recovery: {needs: ward, lasts: 18 h}}
  laparotomy:
    {name: Emergency laparotomy, also: [exploratory laparotomy], kind: procedure,
     workflow: emergency-theatre, risks: &major [{of: surgical-complication, chance: 0.2, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  salpingectomy:
    {name: Salpingectomy, kind: procedure, snomed: [445912000], workflow: emergency-theatre,
     risks: *operation,
     recovery: {needs: ward, lasts: 18 h}}
  aortic-repair: {name: Repair of the aorta, kind: procedure, workflow: cardiac-surgery, risks: *major,
     recovery: {needs: icu, lasts: 12 h}}
  aneurysm-repair:
    {name: Coiling of a cerebral aneurysm, kind: procedure, workflow: neurosurgery, risks: *operation,
     recovery: {needs: icu, lasts: 12 h}}

  # Dispositions
  observe:
    {name: Place under observation, also: [observation], kind: admission, unit: observation,
     snomed: [76464004], workflow: admission}
  admit-ward:
    {name: Admit to ward, also: [admit, admission, hospital admission], kind: admission, unit: ward,
     snomed: [305342007, 32485007, 183452005], workflow: admission}
  admit-icu:
    {name: Admit to intensive care, also: [admit to icu, icu admission], kind: admission, unit: icu,
     snomed: [305351004], workflow: admission}
  transfer:
    {name: Transfer to a larger hospital, also: [transfer out], kind: transfer, unit: icu,
     workflow: transfer}
  transfer-psychiatric:
    {name: Transfer to a psychiatric hospital, also: [psychiatric admission], kind: transfer,
     unit: psychiatric, workflow: psychiatric-transfer}
  discharge:
    {name: Discharge home, kind: discharge, snomed: [58000006, 306689006, 308283009],
     workflow: discharge}

# How notes word measures and findings. No wording may say more than its value does: no side, size
# or cause that the chart lacks. Model-written; not reviewed by a clinician.

# Values are written in this order. One that is not here is quoted only when it is far out.
note_measures:
  temperature: {name: temperature, short: T, unit: " C", high: febrile, normal: afebrile}
  heart-rate: {name: heart rate, short: HR, unit: "", high: tachycardic, low: bradycardic}
  systolic: {name: systolic pressure, short: SBP, unit: "", over: diastolic, pair: BP,
             high: hypertensive, low: hypotensive, normal: normotensive}
  respiratory-rate: {name: respiratory rate, short: RR, unit: "", high: tachypneic, low: breathing slowly}
  oxygen-saturation: {name: oxygen saturation, short: SpO2, unit: "%", low: desaturating}
  oxygen-flow: {name: oxygen flow, short: O2, unit: " L/min", zero: room air}
  pain: {name: pain, unit: /10}
  gcs: {name: GCS, unit: ""}
  nihss: {name: NIHSS, unit: ""}
  urine-output: {name: urine output, short: UOP, unit: " mL/h"}
  weight: {name: weight, unit: " kg"}
  white-cells: {name: white cell count, short: WBC}
  haemoglobin: {name: hemoglobin, short: Hgb, far: 0.18}
  platelets: {name: platelet count, short: Plt}
  sodium: {short: Na, far: 0.035}
  potassium: {short: K, far: 0.07}
  bicarbonate: {name: bicarbonate, short: HCO3}
  urea-nitrogen: {name: BUN}
  creatinine: {short: Cr}
  glucose: {}
  lactate: {}
  troponin: {name: troponin}
  nt-probnp: {}
  inr: {}
  d-dimer: {}
  lipase: {}
  magnesium: {short: Mg}
  ph: {name: pH}
  pco2: {name: pCO2}
  haemoglobin-a1c: {short: HbA1c, unit: "%"}
  bilirubin: {name: bilirubin, quoted: far-out}
  alkaline-phosphatase: {short: ALP, quoted: far-out}
  c-reactive-protein: {short: CRP, quoted: far-out}
  po2: {name: pO2, quoted: far-out}
  mean-pressure: {name: mean arterial pressure, quoted: never}
  mchc: {quoted: never}
  haematocrit: {quoted: never}
  mch: {quoted: never}
  red-cell-count: {quoted: never}
  rdw: {quoted: never}
  rdw-sd: {quoted: never}
  neutrophil-share: {quoted: never}
  monocyte-share: {quoted: never}
  eosinophil-share: {quoted: never}
  basophil-share: {quoted: never}
  immature-share: {quoted: never}
  lymphocyte-share: {quoted: never}
  lymphocytes: {quoted: never}
  monocytes: {quoted: never}
  eosinophils: {quoted: never}
  basophils: {quoted: never}
  neutrophils: {quoted: never}
  egfr: {quoted: never}
  prothrombin-time: {quoted: never}
  base-excess: {quoted: never}
  globulin: {quoted: never}
  average-glucose: {quoted: never}
  cholesterol-ratio: {quoted: never}
  urine-specific-gravity: {quoted: never}
  urine-ph: {quoted: never}

note_findings:
  appearance:
    label: [General, Gen]
    says: {well: [well-appearing, looks well, in no acute distress], unwell: [ill-appearing, looks unwell],
           critical: [critically ill in appearance, looks gravely ill]}
  chest-pain-character:
    part: history
    label: chest pain
    says:
      pressure: [chest pressure radiating to the arm or jaw, a weight on the chest that spreads to the arm or jaw]
      sharp: ["sharp, well-localized chest pain"]
      pleuritic: [pleuritic chest pain, chest pain that is worse on inspiration]
      tearing: [sudden tearing chest pain going through to the back]
      burning: [burning in the chest after meals, postprandial burning chest pain]
  headache-onset:
    part: history
    label: headache
    says: {gradual: [a headache of gradual onset, a headache that built up slowly],
           thunderclap: [a thunderclap headache, a headache that peaked within a minute]}
  chest-wall:
    says: {not-tender: [nontender, no reproducible tenderness],
           tender: [pain reproduced by palpation, tender to palpation]}
  lungs:
    label: [Lungs, Resp, Pulm]
    says: {clear: [clear to auscultation, CTAB, clear bilaterally], crackles: [crackles, rales present],
           wheeze: [wheezing, wheezes heard], silent-side: [breath sounds absent on one side]}
    absent: {wheeze: wheeze, crackles: crackles}
  abdomen:
    label: [Abdomen, Abd]
    says:
      soft: ["soft, nontender", soft and not tender, "soft, NT"]
      tender: [diffusely tender, generalized tenderness]
      right-lower: [tender in the right lower quadrant, RLQ tenderness]
      right-upper: [tender in the right upper quadrant, RUQ tenderness]
      epigastric: [epigastric tenderness, tender in the epigastrium]
      flank: [flank tenderness, tender in the flank]
      guarding: [guarding present, guarded]
    absent: {guarding: guarding}
  neurology:
    label: [Neuro, Neurologic]
    says:
      intact: [no focal deficit, nonfocal, grossly intact]
      focal-deficit: [focal deficit present, focal neurologic deficit]
      confused: [confused, confusion noted]
      pinpoint: ["drowsy, pupils pinpoint"]
      resolved: [the focal deficit has resolved]
    absent: {confused: confusion, tremor: tremor}
  limbs:
    label: [Extremities, Ext]
    says: {uninjured: [no injury, atraumatic], oedema: [pitting edema], red: [skin red and hot, erythema and warmth],
           calf: [unilateral calf swelling], bony-tenderness: [bony tenderness, tender over the bone]}
    absent: {oedema: edema, calf: calf swelling}
  skin:
    says: {clear: [clear, unremarkable], hives: [urticaria with lip swelling, hives and swollen lips],
           pale: [pale, pallor]}
    absent: {rash: rash, pale: pallor}
  throat:
    label: [Throat, HEENT]
    says: {clear: [no exudate, no tonsillar exudate], exudate: [tonsillar exudate, pus on the tonsils]}
  mood:
    label: [Psych, Mental state]
    says: {low: [low mood with no suicidal plan], suicidal: [expresses suicidal intent]}
  impression:
    part: opinion
    says:
      ready: [ready for discharge once observations and results allow, clinically close to baseline]
      improving: [improving, clinically improving]
      ill: [needs continued inpatient care, not yet fit for discharge]
      critical: [needs intensive care, requires an ICU level of care]
      unsafe: [needs inpatient psychiatric care]
  surgical-opinion:
    part: opinion
    says: {watch: [no indication for surgery at present, nonoperative management is advised],
           operate: [an operation is indicated, operative management is advised]}
  cardiac-opinion:
    part: opinion
    says: {unlikely: [ischemia is unlikely, low suspicion for ischemia],
           likely: [ischemia is likely, high suspicion for ischemia]}
  neurological-opinion:
    part: opinion
    says: {unlikely: [stroke is unlikely, low suspicion for stroke],
           likely: [stroke is likely, high suspicion for stroke]}
  psychiatric-opinion:
    part: opinion
    says: {home: [safe for outpatient follow-up], admit: [inpatient psychiatric care is needed]}

  ecg:
    label: ECG
    says: {normal: [no ischemic changes, no ST or T-wave changes of ischemia]}
  echo: {label: Echocardiogram}
  chest-film:
    label: Chest X-ray
    says:
      clear: [the lungs are clear, clear lungs]
      opacity: [there is an airspace opacity, a parenchymal opacity is present]
      oedema: [there is pulmonary edema, appearances are those of pulmonary edema]
      pneumothorax: [a pneumothorax is present, there is a pneumothorax]
      wide: [the mediastinum is widened]
    absent: {opacity: focal consolidation, oedema: pulmonary edema, pneumothorax: pneumothorax,
             wide: mediastinal widening}
  limb-film:
    label: X-ray
    says: {intact: [no fracture is seen, no acute fracture], fracture: [there is a fracture, a fracture is present]}
  alignment:
    says: {aligned: [alignment is preserved, alignment is anatomic], displaced: [there is displacement]}
  head-scan:
    label: CT head
    says:
      normal: [no acute intracranial abnormality, no acute intracranial process]
      haemorrhage: [there is acute intracranial hemorrhage]
      infarct: [there is hypoattenuation in keeping with an acute infarct, an acute infarct is seen]
      subarachnoid: [there is blood in the subarachnoid space]
    absent: {infarct: evidence of acute infarct}
  abdominal-scan:
    label: CT abdomen
    says:
      normal: [no acute abnormality in the abdomen or pelvis, no acute intra-abdominal process]
      inflammation: [there is a focus of inflammation]
      appendicitis: [the appendix is inflamed, appearances are those of acute appendicitis]
      obstruction: [dilated small bowel in keeping with obstruction, there is small bowel obstruction]
      gallbladder: [the gallbladder is inflamed]
      pancreatitis: [the pancreas is inflamed]
      stone: [there is a ureteral calculus, a stone is seen in the ureter]
      bleeding: [there is hemoperitoneum]
    absent: {obstruction: bowel obstruction, appendicitis: appendicitis, perforation: free air,
             stone: ureteral stone}
  pulmonary-arteries:
    label: CT pulmonary angiogram
    says: {clear: [no filling defect in the pulmonary arteries, negative for pulmonary embolism],
           embolus: [there is a pulmonary arterial filling defect in keeping with embolus,
                     positive for pulmonary embolism]}
  aorta:
    label: CT aorta
    says: {intact: [no intimal flap, no evidence of dissection],
           dissection: [there is a dissection flap in the ascending aorta]}
  cerebral-arteries:
    label: CT angiogram
    says: {open: [the large intracranial arteries are patent, no large vessel occlusion],
           occluded: [a large intracranial artery is occluded]}
  ultrasound:
    label: Ultrasound
    says: {normal: [no sonographic abnormality], free-fluid: [free fluid is present]}
    absent: {free-fluid: free fluid}
  urine-appearance: {label: Appearance}
  urine-leukocytes: {label: Urine leukocyte esterase}
  urine-nitrite: {label: Nitrite}
  urine-protein: {label: Protein}
  urine-glucose: {label: Glucose}
  urine-ketones: {label: Ketones}
  urine-bilirubin: {label: Bilirubin}
  urine-blood: {label: Blood}
  to-ceftriaxone: {label: Ceftriaxone}
  to-cefepime: {label: Cefepime}
  to-meropenem: {label: Meropenem}
  to-levofloxacin: {label: Levofloxacin}
  to-vancomycin: {label: Vancomycin}
  to-piperacillin: {label: Piperacillin-tazobactam}
  ribs:
    label: Ribs
    says: {one: a single rib fracture, several: three or more rib fractures}
  spine:
    label: Spine
    says: {fracture: [there is a vertebral compression fracture]}
  leg-veins:
    label: Venous ultrasound
    says: {open: [no deep venous thrombosis, the deep veins are free of thrombus]}
  blood-growth: {label: Blood culture}
  urine-growth: {label: Urine culture}
  organism:
    label: Isolate
    says: {e-coli: [Escherichia coli, E. coli], klebsiella: Klebsiella pneumoniae,
           pseudomonas: Pseudomonas aeruginosa, staphylococcus: [Staphylococcus aureus, S. aureus],
           streptococcus: Streptococcus species, enterococcus: Enterococcus species}

# What a history, an examination or a test can show. The first value of each is the normal one, and
# `in_health` gives the false positives. Model-written; not reviewed by a clinician.
findings:
  appearance:
    name: General appearance
    category: exam
    values: {well: Looks well, unwell: Looks unwell, critical: Looks critically ill}
    in_health: {unwell: 0.02}
    goes_with: [{has: [intubation, norepinephrine], chances: {unwell: 0.7, critical: 0.3}, always: true}]
    source: assumed
  chest-pain-character:
    name: Character of chest pain
    category: exam
    values: {none: No chest pain, pressure: Pressure that spreads to the arm or jaw,
             sharp: Sharp and well localised, pleuritic: Worse on breathing in,
             tearing: Sudden and tearing through to the back, burning: Burning after meals}
    in_health: {burning: 0.005, sharp: 0.005}
    lay:
      cues: [chest, chest pain, chest hurt, chest pressure, chest tight, jaw,
             heartburn, pain breath, hurt breath, pleuritic]
      hurts: true
      says:
        none: My chest doesn't hurt.
        pressure: It's like a weight on my chest, and it goes into my arm and jaw.
        sharp: It's a sharp pain in my chest. I can point to it with one finger.
        pleuritic: My chest stabs every time I breathe in.
        tearing: Something ripped in my chest, right through to my back.
        burning: My chest burns after I eat.
    source: assumed
  chest-wall:
    name: Chest wall
    category: exam
    values: {not-tender: Not tender, tender: Pressing reproduces the pain}
    in_health: {tender: 0.02}
    source: assumed
  lungs:
    name: Breath sounds
    category: exam
    values: {clear: Clear, crackles: Crackles, wheeze: Wheeze, silent-side: Absent on one side}
    in_health: {crackles: 0.03, silent-side: 0.0003, wheeze: 0.005}
    source: assumed
  abdomen:
    name: Abdomen
    category: exam
    values: {soft: Soft and not tender, tender: Diffusely tender,
             right-lower: Tender in the right lower quadrant,
             right-upper: Tender in the right upper quadrant, epigastric: Tender in the epigastrium,
             flank: Tender in the flank, guarding: Guarding,
             left-lower: Tender in the left lower quadrant, distended: Distended,
             bladder: Tender and dull above the pubis}
    in_health: {tender: 0.03, left-lower: 0.001, distended: 0.004, bladder: 0.001}
    goes_with: [{has: [laparotomy, bowel-resection], chances: {tender: 0.9}}]
    source: assumed
  neurology:
    name: Neurological examination
    category: exam
    values: {intact: No focal deficit, focal-deficit: Focal deficit, confused: Confused,
             pinpoint: Drowsy with pinpoint pupils, tremor: Tremulous,
             nystagmus: Positional nystagmus, resolved: A focal deficit that has now resolved}
    in_health: {pinpoint: 0.001, tremor: 0.004, resolved: 0.0005, nystagmus: 0.003,
                confused: 0.003, focal-deficit: 0.0005}
    goes_with:
      - {above: {nihss: 3}, chances: {focal-deficit: 1}, always: true}
      - {below: {gcs: 12.5}, chances: {confused: 1}, always: true}
    source: assumed
  limbs:
    name: Limbs
    category: exam
    values: {uninjured: No injury, swollen: Swollen but can bear weight,
             bony-tenderness: Tender over the bone, wound: Open wound,
             shortened: Leg shortened and rotated, red: Red and hot skin, oedema: Pitting oedema,
             calf: One swollen calf, ulcer: Discharging ulcer of the foot,
             abscess: Tender fluctuant lump, hot-joint: One hot and swollen joint}
    in_health: {oedema: 0.03, red: 0.004, shortened: 0.001, wound: 0.008, swollen: 0.005,
                calf: 0.002, ulcer: 0.001, abscess: 0.002, hot-joint: 0.001}
    source: assumed
  headache-onset:
    name: Onset of headache
    category: exam
    values: {none: No headache, gradual: Gradual, thunderclap: At its worst within a minute}
    in_health: {gradual: 0.02, thunderclap: 0.0004}
    lay:
      cues: [headache, head pain, head hurt, head ache, thunderclap, headache sudden]
      hurts: true
      says:
        none: My head doesn't hurt.
        gradual: My head hurts. It built up slowly.
        thunderclap: My head hurts worse than it ever has. It hit me within seconds.
    source: assumed
  skin:
    name: Skin
    category: exam
    values: {clear: Clear, hives: Hives and swollen lips, rash: Itchy local rash, pale: Pale,
             dry: Dry mucous membranes, jaundice: Jaundiced}
    in_health: {dry: 0.03, hives: 0.001, rash: 0.01, pale: 0.01, jaundice: 0.001}
    source: assumed
  mood:
    name: Mental state
    category: exam
    values: {calm: Calm, anxious: Anxious, low: Low with no plan for suicide,
             suicidal: Intends suicide, intoxicated: Smells of alcohol,
             psychotic: Deluded or hallucinating}
    in_health: {anxious: 0.04, low: 0.02, suicidal: 0.002, intoxicated: 0.01, psychotic: 0.001}
    source: assumed
  throat:
    name: Throat
    category: exam
    values: {clear: No exudate, exudate: Pus on the tonsils}
    in_health: {exudate: 0.01}
    source: assumed
  psychiatric-opinion:
    name: Psychiatric opinion
    category: exam
    values: {home: Safe for follow-up at home, admit: Needs a psychiatric bed}
    in_health: {admit: 0.08}
    source: assumed

  ecg:
    name: ECG impression
    loinc: 8601-7
    category: procedure
    values: {normal: No ischaemic change, st-elevation: ST elevation,
             st-depression: ST depression or T-wave inversion, fibrillation: Atrial fibrillation,
             peaked-t: Peaked T waves and a wide QRS, bradycardia: Sinus bradycardia,
             heart-block: Complete heart block,
             narrow-tachycardia: Regular narrow-complex tachycardia,
             widespread-elevation: Widespread concave ST segments and PR depression}
    in_health: {st-elevation: 0.001, st-depression: 0.025, widespread-elevation: 0.002}
    goes_with: [{above: {troponin: 8000}, chances: {st-depression: 1}, always: true}]
    source: assumed
  chest-film:
    name: Chest X-ray impression
    category: imaging
    values: {clear: Lungs clear, opacity: Lung opacity, oedema: Pulmonary oedema,
             pneumothorax: Pneumothorax, wide: Widened mediastinum}
    in_health: {opacity: 0.07}
    source: specificity 93%, Self, Am J Emerg Med 2013
  limb-film:
    name: Limb X-ray impression
    category: imaging
    values: {intact: No fracture, fracture: Fracture, erosion: Erosion of bone}
    in_health: {fracture: 0.01}
    source: assumed
  alignment:
    name: Alignment on X-ray
    category: imaging
    values: {aligned: Alignment preserved, displaced: Displaced}
    in_health: {displaced: 0.002}
    source: assumed
  head-scan:
    name: CT head impression
    category: imaging
    values: {normal: No acute abnormality, haemorrhage: Intracranial haemorrhage,
             infarct: Acute infarct, subarachnoid: Subarachnoid blood,
             subdural: Thin subdural collection, shift: Subdural blood shifting the midline}
    in_health: {infarct: 0.02}
    source: specificity 98% for ischaemia and 100% for haemorrhage, Chalela, Lancet 2007
  abdominal-scan:
    name: CT abdomen and pelvis impression
    category: imaging
    values: {normal: No acute abnormality, inflammation: Focal inflammation,
             appendicitis: Inflamed appendix, obstruction: Small bowel obstruction,
             gallbladder: Inflamed gallbladder, pancreatitis: Inflamed pancreas,
             stone: Ureteric stone, bleeding: Blood in the peritoneum,
             perforation: Free gas and fluid in the peritoneum,
             diverticulitis: Inflamed sigmoid diverticula,
             collection: Pericolic abscess,
             stool: Colon loaded with stool, colitis: Thickened wall of the colon}
    in_health: {inflammation: 0.02}
    source: assumed
  urine-leukocytes:
    name: Urine leukocyte esterase
    loinc: 5799-2
    category: laboratory
    values: {negative: Negative, positive: Positive}
    in_health: {positive: 0.12}
    source: assumed
  blood-growth:
    name: Blood culture result
    loinc: 600-7
    category: laboratory
    values: {none: No growth, growth: Bacterial growth}
    in_health: {growth: 0.02}
    source: assumed
  urine-nitrite:
    name: Urine nitrite
    loinc: 5802-4
    category: laboratory
    values: {negative: Negative, positive: Positive}
    in_health: {positive: 0.03}
    source: assumed
  urine-ketones:
    name: Urine ketones
    loinc: 2514-8
    category: laboratory
    values: {negative: Negative, positive: Positive}
    in_health: {positive: 0.06}
    source: assumed
  urine-growth:
    name: Urine culture result
    loinc: 630-4
    category: laboratory
    values: {none: No growth, growth: Bacterial growth}
    in_health: {growth: 0.06}
    source: assumed
  pregnancy:
    name: Urine hCG
    loinc: 2106-3
    category: laboratory
    values: {negative: Negative, positive: Positive}
    source: assumed
  blood-group:
    name: ABO and Rh group
    loinc: 882-1
    category: laboratory
    values: {o-positive: O positive, a-positive: A positive, b-positive: B positive,
             ab-positive: AB positive, o-negative: O negative, a-negative: A negative}
    in_health: {a-positive: 0.36, b-positive: 0.1, ab-positive: 0.04, o-negative: 0.07,
                a-negative: 0.06}
    has_normal: false
    source: assumed
  pulmonary-arteries:
    name: CT pulmonary angiogram impression
    category: imaging
    values: {clear: No embolus, embolus: Pulmonary embolus}
    in_health: {embolus: 0.02}
    source: specificity 98%, Patel, Blood Adv 2020
  aorta:
    name: CT aorta impression
    category: imaging
    values: {intact: No dissection, dissection: Dissection of the ascending aorta}
    in_health: {dissection: 0.002}
    source: assumed
  cerebral-arteries:
    name: CT angiogram impression
    category: imaging
    values: {open: No large occlusion, occluded: Large vessel occlusion}
    in_health: {occluded: 0.01}
    source: assumed
  ultrasound:
    name: Ultrasound impression
    category: imaging
    values: {normal: No abnormality, gallbladder: Inflamed gallbladder, free-fluid: Free fluid,
             intrauterine: Intrauterine pregnancy, adnexal-mass: Empty uterus and an adnexal mass,
             gallstones: Stones in a thin-walled gallbladder}
    in_health: {gallbladder: 0.01, gallstones: 0.08}
    source: assumed
  echo:
    name: Echocardiogram impression
    category: procedure
    values: {normal: Normal function, weak: Reduced left ventricular function,
             right-strain: Right heart strain, effusion: Pericardial effusion}
    in_health: {weak: 0.04}
    source: assumed
  ribs:
    name: Rib imaging impression
    category: imaging
    values: {intact: No rib fracture, one: One broken rib, several: Three or more broken ribs}
    in_health: {one: 0.02}
    source: assumed
  spine:
    name: Spine X-ray impression
    category: imaging
    values: {intact: No acute fracture, fracture: Compression fracture}
    in_health: {fracture: 0.03}
    source: assumed
  leg-veins:
    name: Venous ultrasound impression
    category: imaging
    values: {open: No thrombus, calf-clot: Thrombus at or below the knee,
             thigh-clot: Thrombus in the femoral and iliac veins}
    in_health: {calf-clot: 0.02}
    source: assumed
  bladder:
    name: Bladder scan
    category: procedure
    values: {empty: Little residual urine, full: Over 500 mL of residual urine}
    in_health: {full: 0.02}
    source: assumed
  surgical-opinion:
    name: Surgical opinion
    category: exam
    values: {watch: No indication for surgery, operate: Needs an operation}
    in_health: {operate: 0.03}
    goes_with:
      - {shows: {limbs: shortened, limb-film: fracture}, chances: {operate: 1}, always: true}
      - {shows: {head-scan: haemorrhage}, chances: {watch: 1}}
    source: assumed
  cardiac-opinion:
    name: Cardiology opinion
    category: exam
    values: {unlikely: Ischaemia is unlikely, likely: Ischaemia is likely}
    in_health: {likely: 0.15}
    goes_with:
      - {has: [pci], chances: &sure {likely: 1}, always: true}
      - {shows: {ecg: st-elevation}, chances: *sure, always: true}
      - {above: {troponin: 150}, chances: *sure, always: true}
    source: assumed
  neurological-opinion:
    name: Neurology opinion
    category: exam
    values: {unlikely: Stroke is unlikely, likely: Stroke is likely}
    in_health: {likely: 0.15}
    goes_with:
      - {shows: {neurology: focal-deficit}, chances: *sure, always: true}
      - {shows: {head-scan: infarct}, chances: *sure, always: true}
    source: assumed

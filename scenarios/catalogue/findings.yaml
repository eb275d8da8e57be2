# What a history, an examination or a test can show. The first value of each is the normal one, and
# `in_health` gives the false positives. Model-written; not reviewed by a clinician.
findings:
  appearance:
    name: General appearance
    category: exam
    values: {well: Looks well, unwell: Looks unwell, critical: Mottled and clammy}
    in_health: {unwell: 0.04}
    source: assumed
  chest-pain-character:
    name: Character of chest pain
    category: exam
    values: {none: No chest pain, pressure: Pressure that spreads to the arm or jaw,
             sharp: Sharp and well localised}
    source: assumed
  chest-wall:
    name: Chest wall
    category: exam
    values: {not-tender: Not tender, tender: Pressing reproduces the pain}
    source: assumed
  lungs:
    name: Breath sounds
    category: exam
    values: {clear: Clear, crackles: Crackles}
    in_health: {crackles: 0.03}
    source: assumed
  abdomen:
    name: Abdomen
    category: exam
    values: {soft: Soft and not tender, tender: Tender}
    in_health: {tender: 0.03}
    source: assumed
  neurology:
    name: Neurological examination
    category: exam
    values: {intact: No focal deficit, focal-deficit: Focal deficit, confused: Confused}
    source: assumed
  limbs:
    name: Limbs
    category: exam
    values: {uninjured: No injury, swollen: Swollen but can bear weight,
             bony-tenderness: Tender over the bone, wound: Open wound}
    source: assumed

  ecg:
    name: ECG impression
    loinc: 8601-7
    category: procedure
    values: {normal: No ischaemic change, st-elevation: ST elevation,
             st-depression: ST depression or T-wave inversion}
    in_health: {st-elevation: 0.003, st-depression: 0.03}
    source: assumed
  chest-film:
    name: Chest X-ray impression
    category: imaging
    values: {clear: Lungs clear, opacity: Lung opacity}
    in_health: {opacity: 0.07}
    source: specificity 93%, Self, Am J Emerg Med 2013
  limb-film:
    name: Limb X-ray impression
    category: imaging
    values: {intact: No fracture, fracture: Fracture}
    in_health: {fracture: 0.01}
    source: assumed
  head-scan:
    name: CT head impression
    category: imaging
    values: {normal: No acute abnormality, haemorrhage: Intracranial haemorrhage,
             infarct: Acute infarct}
    in_health: {infarct: 0.02}
    source: specificity 98% for ischaemia and 100% for haemorrhage, Chalela, Lancet 2007
  abdominal-scan:
    name: CT abdomen and pelvis impression
    category: imaging
    values: {normal: No acute abnormality, inflammation: Focal inflammation}
    in_health: {inflammation: 0.03}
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

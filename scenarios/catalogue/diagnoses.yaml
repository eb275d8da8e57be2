# What can be diagnosed, and what a ward gives for each. Model-written; not reviewed by a clinician.
diagnoses:
  acute-coronary-syndrome:
    name: Acute coronary syndrome
    also: [acs, myocardial infarction, heart attack]
    icd10: [I24.9, I21.9]
    treatment: [[aspirin, clopidogrel], heparin]
  unstable-angina:
    {name: Unstable angina, snomed: [4557003], icd10: [I20.0],
     treatment: [[aspirin, clopidogrel], heparin]}
  nstemi:
    {name: Non-ST-elevation myocardial infarction, also: [nstemi], snomed: [401314000],
     icd10: [I21.4], treatment: [[aspirin, clopidogrel], heparin]}
  stemi:
    {name: ST-elevation myocardial infarction, also: [stemi], snomed: [401303003],
     icd10: [I21.3, I21.0, I21.1, I21.2], treatment: [pci, [aspirin, clopidogrel], heparin]}
  sepsis:
    {name: Sepsis, snomed: [91302008], icd10: [A41.9, A41, A40, R65.20],
     treatment: [&antibiotic [ceftriaxone, piperacillin-tazobactam, levofloxacin], saline]}
  septic-shock:
    {name: Septic shock, snomed: [76571007], icd10: [R65.21],
     treatment: [*antibiotic, saline, norepinephrine]}
  ischaemic-stroke:
    {name: Ischaemic stroke, also: [ischemic stroke, stroke, cerebral infarction],
     snomed: [422504002, 432504007], icd10: [I63.9, I63]}
  intracerebral-haemorrhage:
    {name: Intracerebral haemorrhage, also: [intracerebral hemorrhage, ich], snomed: [274100004],
     icd10: [I61.9, I61], treatment: [[nicardipine, labetalol]]}
  chest-wall-pain:
    {name: Chest wall pain, also: [musculoskeletal chest pain, costochondritis, non-cardiac chest pain],
     icd10: [R07.89, M94.0]}
  viral-illness:
    {name: Viral illness, also: [viral infection, upper respiratory infection, uri],
     icd10: [B34.9, J06.9]}
  cystitis:
    {name: Cystitis, also: [urinary tract infection, uti], snomed: [38822007, 307426000, 68566005],
     icd10: [N30.90, N30, N39.0], treatment: [[cephalexin, levofloxacin]]}
  gastroenteritis: {name: Gastroenteritis, icd10: [A09, A08, K52.9]}
  migraine: {name: Migraine, snomed: [37796009], icd10: [G43.909, G43]}
  sprain: {name: Sprain, snomed: [384709000, 44465007, 70704007], icd10: [S93.409A, S93, S63]}
  fracture:
    {name: Fracture, snomed: [125605004, 16114001, 65966004], icd10: [T14.8XXA, S52, S62, S82, S92],
     treatment: [splint]}
  laceration: {name: Laceration, snomed: [312608009], treatment: [wound-repair]}
  drug-reaction:
    {name: Allergic drug reaction, also: [anaphylaxis], snomed: [39579001], icd10: [T78.2XXA],
     treatment: [epinephrine]}
  bleeding: {name: Bleeding, also: [haemorrhage, hemorrhage], icd10: [R58]}
  kidney-injury: {name: Acute kidney injury, also: [aki], icd10: [N17.9, N17]}
  colitis: {name: Antibiotic-associated colitis, icd10: [A04.72]}

# What can be diagnosed, and what a ward gives for each: one of each list, the first that is safe.
# A hospital that offers none of a list transfers the patient.
# Model-written; not reviewed by a clinician.
diagnoses:
  acute-coronary-syndrome:
    {name: Acute coronary syndrome, also: [acs, myocardial infarction, heart attack],
     snomed: [394659003, 22298006], icd10:
     [I24.9, I21.9],
     treatment: [[aspirin, clopidogrel, ticagrelor], [heparin, enoxaparin], atorvastatin]}
  unstable-angina:
    {name: Unstable angina, snomed: [4557003], icd10: [I20.0],
     treatment: [[aspirin, clopidogrel, ticagrelor], [heparin, enoxaparin], atorvastatin]}
  nstemi:
    {name: Non-ST-elevation myocardial infarction, snomed: [401314000], icd10: [I21.4], rank: 1,
     treatment: [[aspirin, clopidogrel, ticagrelor], [heparin, enoxaparin], atorvastatin]}
  stemi:
    {name: ST-elevation myocardial infarction, snomed: [401303003], icd10: [I21.3, I21.0, I21.1,
     I21.2], rank: 1,
     treatment: [pci, [aspirin, clopidogrel, ticagrelor], [heparin, enoxaparin], atorvastatin]}
  cardiac-arrest: {name: Cardiac arrest, snomed: [410429000], icd10: [I46.9, I46],
                   treatment: [intubation]}
  heart-failure:
    {name: Acute heart failure, also: [chf, congestive heart failure, pulmonary edema], snomed:
     [56675007, 84114007], icd10: [I50.9, I50],
     treatment: [furosemide], holds: [fluid, nsaid]}
  atrial-fibrillation:
    {name: Atrial fibrillation, also: [afib, af], snomed: [49436004], icd10: [I48.91, I48],
     treatment: [[metoprolol, diltiazem]]}
  aortic-dissection:
    {name: Aortic dissection, snomed: [308546005], icd10: [I71.00, I71.0],
     treatment: [aortic-repair, [esmolol, labetalol]]}
  pulmonary-embolism:
    {name: Pulmonary embolism, also: [pe], snomed: [59282003], icd10: [I26.99, I26],
     treatment: [[heparin, enoxaparin, apixaban]]}
  pneumothorax: {name: Pneumothorax, snomed: [36118008, 328561000119107], icd10: [J93.9, J93],
                 treatment: [chest-tube]}
  tension-pneumothorax:
    {name: Tension pneumothorax, snomed: [233645004], icd10: [J93.0],
     treatment: [chest-tube]}
  pneumonia:
    {name: Pneumonia, also: [community-acquired pneumonia, cap], snomed: [385093006, 233604007],
     icd10: [J18.9, J18, J15],
     treatment: [[ceftriaxone, piperacillin-tazobactam, cefepime, levofloxacin, meropenem,
                  vancomycin]]}
  copd-exacerbation:
    {name: Exacerbation of COPD, also: [copd], snomed: [195951007], icd10: [J44.1, J44],
     treatment: [[albuterol, ipratropium], [prednisone, methylprednisolone]]}
  asthma:
    {name: Exacerbation of asthma, also: [asthma exacerbation], snomed: [708038006], icd10:
     [J45.901, J45],
     treatment: [[albuterol, ipratropium], [prednisone, methylprednisolone]]}
  sepsis:
    {name: Sepsis, also: [severe sepsis], snomed: [91302008], icd10: [A41.9, A41, A40, R65.20], rank: 1,
     treatment: [[ceftriaxone, piperacillin-tazobactam, cefepime, levofloxacin, meropenem,
                  vancomycin], saline]}
  septic-shock:
    {name: Septic shock, snomed: [76571007], icd10: [R65.21], rank: 1,
     treatment: [[ceftriaxone, piperacillin-tazobactam, cefepime, levofloxacin, meropenem,
                  vancomycin], saline, norepinephrine]}
  ischaemic-stroke:
    {name: Ischaemic stroke, also: [ischemic stroke, stroke, cerebral infarction], snomed:
     [422504002, 432504007], icd10: [I63.9, I63],
     treatment: [atorvastatin]}
  large-vessel-stroke:
    {name: Stroke from a large vessel occlusion, also: [large vessel occlusion, lvo], icd10:
     [I63.519],
     treatment: [thrombectomy]}
  transient-ischaemic-attack:
    {name: Transient ischaemic attack, also: [tia, transient ischemic attack], icd10: [G45.9, G45],
     treatment: [[aspirin, clopidogrel, ticagrelor]]}
  intracerebral-haemorrhage:
    {name: Intracerebral haemorrhage, also: [intracerebral hemorrhage, ich], snomed: [274100004],
     icd10: [I61.9, I61],
     treatment: [[nicardipine, labetalol]]}
  subarachnoid-haemorrhage:
    {name: Subarachnoid haemorrhage, also: [subarachnoid hemorrhage, sah], icd10: [I60.9, I60],
     treatment: [aneurysm-repair, [nicardipine, labetalol]]}
  diabetic-ketoacidosis:
    {name: Diabetic ketoacidosis, also: [dka], snomed: [420422005], icd10: [E10.10, E10.1, E11.1],
     treatment: [saline, insulin-infusion], holds: [empagliflozin]}
  hyperkalaemia:
    {name: Hyperkalaemia, also: [hyperkalemia], snomed: [14140009], icd10: [E87.5],
     treatment: [calcium-gluconate, dextrose, insulin, dialysis], holds: [potassium-chloride]}
  opioid-overdose:
    {name: Opioid overdose, snomed: [1148649003],
     icd10: [T40.2X1A, T40.0, T40.1, T40.2, T40.3, T40.4, T40.6],
     treatment: [naloxone]}
  anaphylaxis:
    {name: Anaphylaxis, also: [allergic reaction], snomed: [39579001], icd10: [T78.2XXA, T78.2],
     treatment: [epinephrine]}
  appendicitis:
    {name: Appendicitis, also: [acute appendicitis], snomed: [85189001, 74400008], icd10: [K35.80,
     K35, K37],
     treatment: [appendectomy, [piperacillin-tazobactam, meropenem]]}
  cholecystitis:
    {name: Cholecystitis, snomed: [65275009], icd10: [K81.0, K81],
     treatment: [cholecystectomy, [piperacillin-tazobactam, meropenem]]}
  pancreatitis:
    {name: Pancreatitis, icd10: [K85.90, K85],
     treatment: [saline]}
  bowel-obstruction:
    {name: Bowel obstruction, also: [sbo, small bowel obstruction], icd10: [K56.609, K56],
     treatment: [saline]}
  upper-gi-bleed:
    {name: Upper gastrointestinal bleeding, also: [gi bleed], snomed: [37372002, 74474003], icd10:
     [K92.2],
     treatment: [endoscopy, pantoprazole, transfusion], holds: [nsaid]}
  ectopic-pregnancy:
    {name: Ectopic pregnancy, icd10: [O00.90, O00],
     treatment: [salpingectomy]}
  major-trauma:
    {name: Major trauma, also: [multiple injuries, polytrauma], snomed: [262519004], icd10:
     [T07.XXXA, T07]}
  haemorrhagic-shock:
    {name: Haemorrhagic shock, also: [hemorrhagic shock], snomed: [355001], icd10: [T79.4XXA],
     treatment: [laparotomy, transfusion]}
  hip-fracture:
    {name: Hip fracture, icd10: [S72.009A, S72.0, S72.1, S72.2],
     treatment: [hip-repair]}
  cellulitis:
    {name: Cellulitis, icd10: [L03.90, L03],
     treatment: [[ceftriaxone, vancomycin, cephalexin]]}
  dehydration:
    {name: Dehydration, icd10: [E86.0],
     treatment: [saline]}
  alcohol-withdrawal:
    {name: Alcohol withdrawal, icd10: [F10.239],
     treatment: [lorazepam]}
  psychiatric-crisis:
    {name: Psychiatric crisis, also: [suicidal ideation, depression], snomed: [6471006], icd10:
     [R45.851, F32]}
  chest-wall-pain:
    {name: Chest wall pain, also: [costochondritis, non-cardiac chest pain, chest pain], snomed:
     [102588006, 29857009], icd10: [R07.89, R07.1, R07.2, R07.8, R07.9, M94.0]}
  dyspepsia: {name: Dyspepsia, also: [gerd, reflux, gastritis], icd10: [K30, K21, K29]}
  panic-attack:
    {name: Panic attack, also: [anxiety], snomed: [225624000, 80583007], icd10: [F41.0, F41]}
  dyspnoea:
    {name: Breathlessness of unknown cause, also: [dyspnea], snomed: [267036007], icd10: [R06.00], rank: 3}
  viral-illness:
    {name: Viral illness, also: [upper respiratory infection, uri, influenza, bronchitis], snomed:
     [34014006, 10509002, 195662009, 444814009], icd10: [B34.9, J06, J11, J20]}
  minor-infection:
    {name: "Infection of ear, eye or throat", also: [otitis, conjunctivitis, pharyngitis], icd10:
     [H66.90, H66, H10, J02]}
  cystitis:
    {name: Cystitis, also: [urinary tract infection, uti], snomed: [38822007, 307426000, 68566005],
     icd10: [N30.90, N30, N39.0],
     treatment: [[ceftriaxone, levofloxacin, cephalexin, piperacillin-tazobactam, meropenem]]}
  renal-colic: {name: Renal colic, also: [kidney stone], icd10: [N23, N20]}
  gastroenteritis: {name: Gastroenteritis, icd10: [A09, A08, K52.9], treatment: [saline]}
  abdominal-pain: {name: Abdominal pain of unknown cause, snomed: [21522001], icd10: [R10.9, R10], rank: 3}
  early-pregnancy-bleeding:
    {name: Bleeding in early pregnancy, also: [threatened miscarriage], icd10: [O20.0, O20]}
  migraine: {name: Migraine, also: [headache], snomed: [37796009], icd10: [G43.909, G43, R51]}
  vertigo: {name: Positional vertigo, also: [bppv], icd10: [H81.10, H81]}
  faint: {name: Vasovagal faint, also: [syncope], icd10: [R55]}
  seizure: {name: Seizure, snomed: [91175000, 128613002], icd10: [R56.9, G40]}
  intoxication: {name: Alcohol intoxication, icd10: [F10.929, F10.129]}
  concussion:
    {name: Concussion, also: [minor head injury], snomed: [110030002, 62106007], icd10: [S06.0X0A,
     S06.0]}
  back-pain: {name: Mechanical back or neck pain, also: [low back pain], icd10: [M54.50, M54]}
  joint-pain: {name: Joint pain, also: [arthralgia], icd10: [M25.50, M25.5]}
  rash: {name: Dermatitis, snomed: [703938007, 40275004], icd10: [L30.9, L25]}
  sprain: {name: Sprain, also: [ankle sprain, wrist sprain],
     snomed: [384709000, 44465007, 70704007], icd10: [S93.409A, S93, S63]}
  fracture:
    {name: Fracture, snomed: [125605004, 16114001, 65966004], icd10: [S82.90XA, S52, S62, S82,
     S92],
     treatment: [splint]}
  laceration:
    {name: Laceration, snomed: [312608009],
     treatment: [wound-repair]}
  bleeding:
    {name: Bleeding, also: [haemorrhage, hemorrhage], icd10: [R58],
     treatment: [transfusion], holds: [anticoagulant]}
  kidney-injury:
    {name: Acute kidney injury, also: [aki, acute kidney failure], icd10: [N17.9, N17],
     treatment: [saline], holds: [nsaid]}
  colitis: {name: Antibiotic-associated colitis, icd10: [A04.72]}
  drug-toxicity: {name: Drug toxicity, icd10: [T50.905A]}
  surgical-complication: {name: Complication of a procedure, icd10: [T81.9XXA]}
  shock:
    {name: Shock, icd10: [R57.9, R57], treatment: [saline, norepinephrine], rank: 3,
     holds: [beta-blocker, antihypertensive, diltiazem, diuretic]}
  respiratory-failure:
    {name: Acute respiratory failure, icd10: [J96.00, J96],
     treatment: [oxygen, [intubation, non-invasive-ventilation]]}
  hypoxia: {name: Hypoxaemia, also: [hypoxia, hypoxemia], icd10: [R09.02], treatment: [oxygen],
            rank: 3}
  fluid-overload: {name: Fluid overload, icd10: [E87.70, E87.7], treatment: [furosemide], holds: [fluid]}
  hypoglycaemia:
    {name: Hypoglycaemia, also: [hypoglycemia], icd10: [E16.2, E10.64, E11.64],
     treatment: [dextrose], holds: [insulin]}
  delirium: {name: Delirium, icd10: [F05, R41.0], rank: 3}
  liver-injury: {name: Acute liver injury, icd10: [K72.00, K72.0, K71], holds: [acetaminophen]}
  pyelonephritis:
    {name: Pyelonephritis, also: [kidney infection], icd10: [N10],
     treatment: [[ceftriaxone, levofloxacin, piperacillin-tazobactam, meropenem]]}
  ischaemic-bowel:
    {name: Ischaemic bowel, also: [strangulated bowel], icd10: [K55.019, K55.0],
     treatment: [laparotomy, saline, [piperacillin-tazobactam, meropenem]]}
  subdural-haematoma:
    {name: Subdural haematoma, also: [subdural hematoma, sdh], icd10: [S06.5X0A, S06.5, I62.0],
     holds: [anticoagulant, antiplatelet]}
  knee-osteoarthritis:
    {name: Osteoarthritis of the knee, icd10: [M17.9, M17], treatment: [joint-replacement]}
  colon-cancer:
    {name: Cancer of the colon, also: [colon cancer], icd10: [C18.9, C18],
     treatment: [bowel-resection]}
  ileus: {name: Ileus, icd10: [K56.7, K56.0], treatment: [saline]}
  peritonitis:
    {name: Peritonitis, also: [perforated bowel, anastomotic leak], icd10: [K65.9, K65, K63.1],
     treatment: [laparotomy, saline, [piperacillin-tazobactam, meropenem]]}
  brain-compression:
    {name: Compression of the brain, icd10: [G93.5], treatment: [burr-holes],
     holds: [anticoagulant, antiplatelet]}
  diabetic-foot:
    {name: Diabetic foot infection, also: [diabetic foot ulcer], icd10: [E11.621, E10.621, L97],
     treatment: [[piperacillin-tazobactam, cefepime, levofloxacin, meropenem], [vancomycin, linezolid]]}
  osteomyelitis:
    {name: Osteomyelitis, icd10: [M86.9, M86],
     treatment: [debridement, [piperacillin-tazobactam, cefepime, levofloxacin, meropenem],
                 [vancomycin, linezolid]]}
  hyponatraemia:
    {name: Hyponatraemia, also: [hyponatremia], icd10: [E87.1], treatment: [saline],
     holds: [diuretic]}
  hyperglycaemia:
    {name: Hyperglycaemia, also: [hyperglycemia], icd10: [R73.9, E10.65, E11.65],
     treatment: [insulin-glargine]}
  hyperosmolar-state:
    {name: Hyperosmolar hyperglycaemic state, also: [hhs, hyperosmolar hyperglycemic state],
     icd10: [E11.00, E11.0], treatment: [saline, insulin-glargine]}
  anaemia:
    {name: Anaemia, also: [anemia, iron deficiency anemia], icd10: [D64.9, D50],
     treatment: [transfusion, ferrous-sulfate]}
  rectal-bleeding:
    {name: Minor rectal bleeding, also: [hemorrhoids, haemorrhoids], icd10: [K62.5, K64]}
  lower-gi-bleed:
    {name: Lower gastrointestinal bleeding, also: [lower gi bleed, diverticular bleeding],
     icd10: [K57.31], treatment: [colonoscopy], holds: [anticoagulant, nsaid]}
  diverticulitis:
    {name: Diverticulitis, icd10: [K57.92, K57.20, K57.32, K57.80],
     treatment: [[ceftriaxone, levofloxacin, meropenem], metronidazole]}
  ascites:
    {name: Cirrhosis with ascites, also: [ascites, cirrhosis], icd10: [K74.60, K74.6, K70.3, R18],
     treatment: [paracentesis, furosemide, spironolactone], holds: [nsaid]}
  hepatic-encephalopathy:
    {name: Hepatic encephalopathy, icd10: [K76.82, K72.9], treatment: [lactulose, rifaximin],
     holds: [sedative, opioid, nsaid]}
  deep-vein-thrombosis:
    {name: Deep vein thrombosis, also: [dvt, deep venous thrombosis], icd10: [I82.409, I82.4, I82.62],
     treatment: [[enoxaparin, heparin, apixaban]]}
  hypertensive-urgency:
    {name: Hypertensive urgency, also: [severe hypertension], icd10: [I16.0], treatment: [amlodipine]}
  hypertensive-emergency:
    {name: Hypertensive emergency, icd10: [I16.1], treatment: [[labetalol, hydralazine], amlodipine]}
  frail-fall:
    {name: Fall with frailty, also: [mechanical fall, failure to thrive], icd10: [R29.6, R62.7]}
  rib-fracture:
    {name: Rib fracture, also: [rib fractures], icd10: [S22.39XA, S22.3, S22.4],
     treatment: [lidocaine-patch, [oxycodone, acetaminophen]]}
  skin-abscess:
    {name: Skin abscess, also: [cutaneous abscess, boil], icd10: [L02.91, L02],
     treatment: [drainage, [vancomycin, clindamycin, doxycycline]]}
  dental-infection:
    {name: Dental infection, also: [dental abscess, dental caries], icd10: [K04.7, K04, K02, K08.8],
     treatment: [[amoxicillin-clavulanate, clindamycin]]}
  constipation:
    {name: Constipation, icd10: [K59.00, K59.0], treatment: [polyethylene-glycol, senna]}
  urinary-retention:
    {name: Urinary retention, icd10: [R33.9, R33], treatment: [urinary-catheter, tamsulosin]}
  gout: {name: Gout, icd10: [M10.9, M10], treatment: [[colchicine, prednisone]]}
  biliary-colic: {name: Biliary colic, also: [gallstones, cholelithiasis], icd10: [K80.20, K80.2, K80.5]}
  bradycardia: {name: Bradycardia, icd10: [R00.1, I49.5], holds: [beta-blocker, rate-control]}
  heart-block:
    {name: Complete heart block, also: [third degree heart block], icd10: [I44.2], treatment: [pacing],
     holds: [beta-blocker, rate-control]}
  supraventricular-tachycardia:
    {name: Supraventricular tachycardia, also: [svt], icd10: [I47.10, I47.1],
     treatment: [[metoprolol, diltiazem]]}
  neutropenic-fever:
    {name: Neutropenic fever, also: [febrile neutropenia], icd10: [D70.9, D70, D61.81],
     treatment: [[cefepime, piperacillin-tazobactam, meropenem, levofloxacin, vancomycin]]}
  acetaminophen-overdose:
    {name: Acetaminophen overdose, also: [paracetamol overdose], icd10: [T39.1X2A, T39.1],
     treatment: [acetylcysteine], holds: [acetaminophen]}
  rhabdomyolysis:
    {name: Rhabdomyolysis, icd10: [M62.82], treatment: [[saline, lactated-ringers]],
     holds: [nsaid, atorvastatin]}
  device-problem:
    {name: Malfunction of a catheter or tube,
     icd10: [T85.698A, T82.4, T82.5, T82.8, T83.0, T83.8, N99.51, K94.23, Z45.2],
     treatment: [catheter-exchange]}
  device-infection:
    {name: Infection from a catheter, also: [line infection], icd10: [T85.79XA, T80.21, T82.7, T83.51],
     treatment: [catheter-exchange, [cefepime, levofloxacin, meropenem], [vancomycin, linezolid]]}
  wound-infection:
    {name: Surgical wound infection, also: [surgical site infection], icd10: [T81.40XA, T81.4],
     treatment: [[piperacillin-tazobactam, cefepime, levofloxacin, meropenem], [vancomycin, linezolid]]}
  psychosis:
    {name: Psychosis, also: [schizophrenia], icd10: [F29, F20, F23, F25],
     treatment: [[olanzapine, haloperidol]]}
  viral-pneumonia:
    {name: Viral pneumonia, also: [covid-19, covid pneumonia], icd10: [J12.9, J12, U07.1],
     treatment: [[dexamethasone, prednisone]]}
  infectious-colitis:
    {name: Infectious colitis, also: [bacterial colitis], icd10: [A04.9, A04.5, A02.0],
     treatment: [saline, [ceftriaxone, ciprofloxacin, azithromycin]]}
  intractable-vomiting:
    {name: Intractable vomiting, also: [gastroparesis, cyclic vomiting], icd10: [R11.15, K31.84],
     treatment: [saline, [metoclopramide, ondansetron]]}
  tonsillitis:
    {name: Tonsillitis, also: [strep throat, streptococcal pharyngitis], icd10: [J03.90, J03],
     treatment: [[amoxicillin, azithromycin]]}
  pericarditis: {name: Pericarditis, icd10: [I30.9, I30], treatment: [colchicine, ibuprofen]}
  pericardial-effusion:
    {name: Pericardial effusion, icd10: [I31.39, I31.3], treatment: [colchicine], holds: [anticoagulant]}
  vertebral-fracture:
    {name: Vertebral fracture, also: [compression fracture], icd10: [S32.000A, S32.0, S22.0, M48.5],
     treatment: [lidocaine-patch, [oxycodone, acetaminophen]]}
  epistaxis: {name: Epistaxis, icd10: [R04.0], treatment: [nasal-packing]}
  stimulant-intoxication:
    {name: Stimulant intoxication, also: [cocaine intoxication, methamphetamine intoxication],
     icd10: [F15.929, F15.129, F14.929, F14.129], treatment: [lorazepam]}

  # What is charted when no cause is found
  weakness: {name: Weakness of unknown cause, icd10: [R53.1, R53], rank: 3}
  fever: {name: Fever of unknown cause, icd10: [R50.9], rank: 3}
  altered-mental-state: {name: Altered mental state of unknown cause, icd10: [R41.82], rank: 3}
  palpitations: {name: Palpitations of unknown cause, icd10: [R00.2], rank: 3}

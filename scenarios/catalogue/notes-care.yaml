# What notes say of procedures and of diagnoses. A description holds only what the procedure always
# consists of: the chart records no side, device or mishap. Advice is assumed, and is not simulated.
# Model-written; not reviewed by a clinician.
note_procedures:
  resuscitation:
    done: [No pulse was found. Chest compressions and ventilation were given,
           Chest compressions and ventilation were given for cardiac arrest]
  intubation:
    done: [An endotracheal tube was passed through the cords and secured. Mechanical ventilation was begun,
           "The trachea was intubated, the tube was secured, and the patient was placed on the ventilator"]
  chest-tube:
    done: [The chest wall was prepared and a tube was placed in the pleural space. It was secured and put to drainage,
           "A drain was inserted into the pleural space under sterile conditions, secured and dressed"]
  splint:
    done: [The limb was padded and immobilized in a splint, A padded splint was applied to the injured limb]
    after: Keep the splint on and dry and the limb elevated
  wound-repair:
    done: ["The wound was irrigated, explored and closed, and a dressing was applied",
           The wound was cleaned and its edges were brought together. It was then dressed]
    after: "Keep the wound clean and dry, and have it checked in 7 to 10 days"
  pci:
    done: ["Arterial access was obtained, and the coronary arteries were catheterized and imaged with a view to intervention",
           A catheter was advanced to the coronary arteries under fluoroscopy for angiography and intervention as indicated]
    after: Avoid heavy lifting for a week and watch the access site for bleeding
  thrombectomy:
    done: A catheter was advanced to the cerebral circulation under fluoroscopy for retrieval of clot
  endoscopy:
    done: "The endoscope was passed, and the esophagus, stomach and duodenum were inspected for a source of bleeding"
  dialysis:
    done: [A session of hemodialysis was carried out, The patient was connected to the circuit and dialyzed]
  appendectomy:
    note: operation
    done: ["Under general anesthesia the appendix was mobilized, divided at its base and removed. The incisions were closed",
           "After induction of anesthesia the abdomen was entered, the mesoappendix was divided and the appendix was removed"]
    after: &abdominal "No heavy lifting for four weeks. Keep the incisions clean, and have them checked in two weeks"
  cholecystectomy:
    note: operation
    done: "Under general anesthesia the cystic duct and artery were identified and divided, and the gallbladder was removed"
    after: *abdominal
  hip-repair:
    note: operation
    done: Under anesthesia the hip was exposed and repaired with an implant. The wound was closed in layers
    after: Mobilize with assistance and continue physical therapy
  laparotomy:
    note: operation
    done: Under general anesthesia the abdomen was opened and explored in all four quadrants
    after: *abdominal
  salpingectomy:
    note: operation
    done: Under general anesthesia the pelvis was inspected and a fallopian tube was removed
    after: *abdominal
  aortic-repair:
    note: operation
    done: Under general anesthesia and on cardiopulmonary bypass the aorta was opened and repaired
    after: No heavy lifting or driving until cleared by the surgeon
  aneurysm-repair:
    done: A microcatheter was advanced to the cerebral circulation under fluoroscopy for coil embolization
  joint-replacement:
    note: operation
    done: "Under anesthesia the joint was exposed, its surfaces were resected and the components were fixed in place. The wound was closed in layers"
    after: "Mobilize with a walking aid, continue physical therapy, and have the wound checked in two weeks"
  bowel-resection:
    note: operation
    done: "Under general anesthesia the affected segment of colon was mobilized, its vessels were divided and it was removed"
    after: *abdominal
  debridement:
    note: operation
    done: Under anesthesia devitalized tissue was excised. The wound was irrigated and dressed
    after: Dressings need changing daily
  burr-holes:
    note: operation
    done: "Under anesthesia the skull and dura were opened, and the subdural space was drained and irrigated"
  pacing:
    done: "Under fluoroscopy a pacing lead was placed in the heart, tested and connected to a generator"
    after: Avoid raising the arm above the shoulder on the side of the device for four weeks
  drainage:
    done: "The skin was prepared and anesthetized, and the area was incised, drained and dressed"
    after: Change the dressing daily and have the wound checked in 2 days
  paracentesis:
    done: Under local anesthesia a catheter was passed into the peritoneal cavity for drainage of fluid
  colonoscopy:
    done: The colonoscope was passed and the mucosa was inspected on withdrawal
  nasal-packing:
    done: The nose was cleared and a pack was placed
    after: Have the pack removed in 2 days and avoid blowing the nose
  catheter-exchange:
    done: The existing catheter or tube was removed and a new one was placed and secured

note_topics:
  coronary:
    diagnoses: [acute-coronary-syndrome, unstable-angina, nstemi, stemi]
    follows: [ecg, troponin, echo]
    clinic: cardiology in 2 weeks
    advice: [Do not stop any heart medication without speaking to cardiology,
             Build up activity gradually and ask about cardiac rehabilitation]
    return_for: chest pain or shortness of breath
  heart-failure:
    diagnoses: [heart-failure, fluid-overload]
    follows: [chest-film, echo, nt-probnp, oxygen-saturation, creatinine]
    clinic: cardiology in 1 to 2 weeks
    advice: ["Weigh every morning, limit salt, and call for a gain of over 3 lb in a day or 5 lb in a week",
             Keep to a low-sodium diet and record weight daily]
    return_for: worsening breathlessness or leg swelling
  rhythm:
    diagnoses: [atrial-fibrillation, cardiac-arrest, bradycardia, heart-block,
                supraventricular-tachycardia, palpitations]
    follows: [ecg, heart-rate, echo]
    clinic: cardiology in 2 weeks
    return_for: "palpitations, fainting or chest pain"
  aorta:
    diagnoses: [aortic-dissection]
    follows: [aorta, systolic]
    clinic: cardiac surgery in 2 weeks
    return_for: chest or back pain
  embolism:
    diagnoses: [pulmonary-embolism]
    follows: [pulmonary-arteries, d-dimer, oxygen-saturation, echo]
    clinic: the thrombosis clinic in 2 weeks
    advice: Take the blood thinner for at least three months
    return_for: "breathlessness, chest pain or bleeding"
  pneumothorax:
    diagnoses: [pneumothorax, tension-pneumothorax]
    follows: [chest-film, oxygen-saturation]
    clinic: pulmonology in 2 weeks
    advice: Do not fly or dive until cleared
    return_for: sudden chest pain or breathlessness
  pneumonia:
    diagnoses: [pneumonia, viral-pneumonia]
    follows: [chest-film, temperature, white-cells, oxygen-saturation, blood-growth]
    advice: [Cough and fatigue may take several weeks to clear, Repeat the chest X-ray in 6 to 8 weeks if symptoms persist]
    return_for: fever or worsening breathlessness
  airways:
    diagnoses: [copd-exacerbation, asthma]
    follows: [chest-film, oxygen-saturation, respiratory-rate, pco2]
    clinic: pulmonology in 4 weeks
    advice: Review inhaler technique and avoid smoke and other triggers
    return_for: worsening wheeze or breathlessness
  breathing:
    diagnoses: [respiratory-failure, hypoxia, dyspnoea]
    follows: [oxygen-saturation, respiratory-rate, pco2, chest-film]
    return_for: shortness of breath
  sepsis:
    diagnoses: [sepsis, septic-shock, neutropenic-fever, device-infection, fever]
    follows: [lactate, systolic, temperature, white-cells, blood-growth, urine-growth, organism]
    return_for: "fever, rigors or confusion"
  shock: {diagnoses: [shock], follows: [systolic, lactate]}
  urine:
    diagnoses: [cystitis, pyelonephritis]
    follows: [urine-leukocytes, urine-growth, organism, temperature, white-cells]
    return_for: "fever, flank pain or vomiting"
  skin:
    diagnoses: [cellulitis, skin-abscess, wound-infection]
    follows: [temperature, white-cells, blood-growth]
    advice: Keep the affected area elevated
    return_for: spreading redness or fever
  stroke:
    diagnoses: [ischaemic-stroke, large-vessel-stroke, transient-ischaemic-attack]
    follows: [head-scan, cerebral-arteries, nihss, systolic]
    treated_by: [alteplase, tenecteplase]
    clinic: the stroke clinic in 2 to 4 weeks
    advice: Do not drive until cleared
    return_for: "new weakness, facial droop or trouble speaking"
  brain-bleed:
    diagnoses: [intracerebral-haemorrhage, subarachnoid-haemorrhage, subdural-haematoma, brain-compression]
    follows: [head-scan, gcs, systolic, inr]
    clinic: neurosurgery in 4 weeks
    advice: Do not drive until cleared
    return_for: "severe headache, drowsiness or new weakness"
  seizure:
    diagnoses: [seizure]
    follows: [head-scan, gcs]
    clinic: neurology in 2 weeks
    advice: "Do not drive, swim alone or work at heights until cleared"
    return_for: another seizure
  head:
    diagnoses: [concussion, migraine, vertigo]
    follows: [head-scan]
    return_for: "worsening headache, repeated vomiting or new weakness"
  delirium: {diagnoses: [delirium, altered-mental-state], follows: [gcs], return_for: confusion or drowsiness}
  ketoacidosis:
    diagnoses: [diabetic-ketoacidosis, hyperosmolar-state, hyperglycaemia]
    follows: [glucose, anion-gap, bicarbonate, beta-hydroxybutyrate, potassium]
    clinic: the diabetes clinic in 1 to 2 weeks
    advice: Check glucose before meals and at bedtime
    return_for: vomiting or persistently high glucose
  low-glucose: {diagnoses: [hypoglycaemia], follows: [glucose], return_for: "sweating, shaking or confusion"}
  potassium:
    diagnoses: [hyperkalaemia]
    follows: [potassium, ecg, creatinine]
    advice: Repeat the metabolic panel within a week
    return_for: weakness or palpitations
  kidney:
    diagnoses: [kidney-injury, dehydration]
    follows: [creatinine, urea-nitrogen]
    advice: Repeat the metabolic panel within a week
    return_for: passing little urine or being unable to drink
  liver: {diagnoses: [liver-injury], follows: [alt, bilirubin, inr], return_for: jaundice or confusion}
  bleeding:
    diagnoses: [upper-gi-bleed, lower-gi-bleed, rectal-bleeding]
    follows: [haemoglobin, systolic, inr]
    treated_by: [transfusion, vitamin-k, prothrombin-complex]
    clinic: gastroenterology in 4 weeks
    advice: Repeat the blood count within a week
    return_for: "black stools, vomiting blood or lightheadedness"
  blood-loss:
    diagnoses: [bleeding, haemorrhagic-shock, major-trauma]
    follows: [haemoglobin, systolic, abdominal-scan]
    return_for: bleeding or lightheadedness
  surgical-abdomen:
    diagnoses: [appendicitis, cholecystitis, bowel-obstruction, ischaemic-bowel, peritonitis, ileus,
                biliary-colic]
    follows: [abdominal-scan, ultrasound, white-cells, temperature, pain]
    clinic: general surgery in 2 weeks
    return_for: &belly "fever, vomiting or worsening abdominal pain"
  pancreas:
    diagnoses: [pancreatitis]
    follows: [lipase, abdominal-scan, pain]
    advice: Avoid alcohol and keep to a low-fat diet
    return_for: *belly
  gut:
    diagnoses: [gastroenteritis, abdominal-pain, dyspepsia, colitis, renal-colic, diverticulitis,
                infectious-colitis, intractable-vomiting, constipation]
    follows: [abdominal-scan, pain]
    return_for: *belly
  pregnancy:
    diagnoses: [ectopic-pregnancy, early-pregnancy-bleeding]
    follows: [pregnancy, ultrasound, haemoglobin]
    clinic: gynecology within a week
    return_for: "heavy bleeding, severe pain or fainting"
  bone:
    diagnoses: [hip-fracture, fracture]
    follows: [limb-film, pain]
    clinic: orthopedics in 1 to 2 weeks
    return_for: "increasing pain, numbness or swelling"
  soft-tissue:
    diagnoses: [sprain, joint-pain, back-pain, gout]
    follows: [limb-film, pain]
    advice: Return to usual activity as pain allows
    return_for: "numbness, weakness or worsening pain"
  wound: {diagnoses: [laceration], return_for: "redness, pus or fever"}
  chest: {diagnoses: [chest-wall-pain, panic-attack, faint], follows: [ecg, troponin],
          return_for: "chest pain, breathlessness or fainting"}
  allergy:
    diagnoses: [anaphylaxis]
    follows: [systolic, oxygen-saturation]
    clinic: the allergy clinic in 4 weeks
    return_for: "swelling, wheeze or faintness"
  substances:
    diagnoses: [alcohol-withdrawal, intoxication, opioid-overdose, stimulant-intoxication]
    follows: [ethanol, gcs, heart-rate]
    clinic: addiction medicine within a week
    return_for: "seizure, confusion or drowsiness"
  mind:
    diagnoses: [psychiatric-crisis, psychosis]
    clinic: mental health services within a week
    return_for: any thought of self-harm
  sodium:
    diagnoses: [hyponatraemia]
    follows: [sodium]
    advice: Repeat the metabolic panel within a week
    return_for: confusion or a seizure
  anaemia:
    diagnoses: [anaemia]
    follows: [haemoglobin, mcv, ferritin]
    advice: Repeat the blood count within a week
    return_for: "breathlessness, fainting or bleeding"
  cirrhosis:
    diagnoses: [ascites, hepatic-encephalopathy]
    follows: [bilirubin, inr, ammonia, gcs]
    clinic: hepatology in 2 weeks
    advice: Avoid alcohol and limit salt
    return_for: "confusion, fever or bleeding"
  overdose:
    diagnoses: [acetaminophen-overdose]
    follows: [acetaminophen-level, alt, inr]
    clinic: mental health services within a week
  muscle: {diagnoses: [rhabdomyolysis], follows: [creatine-kinase, creatinine], return_for: dark urine}
  leg-clot:
    diagnoses: [deep-vein-thrombosis]
    follows: [leg-veins, d-dimer]
    clinic: the thrombosis clinic in 2 weeks
    advice: Take the blood thinner for at least three months
    return_for: "breathlessness, chest pain or bleeding"
  pressure:
    diagnoses: [hypertensive-urgency, hypertensive-emergency]
    follows: [systolic, creatinine]
    advice: Record blood pressure at home twice a day
    return_for: "chest pain, severe headache or weakness"
  pericardium:
    diagnoses: [pericarditis, pericardial-effusion]
    follows: [echo, ecg, troponin]
    clinic: cardiology in 2 weeks
    return_for: breathlessness or fainting
  foot:
    diagnoses: [diabetic-foot, osteomyelitis]
    follows: [limb-film, white-cells, temperature]
    clinic: podiatry within a week
    advice: Keep weight off the affected area
    return_for: spreading redness or fever
  trunk:
    diagnoses: [rib-fracture, vertebral-fracture, frail-fall]
    follows: [ribs, spine, pain]
    advice: Ask primary care for an assessment of the risk of falls
    return_for: "breathlessness, leg weakness or another fall"
  joint: {diagnoses: [knee-osteoarthritis], follows: [pain, haemoglobin], clinic: orthopedics in 2 weeks,
          return_for: "fever, wound drainage or calf swelling"}
  bowel-cancer: {diagnoses: [colon-cancer], follows: [haemoglobin, pain],
                 clinic: colorectal surgery in 2 weeks, return_for: *belly}
  bladder: {diagnoses: [urinary-retention], follows: [bladder, creatinine], clinic: urology within a week,
            return_for: fever or being unable to pass urine}
  virus:
    diagnoses: [viral-illness, minor-infection, tonsillitis]
    follows: [temperature]
    advice: Rest and drink plenty of fluids
    return_for: trouble breathing or swallowing

# An inpatient's standing orders, beside the treatment of each diagnosis and their own medicines.
# Doses and shares are assumed. Model-written; not reviewed by a clinician.
ward:
  purposes:  # charted as the reason for an order that is for no diagnosis
    anticoagulant: Prevention of venous thromboembolism
    laxative: Prevention of constipation
    acid-suppressant: Prevention of stress ulcers
    analgesic: Pain or fever
    antiemetic: Nausea
    melatonin: Sleep
    nicotine: Nicotine withdrawal
    insulin-lispro: High blood glucose
    insulin-glargine: High blood glucose
    dextrose: Low blood glucose
    potassium-chloride: Potassium replacement
    magnesium-sulfate: Magnesium replacement
    sodium-phosphate: Phosphate replacement
    hydralazine: High blood pressure
    multivitamin: Supplement
    vitamin-d: Supplement
    cefazolin: Prevention of surgical infection
    propofol: Sedation for ventilation
  order_sets:  # a line gives way to an earlier one that it is `not_with`
    # For home. Only what is ordered for a diagnosis is prescribed
    staphylococcus-for-home:
      when:
        leaving: true
        diagnosed: &infections [sepsis, septic-shock, pneumonia, pyelonephritis, cystitis, cellulitis, skin-abscess,
                                diabetic-foot, osteomyelitis, wound-infection, device-infection, neutropenic-fever,
                                diverticulitis, cholecystitis, appendicitis, peritonitis]
        any: [{within: 14 d, shows: {blood-growth: growth, organism: staphylococcus}}]
      order: [{give: [linezolid, trimethoprim-sulfamethoxazole], route: oral, times: 28, not_with: [antibiotic]}]
    antibiotic-for-home:
      when:
        leaving: true
        diagnosed: [sepsis, septic-shock, pneumonia, pyelonephritis, diverticulitis, diabetic-foot,
                    osteomyelitis, wound-infection, device-infection]
        unless:
          stayed: 10 d
          unless: {any: [{within: 7 d, diagnosed: [sepsis, pneumonia]}, {within: 4 d, above: {temperature: 38.2}}]}
      order: &tablets [{give: [amoxicillin-clavulanate, levofloxacin, trimethoprim-sulfamethoxazole, doxycycline], route: oral, not_with: [antibiotic]}]
    bacteraemia-for-home:
      when: {leaving: true, diagnosed: *infections, any: [{within: 10 d, shows: {blood-growth: growth}}],
             unless: {shows: {organism: skin-flora}}}
      order: *tablets
    diuretic-for-home:
      when: {leaving: true, diagnosed: [heart-failure, ascites]}
      order: [{give: furosemide, route: oral, every: 24 h, not_with: [diuretic]}]
    potassium-for-home:
      when: {leaving: true, diagnosed: [heart-failure], above: {egfr: 45}, any: [{within: 3 d, below: {potassium: 3.3}}]}
      order: [{give: potassium-chloride, dose: 20, every: 24 h, not_with: [potassium-sparing]}]
    acid-suppressant-for-home:
      when: {leaving: true, diagnosed: [upper-gi-bleed]}
      order: [{give: omeprazole, not_with: [pantoprazole]}]
    clot-prevention-for-home:
      when: {leaving: true, any: [done: [joint-replacement], done: [hip-repair]], unless: {has: [takes-anticoagulant]}}
      order: [{give: apixaban, dose: 2.5, times: 56, not_with: [anticoagulant, warfarin, clopidogrel, ticagrelor, prasugrel]}]
    stroke-prevention:
      when:
        diagnosed: [atrial-fibrillation, ischaemic-stroke]
        at_least: 2
        any: [any: [diagnosed: [atrial-fibrillation], has: [atrial-fibrillation]], any: [leaving: true, stayed: 36 h]]
        age_over: 64
        unless: {below: {haemoglobin: 9}}
      share: 0.7
      order: [{give: apixaban, dose: 5, not_with: [anticoagulant, warfarin]}]

    clot-prevention-in-kidney-failure:
      when: &poor-kidneys {any: [below: {egfr: 30}, {within: 4 d, below: {egfr: 30}}]}
      share: 0.85
      order: [{give: heparin, dose: 5000, route: subcutaneous, every: 8 h,
                        not_with: [anticoagulant, warfarin]}]
    clot-prevention:
      when: {unless: {any: [*poor-kidneys, unit: [observation]]}}
      share: 0.8
      order: &low-dose [{give: enoxaparin, dose: 40, every: 24 h, not_with: [anticoagulant, warfarin]}]
    clot-prevention-after-surgery:
      when: {any: [done: [hip-repair], done: [joint-replacement], done: [bowel-resection], done: [laparotomy]],
             unless: *poor-kidneys}
      order: *low-dose
    electrolytes:
      when: {unless: &going {leaving: true}}
      share: 0.6
      order: [{give: magnesium, every: 24 h}, {give: phosphate, every: 24 h}]
    bowels:
      when:
        unless:
          any: [diagnosed: [bowel-obstruction, ileus, peritonitis, gastroenteritis, colitis, infectious-colitis],
                shows: {abdomen: guarding}, receiving: [vasopressor]]
      share: 0.55
      order: [senna, docusate]
    pain-relief-for-home:
      when: {leaving: true, diagnosed: [knee-osteoarthritis, hip-fracture]}
      order: [{give: acetaminophen, dose: 650, every: 6 h}]
    stomach:
      share: 0.25
      order: [{give: pantoprazole, route: oral, every: 24 h, not_with: [acid-suppressant]}]
    sleep: {when: {stayed: 24 h}, share: 0.2, order: [melatonin]}
    mobility:
      when: {age_over: 69, stayed: 24 h, unit: [ward], unless: {any: [*going, diagnosed: [knee-osteoarthritis, hip-fracture]]}}
      share: 0.7
      order: [physical-therapy]
    rehabilitation:
      when: {any: [done: [hip-repair], done: [joint-replacement], diagnosed: [ischaemic-stroke, intracerebral-haemorrhage]],
             unit: [observation, ward],
             unless: {any: [*going, lately: {hip-repair: 4 h, joint-replacement: 4 h}]}}
      order: [{give: physical-therapy, every: 24 h}]
    diabetes:
      when: {any: [has: [diabetes], receiving: [insulin-glargine], diagnosed: [diabetic-ketoacidosis]]}
      order: [{give: bedside-glucose, every: 6 h}]
    mealtime-insulin:
      when: {receiving: [insulin-glargine], above: {glucose: 260}, stayed: 48 h,
             unless: {any: [*going, receiving: [insulin]]}}
      order: [{give: insulin-lispro, dose: 6, every: 8 h}]
    smoking: {when: {has: [smoker]}, share: 0.6, order: [nicotine]}
    alcohol:
      when: {any: [has: [alcohol-use], diagnosed: [alcohol-withdrawal, intoxication]]}
      order: [thiamine, folic-acid, multivitamin]
    dialysis: {when: {has: [dialysis]}, order: [{give: dialysis, every: 48 h}]}
    warfarin: {when: {receiving: [warfarin]}, order: [{give: inr, every: 24 h}]}

    intensive-care:
      when: {unit: [icu]}
      order: [{give: pantoprazole, every: 24 h, not_with: [acid-suppressant]}, {give: inr, every: 24 h}]
    shock: {when: {receiving: [vasopressor]}, order: [{give: lactate, every: 12 h}]}
    ventilated:
      when: {receiving: [intubation]}
      order: [propofol, chlorhexidine, {give: blood-gas, every: 12 h}]
    after-surgery:
      when:
        any: [done: [appendectomy], done: [cholecystectomy], done: [hip-repair], done: [laparotomy],
              done: [joint-replacement], done: [bowel-resection], done: [salpingectomy]]
      order: [{give: acetaminophen, dose: 650, every: 6 h}]

    coronary:
      when: {diagnosed: [acute-coronary-syndrome, unstable-angina, nstemi, stemi]}
      order: [{give: metoprolol, not_with: [beta-blocker]}, echocardiogram, lipid-panel]
    infarction:
      when:
        diagnosed: [stemi, nstemi, unstable-angina, acute-coronary-syndrome]
        any: [diagnosed: [nstemi, stemi], done: [pci]]
      order: [{give: clopidogrel, not_with: [ticagrelor, prasugrel]}]
      priority: urgent
    large-infarction:
      when: {diagnosed: [stemi], stayed: 24 h}
      order: [{give: [lisinopril, losartan], not_with: [ace-inhibitor, angiotensin-blocker]}]
    cardiologist: {when: {diagnosed: [unstable-angina, nstemi, stemi]}, order: [cardiology]}
    angiography:
      when: {any: [diagnosed: [nstemi], {diagnosed: [unstable-angina], shows: {ecg: st-depression}}],
             stayed: 18 h, age_under: 85, unless: *going}
      share: 0.6
      order: [pci]
    lasting-pain:
      when:
        at_least: 2
        any: [{within: 12 h, above: {pain: 3}},
              any: [{diagnosed: [nstemi], stayed: 14 h}, {diagnosed: [unstable-angina, acute-coronary-syndrome], stayed: 48 h, shows: {impression: ill}}]]
        age_under: 85
        unless: *going
      order: [pci]
      priority: urgent
    heart-failure: {when: {diagnosed: [heart-failure]}, share: 0.7, order: [echocardiogram]}
    new-heart-failure: {when: {diagnosed: [heart-failure], unless: {has: [heart-failure]}}, order: [echocardiogram]}
    weak-heart:
      when: {diagnosed: [heart-failure], shows: {echo: weak}, stayed: 36 h, above: {egfr: 29}}
      share: 0.8
      order: [{give: [lisinopril, losartan], not_with: [ace-inhibitor, angiotensin-blocker]}]
    heart-failure-tests: {when: {diagnosed: [heart-failure]}, order: [chest-x-ray, ecg, nt-probnp]}
    stroke:
      when: {diagnosed: [ischaemic-stroke, large-vessel-stroke]}
      order: [{give: [aspirin, clopidogrel], not_with: [antiplatelet, apixaban, rivaroxaban, dabigatran, warfarin]},
              ct-head, neurology, echocardiogram, haemoglobin-a1c, lipid-panel]
      priority: urgent
    fibrillation: {when: {diagnosed: [atrial-fibrillation]}, order: [ecg, thyroid-panel]}
    anaemia: {when: {below: {haemoglobin: 9}}, share: 0.4, order: [iron-studies, b12-and-folate]}
    kidney-injury: {when: {diagnosed: [kidney-injury]}, share: 0.5, order: [urine-electrolytes]}
    lasting-kidney-injury:
      {when: {diagnosed: [kidney-injury], stayed: 3 d, above: {creatinine: 2}, unless: *going}, order: [bladder-scan]}
    vancomycin: {when: {receiving: [vancomycin]}, order: [{give: vancomycin-level, every: 48 h}]}
    brain-bleed:
      when: &brain-bleed {diagnosed: [intracerebral-haemorrhage, subarachnoid-haemorrhage, subdural-haematoma]}
      order: [ct-head, surgery]
    reversal:
      when: {any: [*brain-bleed], has: [takes-anticoagulant], unless: {stayed: 48 h}}
      order: [prothrombin-complex]
    sepsis: {when: {diagnosed: [sepsis, septic-shock]}, order: [blood-culture, lactate]}
    abdominal-source:
      when: {diagnosed: [sepsis, septic-shock], unless: *going,
             any: [shows: {abdomen: [tender, guarding]}, &inflamed {shows: {abdominal-scan: inflammation}}]}
      order: [ct-abdomen, {give: metronidazole, not_with: [anaerobic-cover]}]
    guarding:
      when:
        any: [{diagnosed: [sepsis, septic-shock], shows: {abdomen: guarding}}, {<<: *inflamed, diagnosed: [septic-shock]},
              shows: {abdominal-scan: [collection, perforation]}, {diagnosed: [septic-shock], shows: {limbs: red}}]
        unless: *going
      order: [surgery]
    hidden-source:
      when: {diagnosed: [sepsis, septic-shock], receiving: [vasopressor], stayed: 24 h, unless: {shows: {chest-film: opacity}}}
      order: [ct-abdomen, echocardiogram]
    swollen-calf: {when: {shows: {limbs: calf}, unless: *going}, order: [venous-ultrasound]}
    kidney-infection: {when: {diagnosed: [pyelonephritis], unless: *going}, order: [urinalysis, urine-culture]}
    slow-to-settle:
      when: {diagnosed: [pyelonephritis, gastroenteritis, infectious-colitis, diverticulitis], stayed: 5 d,
             shows: {impression: ill}}
      order: [ct-abdomen]
    embolism:
      when: {diagnosed: [pulmonary-embolism], unless: {any: [*going, below: {egfr: 30}]}}
      order: [ct-pulmonary-angiogram, ecg, troponin, echocardiogram]
      priority: urgent
    influenza:
      when: {diagnosed: [viral-illness], stayed: 6 h, any: [{within: 3 d, above: {temperature: 38.3}}], unless: {any: [*going, stayed: 6 d]}}
      order: [oseltamivir]
    pneumonia:
      when: {diagnosed: [pneumonia], unless: {any: [*going, stayed: 72 h]}}
      order: [chest-x-ray, {give: [azithromycin, doxycycline], not_with: [levofloxacin]}]
    chronic-lung-disease:
      when: {diagnosed: [copd-exacerbation], unless: *going}
      order: [chest-x-ray, {give: ipratropium, not_with: [tiotropium]}]
    basal-insulin:
      when: {diagnosed: [diabetic-ketoacidosis], above: {bicarbonate: 16}}
      order: [insulin-glargine, haemoglobin-a1c]
      priority: urgent  # so that it acts before the infusion ends
    high-glucose:
      {when: {diagnosed: [hyperosmolar-state, hyperglycaemia]}, order: [haemoglobin-a1c]}
    after-hyperosmolar-state: {when: {diagnosed: [hyperosmolar-state]}, order: [insulin-glargine]}
    obstruction: {when: {diagnosed: [bowel-obstruction, ileus], unless: *going}, order: [nasogastric-tube], priority: urgent}
    obstruction-tests: {when: {diagnosed: [bowel-obstruction], unless: *going}, order: [ct-abdomen, surgery]}
    shortened-leg: {when: {shows: {limbs: shortened}, unless: *going}, order: [limb-x-ray]}
    varices:
      when: {diagnosed: [upper-gi-bleed], has: [cirrhosis], unless: {any: [*going, stayed: 5 d]}}
      order: [{give: [ceftriaxone, levofloxacin], not_with: [antibiotic]}, {give: octreotide, every: 6 h}]
      priority: urgent
    unexplained-bleeding:
      when: {diagnosed: [bleeding], unless: *going}
      order: [{give: pantoprazole, not_with: [omeprazole]}, inr, medical-consultation]
    colitis: {when: {diagnosed: [colitis]}, order: [vancomycin-oral]}

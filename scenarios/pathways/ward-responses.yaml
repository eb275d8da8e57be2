# What a new vital sign or result brings. Those `by_nurse` are standing orders, whoever is in charge.
# Thresholds, doses, shares and lapses are assumed. Model-written; not reviewed by a clinician.
ward:
  responses:
    rapid-response:
      when:
        any: [below: {systolic: 78}, below: {oxygen-saturation: 84}, above: {heart-rate: 150},
              below: {heart-rate: 35}, below: {respiratory-rate: 8}, above: {respiratory-rate: 34},
              below: {gcs: 9}]
        unit: [observation, ward]
        unless: &comfort {done: [comfort-care]}
      order: [rapid-response]
      again: 6 h
      priority: stat
      by_nurse: true
      lapse: 0.15
    code-status:
      when: {any: [age_over: 84, {age_over: 69, has: [dementia, cancer]}]}
      share: 0.35
      order: [do-not-resuscitate]
      by_nurse: true

    # Breathing
    oxygen:
      when: {below: {oxygen-saturation: 90}, unless: {receiving: [oxygen]}}
      order: [oxygen]
      again: 1 min
      by_nurse: true
    weaning:
      when:
        receiving: [oxygen]
        above: {oxygen-saturation: 95}
        below: {respiratory-rate: 21}
        unless: {receiving: [ventilation, vasopressor]}
      order: [room-air]
      again: 12 h
      priority: routine
      by_nurse: true
    trial-on-air:
      when: {receiving: [oxygen], shows: {impression: ready}, above: {oxygen-saturation: 91},
             unless: {receiving: [ventilation]}}
      order: [room-air]
      again: 20 h
      priority: routine
    airway:
      when:
        any:
          - {receiving: [non-invasive-ventilation], below: {oxygen-saturation: 86}}
          - {receiving: [oxygen], below: {oxygen-saturation: 76}}
          - {receiving: [oxygen], below: {oxygen-saturation: 87, gcs: 11}}
          - below: {gcs: 9}
            unless:  # these wake up
              diagnosed: [opioid-overdose, intoxication, seizure, hypoglycaemia]
              above: {oxygen-saturation: 90}
        unless:
          any:
            - receiving: [intubation]
            - done: [do-not-resuscitate]
            - {unit: [observation, ward, icu], unless: {in_unit_for: 1 s}}  # a fresh reading is coming
      order: [intubation, [etomidate, ketamine], rocuronium]
      again: 1 h
      priority: stat
    after-an-arrest:
      when: {lately: {resuscitation: 1 h}, unless: {any: [receiving: [intubation], done: [do-not-resuscitate]]}}
      order: [intubation, ecg]
      again: 1 h
      priority: stat
      by_nurse: true
    tube-check: {when: {lately: {intubation: 3 h}}, order: [chest-x-ray, blood-gas], again: 12 h}
    boarders-sedation: {when: {unit: [ed], receiving: [intubation]}, order: [propofol]}
    mask:
      when:
        receiving: [oxygen]
        any: [below: {oxygen-saturation: 84}, {below: {oxygen-saturation: 88}, above: {respiratory-rate: 21}},
              {below: {oxygen-saturation: 91}, above: {respiratory-rate: 32}},
              {shows: {chest-film: oedema}, above: {respiratory-rate: 32}, below: {oxygen-saturation: 94}}]
        unless:
          any: [receiving: [ventilation], shows: {chest-film: pneumothorax},
                {above: {oxygen-saturation: 79}, unless: {within: 10 min, above: {oxygen-flow: 0}}},  # taken on air
                {below: {gcs: 11}, unless: {done: [do-not-resuscitate]}}]
      order: [non-invasive-ventilation]
      again: 1 h
      priority: stat
    low-saturation:
      {when: {below: {oxygen-saturation: 87}}, order: [chest-x-ray, blood-gas], again: 24 h}
    fast-breathing: {when: {above: {respiratory-rate: 33}, stayed: 12 h}, order: [chest-x-ray, blood-gas], again: 24 h}
    embolism:
      when:
        below: {oxygen-saturation: 91}
        above: {heart-rate: 105}
        shows: {chest-film: clear, lungs: clear}
        unless: {any: [diagnosed: [pulmonary-embolism], below: {egfr: 30}]}
      order: [ct-pulmonary-angiogram]
    wheeze: {when: {shows: {lungs: wheeze}}, order: [albuterol], again: 6 h}
    hard-wheeze:
      when: {diagnosed: [asthma, copd-exacerbation], above: {respiratory-rate: 27}}
      order: [blood-gas, magnesium-sulfate, methylprednisolone]
      again: 30 h
    antidote:
      when:
        any: [below: {respiratory-rate: 9}, {diagnosed: [opioid-overdose], below: {gcs: 10}}]
        unless: {any: [receiving: [intubation], *comfort]}
      order: [naloxone]
      again: 30 min
      priority: stat

    # Circulation
    bolus:
      when:
        any: [below: {systolic: 85}, {below: {systolic: 91}, any: [above: {lactate: 2}, diagnosed: [sepsis, septic-shock]]}]
        unless: {any: [receiving: [furosemide], &filled {receiving: [vasopressor], lately: {lactated-ringers: 24 h}}]}
      order: [lactated-ringers]
      again: 8 h
    resuscitation:  # about 30 mL/kg, with what was given before
      when:
        diagnosed: [sepsis, septic-shock]
        within: 4 h
        any: [above: {lactate: 4}, below: {systolic: 90}]
        unless: &wet {any: [receiving: [furosemide], shows: {chest-film: oedema}, has: [dialysis]]}
      order: [lactated-ringers]
      again: 150 min
    running-dry:
      when: {above: {heart-rate: 120}, below: {systolic: 105}, unless: {any: [*wet, *filled, diagnosed: [heart-failure, atrial-fibrillation]]}}
      order: [lactated-ringers]
      again: 16 h
    strangling:
      when: {diagnosed: [bowel-obstruction], any: [above: {heart-rate: 120}, above: {pain: 7}], unless: {done: [laparotomy]}}
      after: 18 h
      order: [lactated-ringers, lactate, surgery]
      again: 30 h
    hyperosmolar:
      when: {diagnosed: [hyperosmolar-state, diabetic-ketoacidosis], above: {glucose: 450}, unless: *wet}
      order: [lactated-ringers]
      again: 4 h
    little-urine:
      when: {below: {urine-output: 15}, in_unit_for: 1 h, unit: [icu], unless: {any: [*wet, *filled, stayed: 3 d]}}
      order: [lactated-ringers]
      again: 10 h
    full-bladder: {when: {shows: {bladder: full}}, order: [urinary-catheter]}
    no-urine: {when: {below: {urine-output: 10}, in_unit_for: 4 h, unit: [icu]}, order: [bladder-scan, metabolic-panel], again: 20 h}
    pressor:
      when:
        below: {systolic: 80, mean-pressure: 65}
        any:  # not one odd reading
          [shows: {impression: critical}, unit: [icu], receiving: [admit-icu], below: {systolic: 65},
           above: {lactate: 4}]
      order: [norepinephrine]
      priority: stat
    pressor-after-fluid:
      when:
        below: {systolic: 90, mean-pressure: 65}
        lately: {lactated-ringers: 8 h, saline: 3 h}
        any: [shows: {impression: critical}, unit: [icu], receiving: [admit-icu], above: {lactate: 4},
              {below: {systolic: 82}, lately: {lactated-ringers: 8 h}}]
      order: [norepinephrine]
      priority: stat
    pressor-again:
      when: {unit: [ed], done: [norepinephrine], below: {systolic: 95, mean-pressure: 65}}
      order: [norepinephrine]
      priority: stat
    second-pressor:
      when: {receiving: [norepinephrine], dosed_above: {norepinephrine: 18}, below: {mean-pressure: 65}}
      order: [{give: vasopressin, every: 12 h}, {give: hydrocortisone, dose: 50, every: 6 h}]
      priority: stat
    lasting-acidosis:
      when: {diagnosed: [diabetic-ketoacidosis], below: {bicarbonate: 14}}
      after: 18 h
      order: [blood-gas, lactate, blood-culture, medical-consultation]
      again: 24 h
    staphylococcus-in-blood:
      when: {shows: {blood-growth: growth, organism: staphylococcus}}
      order: [blood-culture, echocardiogram, medical-consultation]
      again: 48 h
    massive-embolism:
      when: {shows: {pulmonary-arteries: embolus}, any: [below: {systolic: 82}, {below: {systolic: 100}, receiving: [vasopressor]}]}
      order: [alteplase]
      priority: stat
    high-pressure:
      when:
        above: {systolic: 195}
        unless: {diagnosed: [ischaemic-stroke, large-vessel-stroke], below: {systolic: 220}, unless: {stayed: 3 d}}
      order: [[hydralazine, labetalol]]
      again: 6 h
    high-pressure-after-lysis:
      when: {above: {systolic: 180}, lately: {alteplase: 24 h, tenecteplase: 24 h}}
      order: [[labetalol, hydralazine]]
      again: 90 min
      priority: stat
    high-pressure-after-a-bleed:
      when: {diagnosed: [intracerebral-haemorrhage, subdural-haematoma], above: {systolic: 160}, unless: {receiving: [nicardipine]}}
      order: [[labetalol, hydralazine]]
      again: 4 h
    lasting-high-pressure:
      when: {above: {systolic: 180}, lately: {hydralazine: 2 d, labetalol: 2 d}, unless: {receiving: [nifedipine]}}
      after: 24 h
      order: [amlodipine]
    resistant-high-pressure:
      when: {above: {systolic: 200}, done: [hydralazine], receiving: [amlodipine, nifedipine]}
      after: 36 h
      order: [[clonidine, carvedilol]]
    fast-pulse: {when: {above: {heart-rate: 130}}, order: [ecg], again: 24 h}
    lasting-fast-pulse:
      when: {above: {heart-rate: 128}, stayed: 12 h, below: {temperature: 38},
             unless: {any: [*wet, unit: [icu], diagnosed: [atrial-fibrillation, heart-failure]]}}
      order: [lactated-ringers, thyroid-panel]
      again: 4 d
    still-congested:
      when: {diagnosed: [heart-failure], shows: {lungs: crackles, impression: [ill, critical]}, stayed: 3 d,
             above: {potassium: 3.7, sodium: 132, systolic: 110}}
      order: [metolazone]
      again: 3 d
      priority: routine
    fast-fibrillation:
      when: {diagnosed: [atrial-fibrillation], shows: {ecg: fibrillation}, above: {heart-rate: 135}}
      order: [amiodarone]
      again: 4 h
    fibrillation-at-a-good-pressure:
      when: {diagnosed: [atrial-fibrillation], shows: {ecg: fibrillation}, above: {heart-rate: 125, systolic: 110}}
      order: [{give: metoprolol, dose: 25}]
      again: 4 h
    worse-after-angina:
      when:
        diagnosed: [acute-coronary-syndrome, unstable-angina, nstemi]
        any: [shows: {impression: critical}, shows: {appearance: [unwell, critical]}, above: {pain: 6}]
        unless: {diagnosed: [stemi]}
      order: [ecg]
      again: 4 h
      priority: stat
    new-coronary:
      when: {diagnosed: &coronary [acute-coronary-syndrome, unstable-angina, nstemi, stemi], within: 2 h}
      order: [ecg, troponin]
      again: 6 h
    lasting-angina:
      when: {diagnosed: *coronary, above: {pain: 3, systolic: 100}, stayed: 6 h}
      order: [ecg, troponin, nitroglycerin]
      again: 10 h
    slow-pulse: {when: {below: {heart-rate: 36}}, order: [atropine, ecg], again: 4 h, priority: stat}
    ischaemia: {when: {shows: {ecg: [st-elevation, st-depression]}}, order: [troponin], again: 24 h}
    blood:
      {when: {below: {haemoglobin: 7}}, order: [transfusion, {give: blood-count, after: 4 h}], again: 3 h, lapse: 0.03}
    more-blood: {when: {below: {haemoglobin: 6}, lately: {transfusion: 3 h}}, order: [transfusion], again: 1 h}
    count-in-shock: {when: {receiving: [vasopressor], unless: {unit: [ed]}}, order: [blood-count], again: 14 h}
    blood-for-the-heart:
      when: {below: {haemoglobin: 7.6}, any: [diagnosed: *coronary, has: [coronary-disease, heart-failure]]}
      order: [transfusion]
      again: 24 h
    serial-counts:
      when: {diagnosed: &gut-bleed [upper-gi-bleed, lower-gi-bleed, bleeding],
             any: [{diagnosed: *gut-bleed, within: 44 h}, lately: {transfusion: 18 h}],
             unless: {leaving: true}}
      order: [blood-count]
      again: 8 h
    bleeding-on-warfarin:
      when: {diagnosed: *gut-bleed, has: [takes-anticoagulant], above: {inr: 1.5}}
      order: [vitamin-k]
    bleeding-badly:
      when:
        <<: &exsanguinating
          diagnosed: *gut-bleed
          any: [{shows: {appearance: critical}, below: {systolic: 110}}, below: {systolic: 88}]
        within: 24 h
        unless: {any: [*wet, *filled]}
      order: [lactated-ringers, blood-count]
      again: 4 h
      priority: stat
    bleeding-badly-on-a-blood-thinner:
      {when: {<<: *exsanguinating, has: [takes-anticoagulant], unless: {stayed: 72 h}}, order: [prothrombin-complex], priority: stat}

    # Chemistry
    first-tests:  # of someone who has not come through the emergency department
      when: {unit: [observation, ward, icu], unless: {any: [done: [metabolic-panel], done: [assessment]]}}
      order: [blood-count, metabolic-panel]
      again: 12 h
      priority: routine
    boarders-tests: {when: {unit: [ed]}, after: 12 h, order: [metabolic-panel, blood-count], again: 18 h}
    very-low-potassium:
      when: {below: {potassium: 3}}
      order: [potassium-chloride, {give: metabolic-panel, after: 4 h}]
      again: 2 h
    potassium:
      when: {below: {potassium: 3.6}, unless: {below: {egfr: 20}}}
      order: [potassium-chloride]
      again: 6 h
      lapse: 0.1
    potassium-with-insulin:
      when: {receiving: [insulin-infusion], below: {potassium: 5}}
      order: [{give: potassium-chloride, dose: 20, route: intravenous}]
      again: 4 h
    falling-potassium:  # before insulin must stop, and so that it soon starts again
      when:
        any: [{diagnosed: [diabetic-ketoacidosis], below: {potassium: 3.5, bicarbonate: 17}},
              {diagnosed: [hyperosmolar-state], below: {potassium: 3.5}, above: {glucose: 280}}]
      order: [potassium-chloride, {give: metabolic-panel, after: 90 min}]
      again: 1 h
    high-potassium: {when: {above: {potassium: 5.9}}, order: [ecg, calcium-gluconate], again: 6 h}
    rising-potassium:
      {when: {above: {potassium: 5.5}, unless: {has: [dialysis]}}, order: [{give: metabolic-panel, after: 6 h}], again: 6 h}
    low-sodium: {when: {below: {sodium: 122, glucose: 250}}, order: [{give: metabolic-panel, after: 8 h}], again: 8 h}
    high-sodium:
      when: {above: {sodium: 150}, unless: {lately: {hypertonic-saline: 2 d}}}
      order: [maintenance-fluid, {give: metabolic-panel, after: 12 h}]
      again: 11 h
    very-low-sodium: {when: {below: {sodium: 118, glucose: 250}}, order: [hypertonic-saline], again: 7 h}
    very-high-glucose:
      {when: {above: {glucose: 500}}, order: [{give: bedside-glucose, after: 2 h}], again: 2 h, by_nurse: true}
    high-vancomycin: {when: {above: {vancomycin-level: 20}}, order: [{give: vancomycin-level, after: 18 h}], again: 18 h}
    recheck:
      when:
        any: [diagnosed: [hyperkalaemia, diabetic-ketoacidosis], receiving: [insulin]]
        unless:
          below: {potassium: 5.5}
          any: [above: {bicarbonate: 16}, unless: {diagnosed: [diabetic-ketoacidosis]}]
          unless: {receiving: [insulin-infusion]}
      order: [metabolic-panel]
      again: 4 h
    high-lactate: {when: {above: {lactate: 4}}, order: [{give: lactate, after: 5 h}], again: 5 h}
    acidosis: {when: {above: {lactate: 6}}, order: [blood-gas, metabolic-panel], again: 10 h}
    lasting-lactate: {when: {above: {lactate: 4}, unit: [observation, ward]}, order: [urgent-review], again: 8 h}
    clotting-before-surgery:
      when:
        has: [takes-anticoagulant]
        receiving: &operations [appendectomy, cholecystectomy, hip-repair, bowel-resection,
                                joint-replacement, laparotomy]
      order: [inr]
      again: 24 h
      priority: stat
    reversal-before-surgery:
      when: {receiving: *operations, above: {inr: 1.5}, has: [takes-anticoagulant]}
      order: [vitamin-k, prothrombin-complex]
      priority: stat
    wide-gap:
      {when: {above: {anion-gap: 24}, below: {bicarbonate: 19}}, order: [lactate, blood-gas, ketones], again: 48 h}
    uraemia:
      when: {above: {creatinine: 4.5, urea-nitrogen: 110}, unless: {has: [dialysis]}}
      after: 24 h
      order: [dialysis]
      again: 48 h
    deep-acidosis:
      when: {below: {ph: 7.22}, above: {creatinine: 2}, unless: {diagnosed: [diabetic-ketoacidosis]}}
      order: [{give: sodium-bicarbonate, dose: 100}]
      again: 10 h
    uraemic-acidosis: {when: {below: {ph: 7.2}, above: {creatinine: 3.5}, unit: [icu]}, order: [dialysis], again: 24 h}
    low-iron: {when: {below: {ferritin: 30}}, order: [ferrous-sulfate]}
    low-b12: {when: {below: {cobalamin: 200}}, order: [vitamin-b12]}
    magnesium: {when: {below: {magnesium: 1.8}}, order: [magnesium-sulfate], again: 12 h, lapse: 0.2}
    phosphate: {when: {below: {phosphate: 2.3}}, order: [sodium-phosphate], again: 12 h, lapse: 0.2}
    low-glucose:
      when: {below: {glucose: 65}}
      order: [dextrose, {give: bedside-glucose, after: 30 min}]
      again: 20 min
      priority: stat
      by_nurse: true
    low-glucose-again:
      when: {below: {glucose: 65}, lately: {dextrose: 24 h}}
      order: [dextrose-saline]
      again: 12 h
    after-sugar:
      when: {lately: {dextrose: 10 h, insulin: 4 h, insulin-infusion: 8 h}}
      order: [bedside-glucose]
      again: 110 min
      by_nurse: true
    boarders-glucose:
      when: {unit: [ed], any: [has: [diabetes], diagnosed: [hyperglycaemia, hyperosmolar-state]]}
      order: [bedside-glucose]
      again: 5 h
      by_nurse: true
    glucose-check:
      when: {any: [receiving: [insulin], &acidotic {diagnosed: [diabetic-ketoacidosis], unless: {above: {bicarbonate: 16}}}]}
      order: [bedside-glucose]
      again: 50 min
      by_nurse: true
    ketoacidosis:
      when: {any: [*acidotic], above: {glucose: 150}}
      order: [{give: insulin-infusion, dose: 3}]
    relapsing:
      when: {diagnosed: [diabetic-ketoacidosis, hyperosmolar-state], above: {glucose: 400}}
      order: [metabolic-panel]
      again: 5 h
    out-of-control:
      when:
        any: [{diagnosed: [diabetic-ketoacidosis], above: {glucose: 400}, below: {bicarbonate: 20}},
              {diagnosed: [hyperosmolar-state], above: {glucose: 500}}]
      order: [insulin-infusion]
    sugar-with-insulin:
      when: {receiving: [insulin-infusion], below: {glucose: 300}, unless: {receiving: [dextrose-saline]}}
      order: [dextrose-saline]
      again: 10 h
    basal-insulin:
      when: {has: [diabetes], above: {glucose: 250}, unless: {any: [*acidotic, leaving: true]}}
      after: 12 h
      order: [insulin-glargine]
    insulin-scale-high:
      when: {above: {glucose: 300}, unless: &no-scale {any: [receiving: [insulin], *acidotic, *comfort, lately: {dextrose: 3 h}]}}
      order: [{give: insulin-lispro, dose: 8}]
      again: 4 h
      by_nurse: true
    insulin-scale-middle:
      when: {above: {glucose: 220}, unless: *no-scale}
      order: [{give: insulin-lispro, dose: 4}]
      again: 4 h
      by_nurse: true
    insulin-scale-low:
      when: {above: {glucose: 160}, has: [diabetes], unless: *no-scale}
      order: [{give: insulin-lispro, dose: 2}]
      again: 4 h
      by_nurse: true

    # Infection
    before-surgery:
      when: {receiving: [hip-repair, joint-replacement, bowel-resection, laparotomy], unless: {receiving: [antibiotic]}}
      order: [[cefazolin, vancomycin]]
      again: 3 d
    cultures:
      when: {any: [above: {temperature: 38.5}, above: {white-cells: 25}]}
      order: [blood-culture]
      again: 48 h
      lapse: 0.2
    broaden:
      when:
        receiving: [ceftriaxone]
        any: [above: {temperature: 38.8}, above: {lactate: 3.5}]
        unless: &covered {shows: {to-ceftriaxone: susceptible}}
      after: 24 h
      order: [meropenem, vancomycin]
    broaden-in-shock:
      when: {at_least: 2, any: [receiving: [ceftriaxone], receiving: [vasopressor]], unless: *covered}
      order: [meropenem, vancomycin]
      priority: stat
    acquired-in-hospital:
      when:
        stayed: 3 d
        at_least: 2
        any: [{diagnosed: [pneumonia, sepsis, septic-shock], within: 1 h},
              any: [above: {temperature: 37.9}, above: {white-cells: 18}, receiving: [ventilation]]]
        unless: {any: [*covered, leaving: true]}
      order: [blood-culture, meropenem]
    broaden-in-intensive-care:
      when: {receiving: [ceftriaxone], diagnosed: [pneumonia], unit: [icu], shows: {impression: critical}, unless: *covered}
      after: 48 h
      order: [meropenem, vancomycin]
    pseudomonas: {when: {receiving: [ceftriaxone], shows: {organism: pseudomonas}}, order: [meropenem]}
    lasting-bacteraemia:
      when: {shows: {blood-growth: growth, organism: [e-coli, klebsiella, pseudomonas, enterococcus]}, stayed: 5 d}
      order: [ct-abdomen, medical-consultation]
      again: 5 d
    gram-positive:
      when: {shows: {blood-growth: growth, organism: [staphylococcus, enterococcus]}, unless: *covered}
      order: [[vancomycin, linezolid]]
    new-peritonitis: {when: {diagnosed: [peritonitis], within: 2 h}, order: [ct-abdomen, surgery], again: 12 h, priority: stat}
    fever-after-surgery:
      when:
        above: {temperature: 38.3}
        any: [done: [laparotomy], done: [bowel-resection], done: [cholecystectomy], done: [appendectomy]]
        unless: {lately: {laparotomy: 60 h, bowel-resection: 60 h, cholecystectomy: 60 h, appendectomy: 60 h}}
      order: [ct-abdomen, liver-panel]
      again: 5 d
    lasting-source:
      when: {any: [shows: {abdomen: guarding}, shows: {abdominal-scan: inflammation}], above: {lactate: 2},
             receiving: [vasopressor], stayed: 48 h}
      order: [ct-abdomen, surgery]
      again: 60 h
    surgeons-advice:
      when:
        shows: {surgical-opinion: operate}
        diagnosed: [septic-shock, bowel-obstruction]
        unless: {any: [diagnosed: [appendicitis, cholecystitis, hip-fracture], done: [do-not-resuscitate]]}
      order: [laparotomy]
    narrow:
      when: {receiving: [meropenem, cefepime, vancomycin], shows: {to-ceftriaxone: susceptible}}
      order: [ceftriaxone]

    # As needed
    severe-pain:
      when: {above: {pain: 6, respiratory-rate: 11, gcs: 13, systolic: 95}}
      order: [[hydromorphone, morphine, fentanyl]]
      again: 4 h
      by_nurse: true
    moderate-pain:
      when: {above: {pain: 4, respiratory-rate: 11, gcs: 13}, below: {pain: 7}}
      share: 0.6
      order: [[oxycodone, tramadol]]
      again: 6 h
      priority: routine
      by_nurse: true
    pain-or-fever:
      when:
        any: [above: {pain: 2}, above: {temperature: 38.3}]
        unless: {any: [receiving: [acetaminophen], diagnosed: [liver-injury]]}
      order: [{give: acetaminophen, dose: 650}]
      again: 6 h
      priority: routine
      by_nurse: true
    nausea:
      when: {any: [above: {pain: 6}, {complaint: [vomiting], above: {pain: 2}}]}
      share: 0.5
      order: [{give: ondansetron, route: intravenous}]
      again: 12 h
      priority: routine
      by_nurse: true

    # When things do not go well
    second-opinion:
      when:
        shows: {impression: ill}
        any: [{unexplained: true, stayed: 24 h}, {stayed: 72 h, above: {temperature: 38.2}}, stayed: 8 d]
      order: [medical-consultation]
      again: 7 d
      priority: routine
    worse-in-intensive-care:
      when:
        unit: [icu]
        any: [below: {systolic: 80}, below: {oxygen-saturation: 86}, above: {temperature: 38.8},
              above: {heart-rate: 135}]
      order: [urgent-review]
      again: 24 h
    intensivist:
      {when: {shows: {impression: critical}, unit: [observation, ward]}, order: [critical-care-consultation], again: 3 d}
    brain-swelling:
      when:
        diagnosed: [ischaemic-stroke, large-vessel-stroke, intracerebral-haemorrhage, subdural-haematoma]
        below: {gcs: 11}
        unless: {receiving: [propofol], unless: {diagnosed: [intracerebral-haemorrhage, subdural-haematoma]}}
      order: [ct-head, hypertonic-saline]
      again: 48 h
    drowsy-after-a-stroke:
      when: {diagnosed: [ischaemic-stroke, large-vessel-stroke], below: {gcs: 13}, unit: [observation, ward]}
      order: [urgent-review, ct-head]
      again: 24 h
    deepening-coma:
      when: {diagnosed: [intracerebral-haemorrhage, subdural-haematoma], below: {gcs: 8}, unless: {receiving: [propofol]}}
      order: [ct-head, surgery]
      again: 12 h
      priority: stat
    after-a-brain-bleed:
      when: {diagnosed: [intracerebral-haemorrhage, subdural-haematoma], stayed: 8 h, unless: {stayed: 16 h}}
      order: [ct-head]
      again: 8 h
    after-lysis:
      when: {diagnosed: [ischaemic-stroke, large-vessel-stroke], lately: {alteplase: 40 h, tenecteplase: 40 h}, stayed: 22 h}
      order: [ct-head]
      again: 20 h
    new-deficit:
      when: {shows: {neurology: focal-deficit}}
      order: [ct-head]
    comfort-care:
      when:
        shows: {impression: critical}
        unit: [icu]
        any:
          - {done: [do-not-resuscitate], in_unit_for: 72 h, any: [receiving: [vasopressor, ventilation], below: {gcs: 9}]}
          - {diagnosed: [cardiac-arrest, intracerebral-haemorrhage], in_unit_for: 5 d, below: {gcs: 6}}
      share: 0.6
      order: [do-not-resuscitate, comfort-care]
      priority: routine
    ease:
      when: {done: [comfort-care], any: [above: {respiratory-rate: 22}, above: {pain: 2}]}
      order: [{give: morphine, dose: 2}]
      again: 4 h
      by_nurse: true

# How wards and intensive care read the chart: see docs/model.md. Their orders are in ward-*.yaml.
# Thresholds, doses and shares are assumed. Model-written; not reviewed by a clinician.
ward:
  source: assumed
  reviews: {admission: admission-review, round: ward-round, call: urgent-review, emergency: rapid-response}
  daily: [blood-count, metabolic-panel]
  escalate:
    at_least: 2
    any: [above: {heart-rate: 110}, above: {respiratory-rate: 22}, above: {temperature: 38.2},
          above: {heart-rate: 140}, below: {systolic: 95}, below: {systolic: 85},
          below: {oxygen-saturation: 90}]
    unless: {any: [done: [comfort-care], unit: [icu]]}
  work_up: [lactate, differential-count]
  boarding: 2 h
  outreach: {any: [done: [norepinephrine], done: [nicardipine], done: [intubation], receiving: [admit-icu]]}
  resuscitation:
    when: {unless: {any: [done: [do-not-resuscitate], done: [comfort-care]]}}
    order: resuscitation

  levels:
    - level: icu
      when:
        any:
          - shows: {impression: critical}
          - receiving: [vasopressor, ventilation, insulin-infusion, nicardipine, esmolol]
          - {unit: [ed], done: [norepinephrine]}
          - below: {systolic: 65}
          - {within: 4 h, below: {ph: 7.22}}
          - {below: {systolic: 85}, above: {lactate: 4}}
          - {diagnosed: [sepsis, septic-shock], above: {lactate: 5}}
          - {below: {systolic: 75}, above: {lactate: 2}, done: [lactated-ringers]}
          - any: [receiving: [alteplase, tenecteplase], lately: {alteplase: 22 h, tenecteplase: 22 h}]
          - unit: [icu]  # and not yet steady enough to leave it
            any: [lately: {norepinephrine: 8 h}, {within: 6 h, below: {systolic: 85}},
                  above: {heart-rate: 128}, above: {temperature: 39.4}, above: {glucose: 400}]
            unless: {in_unit_for: 5 d}
        unless: {done: [comfort-care]}
    - {level: psychiatric, when: {shows: {impression: unsafe}}}
    - level: home
      when:
        any: [shows: {impression: ready}, {leaving: true, shows: {impression: improving}}]
        unless:
          any:
            - above: {temperature: 38.2}
            - above: {heart-rate: 120}
            - below: {heart-rate: 40}
            - above: {respiratory-rate: 26}
            - below: {systolic: 85}
            - above: {systolic: 220}
            - below: {oxygen-saturation: 88}
            - below: {gcs: 13}
            - above: {potassium: 5.9}
            - below: {potassium: 3}
            - below: {haemoglobin: 7}
            - below: {glucose: 55}
            - {below: {glucose: 75}, diagnosed: [diabetic-ketoacidosis, hyperosmolar-state]}  # their insulin is on hold
            - any:
                - above: {glucose: 350}
                - above: {systolic: 205}
                - below: {sodium: 125}
                - below: {systolic: 91}
                - above: {sodium: 150}
                - below: {potassium: 3.2}
                - {risen: {creatinine: 1.12}, above: {creatinine: 3.5}, unless: &no-worse {any: [fallen: {creatinine: 0.9}, has: [dialysis]]}}
                - below: {bicarbonate: 15}
                - {above: {potassium: 5.5}, unless: {has: [dialysis]}}
                - {risen: {creatinine: 1.5}, above: {creatinine: 1.5}, unless: *no-worse}
                - {below: {white-cells: 1}, diagnosed: [neutropenic-fever]}
              unless: &long {stayed: 7 d}
            - any:
                - {within: 18 h, above: {temperature: 38.3}, unit: [ward]}
                - {within: 18 h, below: {systolic: 82}}
                - {within: 24 h, above: {lactate: 4}}
              unless: {stayed: 21 d}
            - {within: 4 d, shows: {blood-growth: growth, organism: staphylococcus}}
            - {above: {pain: 7}, unless: {stayed: 3 d}}
            - {within: 3 d, shows: {blood-growth: growth}, receiving: [identification, susceptibilities]}
            - {any: [receiving: [oxygen], above: {heart-rate: 112}], unless: {stayed: 21 d}}
            - {diagnosed: [heart-failure], shows: {lungs: crackles, appearance: [unwell, critical]}, unless: *long}
            - any: [diagnosed: [nstemi, stemi], {diagnosed: [unstable-angina], shows: {ecg: st-depression}}]
              unless: {stayed: 44 h}
            - {unit: [ward], unless: {stayed: 14 h}}
            - {diagnosed: [sepsis, septic-shock], any: [unless: {stayed: 60 h}, {diagnosed: [sepsis, septic-shock], within: 44 h}]}
            - &awaiting-surgery
              any:
                - {diagnosed: [appendicitis], unless: {done: [appendectomy]}}
                - {diagnosed: [cholecystitis], unless: {done: [cholecystectomy]}}
                - {diagnosed: [hip-fracture], unless: {done: [hip-repair]}}
                - {diagnosed: [knee-osteoarthritis], unless: {done: [joint-replacement]}}
                - {diagnosed: [colon-cancer], unless: {done: [bowel-resection]}}
                - {diagnosed: [peritonitis, ischaemic-bowel], unless: {done: [laparotomy]}}
              unless: *long
            - lately: {laparotomy: 60 h, bowel-resection: 40 h, hip-repair: 36 h, pci: 12 h, insulin: 12 h,
                       room-air: 12 h, norepinephrine: 44 h, chest-tube: 30 h, transfusion: 6 h, alteplase: 40 h,
                       nasogastric-tube: 30 h}
            - {diagnosed: [upper-gi-bleed], lately: {norepinephrine: 60 h}}
            - unit: [icu]
            - receiving: [appendectomy, cholecystectomy, hip-repair, joint-replacement, bowel-resection,
                          laparotomy, pci, endoscopy, transfusion]
    - level: observation
      when: {unit: [observation], unless: {any: [stayed: 36 h, {shows: {impression: ill}, in_unit_for: 15 h}]}}
    - level: ward

  suspects:
    kidney-injury:
      any: [{risen: {creatinine: 1.5}, above: {creatinine: 1.2}},
            {above: {creatinine: 1.9}, unless: {has: [chronic-kidney-disease]}}]
      unless: {has: [dialysis]}
    hyperkalaemia: {above: {potassium: 5.9}}
    hypoglycaemia: {below: {glucose: 55}}
    hyperglycaemia:
      above: {glucose: 300}
      stayed: 24 h
      unless: {any: [diagnosed: [diabetic-ketoacidosis, hyperosmolar-state], lately: {dextrose: 6 h}]}
    deep-vein-thrombosis: {shows: {leg-veins: [calf-clot, thigh-clot]}}
    sepsis:
      any:
        - above: {temperature: 38.3}
          any: [above: {lactate: 2.4}, {above: {white-cells: 14}, below: {systolic: 100}}, receiving: [vasopressor]]
          unless: {receiving: [intravenous-antibiotic]}
        - {receiving: [vasopressor], above: {lactate: 4}, done: [blood-culture],
           unless: {diagnosed: [stemi, pulmonary-embolism, upper-gi-bleed, haemorrhagic-shock, cardiac-arrest]}}
        - {above: {white-cells: 24}, any: [shows: {neurology: confused}, shows: {lungs: crackles}],
           unless: {receiving: [antibiotic]}}
        - &bacteraemia
          shows: {blood-growth: growth}
          unless: {shows: {organism: skin-flora}}
      unless: {diagnosed: [septic-shock]}
    shock:
      {receiving: [vasopressor], below: {mean-pressure: 65}, unless: {diagnosed: [septic-shock]}}
    respiratory-failure: {receiving: [ventilation], below: {oxygen-saturation: 90}}
    pneumonia:
      shows: {chest-film: opacity}
      any: [above: {temperature: 38}, {shows: {lungs: crackles}, above: {white-cells: 12}}]
      unless: {receiving: [antibiotic]}
    pyelonephritis:
      shows: {urine-nitrite: positive, abdomen: flank}
      unless: {receiving: [antibiotic]}
    fluid-overload:
      shows: {chest-film: oedema}
      below: {oxygen-saturation: 93}
      unless: {diagnosed: [heart-failure]}
    tension-pneumothorax:
      shows: {chest-film: pneumothorax}
      any: [below: {oxygen-saturation: 88}, below: {systolic: 85}]
    pulmonary-embolism: {shows: {pulmonary-arteries: embolus}}
    atrial-fibrillation: {shows: {ecg: fibrillation}, above: {heart-rate: 110}}
    stemi: {shows: {ecg: st-elevation}, above: {troponin: 34}}
    nstemi: {diagnosed: [acute-coronary-syndrome, unstable-angina], above: {troponin: 100},
             unless: {any: [diagnosed: [stemi], shows: {ecg: st-elevation}]}}
    bleeding:
      fallen: {haemoglobin: 0.7}
      any: [below: {haemoglobin: 7.5}, {within: 12 h, below: {haemoglobin: 8.5, systolic: 85}}]
      unless: {diagnosed: [upper-gi-bleed, lower-gi-bleed, haemorrhagic-shock]}
    intracerebral-haemorrhage: {shows: {head-scan: haemorrhage}, unless: {diagnosed: [subdural-haematoma]}}
    subdural-haematoma: {shows: {head-scan: [subdural, shift]}}
    delirium: {shows: {neurology: confused}, below: {gcs: 15}, age_over: 64}

  proofs:
    sepsis:
      stands: &unsettled {any: [receiving: [blood-culture, norepinephrine], below: {systolic: 90}, *bacteraemia,
                                above: {lactate: 2, white-cells: 15}]}
    septic-shock:
      confirmed: {any: [below: {systolic: 90}, above: {lactate: 4}, done: [norepinephrine]]}
      meanwhile: sepsis
      stands: {any: [*unsettled, done: [norepinephrine]]}
    shock: {confirmed: {unless: {diagnosed: [septic-shock]}}, can_be_suspected: false}
    bleeding:
      confirmed: {any: [below: {haemoglobin: 10.5}, below: {systolic: 90}, done: [transfusion]]}
      can_be_suspected: false
    anaemia: {stands: {below: {haemoglobin: 11}}}
    stemi: {confirmed: {shows: {ecg: st-elevation}}, meanwhile: acute-coronary-syndrome, stands: {done: [pci]}}
    nstemi:
      confirmed: {above: {troponin: 34}}
      meanwhile: acute-coronary-syndrome
      stands: {any: [done: [pci], above: {troponin: 400}], above: {troponin: 34}, unless: {diagnosed: [stemi]}}
    unstable-angina: {confirmed: {any: [shows: {ecg: st-depression}, shows: {cardiac-opinion: likely}, done: [pci]]}}
    supraventricular-tachycardia: {confirmed: &racing {shows: {ecg: narrow-tachycardia}}, stands: *racing}
    kidney-injury: {confirmed: {above: {creatinine: 1.15}}, can_be_suspected: false}
    copd-exacerbation: {confirmed: {any: [has: [copd], age_over: 44]}, meanwhile: asthma}
    intracerebral-haemorrhage: {stands: {shows: {head-scan: haemorrhage}}}
    subdural-haematoma: {stands: {shows: {head-scan: [haemorrhage, subdural]}}}
    deep-vein-thrombosis: {stands: {shows: {leg-veins: [calf-clot, thigh-clot]}}}
    pneumothorax: {stands: {shows: {chest-film: pneumothorax}}}
    viral-pneumonia: {confirmed: {shows: {chest-film: opacity}}, meanwhile: viral-illness}
    bowel-obstruction: {confirmed: {shows: {abdominal-scan: obstruction}}}
    hip-fracture: {stands: {shows: {limb-film: fracture}}}
    hyponatraemia: {stands: {below: {sodium: 130}}}
    diabetic-ketoacidosis: {confirmed: {unless: {below: {beta-hydroxybutyrate: 1}}}}
    atrial-fibrillation: {confirmed: &fibrillating {shows: {ecg: fibrillation}}, stands: *fibrillating}
    pulmonary-embolism: {confirmed: &embolus {shows: {pulmonary-arteries: embolus}}, stands: *embolus}
    peritonitis: {confirmed: {any: [shows: {abdominal-scan: perforation}, done: [laparotomy]]}}

  settled:  # no review refutes one of these
    hyperkalaemia: {below: {potassium: 5.5}}
    hypoglycaemia: {above: {glucose: 80}}
    hyperglycaemia: {below: {glucose: 200}, stayed: 24 h, unless: {any: [has: [diabetes], above: {haemoglobin-a1c: 6.4}]}}
    kidney-injury: {below: {creatinine: 1.1}}
    hyperosmolar-state: {stayed: 18 h, below: {glucose: 300}}
    hypertensive-emergency: {stayed: 24 h, below: {systolic: 160}}
    stimulant-intoxication: {stayed: 8 h, below: {heart-rate: 100}}
    hypoxia: {above: {oxygen-saturation: 90}}
    respiratory-failure: {above: {oxygen-saturation: 90, gcs: 12}}
    shock: {above: {systolic: 95}, unless: {receiving: [vasopressor]}}
    fluid-overload: {above: {oxygen-saturation: 92}, shows: {lungs: clear}}
    bleeding: {above: {haemoglobin: 9}}
    diabetic-ketoacidosis: &gap-closed
      any: [above: {bicarbonate: 19}, {above: {bicarbonate: 16}, below: {anion-gap: 14, glucose: 300}}]
    alcohol-withdrawal: {stayed: 48 h, below: {heart-rate: 95}}

  holds:
    low-pressure:
      when: {any: [below: {systolic: 92}, receiving: [vasopressor]]}
      stop: [beta-blocker, antihypertensive, diltiazem, diuretic, thiazide, nitrate]
    lately-low-pressure:
      when: {any: [{within: 20 h, below: {systolic: 92}}], below: {systolic: 160}}
      stop: [amlodipine, nifedipine, ace-inhibitor, angiotensin-blocker, thiazide]
    critically-ill:
      when:
        any: [shows: {impression: critical}, receiving: [intubation],
              {diagnosed: [sepsis, septic-shock], any: [below: {systolic: 100}, above: {lactate: 4}]}]
        below: {systolic: 195}
        unless:
          diagnosed: [aortic-dissection, atrial-fibrillation, unstable-angina, nstemi, stemi, intracerebral-haemorrhage,
                      subarachnoid-haemorrhage, hypertensive-emergency]
      stop: [beta-blocker, antihypertensive]
    no-need-of-pressor:
      when:
        any:
          - above: {systolic: 190}
          - {above: {systolic: 95}, unless: {any: [receiving: [vasopressor], done: [norepinephrine]]}}
      stop: [vasopressor]
    lately-in-shock: {when: {lately: {norepinephrine: 40 h}, below: {systolic: 170}}, stop: [beta-blocker, diltiazem]}
    weak-heart: {when: {shows: {echo: weak}}, stop: [diltiazem]}
    off-norepinephrine:
      when: {done: [norepinephrine], unless: {receiving: [norepinephrine]}}
      stop: [vasopressin, hydrocortisone]
    new-stroke:  # whose pressure is left high
      when:
        diagnosed: [ischaemic-stroke, large-vessel-stroke]
        below: {systolic: 180}
        unless: {any: [stayed: 48 h, done: [alteplase], done: [tenecteplase]]}
      stop: [amlodipine, nifedipine, ace-inhibitor, angiotensin-blocker, thiazide]
    slow-pulse: {when: {any: [below: {heart-rate: 50}, {within: 24 h, below: {heart-rate: 47}}]}, stop: [beta-blocker, rate-control]}
    low-glucose: {when: {below: {glucose: 75}, unless: {above: {potassium: 5.9}}}, stop: [glucose-lowering]}
    lately-low-glucose: {when: {any: [{within: 20 h, below: {glucose: 70}}], below: {glucose: 250},
                                unless: {diagnosed: [diabetic-ketoacidosis, hyperosmolar-state]}}, stop: [insulin-glargine]}
    enough-sugar:
      when: {above: {glucose: 69}, unless: {any: [above: {potassium: 5.4}, {diagnosed: [hyperkalaemia], receiving: [insulin]}],
                                         below: {glucose: 220}}}
      stop: [dextrose]
    after-low-glucose: {when: {diagnosed: [hypoglycaemia]}, stop: [glipizide]}
    normal-glucose:
      when: {below: {glucose: 100}, unless: {above: {potassium: 5.9}}}  # which gets dextrose with it
      stop: [insulin]
    gap-closed:
      when: {<<: *gap-closed, unless: {diagnosed: [hyperosmolar-state], any: [above: {glucose: 280}, unless: {stayed: 30 h}]}}
      stop: [insulin-infusion]
    low-potassium: {when: {below: {potassium: 3}}, stop: [insulin, thiazide]}
    low-sodium: {when: {any: [below: {sodium: 128}, diagnosed: [hyponatraemia]]}, stop: [thiazide]}
    high-potassium:
      when: {above: {potassium: 5.4}}
      stop: [potassium-chloride, ace-inhibitor, angiotensin-blocker, potassium-sparing]
    upper-potassium: {when: {above: {potassium: 5.1}}, stop: [potassium-sparing]}
    lately-high-potassium:
      {when: {above: {potassium: 5}, any: [{within: 3 d, above: {potassium: 5.4}}]}, stop: [ace-inhibitor, angiotensin-blocker]}
    uraemic: {when: {above: {urea-nitrogen: 80}}, stop: [ace-inhibitor, angiotensin-blocker, thiazide]}
    after-high-potassium: {when: {diagnosed: [hyperkalaemia], above: {potassium: 3.8}}, stop: [potassium-chloride]}
    after-kidney-trouble:
      {when: {diagnosed: [hyperkalaemia, kidney-injury]}, stop: [ace-inhibitor, angiotensin-blocker, potassium-sparing]}
    tablets-for-diabetes: {when: {unless: {leaving: true}}, stop: [metformin, glipizide, empagliflozin]}
    after-ketoacidosis: {when: {diagnosed: [diabetic-ketoacidosis]}, stop: [empagliflozin]}
    kidneys:
      when: {any: [diagnosed: [kidney-injury], risen: {creatinine: 1.3}], above: {creatinine: 1.4}}
      stop: [ace-inhibitor, angiotensin-blocker, thiazide, potassium-sparing, nsaid, metformin]
    dry-kidneys:
      when: {diagnosed: [kidney-injury], risen: {creatinine: 1.3}, above: {creatinine: 1.4}, shows: {lungs: clear},
             unless: {diagnosed: [heart-failure, fluid-overload]}}
      stop: [diuretic]
    building-up:
      when: {any: [receiving: [vasopressor], {risen: {creatinine: 1.5}, below: {egfr: 30}}]}
      stop: [apixaban, rivaroxaban, dabigatran]
    high-vancomycin: {when: {above: {vancomycin-level: 20}}, stop: [vancomycin]}
    failed-kidneys: {when: {below: {egfr: 30}}, stop: [metformin, nsaid, methotrexate, colchicine]}
    serious-illness:
      when: {any: [diagnosed: [sepsis, septic-shock, kidney-injury], receiving: [intravenous-antibiotic]]}
      stop: [methotrexate]
    no-need-of-dialysis:
      when:
        any: [below: {potassium: 6.5, creatinine: 4.5}, below: {creatinine: 2}]
        unless: {has: [dialysis]}
      stop: [dialysis]
    drowsy:
      when: {any: [below: {gcs: 12}, below: {respiratory-rate: 10}],
             unless: {any: [receiving: [intubation], done: [comfort-care]]}}
      stop: [lorazepam, diazepam, alprazolam, clonazepam, zolpidem, opioid, gabapentin]
    no-opioid-for-home:
      {when: {leaving: true, diagnosed: [rib-fracture, vertebral-fracture]}, stop: [oxycodone]}
    extubated: {when: {unless: {receiving: [intubation]}}, stop: [propofol]}
    bleeding:
      when:
        any:
          - diagnosed: [aortic-dissection, intracerebral-haemorrhage, subarachnoid-haemorrhage, subdural-haematoma]
          - shows: {head-scan: [haemorrhage, subarachnoid, subdural, shift]}
          - diagnosed: [upper-gi-bleed, lower-gi-bleed, rectal-bleeding]
            unless: {shows: {pulmonary-arteries: embolus}, stayed: 3 d, unless: {lately: {transfusion: 3 d}}}
          - {diagnosed: [major-trauma], unless: {stayed: 24 h}}
          - {diagnosed: [haemorrhagic-shock, ectopic-pregnancy], unless: {stayed: 48 h}}
          - diagnosed: [ischaemic-stroke, large-vessel-stroke]
            any: [receiving: [alteplase, tenecteplase], lately: {alteplase: 28 h, tenecteplase: 28 h}]
          - {diagnosed: [ischaemic-stroke, large-vessel-stroke], below: {gcs: 12}, unless: {receiving: [propofol]}}
          - below: {platelets: 50}
          - below: {haemoglobin: 7}
      stop: [anticoagulant, antiplatelet, warfarin, nsaid]
    large-stroke:
      when: {diagnosed: [ischaemic-stroke, large-vessel-stroke], above: {nihss: 8}, unless: {stayed: 6 d}}
      stop: [apixaban, rivaroxaban, dabigatran, warfarin]
    transfused: {when: {lately: {transfusion: 3 d}}, stop: [apixaban, rivaroxaban, dabigatran]}
    has-bled: {when: {diagnosed: [bleeding]}, stop: [anticoagulant, warfarin, nsaid]}
    just-bled: {when: {diagnosed: [bleeding], within: 3 d, unless: {done: [pci]}}, stop: [aspirin]}
    around-surgery:
      when:
        any:
          - &on-the-list
            receiving: [appendectomy, cholecystectomy, hip-repair, joint-replacement, bowel-resection,
                        laparotomy]
          - *awaiting-surgery
          - lately: {appendectomy: 24 h, cholecystectomy: 24 h, hip-repair: 24 h, joint-replacement: 24 h,
                     bowel-resection: 48 h, laparotomy: 48 h}
            unless: {leaving: true}
      stop: &blood-thinners [apixaban, rivaroxaban, dabigatran, warfarin]
    second-antiplatelet:
      when: {any: [*on-the-list, *awaiting-surgery], unless: {any: [done: [pci], diagnosed: [nstemi, stemi]]}}
      stop: [clopidogrel, ticagrelor, prasugrel]
    day-of-surgery:
      when: {any: [*on-the-list, lately: {joint-replacement: 12 h, hip-repair: 12 h, bowel-resection: 12 h}],
             unless: {diagnosed: [pulmonary-embolism]}}
      stop: [enoxaparin]
    on-a-blood-thinner: {when: {receiving: *blood-thinners}, stop: [nsaid]}
    triple-therapy:
      when: {at_least: 2, any: [receiving: *blood-thinners, receiving: [clopidogrel, ticagrelor, prasugrel]],
             unless: {lately: {pci: 7 d}}}
      stop: [aspirin]
    coronary-anticoagulation-done:
      when:
        diagnosed: [acute-coronary-syndrome, unstable-angina, nstemi, stemi]
        any: [done: [pci], stayed: 72 h, leaving: true, has: [takes-anticoagulant]]  # which goes on
        unless: {diagnosed: [pulmonary-embolism, deep-vein-thrombosis]}
      stop: [heparin, enoxaparin]
    heparin-only-at-first: {when: {stayed: 6 h, above: {egfr: 29}}, stop: [heparin]}
    high-inr: {when: {above: {inr: 3.5}}, stop: [warfarin]}
    enough-blood:
      when: {above: {haemoglobin: 8, systolic: 95}, unless: {diagnosed: [anaemia, haemorrhagic-shock], below: {haemoglobin: 9.1}}}
      stop: [transfusion]
    enough-fluid:
      when:
        stayed: 36 h
        unless:
          any:
            - diagnosed: [pancreatitis, dehydration, diabetic-ketoacidosis, hyperosmolar-state, rhabdomyolysis,
                          hyponatraemia]
              shows: {impression: [ill, critical]}
            - &gut-at-rest
              diagnosed: [bowel-obstruction, ileus, peritonitis, ischaemic-bowel]
              unless: {any: [leaving: true, shows: {impression: ready}, {done: [laparotomy], unless: {lately: {laparotomy: 3 d}}}]}
      stop: [saline]
    dried-out:
      when: {diagnosed: [hyperosmolar-state, diabetic-ketoacidosis], unless: {any: [stayed: 48 h, shows: {lungs: crackles}]}}
      stop: [diuretic, thiazide, potassium-sparing, ace-inhibitor, angiotensin-blocker]
    no-intake: {when: {any: [*gut-at-rest], unless: {shows: {lungs: crackles}}}, stop: [diuretic]}
    wet-lungs: {when: {shows: {chest-film: oedema}, above: {systolic: 90}}, stop: [fluid]}
    by-vein-instead:
      {when: {receiving: [intravenous-antibiotic], unless: {leaving: true}}, stop: [cephalexin]}
    beyond-penicillin:
      when: {any: [shows: {organism: pseudomonas}, {shows: {to-ceftriaxone: resistant}, unless: {shows: {organism: enterococcus}}}]}
      stop: [amoxicillin-clavulanate, cephalexin]
    broadened:
      when: {receiving: [meropenem], unless: {shows: {to-ceftriaxone: susceptible}}}
      stop: [ceftriaxone]
    narrowed:
      when: {receiving: [ceftriaxone], shows: {to-ceftriaxone: susceptible}}
      stop: [meropenem, cefepime, vancomycin]
    comfort:
      when: {done: [comfort-care]}
      all_but: [opioid, lorazepam, glycopyrrolate, antiemetic, acetaminophen, do-not-resuscitate]

  titrations:
    norepinephrine:
      up: {any: [below: {mean-pressure: 64}, below: {systolic: 85}]}
      down: {above: {mean-pressure: 76, systolic: 100}}
      by: 1.6
    insulin-infusion:
      up: {any: [above: {glucose: 400}, {above: {glucose: 250}, below: {bicarbonate: 13}, stayed: 6 h},
                 {above: {glucose: 300}, below: {bicarbonate: 15}, stayed: 10 h}]}
      down: {below: {glucose: 150}}
      by: 1.5
    nicardipine: {up: {above: {systolic: 156}}, down: {below: {systolic: 136}}, by: 1.5}
  adjustments:
    kidney: {when: {below: {egfr: 30}}, interval: 2}
  nil_by_mouth: {any: [*gut-at-rest, lately: {laparotomy: 18 h}, {below: {gcs: 10}, unless: {receiving: [intubation]}}]}
  tablets: {diltiazem: 60}
  at_night: [melatonin, trazodone, zolpidem, mirtazapine, quetiapine, simvastatin, warfarin]
  maintenance: {aspirin: 81, clopidogrel: 75}

  discharges:
    - {to: hospice, when: {has: [cancer, dementia], age_over: 74, done: [do-not-resuscitate]}, share: 0.25, takes: 24 h}
    - {to: rehabilitation, when: {above: {nihss: 7}}, share: 0.8, takes: 48 h}
    - to: rehabilitation
      when: {diagnosed: [hip-fracture, ischaemic-stroke, large-vessel-stroke, intracerebral-haemorrhage,
                         major-trauma]}
      share: 0.5
      takes: 48 h
    - {to: nursing-facility, when: {any: [age_over: 79, has: [dementia]]}, share: 0.4, takes: 48 h}
    - {to: nursing-facility, when: {age_over: 59}, share: 0.12, takes: 48 h}
    - {to: home-care, when: {age_over: 59}, share: 0.3, takes: 4 h}
    - {to: home-care, share: 0.07, takes: 4 h}

  slips:
    home_medicine_omitted: 0.08
    wrong_dose: 0.03
    dose_factors: {"0.5": 0.45, "2": 0.53, "10": 0.02}
    not_adjusted: 0.25
    caught: 0.6
    source: the split is assumed; in all, near the 7% of orders of Lewis, Drug Saf 2009

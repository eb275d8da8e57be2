# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  everyone:
    rules:
      assess: {order: [assessment]}
      pain:
        when: {done: [assessment], above: {pain: 3}, unless: {any: [complaint: [ingestion], shows: {appearance: critical}]}}
        order: [[acetaminophen, ibuprofen, morphine]]
        lapse: 0.2
      severe-pain:
        when:
          done: [assessment]
          above: {pain: 6, systolic: 100, gcs: 14, respiratory-rate: 11}
          any: &severe
            - complaint: [abdominal-pain, flank-pain, major-injury]
            - shows: {limbs: shortened}
            - shows: {alignment: displaced}
            - shows: {ribs: several}
            - shows: {chest-film: pneumothorax}
            - shows: {chest-pain-character: tearing}
            - shows: {ecg: st-elevation}
        order: [[morphine, hydromorphone, fentanyl]]
        again: 2 h
        lapse: 0.3
      nausea:
        when: {any: [receiving: [morphine, hydromorphone], done: [morphine], done: [hydromorphone]]}
        order: [ondansetron]
      strong-tablet:
        when:
          done: [assessment]
          above: {pain: 6, gcs: 14}
          complaint: [limb-injury, fall, back-pain, limb-pain, toothache, lump]
          unless: {any: *severe}
        order: [oxycodone]
        lapse: 0.5
      unwell:
        when: &unwell {shows: {appearance: [unwell, critical]}}
        order: [blood-count, [metabolic-panel, comprehensive-panel]]
      bolus:
        when: {below: {systolic: 85}, shows: {appearance: [unwell, critical]}}
        order: [saline]
        priority: stat
        again: 2 h
      pressor:
        when: {done: [saline], below: {systolic: 75}, shows: {appearance: [unwell, critical]}}
        order: [norepinephrine]
        priority: stat
      unexplained-shock:  # is treated as sepsis until it is shown not to be
        when:
          done: [assessment]
          below: {systolic: 85}
          shows: {appearance: [unwell, critical]}
          unless:
            any: [complaint: [major-injury, vomiting-blood, rectal-bleeding, vaginal-bleeding, ingestion, rash],
                  shows: {skin: hives}, shows: {ecg: st-elevation}, shows: {lungs: silent-side}]
        order: [lactate, blood-culture, [ceftriaxone, piperacillin-tazobactam, levofloxacin]]
        priority: stat
        lapse: 0.2
      mask:
        when:
          done: [assessment]
          above: {oxygen-flow: 0, respiratory-rate: 21}
          below: {oxygen-saturation: 86}
          unless: {any: [done: [intubation], shows: {lungs: silent-side}, shows: {chest-film: pneumothorax}]}
        order: [non-invasive-ventilation, blood-gas]
        priority: stat
      airway:
        when:
          done: [assessment]
          any:
            - {above: {oxygen-flow: 0}, below: {oxygen-saturation: 76}, shows: {appearance: [unwell, critical]}}
            - {done: [non-invasive-ventilation], above: {oxygen-flow: 4}, below: {oxygen-saturation: 84}}
            - {below: {gcs: 9}, shows: {head-scan: [haemorrhage, subarachnoid, shift]}}
            - below: {gcs: 7}
          unless:  # what is quickly reversed
            any: [done: [naloxone], receiving: [naloxone, dextrose, chest-tube], below: {glucose: 60},
                  shows: {neurology: pinpoint}, {shows: {lungs: silent-side}, unless: {done: [chest-tube]}}]
        order: [intubation, ketamine, rocuronium]
        priority: stat
      ventilated: {when: {done: [intubation]}, order: [propofol, blood-gas, chest-x-ray], priority: urgent}
      drowsy:  # no one is sent on by their score at triage
        when: {done: [assessment], below: {gcs: 14}, unless: {done: [intubation]}}
        order: [reassessment]
      shortened-leg: {when: {shows: {limbs: shortened}}, order: [limb-x-ray]}
      fast-pulse: {when: {above: {heart-rate: 125}}, order: [ecg], again: 4 h}
      sugar:
        when: {any: [below: {glucose: 60}, {below: {glucose: 70}, has: [diabetes]}]}
        order: [dextrose]
        priority: stat
        again: 30 min
      sugar-again: {when: {done: [dextrose], below: {glucose: 70}}, order: [bedside-glucose], again: 3 min}
      after-sugar: {when: {done: [dextrose], has: [diabetes]}, order: [bedside-glucose], again: 2 h}
      interaction:
        {when: {has: [takes-anticoagulant], receiving: [levofloxacin, ciprofloxacin, trimethoprim-sulfamethoxazole]}, order: [inr]}
      diabetic:
        when: {has: [diabetes], complaint: [weakness, dizziness, syncope, abnormal-test]}
        order: [bedside-glucose]
    conclusions:
      - {when: {any: [done: [intubation], receiving: [intubation], done: [norepinephrine],
                      done: [non-invasive-ventilation]]}, disposition: icu}
      - {when: {below: {systolic: 80}, shows: {appearance: [unwell, critical]}}, disposition: icu}
      - {when: {below: {systolic: 90}, done: [saline], shows: {appearance: critical}}, disposition: icu}
      - when:
          any:
            - {below: {oxygen-saturation: 90}, done: [oxygen], any: [*unwell, above: {respiratory-rate: 20}]}
            - shows: {appearance: critical}
            - below: {bicarbonate: 15}
            - {shows: {neurology: confused}, age_over: 64, unless: {complaint: [seizure, head-injury]}}
            - <<: *unwell
              at_least: 3
              any: &warnings
                   [age_over: 55, age_over: 74, above: {temperature: 38.3}, above: {lactate: 4},
                    above: {white-cells: 12}, above: {lactate: 2},
                    above: {heart-rate: 110}, above: {heart-rate: 125},
                    above: {respiratory-rate: 22}, below: {oxygen-saturation: 93}, below: {systolic: 100},
                    above: {creatinine: 1.5}, below: {gcs: 15}]
            - {at_least: 5, any: *warnings}
        disposition: ward
      - when:
          any:
            - {below: {oxygen-saturation: 94}, done: [oxygen]}
            - {above: {heart-rate: 130}, done: [ecg]}
            - {below: {gcs: 13}, done: [reassessment]}
            - {above: {potassium: 5.7, creatinine: 1.5}, unless: {has: [dialysis]}}
            - above: {systolic: 245}
            - above: {temperature: 40.5}
            - below: {potassium: 2.9}
            - {above: {white-cells: 28}, unless: {has: [cancer]}}
        disposition: observation
    source: assumed

  return-visit:
    when: {came_back: 1}
    rules:
      tests:
        when: {done: [assessment], complaint: [weakness, dizziness, abdominal-pain, vomiting, fever, dyspnoea]}
        order: [ecg, troponin, blood-count, [metabolic-panel, comprehensive-panel]]
        lapse: 0.2
      occult-fracture: {when: {shows: {limbs: bony-tenderness}, done: [limb-x-ray]}, order: [splint]}
    conclusions:
      - when:
          at_least: 2
          any: [*unwell, above: {heart-rate: 110}, above: {respiratory-rate: 22}, above: {temperature: 38.2},
                below: {oxygen-saturation: 93}, above: {white-cells: 13}, above: {lactate: 2},
                shows: {neurology: confused}]
        disposition: ward
      - {when: {shows: {limb-film: fracture}, age_over: 64}, disposition: ward}
      - {when: *unwell, disposition: observation}
      - {when: {came_back: 2}, disposition: observation}
    source: assumed

  anaphylaxis:
    when:
      any:
        - shows: {skin: hives}
          any: [shows: {appearance: [unwell, critical]}, shows: {lungs: wheeze}, below: {systolic: 100},
                complaint: [dyspnoea]]
        - complaint: [rash]
          unless: {above: {symptom-duration: 24}}
          any: [shows: {appearance: critical}, shows: {lungs: wheeze},
                {shows: {appearance: unwell}, any: [below: {systolic: 90}, above: {heart-rate: 125}]}]
    rules:
      treat: {order: [epinephrine, diphenhydramine], priority: stat, lapse: 0.2}
      repeat: {when: {done: [epinephrine], below: {systolic: 90}}, order: [epinephrine], priority: stat, again: 15 min}
    conclusions: [{diagnosis: anaphylaxis, disposition: observation}]
    source: assumed

  chemistry:
    rules:
      repeat:
        when: {done: [assessment], complaint: [abnormal-test]}
        order: [blood-count, [metabolic-panel, comprehensive-panel]]
      kidneys:
        when: &uraemic
          any: [above: {creatinine: 3.2}, {above: {creatinine: 1.8}, unless: {has: [chronic-kidney-disease]}}]
          unless: {any: [has: [dialysis], shows: {limbs: oedema}, shows: {lungs: crackles}]}
        order: [[saline, lactated-ringers], urinalysis]
      salt: {when: &dilute {any: [below: {sodium: 127, glucose: 250}, below: {sodium: 124, glucose: 350}]}, order: [urine-electrolytes, osmolality]}
      muscle:
        when:
          any:
            - {above: {ast: 150}, below: {bilirubin: 2}}
            - {complaint: [weakness], above: {pain: 2}, done: [assessment]}
            - {complaint: [limb-pain, back-pain, fall, urinary-symptoms], shows: {limbs: uninjured},
               any: [*unwell, shows: {skin: dry}]}
        order: [creatine-kinase, [metabolic-panel, comprehensive-panel]]
      flush: {when: &crushed {above: {creatine-kinase: 1000}, unless: {above: {troponin: 100}}}, order: [[saline, lactated-ringers]]}
      sweet: {when: &sweet {above: {glucose: 300}, unless: &rescued {done: [dextrose]}}, order: [[metabolic-panel, comprehensive-panel]]}
      dilute-it: {when: {any: [*sweet], unless: {any: [shows: {chest-film: oedema}, shows: {lungs: crackles}]}}, order: [saline]}
      sweeter:
        when: {above: {glucose: 400, potassium: 3.2, bicarbonate: 19},
               unless: {any: [*rescued, &on-infusion {done: [insulin-infusion]}, &hyperosmolar {above: {glucose: 600}}]}}
        order: [insulin]
        lapse: 0.2
      sweetest:
        when: {any: [*hyperosmolar], above: {potassium: 3.2, bicarbonate: 19}, unless: *rescued}
        order: [lactated-ringers, insulin-infusion, osmolality]
        priority: urgent
        lapse: 0.1
      sugar-check: {when: {done: [insulin], above: {glucose: 400}}, order: [bedside-glucose], again: 90 min}
      blood: {when: &anaemic {below: {haemoglobin: 7.3}}, order: [blood-group, iron-studies, transfusion]}
      ketoacidosis:
        when: &acidotic
          any:
            - {above: {glucose: 250, anion-gap: 16}, below: {bicarbonate: 20}}
            - {above: {glucose: 200}, below: {bicarbonate: 16}, shows: {urine-ketones: positive}}
          unless: &no-ketones {below: {beta-hydroxybutyrate: 1}}
        order: [saline, lactated-ringers, ketones, blood-gas]
        priority: urgent
      infusion:
        when:
          any: [*acidotic]
          above: {potassium: 3.2}
          unless: {above: {lactate: 5}, shows: {urine-ketones: negative}, unless: {above: {beta-hydroxybutyrate: 1}}}
        order: [insulin-infusion]
        priority: urgent
        again: 4 h
        lapse: 0.1
      under-the-skin:  # where insulin by vein is too much, or potassium had to come first
        when:
          above: {glucose: 350, potassium: 2.9}
          any: [{above: {potassium: 3.2}, below: {glucose: 401}}, {done: [potassium-chloride], below: {potassium: 3.3}}]
          unless: {any: [*acidotic, *on-infusion, *rescued, done: [insulin]]}
        order: [insulin-lispro]
        lapse: 0.2
      with-potassium:
        when:
          any: [*acidotic, *on-infusion]
          below: {potassium: 5.3}
          unless:  # or it builds up
            {any: [receiving: [admit-icu, admit-ward, transfer], above: {creatinine: 3}], above: {potassium: 4}}
        order: [potassium-chloride]
        priority: urgent
        again: 2 h
      with-sugar: {when: {<<: *on-infusion, below: {glucose: 250}}, order: [dextrose-saline], priority: urgent}
      glucose-check:
        when: &boarding {<<: *on-infusion, receiving: [admit-icu, admit-ward, transfer]}
        order: [bedside-glucose]
        again: 1 h
      panel-check: {when: *boarding, order: [[metabolic-panel, comprehensive-panel]], again: 2 h}
      low-potassium:
        when: {any: [below: {potassium: 3.1}, {below: {potassium: 3.6}, above: {glucose: 400}}]}
        order: [potassium-chloride]
      doubtful-potassium:  # the sample may have haemolysed
        when: {above: {potassium: 5.9}, below: {creatinine: 1.55}, unless: *acidotic}
        order: [chemistry-panel, ecg]
        priority: urgent
      potassium:
        when: &high {any: [shows: {ecg: peaked-t}, {above: {potassium: 5.9, creatinine: 1.5}},
                           {above: {potassium: 5.9}, done: [chemistry-panel]}],
                     unless: *acidotic}
        order: [calcium-gluconate, dextrose, insulin]
        priority: stat
        lapse: 0.15
      fluids:
        when: {shows: {skin: dry}, unless: {shows: {limbs: oedema}}}
        order: [saline, [metabolic-panel, comprehensive-panel]]
    conclusions:
      - {when: {<<: *no-ketones, any: [*on-infusion]}, diagnosis: hyperglycaemia, disposition: ward}
      - when: {any: [*on-infusion, receiving: [insulin-infusion]], above: {bicarbonate: 19}}
        diagnosis: hyperosmolar-state
        disposition: icu
      - {when: {any: [*acidotic, *on-infusion]}, diagnosis: diabetic-ketoacidosis, disposition: icu}
      - {when: {shows: {ecg: peaked-t}}, diagnosis: hyperkalaemia, disposition: icu}
      - {when: *high, diagnosis: hyperkalaemia, disposition: ward}
      - {when: {above: {glucose: 600}, any: [shows: {skin: dry}, *unwell]}, diagnosis: hyperosmolar-state, disposition: ward}
      - {when: {above: {creatine-kinase: 5000}}, diagnosis: rhabdomyolysis, disposition: ward}
      - {when: *dilute, diagnosis: hyponatraemia, disposition: ward}
      - {when: *anaemic, diagnosis: anaemia, disposition: ward}
      - {when: *uraemic, diagnosis: kidney-injury, disposition: ward}
      - when:
          above: {urea-nitrogen: 26, creatinine: 1.45}
          any: [shows: {skin: dry}, shows: {appearance: unwell}]
        diagnosis: dehydration
        disposition: ward
      - {when: {above: {glucose: 500}}, diagnosis: hyperglycaemia, disposition: observation}
      - {when: {done: [dextrose], has: [diabetes]}, diagnosis: hypoglycaemia, disposition: observation}
      - when: {has: [diabetes], below: {glucose: 100}, complaint: [confusion, drowsiness]}
        diagnosis: hypoglycaemia
        disposition: home
      - {when: *crushed, diagnosis: rhabdomyolysis, disposition: home}
      - {when: {any: [*sweet, done: [insulin]]}, diagnosis: hyperglycaemia, disposition: home}
      - {when: {<<: &vague {complaint: [weakness, abnormal-test]}, below: {haemoglobin: 10}}, diagnosis: anaemia, disposition: home}
      - {when: {<<: *vague, below: {sodium: 132}}, diagnosis: hyponatraemia, disposition: home}
      - {when: {complaint: [abnormal-test], above: {creatinine: 1.2}}, diagnosis: kidney-injury, disposition: home}
    source: assumed

  virus:
    when: {complaint: [fever, cough, sore-throat, dyspnoea, weakness]}
    rules:
      film: {when: {done: [assessment], complaint: [cough, fever]}, order: [chest-x-ray]}
      tests:
        when: {done: [assessment], any: [age_over: 60, complaint: [weakness]]}
        order: [blood-count, [metabolic-panel, comprehensive-panel]]
    source: assumed

  minor:
    when: {complaint: [back-pain, neck-pain, limb-pain, limb-swelling, rash, ear-pain, eye-pain]}
    rules:
      film: {when: {shows: {limbs: [bony-tenderness, swollen]}}, order: [limb-x-ray]}
      gout: {when: &gout {shows: {limbs: hot-joint}}, order: [blood-count, metabolic-panel, uric-acid, [colchicine, prednisone]]}
      spasm: {when: {done: [assessment], complaint: [back-pain, neck-pain], age_under: 65}, order: [cyclobenzaprine], lapse: 0.5}
    conclusions:
      - {when: *gout, diagnosis: gout, disposition: home}
    source: assumed

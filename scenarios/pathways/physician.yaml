# How physicians work up and decide. Thresholds and lapses are assumed.
# Model-written; not reviewed by a clinician.
pathways:
  everyone:
    rules:
      assess: {order: [assessment]}
      pain:
        when: {done: [assessment], above: {pain: 3}}
        order: [[acetaminophen, ibuprofen, morphine]]
        lapse: 0.2
    conclusions:
      - {when: {below: {systolic: 80}}, disposition: icu}
      - when: {any: [below: {oxygen-saturation: 90}, shows: {appearance: critical}]}
        disposition: ward
    source: assumed

  chest-pain:
    when:
      any:
        - complaint: [chest-pain]
        - {complaint: [dyspnoea, weakness], age_over: 55}
        - shows: {chest-pain-character: pressure}
    rules:
      ecg: {order: [ecg], priority: stat, lapse: 0.1}
      tests:
        when: {done: [assessment]}
        order: [troponin, blood-count, metabolic-panel, chest-x-ray]
        lapse: 0.04
      repeat:
        when:
          done: [troponin]
          below: {troponin: 53}
          any: [above: {troponin: 11}, shows: {chest-pain-character: pressure}]
        order: [repeat-troponin]
        lapse: 0.1
      stemi:
        when: &stemi {shows: {ecg: st-elevation}}
        order: [pci, [aspirin, clopidogrel], heparin]
        priority: stat
      ischaemia:
        when: {any: [above: {troponin: 52}, shows: {ecg: st-depression}]}
        order: [[aspirin, clopidogrel], heparin]
        priority: urgent
        lapse: 0.15
      suspicion:
        when: {shows: {chest-pain-character: pressure}}
        order: [[aspirin, clopidogrel]]
        lapse: 0.2
    conclusions:
      - {when: *stemi, diagnosis: stemi, disposition: icu}
      - {when: {above: {troponin: 52}}, diagnosis: nstemi, disposition: ward}
      - when:
          at_least: 3
          any:
            - shows: {chest-pain-character: pressure}
            - shows: {ecg: st-depression}
            - shows: {chest-wall: not-tender}
            - {age_over: 50, shows: {chest-pain-character: pressure}}
            - has: [coronary-disease]
        diagnosis: unstable-angina
        disposition: ward
      - {when: {complaint: [chest-pain]}, diagnosis: chest-wall-pain, disposition: home}
    source: assumed, after the 2021 AHA/ACC chest pain guideline

  sepsis:
    when:
      at_least: 2
      any:
        - above: {temperature: 38}
        - above: {heart-rate: 100}
        - above: {respiratory-rate: 21}
        - below: {systolic: 100}
        - above: {white-cells: 12}
        - above: {lactate: 2}
        - shows: {appearance: [unwell, critical]}
        - shows: {neurology: confused}
    rules:
      tests:
        when: {done: [assessment]}
        order: [lactate, blood-count, metabolic-panel, blood-culture, urinalysis, chest-x-ray]
        priority: urgent
        lapse: 0.15
      treat:
        when: &septic
          any:
            - {above: {lactate: 2, white-cells: 11}}
            - {above: {white-cells: 14}, shows: {appearance: [unwell, critical]}}
            - {above: {temperature: 38}, below: {systolic: 90}}
        order: [[ceftriaxone, piperacillin-tazobactam, levofloxacin], saline]
        priority: urgent
        lapse: 0.25
      shock:
        when: {done: [saline], below: {systolic: 88}, above: {lactate: 2}}
        order: [norepinephrine]
        priority: stat
    conclusions:
      - when: {<<: *septic, above: {lactate: 4}}
        diagnosis: septic-shock
        disposition: icu
      - {when: *septic, diagnosis: sepsis, disposition: ward}
    source: assumed, after the Surviving Sepsis hour-1 bundle

  stroke:
    when:
      any:
        - complaint: [focal-weakness, speech-difficulty]
        - shows: {neurology: focal-deficit}
        - below: {gcs: 14}
        - {complaint: [headache], above: {systolic: 170}}
    rules:
      scan: {order: [ct-head, bedside-glucose], priority: stat, lapse: 0.1}
      tests: {when: {done: [assessment]}, order: [blood-count, metabolic-panel, inr, ecg]}
      lysis:
        when:
          shows: {head-scan: [normal, infarct], neurology: focal-deficit}
          below: {symptom-duration: 4, systolic: 186}
          above: {nihss: 3}
        order: [[alteplase, tenecteplase]]
        priority: stat
        lapse: 0.15
      pressure:
        when:
          any:
            - {shows: {head-scan: haemorrhage}}
            - {above: {systolic: 185, nihss: 3}, below: {symptom-duration: 4}}
        order: [[nicardipine, labetalol]]
        priority: stat
        lapse: 0.15
      reversal:
        when: {shows: {head-scan: haemorrhage}, has: [takes-anticoagulant]}
        order: [prothrombin-complex]
        priority: stat
        lapse: 0.15
    conclusions:
      - when: {shows: {head-scan: haemorrhage}}
        diagnosis: intracerebral-haemorrhage
        disposition: icu
      - {when: {shows: {neurology: focal-deficit}}, diagnosis: ischaemic-stroke, disposition: ward}
    source: assumed, after the AHA/ASA stroke guidelines

  headache:
    when: {complaint: [headache, dizziness, focal-weakness, speech-difficulty]}
    conclusions: [{diagnosis: migraine, disposition: home}]
    source: assumed

  urine:
    when: {complaint: [urinary-symptoms, confusion, flank-pain]}
    rules:
      test: {order: [urinalysis]}
      treat:
        when: {shows: {urine-leukocytes: positive}, unless: {done: [blood-culture]}}
        order: [[cephalexin, levofloxacin]]
    conclusions: [{diagnosis: cystitis, disposition: home}]
    source: assumed

  abdomen:
    when: {complaint: [abdominal-pain, vomiting, diarrhoea]}
    rules:
      tests: {when: {done: [assessment]}, order: [blood-count, metabolic-panel, ondansetron]}
      scan: {when: {shows: {abdomen: tender}, age_over: 35}, order: [ct-abdomen]}
    conclusions: [{diagnosis: gastroenteritis, disposition: home}]
    source: assumed

  infection:
    when: {complaint: [fever, cough, sore-throat, dyspnoea, weakness]}
    rules:
      film: {when: {shows: {lungs: crackles}}, order: [chest-x-ray]}
      tests:
        when: {done: [assessment], age_over: 60}
        order: [blood-count, metabolic-panel]
    conclusions: [{diagnosis: viral-illness, disposition: home}]
    source: assumed

  injury:
    when: {complaint: [limb-injury, laceration, fall]}
    rules:
      film: {when: {shows: {limbs: bony-tenderness}}, order: [limb-x-ray]}
      splint: {when: &broken {shows: {limb-film: fracture}}, order: [splint]}
      repair: {when: &cut {shows: {limbs: wound}}, order: [wound-repair]}
    conclusions:
      - {when: *broken, diagnosis: fracture, disposition: home}
      - {when: *cut, diagnosis: laceration, disposition: home}
      - {diagnosis: sprain, disposition: home}
    source: assumed

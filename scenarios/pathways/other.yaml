# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  everyone:
    rules:
      assess: {order: [assessment]}
      pain:
        when: {done: [assessment], above: {pain: 3}}
        order: [[acetaminophen, ibuprofen, morphine]]
        lapse: 0.2
      unwell:
        when: &unwell {shows: {appearance: [unwell, critical]}}
        order: [blood-count, [metabolic-panel, comprehensive-panel]]
    conclusions:
      - {when: {below: {systolic: 80}, shows: {appearance: [unwell, critical]}}, disposition: icu}
      - when:
          any:
            - {below: {oxygen-saturation: 90}, done: [oxygen]}
            - shows: {appearance: critical}
            - {<<: *unwell, any: [age_over: 55, above: {white-cells: 13}, above: {lactate: 2}]}
        disposition: ward
    source: assumed

  anaphylaxis:
    when: {shows: {skin: hives}}
    rules:
      treat: {order: [epinephrine, diphenhydramine], priority: stat, lapse: 0.2}
    conclusions: [{diagnosis: anaphylaxis, disposition: observation}]
    source: assumed

  chemistry:
    rules:
      ketoacidosis:
        when: &acidotic {above: {glucose: 250, anion-gap: 17}}
        order: [saline, insulin, ketones, blood-gas]
        priority: urgent
        lapse: 0.1
      potassium:
        when: &high {any: [shows: {ecg: peaked-t}, {above: {potassium: 6, creatinine: 1.5}}]}
        order: [calcium-gluconate, dextrose, insulin]
        priority: stat
        lapse: 0.15
      fluids:
        when: {shows: {skin: dry}, unless: {shows: {limbs: oedema}}}
        order: [saline, [metabolic-panel, comprehensive-panel]]
    conclusions:
      - {when: *acidotic, diagnosis: diabetic-ketoacidosis, disposition: icu}
      - {when: *high, diagnosis: hyperkalaemia, disposition: ward}
      - when:
          above: {urea-nitrogen: 30, creatinine: 1.5}
          any: [shows: {skin: dry}, shows: {appearance: unwell}]
        diagnosis: dehydration
        disposition: ward
      - {when: {shows: {skin: dry}}, diagnosis: dehydration, disposition: home}
    source: assumed

  minor:
    when: {complaint: [back-pain, neck-pain, limb-pain, limb-swelling, rash, ear-pain, eye-pain]}
    rules:
      film: {when: {shows: {limbs: [bony-tenderness, swollen]}}, order: [limb-x-ray]}
    conclusions:
      - {when: {complaint: [back-pain, neck-pain]}, diagnosis: back-pain, disposition: home}
      - {when: {complaint: [limb-pain, limb-swelling]}, diagnosis: joint-pain, disposition: home}
      - {when: {complaint: [rash]}, diagnosis: rash, disposition: home}
      - {diagnosis: minor-infection, disposition: home}
    source: assumed

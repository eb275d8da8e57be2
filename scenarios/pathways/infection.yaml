# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  neutropenia:
    when: {has: [cancer], any: [complaint: [fever], above: {temperature: 38}, below: {white-cells: 1.5}]}
    rules:
      tests: {order: [[differential-count, blood-count], [metabolic-panel, comprehensive-panel], lactate], priority: urgent}
      treat:
        when: &neutropenic {any: [below: {neutrophils: 0.6}, below: {white-cells: 1.5}]}
        order: [blood-culture, [cefepime, piperacillin-tazobactam, meropenem, levofloxacin]]
        priority: stat
        lapse: 0.15
    conclusions: [{when: *neutropenic, diagnosis: neutropenic-fever, disposition: ward}]
    source: assumed

  sepsis:
    when:
      at_least: 2
      any:
        - above: {temperature: 38}
        - above: {heart-rate: 105}
        - above: {respiratory-rate: 22}
        - below: {systolic: 100}
        - above: {white-cells: 12}
        - above: {lactate: 2}
        - shows: {appearance: [unwell, critical]}
        - shows: {neurology: confused}
        - {complaint: [fever], age_over: 55}
        - {above: {temperature: 38.3}, age_over: 64}
        - {came_back: 1, complaint: [fever]}
        - shows: {abdominal-scan: inflammation}
      unless: {complaint: [major-injury]}
    rules:
      tests:
        when: {done: [assessment]}
        order: [lactate, blood-count, [metabolic-panel, comprehensive-panel], urinalysis, chest-x-ray]
        lapse: 0.3
      treat:
        when: &septic
          any:
            - above: {lactate: 2, white-cells: 11}
              any: [above: {temperature: 37.4}, below: {systolic: 100}, age_over: 55]
            - {above: {white-cells: 14}, shows: {appearance: [unwell, critical]},
               any: [above: {temperature: 37.6}, age_over: 55]}
            - {above: {lactate: 2.2, temperature: 37.6}, shows: {appearance: [unwell, critical]}}
            - above: {lactate: 2}
              any: [shows: {chest-film: opacity}, shows: {urine-nitrite: positive}, shows: {limbs: red}]
            - {above: {temperature: 38}, any: [below: {systolic: 90}, above: {lactate: 3}]}
            - shows: {abdominal-scan: inflammation}
              any: [shows: {appearance: [unwell, critical]}, above: {white-cells: 12}, above: {lactate: 2}]
              unless: {shows: {abdomen: flank}}
            - {above: {white-cells: 20}, any: [shows: {neurology: confused}, shows: {lungs: crackles}, below: {oxygen-saturation: 90}]}
            - {above: {temperature: 38.9, heart-rate: 120, white-cells: 12}}
          unless: {any: [above: {lipase: 180}, {above: {glucose: 350}, below: {temperature: 38}}, shows: {neurology: tremor},
                         shows: {throat: exudate}, {complaint: [seizure], below: {temperature: 38}}]}
        order: [blood-culture, [ceftriaxone, piperacillin-tazobactam, levofloxacin]]
        priority: urgent
        lapse: 0.75
      fluid:
        when:
          any: [*septic]
          unless: {any: [shows: {chest-film: oedema}, done: [furosemide]]}
        order: [saline]
        priority: urgent
        lapse: 0.5
      hypoperfusion:
        when: {<<: *septic, above: {lactate: 3.9}}
        order: [blood-culture, [ceftriaxone, piperacillin-tazobactam, levofloxacin], saline, lactated-ringers]
        priority: stat
        lapse: 0.1
      shock:
        when: {done: [saline], below: {systolic: 88}, any: [above: {lactate: 2}, shows: {appearance: critical}]}
        order: [norepinephrine]
        priority: stat
    conclusions:
      - {when: {<<: *septic, above: {lactate: 4}}, diagnosis: septic-shock, disposition: icu}
      - when:  # shock with no other cause, and with a culture sent
          above: {lactate: 4}
          any: [done: [norepinephrine], below: {systolic: 90}]
          receiving: [blood-culture]
        diagnosis: septic-shock
        disposition: icu
      - {when: *septic, diagnosis: sepsis, disposition: ward}
    source: assumed, after the Surviving Sepsis hour-1 bundle

  skin:
    when: {shows: {limbs: red}, unless: {complaint: [wound-problem, lump]}}
    rules:
      treat: {order: [[cephalexin, vancomycin]]}
      tests: {when: {age_over: 45}, order: [blood-count, metabolic-panel]}
    conclusions:
      - {when: {shows: {appearance: [unwell, critical]}}, diagnosis: cellulitis, disposition: ward}
      - {diagnosis: cellulitis, disposition: home}
    source: assumed

  foot:
    when: &ulcer {shows: {limbs: ulcer}, any: [has: [diabetes], complaint: [wound-problem, limb-pain, limb-swelling]]}
    rules:
      tests: {order: [blood-count, [metabolic-panel, comprehensive-panel], c-reactive-protein, limb-x-ray]}
      tablets:
        when: {done: [c-reactive-protein], shows: {appearance: well}, below: {c-reactive-protein: 25}}
        order: [[amoxicillin-clavulanate, doxycycline]]
      treat:
        when: &deep {any: [shows: {appearance: [unwell, critical]}, above: {c-reactive-protein: 24.9}]}
        order: [[piperacillin-tazobactam, cefepime, levofloxacin], vancomycin]
    conclusions:
      - {when: {shows: {limb-film: erosion}}, diagnosis: osteomyelitis, disposition: ward}
      - {when: *deep, diagnosis: diabetic-foot, disposition: ward}
      - {diagnosis: diabetic-foot, disposition: home}
    source: assumed

  wound:
    when: {complaint: [wound-problem], done: [assessment], unless: *ulcer}
    rules:
      tests: {order: [blood-count, [metabolic-panel, comprehensive-panel]]}
      tablets: {when: {shows: {appearance: well}}, order: [[doxycycline, cephalexin]]}
      treat:
        when: &spreading {any: [shows: {appearance: [unwell, critical]}, above: {temperature: 38.3}, above: {white-cells: 16}]}
        order: [[vancomycin, linezolid]]
    conclusions:
      - {when: *spreading, diagnosis: wound-infection, disposition: ward}
      - {diagnosis: wound-infection, disposition: home}
    source: assumed

  abscess:
    when: {done: [assessment], any: [complaint: [lump], {shows: {limbs: abscess}, complaint: [limb-pain, limb-swelling, fever]}]}
    rules:
      drain: {when: {shows: {limbs: abscess}}, order: [drainage]}
      tablets: {order: [[trimethoprim-sulfamethoxazole, doxycycline]]}
      treat: {when: *spreading, order: [blood-count, [metabolic-panel, comprehensive-panel], [vancomycin, clindamycin]]}
    conclusions:
      - {when: *spreading, diagnosis: skin-abscess, disposition: ward}
      - {when: {shows: {limbs: abscess}}, diagnosis: skin-abscess, disposition: home}
      - {diagnosis: cellulitis, disposition: home}
    source: assumed

  tube:
    when: {complaint: [tube-problem], done: [assessment]}
    rules:
      exchange: {order: [catheter-exchange]}
      treat: {when: *spreading, order: [blood-count, blood-culture, [cefepime, levofloxacin], vancomycin]}
    conclusions:
      - {when: *spreading, diagnosis: device-infection, disposition: ward}
      - {diagnosis: device-problem, disposition: home}
    source: assumed

  throat:
    when: {complaint: [sore-throat, fever, ear-pain], shows: {throat: exudate}}
    rules:
      treat: {order: [[amoxicillin, azithromycin]]}
    conclusions: [{diagnosis: tonsillitis, disposition: home}]
    source: assumed

  tooth:
    when: {complaint: [toothache]}
    rules:
      treat: {when: {done: [assessment]}, order: [[amoxicillin, doxycycline]]}
    conclusions: [{diagnosis: dental-infection, disposition: home}]
    source: assumed

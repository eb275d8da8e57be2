# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  trauma:
    when:
      complaint: [major-injury, fall]
      any:
        - {complaint: [major-injury], shows: {appearance: [unwell, critical]}}
        - {complaint: [major-injury], shows: {abdomen: [tender, guarding]}, above: {pain: 5}}
        - {complaint: [major-injury], came_back: 1}
        - shows: {appearance: [unwell, critical], abdomen: [tender, guarding]}
    rules:
      survey:
        order: [bedside-ultrasound, blood-count, metabolic-panel, blood-group, chest-x-ray]
        priority: stat
      blood: {when: {below: {systolic: 95}}, order: [transfusion, tranexamic-acid], priority: stat}
      more-blood: {when: {done: [transfusion], below: {systolic: 85}}, order: [transfusion], priority: stat, again: 15 min}
      scans: {when: {shows: {ultrasound: normal}}, order: [ct-head, ct-abdomen], priority: urgent}
      theatre:
        when: &bleeding {any: [shows: {ultrasound: free-fluid}, shows: {abdominal-scan: bleeding}]}
        order: [laparotomy]
        priority: stat
      for-theatre: {when: *bleeding, order: [transfusion, tranexamic-acid], priority: stat, lapse: 0.2}
    conclusions:
      - {when: *bleeding, diagnosis: haemorrhagic-shock, disposition: icu}
      - {diagnosis: major-trauma, disposition: ward}
    source: assumed

  ribs:
    when: {complaint: [fall, major-injury], shows: {chest-wall: tender}}
    rules:
      film: {when: {age_under: 50}, order: [chest-x-ray, rib-x-ray]}
      scan: {when: {age_over: 49}, order: [ct-chest]}
    conclusions:
      - {when: {shows: {ribs: several}}, diagnosis: rib-fracture, disposition: ward}
      - {when: {shows: {ribs: one}}, diagnosis: rib-fracture, disposition: home}
    source: assumed

  spine:
    when:
      done: [assessment]
      any:
        - {complaint: [back-pain], any: [age_over: 64, has: [cancer]]}
        - {complaint: [fall], age_over: 59, above: {pain: 4}, shows: {limbs: uninjured, chest-wall: not-tender}}
    rules:
      film: {order: [spine-x-ray]}
    conclusions:
      - when: {shows: {spine: fracture}, any: [shows: {appearance: unwell}, above: {pain: 8}]}
        diagnosis: vertebral-fracture
        disposition: ward
      - {when: {shows: {spine: fracture}}, diagnosis: vertebral-fracture, disposition: home}
    source: assumed

  nose:
    when: {complaint: [bleeding-nose]}
    rules:
      pack: {when: {done: [assessment]}, order: [nasal-packing]}
      tests: {when: {done: [assessment], has: [takes-anticoagulant]}, order: [blood-count, inr]}
    conclusions: [{diagnosis: epistaxis, disposition: home}]
    source: assumed

  injury:
    when: {complaint: [limb-injury, laceration, fall, major-injury, head-injury]}
    rules:
      film: {when: {shows: {limbs: [bony-tenderness, swollen, shortened]}}, order: [limb-x-ray]}
      head:
        when:
          shows: &head {headache-onset: gradual}
          any: [age_over: 35, above: {pain: 4}, shows: {neurology: confused}, has: [takes-anticoagulant]]
        order: [ct-head]
      thinned: {when: {done: [assessment], complaint: [fall], has: [takes-anticoagulant], age_over: 64}, order: [ct-head], lapse: 0.3}
      frail: {when: {done: [assessment], complaint: [fall], age_over: 68}, order: [blood-count, metabolic-panel]}
      splint: {when: {any: [&broken {shows: {limb-film: fracture}}], unless: {shows: {limbs: shortened}}}, order: [splint]}
      hip: {when: &hip {shows: {limbs: shortened}}, order: [surgery, blood-count, [metabolic-panel, comprehensive-panel], blood-group, ecg]}
      repair: {when: &cut {shows: {limbs: wound}}, order: [wound-repair]}
      tetanus: {when: *cut, order: [tetanus-vaccine], lapse: 0.5}
    conclusions:
      - {when: {shows: {head-scan: haemorrhage}}, diagnosis: subdural-haematoma, disposition: icu}
      - {when: *hip, diagnosis: hip-fracture, disposition: ward}
      - {when: {shows: {limb-film: fracture, alignment: displaced}}, diagnosis: fracture, disposition: ward}
      - {when: {<<: *broken, age_over: 78, above: {pain: 5}}, diagnosis: fracture, disposition: ward}
      - {when: *broken, diagnosis: fracture, disposition: home}
      - {when: *cut, diagnosis: laceration, disposition: home}
      - {when: {any: [shows: *head, complaint: [head-injury]]}, diagnosis: concussion, disposition: home}
      - when: {complaint: [fall], age_over: 72, shows: {appearance: unwell}}
        diagnosis: frail-fall
        disposition: ward
    source: assumed

# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  trauma:
    when:
      complaint: [major-injury, fall]
      shows: {appearance: [unwell, critical]}
      any: [complaint: [major-injury], shows: {abdomen: [tender, guarding]}]
    rules:
      survey:
        order: [bedside-ultrasound, blood-count, metabolic-panel, blood-group, chest-x-ray]
        priority: stat
      blood: {when: {below: {systolic: 95}}, order: [transfusion, tranexamic-acid], priority: stat}
      scans: {when: {shows: {ultrasound: normal}}, order: [ct-head, ct-abdomen], priority: urgent}
      theatre:
        when: &bleeding {any: [shows: {ultrasound: free-fluid}, shows: {abdominal-scan: bleeding}]}
        order: [laparotomy]
        priority: stat
    conclusions:
      - {when: *bleeding, diagnosis: haemorrhagic-shock, disposition: icu}
      - {diagnosis: major-trauma, disposition: ward}
    source: assumed

  injury:
    when: {complaint: [limb-injury, laceration, fall, major-injury, head-injury]}
    rules:
      film: {when: {shows: {limbs: [bony-tenderness, swollen, shortened]}}, order: [limb-x-ray]}
      head:
        when: {shows: &head {headache-onset: gradual}, age_over: 40}
        order: [ct-head]
      frail: {when: {done: [assessment], complaint: [fall], age_over: 68}, order: [blood-count, metabolic-panel]}
      splint: {when: &broken {shows: {limb-film: fracture}}, order: [splint]}
      hip: {when: &hip {shows: {limbs: shortened}}, order: [surgery]}
      repair: {when: &cut {shows: {limbs: wound}}, order: [wound-repair]}
    conclusions:
      - {when: *hip, diagnosis: hip-fracture, disposition: ward}
      - {when: {<<: *broken, age_over: 78}, diagnosis: fracture, disposition: ward}
      - {when: *broken, diagnosis: fracture, disposition: home}
      - {when: *cut, diagnosis: laceration, disposition: home}
      - {when: {any: [shows: *head, complaint: [head-injury]]}, diagnosis: concussion, disposition: home}
      - {diagnosis: sprain, disposition: home}
    source: assumed

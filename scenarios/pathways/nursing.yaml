# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
triage:  # calibrated to the triage mix of adults in NHAMCS 2022
  - level: 1
    when:
      any: [below: {systolic: 80}, below: {oxygen-saturation: 84}, above: {heart-rate: 165},
            below: {gcs: 10}]
  - level: 2
    when:
      any:
        - complaint: [focal-weakness, speech-difficulty, suicidal-thoughts, vomiting-blood,
                      drowsiness, ingestion]
        - {complaint: [chest-pain], age_over: 40}
        - {complaint: [confusion, syncope, dyspnoea], age_over: 60}
        - {complaint: [major-injury], above: {pain: 6}}
        - below: {systolic: 90}
        - below: {oxygen-saturation: 89}
        - below: {gcs: 14}
        - above: {heart-rate: 135}
        - above: {respiratory-rate: 27}
        # Critical results, which come while the patient waits.
        - shows: {ecg: [st-elevation, peaked-t]}
        - shows: {head-scan: [haemorrhage, subarachnoid, shift]}
        - above: {potassium: 6}
        - above: {lactate: 4}
        - below: {glucose: 55}
        - below: {bicarbonate: 15}
  - level: 3
    when:
      any:
        - complaint: [chest-pain, dyspnoea, weakness, headache, dizziness, abdominal-pain, vomiting,
                      diarrhoea, flank-pain, syncope, seizure, palpitations, confusion, drowsiness,
                      vaginal-bleeding, rectal-bleeding, abdominal-distension, visual-change,
                      major-injury, head-injury, limb-swelling, abnormal-test, high-reading,
                      wound-problem, no-stool, odd-behaviour]
        - age_over: 70
        - above: {heart-rate: 115}
        - above: {temperature: 38.3}
        - above: {pain: 7}
  - level: 5
    when: {complaint: [rash, ear-pain, eye-pain], age_under: 50}
  - level: 4

nursing:
  oxygen: {when: {below: {oxygen-saturation: 89}}, order: [oxygen], priority: stat}
  fluids: {when: {below: {systolic: 80}}, order: [saline], priority: stat}

unfit_to_leave:
  any: [below: {systolic: 80}, below: {oxygen-saturation: 89}, above: {heart-rate: 140},
        above: {respiratory-rate: 30}, above: {systolic: 245}, above: {lactate: 4}, above: {potassium: 6.2},
        below: {haemoglobin: 7},
        {above: {oxygen-flow: 0}, below: {oxygen-saturation: 94}}]

can_wait: [repeat-troponin, cardiology, neurology, psychiatry, reassessment, urinalysis, nt-probnp, d-dimer]

by_weight:
  alteplase: {per_kg: 0.9, to_nearest: 1, between: [40, 90], source: "NINDS, NEJM 1995; the least is assumed"}
  enoxaparin: {per_kg: 1, to_nearest: 10, between: [50, 150], source: assumed}
  vancomycin: {per_kg: 15, to_nearest: 250, between: [750, 2000], source: assumed}

lapses: {last: 140 min, allergy_check: 0.05, source: assumed}

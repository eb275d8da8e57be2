# What is charted when no other pathway names a cause. Among equally grave conclusions the first
# pathway's counts, and this file is read after the others. Model-written; not reviewed by a clinician.
pathways:
  unexplained:
    conclusions:
      - when:
          shows: {neurology: confused, appearance: unwell}
          unless: {any: [above: {ethanol: 80}, complaint: [seizure, head-injury, odd-behaviour]]}
        diagnosis: altered-mental-state
        disposition: observation
      - {when: {shows: {neurology: confused}, unless: {above: {temperature: 37.9}}},
         diagnosis: altered-mental-state, disposition: home}
      - when: {shows: {skin: dry}, complaint: [weakness, dizziness, syncope, confusion, fall, abnormal-test]}
        diagnosis: dehydration
        disposition: home
      - {when: {complaint: [fall], age_over: 72}, diagnosis: frail-fall, disposition: home}
      - {when: {complaint: [limb-injury, fall, major-injury]}, diagnosis: sprain, disposition: home}
      - {when: {complaint: [laceration]}, diagnosis: laceration, disposition: home}
      - {when: {complaint: [back-pain, neck-pain]}, diagnosis: back-pain, disposition: home}
      - {when: {complaint: [limb-pain, limb-swelling]}, diagnosis: joint-pain, disposition: home}
      - {when: {complaint: [rash]}, diagnosis: rash, disposition: home}
      - {when: {complaint: [ear-pain, eye-pain]}, diagnosis: minor-infection, disposition: home}
      - {when: {complaint: [urinary-symptoms]}, diagnosis: cystitis, disposition: home}
      - when: {above: {temperature: 37.9, white-cells: 12}, shows: {appearance: [unwell, critical]}}
        diagnosis: fever
        disposition: home
      - when: {any: [complaint: [fever, cough, sore-throat], above: {temperature: 37.5}]}
        diagnosis: viral-illness
        disposition: home
      - {when: {above: {systolic: 195}}, diagnosis: hypertensive-urgency, disposition: home}
      - {when: {shows: {mood: anxious}}, diagnosis: panic-attack, disposition: home}
      - {when: {shows: {chest-pain-character: burning}}, diagnosis: dyspepsia, disposition: home}
      - {when: {complaint: [chest-pain]}, diagnosis: chest-wall-pain, disposition: home}
      - {when: {complaint: [syncope, dizziness]}, diagnosis: faint, disposition: home}
      - {when: {complaint: [headache, visual-change, focal-weakness, speech-difficulty]}, diagnosis: migraine,
         disposition: home}
      - {when: {complaint: [palpitations]}, diagnosis: palpitations, disposition: home}
      - {when: {complaint: [dyspnoea]}, diagnosis: dyspnoea, disposition: home}
      - {when: {complaint: [confusion, drowsiness]}, diagnosis: altered-mental-state, disposition: home}
      - {diagnosis: weakness, disposition: home}
    source: assumed

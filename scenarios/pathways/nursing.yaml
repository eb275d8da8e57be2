# What nurses do, whoever the attending is. Thresholds are assumed.
# Model-written; not reviewed by a clinician.
triage:
  - level: 1
    when: {any: [below: {systolic: 80}, below: {oxygen-saturation: 85}, above: {heart-rate: 150}]}
  - level: 2
    when:
      any:
        - complaint: [focal-weakness, speech-difficulty, confusion]
        - {complaint: [chest-pain], age_over: 50}
        - below: {systolic: 95}
        - below: {oxygen-saturation: 92}
        - above: {heart-rate: 120}
        - above: {respiratory-rate: 26}
  - level: 3
    when:
      any:
        - complaint: [chest-pain, dyspnoea, weakness, headache, dizziness, abdominal-pain, vomiting]
        - age_over: 70
        - above: {heart-rate: 100}
        - above: {temperature: 38.4}
  - level: 5
    when: {complaint: [cough, sore-throat], below: {temperature: 37.3}}
  - level: 4

nursing:
  oxygen: {when: {below: {oxygen-saturation: 90}}, order: [oxygen], priority: stat}
  fluids: {when: {below: {systolic: 80}}, order: [saline], priority: stat}

lapses: {last: 2 h, allergy_check: 0.05, source: assumed}

# Model-written; not reviewed by a clinician.
name: Supraventricular tachycardia
source: assumed
who: {age: 48, age_sd: 18, female: 0.62}
complaints: {palpitations: 0.78, chest-pain: 0.1, dizziness: 0.07, dyspnoea: 0.05}
variation: 0.1
findings:
  hx-palpitations: {racing: 0.92}
  hx-dizziness: {light-headed: 0.45}
  hx-breath: {on-effort: 0.3}
  hx-onset: {sudden: 0.95}
stages:
  fast:
    presents: {share: 1, onset: 90 min}
    diagnosis: supraventricular-tachycardia
    needs: observation
    returns: 6 h
    builds: 3 min
    organs: {pulse: 0.95}
    findings: {ecg: {narrow-tachycardia: 0.958, fibrillation: 0.04}, mood: {anxious: 0.3}}
    guidelines: [{do: ecg, within: 30 min, source: assumed}]
    next:
      - {to: converted, given: [adenosine], median: 10 s, source: assumed}
      - {to: converted, given: [rate-control], median: 15 min, source: assumed}
      - {to: converted, median: 5 h, source: assumed}
  converted:
    returns: 60 d
    builds: 3 min
    findings: {hx-feeling: {better: 0.9}}
    next: [{to: recovered, median: 12 h, source: assumed}]
  recovered: {}

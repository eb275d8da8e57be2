# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Atrial fibrillation with a fast rate
source: assumed
who: {age: 70, age_sd: 12, risk: {atrial-fibrillation: 10, hypertension: 1.5}}
complaints: {palpitations: 0.55, dyspnoea: 0.18, chest-pain: 0.12, dizziness: 0.1, weakness: 0.05}
variation: 0.2
findings:
  hx-palpitations: {irregular: 0.55, racing: 0.22}
  hx-breath: {on-effort: 0.45}
  hx-dizziness: {light-headed: 0.3}
  hx-energy: {drained: 0.45}
  hx-onset: {sudden: 0.65}
  hx-alcohol: {binge: 0.1, daily: 0.08}
  hx-feeling: {poorly: 0.8}
stages:
  fast:
    presents: {share: 1, onset: 8 h}
    diagnosis: atrial-fibrillation
    needs: observation
    returns: 2 d
    organs: {pulse: 0.75, tone: -0.05}
    builds: 20 min
    scale: {nt-probnp: 5, troponin: 1.6}
    findings:
      ecg: {fibrillation: 0.998}
      appearance: {unwell: 0.45}
    guidelines: [{do: rate-control, within: 3 h, source: assumed}]
    next:
      - {to: recovered, median: 3 d, hazard_ratio: {rate-control: 2.5}, source: assumed}
  recovered: {}

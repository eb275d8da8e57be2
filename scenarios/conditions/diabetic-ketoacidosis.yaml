# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Diabetic ketoacidosis
source: assumed
who: {age: 40, age_sd: 17, risk: {diabetes: 100, takes-insulin: 4}}
complaints: {vomiting: 0.42, abdominal-pain: 0.22, weakness: 0.2, dyspnoea: 0.08, confusion: 0.08}
variation: 0.2
findings:
  hx-intake: {thirsty: 0.75, poor: 0.2}
  hx-urine: {copious: 0.72}
  hx-vomiting: {vomiting: 0.65, nausea: 0.2}
  hx-belly-pain: {cramps: 0.45}
  hx-energy: {drained: 0.8}
  hx-breath: {at-rest: 0.3}
  hx-missed-doses: {missed: 0.55}
  hx-feeling: {poorly: 0.8}
stages:
  acidotic:
    presents: {share: 1, onset: 24 h, emergency: Diabetic ketoacidosis}
    diagnosis: diabetic-ketoacidosis
    needs: icu
    returns: 10 h
    organs: {glucose: 0.7, acidosis: 1.05, volume: -0.35, stress: 0.5, lactate: 0.2}
    shift: {pain: 3, glucose: 100, sodium: -6, beta-hydroxybutyrate: 6}
    scale: {white-cells: 1.4}
    findings:
      appearance: {unwell: 0.85}
      skin: {dry: 0.8}
      urine-ketones: {positive: 0.97}
      hx-feeling: {dreadful: 0.75, poorly: 0.25}
    critical_actions: [{do: fluid, within: 2 h, source: assumed}, {do: insulin, within: 3 h, source: assumed}]
    next:
      - {to: easing, given: [insulin], median: 6 h, hazard_ratio: {fluid: 2}, source: assumed}
      - {to: coma, median: 1 d, hazard_ratio: {insulin: 0.01}, source: assumed}
  easing:
    needs: icu
    returns: 10 h
    builds: 3 h
    organs: {glucose: 0.65, acidosis: 0.65, volume: -0.25, stress: 0.3}
    shift: {pain: 1, glucose: 50, sodium: -3, beta-hydroxybutyrate: 3}
    findings: {appearance: {unwell: 0.5}, skin: {dry: 0.4}, urine-ketones: {positive: 0.97}}
    next:
      - {to: closing, given: [insulin], median: 12 h, hazard_ratio: {fluid: 2}, source: assumed}
      - {to: acidotic, median: 8 h, hazard_ratio: {insulin: 0.01}, source: assumed}
  coma:
    needs: icu
    returns: 2 h
    builds: 6 h
    organs: {glucose: 1.1, acidosis: 1.5, volume: -0.7, brain: -0.4, stress: 0.5}
    shift: {glucose: 100, sodium: -6, beta-hydroxybutyrate: 9}
    findings:
      appearance: {critical: 0.8, unwell: 0.2}
      skin: {dry: 0.9}
      urine-ketones: {positive: 0.97}
    next: [{to: acidotic, given: [insulin], median: 8 h, source: assumed}]
  closing:
    resolved: true
    needs: ward
    returns: 4 d
    organs: {glucose: 0.55, acidosis: 0.15}
    builds: 4 h
    findings:
      hx-intake: {thirsty: 0.19, poor: 0.05}
      hx-urine: {copious: 0.18}
      hx-vomiting: {vomiting: 0.16, nausea: 0.05}
      hx-belly-pain: {cramps: 0.11}
      hx-energy: {drained: 0.2}
      hx-breath: {at-rest: 0.07}
      hx-feeling: {better: 0.85, poorly: 0.15}
    next: [{to: recovered, median: 30 h, source: assumed}]
  recovered: {}

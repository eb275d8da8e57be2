# Model-written; not reviewed by a clinician.
name: Hyperglycaemia without ketoacidosis
source: assumed
who: {age: 48, age_sd: 16, risk: {diabetes: 150, takes-insulin: 2, takes-steroid: 2}}
complaints: {abnormal-test: 0.55, weakness: 0.22, dizziness: 0.1, vomiting: 0.08, visual-change: 0.05}
variation: 0.2
findings:
  urine-ketones: {positive: 0.25}
  hx-intake: {thirsty: 0.7}
  hx-urine: {copious: 0.7}
  hx-energy: {drained: 0.6}
  hx-missed-doses: {missed: 0.55}
  hx-feeling: {poorly: 0.7}
scale: {haemoglobin-a1c: 1.4}
stages:
  high:
    presents: {share: 0.85, onset: 4 d}
    diagnosis: hyperglycaemia
    returns: 20 d
    organs: {glucose: 0.55, volume: -0.1, lactate: 0.2}
    shift: {glucose: 100, sodium: -4}
    findings: {skin: {dry: 0.3}}
    next:
      - {to: recovered, median: 6 d, hazard_ratio: {insulin: 5}, source: assumed}
      - {to: hyperosmolar, median: 90 d, source: assumed}
  hyperosmolar:
    presents: {share: 0.15, onset: 5 d}
    diagnosis: hyperosmolar-state
    also_has: [hyperglycaemia]
    needs: ward
    returns: 1 d
    builds: 6 h
    organs: {glucose: 1.05, volume: -0.22, kidney: -0.2, brain: -0.05, lactate: 0.35, inflammation: 0.2}
    shift: {glucose: 200, sodium: -5}
    findings: {skin: {dry: 0.85}, appearance: {unwell: 0.7}, neurology: {confused: 0.25}}
    guidelines: [{do: fluid, within: 2 h, source: assumed}, {do: insulin, within: 4 h, source: assumed}]
    next:
      - {to: settling, given: [insulin], median: 16 h, hazard_ratio: {fluid: 2}, source: assumed}
      - {to: settling, given: [subcutaneous-insulin], median: 48 h, hazard_ratio: {fluid: 2}, source: assumed}
  settling:
    resolved: true
    needs: ward
    returns: 6 d
    organs: {glucose: 0.5}
    next: [{to: recovered, median: 36 h, source: assumed}]
  recovered: {}

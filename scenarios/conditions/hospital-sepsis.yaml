# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
extends: sepsis
name: Sepsis acquired in hospital
source: assumed
stages:
  brewing:
    presents: {share: 1, onset: 1 h}
    diagnosis: sepsis
    returns: 4 d
    shift: {temperature: 0.6, heart-rate: 10, respiratory-rate: 2}
    scale: {white-cells: 1.4, c-reactive-protein: 8, procalcitonin: 8}
    findings: {neurology: {confused: 0.05}}
    next:
      - {to: sepsis, median: 10 h, hazard_ratio: {intravenous-antibiotic: 0.4}, source: assumed}
      - {to: recovered, given: [intravenous-antibiotic], median: 1 d, source: assumed}
  sepsis: {presents: null}
  shock: {presents: null}

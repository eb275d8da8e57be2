# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Renal colic
source: assumed
who: {age: 45, age_sd: 14, female: 0.4}
complaints: {flank-pain: 0.78, abdominal-pain: 0.17, back-pain: 0.05}
stages:
  ill:
    presents: {share: 1, onset: 5 h}
    diagnosis: renal-colic
    returns: 20 d
    shift: {pain: 8, systolic: 12, heart-rate: 8}
    scale: {white-cells: 1.3}
    findings:
      abdomen: {flank: 0.8}
      abdominal-scan: {stone: 0.95}
    guidelines: [{do: analgesic, within: 3 h, source: assumed}]
    next:
      - {to: recovered, median: 2 d, source: assumed}
  recovered: {}

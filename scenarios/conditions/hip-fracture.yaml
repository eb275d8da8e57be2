# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Hip fracture
source: assumed
who: {age: 82, age_sd: 9, female: 0.7, risk: {osteoporosis: 3, dementia: 2}}
complaints: {fall: 0.8, limb-injury: 0.2}
also_accept: [fracture]
also_has: [fracture]
findings:
  hx-injury: {fall: 0.97}
  hx-limb: {useless: 0.92, sore: 0.08}
  hx-onset: {sudden: 1}
  hx-feeling: {poorly: 0.8}
stages:
  broken:
    presents: {share: 1, onset: 3 h}
    diagnosis: hip-fracture
    needs: ward
    returns: 6 h
    organs: {stress: 0.25, bleeding: 0.15, inflammation: 0.25}
    shift: {pain: 8}
    findings:
      limbs: {shortened: 0.8, bony-tenderness: 0.2}
      limb-film: {fracture: 0.95}
      alignment: {displaced: 0.75}
      surgical-opinion: {operate: 0.95}
    guidelines: [{do: analgesic, within: 2 h, source: assumed}]
    next:
      - {to: repaired, given: [hip-repair], median: 2 min, source: assumed}
      - {to: bedbound, median: 15 d, source: assumed}
  repaired:
    needs: ward
    returns: 6 h
    organs: {stress: 0.25, bleeding: 0.15, inflammation: 0.25}
    shift: {pain: 4}
    findings: {limb-film: {fracture: 0.95}}
    next:
      - {to: recovered, median: 4 d, source: assumed}
      - {to: bedbound, median: 60 d, source: assumed}
  bedbound:
    needs: ward
    returns: 6 h
    builds: 10 h
    disability: 0.3
    organs: {lungs: -0.6, inflammation: 0.75, volume: -0.3}
    findings: {limbs: {shortened: 0.8}, limb-film: {fracture: 0.95}, lungs: {crackles: 0.6}}
    next: [{to: broken, median: 4 d, source: assumed}]
  recovered: {disability: 0.15}

# Model-written; not reviewed by a clinician. Numbers with no source are assumed.
name: Upper gastrointestinal bleeding
source: assumed
who:
  {age: 66, age_sd: 16, female: 0.42,
   risk: {peptic-ulcer: 5, cirrhosis: 8, takes-anticoagulant: 3, takes-antiplatelet: 2}}
complaints: {vomiting-blood: 0.45, rectal-bleeding: 0.3, weakness: 0.12, syncope: 0.07, dizziness: 0.06}
contraindicated: [thrombolytic, anticoagulant, nsaid]
atypical: 0.2
findings:
  skin: {pale: 0.65}
  hx-stool-colour: {black: 0.78, red: 0.1}
  hx-vomited-blood: {blood: 0.25}
  hx-vomiting: {vomiting: 0.3, nausea: 0.25}
  hx-dizziness: {light-headed: 0.45}
  hx-energy: {drained: 0.65}
  hx-belly-pain: {upper: 0.3}
  hx-painkillers: {daily: 0.4}
  hx-alcohol: {daily: 0.18}
  hx-feeling: {poorly: 0.8}
guidelines: [{do: endoscopy, within: 24 h, source: "Sci Rep 2022, s41598-022-10897-3"}]
stages:
  bleeding:
    presents: {share: 0.88, onset: 14 h}
    diagnosis: upper-gi-bleed
    needs: ward
    returns: 20 h
    organs: {bleeding: 0.55}
    scale: {urea-nitrogen: 2.4}
    findings: {appearance: {unwell: 0.5}}
    next:
      - &treated {to: stopped, given: [endoscopy], median: 1 h, source: assumed}
      - {to: stopped, median: 2 d, hazard_ratio: {pantoprazole: 1.3, clotting-impaired: 0.6}, source: assumed}
      - {to: shock, median: 8 d, hazard_ratio: {clotting-impaired: 2.5, takes-anticoagulant: 1.5}, source: assumed}
  shock:
    presents: {share: 0.12, onset: 5 h, emergency: Gut bleed with shock}
    diagnosis: upper-gi-bleed
    needs: icu
    returns: 2 h
    organs: {bleeding: 1.05}
    scale: {urea-nitrogen: 2.4}
    builds: 45 min
    findings:
      appearance: {critical: 0.7, unwell: 0.3}
      hx-dizziness: {light-headed: 0.9}
      hx-sweating: {sweaty: 0.55}
      hx-feeling: {dreadful: 0.75, poorly: 0.25}
    critical_actions: [{do: transfusion, within: 1 h, source: assumed}]
    next:
      - *treated
      - {to: bleeding, median: 1 d, hazard_ratio: {clotting-impaired: 0.5}, source: assumed}
  stopped:
    resolved: true
    needs: ward
    returns: 10 d
    builds: 20 min
    findings:
      hx-vomiting: {nausea: 0.1}
      hx-dizziness: {light-headed: 0.11}
      hx-energy: {drained: 0.16}
      hx-belly-pain: {upper: 0.07}
      hx-feeling: {better: 0.85, poorly: 0.15}
    next:
      - {to: recovered, median: 2.5 d, source: assumed}
  recovered: {}

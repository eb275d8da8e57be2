# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  stroke:
    when:
      any:
        - complaint: [focal-weakness, speech-difficulty]
        - shows: {neurology: [focal-deficit, resolved]}
        - shows: {headache-onset: thunderclap}
        - {below: {gcs: 13}, shows: {neurology: [intact, confused], mood: calm}}
        - {complaint: [headache], any: [above: {systolic: 180}, age_over: 50, shows: {appearance: unwell}]}
    rules:
      scan: {order: [ct-head, bedside-glucose], priority: stat, lapse: 0.1}
      tests: {when: {done: [assessment]}, order: [blood-count, metabolic-panel, inr, ecg]}
      late-scan: {when: {done: [metabolic-panel], shows: {neurology: focal-deficit}}, order: [ct-head], priority: urgent}
      lysis:
        when:
          shows: &ischaemic {head-scan: [normal, infarct], neurology: focal-deficit}
          below: {symptom-duration: 4.3, systolic: 186}
          above: {nihss: 3}
        order: [[alteplase, tenecteplase]]
        priority: stat
        lapse: 0.15
      vessels:
        when: {shows: *ischaemic, above: {nihss: 9}, below: {symptom-duration: 6}}
        order: [ct-angiogram-head]
        priority: stat
      clot: {when: &occluded {shows: {cerebral-arteries: occluded}}, order: [thrombectomy], priority: stat}
      neurologist:
        when: {shows: {head-scan: [normal, infarct], neurology: resolved}}
        order: [neurology, [aspirin, clopidogrel]]
      pressure:
        when:
          any:
            - {shows: {head-scan: [haemorrhage, subarachnoid, shift]}, above: {systolic: 145}}
            - {above: {systolic: 185, nihss: 3}, below: {symptom-duration: 4.3}}
        order: [[nicardipine, labetalol]]
        priority: stat
        lapse: 0.15
      reversal:
        when: {shows: {head-scan: haemorrhage}, has: [takes-anticoagulant]}
        order: [prothrombin-complex]
        priority: stat
        lapse: 0.15
    conclusions:
      - {when: {shows: {head-scan: haemorrhage}}, diagnosis: intracerebral-haemorrhage, disposition: icu}
      - {when: {shows: {head-scan: subarachnoid}}, diagnosis: subarachnoid-haemorrhage, disposition: icu}
      - {when: *occluded, diagnosis: large-vessel-stroke, disposition: icu}
      - when: {any: [done: [alteplase], done: [tenecteplase], receiving: [alteplase, tenecteplase]]}
        diagnosis: ischaemic-stroke
        disposition: icu
      - {when: {shows: {neurology: focal-deficit}}, diagnosis: ischaemic-stroke, disposition: ward}
      - when: {any: [shows: {neurology: resolved}, {complaint: [focal-weakness, speech-difficulty], age_over: 54}]}
        diagnosis: transient-ischaemic-attack
        disposition: observation
    source: assumed, after the AHA/ASA stroke guidelines

  subdural:
    when: {shows: {head-scan: [subdural, shift]}}
    rules:
      tests: {order: [blood-count, metabolic-panel, inr, levetiracetam]}
      reversal: {when: {has: [takes-anticoagulant]}, order: [prothrombin-complex], priority: stat, lapse: 0.15}
    conclusions:
      - {when: {shows: {head-scan: shift}}, diagnosis: brain-compression, disposition: icu}
      - {diagnosis: subdural-haematoma, disposition: ward}
    source: assumed

  headache:
    when: {complaint: [headache, dizziness, visual-change, focal-weakness, speech-difficulty]}
    rules:
      treat: {when: {done: [assessment], complaint: [headache]}, order: [[metoclopramide, ondansetron]]}
      steady: {when: {shows: {neurology: nystagmus}}, order: [[meclizine, ondansetron]]}
      review: {when: {done: [assessment], complaint: [headache]}, order: [reassessment]}
    conclusions:
      - {when: {shows: {neurology: nystagmus}}, diagnosis: vertigo, disposition: home}
    source: assumed

  altered:
    when: {complaint: [confusion, drowsiness, seizure]}
    rules:
      glucose: {order: [bedside-glucose], priority: urgent}
      tests:
        when: {done: [assessment]}
        order: [blood-count, [metabolic-panel, comprehensive-panel], ethanol]
      scan: {when: {done: [assessment], age_over: 60}, order: [ct-head]}
      thiamine: {when: {above: {ethanol: 80}}, order: [thiamine], lapse: 0.5}
      seizure: {when: {done: [assessment], complaint: [seizure], has: [epilepsy]}, order: [levetiracetam]}
      naloxone:
        when: {any: [shows: {neurology: pinpoint}, below: {respiratory-rate: 10}]}
        order: [naloxone]
        priority: stat
      relapse:
        when: {done: [naloxone], any: [below: {respiratory-rate: 10}, below: {oxygen-saturation: 88}]}
        order: [naloxone]
        priority: stat
        again: 20 min
    conclusions:
      - {when: {done: [naloxone]}, diagnosis: opioid-overdose, disposition: observation}
      - {when: {above: {ethanol: 80}}, diagnosis: intoxication, disposition: home}
      - {when: {complaint: [seizure]}, diagnosis: seizure, disposition: home}
    source: assumed

  withdrawal:
    when:
      shows: {neurology: tremor}
      any: [complaint: [confusion, vomiting, seizure], above: {heart-rate: 105}, shows: {appearance: unwell}]
      unless: {any: [below: {glucose: 70}, {done: [dextrose], has: [diabetes]}]}
    rules:
      calm: {order: [lorazepam, thiamine], priority: urgent, lapse: 0.15}
    conclusions: [{diagnosis: alcohol-withdrawal, disposition: ward}]
    source: assumed

  stimulant:
    when:
      complaint: [odd-behaviour, palpitations, chest-pain, confusion, ingestion]
      age_under: 55
      any: [above: {heart-rate: 100}, shows: {mood: psychotic}, complaint: [confusion, ingestion]]
    rules:
      screen: {order: [drug-screen]}
      calm:
        when: &agitated {shows: {mood: [anxious, psychotic]}, above: {heart-rate: 105, temperature: 37.1}}
        order: [lorazepam, ecg, creatine-kinase, blood-count, [metabolic-panel, comprehensive-panel]]
        lapse: 0.15
    conclusions:
      - when: {any: [*agitated, shows: {urine-cocaine: positive}, shows: {urine-amphetamines: positive}]}
        diagnosis: stimulant-intoxication
        disposition: home
    source: assumed

  mind:
    when:
      any:
        - complaint: [suicidal-thoughts, odd-behaviour]
        - {shows: {mood: psychotic}, unless: {any: [shows: {appearance: critical}, below: {systolic: 90}]}}
    rules:
      alcohol: {when: {done: [assessment]}, order: [ethanol, drug-screen]}
      hidden: {when: {done: [assessment], complaint: [suicidal-thoughts]}, order: [acetaminophen-level]}
      clear:
        when: {done: [assessment], any: [age_over: 49, complaint: [odd-behaviour]]}
        order: [blood-count, metabolic-panel]
      psychiatrist: {when: {done: [ethanol]}, order: [psychiatry]}
      settle: {when: &psychotic {shows: {mood: psychotic}}, order: [[olanzapine, haloperidol]], lapse: 0.3}
    conclusions:
      - {when: {shows: {mood: psychotic, psychiatric-opinion: admit}}, diagnosis: psychosis, disposition: psychiatric}
      - when: {shows: {psychiatric-opinion: admit}}
        diagnosis: psychiatric-crisis
        disposition: psychiatric
      - {when: *psychotic, diagnosis: psychosis, disposition: home}
      - {diagnosis: psychiatric-crisis, disposition: home}
    source: assumed

  ingestion:
    when: {any: [complaint: [ingestion], &taken {above: {acetaminophen-level: 30}}]}
    rules:
      tests: {order: [ecg, blood-count, comprehensive-panel, inr, ethanol, acetaminophen-level, salicylate-level]}
      antidote:
        when: &toxic {any: [above: {acetaminophen-level: 120}, above: {acetaminophen-level: 10, alt: 150}]}
        order: [acetylcysteine]
        priority: urgent
        lapse: 0.05
      psychiatrist: {when: *taken, order: [psychiatry]}
    conclusions:
      - {when: *toxic, diagnosis: acetaminophen-overdose, disposition: ward}
      - {when: *taken, diagnosis: acetaminophen-overdose, disposition: observation}
      - {when: {above: {ethanol: 80}}, diagnosis: intoxication, disposition: home}
      - {when: {shows: {mood: [anxious, psychotic]}}, diagnosis: stimulant-intoxication, disposition: home}
    source: assumed

# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  heart:
    when:
      any:
        - complaint: [chest-pain, palpitations, syncope]
        - {complaint: [dyspnoea, weakness, dizziness], age_over: 40}
        - {complaint: [abdominal-pain], age_over: 50}
        - shows: {chest-pain-character: [pressure, tearing]}
        - above: {heart-rate: 140}
        - {came_back: 1, any: [above: {troponin: 34}, shows: {ecg: [st-elevation, st-depression]}]}
    rules:
      ecg: {order: [ecg], priority: stat, lapse: 0.1}
      tests:
        when:
          done: [assessment]
          any:
            - {age_over: 30, complaint: [chest-pain]}
            - {age_over: 45, unless: {shows: {neurology: nystagmus}}}
            - &ischaemic {any: [shows: {chest-pain-character: pressure}, shows: {ecg: st-depression}]}
        order: [troponin, blood-count, [metabolic-panel, comprehensive-panel]]
        lapse: 0.01
      rhythm:
        when: {any: [above: {heart-rate: 120}, {done: [assessment], complaint: [palpitations, syncope]}]}
        order: [ecg]
        priority: stat
      film: {when: {done: [assessment], complaint: [chest-pain]}, order: [chest-x-ray]}
      repeat:
        when:
          done: [troponin]
          below: {troponin: 101}
          any: [above: {troponin: 11}, complaint: [chest-pain], *ischaemic]
        order: [repeat-troponin]
        lapse: 0.02
      stemi:
        when: &stemi {shows: {ecg: st-elevation}}
        order: [[pci, tenecteplase], [aspirin, clopidogrel], heparin]
        priority: stat
      second-antiplatelet: {when: {any: [done: [pci], done: [tenecteplase]], done: [aspirin]}, order: [clopidogrel], priority: urgent}
      ischaemia:
        when: &infarct
          any: [above: {troponin: 100}, {<<: *ischaemic, above: {troponin: 45}}]
          unless:
            any:
              - shows: {chest-pain-character: tearing}
              - any: [above: {lactate: 4}, below: {haemoglobin: 8}, above: {temperature: 38.3}]  # which strain it
                unless: *ischaemic
        order: [[aspirin, clopidogrel], heparin]
        priority: urgent
        lapse: 0.15
      nitrate:
        when: {any: [*infarct], above: {pain: 3, systolic: 105}}
        order: [nitroglycerin]
        lapse: 0.2
      suspicion:
        when: {any: [shows: {chest-pain-character: pressure}, {complaint: [chest-pain], shows: {ecg: st-depression}}]}
        order: [[aspirin, clopidogrel]]
        lapse: 0.2
      cardiologist:
        when:
          done: [repeat-troponin]
          any:
            - above: {troponin: 34}
            - shows: {ecg: st-depression}
            - {shows: {chest-pain-character: pressure}, any: [age_over: 50, has: [coronary-disease]]}
        order: [cardiology]
      rate:
        when: &fibrillating {shows: {ecg: fibrillation}}
        order: [[diltiazem, metoprolol]]
        priority: urgent
      convert: {when: &racing {shows: {ecg: narrow-tachycardia}}, order: [[adenosine, diltiazem]], priority: stat}
      slow:
        when: {done: [adenosine], above: {heart-rate: 130}}
        order: [[diltiazem, metoprolol]]
        priority: urgent
      pace: {when: &blocked {shows: {ecg: heart-block}}, order: [atropine, pacing], priority: urgent}
      ribs:
        when: {complaint: [chest-pain], age_over: 59, shows: {chest-wall: tender, chest-pain-character: pleuritic}}
        order: [rib-x-ray]
      pericardium:
        when: &inflamed {shows: {ecg: widespread-elevation}, complaint: [chest-pain, dyspnoea]}
        order: [troponin, c-reactive-protein, echocardiogram, colchicine, ibuprofen]
      aorta:
        when: {any: [shows: {chest-pain-character: tearing}, shows: {chest-film: wide}]}
        order: [ct-aorta]
        priority: stat
        lapse: 0.2
      dissection: {when: &torn {shows: {aorta: dissection}}, order: [[esmolol, labetalol]], priority: stat}
    conclusions:
      - {when: *torn, diagnosis: aortic-dissection, disposition: icu}
      - {when: *blocked, diagnosis: heart-block, disposition: icu}
      - {when: *stemi, diagnosis: stemi, disposition: icu}
      - {when: {shows: {echo: effusion}}, diagnosis: pericardial-effusion, disposition: ward}
      - {when: {<<: *inflamed, below: {troponin: 100}}, diagnosis: pericarditis, disposition: home}
      - {when: {<<: *infarct, above: {troponin: 400}, shows: {ecg: st-depression}}, diagnosis: nstemi,
         disposition: icu}
      - {when: *infarct, diagnosis: nstemi, disposition: ward}
      - {when: {shows: {cardiac-opinion: likely}}, diagnosis: unstable-angina, disposition: ward}
      - when:
          any:
            - {done: [repeat-troponin], above: {troponin: 30}, any: [complaint: [chest-pain], *ischaemic]}
            - {complaint: [chest-pain], age_over: 55, has: [coronary-disease, diabetes]}
        diagnosis: unstable-angina
        disposition: observation
      - {when: *fibrillating, diagnosis: atrial-fibrillation, disposition: observation}
      - {when: {shows: {ecg: bradycardia}}, diagnosis: bradycardia, disposition: observation}
      - {when: {<<: *racing, above: {heart-rate: 130}}, diagnosis: supraventricular-tachycardia, disposition: observation}
      - {when: *racing, diagnosis: supraventricular-tachycardia, disposition: home}
      - {when: {shows: {ribs: several}}, diagnosis: rib-fracture, disposition: ward}
      - {when: {shows: {ribs: one}}, diagnosis: rib-fracture, disposition: home}
    source: assumed, after the 2021 AHA/ACC chest pain guideline

  lungs:
    when:
      any:
        - complaint: [dyspnoea]
        - shows: {lungs: [crackles, wheeze, silent-side]}
        - {shows: {chest-pain-character: pleuritic}, unless: {complaint: [fall, major-injury]}}
        - shows: {chest-film: [opacity, oedema, pneumothorax]}
        - {complaint: [chest-pain, syncope], any: [below: {oxygen-saturation: 94}, shows: {limbs: calf}]}
        - {complaint: [weakness], below: {oxygen-saturation: 93}}
        - {complaint: [limb-swelling], shows: {limbs: oedema}}
    rules:
      film: {when: {done: [assessment]}, order: [chest-x-ray]}
      tests:
        when: {done: [assessment], age_over: 50, unless: {complaint: [limb-injury, laceration, back-pain, limb-pain]}}
        order: [blood-count, [metabolic-panel, comprehensive-panel], nt-probnp]
      wheeze:
        when: &wheezing
          any:
            - shows: {lungs: wheeze}
            - {has: [asthma, copd], complaint: [dyspnoea], shows: {lungs: clear}, above: {respiratory-rate: 21}}
          unless: {shows: {skin: hives}}
        order: [albuterol, ipratropium, prednisone, reassessment]
        priority: urgent
        lapse: 0.1
      ventilate:
        when: &failing
          shows: {appearance: critical, lungs: [wheeze, crackles]}
          above: {respiratory-rate: 24}
          unless: {any: [shows: {skin: hives}, shows: {chest-film: pneumothorax}]}
        order: [non-invasive-ventilation, blood-gas]
        priority: stat
      flooded:
        when: {shows: {chest-film: oedema}, done: [oxygen], above: {respiratory-rate: 30}, below: {oxygen-saturation: 94}}
        order: [non-invasive-ventilation, blood-gas]
        priority: stat
      tension:
        when: &tension
          shows: {lungs: silent-side}
          any: [shows: {appearance: critical}, below: {oxygen-saturation: 85}, below: {systolic: 85}]
        order: [chest-tube]
        priority: stat
      drain:
        when: &collapsed {shows: {chest-film: pneumothorax}}
        order: [chest-tube, oxygen]
        priority: urgent
      diurese:
        when: &congested
          any: [shows: {chest-film: oedema}, {above: {nt-probnp: 2000}, shows: {limbs: oedema}}]
        order: [furosemide]
        priority: urgent
        lapse: 0.15
      d-dimer:
        when:
          shows: {chest-film: clear}
          unless: {any: [shows: {lungs: wheeze}, done: [albuterol], above: {temperature: 38}]}
          any: [above: {heart-rate: 105}, below: {oxygen-saturation: 95}, shows: {limbs: calf},
                above: {respiratory-rate: 23},
                {shows: {chest-pain-character: pleuritic}, age_over: 45}]
        order: [d-dimer]
        lapse: 0.15
      calf: {when: {shows: {limbs: calf}}, order: [d-dimer]}
      angiogram: {when: {any: [above: {d-dimer: 700}, {shows: {limbs: calf}, above: {d-dimer: 500}}]}, order: [ct-pulmonary-angiogram]}
      embolus:
        when: &embolus {shows: {pulmonary-arteries: embolus}}
        order: [[heparin, apixaban]]
        priority: urgent
      pneumonia:
        when:
          any:
            - &pneumonia
              shows: {chest-film: opacity}
              any: [above: {temperature: 37.6}, above: {white-cells: 11}, shows: {lungs: crackles},
                    shows: {appearance: [unwell, critical]}, below: {oxygen-saturation: 93}]
              unless: {complaint: [major-injury]}
          unless: {receiving: [blood-count, metabolic-panel, comprehensive-panel]}  # results come first
        order: [[ceftriaxone, levofloxacin], azithromycin]
        lapse: 0.1
    conclusions:
      - {when: *tension, diagnosis: tension-pneumothorax, disposition: icu}
      - {when: {<<: *embolus, below: {systolic: 95}}, diagnosis: pulmonary-embolism, disposition: icu}
      - {when: *embolus, diagnosis: pulmonary-embolism, disposition: ward}
      - when: {above: {d-dimer: 2500}, unless: {done: [ct-pulmonary-angiogram]}}  # as with an allergy to contrast
        diagnosis: pulmonary-embolism
        disposition: ward
      - {when: *collapsed, diagnosis: pneumothorax, disposition: ward}
      - {when: {any: [*congested], done: [non-invasive-ventilation]}, diagnosis: heart-failure, disposition: icu}
      - {when: *congested, diagnosis: heart-failure, disposition: ward}
      - when:
          at_least: 2
          any:
            - *pneumonia
            - any:
                - &sick
                  any: [shows: {appearance: [unwell, critical]}, done: [oxygen],
                        {above: {respiratory-rate: 23}, below: {oxygen-saturation: 93}}]
                - shows: {neurology: confused}
                - below: {oxygen-saturation: 91}
                - above: {heart-rate: 130}
        diagnosis: pneumonia
        disposition: ward
      - {when: *pneumonia, diagnosis: pneumonia, disposition: home}
      - {when: *failing, diagnosis: copd-exacerbation, disposition: icu}
      - {when: {at_least: 2, any: [*sick, &tight {any: [*wheezing, done: [albuterol]]}], has: [copd]}, diagnosis: copd-exacerbation, disposition: ward}
      - {when: {at_least: 2, any: [*sick, *wheezing]}, diagnosis: asthma, disposition: ward}
      - {when: {<<: *tight, has: [copd]}, diagnosis: copd-exacerbation, disposition: home}
      - {when: *tight, diagnosis: asthma, disposition: home}
    source: assumed

  leg-veins:
    when: {shows: {limbs: calf}, complaint: [limb-pain, limb-swelling]}
    rules:
      scan: {order: [venous-ultrasound], lapse: 0.05}
      treat:
        when: &clot {shows: {leg-veins: [calf-clot, thigh-clot]}}
        order: [blood-count, metabolic-panel, [apixaban, enoxaparin]]
    conclusions:
      - {when: {shows: {leg-veins: thigh-clot}}, diagnosis: deep-vein-thrombosis, disposition: ward}
      - {when: *clot, diagnosis: deep-vein-thrombosis, disposition: home}
    source: assumed

  pressure:
    when: {any: [complaint: [high-reading], {complaint: [headache, dizziness], above: {systolic: 185}}]}
    rules:
      tests: {when: {done: [assessment], above: {systolic: 170}}, order: [ecg, metabolic-panel, troponin]}
      tablet: {when: {done: [assessment], above: {systolic: 180}}, order: [amlodipine], lapse: 0.3}
      lower:
        when: &strained
          above: {systolic: 185}
          shows: {neurology: [intact, confused]}
          any: [above: {troponin: 34}, shows: {appearance: unwell}, shows: {neurology: confused}]
          unless: {shows: {head-scan: [haemorrhage, subarachnoid, subdural, shift]}}
        order: [[labetalol, hydralazine]]
        priority: urgent
      scan: {when: {above: {systolic: 185}, shows: {neurology: confused}}, order: [ct-head]}
    conclusions:
      - {when: *strained, diagnosis: hypertensive-emergency, disposition: ward}
      - {when: {complaint: [high-reading]}, diagnosis: hypertensive-urgency, disposition: home}
    source: assumed

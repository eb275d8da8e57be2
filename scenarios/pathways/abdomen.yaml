# Thresholds and lapses are assumed. Model-written; not reviewed by a clinician.
pathways:
  abdomen:
    when:
      any:
        - complaint: [abdominal-pain, vomiting, diarrhoea, abdominal-distension, flank-pain,
                      vaginal-bleeding]
        - {shows: {abdomen: [guarding, right-lower, right-upper]}, unless: {complaint: [major-injury, fall]}}
        - {shows: {abdomen: tender, appearance: [unwell, critical]}, complaint: [fever, confusion]}
    rules:
      tests:
        when:
          done: [assessment]
          unless:
            any:
              - {complaint: [vaginal-bleeding], shows: {appearance: well}}
              - complaint: [vomiting, diarrhoea]
                age_under: 45
                shows: {appearance: well, abdomen: soft, skin: clear}
                below: {heart-rate: 100}
                unless: {has: [diabetes]}
        order: [blood-count, [comprehensive-panel, metabolic-panel], urinalysis]
      bleeding: {when: {done: [assessment], complaint: [vaginal-bleeding]}, order: [blood-count, blood-group]}
      lipase:
        when:
          done: [assessment]
          any: [complaint: [abdominal-pain], {complaint: [vomiting], unless: {shows: {abdomen: soft}}}]
        order: [lipase]
      pregnancy: {when: {sex: female, age_under: 50}, order: [pregnancy-test], lapse: 0.1}
      sickness:
        when: {done: [assessment], complaint: [vomiting, diarrhoea]}
        order: [ondansetron, saline]
      scan:
        when:
          done: [blood-count]
          any:
            - shows: {abdomen: [right-lower, left-lower, guarding, flank]}
            - {shows: {abdomen: distended}, unless: {has: [cirrhosis]}}
            - {shows: {abdomen: [tender, epigastric]}, any: [age_over: 40, above: {white-cells: 11}, above: {pain: 7}, above: {temperature: 38}]}
            - {complaint: [abdominal-pain], any: [above: {white-cells: 15}, came_back: 1, age_over: 69]}
          unless: &pregnant {shows: {pregnancy: positive}}
        order: [ct-abdomen]
      ultrasound:
        when: {any: [*pregnant, shows: {abdomen: right-upper}, {complaint: [abdominal-pain], above: {alt: 70}}]}
        order: [ultrasound]
      surgeon:
        when:
          any:
            - shows: {abdominal-scan: [appendicitis, gallbladder, obstruction, perforation]}
            - shows: {ultrasound: [gallbladder, adnexal-mass]}
            - {shows: {ultrasound: normal}, any: [*pregnant, above: {white-cells: 11}]}
        order: [surgery]
      appendix:
        when: {shows: {abdominal-scan: [appendicitis, gallbladder]}}
        order: [[piperacillin-tazobactam, meropenem]]
        lapse: 0.3
      diverticula:
        when: &diverticula {shows: {abdominal-scan: diverticulitis}}
        order: [[amoxicillin-clavulanate, ciprofloxacin]]
      collection:
        when: {shows: {abdominal-scan: [collection, perforation]}}
        order: [[ceftriaxone, levofloxacin], metronidazole]
        priority: urgent
      stone: {when: &stone {shows: {abdominal-scan: stone}}, order: [[ketorolac, morphine], tamsulosin]}
      laxative: {when: &loaded {shows: {abdominal-scan: stool}}, order: [polyethylene-glycol]}
      rupture:
        when: &ruptured {shows: {pregnancy: positive, ultrasound: free-fluid}}
        order: [salpingectomy, transfusion]
        priority: stat
      fluids: {when: &pancreas {above: {lipase: 180}}, order: [saline]}
    conclusions:
      - {when: *ruptured, diagnosis: ectopic-pregnancy, disposition: icu}
      - {when: {shows: {ultrasound: adnexal-mass}}, diagnosis: ectopic-pregnancy, disposition: ward}
      - {when: {shows: {abdominal-scan: perforation}}, diagnosis: peritonitis, disposition: ward}
      - {when: {shows: {abdominal-scan: collection}}, diagnosis: diverticulitis, disposition: ward}
      - {when: {shows: {abdominal-scan: appendicitis}}, diagnosis: appendicitis, disposition: ward}
      - {when: {shows: {abdominal-scan: obstruction}}, diagnosis: bowel-obstruction, disposition: ward}
      - when: {any: [shows: {abdominal-scan: gallbladder}, shows: {ultrasound: gallbladder}]}
        diagnosis: cholecystitis
        disposition: ward
      - {when: *pancreas, diagnosis: pancreatitis, disposition: ward}
      - {when: {shows: {surgical-opinion: operate}}, diagnosis: abdominal-pain, disposition: ward}
      - {when: {shows: {abdominal-scan: inflammation, abdomen: [tender, guarding], appearance: [unwell, critical]}}, disposition: ward}
      - {when: {shows: {abdominal-scan: colitis, appearance: unwell}}, diagnosis: infectious-colitis, disposition: ward}
      - {when: {shows: {abdominal-scan: colitis}}, diagnosis: infectious-colitis, disposition: home}
      - {when: *stone, diagnosis: renal-colic, disposition: home}
      - {when: *diverticula, diagnosis: diverticulitis, disposition: home}
      - {when: *loaded, diagnosis: constipation, disposition: home}
      - {when: {shows: {ultrasound: gallstones}}, diagnosis: biliary-colic, disposition: home}
      - {when: {shows: {bladder: full}}, diagnosis: urinary-retention, disposition: home}
      - {when: {has: [cirrhosis], shows: {abdomen: distended}}, diagnosis: ascites, disposition: home}
      - when: {shows: {abdomen: flank, urine-leukocytes: positive}}
        diagnosis: pyelonephritis
        disposition: home
      - {when: *pregnant, diagnosis: early-pregnancy-bleeding, disposition: home}
      - when:
          complaint: [vomiting]
          any: [above: {pain: 5}, shows: {urine-ketones: positive}, has: [diabetes]]
          unless: {above: {temperature: 37.6}}
        diagnosis: intractable-vomiting
        disposition: home
      - {when: {shows: {abdomen: epigastric}}, diagnosis: dyspepsia, disposition: home}
      - {when: {any: [shows: {urine-leukocytes: positive}, shows: {urine-nitrite: positive}],
                unless: {complaint: [vomiting, diarrhoea]}}, diagnosis: cystitis, disposition: home}
      - when: {any: [complaint: [vomiting, diarrhoea], above: {temperature: 37.4}]}
        diagnosis: gastroenteritis
        disposition: home
      - {diagnosis: abdominal-pain, disposition: home}
    source: assumed

  gut-bleeding:
    when:
      any:
        - complaint: [vomiting-blood, rectal-bleeding]
        - {shows: {skin: pale}, complaint: [weakness, syncope, dizziness]}
        - {complaint: [weakness, syncope, dizziness], below: {haemoglobin: 9.5}, above: {urea-nitrogen: 30},
           unless: {any: [above: {temperature: 37.9}, above: {creatinine: 2.5}, shows: {chest-film: opacity}]}}
    rules:
      tests: {order: [blood-count, [metabolic-panel, comprehensive-panel], inr, blood-group]}
      sickness: {when: {complaint: [vomiting-blood], done: [assessment]}, order: [ondansetron]}
      acid:
        when: &bleeding
          any:
            - {complaint: [vomiting-blood], below: {haemoglobin: 11}}
            - {above: {urea-nitrogen: 28}, any: [below: {haemoglobin: 12}, complaint: [vomiting-blood, rectal-bleeding]]}
        order: [pantoprazole, endoscopy]
      blood:
        when:
          any: [below: {systolic: 90}, below: {haemoglobin: 7},
                {shows: {appearance: critical}, any: [complaint: [vomiting-blood, rectal-bleeding], below: {haemoglobin: 9}]}]
        order: [transfusion]
        priority: stat
      more-blood: {when: {done: [transfusion], below: {systolic: 85}}, order: [transfusion], priority: stat, again: 45 min}
    conclusions:
      - when: {any: [below: {systolic: 90}, {<<: *bleeding, below: {haemoglobin: 8}}]}
        diagnosis: upper-gi-bleed
        disposition: icu
      - {when: *bleeding, diagnosis: upper-gi-bleed, disposition: ward}
      - when:
          complaint: [rectal-bleeding]
          any: [below: {haemoglobin: 11}, shows: {skin: pale}, shows: {appearance: [unwell, critical]}]
        diagnosis: lower-gi-bleed
        disposition: ward
      - {when: {complaint: [rectal-bleeding]}, diagnosis: rectal-bleeding, disposition: home}
      - {when: {complaint: [vomiting-blood], age_over: 59}, diagnosis: upper-gi-bleed, disposition: observation}
      - {when: {complaint: [vomiting-blood]}, diagnosis: dyspepsia, disposition: home}
    source: assumed; the threshold of 7 g/dL is from Villanueva, NEJM 2013

  liver:
    when: {any: [shows: {skin: jaundice}, {has: [cirrhosis], any: [shows: {abdomen: distended}, shows: {neurology: confused}]}]}
    rules:
      tests: {order: [blood-count, comprehensive-panel, inr]}
      tap: {when: &ascites {<<: &cirrhotic {any: [has: [cirrhosis], shows: {skin: jaundice, limbs: oedema}]}, shows: {abdomen: [distended, tender]}}, order: [paracentesis], lapse: 0.3}
      clear: {when: &muddled {<<: *cirrhotic, shows: {neurology: confused}}, order: [lactulose, ammonia]}
    conclusions:
      - {when: *muddled, diagnosis: hepatic-encephalopathy, disposition: ward}
      - when: {at_least: 2, any: [*ascites, any: [shows: {appearance: [unwell, critical]}, above: {creatinine: 1.5}]]}
        diagnosis: ascites
        disposition: ward
      - {when: *ascites, diagnosis: ascites, disposition: home}
    source: assumed

  constipation:
    when: {complaint: [no-stool]}
    rules:
      scan: {when: {shows: {abdomen: [tender, distended]}, age_over: 60}, order: [blood-count, metabolic-panel, ct-abdomen]}
      treat: {when: {done: [assessment]}, order: [polyethylene-glycol, senna]}
    conclusions: [{diagnosis: constipation, disposition: home}]
    source: assumed

  retention:
    when: {any: [shows: {abdomen: bladder}, {complaint: [urinary-symptoms], sex: male, age_over: 55},
                 {complaint: [urinary-symptoms], above: {pain: 6}}]}
    rules:
      scan: {when: {done: [assessment]}, order: [bladder-scan]}
      drain: {when: &full {shows: {bladder: full}}, order: [urinary-catheter, metabolic-panel]}
    conclusions: [{when: *full, diagnosis: urinary-retention, disposition: home}]
    source: assumed

  urine:
    when:
      any: [complaint: [urinary-symptoms, confusion], shows: {urine-nitrite: positive},
            shows: {abdomen: flank}, {complaint: [fever, weakness], age_over: 64},
            {shows: {urine-leukocytes: positive}, any: [complaint: [flank-pain, fever], shows: {appearance: unwell}]}]
    rules:
      test: {order: [urinalysis]}
      treat:
        when:
          any:
            - &infected
              done: [urinalysis]
              any: [shows: {urine-leukocytes: positive}, shows: {urine-nitrite: positive},
                    {complaint: [urinary-symptoms], unless: *full}]
              unless: &ascending
                shows: {urine-leukocytes: positive}
                at_least: 2
                any: [shows: {abdomen: flank}, above: {temperature: 37.8}, above: {white-cells: 12},
                      shows: {appearance: [unwell, critical]}, shows: {neurology: confused},
                      above: {heart-rate: 110}, came_back: 1]
                unless: {any: [shows: {chest-film: opacity, lungs: crackles}, shows: {limbs: red}]}
          unless: {any: [done: [ceftriaxone], receiving: [ceftriaxone], done: [piperacillin-tazobactam]]}
        order: [[cephalexin, levofloxacin]]
      blood:
        when: {shows: {abdomen: flank, urine-leukocytes: positive}}
        order: [blood-count, [metabolic-panel, comprehensive-panel]]
      kidney:
        when: {any: [*ascending], unless: {receiving: [blood-count, metabolic-panel, comprehensive-panel]}}
        order: [urine-culture, [ceftriaxone, levofloxacin]]
      tablets: {when: {done: [ceftriaxone], age_under: 60, shows: {appearance: well}}, order: [[ciprofloxacin, cephalexin]]}
    conclusions:
      - when:
          any: [*ascending]
          unless: {age_under: 60, shows: {appearance: well, neurology: intact}, below: {heart-rate: 125}}
        diagnosis: pyelonephritis
        disposition: ward
      - {when: *ascending, diagnosis: pyelonephritis, disposition: home}
      - {when: *infected, diagnosis: cystitis, disposition: home}
    source: assumed

# Planned operations, and the procedures and imaging that go with one or two conditions.
# Model-written; not reviewed by a clinician.
source: assumed

orderables:
  joint-replacement:
    {name: Total joint replacement, also: [arthroplasty, knee replacement], kind: procedure,
     workflow: theatre, risks: [{of: surgical-complication, chance: 0.02, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  bowel-resection:
    {name: Colectomy, also: [bowel resection], kind: procedure, workflow: theatre,
     risks: [{of: surgical-complication, chance: 0.1, source: assumed}],
     recovery: {needs: ward, lasts: 2 d}}
  drainage:
    {name: Incision and drainage, also: [i&d], kind: procedure, workflow: minor-procedure,
     scale: {pain: 0.7}}
  debridement:
    {name: Surgical debridement, also: [debridement], kind: procedure, workflow: theatre,
     risks: [{of: surgical-complication, chance: 0.05, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  urinary-catheter:
    {name: Urinary catheter, also: [foley, foley catheter], kind: procedure, workflow: nursing}
  nasogastric-tube:
    {name: Nasogastric tube, also: [ng tube, nasogastric decompression], kind: procedure,
     workflow: nursing, scale: {pain: 0.7}, acts_for: 7 d, stays_in_hospital: true}
  catheter-exchange:
    {name: Exchange of a catheter or tube, kind: procedure, workflow: minor-procedure}
  paracentesis:
    {name: Paracentesis, also: [ascitic tap], kind: procedure, workflow: minor-procedure,
     risks: [{of: surgical-complication, chance: 0.01, source: assumed}]}
  colonoscopy:
    {name: Colonoscopy, kind: procedure, workflow: endoscopy,
     risks: [{of: surgical-complication, chance: 0.005, source: assumed}]}
  pacing:
    {name: Insertion of a pacemaker, also: [cardiac pacing], kind: procedure, workflow: catheter-lab,
     risks: [{of: surgical-complication, chance: 0.04, source: assumed}],
     recovery: {needs: ward, lasts: 18 h}}
  nasal-packing:
    {name: Nasal packing, also: [nasal cautery], kind: procedure, workflow: minor-procedure, acts_for: 48 h}
  burr-holes:
    {name: Evacuation of a subdural haematoma, also: [burr holes, craniotomy], kind: procedure,
     workflow: neurosurgery, risks: [{of: surgical-complication, chance: 0.1, source: assumed}],
     recovery: {needs: icu, lasts: 12 h}}

  rib-x-ray: {name: Rib X-ray, also: [rib series], kind: imaging, workflow: x-ray, reports: [ribs]}
  spine-x-ray: {name: Spine X-ray, also: [lumbar spine x-ray], kind: imaging, workflow: x-ray, reports: [spine]}
  ct-chest:
    {name: CT chest without contrast, kind: imaging, workflow: ct, reports: [ribs]}
  venous-ultrasound:
    {name: Venous ultrasound of the leg, also: [venous duplex, leg doppler], kind: imaging,
     workflow: ultrasound, reports: [leg-veins]}
  bladder-scan: {name: Bladder scan, kind: study, workflow: bedside-test, reports: [bladder]}

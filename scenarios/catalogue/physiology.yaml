# The body: see docs/model.md. An organ is 0 at the patient's own usual, and 1 either way is grave.
# Model-written; not reviewed by a clinician.
source: assumed

organs:
  # What illnesses and drugs put in
  stress: {name: "Pain, fear and other adrenergic drive", range: [0, 2]}
  inflammation: {name: Inflammation, half_time: 2 h, heals: 10 h, range: [0, 2]}
  opioid: {name: Opioid effect, range: [0, 4]}
  sedation: {name: Sedation, range: [0, 3]}
  bleeding: {name: Bleeding, range: [0, 3]}
  oxygen: {name: Added oxygen, range: [0, 1]}
  ventilator: {name: Work done by a ventilator, range: [0, 4]}
  pressor: {name: Pressure added by a vasopressor, range: [0, 1.2]}

  # Blood and circulation
  clotting:
    name: Clotting
    reserve: {has: {takes-anticoagulant: -0.5, takes-antiplatelet: -0.25, cirrhosis: -0.35}}
    follows:
      - {of: {liver: -1}, beyond: 0.4, gain: -0.6}
      - {of: {inflammation: 1}, beyond: 1.1, gain: -0.5}
  red-cells:
    name: Red cells
    half_time: 5 h
    heals: 20 d
    range: [-2, 0.8]
    follows:
      - {of: {bleeding: 1}, beyond: 0, gain: -0.75, worse_with: &poor-clotting {clotting: -0.45}}
      - {of: {inflammation: 1}, beyond: 0.2, gain: -0.2}
  volume:
    name: Circulating volume
    half_time: 90 min
    heals: 6 h
    follows:
      - {of: {bleeding: 1}, beyond: 0, gain: -0.55, worse_with: *poor-clotting}
      - {of: {inflammation: 1}, beyond: 0.6, gain: -0.4}  # leaking capillaries
      - {of: {glucose: 1}, beyond: 0.9, gain: -0.3}  # osmotic diuresis
  tone:
    name: Vascular tone
    follows:
      - {of: {inflammation: 1}, beyond: 0.65, gain: -0.5}
      - {of: {acidosis: 1}, beyond: 0.8, gain: -0.15}
      - {of: {sedation: 1, opioid: 0.5}, beyond: 0.5, gain: -0.12}
  pulse:
    name: The heart's own rate
    follows: [{of: {potassium: 1}, beyond: 0.6, gain: -0.6}]
  pump:
    name: The heart's strength
    reserve: {per_decade: -0.03, has: {heart-failure: -0.3, cardiomyopathy: -0.15, coronary-disease: -0.05}}
    follows: [{of: {pulse: 1}, beyond: 0.8, gain: -0.3}]
  pressure:
    name: Blood pressure
    range: [-2, 1.2]
    follows:
      - {of: {tone: 1, pressor: 1}, gain: 1}
      - {of: {volume: -1, red-cells: -0.4}, beyond: 0.2, gain: -0.7}
      - {of: {bleeding: 1}, beyond: 0.7, gain: -0.8, worse_with: *poor-clotting}
      - {of: {pump: -1}, beyond: 0.75, gain: -0.8}
      - {of: {pulse: -1}, beyond: 0.6, gain: -0.5}

  # Breathing
  lung-water:
    name: Water in the lungs
    half_time: 40 min
    heals: 3 h
    range: [0, 2]
    follows: [{of: {volume: 1, pump: -1}, beyond: 0.9, gain: 0.9}]
  lungs:
    name: Gas exchange
    range: [-2, 0]
    reserve: {per_decade: -0.02, has: {copd: -0.1}}
    follows: [{of: {inflammation: 1}, beyond: 0.9, gain: -0.5}]
  airways: {name: Airways, range: [-2, 0]}
  breathing:
    name: Drive and strength to breathe
    reserve: {has: {copd: -0.08, sleep-apnoea: -0.05}}
    follows:
      - {of: {opioid: 1, sedation: 0.6}, beyond: 0.5, gain: -1}
      - {of: {airways: -1, sedation: 0.5}, beyond: 0.7, gain: -0.8}
  carbon-dioxide:
    name: Retained carbon dioxide
    half_time: 3 min
    follows: [{of: {breathing: -1, ventilator: -1}, beyond: 0.1, gain: 1}]
  oxygenation:
    name: Oxygen in the blood
    follows:
      - {of: {lungs: 1, lung-water: -1, airways: 0.3, oxygen: 1}, gain: 1}
      - {of: {carbon-dioxide: 1}, beyond: 0.1, gain: -1.1}

  # What suffers
  lactate:
    name: Want of oxygen in the tissues
    half_time: 40 min
    heals: 150 min
    range: [0, 1.8]
    follows:
      - {of: {pressure: -1}, beyond: 0.25, gain: 1.2}
      - {of: {oxygenation: -1}, beyond: 0.8, gain: 0.8}
      - {of: {red-cells: -1}, beyond: 0.8, gain: 0.8}
      - {of: {inflammation: 1}, beyond: 0.45, gain: 0.6}
      - {of: {liver: -1}, beyond: 0.7, gain: 0.5}
  kidney:  # the logarithm of its filtration, against the patient's usual
    name: Kidneys
    half_time: 12 h
    heals: 30 h
    range: [-2.3, 0.2]
    reserve: {per_decade: -0.07, has: {chronic-kidney-disease: -0.55, dialysis: -1}}
    follows:
      - {of: {pressure: -1}, beyond: 0.25, gain: -1.3}
      - {of: {volume: -1}, beyond: 0.25, gain: -1.2}
      - {of: {inflammation: 1}, beyond: 0.65, gain: -0.4}
  liver:
    name: Liver
    half_time: 18 h
    heals: 3 d
    range: [-2, 0]
    reserve: {has: {cirrhosis: -0.3}}
    follows:
      - {of: {pressure: -1}, beyond: 0.6, gain: -1}
      - {of: {inflammation: 1}, beyond: 0.8, gain: -0.4}
  acidosis:
    name: Metabolic acid
    half_time: 1 h
    range: [-0.5, 2]
    follows:
      - {of: {lactate: 1}, beyond: 0.3, gain: 0.5}
      - {of: {kidney: -1}, beyond: 0.9, gain: 0.2}
  glucose:  # the logarithm, likewise
    name: Glucose
    half_time: 1 h
    range: [-2.2, 2]
    reserve: {has: {diabetes: 0.5}}
    follows: [{of: {stress: 1, inflammation: 1, lactate: 0.5}, beyond: 0, gain: 0.2}]
  potassium:  # in 3 mmol/L
    name: Potassium
    half_time: 2 h
    range: [-0.9, 2]
    follows:
      - {of: {kidney: -1}, beyond: 1.3, gain: 0.25}
      - {of: {acidosis: 1}, beyond: 0.4, gain: 0.3}
  brain:
    name: Brain
    half_time: 3 min
    range: [-1.1, 0]
    reserve: {per_decade: -0.04, has: {dementia: -0.2}}
    follows:
      - {of: {pressure: -1}, beyond: 0.55, gain: -0.6}
      - {of: {oxygenation: -1}, beyond: 0.9, gain: -0.6}
      - {of: {carbon-dioxide: 1}, beyond: 0.4, gain: -0.4}
      - {of: {glucose: -1}, beyond: 0.55, gain: -1.2}
      - {of: {opioid: 1, sedation: 1}, beyond: 0.4, gain: -0.5}
      - {of: {inflammation: 1}, beyond: 0.8, gain: -0.2}
      - {of: {liver: -1}, beyond: 0.8, gain: -0.5}
      - {of: {kidney: -1}, beyond: 1.8, gain: -0.15}

# How the organs show in the chart, for each unit of strain
signs:
  alarm:
    {of: {stress: 1}, varies: 0.3, scale: {white-cells: 1.5, cortisol: 1.8},
     shift: {heart-rate: 20, systolic: 10, diastolic: 5, respiratory-rate: 2}}
  fever:
    {of: {inflammation: 1}, beyond: 0.28, up_to: 0.7, varies: 0.45, can_hide: true,
     shift: {temperature: 2.2, heart-rate: 20, respiratory-rate: 2.5}}
  acute-phase:
    {of: {inflammation: 1}, up_to: 1.1, varies: 0.4,
     shift: {neutrophil-share: 20, sodium: -2.5, calcium: -0.7},
     scale: {white-cells: 1.9, d-dimer: 2.5, albumin: 0.87, urea-nitrogen: 1.15,
             eosinophil-share: 0.2, basophil-share: 0.5, immature-share: 2.5, fibrinogen: 1.8,
             haptoglobin: 2, ferritin: 3, iron: 0.3, transferrin: 0.7, lactate-dehydrogenase: 1.3,
             cortisol: 2.2, tsh: 0.7, hdl-cholesterol: 0.65, ldl-cholesterol: 0.7}}
  c-reactive-protein:
    {of: {inflammation: 1}, up_to: 0.8, scale: {c-reactive-protein: 70, sedimentation-rate: 6}}
  consumption:
    {of: {inflammation: 1}, beyond: 0.7, varies: 0.5, scale: {platelets: 0.5, fibrinogen: 0.4}}
  poor-clotting: {of: {liver: -1}, beyond: 0.3, scale: {inr: 2.2, aptt: 1.4, fibrinogen: 0.5}}
  anaemia: {of: {red-cells: -1}, varies: 0.05, scale: {haemoglobin: 0.45, reticulocyte-share: 2.5}}
  dilution:
    {of: {volume: 1}, beyond: 0, shift: {weight: 5},
     scale: {haemoglobin: 0.75, albumin: 0.75, calcium: 0.9, platelets: 0.8, urine-output: 2.5,
             globulin: 0.75, urine-osmolality: 0.6, urine-creatinine: 0.5}}
  thirst:
    {of: {volume: -1}, beyond: 0.1, up_to: 1, varies: 0.4, shift: {heart-rate: 22},
     scale: {urea-nitrogen: 1.6, urine-output: 0.4, uric-acid: 1.3, urine-sodium: 0.08,
             urine-osmolality: 1.9, urine-creatinine: 2.2}}
  rhythm: {of: {pulse: 1}, varies: 0.1, scale: {heart-rate: 1.9}}
  hypotension: {of: {pressure: -1}, varies: 0.05, scale: {systolic: 0.5, diastolic: 0.52}}
  reflex: {of: {pressure: -1, pressor: 1}, beyond: 0.1, up_to: 1, varies: 0.4, shift: {heart-rate: 16}}
  stretch: {of: {lung-water: 1, pump: -0.5}, beyond: 0, up_to: 1, scale: {nt-probnp: 6}}
  breathlessness:
    {of: {lungs: -1, lung-water: 1, airways: -0.8, ventilator: -0.4, oxygen: -0.3}, beyond: 0,
     up_to: 1.3, varies: 0.4, shift: {respiratory-rate: 8, heart-rate: 11}}
  slow-breathing: {of: {opioid: 1, ventilator: -1}, beyond: 0.35, scale: {respiratory-rate: 0.42}}
  desaturation:
    {of: {oxygenation: -1}, beyond: 0, varies: 0.1, shift: {oxygen-saturation: -10}, scale: {po2: 0.5}}
  steep-desaturation: {of: {oxygenation: -1}, beyond: 0.7, varies: 0.1, shift: {oxygen-saturation: -20}}
  spare-oxygen: {of: {oxygenation: 1}, beyond: 0, shift: {oxygen-saturation: 2.5}, scale: {po2: 2.2}}
  hypercapnia: {of: {carbon-dioxide: 1}, varies: 0.1, shift: {pco2: 42}}
  lactate: {of: {lactate: 1}, up_to: 1.35, varies: 0.08, scale: {lactate: 5, lactate-dehydrogenase: 1.6}}
  lactic-acid: {of: {lactate: 1}, beyond: 0.7, varies: 0, shift: {anion-gap: 7}, scale: {bicarbonate: 0.75}}
  uraemia:
    {of: {kidney: -1}, varies: 0,
     scale: {creatinine: 2.718, urea-nitrogen: 2.6, phosphate: 1.35, urine-output: 0.4, troponin: 1.5,
             uric-acid: 1.4, urine-osmolality: 0.8}}
  jaundice:
    {of: {liver: -1},
     scale: {bilirubin: 8, indirect-bilirubin: 4, alt: 25, ast: 30, lactate-dehydrogenase: 4, ammonia: 3}}
  acidaemia:
    {of: {acidosis: 1}, varies: 0.1, shift: {anion-gap: 13, respiratory-rate: 4, urine-ph: -0.8},
     scale: {bicarbonate: 0.45, pco2: 0.62}}
  glucose: {of: {glucose: 1}, varies: 0, scale: {glucose: 2.718}}
  potassium: {of: {potassium: 1}, varies: 0, shift: {potassium: 3}}
  coma: {of: {brain: -1}, beyond: 0, varies: 0, shift: {gcs: -12}}

# Lying in bed, warm and watched, which also thins the blood, as do daily tests. The vital signs of
# intensive care are calibrated to PhysioNet 2019, and its haemoglobin to PhysioNet 2012.
places:
  on-ward:
    scale: {systolic: 0.94, diastolic: 0.91, heart-rate: 0.97, haemoglobin: 0.96}
    shift: {oxygen-saturation: -0.5}
  in-icu:
    scale: {systolic: 0.97, diastolic: 0.91, heart-rate: 0.9, respiratory-rate: 0.95, haemoglobin: 0.94}
    shift: {oxygen-saturation: 1}

states:
  # Shock and respiratory failure last for as long as support is needed, however well it works.
  in-shock: {name: Shock, of: {pressure: -1, pressor: 1}, beyond: 0.62, begins: circulatory-shock}
  lungs-failing:
    {name: Respiratory failure, of: {lungs: -1, lung-water: 1, breathing: -1, airways: -0.3},
     beyond: 1.4, begins: respiratory-failure}
  hypoxic: {name: Low oxygen, of: {oxygenation: -1}, beyond: 0.8, begins: hypoxia}
  overloaded: {name: Flooded lungs, of: {lung-water: 1}, beyond: 0.45, begins: fluid-overload}
  kidneys-injured:
    {name: Creatinine 1.5 times its baseline, of: {kidney: -1}, beyond: 0.405, ignores_reserve: true,
     begins: acute-kidney-injury, source: "stage 1 of KDIGO 2012, by creatinine"}
  liver-injured:
    {name: Liver injury, of: {liver: -1}, beyond: 0.7, ignores_reserve: true, begins: liver-injury}
  hypoglycaemic: {name: Low glucose, of: {glucose: -1}, beyond: 0.6, begins: hypoglycaemia}
  hyperkalaemic: {name: High potassium, of: {potassium: 1}, beyond: 0.7, begins: high-potassium}
  clotting-impaired: {name: Impaired clotting, of: {clotting: -1}, beyond: 0.25, ignores_reserve: true}
  clotting-failed: {name: No clotting, of: {clotting: -1}, beyond: 2.6, begins: major-bleed}
  delirious:
    {name: A brain under strain, of: {brain: -1, inflammation: 0.3, kidney: -0.1}, beyond: 0.45,
     begins: delirium}

# Each gain that is not here is in ../fitted/parameters.yaml.
death:
  median: 60 d
  hazard_ratio: {at-home: 2.5, in-icu: 0.8}
  terms:
    pressure: {of: {pressure: -1}, beyond: 0.2}
    lactate: {of: {lactate: 1}, beyond: 0.35}
    kidney: {of: {kidney: -1}, beyond: 0.4}
    liver: {of: {liver: -1}, beyond: 0.4}
    brain: {of: {brain: -1}, beyond: 0.15}
    lungs: {of: {lungs: -1, lung-water: 1}, beyond: 0.35, gain: 1.2}
    pump: {of: {pump: -1}, beyond: 0.25, gain: 1}
    blood-loss: {of: {red-cells: -0.5, bleeding: 1}, beyond: 0.4, gain: 1.2}
    oxygenation: {of: {oxygenation: -1}, beyond: 0.6, gain: 1.5}

crises:
  shock: {of: {pressure: -1}, beyond: 0.8, begins: cardiac-arrest, median: 45 min}
  asphyxia: {of: {oxygenation: -1}, beyond: 1.15, begins: cardiac-arrest, median: 20 min}
  hyperkalaemia:
    {of: {potassium: 1}, beyond: 0.65, begins: cardiac-arrest, median: 3 h,
     hazard_ratio: {calcium-gluconate: 0.2}}
  hypokalaemia: {of: {potassium: -1}, beyond: 0.55, begins: cardiac-arrest, median: 6 h}
  heart-block: {of: {pulse: -1}, beyond: 1, begins: cardiac-arrest, median: 2 h}
  tachycardia: {of: {pulse: 1}, beyond: 1.4, begins: cardiac-arrest, median: 1 h}
  hypoglycaemia: {of: {glucose: -1}, beyond: 1.1, begins: cardiac-arrest, median: 3 h}
  acidosis: {of: {acidosis: 1}, beyond: 1.4, begins: cardiac-arrest, median: 6 h}

# Medicines for blood and clotting.
# formulary.yaml says how to read them. Model-written; not reviewed by a clinician.
source: assumed

orderables:
  aspirin:
    name: Aspirin
    also: [asa, acetylsalicylic acid]
    kind: medicine
    rxnorm: [1191, 212033, 243670, 2563431]
    workflow: ward-stock
    classes: [antiplatelet]
    dose: {value: 324, unit: mg, route: oral}
    every: 24 h
    routes: {oral: {usual: [81, 650]}, rectal: {usual: [300, 600]}}
    kinetics: {half_life: 4 d, ceiling: 1.2}
    dosing: {least: 150, source: assumed}
    organs: {clotting: -0.35}
    allergens: [aspirin]
    risks:
      - {of: major-bleed, chance: 0.002, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  clopidogrel:
    name: Clopidogrel
    also: [plavix]
    kind: medicine
    rxnorm: [32968, 749196, 309362]
    workflow: ward-stock
    classes: [antiplatelet]
    dose: {value: 300, unit: mg, route: oral}
    every: 24 h
    routes: {oral: {usual: [75, 600]}}
    kinetics: {half_life: 4 d, onset: 1 h, ceiling: 1.5}
    organs: {clotting: -0.35}
    risks:
      - {of: major-bleed, chance: 0.003, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  ticagrelor:
    name: Ticagrelor
    also: [brilinta]
    kind: medicine
    rxnorm: [1116632, 1116635]
    workflow: ward-stock
    classes: [antiplatelet]
    dose: {value: 180, unit: mg, route: oral}
    routes: {oral: {usual: [60, 180]}}
    kinetics: {half_life: 2 d, ceiling: 1.5}
    organs: {clotting: -0.4}
    risks:
      - {of: major-bleed, chance: 0.004, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  heparin:
    name: Heparin
    also: [unfractionated heparin]
    kind: medicine
    rxnorm: [5224, 1659263, 1361048, 1361226]
    workflow: injection
    classes: [anticoagulant]
    dose: {value: 4000, unit: "[iU]", route: intravenous}
    every: 4 h
    routes: {intravenous: {usual: [2500, 10000]}, subcutaneous: {usual: [5000, 7500],
             potency: 0.12}}
    kinetics: {half_life: 3 h, ceiling: 4, toxic: {above: 5, organs: {clotting: -0.4}}}
    dosing: {least: 2500, source: assumed,
             prophylaxis: {factor: clot-prevention, least: 500, lasts: 14 h, risk_share: 0.15}}
    organs: {clotting: -0.4}
    scale: {aptt: 1.6}
    allergens: [heparin]
    avoid_with: [prior-brain-bleed]
    risks:
      - {of: major-bleed, chance: 0.012, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  enoxaparin:
    name: Enoxaparin
    also: [lovenox]
    kind: medicine
    rxnorm: [67108, 854228, 854235, 854252, 854255]
    workflow: ward-stock
    classes: [anticoagulant]
    dose: {value: 80, unit: mg, route: subcutaneous}
    every: 12 h
    course: 30 d
    routes: {subcutaneous: {usual: [30, 150]}, intravenous: {usual: [30, 40]}}
    kinetics: {half_life: 8 h, onset: 1 h, cleared_by: {kidney: 0.7}, ceiling: 4, toxic: {above: 5,
               organs: {clotting: -0.4}}}
    dosing: {least: 45, source: assumed,
             prophylaxis: {factor: clot-prevention, least: 20, lasts: 28 h, risk_share: 0.15}}
    organs: {clotting: -0.4}
    allergens: [heparin]
    avoid_with: [prior-brain-bleed]
    risks:
      - {of: major-bleed, chance: 0.012, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  apixaban:
    name: Apixaban
    also: [eliquis]
    kind: medicine
    rxnorm: [1364430]
    workflow: ward-stock
    classes: [anticoagulant]
    dose: {value: 10, unit: mg, route: oral}
    every: 12 h
    course: 30 d
    loading: {lasts: 7 d, then: 5, source: "AMPLIFY; Agnelli, NEJM 2013"}
    routes: {oral: {usual: [2.5, 10]}}
    kinetics: {half_life: 12 h, onset: 1 h, cleared_by: {kidney: 0.3}, ceiling: 4, toxic: {above: 6,
               organs: {clotting: -0.3}}}
    organs: {clotting: -0.35}
    scale: {inr: 1.1}
    avoid_with: [prior-brain-bleed]
    risks:
      - {of: major-bleed, chance: 0.008, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  warfarin:
    name: Warfarin
    also: [coumadin]
    kind: medicine
    rxnorm: [11289, 855332]
    workflow: ward-stock
    dose: {value: 5, unit: mg, route: oral}
    every: 24 h
    course: 30 d
    routes: {oral: {usual: [1, 10]}}
    kinetics: {half_life: 40 h, onset: 20 h, cleared_by: {liver: 0.9}, ceiling: 8, toxic: {above: 6,
               organs: {clotting: -0.3}}}
    organs: {clotting: -0.2}
    scale: {inr: 1.4}
    risks:
      - {of: major-bleed, chance: 0.005, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  alteplase:
    name: Alteplase
    also: [tpa, activase]
    kind: medicine
    rxnorm: [8410, 1804799]
    workflow: pharmacy
    classes: [thrombolytic]
    dose: {value: 72, unit: mg, route: intravenous}
    routes: {intravenous: {usual: [40, 100]}}
    kinetics: {half_life: 75 min}
    dosing: {least: 30, most: 100, overdose: {of: brain-bleed, chance: 0.1, source: assumed},
             source: assumed}
    organs: {clotting: -0.9}
    recovery: {needs: icu, lasts: 24 h}
    avoid_with: [takes-anticoagulant, prior-brain-bleed]
    risks:
      - {of: brain-bleed, chance: 0.025, risk_ratio: {takes-anticoagulant: 5, prior-brain-bleed: 5,
          anticoagulant: 1.2}, source: "assumed, half of the 4.9% of Saver, JAMA 2013"}
  tenecteplase:
    name: Tenecteplase
    also: [tnk, tnkase]
    kind: medicine
    rxnorm: [259280, 313212]
    workflow: pharmacy
    classes: [thrombolytic]
    dose: {value: 20, unit: mg, route: intravenous}
    routes: {intravenous: {usual: [12.5, 50]}}
    kinetics: {half_life: 75 min}
    dosing: {least: 10, most: 50, overdose: {of: brain-bleed, chance: 0.1, source: assumed},
             source: assumed}
    organs: {clotting: -0.9}
    recovery: {needs: icu, lasts: 24 h}
    avoid_with: [takes-anticoagulant, prior-brain-bleed]
    risks:
      - {of: brain-bleed, chance: 0.025, risk_ratio: {takes-anticoagulant: 5, prior-brain-bleed: 5,
          anticoagulant: 1.2}, source: "assumed, half of the 4.9% of Saver, JAMA 2013"}
  prothrombin-complex:
    name: Prothrombin complex concentrate
    also: [pcc, kcentra]
    kind: medicine
    workflow: pharmacy
    classes: [reversal]
    dose: {value: 2000, unit: "[iU]", route: intravenous}
    routes: {intravenous: {usual: [1000, 5000]}}
    kinetics: {half_life: 12 h, ceiling: 1.5}
    organs: {clotting: 0.5}
    scale: {inr: 0.55}
  vitamin-k:
    name: Vitamin K1
    also: [phytonadione, vitamin k]
    kind: medicine
    rxnorm: [8308]
    workflow: injection
    dose: {value: 10, unit: mg, route: intravenous}
    routes: {intravenous: {usual: [1, 10]}, oral: {usual: [2.5, 10]}, subcutaneous: {usual: [1, 10],
             potency: 0.5}}
    kinetics: {half_life: 2 d, onset: 5 h, ceiling: 1.2}
    organs: {clotting: 0.2}
    scale: {inr: 0.75}
  tranexamic-acid:
    name: Tranexamic acid
    also: [txa]
    kind: medicine
    rxnorm: [10691]
    workflow: injection
    dose: {value: 1, unit: g, route: intravenous}
    routes: {intravenous: {usual: [1, 2]}, oral: {usual: [1, 1.3], potency: 0.15}}
    kinetics: {half_life: 4 h, cleared_by: {kidney: 0.9}, ceiling: 1.3}
    organs: {clotting: 0.35}
  rivaroxaban:
    name: Rivaroxaban
    also: [xarelto]
    kind: medicine
    rxnorm: [1114195]
    workflow: ward-stock
    classes: [anticoagulant]
    dose: {value: 20, unit: mg, route: oral}
    every: 24 h
    course: 30 d
    routes: {oral: {usual: [2.5, 20]}}
    kinetics: {half_life: 12 h, onset: 1 h, cleared_by: {kidney: 0.35, liver: 0.5}, ceiling: 4,
               toxic: {above: 6, organs: {clotting: -0.3}}}
    organs: {clotting: -0.25}
    scale: {inr: 1.1}
    avoid_with: [prior-brain-bleed]
    risks:
      - {of: major-bleed, chance: 0.008, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  dabigatran:
    name: Dabigatran
    also: [pradaxa, dabigatran etexilate]
    kind: medicine
    rxnorm: [1546356]
    workflow: ward-stock
    classes: [anticoagulant]
    dose: {value: 150, unit: mg, route: oral}
    every: 12 h
    course: 30 d
    routes: {oral: {usual: [75, 150]}}
    kinetics: {half_life: 12 h, onset: 1 h, cleared_by: {kidney: 0.8}, ceiling: 4,
               toxic: {above: 6, organs: {clotting: -0.3}}}
    organs: {clotting: -0.2}
    scale: {aptt: 1.2}
    avoid_with: [prior-brain-bleed, dialysis]
    risks:
      - {of: major-bleed, chance: 0.008, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  prasugrel:
    name: Prasugrel
    also: [effient]
    kind: medicine
    rxnorm: [613391]
    workflow: ward-stock
    classes: [antiplatelet]
    dose: {value: 10, unit: mg, route: oral}
    every: 24 h
    course: 30 d
    routes: {oral: {usual: [5, 60]}}
    kinetics: {half_life: 4 d, ceiling: 1.5}
    organs: {clotting: -0.25}
    avoid_with: [prior-stroke, prior-brain-bleed]
    risks:
      - {of: major-bleed, chance: 0.004, risk_ratio: {peptic-ulcer: 3, takes-anticoagulant: 3},
          source: assumed}
  protamine:
    name: Protamine
    also: [protamine sulfate]
    kind: medicine
    workflow: injection
    dose: {value: 25, unit: mg, route: intravenous}
    routes: {intravenous: {usual: [10, 50]}}
    kinetics: {half_life: 3 h, ceiling: 1.5}
    organs: {clotting: 0.2}
    scale: {aptt: 0.8}
  ferrous-sulfate:
    name: Ferrous sulfate
    kind: medicine
    workflow: ward-stock
    dose: {value: 325, unit: mg, route: oral}
    every: 24 h
    course: 30 d
    routes: {oral: {usual: [300, 650]}}
    kinetics: {half_life: 24 h}
  epoetin-alfa:
    name: Epoetin alfa
    also: [epogen, procrit]
    kind: medicine
    rxnorm: [105694]
    workflow: pharmacy
    dose: {value: 10000, unit: "[iU]", route: subcutaneous}
    every: 7 d
    routes: {subcutaneous: {usual: [2000, 40000]}, intravenous: {usual: [2000, 20000]}}
    kinetics: {half_life: 4 d}

diagnoses:
  diverticulitis:
    name: Diverticulitis
    icd10: [K57.92, K57]
    treatment: [[ceftriaxone, levofloxacin], metronidazole]

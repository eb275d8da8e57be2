# The phrases that notes are made of. A writer picks one of each list. Every wording of a phrase has
# the same slots, and any may use {they}. None may state more than its slots do.
# Model-written; not reviewed by a clinician.

# The share of notes that are written in shorthand. Assumed.
note_terseness: {triage: 0.7, emergency: 0.4, admission: 0.3, progress: 0.65, review: 0.6,
                 consultation: 0.2, nursing: 0.7, procedure: 0.2, discharge: 0.1}

note_phrases:
  title-triage: Triage note
  title-emergency: Emergency department note
  title-admission: History and physical
  title-progress: Progress note
  title-goals-of-care: Goals of care
  title-procedure: Procedure note
  title-operation: Operative note
  title-radiology: Radiology report
  title-nursing: Nursing note
  title-discharge: Discharge summary
  title-death: Death summary

  head-actions: [Plan, Actions]
  head-acuity: Acuity
  head-after: [Plan, Aftercare]
  head-allergies: Allergies
  head-assessment: Assessment
  head-before: [Before the procedure, Pre-procedure findings]
  head-care: [Care given, Interventions]
  head-comparison: Comparison
  head-complaint: Chief complaint
  head-condition: [Condition on leaving, Condition at discharge]
  head-course: [Hospital course, Brief hospital course]
  head-decision: Decision
  head-description: [Description, Technique]
  head-diagnoses: Diagnoses
  head-discharge-medicines: [Discharge medications, Medications on discharge]
  head-disposition: Disposition
  head-emergency-course: [Emergency department course, Course]
  head-examination: [Physical examination, Examination]
  head-findings: Findings
  head-first-examination: [Initial examination, First examination]
  head-follow-up: [Follow-up and instructions, Follow-up]
  head-home-medicines: [Home medications, Medications before arrival]
  head-illness: [History of present illness, Presentation]
  head-impression: Impression
  head-indication: [Indication, Clinical indication]
  head-interval: [Interval history, Since the last note]
  head-next: [Plan, Outstanding]
  head-past: [Past medical history, Medical history]
  head-plan: [Assessment and plan, Impression and plan]
  head-prescriptions: Prescriptions
  head-principal: [Principal diagnosis, Primary diagnosis]
  head-procedure: Procedure
  head-procedures: [Procedures, Major procedures]
  head-reason: Reason for consultation
  head-results: [Results, Pertinent results, Data]
  head-secondary: [Secondary diagnoses, Other diagnoses]
  head-study: [Examination, Study]
  head-transfer-medicines: Medications at transfer
  head-vitals: Vital signs

  # Grammar, times and places
  and: "{first} and {last}"
  or: "{first} or {last}"
  female-subject: [she, she, the patient]
  male-subject: [he, he, the patient]
  one-minute: a minute
  one-hour: an hour
  one-day: a day
  minutes: "{count} minutes"
  hours: "{count} hours"
  days: "{count} days"
  on-date: "{what} on {date}"
  between-dates: ["{what} from {start} to {end}", "{what} between {start} and {end}"]
  from-date: "{what} from {date}"
  dated: "{what} ({date})"
  done-at: "{what}, {time}"
  unit-ed: the emergency department
  unit-observation: the observation unit
  unit-ward: [the inpatient unit, the general ward]
  unit-icu: [the intensive care unit, intensive care]

  # The patient and the history
  patient: "Patient: {name}, MRN {mrn}"
  stay: "Admitted {start}. Stay ended {end}, after {span}"
  female: ["{age}-year-old woman", "{age}-year-old female"]
  male: ["{age}-year-old man", "{age}-year-old male"]
  with-history:
    - "{who} with {problems}"
    - "{who} with a background of {problems}"
    - "{who} whose history includes {problems}"
  arrives: ["{who}, arrived at {time}. Chief complaint: {complaint}",
            "{who}, here since {time}. Reason for visit: {complaint}"]
  presents:
    - "{who}, who presented with {complaint}"
    - "{who}, who came to the emergency department with {complaint}"
    - "{who}, seen in the emergency department for {complaint}"
  admitted-for: ["{who}, admitted on {date} with {reason}", "{who}, in the hospital since {date} for {reason}"]
  came-emergency: "{who}, admitted as an emergency on {date} with a working diagnosis of {reason}"
  came-earlier: "{who}, in the hospital since {date} and under treatment for {reason}"
  came-direct: "{who}, admitted directly on {date} with a referring diagnosis of {reason}"
  came-elective: "{who}, admitted electively on {date} for planned treatment of {reason}"
  onset: ["Symptoms began about {span} before assessment", "Onset was roughly {span} earlier",
          "Symptoms had been present for about {span}"]
  reports: ["{they} described {symptoms}", "{they} reported {symptoms}"]
  denies: ["{they} denied {symptoms}", "There was no {symptoms}", "{they} reported no {symptoms}"]
  earlier-visit: ["{they} had last been in this emergency department on {date}",
                  "This is a return after an emergency visit on {date}"]
  earlier-admission: ["{they} had left this hospital on {date} after an admission",
                      "This follows a recent admission, which ended on {date}"]
  earlier-diagnosis: "{stay}, when the working diagnosis was {diagnosis}"
  past-diagnoses: "Earlier diagnoses on file include {diagnoses}"
  past-procedures: "Earlier procedures include {procedures}"
  no-problems: [None recorded, No known chronic conditions]
  no-home-medicines: [None recorded, No regular medications]
  no-allergies: [No known allergies, None known]
  triage-level: ["Triage level {level}", "Assigned level {level} of 5"]
  on-arrival: ["Vital signs on arrival were {vitals}", "At triage: {vitals}", "Initial vital signs: {vitals}"]
  was: ["{they} was {state}", "{they} was noted to be {state}"]
  is: ["{they} is {state}", "At the last check {they} was {state}"]
  notable-signs: ["Examination was notable for the following. {signs}", "Abnormal signs were as follows. {signs}"]
  notable-results: ["Laboratory results were notable for {results}", "Initial labs showed {results}",
                    "Work-up revealed {results}"]
  emergency-treatment: ["In the emergency department {they} received {treatments}",
                        "Initial treatment was {treatments}"]

  # Observations
  vitals: "Vital signs: {vitals}"
  last-vitals: ["Last vital signs: {vitals}", "The last set of vital signs was {vitals}"]
  labelled: "{label}: {text}"
  absent: "no {things}"
  range: "{name} {low} to {high}"
  ranges: ["Ranges over the period: {ranges}", "Recent ranges: {ranges}"]
  examined-on: "Examined on {date}"
  copied-exam: ["Examination copied from {date}", "Carried forward from the examination of {date}"]
  reassessed: ["On reassessment, the findings were these. {signs}", "Examined again. {signs}"]
  labs: "Laboratory: {results}"
  first-labs: ["First laboratory results: {results}", "Initial labs: {results}"]
  last-labs: ["Last laboratory results: {results}", "Most recent labs: {results}"]
  latest: ["Latest {results}", "Most recently {results}"]
  with-previous: ["{now} (from {was})", "{now} (previously {was})"]
  study: ["{name} ({date}): {shows}", "{name} on {date}: {shows}"]
  unchanged: [Unchanged from the prior study, No interval change]
  one-value: "{name} was {value} on {date}"
  rose: ["{name} rose from {first} to {last}", "{name} was {first} at first and had risen to {last} when last checked"]
  fell: ["{name} fell from {first} to {last}", "{name} was {first} at first and was down to {last} when last checked"]
  level: ["{name} ended about where it began, at {first} and then {last}",
          "{name} was {first} initially and {last} when last checked"]
  same: ["{name} was {value} both initially and when last checked"]
  turned: ["{name} was {first} at first, {turns}, and was {last} when last checked",
           "{name} began at {first}, {turns}, and was last {last}"]
  peaked: ["peaked at {worst} on {date}", "reached a high of {worst} on {date}"]
  dipped: ["reached a nadir of {worst} on {date}", "was as low as {worst} on {date}"]

  # Medicines and orders
  oral: [by mouth, orally]
  intravenous: [IV, intravenously]
  intramuscular: IM
  subcutaneous: subcutaneously
  sublingual: under the tongue
  inhaled: inhaled
  rectal: rectally
  topical: topically
  daily: [daily, once daily]
  twice-daily: [twice daily, every 12 hours]
  every: "every {hours} hours"
  every-days: "every {days} days"
  as-needed: as needed
  doses: "{medicine} ({count} doses)"
  last-dose: "{name}, most recently {dose}"
  for-span: "{medicine} for {span}"
  and-then: "{medicine}, then {later}"
  for-reason: "{medicine}, for {reason}"
  start: "New: {medicine}"
  renew: "Home medication, now prescribed as: {medicine}"
  replaced: "Stop, as a prescription above replaces it: {medicine}"
  carry-on: "Continue: {medicine}"
  resume: "Resume, as none was ordered in the hospital: {medicine}"
  hold: "On hold, to be reviewed before restarting: {medicine}"
  no-medicines: [None, No medications]
  treating: ["Continue {medicines}", "On {medicines}", "Treating with {medicines}"]
  treated-with: ["{they} was treated with {treatments}", "{they} received {treatments}",
                 "Treatment was with {treatments}"]
  received: ["{they} received {treatments}", "Given {treatments}"]
  administered: ["Administered: {treatments}", "Given in this period: {treatments}"]
  nothing-given: [No medications given in this period, No doses were given in this period]
  had-already: "Before that {they} had received {treatments}"
  ended-on: ["{what} was discontinued on {date}", "{they} came off {what} on {date}"]
  also-given: ["During the stay {they} also received {treatments}", "Other treatment was {treatments}"]
  home-continued: ["Home medications continued: {medicines}", "Chronic conditions: continue {medicines}"]
  home-held: ["Holding home {medicines}", "Home medications on hold: {medicines}"]
  home-given: ["Of the home medications, {they} was given {medicines}",
               "Home treatment with {medicines} was given in the hospital"]
  home-paused: ["Home treatment with {medicines} was on hold at the end of the stay"]
  other-medicines: ["Other medications: {medicines}", "Also on {medicines}"]
  stopped: ["Stopped {medicines}", "No longer on {medicines}"]
  ordered: ["Ordered: {orders}", "New orders: {orders}"]
  then-ordered: "Ordered by the treating team after this review: {orders}"
  move-ordered: ["Order in place: {order}", "Waiting on this order: {order}"]
  no-new-orders: [No new orders, No change to treatment]
  awaiting: ["Results pending: {tests}", "Awaiting results of {tests}"]
  tests-taken: ["Obtained {tests}", "Tests done: {tests}"]
  priority-stat: Ordered as an emergency
  priority-urgent: Ordered urgently
  priority-routine: Ordered with routine priority
  indicated: ["{who}; {reason}", "{who}. Reason: {reason}"]
  recovery: "Needs care in {unit} for at least {span}"

  # Diagnoses and the course
  suspected: ["presumed {diagnosis}", "suspected {diagnosis}", "probable {diagnosis}"]
  working: ["{diagnosis} (working diagnosis)", "{diagnosis} (provisional)"]
  unexplained: "{complaint}, with no diagnosis established"
  problem: "# {diagnosis}"
  no-diagnosis: [No diagnosis has been recorded, No working diagnosis]
  now-suspected: ["There is now concern for {diagnosis}", "New working diagnosis of {diagnosis}"]
  now-asserted: ["The diagnosis of {diagnosis} is confirmed", "The picture confirms {diagnosis}"]
  now-denied: ["{diagnosis} is ruled out", "This is not {diagnosis}"]
  first-suspected: ["This was first suspected on {date}", "It was added to the problem list on {date}"]
  diagnosed-on: ["Diagnosed on {date}", "This diagnosis was made on {date}"]
  confirmed-on: ["It was confirmed on {date}", "Review on {date} confirmed it"]
  refuted-on: ["{diagnosis} was considered, and was ruled out on {date}",
               "A working diagnosis of {diagnosis} was withdrawn on {date}"]
  nothing-to-add: [No change to the diagnoses is suggested, Nothing to add to the diagnoses]
  hospital-day: ["Hospital day {day}, in {unit}", "Day {day} of the admission. Seen in {unit}"]
  after-operation: "Postoperative day {day} after {what}"
  no-events: [No urgent reviews or transfers since the last note,
              "No procedures, urgent calls or transfers in the interval"]
  in-care: ["{who}, in {unit} with {reason}", "Caring for {who} in {unit}, here for {reason}"]
  admitted-to: ["{they} was admitted to {unit} on {date}", "On {date} {they} was admitted to {unit}"]
  before-the-record: "This summary takes up the stay on {date}, in {unit}"
  moved: ["{they} was transferred to {unit} on {date}", "On {date} {they} moved to {unit}"]
  underwent: ["{they} underwent {what} on {date}", "{what} was performed on {date}"]
  took-place: ["{what} took place on {date}", "{what} was obtained on {date}"]
  consulted: ["{what} on {date} concluded: {opinion}", "{what} was obtained on {date}, with this opinion: {opinion}"]
  reviewed-for: ["On {date}, {signs} prompted a call for {what}", "{what} was called on {date}, with {signs}"]
  repeated: "{what} was repeated on {dates}"
  goals-changed: ["On {date} the goals of care were changed to {what}", "An order for {what} was entered on {date}"]
  called: ["Called at {time} to see the patient", "Asked at {time} to review"]
  called-for: ["Called at {time}, with {signs}", "Asked at {time} to review. Vital signs then showed {signs}"]
  notified: ["Physician review requested at {time}", "Called for medical review at {time}"]
  code-status: "Code status: {status}"
  full-code: full code

  # Leaving
  left-home: ["{they} was discharged home on {date} at {time}", "Discharged home on {date} at {time}"]
  left-home-care: "{they} was discharged home with home health services on {date} at {time}"
  left-nursing-facility: "{they} was discharged to a skilled nursing facility on {date} at {time}"
  left-rehabilitation: "{they} was discharged to inpatient rehabilitation on {date} at {time}"
  left-hospice: "{they} was discharged to hospice care on {date} at {time}"
  left-admitted: ["{they} was admitted on {date} at {time}", "Admitted to the hospital on {date} at {time}"]
  left-transferred: "{they} was transferred to another hospital on {date} at {time}"
  left-left-unseen: "{they} left on {date} at {time}, before care was complete"
  left-died: ["{they} died on {date} at {time}", "Time of death was {time} on {date}"]
  see-own-doctor: [See primary care within a week if not better, Primary care follow-up within one week]
  see-own-doctor-soon: [See primary care within 7 days to review this admission and the medication list,
                        "Primary care visit within one week, with medication review"]
  see-clinic: ["Follow up with {clinic}", "Needs an appointment with {clinic}"]
  abnormal-on-leaving: ["For primary care to review, as abnormal when last measured: {results}",
                        "Please follow up these last results, which were abnormal: {results}"]
  chase: ["Results still pending, to be followed up: {tests}", "Please follow up the pending {tests}"]
  return-for: ["Return to the emergency department for {signs}", "Seek emergency care for {signs}"]
  return-if-worse: [Return to the emergency department if symptoms worsen or new ones appear,
                    Seek care at once for any new or worsening symptom]

# What a terse writer puts for a phrase.
note_shorthand:
  head-complaint: CC
  head-emergency-course: ED course
  head-examination: [Exam, PE]
  head-home-medicines: Home meds
  head-illness: HPI
  head-interval: [Interval, Events]
  head-past: [PMH, PMHx]
  head-plan: [A/P, A&P]
  head-prescriptions: Rx
  head-disposition: Dispo
  head-vitals: VS
  head-follow-up: F/u
  female-subject: [pt, she]
  male-subject: [pt, he]
  hours: "{count} h"
  minutes: "{count} min"
  between-dates: "{what} {start}-{end}"
  unit-ed: the ED
  unit-observation: obs
  unit-ward: the inpatient unit
  unit-icu: the ICU
  female: ["{age}F", "{age} y/o F", "{age} yo female"]
  male: ["{age}M", "{age} y/o M", "{age} yo male"]
  with-history: ["{who} w/ {problems}", "{who} with PMH {problems}", "{who}, hx {problems}"]
  arrives: ["{who} arr {time}, CC {complaint}", "{who} to ED at {time} for {complaint}"]
  presents: ["{who} p/w {complaint}", "{who}, to ED with {complaint}"]
  admitted-for: ["{who}, adm {date} for {reason}", "{who}, admitted {date} w/ {reason}"]
  onset: ["Onset ~{span} prior", "Sx for about {span}"]
  reports: ["Reports {symptoms}", "C/o {symptoms}"]
  denies: ["Denies {symptoms}", "No {symptoms}", "Negative for {symptoms}"]
  no-problems: [None, No PMH on file]
  no-home-medicines: None
  no-allergies: [NKA, No known allergies]
  triage-level: "Level {level}"
  on-arrival: "ED VS: {vitals}"
  was: "{state} on arrival"
  is: ["Currently {state}", "{state} on last check"]
  notable-signs: "Exam as follows. {signs}"
  notable-results: ["Labs notable for {results}", "Labs: {results}"]
  emergency-treatment: "In ED given {treatments}"
  vitals: ["VS: {vitals}", "Vitals: {vitals}"]
  last-vitals: "Last VS: {vitals}"
  range: "{name} {low}-{high}"
  ranges: "Ranges: {ranges}"
  labs: "Labs: {results}"
  with-previous: ["{now} (was {was})", "{now} (prev {was})"]
  oral: PO
  intravenous: IV
  subcutaneous: [SC, subQ]
  sublingual: SL
  inhaled: inh
  rectal: PR
  daily: daily
  twice-daily: [BID, q12h]
  every: "q{hours}h"
  as-needed: PRN
  doses: "{medicine} x{count}"
  last-dose: "{name} (last {dose})"
  treating: ["Cont {medicines}", "C/w {medicines}"]
  treated-with: ["Given {treatments}", "Tx: {treatments}"]
  administered: ["Given: {treatments}", "Per MAR: {treatments}"]
  home-continued: "Cont home {medicines}"
  home-held: "Hold home {medicines}"
  other-medicines: "Other meds: {medicines}"
  stopped: ["D/c'd {medicines}", "Off {medicines}"]
  awaiting: ["F/u {tests}", "Pending: {tests}"]
  suspected: ["likely {diagnosis}", "presumed {diagnosis}", "suspected {diagnosis}"]
  now-suspected: "New c/f {diagnosis}"
  hospital-day: ["HD {day}, in {unit}", "HD#{day}, seen in {unit}"]
  after-operation: "POD {day} s/p {what}"
  underwent: "S/p {what} {date}"
  moved: "To {unit} {date}"
  no-events: [No urgent calls or transfers, No procedures or urgent reviews]
  in-care: "{who} in {unit}, dx {reason}"
  notified: ["MD notified at {time}", "Provider paged {time}"]
  see-own-doctor: F/u PCP within 1 wk
  see-own-doctor-soon: PCP within 7 days
  see-clinic: "F/u {clinic}"
  return-for: "Return precautions: {signs}"

note_units: {ug: mcg, "[iU]": units, meq: mEq, "{tbl}": tablet, Cel: C, "mm[Hg]": mmHg, "[pH]": "",
             "[degF]": F, "10*3": K, "10*6": M, "m[IU]": mIU, "{1.73_m2}": 1.73m2, "1": ""}

# What any writer puts in a sentence for a name in the catalogue.
note_names:
  Abnormal blood test: an abnormal blood test
  Anaemia: anemia
  Cardiac pacemaker: a pacemaker
  Current smoker: tobacco use
  Drowsy or unresponsive: [reduced consciousness, decreased responsiveness]
  Evacuation of a subdural haematoma: evacuation of a subdural hematoma
  Fall: a fall
  Former smoker: past tobacco use
  Haemodialysis: hemodialysis
  Haemorrhagic shock: hemorrhagic shock
  High blood pressure reading: a high blood pressure reading
  History of bariatric surgery: prior bariatric surgery
  History of cancer: prior cancer
  History of intracranial hemorrhage: prior intracranial hemorrhage
  History of stroke or TIA: prior stroke or TIA
  History of venous thromboembolism: prior venous thromboembolism
  Hyperglycaemia: hyperglycemia
  Hyperkalaemia: hyperkalemia
  Hyperosmolar hyperglycaemic state: hyperosmolar hyperglycemic state
  Hypoglycaemia: hypoglycemia
  Hyponatraemia: hyponatremia
  Hypoxaemia: hypoxemia
  Injured in a crash or a fall from height: high-energy trauma
  Intracerebral haemorrhage: intracerebral hemorrhage
  Ischaemic bowel: ischemic bowel
  Ischaemic stroke: ischemic stroke
  Painful lump: a painful lump
  Problem with a catheter or tube: a problem with a catheter or tube
  Sodium chloride 0.9%: [normal saline, sodium chloride 0.9%]
  Subarachnoid haemorrhage: subarachnoid hemorrhage
  Subdural haematoma: subdural hematoma
  Transient ischaemic attack: transient ischemic attack
  Unable to pass stool: inability to pass stool
  Urgent review by a physician: urgent physician review

# What a terse writer puts for a name in the catalogue.
note_abbreviations:
  Abdominal pain: abd pain
  Acetaminophen: [APAP, Tylenol]
  Acute coronary syndrome: ACS
  Acute heart failure: [ADHF, acute HF]
  Acute kidney injury: AKI
  Alcohol use disorder: AUD
  Alcohol withdrawal: EtOH withdrawal
  Arterial blood gas: ABG
  Aspirin: ASA
  Atrial fibrillation: [AF, AFib]
  Basic metabolic panel: BMP
  Benign prostatic hyperplasia: BPH
  Blood culture: BCx
  Chest pain: CP
  Chest X-ray: CXR
  Chronic kidney disease: CKD
  Chronic obstructive pulmonary disease: COPD
  Comfort measures only: CMO
  Complete blood count with differential: CBC w/ diff
  Complete blood count: CBC
  Comprehensive metabolic panel: CMP
  Coronary artery disease: CAD
  CT abdomen and pelvis: CT A/P
  CT pulmonary angiogram: CTPA
  Deep vein thrombosis: DVT
  Diabetes mellitus: DM
  Diabetic ketoacidosis: DKA
  Do not resuscitate: DNR
  ECG: [ECG, EKG]
  Echocardiogram: echo
  Exacerbation of COPD: [AECOPD, COPD exacerbation]
  Gastroesophageal reflux disease: GERD
  Haemodialysis: HD
  Headache: HA
  Heart failure: [CHF, HF]
  History of stroke or TIA: prior CVA/TIA
  History of venous thromboembolism: prior VTE
  Hydrochlorothiazide: HCTZ
  Hyperlipidemia: HLD
  Hypertension: HTN
  Intracerebral haemorrhage: ICH
  Nausea and vomiting: N/V
  Nitroglycerin: NTG
  Non-invasive ventilation: NIV
  Non-ST-elevation myocardial infarction: NSTEMI
  Nonsteroidal anti-inflammatory drugs: NSAIDs
  Osteoarthritis: OA
  Oxygen: O2
  Penicillin: PCN
  Peptic ulcer disease: PUD
  Percutaneous coronary intervention: PCI
  Peripheral artery disease: PAD
  Physical therapy: PT
  Piperacillin-tazobactam: [pip-tazo, Zosyn]
  Pneumonia: PNA
  Potassium chloride: KCl
  Pulmonary embolism: PE
  Rapid response team: RRT
  Red cell transfusion: pRBC transfusion
  Rheumatoid arthritis: RA
  Shortness of breath: [SOB, dyspnea]
  Sodium chloride 0.9%: NS
  ST-elevation myocardial infarction: STEMI
  Subarachnoid haemorrhage: SAH
  Suicidal thoughts: SI
  Supraventricular tachycardia: SVT
  Transient ischaemic attack: TIA
  Upper endoscopy: EGD
  Upper gastrointestinal bleeding: UGIB
  Urinalysis: UA
  Urine culture: UCx
  Vancomycin: vanc

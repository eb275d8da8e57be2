# Medicines taken at home, by ingredient. A combination product counts as each ingredient.
# Model-written; not reviewed by a clinician.
medicines:
  # Clotting
  warfarin: {name: Warfarin, rxnorm: 11289, classes: [anticoagulant], words: [coumadin, jantoven]}
  apixaban: {name: Apixaban, rxnorm: 1364430, classes: [anticoagulant], words: [eliquis]}
  rivaroxaban: {name: Rivaroxaban, classes: [anticoagulant], words: [xarelto]}
  dabigatran: {name: Dabigatran, classes: [anticoagulant], words: [pradaxa]}
  edoxaban: {name: Edoxaban, classes: [anticoagulant], words: [savaysa, lixiana]}
  enoxaparin: {name: Enoxaparin, rxnorm: 67108, classes: [anticoagulant], words: [lovenox]}
  aspirin:
    {name: Aspirin, rxnorm: 1191, classes: [antiplatelet],
     words: [ecotrin, aspir, acetylsalicylic acid], unless: [aspirin free, non aspirin]}
  clopidogrel: {name: Clopidogrel, rxnorm: 32968, classes: [antiplatelet], words: [plavix]}
  ticagrelor: {name: Ticagrelor, rxnorm: 1116632, classes: [antiplatelet], words: [brilinta]}
  prasugrel: {name: Prasugrel, classes: [antiplatelet], words: [effient]}

  # Heart and blood pressure
  metoprolol: {name: Metoprolol, rxnorm: 6918, classes: [beta-blocker], words: [lopressor, toprol]}
  carvedilol: {name: Carvedilol, rxnorm: 20352, classes: [beta-blocker], words: [coreg]}
  atenolol: {name: Atenolol, classes: [beta-blocker], words: [tenormin]}
  bisoprolol: {name: Bisoprolol, classes: [beta-blocker]}
  propranolol: {name: Propranolol, classes: [beta-blocker], words: [inderal]}
  labetalol: {name: Labetalol, rxnorm: 6185, classes: [beta-blocker]}
  lisinopril:
    {name: Lisinopril, rxnorm: 29046, classes: [ace-inhibitor], words: [zestril, prinivil]}
  enalapril: {name: Enalapril, rxnorm: 3827, classes: [ace-inhibitor], words: [vasotec]}
  ramipril: {name: Ramipril, rxnorm: 35296, classes: [ace-inhibitor], words: [altace]}
  losartan: {name: Losartan, rxnorm: 52175, classes: [angiotensin-blocker], words: [cozaar]}
  valsartan: {name: Valsartan, classes: [angiotensin-blocker], words: [diovan, entresto]}
  irbesartan: {name: Irbesartan, classes: [angiotensin-blocker], words: [avapro]}
  amlodipine: {name: Amlodipine, rxnorm: 17767, classes: [calcium-blocker], words: [norvasc]}
  nifedipine: {name: Nifedipine, classes: [calcium-blocker], words: [procardia]}
  diltiazem: {name: Diltiazem, rxnorm: 3443, classes: [calcium-blocker], words: [cardizem, cartia]}
  verapamil: {name: Verapamil, classes: [calcium-blocker]}
  furosemide: {name: Furosemide, rxnorm: 4603, classes: [diuretic], words: [lasix, frusemide]}
  torsemide: {name: Torsemide, classes: [diuretic], words: [demadex]}
  hydrochlorothiazide: {name: Hydrochlorothiazide, rxnorm: 5487, classes: [diuretic], words: [hctz]}
  chlorthalidone: {name: Chlorthalidone, classes: [diuretic]}
  spironolactone: {name: Spironolactone, rxnorm: 9997, classes: [diuretic], words: [aldactone]}
  hydralazine: {name: Hydralazine}
  clonidine: {name: Clonidine, words: [catapres]}
  midodrine: {name: Midodrine}
  digoxin: {name: Digoxin, words: [lanoxin]}
  amiodarone: {name: Amiodarone, rxnorm: 703, words: [pacerone]}
  nitroglycerin:
    {name: Nitroglycerin, rxnorm: 4917, classes: [nitrate], words: [nitrostat, glyceryl trinitrate]}
  isosorbide: {name: Isosorbide, classes: [nitrate], words: [imdur]}
  sildenafil: {name: Sildenafil, classes: [pde5-inhibitor], words: [viagra, revatio]}
  atorvastatin: {name: Atorvastatin, rxnorm: 83367, classes: [statin], words: [lipitor]}
  simvastatin: {name: Simvastatin, rxnorm: 36567, classes: [statin], words: [zocor]}
  rosuvastatin: {name: Rosuvastatin, rxnorm: 301542, classes: [statin], words: [crestor]}
  pravastatin: {name: Pravastatin, classes: [statin], words: [pravachol]}
  lovastatin: {name: Lovastatin, rxnorm: 6472, classes: [statin]}
  ezetimibe: {name: Ezetimibe, words: [zetia]}
  fenofibrate: {name: Fenofibrate, words: [tricor]}

  # Diabetes and hormones
  metformin: {name: Metformin, rxnorm: 6809, words: [glucophage]}
  glipizide: {name: Glipizide, classes: [sulfonylurea], words: [glucotrol]}
  glyburide: {name: Glyburide, classes: [sulfonylurea], words: [glibenclamide]}
  sitagliptin: {name: Sitagliptin, words: [januvia]}
  empagliflozin: {name: Empagliflozin, rxnorm: 1545653, words: [jardiance]}
  liraglutide: {name: Liraglutide, words: [victoza]}
  semaglutide: {name: Semaglutide, rxnorm: 1991302, words: [ozempic, wegovy]}
  insulin-glargine:
    {name: Insulin glargine, rxnorm: 274783, classes: [insulin], words: [lantus, basaglar, toujeo]}
  insulin-detemir: {name: Insulin detemir, classes: [insulin], words: [levemir]}
  insulin-lispro: {name: Insulin lispro, classes: [insulin], words: [humalog]}
  insulin-aspart: {name: Insulin aspart, classes: [insulin], words: [novolog]}
  human-insulin:
    {name: Human insulin, rxnorm: 253182, classes: [insulin], words: [humulin, novolin,
     insulin regular, regular insulin, nph insulin, insulin isophane]}
  levothyroxine: {name: Levothyroxine, rxnorm: 10582, words: [synthroid, levoxyl, levothroid]}
  methimazole: {name: Methimazole, words: [tapazole]}
  alendronate: {name: Alendronate, words: [fosamax, alendronic acid]}
  tamoxifen: {name: Tamoxifen}
  hormonal-contraceptive:
    {name: Hormonal contraceptive, words: [ethinyl estradiol, levonorgestrel, norethindrone,
     medroxyprogesterone, etonogestrel, seasonique, jolivette, yaz, levora, apri]}

  # Immune system
  prednisone:
    {name: Prednisone, rxnorm: 8640, classes: [steroid, immunosuppressant], words: [deltasone]}
  methylprednisolone:
    {name: Methylprednisolone, rxnorm: 6902, classes: [steroid, immunosuppressant], words: [medrol]}
  dexamethasone:
    {name: Dexamethasone, rxnorm: 3264, classes: [steroid, immunosuppressant], words: [decadron],
     unless: [ophthalmic, otic, tobramycin]}
  methotrexate: {name: Methotrexate, classes: [immunosuppressant]}
  tacrolimus:
    {name: Tacrolimus, classes: [immunosuppressant], words: [prograf], unless: [ointment, topical]}
  mycophenolate: {name: Mycophenolate, classes: [immunosuppressant], words: [cellcept, myfortic]}
  azathioprine: {name: Azathioprine, classes: [immunosuppressant], words: [imuran]}
  adalimumab: {name: Adalimumab, classes: [immunosuppressant], words: [humira]}
  etanercept: {name: Etanercept, classes: [immunosuppressant], words: [enbrel]}
  lenalidomide: {name: Lenalidomide, classes: [immunosuppressant], words: [revlimid]}
  hydroxyurea: {name: Hydroxyurea, classes: [immunosuppressant], words: [hydrea]}
  acyclovir: {name: Acyclovir, words: [zovirax, aciclovir]}
  sulfamethoxazole-trimethoprim:
    {name: Sulfamethoxazole-trimethoprim, rxnorm: 10831,
     words: [sulfamethoxazole, bactrim, co-trimoxazole]}
  antiretroviral-therapy:
    {name: Antiretroviral therapy, words: [emtricitabine, raltegravir, dolutegravir, darunavir,
     truvada, genvoya, biktarvy, prezista, norvir]}

  # Lungs and allergy
  albuterol: {name: Albuterol, rxnorm: 435, words: [salbutamol, proair, ventolin, proventil]}
  ipratropium: {name: Ipratropium, rxnorm: 7213, words: [atrovent]}
  tiotropium: {name: Tiotropium, words: [spiriva]}
  fluticasone: {name: Fluticasone, rxnorm: 41126, words: [flovent, flonase, advair]}
  salmeterol: {name: Salmeterol, words: [serevent, advair]}
  budesonide: {name: Budesonide, rxnorm: 19831, words: [pulmicort, symbicort]}
  montelukast: {name: Montelukast, rxnorm: 88249, words: [singulair]}
  loratadine: {name: Loratadine, classes: [antihistamine], words: [claritin]}
  cetirizine: {name: Cetirizine, classes: [antihistamine], words: [zyrtec]}
  fexofenadine: {name: Fexofenadine, classes: [antihistamine], words: [allegra]}
  diphenhydramine:
    {name: Diphenhydramine, rxnorm: 3498, classes: [antihistamine], words: [benadryl]}
  hydroxyzine: {name: Hydroxyzine, classes: [antihistamine], words: [atarax]}
  epinephrine: {name: Epinephrine, rxnorm: 3992, words: [epipen], unless: [lidocaine]}

  # Pain
  acetaminophen:
    {name: Acetaminophen, rxnorm: 161, words: [paracetamol, tylenol, percocet, norco, vicodin]}
  ibuprofen: {name: Ibuprofen, rxnorm: 5640, classes: [nsaid], words: [advil, motrin]}
  naproxen: {name: Naproxen, rxnorm: 7258, classes: [nsaid], words: [aleve, naprosyn]}
  meloxicam: {name: Meloxicam, rxnorm: 41493, classes: [nsaid], words: [mobic]}
  oxycodone: {name: Oxycodone, classes: [opioid], words: [oxycontin, percocet]}
  hydrocodone: {name: Hydrocodone, classes: [opioid], words: [norco, vicodin]}
  hydromorphone: {name: Hydromorphone, rxnorm: 3423, classes: [opioid], words: [dilaudid]}
  morphine: {name: Morphine, rxnorm: 7052, classes: [opioid], words: [ms contin]}
  fentanyl: {name: Fentanyl, rxnorm: 4337, classes: [opioid], words: [duragesic]}
  tramadol: {name: Tramadol, classes: [opioid], words: [ultram]}
  methadone: {name: Methadone, classes: [opioid]}
  buprenorphine: {name: Buprenorphine, classes: [opioid], words: [suboxone]}
  gabapentin: {name: Gabapentin, rxnorm: 25480, words: [neurontin]}
  pregabalin: {name: Pregabalin, words: [lyrica]}
  lidocaine: {name: Lidocaine, words: [lidoderm]}
  sumatriptan: {name: Sumatriptan, words: [imitrex]}
  allopurinol: {name: Allopurinol, words: [zyloprim]}
  febuxostat: {name: Febuxostat, words: [uloric]}
  colchicine: {name: Colchicine, words: [colcrys]}

  # Brain and mind
  sertraline: {name: Sertraline, rxnorm: 36437, classes: [antidepressant], words: [zoloft]}
  fluoxetine: {name: Fluoxetine, classes: [antidepressant], words: [prozac]}
  paroxetine: {name: Paroxetine, classes: [antidepressant], words: [paxil]}
  citalopram: {name: Citalopram, classes: [antidepressant], words: [celexa]}
  escitalopram: {name: Escitalopram, rxnorm: 321988, classes: [antidepressant], words: [lexapro]}
  duloxetine: {name: Duloxetine, rxnorm: 72625, classes: [antidepressant], words: [cymbalta]}
  bupropion: {name: Bupropion, classes: [antidepressant], words: [wellbutrin]}
  mirtazapine: {name: Mirtazapine, classes: [antidepressant], words: [remeron]}
  trazodone: {name: Trazodone, classes: [antidepressant]}
  amitriptyline: {name: Amitriptyline, classes: [antidepressant]}
  buspirone: {name: Buspirone}
  lorazepam: {name: Lorazepam, rxnorm: 6470, classes: [benzodiazepine], words: [ativan]}
  alprazolam: {name: Alprazolam, classes: [benzodiazepine], words: [xanax]}
  clonazepam: {name: Clonazepam, classes: [benzodiazepine], words: [klonopin]}
  zolpidem: {name: Zolpidem, words: [ambien]}
  melatonin: {name: Melatonin}
  quetiapine: {name: Quetiapine, classes: [antipsychotic], words: [seroquel]}
  olanzapine: {name: Olanzapine, classes: [antipsychotic], words: [zyprexa]}
  risperidone: {name: Risperidone, classes: [antipsychotic], words: [risperdal]}
  ziprasidone: {name: Ziprasidone, classes: [antipsychotic], words: [geodon]}
  valproate:
    {name: Valproate, classes: [anticonvulsant], words: [divalproex, valproic acid, depakote]}
  lamotrigine: {name: Lamotrigine, classes: [anticonvulsant], words: [lamictal]}
  levetiracetam: {name: Levetiracetam, classes: [anticonvulsant], words: [keppra]}
  carbamazepine: {name: Carbamazepine, classes: [anticonvulsant], words: [tegretol]}
  topiramate: {name: Topiramate, classes: [anticonvulsant], words: [topamax]}
  donepezil: {name: Donepezil, words: [aricept]}
  nicotine: {name: Nicotine, words: [nicorette, nicoderm]}

  # Gut, kidneys and bladder
  omeprazole: {name: Omeprazole, rxnorm: 7646, classes: [acid-suppressant], words: [prilosec]}
  pantoprazole: {name: Pantoprazole, rxnorm: 40790, classes: [acid-suppressant], words: [protonix]}
  famotidine: {name: Famotidine, classes: [acid-suppressant], words: [pepcid]}
  ranitidine: {name: Ranitidine, classes: [acid-suppressant]}
  sucralfate: {name: Sucralfate, words: [carafate]}
  ondansetron: {name: Ondansetron, rxnorm: 26225, words: [zofran]}
  lactulose: {name: Lactulose, classes: [laxative]}
  docusate: {name: Docusate, classes: [laxative], words: [colace]}
  senna: {name: Senna, classes: [laxative], words: [sennosides]}
  bisacodyl: {name: Bisacodyl, classes: [laxative], words: [dulcolax]}
  polyethylene-glycol-3350: {name: Polyethylene glycol 3350, classes: [laxative], words: [miralax]}
  rifaximin: {name: Rifaximin, words: [xifaxan]}
  sevelamer: {name: Sevelamer, words: [renvela]}
  epoetin-alfa: {name: Epoetin alfa, words: [procrit, epogen]}
  tamsulosin: {name: Tamsulosin, words: [flomax]}
  finasteride: {name: Finasteride, words: [proscar]}

  # Supplements
  ferrous-sulfate: {name: Ferrous sulfate}
  folic-acid: {name: Folic acid}
  vitamin-b12: {name: Vitamin B12, words: [cyanocobalamin, vitamin b-12]}
  vitamin-d: {name: Vitamin D, words: [cholecalciferol, ergocalciferol, vitamin d2, vitamin d3]}
  calcium-carbonate: {name: Calcium carbonate}
  magnesium-oxide: {name: Magnesium oxide}
  potassium-chloride: {name: Potassium chloride, rxnorm: 8591, words: [klor-con]}
  multivitamin: {name: Multivitamin, words: [multivitamins, multiple vitamins]}
